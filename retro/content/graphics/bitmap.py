"""Indexed pictures."""

from collections.abc import Iterable
from typing import NamedTuple

from retro.content.graphics.geometry import Point, Size

MAX_COLOURS = 255  # pyxel has 256, and one stands for 'transparent'


class Colour(int):
    """0xRRGGBB."""


class Bitmap:
    """Pixel 0 is transparent, and pixel n is `colours[n - 1]`. Compared by identity, which is quick."""

    def __init__(self, rows: Iterable[bytes], colours: Iterable[Colour]) -> None:
        self.rows = tuple(rows)
        self.colours = tuple(colours)
        self.size = Size(len(self.rows[0]) if self.rows else 0, len(self.rows))

    def columns(self, start: int, width: int) -> "Bitmap":
        return Bitmap((row[start : start + width] for row in self.rows), self.colours)

    def stretched(self, by: Size) -> "Bitmap":
        if by == (1, 1):
            return self
        runs = [bytes([pixel]) * by.width for pixel in range(MAX_COLOURS + 1)]
        wide = (b"".join(map(runs.__getitem__, row)) for row in self.rows)
        return Bitmap((row for row in wide for _ in range(by.height)), self.colours)


class Sprite(NamedTuple):
    frames: tuple[Bitmap, ...]
    hotspot: Point = Point()

    @property
    def size(self) -> Size:
        return self.frames[0].size

    def frame(self, index: int) -> Bitmap:
        return self.frames[index % len(self.frames)]


class Glyph(NamedTuple):
    """The picture of one character."""

    advance: int
    top: int  # of its first row, from the baseline down
    right: int  # the column just past the bitmap's lowest bit
    rows: tuple[int, ...]


def channels(colour: int) -> bytes:
    return colour.to_bytes(3, "big")


def distance(colour: int, other: int) -> int:
    return sum(
        abs(a - b) for a, b in zip(channels(colour), channels(other), strict=True)
    )
