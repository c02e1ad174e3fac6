"""List boxes."""

from functools import partial

from retro.content.actions import Action
from retro.content.geometry import Margins, Rect, scaled
from retro.content.skin.widgets import List
from retro.ui.parts import Part
from retro.ui.stage import Stage
from retro.ui.view import Listing, Pick
from retro.ui.widgets.scrolling import Scroller

TEXT_MARGINS = Margins(2, 0, 2, 0)


def list_box(stage: Stage, id_: str, spec: List, rect: Rect) -> None:
    look, window = stage.theme.list, stage.window
    listing = stage.view.listing(spec.source)
    pitch = scaled(spec.row_height, window.spec.scale) or look.pen.font.height
    scroller = Scroller(stage, id_, len(listing.labels), max(1, (rect.height - 2) // pitch))
    rect = rect._replace(height=scroller.shown * pitch + 2)
    if listing.selected is not None and window.followed.get(id_) != listing.selected:
        window.followed[id_] = listing.selected
        scroller.reveal(listing.selected)
    stage.canvas.style(look.style, rect)
    # Picking a skin leaves this window, so there the arrows only move the focus.
    as_buttons = spec.source == "skins"
    keys = scroller.key if listing.selected is None else partial(_key, stage, spec, listing, scroller)
    stage.add(
        Part(id_, rect, wheel=scroller.wheel, key=None if as_buttons else keys, tab_stop=not as_buttons)
    )
    width = rect.width - 2 - (stage.theme.scrollbar.size.width - 1) * bool(scroller.last)
    test = stage.doing(Action("test_sound")) if spec.source in ("events", "sounds") else None
    for index in range(scroller.first, min(len(listing.labels), scroller.first + scroller.shown)):
        row = Rect(rect.x + 1, rect.y + 1 + (index - scroller.first) * pitch, width, pitch)
        row_id, selected = f"{id_}.{index + 1}", index == listing.selected
        _paint_row(stage, listing.labels[index], row, selected)
        if stage.has_focus(row_id) or (selected and stage.has_focus(id_)):
            for side in row.border():
                stage.invert(side, chequered=True)
        label = " ".join(listing.labels[index].split("\t"))
        part = Part(row_id, row, label, selected=selected, wheel=scroller.wheel, tab_stop=as_buttons)
        if listing.selected is not None:
            pick = partial(stage.send, Pick(spec.source, index))
            part = part._replace(press=stage.focusing(id_), click=pick, choose=pick, double=test)
        stage.add(part)
    if scroller.last:
        scroller.bar(rect)


def _paint_row(stage: Stage, label: str, row: Rect, selected: bool) -> None:
    look = stage.theme.list
    if selected:
        stage.canvas.fill(row, look.selected)
    cells, room = label.split("\t"), row.within(TEXT_MARGINS)
    width = room.width // len(cells)
    for column, cell in enumerate(cells):
        place = room._replace(x=room.x + column * width, width=width)
        stage.canvas.line_of_text(cell, place, look.selected_pen if selected else look.pen)


def _key(stage: Stage, spec: List, listing: Listing, scroller: Scroller, key: str) -> bool:
    here, count = listing.selected or 0, len(listing.labels)
    row = scroller.line_after(key, here, count - 1)
    if row is None and len(key) == 1:
        following = ((here + step) % count for step in range(1, count + 1))
        row = next((row for row in following if listing.labels[row].lower().startswith(key)), here)
    if row is not None:
        stage.send(Pick(spec.source, row))
    return row is not None
