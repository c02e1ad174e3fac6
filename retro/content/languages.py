"""Finds the languages that there are, and loads them by code."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from retro.content.cache import cached
from retro.content.files import PACKAGE, entries, find, is_inside
from retro.content.language import ENGLISH, Language, is_language_file
from retro.content.problems import InputError, brief, unknown
from retro.content.skin.catalogue import Entry

FOLDER = "languages"
CODES = "languages"  # the entry of an export that lists them
# The two written forms of Norwegian, each with the code for either.
_FAMILIES = {"nb": "no", "nn": "no"}
_TRADITIONAL_CHINESE_REGIONS = ("tw", "hk", "mo")
# A locale names its script after an @, and a code has four letters for it.
_SCRIPTS = {"latin": "latn", "cyrillic": "cyrl"}


class Languages(NamedTuple):
    """The languages on offer: the shipped ones, the user's, and those of skins.

    A file of the user's replaces a shipped one with the same code.
    """

    game_directory: Path
    skins: Sequence[Entry] = ()
    # A font keeps only the letters of its language's texts, and of this.
    also_shown: str = ""

    def codes(self) -> list[str]:
        """List the codes of all the languages, with English first."""
        return cached(CODES, self._codes, set(), keep=False)

    def code_for(self, wanted: Iterable[str]) -> str | None:
        """Return the available language code that best matches `wanted`, or None.

        `wanted` lists codes or locale names in order of preference, and the first one
        with any match is used. `de_AT.UTF-8` finds `de-at`, or else `de`, or else
        another region's German. A matching script counts for more than a matching
        region.
        """
        tags = {_tag(code): code for code in self.codes()}
        for wish in map(_tag, wanted):
            related = [tag for tag in tags if tag.family == wish.family]
            if related:
                return tags[max(related, key=wish.likeness)]
        return None

    def load(self, wanted: str) -> Language:
        """Load the language that best matches a code.

        Raise InputError if none matches, or with every problem in its file.
        """
        code = self.code_for([wanted])
        if code is None:
            raise InputError(self.why_missing(wanted))
        entry = entry_for_language(code)
        return cached(entry, lambda: self._read(code), set(), keep=False)

    def why_missing(self, wanted: str) -> str:
        """Say that there is no such language, and how to add it."""
        code = wanted.strip().lower()
        cause = unknown("language", code, self.codes())
        return f"{cause}; or add {FOLDER}/{brief(code)}.yaml"

    def _general_files(self) -> dict[str, Path]:
        """Map language codes to the language files that apply to all skins."""
        return _files_in(PACKAGE) | _files_in(self.game_directory)

    def _codes(self) -> list[str]:
        own = (code for entry in self.skins for code in files_of_skin(entry))
        return list(dict.fromkeys((ENGLISH, *self._general_files(), *own)))

    def _read(self, code: str) -> Language:
        general = self._general_files().get(code)
        own = {}
        for entry in self.skins:
            files = files_of_skin(entry)
            if code in files:
                own[entry.name] = files[code]
        if not (general or own):
            return Language()
        # A start in English does without this import.
        from retro.content.language_file import read_language

        return read_language(code, general, own, self.also_shown)


def entry_for_language(code: str) -> str:
    """Name a language's entry in the cache."""
    return f"language.{code}"


def files_of_skin(entry: Entry) -> dict[str, Path]:
    """Map codes to the language files that a user's skin has in its folder."""
    if entry.is_shipped or not entry.has_folder:
        return {}
    folder = entry.file.parent
    files = _files_in(folder)
    return {code: file for code, file in files.items() if is_inside(file, [folder])}


def check_own_languages(languages: Languages, entry: Entry) -> None:
    """Raise InputError for a broken language file in the skin's folder."""
    from retro.content.language_file import with_file  # seldom needed

    general = languages._replace(skins=())
    for code, file in files_of_skin(entry).items():
        under = general.load(code) if code in general.codes() else Language(code)
        with_file(under, file, entry.name.lower())


def _files_in(home: Path) -> dict[str, Path]:
    """Map lower-case codes to the files in the `languages` folder of `home`."""
    paths = filter(os.path.isfile, entries(find(home, FOLDER)))
    return {path.stem.lower(): path for path in paths if is_language_file(path)}


class _Tag(NamedTuple):
    """A language code, split into its language, script and region."""

    code: str  # such as `zh-hant-tw`
    language: str
    script: str
    region: str

    @property
    def family(self) -> str:
        return _FAMILIES.get(self.language, self.language)

    def likeness(self, other: "_Tag") -> tuple[bool, ...]:
        """Return a sort key that is higher the more `other` is like this code."""
        return (
            other == self,
            other.language == self.language,
            other.language == self.family,
            other.script == self.script,
            other.region == self.region,
            not other.region,
        )


def _tag(written: str) -> _Tag:
    """Parse a language code, or a locale name such as `sr_RS.UTF-8@latin`."""
    locale, _, modifier = written.strip().lower().partition("@")
    code = locale.partition(".")[0].replace("_", "-")
    language, *rest = code.split("-")
    script = rest.pop(0) if rest and len(rest[0]) == 4 else _SCRIPTS.get(modifier, "")
    region = rest[0] if rest else ""
    if language == "zh" and not script:
        script = "hant" if region in _TRADITIONAL_CHINESE_REGIONS else "hans"
    return _Tag(code, language, script, region)
