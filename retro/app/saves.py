"""Holds the data that is kept between runs: choices, unfinished games and history."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from retro.app.clock import Clock
from retro.app.events import Event
from retro.app.options import Policy
from retro.content.config import Config
from retro.content.saves.archive import Archive, Merge
from retro.content.saves.choices import Choices
from retro.content.saves.document import Warn
from retro.content.saves.files import choices_in, games_in, history_in
from retro.content.saves.games import SavedGame, SavedGames, saved_game
from retro.content.saves.store import Store
from retro.game.counters import Visits
from retro.game.finished import FinishedGame, finished_game
from retro.game.game import Game, Identity
from retro.game.history import History, Occasion, Score
from retro.game.rules import Rules
from retro.game.statistics import Statistics, streak_after, tally_of

END_OF_TIME = 2**48
RETRY_TIME = 5000


def default_skin(config: Config, store: Store) -> str:
    """Return the skin that was chosen last, whether in skins.yaml or from a menu."""
    choices = choices_in(store, print).peek()
    entry = config.catalogue.named(choices.skin)
    if entry and choices.configured_skin == config.default_skin:
        return entry.name
    return config.default_skin


class Saves:
    """Reads and writes the three saved files: choices, history and unfinished games.

    What the policy does not allow to be saved is kept in memory, for this run only.
    """

    def __init__(self, store: Store, policy: Policy, clock: Clock, warn: Warn) -> None:
        def store_if(is_saved: bool) -> Store:
            return store if is_saved else Store()

        self._clock = clock
        self._policy = policy
        self._choices = choices_in(store_if(policy.saves_choices), warn)
        self._history = history_in(store_if(policy.saves_results), warn)
        self._games = games_in(store_if(policy.saves_games), warn)
        self._archive = Archive(self._history, self._games)
        self._games_of_this_run: set[Identity] = set()
        self._just_left: Identity | None = None
        self._retry_at: int | None = None
        self._is_due = False
        with suppress(OSError):  # the first write will say what is wrong
            store_if(policy.saves_choices or policy.saves_results).clear_drafts()
        self._choices.refresh()
        self.refresh()

    @property
    def is_behind(self) -> bool:
        """Whether a write has failed and is waiting to be retried."""
        return self._retry_at is not None

    @property
    def game_time(self) -> int:
        """The clock reading to use when a game is saved or resumed.

        In a kiosk it is constant, so that a game's time runs on while it is set aside.
        """
        return END_OF_TIME if self._policy.unattended else self._clock.now

    def refresh(self) -> None:
        """Reload the games and the history, which another process may have changed."""
        self._archive.refresh()

    def change_choices(self, change: Callable[[Choices], Choices]) -> None:
        self._choices.change(change)
        self._is_due = True

    # Finished games

    def statistics(self, rules: Rules) -> Statistics:
        return self._archive.statistics(rules.key)

    def result(self, identity: Identity) -> FinishedGame | None:
        """Return the history's record of a finished game.

        Return None if there is no record, or if it is hidden from this run (see
        `_sees`).
        """
        return self._archive.result(identity) if self._sees(identity) else None

    def is_counted(self, identity: Identity) -> bool:
        """Return whether a game is in the history, even if hidden from this run."""
        return self._archive.result(identity) is not None

    def finish(self, game: Game) -> None:
        """Add a finished game to the history, unless it is there already."""
        self._games_of_this_run.add(game.identity)
        if not self.is_counted(game.identity):
            finished = finished_game(game, self._clock.timestamp())
            self._archive.add_game(game.rules.key, finished)
            self._is_due = True

    def back_up(self) -> bytes:
        """Return the whole history as one file."""
        self.refresh()
        return self._archive.backup()

    def merge(self, name: str, raw: bytes) -> Merge:
        """Add a backup's games to the history. Raise `Trouble` if that fails."""
        return self._archive.merge(name, raw)

    # A kiosk's figures

    def count_visitors_game(self, game: Game, occasion: Occasion) -> None:
        """Add a finished game to a kiosk's totals.

        It counts even if another visitor has played the same game number.
        """
        finished = finished_game(game, self._clock.timestamp())
        streak = streak_after(finished, self.statistics(game.rules).total.streak)
        tally = tally_of([finished], game.rules)._replace(
            grew_at=finished.ended_at, streak=streak, best_streak=streak
        )

        def count(history: History, run: str) -> History:
            return history.changed(game.rules.key, lambda it: it.with_tally(run, tally))

        if finished.counts:
            self._archive.count(count)
        self.count_visits(Visits(games=1, won=tally.won), occasion)

    def count_visits(self, more: Visits, occasion: Occasion) -> None:
        self._archive.count(lambda it, run: it.with_visits(run, occasion, more))
        self._is_due = True

    def add_score(self, rules: Rules, score: Score) -> None:
        """Add a visitor's score to the best players, or update it with initials."""

        def add(history: History) -> History:
            return history.changed(rules.key, lambda it: it.with_scores([score]))

        self._history.change(add)
        self._is_due = True

    # Games that wait

    def waiting(self) -> list[SavedGame]:
        """List the unfinished games, with the latest first."""
        return [
            game
            for game in reversed(self._games.value.games)
            if self._sees(game.identity) and not self._has_ended(game)
        ]

    def waiting_game(self, identity: Identity) -> SavedGame | None:
        return next((it for it in self.waiting() if it.identity == identity), None)

    def knows(self, identity: Identity) -> bool:
        """Return whether that game has been played, in whole or in part."""
        waits = self._sees(identity) and self._games.value.find(identity) is not None
        return waits or self.result(identity) is not None

    def may_have_gone_on(self, game: Game) -> bool:
        """Return whether another copy of the program may have changed this game."""
        before = self._games.value.find(game.identity)
        saved = self._games.refresh().find(game.identity)
        if saved is None:
            return before is not None or game.match is not None
        return saved != before or saved.is_newer_than(saved_game(game, 0))

    def keep(self, game: Game) -> None:
        """Save an unfinished game, or forget it if its board is empty again."""
        entry = saved_game(game, self.game_time)
        just_left = self._just_left
        self._games_of_this_run.add(game.identity)
        saved = self._games.value.find(game.identity)
        if game.has_moves:
            self._change_games(lambda games: games.with_game(entry, just_left))
        elif saved and not saved.guesses:
            self.forget(game)

    def keep_time(self, game: Game) -> None:
        """Update the time played in a game that is already saved, and nothing else."""
        entry = saved_game(game, self.game_time)
        if self._games.value.with_time_of(entry) != self._games.value:
            self._change_games(lambda games: games.with_time_of(entry))

    def leave(self, game: Game) -> None:
        """Save a game that is being taken off the board.

        The list of saved games has a limit, so this game is also protected from being
        dropped when the next game is saved.
        """
        self.keep(game)
        self._just_left = game.identity

    def forget(self, game: Game) -> None:
        self._change_games(lambda games: games.without(game.identity))

    def restore(self, waiting: Iterable[SavedGame]) -> None:
        """Replace this run's unfinished games with `waiting`.

        They come from a snapshot, or are empty for a kiosk's next visitor. Games that
        are saved to a file are left as they are.
        """
        games = tuple(waiting)[::-1]
        self._games_of_this_run = {game.identity for game in games}
        if not self._policy.saves_games:
            self._change_games(lambda saved: saved._replace(games=games))

    # Writing

    def save(self, *, last_chance: bool = False) -> None:
        """Write what has changed. If that fails, set a timer to try again."""
        if not (self._is_due or last_chance):
            return
        self._choices.save()
        self._archive.save(moves_all=last_chance)
        self._is_due = False
        self._retry_at = None
        if any(it.may_retry for it in (self._choices, self._history, self._games)):
            self._retry_at = self._clock.now + RETRY_TIME

    def next_wake(self) -> int | None:
        return self._retry_at

    def wake(self) -> list[Event]:
        self._is_due = True
        self._retry_at = self._clock.now + RETRY_TIME
        return []

    def _sees(self, identity: Identity) -> bool:
        """Return whether a saved game is visible to this run.

        A run that is being recorded sees only the games played in it, because its
        replay will see no others. A kiosk's visitor also sees only their own games.
        """
        return self._policy.shares_games or identity in self._games_of_this_run

    def _has_ended(self, game: SavedGame) -> bool:
        """Return whether the history shows that an unfinished game has since ended.

        That can happen when a backup from another device is merged in.
        """
        if not self._policy.saves_games or game.no_record == "second_try" or game.match:
            return False
        result = self._archive.result(game.identity)
        if result is None or not (result.pegs or result.is_lost):
            return False
        return result.pegs.startswith("".join(game.guesses))

    def _change_games(self, change: Callable[[SavedGames], SavedGames]) -> None:
        self._games.change(change)
        self._is_due = True
