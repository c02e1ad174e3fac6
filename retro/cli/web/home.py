"""The user's skins, sounds and settings as a game directory of their own, with no local path in it."""

import json
import os
import unicodedata
from pathlib import Path

from retro.app.output import complain
from retro.app.screen.draw_budget import loader_for
from retro.content.config import CONFIG_FILE, Config, KioskSettings, ListedSkin
from retro.content.files import PACKAGE, entries, is_absolute
from retro.content.graphics.bdf import subset_of
from retro.content.languages import FOLDER
from retro.content.problems import InputError
from retro.content.saves.codec import to_json
from retro.content.skin.catalogue import SKIN_FILE, Entry
from retro.content.skin.schema.model import Skin
from retro.content.skin.survey import every
from retro.content.sound import library
from retro.content.sound.ini import INI_FILE, read_ini, update_ini
from retro.content.sound.mapping import SoundMap
from retro.content.sound.names import SILENCE, SoundEvent, SoundName
from retro.content.sound.recording import Recording, key_of
from retro.host.audio import Audio
from retro.host.engine import EngineError

LARGE_FONT = 100_000  # bytes


class Home:
    """A skin or sound that does not work is left out, with a warning."""

    def __init__(self, config: Config, first_skin: str, offered: list[Entry]) -> None:
        self.files: dict[str, bytes] = {}
        self.wav_levels: dict[str, tuple[float, ...]] = {}
        self.page_files: set[str] = (
            set()
        )  # those that the page needs too: sounds and licences
        self._config, self._library = (
            config,
            library.SoundLibrary(config.game_directory),
        )
        self._audio = Audio(100)
        self._characters = set(map(chr, range(256))) | set(
            config.languages.also_shown
        )  # that may be shown
        self._carried: dict[SoundName, str | None] = {}
        self.skins = [
            entry.name for entry in offered if self._add_skin(entry, first_skin)
        ]
        for name in self._library.names():
            self._add_sound(SoundName(name, str(config.game_directory)))
        self._add_languages(offered)
        self._thin_fonts()
        ini = read_ini(config.store.read(INI_FILE) or b"", INI_FILE)
        if chosen := self._add_sounds(ini):
            self.files[INI_FILE] = update_ini(b"", chosen)
            self.page_files.add(INI_FILE)
        self.files[CONFIG_FILE] = json.dumps(
            self._settings(first_skin), ensure_ascii=False
        ).encode()

    def _settings(self, first_skin: str) -> dict[str, object]:
        config, kiosk = self._config, self._config.merged.kiosk
        own = {name: config.user.listing(name) for name in self.skins}
        skins = {
            name: _placards(it) | {"sounds": self._add_sounds(it.sounds)}
            for name, it in own.items()
        }
        offered = [
            name
            for name, _ in kiosk.skins
            if name.lower() in map(str.lower, self.skins)
        ]
        lists = {"languages": [name for name, _ in kiosk.languages], "skins": offered}
        return {
            "skin": first_skin,
            "language": config.fixed_language,
            "volume": config.merged.volume,
            "sounds": self._add_sounds(config.user.sounds),
            "skins": dict.fromkeys(config.shipped.skins) | skins,
            "kiosk": kiosk._asdict() | _placards(kiosk) | lists,
        }

    def _add_languages(self, offered: list[Entry]) -> None:
        config, skins = (
            self._config,
            [entry for entry in offered if entry.name in self.skins],
        )
        languages = config.languages._replace(skins=skins)
        homes = {f"skins/{entry.name}": entry.file.parent for entry in skins} | {
            ".": config.game_directory
        }
        for code in languages.codes():
            try:
                language = languages.load(code)
            except InputError as error:
                complain(f"warning: language '{code}' is left out: {error}")
                continue
            self._characters.update(language.name, *language.places)
            for path in (
                path for path in language.files if not path.is_relative_to(PACKAGE)
            ):
                name, home = next(
                    each for each in homes.items() if path.is_relative_to(each[1])
                )
                inside = Path(name, FOLDER, *path.relative_to(home).parts[1:])
                self.files[inside.as_posix()] = path.read_bytes()

    def _thin_fonts(self) -> None:
        """A large font keeps only the characters in use, and the letters that they are made of."""
        wanted = self._characters | set(
            unicodedata.normalize("NFKD", "".join(self._characters))
        )
        for name, data in self.files.items():
            if len(data) > LARGE_FONT and b"STARTFONT" in data[:LARGE_FONT]:
                self.files[name] = subset_of(data, wanted)

    def _add_skin(self, entry: Entry, first_skin: str) -> bool:
        read: set[Path] = set()
        try:
            loader = loader_for(entry, self._config.catalogue, read)
            skins = [loader.load(layout) for layout in loader.check()]
            _check_portable(loader.family.chain, skins)
        except InputError as error:
            if entry.name == first_skin:
                raise
            complain(f"warning: skin '{entry.name}' is left out: {error}")
            return False
        sounds: set[Path] = set()
        for skin in skins:
            sounds |= self._own_sounds(skin)
            self._characters.update(*every(str, skin))
        for owner in (owner for owner in loader.family.chain if not owner.is_shipped):
            folder = owner.file.parent
            licences = (
                {path for path in entries(folder) if _is_licence(path)}
                if owner.has_folder
                else set()
            )
            for path in read | sounds | licences:
                plain = Path(os.path.normpath(path))
                if plain.is_relative_to(folder):
                    name = (
                        SKIN_FILE
                        if path == owner.file
                        else plain.relative_to(folder).as_posix()
                    )
                    self.files[f"skins/{owner.name}/{name}"] = path.read_bytes()
                    if path in sounds | licences:
                        self.page_files.add(f"skins/{owner.name}/{name}")
        return True

    def _own_sounds(self, skin: Skin) -> set[Path]:
        working = (name for name in skin.sounds.values() if self._add_sound(name))
        return {path for path in map(self._library.locate, working) if path}

    def _add_sounds(self, sounds: SoundMap) -> dict[SoundEvent, str]:
        return {
            event: name
            for event, sound in sounds.items()
            if (name := self._add_sound(sound))
        }

    def _add_sound(self, choice: SoundName) -> str | None:
        """Return its name in the export."""
        if choice not in self._carried:
            self._carried[choice] = None
            try:
                self._carried[choice] = self._carry(choice)
            except (InputError, EngineError) as error:
                complain(f"warning: {choice.name} is left out: {error}")
        return self._carried[choice]

    def _carry(self, choice: SoundName) -> str:
        sound, path = self._library.load(choice), self._library.locate(choice)
        if sound is None or path is None:
            return SILENCE
        self._audio.prepare(sound)
        name = sound.name
        if not any(
            path.is_relative_to(folder)
            for folder in (library.SHIPPED, choice.folder)
            if folder
        ):
            # Its folder keeps it apart from a namesake.
            name = path.relative_to(self._library.folder).as_posix()
            self.files[name] = path.read_bytes()
            self.page_files.add(name)
        if isinstance(sound, Recording):
            self.wav_levels[key_of(sound)] = self._audio.levels(sound)
            return name
        return sound.name if choice.name.lower() == sound.name.lower() else name


def _check_portable(chain: list[Entry], skins: list[Skin]) -> None:
    """A skin's files go into the export as they are."""
    own = [entry.name.lower() for entry in chain if not entry.is_shipped]
    if len(set(own)) < len(own):
        raise InputError(
            f"{chain[0].file}: it extends another skin of the same name; rename its folder"
        )
    for sound in (sound for skin in skins for sound in skin.sounds.values()):
        if is_absolute(sound.name):
            raise InputError(
                f"{sound.place}: this would publish a local path; write only the file's name"
            )


def _placards(owner: ListedSkin | KioskSettings) -> dict[str, object]:
    return {"placard": to_json(owner.placard), "placards": to_json(owner.placards)}


def _is_licence(path: Path) -> bool:
    return (
        path.name.upper().startswith(("LICEN", "COPYING"))
        and path.is_file()
        and not path.is_symlink()
    )
