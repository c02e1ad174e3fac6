"""What is remembered of finished games, for one set of rules."""

from typing import Annotated, NamedTuple

from retro.game.daily import Dailies
from retro.game.game import Game
from retro.game.rules import GameNumber

BEST_TIMES_KEPT = 3
BEST_PLAYERS_KEPT = 8
Count = Annotated[int, range(2**53 + 1)]


class Score(NamedTuple):
    guesses: Count
    milliseconds: Count
    initials: str = ""
    date: str = ""  # YYYY-MM-DD. Scores of release 1.0 lack this and the rest
    number: GameNumber | None = None
    rows: tuple[str, ...] = ()


class Statistics(NamedTuple):
    played: Count = 0
    won: Count = 0
    streak: Count = 0
    best_streak: Count = 0
    wins_by_guesses: tuple[Count, ...] = ()  # item 0 counts the wins in one guess
    best_times: tuple[Count, ...] = ()
    best_players: tuple[Score, ...] = ()
    daily: Dailies = Dailies()

    @property
    def average(self) -> float | None:
        """Of the guesses in the wins that the chart shows."""
        wins = sum(self.wins_by_guesses)
        return (
            sum(guesses * count for guesses, count in enumerate(self.wins_by_guesses, 1)) / wins
            if wins
            else None
        )

    def after(self, game: Game) -> "Statistics":
        counted = self._replace(played=self.played + 1, won=self.won + (game.phase == "won"))
        if game.phase != "won":
            return counted._replace(streak=0)
        if game.no_record:
            return counted
        score = score_of(game)
        wins = list(self.wins_by_guesses)
        wins += [0] * (score.guesses - len(wins))
        wins[score.guesses - 1] += 1
        times = (*self.best_times, score.milliseconds) if game.timed else self.best_times
        return counted._replace(
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
            wins_by_guesses=tuple(wins),
            best_times=tuple(sorted(times)[:BEST_TIMES_KEPT]),
        )

    def after_day(self, game: Game) -> "Statistics":
        return self._replace(daily=self.daily.after(game))

    def with_player(self, score: Score) -> "Statistics":
        # The sort is stable, so of two equal scores the older one stays ahead.
        ranked = sorted((*self.best_players, score), key=lambda entry: (entry.guesses, entry.milliseconds))
        return self._replace(best_players=tuple(ranked[:BEST_PLAYERS_KEPT]))

    def has_room_for(self, score: Score) -> bool:
        return self.with_player(score) != self


def score_of(game: Game, date: str = "") -> Score:
    return Score(len(game.rows), game.time_taken(game.started_at), "", date, game.number, game.guesses)
