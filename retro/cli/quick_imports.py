"""Imports the game's own modules with fewer calls to the system, which on Windows take most of the start.

Python asks for a file's status five times as it finds and reads the bytecode. One listing of the folder says
the same. The bytecode, and the check that it is fresh, remain Python's own.
"""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader


class _Loader(SourceFileLoader):
    def __init__(self, name: str, file: os.DirEntry[str]) -> None:
        super().__init__(name, file.path)
        self._file = file

    def path_stats(self, path: str) -> dict[str, float]:
        status = self._file.stat()
        return {"mtime": status.st_mtime, "size": status.st_size}

    def get_data(self, path: str) -> bytes:
        file = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
        try:
            return b"".join(iter(lambda: os.read(file, 65536), b""))
        finally:
            os.close(file)


class QuickImports:
    """In force inside a `with`."""

    def __init__(self) -> None:
        self._listings: dict[str, dict[str, os.DirEntry[str]]] = {}

    def __enter__(self) -> None:
        sys.meta_path.insert(0, self)

    def __exit__(self, *_: object) -> None:
        sys.meta_path.remove(self)

    def find_spec(self, name: str, path: Sequence[str] | None, _target: object = None) -> ModuleSpec | None:
        if not (path and name.startswith("retro.") and isinstance(__spec__.loader, SourceFileLoader)):
            return None
        listing, last = self._listing(path[0]), name.rpartition(".")[2]
        folder = listing.get(last)
        file = listing.get(f"{last}.py") or (folder and self._listing(folder.path).get("__init__.py"))
        if not file:
            return None
        spec = ModuleSpec(name, _Loader(name, file), origin=file.path)
        spec.has_location = True
        if folder and file.name == "__init__.py":
            spec.submodule_search_locations = [folder.path]
        return spec

    def _listing(self, folder: str) -> dict[str, os.DirEntry[str]]:
        if folder not in self._listings:
            self._listings[folder] = {entry.name: entry for entry in os.scandir(folder)}
        return self._listings[folder]
