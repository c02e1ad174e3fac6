"""Fingers and keyboards, in a real window."""

import json
import subprocess

import pytest

from tests.conftest import needs
from tests.support.driver import write
from tests.support.live import Live, with_devices
from tests.support.x11 import wait_for


def pegs(game, count):
    return "".join(str(event["colour"]) for event in game.expect("peg", count))


def test_fingers(x_server, installed, tmp_path):
    game = Live(
        x_server,
        with_devices(installed, tmp_path),
        tmp_path,
        "--kiosk --seed 1 --profile 1024x768 --scale 1",
    )

    def finger(step, number, id_, right=0):
        x, y = game.point(id_)
        return (
            f"{step} {number} {(x + right) / game.place.width} {y / game.place.height}"
        )

    x_server.xdotool("mousemove", *game.point("status"))
    game.push(finger("touch", 9, "colour.6"), "rest 0.7")  # a thumb, which stays
    game.push(finger("touch", 1, "colour.1"), finger("touch", 2, "colour.2"))
    game.push(finger("lift", 1, "colour.1"), finger("lift", 2, "colour.2"))
    edge = game.twin.rect("colour.3").width // 2 - 2
    game.push(
        *(
            finger(step, 1, "colour.3", edge + roll)
            for step, roll in (("touch", 0), ("slide", 9), ("lift", 9))
        )
    )
    game.push(finger("lift", 9, "colour.6"))
    game.push(
        finger("touch", 1, "colour.4"),
        finger("slide", 1, "hole.1"),
        finger("lift", 1, "hole.1"),
    )
    assert pegs(game, 4) == "1234"
    game.twin.do("type 423")
    # The picture has no arrow.
    wait_for(lambda: x_server.picture(*game.shown) == game.twin.picture())


@pytest.mark.parametrize("layout", ["ru", "gr", "fr"])
def test_keys_work_on_other_layouts(live, x_server, layout):
    needs("setxkbmap")
    subprocess.run(["setxkbmap", layout], env=x_server.env, check=True)
    game = live("--kiosk --seed 1")
    # X's key codes, which are places.
    control, shift, alt = 37, 50, 64
    h, g, p = 43, 42, 33
    one, six = 10, 15
    q = 38 if layout == "fr" else 24
    game.keys(one, six, h, f"{alt}+{p}", g)
    assert game.expect("lose")
    assert game.events("hint")
    assert pegs(game, 2) == "16"
    game.keys(f"{control}+{shift}+{q}")
    assert game.process.wait(20) == 0


@pytest.mark.parametrize(
    ("layout", "letter", "place"), [("ca", "é", 61), ("de", "ö", 47), ("ru", "ж", 47)]
)
def test_a_skins_own_letters_work_as_keys_and_in_menus(
    live, x_server, home, layout, letter, place
):
    needs("setxkbmap")
    item = f"{{label: '&{letter}', action: give_up}}"
    menu = f"{{game: {{label: '&{letter.upper()}', items: [{item}]}}}}"
    write(
        home / "skins/mine/skin.yaml",
        (
            "format: 1\n"
            "extends: win31\n"
            f"keys: {{{letter}: hint}}\n"
            f"windows: {{main: {{menus: {menu}}}}}"
        ),
    )
    subprocess.run(["setxkbmap", layout], env=x_server.env, check=True)
    game = live("--skin mine")
    game.keys(place, f"64+{place}", place)
    assert game.expect("lose")
    assert len(game.events("hint")) == 1


@pytest.mark.parametrize("other_window", [False, True])
def test_alt_tab_alt_enter_and_meta_do_nothing_to_the_game(
    live, x_server, other_window
):
    if other_window:
        live("--skin wohle")
    game = live("--seed 1 --scale 1")
    game.keys("1")
    for chord in ("Tab", "Tab", "Return", "Return"):
        place = x_server.geometry(game.window)
        x_server.xdotool("keydown", "alt", "key", chord)
        x_server.wait_for_window_manager()
        x_server.xdotool("keyup", "alt")
        x_server.wait_for_window_manager()
        if chord == "Return":
            wait_for(lambda place=place: x_server.geometry(game.window) != place)
        if not (other_window and chord == "Tab"):
            game.keys("Return", "Return")
    game.keys("Return", "Return", "super+2", "3")
    assert pegs(game, 2) == "13"
    assert len(game.events("start")) == 1
    game.keys("alt", "Return", "Return")
    assert game.expect("start", 2)


@pytest.mark.parametrize("input_", ["sdl", "poll"])
def test_an_arcade_encoder_plays(live, input_):
    game = live("--code 2222", env={"RETROPEGS_INPUT": input_})
    game.keys("Right", *["ctrl"] * 6)
    assert game.expect("win")


def test_polling_keeps_keys_in_order_and_sizes_the_window_for_each_skin(live, x_server):
    game = live("--seed 1", env={"RETROPEGS_INPUT": "poll"})
    x_server.xdotool("key", "--delay", 0, *"6543")
    assert [event["colour"] for event in game.expect("peg", 4)] == [6, 5, 4, 3]
    game.keys("F8")
    wait_for(lambda: x_server.geometry(game.window)[2:] == (960, 768))


def test_polling_remembers_the_windows_size_and_fullscreen(live, x_server, home):
    def saved():
        file = home / "settings.json"
        return json.loads(file.read_text())["window"] if file.exists() else {}

    def restarted():
        game.process.terminate()
        game.process.wait(10)
        return live("--seed 1", env={"RETROPEGS_INPUT": "poll"})

    game = live("--seed 1", env={"RETROPEGS_INPUT": "poll"})
    x_server.xdotool("windowsize", game.window, 800, 600)
    wait_for(lambda: saved().get("size") == {"width": 800, "height": 600})
    game = restarted()
    wait_for(lambda: x_server.geometry(game.window)[2:] == (800, 600))
    x_server.xdotool("keydown", "alt", "sleep", 0.1, "key", "Return", "keyup", "alt")
    wait_for(lambda: saved()["fullscreen"])
    game = restarted()
    wait_for(
        lambda: x_server.geometry(x_server.window_of(game.process))[2:] == x_server.size
    )
