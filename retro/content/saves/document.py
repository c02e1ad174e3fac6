"""One versioned file of saved data, kept safe from damage, newer releases and other running copies."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from typing import Generic, TypeVar

from retro.content.files import decode
from retro.content.saves import trouble
from retro.content.saves.codec import from_json, to_json
from retro.content.saves.format_1 import upgraded
from retro.content.saves.store import MAX_BYTES, Store
from retro.content.saves.trouble import Trouble

FORMAT = 2
T = TypeVar("T")
Warn = Callable[[str | Trouble], None]


class _Damaged(Exception):
    pass


class Document(Generic[T]):
    """A record with a method `check` is also held to that. It raises ValueError."""

    def __init__(self, store: Store, name: str, kind: type[T], warn: Warn) -> None:
        self._store, self._name, self._kind, self._warn = store, name, kind, warn
        self._changes: list[Callable[[T], T]] = []
        self._raw: bytes | None = (
            None  # the file that `value` and its changes are based on
        )
        self._warned = ""
        self.value = kind()
        self.may_retry = False  # the last write failed for a cause that can pass

    @property
    def is_saved(self) -> bool:
        return not self._changes

    def peek(self) -> T:
        """The saved value, with no message and no change to the file."""
        with suppress(Trouble):
            self.read()
        return self.value

    def read(self) -> T:
        """The saved value, with no change to the file. Raise Trouble if there is none to be had."""
        try:
            self._read()
        except (OSError, _Damaged) as error:
            raise self._trouble(trouble.NOT_READ, error) from error
        return self.value

    def refresh(self) -> T:
        """Read the file again, since another copy of the game may have changed it."""
        try:
            try:
                self._read()
            except _Damaged:
                with self._store.locked():
                    self._read_or_set_aside()
        except OSError as error:
            self._complain(error)
        return self.value

    def change(self, change: Callable[[T], T]) -> None:
        """Take effect at once. If the file changes before the next `save`, it is applied to that again."""
        self.value = change(self.value)
        self._changes.append(change)

    def save(self) -> None:
        try:
            if self._changes:
                with self._store.locked():
                    self._read_or_set_aside()
                    self._write(self.value)
            self.may_retry = False
        except OSError as error:
            self._complain(error)
            self.may_retry = str(error) not in (trouble.NEWER, trouble.TOO_LARGE)

    def backup(self) -> bytes:
        return _as_file(self.refresh())

    def restore(
        self,
        name: str,
        raw: bytes,
        take: Callable[[T, T], T],
        *,
        keeps_old: bool = False,
    ) -> str | None:
        """Save what `take` makes of the value and a backup. Otherwise it is like `rewrite`."""
        try:
            if len(raw) > MAX_BYTES:
                raise OSError(trouble.TOO_LARGE)
            backup = self._parsed(raw, is_backup=True)
        except (OSError, _Damaged) as error:
            raise Trouble(trouble.NOT_RESTORED, name, error) from error
        return self.rewrite(lambda value: take(value, backup), keeps_old=keeps_old)

    def rewrite(
        self, change: Callable[[T], T], *, keeps_old: bool = False
    ) -> str | None:
        """Make a change and save it, or raise Trouble and do neither. Return where the old file is kept."""
        try:
            with self._store.locked():
                self._read_or_set_aside()
                spare = (
                    self._store.copy_aside(self._name, "backup")
                    if keeps_old and self._raw
                    else None
                )
                self._write(change(self.value))
        except OSError as error:
            raise self._trouble(trouble.NOT_SAVED, error) from error
        return spare and self._store.place_of(spare)

    def _write(self, value: T) -> None:
        raw = _as_file(value)
        if len(raw) > MAX_BYTES:  # it could not be read again
            raise OSError(trouble.TOO_LARGE)
        self._store.write(self._name, raw)
        self.value, self._raw, self._warned, self._changes = value, raw, "", []

    def _read_or_set_aside(self) -> None:
        try:
            self._read()
        except _Damaged as damage:
            spare = self._store.copy_aside(self._name, "damaged")
            self._store.write(self._name, _as_file(self._kind()))
            self._warn(
                Trouble(
                    trouble.SET_ASIDE, self._store.place_of(self._name), damage, spare
                )
            )
            self._read()

    def _read(self) -> None:
        raw = self._store.read(self._name)
        if raw != self._raw:
            saved = self._kind() if raw is None else self._parsed(raw)
            self.value, self._raw = (
                reduce(lambda value, change: change(value), self._changes, saved),
                raw,
            )

    def _parsed(self, raw: bytes, *, is_backup: bool = False) -> T:
        try:
            data = json.loads(text := decode(raw))
        except (ValueError, RecursionError) as error:
            raise _Damaged(
                trouble.NOT_JSON if text.strip() else trouble.EMPTY
            ) from error
        is_statistics = (
            isinstance(data, dict)
            and "format" in data
            and data.keys() & {"rules", "days"}
        )
        if not isinstance(data, dict) or (is_backup and not is_statistics):
            raise _Damaged(trouble.OTHER_FILE if is_backup else trouble.NOT_JSON)
        if type(format_ := data.get("format", 1)) is not int:
            raise _Damaged(trouble.NO_FORMAT)
        if format_ > FORMAT:
            raise OSError(trouble.NEWER)
        try:
            value = (
                from_json(self._kind, data)
                if format_ == FORMAT
                else upgraded(self._kind, data)
            )
            getattr(value, "check", lambda: None)()
        except ValueError as error:
            raise _Damaged(trouble.BAD_VALUE) from error
        return value

    def _trouble(self, sentence: str, error: Exception) -> Trouble:
        return Trouble(sentence, self._store.place_of(self._name), error)

    def _complain(self, error: OSError) -> None:
        if str(found := self._trouble(trouble.NOT_SAVED, error)) != self._warned:
            self._warned = str(found)
            self._warn(found)


def _as_file(value: object) -> bytes:
    return json.dumps(
        {"format": FORMAT} | to_json(value), separators=(",", ":")
    ).encode()
