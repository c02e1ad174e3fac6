"""MMIND.INI, read as Windows 3.1 read such files, and changed with the least disturbance."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from retro.content.sound.ini_text import decode_ini, encode_ini
from retro.content.sound.names import SUFFIXES, SoundEvent, SoundName

INI_FILE = "MMIND.INI"
INI_EVENTS: tuple[SoundEvent, ...] = ("win", "lose")
_SECTION = "sounds"
_SUFFIX = f"(?:{'|'.join(map(re.escape, SUFFIXES))})"
# Windows would keep a comment that follows a value, but people write them and mean a comment.
_VALUE = (
    r"""(?i)\s*(?:["'“‘](?P<quoted>.*?)["'”’]|(?P<bare>.*?))"""  # noqa: RUF001
    rf"(?P<comment>\s*(?:(?<=[\s\"']);.*|(?<=\s)#\s.*|(?:;|(?<=\s)#)(?!.*{_SUFFIX}\s*$).*)?)"
)
# WIN.INI has a description after a comma. A file's name may hold one too.
_DESCRIBED = (
    rf"(?i)(?P<name>.*?{_SUFFIX}\"?|[^,]*(?!.*{_SUFFIX}$))(?P<description>\s*,.*)"
)


class _Line(NamedTuple):
    number: int
    key: str  # empty for the section's heading
    value: str = ""
    comment: str = ""


def read_ini(data: bytes, source: str) -> dict[SoundEvent, SoundName]:
    """Of two lines with one key, the first counts."""
    written = list(_sound_lines(decode_ini(data).replace("\0", "").split("\n")))
    found = {line.key: line for line in reversed(written)}
    lines = ((event, found[event]) for event in INI_EVENTS if event in found)
    return {
        event: SoundName(line.value, source, line=line.number + 1)
        for event, line in lines
    }


def update_ini(data: bytes, sounds: dict[SoundEvent, str]) -> bytes:
    before = decode_ini(data).replace("\0", "")
    lines = before.removesuffix("\n").split("\n") if before else []
    if not any(_sound_lines(lines)):
        lines += ["", "[Sounds]"] if lines and lines[-1].strip() else ["[Sounds]"]
    for event, name in sounds.items():
        value = (
            f'"{name}"' if name != name.strip(" '") or set(name) & set(";#,") else name
        )
        section = list(_sound_lines(lines))
        if line := next((line for line in section if line.key == event), None):
            key, _, old = lines[line.number].partition("=")
            space = old[: len(old) - len(old.lstrip())] if line.value else ""
            gap = " " if line.comment.startswith(";") else ""
            lines[line.number] = f"{key}={space}{value}{gap}{line.comment}"
        else:
            lines.insert(section[-1].number + 1, f"{event.title()}={value}")
    text = "\n".join(lines) + "\n"
    alike = encode_ini(data, text)
    # A power cut can leave a file of zeros, whose encoding is no model to follow.
    return alike if decode_ini(alike) == text else encode_ini(b"", text)


def _sound_lines(lines: list[str]) -> Iterator[_Line]:
    inside = False
    for number, raw in enumerate(lines):
        line = raw.strip()
        if line.startswith("["):
            inside = line[1:].partition("]")[0].strip().lower() == _SECTION
            if inside:
                yield _Line(number, "")
        elif inside and "=" in line and line[0] not in ";#":
            key, _, rest = line.partition("=")
            if parts := re.fullmatch(_VALUE, rest[:1000]):
                value, comment = (
                    parts["quoted"] or parts["bare"] or "",
                    parts["comment"],
                )
                if parts["bare"] and (described := re.fullmatch(_DESCRIBED, value)):
                    value, comment = (
                        described["name"].strip('" '),
                        described["description"] + comment,
                    )
                yield _Line(number, key.strip().lower(), value, comment)
