"""Wohle in classic mode: what its manual describes, and nothing else."""

import pytest

from tests.support.driver import Driver, write
from tests.support.marks import thorough

OPTIONS = {"play", "timer", "quit"}
every_layout = pytest.mark.parametrize("layout", ["", "--profile upright"])


def classic(options=""):
    return Driver(f"--skin wohle --classic {options}")


def buttons(game):
    """Return the ids of what can be clicked, besides the colours and the board."""
    parts = (part for part in game.layout.parts if part.click)
    return {part.id for part in parts if "." not in part.id}


@every_layout
def test_there_are_three_options_before_during_and_after_a_game(layout):
    game = classic(layout)
    assert buttons(game) == OPTIONS
    game.miss()
    assert buttons(game) == OPTIONS
    game.win()
    assert buttons(game) == OPTIONS


@every_layout
def test_only_a_finger_gets_erase(layout):
    game = classic(layout)
    game.tap("play")
    game.tap("colour.1")
    assert buttons(game) == OPTIONS | {"finger_erase"}
    game.tap("finger_erase")
    assert game.state["current"] == "...."


def test_the_right_button_erases_and_a_slow_click_is_a_click():
    game = classic().begin()
    game.do("press colour.3", "wait 2", "release colour.3")
    assert game.state["current"] == "3..."
    game.do("right-click colour.1")
    assert game.state["current"] == "...."


def test_the_display_has_no_number():
    assert classic("--seed 77").begin().parts["status"]["label"] == "Guess 1 of 10"


@pytest.mark.parametrize("is_over", [False, True])
def test_no_key_brings_up_an_extra(is_over):
    game = classic().begin()
    if is_over:
        game.win()
    before = game.state
    for key in ("h", "x", "s", "c", "f3", "f4", "f7", "f9"):
        game.do(f"key {key}")
        assert game.state == before, key


def test_m_still_leads_to_the_languages_and_symbols():
    game = classic()
    game.do("key m")
    assert buttons(game) - OPTIONS == {"games", "language", "sound", "symbols", "ok"}


def test_the_help_goes_only_as_far_as_the_manual():
    game = classic()
    game.do("key f1")
    titles = [game.parts["text.title"]["label"]]
    while game.parts["next"]["enabled"]:
        game.do("click next")
        titles.append(game.parts["text.title"]["label"])
    assert titles == ["How to Play", "The key pegs", "Credits"]


@pytest.mark.parametrize("layout", ["", thorough("--profile upright")])
def test_a_child_inherits_it(home, layout):
    child = "format: 2\nextends: wohle\nphrases: {won: Hooray}"
    write(home / "skins/mine/skin.yaml", child)
    game = Driver(f"--skin mine --classic {layout}")
    assert buttons(game) == OPTIONS
    assert game.picture() == classic(layout).picture()
