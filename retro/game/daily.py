"""Today's game, whose number is the date: each day's first result, and the run of days won."""

from contextlib import suppress
from itertools import count
from typing import NamedTuple

from retro.game.game import Game, Loss, NoRecord, day_of, deal
from retro.game.rules import GameNumber, Rules

RESULTS_KEPT = 32  # with their rows
DAYS_KEPT = 4000  # of which it is known whether they were won


class DailyResult(NamedTuple):
    number: GameNumber
    guesses: tuple[str, ...] = ()
    loss: Loss | None = None
    no_record: NoRecord | None = None
    demo: bool = False
    run: int = 0  # release 1.0 kept no days won, but counted those in a row up to this one

    @property
    def is_won(self) -> bool:
        return self.loss is None and not self.demo

    def game(self, rules: Rules, now: int) -> Game:
        """As it ended."""
        game = deal(rules, self.number).begin(now, "", 0).bar_from_records(self.no_record)
        with suppress(ValueError):  # the file has been edited
            game = game.replay(self.guesses, now)
        game = game.hand_to_computer() if self.demo else game
        return game if game.over else game.lose(self.loss or "gave_up", now)


class Dailies(NamedTuple):
    results: tuple[DailyResult, ...] = ()
    best_run: int = 0
    won: tuple[int, ...] = ()  # as `day_of` counts them
    lost: tuple[int, ...] = ()

    def result(self, number: int) -> DailyResult | None:
        return next((result for result in self.results if result.number == number), None)

    def run(self, number: int) -> int:
        """The days won in a row, as of this one. One that is still to be played has broken no run."""
        won, lost = self._days()
        day = day_of(number) or 0
        return _run_to(day if day in won | lost else day - 1, won)

    def after(self, game: Game) -> "Dailies":
        """The first finished game with a day's number is that day's result, whenever it was played."""
        won, lost = self._days()
        day = day_of(game.number)
        if day is None or day in won | lost or not game.is_of_a_day:
            return self
        result = DailyResult(game.number, game.guesses, game.loss, game.no_record, game.demo)
        (won if result.is_won else lost).add(day)
        longest = max((_run_to(last, won) for last in won if last + 1 not in won), default=0)
        kept_won, kept_lost = (tuple(sorted(days)[-DAYS_KEPT:]) for days in (won, lost))
        return Dailies(
            (*self.results, result)[-RESULTS_KEPT:], max(self.best_run, longest), kept_won, kept_lost
        )

    def _days(self) -> tuple[set[int], set[int]]:
        won, lost = set(self.won), set(self.lost)
        for result in self.results:
            if day := day_of(result.number):
                (won if result.is_won else lost).add(day)
                won.update(range(day, day - min(result.run, DAYS_KEPT), -1))
        return won, lost


def number_of_day(date: str) -> int:
    """From YYYY-MM-DD."""
    return int(date.replace("-", ""))


def _run_to(last: int, won: set[int]) -> int:
    return next(length for length in count() if last - length not in won)
