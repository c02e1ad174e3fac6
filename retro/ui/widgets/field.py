"""An edit box."""

from functools import partial

from retro.content.graphics.font import Font
from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.widgets import FieldWidget
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.state import ShellState
from retro.ui.widgets.measuring import Metrics, Need
from retro.ui.windows.entry import Entry
from retro.ui.windows.window import ALPHABETS, Window

MARGINS = Margins(4, 1, 4, 1)
FIELD_PADDING = 4  # above and below the text, in a dialog
CUT, COPY, PASTE = CLIPBOARD_KEYS = ("ctrl+x", "ctrl+c", "ctrl+v")


def lay_out_field(
    context: LayoutContext, id_: str, _spec: FieldWidget, rect: Rect
) -> None:
    """Lay out an edit box, in which the pointer places the caret and selects text."""
    look = context.theme.list
    window = context.window
    canvas = context.canvas
    pointer = context.pointer
    entry = window.values[id_]
    room = rect.within(MARGINS)
    edges = _letter_edges(entry, look.pen.font, room)
    top = rect.y + (rect.height - look.pen.font.height) // 2
    canvas.style(look.style, rect)
    with canvas.clipped(room.within(Margins(left=-1, right=-2))):
        canvas.text(entry.text, Point(edges[0], top), look.pen)
        if context.has_focus(id_):
            _paint_selection(context, entry, edges, top)

    def place_caret(at: Point, *, extends: bool) -> None:
        nearest = min(range(len(edges)), key=lambda index: abs(edges[index] - at.x))
        window.focus = id_
        window.values[id_] = window.values[id_].placed(nearest, extends=extends)

    def select_word() -> None:
        window.values[id_] = window.values[id_].with_word_selected()

    part = Part(
        id_,
        rect,
        entry.text,
        press=lambda: place_caret(pointer.pressed_at, extends=pointer.shift),
        double=select_word,
        drag=lambda _start, now: place_caret(now, extends=True),
        key=partial(_press_key, context.state, window, id_),
        tab_stop=True,
    )
    context.add(part)


def _press_key(state: ShellState, window: Window, id_: str, key: str) -> bool:
    """Handle a key in an edit box, and return whether the key was consumed.

    Ctrl+X, Ctrl+C and Ctrl+V cut, copy and paste. Other keys go to `Window.type`.
    """
    if key not in CLIPBOARD_KEYS:
        return window.type(key)
    entry = window.values[id_]
    if key == PASTE:
        window.paste(id_, state.clipboard)
    elif entry.selected:
        state.clipboard = entry.selected
        if key == CUT:
            window.values[id_] = entry.replaced("")
    return True


def _letter_edges(entry: Entry, font: Font, room: Rect) -> list[int]:
    """Return the x coordinate of every possible caret position in the text.

    A text that is too long is scrolled left to keep the caret in view.
    """
    scrolled = max(0, font.width(entry.text[: entry.caret]) - room.width)
    left = room.x - scrolled
    places = range(len(entry.text) + 1)
    return [left + font.width(entry.text[:place]) for place in places]


def _paint_selection(
    context: LayoutContext, entry: Entry, edges: list[int], top: int
) -> None:
    """Paint the selected letters, and the caret."""
    canvas = context.canvas
    look = context.theme.list
    height = look.pen.font.height
    start, end = entry.selection
    if start < end:
        selected = Rect(edges[start], top, edges[end] - edges[start], height)
        canvas.fill(selected.inset(-(look.pen.leading // 2)), look.selected)
        canvas.text(entry.text[start:end], selected.corner, look.selected_pen)
    if _shows_caret(context, look.blink):
        canvas.fill(Rect(edges[entry.caret], top, 1, height + 1), look.pen.colour)


def _shows_caret(context: LayoutContext, blink: int) -> bool:
    """Return whether the blinking caret is visible, and schedule its next blink."""
    if not blink:
        return True
    blinks = (context.view.now - context.state.input_at) // blink
    context.wake_at(context.state.input_at + (blinks + 1) * blink)
    return blinks % 2 == 0


def field_height(metrics: Metrics) -> int:
    """Return the height of an edit box in a dialog.

    For touch input, an edit box is as tall as a button.
    """
    button_height = metrics.look.button_size.height
    if metrics.finger:
        return button_height
    return min(button_height, metrics.theme.list.pen.font.height + 2 * FIELD_PADDING)


def measure_field(metrics: Metrics, spec: FieldWidget, _width: int) -> Need:
    """Return the size that an edit box needs for its longest text.

    Space is requested for no more than 24 characters.
    """
    longest = ALPHABETS[spec.source][1]
    liked_digits = min(longest, 24) + 4
    least_digits = min(liked_digits, 12)
    height = field_height(metrics)
    return Need(
        liked=Size(liked_digits * metrics.digit, height),
        least=Size(least_digits * metrics.digit, height),
        widens=True,
    )
