"""List boxes."""

from collections.abc import Sequence
from functools import partial

from retro.content.graphics.font import Font
from retro.content.graphics.geometry import Margins, Rect, Size, scaled
from retro.content.skin.schema.looks import Pen, Theme
from retro.content.skin.schema.widgets import ListWidget
from retro.ui import shell_lists
from retro.ui.context import LayoutContext
from retro.ui.parts import Handler, Part
from retro.ui.view import ListRows, Pick
from retro.ui.widgets.labels import heading_pen
from retro.ui.widgets.measuring import Metrics, Need
from retro.ui.widgets.scrolling import Scroller

OUTLINE = 1
TEXT_MARGINS = Margins(2, 0, 2, 0)
# How many rows a dialog makes room for.
FEWEST_ROWS = 3
USUAL_ROWS = 6
MOST_ROWS = 8
USUAL_WIDTH = 16  # in digits


def lay_out_list(
    context: LayoutContext, id_: str, spec: ListWidget, rect: Rect
) -> None:
    """Lay out a list box: its headings, the rows in view, and its scroll bar."""
    _ListBox(context, id_, spec).lay_out(rect)


class _ListBox:
    """Lays out a list box for one layout pass, and handles its clicks and keys.

    A list with no selected row is read-only: it scrolls, but rows cannot be selected.
    """

    def __init__(self, context: LayoutContext, id_: str, spec: ListWidget) -> None:
        self._context = context
        self._window = context.window
        self._id = id_
        self._spec = spec
        self._rows = context.view.list_rows(spec.source, context.window)
        self._act = context.doing(spec.action) if spec.action else None

    def lay_out(self, rect: Rect) -> None:
        """Paint the list, cut to a whole number of rows, and add its parts."""
        context = self._context
        theme = context.theme
        rows = self._rows
        font = theme.list.pen.font
        head = rect._replace(height=_heading_height(theme, self._spec))
        pitch = scaled(self._spec.row_height, self._window.spec.scale) or font.height
        scroller = Scroller(
            context,
            self._id,
            total=len(rows.labels),
            shown=max(1, (rect.height - head.height - 2 * OUTLINE) // pitch),
            pitch=pitch,
            subject=str(rows.selected),
            line=rows.selected,
        )
        box = rect._replace(y=head.bottom, height=scroller.shown * pitch + 2 * OUTLINE)
        context.canvas.style(theme.list.style, box)
        key = scroller.key if rows.selected is None else partial(self._key, scroller)
        whole = Part(self._id, box, key=key, enter=self._act, tab_stop=True)
        context.add(scroller.scrolling(whole))

        right = theme.scrollbar.size.width if scroller.last else OUTLINE
        inside = box.within(Margins(OUTLINE, OUTLINE, right, OUTLINE))
        text_room = inside.within(TEXT_MARGINS).width
        widths = _column_widths(font, self._spec, rows, text_room)
        head = head._replace(x=inside.x)
        headings = _headings(self._spec, rows)
        _paint_cells(context, headings, widths, head, heading_pen(theme))
        end = min(len(rows.labels), scroller.first + scroller.shown)
        for place, index in enumerate(range(scroller.first, end)):
            row = Rect(inside.x, inside.y + place * pitch, inside.width, pitch)
            self._paint_row(index, row, widths)
            context.add(scroller.scrolling(self._row_part(index, row)))
        if scroller.last:
            scroller.lay_out_bar(box)

    def _paint_row(self, index: int, row: Rect, widths: list[int]) -> None:
        context = self._context
        look = context.theme.list
        is_selected = index == self._rows.selected
        if is_selected:
            context.canvas.fill(row, look.selected)
        pen = look.selected_pen if is_selected else look.pen
        face = self._rows.faces[index] if self._rows.faces else None
        pen = pen._replace(font=pen.font.filled_from(face))
        _paint_cells(context, self._rows.labels[index].split("\t"), widths, row, pen)
        if is_selected and context.has_focus(self._id):
            for side in row.border():
                context.invert(side, chequered=True)

    def _row_part(self, index: int, row: Rect) -> Part:
        is_selected = index == self._rows.selected
        label = self._rows.labels[index].replace("\t", " ")
        part = Part(f"{self._id}.{index + 1}", row, label, selected=is_selected)
        if self._rows.selected is None:
            return part
        click = partial(self._click, index)
        return part._replace(
            press=self._context.focusing(self._id),
            click=click,
            double=self._double_click_handler(),
            # For a pad, a second press is a double click.
            choose=self._act if self._act and is_selected else click,
        )

    def _double_click_handler(self) -> Handler | None:
        if self._spec.at_once:
            return None
        if self._act:
            return self._act
        preview = self._rows.preview
        return self._context.doing(preview) if preview else None

    def _pick(self, index: int) -> None:
        shell_lists.pick(self._context.state, self._window, self._spec.source, index)
        self._context.send(Pick(self._spec.source, index))

    def _click(self, index: int) -> None:
        self._pick(index)
        if self._spec.at_once and self._act:
            self._act()

    def _key(self, scroller: Scroller, key: str) -> bool:
        """Move the selection for a key, and return whether the key was consumed."""
        labels = self._rows.labels
        selected = self._rows.selected or 0
        index = scroller.line_after(key, selected, len(labels) - 1)
        if index is None and len(key) == 1:
            index = _next_with_initial(labels, selected, key)
        if index is None:
            return False
        self._pick(index)
        return True


def _next_with_initial(labels: Sequence[str], start: int, letter: str) -> int:
    """Return the index of the next row after `start` that begins with `letter`.

    The search wraps round. If no row matches, the result is `start`.
    """
    for step in range(1, len(labels) + 1):
        index = (start + step) % len(labels)
        if labels[index].lower().startswith(letter):
            return index
    return start


def _headings(spec: ListWidget, rows: ListRows) -> Sequence[str]:
    return ("", *spec.headings[1:]) if rows.is_nameless else spec.headings


def _heading_height(theme: Theme, spec: ListWidget) -> int:
    return heading_pen(theme).font.height + 3 if spec.headings else 0


def _text_widths(font: Font, spec: ListWidget, rows: ListRows) -> list[int]:
    """Return the width of each column's widest text, with a space between columns."""
    lines = [_headings(spec, rows), *(label.split("\t") for label in rows.labels)]
    widths = [0] * max(1, *map(len, lines))
    for line in lines:
        for column, text in enumerate(line):
            widths[column] = max(widths[column], font.width(text))
    for column in range(len(widths) - 1):
        widths[column] += font.width(" ")
    return widths


def _column_widths(
    font: Font, spec: ListWidget, rows: ListRows, room: int
) -> list[int]:
    """Return the width of each column of a list.

    The columns are equally wide, unless that would cut off a text that unequal columns
    could show in full.
    """
    widths = _text_widths(font, spec, rows)
    share = room // len(widths)
    spare = (room - sum(widths)) // len(widths)
    if max(widths) <= share or spare < 0:
        return [share] * len(widths)
    return [width + spare for width in widths]


def _paint_cells(
    context: LayoutContext, cells: Sequence[str], widths: list[int], row: Rect, pen: Pen
) -> None:
    left = row.x + TEXT_MARGINS.left
    for text, width in zip(cells, widths, strict=False):
        context.canvas.line_of_text(text, Rect(left, row.y, width, row.height), pen)
        left += width


def _row_height_in_dialog(metrics: Metrics, spec: ListWidget) -> int:
    pen = metrics.theme.list.pen
    usual = spec.row_height or pen.font.height + 2 * pen.leading
    return max(usual, metrics.fingertip)


def measure_list(metrics: Metrics, spec: ListWidget, _width: int) -> Need:
    """Return the size that a list needs for its widest texts and several rows."""
    theme = metrics.theme
    rows = metrics.view.list_rows(spec.source, metrics.window)
    widths = _text_widths(theme.list.pen.font, spec, rows)
    tight_width = sum(widths) + theme.scrollbar.size.width + 6
    tight_width = min(tight_width, metrics.longest_line)
    roomy_width = tight_width + 3 * len(widths) * metrics.digit
    usual_width = USUAL_WIDTH * metrics.digit

    is_snug = metrics.finger or metrics.look.panel
    usual_rows = FEWEST_ROWS if is_snug else USUAL_ROWS
    liked_rows = min(max(len(rows.labels), usual_rows), MOST_ROWS)
    pitch = _row_height_in_dialog(metrics, spec)
    frame = _heading_height(theme, spec) + 2 * OUTLINE
    return Need(
        liked=Size(max(roomy_width, usual_width), frame + liked_rows * pitch),
        least=Size(min(tight_width, usual_width), frame + FEWEST_ROWS * pitch),
        widens=True,
        deepens=True,
    )


def settle_list(
    metrics: Metrics, spec: ListWidget, rect: Rect
) -> tuple[ListWidget, Rect]:
    """Store in a list's spec the row height that `measure_list` assumed.

    Return the new spec, and `rect` unchanged.
    """
    return spec._replace(row_height=_row_height_in_dialog(metrics, spec)), rect
