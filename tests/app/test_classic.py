"""Classic mode has only what the originals had, whichever way it is asked for."""

import pytest

from retro.app.app import App
from retro.app.options import Options
from retro.content.config import load_config
from retro.host.web.query import app_for_query
from tests.support.driver import Driver, statistics, write

both_machines = pytest.mark.parametrize("skin", ["win31", "wohle"])


def is_classic(game):
    return game.begin().do("key h") == []


def test_the_option_the_setting_and_the_address_ask_for_it(home):
    assert not is_classic(Driver())
    assert is_classic(Driver("--classic"))
    page, config = Driver(), load_config(None)
    page.app, _ = app_for_query(
        config, Options(1), {"classic": ""}, lambda *given: App(*given, config.store)
    )
    page.do()
    assert is_classic(page)
    write(home / "skins.yaml", "classic: true")
    assert is_classic(Driver())


@both_machines
def test_the_keys_of_the_extras_do_nothing(skin):
    game = Driver(f"--classic --skin {skin}")
    game.miss()
    before = game.state
    game.do(*(f"key {key}" for key in ("h", "x", "c", "f3", "f4", "f9")))
    assert game.state == before


@both_machines
def test_a_slow_click_is_a_click(skin):
    game = Driver(f"--classic --skin {skin}").begin()
    game.do("press colour.3", "wait 2", "release colour.3")
    assert (game.state["current"], game.state["crossed"]) == ("3...", "")


def test_the_result_is_a_plain_box():
    game = Driver("--classic --seed 20270304")
    game.win()
    assert [part.id for part in game.layout.of("message") if part.action] == ["ok"]
    assert game.parts["text"]["label"] == "You broke the code in 1 guess!"


def test_f8_goes_between_the_originals():
    game = Driver("--classic")
    assert [game.do("key f8")[0]["skin"] for _ in range(3)] == [
        "wohle",
        "win31",
        "wohle",
    ]


def test_games_are_still_saved_and_counted():
    Driver("--persist --classic").miss()
    game = Driver("--persist --classic")
    assert len(game.state["rows"]) == 1
    game.win()
    assert statistics()["won"] == 1


def test_a_match_and_custom_rules_wait_for_a_run_that_has_them(home):
    Driver("--persist").do("key f3", "guess 1234")
    assert Driver("--persist --classic").state["match"] is None
    assert Driver("--persist").state["match"] == [0, 0]
    write(home / "settings.json", '{"format": 3, "rules": {"game1": "3x6x9"}}')
    assert Driver("--persist --classic").state["rules"] == "game1"


def test_a_kiosk_asks_for_no_initials():
    game = Driver("--kiosk --classic")
    game.win()
    game.do("wait 6")
    assert "window.initials" not in game.parts


def test_a_script_clears_the_row_of_a_board_without_erase():
    game = Driver("--classic --skin wohle").begin()
    game.do("type 88", "guess 1234")
    assert game.state["rows"][0]["pegs"] == "1234"
