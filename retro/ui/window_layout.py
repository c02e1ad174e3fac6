"""Lays out one window: its frame, caption, gadgets and contents, or its icon."""

from functools import partial

from retro.content.actions import Action
from retro.content.bitmap import Sprite
from retro.content.geometry import Margins, Point, Rect
from retro.content.skin.looks import Frame, Gadget, IconLook
from retro.ui.desk import Edges, Window
from retro.ui.menu_layout import menu_bar
from retro.ui.menus import CONTROL, Menus, title_id
from retro.ui.parts import Part
from retro.ui.stage import Stage
from retro.ui.widgets import LAY_OUT
from retro.ui.widgets.icons import paint_icon


def lay_out_window(stage: Stage, menus: Menus, window: Window) -> None:
    stage.window, spec, canvas = window, window.spec, stage.canvas
    title = stage.view.text(spec.title)
    if window.minimised:
        _minimised(stage, menus, title)
        return
    client = rect = stage.desk.rect_of(window)
    canvas.origin = rect.corner
    stage.add(Part(f"window.{window.name}", rect))
    if spec.frame:
        _frame(stage, menus, spec.frame, rect, title)
        client = rect.within(spec.frame.border)
    with canvas.clipped(client):
        if (height := spec.menu_height(stage.theme)) and stage.theme.menu:
            menu_bar(stage, menus, stage.theme.menu, client._replace(height=height))
            client = client.within(Margins(top=height))
        canvas.style(spec.style, client)
        contents = client if spec.stretch else client.centred(spec.inner_size)
        for id_, widget in spec.widgets.items():
            LAY_OUT[type(widget)](stage, id_, widget, widget.rect.of(contents, spec.scale))


def _frame(stage: Stage, menus: Menus, frame: Frame, rect: Rect, title: str) -> None:
    window, canvas, desk = stage.window, stage.canvas, stage.desk
    active = window is desk.active
    canvas.style(frame.active if active else frame.inactive or frame.active, rect)
    if frame.sizing and not window.maximised:
        for name, side in zip(("top", "bottom", "left", "right"), rect.border(frame.sizing), strict=True):
            part = _sizer(stage, Part(f"window.{window.name}.{name}", side), frame)
            stage.add(part._replace(pointer=partial(_sizing_pointer, stage, window, frame)))
    caption, pen = frame.caption.of(rect), frame.pen if active else frame.inactive_pen or frame.pen
    cell = canvas.line_of_text(title, caption, pen, frame.align)
    if frame.title_ground is not None:
        canvas.fill(cell._replace(width=cell.width + 2), frame.title_ground)
        canvas.line_of_text(title, caption, pen, frame.align)
    if not active:
        canvas.style(frame.veil, rect)
    part = Part(
        f"window.{window.name}.caption", caption, title, selected=active, double=stage.doing(_zoom(window))
    )
    if not window.maximised:
        part = part._replace(
            drag=lambda start, now: desk.show_move(window, now.plus(start, -1)),
            drop=lambda _at: desk.end_outline(keep=True),
        )
    stage.add(part)
    for name, gadget in frame.gadgets.items():
        _gadget(stage, menus, frame, name, gadget, gadget.area.of(rect))


def _zoom(window: Window) -> Action:
    return Action("restore" if window.maximised else "maximise")


def _gadget(stage: Stage, menus: Menus, frame: Frame, name: str, gadget: Gadget, rect: Rect) -> None:
    window, kind = stage.window, gadget.action.name
    part = Part(title_id(window, CONTROL) if kind == CONTROL else f"window.{window.name}.{name}", rect)
    pushed = stage.is_pushed(part.id)
    stage.canvas.style((pushed and gadget.down) or (window.maximised and gadget.maximised) or gadget.up, rect)
    if kind == CONTROL:
        pushed = bool(menus.open and menus.open.window is window and menus.open.name == CONTROL)
        part = part._replace(press=partial(menus.drop, window, CONTROL))
    elif kind == "size":
        part = _sizer(stage, part, frame)
    else:
        part = part._replace(click=stage.doing(_zoom(window) if kind == "maximise" else gadget.action))
    if pushed and not gadget.down:
        stage.invert(rect)
    stage.add(part)


def _edges_at(window: Window, frame: Frame, at: Point) -> Edges:
    """Near a corner, a side sizes both ways. A gadget inside the frame sizes right and down."""
    inner = window.rect.inset(frame.corner)
    across, down = (at.x >= inner.right) - (at.x < inner.x), (at.y >= inner.bottom) - (at.y < inner.y)
    return Edges(across, down) if across or down else Edges(1, 1)


def _sizer(stage: Stage, part: Part, frame: Frame) -> Part:
    window, desk = stage.window, stage.desk
    return part._replace(
        drag=lambda start, now: desk.show_size(window, _edges_at(window, frame, start), now.plus(start, -1)),
        drop=lambda _at: desk.end_outline(keep=True),
    )


def _sizing_pointer(stage: Stage, window: Window, frame: Frame, at: Point) -> Sprite | None:
    arrows, (across, down) = stage.desk.screen.pointers.sizing, _edges_at(window, frame, at)
    index = 0 if not down else 1 if not across else 2 if across == down else 3
    return Sprite((arrows.frame(index),), arrows.hotspot) if arrows else None


def _minimised(stage: Stage, menus: Menus, title: str) -> None:
    window, screen = stage.window, stage.desk.screen.rect
    rect = Rect(*(window.icon_at or Point()), *stage.theme.slot.of(screen).size)
    sprite = window.spec.icon or stage.skin.icon or stage.skin.pegs.colours
    look = stage.theme.minimised or IconLook(stage.theme.pen)
    paint_icon(stage, rect.within(Margins(top=2)), sprite, title, look, window is stage.desk.active)

    def drag(start: Point, now: Point) -> None:
        window.icon_at = rect.moved(now.plus(start, -1)).kept_in(screen).corner

    restore = stage.doing(Action("restore"))
    click = restore if stage.view.touch else partial(menus.drop, window, CONTROL)
    stage.add(
        Part(title_id(window, CONTROL), rect, title, click=click, double=restore, choose=restore, drag=drag)
    )
