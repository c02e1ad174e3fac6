"""The canvas, which turns styles, sprites and text into clipped draw operations."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import ceil
from typing import NamedTuple, TypeVar

from retro.content.graphics.accents import plain_letter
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

# The id of a thing, its place, the clip, the origin, and any other state.
_MemoKey = tuple[int, Rect, Rect, Point, Hashable]
# What was painted in earlier passes: each thing, and the operations that it gave.
Memo = dict[_MemoKey, tuple[object, list[Operation]]]


class Cut(NamedTuple):
    """A text that may be cut short, with the space it needs and the space available."""

    text: str
    needed: int
    room: int
    unit: str = "pixels"  # of width, or else lines


class Canvas:
    """Collects the operations that paint one screen.

    `memo` caches the operations of earlier layout passes, to be reused for whatever has
    not changed.
    """

    def __init__(self, screen: Rect, memo: Memo | None = None) -> None:
        self._memo = {} if memo is None else memo
        self.operations: list[Operation] = []
        self.clip = screen
        self.origin = screen.corner  # of the window, which anchors its dithers
        self.where: Where | None = None  # of the window or widget that is being painted
        self.cut_texts: list[Cut] = []  # all that did not fit its place
        self.written: list[tuple[str, Font]] = []

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """Keep all painting inside a rectangle, for the length of a `with` block."""
        before = self.clip
        self.clip = before.overlap(rect)
        yield
        self.clip = before

    def fill(self, rect: Rect, colour: Colour) -> None:
        """Paint a rectangle in one colour."""
        shown = rect.overlap(self.clip)
        if not shown.is_empty:
            self.operations.append(Fill(shown, colour))

    def blit(self, bitmap: Bitmap, at: Point) -> None:
        """Paint a bitmap with its top left corner at a point."""
        shown = Rect(*at, *bitmap.size).overlap(self.clip)
        if not shown.is_empty:
            self.operations.append(Blit(shown, bitmap, shown.x - at.x, shown.y - at.y))

    def centre(self, bitmap: Bitmap, rect: Rect) -> None:
        """Paint a bitmap in the middle of a rectangle."""
        self.remembered(self._centre, bitmap, rect)

    def tile(self, bitmap: Bitmap, rect: Rect, origin: Point) -> None:
        """Cover a rectangle with copies of a bitmap, lined up with `origin`."""
        block = _repeated(bitmap)
        width, height = block.size
        with self.clipped(rect):
            clip = self.clip
            left = clip.x - (clip.x - origin.x) % width
            top = clip.y - (clip.y - origin.y) % height
            for y in range(top, clip.bottom, height):
                for x in range(left, clip.right, width):
                    self.blit(block, Point(x, y))

    def dither(self, rect: Rect, colour: Colour, share: int = 50) -> None:
        """Paint `share` percent of a rectangle's pixels, evenly spread."""
        self.tile(_dither(colour, share), rect, self.origin)

    def dotted(self, rect: Rect, colour: Colour) -> None:
        """Outline a rectangle with dots."""
        for side in rect.border():
            self.dither(side, colour)

    def style(self, style: Style, rect: Rect) -> None:
        """Paint a style's layers over a rectangle."""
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
        """Write one line of text.

        `underline` is the index of a mnemonic letter. Faint text has only every other
        pixel.
        """
        if not text:
            return
        font = pen.font
        self.written.append((text, font))
        corner = Point(at.x - font.overhang.left, at.y - font.overhang.top)
        if pen.shadow is not None:
            self.blit(font.render(text, pen.shadow), corner.plus(Point(1, 1)))
        bitmap = font.render(text, pen.colour)
        if faint:
            bitmap = _chequered(bitmap, (corner.x + corner.y) % 2)
        self.blit(bitmap, corner)
        if underline >= 0:
            x = at.x + font.width(text[:underline])
            y = at.y + min(font.ascent + 1, font.height - 1)
            line = Rect(x, y, font.width(text[underline]), 1)
            if faint:
                self.dither(line, pen.colour)
            else:
                self.fill(line, pen.colour)

    def note_measuring(self, text: str) -> None:
        """Do nothing. A subclass can override this to count the text measured.

        It is called whenever a whole text is measured, even if only some is shown.
        """

    def fits(self, cut: Cut) -> bool:
        """Return whether a text fits its space.

        A text that does not fit is added to `cut_texts`, for the `skins check` command
        to report.
        """
        if cut.needed > cut.room:
            self.cut_texts.append(cut)
        return cut.needed <= cut.room

    def line_of_text(
        self, text: str, rect: Rect, pen: Pen, align: Align = "left"
    ) -> Rect:
        """Write one line, centred vertically, and return the rectangle it covers.

        A text that is too wide is shortened, and ends in "...".
        """
        font = pen.font
        width = font.width(text)
        if not self.fits(Cut(text, width, rect.width)):
            self.note_measuring(text)
            letters = font.fitting(text, rect.width - font.width(ELLIPSIS))
            text = text[:letters] + ELLIPSIS
            width = font.width(text)
        x = rect.x + aligned_offset(rect.width - width, align)
        y = rect.y + (rect.height - font.height) // 2
        cell = Rect(x, y, width, font.height)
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
        """Write a text wrapped to a rectangle, and shortened if need be."""
        self.note_measuring(text)
        lines = pen.font.wrap(text, rect.width)
        pitch = pen.font.height + pen.leading
        most_lines = max(1, (rect.height + pen.leading) // pitch)
        if not self.fits(Cut(text, len(lines), most_lines, "lines")):
            last = most_lines - 1
            lines[last:] = [" ".join(lines[last:]) + ELLIPSIS]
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
        """Call `paint(thing, rect)`, or reuse its cached operations.

        `state` is added to the cache key. It must hold anything else that the painting
        depends on.
        """
        key = (id(thing), rect, self.clip, self.origin, state)
        known = self._memo.get(key)
        if known:
            _, operations = known
            self.operations += operations
            return
        if len(self._memo) > MEMO_SIZE:
            self._memo.clear()
        start = len(self.operations)
        paint(thing, rect)
        # Holding the thing keeps another from getting its id.
        self._memo[key] = (thing, self.operations[start:])

    def _centre(self, bitmap: Bitmap, rect: Rect) -> None:
        self.blit(bitmap, rect.centred(bitmap.size).corner)

    def _style(self, style: Style, rect: Rect) -> None:
        for layer in style.layers:
            area = layer.area.of(rect).inset(layer.inset)
            if not area.is_empty:
                # Even, for screens with doubled lines.
                unfilled = area.height * (100 - layer.level) // 200 * 2
                self._layer(layer, area.within(Margins(top=unfilled)))

    def _layer(self, layer: Layer, rect: Rect) -> None:
        if layer.fill is not None:
            self.fill(rect, layer.fill)
        if layer.mix is not None:
            self.dither(rect, layer.mix, layer.share)
        for band, colour in enumerate(layer.gradient):
            top = rect.height * band // len(layer.gradient)
            bottom = rect.height * (band + 1) // len(layer.gradient)
            self.fill(Rect(rect.x, rect.y + top, rect.width, bottom - top), colour)
        if layer.tile:
            self.tile(layer.tile.frames[0], rect, rect.corner)
        if layer.outline is not None:
            self._outline(layer, rect, layer.outline)
        self._bevel(layer, rect)
        if layer.sprite:
            self.centre(layer.sprite.frames[0], rect)

    def _outline(self, layer: Layer, rect: Rect, colour: Colour) -> None:
        """Paint a layer's outline, leaving out the corners if the layer is `round`."""
        top, bottom, left, right = rect.border(layer.width)
        if layer.round:
            corners = Margins(left=layer.width, right=layer.width)
            top = top.within(corners)
            bottom = bottom.within(corners)
        for side in (top, bottom, left, right):
            self.fill(side, colour)

    def _bevel(self, layer: Layer, rect: Rect) -> None:
        """Paint a layer's light and dark edges. Where they meet, dark wins."""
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
    """A canvas that skips painting styles and text, for speed.

    It is for layout passes that only need the positions and labels of the parts.
    """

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


def aligned_offset(spare: int, align: Align) -> int:
    """Return the x offset for an alignment, given the spare width in pixels."""
    if align == "left":
        return 0
    return spare // 2 if align == "centre" else spare


def mnemonic(label: str) -> tuple[str, int]:
    """Return the text of a label such as `E&xit`, and the index of its marked letter.

    The index is -1 if there is none. `&&` is a plain &.
    """
    text = label.replace("&&", "\0")
    before, marked, after = text.partition("&")
    if not marked or not after[:1].strip():
        return text.replace("\0", "&"), -1
    return (before + after).replace("\0", "&"), len(before)


def mnemonic_key(label: str) -> str:
    """Return the letter after a label's `&` in lower case, or "" if it has none."""
    text, index = mnemonic(label)
    return text[index].lower()[0] if index >= 0 else ""


def meant_mnemonic(key: str, mnemonics: Iterable[str]) -> str:
    """Return the mnemonic letter that matches a key, or else the key unchanged.

    An exact match is preferred to a letter that differs only by an accent.
    """
    letters = [letter for letter in mnemonics if len(letter) == 1]
    if len(key) != 1 or key in letters:
        return key
    alike = (letter for letter in letters if plain_letter(letter) == plain_letter(key))
    return next(alike, key)


@lru_cache(maxsize=64)
def tinted(bitmap: Bitmap, colour: Colour) -> Bitmap:
    """Return a bitmap with all its colours replaced by one."""
    return Bitmap(bitmap.rows, [colour] * len(bitmap.colours))


@lru_cache(maxsize=64)
def _repeated(tile: Bitmap) -> Bitmap:
    """Return a tile repeated until each side is at least `SMALLEST_TILE`."""
    across = ceil(SMALLEST_TILE / tile.size.width)
    down = ceil(SMALLEST_TILE / tile.size.height)
    if across == down == 1:
        return tile
    return Bitmap([row * across for row in tile.rows] * down, tile.colours)


@lru_cache(maxsize=64)
def _dither(colour: Colour, share: int) -> Bitmap:
    """Return an 8x8 tile in which `share` percent of the pixels have the colour."""
    rows = (
        bytes(_bayer_rank(x, y) * 100 < share * 64 for x in range(8)) for y in range(8)
    )
    return Bitmap(rows, (colour,))


def _bayer_rank(x: int, y: int) -> int:
    """Return the value, from 0 to 63, at (x, y) in the 8x8 Bayer dither matrix."""
    rank = 0
    for bit in range(3):
        high = ((x ^ y) >> bit) & 1
        low = (y >> bit) & 1
        rank = rank * 4 + high * 2 + low
    return rank


@lru_cache(maxsize=32)
def _chequered(bitmap: Bitmap, parity: int) -> Bitmap:
    """Return a bitmap with only the pixels whose x + y has this parity."""
    rows = (
        bytes(pixel if (x + y) % 2 == parity else 0 for x, pixel in enumerate(row))
        for y, row in enumerate(bitmap.rows)
    )
    return Bitmap(rows, bitmap.colours)
