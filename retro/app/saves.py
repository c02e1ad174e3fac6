"""What outlasts a run: choices, unfinished games and records."""

from collections.abc import Callable, Iterator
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
GAMES_KEPT = 24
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

        self._clock, self._resumes = clock, resumes and policy.saves_games
        self._choices = choices_in(where(policy.saves_choices), warn)
        self._records = records_in(where(policy.saves_results), warn)
        self._games = Document(where(policy.saves_games), "games.json", SavedGames, warn, SavedGames.check)
        # A result is saved before its game is struck off, so a crash between the two loses neither.
        self._documents = self._choices, self._records, self._games
        self._mine: dict[str, SavedGame] = {}  # by rules: the positions that this copy answers for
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

    def change_choices(self, change: Callable[[Choices], Choices]) -> None:
        self._choices.change(change)
        self._is_due = True

    def change_records(self, change: Callable[[Records], Records]) -> None:
        self._records.change(change)
        self._is_due = True

    def waiting_game(self, rules: Rules, number: int | None) -> Game | None:
        """The latest saved game that has moves in it, or else the latest; with a number, only of that."""
        if not self._resumes:
            return None
        games = [game for game in self._unfinished(rules) if number in (None, game.number)]
        return max(reversed(games), key=lambda game: game.has_moves, default=None)

    def adopt(self, game: Game) -> None:
        self._mine[game.rules.key] = saved_game(game, self._clock.now).position

    def keep(self, game: Game) -> None:
        resumable = game.phase == "playing" and not (game.timed or game.unnumbered)
        self._replace_mine(game.rules.key, saved_game(game, self._clock.now) if resumable else None)

    def forget(self, game: Game) -> None:
        self._replace_mine(game.rules.key, None)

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

    def _unfinished(self, rules: Rules) -> Iterator[Game]:
        records = self.fresh_records()
        for entry in self._games.refresh().games:
            if entry.rules == rules.key:
                with suppress(ValueError):  # a skin's own rules were not known when the file was checked
                    game = entry.resumed(rules, self._clock.now)
                    if not game.over and not records.has_counted(game):
                        yield game

    def _replace_mine(self, rules: str, new: SavedGame | None) -> None:
        """Replace this copy's entry alone, so that another copy's game is never lost."""
        before, after = self._mine.pop(rules, None), new.position if new else None
        if after:
            self._mine[rules] = after

        def stays(game: SavedGame) -> bool:
            return game.position not in (before, after) and (game.rules != rules or game.has_moves)

        def replace(saved: SavedGames) -> SavedGames:
            others = tuple(filter(stays, saved.games))[-GAMES_KEPT:]
            return SavedGames((*others, new) if new else others)

        if before != after:
            self._games.change(replace)
            self._is_due = True
