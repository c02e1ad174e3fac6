"""Reads BDF fonts, and tolerates the usual mistakes of the programs that write them."""

import re
import unicodedata
from contextlib import suppress
from typing import TypeVar

from retro.content.graphics.bitmap import Glyph
from retro.content.graphics.font import MAX_GLYPH, Face
from retro.content.graphics.geometry import Margins
from retro.content.old_encodings import decode_stored
from retro.content.problems import brief, wrong_kind

MAX_FONT_BYTES = 16 * 1024 * 1024
MAX_GLYPHS = 70_000
T = TypeVar("T")

_GLYPH_START = "\nSTARTCHAR"
_NUMBER = r'[ \t]+"?([-+]?[0-9]{1,9})'
_ENCODING = re.compile("ENCODING" + _NUMBER)
_ADVANCE = re.compile("DWIDTH" + _NUMBER)
_ASCENT = re.compile("FONT_ASCENT" + _NUMBER)
_DESCENT = re.compile("FONT_DESCENT" + _NUMBER)
_DEFAULT = re.compile("DEFAULT_CHAR" + _NUMBER)
_BOX = re.compile("BBX" + _NUMBER * 4)
_BOUNDS = re.compile("FONTBOUNDINGBOX" + _NUMBER * 4)
_CHARSET_PROPERTY = r'(?m)^CHARSET_(REGISTRY|ENCODING)[ \t]+"?([^"\n]{0,40})'
_X11_NAME = r"(?m)^FONT[ \t]+(?:-[^-\n]*){12}-([^-\n]{0,40})-([^-\n]{0,40})$"

_UNICODE = ("", "iso10646", "unicode", "iso646", "ascii")
# The charsets of X11 that Python spells otherwise.
_CODECS = {
    "apple": "mac_roman",
    "jisx0201": "shift_jis",
    "big5": "big5",
    "tis620": "tis_620",
}
# Python has these only as EUC, which sets the top bit of both bytes.
_EUC_CODECS = {
    "jisx0208": "euc_jp",
    "gb2312": "gb2312",
    "ksc5601": "euc_kr",
    "ksx1001": "euc_kr",
}


def parse_bdf(data: bytes) -> Face:
    """Read a BDF font. Raise ValueError with the cause."""
    header, blocks = _header_and_blocks(data)
    usual_advance = _numbers(_ADVANCE, header)
    by_code = dict(_glyph(block, usual_advance) for block in blocks)
    reach = _reach(list(by_code.values()))
    ascent, descent = _heights(header, reach)
    glyphs, unknown_charset = _by_character(by_code, *_charset(header))
    stand_in = by_code.get(_number(_DEFAULT, header, 0xFFFD))
    if not (stand_in and any(stand_in.rows)):
        stand_in = _hollow_box(ascent)
    overhang = reach._replace(
        top=max(0, reach.top - ascent), bottom=max(0, reach.bottom - descent)
    )
    return Face(
        glyphs=glyphs | _marks_set_back(glyphs),
        stand_in=stand_in,
        ascent=ascent,
        height=ascent + descent,
        overhang=overhang,
        unknown_charset=unknown_charset,
    )


def subset_of(data: bytes, wanted: set[str]) -> bytes:
    """Return a copy of a BDF font with only the glyphs of the `wanted` characters.

    The font's first glyph is always kept too. Raise ValueError with the cause.
    """
    header, blocks = _header_and_blocks(data)
    by_code = {_number(_ENCODING, block, -1): block for block in blocks}
    by_character, _ = _by_character(by_code, *_charset(header))
    chosen = [block for char, block in by_character.items() if char in wanted]
    kept = dict.fromkeys((blocks[0], *chosen))
    return _GLYPH_START.join((header, *kept)).encode("utf-8", "replace")


def _header_and_blocks(data: bytes) -> tuple[str, list[str]]:
    """Split a font into its header and the text of each glyph, without comments."""
    if data.count(b"STARTCHAR") > MAX_GLYPHS:
        raise ValueError(f"it has more than the limit of {MAX_GLYPHS} glyphs")
    text = re.sub(r"\n[ \t]*COMMENT.*", "", "\n" + decode_stored(data))
    header, *blocks = text.split(_GLYPH_START)
    if "STARTFONT" not in header or not blocks:
        advice = "save it as BDF at the size that you want, for example with FontForge"
        raise wrong_kind(data, "a BDF font", advice)
    return header, blocks


def _numbers(pattern: re.Pattern[str], text: str) -> tuple[int, ...]:
    """Return the integers that a pattern captures, or () if it does not match."""
    found = pattern.search(text)
    return tuple(map(int, found.groups())) if found else ()


def _number(pattern: re.Pattern[str], text: str, default: int) -> int:
    found = pattern.search(text)
    return int(found[1]) if found else default


def _glyph(block: str, usual_advance: tuple[int, ...]) -> tuple[int, Glyph]:
    """Read the code and the picture of one glyph."""
    head, _, body = block.partition("\nBITMAP")
    hex_rows = body.partition("ENDCHAR")[0].split()
    try:
        (code,) = _numbers(_ENCODING, head)
        width, height, left, bottom = _numbers(_BOX, head)
        (advance,) = _numbers(_ADVANCE, head) or usual_advance or (left + width,)
        if width == 0:
            height = 0
        if not 0 <= height <= len(hex_rows) or width < 0:
            raise ValueError
        padded = [(abs(int(row, 16)), len(row) * 4) for row in hex_rows[:height]]
    except ValueError:
        name = head.partition("\n")[0].strip()
        raise ValueError(f"glyph '{brief(name)}' is damaged") from None
    if max(advance, width, height, abs(left), abs(bottom)) > MAX_GLYPH:
        raise ValueError(f"glyph {code} is past the limit of {MAX_GLYPH} pixels")
    # Only the first `width` bits of a row count.
    rows = tuple([(bits << width) >> length for bits, length in padded])
    return code, Glyph(max(0, advance), -bottom - height, left + width, rows)


def _marks_set_back(glyphs: dict[str, Glyph]) -> dict[str, Glyph]:
    """Return the glyphs of combining marks, shifted left over the previous letter.

    This is needed because terminal fonts give each mark a character cell of its own.
    """
    return {
        char: glyph._replace(advance=0, right=glyph.right - glyph.advance)
        for char, glyph in glyphs.items()
        if unicodedata.category(char) in ("Mn", "Me")
    }


def _hollow_box(ascent: int) -> Glyph:
    """Make the box that is drawn for missing characters, if a font has no default."""
    sides = [0b10001] * (ascent - 2)
    rows = (0b11111, *sides, 0b11111)[:ascent]
    return Glyph(advance=6, top=-ascent, right=5, rows=rows)


def _reach(glyphs: list[Glyph]) -> Margins:
    """Return how far the glyphs' pixels extend in each of the four directions.

    Top and bottom are measured from the baseline, and left and right from the edges of
    the character cell.
    """
    inked = [glyph for glyph in glyphs if any(glyph.rows)]
    return Margins(
        left=max([0, *(max(glyph.rows).bit_length() - glyph.right for glyph in inked)]),
        top=max([0, *(-glyph.top for glyph in inked)]),
        right=max([0, *(glyph.right - glyph.advance for glyph in inked)]),
        bottom=max([0, *(glyph.top + len(glyph.rows) for glyph in inked)]),
    )


def _heights(header: str, reach: Margins) -> tuple[int, int]:
    """Return the font's ascent and descent.

    They come from the header if its values are usable, and otherwise from the glyphs.
    """
    _, box_height, _, box_bottom = _numbers(_BOUNDS, header) or (0, 0, 0, 0)
    ascent = _number(_ASCENT, header, box_height + box_bottom)
    descent = _number(_DESCENT, header, -box_bottom)
    if not (ascent > 0 and descent >= 0 and ascent + descent <= MAX_GLYPH):
        ascent = max(1, reach.top)
        descent = reach.bottom
    height = ascent + descent
    if height > MAX_GLYPH:
        raise ValueError(f"it is {height} pixels high, past the limit of {MAX_GLYPH}")
    return ascent, descent


def _charset(header: str) -> tuple[str, str]:
    """Return the charset's registry and encoding, such as `ISO8859` and `2`.

    They come from the properties, or else from the last two fields of the X11 name.
    """
    name = re.search(_X11_NAME, header)
    registry, encoding = (name[1], name[2]) if name else ("", "")
    properties: dict[str, str] = dict(re.findall(_CHARSET_PROPERTY, header))
    registry = properties.get("REGISTRY", registry)
    encoding = properties.get("ENCODING", encoding)
    return registry.strip(), encoding.strip()


def _by_character(
    by_code: dict[int, T], registry: str, encoding: str
) -> tuple[dict[str, T], str]:
    """Convert a map of glyphs by charset code into a map by Unicode character.

    Also return the charset's name if the charset is unknown, or else an empty string.
    The codes of an unknown charset are treated as Unicode.
    """
    family = registry.lower().partition(".")[0]
    as_unicode = {
        chr(code): glyph for code, glyph in by_code.items() if 0 <= code <= 0x10FFFF
    }
    if family in _UNICODE:
        return as_unicode, ""
    codec = _EUC_CODECS.get(family) or _CODECS.get(family) or _codec(family, encoding)
    if codec is None:
        return as_unicode, brief(f"{registry}-{encoding}")
    top_bits = 0x8080 if family in _EUC_CODECS else 0
    glyphs = {}
    for char, glyph in as_unicode.items():
        code = ord(char) | top_bits
        length = max(1, (code.bit_length() + 7) // 8)
        decoded = code.to_bytes(length).decode(codec, "ignore")
        # Some fonts go on in Unicode past their charset.
        glyphs[decoded if len(decoded) == 1 else char] = glyph
    return glyphs, ""


def _codec(family: str, encoding: str) -> str | None:
    """Return the name of Python's codec for a charset, or None if none is found."""
    for name in (f"{family}-{encoding}", encoding, f"cp{encoding}", family):
        with suppress(LookupError, ValueError):
            if b"A".decode(name, "ignore"):
                return name
    return None
