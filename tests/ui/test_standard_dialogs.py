"""The dialogs that the engine builds from their contents and the theme."""

import itertools
import re

import pytest

from retro.content.graphics.geometry import Rect
from tests.support.driver import Driver, write

PHONE = "--kiosk --monitor 390x720"


@pytest.fixture
def look(cli, home):
    """A new look, with more lines if a test gives some."""
    cli("skins", "new", "mine", "--from", "none")
    file = home / "skins/mine/skin.yaml"
    starter = re.sub(r"(?s)upright:.*?\n\n", "", file.read_text())  # a wide look on a phone is the hard case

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
    yield "initials" if "initials" in game.parts else "message"


def assert_usable(game, name, least=1):
    screen, controls = Rect(0, 0, *game.state["size"]), [p for p in game.layout.of(name) if p.click]
    assert screen.holds(game.rect(f"window.{name}")) and game.layout.cut_texts == (), name
    assert {"ok"} <= {part.id for part in controls}
    assert all(min(part.rect.size) >= least for part in controls), name
    assert not any(one.rect.touches(other.rect) for one, other in itertools.combinations(controls, 2))


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_new_look_has_them_all_with_controls_for_a_finger(look, language):
    game = look(f"{PHONE} --language {language}")
    for name in every_dialog(game):
        assert_usable(game, name, least=44 * 320 / 390 if language == "en" else 32 * 320 / 390)


@pytest.mark.parametrize("size", ["[320, 300]", "[1280, 1024]", "[320, 900]"])
@pytest.mark.parametrize("options", ["", "--kiosk"])
def test_they_fit_any_screen(look, size, options):
    game = look(options, change=("size: [320, 300]  #", f"size: {size}  #"))
    for name in every_dialog(game):
        assert_usable(game, name)


def test_they_work_by_taps_alone(look):
    game = look(f"{PHONE} --today 2027-03-04")
    game.miss()
    game.win()
    game.do("click key.a", "click key.b", "click rub_out", "click key.z", "click ok")
    assert game.parts["table.1"]["label"].startswith("1. AZ 2")
    game.do("click ok", "click more", "click statistics")
    assert game.parts["figures"]["label"].startswith("1\n1 (100%)") and game.parts["chart.2"]["label"] == "1"
    game.do("click ok", "click more", "click select", "click key.4", "click key.2", "click ok")
    assert game.state["number"] == 42
    game.do("click more", "click select", "click today", "click more", "click help")
    assert game.state["number"] == 20270304 and game.parts["text.title"]["label"] == "Rules of the Game"


def test_a_dialog_is_sized_to_its_words_and_can_be_changed_in_part(look):
    narrow = look()
    narrow.do("key m", "click select")
    wide = look(more="  number: {widgets: {today: {label: The one game of this very day}}}")
    wide.do("key m", "click select")
    assert wide.rect("today").width > narrow.rect("today").width
    assert_usable(wide, "number")


def test_a_deleted_dialog_stays_away_with_what_opens_it(look):
    game = look("--kiosk", "  initials: null\n  statistics: null")
    game.do("key f4", "click more")
    assert "players" in game.parts and "statistics" not in game.parts
    game.do("click ok")
    game.win()
    assert "window.message" in game.parts


def test_a_skins_own_dialog_needs_no_places_and_each_field_keeps_its_value(cli, look):
    fields = "a: {type: field, source: initials}, b: {type: field, source: number}"
    go = "go: {type: button, label: Go, action: play_number}"
    game = look(
        more=f"  own: {{rows: [[a, b], [og], [go]], widgets: {{{fields}, {go}}}}}\nkeys: {{o: open own}}"
    )
    game.do("key o", "type xy", "double-click b", "type 77")
    assert (game.parts["a"]["label"], game.parts["b"]["label"]) == ("XY", "77")
    game.do("click go")
    assert game.state["number"] == 77 and "its rows name no widget 'og'" in cli("skins", "check", "mine").err


@pytest.mark.parametrize(
    ("skin", "steps", "id_", "rect"),
    [
        ("win31", "key f4", "ok", (83, 492, 108, 44)),
        ("win31", "key f4", "players", (199, 492, 108, 44)),
        ("win31", "key f4, click players", "ok", (141, 498, 108, 44)),
        ("win31", "key alt+h, key a", "ok", (141, 434, 108, 44)),
        ("wohle", "key f4", "ok", (123, 330, 64, 22)),
        ("wohle", "key m, click players", "ok", (123, 330, 64, 22)),
        ("tabletop", "key f4", "ok", (265, 546, 112, 48)),
        ("tabletop", "key m, click players", "ok", (265, 546, 112, 48)),
    ],
)
def test_in_the_upright_layouts_no_released_control_has_moved(skin, steps, id_, rect):
    game = Driver(f"--skin {skin} --profile upright")
    game.do(*steps.split(", "))
    assert game.rect(id_) == rect
