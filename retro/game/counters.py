"""Counters, for what a history does not keep game by game.

That is a kiosk's visitors, and the totals of earlier formats. Years of counters
are quick to load and save as text, so each has a text form.
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import zip_longest
from typing import Annotated, NamedTuple

BEST_TIMES_KEPT = 3
Count = Annotated[int, range(2**53 + 1)]
_NUMBER = "[0-9]{1,18}"
_NUMBERS = f"(?:{_NUMBER}(?: {_NUMBER}){{0,19}})?"
TALLY_TEXT = re.compile(f"{_NUMBER}(?: {_NUMBER}){{4}}/{_NUMBERS}/{_NUMBERS}")
VISITS_TEXT = re.compile(f"{_NUMBER}(?: {_NUMBER}){{3}}")


class Tally(NamedTuple):
    """The totals of some games under one set of rules."""

    played: Count = 0
    won: Count = 0
    grew_at: Count = 0  # when it last grew. The latest tally has the current streak
    streak: Count = 0
    best_streak: Count = 0
    wins_by_guesses: tuple[Count, ...] = ()  # item 0 counts the wins in one guess
    best_times: tuple[Count, ...] = ()

    @staticmethod
    def parse(text: str) -> "Tally":
        figures, wins_by_guesses, best_times = map(_numbers, text.split("/"))
        played, won, grew_at, streak, best_streak = figures
        return Tally(
            played, won, grew_at, streak, best_streak, wins_by_guesses, best_times
        )

    @property
    def text(self) -> str:
        return "/".join(map(_text, (self[:5], self.wins_by_guesses, self.best_times)))

    @property
    def lost(self) -> int:
        return self.played - self.won

    @property
    def wins_without_record(self) -> int:
        return self.won - sum(self.wins_by_guesses)

    @property
    def average(self) -> float | None:
        """The mean number of guesses in the wins that the chart shows."""
        chart = self.wins_by_guesses
        total = sum(guesses * wins for guesses, wins in enumerate(chart, 1))
        return total / sum(chart) if total else None

    def plus(self, other: "Tally") -> "Tally":
        """Add the tally of other games."""
        grew_at, streak = max((it.grew_at, it.streak) for it in (self, other))
        return Tally(
            played=self.played + other.played,
            won=self.won + other.won,
            grew_at=grew_at,
            streak=streak,
            best_streak=max(self.best_streak, other.best_streak),
            wins_by_guesses=tuple(map(sum, self._chart_beside(other))),
            best_times=best_of(self.best_times + other.best_times),
        )

    def merged(self, other: "Tally") -> "Tally":
        """Combine two copies of one tally, taking the larger of each count."""
        chart = tuple(map(max, self._chart_beside(other)))
        won = sum(chart) + max(self.wins_without_record, other.wins_without_record)
        times = Counter(self.best_times) | Counter(other.best_times)
        return self.plus(other)._replace(
            played=won + max(self.lost, other.lost),
            won=won,
            wins_by_guesses=chart,
            best_times=best_of(times.elements()),
        )

    def covers(self, other: "Tally") -> bool:
        """Return whether it has at least as much of every figure as the other."""
        pairs = [
            (self.lost, other.lost),
            (self.wins_without_record, other.wins_without_record),
            (self.best_streak, other.best_streak),
            *self._chart_beside(other),
        ]
        times = Counter(self.best_times) | Counter(other.best_times)
        has_the_best_times = best_of(times.elements()) == best_of(self.best_times)
        return has_the_best_times and all(mine >= theirs for mine, theirs in pairs)

    def _chart_beside(self, other: "Tally") -> Iterable[tuple[int, int]]:
        return zip_longest(self.wins_by_guesses, other.wins_by_guesses, fillvalue=0)


class Visits(NamedTuple):
    """What a kiosk has counted of its visitors."""

    visits: Count = 0
    games: Count = 0
    won: Count = 0
    seconds: Count = 0  # of all the visits

    @staticmethod
    def parse(text: str) -> "Visits":
        return Visits(*_numbers(text))

    @property
    def text(self) -> str:
        return _text(self)

    def plus(self, other: "Visits") -> "Visits":
        """Add the counts of other visits."""
        return Visits(*map(sum, zip(self, other, strict=True)))

    def merged(self, other: "Visits") -> "Visits":
        """Combine two copies of one count, taking the larger of each figure."""
        return Visits(*map(max, self, other))


def best_of(times: Iterable[int]) -> tuple[int, ...]:
    """Return the few shortest times, in order."""
    return tuple(sorted(times)[:BEST_TIMES_KEPT])


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


def _text(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))
