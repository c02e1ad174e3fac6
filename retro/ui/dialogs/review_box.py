"""The box that shows the review. It is made from a skin's message look, so every skin has one."""

from retro.content.graphics.geometry import Area, Size
from retro.content.skin.schema.actions import Template
from retro.content.skin.schema.model import WindowSpec
from retro.content.skin.schema.widgets import LabelWidget, ReviewWidget, Widget
from retro.ui.dialogs.messages import (
    NARROWEST_WRAP,
    NOWHERE,
    Message,
    measure,
    room_for_contents,
    with_buttons,
)
from retro.ui.view import View
from retro.ui.widgets.review import Sheet

NARROW_MARGIN = 4


def review_box(view: View, message: Message, screen: Size) -> WindowSpec:
    """A heading, the sheet, and the message's text. The sheet scrolls where the screen is too low for it."""
    skin = view.skin
    look, words = skin.theme.message, skin.phrases.review
    pen = skin.theme.pen._replace(colour=look.pen.colour)
    room, margin = room_for_contents(look, screen), look.margins.left
    width = max(Sheet(view, screen.width).wanted_width, NARROWEST_WRAP)
    if width + 2 * margin > room.width:
        margin = min(margin, NARROW_MARGIN)
        width = max(1, room.width - 2 * margin)
    gap, heading = pen.font.height // 2, view.text(words.heading)
    above, below = (measure(text, pen, Size(width, room.height)).height for text in (heading, message.text))
    top = margin + above + gap
    height = Sheet(view, width).height_within(room.height - top - gap - below)
    widgets: dict[str, Widget] = {
        "heading": LabelWidget(NOWHERE, Area(margin, margin, width, above), words.heading, pen),
        "sheet": ReviewWidget(NOWHERE, Area(margin, top, width, height)),
        "text": LabelWidget(
            NOWHERE, Area(margin, top + height + gap, width, below), Template(message.text), pen
        ),
    }
    size = Size(width + 2 * margin, top + height + gap + below)
    return with_buttons(look, message, words.title, widgets, size, room.width)
