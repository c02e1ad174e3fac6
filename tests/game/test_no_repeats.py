import json

import pytest

from retro.game.rules import Rules
from tests.support.driver import Driver, write

SKIN = (
    "format: 1\nextends: win31\nrulesets: {plain: {repeats: false, %s}}\nrules: plain"
)


@pytest.fixture
def skin(home):
    write(home / "skins/plain/skin.yaml", SKIN % "holes: 4")


def test_every_code_comes_up_and_none_repeats():
    rules = Rules("plain", repeats=False)
    codes = set(map(rules.code_of_game, range(5000)))
    assert len(codes) == 360
    assert all(len(set(code)) == 4 for code in codes)


@pytest.mark.thorough
def test_the_solver_knows(cli, skin):
    assert json.loads(cli("solve", "--skin", "plain", "--all").out)["codes"] == 360
    assert "must all differ" in cli("solve", "--skin", "plain", "--code", "1123").err


def test_a_guess_may_repeat_and_a_set_code_may_not(skin):
    game = Driver("--skin plain")
    game.do(
        "key f3",
        "type 11",
        "click ok",
        "type 2345",
        "key enter",
        "guess 1122",
        "guess 1234",
        "key f7",
    )
    assert game.events("win")[0]["code"] == "1234"
    assert game.parts["sheet.0"]["label"] == "Codes left: 360"
    assert not game.state["review"][0]["could_win"]
