import random

import pytest

from retro.app.host_interface import Signal
from retro.content.graphics.geometry import Point
from retro.ui.input.events import Move, Press, Release
from tests.support.driver import SKINS, Driver, write
from tests.support.marks import mostly_thorough
from tests.tools.soak import gesture


def recorded(options):
    return Driver(f"{options} --seed 7", records=True)


def replayed(game, more=""):
    game.exit()
    header, *steps = game.recording
    again = Driver(f"{header.removeprefix('options')} {more}")
    again.do(*steps)
    return again


def slip(game, *ids, off=(-5, 3)):
    """A real gesture: beside the centres, and with a wobble."""
    first, last = (game.rect(id_).centre.plus(Point(*off)) for id_ in (ids[0], ids[-1]))
    game.send(Move(first), Press(first), elapsed=30)
    game.send(Move(last.plus(Point(1, 0))), Release(last), elapsed=60)


def test_the_first_wait_is_kept():
    game = recorded("--kiosk --skin wohle")
    game.do("wait 61", "key 1", "key 2")
    game.send(Signal.STOP)
    assert game.events("reset")
    assert replayed(game).log == game.log


@pytest.mark.parametrize("options", ["--kiosk", ""])
def test_a_renewal_is_replayed(options):
    game = recorded(options)
    game.do(
        "guess 1122",
        "wait 70",
        "renew",
        "wait 9",
        "type 123",
        "key f2",
        "key h",
        "key enter",
    )
    assert game.events("renew")
    assert replayed(game).log == game.log


def test_a_recording_outlives_a_change_of_layout():
    game = recorded("--desktop")
    for _ in range(2):
        slip(game, "icon.win31")
    game.do("wait 1")
    for ids in (
        ["colour.3"],
        ["colour.3"],
        ["colour.5", "hole.4"],
        ["hole.1", "hole.3"],
        ["colour.2"],
    ):
        slip(game, *ids)
    for id_ in ("check", "menu.play", "menu.play.give_up", "ok"):
        slip(game, id_)
    assert game.events("guess")[0]["pegs"] == "2335"
    assert game.events("lose")
    assert replayed(game, "--profile 1280x1024").log == game.log


def test_a_slow_drag_that_comes_back_is_not_replayed_as_a_long_press():
    game = recorded("")
    at = game.rect("colour.3").centre
    game.send(Press(at), Move(at.plus(Point(-90, 0))))
    game.send(Move(at), Release(at), elapsed=2000)
    assert game.state["current"] == "3..."
    assert replayed(game).log == game.log


def test_two_clicks_on_one_icon_stay_two_and_a_double_click_stays_double():
    game = recorded("--desktop")
    for off in ((-9, 0), (9, 0), (0, 9)):
        slip(game, "icon.win31", off=off)
    game.do("wait 0.45")
    assert replayed(game).state["phase"] == game.state["phase"] == "desktop"
    for off in ((9, 0), (-9, 0), (-8, 0)):
        slip(game, "icon.win31", off=off)
    game.do("wait 0.45")
    assert replayed(game).state["phase"] == game.state["phase"] == "playing"


@pytest.mark.parametrize("options", ["--kiosk", "--desktop"])
@pytest.mark.parametrize("skin", mostly_thorough(SKINS, quick=["win31"]))
def test_random_play_replays_to_the_same_events_and_screen(home, skin, options, rounds):
    write(home / "skins.yaml", "kiosk: {idle_seconds: 9}")
    game = recorded(f"--skin {skin} {options}")
    chance = random.Random(skin + options)
    for _ in range(rounds(250)):
        for input_ in gesture(game.app, chance, may_close=False):
            if hasattr(input_, "at"):
                wobble = Point(chance.randint(-3, 3), chance.randint(-3, 3))
                input_ = input_._replace(at=input_.at.plus(wobble))
            (pause,) = chance.choices([0, 80, 700, 10_000], weights=[50, 40, 9, 1])
            game.send(input_, elapsed=pause)
        if chance.random() < 0.01:
            game.do("renew")
    game.send()
    again = replayed(game)
    assert again.log == game.log
    assert again.state == game.state
