"""Lays out one window: its frame, caption, gadgets and contents, or its icon."""

from functools import partial

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Margins, Point, Rect
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.looks import Frame, Gadget, IconLook
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.widgets import lay_out_for
from retro.ui.widgets.icons import paint_icon
from retro.ui.windows.manager import Edges
from retro.ui.windows.menu_layout import menu_bar
from retro.ui.windows.menus import CONTROL, Menus, title_id
from retro.ui.windows.window import Window

_SIZING_FRAMES = {(1, 0): 0, (0, 1): 1, (1, 1): 2, (1, -1): 3}  # of the pointer; opposite edges share one


def lay_out_window(context: LayoutContext, menus: Menus, window: Window) -> None:
    context.window, spec, canvas = window, window.spec, context.canvas
    canvas.where = spec.where
    title = context.view.text(context.skin.phrases.too_large if window.has_too_large_number else spec.title)
    if window.minimised:
        _minimised(context, menus, title)
        return
    client = rect = context.manager.rect_of(window)
    canvas.origin = rect.corner
    context.add(Part(f"window.{window.name}", rect))
    if spec.frame:
        _frame(context, menus, spec.frame, rect, title)
        client = rect.within(spec.frame.border)
    with canvas.clipped(client):
        if (height := spec.menu_height(context.theme)) and context.theme.menu:
            menu_bar(context, menus, context.theme.menu, client._replace(height=height))
            client = client.within(Margins(top=height))
        canvas.style(spec.style, client)
        contents = client if spec.stretch else client.centred(spec.inner_size)
        for id_, widget in spec.widgets.items():
            canvas.where = widget.where
            lay_out_for(type(widget))(context, id_, widget, widget.rect.of(contents, spec.scale))


def _frame(context: LayoutContext, menus: Menus, frame: Frame, rect: Rect, title: str) -> None:
    window, canvas, manager = context.window, context.canvas, context.manager
    active = window is manager.active
    canvas.style(frame.active if active else frame.inactive or frame.active, rect)
    if frame.sizing and not window.maximised:
        for name, side in zip(("top", "bottom", "left", "right"), rect.border(frame.sizing), strict=True):
            part = _sizer(context, Part(f"window.{window.name}.{name}", side), frame)
            context.add(part._replace(pointer=partial(_sizing_pointer, context, window, frame)))
    caption, pen = frame.caption.of(rect), frame.pen if active else frame.inactive_pen or frame.pen
    cell = canvas.line_of_text(title, caption, pen, frame.align)
    if frame.title_ground is not None:
        canvas.fill(cell._replace(width=cell.width + 2), frame.title_ground)
        canvas.line_of_text(title, caption, pen, frame.align)
    if not active:
        canvas.style(frame.veil, rect)
    part = Part(
        f"window.{window.name}.caption", caption, title, selected=active, double=context.doing(_zoom(window))
    )
    if not window.maximised:
        part = part._replace(
            drag=lambda start, now: manager.show_move(window, now.plus(start, -1)),
            drop=lambda _at: manager.end_outline(keep=True),
        )
    context.add(part)
    for name, gadget in frame.gadgets.items():
        _gadget(context, menus, frame, name, gadget, gadget.area.of(rect))


def _zoom(window: Window) -> Action:
    return Action("restore" if window.maximised else "maximise")


def _gadget(
    context: LayoutContext, menus: Menus, frame: Frame, name: str, gadget: Gadget, rect: Rect
) -> None:
    window, kind = context.window, gadget.action.name
    part = Part(title_id(window, CONTROL) if kind == CONTROL else f"window.{window.name}.{name}", rect)
    pushed = context.is_pushed(part.id)
    at_rest = gadget.maximised if window.maximised and gadget.maximised else gadget.up
    context.canvas.style(gadget.down if pushed and gadget.down else at_rest, rect)
    if kind == CONTROL:
        pushed = bool(menus.open and menus.open.window is window and menus.open.name == CONTROL)
        part = part._replace(
            press=partial(menus.drop, window, CONTROL), double=context.doing(Action("close"))
        )
    elif kind == "size":
        part = _sizer(context, part, frame)
    else:
        part = part._replace(click=context.doing(_zoom(window) if kind == "maximise" else gadget.action))
    if pushed and not gadget.down:
        context.invert(rect)
    context.add(part)


def _edges_at(window: Window, frame: Frame, at: Point) -> Edges:
    """Near a corner, a side sizes both ways. A gadget inside the frame sizes right and down."""
    inner = window.rect.inset(frame.corner)
    across, down = (at.x >= inner.right) - (at.x < inner.x), (at.y >= inner.bottom) - (at.y < inner.y)
    return Edges(across, down) if across or down else Edges(1, 1)


def _sizer(context: LayoutContext, part: Part, frame: Frame) -> Part:
    window, manager = context.window, context.manager
    return part._replace(
        drag=lambda start, now: manager.show_size(
            window, _edges_at(window, frame, start), now.plus(start, -1)
        ),
        drop=lambda _at: manager.end_outline(keep=True),
    )


def _sizing_pointer(context: LayoutContext, window: Window, frame: Frame, at: Point) -> Sprite | None:
    arrows, (across, down) = context.screen.pointers.sizing, _edges_at(window, frame, at)
    if arrows is None:
        return None
    index = _SIZING_FRAMES.get((across, down), _SIZING_FRAMES.get((-across, -down), 0))
    return Sprite((arrows.frame(index),), arrows.hotspot)


def _minimised(context: LayoutContext, menus: Menus, title: str) -> None:
    window, screen = context.window, context.screen.rect
    rect = Rect(*(window.icon_at or Point()), *context.theme.slot.of(screen).size)
    sprite = window.spec.icon or context.skin.icon or context.skin.pegs.colours
    look = context.theme.minimised or IconLook(context.theme.pen)
    program = title.partition(" - ")[0]  # without the name of its document
    paint_icon(context, rect.within(Margins(top=2)), sprite, program, look, window is context.manager.active)

    def drag(start: Point, now: Point) -> None:
        window.icon_at = rect.moved(now.plus(start, -1)).kept_in(screen).corner

    restore = context.doing(Action("restore"))
    click = restore if context.view.touch else partial(menus.drop, window, CONTROL)
    context.add(
        Part(title_id(window, CONTROL), rect, title, click=click, double=restore, choose=restore, drag=drag)
    )
