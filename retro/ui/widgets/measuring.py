"""The inputs and results of measuring widgets for a dialog's automatic layout."""

from math import ceil
from typing import NamedTuple

from retro.content.graphics.geometry import Size
from retro.content.skin.schema.looks import MAX_SCREEN, DialogLook, Pen, Theme
from retro.ui.view import View
from retro.ui.windows.window import Window

PHONE = Size(390, 720)
# The usual and the least side of a control that is tapped, in that phone's pixels.
FINGER = 44
FINGERTIP = 32


class Metrics(NamedTuple):
    """All that a widget may need to know in order to measure itself."""

    view: View
    window: Window
    theme: Theme
    look: DialogLook  # the measures that are being tried
    finger: int  # the least side of a control, or 0 for a mouse
    longest_line: int  # past this width, a text would rather wrap than widen its dialog

    @property
    def digit(self) -> int:
        """The width of a digit, which is the unit of widths in a dialog."""
        return self.theme.pen.font.width("0")

    @property
    def fingertip(self) -> int:
        """The minimum height of a list row or check box for touch, or 0 for a mouse."""
        return ceil(self.finger * FINGERTIP / FINGER)


class Need(NamedTuple):
    """A widget's preferred (`liked`) and minimum (`least`) sizes.

    Both heights assume the width that the widget was offered when it was measured.
    """

    liked: Size
    least: Size
    widens: bool = False  # it takes spare width
    deepens: bool = False  # it takes spare height


def exactly(size: Size) -> Need:
    """Return the `Need` of a widget that has a fixed size."""
    return Need(size, size)


def text_size(text: str, pen: Pen, width: int = MAX_SCREEN) -> Size:
    """Return the size of a text that is wrapped to a width."""
    lines = pen.font.wrap(text, max(1, width))
    height = len(lines) * (pen.font.height + pen.leading) - pen.leading
    return Size(max(1, *map(pen.font.width, lines)), height)


def columns_for(count: int, narrowest: int, gap: int, width: int) -> int:
    """Return how many columns to use for `count` things in a given width.

    It gives the fewest lines, filled as evenly as possible.
    """
    most_columns = max(1, (width + gap) // max(1, narrowest + gap))
    lines = max(1, ceil(count / most_columns))
    return max(1, ceil(count / lines))
