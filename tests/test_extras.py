"""Hints, the demo, game numbers, symbols and the gamepad."""

import itertools

import pytest

from tests.support.driver import EVERY_LOOK, SKINS, Driver

every_skin = pytest.mark.parametrize("skin", SKINS)


def extra(game, id_, label):
    steps = (
        ['click "Game"', f'click "{label}"'] if "menu.game" in game.parts else ["click more", f"click {id_}"]
    )
    return game.do(*steps)


@every_skin
def test_hints_alone_win(skin):
    game = Driver(f"--skin {skin} --seed 9").begin()
    while game.state["phase"] == "playing":
        (hint,) = game.do("click hint")
        assert game.state["current"] == hint["pegs"]
        game.do("click check" if "check" in game.parts else "click hint")
    counts = [hint["possible"] for hint in game.events("hint")]
    assert game.state["phase"] == "won" and counts == sorted(counts, reverse=True)


def test_a_hint_knows_only_what_the_board_shows():
    games = [Driver(f"--code {code}") for code in ("3456", "6666")]
    hints = [game.do("guess 1122", "click hint")[-1] for game in games]
    assert hints[0] == hints[1] == {"event": "hint", "pegs": "3345", "possible": 256}


def test_in_wohle_a_colour_replaces_a_hint():
    game = Driver("--skin wohle").begin()
    game.do("click hint", "click colour.7")
    assert (game.state["current"], game.state["rows"]) == ("7...", [])


@pytest.mark.parametrize(("skin", "count"), [("win31", 1296), ("wohle", 4096), ("tabletop", 32768)])
def test_counting_the_possible_codes(skin, count):
    game = Driver(f"--skin {skin}").begin()
    extra(game, "count", "Count Codes")
    assert game.parts["text"]["label"].split()[-1] == str(count)


@every_skin
def test_the_demo_plays_at_a_watchable_pace_and_counts_for_nothing(skin, home):
    game = Driver(f"--skin {skin} --seed 9 --persist")
    extra(game, "demo", "Demo")
    game.do("wait 2")
    assert len(game.events("peg")) == 3
    game.do("wait 60")
    assert game.state["phase"] == "won" and not (home / "statistics.json").exists()


def test_a_move_stops_the_demo_and_the_game_is_the_players_again():
    game = Driver("--persist")
    extra(game, "demo", "Demo")
    game.do("wait 1", "click colour.6", "wait 9")
    assert game.state["current"] == Driver("--persist").state["current"] == "16.."


@every_skin
def test_a_game_number_can_be_seen_and_entered(skin):
    game = Driver(f"--skin {skin} --seed 4242").begin()
    extra(game, "select", "Select Game...")
    assert game.parts["number"]["label"] == "4242"
    game.do("type 99999999999")
    assert not game.parts["ok"]["enabled"]
    game.do(*["key backspace"] * 9, "click rub_out", "type 3x1", "click key.4", "click ok")
    assert (game.state["number"], game.secret) == (314, Driver(f"--skin {skin} --seed 314").begin().secret)


@pytest.mark.parametrize("look", EVERY_LOOK)
def test_symbols_tell_all_pegs_apart_in_greyscale(look):
    game = Driver(f"{look} --symbols --rules {'five' if 'tabletop' in look else 'wohle'}").begin()
    marks = []
    for colour in range(1, 9):
        game.do("click erase", f"click colour.{colour}")
        # Only stark differences count, so that a mere change of shade tells nothing apart.
        marks.append([game.picture(id_).convert("L").tobytes() for id_ in ("hole.1", f"colour.{colour}")])
    for one, other in itertools.combinations(marks, 2):
        for a, b in zip(one, other, strict=True):
            assert sum(abs(x - y) > 190 for x, y in zip(a, b, strict=True)) >= 4


def reach(game, id_):
    """Walk there with the direction buttons alone, by trying them all from each place."""
    game.do("pad left", "pad right")
    shell, seen = game.app.session.shell, set()
    places = [dict(shell.gamepad._focus)]
    for place in places:
        for button in ("left", "right", "up", "down"):
            shell.gamepad._focus = dict(place)
            game.do(f"pad {button}")
            here = shell.gamepad.focused(shell.layout).id
            if here == id_:
                return
            if here not in seen:
                seen.add(here)
                places.append(dict(shell.gamepad._focus))
    raise AssertionError(f"{id_} cannot be reached")


@every_skin
def test_a_pad_alone_plays_from_the_desktop_to_a_win_and_back(skin):
    game = Driver(f"--skin {skin} --desktop --seed 5")
    reach(game, f"icon.{skin}")
    game.do("pad a", "wait 2", "pad start")
    for digit in game.secret:
        reach(game, f"colour.{digit}")
        game.do("pad a")
    if "check" in game.parts:
        reach(game, "check")
        game.do("pad a")
    assert game.state["phase"] == "won"
    if "window.message" in game.parts:
        game.do("pad b")
        reach(game, "menu.game")
        game.do("pad a", "pad up", "pad a")
    else:
        reach(game, "quit")
        game.do("pad a")
    assert game.state["phase"] == "desktop"


@pytest.mark.parametrize("look", [look for look in EVERY_LOOK if "hotdog" not in look])
def test_the_pad_reaches_every_control(look):
    game = Driver(f"{look} --kiosk").begin()
    game.do("click hint")
    for part in game.app.session.shell.layout.parts:
        if part.choose and part.enabled:
            reach(game, part.id)
            assert game.state["focus"] == part.id


@every_skin
def test_the_focus_shows_only_while_the_pad_is_in_use(skin):
    game = Driver(f"--skin {skin}").begin()
    plain = game.picture()
    reach(game, "colour.2")
    assert game.picture() != plain
    game.do("move 1 1")
    assert game.picture() == plain


def test_pad_shortcuts():
    game = Driver("--code 1122")
    game.do("pad y", "pad b")
    assert game.state["current"] == "112."
    game.do("pad r", "pad a", "pad x", "pad a", "pad back")
    assert len(game.events("win")) == 1 and game.state["skin"] == "wohle"
