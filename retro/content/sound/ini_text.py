"""Converts between the bytes of MMIND.INI and its text.

The file's own format is Windows-1252, perhaps with a DOS end-of-file mark. An editor
of today may save it as Unicode instead.
"""

import codecs
import json

from retro.content.files import line_end_of, with_plain_line_ends

WINDOWS_1252 = "cp1252"
_END_OF_DOS_FILE = "\x1a"
_BYTE_ORDER_MARK = "\ufeff"


def decode_ini(data: bytes) -> str:
    """Return the text before any end-of-file mark, with plain line ends."""
    whole, _ = text_and_encoding(data.removeprefix(codecs.BOM_UTF8))
    text, _, _ = whole.partition(_END_OF_DOS_FILE)
    return with_plain_line_ends(text.lstrip(_BYTE_ORDER_MARK))


def encode_ini(original: bytes, text: str, usual_line_end: str = "\r\n") -> bytes:
    """Encode edited text in the same way as the `original` file.

    Its encoding, byte order mark, DOS end-of-file mark and line endings are kept. Text
    that its encoding cannot hold is written as UTF-8.
    """
    before, encoding = text_and_encoding(original)
    _, end_mark, beyond = before.partition(_END_OF_DOS_FILE)
    text = text.replace("\n", line_end_of(before) or usual_line_end)
    text += end_mark + beyond
    # Python's own mark would be little-endian.
    if original.startswith(codecs.BOM_UTF16_BE):
        text = _BYTE_ORDER_MARK + text
        encoding = "utf-16-be"
    try:
        return text.encode(encoding, "surrogateescape")
    except UnicodeEncodeError:
        return text.encode("utf-8", "replace")


def text_and_encoding(data: bytes) -> tuple[str, str]:
    """Return all of the file's text, and the name of the encoding that it is in."""
    encoding = json.detect_encoding(data)
    if not encoding.startswith("utf-8"):
        return data.decode(encoding, "replace"), encoding
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError:
        return data.decode(WINDOWS_1252, "surrogateescape"), WINDOWS_1252
