"""The end of a game, the review, and sharing."""

import itertools
import json
import random

import pytest

from retro.app.host_interface import Signal
from retro.game.game import Row
from retro.game.review import review
from retro.game.rules import Rules
from tests.support.driver import Driver
from tests.support.hands import Hand, every_hand
from tests.support.marks import thorough

ROWS = ("guess 1122", "guess 1344", "guess 3351")


@every_hand
@pytest.mark.parametrize(
    "look",
    ["win31", "wohle", thorough("tabletop"), thorough("wohle --profile upright")],
)
def test_review_share_and_a_new_game_are_one_step_away(look, hand):
    game = Driver(f"--skin {look} --seed 9")
    player = Hand(game, hand)
    game.miss()
    assert game.state["review"] is game.state["share"] is None
    game.win()
    player.use("review")
    assert game.parts["sheet.2"]["label"].startswith("2:")
    player.use("share")
    assert game.parts["sheet.0"]["label"].endswith("#9")
    assert game.parts["sheet.1"]["label"] == "Solved in 2 guesses"
    player.use("ok")
    player.use("new")
    assert game.state["phase"] == "playing"
    assert game.state["rows"] == []


def test_the_review_in_words_and_figures(cli):
    game = Driver("--code 3351")
    game.do(*ROWS, "click review")
    assert [(row["possible"], row["could_win"]) for row in game.state["review"]] == [
        (256, True),
        (48, False),
        (1, True),
    ]
    assert [game.parts[f"sheet.{line}"]["label"] for line in range(3)] == [
        "At the start: 1296 left",
        "1: 256 left",
        "2: 48 left, weakest",
    ]
    needed = len(cli("solve", "--code", "3351").out.splitlines())
    assert f"the computer needs {needed} guesses.\n" in game.parts["text"]["label"]


@pytest.mark.parametrize("repeats", [True, False])
@pytest.mark.parametrize("feedback", ["counted", "position", "position_counted"])
def test_the_review_agrees_with_a_plain_enumeration(feedback, repeats):
    chance = random.Random(feedback)
    for _ in range(12):
        rules = Rules(
            "any",
            chance.randint(4, 6),
            chance.randint(2, 4),
            6,
            chance.random() < 0.5,
            feedback,
            0,
            repeats,
        )
        every = list(itertools.product(rules.pegs, repeat=rules.holes))
        left = [code for code in every if repeats or len(set(code)) == len(code)]
        secret = chance.choice(left)
        rows = tuple(
            Row(guess, rules.score(secret, guess))
            for guess in chance.choices(every, k=6)
        )
        for index, (row, found) in enumerate(
            zip(rows, review(rules, rows), strict=True)
        ):
            misfits = [
                n
                for n, old in enumerate(rows[:index], 1)
                if rules.score(row.pegs, old.pegs) != old.keys
            ]
            could_win = row.pegs in left
            left = [code for code in left if rules.score(code, row.pegs) == row.keys]
            assert found[1:4] == (len(left), could_win, min(misfits, default=None))


@pytest.mark.parametrize(
    "steps", [["key end"], ["wheel 9 sheet"], ["drag 160 140 160 0"] * 2]
)
def test_a_long_review_scrolls_to_its_last_row(steps):
    game = Driver("--skin wohle --code 3351").begin()
    game.do(*["guess 1111"] * 10, "key f7")
    assert "sheet.10" not in game.parts
    game.do(*steps)
    assert "sheet.10" in game.parts


def test_the_shared_text_has_keys_and_no_colours():
    game = Driver("--seed 9 --code 3351")
    game.do(*ROWS)
    assert game.state["share"].replace("\u2796", "-").split("\n") == [
        "Master Mind, Game No. 1, #9",
        "Solved in 3 guesses",
        "⚪---",
        "⚫⚪--",
        "⚫⚫⚫⚫",
    ]
    game.do("key s")
    assert [game.parts[f"sheet.{line}"]["label"] for line in (2, 3, 4)] == [
        "W...",
        "BW..",
        "BBBB",
    ]
    assert game.skin.pegs.keys.frames[1] in {
        getattr(each, "bitmap", None) for each in game.layout.operations[-40:]
    }
    game.send(Signal.COPIED)
    assert game.parts["text"]["label"].endswith("Copied to the clipboard.")


def test_a_kiosk_reviews_but_does_not_share():
    game = Driver("--kiosk --code 3351")
    game.do(*ROWS, "key s", "click review")
    assert "sheet" in game.parts
    assert "Share" not in game.labels
    assert game.state["share"] is None


def test_the_result_is_said_once():
    game = Driver()
    game.win()
    assert game.labels.count("You broke the code in 1 guess!") == 1
    assert "window.message" in game.parts
    game.do("click ok")
    assert game.parts["status"]["label"] == "You broke the code in 1 guess!"


def test_a_double_click_that_wins_starts_no_new_game():
    game = Driver("--code 3351")
    game.do("type 3351", "double-click check")
    assert game.state["phase"] == "won"


def test_statistics_round_and_show_times_only_with_a_clock(home):
    counts = {"played": 3, "won": 2}
    (home / "statistics.json").write_text(
        json.dumps({"format": 1, "rules": {"game1": counts, "wohle": counts}})
    )
    for options, has_times in (
        ("", False),
        ("--skin wohle", True),
        ("--skin wohle --rules game1", False),
    ):
        game = Driver(f"--persist {options}")
        game.do("key f4")
        text = " ".join(game.labels)
        assert "(67%)" in text
        assert ("Best times" in text) == ("none yet" in text) == has_times


def test_an_entered_number_can_be_played_against_the_clock():
    game = Driver("--skin wohle")
    game.do("click more", "click select", "type 77", "click timed", "wait 2")
    assert game.state["number"] == 77
    assert game.state["seconds_left"] == 28


def test_the_review_marks_the_weakest_row_and_gives_a_verdict():
    game = Driver("--code 3456")
    game.do("guess 1123", "guess 1123", "guess 3456", "key f7")
    assert [row["weakest"] for row in game.state["review"]] == [False, True, False]
    assert game.parts["sheet.2"]["label"].endswith("weakest")
    assert game.parts["text"]["label"].endswith(
        "Better guesses were there, but luck was with you."
    )


def test_a_hint_is_not_blamed_in_silence_and_an_estimate_says_so():
    game = Driver("--skin tabletop --code 87163")
    game.do(
        *["click hint", "click check"] * 2, "guess 87163", "key f7", "wheel 9 sheet"
    )
    assert any(
        "guards against the worst case" in text and "an estimate" in text
        for text in game.labels
    )
