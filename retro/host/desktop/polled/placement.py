"""Tracks the window's size and position when the window system cannot be called.

pyxel writes the window's rectangle to a state file, and reads that file when it opens
the window.
"""

import os
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pyxel

from retro.app.host_interface import Input, WindowChanged
from retro.content.graphics.geometry import Rect, Size
from retro.content.saves.choices import WindowPlace
from retro.host.desktop.placement import SETTLE_TIME, allowed_size, usual_scale


class PolledPlacement:
    """Tracks the window's size and position by reading pyxel's state file.

    Create it before pyxel starts.
    """

    def __init__(
        self,
        place: WindowPlace,
        monitor: Size | None,
        forced_scale: int | None,
        room: Size,
    ) -> None:
        self.place = place._replace(size=None) if forced_scale else place
        self._reported = self.place
        self._monitor = monitor
        self._forced_scale = forced_scale
        self._folder = TemporaryDirectory()
        self._file = Path(self._folder.name) / "window"
        self._next_look = time.monotonic() + SETTLE_TIME
        usual_size = room.times(self.scale(room) or 1)
        # After a change of screen, this is None until pyxel's choice has been seen.
        self._usual_size: Size | None = usual_size
        os.environ[pyxel.WATCH_STATE_FILE_ENV] = str(self._file)
        if monitor and place.at:
            size = allowed_size(self.place.size or usual_size, monitor)
            rect = Rect(*place.at, *size).kept_in(Rect(0, 0, *monitor))
            self._file.write_text(" ".join(map(str, rect)))

    def scale(self, room: Size) -> int | None:
        """Return the window's scale for a screen size, or None to let pyxel choose."""
        if self._monitor:
            return usual_scale(room, self._monitor, self._forced_scale)
        return self._forced_scale

    def begin(self) -> None:
        """Set the window up, once it is open."""
        del os.environ[pyxel.WATCH_STATE_FILE_ENV]
        if self.place.fullscreen:
            pyxel.fullscreen(True)
        self._keep_pixels_even()

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Go into fullscreen, or out of it."""
        pyxel.fullscreen(fullscreen)
        self.place = self.place._replace(fullscreen=fullscreen)
        self._keep_pixels_even()

    def screen_for(self, room: Size) -> Size:
        """Return the size to give pyxel's screen after `room` has changed.

        `room` is the size of the skin's largest screen. pyxel never increases its
        window's scale, so the result is the full size that the window needs. Any window
        size that the player chose is forgotten.
        """
        scale = None if self.place.fullscreen else self.scale(room)
        self.place = self.place._replace(size=None)
        self._next_look = time.monotonic() + SETTLE_TIME
        self._usual_size = None
        self._keep_pixels_even()
        return room.times(scale or 1)

    def take_change(self) -> Input | None:
        """Return a WindowChanged if `place` changed since the last call, else None."""
        if time.monotonic() > self._next_look:
            self._next_look = time.monotonic() + SETTLE_TIME
            # pyxel may have written nothing yet.
            with suppress(OSError, ValueError, TypeError):
                self._read_place()
        if self.place == self._reported:
            return None
        self._reported = self.place
        return WindowChanged(self.place)

    def _read_place(self) -> None:
        rect = Rect(*map(int, self._file.read_text().split()))
        if self._usual_size is None:
            self._usual_size = rect.size
        is_players = rect.size != self._usual_size and not self._forced_scale
        size = rect.size if is_players else None
        self.place = self.place._replace(at=rect.corner, size=size)
        self._keep_pixels_even()

    def _keep_pixels_even(self) -> None:
        """Turn pyxel's whole-number scaling on or off, to suit the window.

        It is off in fullscreen, and if the player has resized the window. With --scale
        it is always on.
        """
        has_players_size = self.place.size or self.place.fullscreen
        pyxel.integer_scale(bool(self._forced_scale) or not has_players_size)
