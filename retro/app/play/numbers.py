"""Generates the number of each new game. The number determines the secret code."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from retro.game.days import equivalent_numbers
from retro.game.game import Game, deal
from retro.game.rules import SHORT_NUMBERS, Rules, scramble


class Numbers(NamedTuple):
    """The series of numbers that a run's games get.

    The first is the seed. The others follow from it, but a player cannot foresee them.
    """

    seed: int
    code: str | None  # the secret of every game whose rules allow it
    seed_is_given: bool = False  # or else chance drew it, and a saved game comes first
    seed_is_chosen: bool = False  # by the player, as with a link
    used: int = 0  # how many of the series have been taken

    def game(self, rules: Rules, number: int) -> Game:
        """Create the game with this number.

        Its secret is `self.code`, if that is set and the rules allow it.
        """
        with suppress(ValueError):
            return deal(rules, number, rules.parse_secret(self.code or ""))
        return deal(rules, number)

    def next_game(self, rules: Rules) -> Game:
        """Create the next game of the series, without advancing the series."""
        if self.used:
            scrambled = scramble(scramble(self.seed) + self.used)
            return self.game(rules, 1 + scrambled % SHORT_NUMBERS)
        game = self.game(rules, equivalent_numbers(rules, self.seed)[0])
        return game.choose() if self.seed_is_chosen or game.day else game

    def take(
        self, rules: Rules, is_unwanted: Callable[[Game], bool] = lambda _: False
    ) -> "tuple[Game, Numbers]":
        """Return the next game, and the series advanced past that game.

        Games for which `is_unwanted` returns True are skipped.
        """
        numbers = self
        while True:
            game = numbers.next_game(rules)
            numbers = numbers._replace(used=numbers.used + 1)
            if not is_unwanted(game):
                return game, numbers
