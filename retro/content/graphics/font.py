"""Measures, wraps and draws text in bitmap fonts."""

from functools import lru_cache
from typing import NamedTuple

from retro.content.graphics.accents import composed
from retro.content.graphics.bitmap import Bitmap, Colour, Glyph
from retro.content.graphics.geometry import Margins, Size
from retro.content.graphics.line_breaks import last_break

MAX_GLYPH = 64
LONGEST_LINE = 400  # characters; wider than any screen
_BITS_TO_PIXELS = bytes.maketrans(b"01", b"\0\1")
# Spare bits to the right of a row that is being drawn, so that no shift is negative.
_SLACK = 3 * MAX_GLYPH


class Face(NamedTuple):
    """The glyphs and metrics of one font file."""

    glyphs: dict[str, Glyph]
    stand_in: Glyph  # for a character that it lacks
    ascent: int
    height: int
    overhang: Margins = Margins()  # of ink outside the cell
    unknown_charset: str = ""

    def __hash__(self) -> int:
        return hash((len(self.glyphs), self.stand_in, self.height))

    @property
    def descent(self) -> int:
        return self.height - self.ascent


class Font:
    """A `Face` with a skin's options for bold and stretch. Make one with `font_of`."""

    def __init__(self, face: Face, bold: bool, stretch: Size, name: str = "") -> None:
        self.name = name
        self.unknown_charset = face.unknown_charset
        self.ascent = face.ascent * stretch.height
        self.height = face.height * stretch.height
        self.overhang = Margins(
            left=face.overhang.left * stretch.width,
            top=face.overhang.top * stretch.height,
            right=face.overhang.right * stretch.width,
            bottom=face.overhang.bottom * stretch.height,
        )
        self._face = face
        self._bold = bold
        self._stretch = stretch
        self._made: dict[str, Glyph | None] = {}  # from other glyphs, or None

    def called(self, name: str) -> "Font":
        """Return a copy that error messages call by `name` as well as by its file."""
        return font_of(self._face, self._bold, self._stretch, f"'{name}' ({self.name})")

    def enlarged(self, times: int) -> "Font":
        return font_of(self._face, self._bold, self._stretch.times(times), self.name)

    def lacks(self, text: str) -> set[str]:
        """Return the characters of a text that this font cannot draw."""
        return {char for char in set(text) if self._glyph(char) is None}

    def filled_from(self, other: Face | None) -> "Font":
        """Return this font with its missing glyphs taken from `other`."""
        return self if other is None else _filled(self, other)

    def _glyph(self, char: str) -> Glyph | None:
        """Return a character's glyph, made from others if the face lacks it."""
        face = self._face
        if char in face.glyphs:
            return face.glyphs[char]
        if char not in self._made:
            self._made[char] = composed(char, face.glyphs, face.ascent, face.descent)
        return self._made[char]

    def width(self, text: str) -> int:
        """Return the width of one line of text, in pixels."""
        return _width(self, text)

    def wrap(self, text: str, width: int) -> list[str]:
        """Break a text into lines of this width, at its spaces.

        Chinese and Japanese break between letters too. A word that is wider than a
        line breaks at a hyphen, or else anywhere.
        """
        lines = []
        space = self.width(" ")
        for paragraph in text.split("\n"):
            line = ""
            used = 0
            for word in paragraph.split(" "):
                used += space + self.width(word)
                if line and used <= width:
                    line += f" {word}"
                    continue
                cut = 0
                if line and not word.isascii():
                    spare = width - self.width(line) - space
                    cut = last_break(word, self.fitting(word, spare))
                if line:
                    lines.append(f"{line} {word[:cut]}" if cut else line)
                *full_lines, line = self._broken(word[cut:], width)
                lines += full_lines
                used = self.width(line)
            lines.append(line)
        return lines

    def _broken(self, word: str, width: int) -> list[str]:
        """Break a word into pieces that fit, with at least one character in each."""
        if self.width(word) <= width:
            return [word]
        pieces: list[str] = []
        while True:
            room = max(1, self.fitting(word, width))
            if len(word) <= room:
                return [*pieces, word]
            after_hyphen = word.rfind("-", 1, room) + 1
            cut = last_break(word, room) or after_hyphen or room
            pieces.append(word[:cut])
            word = word[cut:]

    def fitting(self, text: str, width: int) -> int:
        """Return how many characters from the start of a text fit in a width."""
        for count, char in enumerate(text):
            width -= self.width(char)
            if width < 0:
                return count
        return len(text)

    def render(self, text: str, colour: Colour) -> Bitmap:
        """Draw one line of text. The picture has the font's overhang around it."""
        return _render(self, text[:LONGEST_LINE], colour)


# All layouts of a skin get the same font, and so share the texts that were measured and
# drawn in it.
font_of = lru_cache(maxsize=128)(Font)


@lru_cache(maxsize=32)
def _filled(font: Font, other: Face) -> Font:
    """Return a font with its missing glyphs taken from `other`.

    The added glyphs share the font's baseline, and the line height does not change.
    """
    face = font._face
    own, added = face.overhang, other.overhang
    overhang = Margins(
        left=max(own.left, added.left),
        top=max(own.top, added.top + other.ascent - face.ascent),
        right=max(own.right, added.right),
        bottom=max(own.bottom, added.bottom + other.descent - face.descent),
    )
    face = face._replace(glyphs=other.glyphs | face.glyphs, overhang=overhang)
    return Font(face, font._bold, font._stretch, font.name)


@lru_cache(maxsize=4096)
def _width(font: Font, text: str) -> int:
    advances = [(font._glyph(char) or font._face.stand_in).advance for char in text]
    # Bold widens each glyph by a pixel, unless it takes no room.
    extra = len(advances) - advances.count(0) if font._bold else 0
    return (sum(advances) + extra) * font._stretch.width


@lru_cache(maxsize=512)
def _render(font: Font, text: str, colour: Colour) -> Bitmap:
    """Draw one line of text as a bitmap.

    Each row is built as one number, whose highest bit is the leftmost pixel.
    """
    face = font._face
    # Bold text is drawn twice, one pixel apart.
    extra = 1 if font._bold else 0
    before, above, after, below = face.overhang
    width = max(1, before + font.width(text) // font._stretch.width + after)
    baseline = above + face.ascent
    rows = [0] * (above + face.height + below)
    pen = before
    for char in text:
        glyph = font._glyph(char) or face.stand_in
        if not glyph.advance:
            pen -= extra  # a mark shares the extra pixel of its letter
        shift = width + _SLACK - pen - glyph.right
        for y, bits in enumerate(glyph.rows, baseline + glyph.top):
            if bits and 0 <= y < len(rows):
                rows[y] |= bits << shift
        pen += glyph.advance + extra
    mask = (1 << width) - 1
    inked = (((row | (row >> extra)) >> _SLACK) & mask for row in rows)
    pixels = (f"{row:0{width}b}".encode().translate(_BITS_TO_PIXELS) for row in inked)
    return Bitmap(pixels, (colour,)).stretched(font._stretch)
