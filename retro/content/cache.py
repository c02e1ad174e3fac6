"""Caches parsed files and loaded skins as pickles, so that they are made only once.

The `play` command keeps the cache in the game directory. A web export comes with its
cache entries ready made. A kiosk that restarts itself uses the same pickle format to
pass its records to the new process.
"""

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
MAX_BYTES = 16 * 1024 * 1024

PREPARED = "prepared"  # the folder of an export's entries
HOME = "home"  # an export's game directory
CONFIG = "config"  # an entry that only an export has
_SMALL_BUNDLE = "small"
_SMALL_BYTES = 4096

_RECORD_MODULES = ("retro.content.", "retro.game.", "retro.app.options", "pathlib")
# Beside the NamedTuples, these hold only data, and making one touches no file.
_DATA_CLASSES = (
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
# Folders, by name, that may lie elsewhere when the bytes are thawed.
Roots = dict[str, Path]

_folder: Path | None = None
_export: Path | None = None


def use_cache(game_directory: Path) -> None:
    """Keep cache entries in the game directory from now on."""
    global _folder
    _folder = game_directory / CACHE_FOLDER


@contextmanager
def cache_in(folder: Path) -> Iterator[None]:
    """Keep cache entries in `folder` until the `with` block ends.

    This suits a command that loads one thing often, but should leave nothing behind.
    """
    global _folder
    before = _folder
    _folder = folder
    try:
        yield
    finally:
        _folder = before


def use_prepared(export: Path) -> None:
    """Read all cache entries from the web export in this folder from now on.

    An export has only the ready-made entries, and not their source files.
    """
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
    """Return the value cached under `name`, or call `make` and cache its result.

    An entry is used only if it is undamaged, and if `key`, its source files and the
    program's code are all unchanged. `make` must add the files that it reads to
    `files`. On a cache hit, the entry's source files are added there instead.

    If `keep` is false, no entry is written. This stops a user's files from making the
    cache grow.
    """
    if _export:
        return cast(T, prepared(name))
    if _folder is None or not keep:
        return make()
    entry = _folder / name
    with suppress(OSError, ValueError, pickle.UnpicklingError):
        heading, _, data = read_limited(entry, MAX_BYTES).partition(b"\n")
        if heading == _heading(key, data):
            stamps, value = thaw(data)
            if stamps == stamps_of(stamps):
                files.update(stamps)
                return cast(T, value)
    value = make()
    with suppress(OSError):
        data = freeze((stamps_of(files), value))
        # At worst, another copy of the game has to make an entry again.
        for draft in drafts_in(_folder):
            draft.unlink()
        write_atomically(entry, _heading(key, data) + b"\n" + data, durable=False)
    return value


def prepared(name: str) -> Any:
    """Return the value of a cache entry, from the export given to `use_prepared`."""
    assert _export
    folder = _export / PREPARED
    data = _read_bundle(folder / _SMALL_BUNDLE).get(name)
    if not data:
        data = _read_bundle(folder / _large_bundle(name))[name]
    roots = roots_of(_export) | {"settings": PACKAGE / "skins.yaml"}
    return thaw(data, roots)


def bundles(entries: dict[str, bytes]) -> dict[str, bytes]:
    """Pack cache entries into compressed files for a web export.

    Return the bytes of each file, by its path in the export.
    """
    import bz2  # only an export needs it

    groups: dict[str, dict[str, bytes]] = {}
    for name, data in entries.items():
        bundle = _SMALL_BUNDLE if len(data) < _SMALL_BYTES else _large_bundle(name)
        groups.setdefault(bundle, {})[name] = data
    return {
        f"{PREPARED}/{bundle}": bz2.compress(freeze(group))
        for bundle, group in groups.items()
    }


def _large_bundle(entry: str) -> str:
    """Return the name of the compressed file that holds a large cache entry.

    All the large entries of one skin share a file, since its layouts are much alike.
    """
    return f"large-{entry.partition('.')[0]}"


@cache
def _read_bundle(file: Path) -> dict[str, bytes]:
    import bz2  # only an export needs it

    return cast(dict[str, bytes], thaw(bz2.decompress(file.read_bytes())))


def roots_of(export: Path) -> Roots:
    """Return the package's folder and a web export's game directory, by name.

    Cached paths are stored relative to these two, because they move when the export is
    unpacked elsewhere.
    """
    return {"package": PACKAGE, "home": export / HOME}


def entry_for_skin(skin: str, what: str) -> str:
    """Return the cache entry's name for part of a skin, such as a layout or icon."""
    return f"{skin.lower()}.{what}"


def entry_for_file(path: Path, export: Path | None = None) -> str:
    """Return the name of the cache entry for a file.

    The name stays the same when a web export is moved to another folder.
    """
    for name, root in roots_of(export or _export or PACKAGE).items():
        if path.is_relative_to(root):
            return "-".join((name, *path.relative_to(root).parts))
    return path.name


def _heading(key: object, data: bytes) -> bytes:
    """Return the first line of a cache entry, which holds two checksums.

    The first covers the key and the program's code. The second covers the data.
    """
    key_checksum = zlib.crc32(ascii(key).encode(), _program_checksum())
    return f"{key_checksum} {zlib.crc32(data)}".encode()


@cache
def _program_checksum() -> int:
    """Return a checksum of the modification times of the code behind the cache.

    It covers the Python files in `content` and `game`, which define and read the cached
    records.
    """
    stamps = []
    folders = [str(PACKAGE / "content"), str(PACKAGE / "game")]
    while folders:
        for entry in os.scandir(folders.pop()):
            if entry.name.endswith(".py"):
                stamps.append((entry.path, entry.stat().st_mtime_ns))
            elif entry.is_dir() and entry.name != "__pycache__":
                folders.append(entry.path)
    return zlib.crc32(ascii(sorted(stamps)).encode())


class _Relocating(pickle.Pickler):
    """A pickler that stores each path inside one of `roots` as a relative path."""

    roots: Roots

    def persistent_id(self, value: object) -> tuple[str, str, bool] | None:
        # This is asked of every object.
        if not isinstance(value, (Path, str)):
            return None
        for name, root in self.roots.items():
            if f"{value}{os.sep}".startswith(f"{root}{os.sep}"):
                return name, _relative(root, value), isinstance(value, Path)
        return None


@cache
def _relative(root: Path, path: Path | str) -> str:
    return Path(path).relative_to(root).as_posix()


class _RecordsOnly(pickle.Unpickler):
    """An unpickler that creates only the project's own data classes, and paths.

    The standard unpickler would let the data call any function.
    """

    roots: Roots

    def find_class(self, module: str, name: str) -> Any:
        if module.startswith(_RECORD_MODULES) and "." not in name:
            found = super().find_class(module, name)
            if _is_record_class(found):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is not a record")

    def persistent_load(self, place: tuple[str, str, bool]) -> Path | str:
        root, relative, is_path = place
        path = _joined(self.roots[root], relative)
        return path if is_path else str(path)


def _is_record_class(found: object) -> bool:
    if not (isinstance(found, type) and found.__module__.startswith(_RECORD_MODULES)):
        return False
    return issubclass(found, tuple | StrEnum) or found.__name__ in _DATA_CLASSES


@cache
def _joined(root: Path, relative: str) -> Path:
    return root / relative


def freeze(value: object, roots: Roots | None = None) -> bytes:
    """Pickle records. Paths under `roots` are stored relative to their root."""
    if not roots:
        return pickle.dumps(value)
    data = io.BytesIO()
    pickler = _Relocating(data)
    pickler.roots = roots
    pickler.dump(value)
    return data.getvalue()


def thaw(data: bytes, roots: Roots | None = None) -> Any:
    """Unpickle the bytes from `freeze`, and put relative paths under `roots`."""
    unpickler = _RecordsOnly(io.BytesIO(data))
    unpickler.roots = roots or {}
    return unpickler.load()


def freeze_text(value: object) -> str:
    """Pickle records into a string, for storage that cannot hold bytes."""
    return freeze(value).decode("latin-1")


def thaw_text(text: str) -> Any:
    """Turn a string from `freeze_text` back into records.

    Raise ValueError if the string is from a release whose record classes differ.
    """
    try:
        return thaw(text.encode("latin-1"))
    except (pickle.UnpicklingError, TypeError, AttributeError, ImportError) as error:
        raise ValueError(error) from error
