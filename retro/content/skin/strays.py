"""Finds unused files in the game directory that look like skins or settings."""

import os
from pathlib import Path
from typing import NamedTuple

from retro.content.files import entries, find
from retro.content.problems import brief
from retro.content.skin.catalogue import SKIN_FILE, SKIN_FILES, Catalogue

SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")
_MISNAMED_SETTINGS = (
    "skins.yml",
    "skins.yaml.txt",
    "skins.yml.txt",
    "skins.yaml.yaml",
    "skins.txt",
)
_OTHER_ARCHIVES = (".rar", ".7z", ".gz", ".tgz", ".lha")
# How far a folder is searched for a skin file.
_DEEPEST = 3
_WIDEST = 100


class Stray(NamedTuple):
    """An unused file or folder in the game directory, with advice for the user."""

    path: Path
    advice: str
    is_meant: bool = True  # the user seems to have meant it to be used

    def __str__(self) -> str:
        return f"{self.path}: warning: it is not used; {self.advice}"


def strays(game_directory: Path, catalogue: Catalogue) -> list[Stray]:
    """Return misnamed copies of skins.yaml, and unused items in the `skins` folder."""
    found = [
        Stray(path, "rename it to skins.yaml")
        for path in entries(game_directory)
        if path.name.lower() in _MISNAMED_SETTINGS
    ]
    used = [entry.file for entry in catalogue.entries]
    for path in entries(find(game_directory, "skins")):
        is_hidden = path.name.startswith(".") or path.name.lower() in SYSTEM_FILES
        if is_hidden or any(file.is_relative_to(path) for file in used):
            continue
        found.append(_stray_folder(path) if os.path.isdir(path) else _stray_file(path))
    return found


def _stray_file(path: Path) -> Stray:
    suffix = path.suffix.lower()
    if suffix == ".zip":
        return Stray(path, f'run: retropegs skins add "{path}", and then delete it')
    if suffix in _OTHER_ARCHIVES:
        return Stray(path, "unpack it, and give the folder to: retropegs skins add")
    advice = f"a skin is a folder of its own here, with a {SKIN_FILE} in it"
    looks_like_yaml = ".y" in path.name.lower()
    return Stray(path, advice, is_meant=looks_like_yaml)


def _stray_folder(folder: Path) -> Stray:
    """Return a `Stray` that explains why a folder is not used as a skin.

    The advice depends on whether its skin file is misnamed, nested too deep or missing.
    """
    level = entries(folder)
    for path in level:
        name = path.name.lower()
        if name in SKIN_FILES:
            cause = f"skins.yaml lists another skin as '{brief(folder.name)}'"
            return Stray(path, f"{cause}, so rename this folder", is_meant=False)
        if name.startswith(("skin.", "skins.y")) and not name.endswith(".png"):
            return Stray(path, f"rename it to {SKIN_FILE}")
    for _ in range(1, _DEEPEST):
        level = [inner for path in level[:_WIDEST] for inner in entries(path)]
        for path in level:
            if path.name.lower() in SKIN_FILES:
                advice = f"move all that is beside it up into {folder}"
                return Stray(path, f"it lies too deep, so {advice}")
    return Stray(folder, f"it has no {SKIN_FILE}", is_meant=False)
