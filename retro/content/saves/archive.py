"""Keeps the history of finished games: adds to it, merges, backs up and resets it.

A finished game is first saved in games.json, which is small, and later moved to
statistics.json. The history is the union of the two files. So each game counts exactly
once, even if one of the writes fails or the game is moved twice.
"""

import os
from collections.abc import Callable
from typing import Literal, NamedTuple

from retro.content.saves import trouble
from retro.content.saves.checks import check_form, check_truth
from retro.content.saves.document import Document, Warn, parse
from retro.content.saves.file_format import file_of
from retro.content.saves.files import decode_backup, games_in, history_in
from retro.content.saves.games import SavedGames
from retro.content.saves.store import Store
from retro.content.saves.trouble import Damage, Trouble
from retro.game.finished import FinishedGame
from retro.game.game import Identity
from retro.game.history import History, RulesHistory
from retro.game.statistics import Statistics, statistics_of

# For every this many games in statistics.json, one may stay in games.json. So the time
# that is spent on writing, for each game, does not grow with the history.
GAMES_TO_WRITE = 1000


class Merge(NamedTuple):
    """The result of merging a backup into the history."""

    new_games: int
    backup: str | None  # where the old statistics are kept, if the merge changed them
    # What was done if both had totals of format 1, which do not say whose they are.
    old_totals: Literal["added", "copies"] | None = None


class Archive:
    """The history of finished games in one game directory or browser storage."""

    def __init__(self, file: Document[History], games: Document[SavedGames]) -> None:
        self._file = file
        self._games = games
        self._run = os.urandom(6).hex()
        self._sources: object = None  # what `_history` was made from
        self._history = file.value
        self._statistics: dict[str, Statistics] = {}

    @property
    def history(self) -> History:
        """The whole history: statistics.json, with games.json's finished games."""
        sources = (self._file.value, self._games.value.finished)
        if sources != self._sources:
            self._history = self._file.value.with_games(self._games.value.finished)
            self._statistics = {}
        self._sources = sources
        return self._history

    def statistics(self, key: str) -> Statistics:
        """Return the statistics for the rules whose `Rules.key` is `key`."""
        history = self.history
        if key not in self._statistics:
            self._statistics[key] = Statistics(history, key, history.separate_totals())
        return self._statistics[key]

    def result(self, identity: Identity) -> FinishedGame | None:
        """Return the finished game with these rules and this number, or None."""
        key, number = identity
        return self.history.of(key).game(number)

    def read(self) -> History:
        """Read both files and return the history, without writing anything.

        Raise Trouble if statistics.json cannot be read.
        """
        self._games.peek()  # first, so that a game that is being moved is in either
        self._file.read()
        return self.history

    def doubt(self) -> str | None:
        """Return a message if the history holds something impossible, or else None."""
        try:
            check_truth(self.history)
        except Damage as damage:
            return f"{self._file.place}: {damage} ({damage.detail})"
        return None

    def refresh(self) -> None:
        """Read the files again. Another copy of the game may have changed them."""
        self._games.refresh()
        self._file.refresh()

    def add_game(self, key: str, game: FinishedGame) -> None:
        self._games.change(lambda games: games.with_finished(key, game.line))

    def count(self, count: Callable[[History, str], History]) -> None:
        """Update a kiosk's counters through the callback `count`.

        The callback gets the history and an id for this run, and returns the new
        history. Only this run adds to the counters under that id, so a merge can take
        the larger of two copies as the newer. The id changes when something else
        changes the file, such as a reset.
        """
        self._file.change(lambda it: count(it, f"{self._run}{self._file.loads:x}"))

    def save(self, *, moves_all: bool = False) -> None:
        """Write both files, and perhaps move finished games to statistics.json.

        They move if `moves_all` is set, or if enough of them have gathered.
        """
        finished = self._games.value.finished
        waiting = sum(map(len, finished.values()))
        kept = sum(len(facts.games) for facts in self._file.value.rules.values())
        moves = waiting > 0 and (moves_all or waiting * GAMES_TO_WRITE > kept)
        if moves and self._file.is_saved:
            self._games.refresh()  # a reset may have taken them away
            self._file.change(self._with_finished_games)
        self._file.save()
        if moves and self._file.is_saved:
            self._games.change(self._without_moved_games)
        self._games.save()

    def backup(self) -> bytes:
        """Return the whole history as one file."""
        return file_of(self.history)

    def merge(self, name: str, raw: bytes) -> Merge:
        """Merge a backup into the history. On failure, raise Trouble instead."""
        other = _read_backup(name, raw)
        result = Merge(new_games=0, backup=None)

        def merge(history: History) -> History:
            nonlocal result
            try:
                merged, result = _merged(history, other)
            except (OSError, ValueError) as error:
                raise Trouble(trouble.NOT_RESTORED, name, error) from error
            return merged

        backup = self._rewrite(merge, keeps_backup=True)
        return result._replace(backup=backup)

    def replace(self, name: str, raw: bytes) -> str | None:
        """Replace the history with the backup in `raw`.

        Return where a copy of the old history was saved, or None if none was needed.
        """
        return self._start_from(_read_backup(name, raw))

    def reset(self) -> str | None:
        """Empty the history.

        Return where a copy of the old history was saved, or None if none was needed.
        """
        return self._start_from(History())

    def remove_player(self, initials: str, now: int) -> int:
        """Remove a player's initials from every table of best players.

        Return how many entries had those initials.
        """
        entries = len(self.read().scores_by(initials))
        self._rewrite(lambda history: history.without_player(initials, now))
        return entries

    def _start_from(self, start: History) -> str | None:
        """Replace the history with `start`, and return where the old one was saved.

        Initials that were removed from the tables of best players stay removed.
        """
        return self._rewrite(
            lambda old: start.merged(History(removed=old.removed)), keeps_backup=True
        )

    def _rewrite(
        self, change: Callable[[History], History], *, keeps_backup: bool = False
    ) -> str | None:
        """Move all finished games into statistics.json, then apply `change` and save.

        Return where the old file was backed up, or None if it was not.
        """
        if self._games.peek().finished:
            self._file.rewrite(self._with_finished_games)
            self._games.rewrite(self._without_moved_games)
        return self._file.rewrite(change, keeps_backup=keeps_backup)

    def _with_finished_games(self, history: History) -> History:
        return history.with_games(self._games.value.finished)

    def _without_moved_games(self, games: SavedGames) -> SavedGames:
        history = self._file.value
        return games.without_finished(lambda key, line: history.of(key).has(line))


def archive_in(store: Store, warn: Warn) -> Archive:
    """Open the history in a store, outside a running game."""
    return Archive(history_in(store, warn), games_in(store, warn))


def _read_backup(name: str, raw: bytes) -> History:
    """Return the history in a backup. Raise Trouble if it is broken or impossible."""
    try:
        history = parse(raw, decode_backup)
        check_truth(history)
    except (OSError, Damage) as error:
        raise Trouble(trouble.NOT_RESTORED, name, error) from error
    return history


def _merged(mine: History, theirs: History) -> tuple[History, Merge]:
    """Return the union of two histories, and a summary of what the merge added.

    The longest winning streaks of both histories are kept. Raise OSError or ValueError
    if the result is too large to save.
    """
    union = mine.merged(theirs)
    if union == mine:
        return mine, Merge(new_games=0, backup=None)
    file_of(union)
    check_form(union)
    mine_totals, their_totals, totals = (
        {key: figures.total for key, figures in statistics_of(history).items()}
        for history in (mine, theirs, union)
    )
    records = {}
    for key, total in totals.items():
        sides = (each[key] for each in (mine_totals, their_totals) if key in each)
        longest = max(side.best_streak for side in sides)
        if longest > total.best_streak:
            records[key] = RulesHistory(best_streak=longest)
    played_before = sum(total.played for total in mine_totals.values())
    played = sum(total.played for total in totals.values())
    merge = Merge(new_games=max(0, played - played_before), backup=None)
    if mine.old_totals and union.old_totals != mine.old_totals:
        were_added = len(union.separate_totals()) > len(mine.separate_totals())
        merge = merge._replace(old_totals="added" if were_added else "copies")
    return union.merged(History(rules=records)), merge
