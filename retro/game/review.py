"""What each row of a finished game told its player."""

from functools import lru_cache
from typing import NamedTuple

from retro.game.game import Row
from retro.game.rules import BUILT_IN, Code, Rules
from retro.game.solver import solver_for

FEW = 6  # codes, which are then shown
QUICKLY_SOLVED = 1296
TOTAL_GUESSES = {"game1": 5801, "game2": 11613, "wohle": 15734}  # by `solve --all`; a test holds them to that


class Lesson(NamedTuple):
    """What tells a guess's skill from its luck."""

    before: int  # the codes that fitted before it
    expected: float  # those that it leaves on average
    best: Code | None  # None where the rules are too large to find it
    best_expected: float | None
    few: tuple[Code, ...]  # all that fitted before it, if they are few


class RowReview(NamedTuple):
    possible: int  # the codes that fit after this row
    could_win: bool
    ruled_out_by: int | None  # the first earlier row that its guess does not fit, from 1


@lru_cache(maxsize=1)
def review(rules: Rules, rows: tuple[Row, ...]) -> tuple[RowReview, ...]:
    solver, reviews = solver_for(rules), []
    codes = solver.possible(())
    for index, row in enumerate(rows):
        codes &= solver.possible([row])
        earlier = enumerate(rows[:index], 1)
        misfit = next(
            (number for number, (pegs, keys) in earlier if rules.score(row.pegs, pegs) != keys), None
        )
        reviews.append(RowReview(codes.bit_count(), misfit is None and rules.allows(row.pegs), misfit))
    return tuple(reviews)


@lru_cache(maxsize=32)
def lesson(rules: Rules, rows: tuple[Row, ...]) -> Lesson:
    """Of the last of these rows."""
    solver = solver_for(rules)
    before = solver.possible(rows[:-1])
    best = solver.fewest_on_average(before, frozenset(peg for row in rows[:-1] for peg in row.pegs))
    few = solver.some_of(before, FEW) if before.bit_count() <= FEW else []
    best_expected = solver.mean_left(before, best) if best else None
    return Lesson(
        before.bit_count(), solver.mean_left(before, rows[-1].pegs), best, best_expected, tuple(few)
    )


@lru_cache(maxsize=1)
def game_of_computer(rules: Rules, secret: Code) -> tuple[Row, ...]:
    return solver_for(rules).solve(secret)


@lru_cache(maxsize=4)
def average_of_computer(rules: Rules) -> float | None:
    """Over all codes. None where working that out would keep the player waiting."""
    if BUILT_IN.get(rules.name) == rules:
        return TOTAL_GUESSES[rules.name] / rules.secret_count
    if rules.code_count > QUICKLY_SOLVED:
        return None
    return sum(solver_for(rules).guesses_needed()) / rules.secret_count
