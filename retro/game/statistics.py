"""Works out statistics from a history: totals, streaks, daily games, best players."""

from collections.abc import Iterable
from datetime import date
from functools import cached_property, reduce
from operator import attrgetter
from typing import NamedTuple

from retro.game.counters import Tally, best_of
from retro.game.days import day_of
from retro.game.finished import (
    IN_TOTALS,
    TIMED,
    UNKNOWN_TIME,
    FinishedGame,
    parse_line,
)
from retro.game.history import History, OldTotals, Score
from retro.game.own_rules import rules_of_key
from retro.game.rules import Rules

BEST_PLAYERS_SHOWN = 8
_DATE_DIGITS = 8


class Days(NamedTuple):
    """The results of the daily games: the days won, and the days lost and never won."""

    won: frozenset[int]
    lost: frozenset[int]
    best_run: int

    def run(self, today: int) -> int:
        """Return the current streak of days on which the daily game was won.

        If today's game has not been played yet, the streak is counted up to yesterday.
        """
        is_played = today in self.won or today in self.lost
        return _run_until(today if is_played else today - 1, self.won)


class Statistics:
    """The figures for one set of rules. Each is worked out when it is first read."""

    def __init__(
        self, history: History, key: str, old_totals: Iterable[OldTotals]
    ) -> None:
        self._rules = rules_of_key(key)
        self._facts = history.of(key)
        self._scores = history.listed_scores(key)
        self._tallies = [it.tallies[key] for it in old_totals if key in it.tallies]
        self._tallies += self._facts.tallies.values()

    @cached_property
    def total(self) -> Tally:
        """The totals of all the games."""
        tallies = [Tally.parse(text) for text in self._tallies]
        uncounted = [game for game in self._games if IN_TOTALS not in game.words]
        total = reduce(Tally.plus, tallies, tally_of(uncounted, self._rules))
        # Old totals that were taken for copies may list more games than they count.
        won = max(total.won, sum(game.is_won for game in self._games))
        lost = max(total.lost, sum(game.is_lost for game in self._games))
        streak, best_streak = _streaks(self._games_in_order, tallies)
        return total._replace(
            played=won + lost,
            won=won,
            streak=streak,
            best_streak=max(best_streak, total.best_streak, self._facts.best_streak),
        )

    @cached_property
    def best_players(self) -> tuple[Score, ...]:
        """The best scores: fewest guesses, then least time, then the earliest."""
        wins = (game for game in self._games_in_order if game.sets_record)
        ranked = sorted(wins, key=lambda game: (len(game.pegs), game.milliseconds))
        best = ranked[:BEST_PLAYERS_SHOWN]
        scores = [*self._scores, *(score_of(game, self._rules) for game in best)]
        scores.sort(key=attrgetter("guesses", "milliseconds", "ended_at"))
        return tuple(scores[:BEST_PLAYERS_SHOWN])

    @cached_property
    def days(self) -> Days:
        """The results of the daily games. A day is won if any device won its game."""
        won, lost = set(self._facts.days_won), set(self._facts.days_lost)
        lines = (line for line in self._facts.games if " " not in line[:_DATE_DIGITS])
        for game in filter(None, map(parse_line, lines)):
            day = day_of(self._rules, game.number)
            if day and game.ended_at != UNKNOWN_TIME and "own_code" not in game.words:
                (won if game.is_won else lost).add(day)
        days_won = frozenset(won)
        runs = [_run_until(day, days_won) for day in won if day + 1 not in won]
        return Days(days_won, frozenset(lost - won), max([self._facts.best_run, *runs]))

    def has_room_for(self, score: Score) -> bool:
        """Return whether a new score would be among the best players."""
        if len(self.best_players) < BEST_PLAYERS_SHOWN:
            return True
        last = self.best_players[-1]
        return (score.guesses, score.milliseconds) < (last.guesses, last.milliseconds)

    @cached_property
    def _games(self) -> list[FinishedGame]:
        """The player's own finished games, with only one record per game number.

        `FinishedGame.precedence` chooses the record, which is usually the earliest.
        """
        by_number: dict[int, FinishedGame] = {}
        for game in filter(None, map(parse_line, self._facts.games)):
            rival = by_number.get(game.number)
            if rival is None or game.precedence < rival.precedence:
                by_number[game.number] = game
        return [game for game in by_number.values() if game.counts]

    @cached_property
    def _games_in_order(self) -> list[FinishedGame]:
        """The games that have a known end time, sorted by that time."""
        games = [game for game in self._games if game.ended_at != UNKNOWN_TIME]
        return sorted(games, key=attrgetter("ended_at"))


def statistics_of(history: History) -> dict[str, Statistics]:
    """Return the `Statistics` for each set of rules in a history, by `Rules.key`."""
    old_totals = history.separate_totals()
    keys = [*history.rules, *(key for totals in old_totals for key in totals.tallies)]
    return {key: Statistics(history, key, old_totals) for key in keys}


def tally_of(games: list[FinishedGame], rules: Rules) -> Tally:
    """Return the totals of these games. The streak fields are left at 0."""
    records = [game for game in games if game.sets_record]
    guesses = [len(game.pegs) // rules.holes for game in records]
    most = max(guesses, default=0)
    return Tally(
        played=len(games),
        won=sum(game.is_won for game in games),
        wins_by_guesses=tuple(guesses.count(count) for count in range(1, most + 1)),
        best_times=best_of(it.milliseconds for it in records if TIMED in it.words),
    )


def score_of(game: FinishedGame, rules: Rules) -> Score:
    """Return the entry in the table of best players for a game that was won."""
    rows = game.guesses(rules)
    return Score(
        guesses=len(rows),
        milliseconds=game.milliseconds,
        date=date.fromtimestamp(game.ended_at / 1000).isoformat(),
        number=game.number,
        rows=rows,
        ended_at=game.ended_at,
    )


def streak_after(game: FinishedGame, streak: int) -> int:
    """Return the length of a winning streak after one more game."""
    return 0 if game.is_lost else streak + game.sets_record


def _streaks(games: list[FinishedGame], tallies: list[Tally]) -> tuple[int, int]:
    """Return the current winning streak and the longest.

    The games are gone through in order of time. A tally has no single games, so at the
    time of its last update its own streak replaces the running streak.
    """
    later = sorted(((tally.grew_at, tally.streak) for tally in tallies), reverse=True)
    streak = best_streak = 0
    for game in games:
        while later and later[-1][0] < game.ended_at:
            _, streak = later.pop()
        streak = streak_after(game, streak)
        best_streak = max(best_streak, streak)
    if later:
        _, streak = later[0]
    return streak, best_streak


def _run_until(last: int, won: frozenset[int]) -> int:
    """Count the consecutive days in `won` that end with the day `last`."""
    length = 0
    while last - length in won:
        length += 1
    return length
