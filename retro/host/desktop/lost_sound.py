"""Notices when a kiosk has lost its sound device, and when one is available again.

pyxel opens a device only at its start, so only a new process can get the sound back.
"""

import time

from retro.app.host_interface import Complaint
from retro.host.desktop.system import WindowSystem
from retro.host.runner import Runner

# The seconds between two searches for a device, each of which may print errors.
SHORTEST_PAUSE = 5
LONGEST_PAUSE = 600
_COMPLAINT = "there is no sound device; the kiosk goes on looking for one"


class LostSound:
    """Detects that a kiosk's sound device has gone, and then searches for a new one."""

    def __init__(self, system: WindowSystem, runner: Runner) -> None:
        self._system = system
        self._runner = runner
        self._lost_at: float | None = None
        self._next_search = 0.0

    def can_return(self) -> bool:
        """Return whether the sound device was lost, and a restart would now find one.

        The search runs only during the kiosk's attract mode: when that mode starts, and
        then at growing intervals.
        """
        now = time.monotonic()
        if self._lost_at is None:
            if self._system.has_sound():
                return False
            self._lost_at = now
            self._next_search = now + SHORTEST_PAUSE
            self._runner.tell(Complaint(_COMPLAINT))
        if not self._runner.status.attracting:
            self._next_search = 0
            return False
        if now < self._next_search:
            return False
        pause = min(max(SHORTEST_PAUSE, now - self._lost_at), LONGEST_PAUSE)
        self._next_search = now + pause
        return self._system.finds_sound_device()
