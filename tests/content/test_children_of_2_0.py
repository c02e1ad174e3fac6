"""Skins that were made for release 2.0 keep their authors' work."""

import pytest

from tests.support.driver import Driver

WOHLE = "format: 2\nextends: wohle\n"
OWN_BUTTON = "{type: button, rect: [244, 232, 68, 18], label: Demo, action: demo}"


def widgets(window, keys):
    return f"windows: {{{window}: {{widgets: {{{keys}}}}}}}"


@pytest.mark.parametrize(
    "keys",
    [
        "more: null, rules: {rect: [174, 232, 138, 18]}",
        "play: {rect: [174, 190, 45, 22]}",
        f"more: null, demo: {OWN_BUTTON}",
    ],
)
def test_its_places_cover_none_of_the_moved_buttons(skin, keys):
    skin(WOHLE + widgets("main", keys))
    game = Driver("--skin mine")
    assert game.rect("quit").y == 190
    game.do("click play")
    assert game.state["phase"] == "playing"


def test_places_for_todays_order_leave_that_alone(skin):
    skin(WOHLE + widgets("main", "more: null, rules: {rect: [174, 209, 138, 18]}"))
    assert Driver("--skin mine").rect("quit").y == 228


def test_it_may_change_a_part_of_a_buttons_pen(skin):
    skin(WOHLE + "buttons: {dim: {pen: {colour: mist}}}")
    assert Driver("--skin mine").picture() != Driver("--skin wohle").picture()


def test_its_words_show_where_its_parent_has_dropped_the_widget(skin):
    skin(WOHLE + widgets("statistics", 'days: {text: "Run {days}, best {best_days}"}'))
    game = Driver("--skin mine")
    game.do("key f4")
    assert game.parts["days"]["label"] == "Run 0, best 0"
    skin(WOHLE + widgets("more", "hint: {label: Tip}"))
    game = Driver("--skin mine")
    game.do("click play", "click more")
    assert "Tip" in dict(game.layout.written)


def test_its_own_button_may_have_an_id_that_its_parent_has_since_taken(skin):
    swap = "swap: {type: button, rect: [10, 10, 60, 20], label: Mine, action: set_code}"
    skin("format: 2\nextends: tabletop\n" + widgets("main", swap))
    parts = Driver("--skin mine").parts
    assert parts["swap"]["label"] == "Mine"
    assert "check" in parts
