"""skins.yaml: the shipped one, with the user's laid over it."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple, NewType

from retro.content.files import PACKAGE, absolute, find, is_printable
from retro.content.language import ENGLISH, Language
from retro.content.languages import Languages
from retro.content.problems import BrokenFiles, InputError, Problems, Where, unknown
from retro.content.saves.store import FolderStore
from retro.content.skin.catalogue import Catalogue, Entry
from retro.content.skin.schema.actions import KeyName, parse_key
from retro.content.skin.survey import every
from retro.content.sound.names import SoundEvent, SoundName, read_sound_name
from retro.content.yaml.files import read_yaml
from retro.content.yaml.nodes import Items, Node, empty, merge
from retro.content.yaml.schema import Between, Reader

CONFIG_FILE = "skins.yaml"
LONGEST_TITLE, LONGEST_TEXT = 80, 400  # of the placard
MOST_LANGUAGES = 8  # of a kiosk, which shows a button for each
MOST_RENEW_HOURS = 48  # well short of the day on which pyxel's frame clock stops
Folder = NewType("Folder", Path)
LanguageCode = NewType("LanguageCode", str)
PlacardTitle = NewType("PlacardTitle", str)
PlacardText = NewType("PlacardText", str)


class WrittenName(NamedTuple):
    name: str
    where: Where


class Placard(NamedTuple):
    title: PlacardTitle = PlacardTitle("")
    text: PlacardText = PlacardText("")


class ListedSkin(NamedTuple):
    path: Folder | None = None
    sounds: dict[SoundEvent, SoundName] = {}
    placard: Placard = Placard()
    placards: dict[LanguageCode, Placard] = {}


class KioskSettings(NamedTuple):
    idle_seconds: Annotated[float, Between(1, 86_400)] = 60
    renew_hours: Annotated[float, Between(0.0001, MOST_RENEW_HOURS)] = 12
    exit_keys: KeyName | None = None
    skins: tuple[WrittenName, ...] = ()
    placard: Placard = Placard()
    languages: tuple[WrittenName, ...] = ()
    placards: dict[LanguageCode, Placard] = {}


class ConfigFile(NamedTuple):
    skin: WrittenName | None = None
    language: WrittenName | None = None
    volume: Annotated[int, Between(0, 100)] = 100
    sounds: dict[SoundEvent, SoundName] = {}
    skins: dict[str, ListedSkin] = {}
    kiosk: KioskSettings = KioskSettings()

    def listing(self, skin: str) -> ListedSkin:
        return next(
            (each for name, each in self.skins.items() if name.lower() == skin.lower()),
            ListedSkin(),
        )

    def sounds_for(self, skin: str) -> dict[SoundEvent, SoundName]:
        return self.sounds | self.listing(skin).sounds


class Config(NamedTuple):
    game_directory: Path
    user_file: Path
    shipped: ConfigFile
    user: ConfigFile
    merged: ConfigFile
    catalogue: Catalogue
    unknown_names: (
        Problems  # these stop nothing, so that `skins use` can put them right
    )
    language: Language = Language()
    is_language_given: bool = False  # for this run, so that no other choice counts

    @property
    def store(self) -> FolderStore:
        return FolderStore(self.game_directory)

    @property
    def fixed_language(self) -> str | None:
        """Its code, if an option or skins.yaml has chosen it."""
        return (
            self.language.code
            if self.is_language_given or self.merged.language
            else None
        )

    @property
    def languages(self) -> Languages:
        placards = every(Placard, (self.merged, self.shipped))
        return Languages(
            self.game_directory, self.catalogue.entries, "".join(map("".join, placards))
        )

    def placards(self, skin: str, language: str) -> list[Placard]:
        """The skin's and the kiosk's, with the one for the attract mode first. There is at least one.

        The user's come before a shipped one, and those in this language before the others.
        """
        code, usual = (
            LanguageCode(language),
            (self.merged.language or [ENGLISH])[0].lower(),
        )
        own, kiosk, shipped = (
            self.user.listing(skin),
            self.user.kiosk,
            self.shipped.listing(skin),
        )
        is_kiosks_closer = (
            code in kiosk.placards and code not in own.placards and code != usual
        )
        first, second, last = (
            each.placards.get(code, each.placard) for each in (own, kiosk, shipped)
        )
        found = [second, first] if is_kiosks_closer else [first, second]
        return [
            each for each in (*found, Placard() if any(first) else last) if any(each)
        ] or [Placard()]

    def in_language(self, code: str, more_skins: Sequence[Entry] = ()) -> "Config":
        languages = self.languages._replace(
            skins=[*self.catalogue.entries, *more_skins]
        )
        return self._replace(language=languages.load(code), is_language_given=True)

    @property
    def default_skin(self) -> str:
        names = [
            choice.name for choice in (self.merged.skin, self.shipped.skin) if choice
        ]
        entries = [
            *filter(None, map(self.catalogue.named, names)),
            *self.catalogue.entries,
        ]
        if not entries:
            raise BrokenFiles(f"{self.user_file}: no skin is listed")
        return entries[0].name


def find_game_directory(given: Path | None = None) -> Path:
    if chosen := given or os.environ.get("RETROPEGS_HOME"):
        return absolute(Path(chosen))
    by_platform = {
        "win32": os.environ.get("APPDATA"),
        "darwin": "~/Library/Application Support",
    }
    data = (
        by_platform.get(sys.platform)
        or os.environ.get("XDG_DATA_HOME")
        or "~/.local/share"
    )
    return absolute(Path(data, "retropegs"))


def shipped_file() -> Path:
    """A wheel has it inside the package, and a checkout beside it."""
    return (
        PACKAGE / CONFIG_FILE
        if (PACKAGE / CONFIG_FILE).exists()
        else PACKAGE.parent / CONFIG_FILE
    )


def load_config(
    game_directory: Path | None = None,
    user_file: Path | None = None,
    language: str | None = None,
    *,
    ignore_user_file: bool = False,
    more_skins: Sequence[Entry] = (),
) -> Config:
    """`more_skins` are not listed, but may bring the language. Raise InputError with every problem."""
    folder = find_game_directory(game_directory)
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise InputError(f"{folder}: the game directory is not a folder")
    file = absolute(user_file) if user_file else find(folder, CONFIG_FILE)
    problems = Problems()
    under = read_yaml(shipped_file(), problems)
    over = (
        read_yaml(file, problems)
        if os.path.exists(file) and not ignore_user_file
        else empty(file)
    )
    if under is None or over is None:
        raise problems.error()
    reader = _ConfigReader(problems)
    shipped, user, merged = (
        reader.record(ConfigFile, root) for root in (under, over, merge(under, over))
    )
    catalogue = Catalogue(
        {name: listing.path for name, listing in merged.skins.items()}, folder
    )
    unknown_names = Problems()
    for name, where in filter(None, (user.skin, *user.kiosk.skins)):
        if not catalogue.named(name):
            unknown_names.add(
                where,
                unknown("skin", name, (entry.name for entry in catalogue.entries)),
            )
    config = Config(folder, file, shipped, user, merged, catalogue, unknown_names)
    for name, where in reader.placard_languages:
        if where.file == file and name not in config.languages.codes():
            unknown_names.add(where, config.languages.why_missing(name))
    configured = merged.language if language is None else None
    for name, where in filter(None, (*merged.kiosk.languages, configured)):
        if not config.languages.code_for([name]):
            problems.add(where, config.languages.why_missing(name))
    if len(merged.kiosk.languages) > MOST_LANGUAGES:
        problems.add(
            merged.kiosk.languages[-1].where,
            f"more than the limit of {MOST_LANGUAGES} languages",
        )
    if problems:
        problems.add_all(unknown_names)
        raise problems.error()
    if language is not None:
        return config.in_language(language, more_skins)
    return (
        config._replace(language=config.languages.load(configured.name))
        if configured
        else config
    )


class _ConfigReader(Reader):
    def __init__(self, problems: Problems) -> None:
        super().__init__(problems)
        self.placard_languages: list[WrittenName] = []
        self.converters |= {
            SoundName: lambda node: read_sound_name(self, node, beside=False),
            WrittenName: lambda node: WrittenName(self.text(node).strip(), node.where),
            LanguageCode: self._language_code,
            KeyName: lambda node: self.parsed(parse_key, node),
            Folder: lambda node: node.where.file.parent / self.parsed(_path, node),
            tuple[WrittenName, ...]: self._names,
            PlacardTitle: lambda node: self._short_text(node, LONGEST_TITLE),
            PlacardText: lambda node: self._short_text(node, LONGEST_TEXT),
        }

    def _short_text(self, node: Node, limit: int) -> str:
        text = self.text(node).strip()
        if len(text) > limit:
            raise self.refuse(
                node,
                f"{len(text)} characters are more than the placard's limit of {limit}",
            )
        return text

    def _language_code(self, node: Node) -> str:
        self.placard_languages.append(
            WrittenName(self.text(node).strip().lower(), node.where)
        )
        return self.placard_languages[-1].name

    def _names(self, node: Node) -> tuple[WrittenName, ...]:
        """One name needs no brackets."""
        items = node.items if isinstance(node, Items) else (node,)
        return tuple(
            filter(None, (self.attempt(WrittenName, item, None) for item in items))
        )


def _path(text: str) -> str:
    if not is_printable(text):
        raise ValueError("not a path; with backslashes, use single quotes")
    return os.path.expanduser(text)
