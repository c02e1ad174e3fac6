"""Where the game keeps its own files. The browser's storage is in `host`."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import (
    AbstractContextManager,
    ExitStack,
    contextmanager,
    nullcontext,
    suppress,
)
from pathlib import Path
from typing import TypeVar

from retro.content.files import drafts_in, find, read_limited, write_atomically
from retro.content.problems import cause_of
from retro.content.saves.file_format import MAX_BYTES
from retro.content.saves.trouble import LOCKED

LOCK_FILE = ".lock"
LOCK_PATIENCE, BUSY_PATIENCE = 2.0, 0.5  # seconds
T = TypeVar("T")


class Store:
    """A set of named files, kept in memory. Subclasses keep them permanently.

    Each method may raise OSError.
    """

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}

    def read(self, name: str) -> bytes | None:
        return self._files.get(name)

    def write(self, name: str, data: bytes) -> None:
        self._files[name] = data

    def place_of(self, name: str) -> str:
        """Say where a file is, for a message."""
        return name

    def locked(self) -> AbstractContextManager[None]:
        """Return a lock that keeps other copies of the game from changing files."""
        return nullcontext()

    def clear_drafts(self) -> None:
        """Remove the temporary files that a killed copy of the game left behind."""

    def copy_aside(self, name: str, why: str) -> str:
        """Copy a file to the first unused name `NAME.WHY-N`, and return that name."""
        number = 1
        while self.read(spare := f"{name}.{why}-{number}") is not None:
            number += 1
        self.write(spare, self.read(name) or b"")
        return spare

    def keep_backup(self, name: str) -> str:
        """Copy a file as a backup, and return where the player finds the copy."""
        return self.place_of(self.copy_aside(name, "backup"))


class FolderStore(Store):
    """The files in a game directory."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._patience = LOCK_PATIENCE

    def read(self, name: str) -> bytes | None:
        try:
            return _when_free(lambda: read_limited(find(self._folder, name), MAX_BYTES))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except ValueError as error:
            raise OSError(str(error)) from error

    def write(self, name: str, data: bytes) -> None:
        _when_free(lambda: write_atomically(find(self._folder, name), data))

    def place_of(self, name: str) -> str:
        return str(find(self._folder, name))

    def clear_drafts(self) -> None:
        if drafts_in(self._folder):
            with self.locked():  # so that no other copy is in the middle of a write
                for draft in drafts_in(self._folder):
                    draft.unlink(missing_ok=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold an exclusive lock on the folder's lock file during a `with` block.

        The operating system releases the lock even after `kill -9`.
        """
        self._folder.mkdir(parents=True, exist_ok=True)
        path = self._folder / LOCK_FILE
        with ExitStack() as held:
            try:
                file = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
                held.callback(os.close, file)
                self._wait_for_lock(file)
            except OSError as error:
                is_in_the_way = error.errno and os.path.lexists(path)
                named = OSError(f"the lock {path} cannot be had: {cause_of(error)}")
                raise named if is_in_the_way else error from None
            yield

    def _wait_for_lock(self, file: int) -> None:
        give_up = time.monotonic() + self._patience
        while not _try_lock(file):
            if time.monotonic() > give_up:
                # A copy that hangs must not stall every later move too.
                self._patience = 0
                raise OSError(LOCKED)
            time.sleep(0.005)
        self._patience = LOCK_PATIENCE


def _when_free(use_file: Callable[[], T]) -> T:
    """Return the result of `use_file`, retrying briefly if Windows denies access.

    Windows does that while another copy of the game reads or replaces the file.
    """
    give_up = time.monotonic() + BUSY_PATIENCE
    while True:
        try:
            return use_file()
        except PermissionError:
            if sys.platform != "win32" or time.monotonic() > give_up:
                raise
        time.sleep(0.005)


def _try_lock(file: int) -> bool:
    """Lock an open file without waiting. Return whether that worked."""
    # Wine's C library gives no true cause for a lock that is taken.
    with (
        suppress(OSError)
        if sys.platform == "win32"
        else suppress(BlockingIOError, PermissionError)
    ):
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False
