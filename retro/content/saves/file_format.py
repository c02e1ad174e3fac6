"""Encodes and parses saved files. Each is a JSON object with a `format` version."""

import json

from retro.content.saves import trouble
from retro.content.saves.codec import Json, to_json
from retro.content.saves.trouble import Damage

FORMAT = 3
MAX_BYTES = 64 * 1024 * 1024
MAX_ENTRIES = 300_000  # bounds the time and the memory that reading a file takes
_STARTS_OF_ENTRIES = b",[{;"  # format 2 had a semicolon before each game


def file_of(record: object) -> bytes:
    """Return a record as a file's bytes. Raise OSError if too large to read back."""
    data = {"format": FORMAT} | to_json(record)
    raw = json.dumps(data, separators=(",", ":")).encode()
    _check_size(raw)
    return raw


def json_in(raw: bytes) -> Json:
    """Parse a saved file's bytes as a JSON object, whose `format` defaults to 1.

    Raise Damage for a broken file, and OSError for one that is too large or too new.
    """
    _check_size(raw)
    try:
        data = json.loads(raw)
    except json.JSONDecodeError as error:
        raise _damage_from(error) from error
    except (ValueError, RecursionError) as error:
        raise Damage(trouble.NOT_JSON) from error
    if not isinstance(data, dict):
        raise Damage(trouble.NOT_JSON)
    if type(data.setdefault("format", 1)) is not int:
        raise Damage(trouble.NO_FORMAT)
    if data["format"] > FORMAT:
        raise OSError(trouble.NEWER)
    return data


def _check_size(raw: bytes) -> None:
    if len(raw) > MAX_BYTES:
        raise OSError(trouble.TOO_LARGE)
    entries = len(raw) - len(raw.translate(None, _STARTS_OF_ENTRIES))
    if entries > MAX_ENTRIES:
        raise OSError(trouble.TOO_MANY)


def _damage_from(error: json.JSONDecodeError) -> Damage:
    text = error.doc.strip()
    if not text:
        return Damage(trouble.EMPTY)
    stops_early = error.pos >= len(text) or error.msg.startswith("Unterminated")
    if stops_early or not text.startswith("{"):
        return Damage(trouble.NOT_JSON)
    return Damage(trouble.MISTYPED, f"line {error.lineno}, column {error.colno}")
