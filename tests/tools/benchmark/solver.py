"""How long the solver keeps a player waiting."""

import time
from collections import Counter

from retro.game.game import Row
from retro.game.rules import BUILT_IN
from retro.game.solver import Solver


def pair_by_pair(rules, rows, is_tried=None):
    codes = [rules.code_at(index) for index in range(rules.code_count)]
    left = {
        code
        for code in codes
        if all(rules.score(code, row.pegs) == row.keys for row in rows)
    }
    return min(
        filter(is_tried, codes),
        key=lambda g: (
            max(Counter(rules.score(code, g) for code in left).values()),
            g not in left,
        ),
    )


def hints():
    print(
        "\n| Rules | Slowest hint, ms | The same pair by pair, ms | Times faster |\n"
        "|---|---|---|---|"
    )
    for rules in BUILT_IN.values():
        solver = Solver(rules)
        timed = []
        pending = [()]
        # Every position that the strategy reaches in its first three guesses.
        for rows in pending:
            began = time.perf_counter()
            guess = solver.next_guess(rows)
            timed.append((time.perf_counter() - began, rows, guess))
            parts = solver.split(solver.possible(rows), guess) if len(rows) < 2 else ()
            pending += [(*rows, Row(guess, keys)) for keys in parts]
        seconds, rows, guess = max(timed)
        began = time.perf_counter()
        assert pair_by_pair(rules, rows) == guess
        plain = time.perf_counter() - began
        print(
            (
                f"| `{rules.name}` | {1000 * seconds:.0f} | {1000 * plain:.0f} | "
                f"{plain / seconds:.0f} |"
            ),
            flush=True,
        )
