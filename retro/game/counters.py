"""Running totals, for the figures that a history does not store game by game.

Those figures are the games and visits of a kiosk's visitors, and the totals from older
save formats. Each kind of total has a text form, so that years of them are quick to
load and save.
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
        """The mean number of guesses in the wins of `wins_by_guesses`, or None."""
        chart = self.wins_by_guesses
        total = sum(guesses * wins for guesses, wins in enumerate(chart, 1))
        return total / sum(chart) if total else None

    def plus(self, other: "Tally") -> "Tally":
        """Return the sum of this tally and a tally of different games."""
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
        """Return whether this tally could be a later copy of `other`.

        It could if none of its counts is lower, apart from the current streak, and
        `other` has no time that would improve its best times.
        """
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
    """A kiosk's totals: visits, games played, games won and seconds of use."""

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
        """Return the sum of these totals and the totals of different visits."""
        return Visits(*map(sum, zip(self, other, strict=True)))

    def merged(self, other: "Visits") -> "Visits":
        """Combine two copies of the same totals, taking the larger of each count."""
        return Visits(*map(max, self, other))


def best_of(times: Iterable[int]) -> tuple[int, ...]:
    """Return the BEST_TIMES_KEPT shortest times, with the shortest first."""
    return tuple(sorted(times)[:BEST_TIMES_KEPT])


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


def _text(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))
