"""Bitmap fonts: measuring, wrapping and drawing text."""

from functools import lru_cache
from operator import mul
from typing import NamedTuple

from retro.content.graphics.accents import composed
from retro.content.graphics.bitmap import Bitmap, Colour, Glyph
from retro.content.graphics.geometry import Margins, Size

MAX_GLYPH = 64
LONGEST_LINE = 400  # characters; wider than any screen
_BITS_TO_PIXELS = bytes.maketrans(b"01", b"\0\1")


class Face(NamedTuple):
    glyphs: dict[str, Glyph]
    stand_in: Glyph
    ascent: int
    height: int
    overhang: Margins = Margins()  # of ink outside the cell
    unknown_charset: str = ""

    def __hash__(self) -> int:
        return hash((len(self.glyphs), self.stand_in, self.height))


class Font:
    def __init__(self, face: Face, bold: bool, stretch: Size, name: str = "") -> None:
        self.name, self.unknown_charset = name, face.unknown_charset
        self._face, self._bold, self._stretch = face, bold, stretch
        self._made: dict[str, Glyph | None] = {}
        self.ascent, self.height = (
            face.ascent * stretch.height,
            face.height * stretch.height,
        )
        self.overhang = Margins(*map(mul, face.overhang, (*stretch, *stretch)))

    def called(self, name: str) -> "Font":
        return font_of(self._face, self._bold, self._stretch, f"'{name}' ({self.name})")

    def enlarged(self, times: int) -> "Font":
        return font_of(self._face, self._bold, self._stretch.times(times), self.name)

    def lacks(self, text: str) -> set[str]:
        return {char for char in set(text) if self._glyph(char) is None}

    def filled_from(self, other: Face | None) -> "Font":
        """The other's glyphs stand on the same baseline, wherever this font has none of its own."""
        return self if other is None else _filled(self, other)

    def _glyph(self, char: str) -> Glyph | None:
        face = self._face
        if char not in face.glyphs and char not in self._made:
            self._made[char] = composed(
                char, face.glyphs, face.ascent, face.height - face.ascent
            )
        return face.glyphs.get(char) or self._made[char]

    def width(self, text: str) -> int:
        return _width(self, text)

    def wrap(self, text: str, width: int) -> list[str]:
        """Break at spaces. A word that is wider than a line breaks at a hyphen, or else anywhere."""
        lines, space = [], self.width(" ")
        for paragraph in text.split("\n"):
            line, used = "", 0
            for word in paragraph.split(" "):
                used += space + self.width(word)
                if line and used <= width:
                    line += f" {word}"
                    continue
                if line:
                    lines.append(line)
                while len(word) > (cut := max(1, self.fitting(word, width))):
                    cut = word.rfind("-", 1, cut) + 1 or cut
                    lines.append(word[:cut])
                    word = word[cut:]
                line, used = word, self.width(word)
            lines.append(line)
        return lines

    def fitting(self, text: str, width: int) -> int:
        """How many characters from the start fit in the width."""
        for count, char in enumerate(text):
            width -= self.width(char)
            if width < 0:
                return count
        return len(text)

    def render(self, text: str, colour: Colour) -> Bitmap:
        """The text's cell, and the overhang around it."""
        return _render(self, text[:LONGEST_LINE], colour)


# All layouts of a skin get the same font, and so share the texts that were measured and drawn in it.
font_of = lru_cache(maxsize=128)(Font)


@lru_cache(maxsize=32)
def _filled(font: Font, other: Face) -> Font:
    face, (left, top, right, bottom) = font._face, other.overhang
    above, below = (
        other.ascent - face.ascent,
        other.height - other.ascent - face.height + face.ascent,
    )
    overhang = Margins(
        *map(max, face.overhang, (left, top + above, right, bottom + below))
    )
    face = face._replace(glyphs=other.glyphs | face.glyphs, overhang=overhang)
    return Font(face, font._bold, font._stretch, font.name)


@lru_cache(maxsize=4096)
def _width(font: Font, text: str) -> int:
    glyphs = (font._glyph(char) or font._face.stand_in for char in text)
    return sum(glyph.advance + font._bold for glyph in glyphs) * font._stretch.width


@lru_cache(maxsize=512)
def _render(font: Font, text: str, colour: Colour) -> Bitmap:
    face, slack = font._face, 3 * MAX_GLYPH
    pen, above, after, below = face.overhang
    width = max(1, pen + font.width(text) // font._stretch.width + after)
    rows = [0] * (above + face.height + below)
    for char in text:
        glyph = font._glyph(char) or face.stand_in
        for y, bits in enumerate(glyph.rows, above + face.ascent + glyph.top):
            if bits and 0 <= y < len(rows):
                rows[y] |= bits << width + slack - pen - glyph.right
        pen += glyph.advance + font._bold
    inked = ((row | row >> font._bold) >> slack & (1 << width) - 1 for row in rows)
    pixels = (f"{row:0{width}b}".encode().translate(_BITS_TO_PIXELS) for row in inked)
    return Bitmap(pixels, (colour,)).stretched(font._stretch)
