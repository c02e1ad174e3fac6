"""Colours, and the pictures that are made of them."""

from collections.abc import Iterable
from typing import NamedTuple

from retro.content.graphics.geometry import Point, Size

MAX_COLOURS = 255  # pyxel has 256, and one stands for 'transparent'


class Colour(int):
    """A colour as the number 0xRRGGBB."""


class Bitmap:
    """A picture with a byte for each pixel: 0 is transparent, n is `colours[n - 1]`.

    Bitmaps are compared by identity, which is quick.
    """

    def __init__(self, rows: Iterable[bytes], colours: Iterable[Colour]) -> None:
        self.rows = tuple(rows)
        self.colours = tuple(colours)
        width = len(self.rows[0]) if self.rows else 0
        self.size = Size(width, len(self.rows))

    def columns(self, start: int, width: int) -> "Bitmap":
        """Return the vertical strip that is `width` pixels wide, from x = `start`."""
        return Bitmap((row[start : start + width] for row in self.rows), self.colours)

    def stretched(self, by: Size) -> "Bitmap":
        """Return the picture with each pixel enlarged to this size."""
        if by == (1, 1):
            return self
        runs = [bytes([pixel]) * by.width for pixel in range(MAX_COLOURS + 1)]
        wide = (b"".join(map(runs.__getitem__, row)) for row in self.rows)
        return Bitmap((row for row in wide for _ in range(by.height)), self.colours)


class Sprite(NamedTuple):
    """A picture with one or more frames. `hotspot` is the tip of a mouse pointer."""

    frames: tuple[Bitmap, ...]
    hotspot: Point = Point()

    @property
    def size(self) -> Size:
        return self.frames[0].size

    def frame(self, index: int) -> Bitmap:
        """Return the frame at an index, which wraps round after the last frame."""
        return self.frames[index % len(self.frames)]


class Glyph(NamedTuple):
    """The picture of one character, with a bit for each pixel of a row."""

    advance: int  # how far the pen moves on
    top: int  # of its first row, from the baseline down
    right: int  # the column just past the bitmap's lowest bit
    rows: tuple[int, ...]


def channels(colour: int) -> bytes:
    """Split a colour into its red, green and blue."""
    return colour.to_bytes(3, "big")


def distance(colour: int, other: int) -> int:
    """Return how much two colours differ, summed over red, green and blue."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return sum(abs(a - b) for a, b in pairs)
