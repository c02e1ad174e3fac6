"""Games as they are saved: a number and the moves, so that no file holds the secret of an unfinished one."""

from typing import NamedTuple

from retro.game.game import Game, Loss, day_of, deal
from retro.game.rules import BUILT_IN, GameNumber, spell
from retro.game.statistics import Count

GAMES_KEPT = 24
ENDS_KEPT = 8


class SavedGame(NamedTuple):
    rules: str
    number: GameNumber
    guesses: tuple[str, ...] = ()
    draft: str = ""
    helped: bool = False
    milliseconds: Count = 0  # played so far
    id: str = ""
    tries_before: Count = 0
    own_code: bool = False
    entered: bool = False  # in a kiosk, a visitor chose its number
    loss: Loss | None = None

    @property
    def identity(self) -> tuple[str, int, str]:
        """The same in every copy of the program that holds this game."""
        return self.rules, self.number, self.id

    @property
    def has_moves(self) -> bool:
        return bool(self.guesses or self.draft.strip(".") or self.own_code or self.helped)

    def is_ahead_of(self, other: "SavedGame") -> bool:
        return (len(self.guesses), self.helped) > (len(other.guesses), other.helped)

    def resumed(self, dealt: Game, now: int) -> Game:
        """Play the moves again. Raise ValueError if the game's rules do not allow them."""
        game = dealt.begin(now - self.milliseconds, self.id, self.tries_before)
        if self.helped:
            game = game.take_help()
        if self.own_code:
            game = game.hand_to_friend()
        if self.entered:
            game = game.bar_from_records("entered_number")
        game = game.replay(self.guesses, now)
        if self.loss and not game.over:
            return game.lose(self.loss, now)
        if not self.draft:
            return game
        dealt.rules.parse_code(self.draft.replace(".", "1"))
        return game.fill(tuple(None if peg == "." else int(peg) for peg in self.draft))


class SavedGames(NamedTuple):
    games: tuple[SavedGame, ...] = ()  # the latest is last
    ended: tuple[SavedGame, ...] = ()  # for other copies of the program, which may still show them

    def check(self) -> None:
        """Raise ValueError for an impossible game. A skin's own rules are not known here, so those pass."""
        for game in self.games:
            if game.rules in BUILT_IN:
                game.resumed(deal(BUILT_IN[game.rules], game.number), 0)

    def with_game(self, new: SavedGame) -> "SavedGames":
        """A game only grows: of two copies, the one with more rows stays."""
        if any(game.identity == new.identity for game in self.ended):
            return self
        old = next((game for game in self.games if game.identity == new.identity), new)
        new = (old if old.is_ahead_of(new) else new)._replace(helped=old.helped or new.helped)
        others = [game for game in self.without(new).games if game.rules != new.rules or game.has_moves]
        if len(others) >= GAMES_KEPT:  # the oldest gives way, and an ordinary game before any other
            others.remove(min(others, key=lambda game: game.own_code or day_of(game.number) is not None))
        return self._replace(games=(*others, new))

    def with_end(self, new: SavedGame) -> "SavedGames":
        if any(game.identity == new.identity for game in self.ended):
            return self
        return SavedGames(self.without(new).games, (*self.ended, new)[-ENDS_KEPT:])

    def without(self, old: SavedGame) -> "SavedGames":
        stays = (game for game in self.games if game.identity != old.identity)
        return self._replace(games=tuple(stays))


def saved_game(game: Game, now: int) -> SavedGame:
    return SavedGame(
        game.rules.key,
        game.number,
        game.guesses,
        spell(game.draft),
        game.helped,
        game.time_taken(now),
        game.id,
        game.tries_before,
        game.no_record == "own_code",
        game.no_record == "entered_number",
        game.loss,
    )
