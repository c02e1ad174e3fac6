"""Message boxes, which are sized to what they say."""

from pathlib import Path
from typing import Literal, NamedTuple

from retro.content.graphics.geometry import Area, Size
from retro.content.problems import Where
from retro.content.skin.schema.actions import Action, Template
from retro.content.skin.schema.looks import MessageLook, Pen
from retro.content.skin.schema.model import WindowSpec
from retro.content.skin.schema.widgets import ButtonWidget, LabelWidget, PanelWidget, Widget
from retro.ui.view import Line

MESSAGE = "message"
NARROWEST_WRAP = 240
LABEL_PADDING = 6
BUTTONS_IN_A_ROW = 3
NOWHERE = Where(Path())


class Button(NamedTuple):
    id: str  # `ok` is the default
    label: str
    action: str


class Message(NamedTuple):
    text: str
    kind: Literal["information", "warning", "result", "review", "shared"] = "information"
    buttons: tuple[Button, ...] = ()  # in place of a lone OK
    lines: tuple[Line, ...] = ()  # of a sheet under the text
    title: str = "{title}"


def message_box(look: MessageLook, message: Message, screen: Size) -> WindowSpec:
    left, top, right, _ = look.margins
    icon = look.warning if message.kind == "warning" else look.information
    icon_width, icon_height = icon.size if icon else (0, 0)
    text_left = left + (icon_width + look.gap if icon else 0)
    room = room_for_contents(look, screen)
    wrap = max(1, min(max(screen.width * 5 // 8, NARROWEST_WRAP), room.width - text_left - right))
    block = measure(message.text, look.pen, Size(wrap, room.height - top))
    height = max(block.height, icon_height)
    width = max(text_left + block.width, left + look.button_size.width * 2) + right
    text = Area(text_left, top, block.width, height)
    widgets: dict[str, Widget] = {
        "sign": PanelWidget(NOWHERE, Area(left, top, icon_width, height), sprite=icon),
        "text": LabelWidget(NOWHERE, text, Template(message.text), look.pen, middle=True),
    }
    return with_buttons(
        look, message, Template(message.title), widgets, Size(width, top + height), room.width
    )


def room_for_contents(look: MessageLook, screen: Size) -> Size:
    """Inside the frame, and above the buttons."""
    left, top, right, bottom = look.frame.border
    below = look.gap + look.button_size.height + look.margins.bottom + bottom
    return Size(screen.width - left - right, screen.height - top - below)


def with_buttons(
    look: MessageLook, message: Message, title: Template, widgets: dict[str, Widget], size: Size, widest: int
) -> WindowSpec:
    """The buttons are alike in width, and centred. A second row of them moves nothing above it."""
    buttons = message.buttons or (Button("ok", look.ok, "close"),)
    gap, margins = look.gap // 2, look.margins.left + look.margins.right
    height, top = look.button_size.height, size.height + look.gap
    rows = [buttons[start : start + BUTTONS_IN_A_ROW] for start in range(0, len(buttons), BUTTONS_IN_A_ROW)]

    def pitch_of(row: tuple[Button, ...]) -> int:
        labels = max(look.button.pen.font.width(button.label) for button in row) + 2 * LABEL_PADDING
        return min(max(look.button_size.width, labels) + gap, (widest - margins + gap) // len(row))

    width = max(size.width, *(pitch_of(row) * len(row) - gap + margins for row in rows))
    for line, row in enumerate(rows):
        pitch = pitch_of(row)
        for column, (id_, label, action) in enumerate(row):
            left = (width - pitch * len(row) + gap) // 2 + column * pitch
            area = Area(left, top + line * (height + gap), max(1, pitch - gap), height)
            button = ButtonWidget(NOWHERE, area, label, Action(*action.split()), look.button, id_ == "ok")
            widgets = widgets | {id_: button}
    size = Size(width, top + height + look.margins.bottom)
    footer = (len(rows) - 1) * (height + gap)
    return WindowSpec(
        NOWHERE, size, widgets, title, look.frame, modal=look.modal, popup=not look.modal, footer=footer
    )


def measure(text: str, pen: Pen, room: Size) -> Size:
    lines = pen.font.wrap(text, room.width)
    height = len(lines) * (pen.font.height + pen.leading) - pen.leading
    return Size(max(1, *map(pen.font.width, lines)), min(height, room.height))
