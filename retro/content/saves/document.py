"""One versioned file of saved data, kept safe from damage, newer releases and other running copies."""

import json
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from retro.content.files import decode
from retro.content.problems import InputError, as_input_error, cause_of
from retro.content.saves.codec import Json, from_json, to_json
from retro.content.saves.store import MAX_BYTES, Store

FORMAT = 1
MOST_UNSAVED = 1000
T = TypeVar("T")


class _Damaged(Exception):
    pass


class _Newer(OSError):
    """Trying again will not help."""


class Document(Generic[T]):
    def __init__(
        self,
        store: Store,
        name: str,
        kind: type[T],
        warn: Callable[[str], None],
        check: Callable[[T], None] = lambda _value: None,
    ) -> None:
        """`check` raises ValueError for a value that has the right types, but cannot be right."""
        self._store, self._name, self._kind, self._warn, self._check = store, name, kind, warn, check
        self._changes: deque[Callable[[T], T]] = deque(maxlen=MOST_UNSAVED)
        self._last_read: tuple[bytes | None, Json, T] = None, {}, kind()
        self._warned = ""
        self.value = kind()

    def peek(self) -> T:
        """The saved value, with no message and no change to the file."""
        try:
            return self.read()
        except InputError:
            return self._kind()

    def read(self) -> T:
        """The saved value, with no change to the file. Raise InputError if there is none to be had."""
        try:
            return self._read()[1]
        except (OSError, _Damaged) as error:
            raise InputError(
                f"{self._store.place_of(self._name)} cannot be read: {cause_of(error)}"
            ) from error

    def refresh(self) -> T:
        """Read the file again, since another copy of the game may have changed it."""
        try:
            try:
                _, value = self._read()
            except _Damaged:
                with self._store.locked():
                    _, value = self._read_or_set_aside()
            self.value = self._with_changes(value)
        except OSError as error:
            self._complain(error)
        return self.value

    def change(self, change: Callable[[T], T]) -> None:
        """Take effect at once. `save` applies the change again, to the file as it is by then."""
        self.value = change(self.value)
        self._changes.append(change)

    def save(self) -> bool:
        """Return False if changes are left that a later try may save."""
        if not self._changes:
            return True
        try:
            with self._store.locked():
                earlier, value = self._read_or_set_aside()
                value = self._with_changes(value)
                data, written = _as_file(value, earlier)
                self._store.write(self._name, written)
        except OSError as error:
            self._complain(error)
            return isinstance(error, _Newer)
        self.value, self._last_read, self._warned = value, (written, data, value), ""
        self._changes.clear()
        return True

    def backup(self) -> bytes:
        return _as_file(self.refresh(), self._last_read[1])[1]

    def restore(self, name: str, raw: bytes) -> str | None:
        """Take a backup. Return where the old file now is. Raise InputError."""
        with as_input_error(f"{name} was not restored", OSError, _Damaged):
            if len(raw) > MAX_BYTES:
                raise _Damaged(f"it is larger than {MAX_BYTES // 2**20} MB")
            data, value = self._parse(raw)
            if "format" not in data or not data.keys() & to_json(value).keys():
                raise _Damaged(f"it is not a copy of {self._name}")
            self.save()
            with self._store.locked():
                earlier = self._store.read(self._name)
                spare = self._store.copy_aside(self._name, "backup") if earlier else None
                self._store.write(self._name, _as_file(value, data)[1])
        self.refresh()
        return spare and self._store.place_of(spare)

    def _with_changes(self, value: T) -> T:
        for change in self._changes:
            value = change(value)
        return value

    def _read_or_set_aside(self) -> tuple[Json, T]:
        try:
            return self._read()
        except _Damaged as damage:
            place, spare = self._store.place_of(self._name), self._store.set_aside(self._name)
            self._warn(f"{place} is damaged ({damage}); it was set aside as {spare}")
            return {}, self._kind()

    def _read(self) -> tuple[Json, T]:
        raw = self._store.read(self._name)
        if raw is None:
            return {}, self._kind()
        if raw != self._last_read[0]:
            self._last_read = raw, *self._parse(raw)
        return self._last_read[1:]

    def _parse(self, raw: bytes) -> tuple[Json, T]:
        try:
            data = json.loads(decode(raw))
            if isinstance(data, dict) and data.get("format", FORMAT) > FORMAT:
                raise _Newer(f"it has format {data['format']}, from a newer release")
            value = from_json(self._kind, data)
            self._check(value)
        except (ValueError, TypeError, RecursionError) as error:
            raise _Damaged(error) from error
        return data, value

    def _complain(self, error: OSError) -> None:
        message = f"{self._store.place_of(self._name)} is left as it is, and not updated: {cause_of(error)}"
        if message != self._warned:
            self._warned = message
            self._warn(message)


def _as_file(value: object, earlier: Json) -> tuple[Json, bytes]:
    data = {"format": FORMAT} | to_json(value, earlier)
    return data, f"{json.dumps(data, indent=1)}\n".encode()
