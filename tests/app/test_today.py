"""Today's game."""

import pytest

from tests.support.driver import Driver, statistics
from tests.support.hands import Hand, every_hand

TODAY = "--today 2027-03-04"


def days_shown(game):
    game.do("key esc", "key f4")
    return game.parts["days"]["label"]


@every_hand
@pytest.mark.parametrize("skin", ["win31", "wohle", "tabletop"])
@pytest.mark.thorough
def test_it_asks_before_it_takes_the_place_of_a_game(skin, hand):
    game = Driver(f"--skin {skin} --seed 1 {TODAY}")
    game.miss()
    player = Hand(game, hand)
    player.use("today")
    player.use("cancel")
    assert (game.state["number"], len(game.state["rows"])) == (1, 1)
    player.use("today")
    player.use("ok")
    assert (game.state["number"] == 20270304, game.state["rows"]) == (
        skin != "tabletop",
        [],
    )
    assert game.secret == Driver(f"--skin {skin} --daily {TODAY}").secret
    game.miss()
    assert player.use("today") == []
    assert len(game.state["rows"]) == 1


def test_the_first_result_counts_and_is_shown_afterwards(home):
    game = Driver(f"--daily --persist {TODAY}")
    game.miss()
    game.win()
    later = Driver(f"--daily --persist {TODAY}")
    assert later.state["rows"] == game.state["rows"]
    assert later.state["share"] == game.state["share"]
    assert later.parts["text"]["label"].startswith(
        "You have played Today's Game.\nYou broke the code in 2 "
    )
    later.do("click new_game")
    later.miss()
    later.do("key f9")
    assert later.parts["text"]["label"].endswith("This game will wait for you.")
    later.do("click ok")
    assert "2 guesses" in later.parts["text"]["label"]
    assert {"Review", "Share"} <= set(later.labels)
    assert statistics()["played"] == 1


def test_the_option_leaves_a_saved_game_for_later_and_resumes_its_own():
    earlier = Driver("--persist")
    earlier.miss()
    Driver(f"--daily --persist {TODAY}").miss()
    game = Driver(f"--daily --persist {TODAY}")
    assert (game.state["number"], len(game.state["rows"])) == (20270304, 1)
    game.win()
    assert Driver("--persist").state["number"] == earlier.state["number"]


def test_the_run_of_days():
    def play(date, wins=True):
        game = Driver(f"--daily --persist --today {date}")
        if wins:
            game.win()
        else:
            game.choose("give_up", "Give Up")
            game.do("click ok")
        return days_shown(game).partition(": ")[2]

    assert [play(date) for date in ("2027-12-30", "2027-12-31", "2028-01-01")][
        -1
    ] == "3 (longest: 3)"
    assert days_shown(Driver("--persist --today 2028-01-02")).endswith(
        ": 3 (longest: 3)"
    )
    assert days_shown(Driver("--persist --today 2028-01-03")).endswith(
        ": 0 (longest: 3)"
    )
    assert (play("2028-01-03"), play("2028-01-04", wins=False)) == (
        "1 (longest: 3)",
        "0 (longest: 3)",
    )


def win_on(day, number):
    Driver(f"--persist --today 2027-03-0{day} --seed 2027030{number}").win()


@pytest.mark.parametrize("order", [(3, 5, 4, 6), (6, 5, 4, 3), (3, 4, 6, 5)])
def test_the_order_of_the_days_does_not_matter(order):
    for number in order:
        win_on(6, number)
    assert days_shown(Driver("--persist --today 2027-03-06")).endswith(
        ": 4 (longest: 4)"
    )


def test_a_link_from_a_friend_who_is_a_day_ahead_counts_for_that_day():
    for day, number in ((1, 1), (2, 2), (2, 3)):
        win_on(day, number)
    game = Driver("--persist --daily --today 2027-03-03")
    assert game.state["phase"] == "won"
    assert days_shown(game).endswith(": 3 (longest: 3)")


@pytest.mark.parametrize(
    "leave",
    [
        ["key f2"],
        ["key f3", "guess 1234"],
        ["key alt+g", "key l", "type 5", "click ok"],
    ],
)
def test_it_waits_however_it_is_left_and_a_hint_keeps_the_run(leave):
    game = Driver(f"--persist --daily {TODAY}")
    game.miss()
    game.miss()
    game.do(*leave, "key f9")
    game.do("click ok" if "window.message" in game.parts else "", "click hint")
    assert len(game.state["rows"]) == 2
    game.win()
    assert days_shown(game).endswith(": 1 (longest: 1)")


def test_every_kiosk_visitor_can_play_it_and_none_ranks():
    game = Driver(f"--kiosk {TODAY}")
    for _ in range(2):
        game.do("key f9")
        assert (game.state["number"], game.state["phase"]) == (20270304, "playing")
        game.win()
        assert "initials" not in game.parts


def test_a_recording_replays_on_another_day():
    game = Driver("--daily", records=True)
    options = game.recording[0].removeprefix("options")
    assert "--today" in options
    assert Driver(options).state["number"] == game.state["number"]


@pytest.mark.parametrize("skin", ["win31", "wohle"])
@pytest.mark.parametrize(("id_", "label"), [("demo", "Demo"), ("give_up", "Give Up")])
def test_nothing_spends_the_day_without_asking(skin, id_, label):
    game = Driver(f"--persist --daily --skin {skin} {TODAY}")
    game.miss()
    game.choose(id_, label)
    game.do("wait 60")
    assert "would count as lost" in game.parts["text"]["label"]
    game.do("click cancel", "wait 60")
    assert game.state["phase"] == "playing"
    game.choose(id_, label)
    game.do("click ok", "wait 60")
    assert len(statistics(game.state["rules"])["daily"]["lost"]) == 1


def test_a_date_is_its_days_game_under_any_rules_however_it_is_entered(cli):
    secret = Driver(f"--skin tabletop --daily {TODAY}").secret
    typed = Driver(f"--skin tabletop {TODAY}")
    typed.choose("select", "Select Game...")
    typed.do("type 20270304", "click ok")
    assert typed.secret == secret
    assert Driver("--skin tabletop --seed 20270304").secret == secret
    solved = cli("solve", "--skin", "tabletop", "--seed", 20270304).out
    assert solved.split()[-2] == secret
