"""Lays out one window: its frame, caption, gadgets and contents, or its icon."""

from functools import partial

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Point, Rect
from retro.content.skin.schema.actions import SCROLLING, Action
from retro.content.skin.schema.looks import Frame, Gadget, IconLook, MenuLook
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.shell_lists import title_of
from retro.ui.widgets import WIDGET_KINDS
from retro.ui.widgets.icons import paint_icon
from retro.ui.windows.frame_bars import frame_bars, scroll_arrow
from retro.ui.windows.manager import Edges
from retro.ui.windows.menu_layout import icon_for, menu_bar
from retro.ui.windows.menus import CONTROL, title_id
from retro.ui.windows.window import Window

_SIZING_FRAMES = {
    (1, 0): 0,
    (0, 1): 1,
    (1, 1): 2,
    (1, -1): 3,
}  # of the pointer; opposite edges share one


def lay_out_window(context: LayoutContext, window: Window) -> None:
    context.window, spec, canvas, manager = (
        window,
        window.spec,
        context.canvas,
        context.manager,
    )
    canvas.where, context.extent, context.scrolled = spec.where, [], window.view
    title = title_of(context.state, window)
    if window.has_too_large_number:
        title = context.view.text(context.skin.phrases.too_large)
    if window.minimised:
        _minimised(context, title)
        return
    rect, client = manager.rect_of(window), manager.client_of(window)
    canvas.origin = rect.corner
    context.add(Part(f"window.{window.name}", rect))
    if spec.frame:
        _frame(context, spec.frame, rect, title)
    height = spec.menu_height(context.theme)
    if height and context.theme.menu and not context.menus.are_the_screens:
        with canvas.clipped(
            bar := Rect(client.x, client.y - height, client.width, height)
        ):
            _menu_bar(context, context.theme.menu, bar)
    with canvas.clipped(client):
        canvas.style(spec.style, client)
        inner = window.document
        if inner and (inner.minimised or not inner.maximised):
            lay_out_window(context, inner)
            context.window = window
        if not (inner and inner.minimised):
            with canvas.clipped(manager.client_of(inner or window)):
                _widgets(context, manager.contents_of(window))
    if spec.frame and spec.frame.bars:
        frame_bars(context, spec.frame.bars, rect, client)


def _widgets(context: LayoutContext, contents: Rect) -> None:
    spec = context.window.spec
    for id_, widget in spec.widgets.items():
        place = spec.places[id_]
        if place.applies(context.conditions, context.enabled):
            context.canvas.where, context.group = widget.where, place.inside
            WIDGET_KINDS[type(widget)].lay_out(
                context, id_, widget, spec.rect_of(id_, contents)
            )
    context.group = ""


def _menu_bar(context: LayoutContext, look: MenuLook, bar: Rect) -> None:
    """A maximised document has its control box at the bar's left end, and its Restore button at the right."""
    window, inner = context.window, context.window.document
    frame = (
        inner.spec.frame if inner and inner.maximised and not inner.minimised else None
    )
    gadgets = (
        {gadget.action.name: gadget for gadget in frame.gadgets.values()}
        if frame
        else {}
    )
    box = Rect(bar.x, bar.y, bar.height - 1, bar.height - 1)
    menu_bar(context, look, bar, bar.height if gadgets else 0)
    if inner and frame:
        context.window = inner
        for name, rect in (
            (ActionName.CONTROL, box),
            (ActionName.MAXIMISE, box._replace(x=bar.right - box.width)),
        ):
            if name in gadgets:
                context.canvas.fill(
                    rect._replace(x=rect.x - 1, width=rect.width + 2), look.pen.colour
                )
                _gadget(context, frame, name, gadgets[name], rect)
        context.window = window


def _frame(context: LayoutContext, frame: Frame, rect: Rect, title: str) -> None:
    window, canvas, manager = context.window, context.canvas, context.manager
    active = window.top_level is manager.active
    canvas.style(frame.active if active else frame.inactive or frame.active, rect)
    if frame.sizing and not window.maximised:
        for name, side in zip(
            ("top", "bottom", "left", "right"), rect.border(frame.sizing), strict=True
        ):
            part = _sizer(context, Part(f"window.{window.name}.{name}", side), frame)
            context.add(
                part._replace(pointer=partial(_sizing_pointer, context, window, frame))
            )
    caption, pen = (
        frame.caption.of(rect),
        frame.pen if active else frame.inactive_pen or frame.pen,
    )
    cell = canvas.line_of_text(title, caption, pen, frame.align)
    if frame.title_ground is not None:
        canvas.fill(cell._replace(width=cell.width + 2), frame.title_ground)
        canvas.line_of_text(title, caption, pen, frame.align)
    if not active:
        canvas.style(frame.veil, rect)
    zoom = context.doing(_zoom(window))
    part = Part(
        f"window.{window.name}.caption", caption, title, selected=active, double=zoom
    )
    if not (window.maximised or window.spec.fixed):
        part = part._replace(
            drag=lambda start, now: manager.show_move(window, now.plus(start, -1)),
            drop=lambda _at, _layout: manager.end_outline(keep=True),
        )
    context.add(part)
    for name, gadget in frame.gadgets.items():
        _gadget(context, frame, name, gadget, gadget.area.of(rect))


def _zoom(window: Window) -> Action:
    return Action(ActionName.RESTORE if window.maximised else ActionName.MAXIMISE)


def _gadget(
    context: LayoutContext, frame: Frame, name: str, gadget: Gadget, rect: Rect
) -> None:
    window, kind = context.window, gadget.action.name
    part = Part(
        title_id(window, CONTROL)
        if kind == CONTROL
        else f"window.{window.name}.{name}",
        rect,
    )
    if kind in SCROLLING:
        part = part._replace(id=f"icons.{kind.removeprefix('scroll_')}")
    pushed = (
        context.menus.is_open(window, CONTROL)
        if kind == CONTROL
        else context.is_pushed(part.id)
    )
    at_rest = gadget.maximised if window.maximised and gadget.maximised else gadget.up
    context.canvas.style(gadget.down if pushed and gadget.down else at_rest, rect)
    if kind == CONTROL:
        drop = partial(context.menus.drop, window, CONTROL)
        part = part._replace(press=drop, double=context.doing(Action(ActionName.CLOSE)))
    elif kind in SCROLLING:
        part = scroll_arrow(context, part, kind)
    elif kind == "size":
        part = _sizer(context, part, frame)
    else:
        part = part._replace(
            click=context.doing(_zoom(window) if kind == "maximise" else gadget.action)
        )
    if pushed and not gadget.down:
        context.invert(rect)
    context.add(part)


def _edges_at(rect: Rect, frame: Frame, at: Point) -> Edges:
    """Near a corner, a side sizes both ways. A gadget inside the frame sizes right and down."""
    inner = rect.inset(frame.corner)
    across, down = (
        (at.x >= inner.right) - (at.x < inner.x),
        (at.y >= inner.bottom) - (at.y < inner.y),
    )
    return Edges(across, down) if across or down else Edges(1, 1)


def _sizer(context: LayoutContext, part: Part, frame: Frame) -> Part:
    window, manager = context.window, context.manager
    return part._replace(
        drag=lambda start, now: manager.show_size(
            window,
            _edges_at(manager.rect_of(window), frame, start),
            now.plus(start, -1),
        ),
        drop=lambda _at, _layout: manager.end_outline(keep=True),
    )


def _sizing_pointer(
    context: LayoutContext, window: Window, frame: Frame, at: Point
) -> Sprite | None:
    arrows = context.screen.pointers.sizing
    if arrows is None:
        return None
    across, down = _edges_at(context.manager.rect_of(window), frame, at)
    index = _SIZING_FRAMES.get((across, down), _SIZING_FRAMES.get((-across, -down), 0))
    return Sprite((arrows.frame(index),), arrows.hotspot)


def _minimised(context: LayoutContext, title: str) -> None:
    window, manager = context.window, context.manager
    place, room = manager.icon_of(window), manager.room_of(window)
    rect, look = (
        place.moved(room.corner),
        context.theme.minimised or IconLook(context.theme.pen),
    )
    program = title.partition(" - ")[0]  # without the name of its document
    paint_icon(
        context,
        rect,
        icon_for(context, window),
        program,
        look,
        window.top_level is manager.active,
    )

    def drag(start: Point, now: Point) -> None:
        window.icon_at = (
            place.moved(now.plus(start, -1)).kept_in(manager.own_room(window)).corner
        )

    restore = context.doing(Action(ActionName.RESTORE))
    click = (
        restore if context.by_touch else partial(context.menus.drop, window, CONTROL, 0)
    )
    part = Part(
        title_id(window, CONTROL),
        rect,
        title,
        click=click,
        double=restore,
        choose=restore,
    )
    context.add(
        part._replace(
            drag=drag, tab_stop=bool(window.parent), default=bool(window.parent)
        )
    )
