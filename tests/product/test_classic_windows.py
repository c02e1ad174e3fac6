"""Classic Master Mind shows only what its manual describes."""

import re

import pytest

from retro.content.skin.schema.conditions import holds, true_paragraphs
from retro.content.skin.schema.model import LINK
from retro.ui.windows.menus import LAYER
from tests.support.driver import PROFILES, Driver, write
from tests.support.marks import mostly_thorough, thorough

LOOKS = [
    *(f"--profile {profile}" for profile in (*PROFILES, "upright")),
    "--skin hotdog",
]
every_look = pytest.mark.parametrize("look", mostly_thorough(LOOKS, quick=LOOKS[:1]))
EXTRAS = re.compile(
    r"#|hint|\bnotes?\b|review|share|statistic|today|challenge|give up|demo|set a code",
    re.IGNORECASE,
)


def items_of(game, menu):
    game.do(f"click menu.{menu}")
    items = [part.label for part in game.layout.of(LAYER) if part.label]
    game.do("key alt")
    return items


@every_look
def test_the_menus_are_the_manuals(look):
    game = Driver(f"--classic {look}")
    assert "menu.play" not in game.parts
    assert items_of(game, "game") == ["New", "Game No. 1", "Game No. 2", "Exit"]
    assert items_of(game, "option") == ["Configure Sounds..."]


@every_look
def test_erase_fills_the_room_of_hint(look):
    usual = Driver(look)
    game = Driver(f"--classic {look}")
    assert "hint" not in game.parts
    assert game.rect("erase").x == usual.rect("erase").x
    assert game.rect("erase").right == usual.rect("hint").right


@pytest.mark.parametrize(
    "look", [LOOKS[0], *map(thorough, LOOKS[1:]), "--skin tabletop"]
)
def test_no_extra_is_named_in_a_game_or_after_it(look):
    game = Driver(f"--classic {look}")
    game.tap("colour.1")
    labels = game.labels
    game.do("click erase")
    game.win()
    game.do("key esc")
    assert [text for text in labels + game.labels if EXTRAS.search(text)] == []
    assert game.layout.cut_texts == ()


def test_a_finger_gets_only_what_the_original_could_do():
    game = Driver("--classic")
    game.tap("colour.1")
    labels = [part.label for part in game.layout.of("touch") if part.label]
    assert labels == ["New Game", "How to Play", "Exit"]


@pytest.mark.parametrize("skin", ["win31", "tabletop"])
def test_the_keys_of_the_extras_do_nothing(skin):
    game = Driver(f"--classic --skin {skin}")
    before = game.picture()
    for key in ("h", "x", "s", "c", "m", "f3", "f4", "f7", "f9"):
        game.do(f"key {key}")
        assert game.picture() == before, key


@pytest.mark.parametrize("skin", ["win31", "tabletop"])
@pytest.mark.parametrize("device", ["keyboard", "touch"])
def test_the_help_names_no_extra_and_leads_to_none(skin, device):
    topics = Driver(f"--classic --skin {skin}").skin.topics
    conditions = frozenset(("classic", device))
    shown = {name for name, topic in topics.items() if holds(topic.when, conditions)}
    for name in shown:
        topic = topics[name]
        text = true_paragraphs(topic.text, conditions)
        assert not EXTRAS.search(" ".join((topic.title, *topic.keywords, text))), name
        assert {target for _, target in LINK.findall(text)} <= shown, name


def test_program_manager_has_only_the_originals():
    game = Driver("--classic --desktop")
    icons = [id_ for id_ in game.parts if id_.startswith("icon.")]
    assert icons == ["icon.win31", "icon.wohle"]


def child(home, widgets):
    keys = f"windows: {{main: {{widgets: {{{widgets}}}}}}}"
    write(home / "skins/mine/skin.yaml", f"format: 2\nextends: win31\n{keys}")
    return Driver("--classic --skin mine")


def test_erase_keeps_its_size_where_a_child_has_moved_hint_away(home):
    game = child(home, "hint: {rect: [256, 16, 58, 28]}")
    assert game.rect("erase").size == (58, 28)


def test_swap_follows_a_childs_check_button(home):
    main = child(home, "check: {rect: [256, 16, 99, 28]}").skin.windows["main"]
    assert main.rect_of("swap") == main.rect_of("check")


def test_a_stand_in_goes_with_the_widget_that_a_child_deletes(home):
    own = "go: {type: button, rect: [256, 240, 120, 34], label: Go, action: check}"
    assert "swap" not in child(home, f"check: null, {own}").skin.windows["main"].widgets
