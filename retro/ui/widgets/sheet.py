"""A scrolling sheet of words, pegs and key pegs, as in a review."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.looks import MAX_SCREEN
from retro.content.skin.schema.widgets import ReviewWidget, grid_cell
from retro.game.rules import spell
from retro.ui.context import LayoutContext
from retro.ui.messages import Line
from retro.ui.parts import Part
from retro.ui.view import View
from retro.ui.widgets.measuring import Metrics, Need
from retro.ui.widgets.pegs import paint_key, paint_peg
from retro.ui.widgets.scrolling import LineScroller
from retro.ui.windows.window import Window

OUTLINE = 1
USUAL_WIDTH = 40  # in digits
LEAST_STRIPS = 4


class _Strip(NamedTuple):
    """What scrolls as one: a row of pegs, or one line of a paragraph."""

    line: int  # the index of the `Line` that it shows
    words: str
    height: int


class _Measures:
    """The columns and strips of a sheet, at one width.

    A row has, from the left: its number, its pegs, its keys, and its words. Where that
    is too wide, the keys take two lines, and then the words go below.
    """

    def __init__(self, view: View, lines: Sequence[Line], width: int) -> None:
        skin = view.skin
        font = skin.theme.list.pen.font
        self._font = font
        self.peg = _inked_size(skin.pegs.colours)
        self.key = _inked_size(skin.pegs.keys)
        self.gap = max(2, self.peg.width // 6)

        holes = max((max(len(line.pegs), len(line.keys)) for line in lines), default=0)
        last_number = max((line.number for line in lines), default=0)
        peg_rows = [line for line in lines if line.pegs]
        number_width = font.width(str(last_number)) if last_number else 0
        pegs_width = holes * self.peg.width + self.gap if peg_rows else 0
        words_width = max((font.width(line.words) for line in peg_rows), default=0)
        edges = skin.theme.scrollbar.size.width + 2 * OUTLINE + self.gap
        room = width - edges

        self.pegs_left = number_width + 2 * self.gap
        self.keys_left = self.pegs_left + pegs_width
        is_roomy = self._after_keys(holes) + words_width <= room
        self.key_columns = max(1, holes if is_roomy else ceil(holes / 2))
        self.words_left = self._after_keys(self.key_columns)
        self.has_words_below = self.words_left + words_width > room
        self.wanted_width = self.words_left + words_width + edges

        pegs_height = self.peg.height if peg_rows else 0
        plate_height = ceil(holes / self.key_columns) * self.key.height + 2
        self.pitch = max(pegs_height, font.height, plate_height) + self.gap
        self.strips: list[_Strip] = []
        for index, line in enumerate(lines):
            self.strips += self._strips_of(index, line, room)
        self.heights = [strip.height for strip in self.strips]

    def _after_keys(self, key_columns: int) -> int:
        """Return where the words begin, after so many columns of keys."""
        return self.keys_left + key_columns * self.key.width + 2 * self.gap

    def _strips_of(self, index: int, line: Line, room: int) -> list[_Strip]:
        """Return the one strip of a row, or one for each line of a paragraph."""
        font = self._font
        if line.pegs or line.keys:
            height = self.pitch
            if line.words and self.has_words_below:
                height += font.height + self.gap
            return [_Strip(index, line.words, height)]
        *earlier, last = font.wrap(line.words, max(1, room - self.gap)) or [""]
        strips = [_Strip(index, words, font.height + 1) for words in earlier]
        strips.append(_Strip(index, last, font.height * 3 // 2))
        return strips


@lru_cache(maxsize=4)
def _inked_size(sprite: Sprite) -> Size:
    """Return a sprite's size without its clear sides, with a pixel to part two."""
    rows = [row for frame in sprite.frames for row in frame.rows]
    margin = min(_clear_margin(row) for row in rows)
    return Size(max(0, sprite.size.width - 2 * margin) + 1, sprite.size.height)


def _clear_margin(row: bytes) -> int:
    """Return how many pixels are clear at both ends of a row."""
    left = len(row) - len(row.lstrip(b"\0"))
    right = len(row) - len(row.rstrip(b"\0"))
    return min(left, right)


def measure_sheet(metrics: Metrics, _spec: ReviewWidget, width: int) -> Need:
    """Ask for room to show the whole sheet, or at least its first few strips."""
    view = metrics.view
    lines = _lines_of(view, metrics.window)
    unwrapped_width = _Measures(view, lines, MAX_SCREEN).wanted_width
    liked_width = max(unwrapped_width, USUAL_WIDTH * metrics.digit)
    least_width = USUAL_WIDTH // 2 * metrics.digit
    heights = _Measures(view, lines, width).heights
    return Need(
        liked=Size(liked_width, sum(heights) + 2 * OUTLINE),
        least=Size(least_width, sum(heights[:LEAST_STRIPS]) + 2 * OUTLINE),
        widens=True,
        deepens=True,
    )


def lay_out_sheet(
    context: LayoutContext, id_: str, _spec: ReviewWidget, rect: Rect
) -> None:
    """Lay out a message's sheet, or in a skin's own window the game's review."""
    context.canvas.style(context.theme.list.style, rect)
    lines = _lines_of(context.view, context.window)
    if not lines:
        return
    measures = _Measures(context.view, lines, rect.width)
    room = rect.inset(OUTLINE)
    scroller = LineScroller(
        context, id_, heights=measures.heights, room=room, pitch=measures.pitch
    )
    context.add(scroller.scrolling(Part(id_, rect, key=scroller.key)))
    if scroller.last:
        room = room.within(Margins(right=context.theme.scrollbar.size.width - OUTLINE))
    # The strips of a paragraph share one part, which grows with each.
    parts: dict[int, Part] = {}
    with context.canvas.clipped(room):
        for number, place in scroller.lines:
            strip = measures.strips[number]
            line = lines[strip.line]
            place = place._replace(width=room.width)
            _paint_strip(context, measures, line, strip.words, place)
            top = parts[strip.line].rect.y if strip.line in parts else place.y
            so_far = place._replace(y=top, height=place.bottom - top)
            part = Part(f"{id_}.{strip.line}", so_far, _label_of(line))
            parts[strip.line] = _choosable(context, part, line)
    for part in parts.values():
        context.add(scroller.scrolling(part))
    if scroller.last:
        scroller.lay_out_bar(rect)


def _lines_of(view: View, window: Window) -> tuple[Line, ...]:
    return window.message.lines if window.message else view.review_lines()


def _label_of(line: Line) -> str:
    """Return a line in text alone. A numbered row leaves out its pegs and keys."""
    if line.number:
        pieces = [f"{line.number}:", line.words]
    else:
        pieces = [spell(line.pegs), line.keys, line.words]
    return " ".join(piece for piece in pieces if piece)


def _choosable(context: LayoutContext, part: Part, line: Line) -> Part:
    """Let a line that has an action be chosen, and outline it if it has the focus."""
    if line.action is None:
        return part
    if context.has_focus(part.id):
        for side in part.rect.border():
            context.invert(side, chequered=True)
    act = context.doing(line.action)
    # The key 0 stands for the tenth row.
    digit = str(line.number % 10) if line.number <= 10 else ""
    return part._replace(click=act, choose=act, tab_stop=True, mnemonic=digit)


def _paint_strip(
    context: LayoutContext, measures: _Measures, line: Line, words: str, place: Rect
) -> None:
    if line.pegs or line.keys:
        _paint_row(context, measures, line, place)
    else:
        at = Point(place.x + measures.gap, place.y + 2)
        context.canvas.text(words, at, context.theme.list.pen)


def _paint_row(
    context: LayoutContext, measures: _Measures, line: Line, place: Rect
) -> None:
    """Paint a row's number, pegs, keys and words."""
    pen = context.theme.list.pen

    def cell(left: int, width: int) -> Rect:
        return Rect(place.x + left, place.y, width, measures.pitch)

    if line.number:
        room = cell(0, measures.pegs_left - measures.gap)
        context.canvas.line_of_text(str(line.number), room, pen, "right")
    for hole, peg in enumerate(line.pegs):
        left = measures.pegs_left + hole * measures.peg.width
        paint_peg(context, peg, cell(left, measures.peg.width))
    if line.keys:
        room = cell(measures.keys_left, measures.key_columns * measures.key.width)
        _paint_keys(context, measures, line.keys, room)
    if line.words:
        if measures.has_words_below:
            above = cell(measures.pegs_left, place.width - measures.pegs_left)
            room = above._replace(y=above.bottom, height=pen.font.height)
        else:
            room = cell(measures.words_left, max(0, place.width - measures.words_left))
        context.canvas.line_of_text(line.words, room, pen)


def _paint_keys(
    context: LayoutContext, measures: _Measures, keys: str, room: Rect
) -> None:
    """Paint a row's keys on their plate."""
    lines = ceil(len(keys) / measures.key_columns)
    block = room.centred(Size(room.width, lines * measures.key.height))
    context.canvas.style(context.skin.pegs.key_plate, block.inset(-1))
    first = Rect(*block.corner, *measures.key)
    step = Point(*measures.key)
    for index, key in enumerate(keys):
        paint_key(context, key, grid_cell(first, step, measures.key_columns, index))
