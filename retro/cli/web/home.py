"""Copies the user's skins, sounds and settings into a game directory for the export."""

import json
import os
import unicodedata
from pathlib import Path

from retro.app.output import complain
from retro.app.screen.draw_budget import loader_for
from retro.content.config import (
    CONFIG_FILE,
    Config,
    KioskSettings,
    LabelLook,
    ListedSkin,
)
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
    """The files of the export's game directory, held in memory.

    They contain no paths from this computer. A skin, sound or language that does not
    work is left out, with a warning. Only a fault in the starting skin raises
    InputError.
    """

    def __init__(self, config: Config, first_skin: str, offered: list[Entry]) -> None:
        self.files: dict[str, bytes] = {}
        # The files that the page needs too: sounds and licences.
        self.page_files: set[str] = set()
        self.wav_levels: dict[str, tuple[float, ...]] = {}
        self.skins: list[str] = []  # those of the offered skins that work

        self._config = config
        self._library = library.SoundLibrary(config.game_directory)
        self._audio = Audio(volume=100)
        # The characters that may be shown, and so must stay in the fonts.
        self._characters = {*map(chr, range(256)), *config.languages.also_shown}
        # Each sound's name in the export, or None if it was left out.
        self._sound_names: dict[SoundName, str | None] = {}

        for entry in offered:
            self._add_skin(entry, is_first=entry.name == first_skin)
        for name in self._library.names():
            self._add_sound(SoundName(name, str(config.game_directory)))
        self._add_languages([entry for entry in offered if entry.name in self.skins])
        self._add_ini()
        self._add_settings(first_skin)
        self._thin_fonts()

    def _add_skin(self, entry: Entry, *, is_first: bool) -> None:
        """Add a skin's files, and the files of the user-made skins that it extends."""
        read: set[Path] = set()
        try:
            loader = loader_for(entry, self._config.catalogue, read)
            layouts = [loader.load(layout) for layout in loader.check()]
            _check_portable(loader.family.chain, layouts)
        except InputError as error:
            if is_first:
                raise
            complain(f"warning: skin '{entry.name}' is left out: {error}")
            return
        sounds: set[Path] = set()
        for skin in layouts:
            sounds |= self._add_skin_sounds(skin)
            self._characters.update(*every(str, skin))
        for owner in loader.family.chain:
            if not owner.is_shipped:
                self._add_skin_files(owner, read, for_page=sounds | _licences(owner))
        self.skins.append(entry.name)

    def _add_skin_files(
        self, owner: Entry, read: set[Path], *, for_page: set[Path]
    ) -> None:
        """Add the files in `read` and `for_page` that are inside this skin's folder.

        Those in `for_page` are also marked as needed by the web page.
        """
        folder = owner.file.parent
        for path in read | for_page:
            plain = Path(os.path.normpath(path))
            if not plain.is_relative_to(folder):
                continue
            if path == owner.file:
                name = f"skins/{owner.name}/{SKIN_FILE}"
            else:
                name = f"skins/{owner.name}/{plain.relative_to(folder).as_posix()}"
            self.files[name] = path.read_bytes()
            if path in for_page:
                self.page_files.add(name)

    def _add_skin_sounds(self, skin: Skin) -> set[Path]:
        """Add a skin's sounds. Return the files of those that work."""
        paths = set()
        for sound in skin.sounds.values():
            if self._add_sound(sound):
                path = self._library.locate(sound)
                if path:
                    paths.add(path)
        return paths

    def _add_sounds(self, sounds: SoundMap) -> dict[SoundEvent, str]:
        """Add each event's sound, and return its name in the export, by event.

        Broken sounds are left out.
        """
        names = {event: self._add_sound(sound) for event, sound in sounds.items()}
        return {event: name for event, name in names.items() if name}

    def _add_sound(self, choice: SoundName) -> str | None:
        """Add a sound once. Return its name in the export, or None if it is broken."""
        if choice not in self._sound_names:
            try:
                self._sound_names[choice] = self._copy_sound(choice)
            except (InputError, EngineError) as error:
                self._sound_names[choice] = None
                complain(f"warning: {choice.name} is left out: {error}")
        return self._sound_names[choice]

    def _copy_sound(self, choice: SoundName) -> str:
        """Check a sound, and copy its file if need be. Return its name in the export.

        A shipped sound needs no copy, and a skin's own sound is copied with that skin's
        other files.
        """
        sound = self._library.load(choice)
        path = self._library.locate(choice)
        if sound is None or path is None:
            return SILENCE
        self._audio.prepare(sound)
        name = sound.name
        is_skins_own = choice.folder and path.is_relative_to(choice.folder)
        if not (path.is_relative_to(library.SHIPPED) or is_skins_own):
            # The name includes its folder, since two files may have the same name.
            name = path.relative_to(self._library.folder).as_posix()
            self.files[name] = path.read_bytes()
            self.page_files.add(name)
        if isinstance(sound, Recording):
            self.wav_levels[key_of(sound)] = self._audio.levels(sound)
            return name
        return sound.name if choice.name.lower() == sound.name.lower() else name

    def _add_languages(self, skins: list[Entry]) -> None:
        """Add the language files of the user and of these skins."""
        languages = self._config.languages._replace(skins=skins)
        homes = {f"skins/{entry.name}": entry.file.parent for entry in skins}
        homes["."] = self._config.game_directory
        for code in languages.codes():
            try:
                language = languages.load(code)
            except InputError as error:
                complain(f"warning: language '{code}' is left out: {error}")
                continue
            self._characters.update(language.name, *language.places)
            for path in language.files:
                if not path.is_relative_to(PACKAGE):
                    self.files[_language_file_name(path, homes)] = path.read_bytes()

    def _thin_fonts(self) -> None:
        """Reduce each large font to the characters in use.

        For an accented character, its base letter and its accent are kept too.
        """
        parts = unicodedata.normalize("NFKD", "".join(self._characters))
        wanted = self._characters | set(parts)
        for name, data in self.files.items():
            if len(data) > LARGE_FONT and b"STARTFONT" in data[:LARGE_FONT]:
                self.files[name] = subset_of(data, wanted)

    def _add_ini(self) -> None:
        """Add a fresh MMIND.INI, if the player has chosen sounds there."""
        ini = read_ini(self._config.store.read(INI_FILE) or b"", INI_FILE)
        chosen = self._add_sounds(ini)
        if chosen:
            self.files[INI_FILE] = update_ini(b"", chosen)
            self.page_files.add(INI_FILE)

    def _add_settings(self, first_skin: str) -> None:
        """Add a fresh skins.yaml. It is written as JSON, which is YAML too."""
        config = self._config
        # None takes a shipped skin off the list, unless it is among the export's.
        skins: dict[str, object] = dict.fromkeys(config.shipped.skins)
        for name in self.skins:
            listed = config.user.listing(name)
            sounds = self._add_sounds(listed.sounds)
            original = config.merged.listing(name).original
            skins[name] = {**_placards(listed), "sounds": sounds, "original": original}
        settings = {
            "skin": first_skin,
            "language": config.fixed_language,
            "volume": config.merged.volume,
            "sounds": self._add_sounds(config.user.sounds),
            "skins": skins,
            "kiosk": self._kiosk_settings(),
        }
        self.files[CONFIG_FILE] = json.dumps(settings, ensure_ascii=False).encode()

    def _add_label(self, look: LabelLook) -> dict[str, str]:
        """Return the settings of the kiosk's side panel, and add its font, if any."""
        colours = look._asdict()
        del colours["font"]
        settings = {name: f"#{colour:06X}" for name, colour in colours.items()}
        if look.font:
            settings["font"] = "label.bdf"
            self.files["label.bdf"] = look.font.file.read_bytes()
        return settings

    def _kiosk_settings(self) -> dict[str, object]:
        kiosk = self._config.merged.kiosk
        exported = {name.lower() for name in self.skins}
        return {
            **kiosk._asdict(),
            **_placards(kiosk),
            "label": self._add_label(kiosk.label),
            "languages": [name for name, _ in kiosk.languages],
            "skins": [name for name, _ in kiosk.skins if name.lower() in exported],
        }


def _check_portable(chain: list[Entry], layouts: list[Skin]) -> None:
    """Raise InputError if a skin cannot be exported as it is.

    That is so if it extends a user's skin of the same name, or names a sound by an
    absolute path.
    """
    own = [entry.name.lower() for entry in chain if not entry.is_shipped]
    if len(set(own)) < len(own):
        raise InputError(
            f"{chain[0].file}: it extends another skin of the same name; "
            "rename its folder"
        )
    for skin in layouts:
        for sound in skin.sounds.values():
            if is_absolute(sound.name):
                raise InputError(
                    f"{sound.place}: this would publish a local path; "
                    "write only the file's name"
                )


def _language_file_name(path: Path, homes: dict[str, Path]) -> str:
    """Return a language file's path in the export.

    `homes` maps folder names in the export to the local folders that the file may come
    from.
    """
    name = next(name for name, home in homes.items() if path.is_relative_to(home))
    _, *rest = path.relative_to(homes[name]).parts
    return Path(name, FOLDER, *rest).as_posix()


def _placards(owner: ListedSkin | KioskSettings) -> dict[str, object]:
    return {"placard": to_json(owner.placard), "placards": to_json(owner.placards)}


def _licences(skin: Entry) -> set[Path]:
    """Return the licence files in a skin's own folder."""
    if not skin.has_folder:
        return set()
    return {path for path in entries(skin.file.parent) if _is_licence(path)}


def _is_licence(path: Path) -> bool:
    has_the_name = path.name.upper().startswith(("LICEN", "COPYING"))
    return has_the_name and path.is_file() and not path.is_symlink()
