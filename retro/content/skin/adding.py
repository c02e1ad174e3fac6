"""Packs a skin as a zip, and copies a skin into the game directory.

In both cases the skin is checked first, and refused if it is broken.
"""

import io
import os
import shutil
import zipfile
import zlib
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from retro.content.files import absolute, find
from retro.content.languages import Languages, check_own_languages
from retro.content.problems import BrokenFiles, InputError, as_input_error, brief
from retro.content.skin.catalogue import Catalogue, Entry, entry_at
from retro.content.skin.load.loader import Loader
from retro.content.skin.load.reading import Check
from retro.content.skin.members import (
    Member,
    is_portable,
    members_of_folder,
    members_of_zip,
    skin_among,
    unpack,
)

BACKUPS = "backups"
# What reading a damaged zip can raise.
_UNUSABLE = OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error


def add_skin(
    source: Path,
    game_directory: Path,
    catalogue: Catalogue,
    last_check: Check,
    on_backup: Callable[[Path], None] | None = None,
) -> Entry:
    """Copy the skin in a zip or a folder into the game directory, and return it.

    With `on_backup`, a skin of the same name is moved to the backups, and `on_backup`
    gets its new path. On failure, raise InputError and change nothing.
    """
    source = absolute(source)
    with (
        as_input_error(f"{source} cannot be added", *_UNUSABLE),
        ExitStack() as afterwards,
    ):
        if os.path.isdir(source):
            members = members_of_folder(source)
            outer_name = source.name
        else:
            members = members_of_zip(source, afterwards)
            outer_name = source.stem
        inner, files = skin_among(members)
        name = inner.name or outer_name
        may_replace = on_backup is not None
        target = _place_for(name, game_directory, catalogue, may_replace=may_replace)
        staged = Path(afterwards.enter_context(TemporaryDirectory())) / name
        unpack(files, inner, staged)
        try:
            _check(staged, source / inner, catalogue, last_check)
        except BrokenFiles as error:
            raise BrokenFiles(f"{error}{_note_on_names(source, files)}") from error
        backup = put_away(target, game_directory) if os.path.lexists(target) else None
        _copy(staged, target, backup)
        if backup and on_backup:
            on_backup(backup)
    return entry_at(target)


def packed(entry: Entry, out: Path, catalogue: Catalogue, last_check: Check) -> bytes:
    """Check a skin, and return its folder as a zip. Raise InputError on failure.

    The output file `out` is left out of the zip. The check is made on a copy in an
    empty folder, so that the skin cannot rely on neighbouring skins.
    """
    folder = entry.file.parent
    data = io.BytesIO()
    with as_input_error(f"{folder} cannot be packed", OSError, ValueError):
        inner, files = skin_among(members_of_folder(folder))
        files = [
            file
            for file in files
            if os.path.realpath(folder / file.path) != os.path.realpath(out)
        ]
        with TemporaryDirectory() as scratch:
            staged = Path(scratch, entry.name)
            unpack(files, inner, staged)
            _check(staged, folder, catalogue, last_check)
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            for file in sorted(files, key=lambda file: file.path):
                archive.writestr(f"{entry.name}/{file.path}", file.read())
    return data.getvalue()


def put_away(path: Path, game_directory: Path) -> Path:
    """Move a file or a folder under `backups`, and return its new path.

    It keeps its name, so that it can be installed again from there.
    """
    backups = game_directory / BACKUPS
    number = 1
    while os.path.lexists(backups / str(number) / path.name):
        number += 1
    backup = backups / str(number) / path.name
    backup.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(path, backup)
    return backup


def _place_for(
    name: str, game_directory: Path, catalogue: Catalogue, *, may_replace: bool
) -> Path:
    """Return the folder in which to install a skin of this name.

    Raise ValueError if the name is invalid or already taken.
    """
    if name.startswith(".") or not is_portable(name):
        raise ValueError(f"'{brief(name)}' cannot be a skin's name; rename it")
    target = find(game_directory, f"skins/{name}")
    taken = catalogue.named(name)
    if taken and taken.file.parent != target:
        raise ValueError(f"there is a skin called '{name}' already: {taken.file}")
    if os.path.lexists(target) and not may_replace:
        advice = "'skins add --replace' updates it"
        raise ValueError(f"there is a skin called '{name}' already: {target}; {advice}")
    return target


def _check(staged: Path, origin: Path, catalogue: Catalogue, last_check: Check) -> None:
    """Check the temporary copy of a skin in `staged`, and raise BrokenFiles if bad.

    The messages give paths under `origin`, where the user has the skin.
    """
    entry = entry_at(staged)
    try:
        Loader(entry, catalogue, last_check).check()
        check_own_languages(Languages(staged), entry)
    except InputError as error:
        raise BrokenFiles(str(error).replace(str(staged), str(origin))) from error


def _note_on_names(source: Path, files: list[Member]) -> str:
    """Return a warning line if a zip's file names may be misread, or else ""."""
    guessed = [file.path for file in files if file.is_name_guessed]
    if not guessed:
        return ""
    return (
        f"\n{source}: its names are in an old code page, so '{brief(str(guessed[0]))}' "
        "may be misread; unpack it on the computer that made it, and use 'skins pack'"
    )


def _copy(staged: Path, target: Path, backup: Path | None) -> None:
    """Copy a skin's folder to `target`. On failure, restore `backup` and re-raise."""
    try:
        shutil.copytree(staged, target)
    except BaseException:
        shutil.rmtree(target, ignore_errors=True)
        if backup:
            shutil.move(backup, target)
        raise
