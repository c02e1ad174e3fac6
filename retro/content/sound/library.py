"""Finds and loads sounds by name."""

import os
import re
from pathlib import Path

from retro.content.files import (
    PACKAGE,
    YAML_SUFFIXES,
    entries,
    find,
    is_inside,
    is_printable,
    read_limited,
)
from retro.content.problems import InputError, unknown
from retro.content.sound.chiptune import Chiptune, read_chiptune
from retro.content.sound.names import SILENCE, SUFFIXES, SoundName, is_silence
from retro.content.sound.recording import MAX_BYTES, Recording, read_recording

SHIPPED = PACKAGE / "sounds"
Sound = Chiptune | Recording


def bare_name(name: str) -> str:
    """Without the drive and folders that a path from another machine has."""
    return re.split(r"[/\\:]", name)[-1]


class SoundLibrary:
    def __init__(self, game_directory: Path) -> None:
        self.folder = game_directory

    def recordings(self) -> list[Path]:
        return [path for path in entries(self.folder) if _is_file(path, *SUFFIXES)]

    def chiptunes(self, skin_folder: Path | None = None) -> dict[str, Path]:
        """By lower-case name. The user's own replace the shipped ones."""
        folders = [SHIPPED, find(self.folder, "sounds"), self.folder]
        folders += [find(skin_folder, "sounds")] if skin_folder else []
        files = (
            path
            for folder in folders
            for path in entries(folder)
            if _is_file(path, *YAML_SUFFIXES)
        )
        return {
            path.stem.lower(): path
            for path in files
            if not path.name.lower().startswith("skins")
        }

    def names(self) -> list[str]:
        return [*(path.name for path in self.recordings()), *self.chiptunes()]

    def from_command_line(self, name: str, source: str) -> SoundName:
        """Here any path is allowed, and a name that is no sound is an error at once."""
        path = Path(os.path.realpath(os.path.expanduser(name)))
        sound = SoundName(name, source)
        if (bare_name(name) != name or self.locate(sound) is None) and os.path.isfile(
            path
        ):
            return SoundName(path.name, source, path.parent)
        if bare_name(name) != name:
            raise InputError(f"there is no file {name}")
        if not is_silence(name) and self.locate(sound) is None:
            raise InputError(unknown("sound", name, (*self.names(), SILENCE)))
        return sound

    def locate(self, sound: SoundName) -> Path | None:
        if not is_printable(sound.name):
            return None
        folders = [folder for folder in (sound.folder, self.folder) if folder]
        names = (sound.name, bare_name(sound.name))
        paths = [find(folder, name) for folder in folders for name in names]
        if tune := self.chiptunes(sound.folder).get(sound.name.lower()):
            paths.insert(0, tune)
        paths += [
            find(folder, names[1] + suffix) for suffix in SUFFIXES for folder in folders
        ]
        return next(
            (
                p
                for p in paths
                if os.path.isfile(p) and is_inside(p, [*folders, SHIPPED])
            ),
            None,
        )

    def load(self, sound: SoundName) -> Sound | None:
        """None is silence. Raise InputError with the name and the cause."""
        if is_silence(sound.name):
            return None
        path = self.locate(sound)
        if path is None:
            raise InputError(f"{sound.place}: {self.why_missing(sound)}")
        return (
            read_chiptune(path)
            if path.suffix.lower() in YAML_SUFFIXES
            else read_recording(path)
        )

    def why_missing(self, sound: SoundName) -> str:
        if "." in sound.name:
            return f"{bare_name(sound.name)} is not in {sound.folder or self.folder}"
        return unknown("sound", sound.name, (*self.names(), SILENCE))

    def built_in(self, name: str) -> Sound | None:
        return None if is_silence(name) else read_chiptune(SHIPPED / f"{name}.yaml")

    def take_in(self, path: Path) -> str:
        """Copy a sound file into the game directory under a free name, and return that name."""
        read_recording(path)
        data = read_limited(path, MAX_BYTES)
        suffix = path.suffix if path.suffix.lower() in SUFFIXES else SUFFIXES[0]
        name, copies = path.stem + suffix, 1
        while os.path.lexists(target := find(self.folder, name)):
            if (
                os.path.isfile(target)
                and target.stat().st_size == len(data)
                and target.read_bytes() == data
            ):
                return target.name
            copies += 1
            name = f"{path.stem}-{copies}{suffix.lower()}"
        self.folder.mkdir(parents=True, exist_ok=True)
        with target.open("xb", buffering=0) as file:
            try:
                if file.write(data) != len(data):
                    raise OSError("the disk is full")
            except OSError:
                target.unlink()
                raise
        return name


def _is_file(path: Path, *suffixes: str) -> bool:
    return (
        path.suffix.lower() in suffixes
        and not path.name.startswith(".")
        and os.path.isfile(path)
    )
