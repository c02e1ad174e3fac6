"""The end of a game, and sharing."""

import json

import pytest

from retro.app.host_interface import Signal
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
