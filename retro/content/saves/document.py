"""Loads and saves the contents of one JSON file without losing data.

It copes with a damaged file, a file from a newer release, and other running copies of
the game that write the same file.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from retro.content.saves import trouble
from retro.content.saves.codec import Json
from retro.content.saves.file_format import FORMAT, file_of, json_in
from retro.content.saves.store import Store
from retro.content.saves.trouble import Damage, Trouble

T = TypeVar("T")
Warn = Callable[[str | Trouble], None]
_LASTING_CAUSES = (trouble.NEWER, trouble.TOO_LARGE, trouble.TOO_MANY)


def parse(raw: bytes, decode: Callable[[Json], T]) -> T:
    """Make a record from a file's bytes. Raise Damage or OSError."""
    try:
        return decode(json_in(raw))
    except ValueError as error:
        raise Damage(trouble.BAD_VALUE, str(error)) from error


class Document(Generic[T]):
    """A saved file, with its contents held in memory as the record `value`.

    A change affects `value` at once, and reaches the file when `save` is called.
    `decode` makes the record from the JSON of any format version, and raises ValueError
    or Damage for bad data.
    """

    def __init__(
        self, store: Store, name: str, decode: Callable[[Json], T], warn: Warn
    ) -> None:
        self._store = store
        self._name = name
        self._decode = decode
        self._warn = warn
        self._empty = decode({"format": FORMAT})
        self._changes: list[Callable[[T], T]] = []  # that are still to be saved
        self._raw: bytes | None = None  # the file that those changes were made to
        self._last_warning = ""
        self.value = self._empty
        self.loads = 0  # how often the file has turned out to be changed
        self.may_retry = False  # the last write failed for a cause that can pass

    @property
    def is_saved(self) -> bool:
        return not self._changes

    @property
    def place(self) -> str:
        """Where the file is, for a message."""
        return self._store.place_of(self._name)

    def peek(self) -> T:
        """Read the file and return its value, or the previous value if that fails."""
        with suppress(Trouble):
            self.read()
        return self.value

    def read(self) -> T:
        """Read the file and return its value, without writing anything.

        Raise Trouble if the file cannot be read.
        """
        try:
            self._read()
        except (OSError, Damage) as error:
            raise Trouble(trouble.NOT_READ, self.place, error) from error
        return self.value

    def refresh(self) -> T:
        """Read the file again, since another copy of the game may have changed it."""
        try:
            try:
                self._read()
            except Damage:
                with self._store.locked():
                    self._read_or_set_aside()
        except OSError as error:
            self._complain(error)
        return self.value

    def change(self, change: Callable[[T], T]) -> None:
        """Apply the function `change` to the value in memory, to be saved later.

        If the file changes before the save, the function is applied again to the file's
        new contents.
        """
        self.value = change(self.value)
        self._changes.append(change)

    def save(self) -> None:
        """Write any unsaved changes. If that fails, warn and keep them in memory."""
        try:
            if self._changes:
                with self._store.locked():
                    self._read_or_set_aside()
                    self._write(self.value, file_of(self.value))
            self.may_retry = False
        except OSError as error:
            self._complain(error)
            self.may_retry = str(error) not in _LASTING_CAUSES

    def rewrite(
        self, change: Callable[[T], T], *, keeps_backup: bool = False
    ) -> str | None:
        """Apply `change` and save at once. On failure, raise Trouble and apply nothing.

        With `keeps_backup`, copy the old file first. Return where that copy is, or None
        if none was made.
        """
        try:
            with self._store.locked():
                self._read_or_set_aside()
                value = change(self.value)
                if value == self.value and self.is_saved:
                    return None
                raw = file_of(value)
                backup = None
                if keeps_backup and self._raw:
                    backup = self._store.keep_backup(self._name)
                self._write(value, raw)
                return backup
        except OSError as error:
            raise Trouble(trouble.NOT_SAVED, self.place, error) from error

    def _write(self, value: T, raw: bytes) -> None:
        self._store.write(self._name, raw)
        self.value = value
        self._raw = raw
        self._changes = []
        self._last_warning = ""

    def _read_or_set_aside(self) -> None:
        """Read the file. Move a damaged one out of the way, and start a new one."""
        try:
            self._read()
        except Damage as damage:
            spare = self._store.copy_aside(self._name, "damaged")
            self._store.write(self._name, file_of(self._empty))
            self._warn(Trouble(trouble.SET_ASIDE, self.place, damage, spare))
            self._read()

    def _read(self) -> None:
        raw = self._store.read(self._name)
        if raw == self._raw:
            return
        value = self._empty if raw is None else parse(raw, self._decode)
        self.loads += 1
        for change in self._changes:
            value = change(value)
        self.value = value
        self._raw = raw

    def _complain(self, error: OSError) -> None:
        """Warn that the file cannot be saved, unless that repeats the last warning."""
        warning = Trouble(trouble.NOT_SAVED, self.place, error)
        if str(warning) != self._last_warning:
            self._last_warning = str(warning)
            self._warn(warning)
