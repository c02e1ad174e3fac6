"""Push buttons and keypads."""

from functools import partial

from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.looks import ButtonLook
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import (
    ButtonWidget,
    KeypadWidget,
    ListWidget,
    grid_cell,
)
from retro.ui.canvas import Cut, mnemonic, mnemonic_key
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.widgets.measuring import Metrics, Need, columns_for

EDGE, PADDING = 1, 6  # on each side of a label: at least, and as it is liked
KEYPAD = Size(5, 3)  # in keys. One with more grows wider


def button(context: LayoutContext, id_: str, spec: ButtonWidget, rect: Rect) -> None:
    is_checked, spec = context.checked(spec.action), _for_now(context, id_, spec, rect)
    window, act = context.window, context.doing(spec.action)
    focused, is_default = window.spec.widgets.get(window.focus), spec.default
    if isinstance(focused, ButtonWidget):  # which takes the default's thick outline
        is_default = window.focus == id_
    elif (
        isinstance(focused, ListWidget) and focused.action
    ):  # so does the button that its Enter stands for
        is_default = focused.action == spec.action
    rubs_out = (
        spec.action.name == ActionName.RUB_OUT
    )  # which leaves the focus in its field
    part = Part(
        id_, rect, spec.label, selected=is_checked, enabled=context.enabled(spec.action)
    )
    part = part._replace(
        click=act, press=None if window.is_main or rubs_out else context.focusing(id_)
    )
    part = part._replace(choose=act, default=is_default, tab_stop=True, minor=rubs_out)
    push_button(context, part, spec.look or context.theme.button)


def measure_button(metrics: Metrics, spec: ButtonWidget, _width: int) -> Need:
    text = (spec.look or metrics.theme.button).pen.font.width(mnemonic(spec.label)[0])
    usual = metrics.look.button_size
    least = max(text + 2 * min(2 * EDGE, max(EDGE, metrics.look.gap)), usual.height)
    return Need(
        Size(max(usual.width, text + 2 * PADDING), usual.height),
        Size(least, usual.height),
    )


def _for_now(
    context: LayoutContext, id_: str, spec: ButtonWidget, rect: Rect
) -> ButtonWidget:
    """The button with the task that it has in this phase of the game, if that label fits it."""
    after, game = spec.after, context.view.game
    if game.phase == "making" and id_ == _cancel_button(context):
        return spec._replace(
            label=context.skin.phrases.buttons.cancel,
            action=Action(ActionName.SET_CODE),
        )
    if not (after and game.over and spec.label) or context.enabled(spec.action):
        return spec
    is_of_use = context.enabled(after.action) and context.canvas.fits(
        _fit(context, spec, after.label, rect)
    )
    return spec._replace(label=after.label, action=after.action) if is_of_use else spec


def _fit(context: LayoutContext, spec: ButtonWidget, label: str, rect: Rect) -> Cut:
    text = mnemonic(label)[0]
    return Cut(
        text,
        (spec.look or context.theme.button).pen.font.width(text),
        rect.width - 2 * EDGE,
    )


def _cancel_button(context: LayoutContext) -> str | None:
    """While a code is being set, one of the game's buttons is the way back: Hint, or else New."""
    window, label = context.window, context.skin.phrases.buttons.cancel
    for action in ("hint", "new") if window.name in context.skin.game.windows else ():
        for id_, spec in window.spec.widgets.items():
            if isinstance(spec, ButtonWidget) and spec.action.name == action:
                fit = _fit(context, spec, label, window.spec.rect_of(id_))
                if fit.needed <= fit.room:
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
        shown = (
            text[: font.fitting(text, rect.width - 2 - font.width("."))].rstrip() + "."
        )
        underline = underline if underline < len(shown) - 1 else -1
    at = Point(
        rect.x + (rect.width - font.width(shown)) // 2,
        rect.y + (rect.height - font.ascent) // 2,
    )
    at = at.plus(look.nudge)
    if pushed:
        at = at.plus(look.shift)
    pen = (
        look.pen
        if part.enabled or look.disabled is None
        else look.pen._replace(colour=look.disabled)
    )
    if text:
        canvas.fits(
            Cut(text, width, rect.width if width > rect.width else rect.width - 2)
        )  # less its edges
        canvas.fits(Cut(text, font.height, rect.height, "pixels of height"))
    with canvas.clipped(rect):
        canvas.text(
            shown,
            at,
            pen,
            underline=underline,
            faint=not part.enabled and look.disabled is None,
        )
    has_focus = part.enabled and context.has_focus(part.id)
    if has_focus:
        canvas.style(look.focused, rect)
    if has_focus and look.focus is not None:
        dots = Rect(at.x - 2, at.y - 1, font.width(shown) + 4, font.height + 3)
        canvas.dotted(dots.overlap(rect.within(Margins(0, 3, 0, 3))), look.focus)
    context.add(part._replace(label=text, mnemonic=mnemonic_key(part.label)))


def keypad(context: LayoutContext, id_: str, spec: KeypadWidget, first: Rect) -> None:
    step = spec.step.scaled(context.window.spec.scale)
    for index, char in enumerate(spec.characters):
        enter = partial(context.window.type, char)
        rect = grid_cell(first, step, spec.columns, index)
        part = Part(f"{id_}.{char.lower()}", rect, char, click=enter, choose=enter)
        push_button(context, part, spec.look or context.theme.button)


def _liked_columns(spec: KeypadWidget) -> int:
    return max(
        1,
        min(len(spec.characters), KEYPAD.width),
        -(-len(spec.characters) // KEYPAD.height),
    )


def _key_grid(metrics: Metrics, spec: KeypadWidget, width: int) -> tuple[int, int, int]:
    """A key's height, the gap between two, and the number of columns."""
    side, gap = metrics.look.button_size.height, min(2, metrics.look.gap)
    return (
        side,
        gap,
        min(_liked_columns(spec), columns_for(len(spec.characters), side, gap, width)),
    )


def measure_keypad(metrics: Metrics, spec: KeypadWidget, width: int) -> Need:
    (side, gap, columns), count = _key_grid(metrics, spec, width), len(spec.characters)
    height = max(1, -(-count // columns)) * (side + gap) - gap
    liked = _liked_columns(spec) * (side + gap) - gap
    return Need(Size(liked, height), Size(side, height), widens=True)


def settle_keypad(
    metrics: Metrics, spec: KeypadWidget, rect: Rect
) -> tuple[KeypadWidget, Rect]:
    side, gap, columns = _key_grid(metrics, spec, rect.width)
    step = Point((rect.width + gap) // columns, side + gap)
    return spec._replace(step=step, columns=columns), Rect(
        *rect.corner, step.x - gap, side
    )
