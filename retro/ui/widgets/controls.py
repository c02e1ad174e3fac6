"""The small widgets: panels, labels, push buttons, fields and keypads."""

from functools import partial

from retro.content.graphics.geometry import Margins, Point, Rect
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.looks import ButtonLook
from retro.content.skin.schema.widgets import (
    ButtonWidget,
    FieldWidget,
    KeypadWidget,
    LabelWidget,
    PanelWidget,
    grid_cell,
)
from retro.ui.canvas import Cut, mnemonic, mnemonic_key
from retro.ui.context import LayoutContext
from retro.ui.parts import Part


def panel(context: LayoutContext, _id: str, spec: PanelWidget, rect: Rect) -> None:
    context.canvas.style(spec.style, rect)
    if spec.sprite:
        context.canvas.centre(spec.sprite.frames[0], rect)
        context.pictures.append(rect)


def label(context: LayoutContext, id_: str, spec: LabelWidget, rect: Rect) -> None:
    text = context.view.text(spec.text)
    context.canvas.style(spec.style, rect)
    pen = spec.pen or context.theme.pen
    if spec.focuses:
        plain, underline = mnemonic(text)
        context.canvas.fits(Cut(plain, pen.font.width(plain), rect.width))
        context.canvas.text(plain, rect.corner, pen, underline=underline)
        context.add(Part(id_, rect, plain, press=context.focusing(spec.focuses), mnemonic=mnemonic_key(text)))
    else:
        context.canvas.paragraph(text, rect, pen, spec.align, middle=spec.middle)
        context.add(Part(id_, rect, text))


def button(context: LayoutContext, id_: str, spec: ButtonWidget, rect: Rect) -> None:
    is_checked, spec = context.checked(spec.action), _for_now(context, id_, spec, rect)
    window, act = context.window, context.doing(spec.action)
    # A button that has the focus takes the default's thick outline.
    focus_on_button = isinstance(window.spec.widgets.get(window.focus), ButtonWidget)
    part = Part(
        id_,
        rect,
        spec.label,
        selected=is_checked,
        enabled=context.enabled(spec.action),
        press=None if window.home else context.focusing(id_),
        click=act,
        choose=act,
        default=window.focus == id_ if focus_on_button else spec.default,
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
    is_of_use = _fits(context, spec, after.label, rect.width) and context.enabled(after.action)
    return spec._replace(label=after.label, action=after.action) if is_of_use else spec


def _cancel_button(context: LayoutContext) -> str | None:
    """While a code is being set, one of the game's buttons is the way back: Hint, or else New."""
    window, label = context.window, context.skin.phrases.buttons.cancel
    if window.name not in context.skin.game.windows:
        return None
    room = Rect(0, 0, *window.spec.inner_size)
    buttons = [
        (id_, widget) for id_, widget in window.spec.widgets.items() if isinstance(widget, ButtonWidget)
    ]
    for action in ("hint", "new"):
        for id_, spec in buttons:
            if spec.action.name == action and _fits(
                context, spec, label, spec.rect.of(room, window.spec.scale).width
            ):
                return id_
    return None


def _fits(context: LayoutContext, spec: ButtonWidget, label: str, width: int) -> bool:
    return (spec.look or context.theme.button).pen.font.width(mnemonic(label)[0]) + 2 <= width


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
    width = font.width(text)
    at = Point(rect.x + (rect.width - width) // 2, rect.y + (rect.height - font.ascent) // 2)
    at = at.plus(look.nudge)
    if pushed:
        at = at.plus(look.shift)
    pen = look.pen if part.enabled or look.disabled is None else look.pen._replace(colour=look.disabled)
    if text:
        canvas.fits(Cut(text, width, rect.width if width > rect.width else rect.width - 2))  # less its edges
        canvas.fits(Cut(text, font.height, rect.height, "pixels of height"))
    with canvas.clipped(rect):
        canvas.text(text, at, pen, underline=underline, faint=not part.enabled and look.disabled is None)
    if look.focus is not None and part.enabled and context.has_focus(part.id):
        dots = Rect(at.x - 2, at.y - 1, width + 4, font.height + 3)
        for side in dots.overlap(Rect(rect.x, rect.y + 3, rect.width, rect.height - 6)).border():
            canvas.dither(side, look.focus)
    context.add(part._replace(label=text, mnemonic=mnemonic_key(part.label)))


def field(context: LayoutContext, id_: str, _spec: FieldWidget, rect: Rect) -> None:
    look, window = context.theme.list, context.window
    text, is_selected = window.values[id_]
    context.canvas.style(look.style, rect)
    room = rect.within(Margins(4, 0, 4, 0))
    cell = context.canvas.line_of_text(text, room, look.pen)
    if is_selected:
        context.canvas.fill(cell, look.selected)
        context.canvas.line_of_text(text, room, look.selected_pen)
    else:
        context.canvas.fill(cell._replace(x=cell.right, width=1), look.pen.colour)
    context.add(Part(id_, rect, text, press=context.focusing(id_), key=window.type, tab_stop=True))


def keypad(context: LayoutContext, id_: str, spec: KeypadWidget, first: Rect) -> None:
    step = spec.step.scaled(context.window.spec.scale)
    for index, char in enumerate(spec.characters):
        enter = partial(context.window.type, char)
        rect = grid_cell(first, step, spec.columns, index)
        part = Part(f"{id_}.{char.lower()}", rect, char, click=enter, choose=enter)
        push_button(context, part, spec.look or context.theme.button)
