"""Skins of format 1 open whole.

Each sample has its picture from release 1.1 beside it.
"""

import shutil

import pytest
from PIL import Image, ImageChops, ImageDraw

from retro.content.graphics.geometry import Rect
from tests.support.driver import ROOT, Driver, colours, write
from tests.support.marks import mostly_thorough, thorough
from tests.support.views import faults_of

SAMPLES = ROOT / "tests/samples/format-1-skins"
NAMES = sorted(path.name for path in SAMPLES.iterdir())
GUESSES = {"pearls": "123", "cards": "12345"}
# What the shipped parents have changed outside their dialogs: a fourth menu, and words
# that were painted.
REDRAWN = ("logo_words", "slogan", "menu.game", "menu.play", "menu.option", "menu.help")


@pytest.fixture(autouse=True)
def samples(home):
    shutil.copytree(SAMPLES, home / "skins")


def after(skin, steps, options=""):
    game = Driver(f"--skin {skin} --seed 7 {options}")
    game.do(*steps.split("; "))
    return game


@pytest.mark.parametrize("name", mostly_thorough(NAMES, quick=["bare", "heir"]))
def test_it_is_checked_and_played_and_its_file_is_not_touched(cli, home, name):
    assert cli("skins", "check", name).status == 0
    game = Driver(f"--skin {name}")
    game.win()
    assert game.state["phase"] == "won"
    assert game.warnings == []
    sample = (SAMPLES / name / "skin.yaml").read_bytes()
    assert (home / "skins" / name / "skin.yaml").read_bytes() == sample


# `relabel` has kept its parent's gold buttons since then, and the added button of
# `heir` is wider.
@pytest.mark.parametrize(
    "name",
    mostly_thorough(
        sorted({*NAMES} - {"relabel", "heir"}), quick=["bare", "cards", "ocean"]
    ),
)
def test_its_screen_is_as_it_was(name):
    game = Driver(f"--skin {name} --seed 7").begin()
    game.do(f"guess {GUESSES.get(name, '1122')}")
    difference = ImageChops.difference(
        game.picture(), Image.open(SAMPLES / name / "at-1.1.png").convert("RGB")
    )
    changed = [game.rect(id_).inset(-2) for id_ in REDRAWN if id_ in game.parts]
    if name == "pearls":
        changed.append(Rect(38, 8, 120, 31))  # the shield and the letters, for 3 holes
    if "timer" in game.parts:
        changed.append(Rect(174, 126, 138, 124))  # Wohle's clock, status and buttons
    for rect in changed:
        ImageDraw.Draw(difference).rectangle(
            (rect.x, rect.y, rect.right, rect.bottom), "black"
        )
    assert difference.getbbox() is None


@pytest.mark.parametrize(
    ("skin", "steps", "shown"),
    [
        (
            "pirate",
            "key f4",
            "Voyages: 0; Best luck: 0; Shots fired; Dead men tell no tales",
        ),
        thorough("pirate", "key f4; click players", "Review..."),
        thorough("pirate", "key i", "Ahoy"),
        thorough("pirate", "key alt+g", "Sail; Loot...; Wohle"),
        thorough("pirate", "key alt+h; key a", "Made at sea."),
        thorough("pirate", "key 1; key f9", "Aye"),
        thorough("pirate", "key alt+p", "Codes that fit: 1296"),
        ("restyled", "key m", "Watch; Noise; Also here; Again"),
        thorough("restyled", "key f4", "Raids 0"),
        thorough("restyled", "key m; click select", "Which one; Any number will do"),
        thorough("restyled", "key f1", "Thanks"),
        thorough("cards", "key m; click select", "x"),
        thorough("homemade", "", "Resign"),
        ("homemade", "key m", "Scores; Back; How many; Today's Game; Set a Code"),
        ("homemade", "key f4", "Tried 0; Cracked 0; Done"),
        thorough("homemade", "key o; type xy", "XY; Go"),
        ("heir", "", "Resign; Good luck"),
        ("bare", "key m", "How to Play; Quit; Select Game"),
    ],
)
def test_what_its_author_wrote_shows(skin, steps, shown):
    game = after(skin, steps)
    assert set(shown.split("; ")) <= set(game.labels)
    assert "No room" not in game.labels
    assert (
        faults_of(game.layout, game.layout.parts[-1].window, game.state["size"]) == []
    )


@pytest.mark.thorough
def test_its_words_for_one_guess_and_for_several():
    for misses, words in ((0, "a single shot"), (1, "2 shots")):
        game = Driver("--skin pirate")
        for _ in range(misses):
            game.miss()
        game.win()
        assert game.parts["text"]["label"] == f"You broke the code in {words}!"


@pytest.mark.thorough
def test_the_heading_of_a_column_and_the_buttons_of_custom_rules(home):
    kiosk = after("pirate --kiosk", "key f4; click players")
    assert "Captain" in dict(kiosk.layout.written)
    write(
        home / "skins/mate/skin.yaml",
        "format: 1\nextends: pirate\nkeys: {u: open custom}",
    )
    game = after("mate", 'key u; click "Up"')
    assert {"Chests: 5 5", "Twins"} <= set(game.labels)


@pytest.mark.parametrize(
    ("options", "gone"),
    [thorough("", ()), ("--kiosk", ("Drink rum.", "Swing the cutlass."))],
)
def test_its_help_is_filtered_by_its_own_words(options, gone):
    written = dict(after("pirate", "key alt+h; key p", options).layout.written)
    paragraphs = {
        "Find the gold.",
        "Drink rum.",
        "Visit the cellar.",
        "Swing the cutlass.",
    }
    assert paragraphs - written.keys() == {*gone}


def test_a_click_in_its_own_list_still_chooses():
    assert (
        after("homemade", "key m; wheel -9 skins; click skins.2").skin.name == "wohle"
    )


def test_the_check_notes_the_dialogs_whose_places_have_changed(cli):
    assert "yours have moved: more, number" in cli("skins", "check", "restyled").out
    assert "note" not in cli("skins", "check", "homemade").out


def test_a_child_that_only_relabels_hint_keeps_the_gold_buttons():
    game = Driver("--skin relabel")
    assert game.picture("play") == Driver("--skin wohle").picture("play")
    assert "Clue" in game.labels


def test_a_child_keeps_its_own_buttons_and_keys():
    game = Driver("--skin restyled")
    assert game.picture("play").getpixel((2, 2)) == (255, 34, 34)
    assert game.picture("more").getpixel((2, 2)) == (255, 34, 34)
    game.do("key f3", "key s")
    assert game.events("hint")


def test_words_in_its_picture_are_covered_only_by_a_translation():
    assert Driver("--skin ownlogo").labels.count("Hint") == 1
    assert Driver("--skin ownlogo --language de").labels.count("Tipp") == 2


def test_a_button_that_is_too_small_for_review_stays_as_it_is():
    game = Driver("--skin cards")
    game.win()
    assert game.parts["erase"]["label"] == "X"
    assert game.parts["hint"]["label"] == "Share"


def test_an_addition_keeps_a_colour_that_a_child_has_deleted(home):
    dot = (
        "{dot: {windows: {main: {widgets: {dot: {type: panel, rect: [0, 0, 9, 9], "
        "style: {fill: spot}}}}}}}"
    )
    write(
        home / "skins/a/skin.yaml",
        f'format: 1\nextends: win31\npalette: {{spot: "#123456"}}\nadditions: {dot}',
    )
    write(home / "skins/b/skin.yaml", "format: 1\nextends: a\npalette: {spot: null}")
    assert "123456" in colours(Driver("--skin b").picture())


@pytest.mark.parametrize(
    ("parent", "name"),
    [("wohle", "info"), thorough("wohle", "skins"), thorough("win31", "run")],
)
def test_a_childs_own_window_owes_nothing_to_a_later_one_of_that_name(
    home, parent, name
):
    own = (
        "{size: [60, 30], widgets: {hello: {type: label, rect: [0, 0, 60, 30], "
        "text: Hi}}}"
    )
    text = (
        "format: 1\n"
        f"extends: {parent}\n"
        f"keys: {{i: open {name}}}\n"
        f"windows: {{{name}: {own}}}"
    )
    write(home / "skins/mine/skin.yaml", text)
    assert [part.id for part in after("mine", "key i").layout.of(name)] == [
        f"window.{name}",
        "hello",
    ]


@pytest.mark.parametrize(
    "key",
    ["optional: []", "additions: {}", "not_on_web: []", "windows: {more: {footer: 9}}"],
)
def test_format_2_has_none_of_the_old_keys(problems, key):
    assert "unknown key" in problems(f"format: 2\nextends: wohle\n{key}")


def old_child(home, parent, text):
    write(home / "skins/child/skin.yaml", f"format: 1\nextends: {parent}\n{text}")
    return "child"


def test_what_its_author_took_out_does_not_come_back(home):
    skin = old_child(home, "wohle", "windows: {main: {widgets: {hint: null}}}")
    assert "hint" not in after(skin, "key m").parts
    skin = old_child(
        home,
        "win31",
        "windows: {main: {menus: {game: {items: [{label: New, action: new}]}}}}",
    )
    assert "menu.play" not in after(skin, "wait 0").parts


def test_its_own_menu_keeps_alt_p(home):
    skin = old_child(
        home, "win31", 'windows: {main: {menus: {option: {label: "&Preferences"}}}}'
    )
    assert "menu.option.sound" in after(skin, "key alt+p").parts


def test_reworded_figures_show_once(home):
    widgets = (
        '{totals: {text: "Raids {played}\\nLoot {won}"}, '
        'average: {text: "Mean {average}"}}'
    )
    game = after(
        old_child(home, "wohle", f"windows: {{statistics: {{widgets: {widgets}}}}}"),
        "key f4",
    )
    assert [game.parts[id_]["label"] for id_ in ("played", "won", "average")] == [
        "Raids 0",
        "Loot 0",
        "Mean -",
    ]
    assert "totals" not in game.parts
