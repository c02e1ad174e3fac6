"""The owner of sound: from events to cues for the host, with a fall-back for what cannot be played."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from retro.app.events import Event, Sounded
from retro.app.sound.draft import SoundDraft
from retro.content.config import Config
from retro.content.problems import InputError, as_input_error, cause_of
from retro.content.saves.store import Store
from retro.content.skin.schema.model import Skin
from retro.content.sound.ini import INI_FILE, update_ini
from retro.content.sound.library import Sound, SoundLibrary
from retro.content.sound.mapping import SoundMap, ini_sounds, sound_map
from retro.content.sound.names import SoundEvent, SoundName

LONG_EVENTS = ("win", "lose")


class Cue(NamedTuple):
    """Long and short sounds play side by side; a new one replaces the last of its kind."""

    sound: Sound | None  # None stops it
    long: bool
    silent: bool = (
        False  # only get it ready, so that it starts at once when it is needed
    )


class Sounds:
    def __init__(
        self,
        config: Config,
        store: Store,
        command_line: SoundMap,
        is_muted: Callable[[], bool],
        warn: Callable[[str], None],
    ) -> None:
        self._config, self._store, self._is_muted, self._warn = (
            config,
            store,
            is_muted,
            warn,
        )
        self._command_line = dict(command_line)
        self._library = SoundLibrary(config.game_directory)
        self._ini: SoundMap = {}
        self._map: SoundMap = {}
        self._cues: list[Cue] = []
        self._unprepared: list[SoundEvent] = []
        self._loaded: dict[SoundEvent, Sound | None] = {}
        self._warned: set[str] = set()
        self._refused: set[str] = set()

    @property
    def folder(self) -> str:
        return self._store.place_of("")

    def use(self, skin: Skin) -> None:
        try:
            self._ini = ini_sounds(
                self._ini_file(), self._store.place_of(INI_FILE), skin
            )
        except OSError as error:
            self._warn_once(
                f"{self._store.place_of(INI_FILE)} cannot be read: {cause_of(error)}"
            )
        self._map = sound_map(self._config, skin, self._ini, self._command_line)
        self._loaded, self._unprepared = {}, list(self._map)

    def play(self, event: SoundEvent) -> list[Event]:
        return (
            []
            if self._is_muted()
            else self._cue(event, self._sound_for(event), long=event in LONG_EVENTS)
        )

    def stop(self) -> None:
        self._cues.append(Cue(None, long=True))

    def take_cues(self, *, prepare: bool) -> list[Cue]:
        if prepare and self._unprepared and not self._is_muted():
            self._cues.append(
                Cue(self._sound_for(self._unprepared.pop()), long=True, silent=True)
            )
        cues, self._cues = self._cues, []
        return cues

    def replace_refused(self, cue: Cue, cause: str) -> None:
        """Use the event's built-in sound, now and from now on."""
        if cue.sound is None or cue.sound.name in self._refused:
            return
        self._refused.add(cue.sound.name)
        self._warn_once(f"{cue.sound.name} cannot be played: {cause}")
        events = [event for event, sound in self._loaded.items() if sound is cue.sound]
        for event in events:
            self._loaded[event] = self._built_in(event)
        if events:
            self._cues.append(cue._replace(sound=self._loaded[events[0]]))

    def take_in(self, file: Path, skin: Skin) -> str:
        """Copy a sound file into the game directory, and return its name there. Raise InputError."""
        with as_input_error(
            f"{file.name} cannot be copied to the game directory", OSError
        ):
            name = self._library.take_in(file)
        self.use(skin)
        return name

    def new_draft(self, skin: Skin) -> SoundDraft:
        """Return the sounds as they are now, for Configure Sounds to change."""
        self.use(skin)
        return SoundDraft(self._library, self._map)

    def test(self, sound: SoundName) -> list[Event]:
        """Play a sound, even while muted. Raise InputError if it cannot be played."""
        return self._cue("test", self._library.load(sound), long=True)

    def save(self, changes: dict[SoundEvent, str], skin: Skin) -> None:
        """Write sounds into MMIND.INI, and use them. Raise OSError."""
        with self._store.locked():
            self._store.write(INI_FILE, update_ini(self._ini_file(), changes))
        for event in changes:
            self._command_line.pop(event, None)
        self.use(skin)

    def _ini_file(self) -> bytes:
        """In an export, the player's own takes the place of the one that was exported."""
        own = self._store.read(INI_FILE)
        return (self._config.store.read(INI_FILE) or b"") if own is None else own

    def _cue(self, event: str, sound: Sound | None, *, long: bool) -> list[Event]:
        if sound is None:
            return []
        self._cues.append(Cue(sound, long))
        return [Sounded(event, sound.name)]

    def _sound_for(self, event: SoundEvent) -> Sound | None:
        if event not in self._loaded:
            self._loaded[event] = self._load(event)
        return self._loaded[event]

    def _load(self, event: SoundEvent) -> Sound | None:
        try:
            sound = self._library.load(self._map[event])
        except InputError as error:
            self._warn_once(str(error))
            return self._built_in(event)
        return self._built_in(event) if sound and sound.name in self._refused else sound

    def _built_in(self, event: SoundEvent) -> Sound | None:
        return self._library.built_in(self._config.shipped.sounds[event].name)

    def _warn_once(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            self._warn(text)
