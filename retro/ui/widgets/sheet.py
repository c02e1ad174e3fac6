"""The sheet: a scrolling list of text, pegs and key pegs, as in a game's review."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.looks import MAX_SCREEN
from retro.content.skin.schema.widgets import ReviewWidget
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
PLATE_MARGIN = 1  # around a row's keys
USUAL_WIDTH = 40  # in digits
LEAST_STRIPS = 4


class _Strip(NamedTuple):
    """One displayed line of a sheet: a row of pegs, or one line of wrapped text.

    A sheet scrolls by whole strips.
    """

    line: int  # the index of the `Line` that it shows
    height: int
    words: str
    words_left: int
    is_row: bool = False


class _Measures:
    """The column positions and displayed lines (strips) of a sheet, at one width.

    A row has, from the left: its number, pegs, key pegs, `figure` and text. Text that
    does not fit there goes below the row. In a narrow sheet the key pegs go below too,
    each under its own peg.
    """

    def __init__(
        self, view: View, lines: Sequence[Line], width: int, *, is_tight: bool = False
    ) -> None:
        """Measure the lines. With `is_tight`, there are no gaps between rows."""
        skin = view.skin
        font = skin.theme.list.pen.font
        self._font = font
        self.peg = _inked_size(skin.pegs.colours)
        self.key = _inked_size(skin.pegs.keys)
        self.gap = max(2, self.peg.width // 6)
        self._room = width - 2 * OUTLINE - self.gap

        peg_count = max((len(line.pegs) for line in lines), default=0)
        key_count = max((len(line.keys) for line in lines), default=0)
        last_number = max((line.number for line in lines), default=0)
        number_width = font.width(str(last_number)) if last_number else 0
        figure_width = max((font.width(line.figure) for line in lines), default=0)
        pegs_width = peg_count * self.peg.width + self.gap if peg_count else 0
        self.pegs_left = number_width + 2 * self.gap
        self._pegs_right = self.pegs_left + pegs_width
        keys_width = key_count * self.key.width + 2 * self.gap
        self.figures_right = self._pegs_right + keys_width + figure_width

        pegs_height = self.peg.height if peg_count else 0
        plate_height = self.key.height + 2 * PLATE_MARGIN
        self.row_height = max(pegs_height, font.height, plate_height)
        if not is_tight:
            self.row_height += self.gap
        self.keys_at = Rect(self._pegs_right, 0, self.key.width, self.row_height)
        if peg_count and self.figures_right > self._room:
            self.keys_at = Rect(
                self.pegs_left, self.row_height, self.peg.width, plate_height
            )
            self.figures_right -= keys_width

        rows = [line for line in lines if line.pegs]
        ends = [self._words_left(row) + font.width(row.words) for row in rows]
        self.wanted_width = max(ends, default=0) + 2 * OUTLINE + self.gap
        self.strips = [
            strip
            for index, line in enumerate(lines)
            for strip in self._strips_of(index, line)
        ]
        self.heights = [strip.height for strip in self.strips]

    def _words_left(self, row: Line) -> int:
        """Return the x offset of the text beside a row of pegs."""
        return self.figures_right + 2 * self.gap if row.keys else self._pegs_right

    def _strips_of(self, index: int, line: Line) -> list[_Strip]:
        """Split one `Line` into the strips that display it, from top to bottom."""
        if line.is_heading:
            return self._in_column(index, line.words)
        if not line.pegs and not line.keys:
            *earlier, last = self._wrapped(index, line.words, self.gap)
            return [*earlier, last._replace(height=self._font.height * 3 // 2)]
        height = self.keys_at.bottom if line.keys else self.row_height
        left = self._words_left(line)
        row = _Strip(index, height, line.words, left, is_row=True)
        if not line.words or left + self._font.width(line.words) <= self._room:
            return [row]
        return [row._replace(words=""), *self._in_column(index, line.words)]

    def _in_column(self, index: int, words: str) -> list[_Strip]:
        """Return strips for a text that is right-aligned with the `figure` column.

        A text that is too long for that starts at the left margin, and wraps.
        """
        left = self.figures_right - self._font.width(words)
        return self._wrapped(index, words, max(self.gap, left))

    def _wrapped(self, index: int, words: str, left: int) -> list[_Strip]:
        """Wrap a text that starts at x offset `left`, and return a strip per line."""
        lines = self._font.wrap(words, max(1, self._room - left)) or [""]
        return [_Strip(index, self._font.height + 2, each, left) for each in lines]


@lru_cache(maxsize=4)
def _inked_size(sprite: Sprite) -> Size:
    """Return a sprite's size without its transparent left and right margins.

    One pixel is added to the width, for spacing.
    """
    rows = [row for frame in sprite.frames for row in frame.rows]
    margin = min(_clear_margin(row) for row in rows)
    return Size(max(0, sprite.size.width - 2 * margin) + 1, sprite.size.height)


def _clear_margin(row: bytes) -> int:
    """Count the transparent pixels at each end of a row, and return the smaller."""
    left = len(row) - len(row.lstrip(b"\0"))
    right = len(row) - len(row.rstrip(b"\0"))
    return min(left, right)


def measure_sheet(metrics: Metrics, _spec: ReviewWidget, width: int) -> Need:
    """Return the size that a sheet needs.

    The preferred size shows the whole sheet, and the minimum shows its first few lines.
    """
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
    """Lay out a sheet, with a scroll bar if it needs one.

    In a message box, the sheet shows the message's lines. In any other window, it shows
    the review of the game.
    """
    context.canvas.style(context.theme.list.style, rect)
    lines = _lines_of(context.view, context.window)
    if not lines:
        return
    room = rect.inset(OUTLINE)
    measures = _Measures(context.view, lines, rect.width)
    if sum(measures.heights) > room.height:
        measures = _Measures(context.view, lines, rect.width, is_tight=True)
    if sum(measures.heights) > room.height:
        bar_width = context.theme.scrollbar.size.width - OUTLINE
        room = room.within(Margins(right=bar_width))
        width = rect.width - bar_width
        measures = _Measures(context.view, lines, width, is_tight=True)
    scroller = LineScroller(
        context, id_, heights=measures.heights, room=room, pitch=measures.row_height
    )
    context.add(scroller.scrolling(Part(id_, rect, key=scroller.key)))
    # The strips of a line share one part, which grows with each.
    parts: dict[int, Part] = {}
    with context.canvas.clipped(room):
        for number, place in scroller.lines:
            strip = measures.strips[number]
            line = lines[strip.line]
            _paint_strip(context, measures, line, strip, place)
            top = parts[strip.line].rect.y if strip.line in parts else place.y
            so_far = place._replace(y=top, height=place.bottom - top)
            parts[strip.line] = Part(f"{id_}.{strip.line}", so_far, _label_of(line))
    for part in parts.values():
        context.add(scroller.scrolling(part))
    if scroller.last:
        scroller.lay_out_bar(rect)


def _lines_of(view: View, window: Window) -> tuple[Line, ...]:
    return window.message.lines if window.message else view.review_lines()


def _label_of(line: Line) -> str:
    """Return a line as plain text, for its part's label.

    The pegs and key pegs of a numbered row are left out.
    """
    if line.number:
        pieces = [f"{line.number}:", line.figure, line.words]
    else:
        pieces = [spell(line.pegs), line.keys, line.words]
    return " ".join(piece for piece in pieces if piece)


def _paint_strip(
    context: LayoutContext, measures: _Measures, line: Line, strip: _Strip, place: Rect
) -> None:
    """Paint one displayed line of a sheet: its text, and any row of pegs."""
    pen = context.theme.list.pen
    if not strip.is_row:
        at = Point(place.x + strip.words_left, place.y + 2)
        context.canvas.text(strip.words, at, pen)
        return

    def cell(left: int, right: int) -> Rect:
        return Rect(place.x + left, place.y, right - left, measures.row_height)

    if line.number:
        room = cell(0, measures.pegs_left - measures.gap)
        context.canvas.line_of_text(str(line.number), room, pen, "right")
    for hole, peg in enumerate(line.pegs):
        left = measures.pegs_left + hole * measures.peg.width
        paint_peg(context, peg, cell(left, left + measures.peg.width))
    if line.keys:
        _paint_keys(context, measures, line.keys, measures.keys_at.moved(place.corner))
    if line.figure:
        room = cell(0, measures.figures_right)
        context.canvas.line_of_text(line.figure, room, pen, "right")
    if strip.words:
        room = cell(strip.words_left, place.width)
        context.canvas.line_of_text(strip.words, room, pen)


def _paint_keys(
    context: LayoutContext, measures: _Measures, keys: str, first: Rect
) -> None:
    """Paint a row's key pegs on their background, given the first one's cell."""
    first = first.centred(Size(first.width, measures.key.height))
    plate = first._replace(width=len(keys) * first.width).inset(-PLATE_MARGIN)
    context.canvas.style(context.skin.pegs.key_plate, plate)
    for index, key in enumerate(keys):
        paint_key(context, key, first.moved(Point(index * first.width, 0)))
