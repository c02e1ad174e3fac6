"""Numbers the games of a run."""

from contextlib import suppress
from typing import NamedTuple

from retro.game.game import Game, day_of, deal
from retro.game.rules import SHORT_NUMBERS, Rules, scramble


class Numbers(NamedTuple):
    """The first number is the seed. The others follow from it, but a player cannot foresee them."""

    seed: int
    code: str | None  # the secret of every game whose rules allow it
    tries_before: int  # `Records.tries` when the seed, and so every number, was settled
    seed_comes_first: bool = False  # even before a saved game
    used: int = 0

    @property
    def is_chosen(self) -> bool:
        """Whether the next number is one that the player asked for: by a link, or as a day's."""
        return not self.used and (self.seed_comes_first or day_of(self.seed) is not None)

    def game(self, rules: Rules, number: int) -> Game:
        with suppress(ValueError):
            return deal(rules, number, rules.parse_secret(self.code or ""))
        return deal(rules, number)

    def next_game(self, rules: Rules) -> Game:
        later = 1 + scramble(scramble(self.seed) + self.used) % SHORT_NUMBERS
        return self.game(rules, later if self.used else self.seed)

    def take(self, rules: Rules, last: Game | None) -> "tuple[Game, Numbers]":
        """The next game, and the numbers that are left. One that repeats the last code is passed over."""
        game, rest = self.next_game(rules), self._replace(used=self.used + 1)
        if last and rules.code_of_game(game.number) == last.code:
            return rest.take(rules, last)
        return game, rest
