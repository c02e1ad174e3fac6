"""Whether a result counts."""

import re

import pytest

from tests.support.driver import SKINS, Driver, statistics

every_skin = pytest.mark.parametrize("skin", SKINS)


def tally(rules="game1"):
    """Games played, games won, and records."""
    saved = statistics(rules)
    return saved["played"], saved["won"], len(saved["best_players"])


def give_up(game):
    game.begin().choose("give_up", "Give Up")
    game.do("key esc")


def enter_number(game, number):
    game.choose("select", "Select Game...")
    game.do(f"type {number}", "click ok")


def why_no_record(game):
    return game.parts["text" if "window.message" in game.parts else "status"][
        "label"
    ].rpartition("\n")[2]


@every_skin
@pytest.mark.parametrize("restart", [False, True])
def test_a_finished_number_shows_its_result_and_can_be_played_again_for_nothing(
    home, skin, restart
):
    options = f"--skin {skin} --seed 7 --persist"
    game = Driver(options)
    give_up(game)
    if restart:
        game = Driver(options)
    else:
        game.do("key f2")
        enter_number(game, 7)
    assert game.state["phase"] == "lost"
    assert "You have played this game." in game.parts["text"]["label"]
    game.do("click play_again")
    assert "A second try" in game.parts["status"]["label"]
    game.win()
    assert tally(game.app.observe().game.rules.key) == (1, 0, 0)
    assert "This was a second try." in game.state["share"]
    assert why_no_record(game) == game.skin.phrases.no_record_second_try


@every_skin
def test_the_screen_tells_help_from_an_entered_number(skin):
    game = Driver(f"--skin {skin} --kiosk").begin()
    game.do("click hint")
    game.win()
    assert why_no_record(game) == game.skin.phrases.no_record_helped
    game.do("key esc")
    enter_number(game, 5)
    game.win()
    assert why_no_record(game) == game.skin.phrases.no_record_entered_number


@pytest.mark.parametrize("waits", ["in play", "saved", "not begun"])
def test_a_number_that_is_played_under_other_rules_while_it_waits_is_still_a_first_try(
    home, waits
):
    Driver("--skin tabletop --persist")
    game = Driver("--skin wohle --seed 7 --persist")
    if waits != "not begun":
        game.do("click play", "key 1")
    give_up(Driver("--skin tabletop --seed 7 --persist"))
    if waits == "saved":
        game = Driver("--skin wohle --persist")
    game.win()
    assert game.state["number"] == 7
    assert tally("wohle") == (1, 1, 1)


def test_a_number_counts_under_each_set_of_rules_in_turn(home):
    for skin in ("win31", "wohle"):
        Driver(f"--skin {skin} --seed 7 --persist").win()
    assert tally() == tally("wohle") == (1, 1, 1)


def test_a_fresh_number_with_an_earlier_code_counts(home):
    game = Driver("--seed 7 --persist")
    rules, secret = game.app.observe().game.rules, game.secret
    give_up(game)
    enter_number(
        game,
        next(
            n
            for n in range(8, 99_999)
            if rules.code_of_game(n) == rules.code_of_game(7)
        ),
    )
    game.win()
    assert game.secret == secret
    assert tally() == (2, 1, 1)


def test_two_copies_count_a_resumed_game_once(home):
    Driver("--persist").miss()
    one, other, third = (Driver("--persist") for _ in range(3))
    third.do("key 1")
    one.win()
    other.do("key 1")
    assert tally() == (1, 1, 1)
    assert other.state["rows"] == one.state["rows"]
    assert (
        Driver("--persist").state["rows"] == []
    )  # the third's line of play is over too


def test_the_next_number_of_a_kiosk_cannot_be_played_in_advance(home):
    game = Driver("--kiosk --skin wohle --seed 7 --persist")
    game.do(
        "click more",
        "click select",
        "click ok",
        "click more",
        "click give_up",
        "click quit",
        "wait 2",
    )
    game.do("click icon.wohle", "wait 5", "click play")
    game.win()
    assert game.state["number"] != 7
    assert statistics("wohle")["played"] == 2


def test_looking_at_select_game_leaves_a_kiosk_game_its_rank():
    game = Driver("--kiosk")
    game.choose("select", "Select Game...")
    game.do("click ok")
    game.win()
    assert "window.initials" in game.parts


def test_shared_text_says_that_the_demo_solved_it():
    game = Driver()
    game.choose("demo", "Demo")
    game.do("wait 60")
    assert "Solved by the computer in" in game.state["share"]


@every_skin
def test_a_number_that_is_too_large_says_so(skin):
    game = Driver(f"--skin {skin}")
    game.choose("select", "Select Game...")
    game.do("type 4294967296")
    assert not game.parts["ok"]["enabled"]
    assert "4294967295 at most" in game.labels


@every_skin
def test_a_kiosk_shows_a_number_only_when_its_game_is_over(skin):
    def digits_in_view():
        seen = list(game.labels)
        for step in (
            "click more" if "more" in game.parts else "key alt+g",
            "click select",
            "click rub_out",
        ):
            game.do(step if step != "click select" or "more" in game.parts else "key l")
            seen += game.labels
        game.do("key esc")
        return any(re.search("42424", label) for label in seen)

    game = Driver(f"--kiosk --skin {skin} --seed 424242")
    assert not digits_in_view()
    game.miss()
    assert not digits_in_view()
    give_up(game)
    assert digits_in_view()
