"""A challenge for a friend, and the best games."""

import json

import pytest

from tests.support.driver import Driver, write
from tests.support.hands import Hand, every_hand

GAME = (
    "guess 1122",
    "guess 1344",
    "guess 2566",
    "guess 4346",
    "guess 1111",
    "guess 4345",
)


def reviewed(options=""):
    game = Driver(f"--seed 8 --profile 1280x1024 {options}")
    game.do(*GAME, "key f7")
    return game


def sheet(game):
    return [
        part.label
        for part in game.layout.parts
        if part.id.removeprefix("sheet.").isdigit()
    ]


@pytest.mark.parametrize("skin", ["win31", "wohle", "tabletop"])
def test_a_challenge_leads_to_the_same_game_and_ends_none(skin):
    game = Driver(f"--skin {skin}")
    code = "33512" if skin == "tabletop" else "3351"
    game.do("key f3", f"guess {code}", "key c")
    text = game.state["challenge"]
    assert sheet(game) == text.split("\n")
    assert code not in text
    assert game.state["phase"] == "playing"
    friend = Driver(text.rpartition("retropegs ")[2])
    assert friend.secret == code
    assert friend.state["rules"] == game.state["rules"]
    assert Driver(f"--skin {skin} --kiosk").state["challenge"] is None


@every_hand
def test_a_challenge_is_in_reach(hand):
    game = Driver("--skin wohle")
    game.do("click more")
    Hand(game, hand).press("challenge")
    assert sheet(game)[0] == "Can you break this code?"


@pytest.mark.parametrize("layout", ["", "--profile upright"])
@pytest.mark.parametrize("skin", ["win31", "wohle", "tabletop"])
def test_todays_game_is_two_taps_away_and_says_what_it_is(skin, layout):
    game = Driver(f"--skin {skin} {layout} --today 2027-03-04")
    game.choose("set_code", "Set a Code")
    assert game.state["phase"] == "making"
    game.choose("today", "Today's Game")
    assert "Today's Game" in game.parts["status"]["label"]
    game.win()
    assert any(
        label.endswith(("Days in a row: 1", "Daily run: 1")) for label in game.labels
    )
    assert game.layout.cut_texts == ()
    game.do('click "Share"')
    assert "Today's Game" in game.state["share"]
    assert "Today's Game" in sheet(game)


def test_the_statistics_have_averages_and_the_best_games_can_be_reviewed(home):
    old = {
        "wins_by_guesses": [0, 1],
        "best_players": [{"guesses": 2, "milliseconds": 5}],
    }
    write(home / "statistics.json", json.dumps({"format": 1, "rules": {"game1": old}}))
    game = reviewed("--persist --today 2027-03-04")
    game.do("click new_game", "guess 1111", "key f4")
    assert {"Your average: 4.0", "The computer's: 4.5"} <= set(game.labels)
    game.do("click players")
    assert game.parts["table.1"]["label"].startswith("1. 2")
    assert not game.parts["review"]["enabled"]
    game.do("key down")
    assert game.parts["when"]["label"] == "2027-03-04\n#8"
    game.do("click review")
    assert sheet(game)[1] == "1: 256"
    assert "Share" not in game.labels
    assert len(game.state["rows"]) == 1
