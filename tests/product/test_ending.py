"""The revealed code and the last row stay in view when a game ends."""

import pytest

from retro.ui.input.events import Press, Release
from tests.support.driver import EVERY_LOOK, SKINS, Driver, write
from tests.support.marks import mostly_thorough

LOOKS = [*EVERY_LOOK, *(f"--skin {skin} --profile upright" for skin in SKINS)]
QUICK = ["--skin win31 --profile 640x480"]


def covered(game):
    """The ids of the code and the last row, as far as another window lies on them."""
    layout, rows = game.layout, len(game.app.observe().game.rows)
    needed = [layout.named("code"), *([layout.named(f"row.{rows}")] if rows else [])]
    above = layout.parts[layout.parts.index(needed[0]) :]
    return [
        part.id
        for part in needed
        if any(it.window != part.window and it.rect.touches(part.rect) for it in above)
    ]


def end_at(game, row, *, wins):
    game.do("key f2")
    for _ in range(row - wins):
        game.miss()
    if wins:
        game.win()
    elif game.state["phase"] == "playing":
        game.choose("give_up", "Give Up")


@pytest.mark.parametrize("mode", mostly_thorough(["", "--kiosk"], quick=[""]))
@pytest.mark.parametrize("look", mostly_thorough(LOOKS, quick=QUICK))
def test_a_game_that_ends_at_any_row_stays_in_view(look, mode):
    game = Driver(f"{look} {mode} --seed 1")
    for row in range(1, game.app.observe().game.rules.rows + 1):
        for wins in (True, False):
            end_at(game, row, wins=wins)
            game.do("wait 3")
            assert covered(game) == [], (row, wins)
            game.do("wait 3")
            if "window.initials" not in game.parts:
                assert covered(game) == [], (row, wins)
            game.do("key esc")


@pytest.mark.parametrize("look", mostly_thorough(LOOKS, quick=["--skin wohle"]))
def test_a_match_and_a_classic_game_stay_in_view(look):
    game = Driver(look)
    holes = game.app.observe().game.rules.holes
    for row in (4, 6):
        game.do("key f3", f"guess {'12345'[:holes]}")
        for _ in range(row - 1):
            game.miss()
        game.win()
        game.do("wait 6")
        assert covered(game) == []
    game = Driver(f"{look} --classic")
    end_at(game, 5, wins=True)
    game.do("wait 6")
    assert covered(game) == []


@pytest.fixture
def crowded(home):
    """A kiosk whose initials cannot help covering the board."""
    initials = "{initials: {least: [620, 440]}}"
    write(
        home / "skins/mine/skin.yaml", f"format: 2\nextends: win31\nwindows: {initials}"
    )
    game = Driver("--kiosk --skin mine --profile 640x480")
    game.win()
    return game


def test_what_must_cover_them_waits_for_the_applause(crowded):
    crowded.do("wait 3")
    assert "window.initials" not in crowded.parts
    crowded.do("wait 1")
    assert "window.initials" in crowded.parts


def test_or_it_waits_until_the_player_acts(crowded):
    crowded.do("type AB")
    assert crowded.parts["initials"]["label"] == "AB"


def test_the_second_half_of_a_double_tap_is_no_act():
    game = Driver("--kiosk --skin wohle").begin()
    game.do(f"type {game.secret[:-1]}")
    game.tap(f"colour.{game.secret[-1]}", twice=True)
    assert covered(game) == []


@pytest.mark.parametrize("announces", ["true", "false"])
def test_taps_for_the_board_do_not_answer_a_time_out(home, announces):
    skin = f"format: 2\nextends: wohle\nplay: {{announce: {announces}}}\nupright: {{}}"
    write(home / "skins/mine/skin.yaml", skin)
    game = Driver("--skin mine --profile upright")
    game.do("key f3", "guess 1234", "click timer", "wait 29.5")
    places = [game.rect(f"colour.{peg}").centre for peg in range(1, 9)]
    for at in places:
        game.send(Press(at, by_finger=True), Release(at), elapsed=400)
        assert "window.message" not in game.parts
    game.do("wait 1")
    assert game.state["phase"] == "lost"
    assert ("window.message" in game.parts) == (announces == "true")
