"""Which skins there are, and where."""

import os
from pathlib import Path
from typing import NamedTuple

from retro.content.files import PACKAGE, absolute, entries, find
from retro.content.problems import InputError, unknown

SHIPPED = PACKAGE / "skins"
DEFAULTS = SHIPPED / "defaults.yaml"
PLAIN = SHIPPED / "plain.yaml"
STANDARD = SHIPPED / "standard.yaml"
SKIN_FILE = "skin.yaml"
SKIN_FILES = (SKIN_FILE, "skin.yml")


class Entry(NamedTuple):
    """A skin's name, and its main file."""

    name: str
    file: Path

    @property
    def has_folder(self) -> bool:
        """Whether the skin has its own folder, and is not just a loose YAML file."""
        return self.file.name.lower() in SKIN_FILES

    @property
    def is_shipped(self) -> bool:
        """Whether the skin comes with the game."""
        return self.file.is_relative_to(SHIPPED)

    @property
    def origin(self) -> str:
        """The skin's folder, or the word "shipped", for use in messages."""
        return "shipped" if self.is_shipped else str(self.file.parent)


def entry_at(path: Path, name: str = "") -> Entry:
    """Return the entry for the skin at a path, which is a folder or a YAML file.

    Without `name`, the skin is named after that folder or file.
    """
    path = absolute(path)
    is_folder = os.path.isdir(path) or not path.suffix
    file = _skin_file_in(path) if is_folder else path
    usual_name = file.parent.name if file.name.lower() in SKIN_FILES else file.stem
    return Entry(name or usual_name, file)


def _skin_file_in(folder: Path) -> Path:
    """Return the path of a folder's skin.yaml or skin.yml, even if it has neither."""
    for spelling in SKIN_FILES:
        file = find(folder, spelling)
        if os.path.lexists(file):
            return file
    return find(folder, SKIN_FILE)


class Catalogue:
    """The available skins: those in skins.yaml, then those in the game directory.

    A skin in the game directory replaces a shipped skin of the same name.
    """

    def __init__(self, listed: dict[str, Path | None], game_directory: Path) -> None:
        folders = entries(find(game_directory, "skins"))
        found = {path.name.lower(): entry_at(path) for path in folders}
        own = {key: entry for key, entry in found.items() if _is_skin_folder(entry)}
        self._entries: dict[str, Entry] = {}  # by their names in lower case
        for name, path in listed.items():
            key = name.lower()
            if path:
                self._entries[key] = entry_at(path, name)
            else:
                self._entries[key] = own.get(key) or entry_at(SHIPPED / name)
        for key, entry in own.items():
            self._entries.setdefault(key, entry)
        self._installed = dict(self._entries)  # unchanged by `add` and `keep_only`

    @property
    def entries(self) -> list[Entry]:
        """The listed skins, in order."""
        return list(self._entries.values())

    def named(self, name: str) -> Entry | None:
        """Return the listed skin of this name, in any letter case."""
        return self._entries.get(name.strip().lower())

    def add(self, entry: Entry) -> None:
        """Add a skin that was given by its path to the catalogue, for this run only.

        It hides a listed skin of the same name, but may still extend that skin.
        """
        self._entries[entry.name.lower()] = entry

    def keep_only(self, names: list[str]) -> None:
        """Hide all skins but these. A hidden skin can still be another's parent."""
        self._entries = {name.lower(): self._entries[name.lower()] for name in names}

    def find(self, name_or_path: str) -> Entry:
        """Return a listed skin, or the one at a path. Raise InputError."""
        if entry := self.named(name_or_path):
            return entry
        if name_or_path and os.path.exists(os.path.expanduser(name_or_path)):
            return entry_at(Path(name_or_path))
        cause = unknown("skin", name_or_path, (entry.name for entry in self.entries))
        raise InputError(f"{cause}, or give a skin's folder or YAML file")

    def parent_of(self, child: Entry, name: str) -> Entry | None:
        """Return the skin that `extends: name` refers to in `child`, or None.

        The parent must be a listed skin, a shipped skin, or a skin in a sibling folder.
        Other paths are refused, since a child may read any file in its parent's folder.
        """
        name = name.removeprefix("../").removesuffix(f"/{SKIN_FILE}").rstrip("/")
        if name.startswith(".") or any(char in name for char in "/\\:\0"):
            return None
        nearby = (
            entry_at(find(folder, name))
            for folder in (child.file.parent.parent, SHIPPED)
        )
        candidates = (self.named(name), self._installed.get(name.lower()), *nearby)
        found = [entry for entry in candidates if entry and os.path.isfile(entry.file)]
        # A skin that replaces a shipped one may extend it under their common name.
        for entry in found:
            if entry.file != child.file:
                return entry
        return found[0] if found else None


def _is_skin_folder(entry: Entry) -> bool:
    return entry.has_folder and os.path.exists(entry.file) and entry.name[0] != "."
