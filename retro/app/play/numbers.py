"""Numbers the games of a run."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from retro.game.days import equivalent_numbers
from retro.game.game import Game, deal
from retro.game.rules import SHORT_NUMBERS, Rules, scramble


class Numbers(NamedTuple):
    """The first number is the seed. The others follow from it, but a player cannot foresee them."""

    seed: int
    code: str | None  # the secret of every game whose rules allow it
    seed_is_given: bool = False  # or else chance drew it, and a saved game comes first
    seed_is_chosen: bool = False  # by the player, as with a link
    used: int = 0

    def game(self, rules: Rules, number: int) -> Game:
        with suppress(ValueError):
            return deal(rules, number, rules.parse_secret(self.code or ""))
        return deal(rules, number)

    def next_game(self, rules: Rules) -> Game:
        if self.used:
            return self.game(
                rules, 1 + scramble(scramble(self.seed) + self.used) % SHORT_NUMBERS
            )
        game = self.game(rules, equivalent_numbers(rules, self.seed)[0])
        return game.choose() if self.seed_is_chosen or game.day else game

    def take(
        self, rules: Rules, is_unwanted: Callable[[Game], bool] = lambda _: False
    ) -> "tuple[Game, Numbers]":
        """The next game that is wanted, and the numbers that are left."""
        numbers = self
        while is_unwanted(game := numbers.next_game(rules)):
            numbers = numbers._replace(used=numbers.used + 1)
        return game, numbers._replace(used=numbers.used + 1)
