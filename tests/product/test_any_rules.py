"""Whatever rules are on offer, each layout shows them truly."""

import itertools

import pytest

from retro.game.own_rules import named
from retro.game.rules import Rules
from tests.app.test_chosen_games import by_link
from tests.support.driver import EVERY_LOOK, SKINS, Driver, write
from tests.support.marks import mostly_thorough, thorough

LAYOUTS = [*EVERY_LOOK, *(f"--skin {skin} --profile upright" for skin in SKINS)]


def extremes(look):
    offers = Driver(look).skin.offers
    largest = offers.largest._replace(seconds=300 if offers.clock else 0)
    smallest = Rules("", colours=2, holes=2, rows=1)
    return named(largest), named(smallest)


def keys_in_view(game, number):
    """The pictures of a row's key pegs."""
    board = game.skin.windows["main"].widgets["board"]
    lane = game.rect(f"row.{number}")
    picture = game.picture()
    width, height = game.skin.pegs.keys.size
    corners = (lane.corner.plus(at) for at in board.keys[: len(game.secret)])
    return [picture.crop((x, y, x + width, y + height)) for x, y in corners]


def shows(crop, sprite):
    pixels = (
        (x, y, pixel)
        for y, row in enumerate(sprite.rows)
        for x, pixel in enumerate(row)
        if pixel
    )
    return all(
        int.from_bytes(crop.getpixel((x, y))) == sprite.colours[pixel - 1]
        for x, y, pixel in pixels
    )


@pytest.mark.parametrize(
    "look",
    mostly_thorough(LAYOUTS, quick=["--skin win31 --profile 640x480", "--skin wohle"]),
)
def test_each_answer_can_be_seen_to_the_last_row(look):
    for rules in extremes(look):
        game = Driver(f"{look} --rules {rules.name} --seed 3")
        for number in range(1, rules.rows + 1):
            game.miss()
            keys = (
                game.skin.pegs.keys.frames[".BWX".index(key)]
                for key in game.state["rows"][-1]["keys"]
            )
            game.do("key esc" if number == rules.rows else "")
            assert all(map(shows, keys_in_view(game, number), keys)), number
            controls = [
                part
                for part in game.layout.of("main")
                if part.label or part.choose or part.hole
            ]
            assert not any(
                one.rect.touches(other.rect)
                for one, other in itertools.combinations(controls, 2)
            )
            assert game.layout.cut_texts == ()


@pytest.mark.parametrize("skin", [thorough("win31"), "wohle", thorough("tabletop")])
@pytest.mark.parametrize("how", ["wheel", "swipe", "keys"])
def test_the_board_scrolls_and_the_row_in_hand_stays(skin, how):
    game = Driver(f"--skin {skin} --rules 4x6x20")
    for _ in range(16):
        game.miss()
    assert "row.1" not in game.parts
    late, early = (game.rect(f"row.{number}").corner for number in (16, 9))
    game.do(
        {
            "wheel": f"wheel {9 if skin == 'wohle' else -9} row.16",
            "swipe": f"drag {early.x} {early.y} {late.x} {late.y}",
            "keys": "key pagedown" if skin == "wohle" else "key pageup",
        }[how]
    )
    assert {"row.1", "hole.1"} <= game.parts.keys()
    assert "row.16" not in game.parts
    game.miss()
    assert {"row.17", "hole.1"} <= game.parts.keys()


def long_game(skin="win31", rows=13):
    game = Driver(f"--skin {skin} --rules 4x6x20")
    for _ in range(rows):
        game.miss()
    return game


@pytest.mark.parametrize(
    ("skin", "arrow"),
    [("win31", "up"), thorough("tabletop", "up"), thorough("wohle", "down")],
)
def test_a_long_board_has_a_scroll_bar(skin, arrow):
    game = long_game(skin)
    game.do(*[f"click board.{arrow}"] * 4)
    assert "row.1" in game.parts
    x, y = game.rect(f"board.{'down' if arrow == 'up' else 'up'}").centre
    game.do("deliberate", "press board.thumb", f"release {x} {y}")
    assert "row.13" in game.parts


def test_a_swipe_from_a_peg_scrolls_and_a_tap_copies_it():
    game = long_game()
    game.do("touch row.6.1", "release hole.1")
    assert "row.1" in game.parts
    assert game.state["current"] == "...."
    game.tap("row.1.1")
    assert game.state["current"] != "...."


def test_the_board_returns_to_the_last_row():
    game = long_game(rows=19)
    game.do("wheel -9 row.19")
    game.miss()
    assert game.layout.named("row.20")


@pytest.mark.parametrize("skin", SKINS)
def test_turning_a_phone_keeps_the_game(skin):
    game = by_link(skin=skin, seed="5", rules="4x8x20-vacant")
    game.do("click ok", "monitor 390x720")
    game.miss()
    before = game.state
    game.do("monitor 720x390")
    assert game.state["size"] != before["size"]
    assert game.state["rows"] == before["rows"]


@pytest.mark.parametrize("skin", ["win31", "wohle", "tabletop"])
def test_a_friend_and_the_help_get_the_rules_in_words(skin):
    game = by_link(skin=skin, seed="5", rules="3x7x9-unique")
    words = "3 holes, 7 colours, 9 rows, no colour twice"
    assert words in game.parts["text"]["label"]
    assert words in game.state["challenge"]
    game.do(
        "click ok", "key f1", 'click "Rules of the game"' if skin == "win31" else ""
    )
    help_ = " ".join(text for text, _ in game.layout.written)
    assert words in help_
    assert "210 codes" in help_
    assert not any(
        word in help_.lower().split()
        for word in ("four", "five", "six", "eight", "nowhere")
    )


def test_the_legend_the_shield_and_the_letters_follow_the_rules():
    assert "Right colour only" in Driver("--rules game2").labels
    assert (
        "In place\nElsewhere\nNot in the code" in Driver("--rules 4x6x10-marks").labels
    )
    shields = [Driver(f"--rules {holes}x6x10").picture("code") for holes in (3, 4)]
    assert shields[0].crop((60, 0, 114, 34)) == shields[1].crop((94, 0, 148, 34))
    letters = Driver("--skin wohle --rules 4x8x10").picture().crop((13, 31, 35, 39))
    assert len(letters.getcolors()) == 1


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        (
            "windows: {main: {widgets: {status: {rect: [20, 300, 114, 52]}}}}",
            "'board' runs into 'status'",
        ),
        thorough(
            "windows: {main: {widgets: {hint: {rect: [256, 150, 120, 28]}}}}",
            "'tray' runs into 'hint'",
        ),
        thorough("rulesets: {big: {rows: 15}}\nrules: big", "under rules 'big'"),
        thorough("offers: {holes: 5}", "cannot show rules '5x8x20-vacant-marks'"),
    ],
)
def test_the_check_finds_what_runs_into_something(cli, home, keys, warning):
    write(home / "skins/mine/skin.yaml", f"format: 2\nextends: win31\n{keys}")
    result = cli("skins", "check", "mine")
    assert result.status == 0
    assert warning in result.err
    assert "mine" in result.err


@pytest.mark.parametrize(
    "steps", [["click more_rows"], ["click repeats", "click repeats"]]
)
def test_a_digit_in_custom_rules_plays_no_peg(steps):
    game = Driver("--skin wohle")
    game.do("key p", "key m", "click custom", *steps, "type 18")
    assert "window.custom" in game.parts
    assert game.state["current"] == "...."


def test_a_digit_in_a_stepper_chooses_no_button_and_the_large_game_is_the_usual_one():
    game = Driver("--rules 4x6x10-marks")
    game.do("key alt+g", 'click "Custom Rules"', "key alt+r", "type 15")
    assert game.parts["holes"]["label"].endswith("4")
    game.do("click large", "click ok", "click ok")
    assert game.state["rules"] == "five"
