"""The game's own time, in whole milliseconds, and the date."""

from datetime import date, datetime
from typing import Protocol

from retro.app.events import Event

# Every system can convert the dates between these.
FIRST_DATE = date(1971, 1, 1)
LAST_DATE = date(2900, 1, 1)


class Clock:
    """Tells the time. It moves only when it is told to, so a replay can run it."""

    def __init__(self, fixed_date: str | None) -> None:
        self._fixed_date = date.fromisoformat(fixed_date) if fixed_date else None
        self._last_timestamp = 0
        self.now = 0
        self.last_input = 0

    @property
    def idle_time(self) -> int:
        return self.now - self.last_input

    def day(self) -> date:
        """Return the local date, or the one that was given for the run."""
        return self._fixed_date or date.today()

    def today(self) -> str:
        """Return the date that `day` gives, as YYYY-MM-DD."""
        return self.day().isoformat()

    def is_today(self, day: int | None) -> bool:
        """Return whether a date's ordinal is today's."""
        return day == self.day().toordinal()

    def timestamp(self) -> int:
        """Return the date and time in milliseconds since 1970, later at each call."""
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
    """An owner with timers."""

    def next_wake(self) -> int | None:
        """Return the time at which its next timer is due, or None if it has none."""

    def wake(self) -> list[Event]:
        """Do what is due, now that the clock has reached `next_wake()`."""


def earliest(*times: int | None) -> int | None:
    """Return the earliest of the times that are not None, or else None."""
    return min((time for time in times if time is not None), default=None)
