"""The choices in Configure Sounds, until they are saved."""

from retro.app.jukebox import Jukebox
from retro.content.sound.ini import INI_EVENTS, INI_FILE, update_ini
from retro.content.sound.library import is_silence
from retro.content.sound.names import SILENCE, SoundName


class SoundChooser:
    def __init__(self, jukebox: Jukebox) -> None:
        self._jukebox = jukebox
        self._chosen = {event: jukebox.map[event] for event in INI_EVENTS}
        self.event = INI_EVENTS[0]
        self.refresh()

    def refresh(self) -> None:
        library = self._jukebox.library
        self._paths = [*library.wav_files(), *library.chiptunes().values()]
        self.names = library.names()
        self._find_row()

    @property
    def sound(self) -> SoundName:
        return self._chosen[self.event]

    def pick_event(self, row: int) -> None:
        self.event = INI_EVENTS[row]
        self._find_row()

    def pick_sound(self, row: int) -> None:
        """The row after the last name is silence."""
        self._chosen[self.event] = SoundName([*self.names, SILENCE][row], INI_FILE)
        self.row = row

    def save(self) -> None:
        """Raise OSError if the file cannot be written."""
        jukebox, store = self._jukebox, self._jukebox.store
        changed = [event for event in INI_EVENTS if self._chosen[event] != jukebox.map[event]]
        # An untouched event is written too, unless that would overwrite a line or fix a passing choice.
        kept = [
            e for e in INI_EVENTS if e not in jukebox.ini | jukebox.command_line and not jukebox.map[e].folder
        ]
        names = {event: self._chosen[event].name for event in INI_EVENTS if event in changed + kept}
        with store.locked():
            store.write(INI_FILE, update_ini(store.read(INI_FILE) or b"", names))
        for event in changed:
            jukebox.command_line.pop(event, None)

    def _find_row(self) -> None:
        path = None if is_silence(self.sound.name) else self._jukebox.library.locate(self.sound)
        self.row = self._paths.index(path) if path in self._paths else len(self.names)
