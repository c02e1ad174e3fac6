"""Lays out the overlays above the windows: a help popup, and the Alt+Tab box."""

from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.conditions import true_paragraphs
from retro.content.skin.schema.model import LINK
from retro.ui import part_ids
from retro.ui.context import LayoutContext
from retro.ui.parts import OVERLAY, Part
from retro.ui.shell_lists import title_of
from retro.ui.widgets.measuring import text_size
from retro.ui.windows.menu_layout import icon_for
from retro.ui.windows.window import Window

PADDING = 6
SHADOW = 6
LONGEST_LINE = 44  # in widths of a digit


def lay_out_overlay(context: LayoutContext) -> None:
    """Lay out the help popup and the Alt+Tab box, each if it is open."""
    if context.state.definition:
        topic, under = context.state.definition
        _definition(context, topic, under)
    if context.state.alt_tab_target:
        _switcher(context, context.state.alt_tab_target)


def _definition(context: LayoutContext, name: str, under: Point) -> None:
    """Lay out a popup help topic, in a shadowed box below the point `under`."""
    canvas = context.canvas
    look = context.theme.list
    text = _definition_text(context, name)
    room = context.screen.rect.within(Margins(right=SHADOW, bottom=SHADOW))
    widest = min(LONGEST_LINE * look.pen.font.width("0"), room.width - 2 * PADDING)
    width, height = text_size(text, look.pen, widest)
    size = Size(width + 2 * PADDING, height + 2 * PADDING)
    box = Rect(under.x - size.width // 2, under.y + 2, *size).kept_in(room)
    canvas.dither(box.moved(Point(SHADOW, SHADOW)), context.theme.button.pen.colour)
    canvas.style(look.style, box)
    canvas.paragraph(text, box.inset(PADDING), look.pen)
    context.add(Part(part_ids.DEFINITION, box, text), OVERLAY)


def _definition_text(context: LayoutContext, name: str) -> str:
    """Return a topic's title and text, with its links as plain words."""
    topic = context.skin.topics[name]
    text = context.view.text(true_paragraphs(topic.text, context.view.conditions))
    without_links = LINK.sub(r"\1", text)
    return f"{topic.title}\n{without_links}"


def _switcher(context: LayoutContext, window: Window) -> None:
    """Lay out the Alt+Tab box, with the icon and title of the window to switch to."""
    canvas = context.canvas
    look = context.theme.switcher or context.theme.banner
    screen = context.screen.rect
    box = screen.centred(look.area.of(screen).size).overlap(screen)
    canvas.style(look.style, box)

    sprite = icon_for(context, window)
    icon = Rect(box.x + look.padding, box.centred(sprite.size).y, *sprite.size)
    canvas.centre(sprite.frames[0], icon)

    # A short title is centred in the whole box, and a long one beside the icon.
    title = title_of(context.state, window)
    left = icon.right - box.x + 2
    is_short = look.pen.font.width(title) <= box.width - 2 * left
    room = box.within(Margins(left=left, right=left if is_short else 6))
    canvas.line_of_text(title, room, look.pen, "centre")
    context.add(Part(part_ids.SWITCHER, box, title), OVERLAY)
