"""Draws a vector font, whose letters are pen strokes, anti-aliased at any size."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil, cos, floor, hypot, radians, sin
from typing import NamedTuple

from retro.content.files import PACKAGE

LETTERS_FILE = PACKAGE / "label" / "letters.txt"
SHADES = 7  # levels of ink; a pixel that the pen covers wholly has the highest
# These are in the units of the file.
PITCH = 146  # from line to line
SMALL_HEIGHT = 50
CAPITAL_HEIGHT = 70
DOT_SIZE = 1.3  # times the pen's width
ARC_STEP = 15  # degrees

Spot = tuple[float, float]
Stroke = tuple[Spot, ...]


class Outline(NamedTuple):
    """The strokes of one character, and the room on each side of them."""

    left: float
    right: float
    strokes: tuple[Stroke, ...]

    @property
    def width(self) -> float:
        return max(x for stroke in self.strokes for x, _ in stroke)


class Letter(NamedTuple):
    """The picture of one character, with a shade from 0 to `SHADES` for each pixel."""

    advance: int
    left: int  # of its first column, from the pen
    top: int  # of its first row, from the baseline down
    rows: tuple[bytes, ...]


@lru_cache(maxsize=1024)
def outline_of(char: str) -> Outline | None:
    """Return a character's strokes, with any accents, or None if it has none."""
    outlines = _outlines()
    if char in outlines:
        return outlines[char]
    base, *marks = list(unicodedata.normalize("NFD", char))
    if not all(each in outlines for each in (base, *marks)):
        return None
    letter = outlines["\N{LATIN SMALL LETTER DOTLESS I}" if base == "i" else base]
    strokes = list(letter.strokes)
    top = max(y for stroke in strokes for _, y in stroke)
    for mark in marks:
        for stroke in outlines[mark].strokes:
            rise = top - SMALL_HEIGHT if stroke[0][1] > SMALL_HEIGHT else 0
            strokes.append(tuple((x + letter.width / 2, y + rise) for x, y in stroke))
    return letter._replace(strokes=tuple(strokes))


def advance_of(outline: Outline, pitch: int, weight: int) -> int:
    """Return a character's width in pixels. `weight` is the pen's thickness."""
    return round(
        (outline.left + outline.width + weight + outline.right) * pitch / PITCH
    )


def drawn(outline: Outline, pitch: int, weight: int) -> Letter:
    """Render a character's strokes as an anti-aliased picture.

    `pitch` is the line spacing in pixels, which sets the size. `weight` is the pen's
    thickness.
    """
    scale = pitch / PITCH
    radius = max(0.55, weight * scale / 2)
    start = round(outline.left * scale) + radius
    # These heights fall on the edges of pixels, so that level strokes are sharp.
    small, capital = (
        round(height * scale + 2 * radius) - 2 * radius
        for height in (SMALL_HEIGHT, CAPITAL_HEIGHT)
    )

    def placed(x: float, y: float) -> Spot:
        above = max(0.0, y - SMALL_HEIGHT)
        height = (y - above) * small / SMALL_HEIGHT
        height += above * (capital - small) / (CAPITAL_HEIGHT - SMALL_HEIGHT)
        return start + x * scale, -radius - height

    cover: dict[tuple[int, int], float] = {}
    for stroke in outline.strokes:
        spots = [placed(*spot) for spot in stroke]
        if len(spots) == 1:
            _draw_line(cover, spots[0], spots[0], radius * DOT_SIZE)
        for one, other in pairwise(spots):
            _draw_line(cover, one, other, radius)
    xs, ys = (range(min(each), max(each) + 1) for each in zip(*cover, strict=True))
    rows = tuple(
        bytes(round(SHADES * min(1, cover.get((x, y), 0))) for x in xs) for y in ys
    )
    return Letter(advance_of(outline, pitch, weight), xs.start, ys.start, rows)


def _draw_line(
    cover: dict[tuple[int, int], float], start: Spot, end: Spot, radius: float
) -> None:
    """Record in `cover` how much of each pixel a line between two points covers."""
    (x0, y0), (x1, y1) = start, end
    across, down = x1 - x0, y1 - y0
    length_squared = across * across + down * down or 1
    columns = range(floor(min(x0, x1) - radius), ceil(max(x0, x1) + radius))
    for y in range(floor(min(y0, y1) - radius), ceil(max(y0, y1) + radius)):
        dy = y + 0.5 - y0
        for x in columns:
            dx = x + 0.5 - x0
            along = (dx * across + dy * down) / length_squared
            if not 0 < along < 1:
                along = along >= 1
            share = radius + 0.5 - hypot(dx - along * across, dy - along * down)
            if share > 0 and share > cover.get((x, y), 0):
                cover[x, y] = share


@cache
def _outlines() -> dict[str, Outline]:
    """Read each character's outline from the file of letters.

    A line whose second word is not a number is a comment, and is skipped.
    """
    outlines = {}
    for line in LETTERS_FILE.read_text("utf-8").splitlines():
        words = line.split(maxsplit=3)
        if len(words) < 4 or not words[1].lstrip("-").isdigit():
            continue
        name, left, right, paths = words
        char = chr(int(name[2:], 16)) if name.startswith("U+") else name
        strokes = tuple(tuple(_spots(path)) for path in paths.split("|"))
        outlines[char] = Outline(int(left), int(right), strokes)
    return outlines


def _spots(path: str) -> Iterator[Spot]:
    """Yield the points of a stroke. An arc becomes a series of points along it."""
    for word in path.split():
        x, y, *arc = map(float, word.split(","))
        if not arc:
            yield x, y
            continue
        across, up, first, last = arc
        steps = ceil(abs(last - first) / ARC_STEP)
        for step in range(steps + 1):
            angle = radians(first + (last - first) * step / steps)
            yield x + across * cos(angle), y + up * sin(angle)
