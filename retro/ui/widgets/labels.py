"""The widgets that are only looked at: panels, labels and group boxes."""

from typing import Any

from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.looks import DialogLook, Pen, Theme
from retro.content.skin.schema.widgets import GroupWidget, LabelWidget, PanelWidget
from retro.ui.canvas import Cut, mnemonic, mnemonic_key
from retro.ui.context import LayoutContext
from retro.ui.dialogs.messages import MESSAGE
from retro.ui.parts import Part
from retro.ui.view import View
from retro.ui.widgets.measuring import Metrics, Need, exactly, text_size
from retro.ui.windows.window import Window

HEADING_INDENT, HEADING_GAP = 9, 2  # in the top line of a group box
NARROWEST_TEXT = 14  # in digits


def panel(context: LayoutContext, id_: str, spec: PanelWidget, rect: Rect) -> None:
    context.canvas.style(spec.style, rect)
    if spec.sprite:
        context.canvas.centre(spec.sprite.frames[0], rect)
        context.pictures.append(rect)
    if spec.action:
        if context.is_pushed(id_):
            context.invert(rect)
        context.add(Part(id_, rect, click=context.doing(spec.action)))


def measure_panel(_metrics: Metrics, spec: PanelWidget, _width: int) -> Need:
    """Without a picture, it is a rule."""
    return (
        exactly(spec.sprite.size)
        if spec.sprite
        else exactly(Size(1, 1))._replace(widens=True)
    )


def _texts(view: View, window: Window, spec: LabelWidget) -> tuple[str, str]:
    """Its text and its value. A message's text has been filled in already."""
    return spec.text if window.name == MESSAGE else view.text(spec.text), view.text(
        spec.value
    )


def label(context: LayoutContext, id_: str, spec: LabelWidget, rect: Rect) -> None:
    (text, value), canvas = _texts(context.view, context.window, spec), context.canvas
    canvas.style(spec.style, rect)
    pen = spec.pen or context.theme.pen
    if spec.screen_bar:
        _screen_bar(context, Part(id_, rect, context.state.title_message or text), pen)
    elif spec.focuses:
        plain, underline = mnemonic(text)
        canvas.fits(Cut(plain, pen.font.width(plain), rect.width))
        canvas.text(plain, rect.corner, pen, underline=underline)
        context.add(
            Part(
                id_,
                rect,
                plain,
                press=context.focusing(spec.focuses),
                mnemonic=mnemonic_key(text),
            )
        )
    elif value and pen.font.width(f"{text} {value}") > rect.width:
        canvas.paragraph(f"{text}\n{value}", rect, pen)
        context.add(Part(id_, rect, f"{text} {value}"))
    else:
        canvas.paragraph(text, rect, pen, spec.align, middle=spec.middle)
        canvas.paragraph(value, rect, pen, "right", middle=spec.middle)
        context.add(Part(id_, rect, f"{text} {value}" if value else text))


def measure_label(metrics: Metrics, spec: LabelWidget, width: int) -> Need:
    (text, value), pen = (
        _texts(metrics.view, metrics.window, spec),
        spec.pen or metrics.theme.pen,
    )
    if spec.focuses:
        return exactly(text_size(mnemonic(text)[0], pen))
    if value:
        pair = pen.font.width(f"{text} {value}")
        height = text_size(
            f"{text}\n{value}" if pair > width else text, pen, width
        ).height
        return Need(
            Size(pair + metrics.digit, height),
            Size(min(pair, width), height),
            widens=True,
        )
    liked, height = (
        text_size(text, pen, metrics.longest_line).width,
        text_size(text, pen, width).height,
    )
    least = min(liked, NARROWEST_TEXT * metrics.digit)
    return Need(
        Size(liked, height), Size(least, height), widens=True, deepens=spec.middle
    )


def with_dialog_pen(metrics: Metrics, spec: Any, rect: Rect) -> tuple[Any, Rect]:
    return spec._replace(pen=spec.pen or metrics.theme.dialog_pen), rect


def _screen_bar(context: LayoutContext, part: Part, pen: Pen) -> None:
    """It shows the screen's messages, and dragging it pulls the screen down."""
    manager, screen, began = context.manager, context.screen, context.manager.pulled

    def pull(start: Point, now: Point) -> None:
        down = max(
            0,
            min(
                began + now.y - start.y,
                screen.size.height - (part.rect.bottom - began) - 2,
            ),
        )
        manager.pulled = down - down % screen.line_height

    context.canvas.line_of_text(part.label, part.rect, pen)
    bar = Rect(0, began, part.rect.right, part.rect.height + 2 * (part.rect.y - began))
    context.add(part._replace(rect=bar, drag=pull))


def heading_pen(theme: Theme) -> Pen:
    return theme.dialog_look.heading or theme.dialog_pen


def group_margins(theme: Theme, look: DialogLook) -> Margins:
    """The room that a group's heading and box take around its contents."""
    top, side = (
        heading_pen(theme).font.height + max(2, look.gap // 2),
        max(3, look.gap + 2),
    )
    return (
        Margins(top=top) if look.group_box is None else Margins(side, top, side, side)
    )


def heading_width(metrics: Metrics, spec: GroupWidget) -> int:
    indent = 0 if metrics.look.group_box is None else HEADING_INDENT
    return (
        heading_pen(metrics.theme).font.width(metrics.view.text(spec.text)) + 2 * indent
    )


def group(context: LayoutContext, id_: str, spec: GroupWidget, rect: Rect) -> None:
    pen, colour = heading_pen(context.theme), context.theme.dialog_look.group_box
    text = context.view.text(spec.text)
    line = rect._replace(height=pen.font.height)
    if colour is not None:
        line = line.within(Margins(HEADING_INDENT, 0, HEADING_INDENT, 0))
    cell = context.canvas.line_of_text(text, line, pen)
    context.add(Part(id_, cell, text))
    if colour is not None:
        top, *sides = rect.within(Margins(top=pen.font.height // 2)).border()
        before = top._replace(width=HEADING_INDENT - HEADING_GAP)
        for side in (
            before,
            top.within(Margins(left=cell.right + HEADING_GAP - top.x)),
            *sides,
        ):
            context.canvas.fill(side, colour)
