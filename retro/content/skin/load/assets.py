"""Builds sprites and fonts from their definitions in a skin."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple, NewType

from retro.content.files import read_limited
from retro.content.graphics.bdf import MAX_FONT_BYTES, parse_bdf
from retro.content.graphics.bitmap import MAX_COLOURS, Bitmap, Colour, Sprite
from retro.content.graphics.font import Font, font_of
from retro.content.graphics.geometry import Point, Size
from retro.content.graphics.png import Reduced, check_size, decode_png
from retro.content.problems import cause_of
from retro.content.skin.catalogue import SHIPPED
from retro.content.yaml.schema import Between

MAX_FILE = 4 * 1024 * 1024
MAX_STRETCH = 8
Rows = NewType("Rows", str)  # a picture in letters
Factor = NewType("Factor", Size)  # how many times wider and higher


class SpriteSource(NamedTuple):
    """A sprite's definition in YAML: a PNG `file`, or pixel art in `rows`.

    `rows` has a letter for each pixel, and `inks` maps the letters to colours.
    """

    file: Path | None = None
    rows: Rows | None = None
    inks: dict[str, Colour] = {}
    frames: Annotated[int, Between(1, 64)] = 1
    stretch: Factor = Factor(Size(1, 1))
    hotspot: Point = Point()


class FontSource(NamedTuple):
    """A font's definition in YAML: its BDF file, and its options."""

    file: Path
    bold: bool = False
    stretch: Factor = Factor(Size(1, 1))


def make_font(source: FontSource) -> Font:
    """Make a font from its BDF file. Raise ValueError with the cause."""
    face = _load(source.file, parse_bdf, MAX_FONT_BYTES)
    return font_of(face, source.bold, source.stretch, source.file.name)


@cache
def shipped_fonts() -> dict[str, Path]:
    """Map the names of the fonts that any skin may use to their files."""
    return {path.stem: path for path in sorted(SHIPPED.glob("*/fonts/*.bdf"))}


def make_sprite(source: SpriteSource, notes: list[str]) -> Sprite:
    """Make a sprite. Raise ValueError with the cause.

    If its colours had to be reduced, a message is added to `notes`.
    """
    strip = _strip(source, notes)
    width, height = strip.size
    frame_width, spare = divmod(width, source.frames)
    if spare or not frame_width:
        raise ValueError(
            f"a width of {width} does not divide into {source.frames} frames; "
            "set 'frames' to the number of pictures side by side"
        )
    check_size(Size(width * source.stretch.width, height * source.stretch.height))
    frames = (
        strip.columns(left, frame_width).stretched(source.stretch)
        for left in range(0, width, frame_width)
    )
    return Sprite(tuple(frames), source.hotspot)


def _strip(source: SpriteSource, notes: list[str]) -> Bitmap:
    """Return the picture that has a sprite's frames side by side."""
    if source.rows and not source.file:
        return _drawn(source.rows.split(), source.inks)
    if source.rows or not source.file:
        raise ValueError("a sprite needs either 'file' or 'rows'")
    strip: Bitmap = _load(source.file, decode_png)
    if isinstance(strip, Reduced):
        cause = f"{source.file.name} has too many colours"
        notes.append(f"{cause}, so they are reduced to {len(strip.colours)}")
    return strip


def _drawn(rows: list[str], inks: dict[str, Colour]) -> Bitmap:
    """Make a picture from rows of letters."""
    letters = list(inks)[:MAX_COLOURS]
    pixels = {".": 0} | {letter: number for number, letter in enumerate(letters, 1)}
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            widths = f"row {number} is {len(row)} wide, and row 1 is {len(rows[0])}"
            raise ValueError(widths)
        if strange := set(row) - set(pixels):
            cause = f"'{min(strange)}' in row {number} is not in 'inks'"
            raise ValueError(f"{cause}; a dot is transparent")
    lines = [bytes(pixels[letter] for letter in row) for row in rows]
    return Bitmap(lines, [inks[letter] for letter in letters])


def _load(file: Path, parse: Callable[[bytes], Any], limit: int = MAX_FILE) -> Any:
    """Read and parse a file. Raise ValueError with its name and the cause."""
    try:
        result = _parsed(read_limited(file, limit), parse)
        if isinstance(result, ValueError):
            raise result
    except (OSError, ValueError) as error:
        raise ValueError(f"{file.name}: {cause_of(error)}") from error
    return result


@lru_cache(maxsize=64)
def _parsed(data: bytes, parse: Callable[[bytes], Any]) -> Any:
    """Return `parse(data)`, with caching.

    A ValueError is returned instead of raised, so that failures are cached too.
    """
    try:
        return parse(data)
    except ValueError as error:
        return error.with_traceback(None)
