"""The review of a finished game: its lines, their measures, and their painting."""

from functools import lru_cache
from typing import NamedTuple

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.font import Font
from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.widgets import ReviewWidget, grid_cell
from retro.game.game import Row
from retro.game.review import RowReview, review
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.view import View
from retro.ui.widgets.pegs import paint_key, paint_peg
from retro.ui.widgets.scrolling import LineScroller, lines_fitting

OUTLINE = 1


class Line(NamedTuple):
    row: Row | None  # None for the start
    possible: int
    note: str


class Sheet:
    """From the left: the row's number, its pegs, its keys, the count, and a note if there is room."""

    def __init__(self, view: View, width: int) -> None:
        skin, game = view.skin, view.game
        font, holes = skin.theme.list.pen.font, game.rules.holes
        reviews = zip(game.rows, review(game.rules, game.rows), strict=True)
        self.lines = [Line(None, game.rules.secret_count, "")]
        self.lines += (Line(row, each.possible, _note(view, each)) for row, each in reviews)
        notes = [line.note for line in self.lines]
        self.peg, self.key = _inked(skin.pegs.colours), _inked(skin.pegs.keys)
        gap = self.gap = max(2, self.peg.width // 6)
        self.pegs_at = font.width(str(len(game.rows))) + 2 * gap
        self.keys_at = self.pegs_at + holes * self.peg.width + gap
        self.count_width = font.width(str(game.rules.secret_count))
        edges = skin.theme.scrollbar.size.width + 2 * OUTLINE
        room_for_keys = width - edges - self.keys_at - self.count_width - 2 * gap
        self.key_columns = holes if holes * self.key.width <= room_for_keys else -(-holes // 2)
        keys_height = -(-holes // self.key_columns) * self.key.height + 2  # with their plate
        self.pitch = max(self.peg.height, font.height, keys_height) + gap
        self.count_at = self.keys_at + self.key_columns * self.key.width + gap
        self.note_at = self.count_at + self.count_width + 3 * gap
        self.wanted_width = self.note_at + max(map(font.width, notes)) + gap + edges
        room_for_notes = width - edges - self.note_at - gap
        fit_beside = all(_fits(note, font, Size(room_for_notes, self.pitch)) for note in notes if note)
        self.note_width = room_for_notes if fit_beside else None  # or else they go under their rows
        under = 0 if fit_beside else font.height * 3 // 2
        self.heights = [font.height + 2 * gap, *(self.pitch + (under if note else 0) for note in notes[1:])]

    def height_within(self, room: int) -> int:
        """For as many whole lines as fit."""
        return sum(self.heights[: lines_fitting(self.heights, room - 2 * OUTLINE)]) + 2 * OUTLINE


def _fits(text: str, font: Font, room: Size) -> bool:
    has_wide_word = any(font.width(word) > room.width for word in text.split())
    return not has_wide_word and len(font.wrap(text, room.width)) * font.height <= room.height


def _note(view: View, row: RowReview) -> str:
    words = view.skin.phrases.review
    if row.ruled_out_by:
        return words.ruled_out.replace("{row}", str(row.ruled_out_by))
    return "" if row.could_win else view.text(words.repeats)


@lru_cache(maxsize=4)
def _inked(sprite: Sprite) -> Size:
    """Without clear margins at its sides, and with a pixel to keep two apart."""
    rows = [row for frame in sprite.frames for row in frame.rows]
    margin = min(len(row) - max(len(row.lstrip(b"\0")), len(row.rstrip(b"\0"))) for row in rows)
    return Size(max(0, sprite.size.width - 2 * margin) + 1, sprite.size.height)


def review_sheet(context: LayoutContext, id_: str, _spec: ReviewWidget, rect: Rect) -> None:
    context.canvas.style(context.theme.list.style, rect)
    if not context.view.game.over:
        return
    sheet, room = Sheet(context.view, rect.width), rect.inset(OUTLINE)
    scroller = LineScroller(context, id_, sheet.heights, room, sheet.pitch)
    context.add(scroller.scrolling(Part(id_, rect, key=scroller.key)))
    if scroller.last:
        room = room.within(Margins(right=context.theme.scrollbar.size.width - OUTLINE))
    with context.canvas.clipped(room):
        for number, line in scroller.lines:
            place = line._replace(width=room.width)
            label = _paint_line(context, sheet, number, place)
            context.add(scroller.scrolling(Part(f"{id_}.{number}", place, label)))
    if scroller.last:
        scroller.bar(rect)


def _paint_line(context: LayoutContext, sheet: Sheet, number: int, place: Rect) -> str:
    """Return it in words."""
    canvas, pen, (row, possible, note) = context.canvas, context.theme.list.pen, sheet.lines[number]
    lane = place._replace(height=min(place.height, sheet.pitch))

    def cell(left: int, width: int) -> Rect:
        return Rect(lane.x + left, lane.y, width, lane.height)

    count = cell(sheet.count_at, sheet.count_width).kept_in(lane)
    if row is None:
        name = context.view.text(context.skin.phrases.review.start)
        canvas.line_of_text(name, cell(sheet.pegs_at, sheet.count_at - sheet.pegs_at), pen)
    else:
        name = str(number)
        canvas.line_of_text(name, cell(0, sheet.pegs_at - sheet.gap), pen, "right")
        with canvas.clipped(cell(0, count.x - lane.x)):
            for hole, peg in enumerate(row.pegs):
                paint_peg(context, peg, cell(sheet.pegs_at + hole * sheet.peg.width, sheet.peg.width))
            _paint_keys(context, sheet, row.keys, cell(sheet.keys_at, sheet.key_columns * sheet.key.width))
    canvas.line_of_text(str(possible), count, pen, "right")
    if note and sheet.note_width:
        canvas.paragraph(note, cell(sheet.note_at, sheet.note_width), pen._replace(leading=0), middle=True)
    elif note:
        under = Rect(lane.x + sheet.pegs_at, lane.bottom - 1, pen.font.width(note), pen.font.height)
        canvas.line_of_text(note, under.kept_in(place).overlap(place), pen)
    return f"{name}: {possible}. {note}".strip()


def _paint_keys(context: LayoutContext, sheet: Sheet, keys: str, room: Rect) -> None:
    lines = -(-len(keys) // sheet.key_columns)
    block = room.centred(Size(room.width, lines * sheet.key.height))
    context.canvas.style(context.skin.pegs.key_plate, block.inset(-1))
    first = Rect(*block.corner, *sheet.key)
    for index, key in enumerate(keys):
        paint_key(context, key, grid_cell(first, Point(*sheet.key), sheet.key_columns, index))
