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
        offered = [SoundName(name, INI_FILE) for name in library.names()]
        paths = [*library.wav_files(), *library.chiptunes().values()]
        for sound in (self._jukebox.map[event] for event in INI_EVENTS):  # such as a skin's own
            if (path := library.locate(sound)) and path not in paths:
                offered.append(sound)
                paths.append(path)
        self._paths, self._offered = paths, [*offered, SoundName(SILENCE, INI_FILE)]
        self.names = [sound.name for sound in offered]
        self._find_row()

    @property
    def sound(self) -> SoundName:
        return self._chosen[self.event]

    def pick_event(self, row: int) -> None:
        self.event = INI_EVENTS[row]
        self._find_row()

    def pick_sound(self, row: int) -> None:
        """The row after the last name is silence."""
        self._chosen[self.event] = self._offered[row]
        self.row = row

    def save(self) -> None:
        """Raise OSError if the file cannot be written."""
        jukebox, store = self._jukebox, self._jukebox.store
        changed = [event for event in INI_EVENTS if self._chosen[event] != jukebox.map[event]]
        # An untouched event is not written, since that would hide later changes to skins.yaml.
        names = {event: self._chosen[event].name for event in changed}
        with store.locked():
            store.write(INI_FILE, update_ini(store.read(INI_FILE) or b"", names))
        for event in changed:
            jukebox.command_line.pop(event, None)

    def _find_row(self) -> None:
        path = None if is_silence(self.sound.name) else self._jukebox.library.locate(self.sound)
        self.row = self._paths.index(path) if path in self._paths else len(self.names)
