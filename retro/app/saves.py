"""What outlasts a run: choices, unfinished games and records."""

import os
import platform
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from retro.app.clock import Clock
from retro.app.events import Event
from retro.app.options import Policy
from retro.content.config import Config
from retro.content.saves.choices import Choices
from retro.content.saves.document import Document, Warn
from retro.content.saves.games import Identity, SavedGame, SavedGames, saved_game
from retro.content.saves.store import Store
from retro.game.game import Game
from retro.game.records import Records

RECORDS_FILE = "statistics.json"
END_OF_TIME = 2**48
RETRY_TIME = 5000
T = TypeVar("T")


def choices_in(store: Store, warn: Warn) -> Document[Choices]:
    return Document(store, "settings.json", Choices, warn)


def records_in(store: Store, warn: Warn) -> Document[Records]:
    return Document(store, RECORDS_FILE, Records, warn)


def default_skin(config: Config, store: Store) -> str:
    """The one last chosen, whether in skins.yaml or from a menu."""
    choices = choices_in(store, print).peek()
    entry = config.catalogue.named(choices.skin)
    return (
        entry.name
        if entry and choices.configured_skin == config.default_skin
        else config.default_skin
    )


class Saves:
    """What the policy does not let it save, it keeps for the run."""

    def __init__(self, store: Store, policy: Policy, clock: Clock, warn: Warn) -> None:
        def where(saved: bool) -> Store:
            return store if saved else Store()

        self._clock, self._policy = clock, policy
        self._choices = choices_in(where(policy.saves_choices), warn)
        self._records = records_in(where(policy.saves_results), warn)
        self._games = Document(
            where(policy.saves_games), "games.json", SavedGames, warn
        )
        self._documents = self._choices, self._records, self._games
        # A copy of a game directory must not add to the same tallies as the original.
        self._place = (
            f"{zlib.crc32(ascii((platform.node(), store.place_of(''))).encode()):x}"
        )
        self._own: set[Identity] = set()  # the games of this run
        self._just_left: Identity | None = None
        self._is_due = False
        self._retry_at: int | None = None
        with suppress(OSError):  # the first write will say what is wrong
            where(policy.saves_choices or policy.saves_results).clear_drafts()
        self._choices.refresh()
        self.refresh()

    @property
    def records(self) -> Records:
        return self._records.value

    @property
    def is_behind(self) -> bool:
        """Whether a write has failed, and is still to be made."""
        return self._retry_at is not None

    @property
    def game_time(self) -> int:
        """To save and resume games by. Where strangers compete, a game's time runs on while it waits."""
        return END_OF_TIME if self._policy.public_scores else self._clock.now

    def refresh(self) -> None:
        """Read the files again. Games go first, so that one that is just being counted is in either."""
        self._games.refresh()
        self._records.refresh()
        self._count_ended()

    def back_up_records(self) -> bytes:
        return self._records.backup()

    def restore_records(self, name: str, raw: bytes) -> None:
        """Merge a backup in. Raise Trouble."""
        self._records.restore(name, raw, Records.merged)

    def change_choices(self, change: Callable[[Choices], Choices]) -> None:
        self._change(self._choices, change)

    def change_records(self, change: Callable[[Records, str], Records]) -> None:
        """`change` also gets the origin under which this game directory counts."""
        new_origin = os.urandom(6).hex()

        def changed(records: Records) -> Records:
            origin = records.origin or new_origin
            return change(records._replace(origin=origin), f"{origin}-{self._place}")

        self._change(self._records, changed)

    def result(self, identity: Identity) -> str | None:
        return self.records.result(*identity) if self._sees(identity) else None

    def waiting(self) -> list[SavedGame]:
        """The unfinished games, with the latest first."""
        games = reversed(self._games.value.games)
        return [
            game
            for game in games
            if self._sees(game.identity) and not self._has_ended(game)
        ]

    def knows(self, identity: Identity) -> bool:
        """Whether that game has been played, in whole or in part."""
        is_saved = self._sees(identity) and any(
            game.identity == identity for game in self._games.value.games
        )
        return is_saved or self.result(identity) is not None

    def may_have_gone_on(self, game: Game) -> bool:
        """Whether another copy of the program has changed this game since it was last saved or read."""
        before, after = (
            [each for each in games.games if each.identity == game.identity]
            for games in (self._games.value, self._games.refresh())
        )
        return before != after or any(
            each.is_ahead_of(saved_game(game, 0)) for each in after
        )

    def keep(self, game: Game) -> None:
        """Save an unfinished game. It will go on without its clock."""
        entry, just_left = saved_game(game, self.game_time), self._just_left
        self._own.add(game.identity)
        if game.has_moves:
            self._change(self._games, lambda games: games.with_game(entry, just_left))
        elif any(
            each.identity == game.identity and not each.guesses
            for each in self._games.value.games
        ):
            self.forget(game)

    def leave(self, game: Game) -> None:
        self.keep(game)
        self._just_left = game.identity

    def forget(self, game: Game) -> None:
        self._change(self._games, lambda games: games.without(game.identity))

    def finish(self, game: Game) -> None:
        """Count it. It stays among the saved games until the statistics hold it too."""
        entry = saved_game(game, self.game_time, self._clock.today())
        self._own.add(game.identity)
        self._change(self._games, lambda games: games.with_end(entry))
        self._count_ended()

    def restore(self, waiting: Iterable[SavedGame]) -> None:
        """From the process before this one, or with none for a kiosk's next visitor."""
        games = SavedGames(tuple(waiting)[::-1])
        self._own = {game.identity for game in games.games}
        if not self._policy.saves_games:
            self._change(self._games, lambda _: games)

    def save(self, *, last_chance: bool = False) -> None:
        if not (self._is_due or last_chance):
            return
        self._choices.save()
        self._count_ended()
        self._records.save()
        if (counted := self._games.value.ended) and self._records.is_saved:
            self._games.change(lambda games: games.without_ends(counted))
        self._games.save()
        is_behind = any(document.may_retry for document in self._documents)
        self._is_due, self._retry_at = (
            False,
            self._clock.now + RETRY_TIME if is_behind else None,
        )

    def next_wake(self) -> int | None:
        return self._retry_at

    def wake(self) -> list[Event]:
        self._is_due, self._retry_at = True, self._clock.now + RETRY_TIME
        return []

    def _sees(self, identity: Identity) -> bool:
        """A recording sees only its own games, as its replay will. So does each visitor of a kiosk."""
        return self._policy.shares_games or identity in self._own

    def _has_ended(self, game: SavedGame) -> bool:
        """It still seems to wait if the program ended between two writes, or a backup has brought its end."""
        result = (
            self.records.result(*game.identity) if self._policy.saves_games else None
        )
        return game.no_record != "second_try" and bool(
            result and result.startswith(" ".join(game.guesses))
        )

    def _count_ended(self) -> None:
        for entry in self._games.value.ended:
            if self.records.result(*entry.identity) is None:
                self.change_records(partial(_with_game, entry))

    def _change(self, document: Document[T], change: Callable[[T], T]) -> None:
        document.change(change)
        self._is_due = True


def _with_game(entry: SavedGame, records: Records, origin: str) -> Records:
    return records.with_game(entry.resumed(0), entry.date, origin)
