import pytest

from retro.ui.input.events import Pad
from tests.support.driver import EVERY_LOOK, SKINS, Driver
from tests.support.marks import mostly_thorough

every_skin = pytest.mark.parametrize("skin", SKINS)


DIRECTIONS = ("left", "right", "up", "down")


def focus(game):
    return game.app.observe().focus.id


def go_in_order(game, id_, earlier=()):
    """Move the focus to a control with the shoulder buttons.

    R leads on from the `earlier` places, and L back from the others.
    """
    button = "r" if focus(game) in earlier else "l"
    while focus(game) != id_:
        game.send(Pad(button))


def reach(game, id_):
    """Find a control by the direction buttons, trying them all from each place."""
    game.do("pad left", "pad right")
    places = [focus(game)]
    for place in places:
        for button in DIRECTIONS:
            go_in_order(game, place, earlier=places[: places.index(place)])
            game.send(Pad(button))
            if focus(game) == id_:
                return
            if focus(game) not in places:
                places.append(focus(game))
    raise AssertionError(f"{id_} cannot be reached")


@pytest.mark.parametrize("skin", mostly_thorough(SKINS, quick=["wohle"]))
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


@pytest.mark.parametrize(
    "look",
    mostly_thorough(
        [look for look in EVERY_LOOK if "hotdog" not in look], quick=["--skin wohle"]
    ),
)
def test_the_pad_reaches_every_control(look):
    """L and R visit each control, and from each one every direction is tried."""
    game = Driver(f"{look} --kiosk").begin()
    game.do("click hint", "pad left", "pad right")
    controls = {
        part.id
        for part in game.layout.parts
        if part.choose and part.enabled and part.window != "manager"
    }
    reached = [focus(game)]
    leads_to = {}
    while (here := focus(game)) not in leads_to:
        leads_to[here] = set()
        for button in DIRECTIONS:
            game.do(f"pad {button}")
            leads_to[here].add(focus(game))
            go_in_order(game, here, list(leads_to))
        game.do("pad r")
    for place in reached:
        reached += leads_to[place] - set(reached)
    assert set(reached) == controls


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
    assert len(game.events("win")) == 1
    assert game.state["skin"] == "wohle"
