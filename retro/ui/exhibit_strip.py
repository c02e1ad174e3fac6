"""A kiosk's strip of buttons.

It lies beside or below the machine's screen, and has a look of its own.
"""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from retro.content.graphics.bitmap import Colour
from retro.content.graphics.geometry import Point, Rect, Size
from retro.content.skin.schema.looks import Pen
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui.context import LayoutContext
from retro.ui.parts import EXHIBIT_STRIP, Part
from retro.ui.view import Do, StripButton
from retro.ui.widgets.measuring import columns_for, text_size

GROUND, INK = Colour(0), Colour(0xFFFFFF)
SIDE_SHARE = 4  # beside the screen, it has this fraction of that one's width
# For each unit of the screen's shorter side, the letters grow by their own size.
UNIT = 256
ROW_HEIGHT = 28
MOST_IN_A_ROW = 4


class Strip(NamedTuple):
    """The place of the strip, and of each of its buttons."""

    rect: Rect
    cells: list[tuple[StripButton, Rect]]


def strip_for(
    screen: Size, monitor: Size | None, buttons: tuple[StripButton, ...]
) -> Strip:
    """Place the strip and its buttons.

    On a tall monitor it goes below. On a wide one it goes beside or below, whichever
    leaves the machine larger.
    """
    lines = [buttons]
    if len(buttons) > MOST_IN_A_ROW:
        lines = []
        for _, (*group,) in groupby(
            buttons, lambda each: each.action.name == ActionName.MACHINE
        ):
            across = columns_for(len(group), 1, 0, MOST_IN_A_ROW)
            lines += (
                tuple(group[start : start + across])
                for start in range(0, len(group), across)
            )
    below = Rect(
        0, screen.height, screen.width, len(lines) * ROW_HEIGHT * _zoom(screen)
    )
    beside = Rect(screen.width, 0, screen.width // SIDE_SHARE, screen.height)
    width, height = monitor or screen
    scales = [min(width / each.right, height / each.bottom) for each in (beside, below)]
    if height > width or scales[0] < scales[1]:
        rect = below
    else:
        pitch = min(screen.height // len(buttons), beside.width * 2 // 3)
        rect, lines = beside, [(button,) for button in buttons]
        below = beside.centred(Size(beside.width, pitch * len(buttons)))
    cells = []
    for number, line in enumerate(lines):
        size = Size(below.width // len(line), below.height // len(lines))
        for place, button in enumerate(line):
            cell = Rect(*below.corner, *size).moved(
                Point(place * size.width, number * size.height)
            )
            cells.append((button, cell))
    return Strip(rect, cells)


def lay_out_strip(context: LayoutContext, strip: Strip) -> None:
    """Paint the strip, and add its buttons.

    They act on the press, since that may change the size of the whole picture.
    """
    canvas, zoom = context.canvas, _zoom(context.screen.size)
    canvas.clip = Rect(0, 0, strip.rect.right, strip.rect.bottom)
    canvas.fill(strip.rect, GROUND)
    for (id_, label, action, face), cell in strip.cells:
        is_lit, room = context.view.checked(Do(action)), cell.inset(zoom)
        canvas.fill(room, INK)
        canvas.fill(room.inset(max(1, zoom // 2)), INK if is_lit else GROUND)
        font = context.skin.exhibit_font.filled_from(face)
        pens = [
            Pen(font.enlarged(times), GROUND if is_lit else INK)
            for times in range(zoom, 0, -1)
        ]
        texts = (
            [label, action.argument.upper()]
            if action.name == ActionName.LANGUAGE
            else [label]
        )
        fitting = (
            (text, pen) for text in texts for pen in pens if _fits(text, pen, room.size)
        )
        text, pen = next(fitting, (texts[-1], pens[-1]))
        canvas.paragraph(text, room, pen, "centre", middle=True)
        act = partial(context.state.do, action, None)
        context.parts.append(
            Part(
                id_,
                cell,
                label,
                EXHIBIT_STRIP,
                is_lit,
                press=act,
                choose=act,
                minor=True,
            )
        )


def _fits(text: str, pen: Pen, room: Size) -> bool:
    """Return whether a text fits a room with no word broken."""
    is_unbroken = all(pen.font.width(word) <= room.width for word in text.split())
    return is_unbroken and text_size(text, pen, room.width).fits(room)


def _zoom(screen: Size) -> int:
    """Return how many times the strip's letters and lines are enlarged."""
    return max(1, round(min(screen) / UNIT))
