"""Which icons a window holds, and where each lies."""

from functools import lru_cache, partial

from retro.content.graphics.bitmap import Bitmap, Colour, Sprite, distance
from retro.content.graphics.geometry import Point, Rect
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import Icon, IconsWidget, IconWidget, grid_cell
from retro.ui.view import View
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.window import Window


def icons_of(view: View, window: Window) -> dict[str, Icon]:
    """By their ids as parts."""
    found: dict[str, Icon] = {}
    for id_, spec in window.spec.widgets.items():
        if isinstance(spec, IconWidget):
            found[id_] = Icon(
                spec.label, spec.sprite, spec.action, spec.kind, spec.info, spec.on_drop
            )
        elif isinstance(spec, IconsWidget):
            found |= _in_grid(view, spec)
    return found


def grid_places(
    view: View, window: Window, widget: str, spec: IconsWidget, room: Rect
) -> dict[str, Rect]:
    """Before any scrolling, from the bottom of the pile. Only a window that scrolls sideways is overhung."""
    kept, scrolls_sideways = (
        window.icons,
        bool(window.spec.frame and window.spec.frame.bars),
    )
    first_width = window.spec.rect_of(widget).width
    columns = max(1, kept.columns or first_width // spec.cell.width)
    if not scrolls_sideways:
        fitting = _columns(spec, room)
        columns = fitting if view.choices.auto_arrange else min(columns, fitting)
    usual = list(_in_grid(view, spec))
    ids = dict.fromkeys(id_ for id_ in (*kept.order, *usual) if id_ in usual)
    first = Rect(*room.corner, *spec.cell)
    places = {
        id_: grid_cell(first, Point(*spec.cell), columns, index)
        for index, id_ in enumerate(ids)
    }
    for id_, step in kept.moved.items():
        if id_ in places and (scrolls_sideways or not view.choices.auto_arrange):
            place = places.pop(id_).moved(step)
            places[id_] = (
                place
                if scrolls_sideways
                else place.kept_in(room._replace(height=2**15))
            )
    return places


def line_up_icons(
    view: View,
    manager: WindowManager,
    window: Window,
    by: dict[str, Point] | None = None,
) -> None:
    """In rows that fill the window, in the order in which they lie, or would lie if moved `by` so much."""
    for widget, spec in window.spec.widgets.items():
        if isinstance(spec, IconsWidget):
            room = window.spec.rect_of(widget, manager.contents_of(window))
            places = grid_places(view, window, widget, spec, room)
            centres = {
                id_: place.centre.plus((by or {}).get(id_, Point()))
                for id_, place in places.items()
            }
            order = sorted(
                (((at.y - room.y) // spec.cell.height, at.x), id_)
                for id_, at in centres.items()
            )
            ids = tuple(id_ for _, id_ in order)
            window.icons = window.icons._replace(
                order=ids, columns=_columns(spec, room), moved={}
            )
    window.view = Point()


def _columns(spec: IconsWidget, room: Rect) -> int:
    return max(1, room.width // spec.cell.width)


def _in_grid(view: View, spec: IconsWidget) -> dict[str, Icon]:
    found = {}
    for name, title in view.skin_titles().items():
        sprite = next(
            filter(None, map(spec.named.get, view.skin_lineage(name))), spec.sprite
        )
        if name not in spec.named and (own := view.skin_icon(name)):
            sprite = _fitted(own, spec.sprite, tuple(spec.named.values()))
        found[f"icon.{name}"] = Icon(
            title, sprite, Action(ActionName.SKIN, name), spec.kind, spec.info
        )
    return found | spec.more


@lru_cache(maxsize=32)
def _fitted(icon: Sprite, usual: Sprite, others: tuple[Sprite, ...]) -> Sprite:
    """A skin's own icon, at the size of the usual one, and in the colours of this desktop's icons."""
    picture, (width, height) = icon.frames[0], usual.size
    shrink = max(picture.size.width / width, picture.size.height / height)
    shrink = shrink if shrink > 1 else 1 / int(1 / shrink)
    columns, lines = (
        [int(at * shrink) for at in range(int(side / shrink))] for side in picture.size
    )
    rows = [
        bytes(picture.rows[y][x] for x in columns).center(width, b"\0") for y in lines
    ]
    blank = [bytes(width)] * (height - len(rows))
    used = {colour for each in (usual, *others) for colour in each.frames[0].colours}
    palette = sorted(used) or [Colour(0)]
    colours = (
        min(palette, key=partial(distance, colour)) for colour in picture.colours
    )
    return Sprite(
        (
            Bitmap(
                [*blank[: len(blank) // 2], *rows, *blank[len(blank) // 2 :]], colours
            ),
        )
    )
