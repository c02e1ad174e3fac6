"""Desktop icons."""

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Point, Rect
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.looks import IconLook
from retro.content.skin.schema.widgets import IconsWidget, IconWidget, grid_cell
from retro.ui.canvas import Cut
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.view import View
from retro.ui.widgets.scrolling import Scroller


def icon(context: LayoutContext, id_: str, spec: IconWidget, rect: Rect) -> None:
    _openable(context, Part(id_, rect, spec.label), spec.sprite, spec.look, spec.action)


def icons(context: LayoutContext, id_: str, spec: IconsWidget, rect: Rect) -> None:
    titles = icon_titles(context.view)
    columns, rows = (max(1, room // cell) for room, cell in zip(rect.size, spec.cell, strict=True))
    scroller = Scroller(context, id_, -(-len(titles) // columns), rows, spec.cell.height)
    context.add(scroller.scrolling(Part(id_, rect)))
    for index, (name, title) in enumerate(titles[scroller.first * columns :][: rows * columns]):
        cell = grid_cell(Rect(*rect.corner, *spec.cell), Point(*spec.cell), columns, index)
        part = scroller.scrolling(Part(f"icon.{name}", cell, title))
        sprites = (spec.named[each] for each in context.view.skin_lineage(name) if each in spec.named)
        _openable(context, part, next(sprites, spec.sprite), spec.look, Action("skin", name))
    if scroller.last:
        scroller.bar(rect)


def icon_titles(view: View) -> list[tuple[str, str]]:
    """Each skin's name and title, with the running skin first."""
    return sorted(view.skin_titles().items(), key=lambda item: item[0] != view.skin.name)


def paint_icon(
    context: LayoutContext, rect: Rect, sprite: Sprite, label: str, look: IconLook, selected: bool
) -> None:
    canvas, font = context.canvas, look.pen.font
    picture = rect.centred(sprite.size)._replace(y=rect.y)
    canvas.blit(sprite.frames[0], picture.corner)
    if selected and look.selected is None:
        context.invert(picture)
    top = picture.bottom + look.gap
    lines, room = font.wrap(label, rect.width - 4), max(1, (rect.bottom - top) // font.height)
    canvas.fits(Cut(label, len(lines), room, "lines"))
    for line in lines[:room]:
        row = Rect(rect.x, top, rect.width, font.height)
        if selected and look.selected is not None:
            canvas.fill(row.centred(row.size._replace(width=font.width(line) + 4)), look.selected)
        canvas.line_of_text(line, row, (selected and look.selected_pen) or look.pen, "centre")
        top += font.height


def _openable(context: LayoutContext, part: Part, sprite: Sprite, look: IconLook, action: Action) -> None:
    selected, open_ = context.has_focus(part.id), context.doing(action)
    paint_icon(context, part.rect, sprite, part.label, look, selected)
    part = part._replace(selected=selected, press=context.focusing(part.id), double=open_, choose=open_)
    context.add(part._replace(click=open_ if context.view.touch else None, tab_stop=True))
