"""The review's figures and its blame, against a plain enumeration."""

import random
from collections import Counter
from functools import cache
from itertools import product
from math import log
from sys import intern

import pytest

from retro.game.game import Row
from retro.game.own_rules import own_rules
from retro.game.review import review, weakest_row
from retro.game.rules import BUILT_IN
from retro.game.solver import solver_for
from tests.support.marks import mostly_thorough, thorough


class Enumeration:
    """Works out what a review says by scoring each guess against each code."""

    def __init__(self, rules):
        self.rules = rules
        self.guesses = list(product(rules.pegs, repeat=rules.holes))
        self.secrets = tuple(filter(rules.allows, self.guesses))
        self.answers_to = cache(self._answers_to)
        self.least_mean = cache(self._least_mean)

    def _answers_to(self, guess):
        return {code: intern(self.rules.score(code, guess)) for code in self.secrets}

    def fitting(self, rows):
        codes = self.secrets
        for pegs, keys in rows:
            codes = [code for code in codes if self.rules.score(code, pegs) == keys]
        return tuple(codes)

    def mean(self, codes, guess):
        answers = self.answers_to(guess)
        sizes = Counter(answers[code] for code in codes if code != guess)
        return sum(size * size for size in sizes.values()) / len(codes)

    def _least_mean(self, codes):
        return min(self.mean(codes, guess) for guess in self.guesses)

    def guesses_for(self, codes):
        narrowing = len(self.secrets) / self.least_mean(self.secrets)
        return min(codes, 1) + log(max(codes, 1), narrowing)

    def is_wasted(self, codes, guess):
        answers = {self.rules.score(code, guess) for code in codes}
        return guess not in codes and len(answers) == 1

    def weakest(self, rows):
        costs = {}
        for number, (guess, _) in enumerate(rows, 1):
            codes = self.fitting(rows[: number - 1])
            if self.is_wasted(codes, guess):
                return number
            least = self.least_mean(codes)
            if len(set(self.fitting(rows[:number])) - {guess}) > least:
                mean = self.mean(codes, guess)
                costs[number] = self.guesses_for(mean) - self.guesses_for(least)
        costly = [number for number in costs if costs[number] >= 0.5]
        return max(costly, key=costs.get, default=None)


@cache
def enumeration(name):
    return Enumeration(BUILT_IN.get(name) or own_rules(name))


def by_hints(plain, rows, _chance):
    return solver_for(plain.rules).next_guess(rows)


def sensibly(plain, rows, chance):
    return chance.choice(plain.fitting(rows))


def forgetfully(plain, rows, chance):
    return chance.choice(plain.fitting(rows[-1:]))


def at_random(plain, _rows, chance):
    return chance.choice(plain.guesses)


def play(plain, players, chance):
    """Return the rows of a game, each of which one of the players guesses."""
    secret = chance.choice(plain.secrets)
    rows = ()
    while len(rows) < plain.rules.rows:
        guess = chance.choice(players)(plain, rows, chance)
        rows += (Row(guess, plain.rules.score(secret, guess)),)
        if guess == secret:
            break
    return rows


@pytest.mark.parametrize("player", [by_hints, sensibly, forgetfully, at_random])
@pytest.mark.parametrize(
    "name",
    [
        "3x4x8",
        "3x4x8-unique",
        "3x3x8-vacant-marks",
        thorough("4x3x8-marks-once"),
        thorough("4x4x10"),
        thorough("game1"),
    ],
)
def test_a_review_is_that_of_a_plain_enumeration(name, player, rounds):
    plain = enumeration(name)
    chance = random.Random(name)
    for _ in range(rounds(16)):
        rows = play(plain, [player], chance)
        reviews = review(plain.rules, rows)
        for index, (guess, _) in enumerate(rows):
            found = reviews[index]
            codes = plain.fitting(rows[:index])
            assert found.before == len(codes)
            assert found.left == len(set(plain.fitting(rows[: index + 1])) - {guess})
            assert found.could_win == (guess in codes)
            assert found.is_wasted == plain.is_wasted(codes, guess)
            assert found.expected == plain.mean(codes, guess)
            assert found.best_expected == plain.least_mean(codes)
            assert found.best_expected == plain.mean(codes, found.best)
        assert weakest_row(reviews) == plain.weakest(rows)


@pytest.mark.parametrize(
    "name", mostly_thorough([*BUILT_IN, "2x9x12", "5x8x12"], quick=["game1", "2x9x12"])
)
def test_a_game_of_hints_is_never_blamed(name, rounds):
    plain = enumeration(name)
    chance = random.Random(name)
    for _ in range(rounds(40)):
        rows = play(plain, [by_hints], chance)
        assert weakest_row(review(plain.rules, rows)) is None


@pytest.mark.parametrize(
    "name", mostly_thorough([*BUILT_IN, "2x9x12", "3x6x12"], quick=["2x9x12"])
)
def test_a_hint_among_other_rows_is_never_blamed(name, rounds):
    plain = enumeration(name)
    chance = random.Random(name)
    for _ in range(rounds(60)):
        rows = play(plain, [by_hints, sensibly], chance)
        if weakest := weakest_row(review(plain.rules, rows)):
            *earlier, blamed = rows[:weakest]
            assert blamed.pegs != by_hints(plain, earlier, chance)


@pytest.mark.thorough
@pytest.mark.parametrize("name", BUILT_IN)
def test_guesses_that_all_could_win_are_rarely_blamed(name):
    plain = enumeration(name)
    chance = random.Random(name)
    games = [play(plain, [sensibly], chance) for _ in range(100)]
    blamed = [rows for rows in games if weakest_row(review(plain.rules, rows))]
    assert len(blamed) <= 10
