"""The widgets that mainly display things: panels, labels and group boxes."""

from typing import Any

from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.looks import DialogLook, Pen, Theme
from retro.content.skin.schema.widgets import GroupWidget, LabelWidget, PanelWidget
from retro.ui.canvas import Cut, mnemonic, mnemonic_key
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.view import View
from retro.ui.widgets.measuring import Metrics, Need, exactly, text_size
from retro.ui.windows.window import Window

# In the top line of a group box: before the heading, and clear on each side of it.
HEADING_INDENT = 9
HEADING_GAP = 2

NARROWEST_TEXT = 14  # in digits


def lay_out_panel(
    context: LayoutContext, id_: str, spec: PanelWidget, rect: Rect
) -> None:
    """Lay out a styled area, which may have a picture and an action."""
    context.canvas.style(spec.style, rect)
    if spec.sprite:
        context.canvas.centre(spec.sprite.frames[0], rect)
    if spec.action:
        if context.is_pushed(id_):
            context.invert(rect)
        context.add(Part(id_, rect, click=context.doing(spec.action)))


def measure_panel(_metrics: Metrics, spec: PanelWidget, _width: int) -> Need:
    """Return the size a panel needs: its picture's size, or else a thin line."""
    if spec.sprite:
        return exactly(spec.sprite.size)
    return Need(liked=Size(1, 1), least=Size(1, 1), widens=True)


def lay_out_label(
    context: LayoutContext, id_: str, spec: LabelWidget, rect: Rect
) -> None:
    """Lay out a label's text and its optional value.

    The value goes at the right, or below the text if both do not fit on one line.
    """
    canvas = context.canvas
    text, value = _text_and_value(context.view, context.window, spec)
    both = f"{text} {value}" if value else text
    pen = spec.pen or context.theme.pen
    canvas.style(spec.style, rect)
    if spec.screen_bar:
        title = context.state.title_message or text
        _lay_out_screen_bar(context, Part(id_, rect, title), pen)
    elif spec.focuses:
        _lay_out_prompt(context, Part(id_, rect, text), pen, spec.focuses)
    elif value and pen.font.width(both) > rect.width:
        canvas.paragraph(f"{text}\n{value}", rect, pen)
        context.add(Part(id_, rect, both))
    else:
        canvas.paragraph(text, rect, pen, spec.align, middle=spec.middle)
        canvas.paragraph(value, rect, pen, "right", middle=spec.middle)
        context.add(Part(id_, rect, both))


def measure_label(metrics: Metrics, spec: LabelWidget, width: int) -> Need:
    """Return the size that a label needs. Its text wraps, unless it has a mnemonic."""
    text, value = _text_and_value(metrics.view, metrics.window, spec)
    pen = spec.pen or metrics.theme.pen
    if spec.focuses:
        plain, _ = mnemonic(text)
        return exactly(text_size(plain, pen))
    if value:
        one_line = pen.font.width(f"{text} {value}")
        lines = f"{text}\n{value}" if one_line > width else text
        height = text_size(lines, pen, width).height
        return Need(
            liked=Size(one_line + metrics.digit, height),
            least=Size(min(one_line, width), height),
            widens=True,
        )
    liked_width = text_size(text, pen, metrics.longest_line).width
    least_width = min(liked_width, NARROWEST_TEXT * metrics.digit)
    height = text_size(text, pen, width).height
    return Need(
        liked=Size(liked_width, height),
        least=Size(least_width, height),
        widens=True,
        deepens=spec.middle,
    )


def with_dialog_pen(metrics: Metrics, spec: Any, rect: Rect) -> tuple[Any, Rect]:
    """Give a widget the theme's dialog pen, unless it has its own pen.

    Return the new spec, and `rect` unchanged.
    """
    return spec._replace(pen=spec.pen or metrics.theme.dialog_pen), rect


def _text_and_value(view: View, window: Window, spec: LabelWidget) -> tuple[str, str]:
    """Return a label's text and its value, with their `{values}` filled in.

    In a message box the text is already filled in, and is left as it is.
    """
    text = spec.text if window.message else view.text(spec.text)
    return text, view.text(spec.value)


def _lay_out_prompt(context: LayoutContext, part: Part, pen: Pen, target: str) -> None:
    """Lay out a label that focuses the widget `target`, by mnemonic or by a press."""
    text, underline = mnemonic(part.label)
    context.canvas.fits(Cut(text, pen.font.width(text), part.rect.width))
    context.canvas.text(text, part.rect.corner, pen, underline=underline)
    focus = context.focusing(target)
    key = mnemonic_key(part.label)
    context.add(part._replace(label=text, press=focus, mnemonic=key))


def _lay_out_screen_bar(context: LayoutContext, part: Part, pen: Pen) -> None:
    """Lay out a screen's title bar. Dragging it pulls the screen down."""
    manager = context.manager
    screen = context.screen
    top = manager.pulled
    # The bar stays in view, so that it can be pulled up again.
    furthest = screen.size.height - (part.rect.bottom - top) - 2

    def pull(start: Point, now: Point) -> None:
        down = max(0, min(top + now.y - start.y, furthest))
        manager.pulled = down - down % screen.line_height

    context.canvas.line_of_text(part.label, part.rect, pen)
    padding = part.rect.y - top
    bar = Rect(0, top, part.rect.right, part.rect.height + 2 * padding)
    context.add(part._replace(rect=bar, drag=pull))


def heading_pen(theme: Theme) -> Pen:
    """Return the pen for the headings of groups and of a list's columns."""
    return theme.dialog_look.heading or theme.dialog_pen


def group_margins(theme: Theme, look: DialogLook) -> Margins:
    """Return the margins that a group's heading and box add around its contents."""
    top = heading_pen(theme).font.height + max(2, look.gap // 2)
    if look.group_box is None:
        return Margins(top=top)
    side = max(3, look.gap + 2)
    return Margins(side, top, side, side)


def heading_width(metrics: Metrics, spec: GroupWidget) -> int:
    """Return the least width of a group at which its heading fits."""
    indent = 0 if metrics.look.group_box is None else HEADING_INDENT
    font = heading_pen(metrics.theme).font
    return font.width(metrics.view.text(spec.text)) + 2 * indent


def lay_out_group(
    context: LayoutContext, id_: str, spec: GroupWidget, rect: Rect
) -> None:
    """Lay out a group's heading, and its box if the theme draws group boxes."""
    pen = heading_pen(context.theme)
    box_colour = context.theme.dialog_look.group_box
    text = context.view.text(spec.text)
    line = rect._replace(height=pen.font.height)
    if box_colour is not None:
        line = line.within(Margins(left=HEADING_INDENT, right=HEADING_INDENT))
    heading = context.canvas.line_of_text(text, line, pen)
    context.add(Part(id_, heading, text))
    if box_colour is not None:
        box = rect.within(Margins(top=pen.font.height // 2))
        top, *other_sides = box.border()
        before_heading = top._replace(width=HEADING_INDENT - HEADING_GAP)
        after_heading = top.within(Margins(left=heading.right + HEADING_GAP - top.x))
        for side in (before_heading, after_heading, *other_sides):
            context.canvas.fill(side, box_colour)
