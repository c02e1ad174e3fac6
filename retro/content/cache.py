"""Records as bytes, so that the work of reading them from their files need not be done again.

`play` keeps them in the game directory, an export makes them beforehand for its web page, and a renewal
passes them on.
"""

import bz2
import io
import os
import pickle
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from retro.content.files import (
    PACKAGE,
    drafts_in,
    read_limited,
    stamps_of,
    write_atomically,
)

CACHE_FOLDER = ".cache"
PREPARED, HOME = "prepared", "home"  # in an export: its entries, and its game directory
CONFIG = "config"  # an entry that only an export has
_SMALL, _SMALL_BYTES = "small", 4096
MAX_BYTES = 16 * 1024 * 1024
_HOMES = ("retro.content.", "retro.game.", "retro.app.options", "pathlib")
# Beside the NamedTuples, these hold only data, and making one touches no file.
_VALUES = (
    "Bitmap",
    "Reduced",
    "Font",
    "Colour",
    "Problems",
    "Catalogue",
    "PosixPath",
    "WindowsPath",
)
T = TypeVar("T")
Roots = dict[
    str, Path
]  # folders that have another place where the bytes are thawed, by a name

_folder: Path | None = None
_export: Path | None = None


def use_cache(game_directory: Path) -> None:
    global _folder
    _folder = game_directory / CACHE_FOLDER


@contextmanager
def cache_in(folder: Path) -> Iterator[None]:
    """For a command that loads one thing many times, but should leave nothing behind."""
    global _folder
    before, _folder = _folder, folder
    try:
        yield
    finally:
        _folder = before


def use_prepared(export: Path) -> None:
    """Take every entry from an export, which has none of the files that they were made from."""
    global _export
    _export = export


def cached(
    name: str,
    make: Callable[[], T],
    files: set[Path],
    key: object = None,
    *,
    keep: bool = True,
) -> T:
    """What `make` gave last time, if the entry is whole, and its key, files and program are the same.

    `make` adds the files that it reads to `files`, and a kept entry adds them too. Without `keep`, no
    entry is written, so that a user's files cannot make the cache grow.
    """
    if _export:
        return cast(T, prepared(name))
    if _folder is None or not keep:
        return make()
    with suppress(OSError, ValueError, pickle.UnpicklingError):
        heading, _, data = read_limited(_folder / name, MAX_BYTES).partition(b"\n")
        if heading == _heading(key, data):
            stamps, value = thaw(data)
            if stamps == stamps_of(stamps):
                files.update(stamps)
                return cast(T, value)
    value = make()
    with suppress(OSError):
        data = freeze((stamps_of(files), value))
        for draft in drafts_in(
            _folder
        ):  # at worst, another copy has to make an entry again
            draft.unlink()
        write_atomically(
            _folder / name, _heading(key, data) + b"\n" + data, durable=False
        )
    return value


def prepared(name: str) -> Any:
    assert _export
    roots = roots_of(_export) | {"settings": PACKAGE / "skins.yaml"}
    small = _bundle(_export / PREPARED / _SMALL)
    return thaw(
        small.get(name) or _bundle(_export / PREPARED / _family(name))[name], roots
    )


def bundles(entries: dict[str, bytes]) -> dict[str, bytes]:
    """An export's files for these entries. A skin's layouts are much alike, so they are packed together."""
    groups: dict[str, dict[str, bytes]] = {}
    for name, data in entries.items():
        groups.setdefault(_SMALL if len(data) < _SMALL_BYTES else _family(name), {})[
            name
        ] = data
    return {
        f"{PREPARED}/{name}": bz2.compress(freeze(group))
        for name, group in groups.items()
    }


def _family(name: str) -> str:
    return f"large-{name.partition('.')[0]}"


@cache
def _bundle(file: Path) -> dict[str, bytes]:
    return cast(dict[str, bytes], thaw(bz2.decompress(file.read_bytes())))


def roots_of(export: Path) -> Roots:
    return {"package": PACKAGE, "home": export / HOME}


def entry_for_skin(skin: str, what: str) -> str:
    return f"{skin.lower()}.{what}"


def entry_for_file(path: Path, export: Path | None = None) -> str:
    for name, root in roots_of(export or _export or PACKAGE).items():
        if path.is_relative_to(root):
            return "-".join((name, *path.relative_to(root).parts))
    return path.name


def _heading(key: object, data: bytes) -> bytes:
    return f"{zlib.crc32(ascii(key).encode(), _program())} {zlib.crc32(data)}".encode()


@cache
def _program() -> int:
    """A checksum that changes whenever the code that defines or reads the records does."""
    stamps, folders = [], [str(PACKAGE / "content"), str(PACKAGE / "game")]
    for folder in folders:
        for entry in os.scandir(folder):
            if entry.name.endswith(".py"):
                stamps.append((entry.path, entry.stat().st_mtime_ns))
            elif entry.is_dir() and entry.name != "__pycache__":
                folders.append(entry.path)
    return zlib.crc32(ascii(sorted(stamps)).encode())


class _Relocating(pickle.Pickler):
    roots: Roots

    def persistent_id(self, value: object) -> tuple[str, str, bool] | None:
        if not isinstance(value, (Path, str)):  # it is asked of every object
            return None
        for name, root in self.roots.items():
            if f"{value}{os.sep}".startswith(f"{root}{os.sep}"):
                return name, _inside(root, value), isinstance(value, Path)
        return None


@cache
def _inside(root: Path, path: Path | str) -> str:
    return Path(path).relative_to(root).as_posix()


class _RecordsOnly(pickle.Unpickler):
    """A plain pickle could name any function, and so run it."""

    roots: Roots

    def find_class(self, module: str, name: str) -> Any:
        found = (
            super().find_class(module, name)
            if module.startswith(_HOMES) and "." not in name
            else None
        )
        is_record = isinstance(found, type) and (
            issubclass(found, tuple | StrEnum) or found.__name__ in _VALUES
        )
        if is_record and found.__module__.startswith(_HOMES):
            return found
        raise pickle.UnpicklingError(f"{module}.{name} is not a record")

    def persistent_load(self, place: tuple[str, str, bool]) -> Path | str:
        root, inside, is_path = place
        return (
            _path(self.roots[root], inside)
            if is_path
            else str(_path(self.roots[root], inside))
        )


@cache
def _path(root: Path, inside: str) -> Path:
    return root / inside


def freeze(value: object, roots: Roots | None = None) -> bytes:
    if not roots:
        return pickle.dumps(value)
    pickler = _Relocating(data := io.BytesIO())
    pickler.roots = roots
    pickler.dump(value)
    return data.getvalue()


def thaw(data: bytes, roots: Roots | None = None) -> Any:
    unpickler = _RecordsOnly(io.BytesIO(data))
    unpickler.roots = roots or {}
    return unpickler.load()


def freeze_text(value: object) -> str:
    return freeze(value).decode("latin-1")


def thaw_text(text: str) -> Any:
    """Raise ValueError if another release froze it, with other records."""
    try:
        return thaw(text.encode("latin-1"))
    except (pickle.UnpicklingError, TypeError, AttributeError, ImportError) as error:
        raise ValueError(error) from error
