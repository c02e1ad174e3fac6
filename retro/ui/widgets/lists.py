"""List boxes."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from retro.content.graphics.font import Font
from retro.content.graphics.geometry import Margins, Rect, Size, scaled
from retro.content.skin.schema.looks import Pen, Theme
from retro.content.skin.schema.widgets import ListWidget
from retro.ui import shell_lists
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.view import ListRows, Pick
from retro.ui.widgets.labels import heading_pen
from retro.ui.widgets.measuring import Metrics, Need
from retro.ui.widgets.scrolling import Scroller

TEXT_MARGINS = Margins(2, 0, 2, 0)
FEWEST_ROWS, USUAL_ROWS, MOST_ROWS = 3, 6, 8  # that a dialog makes room for


def list_box(context: LayoutContext, id_: str, spec: ListWidget, rect: Rect) -> None:
    look, window = context.theme.list, context.window
    rows, act = (
        context.view.list_rows(spec.source, window),
        spec.action and context.doing(spec.action),
    )

    def pick(row: int, *, acts: bool = False) -> None:
        shell_lists.pick(context.state, window, spec.source, row)
        context.send(Pick(spec.source, row))
        if acts and act:
            act()

    head = rect._replace(height=_heading_height(context.theme, spec))
    pitch = scaled(spec.row_height, window.spec.scale) or look.pen.font.height
    shown = max(1, (rect.height - head.height - 2) // pitch)
    scroller = Scroller(
        context, id_, len(rows.labels), shown, pitch, str(rows.selected), rows.selected
    )
    rect = Rect(rect.x, head.bottom, rect.width, scroller.shown * pitch + 2)
    context.canvas.style(look.style, rect)
    keys = (
        scroller.key if rows.selected is None else partial(_key, pick, rows, scroller)
    )
    context.add(scroller.scrolling(Part(id_, rect, key=keys, tab_stop=True, enter=act)))
    inside = rect.within(
        Margins(1, 1, context.theme.scrollbar.size.width if scroller.last else 1, 1)
    )
    columns = _column_widths(
        look.pen.font, spec, rows, inside.within(TEXT_MARGINS).width
    )
    _paint_cells(
        context,
        spec.headings,
        columns,
        head._replace(x=inside.x),
        heading_pen(context.theme),
    )
    for index in range(
        scroller.first, min(len(rows.labels), scroller.first + scroller.shown)
    ):
        row = Rect(
            inside.x, inside.y + (index - scroller.first) * pitch, inside.width, pitch
        )
        selected, cells = index == rows.selected, rows.labels[index].split("\t")
        pen = look.selected_pen if selected else look.pen
        if selected:
            context.canvas.fill(row, look.selected)
        face = rows.faces[index] if rows.faces else None
        _paint_cells(
            context, cells, columns, row, pen._replace(font=pen.font.filled_from(face))
        )
        for side in row.border() if selected and context.has_focus(id_) else ():
            context.invert(side, chequered=True)
        part = scroller.scrolling(
            Part(f"{id_}.{index + 1}", row, " ".join(cells), selected=selected)
        )
        if rows.selected is not None:
            click = partial(pick, index, acts=spec.at_once)
            choose = (
                act if act and selected else click
            )  # for a pad, a second press is a double click
            double = (
                None
                if spec.at_once
                else act or (rows.preview and context.doing(rows.preview))
            )
            part = part._replace(
                press=context.focusing(id_), click=click, choose=choose, double=double
            )
        context.add(part)
    if scroller.last:
        scroller.bar(rect)


def _heading_height(theme: Theme, spec: ListWidget) -> int:
    return heading_pen(theme).font.height + 3 if spec.headings else 0


def _text_widths(font: Font, spec: ListWidget, rows: ListRows) -> list[int]:
    """Of each column's widest text, with a space after all but the last."""
    lines = [spec.headings, *(label.split("\t") for label in rows.labels)]
    count = max(1, *map(len, lines))
    widest = (
        max((font.width(line[n]) for line in lines if n < len(line)), default=0)
        for n in range(count)
    )
    return [width + font.width(" ") * (n + 1 < count) for n, width in enumerate(widest)]


def _column_widths(
    font: Font, spec: ListWidget, rows: ListRows, room: int
) -> list[int]:
    """Equal, unless that would cut a text."""
    widths = _text_widths(font, spec, rows)
    spare = (room - sum(widths)) // len(widths)
    is_equal = max(widths) <= room // len(widths) or spare < 0
    return [room // len(widths) if is_equal else width + spare for width in widths]


def _paint_cells(
    context: LayoutContext, cells: Sequence[str], widths: list[int], row: Rect, pen: Pen
) -> None:
    lefts = accumulate(widths, initial=row.x + TEXT_MARGINS.left)
    for cell, left, width in zip(cells, lefts, widths, strict=False):
        context.canvas.line_of_text(cell, row._replace(x=left, width=width), pen)


def _pitch(metrics: Metrics, spec: ListWidget) -> int:
    pen = metrics.theme.list.pen
    return max(spec.row_height or pen.font.height + 2 * pen.leading, metrics.fingertip)


def measure_list(metrics: Metrics, spec: ListWidget, _width: int) -> Need:
    theme, rows = metrics.theme, metrics.view.list_rows(spec.source, metrics.window)
    widths = _text_widths(theme.list.pen.font, spec, rows)
    texts = min(sum(widths) + theme.scrollbar.size.width + 6, metrics.longest_line)
    count = min(
        max(len(rows.labels), FEWEST_ROWS if metrics.finger else USUAL_ROWS), MOST_ROWS
    )
    liked, least = (
        _heading_height(theme, spec) + n * _pitch(metrics, spec) + 2
        for n in (count, FEWEST_ROWS)
    )
    roomy = max(texts + 3 * len(widths) * metrics.digit, 16 * metrics.digit)
    return Need(
        Size(roomy, liked), Size(min(texts, 16 * metrics.digit), least), True, True
    )


def settle_list(
    metrics: Metrics, spec: ListWidget, rect: Rect
) -> tuple[ListWidget, Rect]:
    return spec._replace(row_height=_pitch(metrics, spec)), rect


def _key(
    pick: Callable[[int], None], rows: ListRows, scroller: Scroller, key: str
) -> bool:
    here, count = rows.selected or 0, len(rows.labels)
    row = scroller.line_after(key, here, count - 1)
    if row is None and len(key) == 1:
        following = ((here + step) % count for step in range(1, count + 1))
        row = next(
            (row for row in following if rows.labels[row].lower().startswith(key)), here
        )
    if row is not None:
        pick(row)
    return row is not None
