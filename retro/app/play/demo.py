"""The computer's moves, at a pace that people can follow."""

from functools import lru_cache
from typing import NamedTuple

from retro.game.game import Game, Row
from retro.game.rules import Code, Rules
from retro.game.solver import solver_for

MOVE_TIME = 600


class Demo(NamedTuple):
    due: int  # when the next move is made
    moves: int = 0
    last_peg: int | None = None

    def after(self, peg: int | None) -> "Demo":
        return Demo(self.due + MOVE_TIME, self.moves + 1, peg)


def next_peg(game: Game) -> int | None:
    """The peg that the computer places next, or None if it checks the row."""
    return (
        None
        if game.next_hole is None
        else best_guess(game.rules, game.rows)[game.next_hole]
    )


@lru_cache(maxsize=1)
def best_guess(rules: Rules, rows: tuple[Row, ...]) -> Code:
    return solver_for(rules).next_guess(rows)


def codes_that_fit(game: Game) -> int:
    return _count(game.rules, game.rows)


@lru_cache(maxsize=1)
def _count(rules: Rules, rows: tuple[Row, ...]) -> int:
    return solver_for(rules).possible(rows).bit_count()
