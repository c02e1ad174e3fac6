"""What is remembered of finished games, for one set of rules."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import reduce
from itertools import count, zip_longest
from typing import Annotated, Any, NamedTuple, TypeVar, get_args

from retro.game.game import Game, Loss
from retro.game.rules import GameNumber

BEST_TIMES_KEPT = 3
BEST_PLAYERS_KEPT = 8
UNCOUNTED = "uncounted"  # the origin of games that only their results tell of
Count = Annotated[int, range(2**53 + 1)]
_RESULT = re.compile(";([0-9]+):([^;]*)")
T = TypeVar("T")


class Score(NamedTuple):
    guesses: Count
    milliseconds: Count
    initials: str = ""
    date: str = ""  # YYYY-MM-DD. Scores of release 1.0 lack this and the rest
    number: GameNumber | None = None
    rows: tuple[str, ...] = ()


class Tally(NamedTuple):
    """The games of one game directory or browser. Only that adds to it, so a larger copy is later."""

    played: Count = 0
    won: Count = 0
    turn: Count = 0  # the games in all tallies when it last grew. The latest has the current streak
    streak: Count = 0
    best_streak: Count = 0
    wins_by_guesses: tuple[Count, ...] = ()  # item 0 counts the wins in one guess
    best_times: tuple[Count, ...] = ()

    @property
    def average(self) -> float | None:
        """Of the guesses in the wins that the chart shows."""
        total = sum(
            guesses * wins for guesses, wins in enumerate(self.wins_by_guesses, 1)
        )
        return total / sum(self.wins_by_guesses) if total else None

    def plus(self, other: "Tally") -> "Tally":
        return Tally(
            self.played + other.played,
            self.won + other.won,
            *max((self.turn, self.streak), (other.turn, other.streak)),
            max(self.best_streak, other.best_streak),
            tuple(
                map(
                    sum,
                    zip_longest(
                        self.wins_by_guesses, other.wins_by_guesses, fillvalue=0
                    ),
                )
            ),
            tuple(sorted(self.best_times + other.best_times)[:BEST_TIMES_KEPT]),
        )

    def merged(self, other: "Tally") -> "Tally":
        """Of two copies of one tally, the larger, with the bests of both."""
        times = tuple(
            sorted((Counter(self.best_times) | Counter(other.best_times)).elements())
        )
        best_streak = max(self.best_streak, other.best_streak)
        return max(self, other)._replace(
            best_streak=best_streak, best_times=times[:BEST_TIMES_KEPT]
        )


class Statistics(NamedTuple):
    tallies: dict[str, Tally] = {}  # by origin
    best_players: tuple[Score, ...] = ()
    days_won: tuple[int, ...] = ()
    days_lost: tuple[int, ...] = ()
    best_run: Count = 0
    # Each is ";NUMBER:" and a `Game.result`, or nothing if format 1 kept no rows. One text is quick to save.
    results: str = ""

    @property
    def total(self) -> Tally:
        return reduce(Tally.plus, self.tallies.values(), Tally())

    def result(self, number: int) -> str | None:
        start = self.results.rfind(f";{number}:")
        found = _RESULT.match(self.results, start) if start >= 0 else None
        return found and found[2]

    def run(self, day: int) -> int:
        """The days won in a row, as of this one. One that is still to be played has broken no run."""
        won = set(self.days_won)
        return _run_to(day if day in won or day in self.days_lost else day - 1, won)

    def with_tally_of(self, game: Game, origin: str) -> "Statistics":
        total, is_won = self.total, game.phase == "won"
        one = Tally(
            1,
            int(is_won),
            total.played + 1,
            total.streak * (is_won or game.no_record == "own_code"),
        )
        if is_won and not game.no_record:
            score, streak = score_of(game), total.streak + 1
            wins, times = (
                (*[0] * (score.guesses - 1), 1),
                (score.milliseconds,) * game.timed,
            )
            one = one._replace(
                streak=streak,
                best_streak=streak,
                wins_by_guesses=wins,
                best_times=times,
            )
        return self._replace(
            tallies=self.tallies | {origin: self.tallies.get(origin, Tally()).plus(one)}
        )

    def with_result_of(self, game: Game) -> "Statistics":
        """A day's result is that of the first finished game with its number, whenever that was played."""
        counted = self._replace(
            results=self.results + as_results({game.number: game.result})
        )
        if game.day is None or game.day in self.days_lost:
            return counted
        if game.phase == "won" and not game.demo:
            return counted._with_days((game.day,), ())
        return counted._with_days((), (game.day,))

    def with_player(self, score: Score) -> "Statistics":
        # The sort is stable, so of two equal scores the older one stays ahead.
        ranked = sorted(
            (*self.best_players, score),
            key=lambda entry: (entry.guesses, entry.milliseconds),
        )
        return self._replace(best_players=tuple(ranked[:BEST_PLAYERS_KEPT]))

    def has_room_for(self, score: Score) -> bool:
        return self.with_player(score).best_players != self.best_players

    def merged(self, other: "Statistics") -> "Statistics":
        """All that either knows. Where both have played a day or a number, a win stands."""
        tallies = merged_by_key(self.tallies, other.tallies, Tally.merged)
        mine, theirs = (dict(_RESULT.findall(each.results)) for each in (self, other))
        results = as_results(
            merged_by_key(mine, theirs, lambda *both: min(both, key=_rank))
        )
        both = self._replace(
            tallies=_with_uncounted(tallies, results),
            results=results,
            best_run=max(self.best_run, other.best_run),
        )
        new_scores = (
            Counter(other.best_players) - Counter(self.best_players)
        ).elements()
        return reduce(
            Statistics.with_player,
            new_scores,
            both._with_days(other.days_won, other.days_lost),
        )

    def _with_days(
        self, more_won: tuple[int, ...], more_lost: tuple[int, ...]
    ) -> "Statistics":
        won = {*self.days_won, *more_won}
        lost = tuple(sorted({*self.days_lost, *more_lost} - won))
        longest = max(
            [
                self.best_run,
                *(_run_to(last, won) for last in won if last + 1 not in won),
            ]
        )
        return self._replace(
            days_won=tuple(sorted(won)), days_lost=lost, best_run=longest
        )


def score_of(game: Game, date: str = "") -> Score:
    return Score(
        len(game.rows),
        game.time_taken(game.started_at),
        "",
        date,
        game.number,
        game.guesses,
    )


def as_results(by_number: Mapping[Any, str]) -> str:
    return "".join(f";{number}:{result}" for number, result in by_number.items())


def merged_by_key(
    one: dict[str, T], other: dict[str, T], merge: Callable[[T, T], T]
) -> dict[str, T]:
    return (
        one
        | other
        | {key: merge(one[key], other[key]) for key in one.keys() & other.keys()}
    )


def _with_uncounted(tallies: dict[str, Tally], results: str) -> dict[str, Tally]:
    """Two copies of a tally may have gone different ways. The results tell the least that was played."""
    tallies = {
        origin: tally for origin, tally in tallies.items() if origin != UNCOUNTED
    }
    played = [
        result
        for _, result in _RESULT.findall(results)
        if result and "demo" not in result
    ]
    won, total = (
        sum(not _rank(result)[0] for result in played),
        Statistics(tallies).total,
    )
    more_won = max(0, won - total.won)
    more = Tally(max(more_won, len(played) - total.played), more_won)
    return tallies | {UNCOUNTED: more} if more.played else tallies


def _rank(result: str) -> tuple[bool, str]:
    return not result or not {*result.split()}.isdisjoint(
        ("demo", *get_args(Loss))
    ), result or "~"


def _run_to(last: int, won: set[int]) -> int:
    return next(length for length in count() if last - length not in won)
