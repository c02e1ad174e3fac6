"""Sound events, and a sound as a file names it."""

from pathlib import Path
from typing import Literal, NamedTuple, get_args

from retro.content.yaml.nodes import Node
from retro.content.yaml.schema import Reader

SoundEvent = Literal[
    "start", "peg", "erase", "guess", "win", "lose", "tick", "refuse", "load"
]
SOUND_EVENTS: tuple[SoundEvent, ...] = get_args(SoundEvent)
SILENCE = "none"
SUFFIXES = (".wav", ".mp3", ".ogg", ".oga", ".flac")  # of recordings


class SoundName(NamedTuple):
    name: str
    source: str  # what chose it, for people
    folder: Path | None = None  # a skin's own folder, which is searched first
    line: int = 0
    column: int = 1

    @property
    def place(self) -> str:
        return f"{self.source}:{self.line}" if self.line else self.source


def is_silence(name: str) -> bool:
    return name.lower() in (SILENCE, f"<{SILENCE}>", "")


def read_sound_name(reader: Reader, node: Node, *, beside: bool = True) -> SoundName:
    file = node.where.file
    return SoundName(
        reader.text(node).strip(),
        str(file),
        file.parent if beside else None,
        *node.where[1:],
    )
