"""What holds in both games."""

import itertools

import pytest

from retro.app.play.numbers import Numbers
from retro.game.rules import BUILT_IN
from retro.ui.input.events import Move, Press, Release
from tests.support.driver import SKINS, Driver

both = pytest.mark.parametrize("skin", ["win31", "wohle"])


@pytest.mark.parametrize("skin", SKINS)
def test_a_win_reveals_the_code_and_applauds(skin):
    game = Driver(f"--skin {skin} --seed 3").begin()
    hidden = game.picture("code")
    secret = game.secret
    game.miss()
    assert game.state["code"] is None
    assert game.picture("code") == hidden
    game.win()
    game.do("wait 1")
    assert game.events("win") == [{"event": "win", "code": secret, "guesses": 2}]
    assert game.state["phase"] == "won"
    assert game.state["code"] == secret
    assert game.sounds[-1] == "applause"
    assert game.picture("code") != hidden


@both
def test_ten_misses_lose_reveal_the_code_and_laugh(skin):
    game = Driver(f"--skin {skin} --code 1234")
    for _ in range(9):
        game.miss()
    assert game.state["phase"] == "playing"
    game.miss()
    assert game.events("lose") == [
        {"event": "lose", "code": "1234", "reason": "guesses"}
    ]
    assert game.state["code"] == "1234"
    assert game.sounds[-1] == "hahaha"


@both
def test_the_tenth_guess_can_still_win(skin):
    game = Driver(f"--skin {skin}")
    for _ in range(9):
        game.miss()
    game.win()
    assert game.state["phase"] == "won"


@both
def test_the_hidden_code_changes_no_pixel(skin):
    first, second = (
        Driver(f"--skin {skin} --seed 1 --code {code}").begin()
        for code in ("1111", "6543")
    )
    assert first.picture() == second.picture()


@both
def test_a_colour_fills_the_next_hole(skin):
    game = Driver(f"--skin {skin}").begin()
    game.do("click colour.3", "click colour.3", "click colour.1")
    assert game.state["current"] == "331."
    assert game.events("peg")[-1] == {"event": "peg", "hole": 3, "colour": 1}
    assert game.sounds[-3:] == ["click"] * 3


@both
def test_a_scored_row_stays(skin):
    game = Driver(f"--skin {skin} --code 6666").begin()
    game.do(
        "guess 1234",
        "click row.1.1",
        "right-click row.1.2",
        "key backspace",
        "click erase",
    )
    assert [row["pegs"] for row in game.state["rows"]] == ["1234"]


@both
def test_press_and_release_in_one_step_place_one_peg_where_they_were(skin):
    game = Driver(f"--skin {skin}").begin()
    at = game.rect("colour.2").centre
    away = game.rect("colour.5").centre
    game.app.step([Press(at), Release(at)])
    game.app.step([Move(away)], 5)
    assert game.state["current"] == "2..."


def test_press_on_play_and_release_on_quit_fires_neither():
    game = Driver("--skin wohle")
    assert game.do("press play", "move quit", "release quit") == []
    assert game.state["phase"] == "ready"
    assert not game.finished


def test_a_button_keeps_the_pointer_until_release():
    game = Driver("--skin wohle")
    up = game.picture("play")
    game.do("press play")
    assert game.picture("play") != up
    game.do("move quit")
    assert game.picture("play") == up
    game.do("move play", "release play")
    assert game.state["phase"] == "playing"


@both
def test_a_new_game_always_has_a_new_code(skin):
    rules = BUILT_IN["game1"]

    def second_code(seed):
        return Numbers(seed, None, 0, used=1).next_game(rules).code

    seed = next(
        seed
        for seed in itertools.count()
        if second_code(seed) == rules.code_of_game(seed)
    )
    game = Driver(f"--skin {skin} --rules game1 --seed {seed}").begin()
    first = game.secret
    game.do("key f2")
    assert game.secret != first


@pytest.mark.parametrize("skin", SKINS)
def test_a_screen_that_waits_for_a_move_is_still(skin):
    game = Driver(f"--skin {skin}")
    assert game.app.next_change() is None
    game.miss()
    assert game.app.next_change() is None


@pytest.mark.parametrize("skin", SKINS)
def test_a_game_number_can_be_seen_and_entered(skin):
    game = Driver(f"--skin {skin} --seed 4242").begin()
    game.choose("select", "Select Game...")
    assert game.parts["number"]["label"] == "4242"
    game.do("type 99999999999")
    assert not game.parts["ok"]["enabled"]
    game.do(*["key backspace"] * 10, "type 3x14", "click ok")
    assert game.state["number"] == 314
    assert game.secret == Driver(f"--skin {skin} --seed 314").begin().secret
