"""Finds and loads sounds by name."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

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
from retro.content.sound.names import SILENCE, SUFFIXES, SoundName, is_silence

if TYPE_CHECKING:
    from retro.content.sound.reading import Sound

SHIPPED = PACKAGE / "sounds"


def bare_name(name: str) -> str:
    """Return the file name at the end of a Windows or Unix path."""
    return re.split(r"[/\\:]", name)[-1]


class SoundLibrary:
    """The sounds that can be chosen: the shipped ones, and the game directory's."""

    def __init__(self, game_directory: Path) -> None:
        self.folder = game_directory

    def recordings(self) -> list[Path]:
        """List the sound files in the game directory."""
        return _files_in(self.folder, SUFFIXES)

    def chiptunes(self, skin_folder: Path | None = None) -> dict[str, Path]:
        """Map each chiptune's name, in lower case, to its file.

        A user's chiptune replaces a shipped one of the same name.
        """
        folders = [SHIPPED, find(self.folder, "sounds"), self.folder]
        if skin_folder:
            folders.append(find(skin_folder, "sounds"))
        return {
            path.stem.lower(): path
            for folder in folders
            for path in _files_in(folder, YAML_SUFFIXES)
            if not path.name.lower().startswith("skins")
        }

    def names(self) -> list[str]:
        """List the names of the recordings, and then of the chiptunes."""
        return [*(path.name for path in self.recordings()), *self.chiptunes()]

    def from_command_line(self, name: str, source: str) -> SoundName:
        """Resolve a command-line argument that is a sound's name or a file's path.

        Raise InputError if there is no such sound or file.
        """
        sound = SoundName(name, source)
        has_folders = bare_name(name) != name
        if not has_folders and self.locate(sound):
            return sound
        path = Path(os.path.realpath(os.path.expanduser(name)))
        if os.path.isfile(path):
            return SoundName(path.name, source, path.parent)
        if has_folders:
            raise InputError(f"there is no file {name}")
        if not is_silence(name):
            raise InputError(unknown("sound", name, (*self.names(), SILENCE)))
        return sound

    def locate(self, sound: SoundName) -> Path | None:
        """Return the path of a sound's file, or None if it is not found.

        It is looked for in `sound.folder`, the game directory and the shipped sounds.
        """
        if not is_printable(sound.name):
            return None
        folders = [sound.folder, self.folder] if sound.folder else [self.folder]
        for path in self._candidates(sound, folders):
            if os.path.isfile(path) and is_inside(path, [*folders, SHIPPED]):
                return path
        return None

    def _candidates(self, sound: SoundName, folders: list[Path]) -> list[Path]:
        """List the files that a name may mean, the likeliest first."""
        tune = self.chiptunes(sound.folder).get(sound.name.lower())
        paths = [tune] if tune else []
        bare = bare_name(sound.name)
        for folder in folders:
            paths += [find(folder, sound.name), find(folder, bare)]
        for suffix in SUFFIXES:
            paths += [find(folder, bare + suffix) for folder in folders]
        return paths

    def load(self, sound: SoundName) -> "Sound | None":
        """Read a sound, or return None for silence. Raise InputError with the cause."""
        if is_silence(sound.name):
            return None
        path = self.locate(sound)
        if path is None:
            raise InputError(f"{sound.place}: {self.why_missing(sound)}")
        return _read(path)

    def why_missing(self, sound: SoundName) -> str:
        """Return the message for a sound that was not found.

        For a file name it gives the folder that was searched. For any other name it
        lists the available sounds.
        """
        if "." in sound.name:
            return f"{bare_name(sound.name)} is not in {sound.folder or self.folder}"
        return unknown("sound", sound.name, (*self.names(), SILENCE))

    def built_in(self, name: str) -> "Sound | None":
        """Read a shipped chiptune, even if the user has one of that name."""
        return None if is_silence(name) else _read(SHIPPED / f"{name}.yaml")

    def take_in(self, path: Path) -> str:
        """Copy a sound file into the game directory, and return its name there.

        If a different file has that name, a number is added. An identical file is
        reused.
        """
        from retro.content.sound.recording import MAX_BYTES, read_recording

        # This refuses a file that cannot be played.
        read_recording(path)
        data = read_limited(path, MAX_BYTES)
        suffix = path.suffix if path.suffix.lower() in SUFFIXES else SUFFIXES[0]
        name = path.stem + suffix
        target = find(self.folder, name)
        copies = 1
        while os.path.lexists(target):
            if _holds(target, data):
                return target.name
            copies += 1
            name = f"{path.stem}-{copies}{suffix.lower()}"
            target = find(self.folder, name)
        self.folder.mkdir(parents=True, exist_ok=True)
        _write_new(target, data)
        return name


def _read(path: Path) -> "Sound":
    # The game's first picture does not wait for the readers of sounds.
    from retro.content.sound.reading import read_sound

    return read_sound(path)


def _files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """List a folder's files that have one of these suffixes, and are not hidden."""
    return [
        path
        for path in entries(folder)
        if path.suffix.lower() in suffixes
        and not path.name.startswith(".")
        and os.path.isfile(path)
    ]


def _holds(path: Path, data: bytes) -> bool:
    """Return whether a path is a file with exactly these bytes."""
    return (
        os.path.isfile(path)
        and path.stat().st_size == len(data)
        and path.read_bytes() == data
    )


def _write_new(path: Path, data: bytes) -> None:
    """Create a file that must not exist yet. Delete it again if writing fails."""
    with path.open("xb", buffering=0) as file:
        try:
            if file.write(data) != len(data):
                raise OSError("the disk is full")
        except OSError:
            file.close()  # Windows deletes no open file
            path.unlink()
            raise
