"""Lays out the notice: a warning drawn over the screen, which clicks pass through."""

from retro.content.graphics.geometry import Rect, Size
from retro.ui import part_ids
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.widgets.measuring import text_size


def lay_out_banners(context: LayoutContext) -> None:
    """Paint the notice, if any, at the bottom of the theme's banner area."""
    text = context.view.notice()
    if not text:
        return
    look = context.theme.banner
    area = look.area.of(context.screen.rect)
    room = area.inset(look.padding)
    block = Size(*map(min, text_size(text, look.pen, room.width), room.size))
    size = Size(block.width + 2 * look.padding, block.height + 2 * look.padding)
    rect = Rect(area.centred(size).x, area.bottom - size.height, *size)
    context.canvas.style(look.style, rect)
    context.canvas.paragraph(text, rect.inset(look.padding), look.pen, "centre")
    context.banners.append(Part(part_ids.BANNER, rect, text))
