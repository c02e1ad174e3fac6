"""Numbers the games of a run."""

from contextlib import suppress

from retro.app.options import SHORT_NUMBERS, Options
from retro.game.game import Game, deal
from retro.game.rules import Rules, scramble


class Dealer:
    """The first number is the seed. The others follow from it, but a player cannot foresee them."""

    def __init__(self, options: Options) -> None:
        self.seed, self.dealt = options.seed, 0
        self.counts = options.code is None  # in the statistics
        self._code = options.code

    def numbered(self, rules: Rules, number: int) -> Game:
        with suppress(ValueError):
            return deal(rules, number, rules.parse_code(self._code or ""))
        return deal(rules, number)

    def peek(self, rules: Rules) -> Game:
        later = 1 + scramble(scramble(self.seed) + self.dealt) % SHORT_NUMBERS
        return self.numbered(rules, later if self.dealt else self.seed)

    def take(self, rules: Rules, last: Game | None) -> Game:
        """Pass over any number that would repeat the code just played."""
        while True:
            game = self.peek(rules)
            self.dealt += 1
            if not (last and rules.code_of_game(game.number) == last.code):
                return game
