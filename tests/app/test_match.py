"""Two players set codes in turn."""

import pytest

from tests.support.driver import Driver, statistics


@pytest.mark.parametrize(
    "options", ["", "--skin wohle", "--kiosk", "--kiosk --skin wohle"]
)
def test_the_codemaker_scores_and_the_lead_is_named_after_each_even_round(options):
    game = Driver(options)
    game.do("key f3", "guess 1234", "guess 1111", "guess 2222", "guess 1234")
    assert game.state["match"] == [3, 0]
    assert game.parts["text"]["label"].endswith("Player 1: 3, Player 2: 0")
    game.do("click swap", "guess 4321", "renew")
    for _ in range(9):
        game.miss()
    assert "Match 3:0" in game.parts["status"]["label"]
    game.miss()
    assert game.state["match"] == [3, 11]
    assert game.parts["text"]["label"].endswith("Player 2 leads.")
    assert game.layout.cut_texts == ()


@pytest.mark.parametrize("other", ["key f2", "key f9", "skin wohle"])
def test_any_other_game_ends_it(other):
    game = Driver()
    game.do("key f3", "guess 1234", "guess 1234", other)
    assert game.state["match"] is None


@pytest.mark.parametrize("skin", ["win31", "wohle"])
def test_a_restart_keeps_the_score_and_a_friends_loss_ends_no_streak(skin):
    game = Driver(f"--persist --skin {skin}")
    game.win()
    game.do(
        "key f3",
        "guess 1234",
        "guess 1111",
        "guess 1234",
        "click swap",
        "guess 5566",
        "guess 1111",
    )
    game = Driver(f"--persist --skin {skin}")
    for _ in range(9):
        game.miss()
    game.do("click ok")
    assert game.state["match"] == [2, 11]
    assert "Match 2:11" in game.parts["status"]["label"]
    assert statistics(game.state["rules"])["streak"] == 1
    assert game.layout.cut_texts == ()


def test_the_command_of_a_challenge_has_its_rules_for_one_game():
    game = Driver("--persist --rules 4x7x10-unique --seed 4242 --chosen")
    game.do("click ok")
    game.win()
    game.do("click new_game")
    assert game.state["rules"] == "game1"
