"""Desktop icons: selecting, opening and dragging them."""

from functools import partial
from math import ceil

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Margins, Point, Rect, around
from retro.content.skin.schema.looks import IconLook
from retro.content.skin.schema.widgets import Icon, IconsWidget, IconWidget
from retro.ui.canvas import Cut
from retro.ui.context import LayoutContext
from retro.ui.parts import Layout, Part
from retro.ui.widgets.scrolling import Scroller
from retro.ui.windows.icon_places import grid_places, icons_of, line_up_icons
from retro.ui.windows.window import Window

LABEL_PADDING = 2  # on each side


def lay_out_icon(
    context: LayoutContext, id_: str, spec: IconWidget, rect: Rect
) -> None:
    """Lay out a single icon, wherever the player has dragged it."""
    window = context.window
    place = rect.moved(window.icons.moved.get(id_, Point()))
    place = place.kept_in(context.manager.contents_of(window))
    icon = icons_of(context.view, window)[id_]
    _lay_out_one(context, Part(id_, place), icon, spec)


def lay_out_icons(
    context: LayoutContext, id_: str, spec: IconsWidget, rect: Rect
) -> None:
    """Lay out a grid of icons that can scroll.

    The grid uses the scroll bars in its window's frame if there are any, and otherwise
    has its own.
    """
    places = grid_places(context.view, context.window, id_, spec, rect)
    frame = context.window.spec.frame
    if frame and frame.bars:
        _lay_out_panned(context, Part(id_, rect), spec, places)
    else:
        _lay_out_scrolled(context, Part(id_, rect), spec, places)


def _lay_out_panned(
    context: LayoutContext, ground: Part, spec: IconsWidget, places: dict[str, Rect]
) -> None:
    """Lay out a grid of icons that is scrolled by the window frame's scroll bars."""
    window = context.window
    icons = icons_of(context.view, window)
    client = context.manager.client_of(window)
    context.extent = list(places.values())
    # In a kiosk, icons that all fit do not scroll, or the window would seem empty.
    stays = context.view.confines_windows and client.holds(around(context.extent))
    context.scrolled = Point() if stays else window.view
    context.add(_panning(window, ground))
    for id_, place in places.items():
        rect = place.moved(context.scrolled, -1)
        if rect.touches(context.canvas.clip):
            _lay_out_one(context, _panning(window, Part(id_, rect)), icons[id_], spec)


def _panning(window: Window, part: Part) -> Part:
    """Return the part with a wheel handler that scrolls its window's icons."""

    def wheel(notches: int) -> None:
        # Even, for screens with doubled lines.
        step = notches * part.rect.height // 8 * 2
        window.view = window.view._replace(y=max(0, window.view.y + step))

    return part._replace(wheel=wheel)


def _lay_out_scrolled(
    context: LayoutContext, ground: Part, spec: IconsWidget, places: dict[str, Rect]
) -> None:
    """Lay out a grid of icons that scrolls by whole rows, with its own scroll bar."""
    window = context.window
    icons = icons_of(context.view, window)
    room = ground.rect
    pitch = spec.cell.height
    bottom = max((place.bottom for place in places.values()), default=room.y)
    focused = places.get(window.focus)
    scroller = Scroller(
        context,
        ground.id,
        total=ceil((bottom - room.y) / pitch) if bottom > room.bottom else 1,
        shown=max(1, room.height // pitch),
        pitch=pitch,
        subject=window.focus,
        line=(focused.y - room.y) // pitch if focused else None,
    )
    context.add(scroller.scrolling(ground))
    shift = Point(0, -scroller.first * pitch)
    with context.canvas.clipped(room):
        for id_, place in places.items():
            part = Part(id_, place.moved(shift))
            if part.rect.touches(context.canvas.clip):
                _lay_out_one(context, scroller.scrolling(part), icons[id_], spec)
    if scroller.last:
        scroller.lay_out_bar(room)


def paint_icon(
    context: LayoutContext,
    rect: Rect,
    sprite: Sprite,
    label: str,
    look: IconLook,
    selected: bool,
) -> None:
    """Paint an icon with its label below it.

    A selected icon has its label highlighted. If `look` has no highlight colour, the
    icon's picture is inverted instead.
    """
    canvas = context.canvas
    font = look.pen.font
    pen = look.selected_pen if selected and look.selected_pen else look.pen
    picture = _picture_rect(rect, sprite)
    canvas.blit(sprite.frames[0], picture.corner)
    if selected and look.selected is None:
        context.invert(picture)
    top = picture.bottom + look.gap
    room = rect.within(Margins(left=-look.overhang, right=-look.overhang))
    lines = font.wrap(label, room.width - 2 * LABEL_PADDING)
    most_lines = max(1, (room.bottom - top) // font.height)
    canvas.fits(Cut(label, len(lines), most_lines, "lines"))
    for line in lines[:most_lines]:
        row = Rect(room.x, top, room.width, font.height)
        if selected and look.selected is not None:
            highlight = row.size._replace(width=font.width(line) + 2 * LABEL_PADDING)
            canvas.fill(row.centred(highlight), look.selected)
        canvas.line_of_text(line, row, pen, "centre")
        top += font.height


def _picture_rect(cell: Rect, sprite: Sprite) -> Rect:
    """Return the rectangle of an icon's picture, at the top centre of its cell."""
    return cell.centred(sprite.size)._replace(y=cell.y)


def _lay_out_one(
    context: LayoutContext, part: Part, icon: Icon, spec: IconWidget | IconsWidget
) -> None:
    """Paint an icon, and add its part with the handlers that select and open it."""
    state = context.state
    window = context.window
    if context.view.now < state.redraw_until:
        context.wake_at(state.redraw_until)
        return
    # Only icons that are shown inverted can be selected several at once.
    allows_several = spec.look.selected is None
    is_one_of_several = allows_several and (window.name, part.id) in state.selection
    is_selected = context.has_focus(part.id) or is_one_of_several
    paint_icon(context, part.rect, icon.sprite, icon.label, spec.look, is_selected)

    def select() -> None:
        extends = allows_several and (state.pointer.shift or is_selected)
        state.select(window, part.id, extends=extends)

    open_icon = context.doing(icon.action)
    part = part._replace(
        label=icon.label,
        selected=is_selected,
        press=select,
        click=open_icon if context.by_touch else None,
        double=open_icon,
        choose=open_icon,
        tab_stop=True,
    )
    if spec.movable:
        part = _movable(context, part, icon.sprite)
    context.add(part)


def _movable(context: LayoutContext, part: Part, sprite: Sprite) -> Part:
    """Return an icon's part with the handlers for dragging and dropping it."""
    corner = _picture_rect(part.rect, sprite).corner

    def drag(start: Point, now: Point) -> None:
        context.state.pointer.carried = (sprite, corner.plus(now).plus(start, -1))

    drop = partial(_drop, context, context.window, part.id)
    return part._replace(drag=drag, drop=drop)


def _drop(
    context: LayoutContext, window: Window, id_: str, at: Point, layout: Layout
) -> None:
    """Handle the drop of an icon. The selected icons of its window move with it."""
    state = context.state
    manager = context.manager
    view = context.view
    ids = {id_, *(each for owner, each in state.selected_icons() if owner is window)}
    below = _part_below(layout, at, carried={(window.name, each) for each in ids})
    owner = manager.named(below.window) if below else None
    target = icons_of(view, owner).get(below.id) if below and owner else None
    step = at.plus(state.pointer.pressed_at, -1)
    step = step._replace(y=step.y - step.y % context.screen.line_height)
    if target and target.on_drop:
        state.do(target.on_drop, window)
    elif owner is not window or not manager.contents_of(window).has(at):
        if context.screen.bad_drop:
            state.do(context.screen.bad_drop, window)
    elif view.choices.auto_arrange and window.document:
        line_up_icons(view, manager, window, {id_: step})
    else:
        # The dragged one is moved last, so that it lies on top.
        _move_icons(window, sorted(ids, key=lambda each: each == id_), step)


def _part_below(
    layout: Layout, at: Point, carried: set[tuple[str, str]]
) -> Part | None:
    """Return the topmost part at a point, ignoring the icons being dragged."""
    for part in reversed(layout.parts):
        if part.rect.has(at) and part.address not in carried:
            return part
    return None


def _move_icons(window: Window, ids: list[str], step: Point) -> None:
    """Move icons by the offset `step`, bringing each in turn to the front."""
    moved = dict(window.icons.moved)
    for id_ in ids:
        offset = moved.pop(id_, Point())
        moved[id_] = offset.plus(step)
    window.icons = window.icons._replace(moved=moved)
