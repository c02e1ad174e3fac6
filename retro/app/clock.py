"""The game's own time, in whole milliseconds, and the date."""

from datetime import date, datetime
from typing import Protocol

from retro.app.events import Event

# Every system can convert the dates between these.
FIRST_DATE = date(1971, 1, 1)
LAST_DATE = date(2900, 1, 1)


class Clock:
    """The game's clock. It advances only on request, so a replay can control it."""

    def __init__(self, fixed_date: str | None) -> None:
        self._fixed_date = date.fromisoformat(fixed_date) if fixed_date else None
        self._last_timestamp = 0
        self.now = 0
        self.last_input = 0

    @property
    def idle_time(self) -> int:
        return self.now - self.last_input

    def day(self) -> date:
        """Return today's date: the local date, unless `--today` has fixed another."""
        return self._fixed_date or date.today()

    def today(self) -> str:
        """Return today's date as YYYY-MM-DD."""
        return self.day().isoformat()

    def is_today(self, day: int | None) -> bool:
        """Return whether `day`, a number from `date.toordinal`, is today."""
        return day == self.day().toordinal()

    def timestamp(self) -> int:
        """Return the date and time in milliseconds since 1970.

        Each call returns a larger number than the call before.
        """
        moment = datetime.now()
        if self._fixed_date:
            day = min(max(self._fixed_date, FIRST_DATE), LAST_DATE)
            moment = datetime.combine(day, moment.time())
        milliseconds = round(moment.timestamp() * 1000)
        self._last_timestamp = max(milliseconds, self._last_timestamp + 1)
        return self._last_timestamp

    def advance_to(self, time: int) -> None:
        self.now = max(self.now, time)

    def note_input(self) -> None:
        self.last_input = self.now

    def set(self, now: int, last_input: int) -> None:
        self.now = now
        self.last_input = last_input

    def has_reached(self, time: int | None) -> bool:
        return time is not None and time <= self.now


class Timed(Protocol):
    """An object that has timers, which `App` fires when they are due."""

    def next_wake(self) -> int | None:
        """Return the time at which its next timer is due, or None if it has none."""

    def wake(self) -> list[Event]:
        """Fire the timers that are due. `App` calls this at the time `next_wake()`."""


def earliest(*times: int | None) -> int | None:
    """Return the earliest of the times that are not None, or else None."""
    return min((time for time in times if time is not None), default=None)
