"""The label beside a kiosk's machine."""

import json

import pytest

from retro.content.graphics.geometry import Rect, Size
from retro.ui.scene import Blit
from tests.support.driver import Driver, block_font, colours, in_browser, write
from tests.support.marks import mostly_thorough

MAIN_MONITORS = ["1920x1080", "1080x1920", "1280x1024"]
MONITORS = [*MAIN_MONITORS, "800x480", "3840x2160", "1024x768", "320x200", "390x844"]
BUTTONS = ("new_game", "how_to_play", "machine.win31", "machine.wohle", "language.de")
LONGEST = ("Der Amiga brachte Grafik und Stereoton in Millionen Kinderzimmer. " * 7)[
    :399
]


def kiosk(home, options="", start=Driver, **settings):
    usual = {"skins": ["win31", "wohle"], "languages": ["en", "de"]}
    write(home / "skins.yaml", json.dumps({"kiosk": usual | settings}))
    return start(f"--kiosk {options}")


def crowded_kiosk(home, monitor):
    """Eight skins, eight languages, and a placard of the greatest length."""
    for name in ("atari", "macintosh", "spectrum", "acorn"):
        write(home / f"skins/{name}/skin.yaml", "format: 2\nextends: wohle")
    for code in ("fr", "es", "nl", "pt", "cs"):
        write(home / f"languages/{code}.yaml", "language: {name: Nederlands}")
    settings = {
        "kiosk": {"languages": ["en", "de", "pl", "fr", "es", "nl", "pt", "cs"]},
        "skins": {"wohle": {"placard": {"title": "Amiga, 1991", "text": LONGEST}}},
    }
    write(home / "skins.yaml", json.dumps(settings))
    return Driver(f"--kiosk --skin wohle --monitor {monitor}")


def label_parts(game):
    prefixes = (
        "machine.",
        "language.",
        "placard",
        "banner",
        "label.",
        "about_",
        *BUTTONS,
    )
    return [game.rect(id_) for id_ in game.parts if id_.startswith(prefixes)]


@pytest.mark.parametrize("monitor", mostly_thorough(MONITORS, quick=["1920x1080"]))
def test_nothing_lies_on_the_machine_or_on_anything_else(home, monitor):
    game = crowded_kiosk(home, monitor)
    game.do("wait 58")
    rects = label_parts(game)
    assert len(rects) > 19
    assert all(map(Rect(0, 0, *game.state["size"]).holds, rects))
    assert not any(map(game.skin.game.rect.touches, rects))
    assert all(sum(map(rect.touches, rects)) == 1 for rect in rects)


@pytest.mark.thorough
@pytest.mark.parametrize("monitor", MAIN_MONITORS)
def test_the_longest_placard_reads_from_a_step_away(home, monitor):
    game = crowded_kiosk(home, monitor)
    assert game.parts["placard.text"]["label"] == LONGEST
    mount = game.app.scene().mount
    zoom = mount.place.width / mount.screen.width
    inside = Rect(*(round(zoom * it) for it in game.rect("placard.text"))).inset(-4)
    lines = [it for it in mount.operations if inside.has(it.rect.centre)]
    assert min(it.rect.height for it in lines if isinstance(it, Blit)) >= 28


@pytest.mark.parametrize("monitor", mostly_thorough(MONITORS, quick=["1280x1024"]))
def test_it_stays_in_its_place(home, monitor):
    game = kiosk(home, f"--monitor {monitor}")

    def shares():
        width, height = game.state["size"]
        centres = (game.rect(id_).centre for id_ in BUTTONS)
        return [share for x, y in centres for share in (x / width, y / height)]

    before, size = shares(), game.app.scene().pixels
    for step in ("tap machine.wohle", "tap language.de", "wait 61"):
        game.do(step)
        assert shares() == pytest.approx(before, abs=0.005)
        assert game.app.scene().pixels == size


def test_a_double_tap_on_the_edge_of_a_machine_keeps_the_game(home):
    game = kiosk(home, "--monitor 1920x1080")
    game.do("key 1", "tap machine.wohle")
    game.tap("machine.win31")
    x, y = game.rect("machine.win31").corner
    game.do(f"tap {x} {y}")
    assert game.state["current"] == "1..."


def test_the_machine_is_untouched_and_sharp_and_the_label_never_fades(home):
    game = kiosk(home, "--skin wohle --monitor 1920x1080")
    game.quit()
    game.do("wait 0.1")
    scene = game.app.scene()
    assert scene.fade
    assert scene.mount.place.size == Size(1280, 1024)
    assert "23262D" in colours(game.picture())


@pytest.mark.parametrize("skin", ["win31", "wohle"])
def test_a_machines_button_brings_a_game_to_play(home, skin):
    game = kiosk(home, f"--skin {skin}")
    game.win()
    game.tap(f"machine.{skin}")
    assert game.state["phase"] == "playing"


@pytest.mark.parametrize("before", ["key 1", "key f1", "key alt+f4", "wait 61"])
@pytest.mark.parametrize("skin", mostly_thorough(["win31", "wohle"], quick=["wohle"]))
def test_new_game_and_how_to_play_work_from_anywhere(home, skin, before):
    game = kiosk(home, f"--skin {skin} --classic").begin()
    game.do(before, "wait 1", "tap how_to_play")
    assert "window.help" in game.parts
    game.do("wait 1", "tap new_game")
    assert "window.help" not in game.parts
    assert (game.state["phase"], game.state["current"]) == ("playing", "....")


def test_a_pad_reaches_the_other_machine(home):
    game = kiosk(home, start=in_browser)
    plain = game.app.scene().label
    for _ in range(60):
        game.do("pad l")
        if game.state["focus"] == "machine.wohle":
            break
    assert game.app.scene().label != plain
    game.do("pad a")
    assert game.skin.name == "wohle"


def test_the_countdown_says_that_a_touch_keeps_the_game_which_has_no_number(home):
    game = kiosk(home)
    game.do("wait 57")
    assert "keep your game" in game.parts["banner"]["label"]
    assert not any("#" in label for label in game.labels)


def test_a_curator_chooses_its_colours_and_its_font(home):
    write(home / "own.bdf", block_font("Amiga"))
    usual = kiosk(home, label={"ground": "#FFFFF0"}).picture("placard.text")
    game = kiosk(home, label={"ground": "#FFFFF0", "font": "own.bdf"})
    assert "FFFFF0" in colours(usual)
    assert game.picture("placard.text") != usual


@pytest.mark.thorough
def test_a_skin_that_styled_the_invitation_loads_and_keeps_its_words(cli, home):
    write(
        home / "skins/mine/skin.yaml",
        "format: 2\nextends: wohle\ntheme: {invitation: {padding: 9}}\n"
        'exhibit_font: topaz\nphrases: {invitation: "Come\\non!"}',
    )
    game = kiosk(home, "--skin mine", skins=["mine"])
    game.do("wait 61")
    assert game.parts["banner"]["label"] == "Come on!"
    said = cli("skins", "check", "mine")
    assert (said.out + said.err).count("kiosk.label") == 2
