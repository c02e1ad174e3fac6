"""A game with moves in it waits."""

import pytest

from tests.support.driver import SKINS, Driver
from tests.support.marks import mostly_thorough


def board(game):
    return [game.state[key] for key in ("rules", "number", "rows", "current", "phase")]


@pytest.mark.parametrize(
    "detour",
    [
        "key alt+g\nkey 1",
        "key alt+g\nkey 2\nguess 0012\nkey alt+g\nkey 1",
        "key alt+g\nkey l\nkey enter",
        "key alt+o\nkey w\nskin wohle\nskin win31",
    ],
)
def test_menus_lose_no_game(detour):
    game = Driver("--seed 7")
    game.do("guess 1122", "type 3")
    before = board(game)
    game.do(detour)
    assert board(game) == before


def test_a_game_under_other_rules_waits_through_a_restart():
    game = Driver("--persist")
    game.miss()
    before = board(game)
    game.do("key alt+g", "key 2")
    game = Driver("--persist")
    game.do("key alt+g", "key 1")
    assert board(game) == before


def test_a_later_run_without_moves_does_not_hide_a_saved_game():
    Driver("--persist").do("type 12")
    Driver("--persist --seed 5")
    assert Driver("--persist").state["current"] == "12.."


def test_choosing_the_rules_of_a_finished_game_starts_another():
    game = Driver("--seed 7")
    game.win()
    game.do("key enter", "key alt+g", "key 1")
    assert game.state["phase"] == "playing"


@pytest.mark.parametrize(
    ("skin", "start"), [*((skin, "") for skin in SKINS), ("wohle", "click timer")]
)
def test_a_visit_to_the_desktop_loses_no_game(skin, start):
    game = Driver(f"--kiosk --skin {skin}")
    game.do(start)
    game.miss()
    before = board(game)
    game.quit()
    game.do("wait 1", f"click icon.{skin}", "wait 2")
    assert board(game) == before


@pytest.mark.parametrize(
    "clicks", ["double-click check", "click check\nclick 390 300\nclick 400 305"]
)
def test_a_double_click_is_one_guess(clicks):
    game = Driver("--rules game2 --code 6666")
    game.do("type 12", clicks)
    assert [row["pegs"] for row in game.state["rows"]] == ["1200"]
    game.do("wait 0.6", "click check")
    assert [row["pegs"] for row in game.state["rows"]] == ["1200", "0000"]


@pytest.mark.parametrize(
    "skin", mostly_thorough(["win31", "wohle", "tabletop"], quick=["win31"])
)
def test_resume_lists_the_games_that_wait(skin):
    game = Driver(f"--skin {skin} --seed 100")
    names = []
    for _ in range(60):
        game.miss()
        names.append(f"#{game.state['number']} ")
        game.do("key f2")
    game.choose("waiting", "Resume...")
    assert {"Game", "Guesses"} <= dict(game.layout.written).keys()
    assert game.parts["games.1"]["label"].startswith(f"{names[-1]}1/")
    assert "The latest 50 games wait here." in game.labels
    game.do("wheel 30 games")
    assert game.parts["games.50"]["label"].startswith(names[10])
    assert "games.51" not in game.parts
    game.do("click games.50", "click ok")
    assert f"#{game.state['number']} " == names[10]
    assert len(game.state["rows"]) == 1
    game.do("key f2")
    game.miss()  # the oldest was only looked at, but it is the one that was just left
    game.choose("waiting", "Resume...")
    game.do("wheel 30 games")
    assert game.parts["games.49"]["label"].startswith(names[10])


def test_a_game_in_two_copies_only_grows():
    Driver("--persist").miss()
    one, other, third = (Driver("--persist") for _ in range(3))
    for _ in range(3):
        one.miss()
    other.do("click colour.1")
    third.do("refocus")
    assert [
        len(game.state["rows"]) for game in (other, third, Driver("--persist"))
    ] == [4, 4, 4]


@pytest.mark.thorough
def test_chosen_games_never_give_way():
    game = Driver("--persist --daily --today 2027-03-04")
    game.miss()
    game.miss()
    game.do("key f3", "guess 1234", "guess 1111", "key f2")
    for _ in range(52):
        game.miss()
        game.do("key f2")
    game = Driver("--persist --daily --today 2027-03-04")
    assert len(game.state["rows"]) == 2
    game.choose("waiting", "Resume...")
    game.do("wheel 30 games", 'double-click "A set code 1/10"')
    assert game.secret == "1234"


@pytest.mark.parametrize("then", ["click colour.1", "refocus"])
def test_a_note_from_another_copy_stays(then):
    Driver("--persist").miss()
    first, second = Driver("--persist"), Driver("--persist")
    second.do("right-click colour.3")
    first.do(then)
    assert first.state["crossed"] == "3"
    assert Driver("--persist").state["crossed"] == "3"
