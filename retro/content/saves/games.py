"""The saved form of unfinished games: number and moves, but never the secret code."""

from collections.abc import Callable
from typing import NamedTuple

from retro.game.counters import Count
from retro.game.game import Game, Identity, Loss, Match, NoRecord, deal
from retro.game.own_rules import rules_of_key
from retro.game.rules import GameNumber, spell

GAMES_KEPT = 50  # random games; one that the player chose is never dropped


class SavedGame(NamedTuple):
    """An unfinished game as it is saved. It resumes without a time limit."""

    rules: str
    number: GameNumber
    guesses: tuple[str, ...] = ()
    draft: str = ""
    helped: bool = False
    no_record: NoRecord | None = None
    is_chosen: bool = False
    milliseconds: Count = 0  # played so far
    crossed: tuple[int, ...] = ()
    held: str = ""
    match: Match | None = None
    loss: Loss | None = None  # of a match's round, which is kept until the next

    @property
    def identity(self) -> Identity:
        return self.rules, self.number

    def is_ahead_of(self, other: "SavedGame") -> bool:
        """Return whether this copy of a game has progressed further than `other`.

        It has if it has more guesses. With equal guesses, it has if only this copy has
        had help from the computer.
        """
        return (len(self.guesses), self.helped) > (len(other.guesses), other.helped)

    def is_newer_than(self, shown: "SavedGame") -> bool:
        """Return whether this saved copy is newer than the one on the board.

        The player's notes (crossed colours and held pegs) are saved at once, so where
        they differ, the saved ones are the newer.
        """
        has_other_notes = (self.crossed, self.held) != (shown.crossed, shown.held)
        has_same_rows = self.guesses == shown.guesses
        return self.is_ahead_of(shown) or (has_same_rows and has_other_notes)

    def resumed(self, now: int, dealt: Game | None = None) -> Game:
        """Rebuild the game from its moves. Raise ValueError for an illegal one."""
        game = dealt or deal(rules_of_key(self.rules), self.number)
        game = game.begin(now - self.milliseconds)._replace(
            helped=self.helped,
            no_record=self.no_record,
            is_chosen=self.is_chosen,
            awaits_start=self.no_record == "own_code",
            crossed=self.crossed,
            held=game.rules.parse_draft(self.held),
            match=self.match,
        )
        game = game.replay(self.guesses, now)
        if self.loss and not game.over:
            return game.lose(self.loss, now)
        return game if game.over else game.fill(game.rules.parse_draft(self.draft))


class SavedGames(NamedTuple):
    """The contents of games.json."""

    games: tuple[SavedGame, ...] = ()  # unfinished, in the order of their last moves
    # Lines of `FinishedGame` by `Rules.key`, until statistics.json has them.
    finished: dict[str, tuple[str, ...]] = {}

    def find(self, identity: Identity) -> SavedGame | None:
        return next((game for game in self.games if game.identity == identity), None)

    def with_game(self, new: SavedGame, just_left: Identity | None) -> "SavedGames":
        """Return a copy with `new` stored as the most recently played game.

        If the stored version of that game is the same or further on, only its playing
        time is updated. If there are too many random games, the oldest is dropped, but
        never `just_left`, the game that the player has just left.
        """
        old = self.find(new.identity)
        if old:
            is_no_move = old._replace(milliseconds=new.milliseconds) == new
            if is_no_move or old.is_ahead_of(new):
                return self.with_time_of(new)
            new = new._replace(
                helped=new.helped or old.helped,
                milliseconds=max(new.milliseconds, old.milliseconds),
            )
        others = list(self.without(new.identity).games)
        by_chance = [game for game in others if not game.is_chosen]
        if not new.is_chosen and len(by_chance) >= GAMES_KEPT:
            others.remove(next(it for it in by_chance if it.identity != just_left))
        return self._replace(games=(*others, new))

    def with_time_of(self, new: SavedGame) -> "SavedGames":
        """Return a copy in which the stored version of `new` has its playing time.

        The time is only ever increased.
        """
        games = list(self.games)
        for place, old in enumerate(games):
            if old.identity == new.identity and old.milliseconds < new.milliseconds:
                games[place] = old._replace(milliseconds=new.milliseconds)
        return self._replace(games=tuple(games))

    def without(self, identity: Identity) -> "SavedGames":
        others = (game for game in self.games if game.identity != identity)
        return self._replace(games=tuple(others))

    def with_finished(self, key: str, line: str) -> "SavedGames":
        lines = (*self.finished.get(key, ()), line)
        return self._replace(finished=self.finished | {key: lines})

    def without_finished(self, is_moved: Callable[[str, str], bool]) -> "SavedGames":
        """Return a copy without the finished games that `is_moved` accepts.

        `is_moved` gets a game's `Rules.key` and its `FinishedGame.line`.
        """
        finished = {}
        for key, lines in self.finished.items():
            if left := tuple(line for line in lines if not is_moved(key, line)):
                finished[key] = left
        return self._replace(finished=finished)


def saved_game(game: Game, now: int) -> SavedGame:
    """Convert a game for saving. The time played is kept, but no time limit."""
    return SavedGame(
        rules=game.rules.key,
        number=game.number,
        guesses=game.guesses,
        draft=spell(game.draft),
        helped=game.helped,
        no_record=game.no_record,
        is_chosen=game.is_chosen,
        milliseconds=game.time_taken(now),
        crossed=game.crossed,
        held=spell(game.new_row),
        match=game.match,
        loss=game.loss,
    )
