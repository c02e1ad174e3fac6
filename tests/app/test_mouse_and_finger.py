"""A mouse gets the sizes of 1993, and a finger gets its own.

A device with both follows the last one used.
"""

import pytest

from retro.app.app import App
from retro.app.options import Options
from retro.content.config import load_config
from retro.content.saves.store import Store
from retro.ui.windows.menus import LAYER
from tests.support.driver import PROFILES, Driver, write
from tests.support.hands import Hand
from tests.support.marks import mostly_thorough


def in_browser(*, fingers, desktop=False):
    game = Driver()
    game.app = App(
        load_config(None),
        Options(7, browser=True, fingers=fingers, desktop=desktop),
        Store(),
    )
    return game


@pytest.mark.parametrize("fingers", [False, True])
def test_a_browser_starts_with_the_device_that_it_has(fingers):
    game = in_browser(fingers=fingers)
    assert ("window.touch" in game.parts) == fingers
    game.do("key alt+h", "key s")
    assert (game.rect("keywords.1").height == 13) != fingers
    assert "keywords.4" in game.parts


def test_a_click_selects_an_icon_and_a_tap_opens_it():
    game = in_browser(fingers=True, desktop=True)
    game.do("click icon.wohle", "wait 1")
    assert game.state["phase"] == "desktop"
    assert game.parts["icon.wohle"]["selected"]
    game.do("tap icon.wohle", "wait 1")
    assert game.state["skin"] == "wohle"


def test_the_large_buttons_come_and_go_but_never_under_the_pointer():
    game = Driver()
    game.do("touch colour.1")
    assert "window.touch" not in game.parts
    game.do("release colour.1", "click new")
    assert game.state["current"] == "...."
    assert "window.touch" in game.parts
    game.do("click colour.2")
    assert "window.touch" not in game.parts


@pytest.mark.parametrize("steps", ["key alt+g; key l", "key alt+h; key p"])
def test_nothing_moves_in_an_open_window_when_the_device_changes(steps):
    game = Driver()
    game.do(*steps.split("; "))
    name = game.layout.parts[-1].window
    before = game.picture(f"window.{name}")
    game.do(f"tap window.{name}.caption")
    assert game.picture(f"window.{name}") == before
    assert game.layout.parts[-1].window == name


@pytest.mark.parametrize("device", ["keyboard", "finger", "pad"])
def test_the_keypad_is_for_fingers_and_pads(device):
    game = Driver("--skin tabletop")
    if device == "keyboard":
        game.do("key 1", "key m", "click select")
    elif device == "finger":
        game.do("tap colour.1", "tap more", "tap select")
    else:
        game.do("pad down")
        Hand(game, "pad").press("more")
        Hand(game, "pad").press("select")
    assert "number" in game.parts
    assert ("key.1" in game.parts) == (device != "keyboard")


def test_the_large_new_button_works_through_the_result():
    game = Driver()
    game.do("tap menu.play", 'tap "Give Up"', "tap new")
    assert game.state["phase"] == "playing"
    assert "window.message" not in game.parts


def large_buttons(game):
    game.tap("colour.1")
    return [part.label for part in game.layout.of("touch") if part.label]


def test_a_finger_gets_three_large_buttons():
    assert large_buttons(Driver()) == ["New Game", "How to Play", "Other Games"]


def test_a_kiosk_has_no_large_buttons():
    assert Driver("--kiosk").layout.of("touch") == []


@pytest.mark.parametrize("profile", mostly_thorough(PROFILES, quick=["640x480"]))
def test_a_kiosks_menus_are_large_enough_for_a_finger(profile):
    game = Driver(f"--kiosk --profile {profile}")
    game.tap("menu.game")
    items = [part.rect for part in game.layout.of(LAYER) if part.label]
    title = game.layout.named("menu.game").rect
    assert min(rect.height for rect in (title, *items)) >= 32


def test_a_menu_that_a_mouse_has_opened_stays_as_it_is_under_a_finger():
    game = Driver()
    game.do("click menu.game", 'tap "Game No. 2"')
    assert game.state["rules"] == "game2"


@pytest.mark.parametrize("profile", mostly_thorough(PROFILES, quick=["640x480"]))
def test_the_large_buttons_make_way_for_the_games_window(profile):
    game = Driver(f"--profile {profile}")
    x, y = game.rect("window.main.caption").centre
    game.do(f"touch {x} {y}", f"release {x + 100} {y}")
    assert not game.rect("window.touch").touches(game.rect("window.main"))


OWN_BUTTON = "demo: {type: button, rect: [6, 385, 88, 39], label: Show, action: demo}"


@pytest.mark.parametrize(
    ("widgets", "options", "label", "count"),
    [
        ("symbols: {label: Digits}", "", "Digits", 9),
        ("symbols: null, new: {label: Again}", "", "Again", 3),
        (f"select: null, set_code: null, {OWN_BUTTON}", "", "Show", 9),
        (f"select: null, set_code: null, {OWN_BUTTON}", "--kiosk", "Show", 1),
        ("give_up: {label: Show, action: demo}", "--kiosk", "Show", 1),
    ],
)
@pytest.mark.thorough
def test_a_skin_that_built_on_the_nine_large_buttons_keeps_its_work(
    home, widgets, options, label, count
):
    keys = f"windows: {{touch: {{widgets: {{{widgets}}}}}}}"
    write(home / "skins/mine/skin.yaml", f"format: 2\nextends: win31\n{keys}")
    labels = large_buttons(Driver(f"--skin mine {options}"))
    assert label in labels
    assert len(labels) == count


def test_help_on_the_web_leaves_out_what_a_browser_lacks():
    for game, is_there in ((Driver(), True), (in_browser(fingers=False), False)):
        game.do("key alt+h", "key k")
        assert ("Alt+F4" in dict(game.layout.written)) == is_there


def test_a_recording_knows_a_finger_from_a_mouse():
    game = Driver("--seed 7", records=True)
    game.tap("colour.1")
    assert "touch colour.1" in game.recording


def test_the_first_double_click_after_a_finger_opens_an_icon():
    game = in_browser(fingers=True, desktop=True)
    game.do("double-click icon.wohle", "wait 2")
    assert game.skin.name == "wohle"
