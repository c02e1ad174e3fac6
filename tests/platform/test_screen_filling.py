"""The picture in real windows and on real monitors of many sizes."""

import json
import subprocess

import pytest
from PIL import Image, ImageChops, ImageStat

from retro.content.graphics.bitmap import channels
from retro.content.graphics.geometry import Rect, Size
from tests.conftest import needs
from tests.support.live import Live
from tests.support.x11 import XServer, wait_for

WINDOWS = [
    (480, 320),
    (641, 481),
    (800, 480),
    (480, 800),
    (1000, 1000),
    (1024, 600),
    (1366, 768),
    (333, 999),
]
MONITORS = [
    ("wohle", 480, 320),
    ("win31", 480, 320),
    ("wohle", 800, 480),
    ("win31", 480, 800),
    ("tabletop", 1366, 768),
    ("win31", 1920, 1080),
    ("wohle", 1080, 1920),
    ("win31", 3840, 2160),
]


def is_whole_centred_and_largest(game):
    game.place = Rect(*game.server.geometry(game.window))
    picture = game.picture()
    shown = game.shown.moved(game.place.corner, -1)
    box = shown.x, shown.y, shown.right, shown.bottom
    small = [
        each.resize((48, 48), Image.BOX)
        for each in (picture.crop(box), game.twin.picture())
    ]
    mount = game.twin.app.scene().mount
    ground = tuple(channels(mount.ground if mount else 0))
    picture.paste(ground, box)
    # Blending in linear light makes dither a little brighter than a plain mean. The
    # pointer differs too.
    return [colour for _, colour in picture.getcolors(2**20)] == [ground] and max(
        ImageStat.Stat(ImageChops.difference(*small)).mean
    ) < 14


def saved_window(home):
    file = home / "settings.json"
    return json.loads(file.read_text())["window"] if file.exists() else {}


def assert_clicks_are_exact(game):
    """The two pixels on either side of a colour's left edge."""
    rect = game.twin.begin().rect("colour.1")
    before = len(game.events("peg"))
    # A shrunk picture has lost pixels.
    step = 1 if game.shown.width >= game.twin.state["size"][0] else 2
    game.keys("F2")
    for x in (rect.x - step, rect.x + step - 1):
        game.server.xdotool("mousemove", *game.on_screen(x, rect.centre.y), "click", 1)
    game.keys("2")
    wait_for(
        lambda: game.events("peg")[before:] and game.events("peg")[-1]["colour"] == 2
    )
    assert [event["colour"] for event in game.events("peg")[before:]] == [1, 2]


def test_a_resized_window_is_filled_in_each_skin(live, x_server, home):
    x_server.xdotool("mousemove", 1399, 1099)
    game = live("--seed 1 --code 1111")
    for number, size in enumerate(WINDOWS):
        x_server.xdotool(
            "windowmove",
            game.window,
            10,
            40,
            "windowsize",
            "--sync",
            game.window,
            *size,
        )
        wait_for(lambda: is_whole_centred_and_largest(game))
        if number % 2:
            wait_for(
                lambda size=size: (
                    saved_window(home).get("size")
                    == {"width": size[0], "height": size[1]}
                )
            )
            game.keys("F8")
            game.twin.do("key f8")
            wait_for(lambda: is_whole_centred_and_largest(game))
        assert game.place.size == size
    assert_clicks_are_exact(game)


@pytest.mark.parametrize(("skin", "width", "height"), MONITORS)
def test_a_kiosk_fills_its_monitor(installed, tmp_path, skin, width, height):
    needs("Xvfb", "xdotool", "xwininfo", "openbox")
    with XServer(width, height, window_manager=True) as server:
        game = Live(server, [installed], tmp_path, f"--kiosk --skin {skin} --seed 1")
        wait_for(lambda: is_whole_centred_and_largest(game))
        assert game.place == (0, 0, width, height)
        assert game.twin.skin.is_upright == (height > width)
        assert_clicks_are_exact(game)


def test_a_kiosk_follows_its_monitor_and_keeps_the_game(installed, tmp_path):
    needs("Xvfb", "xdotool", "xwininfo", "openbox", "xrandr")
    with XServer(1100, 1100, window_manager=True) as server:
        game = Live(server, [installed], tmp_path, "--kiosk --seed 1")
        game.keys("3")
        game.twin.do("key 3")
        for width, height in ((600, 1024), (1024, 600)):
            name = f"{width}x{height}"
            timings = [60, *[width] * 4, *[height] * 4]
            for words in (
                ["--newmode", name, *timings],
                ["--addmode", "screen", name],
                ["-s", name],
            ):
                subprocess.run(["xrandr", *map(str, words)], env=server.env, check=True)
            (changed,) = game.twin.do(f"monitor {name}")
            wait_for(lambda changed=changed: changed in game.events())
            wait_for(lambda: is_whole_centred_and_largest(game))
            assert game.place.size == (width, height)
            assert game.twin.state["current"] == "3..."


def test_the_first_window_uses_the_monitor_and_later_ones_are_as_they_were_left(
    installed, tmp_path
):
    needs("Xvfb", "xdotool", "xwininfo", "openbox")
    with XServer(1920, 1080, window_manager=True) as server:

        def restart(game=None, place=None):
            if game:
                wait_for(
                    lambda: is_whole_centred_and_largest(game) and game.place == place
                )
                game.process.terminate()
                game.process.wait(20)
            return Live(server, [installed], tmp_path, "")

        game = restart()
        assert game.place.size == (1280, 960)
        server.xdotool(
            "windowsize",
            "--sync",
            game.window,
            900,
            700,
            "windowmove",
            "--sync",
            game.window,
            70,
            90,
        )
        server.wait_for_window_manager()
        left = Rect(*server.geometry(game.window))
        game = restart(game, left)
        assert game.place == left
        game.keys("alt+Return")
        game = restart(game, (0, 0, 1920, 1080))
        wait_for(
            lambda: (
                is_whole_centred_and_largest(game) and game.place == (0, 0, 1920, 1080)
            )
        )
        game.keys("alt+Return")
        wait_for(lambda: server.geometry(game.window) == left)
        game.process.terminate()
        game.process.wait(20)
        assert Live(server, [installed], tmp_path, "--scale 1").place.size == Size(
            640, 480
        )
