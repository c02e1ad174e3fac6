"""Which icons a window holds, and where each lies."""

from functools import lru_cache, partial

from retro.content.graphics.bitmap import Bitmap, Colour, Sprite, distance
from retro.content.graphics.geometry import Point, Rect, Size
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import Icon, IconsWidget, IconWidget, grid_cell
from retro.ui import part_ids
from retro.ui.view import View
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.window import Window

_BOTTOMLESS = 2**15  # the height of a grid that scrolls down as far as it must


def icons_of(view: View, window: Window) -> dict[str, Icon]:
    """Map part ids to icons, for all the icons in a window."""
    icons: dict[str, Icon] = {}
    for id_, spec in window.spec.widgets.items():
        if isinstance(spec, IconWidget):
            icons[id_] = Icon(
                label=spec.label,
                sprite=spec.sprite,
                action=spec.action,
                kind=spec.kind,
                info=spec.info,
                on_drop=spec.on_drop,
            )
        elif isinstance(spec, IconsWidget):
            icons.update(_in_grid(view, spec))
    return icons


def grid_places(
    view: View, window: Window, widget: str, spec: IconsWidget, room: Rect
) -> dict[str, Rect]:
    """Map the part ids of a grid's icons to their rectangles, before any scrolling.

    They are in painting order, from back to front. Icons can lie beyond a window's
    sides only if the window scrolls sideways.
    """
    kept = window.icons
    scrolls_sideways = bool(window.spec.frame and window.spec.frame.bars)
    arranges_itself = not scrolls_sideways and view.choices.auto_arrange

    usual_columns = window.spec.rect_of(widget).width // spec.cell.width
    columns = max(1, kept.columns or usual_columns)
    if arranges_itself:
        columns = _columns_in(room, spec)
    elif not scrolls_sideways:
        columns = min(columns, _columns_in(room, spec))

    icons = _in_grid(view, spec)
    ids = dict.fromkeys(id_ for id_ in (*kept.order, *icons) if id_ in icons)
    first = Rect(*room.corner, *spec.cell)
    places = {
        id_: grid_cell(first, Point(*spec.cell), columns, index)
        for index, id_ in enumerate(ids)
    }
    if arranges_itself:
        return places
    for id_, step in kept.moved.items():
        if id_ in places:
            place = places.pop(id_).moved(step)  # which puts it on top of the pile
            if not scrolls_sideways:
                place = place.kept_in(room._replace(height=_BOTTOMLESS))
            places[id_] = place
    return places


def line_up_icons(
    view: View,
    manager: WindowManager,
    window: Window,
    by: dict[str, Point] | None = None,
) -> None:
    """Snap a window's icons into rows, keeping their current reading order.

    `by` maps icon ids to offsets. Those icons are ordered as if they had first been
    moved by their offsets.
    """
    for widget, spec in window.spec.widgets.items():
        if isinstance(spec, IconsWidget):
            room = window.spec.rect_of(widget, manager.contents_of(window))
            places = grid_places(view, window, widget, spec, room)
            window.icons = window.icons._replace(
                order=_reading_order(places, by or {}, room, spec.cell),
                columns=_columns_in(room, spec),
                moved={},
            )
    window.view = Point()


def _reading_order(
    places: dict[str, Rect], steps: dict[str, Point], room: Rect, cell: Size
) -> tuple[str, ...]:
    """Return the icons' ids sorted by row, and from left to right within a row."""

    def position(id_: str) -> tuple[int, int, str]:
        centre = places[id_].centre.plus(steps.get(id_, Point()))
        return (centre.y - room.y) // cell.height, centre.x, id_

    return tuple(sorted(places, key=position))


def _columns_in(room: Rect, spec: IconsWidget) -> int:
    return max(1, room.width // spec.cell.width)


def _in_grid(view: View, spec: IconsWidget) -> dict[str, Icon]:
    """Map part ids to a grid's icons: one for each skin, then those in `spec.more`."""
    skins = {
        part_ids.skin_icon(name): Icon(
            label=title,
            sprite=_sprite_for(view, spec, name),
            action=Action(ActionName.SKIN, name),
            kind=spec.kind,
            info=spec.info,
        )
        for name, title in view.skin_titles().items()
    }
    return skins | spec.more


def _sprite_for(view: View, spec: IconsWidget, skin: str) -> Sprite:
    """Return the picture of a skin's icon in a grid.

    The first of these that exists is used: the grid's picture for that skin, the skin's
    own icon, the grid's picture for the skin's nearest ancestor, and the grid's default
    picture.
    """
    if skin not in spec.named:
        own = view.skin_icon(skin)
        if own:
            return _fitted(own, spec.sprite, tuple(spec.named.values()))
    for name in view.skin_lineage(skin):
        if name in spec.named:
            return spec.named[name]
    return spec.sprite


@lru_cache(maxsize=32)
def _fitted(icon: Sprite, usual: Sprite, others: tuple[Sprite, ...]) -> Sprite:
    """Return `icon` at the size of `usual`, in the colours of `usual` and `others`."""
    picture = icon.frames[0]
    used = {colour for each in (usual, *others) for colour in each.frames[0].colours}
    palette = sorted(used) or [Colour(0)]
    colours = (
        min(palette, key=partial(distance, colour)) for colour in picture.colours
    )
    return Sprite((Bitmap(_scaled_rows(picture, usual.size), colours),))


def _scaled_rows(picture: Bitmap, size: Size) -> list[bytes]:
    """Return a picture's pixel rows, scaled to fit `size` and centred in it.

    A small picture is enlarged only by a whole number.
    """
    width, height = picture.size
    shrink = max(width / size.width, height / size.height)
    if shrink <= 1:
        shrink = 1 / int(1 / shrink)
    xs = [int(x * shrink) for x in range(int(width / shrink))]
    ys = [int(y * shrink) for y in range(int(height / shrink))]
    rows = [bytes(picture.rows[y][x] for x in xs).center(size.width, b"\0") for y in ys]
    blank = [bytes(size.width)] * (size.height - len(rows))
    half = len(blank) // 2
    return [*blank[:half], *rows, *blank[half:]]
