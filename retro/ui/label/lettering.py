"""Measures and draws the text on the kiosk's side panel."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from retro.content.graphics.bitmap import Bitmap, Colour, channels
from retro.content.graphics.font import Font
from retro.content.graphics.strokes import SHADES, Letter, advance_of, drawn, outline_of

REGULAR, BOLD = 10, 13  # widths of the pen, in the units of its letters
BASELINE, SPACE = 0.77, 0.22  # as shares of the distance between lines
_INKED = bytes([0, *[SHADES] * 255])


class Typeface(NamedTuple):
    """The fonts for the text on the kiosk's side panel.

    Each character comes from the font `chosen` if possible, or else from the built-in
    letters, or else from one of the fallback fonts in `spares`.
    """

    chosen: Font | None = None
    spares: tuple[Font, ...] = ()

    def font_for(self, char: str) -> Font | None:
        """Return the font that draws a character, or None for the built-in letters."""
        if self.chosen and not self.chosen.lacks(char):
            return self.chosen
        if char.isspace() or outline_of(char):
            return None
        able = (font for font in self.spares if not font.lacks(char))
        return next(able, self.spares[-1])

    def lacks(self, text: str) -> set[str]:
        """Return the characters of a text that nothing can draw."""
        fonts = {char: self.font_for(char) for char in _composed(text)}
        return {char for char, font in fonts.items() if font and font.lacks(char)}


class Type(NamedTuple):
    """A typeface in one size and weight."""

    face: Typeface
    pitch: int  # pixels from line to line
    weight: int = REGULAR

    def width(self, text: str) -> int:
        """Return the width of one line of text."""
        return sum(_advance(self, char) for char in _composed(text))

    def wrap(self, text: str, width: int) -> list[str]:
        """Wrap a text at its spaces. A word is split only if wider than a line."""
        lines = []
        for paragraph in _composed(text).split("\n"):
            line = ""
            used = 0
            for char in paragraph:
                used += _advance(self, char)
                if used > width and line and char != " ":
                    head, _, tail = line.rpartition(" ")
                    lines.append(head or line)
                    line = tail if head else ""
                    used = self.width(line + char)
                line += char
            lines.append(line)
        return lines

    def render(self, text: str, ink: Colour, ground: Colour) -> Bitmap:
        """Draw one line of text, antialiased against the background `ground`."""
        return _render(self, _composed(text), ink, ground)


def shades(ink: Colour, ground: Colour) -> list[Colour]:
    """Return `SHADES` colours that blend from the background `ground` to `ink`.

    The list includes `ink`, but not `ground`.
    """
    pairs = list(zip(channels(ground), channels(ink), strict=True))
    steps = (
        bytes(low + (high - low) * step // SHADES for low, high in pairs)
        for step in range(1, SHADES + 1)
    )
    return [Colour.from_bytes(step, "big") for step in steps]


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _enlarged(font: Font, pitch: int) -> Font:
    """Return a bitmap font at the largest integer scale that fits the line height."""
    return font.enlarged(max(1, pitch // font.height))


@lru_cache(maxsize=8192)
def _advance(type_: Type, char: str) -> int:
    if font := type_.face.font_for(char):
        return _enlarged(font, type_.pitch).width(char)
    if outline := outline_of(char):
        return advance_of(outline, type_.pitch, type_.weight)
    return round(type_.pitch * SPACE)


@lru_cache(maxsize=2048)
def _letter(font: Font | None, char: str, pitch: int, weight: int) -> Letter:
    if font:
        font = _enlarged(font, pitch)
        rows = tuple(row.translate(_INKED) for row in font.render(char, Colour()).rows)
        top = -min(font.ascent, round(pitch * BASELINE)) - font.overhang.top
        return Letter(font.width(char), -font.overhang.left, top, rows)
    outline = outline_of(char)
    return drawn(outline, pitch, weight) if outline else Letter(0, 0, 0, ())


@lru_cache(maxsize=256)
def _render(type_: Type, text: str, ink: Colour, ground: Colour) -> Bitmap:
    """Draw one line of text into a bitmap that is `type_.pitch` pixels high.

    Where letters overlap, each pixel takes the stronger of their shades.
    """
    face, pitch, weight = type_
    baseline = round(pitch * BASELINE)
    rows = [bytearray(type_.width(text) + pitch // 4 + 1) for _ in range(pitch)]
    pen = 0
    for char in text:
        letter = _letter(face.font_for(char), char, pitch, weight)
        left = max(0, pen + letter.left)
        for y, pixels in enumerate(letter.rows, baseline + letter.top):
            if 0 <= y < pitch:
                span = slice(left, left + len(pixels))
                under = rows[y][span]
                is_clear = len(under) == len(pixels) and not any(under)
                rows[y][span] = pixels if is_clear else bytes(map(max, under, pixels))
        pen += _advance(type_, char)
    return Bitmap(map(bytes, rows), shades(ink, ground))
