"""What outlasts a run: choices, unfinished games and records."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from retro.app.clock import Clock
from retro.app.events import Event
from retro.app.options import Policy
from retro.content.config import Config
from retro.content.saves.choices import Choices
from retro.content.saves.document import Document
from retro.content.saves.games import SavedGame, SavedGames, saved_game
from retro.content.saves.store import Store
from retro.game.game import Game
from retro.game.records import Records
from retro.game.rules import Rules

RECORDS_FILE = "statistics.json"
END_OF_TIME = 2**48
RETRY_TIME = 5000
Warn = Callable[[str], None]


def choices_in(store: Store, warn: Warn) -> Document[Choices]:
    return Document(store, "settings.json", Choices, warn)


def records_in(store: Store, warn: Warn) -> Document[Records]:
    return Document(store, RECORDS_FILE, Records, warn)


def default_skin(config: Config, store: Store) -> str:
    """The one last chosen, whether in skins.yaml or from a menu."""
    choices = choices_in(store, print).peek()
    entry = config.catalogue.named(choices.skin)
    return entry.name if entry and choices.configured_skin == config.default_skin else config.default_skin


class Saves:
    """What the policy does not let it save, it keeps for the run."""

    def __init__(self, store: Store, policy: Policy, clock: Clock, warn: Warn, *, resumes: bool) -> None:
        def where(saved: bool) -> Store:
            return store if saved else Store()

        self._clock, self._policy, self._resumes = clock, policy, resumes and policy.saves_games
        self._choices = choices_in(where(policy.saves_choices), warn)
        self._records = records_in(where(policy.saves_results), warn)
        self._games = Document(where(policy.saves_games), "games.json", SavedGames, warn, SavedGames.check)
        # A result is saved before its game is struck off, so a crash between the two loses neither.
        self._documents = self._choices, self._records, self._games
        self._own_ids: set[str] = set()  # of the unfinished games of this run
        self._is_due = False
        self._retry_at: int | None = None
        self.is_behind = False  # a write has failed, and is still to be made
        with suppress(OSError):  # the first write will say what is wrong
            where(policy.saves_choices or policy.saves_results).clear_drafts()
        for document in self._documents:
            document.refresh()

    @property
    def records(self) -> Records:
        return self._records.value

    def fresh_records(self) -> Records:
        return self._records.refresh()

    def refresh(self) -> None:
        self._records.refresh()
        self._games.refresh()

    def back_up_records(self) -> bytes:
        return self._records.backup()

    def restore_records(self, name: str, raw: bytes) -> None:
        """Raise InputError for a file that holds no statistics."""
        self._records.restore(name, raw)

    def change_choices(self, change: Callable[[Choices], Choices]) -> None:
        self._choices.change(change)
        self._is_due = True

    def change_records(self, change: Callable[[Records], Records]) -> None:
        self._records.change(change)
        self._is_due = True

    @property
    def game_time(self) -> int:
        """To save and resume games by. Where strangers compete, a game's time runs on while it waits."""
        return END_OF_TIME if self._policy.public_scores else self._clock.now

    def waiting(self, rules: Rules | None = None, *, fresh: bool = True) -> list[SavedGame]:
        """The unfinished games, with the latest first. A recording sees only its own, as its replay will."""
        if fresh:
            self.refresh()
        counted = {(each.rules, each.number, each.id) for each in self.records.recent if each.finished}
        return [
            game
            for game in reversed(self._games.value.games)
            if (rules is None or game.rules == rules.key) and game.identity not in counted
            if self._policy.shares_games or game.id in self._own_ids
        ]

    def to_start_with(self, rules: Rules) -> list[SavedGame]:
        """The latest that has moves in it comes first."""
        return sorted(self.waiting(rules), key=lambda game: not game.has_moves) if self._resumes else []

    def further(self, game: Game) -> SavedGame | None:
        """What another copy of the program has made of this game, if it has taken it further."""
        if not self._policy.shares_games:
            return None
        mine, saved = saved_game(game, self.game_time), self._games.refresh()
        ahead = (other for other in saved.games if other.is_ahead_of(mine))
        return next((other for other in (*saved.ended, *ahead) if other.identity == mine.identity), None)

    def keep(self, game: Game) -> None:
        """A game against the clock is saved only if it always waits, and then goes on without the clock."""
        entry = saved_game(game, self.game_time)
        if game.over:
            self._own_ids.discard(game.id)
            self._change_games(lambda games: games.with_end(entry))
        elif game.always_waits or not game.timed:
            self._own_ids.add(game.id)
            self._change_games(lambda games: games.with_game(entry))

    def forget(self, game: Game) -> None:
        entry = saved_game(game, self.game_time)
        self._own_ids.discard(game.id)
        self._change_games(lambda games: games.without(entry))

    def restore(self, waiting: Iterable[SavedGame]) -> None:
        """From the process before this one, or with none for a kiosk's next visitor."""
        games = SavedGames(tuple(waiting)[::-1])
        self._own_ids = {game.id for game in games.games}
        if not self._policy.saves_games:
            self._change_games(lambda _: games)

    def save(self, *, last_chance: bool = False) -> None:
        if self._is_due or last_chance:
            saved = [document.save() for document in self._documents]
            self._is_due, self.is_behind = False, not all(saved)
            self._retry_at = self._clock.now + RETRY_TIME if self.is_behind else None

    def next_wake(self) -> int | None:
        return self._retry_at

    def wake(self) -> list[Event]:
        self._is_due, self._retry_at = True, None
        return []

    def _change_games(self, change: Callable[[SavedGames], SavedGames]) -> None:
        self._games.change(change)
        self._is_due = True
