"""The window's size and place, where only pyxel can reach them. It notes them in a file for us."""

import os
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pyxel

from retro.app.host_interface import Input, WindowChanged
from retro.content.graphics.geometry import Rect, Size
from retro.content.saves.choices import WindowPlace
from retro.host.desktop.placement import SETTLE_TIME, SMALLEST_WINDOW, usual_scale


class PolledPlacement:
    """Make it before pyxel starts."""

    def __init__(
        self,
        place: WindowPlace,
        monitor: Size | None,
        forced_scale: int | None,
        room: Size,
    ) -> None:
        self.place = self._reported = (
            place._replace(size=None) if forced_scale else place
        )
        self._monitor, self._forced_scale = monitor, forced_scale
        self._folder = TemporaryDirectory()
        self._file = Path(self._folder.name) / "window"
        self._next_look = time.monotonic() + SETTLE_TIME
        usual = room.times(self.scale(room) or 1)
        self._usual: Size | None = (
            usual  # None until it is seen what pyxel has made of a new screen
        )
        os.environ[pyxel.WATCH_STATE_FILE_ENV] = str(self._file)
        if monitor and place.at:
            size = Size(
                *map(min, map(max, self.place.size or usual, SMALLEST_WINDOW), monitor)
            )
            self._file.write_text(
                " ".join(map(str, Rect(*place.at, *size).kept_in(Rect(0, 0, *monitor))))
            )

    def scale(self, room: Size) -> int | None:
        return (
            usual_scale(room, self._monitor, self._forced_scale)
            if self._monitor
            else self._forced_scale
        )

    def begin(self) -> None:
        del os.environ[pyxel.WATCH_STATE_FILE_ENV]
        if self.place.fullscreen:
            pyxel.fullscreen(True)
        self._keep_pixels_even()

    def set_fullscreen(self, fullscreen: bool) -> None:
        pyxel.fullscreen(fullscreen)
        self.place = self.place._replace(fullscreen=fullscreen)
        self._keep_pixels_even()

    def screen_for(self, room: Size) -> Size:
        """pyxel never enlarges its window's scale, so its screen gets the size that the window needs."""
        scale = 1 if self.place.fullscreen else self.scale(room) or 1
        self.place, self._next_look = (
            self.place._replace(size=None),
            time.monotonic() + SETTLE_TIME,
        )
        self._usual = None
        self._keep_pixels_even()
        return room.times(scale)

    def take_change(self) -> Input | None:
        if time.monotonic() > self._next_look:
            self._next_look = time.monotonic() + SETTLE_TIME
            with suppress(
                OSError, ValueError, TypeError
            ):  # pyxel has written nothing yet
                rect = Rect(*map(int, self._file.read_text().split()))
                self._usual = self._usual or rect.size
                is_own = rect.size != self._usual and not self._forced_scale
                self.place = self.place._replace(
                    at=rect.corner, size=rect.size if is_own else None
                )
                self._keep_pixels_even()
        if self.place == self._reported:
            return None
        self._reported = self.place
        return WindowChanged(self.place)

    def _keep_pixels_even(self) -> None:
        """Unless the player has asked for a size, which the picture should then fill."""
        pyxel.integer_scale(
            bool(self._forced_scale) or not (self.place.size or self.place.fullscreen)
        )
