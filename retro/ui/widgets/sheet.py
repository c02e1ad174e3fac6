"""A scrolling sheet of words, pegs and key pegs, as in a review."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.looks import MAX_SCREEN
from retro.content.skin.schema.widgets import ReviewWidget, grid_cell
from retro.ui.context import LayoutContext
from retro.ui.dialogs.messages import MESSAGE
from retro.ui.parts import Part
from retro.ui.view import Line, View
from retro.ui.widgets.measuring import Metrics, Need
from retro.ui.widgets.pegs import paint_key, paint_peg
from retro.ui.widgets.scrolling import LineScroller

OUTLINE = 1
USUAL_WIDTH, LEAST_STRIPS = 40, 4  # the first in digits


class _Strip(NamedTuple):
    """What scrolls as one: a row of pegs, or one line of a paragraph."""

    line: int  # the index of the one that it shows
    words: str
    height: int


class Sheet:
    """A row has, from the left: its number, its pegs, its keys, and its words, which go below if need be."""

    def __init__(self, view: View, lines: Sequence[Line], width: int) -> None:
        skin, font = view.skin, view.skin.theme.list.pen.font
        holes = max((max(len(line.pegs), len(line.keys)) for line in lines), default=0)
        self.peg, self.key = _inked(skin.pegs.colours), _inked(skin.pegs.keys)
        gap = self.gap = max(2, self.peg.width // 6)
        last_number = max((line.number for line in lines), default=0)
        has_pegs = any(line.pegs for line in lines)
        self.pegs_at = 2 * gap + (font.width(str(last_number)) if last_number else 0)
        self.keys_at = self.pegs_at + (holes * self.peg.width + gap if has_pegs else 0)
        room = width - skin.theme.scrollbar.size.width - 2 * OUTLINE - gap
        words = max((font.width(line.words) for line in lines if line.pegs), default=0)
        is_roomy = self.keys_at + holes * self.key.width + 2 * gap + words <= room
        self.key_columns = max(1, holes if is_roomy else -(-holes // 2))
        self.words_at = self.keys_at + self.key_columns * self.key.width + 2 * gap
        self.wanted_width = self.words_at + words + width - room
        self.has_words_below = self.words_at + words > room
        keys_height = (
            -(-holes // self.key_columns) * self.key.height + 2
        )  # with their plate
        self.pitch = max(self.peg.height * has_pegs, font.height, keys_height) + gap
        self.strips: list[_Strip] = []
        for index, line in enumerate(lines):
            if line.pegs or line.keys:
                below = font.height + gap if line.words and self.has_words_below else 0
                self.strips.append(_Strip(index, line.words, self.pitch + below))
            else:
                *first, last = font.wrap(line.words, max(1, room - gap)) or [""]
                self.strips += (_Strip(index, each, font.height + 1) for each in first)
                self.strips.append(_Strip(index, last, font.height * 3 // 2))
        self.heights = [strip.height for strip in self.strips]


@lru_cache(maxsize=4)
def _inked(sprite: Sprite) -> Size:
    """Without clear margins at its sides, and with a pixel to keep two apart."""
    rows = [row for frame in sprite.frames for row in frame.rows]
    margin = min(
        len(row) - max(len(row.lstrip(b"\0")), len(row.rstrip(b"\0"))) for row in rows
    )
    return Size(max(0, sprite.size.width - 2 * margin) + 1, sprite.size.height)


def measure_sheet(metrics: Metrics, _spec: ReviewWidget, width: int) -> Need:
    view, lines = metrics.view, metrics.lines or metrics.view.review_lines()
    wanted = max(
        Sheet(view, lines, MAX_SCREEN).wanted_width, USUAL_WIDTH * metrics.digit
    )
    heights = Sheet(view, lines, width).heights
    least = Size(
        USUAL_WIDTH // 2 * metrics.digit, sum(heights[:LEAST_STRIPS]) + 2 * OUTLINE
    )
    return Need(Size(wanted, sum(heights) + 2 * OUTLINE), least, True, True)


def sheet(context: LayoutContext, id_: str, _spec: ReviewWidget, rect: Rect) -> None:
    """In a skin's own window, it shows the review of the game on the board."""
    context.canvas.style(context.theme.list.style, rect)
    lines = (
        context.state.message.lines
        if context.window.name == MESSAGE
        else context.view.review_lines()
    )
    if not lines:
        return
    measures, room = Sheet(context.view, lines, rect.width), rect.inset(OUTLINE)
    scroller = LineScroller(context, id_, measures.heights, room, measures.pitch)
    context.add(scroller.scrolling(Part(id_, rect, key=scroller.key)))
    if scroller.last:
        room = room.within(Margins(right=context.theme.scrollbar.size.width - OUTLINE))
    parts: dict[int, Part] = {}
    with context.canvas.clipped(room):
        for number, place in scroller.lines:
            strip, place = measures.strips[number], place._replace(width=room.width)
            _paint(context, measures, lines[strip.line], strip.words, place)
            first = parts.get(strip.line, Part("", place)).rect
            rect_so_far = first._replace(height=place.bottom - first.y)
            parts[strip.line] = _part(
                context, Part(f"{id_}.{strip.line}", rect_so_far), lines[strip.line]
            )
    for part in parts.values():
        context.add(scroller.scrolling(part))
    if scroller.last:
        scroller.bar(rect)


def _part(context: LayoutContext, part: Part, line: Line) -> Part:
    pegs = "".join(map(str, line.pegs)) if not line.number else f"{line.number}:"
    part = part._replace(
        label=" ".join(
            filter(None, (pegs, "" if line.number else line.keys, line.words))
        )
    )
    if line.action is None:
        return part
    if context.has_focus(part.id):
        for side in part.rect.border():
            context.invert(side, chequered=True)
    act = context.doing(line.action)
    digit = str(line.number % 10) if line.number <= 10 else ""
    return part._replace(click=act, choose=act, tab_stop=True, mnemonic=digit)


def _paint(
    context: LayoutContext, measures: Sheet, line: Line, words: str, place: Rect
) -> None:
    canvas, pen = context.canvas, context.theme.list.pen
    if not (line.pegs or line.keys):
        canvas.text(words, Point(place.x + measures.gap, place.y + 2), pen)
        return

    def cell(left: int, width: int) -> Rect:
        return Rect(place.x + left, place.y, width, measures.pitch)

    if line.number:
        canvas.line_of_text(
            str(line.number), cell(0, measures.pegs_at - measures.gap), pen, "right"
        )
    for hole, peg in enumerate(line.pegs):
        paint_peg(
            context,
            peg,
            cell(measures.pegs_at + hole * measures.peg.width, measures.peg.width),
        )
    if line.keys:
        room = cell(measures.keys_at, measures.key_columns * measures.key.width)
        _paint_keys(context, measures, line.keys, room)
    beside = cell(measures.words_at, max(0, place.width - measures.words_at))
    below = Rect(
        place.x + measures.pegs_at,
        beside.bottom,
        place.width - measures.pegs_at,
        pen.font.height,
    )
    if words:
        canvas.line_of_text(words, below if measures.has_words_below else beside, pen)


def _paint_keys(context: LayoutContext, measures: Sheet, keys: str, room: Rect) -> None:
    lines = -(-len(keys) // measures.key_columns)
    block = room.centred(Size(room.width, lines * measures.key.height))
    context.canvas.style(context.skin.pegs.key_plate, block.inset(-1))
    first = Rect(*block.corner, *measures.key)
    for index, key in enumerate(keys):
        paint_key(
            context,
            key,
            grid_cell(first, Point(*measures.key), measures.key_columns, index),
        )
