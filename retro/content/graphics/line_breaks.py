"""Where a line may break in Chinese and Japanese, which have no spaces."""

import unicodedata
from itertools import pairwise

_FIRST_WIDE = "\u1100"  # to spare most scripts the look-up
# Among Unicode's general categories: opening brackets and quotes, and fixed spaces.
_CANNOT_END_LINE = ("Ps", "Pi", "Zs")
# Closing ones, other punctuation, signs that lengthen a sound, accents and spaces.
_CANNOT_BEGIN_LINE = ("Pe", "Pf", "Po", "Lm", "Mn", "Zs")


def may_break(before: str, after: str) -> bool:
    """Return whether a line may break between two characters with no space between."""
    return (
        (_is_unspaced(before) or _is_unspaced(after))
        and unicodedata.category(before) not in _CANNOT_END_LINE
        and unicodedata.category(after) not in _CANNOT_BEGIN_LINE
    )


def pieces_of(word: str) -> list[str]:
    """Split a word at each place where a line may break."""
    if word.isascii():
        return [word]
    pieces = [word[0]]
    for before, char in pairwise(word):
        if may_break(before, char):
            pieces.append("")
        pieces[-1] += char
    return pieces


def last_break(word: str, room: int) -> int:
    """Return the last index, up to `room`, at which a line may break in a word.

    Return 0 if there is no such index.
    """
    if not word.isascii():
        for cut in range(min(room, len(word) - 1), 0, -1):
            if may_break(word[cut - 1], word[cut]):
                return cut
    return 0


def _is_unspaced(char: str) -> bool:
    """Return whether a character is of Chinese or Japanese, which use no spaces."""
    if char < _FIRST_WIDE:
        return False
    is_wide = unicodedata.east_asian_width(char) in ("W", "F")
    return is_wide and not unicodedata.name(char, "").startswith("HANGUL")
