"""Turns the game's events into cues: requests for the host to play a sound."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from retro.app.events import Event, Sounded
from retro.app.sound.draft import SoundDraft
from retro.content.config import Config
from retro.content.problems import InputError, as_input_error, cause_of
from retro.content.saves.store import Store
from retro.content.skin.schema.model import Skin
from retro.content.sound.ini import INI_FILE, update_ini
from retro.content.sound.library import SoundLibrary
from retro.content.sound.mapping import SoundMap, ini_sounds, sound_map
from retro.content.sound.names import SoundEvent, SoundName

if TYPE_CHECKING:
    from retro.content.sound.reading import Sound

LONG_EVENTS = ("win", "lose")


class Cue(NamedTuple):
    """A request for the host to play a sound.

    There are two channels, for long sounds and for short sounds, which can play
    together. A new cue replaces whatever is playing on its channel.
    """

    sound: "Sound | None"  # None stops it
    long: bool
    silent: bool = False  # only get it ready, so that it can later start at once


class Sounds:
    """Knows which sound each event has, and queues the cues.

    An event's built-in sound stands in for one that cannot be played.
    """

    def __init__(
        self,
        config: Config,
        store: Store,
        command_line: SoundMap,
        is_muted: Callable[[], bool],
        warn: Callable[[str], None],
    ) -> None:
        self._config = config
        self._store = store
        self._is_muted = is_muted
        self._warn = warn
        self._command_line = dict(command_line)
        self._library = SoundLibrary(config.game_directory)
        self._ini: SoundMap = {}
        self._map: SoundMap = {}
        self._cues: list[Cue] = []
        self._unprepared: list[SoundEvent] = []
        self._loaded: dict[SoundEvent, Sound | None] = {}
        self._warned: set[str] = set()
        self._refused: set[str] = set()  # the sounds that the host could not play

    @property
    def folder(self) -> str:
        """The folder in which MMIND.INI is saved, as text for a message."""
        return self._store.place_of("")

    def use(self, skin: Skin) -> None:
        """Work out each event's sound afresh, for this skin."""
        place = self._store.place_of(INI_FILE)
        try:
            self._ini = ini_sounds(self._ini_file(), place, skin)
        except OSError as error:
            self._warn_once(f"{place} cannot be read: {cause_of(error)}")
        self._map = sound_map(self._config, skin, self._ini, self._command_line)
        self._loaded = {}
        self._unprepared = list(self._map)

    def play(self, event: SoundEvent) -> list[Event]:
        """Play an event's sound, unless the game is muted."""
        if self._is_muted():
            return []
        return self._cue(event, self._sound_for(event), long=event in LONG_EVENTS)

    def beep(self, skin: Skin) -> list[Event]:
        """Play the "refuse" sound as a system beep.

        If the skin makes that sound silent, the built-in sound plays instead.
        """
        sound = self._sound_for("refuse")
        if sound is None and self._map["refuse"] == skin.sounds.get("refuse"):
            sound = self._built_in("refuse")
        return [] if self._is_muted() else self._cue("refuse", sound, long=False)

    def stop(self) -> None:
        """Stop the long sound, if one is playing."""
        self._cues.append(Cue(None, long=True))

    def take_cues(self, *, prepare: bool) -> list[Cue]:
        """Return the queued cues, and empty the queue.

        With `prepare`, add a silent cue that preloads one more sound, if any are left.
        """
        if prepare and self._unprepared and not self._is_muted():
            sound = self._sound_for(self._unprepared.pop())
            self._cues.append(Cue(sound, long=True, silent=True))
        cues = self._cues
        self._cues = []
        return cues

    def replace_refused(self, cue: Cue, cause: str) -> None:
        """Fall back to the built-in sound when the host could not play a cue.

        The failed sound is not tried again in this run.
        """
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
        """Copy a sound file into the game directory, and return its name there.

        Raise InputError if it is no sound, or cannot be copied.
        """
        failure = f"{file.name} cannot be copied to the game directory"
        with as_input_error(failure, OSError):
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
        """Write sounds to MMIND.INI and use them. Raise OSError if writing fails."""
        with self._store.locked():
            self._store.write(INI_FILE, update_ini(self._ini_file(), changes))
        for event in changes:
            self._command_line.pop(event, None)
        self.use(skin)

    def _ini_file(self) -> bytes:
        """Return the bytes of the player's MMIND.INI, or else of an export's copy."""
        own = self._store.read(INI_FILE)
        if own is not None:
            return own
        return self._config.store.read(INI_FILE) or b""

    def _cue(self, event: str, sound: "Sound | None", *, long: bool) -> list[Event]:
        """Queue a sound and return a `Sounded` event. Do nothing if `sound` is None."""
        if sound is None:
            return []
        self._cues.append(Cue(sound, long))
        return [Sounded(event, sound.name)]

    def _sound_for(self, event: SoundEvent) -> "Sound | None":
        """Return an event's sound, which is loaded when it is first needed."""
        if event not in self._loaded:
            self._loaded[event] = self._load(event)
        return self._loaded[event]

    def _load(self, event: SoundEvent) -> "Sound | None":
        """Load an event's sound, or the built-in one if that cannot be played."""
        try:
            sound = self._library.load(self._map[event])
        except InputError as error:
            self._warn_once(str(error))
            return self._built_in(event)
        if sound and sound.name in self._refused:
            return self._built_in(event)
        return sound

    def _built_in(self, event: SoundEvent) -> "Sound | None":
        return self._library.built_in(self._config.shipped.sounds[event].name)

    def _warn_once(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            self._warn(text)
