"""The game among the other programs of a desktop."""

import subprocess

import pytest

from tests.conftest import install, needs
from tests.support.driver import write
from tests.support.x11 import wait_for

POLLED = {"RETROPEGS_INPUT": "poll"}
TELLS_OF_THE_SAVER = """
import ctypes, sys
from retro.cli.main import main
from retro.host.runner import Runner

def tell(_):
    sys.exit(10 + ctypes.CDLL("libSDL2-2.0.so.0").SDL_IsScreenSaverEnabled())

Runner.after_picture = tell
sys.exit(main())
"""


@pytest.mark.parametrize(("options", "status"), [([], 11), (["--kiosk"], 10)])
def test_only_a_kiosk_stops_the_screen_saver(
    x_server, installed, tmp_path, options, status
):
    command = [
        installed.with_name("python"),
        write(tmp_path / "saver.py", TELLS_OF_THE_SAVER),
        *options,
    ]
    assert x_server.start(command).wait(30) == status


def test_the_menus_entry_starts_the_game_and_shows_an_error(
    x_server, wheel, tmp_path, home
):
    needs("gio", "desktop-file-validate", "xprop")
    command = install(tmp_path / "env", wheel)
    data = tmp_path / "data"
    python = (
        command.parent.parent.rename(tmp_path / "a 'b' \"c\" $d 100%f") / "bin/python"
    )
    env = x_server.env | {"XDG_DATA_HOME": str(data)}
    entry = data / "applications/retropegs.desktop"
    subprocess.run([python, "-m", "retro", "shortcut"], env=env, check=True)
    subprocess.run(["desktop-file-validate", entry], check=True)

    def launched(title):
        subprocess.run(["gio", "launch", entry], env=env, check=True)
        windows = lambda: subprocess.check_output(["wmctrl", "-lx"], env=env, text=True)  # noqa: E731
        window, _, window_class, *_ = wait_for(
            lambda: title in windows() and windows()
        ).split()
        x_server.ask_to_close(window)
        wait_for(lambda: not windows())
        return window_class

    assert launched("Master Mind") == "retropegs.retropegs"
    assert "StartupWMClass=retropegs" in entry.read_text()
    write(home / "skins.yaml", "volume: loud")
    launched("retropegs")
    subprocess.run([python, "-m", "retro", "shortcut", "--remove"], env=env, check=True)
    assert [path for path in data.rglob("*") if path.is_file()] == []


def test_polled_ctrl_chooses_only_when_it_is_tapped_alone(live, x_server):
    other = live("--seed 2 --skin wohle --scale 1")
    game = live("--seed 1 --scale 1", env=POLLED)
    game.keys("Right", "ctrl")
    game.expect("peg")
    game.keys("ctrl+shift", "shift+ctrl")
    x_server.xdotool(
        "keydown",
        "ctrl",
        "sleep",
        0.1,
        "windowactivate",
        "--sync",
        other.window,
        "keyup",
        "ctrl",
    )
    x_server.xdotool("windowactivate", "--sync", game.window)
    game.keys("6")
    pegs = [(event["hole"], event["colour"]) for event in game.expect("peg", 2)]
    assert pegs[1:] == [(2, 6)]
    x_server.xdotool(
        "mousemove",
        *game.point("hole.1"),
        "keydown",
        "ctrl",
        "sleep",
        0.1,
        "click",
        1,
        "keyup",
        "ctrl",
    )
    assert game.expect("erase")


def test_polled_alt_and_r_do_not_restart_the_program(live, x_server):
    game = live("--seed 1", env=POLLED)
    x_server.xdotool(
        "keydown", "alt", "sleep", 0.2, "key", "--delay", 150, "g", "r", "keyup", "alt"
    )
    game.keys("Escape", "1")
    assert game.expect("peg")
    assert len(game.events("start")) == 1


def test_polled_letters_work_on_a_russian_keyboard(live, x_server):
    needs("setxkbmap")
    subprocess.run(["setxkbmap", "ru"], env=x_server.env, check=True)
    game = live("--seed 1", env=POLLED)
    game.keys(43)  # where a US keyboard has H
    assert game.expect("hint")
