"""Rules of the player's own."""

import json

import pytest

from tests.support.driver import Driver, write
from tests.support.hands import Hand, every_hand


def open_dialog(game):
    if "menu.game" in game.parts:
        game.do("key alt+g", "key r")
    else:
        game.do("click more", "click custom")


@every_hand
@pytest.mark.parametrize(
    ("skin", "name"), [("win31", "3x6x9-unique"), ("wohle", "3x8x9-unique-marks-30s")]
)
@pytest.mark.thorough
def test_they_are_chosen_played_and_remembered(home, skin, name, hand):
    game = Driver(f"--skin {skin} --persist")
    open_dialog(game)
    for id_ in ("fewer_holes", "fewer_rows", "repeats"):
        Hand(game, hand).press(id_)
    codes = 120 if skin == "win31" else 336
    assert game.parts["codes"]["label"] == f"Possible codes: {codes}"
    Hand(game, hand).press("ok")
    game.win()
    assert game.state["rules"] == name
    assert Driver(f"--skin {skin} --persist").state["rules"] == name
    counted = json.loads((home / "statistics.json").read_text())["rules"]
    assert [key.partition("/")[0] for key in counted] == [name]
    game.do("key esc")
    open_dialog(game)
    game.do("click usual")
    assert game.state["rules"] == game.skin.rules


def test_for_more_it_offers_a_skin_that_can_show_them():
    game = Driver()
    open_dialog(game)
    game.do("click more_holes", "click ok")
    assert game.parts["text"]["label"].endswith("Play them in Tabletop?")
    game.do("click ok")
    assert game.state["skin"] == "tabletop"
    assert game.state["rules"] == "5x6x10"
    assert game.state["phase"] == "playing"


def test_the_dialog_says_why_not():
    game = Driver()
    open_dialog(game)
    game.do(*["click fewer_colours"] * 3, "click repeats", "click ok")
    assert "a colour for each hole" in game.parts["text"]["label"]
    assert game.state["rules"] == "game1"


def test_their_name_works_in_commands(cli):
    assert Driver("--rules 3X5x8-vacant --seed 4").state["rules"] == "3x5x8-vacant"
    assert (
        json.loads(cli("solve", "--rules", "3x4x8-unique", "--all").out)["codes"] == 24
    )
    for name, why in {
        "5x3x8-unique": "5 holes need as many",
        "9x6x10": "2 to 6 holes",
        "4x6": "as in 4x8x12",
    }.items():
        assert why in cli("solve", "--rules", name, "--all").err


def test_a_kiosk_does_not_offer_them():
    game = Driver("--kiosk")
    game.do("click menu.game")
    assert not game.labelled("Custom Rules...")["enabled"]
    wohle = Driver("--kiosk --skin wohle")
    wohle.do("click more")
    assert "today" in wohle.parts
    assert "custom" not in wohle.parts


def test_it_offers_only_what_some_skin_shows_and_loads_none_for_that(home):
    for number in range(40):
        write(
            home / f"skins/child{number}/skin.yaml",
            "format: 2\nextends: win31\npalette: {baize: no colour}",
        )
    game = Driver()
    open_dialog(game)
    assert game.parts["played_in"]["label"] == "Played in: Master Mind"
    game.do(*["click more_holes", "click more_colours"] * 4)
    assert game.parts["holes"]["label"] == "Holes: 5"
    assert game.parts["colours"]["label"] == "Colours: 8"
    assert game.parts["played_in"]["label"] == "Played in: Tabletop"
    assert not game.parts["more_time"]["enabled"]


def test_five_holes_with_eight_colours_are_one_click_away():
    game = Driver("--skin wohle")
    open_dialog(game)
    game.do("click large", "click ok", "click ok")
    assert game.state["skin"] == "tabletop"
    assert game.state["rules"] == "five"


@pytest.mark.parametrize(
    ("steps", "label"),
    [
        ("type 7", "Rows: 7"),
        ("type 15", "Rows: 15"),
        ("type 25", "Rows: 5"),
        ("type 0", "Rows: 10"),
        ("type 1; key tab; key shift+tab; type 2", "Rows: 2"),
        ("type 1; key up; type 8", "Rows: 8"),
    ],
)
def test_a_number_can_be_typed(steps, label):
    game = Driver()
    open_dialog(game)
    game.do("key alt+r", *steps.split("; "))
    assert game.parts["rows"]["label"] == label


def test_usual_is_live_once_a_number_has_changed():
    game = Driver()
    open_dialog(game)
    assert not game.parts["usual"]["enabled"]
    game.do("click more_rows", "click usual")
    assert "window.custom" not in game.parts
    assert game.state["rules"] == "game1"


def test_usual_returns_from_the_skin_that_the_rules_needed():
    game = Driver()
    open_dialog(game)
    game.do("click large", "click ok", "click ok")
    open_dialog(game)
    game.do("click usual")
    assert game.state["skin"] == "win31"
    assert game.state["rules"] == "game1"
    assert "window.custom" not in game.parts
    open_dialog(game)
    assert not game.parts["usual"]["enabled"]


def test_a_code_that_may_not_repeat_says_why():
    game = Driver("--rules 4x6x10-unique")
    game.do("key f3", "type 11")
    assert (
        game.parts["text"]["label"] == "Under these rules, a code has no colour twice."
    )
