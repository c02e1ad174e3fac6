"""A match is two rounds, and somebody wins it."""

import json

import pytest

from tests.support.driver import Driver, statistics, write

both_machines = pytest.mark.parametrize("skin", ["win31", "wohle"])


def said(game):
    """The words of the box, or else of the board."""
    return game.parts["text" if "window.message" in game.parts else "status"]["label"]


def play_round(game, misses):
    game.do("key f3", "guess 1234")
    for _ in range(misses):
        game.miss()
    game.win()


@both_machines
def test_every_screen_names_whose_turn_it_is(skin):
    game = Driver(f"--skin {skin}")
    for maker, breaker in ("12", "21"):
        game.do("key f3")
        assert said(game).startswith(f"Player {maker}")
        game.do("guess 1234")
        assert said(game).startswith(f"Player {breaker}")
        game.miss()
        assert f"Player {breaker}" in said(game)
        game.do("key h")
        assert f"Player {breaker}" in said(game)
        game.win()
        assert game.layout.cut_texts == ()


@pytest.mark.parametrize("options", ["", "--kiosk"])
def test_the_result_gives_the_guesses_and_then_the_winner(options):
    game = Driver(options)
    play_round(game, misses=2)
    assert said(game) == "Player 2 needed 3 guesses.\nSwap: Player 2 sets a code."
    assert game.state["match"] == [3, 0]
    game.do("click swap", "guess 4321", "renew")
    game.win()
    assert said(game) == (
        "Player 1 needed 1 guess.\nPlayer 2 needed 3 guesses.\nPlayer 1 wins!"
    )
    assert game.state["match"] == [3, 1]


def test_wohles_display_gives_the_guesses_too():
    game = Driver("--skin wohle")
    play_round(game, misses=2)
    play_round(game, misses=0)
    assert said(game) == "Player 1: 1 go\nPlayer 2: 3 goes\nPlayer 1 wins!"


@both_machines
def test_equal_guesses_are_a_draw_and_swap_then_begins_a_new_match(skin):
    game = Driver(f"--skin {skin}")
    play_round(game, misses=1)
    play_round(game, misses=1)
    assert said(game).endswith("It is a draw.")
    play_round(game, misses=0)
    assert game.state["match"] == [1, 0]


@pytest.mark.parametrize("how", ["give up", "time", "rows"])
def test_an_unbroken_code_counts_as_all_the_rows_and_one_more(how):
    game = Driver("--skin wohle")
    game.do("key f3", "guess 1234", "click timer")
    if how == "give up":
        game.choose("give_up", "Give Up")
    for _ in range({"time": 1, "rows": 10}.get(how, 0)):
        game.miss()
    game.do("wait 31")
    assert game.state["match"] == [11, 0]


@both_machines
@pytest.mark.parametrize("moment", ["in a round", "between rounds", "setting a code"])
@pytest.mark.thorough
def test_it_outlasts_a_restart_and_another_skin_at_any_moment(skin, moment):
    options = f"--persist --skin {skin}"
    game = Driver(options)
    play_round(game, misses=2)
    if moment != "between rounds":
        game.do("key f3")
    if moment == "in a round":
        game.do("guess 5566")
    game.do("skin tabletop", f"skin {skin}")
    assert game.state["match"] == [3, 0]
    game = Driver(options)
    assert game.state["match"] == [3, 0]
    if moment != "in a round":
        game.do("key f3", "guess 5566")
    game.win()
    assert said(game).endswith("Player 1 wins!")
    assert Driver(options).state["match"] is None


@both_machines
def test_a_new_game_between_the_rounds_asks_first(skin):
    options = f"--persist --skin {skin}"
    game = Driver(options)
    play_round(game, misses=2)
    game.do("key f2", "click cancel")
    assert game.state["match"] == [3, 0]
    game.do("key f2", "click ok")
    assert game.state["match"] is None
    assert Driver(options).state["match"] is None


@pytest.mark.parametrize("is_between_rounds", [True, False])
def test_it_waits_while_another_game_is_played(is_between_rounds):
    game = Driver()
    play_round(game, misses=2)
    if is_between_rounds:
        game.do("key f9")
    else:
        game.do("key f3", "guess 5566", "guess 1111", "key f2")
    assert game.state["match"] is None
    game.choose("waiting", "Resume...")
    game.do("click ok")
    assert game.state["match"] == [3, 0]


def test_it_outlasts_a_visit_to_a_kiosks_other_machine():
    game = Driver("--kiosk")
    play_round(game, misses=2)
    game.do("tap machine.wohle", "tap machine.win31")
    assert game.state["match"] == [3, 0]


def test_a_look_at_its_number_leaves_it_on_the_board():
    game = Driver()
    play_round(game, misses=2)
    game.do("click ok")
    game.choose("select", "Select Game...")
    game.do("click ok")
    assert game.state["match"] == [3, 0]


def test_setting_a_code_in_the_middle_of_a_round_asks_first():
    game = Driver()
    play_round(game, misses=2)
    game.do("key f3", "guess 5566", "key f3", "click cancel")
    assert (game.state["phase"], game.state["match"]) == ("playing", [3, 0])


@pytest.mark.parametrize("is_between_rounds", [True, False])
def test_a_stale_window_does_not_reopen_a_match(is_between_rounds):
    stale = Driver("--persist")
    stale.do("key f3", "guess 1234", f"guess {1234 if is_between_rounds else 1111}")
    other = Driver("--persist")
    if not is_between_rounds:
        other.win()
    play_round(other, misses=0)
    stale.do("key f3")
    assert said(stale).startswith("Player 1: set a code.")


def test_a_match_of_format_2_goes_on_to_its_next_even_round(home):
    match = {"points": [5, 4], "rounds": 2}
    saved = {"rules": "game1", "number": 7, "no_record": "own_code", "match": match}
    write(home / "games.json", json.dumps({"format": 2, "games": [saved]}))
    game = Driver("--persist")
    game.win()
    assert said(game).endswith("Swap: Player 2 sets a code.")
    play_round(game, misses=7)
    assert said(game) == (
        "Player 1 needed 12 guesses.\nPlayer 2 needed 6 guesses.\nPlayer 2 wins!"
    )


@pytest.mark.parametrize("options", ["", "--kiosk"])
def test_a_guests_games_are_not_the_owners(options):
    game = Driver(f"--persist {options}")
    game.win()
    game.do("key esc")
    play_round(game, misses=1)
    game.do("key f3", "guess 1234")
    for _ in range(10):
        game.miss()
    assert statistics()["played"] == 1
    assert statistics()["streak"] == 1


def test_a_skin_without_a_swap_button_gets_the_box(home):
    skin = "format: 2\nextends: tabletop\nwindows: {main: {widgets: {swap: null}}}"
    write(home / "skins/mine/skin.yaml", skin)
    game = Driver("--skin mine")
    game.do("key f3", "guess 12345", "guess 12345", "wait 4", "click swap")
    assert game.state["phase"] == "making"


def test_the_command_of_a_challenge_has_its_rules_for_one_game():
    game = Driver("--persist --rules 4x7x10-unique --seed 4242 --chosen")
    game.do("click ok")
    game.win()
    game.do("click new_game")
    assert game.state["rules"] == "game1"
