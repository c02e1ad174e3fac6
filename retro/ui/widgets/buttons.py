"""Push buttons and keypads."""

from functools import partial
from itertools import product
from math import ceil
from typing import NamedTuple

from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.looks import ButtonLook, Style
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
from retro.ui.windows.window import Window

# The room on each side of a label: at least, and as it is liked.
EDGE = 1
PADDING = 6
KEYPAD = Size(5, 3)  # in keys. One with more grows wider
SHORTEST_CUT = "nnnn."  # a label that is cut to less than this cannot be read


def lay_out_button(
    context: LayoutContext, id_: str, spec: ButtonWidget, rect: Rect
) -> None:
    """Lay out a button, with its current label and action."""
    window = context.window
    current = _for_now(context, id_, spec, rect)
    act = context.doing(current.action)
    rubs_out = current.action.name == ActionName.RUB_OUT
    # A keypad's Backspace button leaves the focus in the field.
    takes_focus = not (window.is_main or rubs_out)
    part = Part(
        id_,
        rect,
        current.label,
        selected=context.checked(spec.action),
        enabled=context.enabled(current.action),
        action=spec.action,
        press=context.focusing(id_) if takes_focus else None,
        click=act,
        choose=act,
        default=_is_default(window, id_, current),
        tab_stop=True,
        minor=rubs_out,
    )
    push_button(context, part, spec.look or context.theme.button)


def measure_button(metrics: Metrics, spec: ButtonWidget, _width: int) -> Need:
    """Return a button's preferred and minimum sizes in a dialog."""
    look = spec.look or metrics.theme.button
    text, _ = mnemonic(spec.label)
    text_width = look.pen.font.width(text)
    usual = metrics.look.button_size
    least_margin = min(2 * EDGE, max(EDGE, metrics.look.gap))
    liked_width = max(text_width + 2 * PADDING, usual.width)
    least_width = max(text_width + 2 * least_margin, usual.height)
    return Need(Size(liked_width, usual.height), Size(least_width, usual.height))


def _is_default(window: Window, id_: str, spec: ButtonWidget) -> bool:
    """Return whether Enter would press this button, which gets a thick outline."""
    focused = window.spec.widgets.get(window.focus)
    if isinstance(focused, ButtonWidget):
        return window.focus == id_
    if isinstance(focused, ListWidget) and focused.action:
        return focused.action == spec.action
    return spec.default


def _for_now(
    context: LayoutContext, id_: str, spec: ButtonWidget, rect: Rect
) -> ButtonWidget:
    """Return the button's spec with the label and action for this phase of the game.

    While a code is being set, one button becomes Cancel. A button that is disabled
    after a game uses its `after` label and action, unless no word would fit on it.
    """
    game = context.view.game
    if game.phase == "making" and id_ == _cancel_button(context):
        cancel = context.skin.phrases.buttons.cancel
        return spec._replace(label=cancel, action=Action(ActionName.SET_CODE))
    after = spec.after
    if not (after and game.over and spec.label) or context.enabled(spec.action):
        return spec
    if not context.enabled(after.action):
        return spec
    fits = context.canvas.fits(_label_fit(context, spec, after.label, rect))
    if not (fits or _holds_a_word(context, spec, rect)):
        return spec
    return spec._replace(label=after.label, action=after.action)


def _label_fit(
    context: LayoutContext, spec: ButtonWidget, label: str, rect: Rect
) -> Cut:
    """Return the width that a label needs, and the width available on the button."""
    look = spec.look or context.theme.button
    text, _ = mnemonic(label)
    return Cut(text, look.pen.font.width(text), rect.width - 2 * EDGE)


def _holds_a_word(context: LayoutContext, spec: ButtonWidget, rect: Rect) -> bool:
    """Return whether a button is wide enough for a shortened label to be readable."""
    fit = _label_fit(context, spec, SHORTEST_CUT, rect)
    return fit.needed <= fit.room


def _cancel_button(context: LayoutContext) -> str | None:
    """Return the id of the button that becomes Cancel while a code is being set.

    The Hint button is tried first, and then New. A button that fits the whole word is
    preferred to one that fits only a shortened form. If neither button fits even that,
    the result is None.
    """
    window = context.window
    if window.name not in context.skin.game.windows:
        return None
    labels = (context.skin.phrases.buttons.cancel, SHORTEST_CUT)
    for label, action in product(labels, (ActionName.HINT, ActionName.NEW)):
        for id_, spec in window.spec.widgets.items():
            if isinstance(spec, ButtonWidget) and spec.action.name == action:
                fit = _label_fit(context, spec, label, window.spec.rect_of(id_))
                if fit.needed <= fit.room:
                    return id_
    return None


def push_button(context: LayoutContext, part: Part, look: ButtonLook) -> None:
    """Paint a part as a push button, and add the part to the layout.

    An `&` in the part's label marks a mnemonic letter.
    """
    canvas = context.canvas
    rect = part.rect
    is_pushed = context.is_pushed(part.id)
    canvas.style(_face(part, look, is_pushed=is_pushed), rect)
    text, underline = mnemonic(part.label)
    label = _paint_label(context, part, look, text, underline, is_pushed=is_pushed)
    if part.enabled and context.has_focus(part.id):
        canvas.style(look.focused, rect)
        if look.focus is not None:
            dots = label.within(Margins(left=-2, top=-1, right=-2, bottom=-2))
            room = rect.within(Margins(top=3, bottom=3))
            canvas.dotted(dots.overlap(room), look.focus)
    context.add(part._replace(label=text, mnemonic=mnemonic_key(part.label)))


def _face(part: Part, look: ButtonLook, *, is_pushed: bool) -> Style:
    """Return the background style for a button in its current state."""
    is_thick = part.default and part.enabled
    if is_pushed:
        return look.default_down if is_thick and look.default_down else look.down
    if part.selected and look.lit:
        return look.lit
    return look.default if is_thick and look.default else look.up


def _paint_label(
    context: LayoutContext,
    part: Part,
    look: ButtonLook,
    text: str,
    underline: int,
    *,
    is_pushed: bool,
) -> Rect:
    """Paint a button's text, shortened if need be, and return the text's rectangle."""
    canvas = context.canvas
    rect = part.rect
    font = look.pen.font
    width = font.width(text)
    is_too_wide = width > rect.width
    if text:
        room = rect.width if is_too_wide else rect.width - 2 * EDGE
        canvas.fits(Cut(text, width, room))
        canvas.fits(Cut(text, font.height, rect.height, "pixels of height"))
    if is_too_wide:
        length = font.fitting(text, rect.width - 2 * EDGE - font.width("."))
        kept = text[:length].rstrip()
        if underline >= len(kept):
            underline = -1
        text = f"{kept}."
        width = font.width(text)

    at = rect.centred(Size(width, font.ascent)).corner.plus(look.nudge)
    if is_pushed:
        at = at.plus(look.shift)
    pen = look.pen
    if not part.enabled and look.disabled is not None:
        pen = pen._replace(colour=look.disabled)
    faint = not part.enabled and look.disabled is None
    with canvas.clipped(rect):
        canvas.text(text, at, pen, underline=underline, faint=faint)
    return Rect(at.x, at.y, width, font.height)


def lay_out_keypad(
    context: LayoutContext, id_: str, spec: KeypadWidget, first: Rect
) -> None:
    """Lay out an on-screen keypad. `first` is the rectangle of its first key."""
    step = spec.step.scaled(context.window.spec.scale)
    for index, char in enumerate(spec.characters):
        type_it = partial(context.window.type, char)
        rect = grid_cell(first, step, spec.columns, index)
        part = Part(f"{id_}.{char.lower()}", rect, char, click=type_it, choose=type_it)
        push_button(context, part, spec.look or context.theme.button)


def measure_keypad(metrics: Metrics, spec: KeypadWidget, width: int) -> Need:
    """Return a keypad's preferred and minimum sizes, given the available width."""
    grid = _key_grid(metrics, spec, width)
    pitch = grid.side + grid.gap
    rows = max(1, ceil(len(spec.characters) / grid.columns))
    height = rows * pitch - grid.gap
    liked_width = _liked_columns(spec) * pitch - grid.gap
    return Need(Size(liked_width, height), Size(grid.side, height), widens=True)


def settle_keypad(
    metrics: Metrics, spec: KeypadWidget, rect: Rect
) -> tuple[KeypadWidget, Rect]:
    """Fit a keypad's grid of keys to `rect`.

    Return the spec with its key spacing and column count set, and the rectangle of the
    first key.
    """
    grid = _key_grid(metrics, spec, rect.width)
    step = Point((rect.width + grid.gap) // grid.columns, grid.side + grid.gap)
    first_key = Rect(*rect.corner, step.x - grid.gap, grid.side)
    return spec._replace(step=step, columns=grid.columns), first_key


class _KeyGrid(NamedTuple):
    """The key size, gap and column count of a keypad in a dialog."""

    side: int  # a key's height, and its least width
    gap: int
    columns: int


def _key_grid(metrics: Metrics, spec: KeypadWidget, width: int) -> _KeyGrid:
    side = metrics.look.button_size.height
    gap = min(2, metrics.look.gap)
    fitting = columns_for(len(spec.characters), side, gap, width)
    return _KeyGrid(side, gap, columns=min(_liked_columns(spec), fitting))


def _liked_columns(spec: KeypadWidget) -> int:
    keys = len(spec.characters)
    return max(1, min(keys, KEYPAD.width), ceil(keys / KEYPAD.height))
