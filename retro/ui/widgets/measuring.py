"""What a widget is given when it measures itself for a dialog, and what it answers."""

from typing import NamedTuple

from retro.content.graphics.geometry import Size
from retro.content.skin.schema.looks import MAX_SCREEN, DialogLook, Pen, Theme
from retro.ui.view import Line, View
from retro.ui.windows.window import Window


class Metrics(NamedTuple):
    view: View
    window: Window
    theme: Theme
    look: DialogLook
    finger: int  # the least side of a control, or 0 for a mouse
    longest_line: int  # past this width, a text would rather wrap than widen its dialog
    lines: tuple[Line, ...]  # of its sheet

    @property
    def digit(self) -> int:
        return self.theme.pen.font.width("0")

    @property
    def fingertip(self) -> int:
        """The least height of what comes in numbers, such as the rows of a list."""
        return -(-self.finger * 8 // 11)


class Need(NamedTuple):
    """Both heights are for the width that was offered."""

    liked: Size
    least: Size
    widens: bool = False  # it takes spare width
    deepens: bool = False  # and spare height


def exactly(size: Size) -> Need:
    return Need(size, size)


def text_size(text: str, pen: Pen, width: int = MAX_SCREEN) -> Size:
    lines = pen.font.wrap(text, max(1, width))
    height = len(lines) * (pen.font.height + pen.leading) - pen.leading
    return Size(max(1, *map(pen.font.width, lines)), height)


def columns_for(count: int, narrowest: int, gap: int, width: int) -> int:
    """How many go side by side, so that there are as few lines as can be, and those evenly filled."""
    most = max(1, (width + gap) // max(1, narrowest + gap))
    return max(1, -(-count // max(1, -(-count // most))))
