"""A message box with a sheet of words and pegs. Every skin has one, in the look of its messages."""

from retro.content.graphics.geometry import Area, Size
from retro.content.skin.schema.actions import Template
from retro.content.skin.schema.model import WindowSpec
from retro.content.skin.schema.widgets import LabelWidget, ReviewWidget, Widget
from retro.ui.dialogs.messages import (
    BUTTONS_IN_A_ROW,
    NOWHERE,
    Message,
    measure,
    room_for_contents,
    with_buttons,
)
from retro.ui.view import View
from retro.ui.widgets.sheet import Sheet

NARROW_MARGIN = 4
USUAL_WIDTH = 40  # in digits


def sheet_box(view: View, message: Message, screen: Size) -> WindowSpec:
    """The sheet scrolls where the screen is too low for it."""
    skin, look = view.skin, view.skin.theme.message
    pen = skin.theme.pen._replace(colour=look.pen.colour)
    room, margin = room_for_contents(look, screen), look.margins.left
    width = max(Sheet(view, message.lines, screen.width).wanted_width, USUAL_WIDTH * pen.font.width("0"))
    if width + 2 * margin > room.width:
        margin = min(margin, NARROW_MARGIN)
        width = max(1, room.width - 2 * margin)
    texts = {"text": message.text}
    if any(line.action for line in message.lines):
        texts["heading"] = view.text(skin.phrases.review.heading)
    widgets, top = dict[str, Widget](), margin
    for id_, text in texts.items():
        if text:
            area = Area(margin, top, width, measure(text, pen, Size(width, room.height)).height)
            widgets[id_] = LabelWidget(NOWHERE, area, Template(text), pen)
            top += area.height + pen.font.height // 2
    more_buttons = (
        max(0, len(message.buttons) - 1) // BUTTONS_IN_A_ROW * (look.button_size.height + look.gap // 2)
    )
    height = Sheet(view, message.lines, width).height_within(room.height - top - more_buttons)
    widgets["sheet"] = ReviewWidget(NOWHERE, Area(margin, top, width, height))
    title = skin.phrases.review.title if message.kind == "review" else Template("{title}")
    return with_buttons(look, message, title, widgets, Size(width + 2 * margin, top + height), room.width)
