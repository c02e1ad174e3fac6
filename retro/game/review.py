"""What each row of a finished game told its player."""

from functools import lru_cache
from typing import NamedTuple

from retro.game.game import Row
from retro.game.rules import BUILT_IN, Code, Rules
from retro.game.solver import solver_for

FEW = 6  # codes, which are then shown
QUICKLY_SOLVED = 1296
# Over all codes, as `solve --all` gives them. A test holds them to that.
TOTAL_GUESSES = {"game1": 5801, "game2": 11613, "wohle": 15734}


class RowReview(NamedTuple):
    """How one guess did, beside the best that could have been made."""

    before: int  # the codes that fitted before its guess
    possible: int  # and after it
    could_win: bool
    ruled_out_by: int | None  # the first earlier row that it does not fit, from 1
    expected: float  # the codes that it leaves on average
    best: Code
    best_expected: float
    is_estimate: bool  # the best guess was found from a sample
    few: tuple[Code, ...]  # all that fitted before it, if they are few

    @property
    def shortfall(self) -> float:
        """The share of the codes that only the best guess rules out, on average."""
        return (self.expected - self.best_expected) / self.before


@lru_cache(maxsize=1)
def review(rules: Rules, rows: tuple[Row, ...]) -> tuple[RowReview, ...]:
    """Return a review of each row of a game."""
    solver, reviews = solver_for(rules), []
    codes = solver.possible(())
    for index, row in enumerate(rows):
        before, count, codes = codes, codes.bit_count(), codes & solver.possible([row])
        earlier = enumerate(rows[:index], 1)
        misfit = next(
            (n for n, (pegs, keys) in earlier if rules.score(row.pegs, pegs) != keys),
            None,
        )
        played = frozenset(peg for earlier in rows[:index] for peg in earlier.pegs)
        found, is_estimate = solver.fewest_on_average(before, played)
        means = {guess: solver.mean_left(before, guess) for guess in (found, row.pegs)}
        best = min(means, key=means.__getitem__)  # the player's may beat an estimate
        few = tuple(solver.some_of(before, FEW)) if count <= FEW else ()
        facts = (
            count,
            codes.bit_count(),
            misfit is None and rules.allows(row.pegs),
            misfit,
        )
        reviews.append(
            RowReview(*facts, means[row.pegs], best, means[best], is_estimate, few)
        )
    return tuple(reviews)


def weakest_row(rules: Rules, rows: tuple[Row, ...]) -> int | None:
    """Return the weakest row's number, from 1, or None if every guess was the best."""
    shortfalls = [row.shortfall for row in review(rules, rows)]
    return 1 + shortfalls.index(max(shortfalls)) if any(shortfalls) else None


@lru_cache(maxsize=1)
def game_of_computer(rules: Rules, secret: Code) -> tuple[Row, ...]:
    """Return the rows in which the computer breaks a code."""
    return solver_for(rules).solve(secret)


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
