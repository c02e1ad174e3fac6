"""Works out the computer's moves, and paces them so that people can follow."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from retro.game.game import Game, Row
from retro.game.rules import Code, Rules

if TYPE_CHECKING:
    from retro.game.solver import Solver

MOVE_TIME = 600


class Demo(NamedTuple):
    """How far the computer has got in playing a game for the player to watch."""

    due: int  # when the next move is made
    moves: int = 0
    last_peg: int | None = None

    def after(self, peg: int | None) -> "Demo":
        """Return the demo's state after it places `peg`, or checks the row if None."""
        return Demo(self.due + MOVE_TIME, self.moves + 1, peg)


def next_peg(game: Game) -> int | None:
    """Return the peg that the computer places next, or None if it checks the row."""
    if game.next_hole is None:
        return None
    return best_guess(game.rules, game.rows)[game.next_hole]


@lru_cache(maxsize=1)
def best_guess(rules: Rules, rows: tuple[Row, ...]) -> Code:
    """Return the computer's guess after these rows."""
    return _solver(rules).next_guess(rows)


def codes_that_fit(game: Game) -> int:
    """Return how many codes are consistent with the feedback to the guesses so far."""
    return _count_possible(game.rules, game.rows)


@lru_cache(maxsize=1)
def _count_possible(rules: Rules, rows: tuple[Row, ...]) -> int:
    return _solver(rules).possible(rows).bit_count()


def _solver(rules: Rules) -> "Solver":
    from retro.game.solver import solver_for  # most games never need it

    return solver_for(rules)
