import pytest

from tests.support.driver import SKINS, Driver
from tests.support.marks import mostly_thorough

every_skin = pytest.mark.parametrize("skin", SKINS)


@every_skin
def test_arrows_go_where_a_pad_goes(skin):
    by_key, by_pad = (Driver(f"--skin {skin} --seed 1").begin() for _ in range(2))
    for direction in ("right", "down", "down", "left", "up", "up", "up", "right"):
        by_key.do(f"key {direction}")
        by_pad.do(f"pad {direction}")
        assert by_key.state["focus"] == by_pad.state["focus"] is not None
    assert by_key.picture() == by_pad.picture()


@pytest.mark.parametrize("button", ["key enter", "key ctrl", "pad a"])
@pytest.mark.parametrize(("skin", "holes"), [("win31", 4), ("tabletop", 5)])
def test_one_button_fills_checks_and_goes_on(skin, holes, button):
    game = Driver(f"--skin {skin} --code {'6' * holes}")
    game.do("key right", *[button] * (holes + 1))
    assert game.state["focus"] == "check"
    assert game.state["current"] == "2" * holes
    game.do(button, button)
    assert game.state["focus"] == "colour.2"
    assert len(game.state["rows"]) == 1
    assert game.state["current"][:2] == "2."


def test_enter_checks_while_no_focus_is_shown():
    game = Driver("--code 1234")
    game.do("key ctrl", "key right", "type 1234", "key enter")
    assert game.state["phase"] == "won"
    assert game.state["focus"] is None


def walk(game, id_):
    for _ in range(12):
        here = game.rect(game.state["focus"])
        there = game.rect(id_).centre
        if game.state["focus"] == id_:
            return
        across = "right" if there.x > here.x else "left"
        down = "down" if there.y > here.y else "up"
        game.do(f"key {across if here.y <= there.y < here.bottom else down}")
    raise AssertionError(f"{id_} was not reached")


@pytest.mark.parametrize("skin", mostly_thorough(SKINS, quick=["win31", "wohle"]))
def test_an_encoder_signs_a_score_and_opens_another_game(skin):
    game = Driver(f"--skin {skin} --kiosk")
    game.win()
    game.do("wait 5", "key down")
    for id_ in ("key.l", "key.u", "ok"):
        walk(game, id_)
        game.do("key ctrl")
    assert "1. LU 1 0.0" in game.labels
    game.do("key ctrl")
    game.quit()
    game.do("wait 1", "key right")
    walk(game, "icon.hotdog" if skin != "hotdog" else "icon.wohle")
    game.do("key ctrl", "wait 2")
    assert game.state["phase"] != "desktop"
    assert game.state["skin"] != skin
