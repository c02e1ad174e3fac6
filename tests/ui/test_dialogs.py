"""The dialogs that the engine builds from their contents and the theme."""

import itertools
import re
from functools import partial

import pytest

from retro.app.screen.library import SkinLibrary
from retro.app.screen.sample import SampleView
from retro.app.screen.walker import Walker
from retro.content.config import load_config
from retro.content.graphics.geometry import Rect
from retro.content.skin.survey import windows_of
from retro.ui.canvas import BlankCanvas
from tests.support.driver import Driver, write
from tests.support.marks import thorough
from tests.support.views import faults_of, top_window

PHONE = "--kiosk --monitor 390x720"


@pytest.fixture
def look(cli, home):
    """A new look, with more lines if a test gives some."""
    cli("skins", "new", "mine", "--from", "none")
    file = home / "skins/mine/skin.yaml"
    # A wide look on a phone is the hard case.
    starter = re.sub(r"(?s)upright:.*?\n\n", "", file.read_text())

    def start(options="", more="", change=("", "")):
        write(file, starter.replace(*change) + more)
        return Driver(f"--skin mine {options}")

    return start


def every_dialog(game):
    game.do("click more")
    yield "more"
    for id_, name in (
        ("select", "number"),
        ("statistics", "statistics"),
        ("players", "players"),
        ("help", "help"),
    ):
        game.do(f"click {id_}")
        yield name
        game.do("key esc", "click more")
    game.do("key esc")
    game.win()
    game.do("wait 5")
    yield "initials" if "initials" in game.parts else "message"


def assert_usable(game, name, least=1):
    screen = Rect(0, 0, *game.state["size"])
    controls = [p for p in game.layout.of(name) if p.click]
    assert screen.holds(game.rect(f"window.{name}")), name
    assert game.layout.cut_texts == (), name
    assert {"ok"} <= {part.id for part in controls}
    assert all(min(part.rect.size) >= least for part in controls), name
    assert not any(
        one.rect.touches(other.rect)
        for one, other in itertools.combinations(controls, 2)
    )


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.thorough
def test_a_new_look_has_them_all_with_controls_for_a_finger(look, language):
    game = look(f"{PHONE} --language {language}")
    for name in every_dialog(game):
        assert_usable(game, name, least=32 * 320 / 390 if name != "more" else 16)


@pytest.mark.parametrize(
    "size", ["[320, 300]", thorough("[1280, 1024]"), thorough("[320, 900]")]
)
@pytest.mark.parametrize("options", ["", "--kiosk"])
def test_they_fit_any_screen(look, size, options):
    game = look(options, change=("size: [320, 300]  #", f"size: {size}  #"))
    for name in every_dialog(game):
        assert_usable(game, name)


def test_they_work_by_taps_alone(look):
    game = look(f"{PHONE} --today 2027-03-04")
    game.miss()
    game.win()
    game.do("wait 5")
    game.do("click key.a", "click key.b", "click rub_out", "click key.z", "click ok")
    assert game.parts["table.1"]["label"].startswith("1. AZ 2")
    game.do("click ok", "click more", "click statistics")
    assert "Games won: 1 (100%)" in game.labels
    assert game.parts["chart.2"]["label"] == "1"
    game.do(
        "click ok",
        "click more",
        "click select",
        "click key.4",
        "click key.2",
        "click ok",
    )
    assert game.state["number"] == 42
    game.do("click more", "click today", "click ok", "click more", "click help")
    assert game.state["number"] == 20270304
    assert game.parts["text.title"]["label"] == "Rules of the Game"


def test_a_dialog_is_sized_to_its_words_and_can_be_changed_in_part(look):
    narrow = look()
    narrow.do("key m")
    wide = look(
        more="  more: {widgets: {today: {label: The one game of this very day}}}"
    )
    wide.do("key m")
    assert wide.rect("today").width > narrow.rect("today").width
    assert_usable(wide, "more")


def test_a_deleted_dialog_stays_away_with_what_opens_it(look):
    game = look("--kiosk", "  initials: null\n  statistics: null")
    game.do("key f4", "click more")
    assert "players" in game.parts
    assert "statistics" not in game.parts
    game.do("click ok")
    game.win()
    assert "window.message" in game.parts


def test_a_skins_own_dialog_needs_no_places_and_each_field_keeps_its_value(cli, look):
    fields = "a: {type: field, source: initials}, b: {type: field, source: number}"
    go = "go: {type: button, label: Go, action: play_number}"
    game = look(
        more=(
            f"  own: {{widgets: {{{fields}, {go}, no: {{type: row, inside: og}}}}}}\n"
            "keys: {o: open own}"
        )
    )
    game.do("key o", "type xy", "double-click b", "type 77")
    assert game.parts["a"]["label"] == "XY"
    assert game.parts["b"]["label"] == "77"
    game.do("click go")
    assert game.state["number"] == 77
    assert "has no 'og' for 'no' to be inside" in cli("skins", "check", "mine").err


def assert_windows_fit(skin, screen, view):
    walker = Walker(view, screen, partial(BlankCanvas, screen.rect))
    windows = windows_of(skin, screen).items()
    layouts = walker.every_window([], is_thorough=True)
    for (window, spec), layout in zip(windows, layouts, strict=True):
        case = (skin.profile, view.conditions, window)
        assert layout.cut_texts == (), case
        assert all(screen.rect.holds(part.rect) for part in layout.parts), case
        if spec.size is None:
            assert faults_of(layout, window, screen.size) == [], case
            defaults = {
                id_
                for id_, widget in spec.widgets.items()
                if getattr(widget, "default", False)
            }
            assert defaults <= {part.id for part in layout.parts}, case


@pytest.mark.parametrize("language", ["en", thorough("de"), thorough("pl")])
@pytest.mark.parametrize("name", ["win31", "wohle", "tabletop"])
def test_every_menu_and_dialog_fits_in_every_profile_and_language(name, language):
    config = load_config(None, None, language)
    library = SkinLibrary(config.catalogue, config.language)
    for skin in library.layouts(config.catalogue.find(name)):
        view = SampleView(skin)
        for conditions in ("keyboard", "touch web", "touch kiosk"):
            view.conditions = frozenset(conditions.split())
            for screen in skin.screens:
                assert_windows_fit(skin, screen, view)


def after(options, steps):
    game = Driver(f"--seed 7 {options}")
    game.do(*steps.split("; "))
    return game


def test_adding_a_button_takes_one_edit_and_a_deleted_group_takes_its_contents(home):
    again = "{type: button, inside: this_game, label: Again, action: new}"
    windows = f"more: {{widgets: {{again: {again}, options: null}}}}"
    write(
        home / "skins/mine/skin.yaml",
        f"format: 2\nextends: tabletop\nwindows: {{{windows}}}",
    )
    game = after("--skin mine", "key m")
    assert game.rect("again").x == game.rect("hint").x
    assert "sound" not in game.parts
    assert_usable(game, "more")


@pytest.mark.parametrize(
    "inside",
    [
        "a: {type: row, inside: a}",
        "a: {type: row, inside: b}, b: {type: row, inside: a}",
    ],
)
def test_a_container_inside_itself_is_refused(cli, home, inside):
    write(
        home / "skins/mine/skin.yaml",
        f"format: 2\nextends: wohle\nwindows: {{more: {{widgets: {{{inside}}}}}}}",
    )
    error = cli("skins", "check", "mine").err
    assert "skin.yaml:3:" in error
    assert "'a' is inside itself" in error


def test_master_minds_buttons_stand_down_the_right_edge_or_in_one_even_row():
    game = after("", "key alt+g; key r")
    buttons = [game.rect(id_) for id_ in ("ok", "cancel", "usual")]
    assert {(rect.x, rect.size) for rect in buttons} == {(buttons[0].x, (72, 23))}
    assert buttons == sorted(buttons)
    game = after("--daily", "")
    game.win()
    buttons = [game.rect(id_) for id_ in ("ok", "new_game", "review", "share")]
    assert {(rect.y, rect.size) for rect in buttons} == {
        (buttons[0].y, buttons[0].size)
    }
    assert {b.x - a.right for a, b in itertools.pairwise(buttons)} == {18}


@pytest.mark.parametrize("skin", ["win31", "wohle"])
def test_custom_rules_opens_on_the_rules_in_play_and_cancel_keeps_nothing(skin):
    game = Driver(f"--skin {skin}")
    for _ in range(2):
        game.choose("custom", "Custom Rules...")
        assert game.parts["rows"]["label"] == "Rows: 10"
        assert not game.parts["vacant"]["selected"]
        game.do("click fewer_rows", "click vacant", "click cancel")
    game.choose("custom", "Custom Rules...")
    game.do("click more_rows", "click fewer_rows", "click ok")
    assert game.state["rules"] == game.skin.rules


def test_the_keys_of_a_windows_dialog():
    game = after("", "key alt+g; key r; key alt+r; key down; key v; key t; key down")
    assert game.parts["rows"]["label"] == "Rows: 9"
    assert game.parts["vacant"]["selected"]
    assert game.parts["marks"]["selected"]
    assert not game.parts["counted"]["selected"]
    # Round its group, and then the default button.
    game.do("key down", "key down", "key enter")
    assert game.state["rules"] == "4x6x9-vacant-marks"


def test_a_question_is_answered_by_its_letters_and_its_arrows_move_the_dots():
    game = after("", "guess 1122; key f9; key esc; key right")
    assert game.picture() == after("", "guess 1122; key f9; key tab").picture()
    assert game.state["focus"] is None
    assert after("", "guess 1122; key f9; key n").state["number"] == 7
    assert (
        after("--today 2027-03-04", "guess 1122; key f9; key y").state["number"]
        == 20270304
    )


def test_a_lists_row_is_as_high_as_its_font_and_a_click_only_selects_it():
    game = after("", 'key alt+o; key l; click "Deutsch"')
    assert game.rect("languages.2").height == 13
    assert game.parts["languages.2"]["selected"]
    assert "Erase" in game.labels


@pytest.mark.parametrize("layout", ["", "--profile upright"])
@pytest.mark.parametrize(
    "button",
    ["language", "custom", "review", "statistics", "select", "games", "challenge"],
)
def test_in_wohle_every_dialog_is_a_panel_clear_of_three_live_buttons(button, layout):
    game = Driver(f"--skin wohle {layout}")
    game.win()
    game.do("click more")
    game.do(f"click {button}")
    panel = game.rect(f"window.{top_window(game)}")
    assert not any(panel.touches(game.rect(id_)) for id_ in ("play", "timer", "quit"))
    game.do("click quit")
    assert game.finished


def test_other_games_gives_a_choice_that_scrolls_where_there_is_no_desktop(home):
    for number in range(40):
        write(home / f"skins/s{number:02}/skin.yaml", "format: 2\nextends: wohle")
    game = after("--profile upright", 'click "Other Games"; wheel 30 skins')
    assert faults_of(game.layout, "skins", game.state["size"]) == []
    game.do('click "s39"', "click ok")
    assert game.skin.name == "s39"


@pytest.mark.parametrize(
    ("word", "topic"),
    [
        ("challenge", "Playing with Friends"),
        ("share", "Playing with Friends"),
        ("backup", "Statistics and"),
        ("statistics", "Statistics and"),
    ],
)
def test_search_finds_the_later_features(word, topic):
    game = after("", f"key alt+h; key s; type {word}; key enter; key enter")
    assert game.parts["text.title"]["label"].startswith(topic)
