"""The installed game in a real window, on a Windows Python under Wine."""

import random
import subprocess

import pytest

from retro.content.graphics.geometry import Rect
from tests.conftest import needs
from tests.platform.test_screen_filling import (
    assert_clicks_are_exact,
    is_whole_centred_and_largest,
)
from tests.support import wine
from tests.support.driver import wav_bytes, write
from tests.support.x11 import wait_for

pytestmark = pytest.mark.xdist_group("wine")
# Wine has no pad or touch screen here, and xdotool drops no files. So lines on standard
# input stand for them.
DEVICES = """
import ctypes, struct, sys, threading
import pyxel
from retro.host.desktop.win32 import pads

user, kernel = ctypes.windll.user32, ctypes.windll.kernel32
flip = pyxel.flip
pressed = []
kernel.GlobalAlloc.restype = ctypes.c_void_p

def flip_and_press():
    flip()
    if pressed:
        pyxel.set_btn(getattr(pyxel, f"GAMEPAD1_BUTTON_{pressed.pop(0)}"), True)

def listen():
    lines = (line.split() for batch in sys.stdin for line in batch.split(";"))
    for kind, what, *place in lines:
        window = user.FindWindowW("SDL_app", None)
        if kind == "plug":
            pads.has_pad = lambda: True
            user.SendMessageW(window, 0x219, 7, 0)
        elif kind == "pad":
            pressed.append(what)
        elif kind == "drop":
            header = struct.pack("5i", 20, 0, 0, 0, 1)
            data = header + what.encode("utf-16-le") + bytes(4)
            memory = ctypes.c_void_p(kernel.GlobalAlloc(0, len(data)))
            ctypes.memmove(memory, data, len(data))
            user.SendMessageW(window, 0x233, memory, 0)
        else:
            x, y = map(int, place)
            message = 0x245 + ("slide", "touch", "lift").index(kind)
            user.SendMessageW(window, message, int(what), y << 16 | x)

pyxel.flip = flip_and_press
threading.Thread(target=listen, daemon=True).start()
"""
FAULTY = "from retro.app.play.games import Play\nPlay.hint = lambda _: 1 / 0"
HANGING = """
import ctypes, os, subprocess, sys
# Wine tells a killed program's status only to another Windows program.
if "INNER" not in os.environ:
    sys.exit(subprocess.call(sys.orig_argv, env=os.environ | {"INNER": "yes"}))
from retro.app.play.games import Play
from retro.host.desktop import watchdog
watchdog.HANG_SECONDS = 10
# With Python's lock held, as in a deadlock.
Play.hint = lambda _: ctypes.PyDLL("kernel32").Sleep(999_000)
"""
NO_SUBCLASSING = (
    "from retro.host.desktop.win32 import api\n"
    "api.library('user32').SetWindowLongPtrW = lambda *_: 0"
)


def colours(game, count):
    return [event["colour"] for event in game.expect("peg", count)]


def test_workbenchs_menus_follow_the_right_button(live, desktop):
    live("--skin wohle --desktop --scale 1").open_wohle_from_the_menu()


def test_fifty_clicks_land_though_the_pointer_leaves_at_once(live, desktop):
    game = live("--code 6666")
    chance = random.Random(1)
    words = []
    pegs = [chance.randint(1, 6) for _ in range(50)]
    for number, peg in enumerate(pegs, 1):
        words += [
            "mousemove",
            *game.point(f"colour.{peg}"),
            "mousedown",
            1,
            "sleep",
            0.06,
            "mouseup",
            1,
        ]
        words += ["mousemove", *game.point(f"colour.{peg % 6 + 1}")]
        if number % 4 == 0:
            words += ["mousemove", *game.point("erase"), "click", 1]
    desktop.xdotool(*words)
    assert colours(game, 50) == pegs
    game.click("hole.1", button=3)
    game.keys("Delete")
    assert game.win("6666")
    game.keys("alt+F4")
    assert game.process.wait(20) == 0
    assert game.events()[-1] == {"event": "quit"}


def test_the_picture_fills_the_window_which_follows_the_skin_and_is_remembered(
    live, desktop
):
    game = live("--seed 1 --code 1111")
    first = game.place
    assert first.size == (1280, 960)
    assert is_whole_centred_and_largest(game)
    game.keys("F8")
    game.twin.do("key f8")
    wait_for(
        lambda: (
            is_whole_centred_and_largest(game)
            and game.place == (*first.corner, 960, 768)
        )
    )
    for size in ((480, 320), (333, 999), (1366, 768)):
        desktop.xdotool(
            "windowmove",
            game.window,
            10,
            40,
            "windowsize",
            "--sync",
            game.window,
            *size,
        )
        wait_for(
            lambda size=size: (
                is_whole_centred_and_largest(game) and game.place.size == size
            )
        )
    left = game.place
    game.keys("alt+Return")
    wait_for(
        lambda: is_whole_centred_and_largest(game) and game.place == (0, 0, 1920, 1080)
    )
    game.keys("alt+Return")
    wait_for(lambda: is_whole_centred_and_largest(game) and game.place == left)
    desktop.xdotool(
        "windowminimize", "--sync", game.window, "windowactivate", "--sync", game.window
    )
    wait_for(lambda: is_whole_centred_and_largest(game))
    assert_clicks_are_exact(game)
    game.keys("alt+r", "3")
    assert colours(game, 3)[-1] == 3
    assert len(game.events("start")) == 2
    desktop.ask_to_close(game.window)
    assert game.process.wait(20) == 0
    assert live("").place == left


def test_a_kiosk_stays_locked_and_sharp_on_a_scaled_display(live, desktop, tmp_path):
    scale = [
        "reg",
        "add",
        r"HKCU\Control Panel\Desktop",
        "/v",
        "LogPixels",
        "/t",
        "REG_DWORD",
        "/f",
        "/d",
    ]
    wine.run(*scale, 144, env=desktop.env, check=True)
    subprocess.run(["wineserver", "--wait"], env=desktop.env, check=True)
    try:
        desktop.xdotool("mousemove", 0, 0)
        game = live("--kiosk --seed 1 --scale 1")
        wait_for(lambda: desktop.picture(*game.shown) == game.twin.picture())
        game.keys("Escape", *(f"alt+{key}" for key in ("r", "Return", "0", "1", "F4")))
        desktop.ask_to_close(game.window)
        game.assert_unmoved()
        game.keys("ctrl+shift+q")
        assert game.process.wait(20) == 0
    finally:
        wine.run(*scale, 96, env=desktop.env, check=True)


def test_fingers_a_pad_and_a_dropped_file_arrive(live, home, tmp_path):
    game = live("--seed 1", before=DEVICES)

    def finger(step, number, id_):
        return "{} {} {} {}".format(step, number, *game.point(id_))

    game.push(finger("touch", 1, "colour.5"), finger("touch", 2, "colour.6"))
    game.push(finger("lift", 1, "colour.5"), finger("lift", 2, "colour.6"))
    game.push(
        finger("touch", 1, "colour.4"),
        finger("slide", 1, "hole.1"),
        finger("lift", 1, "hole.1"),
    )
    game.expect("peg", 3)
    game.push(f"drop {wine.windows_path(write(tmp_path / 'new.wav', wav_bytes()))}")
    wait_for((home / "new.wav").exists)
    game.keys("Escape", "Escape", "F2")
    game.push("plug in", "pad A", "pad DPAD_RIGHT", "pad A")
    assert colours(game, 5) == [5, 6, 4, 1, 2]


@pytest.mark.parametrize("python", ["python.exe", "pythonw.exe"])
def test_it_comes_back_from_renewals_and_its_starter_sees_it_to_the_end(
    live, home, python
):
    settings = write(
        home / "skins.yaml", "kiosk: {idle_seconds: 2, renew_hours: 0.0015}"
    )
    game = live("--code 1234", python)
    place = game.place
    game.keys("1", "2")
    game.find(renewed=True)
    # The second process has read it, and the third will not be renewed.
    write(settings, "")
    game.find(renewed=True)
    assert len(game.events("renew")) == 2
    game.keys("3", "4", "Return")
    assert game.expect("win")
    assert game.process.poll() is None
    assert game.place == place
    assert wine.run("tasklist", env=game.server.env).stdout.count(python) <= 2
    game.keys("alt+F4")
    assert game.process.wait(20) == 0


def test_a_kiosk_comes_back_after_a_crash_and_ends_with_its_first_process(
    live, desktop, home
):
    game = live("--kiosk", "pythonw.exe", before=FAULTY)
    game.keys("h")
    game.expect("start", 2)
    game.find(renewed=True)
    game.keys("2")
    assert colours(game, 1) == [2]
    assert "ZeroDivisionError" in (home / "crash.log").read_text()
    game.process.kill()
    wait_for(
        lambda: not desktop.xdotool("search", "--onlyvisible", "--class", "pythonw.exe")
    )


@pytest.mark.parametrize("python", ["python.exe", "pythonw.exe"])
def test_a_kiosk_that_hangs_ends_with_status_one(live, home, python):
    game = live("--kiosk", python, before=HANGING)
    game.keys("h")
    assert game.process.wait(20) == 1
    assert "the kiosk hung" in (home / "crash.log").read_text()


def test_it_polls_if_a_call_fails(live):
    game = live("--code 3615", before=NO_SUBCLASSING)
    game.keys(*"3615", "Return")
    assert game.expect("win")
    assert Rect(*game.server.geometry(game.window)).width >= 640


def test_share_fills_the_clipboard(live, desktop):
    needs("xclip")
    game = live("--seed 9 --code 3615")
    game.win("3615")
    game.keys("s")
    # Wine passes its clipboard on to X.
    paste = ["xclip", "-out", "-selection", "clipboard"]
    pasted = wait_for(
        lambda: (
            subprocess.run(
                paste, env=desktop.env, capture_output=True, timeout=20
            ).stdout
        )
    )
    assert pasted.decode().splitlines() == [
        "Master Mind, Game No. 1, #9",
        "Solved in 1 guess",
        "⚫⚫⚫⚫",
    ]


def test_the_right_button_may_be_let_go_outside_the_window(live, desktop):
    game = live("--skin wohle --desktop --scale 1")
    plain = game.picture()
    desktop.xdotool("mousemove", *game.point("bar"), "mousedown", 3)
    wait_for(
        lambda: game.picture().crop((0, 0, 200, 20)) != plain.crop((0, 0, 200, 20))
    )
    desktop.xdotool("mousemove", 5, 1070, "sleep", 0.2, "mouseup", 3)
    wait_for(lambda: game.picture() == game.twin.picture())


PAUSED = """
import ctypes, threading, time
from retro.app.play.games import Play
from retro.host.desktop import watchdog
watchdog.HANG_SECONDS = 10
kernel, hint = ctypes.windll.kernel32, Play.hint
main_thread = kernel.OpenThread(2, False, threading.get_native_id())

def pause_and_hint(play):
    threading.Timer(16, kernel.ResumeThread, [main_thread]).start()
    kernel.SuspendThread(main_thread)
    return hint(play)

Play.hint = pause_and_hint
"""


def test_a_kiosk_that_is_paused_goes_on(live, home):
    game = live("--kiosk", before=PAUSED)
    game.keys("h")
    assert game.expect("hint")
    assert "hung" not in "".join(path.read_text() for path in home.glob("crash.log"))


def test_the_start_menu_gets_an_entry_that_opens_no_console(
    desktop, windows_python, tmp_path
):
    folder = tmp_path / "a b 100%"
    folder.mkdir()
    command = (
        windows_python,
        "-m",
        "retro",
        "shortcut",
        "--game-dir",
        wine.windows_path(folder),
    )
    made = (
        wine.run(*command, env=desktop.env, check=True)
        .stdout.strip()
        .partition("retropegs: ")[2]
    )
    (link,) = (wine.FOLDER / "prefix").rglob("Programs/retropegs.lnk")
    assert b"pythonw.exe" in link.read_bytes()
    desktop.start(
        ["wine", "start", made],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )
    wait_for(
        lambda: (
            "Master Mind"
            in subprocess.check_output(["wmctrl", "-l"], env=desktop.env, text=True)
        )
    )
    assert (folder / ".cache").exists()
    wine.run(*command, "--remove", env=desktop.env, check=True)
    assert not link.exists()
