"""The small widgets: panels, labels, push buttons and keypads."""

from functools import partial

from retro.content.graphics.geometry import Point, Rect
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.looks import ButtonLook, Pen
from retro.content.skin.schema.widgets import (
    ButtonWidget,
    KeypadWidget,
    LabelWidget,
    ListWidget,
    PanelWidget,
    grid_cell,
)
from retro.ui.canvas import Cut, mnemonic, mnemonic_key
from retro.ui.context import LayoutContext
from retro.ui.dialogs.messages import MESSAGE
from retro.ui.parts import Part

SHORT_WORD = "Review"  # a button that has room for this can take on another task


def panel(context: LayoutContext, id_: str, spec: PanelWidget, rect: Rect) -> None:
    context.canvas.style(spec.style, rect)
    if spec.sprite:
        context.canvas.centre(spec.sprite.frames[0], rect)
        context.pictures.append(rect)
        if spec.words and spec.words.text not in ("", spec.words.painted):
            area = spec.words.area.of(rect.centred(spec.sprite.size))
            context.canvas.style(spec.words.ground, area)
            context.canvas.paragraph(spec.words.text, area, spec.words.pen, "centre", middle=True)
    if spec.action:
        if context.is_pushed(id_):
            context.invert(rect)
        context.add(Part(id_, rect, click=context.doing(spec.action)))


def label(context: LayoutContext, id_: str, spec: LabelWidget, rect: Rect) -> None:
    text = spec.text if context.window.name == MESSAGE else context.view.text(spec.text)  # which is filled in
    context.canvas.style(spec.style, rect)
    pen = spec.pen or context.theme.pen
    if spec.screen_bar:
        _screen_bar(context, Part(id_, rect, context.state.title_message or text), pen)
    elif spec.focuses:
        plain, underline = mnemonic(text)
        context.canvas.fits(Cut(plain, pen.font.width(plain), rect.width))
        context.canvas.text(plain, rect.corner, pen, underline=underline)
        context.add(Part(id_, rect, plain, press=context.focusing(spec.focuses), mnemonic=mnemonic_key(text)))
    else:
        context.canvas.paragraph(text, rect, pen, spec.align, middle=spec.middle)
        context.add(Part(id_, rect, text))


def _screen_bar(context: LayoutContext, part: Part, pen: Pen) -> None:
    """It shows the screen's messages, and dragging it pulls the screen down."""
    manager, screen, began = context.manager, context.screen, context.manager.pulled

    def pull(start: Point, now: Point) -> None:
        down = max(0, min(began + now.y - start.y, screen.size.height - (part.rect.bottom - began) - 2))
        manager.pulled = down - down % screen.line_height

    context.canvas.line_of_text(part.label, part.rect, pen)
    bar = Rect(0, began, part.rect.right, part.rect.height + 2 * (part.rect.y - began))
    context.add(part._replace(rect=bar, drag=pull))


def button(context: LayoutContext, id_: str, spec: ButtonWidget, rect: Rect) -> None:
    if spec.only_with and not context.enabled(spec.only_with):
        return
    is_checked, spec = context.checked(spec.action), _for_now(context, id_, spec, rect)
    window, act = context.window, context.doing(spec.action)
    focused, is_default = window.spec.widgets.get(window.focus), spec.default
    if isinstance(focused, ButtonWidget):  # which takes the default's thick outline
        is_default = window.focus == id_
    elif isinstance(focused, ListWidget) and focused.action:  # so does the button that its Enter stands for
        is_default = focused.action == spec.action
    part = Part(
        id_,
        rect,
        spec.label,
        selected=is_checked,
        enabled=context.enabled(spec.action),
        press=None if window.is_main or spec.action.name == "rub_out" else context.focusing(id_),
        click=act,
        choose=act,
        default=is_default,
        tab_stop=True,
    )
    push_button(context, part, spec.look or context.theme.button)


def _for_now(context: LayoutContext, id_: str, spec: ButtonWidget, rect: Rect) -> ButtonWidget:
    """A child may have made the button smaller, or a picture without words. Then it stays as it is."""
    after, game = spec.after, context.view.game
    if game.phase == "making" and id_ == _cancel_button(context):
        return spec._replace(label=context.skin.phrases.buttons.cancel, action=Action("set_code"))
    if not (after and game.over and spec.label) or context.enabled(spec.action):
        return spec
    is_of_use = _has_room(context, spec, rect) and context.enabled(after.action)
    return spec._replace(label=after.label, action=after.action) if is_of_use else spec


def _has_room(context: LayoutContext, spec: ButtonWidget, rect: Rect) -> bool:
    """For a short word. A longer one is cut, so that no translation makes a button vanish."""
    return (spec.look or context.theme.button).pen.font.width(SHORT_WORD) + 2 <= rect.width


def _cancel_button(context: LayoutContext) -> str | None:
    """While a code is being set, one of the game's buttons is the way back: Hint, or else New."""
    window = context.window
    if window.name not in context.skin.game.windows:
        return None
    buttons = [
        (id_, widget) for id_, widget in window.spec.widgets.items() if isinstance(widget, ButtonWidget)
    ]
    for action in ("hint", "new"):
        for id_, spec in buttons:
            if spec.action.name == action and _has_room(context, spec, window.spec.rect_of(spec)):
                return id_
    return None


def push_button(context: LayoutContext, part: Part, look: ButtonLook) -> None:
    canvas, rect, font = context.canvas, part.rect, look.pen.font
    pushed, thick = context.is_pushed(part.id), part.default and part.enabled
    if pushed:
        style = look.default_down if thick and look.default_down else look.down
    elif part.selected and look.lit:
        style = look.lit
    else:
        style = look.default if thick and look.default else look.up
    canvas.style(style, rect)
    text, underline = mnemonic(part.label)
    width, shown = font.width(text), text
    if width > rect.width:
        shown = text[: font.fitting(text, rect.width - 2 - font.width("."))].rstrip() + "."
        underline = underline if underline < len(shown) - 1 else -1
    at = Point(rect.x + (rect.width - font.width(shown)) // 2, rect.y + (rect.height - font.ascent) // 2)
    at = at.plus(look.nudge)
    if pushed:
        at = at.plus(look.shift)
    pen = look.pen if part.enabled or look.disabled is None else look.pen._replace(colour=look.disabled)
    if text:
        canvas.fits(Cut(text, width, rect.width if width > rect.width else rect.width - 2))  # less its edges
        canvas.fits(Cut(text, font.height, rect.height, "pixels of height"))
    with canvas.clipped(rect):
        canvas.text(shown, at, pen, underline=underline, faint=not part.enabled and look.disabled is None)
    has_focus = part.enabled and context.has_focus(part.id)
    if has_focus:
        canvas.style(look.focused, rect)
    if has_focus and look.focus is not None:
        dots = Rect(at.x - 2, at.y - 1, font.width(shown) + 4, font.height + 3)
        for side in dots.overlap(Rect(rect.x, rect.y + 3, rect.width, rect.height - 6)).border():
            canvas.dither(side, look.focus)
    context.add(part._replace(label=text, mnemonic=mnemonic_key(part.label)))


def keypad(context: LayoutContext, id_: str, spec: KeypadWidget, first: Rect) -> None:
    step = spec.step.scaled(context.window.spec.scale)
    for index, char in enumerate(spec.characters):
        enter = partial(context.window.type, char)
        rect = grid_cell(first, step, spec.columns, index)
        part = Part(f"{id_}.{char.lower()}", rect, char, click=enter, choose=enter)
        push_button(context, part, spec.look or context.theme.button)
