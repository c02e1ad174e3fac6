"""List boxes."""

from collections.abc import Callable
from functools import partial

from retro.content.graphics.font import Face
from retro.content.graphics.geometry import Margins, Rect, scaled
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.widgets import ListWidget
from retro.ui import shell_lists
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.view import ListRows, Pick
from retro.ui.widgets.scrolling import Scroller

TEXT_MARGINS = Margins(2, 0, 2, 0)


def list_box(context: LayoutContext, id_: str, spec: ListWidget, rect: Rect) -> None:
    look, window = context.theme.list, context.window
    is_the_shells = spec.source in shell_lists.SOURCES
    if is_the_shells:
        rows = shell_lists.rows_of(context.state, window, spec.source)
    else:
        rows = context.view.list_rows(spec.source)
    if spec.source == "players" and rows.labels and "review" in window.spec.widgets:
        rows = rows._replace(selected=min(window.picked.get("players", 0), len(rows.labels) - 1))

    def pick(row: int) -> None:
        if is_the_shells or spec.source == "players":
            shell_lists.pick(context.state, window, spec.source, row)
        else:
            context.send(Pick(spec.source, row))

    pitch = scaled(spec.row_height, window.spec.scale) or look.pen.font.height
    shown = max(1, (rect.height - 2) // pitch)
    scroller = Scroller(context, id_, len(rows.labels), shown, pitch, str(rows.selected), rows.selected)
    rect = rect._replace(height=scroller.shown * pitch + 2)
    context.canvas.style(look.style, rect)
    as_buttons = spec.rows_are_buttons
    keys = scroller.key if rows.selected is None else partial(_key, pick, rows, scroller)
    act = spec.action and context.doing(spec.action)
    box = Part(id_, rect, key=None if as_buttons else keys, tab_stop=not as_buttons, enter=act)
    context.add(scroller.scrolling(box))
    width = rect.width - 2
    if scroller.last:
        width -= context.theme.scrollbar.size.width - 1
    test = context.doing(Action("test_sound")) if spec.source in ("events", "sounds") else act
    for index in range(scroller.first, min(len(rows.labels), scroller.first + scroller.shown)):
        row = Rect(rect.x + 1, rect.y + 1 + (index - scroller.first) * pitch, width, pitch)
        row_id, selected = f"{id_}.{index + 1}", index == rows.selected
        _paint_row(context, rows.labels[index], row, selected, rows.faces[index] if rows.faces else None)
        if context.has_focus(row_id) or (selected and context.has_focus(id_)):
            for side in row.border():
                context.invert(side, chequered=True)
        label = " ".join(rows.labels[index].split("\t"))
        part = scroller.scrolling(Part(row_id, row, label, selected=selected, tab_stop=as_buttons))
        if as_buttons or rows.selected is not None:
            picking = partial(pick, index)
            choose = act if act and selected else picking  # for a pad, a second press is a double click
            part = part._replace(press=context.focusing(id_), click=picking, choose=choose, double=test)
        context.add(part)
    if scroller.last:
        scroller.bar(rect)


def _paint_row(context: LayoutContext, label: str, row: Rect, selected: bool, face: Face | None) -> None:
    look = context.theme.list
    pen = look.selected_pen if selected else look.pen
    pen = pen._replace(font=pen.font.filled_from(face))
    if selected:
        context.canvas.fill(row, look.selected)
    cells, room = label.split("\t"), row.within(TEXT_MARGINS)
    width = room.width // len(cells)
    for column, cell in enumerate(cells):
        place = room._replace(x=room.x + column * width, width=width)
        context.canvas.line_of_text(cell, place, pen)


def _key(pick: Callable[[int], None], rows: ListRows, scroller: Scroller, key: str) -> bool:
    here, count = rows.selected or 0, len(rows.labels)
    row = scroller.line_after(key, here, count - 1)
    if row is None and len(key) == 1:
        following = ((here + step) % count for step in range(1, count + 1))
        row = next((row for row in following if rows.labels[row].lower().startswith(key)), here)
    if row is not None:
        pick(row)
    return row is not None
