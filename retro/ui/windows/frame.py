"""Lays out one window: its frame, title bar, frame buttons (gadgets) and contents.

A minimised window is laid out as an icon.
"""

from functools import partial

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Point, Rect
from retro.content.skin.schema.actions import SCROLLING, Action
from retro.content.skin.schema.looks import Frame, Gadget, IconLook, MenuLook
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui import part_ids
from retro.ui.context import LayoutContext
from retro.ui.parts import Layout, Part
from retro.ui.shell_lists import title_of, without_document
from retro.ui.widgets import kind_of
from retro.ui.widgets.icons import paint_icon
from retro.ui.windows.frame_bars import frame_bars, scroll_arrow
from retro.ui.windows.manager import Edges, WindowManager
from retro.ui.windows.menu_layout import icon_for, menu_bar
from retro.ui.windows.menus import CONTROL, finger_height, title_id
from retro.ui.windows.shown_widgets import shown_widgets
from retro.ui.windows.window import Window

_SIDES = ("top", "bottom", "left", "right")  # in the order of `Rect.border`
# Which picture of the sizing pointer shows over each side and corner.
_SIZING_PICTURES = {
    Edges(-1, 0): 0,
    Edges(1, 0): 0,
    Edges(0, -1): 1,
    Edges(0, 1): 1,
    Edges(-1, -1): 2,
    Edges(1, 1): 2,
    Edges(-1, 1): 3,
    Edges(1, -1): 3,
}


def lay_out_window(context: LayoutContext, window: Window) -> None:
    """Paint a window and add its parts. A minimised one is only an icon."""
    spec = window.spec
    context.window = window
    context.extent = []
    context.scrolled = window.view
    context.canvas.where = spec.where
    title = title_of(context.state, window)
    if window.has_too_large_number:
        title = context.view.text(context.skin.phrases.too_large)
    if window.minimised:
        _minimised(context, title)
        return
    rect = context.manager.rect_of(window)
    client = context.manager.client_of(window)
    if context.manager.is_touch_window(window) and not shown_widgets(context, client):
        return  # it has no button to offer just now
    context.canvas.origin = rect.corner
    context.add(Part(part_ids.window(window.name), rect))
    if spec.frame:
        _frame(context, spec.frame, rect, title)
    _menu_bar(context, client)
    with context.canvas.clipped(client):
        context.canvas.style(spec.style, client)
        _contents(context)
    if spec.frame and spec.frame.bars:
        frame_bars(context, spec.frame.bars, rect, client)


def _contents(context: LayoutContext) -> None:
    """Lay out the window's widgets, inside its document (inner window) if any."""
    window = context.window
    document = window.document
    if document and not document.fills_its_room:
        lay_out_window(context, document)
        context.window = window
    if document and document.minimised:
        return
    with context.canvas.clipped(context.manager.client_of(document or window)):
        _widgets(context, context.manager.contents_of(window))


def _widgets(context: LayoutContext, contents: Rect) -> None:
    spec = context.window.spec
    for id_, rect in shown_widgets(context, contents).items():
        widget = spec.widgets[id_]
        context.canvas.where = widget.where
        context.group = spec.places[id_].inside
        kind_of(widget).lay_out(context, id_, widget, rect)
    context.group = ""


def _menu_bar(context: LayoutContext, client: Rect) -> None:
    """Lay out the window's menu bar above its client area, if it has one."""
    look = context.theme.menu
    height = context.window.spec.menu_height(context.theme)
    if not (look and height) or context.menus.are_the_screens:
        return
    bar = Rect(client.x, client.y - height, client.width, height)
    document = context.window.document
    frame = document.spec.frame if document and document.fills_its_room else None
    reach = finger_height(context.state) if context.window.program == "game" else 0
    with context.canvas.clipped(bar._replace(height=max(height, reach))):
        if document and frame:
            menu_bar(context, look, bar, indent=bar.height, reach=reach)
            _document_gadgets(context, document, frame, look, bar)
        else:
            menu_bar(context, look, bar, reach=reach)


def _document_gadgets(
    context: LayoutContext, document: Window, frame: Frame, look: MenuLook, bar: Rect
) -> None:
    """Add a maximised inner window's buttons to the ends of its parent's menu bar.

    The control box goes at the left, and the Restore button at the right.
    """
    gadgets = {gadget.action.name: gadget for gadget in frame.gadgets.values()}
    left = Rect(bar.x, bar.y, bar.height - 1, bar.height - 1)
    right = left._replace(x=bar.right - left.width)
    parent = context.window
    context.window = document
    for action, rect in ((ActionName.CONTROL, left), (ActionName.MAXIMISE, right)):
        if action in gadgets:
            with_edges = rect._replace(x=rect.x - 1, width=rect.width + 2)
            context.canvas.fill(with_edges, look.pen.colour)
            _gadget(context, frame, action, gadgets[action], rect)
    context.window = parent


def _frame(context: LayoutContext, frame: Frame, rect: Rect, title: str) -> None:
    window = context.window
    is_active = window.top_level is context.manager.active
    inactive_style = frame.inactive or frame.active
    context.canvas.style(frame.active if is_active else inactive_style, rect)
    if frame.sizing and not window.maximised:
        _sizing_border(context, frame, rect)
    caption = frame.caption.of(rect)
    _paint_title(context, frame, caption, title, is_active=is_active)
    if not is_active:
        context.canvas.style(frame.veil, rect)
    _caption(context, caption, title, is_active=is_active)
    for name, gadget in frame.gadgets.items():
        _gadget(context, frame, name, gadget, gadget.area.of(rect))


def _paint_title(
    context: LayoutContext, frame: Frame, caption: Rect, title: str, *, is_active: bool
) -> None:
    canvas = context.canvas
    inactive_pen = frame.inactive_pen or frame.pen
    pen = frame.pen if is_active else inactive_pen
    cell = canvas.line_of_text(title, caption, pen, frame.align)
    if frame.title_ground is not None:
        canvas.fill(cell._replace(width=cell.width + 2), frame.title_ground)
        canvas.line_of_text(title, caption, pen, frame.align)


def _caption(
    context: LayoutContext, rect: Rect, title: str, *, is_active: bool
) -> None:
    """Add the title bar's part, for dragging and for double-click to maximise."""
    window = context.window
    manager = context.manager

    def drag(start: Point, now: Point) -> None:
        manager.show_move(window, now.plus(start, -1))

    id_ = part_ids.frame_piece(window.name, "caption")
    zoom = context.doing(_zoom(window))
    part = Part(id_, rect, title, selected=is_active, double=zoom)
    if not (window.maximised or window.spec.fixed):
        part = part._replace(drag=drag, drop=partial(_drop_outline, manager))
    context.add(part)


def _drop_outline(manager: WindowManager, _at: Point, _layout: Layout) -> None:
    manager.end_outline(keep=True)


def _zoom(window: Window) -> Action:
    """Return the action that maximises the window, or restores a maximised one."""
    return Action(ActionName.RESTORE if window.maximised else ActionName.MAXIMISE)


def _gadget(
    context: LayoutContext, frame: Frame, name: str, gadget: Gadget, rect: Rect
) -> None:
    """Lay out one of a frame's buttons."""
    window = context.window
    part = _gadget_part(context, frame, name, gadget.action, rect)
    if gadget.action.name == ActionName.CONTROL:
        is_pushed = context.menus.is_open(window, CONTROL)
    else:
        is_pushed = context.is_pushed(part.id)
    if is_pushed and gadget.down:
        style = gadget.down
    elif window.maximised and gadget.maximised:
        style = gadget.maximised
    else:
        style = gadget.up
    context.canvas.style(style, rect)
    if is_pushed and not gadget.down:
        context.invert(rect)
    context.add(part)


def _gadget_part(
    context: LayoutContext, frame: Frame, name: str, action: Action, rect: Rect
) -> Part:
    """Return the part for a frame's button, with the handlers for its action."""
    window = context.window
    if action.name == ActionName.CONTROL:
        close = context.doing(Action(ActionName.CLOSE))
        return Part(
            title_id(window, CONTROL),
            rect,
            press=partial(context.menus.drop, window, CONTROL),
            double=None if window.needs_answer else close,
        )
    if action.name in SCROLLING:
        return scroll_arrow(context, action.name, rect)
    id_ = part_ids.frame_piece(window.name, name)
    if action.name == ActionName.SIZE:
        return _sizer(context, frame, id_, rect)
    if action.name == ActionName.MAXIMISE:
        action = _zoom(window)
    return Part(id_, rect, click=context.doing(action))


def _sizing_border(context: LayoutContext, frame: Frame, rect: Rect) -> None:
    """Add a part for each side of a frame, which resizes the window when dragged."""
    window = context.window
    pointer = partial(_sizing_pointer, context, window, frame)
    for name, side in zip(_SIDES, rect.border(frame.sizing), strict=True):
        part = _sizer(context, frame, part_ids.frame_piece(window.name, name), side)
        context.add(part._replace(pointer=pointer))


def _sizer(context: LayoutContext, frame: Frame, id_: str, rect: Rect) -> Part:
    """Return a part that sizes the window when it is dragged."""
    window = context.window
    manager = context.manager

    def drag(start: Point, now: Point) -> None:
        edges = _edges_at(manager.rect_of(window), frame, start)
        manager.show_size(window, edges, now.plus(start, -1))

    return Part(id_, rect, drag=drag, drop=partial(_drop_outline, manager))


def _edges_at(rect: Rect, frame: Frame, at: Point) -> Edges:
    """Return which edges of a window move when it is resized from this point.

    Near a corner, both adjoining edges move. From a resize button inside the border,
    the right and bottom edges move.
    """
    inner = rect.inset(frame.corner)
    across = int(at.x >= inner.right) - int(at.x < inner.x)
    down = int(at.y >= inner.bottom) - int(at.y < inner.y)
    return Edges(across, down) if across or down else Edges(1, 1)


def _sizing_pointer(
    context: LayoutContext, window: Window, frame: Frame, at: Point
) -> Sprite | None:
    """Return the double-arrow pointer to show at this point of a window's border."""
    arrows = context.screen.pointers.sizing
    if arrows is None:
        return None
    edges = _edges_at(context.manager.rect_of(window), frame, at)
    return Sprite((arrows.frame(_SIZING_PICTURES[edges]),), arrows.hotspot)


def _minimised(context: LayoutContext, title: str) -> None:
    """Lay out a minimised window as an icon."""
    window = context.window
    manager = context.manager
    place = manager.icon_of(window)
    rect = place.moved(manager.room_of(window).corner)
    look = context.theme.minimised or IconLook(context.theme.pen)
    sprite = icon_for(context, window)
    is_active = window.top_level is manager.active
    paint_icon(context, rect, sprite, without_document(title), look, is_active)

    def drag(start: Point, now: Point) -> None:
        moved = place.moved(now.plus(start, -1))
        window.icon_at = moved.kept_in(manager.own_room(window)).corner

    restore = context.doing(Action(ActionName.RESTORE))
    drop_menu = partial(context.menus.drop, window, CONTROL, item=0)
    is_document = window.parent is not None
    part = Part(
        title_id(window, CONTROL),
        rect,
        title,
        click=restore if context.by_touch else drop_menu,
        double=restore,
        drag=drag,
        choose=restore,
        tab_stop=is_document,
        default=is_document,
    )
    context.add(part)
