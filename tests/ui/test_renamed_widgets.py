"""Renaming a widget in a skin changes nothing for the player."""

import shutil

import pytest
import yaml

from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.vocabulary import ActionName
from tests.support.driver import ROOT, Driver, write

TABLETOP = ROOT / "retro/skins/tabletop"
HOLES = 5
# Fill the row with the second colour, and choose that once more, which leads to Check.
PAD_TO_CHECK = ["pad right", *["pad a"] * (HOLES + 1)]
KEYS_TO_CHECK = ["key right", *["key enter"] * (HOLES + 1)]
PAD_STEPS = [*PAD_TO_CHECK, "pad a", "pad a", "pad down", "pad r", "pad l", "pad up"]
KEY_STEPS = [*KEYS_TO_CHECK, "key enter", "key down", "key right", "key enter"]


def write_child(home, parent, **keys):
    skin = {"format": 2, "extends": parent, "upright": None, **keys}
    write(home / "skins/mine/skin.yaml", yaml.safe_dump(skin, sort_keys=False))


def tabletop_widgets():
    skin = yaml.safe_load((TABLETOP / "skin.yaml").read_text("utf-8"))
    return skin["windows"]["main"]["widgets"]


@pytest.fixture
def renamed(home):
    """A child of Tabletop in which every widget of the game has another name."""
    widgets = {}
    for name, widget in tabletop_widgets().items():
        widgets[name] = None
        widgets[f"my_{name}"] = widget
    write_child(home, "tabletop", windows={"main": {"widgets": widgets}})
    shutil.copytree(TABLETOP / "art", home / "skins/mine/art")
    return Driver("--skin mine --seed 5")


def focus(game):
    return game.app.observe().focus


def test_a_button_carries_its_action(renamed):
    assert renamed.layout.named("my_check").action == Action(ActionName.CHECK)


def test_a_full_row_leads_the_pad_to_a_renamed_check(renamed):
    renamed.do(*PAD_TO_CHECK)
    assert focus(renamed).id == "my_check"


def test_the_focus_comes_back_to_its_colour_from_a_renamed_check(renamed):
    renamed.do(*PAD_TO_CHECK, "pad a")
    assert len(renamed.state["rows"]) == 1
    assert focus(renamed).id == "colour.2"


@pytest.mark.parametrize("steps", [PAD_STEPS, KEY_STEPS], ids=["pad", "keys"])
def test_each_step_looks_as_it_does_in_the_parent(renamed, steps):
    parent = Driver("--skin tabletop --seed 5")
    for step in steps:
        parent.do(step)
        renamed.do(step)
        assert renamed.picture() == parent.picture(), step


def test_a_button_that_is_only_named_check_is_not_taken_for_it(home):
    widgets = {
        "check": {"label": "Hint", "action": "hint", "default": False},
        "hint": {"label": "Check", "action": "check"},
    }
    write_child(home, "tabletop", windows={"main": {"widgets": widgets}})
    game = Driver("--skin mine --seed 5")
    game.do(*PAD_TO_CHECK)
    assert focus(game).label == "Check"


def test_a_documents_control_box_replaces_a_renamed_one_of_its_frame(home):
    box = {"area": [4, 4, 18, 18], "action": "control", "up": "control_box"}
    write_child(
        home,
        "win31",
        profiles={"800x600": None, "1024x768": None, "1280x1024": None},
        frames={"window": {"gadgets": {"control": None, "box": box}}},
    )
    game = Driver("--skin mine --desktop")
    game.do("click window.group.maximise")
    ids = [part.id for part in game.layout.parts]
    assert ids.count("window.group.control") == 1
