"""Reads and writes users' YAML files and fonts in the encodings of old releases.

Releases up to 2.0.0 accepted every encoding that MMIND.INI may have. So a user's file
may be in Windows-1252, in UTF-32, or in UTF-16 without a byte order mark, and it may
end at a DOS end-of-file mark.
"""

from retro.content.sound.ini_text import (
    WINDOWS_1252,
    decode_ini,
    encode_ini,
    text_and_encoding,
)


def decode_stored(data: bytes) -> str:
    """Decode a file as releases up to 2.0.0 did, with plain line ends."""
    return decode_ini(data)


def encode_stored(original: bytes, text: str) -> bytes:
    """Encode text with the same encoding and line ends as the `original` file."""
    return encode_ini(original, text, usual_line_end="\n")


def is_encoding_guessed(data: bytes) -> bool:
    """Return whether a file is not Unicode, so that its letters may be read wrongly."""
    _, encoding = text_and_encoding(data)
    return encoding == WINDOWS_1252
