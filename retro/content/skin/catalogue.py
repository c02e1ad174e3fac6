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
    name: str
    file: Path

    @property
    def has_folder(self) -> bool:
        """Or else it is a loose file among others."""
        return self.file.name.lower() in SKIN_FILES

    @property
    def is_shipped(self) -> bool:
        return self.file.is_relative_to(SHIPPED)

    @property
    def origin(self) -> str:
        return "shipped" if self.is_shipped else str(self.file.parent)


def entry_at(path: Path, name: str = "") -> Entry:
    """The skin in a folder or a YAML file."""
    file = path = absolute(path)
    if os.path.isdir(path) or not path.suffix:
        files = [find(path, spelling) for spelling in SKIN_FILES]
        file = next(filter(os.path.lexists, files), files[0])
    return Entry(
        name or (file.parent.name if file.name.lower() in SKIN_FILES else file.stem),
        file,
    )


class Catalogue:
    """The skins that skins.yaml lists, then those in the game directory, which may replace them."""

    def __init__(self, listed: dict[str, Path | None], game_directory: Path) -> None:
        self._entries: dict[str, Entry] = {}
        own = {
            path.name.lower(): entry_at(path)
            for path in entries(find(game_directory, "skins"))
        }
        own = {name: entry for name, entry in own.items() if _is_skin_folder(entry)}
        for name, path in listed.items():
            entry = (
                entry_at(path, name)
                if path
                else own.get(name.lower()) or entry_at(SHIPPED / name)
            )
            self._entries[name.lower()] = entry
        self._entries |= {
            name: entry for name, entry in own.items() if name not in self._entries
        }
        self._installed = dict(self._entries)

    @property
    def entries(self) -> list[Entry]:
        return list(self._entries.values())

    def named(self, name: str) -> Entry | None:
        return self._entries.get(name.strip().lower())

    def add(self, entry: Entry) -> None:
        """List a skin that was given by its path, for this run. It may extend the one that it hides."""
        self._entries[entry.name.lower()] = entry

    def keep_only(self, names: list[str]) -> None:
        """The others can still be extended."""
        self._entries = {name.lower(): self._entries[name.lower()] for name in names}

    def find(self, name_or_path: str) -> Entry:
        if entry := self.named(name_or_path):
            return entry
        if name_or_path and os.path.exists(os.path.expanduser(name_or_path)):
            return entry_at(Path(name_or_path))
        names = (entry.name for entry in self.entries)
        raise InputError(
            unknown("skin", name_or_path, names)
            + ", or give a skin's folder or YAML file"
        )

    def parent_of(self, child: Entry, name: str) -> Entry | None:
        """Only a known skin or a neighbour can be extended, since that opens its folder to the child."""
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
        return next(
            (entry for entry in found if entry.file != child.file),
            found[0] if found else None,
        )


def _is_skin_folder(entry: Entry) -> bool:
    return entry.has_folder and os.path.exists(entry.file) and entry.name[0] != "."
