"""Turns styles, sprites and text into clipped operations."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple, TypeVar

from retro.content.graphics.bitmap import Bitmap, Colour
from retro.content.graphics.font import Font
from retro.content.graphics.geometry import Margins, Point, Rect
from retro.content.problems import Where
from retro.content.skin.schema.looks import Align, Layer, Pen, Style
from retro.ui.scene import Blit, Fill, Operation

T = TypeVar("T")
SMALLEST_TILE = 96  # smaller tiles are repeated beforehand, to save operations
ELLIPSIS = "..."
MEMO_SIZE = 1500
Memo = dict[tuple[int, Rect, Rect, Point, Hashable], tuple[object, list[Operation]]]


class Cut(NamedTuple):
    text: str
    needed: int
    room: int
    unit: str = "pixels"  # of width, or else lines


class Canvas:
    def __init__(self, screen: Rect, memo: Memo | None = None) -> None:
        """With the `memo` of earlier passes, whatever has not moved is not worked out again."""
        self._memo = {} if memo is None else memo
        self.operations: list[Operation] = []
        self.clip = screen
        self.origin = screen.corner  # of the window, which anchors its dithers
        self.where: Where | None = None  # of the window or widget that is being painted
        self.cut_texts: list[Cut] = []  # all that did not fit its place
        self.written: list[tuple[str, Font]] = []

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before, self.clip = self.clip, self.clip.overlap(rect)
        yield
        self.clip = before

    def fill(self, rect: Rect, colour: Colour) -> None:
        if not (shown := rect.overlap(self.clip)).is_empty:
            self.operations.append(Fill(shown, colour))

    def blit(self, bitmap: Bitmap, at: Point) -> None:
        if not (shown := Rect(*at, *bitmap.size).overlap(self.clip)).is_empty:
            self.operations.append(Blit(shown, bitmap, shown.x - at.x, shown.y - at.y))

    def centre(self, bitmap: Bitmap, rect: Rect) -> None:
        self.remembered(self._centre, bitmap, rect)

    def tile(self, bitmap: Bitmap, rect: Rect, origin: Point) -> None:
        block = _repeated(bitmap)
        width, height = block.size
        with self.clipped(rect):
            left, top = self.clip.corner
            for y in range(top - (top - origin.y) % height, self.clip.bottom, height):
                for x in range(
                    left - (left - origin.x) % width, self.clip.right, width
                ):
                    self.blit(block, Point(x, y))

    def dither(self, rect: Rect, colour: Colour, share: int = 50) -> None:
        self.tile(_dither(colour, share), rect, self.origin)

    def dotted(self, rect: Rect, colour: Colour) -> None:
        for side in rect.border():
            self.dither(side, colour)

    def style(self, style: Style, rect: Rect) -> None:
        self.remembered(self._style, style, rect)

    def text(
        self,
        text: str,
        at: Point,
        pen: Pen,
        *,
        underline: int = -1,
        faint: bool = False,
    ) -> None:
        """Write one line. `underline` is the index of a mnemonic letter. Faint text has every other pixel."""
        if not text:
            return
        font = pen.font
        self.written.append((text, font))
        corner = Point(at.x - font.overhang.left, at.y - font.overhang.top)
        if pen.shadow is not None:
            self.blit(font.render(text, pen.shadow), corner.plus(Point(1, 1)))
        bitmap = font.render(text, pen.colour)
        self.blit(
            _chequered(bitmap, (corner.x + corner.y) % 2) if faint else bitmap, corner
        )
        if underline >= 0:
            y = at.y + min(font.ascent + 1, font.height - 1)
            line = Rect(
                at.x + font.width(text[:underline]), y, font.width(text[underline]), 1
            )
            (self.dither if faint else self.fill)(line, pen.colour)

    def note_measuring(self, text: str) -> None:
        """All of a text is measured, however little of it shows. A canvas may count that work."""

    def fits(self, cut: Cut) -> bool:
        """Whether a text has room. If not, that is noted for `skins check`."""
        if cut.needed > cut.room:
            self.cut_texts.append(cut)
        return cut.needed <= cut.room

    def line_of_text(
        self, text: str, rect: Rect, pen: Pen, align: Align = "left"
    ) -> Rect:
        """One line, midway down the rectangle, shortened if need be. Returns its cell."""
        font = pen.font
        if not self.fits(Cut(text, font.width(text), rect.width)):
            self.note_measuring(text)
            text = (
                text[: font.fitting(text, rect.width - font.width(ELLIPSIS))] + ELLIPSIS
            )
        spare = rect.width - font.width(text)
        x = rect.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
        cell = Rect(
            x, rect.y + (rect.height - font.height) // 2, font.width(text), font.height
        )
        self.text(text, cell.corner, pen)
        return cell

    def paragraph(
        self,
        text: str,
        rect: Rect,
        pen: Pen,
        align: Align = "left",
        *,
        middle: bool = False,
    ) -> None:
        self.note_measuring(text)
        lines, pitch = pen.font.wrap(text, rect.width), pen.font.height + pen.leading
        room = max(1, (rect.height + pen.leading) // pitch)
        if not self.fits(Cut(text, len(lines), room, "lines")):
            lines[room - 1 :] = [" ".join(lines[room - 1 :]) + ELLIPSIS]
        spare = rect.height - len(lines) * pitch + pen.leading
        top = rect.y + spare // 2 if middle else rect.y
        for number, line in enumerate(lines):
            place = Rect(rect.x, top + number * pitch, rect.width, pen.font.height)
            self.line_of_text(line, place, pen, align)

    def remembered(
        self,
        paint: Callable[[T, Rect], None],
        thing: T,
        rect: Rect,
        state: Hashable = None,
    ) -> None:
        """Paint it, or repeat what that gave last time. `state` is all else that the painting depends on."""
        key = id(thing), rect, self.clip, self.origin, state
        if known := self._memo.get(key):
            self.operations += known[1]
            return
        if len(self._memo) > MEMO_SIZE:
            self._memo.clear()
        start = len(self.operations)
        paint(thing, rect)
        self._memo[key] = (
            thing,
            self.operations[start:],
        )  # holding the thing keeps its id its own

    def _centre(self, bitmap: Bitmap, rect: Rect) -> None:
        self.blit(bitmap, rect.centred(bitmap.size).corner)

    def _style(self, style: Style, rect: Rect) -> None:
        for layer in style.layers:
            if not (area := layer.area.of(rect).inset(layer.inset)).is_empty:
                empty = (
                    area.height * (100 - layer.level) // 200 * 2
                )  # even, for screens with doubled lines
                self._layer(layer, area.within(Margins(top=empty)))

    def _layer(self, layer: Layer, rect: Rect) -> None:
        if layer.fill is not None:
            self.fill(rect, layer.fill)
        if layer.mix is not None:
            self.dither(rect, layer.mix, layer.share)
        for band, colour in enumerate(layer.gradient):
            top, bottom = (
                rect.height * edge // len(layer.gradient) for edge in (band, band + 1)
            )
            self.fill(Rect(rect.x, rect.y + top, rect.width, bottom - top), colour)
        if layer.tile:
            self.tile(layer.tile.frames[0], rect, rect.corner)
        if layer.outline is not None:
            for number, side in enumerate(rect.border(layer.width)):
                trim = layer.width if layer.round and number < 2 else 0
                self.fill(
                    side._replace(x=side.x + trim, width=side.width - 2 * trim),
                    layer.outline,
                )
        self._bevel(layer, rect)
        if layer.sprite:
            self.centre(layer.sprite.frames[0], rect)

    def _bevel(self, layer: Layer, rect: Rect) -> None:
        """Mitred, with the diagonal going to the dark side."""
        for depth in range(layer.width):
            x, y, width, height = rect.inset(depth)
            if layer.light is not None:
                short = 0 if layer.dark is None else 1
                self.fill(Rect(x, y, width - short, 1), layer.light)
                self.fill(Rect(x, y, 1, height - short), layer.light)
            if layer.dark is not None:
                self.fill(Rect(x, y + height - 1, width, 1), layer.dark)
                self.fill(Rect(x + width - 1, y, 1, height), layer.dark)


class BlankCanvas(Canvas):
    """Paints no style and no text, for a pass that only wants to know where things lie and what they say."""

    def text(
        self,
        text: str,
        at: Point,
        pen: Pen,
        *,
        underline: int = -1,
        faint: bool = False,
    ) -> None:
        self.written.append((text, pen.font))

    def remembered(
        self,
        paint: Callable[[T, Rect], None],
        thing: T,
        rect: Rect,
        state: Hashable = None,
    ) -> None:
        pass


def mnemonic(label: str) -> tuple[str, int]:
    """The text of a label such as `E&xit`, and the index of its marked letter, or -1. `&&` is a plain &."""
    text = label.replace("&&", "\0")
    before, marked, after = text.partition("&")
    if not marked or not after[:1].strip():
        return text.replace("\0", "&"), -1
    return (before + after).replace("\0", "&"), len(before)


def mnemonic_key(label: str) -> str:
    text, index = mnemonic(label)
    return text[index].lower()[0] if index >= 0 else ""


@lru_cache(maxsize=64)
def tinted(bitmap: Bitmap, colour: Colour) -> Bitmap:
    return Bitmap(bitmap.rows, [colour] * len(bitmap.colours))


@lru_cache(maxsize=64)
def _repeated(tile: Bitmap) -> Bitmap:
    across, down = (-(-SMALLEST_TILE // side) for side in tile.size)
    return (
        tile
        if across == down == 1
        else Bitmap([row * across for row in tile.rows] * down, tile.colours)
    )


@lru_cache(maxsize=64)
def _dither(colour: Colour, share: int) -> Bitmap:
    """Bayer's 8x8 ordered dither."""

    def rank(x: int, y: int) -> int:
        return sum(
            (((x ^ y) >> bit & 1) << 1 | y >> bit & 1) << 2 * (2 - bit)
            for bit in range(3)
        )

    return Bitmap(
        (bytes(rank(x, y) * 100 < share * 64 for x in range(8)) for y in range(8)),
        (colour,),
    )


@lru_cache(maxsize=32)
def _chequered(bitmap: Bitmap, parity: int) -> Bitmap:
    rows = enumerate(bitmap.rows, parity + 1)
    thinned = (
        bytes(pixel * ((x + y) % 2) for x, pixel in enumerate(row)) for y, row in rows
    )
    return Bitmap(thinned, bitmap.colours)
