"""Games as they are saved: a number and the moves, so that no file holds the secret of an unfinished one."""

from typing import NamedTuple

from retro.game.game import Game, Loss, Match, NoRecord, deal
from retro.game.own_rules import rules_of_key
from retro.game.rules import GameNumber, spell
from retro.game.statistics import Count

GAMES_KEPT = 50
Identity = tuple[str, int]


class SavedGame(NamedTuple):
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
    # These are only for one that has ended.
    loss: Loss | None = None
    demo: bool = False
    timed: bool = False
    date: str = ""

    @property
    def identity(self) -> Identity:
        return self.rules, self.number

    def is_ahead_of(self, other: "SavedGame") -> bool:
        return (len(self.guesses), self.helped) > (len(other.guesses), other.helped)

    def resumed(self, now: int, dealt: Game | None = None) -> Game:
        """Play the moves again. Raise ValueError if the game's rules do not allow them."""
        game = (dealt or deal(rules_of_key(self.rules), self.number)).begin(
            now - self.milliseconds
        )
        game = game._replace(
            helped=self.helped, no_record=self.no_record, is_chosen=self.is_chosen
        )
        game = game._replace(awaits_start=self.no_record == "own_code").replay(
            self.guesses, now
        )
        if self.loss and not game.over:
            game = game.lose(self.loss, now)
        if game.over:
            return game._replace(demo=self.demo, timed=self.timed)
        notes = game._replace(
            crossed=self.crossed,
            held=game.rules.parse_draft(self.held),
            match=self.match,
        )
        return notes.fill(game.rules.parse_draft(self.draft))


class SavedGames(NamedTuple):
    games: tuple[SavedGame, ...] = ()  # that wait, in the order of their last moves
    ended: tuple[
        SavedGame, ...
    ] = ()  # until the statistics that count them have been saved

    def check(self) -> None:
        """Raise ValueError for an impossible game."""
        for game in (*self.games, *self.ended):
            if (match := game.resumed(0).match) and len(match.points) != 2:
                raise ValueError("a match has two players")

    def with_game(self, new: SavedGame, just_left: Identity | None) -> "SavedGames":
        """A game only grows: of two copies, the one with more rows stays."""
        old = next((game for game in self.games if game.identity == new.identity), None)
        if old and (
            old.is_ahead_of(new) or old._replace(milliseconds=new.milliseconds) == new
        ):
            return self  # that was no move
        others = list(self.without(new.identity).games)
        if len(others) >= GAMES_KEPT:
            others.remove(next(game for game in others if game.identity != just_left))
        return self._replace(
            games=(*others, new._replace(helped=new.helped or bool(old and old.helped)))
        )

    def with_end(self, new: SavedGame) -> "SavedGames":
        return SavedGames(self.without(new.identity).games, (*self.ended, new))

    def without(self, identity: Identity) -> "SavedGames":
        return self._replace(
            games=tuple(game for game in self.games if game.identity != identity)
        )

    def without_ends(self, counted: tuple[SavedGame, ...]) -> "SavedGames":
        return self._replace(
            ended=tuple(game for game in self.ended if game not in counted)
        )


def saved_game(game: Game, now: int, date: str = "") -> SavedGame:
    """Only a game that has ended keeps its clock."""
    moves = game.guesses, spell(game.draft), game.helped, game.no_record, game.is_chosen
    saved = SavedGame(
        game.rules.key, game.number, *moves, milliseconds=game.time_taken(now)
    )
    saved = saved._replace(
        crossed=game.crossed, held=spell(game.new_row), match=game.match
    )
    return (
        saved._replace(loss=game.loss, demo=game.demo, timed=game.timed, date=date)
        if game.over
        else saved
    )
