"""Makes a letter that a font lacks from those that it has, as a typist would."""

import unicodedata
from collections.abc import Mapping
from itertools import count

from retro.content.graphics.bitmap import Glyph

Ink = set[tuple[int, int]]  # from the pen, with y below the baseline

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
}
_SPELT |= {
    "ŋ": "n\N{COMBINING CEDILLA}",
    "Ŋ": "N\N{COMBINING CEDILLA}",
    "ģ": "g\N{COMBINING ACUTE ACCENT}",
}
_SPELT |= {"\N{LATIN SMALL LETTER LONG S}": "f", "\N{NON-BREAKING HYPHEN}": "-"}
_SLASHED, _BARRED = {"ł": "l", "Ł": "L"}, dict(zip("đĐÐħĦŧŦð", "dDDhHtTd", strict=True))
_SHORT = {"\N{LATIN SMALL LETTER DOTLESS I}": "i", "ĸ": "k"}


def composed(
    char: str, glyphs: Mapping[str, Glyph], ascent: int, descent: int
) -> Glyph | None:
    if char == "\N{SOFT HYPHEN}":
        return Glyph(0, 0, 0, ())
    simple = _SLASHED | _BARRED | _SHORT
    parts = simple.get(char) or _SPELT.get(char) or unicodedata.normalize("NFKD", char)
    letters = [part for part in parts if part not in _ABOVE and part not in _BELOW]
    marks = parts[len(letters) :]
    if not letters or any(letter not in glyphs for letter in (*letters, "x", "H")):
        return None
    ink, advance = _joined(
        [glyphs[letter] for letter in letters], shares_a_stem=char in "œŒ"
    )
    short, stem = _top(_ink(glyphs["x"])), _stem(glyphs["H"])
    if char in _SHORT or (letters[0] in "ij" and not _ABOVE.keys().isdisjoint(marks)):
        ink = {(x, y) for x, y in ink if y >= short}
    if not ink:
        return Glyph(advance, 0, 0, ())
    for mark in marks:
        if mark in _ABOVE:
            ink = _with_mark_above(ink, _pattern(_ABOVE[mark], stem), ascent)
        elif mark in _BELOW:
            ink = _with_mark_below(
                ink,
                _pattern(_BELOW[mark], stem),
                descent,
                mark == "\N{COMBINING OGONEK}",
            )
    if char in _SLASHED or char in _BARRED:
        ink, advance = _struck(ink, advance, char)
    elif char in "ºª":
        ink = {(x, y + _top(_ink(glyphs["H"])) - short) for x, y in ink}
    return _glyph(ink, advance)


def _joined(letters: list[Glyph], *, shares_a_stem: bool) -> tuple[Ink, int]:
    ink, advance = _ink(letters[0]), letters[0].advance
    for letter in letters[1:]:
        own = _ink(letter)
        if shares_a_stem and ink and own:
            advance = max(ink)[0] - min(own)[0]
        ink |= {(x + advance, y) for x, y in own}
        advance += letter.advance
    return ink, advance


def _with_mark_above(ink: Ink, mark: Ink, ascent: int) -> Ink:
    """A capital gives up rows until the mark has room, first those that repeat the one above."""
    height = max(y for _, y in mark) + 1
    while _top(ink) - max(2, height) < -ascent and _top(ink) < -4:
        rows = {y: {x for x, at in ink if at == y} for y in range(_top(ink), 0)}
        gone = min(list(rows)[1:-1], key=lambda y: len(rows[y] ^ rows[y - 1]))
        ink = {(x, y + (y < gone)) for x, y in ink if y != gone}
    left = max(0, (min(ink)[0] + max(ink)[0] - max(mark)[0] + 1) // 2)
    top = max(-ascent, _top(ink) - height - 1)
    return ink | {(x + left, y + top) for x, y in mark}


def _with_mark_below(ink: Ink, mark: Ink, descent: int, is_at_the_right: bool) -> Ink:
    spare = max(ink)[0] - max(mark)[0]
    left = max(0, spare if is_at_the_right else (min(ink)[0] + spare) // 2)
    return ink | {(x + left, min(y, descent - 1)) for x, y in mark}


def _struck(ink: Ink, advance: int, char: str) -> tuple[Ink, int]:
    """The stroke crosses the letter's tallest stem. A narrow letter grows to have room for it."""
    y = _top(ink) + 1 if char in "đħĦð" else _top(ink) // 2
    column = min(x for x, at in ink if at == y) if any(at == y for _, at in ink) else 0
    stem = next(across for across in count() if (column + across, y) not in ink)
    slope = int(char in _SLASHED)
    ink = ink | {(column - 1, y + slope), (column + stem, y - slope)}
    ink |= {(column + stem + 1, y - 2 * slope)} if char.isupper() else set()
    shift = max(0, -min(ink)[0])
    return {(x + shift, y) for x, y in ink}, max(advance, max(ink)[0] + 2) + shift


def _pattern(rows: str, stem: int) -> Ink:
    marked = (
        (x, y)
        for y, row in enumerate(rows.split())
        for x, dot in enumerate(row)
        if dot == "#"
    )
    return {
        (x + x // 2 * (stem - 1) + more, y) for x, y in marked for more in range(stem)
    }


def _stem(capital_h: Glyph) -> int:
    return max(1, min(2, max(capital_h.rows[-1:], default=0).bit_count() // 2))


def _top(ink: Ink) -> int:
    return min((y for _, y in ink), default=0)


def _ink(glyph: Glyph) -> Ink:
    rows = enumerate(glyph.rows, glyph.top)
    bits = (
        (bit, y) for y, row in rows for bit in range(row.bit_length()) if row >> bit & 1
    )
    return {(glyph.right - 1 - bit, y) for bit, y in bits}


def _glyph(ink: Ink, advance: int) -> Glyph:
    right, lines = max(ink)[0] + 1, range(_top(ink), max(y for _, y in ink) + 1)
    rows = (sum(1 << right - 1 - x for x, y in ink if y == line) for line in lines)
    return Glyph(advance, lines[0], right, tuple(rows))
