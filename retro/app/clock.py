"""The game's own time, in whole milliseconds."""

from datetime import date, datetime
from time import strftime
from typing import Protocol

from retro.app.events import Event

# Every system can convert the dates between these.
FIRST_DATE = date(1971, 1, 1)
LAST_DATE = date(2900, 1, 1)


class Clock:
    def __init__(self, fixed_date: str | None) -> None:
        self._fixed_date = fixed_date
        self._last_timestamp = 0
        self.now = 0
        self.last_input = 0

    @property
    def idle_time(self) -> int:
        return self.now - self.last_input

    def today(self) -> str:
        return self._fixed_date or strftime("%Y-%m-%d")

    def day(self) -> date:
        return date.fromisoformat(self.today())

    def timestamp(self) -> int:
        """Return the date and the time of day, in milliseconds since 1970."""
        day = min(max(self.day(), FIRST_DATE), LAST_DATE)
        moment = datetime.combine(day, datetime.now().time())
        self._last_timestamp = max(
            round(moment.timestamp() * 1000), self._last_timestamp + 1
        )
        return self._last_timestamp

    def advance_to(self, time: int) -> None:
        self.now = max(self.now, time)

    def note_input(self) -> None:
        self.last_input = self.now

    def set(self, now: int, last_input: int) -> None:
        self.now, self.last_input = now, last_input

    def has_reached(self, time: int | None) -> bool:
        return time is not None and time <= self.now


class Timed(Protocol):
    """An owner with timers. `wake` is called once the clock has reached `next_wake`."""

    def next_wake(self) -> int | None: ...
    def wake(self) -> list[Event]: ...


def earliest(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)
