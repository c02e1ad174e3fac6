"""Desktop icons."""

from retro.content.actions import Action
from retro.content.bitmap import Sprite
from retro.content.geometry import Point, Rect
from retro.content.skin.looks import IconLook
from retro.content.skin.widgets import Icon, Icons, grid_cell
from retro.ui.parts import Part
from retro.ui.stage import Stage
from retro.ui.widgets.scrolling import Scroller


def icon(stage: Stage, id_: str, spec: Icon, rect: Rect) -> None:
    _openable(stage, Part(id_, rect, spec.label), spec.sprite, spec.look, spec.action)


def icons(stage: Stage, id_: str, spec: Icons, rect: Rect) -> None:
    """The running skin's own icon comes first."""
    titles = sorted(stage.view.skin_titles().items(), key=lambda item: item[0] != stage.skin.name)
    columns, rows = (max(1, room // cell) for room, cell in zip(rect.size, spec.cell, strict=True))
    scroller = Scroller(stage, id_, -(-len(titles) // columns), rows)
    if titles and not stage.window.focus and spec.look.selected is not None:
        stage.window.focus = f"icon.{titles[0][0]}"  # where selection is a lit label, one always has it
    stage.add(Part(id_, rect, wheel=scroller.wheel))
    for index, (name, title) in enumerate(titles[scroller.first * columns :][: rows * columns]):
        cell = grid_cell(Rect(*rect.corner, *spec.cell), Point(*spec.cell), columns, index)
        part = Part(f"icon.{name}", cell, title, wheel=scroller.wheel)
        _openable(stage, part, spec.named.get(name, spec.sprite), spec.look, Action("skin", name))
    if scroller.last:
        scroller.bar(rect)


def paint_icon(stage: Stage, rect: Rect, sprite: Sprite, label: str, look: IconLook, selected: bool) -> None:
    canvas, font = stage.canvas, look.pen.font
    picture = rect.centred(sprite.size)._replace(y=rect.y)
    canvas.blit(sprite.frames[0], picture.corner)
    if selected and look.selected is None:
        stage.invert(picture)
    top = picture.bottom + look.gap
    for line in font.wrap(label, rect.width - 4)[: max(1, (rect.bottom - top) // font.height)]:
        row = Rect(rect.x, top, rect.width, font.height)
        if selected and look.selected is not None:
            canvas.fill(row.centred(row.size._replace(width=font.width(line) + 4)), look.selected)
        canvas.line_of_text(line, row, (selected and look.selected_pen) or look.pen, "centre")
        top += font.height


def _openable(stage: Stage, part: Part, sprite: Sprite, look: IconLook, action: Action) -> None:
    selected, open_ = stage.has_focus(part.id), stage.doing(action)
    paint_icon(stage, part.rect, sprite, part.label, look, selected)
    part = part._replace(selected=selected, press=stage.focusing(part.id), double=open_, choose=open_)
    stage.add(part._replace(click=open_ if stage.view.touch else None, tab_stop=True))
