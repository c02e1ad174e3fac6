"""Converts between the bytes of a YAML file and its text.

PyYAML's reader does the decoding. A file that it refuses goes to `old_encodings`.
"""

from yaml.reader import Reader, ReaderError

from retro.content.files import line_end_of, with_plain_line_ends
from retro.content.old_encodings import decode_stored, encode_stored

_BYTE_ORDER_MARK = "\ufeff"


def decode_yaml(data: bytes) -> str:
    """Return a file's text, with plain line ends and no byte order mark."""
    try:
        text, _ = _read(data)
    except ReaderError:
        return decode_stored(data)
    return with_plain_line_ends(text.lstrip(_BYTE_ORDER_MARK))


def encode_yaml(original: bytes, text: str) -> bytes:
    """Return changed text as bytes, with the original's encoding and line ends."""
    try:
        before, encoding = _read(original)
    except ReaderError:
        return encode_stored(original, text)
    if before.startswith(_BYTE_ORDER_MARK):
        text = _BYTE_ORDER_MARK + text
    return text.replace("\n", line_end_of(before) or "\n").encode(encoding)


def _read(data: bytes) -> tuple[str, str]:
    """Return the text and the name of its encoding. Raise ReaderError."""
    reader = Reader(data)
    return reader.buffer.removesuffix("\0"), str(reader.encoding)
