"""Makes sprites and fonts from what a skin says of them."""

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
Rows = NewType("Rows", str)
Factor = NewType("Factor", Size)


class SpriteSource(NamedTuple):
    file: Path | None = None
    rows: Rows | None = None
    inks: dict[str, Colour] = {}
    frames: Annotated[int, Between(1, 64)] = 1
    stretch: Factor = Factor(Size(1, 1))
    hotspot: Point = Point()


class FontSource(NamedTuple):
    file: Path
    bold: bool = False
    stretch: Factor = Factor(Size(1, 1))


def make_font(source: FontSource) -> Font:
    face = _load(source.file, parse_bdf, MAX_FONT_BYTES)
    return font_of(face, source.bold, source.stretch, source.file.name)


@cache
def shipped_fonts() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SHIPPED.glob("*/fonts/*.bdf"))}


def make_sprite(source: SpriteSource, notes: list[str]) -> Sprite:
    """Raise ValueError with the cause."""
    if source.file and not source.rows:
        strip: Bitmap = _load(source.file, decode_png)
        if isinstance(strip, Reduced):
            count = len(strip.colours)
            notes.append(
                f"{source.file.name} has too many colours, so they are reduced to {count}"
            )
    elif source.rows and not source.file:
        strip = _drawn(source.rows.split(), source.inks)
    else:
        raise ValueError("a sprite needs either 'file' or 'rows'")
    width, spare = divmod(strip.size.width, source.frames)
    if spare or not width:
        advice = "set 'frames' to the number of pictures side by side"
        cause = (
            f"a width of {strip.size.width} does not divide into {source.frames} frames"
        )
        raise ValueError(f"{cause}; {advice}")
    check_size(
        Size(
            strip.size.width * source.stretch.width,
            strip.size.height * source.stretch.height,
        )
    )
    frames = (
        strip.columns(n * width, width).stretched(source.stretch)
        for n in range(source.frames)
    )
    return Sprite(tuple(frames), source.hotspot)


def _drawn(rows: list[str], inks: dict[str, Colour]) -> Bitmap:
    pixels = {".": 0} | {
        ink: number for number, ink in enumerate(list(inks)[:MAX_COLOURS], 1)
    }
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"row {number} is {len(row)} wide, and row 1 is {len(rows[0])}"
            )
        if strange := set(row) - set(pixels):
            raise ValueError(
                f"'{min(strange)}' in row {number} is not in 'inks'; a dot is transparent"
            )
    return Bitmap(
        (bytes(map(pixels.__getitem__, row)) for row in rows),
        list(inks.values())[:MAX_COLOURS],
    )


def _load(file: Path, parse: Callable[[bytes], Any], limit: int = MAX_FILE) -> Any:
    try:
        if isinstance(result := _parsed(read_limited(file, limit), parse), ValueError):
            raise result
    except (OSError, ValueError) as error:
        raise ValueError(f"{file.name}: {cause_of(error)}") from error
    return result


@lru_cache(maxsize=64)
def _parsed(data: bytes, parse: Callable[[bytes], Any]) -> Any:
    """A failure is returned, so that it is remembered too."""
    try:
        return parse(data)
    except ValueError as error:
        return error.with_traceback(None)
