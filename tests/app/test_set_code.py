"""A person as Codemaker."""

import json

import pytest

from retro.game.rules import BUILT_IN
from tests.support.driver import Driver, statistics
from tests.support.hands import Hand, every_hand
from tests.support.marks import mostly_thorough

CODES = {"win31": "3351", "wohle": "8351", "tabletop": "83517"}


@every_hand
@pytest.mark.parametrize("skin", mostly_thorough(CODES, quick=["win31", "wohle"]))
def test_a_friend_breaks_it_and_nothing_tells_it_before(home, skin, hand):
    game = Driver(f"--skin {skin} --seed 1 --persist")
    code = CODES[skin]
    player = Hand(game, hand)
    closed = game.picture("code")
    player.use("set_code")
    assert game.state["phase"] == "making"
    assert game.picture("code") != closed
    player.guess(code)
    state = game.state
    assert state["phase"] == "playing"
    assert state["rows"] == []
    assert state["code"] is None
    assert state["focus"] in (None, "colour.1")
    assert game.picture("code") == closed
    assert game.events("peg") == []
    assert code not in json.dumps([game.log, state])
    assert code not in (home / "games.json").read_text()
    assert Driver(f"--skin {skin} --seed {state['number']}").secret == code
    player.guess(code)
    assert game.state["phase"] == "won"
    assert statistics(None) == {}


def test_it_resumes_and_its_number_sets_no_record_here_either():
    game = Driver("--persist")
    game.do("key f3", "guess 3351")
    again = Driver("--persist")
    assert again.secret == "3351"
    again.do("key f2", "click ok")
    again.choose("select", "Select Game...")
    again.do(f"type {game.state['number']}", "key enter", "guess 3351")
    assert again.parts["text"]["label"].startswith("Player 2 needed 1 guess.")
    assert statistics(None) == {}


@pytest.mark.parametrize("start", ["play", "timer"])
def test_in_wohle_the_friends_first_play_starts_the_code(start):
    game = Driver("--skin wohle --persist")
    game.do("key f3", "guess 8351")
    assert any("Player 2" in label for label in game.labels)
    assert game.do(f"click {start}")[0]["timed"] == (start == "timer")
    assert game.secret == "8351"
    game.miss()
    again = Driver("--skin wohle --persist")
    assert again.secret == "8351"
    assert len(again.state["rows"]) == 1


@pytest.mark.parametrize("monitor", ["640x480", "390x720"])
@pytest.mark.parametrize("skin", CODES)
def test_a_button_cancels_it(skin, monitor):
    game = Driver(f"--skin {skin} --kiosk --monitor {monitor}")
    game.miss()
    game.do("key f3", "key 1", 'click "Cancel"')
    assert game.state["phase"] == "playing"
    assert len(game.state["rows"]) == 1


def test_todays_game_does_not_take_its_place_unasked():
    game = Driver()
    game.do("key f3", "guess 3351", "key f9", "click cancel")
    assert game.secret == "3351"


def test_the_demo_breaks_a_code_with_vacant_holes():
    game = Driver("--rules game2")
    game.do("key f3", "drag colour.5 hole.3", "renew")
    assert game.state["phase"] == "making"
    assert game.state["current"] == "...."
    game.do("click check")
    game.choose("demo", "Demo")
    game.do("wait 60")
    assert game.events("win")[0]["code"] == "0050"


@pytest.mark.parametrize("way_back", [["key f3"], ["skin wohle", "skin win31"]])
def test_the_game_in_progress_waits_until_the_code_is_set(way_back):
    game = Driver("--seed 1")
    game.miss()
    before = game.state
    game.do("key f3", "type 12", "key h", *way_back)
    assert game.state == before
    assert game.events("hint") == []


def test_a_kiosk_visitor_can_set_one_and_a_reset_forgets_it():
    game = Driver("--kiosk")
    game.do("click menu.play", "click menu.play.set_code", "guess 3351", "guess 3351")
    assert game.state["phase"] == "won"
    assert "initials" not in game.parts
    game.do("key f3", "type 12", "wait 61", "key 1")
    assert game.state["phase"] == "playing"
    assert game.state["current"] == "...."


@pytest.mark.parametrize(
    "rules", [*BUILT_IN.values(), BUILT_IN["game2"]._replace(repeats=False)]
)
def test_the_search_finds_what_the_numbers_deal(rules):
    assert all(rules.number_of(rules.code_of_game(n), n) == n for n in range(500))
