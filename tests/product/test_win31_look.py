import itertools

import pytest

from retro.content.graphics.geometry import Rect, Size
from retro.content.skin.schema.widgets import PanelWidget
from retro.host.painter import Painter
from tests.support.driver import EVERY_LOOK, PROFILES, Driver
from tests.support.marks import mostly_thorough
from tests.support.views import every_view

INKS = {
    "000000": "k",
    "FFFFFF": "w",
    "C0C0C0": "s",
    "808080": "g",
    "000080": "N",
    "FFFF00": "y",
}
VGA = {
    *INKS,
    "800000",
    "008000",
    "808000",
    "800080",
    "008080",
    "FF0000",
    "00FF00",
    "0000FF",
    "FF00FF",
    "00FFFF",
}
# Caption, menu bar, notch, control box bar, caption button, bar padding, underline row,
# scroll arrow.
SMALL = (18, 18, 22, (2, 7, 13, 3), 19, 8, 14, (17, 17))
LARGE = (26, 26, 30, (2, 11, 20, 4), 25, 10, 19, (21, 22))
DPI = {"640x480": SMALL, "800x600": SMALL, "1024x768": LARGE, "1280x1024": LARGE}


def inks(picture, x, y, width=1, height=1):
    points = itertools.product(range(y, y + height), range(x, x + width))
    return "".join(
        INKS.get("{:02X}{:02X}{:02X}".format(*picture.getpixel((x, y))), "?")
        for y, x in points
    )


@pytest.mark.parametrize("profile", PROFILES)
def test_the_main_window_has_the_measured_figures(profile):
    caption, bar, notch, control, button, padding, underline, arrow = DPI[profile]
    x, y, width, height = control
    game = Driver(f"--profile {profile}")
    window = game.picture("window.main")
    wide, high = window.size
    assert (
        inks(window, wide - 90, 0, height=caption + bar + 7)
        == "kssk" + "N" * caption + "k" + "w" * bar + "k?"
    )
    for edge, length in (
        (inks(window, 0, 1, wide), wide),
        (inks(window, 1, 0, 1, high), high),
    ):
        black = [n for n, ink in enumerate(edge) if ink == "k"]
        assert black == [0, notch, length - 1 - notch, length - 1]
    assert inks(window, 4, 4, caption + 2) == "s" * caption + "kN"
    assert inks(window, 4 + x, 4 + y, width + 1) == "k" * width + "s"
    assert inks(window, 5 + x, 4 + y, 1, height + 2) == "k" + "w" * (height - 2) + "kgs"
    assert (
        inks(window, wide - 5 - 2 * button, 4, 2 * button + 2)
        == "N" + ("k" + "w" * (button - 2) + "g") * 2 + "k"
    )
    assert inks(window, 3 + padding, 5 + caption + underline, 3) == "wkk"
    game.do("key alt+o", "key c")
    assert game.rect("files.up").size == arrow
    assert game.rect("save").height == (23 if caption == 18 else 28)


def test_dialog_frame_buttons_and_list_have_the_measured_figures():
    game = Driver()
    game.do("key alt+o", "key c")
    dialog, save, cancel = (
        game.picture(id_) for id_ in ("window.sounds", "save", "cancel")
    )
    assert game.rect("window.sounds").x % 8 == 0
    assert inks(dialog, 60, 0, height=25) == "kNNNw" + "N" * 18 + "kw"
    assert inks(dialog, 0, 6, 26) == "kNNNNw" + "s" * 18 + "kN"
    assert save.height == 23
    assert inks(save, 0, 0, 2) == "wk"
    assert inks(cancel, 0, 0, 2) == "wk"
    assert inks(cancel, 5, 0, height=23) == "kww" + "s" * 17 + "ggk"
    assert inks(save, 5, 0, height=23) == "kkww" + "s" * 15 + "ggkk"
    assert game.rect("files").height == 8 * 13 + 2
    assert set(inks(game.picture("events.1"), 0, 0, 20)) == {"N", "y"}  # the focus dots


def test_menus_have_the_measured_figures():
    game = Driver()
    game.do("key alt+space")
    assert game.rect("menu.control.box").size == (167, 2 + 7 * 18 + 2 * 7)
    game.do("key right")
    box = game.rect("menu.game.box")
    title = game.rect("menu.game")
    picture = game.picture()
    assert (box.x, box.y) == (title.x, title.bottom)
    assert inks(picture, box.right - 1, box.y + 60, 2) == "ks"
    assert inks(picture, box.x + 3, box.y + 1 + 4 * 18, height=7) == "wwwkwww"


@pytest.mark.parametrize(
    "look",
    mostly_thorough(
        EVERY_LOOK, quick=["--skin win31 --profile 640x480", "--skin wohle"]
    ),
)
def test_nothing_is_clipped_or_overlaps(look, monkeypatch):
    monkeypatch.setenv("RETROPEGS_HOME", "/nowhere/retropegs")
    for game, name in every_view(look):
        assert game.layout.cut_texts == (), name
        if "win31" in look:
            machine = Painter().picture(game.app.scene().machine)
            assert {f"{colour:06X}" for colour in machine.colours} <= VGA
        live = [
            part
            for part in game.layout.of(name)
            if part.label or part.click or part.hole is not None
        ]
        # A stepper holds its two buttons.
        live = [part for part in live if not part.key]
        assert live
        for one, other in itertools.combinations(live, 2):
            assert not one.rect.touches(other.rect), (one.id, other.id)
    for name, window in game.skin.windows.items():
        drawn = (
            id_
            for id_, place in window.places.items()
            if place.rect and not place.replaces
            if not {"not desktop", "marks", "kiosk", "classic"} & {*place.when}
        )
        rects = {
            id_: window.rect_of(id_)
            for id_ in drawn
            if type(window.widgets[id_]) is not PanelWidget
        }
        assert all(map(window.room.holds, rects.values()))
        for one, other in itertools.combinations(rects, 2):
            assert not rects[one].touches(rects[other]), (name, one, other)


@pytest.mark.parametrize("profile", PROFILES)
def test_the_touch_panel_stands_clear_of_the_main_window(profile):
    game = Driver(f"--profile {profile}")
    game.tap("colour.1")
    assert not game.rect("window.touch").touches(game.rect("window.main"))
    assert game.layout.cut_texts == ()


def test_each_profile_has_its_own_pegs_and_fills_its_screen():
    games = [Driver(f"--profile {profile}") for profile in PROFILES]
    assert [game.rect("hole.1").width for game in games] == [26, 34, 44, 60]
    assert all(
        game.rect("window.main").height > 0.9 * game.state["size"][1] for game in games
    )


@pytest.mark.parametrize("profile", mostly_thorough(PROFILES, quick=["640x480"]))
def test_the_last_message_is_centred_where_that_covers_nothing(profile):
    game = Driver(f"--profile {profile}")
    game.win()
    box = game.rect("window.message")
    middle = Rect(0, 0, *game.state["size"]).centre
    assert abs(box.centre.x - middle.x) <= 4
    assert abs(box.centre.y - middle.y) <= 1


def test_a_profile_too_large_for_the_monitor_falls_back_with_a_message():
    game = Driver("--profile 1280x1024", monitor=Size(1366, 768))
    assert game.state["size"] == [1024, 768]
    assert game.warnings == [game.parts["banner"]["label"]]
    assert "1280x1024 does not fit" in game.warnings[0]
    game.do('click "Option"')
    assert not game.labelled("1280x1024")["enabled"]
