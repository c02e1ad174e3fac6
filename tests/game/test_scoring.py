import random
from collections import Counter

import pytest

from retro.game.rules import BUILT_IN, Rules
from tests.support.driver import Driver
from tests.support.marks import thorough


@pytest.mark.parametrize(
    ("rules", "code", "guess", "keys"),
    [
        ("game1", "1234", "1111", "B..."),
        ("game1", "1234", "5554", "B..."),
        ("game1", "1234", "5115", "W..."),
        ("game1", "1122", "2211", "WWWW"),
        ("game2", "1020", "0023", "BBW."),
        ("game2", "1234", "0000", "...."),
        ("wohle", "1234", "1111", "BWWW"),
        ("wohle", "1234", "5115", "XWWX"),
        ("wohle", "1123", "1381", "BWXW"),
    ],
)
@pytest.mark.parametrize("skin", ["win31", "wohle"])
def test_key_pegs(skin, rules, code, guess, keys):
    game = Driver(f"--skin {skin} --rules {rules} --code {code}").begin()
    game.do(f"guess {guess}")
    assert game.events("guess") == [{"event": "guess", "pegs": guess, "keys": keys}]


@pytest.mark.parametrize(
    ("guess", "counts"),
    [
        ((1, 1, 2, 2), [256, 256, 96, 16, 1, 256, 208, 36, 0, 114, 32, 4, 20, 1]),
        ((1, 2, 3, 4), [16, 152, 312, 136, 9, 108, 252, 132, 8, 96, 48, 6, 20, 1]),
    ],
)
def test_all_codes_answer_a_first_guess_as_published(guess, counts):
    rules = BUILT_IN["game1"]
    answers = (rules.score(rules.code_at(index), guess) for index in range(1296))
    found = Counter(f"{keys.count('B')}{keys.count('W')}" for keys in answers)
    answers = [
        f"{blacks}{whites}" for blacks in range(5) for whites in range(5 - blacks)
    ]
    assert [found[answer] for answer in answers if answer != "31"] == counts


def random_pairs(feedback):
    chance = random.Random(1)
    for _ in range(2000):
        rules = Rules(
            "any",
            colours=chance.randint(2, 9),
            holes=chance.randint(2, 6),
            rows=10,
            vacant=chance.random() < 0.5,
            feedback=feedback,
        )
        code = rules.code_at(chance.randrange(rules.code_count))
        guess = rules.code_at(chance.randrange(rules.code_count))
        yield rules, code, guess


def test_counted_keys_are_symmetric_sorted_and_count_shared_colours():
    for rules, code, guess in random_pairs("counted"):
        keys = rules.score(code, guess)
        blacks = sum(a == b for a, b in zip(code, guess, strict=True))
        shared = (Counter(code) & Counter(guess)).total()
        assert keys == rules.score(guess, code)
        assert keys == ("B" * blacks + "W" * (shared - blacks)).ljust(len(code), ".")


def test_a_mark_depends_on_its_own_peg_alone():
    for rules, code, guess in random_pairs("position"):
        for hole, key in enumerate(rules.score(code, guess)):
            assert (key == "B") == (code[hole] == guess[hole])
            assert (key == "X") == (guess[hole] not in code)


def test_counted_marks_by_position_add_up_to_counted_keys():
    for rules, code, guess in random_pairs("position_counted"):
        counted = rules._replace(feedback="counted").score(code, guess)
        assert "".join(sorted(rules.score(code, guess))).replace("X", ".") == counted


@pytest.mark.parametrize(
    ("name", "count"),
    [("game1", 1296), thorough("game2", 2401), thorough("wohle", 4096)],
)
def test_every_code_is_dealt_about_equally_often(name, count):
    dealt = Counter(map(BUILT_IN[name].code_of_game, range(count * 20)))
    assert len(dealt) == count
    assert 0.9 < sum((times - 20) ** 2 / 20 for times in dealt.values()) / count < 1.1


def test_a_game_number_keeps_its_code_in_every_release():
    assert Driver("--skin win31 --seed 7").secret == "5614"
    assert Driver("--skin wohle --seed 7").secret == "7838"
    # SplitMix64's published first output for seed 0 is 0xE220A8397B1DCDAF, and 0xDAF is
    # 6657 in octal.
    assert BUILT_IN["wohle"].code_of_game(0) == (7, 7, 6, 8)
