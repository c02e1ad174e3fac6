"""Reads the settings, by merging the user's skins.yaml over the shipped one."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple, NewType

from retro.content.files import PACKAGE, absolute, find, is_printable, read_limited
from retro.content.graphics.bitmap import Colour
from retro.content.graphics.font import Face
from retro.content.language import ENGLISH, Language
from retro.content.languages import Languages
from retro.content.problems import (
    BrokenFiles,
    InputError,
    Problems,
    Where,
    brief,
    cause_of,
    unknown,
)
from retro.content.saves.store import FolderStore
from retro.content.skin.catalogue import Catalogue, Entry
from retro.content.skin.schema.actions import KeyName, parse_key
from retro.content.skin.survey import every
from retro.content.sound.names import SoundEvent, SoundName, read_sound_name
from retro.content.yaml.files import read_yaml
from retro.content.yaml.nodes import (
    Items,
    Map,
    Node,
    empty,
    entries_of,
    is_empty_section,
    merge,
)
from retro.content.yaml.schema import Between, Reader

CONFIG_FILE = "skins.yaml"
LONGEST_TITLE = 80  # of a placard
LONGEST_TEXT = 400  # of a placard
MOST_LANGUAGES = 8  # of a kiosk, which shows a button for each
MOST_RENEW_HOURS = 48  # well before pyxel's frame clock stops in a long run

Folder = NewType("Folder", Path)
LanguageCode = NewType("LanguageCode", str)
PlacardTitle = NewType("PlacardTitle", str)
PlacardText = NewType("PlacardText", str)


class WrittenName(NamedTuple):
    """The name of a skin or a language, with its position in the settings file."""

    name: str
    where: Where


class Placard(NamedTuple):
    """The words that a kiosk shows about an exhibit."""

    title: PlacardTitle = PlacardTitle("")
    text: PlacardText = PlacardText("")


class ListedSkin(NamedTuple):
    """The settings for one skin, under `skins`."""

    path: Folder | None = None
    original: bool = False  # it is on offer in classic mode too
    sounds: dict[SoundEvent, SoundName] = {}
    placard: Placard = Placard()
    placards: dict[LanguageCode, Placard] = {}


class LabelFont(NamedTuple):
    """The font chosen in skins.yaml for the kiosk's side panel, and its file."""

    file: Path
    face: Face


class LabelLook(NamedTuple):
    """The colours and font of the kiosk's side panel, as set under `kiosk.label`."""

    ground: Colour = Colour(0x000000)
    ink: Colour = Colour(0xFFFFFF)
    quiet: Colour = Colour(0xAAAAAA)  # for the languages that are not in use
    accent: Colour = Colour(0xFFFFFF)
    button: Colour = Colour(0x333333)  # of a machine
    font: LabelFont | None = None


class KioskSettings(NamedTuple):
    """The settings under `kiosk`."""

    idle_seconds: Annotated[float, Between(1, 86_400)] = 60
    renew_hours: Annotated[float, Between(0.0001, MOST_RENEW_HOURS)] = 12
    exit_keys: KeyName | None = None
    skins: tuple[WrittenName, ...] = ()
    placard: Placard = Placard()
    languages: tuple[WrittenName, ...] = ()
    placards: dict[LanguageCode, Placard] = {}
    label: LabelLook = LabelLook()


class ConfigFile(NamedTuple):
    """The contents of one skins.yaml."""

    skin: WrittenName | None = None
    language: WrittenName | None = None
    classic: bool = False
    volume: Annotated[int, Between(0, 100)] = 100
    sounds: dict[SoundEvent, SoundName] = {}
    skins: dict[str, ListedSkin] = {}
    kiosk: KioskSettings = KioskSettings()

    def listing(self, skin: str) -> ListedSkin:
        """Return a skin's settings, which are empty if it is not listed."""
        for name, listing in self.skins.items():
            if name.lower() == skin.lower():
                return listing
        return ListedSkin()

    def sounds_for(self, skin: str) -> dict[SoundEvent, SoundName]:
        """Return the sound settings for a skin: its own override the general ones."""
        return self.sounds | self.listing(skin).sounds


class Config(NamedTuple):
    """All the settings of a run, with the available skins and the loaded language."""

    game_directory: Path
    user_file: Path
    shipped: ConfigFile
    user: ConfigFile
    merged: ConfigFile
    catalogue: Catalogue
    # These do not stop the loading, so that `skins use` can put them right.
    unknown_names: Problems
    language: Language = Language()
    is_language_given: bool = False  # for this run, so that no other choice counts
    placard_places: dict[str, Where] = {}  # of each title and text
    dropped: str = ""  # the mistakes that were passed over, one on each line

    @property
    def store(self) -> FolderStore:
        """The saved data in the game directory."""
        return FolderStore(self.game_directory)

    @property
    def fixed_language(self) -> str | None:
        """The language's code, if an option or skins.yaml has chosen it."""
        if self.is_language_given or self.merged.language:
            return self.language.code
        return None

    @property
    def languages(self) -> Languages:
        """The available languages.

        The placards' text is passed along, so that a language's font keeps the glyphs
        that the placards need.
        """
        placards = every(Placard, (self.merged, self.shipped))
        also_shown = "".join(placard.title + placard.text for placard in placards)
        return Languages(self.game_directory, self.catalogue.entries, also_shown)

    def placard_of(self, skin: str, language: str) -> Placard:
        """Return a skin's placard: the user's, the shipped one, or a blank."""
        code = LanguageCode(language)
        own = _placard_in(code, self.user.listing(skin))
        return own if any(own) else _placard_in(code, self.shipped.listing(skin))

    def placards(self, skin: str, language: str) -> list[Placard]:
        """Return the placards for a skin and for the kiosk, the most important first.

        The user's placards come before a shipped one, and a placard in this language
        comes before the others. The list is never empty, but its only item may be a
        blank placard.
        """
        code = LanguageCode(language)
        listing = self.user.listing(skin)
        skins_own = _placard_in(code, listing)
        kiosks_own = _placard_in(code, self.user.kiosk)

        usual = self.merged.language.name.lower() if self.merged.language else ENGLISH
        is_only_kiosk_translated = (
            code in self.user.kiosk.placards and code not in listing.placards
        )
        if is_only_kiosk_translated and code != usual:
            ordered = [kiosks_own, skins_own]
        else:
            ordered = [skins_own, kiosks_own]
        if not any(skins_own):
            ordered.append(_placard_in(code, self.shipped.listing(skin)))
        return [placard for placard in ordered if any(placard)] or [Placard()]

    def in_language(self, code: str, more_skins: Sequence[Entry] = ()) -> "Config":
        """Return a copy of these settings with the language fixed to `code`.

        No other choice of language can override it. The language files of `more_skins`
        are searched too.
        """
        skins = [*self.catalogue.entries, *more_skins]
        language = self.languages._replace(skins=skins).load(code)
        return self._replace(language=language, is_language_given=True)

    @property
    def default_skin(self) -> str:
        """The name of the skin to use by default.

        It is the one that the user's skins.yaml chooses, or else the one that the
        shipped skins.yaml chooses, or else the first listed skin.
        """
        for choice in (self.merged.skin, self.shipped.skin):
            entry = self.catalogue.named(choice.name) if choice else None
            if entry:
                return entry.name
        if not self.catalogue.entries:
            raise BrokenFiles(f"{self.user_file}: no skin is listed")
        return self.catalogue.entries[0].name


def _placard_in(code: LanguageCode, owner: ListedSkin | KioskSettings) -> Placard:
    """Return the placard in this language, or else the one for all languages."""
    return owner.placards.get(code, owner.placard)


def find_game_directory(given: Path | None = None) -> Path:
    """Return the given folder, or RETROPEGS_HOME, or the system's usual place."""
    chosen = given or os.environ.get("RETROPEGS_HOME")
    if chosen:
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
    """Return the path of the skins.yaml that comes with the game.

    It is inside the package in an installed wheel, and beside it in a checkout.
    """
    inside = PACKAGE / CONFIG_FILE
    return inside if inside.exists() else PACKAGE.parent / CONFIG_FILE


def load_config(
    game_directory: Path | None = None,
    user_file: Path | None = None,
    language: str | None = None,
    *,
    ignore_user_file: bool = False,
    drop_mistakes: bool = False,
    more_skins: Sequence[Entry] = (),
) -> Config:
    """Read and check the settings. Raise InputError with every problem.

    `more_skins` are skins that the settings do not list, but whose language files are
    searched too. With `drop_mistakes`, each invalid key in the user's file is ignored,
    and the rest of that file is still used.
    """
    folder = find_game_directory(game_directory)
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise InputError(f"{folder}: the game directory is not a folder")
    file = absolute(user_file) if user_file else find(folder, CONFIG_FILE)
    problems = Problems()
    under = read_yaml(shipped_file(), problems)
    over: Map | None = empty(file)
    if os.path.exists(file) and not ignore_user_file:
        over = read_yaml(file, problems)
    if under is None or (over is None and not drop_mistakes):
        raise problems.error()

    def read(users: Map, found: Problems) -> Config:
        config = _read_config(folder, file, under, users, found)
        chosen = config.merged.language if language is None else None
        _check_languages(config, chosen, found)
        return config

    if drop_mistakes:
        config = _read_without_mistakes(read, over, file, problems)
    else:
        assert over is not None
        config = read(over, problems)
        if problems:
            problems.add_all(config.unknown_names)
            raise problems.error()
    configured = config.merged.language
    if language is not None:
        return config.in_language(language, more_skins)
    if configured:
        return config._replace(language=config.languages.load(configured.name))
    return config


def _read_without_mistakes(
    read: Callable[[Map, Problems], Config],
    users: Map | None,
    file: Path,
    problems: Problems,
) -> Config:
    """Read the settings, and drop the user's faulty keys until none is left.

    `users` is the user's file, or None if that could not be parsed.
    """
    from retro.content.yaml.salvage import (  # seldom needed
        readable_part,
        without_places,
    )

    if users is None:
        users = readable_part(file)
    while True:
        found = Problems()
        config = read(users, found)
        problems.add_all(found)
        if not found:
            return config._replace(dropped=str(problems.error()))
        rest = without_places(users, {where for where, _ in found})
        if rest == users:
            raise problems.error()
        users = rest


def _read_config(
    folder: Path, file: Path, under: Map, over: Map, problems: Problems
) -> Config:
    """Build a `Config` from the shipped keys (`under`) and the user's (`over`)."""
    reader = _ConfigReader(problems)
    shipped = reader.record(ConfigFile, under)
    user = reader.record(ConfigFile, over)
    merged = reader.record(ConfigFile, merge(under, over))
    paths: dict[str, Path | None] = {
        name: listing.path for name, listing in merged.skins.items()
    }
    config = Config(
        game_directory=folder,
        user_file=file,
        shipped=shipped,
        user=user,
        merged=merged,
        catalogue=Catalogue(paths, folder),
        unknown_names=Problems(),
        placard_places=reader.placard_places,
    )
    _note_unknown_names(config, reader.placard_languages)
    return config


def _note_unknown_names(config: Config, placard_languages: list[WrittenName]) -> None:
    """Add the user's unknown skins and placard languages to `unknown_names`."""
    skins = [entry.name for entry in config.catalogue.entries]
    for name, where in filter(None, (config.user.skin, *config.user.kiosk.skins)):
        if not config.catalogue.named(name):
            config.unknown_names.add(where, unknown("skin", name, skins))
    for name, where in placard_languages:
        if where.file == config.user_file and name not in config.languages.codes():
            config.unknown_names.add(where, config.languages.why_missing(name))


def _check_languages(
    config: Config, configured: WrittenName | None, problems: Problems
) -> None:
    """Report each language that the settings name but that is not available.

    Also report it if the kiosk offers more than `MOST_LANGUAGES`.
    """
    offered = config.merged.kiosk.languages
    for name, where in filter(None, (*offered, configured)):
        if not config.languages.code_for([name]):
            problems.add(where, config.languages.why_missing(name))
    if len(offered) > MOST_LANGUAGES:
        cause = f"more than the limit of {MOST_LANGUAGES} languages"
        problems.add(offered[-1].where, cause)


class _ConfigReader(Reader):
    """A YAML reader with converters for the value types of skins.yaml."""

    def __init__(self, problems: Problems) -> None:
        super().__init__(problems)
        self.placard_languages: list[WrittenName] = []
        self.placard_places: dict[str, Where] = {}
        self.converters.update(
            {
                SoundName: lambda node: read_sound_name(self, node, beside=False),
                WrittenName: self._name,
                tuple[WrittenName, ...]: self._names,
                LanguageCode: self._language_code,
                KeyName: lambda node: self.parsed(parse_key, node),
                Folder: lambda node: node.where.file.parent / self.parsed(_path, node),
                Colour: lambda node: self.parsed(_colour, node),
                LabelFont: self._font,
                Placard: self._placard,
                PlacardTitle: lambda node: self._short_text(node, LONGEST_TITLE),
                PlacardText: lambda node: self._short_text(node, LONGEST_TEXT),
            }
        )

    def _short_text(self, node: Node, limit: int) -> str:
        text = self.text(node).strip()
        if len(text) > limit:
            raise self.refuse(
                node,
                f"{len(text)} characters are more than the placard's limit of {limit}",
            )
        self.placard_places[text] = node.where
        return text

    def _placard(self, node: Node) -> Placard:
        """Read a placard, and report a text that an unquoted comma has cut short."""
        written = self.mapping(node)
        for key, value in entries_of(written).items():
            if key not in Placard._fields and is_empty_section(value):
                cause = f"a comma ends the text before '{brief(key)}'; put it in quotes"
                self.problems.add(written.keys[key], cause)
                written = written.without(key)
        return self.record(Placard, written)

    def _font(self, node: Node) -> LabelFont:
        from retro.content.graphics.bdf import (  # seldom needed
            MAX_FONT_BYTES,
            parse_bdf,
        )

        file = node.where.file.parent / self.parsed(_path, node)
        try:
            return LabelFont(file, parse_bdf(read_limited(file, MAX_FONT_BYTES)))
        except (OSError, ValueError) as error:
            raise self.refuse(node, f"{file.name}: {cause_of(error)}") from error

    def _language_code(self, node: Node) -> str:
        code = self.text(node).strip().lower()
        self.placard_languages.append(WrittenName(code, node.where))
        return code

    def _name(self, node: Node) -> WrittenName:
        return WrittenName(self.text(node).strip(), node.where)

    def _names(self, node: Node) -> tuple[WrittenName, ...]:
        """Read a list of names. One name needs no brackets."""
        items = node.items if isinstance(node, Items) else (node,)
        names = (self.attempt(WrittenName, item, None) for item in items)
        return tuple(filter(None, names))


def _colour(text: str) -> Colour:
    if not re.fullmatch(r"#[0-9A-Fa-f]{6}", text):
        raise ValueError(
            f"expected a colour such as \"#20242B\", found '{brief(text)}'"
        )
    return Colour(text[1:], 16)


def _path(text: str) -> str:
    if not is_printable(text):
        raise ValueError("not a path; with backslashes, use single quotes")
    return os.path.expanduser(text)
