"""Crossing colours out, and holding pegs."""

import pytest

from retro.ui.input.events import RightPress
from tests.app.test_chosen_games import by_link
from tests.support.driver import SKINS, Driver, statistics
from tests.support.marks import mostly_thorough


def long_press(id_, seconds=1):
    return f"press {id_}\nwait {seconds}\nrelease {id_}"


@pytest.mark.parametrize("gesture", [long_press("colour.1"), "key x", "pad b"])
@pytest.mark.parametrize(
    "skin", mostly_thorough([*SKINS, "mine"], quick=["win31", "wohle"])
)
def test_a_colour_is_crossed_out_and_brought_back(cli, skin, gesture):
    cli("skins", "new", "mine", "--from", "none")
    game = Driver(f"--skin {skin}").begin()
    plain = game.picture("colour.1")
    game.do(gesture, "move 0 0")
    assert game.state["crossed"] == "1"
    assert game.state["current"][0] == "."
    assert game.picture("colour.1") != plain
    game.do("wait 1", gesture, "move 0 0")
    assert game.state["crossed"] == ""
    assert game.picture("colour.1") == plain


def test_a_slow_tap_places_its_peg_and_so_does_a_crossed_colour():
    game = Driver()
    game.do("right-click colour.2", "right-click colour.5", long_press("colour.2", 0.7))
    assert game.state["crossed"] == "25"
    assert game.state["current"] == "2..."


def test_in_wohle_the_right_button_still_erases():
    game = Driver("--skin wohle").begin()
    game.do("key 1", "right-click colour.2")
    assert game.state["crossed"] == ""
    assert game.state["current"] == "...."


@pytest.mark.parametrize("gesture", [long_press("row.1.2"), "right-click row.1.2"])
def test_a_held_peg_starts_each_row_until_it_is_taken_out(gesture):
    game = Driver("--code 6666")
    game.do("guess 1234", gesture, "type 555", "key enter")
    assert game.state["rows"][1]["pegs"] == "5255"
    assert game.state["held"] == ".2.."
    assert game.state["current"] == ".2.."
    game.do("type 11", "click erase", "type 3", "key backspace")
    assert game.state["current"] == ".2.."
    game.do("click hole.2", "type 1111", "key enter")
    assert game.state["held"] == "...."
    assert game.state["current"] == "...."


@pytest.mark.parametrize(
    "steps",
    [["key left"] * 2 + ["key up", "key x"], ["pad left"] * 2 + ["pad up", "pad b"]],
)
def test_a_peg_is_held_without_a_pointer(steps):
    game = Driver("--code 6666")
    game.do("guess 1234", *steps)
    assert game.state["held"].strip(".") == game.state["focus"][-1]


def test_notes_are_saved_and_cost_no_record():
    game = Driver("--persist")
    game.miss()
    game.do("right-click colour.3", "right-click row.1.4")
    again = Driver("--persist")
    assert again.state == game.state
    assert again.state["crossed"] == "3"
    again.win()
    assert len(statistics()["best_players"]) == 1


def test_notes_are_spoken():
    game = by_link()
    at = game.rect("colour.1").centre
    assert game.app.step([RightPress(at)]).spoken == "1 red is crossed out."
