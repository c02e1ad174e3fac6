"""Reads and edits the sounds in MMIND.INI, and leaves its other lines unchanged."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from retro.content.sound.ini_text import decode_ini, encode_ini
from retro.content.sound.names import SUFFIXES, SoundEvent, SoundName

INI_FILE = "MMIND.INI"
INI_EVENTS: tuple[SoundEvent, ...] = ("win", "lose")
_SECTION = "sounds"
_LONGEST_VALUE = 1000

_SUFFIX = f"(?:{'|'.join(map(re.escape, SUFFIXES))})"
_QUOTED = r"""["'“‘](?P<quoted>.*?)["'”’]"""  # noqa: RUF001
# Windows would keep a comment as part of the value, but people mean it as a comment.
_COMMENT = (
    # A ; after a space or a quote,
    r"(?<=[\s\"']);.*"
    # or a # between spaces,
    r"|(?<=\s)#\s.*"
    # or any ; and a # after a space, unless a file's name goes on behind it.
    rf"|(?:;|(?<=\s)#)(?!.*{_SUFFIX}\s*$).*"
)
_VALUE = rf"(?i)\s*(?:{_QUOTED}|(?P<bare>.*?))(?P<comment>\s*(?:{_COMMENT})?)"
# WIN.INI has a description after a comma. A file's name may hold one too.
_DESCRIBED = (
    rf"(?i)(?P<name>.*?{_SUFFIX}\"?|[^,]*(?!.*{_SUFFIX}$))(?P<description>\s*,.*)"
)


class _Line(NamedTuple):
    """A line of the section [Sounds]."""

    number: int  # from 0
    key: str  # empty for the section's heading
    value: str = ""
    comment: str = ""


def read_ini(data: bytes, source: str) -> dict[SoundEvent, SoundName]:
    """Return the sound that MMIND.INI sets for each event.

    `source` is what messages call the file.
    """
    section = list(_sound_lines(_lines_of(data)))
    sounds = {}
    for event in INI_EVENTS:
        if line := _first_with_key(section, event):
            sounds[event] = SoundName(line.value, source, line=line.number + 1)
    return sounds


def update_ini(data: bytes, sounds: dict[SoundEvent, str]) -> bytes:
    """Return the bytes of MMIND.INI with these sounds set, and the rest unchanged."""
    lines = _lines_of(data)
    if not any(_sound_lines(lines)):
        if lines and lines[-1].strip():
            lines.append("")
        lines.append("[Sounds]")
    for event, name in sounds.items():
        _set_value(lines, event, _written(name))
    return _encoded_like(data, lines)


def without_event(data: bytes, event: SoundEvent) -> bytes:
    """Return the bytes of MMIND.INI with the lines for one event removed."""
    lines = _lines_of(data)
    gone = {line.number for line in _sound_lines(lines) if line.key == event}
    kept = [line for number, line in enumerate(lines) if number not in gone]
    return _encoded_like(data, kept)


def _encoded_like(data: bytes, lines: list[str]) -> bytes:
    """Return these lines as a file in the encoding of `data`."""
    text = "\n".join(lines) + "\n"
    alike = encode_ini(data, text)
    # A power cut can leave a file of zeros, whose encoding is no model to follow.
    return alike if decode_ini(alike) == text else encode_ini(b"", text)


def _lines_of(data: bytes) -> list[str]:
    text = decode_ini(data).replace("\0", "")
    return text.removesuffix("\n").split("\n") if text else []


def _written(name: str) -> str:
    """Spell a sound's name for the file, in quotes if it needs them."""
    needs_quotes = name != name.strip(" '") or any(char in name for char in ";#,")
    return f'"{name}"' if needs_quotes else name


def _set_value(lines: list[str], event: SoundEvent, value: str) -> None:
    """Change the value on an event's line, or add a line at the section's end."""
    section = list(_sound_lines(lines))
    line = _first_with_key(section, event)
    if line is None:
        lines.insert(section[-1].number + 1, f"{event.title()}={value}")
        return
    key, _, old = lines[line.number].partition("=")
    space = old.removesuffix(old.lstrip()) if line.value else ""
    gap = " " if line.comment.startswith(";") else ""
    lines[line.number] = f"{key}={space}{value}{gap}{line.comment}"


def _first_with_key(section: list[_Line], key: str) -> _Line | None:
    return next((line for line in section if line.key == key), None)


def _sound_lines(lines: list[str]) -> Iterator[_Line]:
    """Yield the heading and the keys of each section [Sounds]."""
    is_inside = False
    for number, raw in enumerate(lines):
        line = raw.strip()
        if line.startswith("["):
            name, _, _ = line[1:].partition("]")
            is_inside = name.strip().lower() == _SECTION
            if is_inside:
                yield _Line(number, "")
        elif is_inside and "=" in line and line[0] not in ";#":
            key, _, rest = line.partition("=")
            if parts := re.fullmatch(_VALUE, rest[:_LONGEST_VALUE]):
                yield _Line(number, key.strip().lower(), *_value_and_comment(parts))


def _value_and_comment(parts: re.Match[str]) -> tuple[str, str]:
    """Return the value and the comment from a match of the pattern `_VALUE`.

    A description after a comma, as in WIN.INI, counts as part of the comment.
    """
    if not parts["bare"]:
        return parts["quoted"] or "", parts["comment"]
    described = re.fullmatch(_DESCRIBED, parts["bare"])
    if described is None:
        return parts["bare"], parts["comment"]
    return described["name"].strip('" '), described["description"] + parts["comment"]
