"""Finds what lies in the game directory as if it were a skin or the settings, but is not used."""

import os
from pathlib import Path
from typing import NamedTuple

from retro.content.files import entries, find
from retro.content.problems import brief
from retro.content.skin.catalogue import SKIN_FILE, SKIN_FILES, Catalogue

SYSTEM_FILES = ("thumbs.db", "desktop.ini", "__macosx")
_DEEPEST = 3


class Stray(NamedTuple):
    path: Path
    advice: str
    is_meant: bool = True  # to be used, by the look of it

    def __str__(self) -> str:
        return f"{self.path}: warning: it is not used; {self.advice}"


def strays(game_directory: Path, catalogue: Catalogue) -> list[Stray]:
    misnamed = (
        "skins.yml",
        "skins.yaml.txt",
        "skins.yml.txt",
        "skins.yaml.yaml",
        "skins.txt",
    )
    settings = (
        path for path in entries(game_directory) if path.name.lower() in misnamed
    )
    found = [Stray(path, "rename it to skins.yaml") for path in settings]
    used = [entry.file for entry in catalogue.entries]
    for path in entries(find(game_directory, "skins")):
        is_hidden = path.name.startswith(".") or path.name.lower() in SYSTEM_FILES
        if not (is_hidden or any(file.is_relative_to(path) for file in used)):
            found.append(_in_skins(path))
    return found


def _in_skins(path: Path) -> Stray:
    suffix = path.suffix.lower()
    if os.path.isdir(path):
        return _folder(path)
    if suffix == ".zip":
        return Stray(path, f'run: retropegs skins add "{path}", and then delete it')
    if suffix in (".rar", ".7z", ".gz", ".tgz", ".lha"):
        return Stray(path, "unpack it, and give the folder to: retropegs skins add")
    advice = f"a skin is a folder of its own here, with a {SKIN_FILE} in it"
    return Stray(path, advice, is_meant=".y" in path.name.lower())


def _folder(folder: Path) -> Stray:
    level = entries(folder)
    for depth in range(_DEEPEST):
        for path in level:
            name = path.name.lower()
            if name in SKIN_FILES and depth:
                return Stray(
                    path,
                    f"it lies too deep, so move all that is beside it up into {folder}",
                )
            if name in SKIN_FILES:
                advice = f"skins.yaml lists another skin as '{brief(folder.name)}', so rename this folder"
                return Stray(path, advice, is_meant=False)
            if (
                not depth
                and name.startswith(("skin.", "skins.y"))
                and not name.endswith(".png")
            ):
                return Stray(path, f"rename it to {SKIN_FILE}")
        level = [inner for path in level[:100] for inner in entries(path)]
    return Stray(folder, f"it has no {SKIN_FILE}", False)
