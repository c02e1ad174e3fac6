"""Desktop icons: selecting, opening and dragging them."""

from functools import partial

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


def icon(context: LayoutContext, id_: str, spec: IconWidget, rect: Rect) -> None:
    place = rect.moved(context.window.icons.moved.get(id_, Point()))
    place = place.kept_in(context.manager.contents_of(context.window))
    _lay_out(
        context, Part(id_, place), icons_of(context.view, context.window)[id_], spec
    )


def icons(context: LayoutContext, id_: str, spec: IconsWidget, rect: Rect) -> None:
    window, frame = context.window, context.window.spec.frame
    places, held = (
        grid_places(context.view, window, id_, spec, rect),
        icons_of(context.view, window),
    )
    if frame and frame.bars:
        context.extent, client = (
            list(places.values()),
            context.manager.client_of(window),
        )
        # In a kiosk, icons that all fit do not scroll, or the window would seem empty.
        stays = context.view.confines_windows and client.holds(around(context.extent))
        context.scrolled = Point() if stays else window.view
        shift, scroller = Point().plus(context.scrolled, -1), None
        context.add(_panning(window, Part(id_, rect)))
    else:
        pitch, bottom = (
            spec.cell.height,
            max((place.bottom for place in places.values()), default=rect.y),
        )
        total = -(-(bottom - rect.y) // pitch) if bottom > rect.bottom else 1
        focused = places.get(window.focus)
        line = (focused.y - rect.y) // pitch if focused else None
        scroller = Scroller(
            context, id_, total, max(1, rect.height // pitch), pitch, window.focus, line
        )
        shift = Point(0, -scroller.first * pitch)
        context.add(scroller.scrolling(Part(id_, rect)))
    with context.canvas.clipped(rect if scroller else context.canvas.clip):
        for icon_id, place in places.items():
            part = Part(icon_id, place.moved(shift))
            if part.rect.touches(context.canvas.clip):
                part = scroller.scrolling(part) if scroller else _panning(window, part)
                _lay_out(context, part, held[icon_id], spec)
    if scroller and scroller.last:
        scroller.bar(rect)


def _panning(window: Window, part: Part) -> Part:
    def wheel(notches: int) -> None:
        window.view = window.view._replace(
            y=max(0, window.view.y + notches * part.rect.height // 8 * 2)
        )

    return part._replace(wheel=wheel)


def paint_icon(
    context: LayoutContext,
    rect: Rect,
    sprite: Sprite,
    label: str,
    look: IconLook,
    selected: bool,
) -> None:
    canvas, font = context.canvas, look.pen.font
    picture = rect.centred(sprite.size)._replace(y=rect.y)
    canvas.blit(sprite.frames[0], picture.corner)
    if selected and look.selected is None:
        context.invert(picture)
    top = picture.bottom + look.gap
    rect = rect.within(Margins(-look.overhang, 0, -look.overhang, 0))
    lines, room = (
        font.wrap(label, rect.width - 4),
        max(1, (rect.bottom - top) // font.height),
    )
    canvas.fits(Cut(label, len(lines), room, "lines"))
    for line in lines[:room]:
        row = Rect(rect.x, top, rect.width, font.height)
        if selected and look.selected is not None:
            canvas.fill(
                row.centred(row.size._replace(width=font.width(line) + 4)),
                look.selected,
            )
        canvas.line_of_text(
            line, row, (selected and look.selected_pen) or look.pen, "centre"
        )
        top += font.height


def _lay_out(
    context: LayoutContext, part: Part, icon: Icon, spec: IconWidget | IconsWidget
) -> None:
    state, window = context.state, context.window
    if context.view.now < state.redraw_until:
        context.wake_at(state.redraw_until)
        return
    is_inverted = spec.look.selected is None
    is_selected = context.has_focus(part.id) or (
        is_inverted and (window.name, part.id) in state.selection
    )
    paint_icon(context, part.rect, icon.sprite, icon.label, spec.look, is_selected)

    def press() -> None:
        """Only icons that are shown inverted can be selected several at once."""
        state.select(
            window,
            part.id,
            extends=is_inverted and (state.pointer.shift or is_selected),
        )

    open_ = context.doing(icon.action)
    part = part._replace(
        label=icon.label, selected=is_selected, press=press, double=open_, choose=open_
    )
    if spec.movable:
        picture = part.rect.centred(icon.sprite.size)._replace(y=part.rect.y)

        def drag(start: Point, now: Point) -> None:
            state.pointer.carried = (
                icon.sprite,
                picture.corner.plus(now).plus(start, -1),
            )

        part = part._replace(drag=drag, drop=partial(_drop, context, window, part.id))
    context.add(part._replace(click=open_ if context.by_touch else None, tab_stop=True))


def _drop(
    context: LayoutContext, window: Window, id_: str, at: Point, layout: Layout
) -> None:
    """The selected icons of its window move with it."""
    state, manager, view = context.state, context.manager, context.view
    ids = {
        id_,
        *(other_id for other, other_id in state.selected_icons() if other is window),
    }
    carried = {(window.name, each) for each in ids}
    below = [
        part
        for part in layout.parts
        if part.rect.has(at) and part.address not in carried
    ]
    owner = manager.named(below[-1].window) if below else None
    target = icons_of(view, owner).get(below[-1].id) if owner else None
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
        moved = dict(window.icons.moved)
        for each in sorted(ids, key=lambda each: each == id_):  # the last lies on top
            moved[each] = moved.pop(each, Point()).plus(step)
        window.icons = window.icons._replace(moved=moved)
