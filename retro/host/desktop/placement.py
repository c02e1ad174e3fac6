"""The real window's size and place: the first one, the player's own, and fullscreen."""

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
    most = min(monitor.width / room.width, monitor.height / room.height)
    return max(1, int(min(forced or most * SHARE_OF_MONITOR, most)))


class Placement:
    """The window follows the skin's size until the player gives it another."""

    may_show_cursor = True

    def __init__(
        self, system: WindowSystem, place: WindowPlace, forced_scale: int | None
    ) -> None:
        self._system, self._forced_scale = system, forced_scale
        self.place = self._reported = place
        self._room = Size(1, 1)
        self._seen: Rect | None = None
        self._steady_since = 0.0
        self._noted: tuple[Rect, Size] | None = (
            None  # the window and the room that `place` stands for
        )

    @property
    def rect(self) -> Rect | None:
        return None if self.place.fullscreen else self._seen

    @property
    def is_settling(self) -> bool:
        """A window manager takes a moment to follow, and a drag brings many changes."""
        return time.monotonic() - self._steady_since < SETTLE_TIME

    def first_rect(self, room: Size) -> Rect:
        """A remembered place or size may belong to a monitor that is gone."""
        self._room, at = room, self.place.at
        monitor = self._monitor_at(at)
        size = self._size_on(monitor)
        return _on(monitor, Rect(*at, *size) if at else monitor.centred(size))

    def begin(self) -> None:
        """Call this once the window is open."""
        self._system.limit_window(SMALLEST_WINDOW)
        if self.place.fullscreen:
            self._set_fullscreen(True)

    def switch_fullscreen(self) -> None:
        self._set_fullscreen(not self.place.fullscreen)

    def follow(self, room: Size, *, at_once: bool = False) -> Size:
        """Call this on each turn of the loop, and `at_once` at its end. Return the window's size."""
        rect = self._system.window_rect()
        if rect != self._seen:
            self._seen, self._steady_since = rect, time.monotonic()
        if (
            self.place.fullscreen
            or (rect, room) == self._noted
            or self._system.is_minimised()
        ):
            return rect.size
        if room != self._room:
            self._room, self._noted = room, None
            self._resize(rect, self._monitor_at(rect.centre))
            return self._system.window_rect().size
        if at_once or not self.is_settling:
            self._note(rect)
        return rect.size

    def take_change(self) -> Input | None:
        if self.place == self._reported:
            return None
        self._reported = self.place
        return WindowChanged(self.place)

    def _note(self, rect: Rect) -> None:
        self._noted, monitor = (rect, self._room), self._monitor_at(rect.centre)
        if rect == self.first_rect(self._room):
            return
        self.place = self.place._replace(at=rect.corner)
        if rect.size != self._size_on(monitor) and not self._forced_scale:
            is_usual = rect.size == self._usual_size(monitor)
            self.place = self.place._replace(size=None if is_usual else rect.size)

    def _set_fullscreen(self, fullscreen: bool) -> None:
        pyxel.fullscreen(fullscreen)
        self.place, self._steady_since = (
            self.place._replace(fullscreen=fullscreen),
            time.monotonic(),
        )

    def _resize(self, rect: Rect, monitor: Rect) -> None:
        wanted = _on(monitor, Rect(*rect.corner, *self._size_on(monitor)))
        if wanted.size != rect.size and not self._system.is_maximised():
            self._system.size_window(wanted.size)
            if wanted.corner != rect.corner:
                self._system.move_window(wanted.corner)
            self._steady_since = time.monotonic()

    def _monitor_at(self, point: Point | None) -> Rect:
        monitors = self._system.monitors()
        return next(
            (monitor for monitor in monitors if point and monitor.has(point)),
            monitors[0],
        )

    def _usual_size(self, monitor: Rect) -> Size:
        scale = usual_scale(self._room, monitor.size, self._forced_scale)
        return Size(*map(min, self._room.times(scale), monitor.size))

    def _size_on(self, monitor: Rect) -> Size:
        if self.place.size is None or self._forced_scale:
            return self._usual_size(monitor)
        return Size(*map(min, map(max, self.place.size, SMALLEST_WINDOW), monitor.size))


class LockedPlacement(Placement):
    """The window covers the first monitor, whatever its size becomes."""

    may_show_cursor = False

    def __init__(self, system: WindowSystem, *, reports_monitor: bool) -> None:
        super().__init__(system, WindowPlace(fullscreen=True), None)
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
        if self._monitor in (None, size) or self.is_settling:
            return None
        self._monitor = size
        return MonitorChanged(size)


def _on(monitor: Rect, rect: Rect) -> Rect:
    """Wholly on the monitor, with its title bar if there is room for that."""
    rect = rect.kept_in(monitor)
    return rect._replace(
        y=max(rect.y, min(monitor.y + TITLE_BAR, monitor.bottom - rect.height))
    )
