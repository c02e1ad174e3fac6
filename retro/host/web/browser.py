"""What a browser gives the game: a canvas, a speaker and storage."""

from contextlib import suppress
from typing import TYPE_CHECKING

import js
from pyodide.ffi import to_js

from retro.app.sound.player import Cue
from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Point, Size
from retro.content.saves.store import Store
from retro.content.saves.trouble import STORAGE_FULL
from retro.host import engine
from retro.host.painter import Surface
from retro.ui.scene import Scene

if TYPE_CHECKING:
    from retro.content.sound.reading import Sound
    from retro.host.audio import Audio

UNSEEN_SCREEN = Size(16, 16)


class PageDisplay:
    """The `Display` that paints on the page's canvas, through `screen.js`."""

    def __init__(self) -> None:
        self._surface = Surface()
        self._label = Surface()
        self._shown: Scene | None = None

    def to_scene(self, at: Point, scene: Size) -> Point:
        return Point(*js.page.pixelAt(*at, *scene))

    def show(self, scene: Scene, *, again: bool = False) -> bool:
        if scene == self._shown:
            return False
        self._shown = scene
        if mount := scene.mount:
            js.page.mount(*mount.size, *mount.place.size, f"#{mount.ground:06x}")
            if scene.label != self._label.scene:
                changed = self._label.paint(scene.label)
                js.page.paintLabel(*changed, to_js(self._label.rgba(changed)))
            scene = scene.machine
        changed = self._surface.paint(scene)
        js.page.paint(*scene.size, *changed, to_js(self._surface.rgba(changed)))
        return True

    def set_title(self, title: str, icon: Sprite | None) -> None:
        js.page.setTitle(title)


class PageSpeaker:
    """The `Speaker` for a web page. It starts pyxel once the browser allows sound."""

    def __init__(self, volume: int, wav_levels: dict[str, tuple[float, ...]]) -> None:
        self._volume = volume
        self._wav_levels = wav_levels
        self._audio: Audio | None = None

    @property
    def is_started(self) -> bool:
        """Whether pyxel has been started, so that sounds can be prepared."""
        return self._audio is not None

    def play(self, cue: Cue) -> None:
        if cue.sound:
            self._start_if_allowed()
        if self._audio is None:
            return
        self._audio.play(cue)
        if cue.sound:
            js.page.keepSoundOn(self._audio.prepare(cue.sound).seconds)

    def prepare(self, sound: "Sound") -> None:
        if self._audio:
            self._audio.prepare(sound)

    def _start_if_allowed(self) -> None:
        if self._audio is None and js.page.maySound():
            from retro.host.audio import Audio  # not needed before the first sound

            engine.start(UNSEEN_SCREEN, str(js.document.title), fps=1, headless=True)
            self._audio = Audio(self._volume, self._wav_levels)


def open_storage(prefix: str) -> Store:
    """Return a store in the browser's localStorage, for names with this prefix.

    If the browser blocks that, return a store in memory, which lasts for the visit.
    """
    with suppress(Exception):  # a JavaScript error
        js.localStorage.getItem(prefix)
        return LocalStorage(prefix)
    return Store()


class LocalStorage(Store):
    """A store in the browser's localStorage, which keeps bytes as Latin-1 text."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def read(self, name: str) -> bytes | None:
        text = js.localStorage.getItem(self._prefix + name)
        return text.encode("latin-1", "replace") if isinstance(text, str) else None

    def write(self, name: str, data: bytes) -> None:
        try:
            js.localStorage.setItem(self._prefix + name, data.decode("latin-1"))
        except Exception as error:  # a JavaScript error
            raise OSError(STORAGE_FULL) from error

    def keep_backup(self, name: str) -> str:
        """Back a saved file up as a download, and return the download's name.

        The backup is not put in localStorage, which may be full.
        """
        download = f"retropegs-{name.removesuffix('.json')}-before.json"
        js.page.saveFile(download, (self.read(name) or b"").decode("latin-1"))
        return download
