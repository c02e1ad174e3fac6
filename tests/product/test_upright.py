"""The upright layouts, on a phone's screen. Sizes are in that screen's pixels."""

import itertools
import random

import pytest

from retro.content.graphics.font import Font
from retro.content.graphics.geometry import Point, Rect, Size
from retro.content.skin.schema.looks import Pen
from retro.content.skin.survey import every
from retro.ui.parts import LABEL
from retro.ui.windows.menus import LAYER
from tests.support.driver import SKINS, Driver, colours, in_browser, write
from tests.support.marks import mostly_thorough, thorough
from tests.support.views import every_view

PHONE = Size(390, 720)
ALL_THE_TIME = ("colour.", "hole.", "erase", "check")
ENDS_A_GAME = ("new", "play", "timer", "quit", "give_up")
every_skin = pytest.mark.parametrize("skin", SKINS)


def phone(skin, more=""):
    return in_browser(f"--skin {skin} --monitor {PHONE} {more}", fingers=True)


def scale_of(game):
    """How much the phone enlarges the skin's screen. A kiosk's strip is left out."""
    width, height = (
        game.skin.desktop.size
        if game.state["phase"] == "desktop"
        else game.skin.game.size
    )
    return min(PHONE.width / width, PHONE.height / height)


def controls(game):
    """All that answers a tap.

    The stretches of a scroll bar's track can be of any length.
    """
    parts = (
        part
        for part in game.layout.parts
        if not part.id.endswith((".pageup", ".pagedown"))
        if part.window != LABEL  # a kiosk's label is made for a monitor
    )
    return [
        part
        for part in parts
        if (
            part.click
            or part.choose
            or part.drag
            or (part.window == LAYER and part.label)
        )
        or part.id.endswith(".control")
    ]


@pytest.mark.parametrize("skin", mostly_thorough(SKINS, quick=["win31"]))
def test_every_view_fills_the_phone_and_suits_a_finger(skin, monkeypatch):
    monkeypatch.setenv("RETROPEGS_HOME", "/nowhere/retropegs")
    for game, name in every_view(f"--skin {skin} --profile upright"):
        scale = scale_of(game)
        screen = Rect(0, 0, *game.state["size"])
        assert (
            screen.width * screen.height * scale**2 >= 0.8 * PHONE.width * PHONE.height
        )
        assert game.layout.cut_texts == (), name
        for part in controls(game):
            is_main = part.window == "main" and not part.id.startswith(
                ("menu.", "window.", "hole.", "row.")
            )
            least = 44 if is_main else 32
            assert min(part.rect.size) * scale >= least, (name, part.id, part.rect)
        own = [
            part
            for part in controls(game)
            if part.window == name and not part.id.endswith(".thumb")
        ]
        for one, other in itertools.combinations(own, 2):
            assert not one.rect.touches(other.rect), (name, one.id, other.id)
        assert len(colours(game.picture())) > 1


@every_skin
def test_all_text_is_large_enough(skin):
    game = phone(skin)
    shown = game.skin.windows, game.skin.theme, game.skin.pegs
    fonts = {pen.font for pen in every(Pen, shown) if isinstance(pen.font, Font)}
    assert min(font.height for font in fonts) * scale_of(game) >= 12


@every_skin
def test_what_ends_a_game_is_far_from_what_is_tapped_all_the_time(skin):
    game = phone(skin).begin()
    enders = [game.rect(id_) for id_ in ENDS_A_GAME if id_ in game.parts]
    often = [
        game.rect(id_)
        for id_ in game.parts
        if id_.startswith(ALL_THE_TIME) and "hole" not in id_
    ]
    finger = round(44 / scale_of(game))
    assert len(enders) >= 2
    assert not any(
        one.inset(-finger).touches(other) for one in enders for other in often
    )


@pytest.mark.parametrize("skin", mostly_thorough(SKINS, quick=["wohle"]))
def test_two_hundred_scattered_taps_all_land(skin):
    game = phone(skin).begin()
    chance = random.Random(1)
    scatter = 6 / scale_of(game)

    def tap(id_):
        at = game.rect(id_).centre.plus(
            Point(*(round(chance.gauss(0, scatter)) for _ in "xy"))
        )
        game.do(f"click {at.x} {at.y}")

    for _ in range(50):
        pegs = "".join(chance.choices("123456", k=3))
        for peg in pegs:
            tap(f"colour.{peg}")
        assert game.state["current"].rstrip(".") == pegs
        tap("erase")
        assert set(game.state["current"]) == {"."}
    assert len(game.events("start")) == 1


@pytest.mark.parametrize("skin", mostly_thorough(SKINS, quick=["win31"]))
def test_the_last_message_leaves_the_code_in_view(skin):
    for misses in (0, 4, 9):
        game = phone(skin, "--code 11111" if skin == "tabletop" else "--code 1111")
        for _ in range(misses):
            game.miss()
        game.win()
        covers = [game.rect("window.message")] if "window.message" in game.parts else []
        assert not any(cover.touches(game.rect("code")) for cover in covers)


@every_skin
def test_turning_the_screen_keeps_the_game_and_its_dialog(skin):
    game = Driver(f"--skin {skin} --kiosk --monitor 1280x720").begin()
    game.miss()
    game.win()
    game.do("type AB")
    before = game.state
    for monitor, is_tall in (("720x1280", True), ("1280x720", False)):
        game.do(f"monitor {monitor}")
        width, height = game.state["size"]
        assert (height > width) == is_tall
        assert game.state["rows"] == before["rows"]
        assert game.parts["initials"]["label"] == "AB"
    assert game.state == before


def test_it_is_no_resolution_and_a_given_profile_stays():
    game = phone("win31")
    game.do('click "Option"')
    assert not any(label[0].isdigit() and "x" in label for label in game.labels)
    assert "390x720" not in game.skin.profiles
    assert phone("win31", "--profile 640x480").state["size"] == [640, 480]
    assert Driver(f"--monitor {PHONE}").state["size"] == [640, 480]


PEGS = 'sprites: {pegs: {rows: [xxxxxxxx], inks: {x: "#123456"}}}'
MAIN = "windows: {main: {widgets: {%s}}}"


@pytest.mark.parametrize(
    ("parent", "text", "inherits"),
    [
        thorough("win31", "palette: {baize: navy}\nphrases: {won: Hooray}", True),
        thorough("win31", MAIN % "hint: null, check: {label: Go}", True),
        thorough(
            "win31", "profiles: {800x600: null, 1024x768: null, 1280x1024: null}", True
        ),
        (
            "wohle",
            "sounds: {win: sad}\nrulesets: {few: {colours: 5, holes: 3}}\nrules: few",
            True,
        ),
        thorough("win31", PEGS, False),
        thorough("win31", MAIN % "erase: {rect: [256, 279, 50, 28]}", False),
        thorough(
            "win31",
            MAIN % "motto: {type: label, text: Hi, rect: [0, 0, 40, 13]}",
            False,
        ),
        thorough(
            "win31",
            (
                "profiles: {800x600: {windows: {main: {widgets: "
                "{hint: {rect: [362, 220, 99, 36]}}}}}}"
            ),
            False,
        ),
        thorough("win31", "windows: {big: {size: [600, 99], widgets: {}}}", False),
        thorough("win31", "upright: null", False),
        thorough("win31", PEGS.replace("pegs", "logo") + "\nupright: {}", True),
        ("tabletop", MAIN % "backdrop: {sprite: {rows: [x], inks: {x: rust}}}", False),
    ],
)
def test_a_child_inherits_the_layout_only_where_that_suits_it(
    cli, home, parent, text, inherits
):
    write(home / "skins/mine/skin.yaml", f"format: 1\nextends: {parent}\n{text}")
    assert cli("skins", "check", "mine").status == 0
    game = phone("mine")
    game.win()
    assert game.skin.is_upright == inherits
    assert game.state["phase"] == "won"
    assert game.warnings == []


@pytest.mark.thorough
def test_a_mistake_in_a_skins_own_layout_is_reported_and_the_wide_one_plays(cli, home):
    write(
        home / "skins/mine/skin.yaml",
        "format: 1\nextends: win31\nupright: {icon: nothing}",
    )
    assert "skin.yaml:3:17: unknown sprite" in cli("skins", "check", "mine").err
    game = phone("mine")
    assert not game.skin.is_upright
    assert "unknown sprite" in game.warnings[0]
