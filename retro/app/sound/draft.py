"""The choices in Configure Sounds, until they are saved."""

from retro.content.sound.ini import INI_EVENTS, INI_FILE
from retro.content.sound.library import SoundLibrary
from retro.content.sound.mapping import SoundMap
from retro.content.sound.names import SILENCE, SoundEvent, SoundName, is_silence


class SoundDraft:
    """The state of the Configure Sounds dialog: the sound chosen for each event.

    The dialog has a list of events and a list of sounds. `event` is the selected event,
    `names` are the sounds, and `row` is the index of the selected sound.
    """

    def __init__(self, library: SoundLibrary, sounds: SoundMap) -> None:
        self._library = library
        self._before = {event: sounds[event] for event in INI_EVENTS}
        self._chosen = dict(self._before)
        self.event = INI_EVENTS[0]
        self.refresh()

    @property
    def sound(self) -> SoundName:
        """The sound that is chosen for the selected event."""
        return self._chosen[self.event]

    @property
    def changes(self) -> dict[SoundEvent, str]:
        """The new sound's name for each event that the player has changed.

        Other events are left out, because saving them to MMIND.INI would override later
        changes to skins.yaml.
        """
        return {
            event: sound.name
            for event, sound in self._chosen.items()
            if sound != self._before[event]
        }

    def refresh(self) -> None:
        """Rebuild the list of available sounds."""
        offered = [SoundName(name, INI_FILE) for name in self._library.names()]
        paths = [*self._library.recordings(), *self._library.chiptunes().values()]
        for sound in self._before.values():  # such as a skin's own
            path = self._library.locate(sound)
            if path and path not in paths:
                offered.append(sound)
                paths.append(path)
        self._paths = paths
        self._offered = [*offered, SoundName(SILENCE, INI_FILE)]
        self.names = [sound.name for sound in offered]
        self._find_row()

    def pick_event(self, row: int) -> None:
        """Select the event in this row, and then its sound in the list of sounds."""
        self.event = INI_EVENTS[row]
        self._find_row()

    def pick_sound(self, row: int) -> None:
        """Give the selected event the sound in this row. The last row is silence."""
        self._chosen[self.event] = self._offered[row]
        self.row = row

    def _find_row(self) -> None:
        """Select the row of the event's sound, or silence if that is not listed."""
        path = None if is_silence(self.sound.name) else self._library.locate(self.sound)
        self.row = self._paths.index(path) if path in self._paths else len(self.names)
