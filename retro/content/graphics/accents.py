"""Builds a glyph that a font lacks from the font's other letters and accent marks."""

import unicodedata
from collections.abc import Mapping

from retro.content.graphics.bitmap import Glyph

# The pixels of a glyph: x counts from the pen, and y down from the baseline.
Ink = set[tuple[int, int]]

# Each mark is drawn as rows, with a space between them and a # for ink.
_ABOVE = {
    "\N{COMBINING GRAVE ACCENT}": "#. .#",
    "\N{COMBINING ACUTE ACCENT}": ".# #.",
    "\N{COMBINING CIRCUMFLEX ACCENT}": ".#. #.#",
    "\N{COMBINING TILDE}": ".#.# #.#.",
    "\N{COMBINING MACRON}": "####",
    "\N{COMBINING BREVE}": "#..# .##.",
    "\N{COMBINING DOT ABOVE}": "#",
    "\N{COMBINING DIAERESIS}": "#..#",
    "\N{COMBINING RING ABOVE}": "### #.#",
    "\N{COMBINING DOUBLE ACUTE ACCENT}": ".#..# #..#.",
    "\N{COMBINING CARON}": "#.# .#.",
    "\N{COMBINING HOOK ABOVE}": "## .#",
    "\N{COMBINING HORN}": "....# ...#.",
}
_BELOW = {
    "\N{COMBINING CEDILLA}": ".# ##",
    "\N{COMBINING COMMA BELOW}": ".# #.",
    "\N{COMBINING OGONEK}": "#. ##",
    "\N{COMBINING DOT BELOW}": ". #",
}
# Unicode does not take these apart, or not as they are printed.
_SPELT = {
    "œ": "oe",
    "Œ": "OE",
    "ď": "d'",
    "ť": "t'",
    "ľ": "l'",
    "Ľ": "L'",
    "ŉ": "'n",
    "ŀ": "l.",
    "Ŀ": "L.",
    "ŋ": "n\N{COMBINING CEDILLA}",
    "Ŋ": "N\N{COMBINING CEDILLA}",
    "ģ": "g\N{COMBINING ACUTE ACCENT}",
    "\N{LATIN SMALL LETTER LONG S}": "f",
    "\N{NON-BREAKING HYPHEN}": "-",
}
_SLASHED = {"ł": "l", "Ł": "L"}
_BARRED = {
    "đ": "d",
    "Đ": "D",
    "Ð": "D",
    "ħ": "h",
    "Ħ": "H",
    "ŧ": "t",
    "Ŧ": "T",
    "ð": "d",
}
# These are cut down to the height of an x.
_SHORT = {"\N{LATIN SMALL LETTER DOTLESS I}": "i", "ĸ": "k"}
_PARTS = _SPELT | _SLASHED | _BARRED | _SHORT


def plain_letter(char: str) -> str:
    """Return a character in lower case, without its accent or its stroke."""
    parts = _PARTS.get(char) or unicodedata.normalize("NFD", char)
    return parts.casefold()[0]


def composed(
    char: str, glyphs: Mapping[str, Glyph], ascent: int, descent: int
) -> Glyph | None:
    """Build a character's glyph from the font's letters and from accent marks.

    Return None if the font lacks a letter that is needed.
    """
    if char == "\N{SOFT HYPHEN}":
        return Glyph(0, 0, 0, ())
    parts = _PARTS.get(char) or unicodedata.normalize("NFKD", char)
    letters = [part for part in parts if part not in _ABOVE and part not in _BELOW]
    marks = parts[len(letters) :]
    # The x and the H give the font's proportions.
    if not letters or any(letter not in glyphs for letter in (*letters, "x", "H")):
        return None
    letter_glyphs = [glyphs[letter] for letter in letters]
    ink, advance = _joined(letter_glyphs, shares_a_stem=char in "œŒ")

    top_of_x = _top(_ink(glyphs["x"]))
    loses_its_dot = letters[0] in "ij" and any(mark in _ABOVE for mark in marks)
    if char in _SHORT or loses_its_dot:
        ink = {(x, y) for x, y in ink if y >= top_of_x}
    if not ink:
        return Glyph(advance, 0, 0, ())

    stem = _stem_width(glyphs["H"])
    for mark in marks:
        if mark in _ABOVE:
            ink = _with_mark_above(ink, _mark_ink(_ABOVE[mark], stem), ascent)
        elif mark in _BELOW:
            mark_ink = _mark_ink(_BELOW[mark], stem)
            is_ogonek = mark == "\N{COMBINING OGONEK}"
            ink = _with_mark_below(ink, mark_ink, descent, is_at_the_right=is_ogonek)
    if char in _SLASHED or char in _BARRED:
        ink, advance = _struck_through(ink, advance, char)
    elif char in "ºª":
        rise = top_of_x - _top(_ink(glyphs["H"]))
        ink = {(x, y - rise) for x, y in ink}
    return _glyph(ink, advance)


def _joined(letters: list[Glyph], *, shares_a_stem: bool) -> tuple[Ink, int]:
    """Place glyphs side by side, and return their pixels and total advance width."""
    ink = _ink(letters[0])
    advance = letters[0].advance
    for letter in letters[1:]:
        own = _ink(letter)
        if shares_a_stem and ink and own:
            advance = _right(ink) - _left(own)
        ink |= {(x + advance, y) for x, y in own}
        advance += letter.advance
    return ink, advance


def _with_mark_above(ink: Ink, mark: Ink, ascent: int) -> Ink:
    """Return a letter's pixels with an accent centred above them.

    A letter that is too tall to leave room for the accent is shortened.
    """
    height = _bottom(mark) + 1
    while _top(ink) - max(2, height) < -ascent and _top(ink) < -4:
        ink = _one_row_shorter(ink)
    left = max(0, (_left(ink) + _right(ink) - _right(mark) + 1) // 2)
    top = max(-ascent, _top(ink) - height - 1)
    return ink | {(x + left, y + top) for x, y in mark}


def _one_row_shorter(ink: Ink) -> Ink:
    """Shorten a letter by removing one row of its pixels.

    The row that differs least from the row above is removed, but never the top or the
    bottom row.
    """
    rows = {y: _columns_in_row(ink, y) for y in range(_top(ink), 0)}
    inner = list(rows)[1:-1]
    gone = min(inner, key=lambda y: len(rows[y] ^ rows[y - 1]))
    lowered = {(x, y + 1) for x, y in ink if y < gone}
    return lowered | {(x, y) for x, y in ink if y > gone}


def _with_mark_below(
    ink: Ink, mark: Ink, descent: int, *, is_at_the_right: bool
) -> Ink:
    """Return a letter's pixels with a mark, such as a cedilla, added below.

    The mark is flattened if the font has too little room below the baseline.
    """
    flush_right = _right(ink) - _right(mark)
    centred = (_left(ink) + flush_right) // 2
    left = max(0, flush_right if is_at_the_right else centred)
    return ink | {(x + left, min(y, descent - 1)) for x, y in mark}


def _struck_through(ink: Ink, advance: int, char: str) -> tuple[Ink, int]:
    """Draw a short stroke across a letter's tallest stem, as in `ł` or `đ`.

    Return the new pixels and advance width. A narrow letter is widened to make room.
    """
    row = _top(ink) + 1 if char in "đħĦð" else _top(ink) // 2
    stem_start = min(_columns_in_row(ink, row), default=0)
    stem_end = stem_start
    while (stem_end, row) in ink:
        stem_end += 1
    slope = 1 if char in _SLASHED else 0
    ink = ink | {(stem_start - 1, row + slope), (stem_end, row - slope)}
    if char.isupper():
        ink.add((stem_end + 1, row - 2 * slope))
    shift = max(0, -_left(ink))
    advance = max(advance, _right(ink) + 2) + shift
    return {(x + shift, y) for x, y in ink}, advance


def _mark_ink(rows: str, stem: int) -> Ink:
    """Convert an accent's pattern of `#` and `.` into pixels.

    Each `#` becomes `stem` pixels wide, to match the font's vertical strokes.
    """
    ink: Ink = set()
    for y, row in enumerate(rows.split()):
        for x, dot in enumerate(row):
            if dot == "#":
                left = x + (x // 2) * (stem - 1)
                ink.update((left + more, y) for more in range(stem))
    return ink


def _stem_width(capital_h: Glyph) -> int:
    """Return the width of a font's vertical strokes, which is 1 or 2 pixels.

    It is measured on the bottom row of the capital H.
    """
    feet = capital_h.rows[-1] if capital_h.rows else 0
    return max(1, min(2, feet.bit_count() // 2))


def _columns_in_row(ink: Ink, row: int) -> set[int]:
    return {x for x, y in ink if y == row}


def _left(ink: Ink) -> int:
    return min(x for x, _ in ink)


def _right(ink: Ink) -> int:
    return max(x for x, _ in ink)


def _top(ink: Ink) -> int:
    return min((y for _, y in ink), default=0)


def _bottom(ink: Ink) -> int:
    return max(y for _, y in ink)


def _ink(glyph: Glyph) -> Ink:
    return {
        (glyph.right - 1 - bit, y)
        for y, row in enumerate(glyph.rows, glyph.top)
        for bit in range(row.bit_length())
        if (row >> bit) & 1
    }


def _glyph(ink: Ink, advance: int) -> Glyph:
    top = _top(ink)
    last_column = _right(ink)
    rows = [0] * (_bottom(ink) - top + 1)
    for x, y in ink:
        rows[y - top] |= 1 << (last_column - x)
    return Glyph(advance, top, last_column + 1, tuple(rows))
