"""Chooses and tracks the real window's size, position and fullscreen state.

Here a `room` is the size of the largest screen that the skin may show.
"""

import time

import pyxel

from retro.app.host_interface import Input, MonitorChanged, WindowChanged
from retro.content.graphics.geometry import Point, Rect, Size
from retro.content.saves.choices import WindowPlace
from retro.host.desktop.system import WindowSystem

SHARE_OF_MONITOR = 0.9  # which leaves room for a title bar and a task bar
SMALLEST_WINDOW = Size(160, 120)
TITLE_BAR = 32
SETTLE_TIME = 0.4  # seconds


def usual_scale(room: Size, monitor: Size, forced: int | None) -> int:
    """Return the whole-number scale for a window whose size the player has not set."""
    most = min(monitor.width / room.width, monitor.height / room.height)
    wanted = forced or most * SHARE_OF_MONITOR
    return max(1, int(min(wanted, most)))


def allowed_size(size: Size, monitor: Size) -> Size:
    """Return the nearest size that is not too small and fits on the monitor."""
    return Size(
        min(max(size.width, SMALLEST_WINDOW.width), monitor.width),
        min(max(size.height, SMALLEST_WINDOW.height), monitor.height),
    )


class Placement:
    """Manages the window's size, position and fullscreen state.

    The window is sized to suit the skin, until the player resizes it. The attribute
    `place` holds the player's choices, which are saved.
    """

    may_show_cursor = True

    def __init__(
        self, system: WindowSystem, place: WindowPlace, forced_scale: int | None
    ) -> None:
        self.place = place
        self._reported = place
        self._system = system
        self._forced_scale = forced_scale
        self._room = Size(1, 1)
        self._seen: Rect | None = None
        self._steady_since = 0.0
        # The window and the room that `place` stands for.
        self._noted: tuple[Rect, Size] | None = None

    @property
    def rect(self) -> Rect | None:
        """The window's last known rectangle, or None in fullscreen."""
        return None if self.place.fullscreen else self._seen

    @property
    def is_settling(self) -> bool:
        """Whether the window has moved or changed size in the last SETTLE_TIME.

        If so, more changes may follow: a window manager applies requests after a delay,
        and a drag causes a series of changes.
        """
        return time.monotonic() - self._steady_since < SETTLE_TIME

    def first_rect(self, room: Size) -> Rect:
        """Store the size of the game's picture, and return where to open its window.

        That is the saved place, or else the centre. It is moved onto a connected
        monitor, since the monitor that the window was last on may be gone.
        """
        self._room = room
        at = self.place.at
        monitor = self._monitor_at(at)
        size = self._size_on(monitor)
        wanted = Rect(*at, *size) if at else monitor.centred(size)
        return _kept_on(monitor, wanted)

    def begin(self) -> None:
        """Set the window up, once it is open."""
        self._system.limit_window(SMALLEST_WINDOW)
        if self.place.fullscreen:
            self._set_fullscreen(True)

    def switch_fullscreen(self) -> None:
        """Go into fullscreen, or out of it."""
        self._set_fullscreen(not self.place.fullscreen)

    def follow(self, room: Size, *, at_once: bool = False) -> Size:
        """Keep the window and `place` up to date, and return the window's size.

        If `room` has changed, resize the window to suit it. Otherwise record any move
        or resize by the player, once the window has stopped changing.

        Call this on each turn of the main loop. After the loop, call it with `at_once`,
        which records the window's rectangle without waiting.
        """
        rect = self._system.window_rect()
        if rect != self._seen:
            self._seen = rect
            self._steady_since = time.monotonic()
        is_noted = (rect, room) == self._noted
        if self.place.fullscreen or is_noted or self._system.is_minimised():
            return rect.size
        if room != self._room:
            self._room = room
            self._noted = None
            self._resize(rect, self._monitor_at(rect.centre))
            return self._system.window_rect().size
        if at_once or not self.is_settling:
            self._note(rect)
        return rect.size

    def take_change(self) -> Input | None:
        """Return a WindowChanged if `place` changed since the last call, else None."""
        if self.place == self._reported:
            return None
        self._reported = self.place
        return WindowChanged(self.place)

    def _note(self, rect: Rect) -> None:
        """Store the window's position and size in `place`, if the player chose them."""
        self._noted = (rect, self._room)
        monitor = self._monitor_at(rect.centre)
        if rect == self.first_rect(self._room):
            return
        self.place = self.place._replace(at=rect.corner)
        if rect.size != self._size_on(monitor) and not self._forced_scale:
            is_usual = rect.size == self._usual_size(monitor)
            self.place = self.place._replace(size=None if is_usual else rect.size)

    def _set_fullscreen(self, fullscreen: bool) -> None:
        pyxel.fullscreen(fullscreen)
        self.place = self.place._replace(fullscreen=fullscreen)
        self._steady_since = time.monotonic()

    def _resize(self, rect: Rect, monitor: Rect) -> None:
        """Resize the window to suit the skin's screen, keeping it on the monitor."""
        wanted = _kept_on(monitor, Rect(*rect.corner, *self._size_on(monitor)))
        if wanted.size != rect.size and not self._system.is_maximised():
            self._system.size_window(wanted.size)
            if wanted.corner != rect.corner:
                self._system.move_window(wanted.corner)
            self._steady_since = time.monotonic()

    def _monitor_at(self, point: Point | None) -> Rect:
        """Return the monitor that contains the point, or else the main monitor."""
        monitors = self._system.monitors()
        for monitor in monitors:
            if point and monitor.has(point):
                return monitor
        return monitors[0]

    def _usual_size(self, monitor: Rect) -> Size:
        scale = usual_scale(self._room, monitor.size, self._forced_scale)
        width, height = self._room.times(scale)
        return Size(min(width, monitor.width), min(height, monitor.height))

    def _size_on(self, monitor: Rect) -> Size:
        """Return the window size for a monitor: the player's choice, or the default."""
        if self.place.size is None or self._forced_scale:
            return self._usual_size(monitor)
        return allowed_size(self.place.size, monitor.size)


class LockedPlacement(Placement):
    """Keeps a kiosk's window covering the main monitor, even if that changes size."""

    may_show_cursor = False

    def __init__(self, system: WindowSystem, *, reports_monitor: bool) -> None:
        super().__init__(system, WindowPlace(fullscreen=True), forced_scale=None)
        self._monitor = system.monitors()[0].size if reports_monitor else None

    def first_rect(self, room: Size) -> Rect:
        return self._system.monitors()[0]

    def begin(self) -> None:
        super().begin()
        self._system.keep_fullscreen()

    def switch_fullscreen(self) -> None:
        pass

    def take_change(self) -> Input | None:
        size = self._system.window_rect().size
        if self._monitor is None or self._monitor == size or self.is_settling:
            return None
        self._monitor = size
        return MonitorChanged(size)


def _kept_on(monitor: Rect, rect: Rect) -> Rect:
    """Return a window's rectangle, moved so that all of it is on the monitor.

    Space is left above it for the title bar, if the monitor is tall enough.
    """
    rect = rect.kept_in(monitor)
    highest = min(monitor.y + TITLE_BAR, monitor.bottom - rect.height)
    return rect._replace(y=max(rect.y, highest))
