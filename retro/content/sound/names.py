"""The events that have sounds, and the names by which sounds are chosen."""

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
    """The name of a chosen sound, with the place where it was chosen."""

    name: str
    source: str  # what chose it, for people
    folder: Path | None = None  # a skin's own folder, which is searched first
    line: int = 0
    column: int = 1

    @property
    def place(self) -> str:
        """The file and line, or other source, that chose the sound, for a message."""
        return f"{self.source}:{self.line}" if self.line else self.source


def is_silence(name: str) -> bool:
    """Return whether a name chooses no sound at all."""
    return name.lower() in (SILENCE, f"<{SILENCE}>", "")


def read_sound_name(reader: Reader, node: Node, *, beside: bool = True) -> SoundName:
    """Read a sound's name from a YAML node.

    With `beside`, the sound is also looked for in the folder of that YAML file.
    """
    where = node.where
    return SoundName(
        name=reader.text(node).strip(),
        source=str(where.file),
        folder=where.file.parent if beside else None,
        line=where.line,
        column=where.column,
    )
