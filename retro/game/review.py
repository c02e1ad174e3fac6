"""Judges each guess of a finished game against the best one that could be made."""

from collections.abc import Sequence
from functools import lru_cache
from math import log
from typing import NamedTuple

from retro.game.game import Row
from retro.game.rules import BLACK, BUILT_IN, Code, Rules
from retro.game.solver import solver_for

# In guesses. So much is lost by playing neither of the last two codes. Hints lose
# less, and under the built-in rules so do 9 in 10 games whose guesses all could win.
COST_THAT_MATTERS = 0.5

QUICKLY_SOLVED = 1296
# The solver's guesses, summed over all codes as by `solve --all`. A test checks them.
TOTAL_GUESSES = {"game1": 5801, "game2": 11613, "wohle": 15734}


class RowReview(NamedTuple):
    """How good one guess was, compared with the best possible guess."""

    before: int  # the codes that fitted before it
    left: int  # those that fit after it, or 0 if it won
    could_win: bool
    expected: float  # what `left` is on average, over the codes that fitted
    best: Code  # the guess for which that is least
    best_expected: float

    @property
    def is_wasted(self) -> bool:
        """Whether the guess could neither win nor rule out any code."""
        return self.expected == self.before


@lru_cache(maxsize=1)
def review(rules: Rules, rows: tuple[Row, ...]) -> tuple[RowReview, ...]:
    """Return a review of each row of a game."""
    solver = solver_for(rules)
    codes = solver.possible(())
    played: frozenset[int] = frozenset()
    reviews = []
    for row in rows:
        found = solver.fewest_on_average(codes, played)
        means = {guess: solver.mean_left(codes, guess) for guess in (found, row.pegs)}
        best = min(means, key=means.__getitem__)  # the player's may beat an estimate
        after = codes & solver.possible([row])
        has_won = row.keys == BLACK * rules.holes
        reviews.append(
            RowReview(
                before=codes.bit_count(),
                left=0 if has_won else after.bit_count(),
                could_win=solver.holds(codes, row.pegs),
                expected=means[row.pegs],
                best=best,
                best_expected=means[best],
            )
        )
        codes = after
        played = played.union(row.pegs)
    return tuple(reviews)


def weakest_row(rows: Sequence[RowReview]) -> int | None:
    """Return the number, counting from 1, of the game's worst row, or None.

    The worst row is the one that is estimated to have cost the most extra guesses. The
    first wasted row is chosen if there is one, since it costs a whole guess. The result
    is None if no row cost as much as `COST_THAT_MATTERS`.
    """
    for number, row in enumerate(rows, 1):
        if row.is_wasted:
            return number
    if not rows:
        return None
    # The best opening shows how fast these rules let a player narrow the codes down.
    narrowing = rows[0].before / rows[0].best_expected
    costs = [_cost(row, narrowing) for row in rows]
    most = max(costs)
    return costs.index(most) + 1 if most >= COST_THAT_MATTERS else None


def _cost(row: RowReview, narrowing: float) -> float:
    """Estimate how many extra guesses a row cost, compared with the best guess.

    Each guess is assumed to divide the number of possible codes by `narrowing`. A guess
    that turned out well costs nothing, so the winning guess never has a cost.
    """

    def guesses_for(codes: float) -> float:
        return codes if codes <= 1 else 1 + log(codes, narrowing)

    if row.left <= row.best_expected:
        return 0
    return guesses_for(row.expected) - guesses_for(row.best_expected)


@lru_cache(maxsize=1)
def guesses_of_computer(rules: Rules, secret: Code) -> int:
    """Return how many guesses the computer needs to break a code."""
    return len(solver_for(rules).solve(secret))


@lru_cache(maxsize=4)
def average_of_computer(rules: Rules) -> float | None:
    """Return how many guesses the computer needs, on average over all codes.

    Return None where working that out would keep the player waiting.
    """
    if BUILT_IN.get(rules.name) == rules:
        return TOTAL_GUESSES[rules.name] / rules.secret_count
    if rules.code_count > QUICKLY_SOLVED:
        return None
    return sum(solver_for(rules).guesses_needed()) / rules.secret_count
