"""What lies over the windows for a moment: a definition from the help, and the box of Alt+Tab."""

from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.conditions import true_paragraphs
from retro.content.skin.schema.model import LINK
from retro.ui.context import LayoutContext
from retro.ui.parts import OVERLAY, Part
from retro.ui.shell_lists import title_of
from retro.ui.widgets.measuring import text_size
from retro.ui.windows.menu_layout import icon_for
from retro.ui.windows.window import Window

PADDING, SHADOW, LONGEST_LINE = 6, 6, 44  # the last in digits


def lay_out_overlay(context: LayoutContext) -> None:
    if context.state.definition:
        _definition(context, *context.state.definition)
    if context.state.alt_tab_target:
        _offer(context, context.state.alt_tab_target)


def _definition(context: LayoutContext, name: str, under: Point) -> None:
    canvas, look, topic = context.canvas, context.theme.list, context.skin.topics[name]
    room = context.screen.rect.within(Margins(0, 0, SHADOW, SHADOW))
    text = LINK.sub(
        r"\1", context.view.text(true_paragraphs(topic.text, context.view.conditions))
    )
    text = f"{topic.title}\n{text}"
    widest = min(LONGEST_LINE * look.pen.font.width("0"), room.width - 2 * PADDING)
    size = Size(*(side + 2 * PADDING for side in text_size(text, look.pen, widest)))
    box = Rect(under.x - size.width // 2, under.y + 2, *size).kept_in(room)
    canvas.dither(box.moved(Point(SHADOW, SHADOW)), context.theme.button.pen.colour)
    canvas.style(look.style, box)
    canvas.paragraph(text, box.inset(PADDING), look.pen)
    context.add(Part("definition", box, text), OVERLAY)


def _offer(context: LayoutContext, window: Window) -> None:
    look, screen = context.theme.switcher or context.theme.banner, context.screen.rect
    sprite = icon_for(context, window)
    box = screen.centred(look.area.of(screen).size).overlap(screen)
    icon = Rect(box.x + look.padding, box.centred(sprite.size).y, *sprite.size)
    title, beside = title_of(context.state, window), icon.right - box.x + 2
    context.canvas.style(look.style, box)
    context.canvas.centre(sprite.frames[0], icon)
    is_short = look.pen.font.width(title) <= box.width - 2 * beside
    room = box.within(Margins(beside, 0, beside if is_short else 6, 0))
    context.canvas.line_of_text(title, room, look.pen, "centre")
    context.add(Part("switcher", box, title), OVERLAY)
