"""Reads a sound's file, which holds either a chiptune or a recording."""

from pathlib import Path

from retro.content.files import YAML_SUFFIXES
from retro.content.sound.chiptune import Chiptune, read_chiptune
from retro.content.sound.recording import Recording, read_recording

Sound = Chiptune | Recording


def read_sound(path: Path) -> Sound:
    """Read a chiptune or a recording, by its suffix. Raise InputError if it is bad."""
    if path.suffix.lower() in YAML_SUFFIXES:
        return read_chiptune(path)
    return read_recording(path)
