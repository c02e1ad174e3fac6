"""Reads BDF fonts, as leniently as the programs that made them wrote them."""

import re
from contextlib import suppress
from typing import TypeVar

from retro.content.graphics.bitmap import Glyph
from retro.content.graphics.font import MAX_GLYPH, Face
from retro.content.graphics.geometry import Margins
from retro.content.old_encodings import decode_stored
from retro.content.problems import brief, wrong_kind

MAX_FONT_BYTES = 16 * 1024 * 1024
MAX_GLYPHS = 70_000
_NUMBER = r'[ \t]+"?([-+]?[0-9]{1,9})'
_ENCODING, _ADVANCE = re.compile("ENCODING" + _NUMBER), re.compile("DWIDTH" + _NUMBER)
_ASCENT, _DESCENT = (
    re.compile("FONT_ASCENT" + _NUMBER),
    re.compile("FONT_DESCENT" + _NUMBER),
)
_BOX, _BOUNDS = (
    re.compile("BBX" + _NUMBER * 4),
    re.compile("FONTBOUNDINGBOX" + _NUMBER * 4),
)
_DEFAULT = re.compile("DEFAULT_CHAR" + _NUMBER)
T = TypeVar("T")
_START = "\nSTARTCHAR"
_UNICODE = ("", "iso10646", "unicode", "iso646", "ascii")
# X11's names that Python spells otherwise. EUC sets the top bit of both bytes.
_CODECS = {
    "apple": "mac_roman",
    "jisx0201": "shift_jis",
    "big5": "big5",
    "tis620": "tis_620",
}
_EUC_CODECS = {
    "jisx0208": "euc_jp",
    "gb2312": "gb2312",
    "ksc5601": "euc_kr",
    "ksx1001": "euc_kr",
}


def subset_of(data: bytes, wanted: set[str]) -> bytes:
    """The same font with only these characters, and its first. Raise ValueError with the cause."""
    header, blocks = _parts(data)
    codes = {(_numbers(_ENCODING, block) or (-1,))[0]: block for block in blocks}
    by_character, _ = _by_character(codes, *_charset(header))
    kept = dict.fromkeys(
        (blocks[0], *(block for char, block in by_character.items() if char in wanted))
    )
    return _START.join((header, *kept)).encode("utf-8", "replace")


def _parts(data: bytes) -> tuple[str, list[str]]:
    if data.count(_START.strip().encode()) > MAX_GLYPHS:
        raise ValueError(f"it has more than the limit of {MAX_GLYPHS} glyphs")
    header, *blocks = re.sub(
        r"\n[ \t]*COMMENT.*", "", "\n" + decode_stored(data)
    ).split(_START)
    if "STARTFONT" not in header or not blocks:
        advice = "save it as BDF at the size that you want, for example with FontForge"
        raise wrong_kind(data, "a BDF font", advice)
    return header, blocks


def parse_bdf(data: bytes) -> Face:
    """Raise ValueError with the cause."""
    header, blocks = _parts(data)
    usual_advance = _numbers(_ADVANCE, header)
    coded = dict(_glyph(block, usual_advance) for block in blocks)
    ink = _ink(list(coded.values()))
    ascent, descent = _heights(header, ink)
    glyphs, unknown_charset = _by_character(coded, *_charset(header))
    (default,) = _numbers(_DEFAULT, header) or (0xFFFD,)
    stand_in = coded.get(default)
    if not (stand_in and any(stand_in.rows)):
        stand_in = Glyph(
            6, -ascent, 5, (0b11111, *[0b10001] * (ascent - 2), 0b11111)[:ascent]
        )
    overhang = ink._replace(
        top=max(0, ink.top - ascent), bottom=max(0, ink.bottom - descent)
    )
    return Face(glyphs, stand_in, ascent, ascent + descent, overhang, unknown_charset)


def _numbers(pattern: re.Pattern[str], text: str) -> tuple[int, ...]:
    found = pattern.search(text)
    return tuple(map(int, found.groups())) if found else ()


def _glyph(block: str, usual_advance: tuple[int, ...]) -> tuple[int, Glyph]:
    head, _, body = block.partition("\nBITMAP")
    digits = body.partition("ENDCHAR")[0].split()
    try:
        (code,), (width, height, left, bottom) = (
            _numbers(_ENCODING, head),
            _numbers(_BOX, head),
        )
        (advance,) = _numbers(_ADVANCE, head) or usual_advance or (left + width,)
        height = height if width else 0
        if not 0 <= height <= len(digits) or width < 0:
            raise ValueError
        rows = [(abs(int(row, 16)), len(row) * 4) for row in digits[:height]]
    except ValueError:
        name = head.partition("\n")[0].strip()
        raise ValueError(f"glyph '{brief(name)}' is damaged") from None
    if max(advance, width, height, abs(left), abs(bottom)) > MAX_GLYPH:
        raise ValueError(f"glyph {code} is past the limit of {MAX_GLYPH} pixels")
    bits = tuple([value << width >> length for value, length in rows])
    return code, Glyph(max(0, advance), -bottom - height, left + width, bits)


def _ink(glyphs: list[Glyph]) -> Margins:
    """How far any glyph reaches before its pen, above the baseline, past its advance, and below."""
    inked = [glyph for glyph in glyphs if any(glyph.rows)]
    return Margins(
        max([0, *(max(glyph.rows).bit_length() - glyph.right for glyph in inked)]),
        max([0, *(-glyph.top for glyph in inked)]),
        max([0, *(glyph.right - glyph.advance for glyph in inked)]),
        max([0, *(glyph.top + len(glyph.rows) for glyph in inked)]),
    )


def _heights(header: str, ink: Margins) -> tuple[int, int]:
    """The ascent and descent as declared, or else as drawn."""
    _, box_height, _, box_bottom = _numbers(_BOUNDS, header) or (0, 0, 0, 0)
    (ascent,) = _numbers(_ASCENT, header) or (box_height + box_bottom,)
    (descent,) = _numbers(_DESCENT, header) or (-box_bottom,)
    if not (ascent > 0 and descent >= 0 and ascent + descent <= MAX_GLYPH):
        ascent, descent = max(1, ink.top), ink.bottom
    if ascent + descent > MAX_GLYPH:
        raise ValueError(
            f"it is {ascent + descent} pixels high, past the limit of {MAX_GLYPH}"
        )
    return ascent, descent


def _charset(header: str) -> tuple[str, str]:
    """From the properties, or else from the last two fields of the font's X11 name."""
    properties = dict(
        re.findall(r'(?m)^CHARSET_(REGISTRY|ENCODING)[ \t]+"?([^"\n]{0,40})', header)
    )
    name = re.search(
        r"(?m)^FONT[ \t]+(?:-[^-\n]*){12}-([^-\n]{0,40})-([^-\n]{0,40})$", header
    )
    found: dict[str, str] = (
        {"REGISTRY": name[1], "ENCODING": name[2]} if name else {}
    ) | properties
    return found.get("REGISTRY", "").strip(), found.get("ENCODING", "").strip()


def _by_character(
    coded: dict[int, T], registry: str, encoding: str
) -> tuple[dict[str, T], str]:
    """Also return the charset's name if it is unknown. Then the codes are taken as Unicode."""
    family = registry.lower().partition(".")[0]
    as_unicode = {
        chr(code): glyph for code, glyph in coded.items() if 0 <= code <= 0x10FFFF
    }
    if family in _UNICODE:
        return as_unicode, ""
    codec = _EUC_CODECS.get(family) or _CODECS.get(family) or _codec(family, encoding)
    if codec is None:
        return as_unicode, brief(f"{registry}-{encoding}")
    glyphs = {}
    for char, glyph in as_unicode.items():
        code = ord(char) | (0x8080 if family in _EUC_CODECS else 0)
        decoded = code.to_bytes(max(1, -(-code.bit_length() // 8))).decode(
            codec, "ignore"
        )
        # Some fonts go on in Unicode past their charset.
        glyphs[decoded if len(decoded) == 1 else char] = glyph
    return glyphs, ""


def _codec(family: str, encoding: str) -> str | None:
    for name in (f"{family}-{encoding}", encoding, f"cp{encoding}", family):
        with suppress(LookupError, ValueError):
            if b"A".decode(name, "ignore"):
                return name
    return None
