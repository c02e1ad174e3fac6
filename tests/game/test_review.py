"""The review's figures, against a plain enumeration."""

import random
from collections import Counter
from itertools import product

import pytest

from retro.game.game import Row
from retro.game.own_rules import own_rules
from retro.game.review import review, weakest_row
from retro.game.rules import BUILT_IN
from tests.support.marks import thorough


def mean_left(rules, codes, guess):
    return sum(
        size**2 for size in Counter(rules.score(code, guess) for code in codes).values()
    ) / len(codes)


@pytest.mark.parametrize(
    ("guess", "mean"),
    [
        ("1111", 511.98),
        ("1112", 235.95),
        ("1122", 204.54),
        ("1123", 185.27),
        ("1234", 188.19),
    ],
)
def test_the_openings_of_game_1(guess, mean):
    taught = review(BUILT_IN["game1"], (Row(tuple(map(int, guess)), "...."),))[0]
    assert round(taught.expected, 2) == mean
    assert taught.best == (1, 1, 2, 3)
    assert round(taught.best_expected, 2) == 185.27


@pytest.mark.parametrize(
    "name", [*BUILT_IN, "3x5x8", "3x5x8-unique", "3x4x8-vacant-marks"]
)
def test_each_figure_is_that_of_a_plain_enumeration(name):
    rules = BUILT_IN.get(name) or own_rules(name)
    chance = random.Random(name)
    guesses = list(product(rules.pegs, repeat=rules.holes))
    codes = [code for code in guesses if rules.allows(code)]
    secret = chance.choice(codes)
    rows = ()
    searched = 0
    for guess in chance.sample(guesses, 5):
        rows += (Row(guess, rules.score(secret, guess)),)
        taught = review(rules, rows)[-1]
        assert taught.before == len(codes)
        assert taught.expected == mean_left(rules, codes, guess)
        assert taught.best_expected == mean_left(rules, codes, taught.best)
        assert list(taught.few) == (codes if len(codes) <= 6 else [])
        if len(codes) * len(guesses) < 150_000:
            assert taught.best_expected == min(
                mean_left(rules, codes, each) for each in guesses
            )
            searched += 1
        codes = [code for code in codes if rules.score(code, guess) == rows[-1].keys]
    assert searched


@pytest.mark.parametrize(
    "name",
    [
        thorough("3x5x8"),
        "3x5x8-unique",
        thorough("3x4x8-vacant-marks"),
        thorough("4x4x8"),
    ],
)
def test_the_weakest_row_is_that_of_a_plain_enumeration(name):
    rules = own_rules(name)
    chance = random.Random(name)
    guesses = list(product(rules.pegs, repeat=rules.holes))
    for _ in range(3):
        codes = [code for code in guesses if rules.allows(code)]
        secret = chance.choice(codes)
        shortfalls = []
        rows = tuple(
            Row(guess, rules.score(secret, guess))
            for guess in chance.sample(guesses, 4)
        )
        for guess, keys in rows:
            best = min(mean_left(rules, codes, each) for each in guesses)
            shortfalls.append((mean_left(rules, codes, guess) - best) / len(codes))
            codes = [code for code in codes if rules.score(code, guess) == keys]
        assert weakest_row(rules, rows) == (
            1 + shortfalls.index(max(shortfalls)) if any(shortfalls) else None
        )
