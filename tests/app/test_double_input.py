"""A double tap, or a key that is pressed twice, does one thing."""

import pytest

from retro.content.skin.schema.actions import chord
from retro.ui.input.events import Key, Pad, Press, Release
from tests.support.driver import Driver

UPRIGHT = "--kiosk --monitor 390x720"


@pytest.mark.parametrize(
    ("options", "before", "target"),
    [
        (
            "--kiosk --monitor 1024x768 --code 1234",
            ["guess 1111"] * 3 + ["type 1234"],
            "check",
        ),
        (
            "--kiosk --monitor 1024x768 --seed 5",
            ["guess 1111"] * 3 + ["type SECRET"],
            "check",
        ),
        (UPRIGHT, ["guess 1111", "click menu.game"], "menu.game.today"),
        (f"{UPRIGHT} --skin wohle", ["click play", "click rules"], "ok"),
        ("--skin wohle", ["key f3", "type 123"], "colour.4"),
        ("--rules game2", ["key f3", "type 123"], "check"),
        ("--skin tabletop", ["click more"], "select"),
    ],
)
def test_a_double_tap_has_one_taps_effect(options, before, target):
    once, twice = (Driver(f"--seed 5 {options}") for _ in range(2))
    for game in (once, twice):
        game.do(*(step.replace("SECRET", game.secret) for step in before))
        game.tap(target, twice=game is twice)
    assert twice.state == once.state
    assert twice.log == once.log


@pytest.mark.parametrize("press", [Key(chord("enter")), Pad("x")])
def test_a_doubled_key_spends_no_guess_of_the_friends(press):
    game = Driver("--rules game2")
    game.do("key f3", "type 1234")
    game.send(press)
    game.send(press, elapsed=150)
    assert game.state["phase"] == "playing"
    assert game.state["rows"] == []
    game.send(press, elapsed=600)
    assert len(game.state["rows"]) == 1


def test_quick_play_is_no_slip():
    game = Driver("--skin wohle --code 1234").begin()
    at = game.rect("colour.5").centre
    for _ in range(8):
        game.send(Press(at), Release(at), elapsed=150)
    assert len(game.state["rows"]) == 2


def test_a_scripts_click_always_acts():
    game = Driver("--skin wohle")
    game.do("key f3", "type 123", "click colour.4", "click colour.4")
    assert game.state["current"] == "4..."


def test_a_recording_leaves_the_slips_out():
    game = Driver("--skin wohle --seed 5", records=True)
    game.do("key f3", "type 123")
    game.tap("colour.4", twice=True)
    game.tap("colour.2")
    replayed = Driver("--skin wohle --seed 5")
    replayed.do(*game.recording[1:])
    assert replayed.state["current"] == game.state["current"] == "2..."
