"""Which languages there are, and where their files lie."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from retro.content.cache import cached
from retro.content.files import PACKAGE, entries, find, is_inside
from retro.content.language import ENGLISH, Language, is_language_file
from retro.content.language_file import read_language, with_file
from retro.content.problems import InputError, brief, unknown
from retro.content.skin.catalogue import Entry

FOLDER = "languages"
CODES = "languages"  # the entry of an export that lists them


class Languages(NamedTuple):
    """The shipped ones, the user's, which replace them, and those that skins bring for themselves."""

    game_directory: Path
    skins: Sequence[Entry] = ()
    also_shown: str = (
        ""  # a font keeps only the letters of its language's texts, and of this
    )

    def codes(self) -> list[str]:
        return cached(CODES, self._codes, set(), keep=False)

    def code_for(self, wanted: Iterable[str]) -> str | None:
        """The first that is there. `de_AT.UTF-8` is `de-at`, or else `de`, or else another region's."""
        codes = {
            _plain(code).partition("-")[0]: code for code in reversed(self.codes())
        }
        codes |= {_plain(code): code for code in self.codes()}
        nearest = (
            each
            for code in map(_plain, wanted)
            for each in (code, code.partition("-")[0])
        )
        return next((codes[code] for code in nearest if code in codes), None)

    def load(self, wanted: str) -> Language:
        """Raise InputError with every problem."""
        code = self.code_for([wanted])
        if code is None:
            raise InputError(self.why_missing(wanted))
        return cached(
            entry_for_language(code), lambda: self._read(code), set(), keep=False
        )

    def why_missing(self, wanted: str) -> str:
        code = wanted.strip().lower()
        return f"{unknown('language', code, self.codes())}; or add {FOLDER}/{brief(code)}.yaml"

    def _general(self) -> dict[str, Path]:
        return _files_in(PACKAGE) | _files_in(self.game_directory)

    def _codes(self) -> list[str]:
        own = (code for entry in self.skins for code in files_of_skin(entry))
        return list(dict.fromkeys((ENGLISH, *self._general(), *own)))

    def _read(self, code: str) -> Language:
        general = self._general().get(code)
        own = {
            entry.name: file
            for entry in self.skins
            if (file := files_of_skin(entry).get(code))
        }
        if not (general or own):
            return Language()
        return read_language(code, general, own, self.also_shown)


def entry_for_language(code: str) -> str:
    return f"language.{code}"


def files_of_skin(entry: Entry) -> dict[str, Path]:
    folder = entry.file.parent
    files = _files_in(folder) if entry.has_folder and not entry.is_shipped else {}
    return {code: file for code, file in files.items() if is_inside(file, [folder])}


def check_own_languages(languages: Languages, entry: Entry) -> None:
    """Raise InputError for a broken file in the skin's folder."""
    general = languages._replace(skins=())
    for code, file in files_of_skin(entry).items():
        with_file(
            general.load(code) if code in general.codes() else Language(code),
            file,
            entry.name.lower(),
        )


def _files_in(home: Path) -> dict[str, Path]:
    """By lower-case code."""
    paths = filter(os.path.isfile, entries(find(home, FOLDER)))
    return {path.stem.lower(): path for path in paths if is_language_file(path)}


def _plain(code: str) -> str:
    return re.split("[.@]", code.strip().lower())[0].replace("_", "-")
