import json
import random

import pytest

from retro.game.game import Row
from retro.game.review import TOTAL_GUESSES
from retro.game.rules import BUILT_IN, Rules
from retro.game.solver import Solver
from tests.support.marks import mostly_thorough, thorough
from tests.tools.benchmark.solver import pair_by_pair

OPENINGS = {"game1": "1122", "game2": "0123", "wohle": "1234"}
TOTALS = {
    "game1": {"codes": 1296, "total": 5801, "worst": 5},
    "game2": {"codes": 2401, "total": 11613, "worst": 6},
    "wohle": {"codes": 4096, "total": 15734, "worst": 5},
}


@pytest.mark.parametrize("rules", mostly_thorough(BUILT_IN, quick=["game1"]))
def test_knuths_totals(cli, rules):
    found = json.loads(cli("solve", "--rules", rules, "--all").out)
    assert found == TOTALS[rules]
    assert found["total"] == TOTAL_GUESSES[rules]
    lines = cli("solve", "--rules", rules, "--code", "3632").out.splitlines()
    assert lines[0][:4] == OPENINGS[rules]
    assert lines[-1] == "3632 BBBB"


def positions(solver, chance):
    rules = solver.rules
    rows = ()
    code = rules.code_at(chance.randrange(rules.code_count))
    while not rows or rows[-1].pegs != code:
        guess = solver.next_guess(rows)
        yield rows, guess
        rows += (Row(guess, rules.score(code, guess)),)


@pytest.mark.parametrize("feedback", ["counted", "position", "position_counted"])
@pytest.mark.parametrize(
    ("colours", "holes", "vacant"),
    [thorough(3, 4, True), (5, 3, False), thorough(2, 6, False), thorough(3, 5, False)],
)
def test_bit_sets_choose_what_plain_scoring_chooses(feedback, colours, holes, vacant):
    solver = Solver(Rules("small", colours, holes, 10, vacant, feedback))
    chance = random.Random(2)
    for _ in range(3):
        for rows, guess in positions(solver, chance):
            assert guess == pair_by_pair(solver.rules, rows)


@pytest.mark.parametrize(
    "rules",
    [
        Rules("five", 8, 5),
        Rules("huge", 9, 6, 20, True),
        Rules("marks", 9, 6, 20, True, "position_counted"),
    ],
)
def test_the_bounded_search_still_finds_the_code(rules):
    solver = Solver(rules)
    chance = random.Random(3)
    assert max(len(list(positions(solver, chance))) for _ in range(3)) <= 12


@pytest.mark.thorough
def test_a_built_in_hint_is_exact_even_after_a_wasted_guess():
    rules = BUILT_IN["wohle"]
    rows = (Row((1, 1, 2, 2), "XXXX"),)

    def takes_new_colours_in_order(guess):
        """Any other guess is one of these with its colours renamed, and comes later."""
        new = list(dict.fromkeys(peg for peg in guess if peg > 2))
        return new == list(range(3, 3 + len(new)))

    assert Solver(rules).next_guess(rows) == pair_by_pair(
        rules, rows, takes_new_colours_in_order
    )


def test_a_skins_own_rules_can_be_solved(cli):
    assert cli("solve", "--rules", "five", "--code", "81726").out.endswith(
        "81726 BBBBB\n"
    )
