"""A chosen game stays chosen, and a finished one keeps its result."""

import itertools

import pytest

from retro.app.app import App
from retro.app.options import Options
from retro.content.config import load_config
from retro.host.web.query import app_for_query
from tests.support.driver import Driver, statistics

TODAY = "--today 2027-03-04"


def by_link(**query):
    game, config = Driver(), load_config(None)
    options = Options(
        99, browser=True, saves=True, resumes=True, recalls=True, today="2027-03-04"
    )
    game.app, notes = app_for_query(
        config, options, query, lambda *given: App(*given, config.store)
    )
    assert notes == []
    game.do()
    return game


def chosen(kind, skin):
    if kind == "link":
        return by_link(seed="4711", skin=skin), "A chosen game"
    game = Driver(f"--skin {skin} {TODAY}")
    if kind == "number":
        game.choose("select", "Select Game...")
    steps, label = {
        "number": (["type 4711", "click ok"], "A chosen game"),
        "today": (["key f9"], "Today's Game"),
        "code": (["key f3", "guess 1234"], "Player 2"),
    }[kind]
    game.do(*steps)
    return game, label


@pytest.mark.parametrize("skin", ["win31", "wohle"])
@pytest.mark.parametrize("kind", ["link", "number", "today", "code"])
def test_it_says_what_it_is_and_is_not_swapped_unasked(kind, skin):
    game, label = chosen(kind, skin)
    number = game.state["number"]
    assert label in game.parts["status"]["label"]
    if skin == "wohle":
        game.do("click play", "click timer", "click play")
        assert label in game.parts["status"]["label"]
        assert "window.message" not in game.parts
    game.do("key f2", "click cancel")
    assert game.state["number"] == number
    assert game.layout.cut_texts == ()
    game.do("key f2", "click ok")
    assert game.state["number"] != number
    assert label not in game.parts["status"]["label"]


@pytest.mark.parametrize(
    ("skin", "start", "leave"),
    [("win31", "", "key f2"), ("wohle", "click timer", "click timer")],
)
def test_a_game_with_an_answer_waits_and_empty_boards_do_not(skin, start, leave):
    game = Driver(f"--skin {skin} --persist")
    game.do(start)
    game.miss()
    before = game.state
    game.do(*[leave] * 60)
    game = Driver(f"--skin {skin} --persist --seed 1")
    game.choose("waiting", "Resume...")
    assert "games.2" not in game.parts
    game.do("click ok")
    assert (game.state["number"], game.state["rows"]) == (
        before["number"],
        before["rows"],
    )


def test_a_links_rules_last_for_its_game_which_can_be_resumed():
    game = by_link(seed="5", rules="4x7x10-unique")
    game.do("click ok")
    game.miss()
    game.do("key f2")
    assert game.state["rules"] == "game1"
    game = by_link()
    game.do("key f9")
    assert (game.state["rules"], game.state["number"]) == ("game1", 20270304)
    game.choose("waiting", "Resume...")
    game.do("click ok")
    assert (game.state["rules"], game.state["number"], len(game.state["rows"])) == (
        "4x7x10-unique",
        5,
        1,
    )
    game.do("key f9", "click ok")
    assert (game.state["rules"], game.state["number"]) == ("game1", 20270304)


def test_equal_rules_are_the_same_rules():
    for options in (
        "",
        "--rules 4x6x10",
        "--skin tabletop",
        "--skin tabletop --rules 5x8x12",
    ):
        Driver(f"--persist {options}").win()
    assert {key: each["won"] for key, each in statistics(None).items()} == {
        "game1": 2,
        "5x8x12": 2,
    }


def test_a_link_to_a_finished_game_shows_all_that_is_true_of_it():
    game = Driver(f"--persist --daily {TODAY}")
    game.do("click hint")
    game.win()
    again = by_link(seed="20270304")
    assert again.state["phase"] == "won"
    assert "with help" in again.state["share"]
    assert statistics()["played"] == 1


def test_the_other_tab_knows_that_the_demo_won():
    Driver("--persist").miss()
    one, other = Driver("--persist"), Driver("--persist")
    one.choose("demo", "Demo")
    one.do("wait 60")
    other.do("refocus")
    assert "The computer broke the code" in other.parts["status"]["label"]


def test_a_game_that_ends_after_midnight_keeps_its_run_and_share():
    game = Driver("--persist --seed 20270303 " + TODAY)
    game.win()
    assert game.parts["text"]["label"].endswith("Days in a row: 1")
    assert "Share" in game.labels


def test_one_days_codes_are_unrelated():
    names = ("wohle", "five", "4x8x12", "5x8x10", "4x8x10-marks")
    days = [
        [
            Driver(
                f"--skin tabletop --rules {name} --daily --today 2027-03-{day:02}"
            ).secret
            for name in names
        ]
        for day in range(1, 9)
    ]
    for one, other in itertools.combinations(range(len(names)), 2):
        assert sum(codes[one][-2:] == codes[other][-2:] for codes in days) <= 2
