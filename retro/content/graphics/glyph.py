"""The picture of one character."""

from typing import NamedTuple


class Glyph(NamedTuple):
    advance: int
    top: int  # of its first row, from the baseline down
    right: int  # the column just past the bitmap's lowest bit
    rows: tuple[int, ...]
