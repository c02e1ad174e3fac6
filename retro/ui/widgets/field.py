"""An edit box."""

from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.widgets import FieldWidget
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.widgets.choices import field_height
from retro.ui.widgets.measuring import Metrics, Need
from retro.ui.windows.window import ALPHABETS

MARGINS = Margins(4, 1, 4, 1)


def field(context: LayoutContext, id_: str, _spec: FieldWidget, rect: Rect) -> None:
    look, window, canvas, pointer = (
        context.theme.list,
        context.window,
        context.canvas,
        context.pointer,
    )
    entry, font, room = window.values[id_], look.pen.font, rect.within(MARGINS)
    left = room.x - max(
        0, font.width(entry.text[: entry.caret]) - room.width
    )  # it scrolls to show the caret
    edges = [
        left + font.width(entry.text[:count]) for count in range(len(entry.text) + 1)
    ]
    top, (start, end) = rect.y + (rect.height - font.height) // 2, entry.selection
    canvas.style(look.style, rect)
    with canvas.clipped(room.within(Margins(-1, 0, -2, 0))):
        canvas.text(entry.text, Point(left, top), look.pen)
        if context.has_focus(id_):
            selected = Rect(edges[start], top, edges[end] - edges[start], font.height)
            canvas.fill(
                selected.inset(-(look.pen.leading // 2) * (start < end)), look.selected
            )
            canvas.text(entry.text[start:end], selected.corner, look.selected_pen)
            if _shows_caret(context, look.blink):
                canvas.fill(
                    Rect(edges[entry.caret], top, 1, font.height + 1), look.pen.colour
                )

    def place_caret(at: Point, *, extends: bool) -> None:
        nearest = min(range(len(edges)), key=lambda count: abs(edges[count] - at.x))
        window.focus, window.values[id_] = (
            id_,
            window.values[id_].placed(nearest, extends=extends),
        )

    def select_word() -> None:
        window.values[id_] = window.values[id_].with_word_selected()

    part = Part(
        id_, rect, entry.text, key=window.type, tab_stop=True, double=select_word
    )
    part = part._replace(
        press=lambda: place_caret(pointer.pressed_at, extends=pointer.shift)
    )
    context.add(part._replace(drag=lambda _start, now: place_caret(now, extends=True)))


def _shows_caret(context: LayoutContext, blink: int) -> bool:
    if not blink:
        return True
    blinks = (context.view.now - context.state.input_at) // blink
    context.wake_at(context.state.input_at + (blinks + 1) * blink)
    return blinks % 2 == 0


def measure_field(metrics: Metrics, spec: FieldWidget, _width: int) -> Need:
    digits, height = min(ALPHABETS[spec.source][1], 24) + 4, field_height(metrics)
    liked, least = digits * metrics.digit, min(digits, 12) * metrics.digit
    return Need(Size(liked, height), Size(least, height), widens=True)
