"""Notices that a kiosk has no sound. pyxel opens a device only at its start, so a new process is the cure."""

import time

from retro.app.host_interface import Complaint
from retro.host.desktop.system import WindowSystem
from retro.host.runner import Runner

SHORTEST_PAUSE, LONGEST_PAUSE = (
    5,
    600,
)  # seconds between two searches, which may print errors


class LostSound:
    def __init__(self, system: WindowSystem, runner: Runner) -> None:
        self._system, self._runner = system, runner
        self._lost_at: float | None = None
        self._next_search = 0.0

    def can_return(self) -> bool:
        """It looks for a device when the attract mode begins, and then ever more seldom."""
        now = time.monotonic()
        if self._lost_at is None:
            if self._system.has_sound():
                return False
            self._lost_at, self._next_search = now, now + SHORTEST_PAUSE
            self._runner.tell(
                Complaint("there is no sound device; the kiosk goes on looking for one")
            )
        if not self._runner.status.attracting:
            self._next_search = 0
        if not self._runner.status.attracting or now < self._next_search:
            return False
        self._next_search = now + min(
            max(SHORTEST_PAUSE, now - self._lost_at), LONGEST_PAUSE
        )
        return self._system.finds_sound_device()
