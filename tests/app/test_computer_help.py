"""Hints, counting and the demo."""

import pytest

from tests.support.driver import SKINS, Driver, statistics

every_skin = pytest.mark.parametrize("skin", SKINS)


@every_skin
def test_hints_alone_win(skin):
    game = Driver(f"--skin {skin} --seed 9").begin()
    while game.state["phase"] == "playing":
        (hint,) = game.do("click hint")
        assert game.state["current"] == hint["pegs"]
        game.do("click check" if "check" in game.parts else "click hint")
    counts = [hint["possible"] for hint in game.events("hint")]
    assert game.state["phase"] == "won"
    assert counts == sorted(counts, reverse=True)


def test_a_hint_knows_only_what_the_board_shows():
    games = [Driver(f"--code {code}") for code in ("3456", "6666")]
    hints = [game.do("guess 1122", "click hint")[-1] for game in games]
    assert hints[0] == hints[1] == {"event": "hint", "pegs": "3345", "possible": 256}


def test_in_wohle_a_colour_replaces_a_hint():
    game = Driver("--skin wohle").begin()
    game.do("click hint", "click colour.7")
    assert game.state["current"] == "7..."
    assert game.state["rows"] == []


@pytest.mark.parametrize(
    ("skin", "count"), [("win31", 1296), ("wohle", 4096), ("tabletop", 32768)]
)
def test_counting_the_possible_codes(skin, count):
    game = Driver(f"--skin {skin}").begin()
    game.choose("count", "Count Codes")
    answer = game.parts["text" if game.skin.play.announce else "status"]
    assert answer["label"].split()[-1] == str(count)


@every_skin
def test_the_demo_plays_at_a_watchable_pace_and_counts_for_nothing(skin, home):
    game = Driver(f"--skin {skin} --seed 9 --persist")
    game.choose("demo", "Demo")
    game.do("wait 2")
    assert len(game.events("peg")) == 3
    game.do("wait 60")
    assert game.state["phase"] == "won"
    assert statistics(None) == {}


def test_a_move_stops_the_demo_and_the_game_is_the_players_again():
    game = Driver("--persist")
    game.choose("demo", "Demo")
    game.do("wait 1", "click colour.6", "wait 9")
    assert game.state["current"] == Driver("--persist").state["current"] == "16.."
