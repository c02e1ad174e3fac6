"""The installed command in a real window, with real input."""

import random
import signal
import subprocess
import time
from array import array

import pytest

from tests.conftest import needs
from tests.platform.test_screen_filling import is_whole_centred_and_largest
from tests.support.driver import Driver, tone, wav_bytes, write
from tests.support.listening import RATE, strength
from tests.support.live import Live, with_devices
from tests.support.x11 import XServer, wait_for

FIRST_PICTURE = """
import os, sys, pyxel
from retro.cli.main import main
pyxel.flip = lambda: print(*sys.modules, flush=True) or os._exit(0)
main([])
"""
# Prints the shared libraries that Python imports once the driver's thread has begun.
LATE_LIBRARIES = """
import os, sys, threading, pyxel
from retro.cli.main import main
def libraries():
    files = {getattr(module, "__file__", None) for module in sys.modules.values()}
    return {file for file in files if file and file.endswith(".so")}
def note_libraries(thread, start=threading.Thread.start):
    global early
    early = libraries()
    start(thread)
threading.Thread.start = note_libraries
def report(*_, **__):
    print(list(libraries() - early), file=sys.stderr, flush=True)
    os._exit(0)
pyxel.init = report
main([])
"""


@pytest.mark.parametrize("input_", ["sdl", "poll"])
def test_workbenchs_menus_follow_the_right_button(live, input_):
    live(
        "--skin wohle --desktop --scale 1", env={"RETROPEGS_INPUT": input_}
    ).open_wohle_from_the_menu()


def test_play_speaks_the_systems_language(live):
    game = live(
        "--seed 1 --scale 1",
        twin="--seed 1 --language de",
        env={"LC_ALL": "de_DE.UTF-8"},
    )
    game.server.xdotool("mousemove", 0, 0)
    game.assert_unmoved()


@pytest.mark.parametrize("input_", ["sdl", "poll"])
@pytest.mark.parametrize(("skin", "code"), [("win31", "3615"), ("wohle", "8163")])
def test_each_game_is_won_with_real_clicks_and_no_audio_device(
    live, skin, code, input_
):
    game = live(
        f"--skin {skin} --code {code}",
        env={"RETROPEGS_INPUT": input_, "SDL_AUDIODRIVER": "none"},
    )
    assert game.win(code) == [{"event": "win", "code": code, "guesses": 1}]
    game.keys("Return", "F2", "2")
    game.expect("peg", 5)
    game.click("hole.1", button=3)
    game.expect("erase")
    game.keys(*["alt+g", "x"] if skin == "win31" else ["q"])
    assert game.process.wait(20) == 0
    assert "Traceback" not in game.process.stderr.read()


@pytest.mark.parametrize(("skin", "code"), [("win31", "3615"), ("wohle", "8163")])
def test_each_game_is_opened_from_its_desktop_and_won(live, x_server, skin, code):
    game = live(f"--skin {skin} --desktop --code {code}")
    x_server.xdotool(
        "mousemove",
        *game.point(f"icon.{skin}"),
        "click",
        "--repeat",
        2,
        "--delay",
        60,
        1,
    )
    game.twin.do(f"double-click icon.{skin}", "wait 2")
    wait_for(lambda: is_whole_centred_and_largest(game))
    assert game.win(code) == [{"event": "win", "code": code, "guesses": 1}]


@pytest.fixture
def warm_start(live, x_server, installed, tmp_path):
    """Give a function that runs a script once the cache is full. It returns the output.

    That is a pair of the standard output and the standard error.
    """

    def run(script):
        live("").process.kill()
        command = [installed.with_name("python"), write(tmp_path / "start.py", script)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return x_server.start(command, text=True, **pipes).communicate(timeout=30)

    return run


def test_a_warm_start_leaves_out_what_the_first_picture_does_not_need(warm_start):
    printed, _ = warm_start(FIRST_PICTURE)
    loaded = printed.split()
    later = (
        "yaml",
        "retro.content.skin.load",
        "retro.content.skin.words",
        "retro.content.sound.reading",
        "retro.game.solver",
        "retro.host.audio",
        "retro.ui.dialogs.placer",
        "retro.ui.input.keyboard",
        "retro.ui.widgets.hypertext",
    )
    assert "retro.ui.shell" in loaded
    assert [name for name in loaded if name.startswith(later)] == []


def test_a_warm_start_imports_no_library_that_would_wait_for_the_driver(warm_start):
    _, printed = warm_start(LATE_LIBRARIES)
    assert printed.splitlines()[-1] == "[]"


def test_the_window_shows_the_replays_pixels_and_keeps_its_place(live, x_server):
    x_server.xdotool("mousemove", 1399, 1099)
    game = live("--skin wohle --desktop --seed 1")
    assert game.picture() == game.twin.picture()
    x_server.xdotool(
        "mousemove",
        *game.point("icon.wohle"),
        "click",
        "--repeat",
        2,
        "--delay",
        60,
        1,
        "mousemove",
        1399,
        1099,
    )
    game.twin.do("double-click icon.wohle", "wait 2")
    wait_for(lambda: game.picture() == game.twin.picture().resize((640, 512), 0))
    assert x_server.geometry(game.window) == game.place
    game.keys("F8")
    wait_for(lambda: x_server.geometry(game.window)[2:] == (640, 480))
    assert x_server.geometry(game.window)[:2] == game.place.corner


def test_the_picture_is_back_after_the_window_was_minimised_or_enlarged(live, x_server):
    x_server.xdotool("mousemove", 1399, 1099)
    game = live("--seed 1 --scale 1")
    x_server.xdotool(
        "windowminimize", "--sync", game.window, "windowactivate", "--sync", game.window
    )
    wait_for(lambda: game.picture() == game.twin.picture())
    x_server.xdotool(
        "windowmove", game.window, 0, 0, "windowsize", "--sync", game.window, 1300, 1000
    )
    wait_for(
        lambda: is_whole_centred_and_largest(game) and game.place.size == (1300, 1000)
    )
    game.click("colour.6")
    assert game.expect("peg")[0]["colour"] == 6


def test_a_small_monitor_gets_a_smaller_profile(installed, tmp_path):
    needs("Xvfb", "xdotool", "xwininfo")
    with XServer(900, 700) as server:
        game = Live(server, [installed], tmp_path, "--profile 1280x1024")
        game.process.terminate()
        assert game.place.size == (800, 600)
        assert "using 800x600" in game.process.communicate(timeout=20)[1]


def test_the_mixer_plays_the_mapped_wav_through_a_peg_click_until_a_new_game(
    live, home, tmp_path
):
    write(home / "TADA.WAV", wav_bytes(tone(11025, seconds=60)))
    write(home / "MMIND.INI", "[Sounds]\nWin=tada.wav")
    write(home / "skins.yaml", "skins: {hotdog: null, tabletop: null}")
    output = tmp_path / "mixer.raw"
    game = live(
        "--code 1111", env={"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(output)}
    )

    def tone_now():
        size = output.stat().st_size
        wait_for(lambda: output.stat().st_size > size + RATE)
        data = output.read_bytes()
        return strength(array("h", data[: len(data) // 2 * 2])[-RATE // 5 :], 440)

    assert tone_now() < 0.005
    # A game of Wohle now waits, in which a peg can be placed.
    game.keys("F8", "p", "F8")
    game.expect("skin", 2)
    wait_for(lambda: is_whole_centred_and_largest(game))
    game.win("1111")
    assert 0.06 < tone_now() < 0.12
    game.keys("F8", "1")
    game.expect("peg", 5)
    assert tone_now() > 0.06
    game.keys("F2")
    assert tone_now() < 0.005


def test_a_killed_game_is_resumed_and_a_stall_costs_time(live, home):
    game = live("--skin wohle --seed 3")
    game.click("play", "colour.5")
    wait_for(
        lambda: (
            (home / "games.json").exists()
            and "5..." in (home / "games.json").read_text()
        )
    )
    game.process.kill()
    assert Driver("--skin wohle --persist").state["current"] == "5..."
    write(
        home / "skins/quick/skin.yaml",
        "format: 1\nextends: wohle\nrulesets: {quick: {seconds: 2}}\nrules: quick",
    )
    game = live("--skin quick")
    game.click("timer")
    game.expect("start")
    game.process.send_signal(signal.SIGSTOP)
    time.sleep(2)  # the stall
    game.server.xdotool("mousemove", *game.point("colour.1"), "click", 1)
    game.process.send_signal(signal.SIGCONT)
    assert game.expect("lose")[0]["reason"] == "time"
    assert game.events("peg") == []


def test_a_recording_replays_to_the_same_events_unseen_and_shown(
    live, x_server, installed, cli, tmp_path
):
    # A saved game, which the recording must not start from.
    Driver("--persist").do("type 666")
    game = live(f"--record {tmp_path / 'run.txt'}", twin="")
    game.click("colour.1", "hint", "check")
    game.keys("F8", "t", "1", "alt+F4")
    assert game.process.wait(20) == 0
    assert len(game.events("guess")) == 1
    assert cli("replay", "run.txt").out == game.file.read_text()
    shown = x_server.start(
        [installed, "replay", "run.txt", "--show"], stdout=subprocess.PIPE, text=True
    )
    assert x_server.window_of(shown)
    assert shown.communicate(timeout=60)[0] == game.file.read_text()


@pytest.mark.parametrize("skin", ["win31", "wohle"])
def test_a_win_shows_under_statistics_after_a_restart(live, x_server, skin):
    options = f"--skin {skin} --seed 5"
    first = live(options)
    first.win(Driver(options).begin().secret)
    first.process.terminate()
    assert first.process.wait(20) == 0
    x_server.xdotool("mousemove", 0, 0)
    options = f"--skin {skin} --seed 6 --scale 1"
    second = live(options, twin=f"{options} --persist")
    second.keys("F4")
    second.twin.do("key f4")
    assert second.twin.parts["won"]["label"].endswith("1 (100%)")
    wait_for(second.looks_like_its_twin)


def test_in_a_kiosk_the_forbidden_keys_do_nothing(live, x_server, tmp_path):
    (tmp_path / "Desktop").mkdir()
    x_server.xdotool("mousemove", 0, 0)
    game = live("--kiosk --seed 1", env={"HOME": str(tmp_path)})
    wait_for(game.looks_like_its_twin)
    game.keys("Escape", *(f"alt+{key}" for key in (*"r1238901", "Return", "shift+1")))
    x_server.ask_to_close(game.window)
    game.assert_unmoved()
    game.keys("alt+F4", "alt+F4", "alt+F4", "F8")
    game.expect("skin")
    assert game.process.poll() is None
    assert not list(tmp_path.rglob("*.png"))
    assert not list(tmp_path.rglob("*.gif"))
    game.keys("ctrl+shift+q")
    assert game.process.wait(20) == 0


def test_a_hundred_quick_clicks_land_where_they_were_made(live, x_server):
    game = live("--kiosk --code 6666")
    chance = random.Random(1)
    words = []
    pegs = [chance.randint(1, 6) for _ in range(100)]
    for number, peg in enumerate(pegs, 1):
        words += [
            "mousemove",
            *game.point(f"colour.{peg}"),
            "mousedown",
            1,
            "mouseup",
            1,
        ]
        words += ["mousemove", *game.point(f"colour.{peg % 6 + 1}")]
        if number % 4 == 0:
            words += ["mousemove", *game.point("erase"), "mousedown", 1, "mouseup", 1]
    x_server.xdotool(*words)
    assert [event["colour"] for event in game.expect("peg", 100)] == pegs
    game.process.terminate()
    assert game.process.wait(20) == 0
    assert game.events()[-1] == {"event": "quit"}


@pytest.mark.parametrize("kiosk", ["--kiosk", ""])
def test_the_game_answers_after_a_renewal_and_its_recording_goes_on(
    live, home, cli, kiosk
):
    settings = write(
        home / "skins.yaml", "kiosk: {idle_seconds: 3, renew_hours: 0.0015}"
    )
    game = live(f"--code 1234 {kiosk} --record run.txt", twin=kiosk)
    write(settings, "kiosk: {idle_seconds: 3}")  # for the next process
    game.click("colour.1", "colour.2")
    game.expect("renew")
    place = game.place
    game.find(renewed=True)
    if kiosk:
        game.keys("space", "1", "2")
    game.keys("3", "4", "Return")
    assert game.expect("win")[0]["guesses"] == 1
    assert game.process.poll() is None
    assert game.place == place
    game.process.terminate()
    assert game.process.wait(20) == 0
    assert cli("replay", "run.txt").out == game.file.read_text()


FAULTY = """
import sys
from retro.app.play.games import Play
from retro.cli.main import main
Play.give_up = Play.hint = lambda *_: 1 / 0
sys.exit(main())
"""


def test_a_kiosk_comes_back_after_a_crash_with_a_growing_pause(
    x_server, installed, tmp_path, home
):
    write(home / "crash.log", "old\n" * 100_000)
    game = Live(
        x_server,
        [installed.with_name("python"), write(tmp_path / "faulty.py", FAULTY)],
        tmp_path,
        "--kiosk",
    )
    for starts in (2, 3):
        game.keys("h")
        game.expect("start", starts)
        game.find(renewed=True)
    game.process.terminate()
    said = game.process.communicate(timeout=20)[1]
    log = (home / "crash.log").read_text()
    assert "in 1 s" in said
    assert "in 2 s" in said
    assert log.count("ZeroDivisionError") == 2
    assert len(log) <= 128 * 1024


def test_sdls_pad_events_and_dropped_files_arrive(x_server, installed, tmp_path, home):
    game = Live(x_server, with_devices(installed, tmp_path), tmp_path, "--seed 1")
    a = "down 0"
    right = "down 14"
    down = "axis 1 30000;axis 1 31000;axis 1 0"
    game.push(a, right, a, down, a, f"drop {write(tmp_path / 'new.wav', wav_bytes())}")
    assert [event["colour"] for event in game.expect("peg", 3)] == [1, 2, 4]
    assert wait_for((home / "new.wav").exists)


def test_share_fills_the_clipboard(live, x_server):
    needs("xclip")
    game = live("--seed 9 --code 3615")
    game.win("3615")
    game.keys("s")
    paste = ["xclip", "-out", "-selection", "clipboard"]
    pasted = wait_for(
        lambda: (
            subprocess.run(
                paste, env=x_server.env, capture_output=True, timeout=20
            ).stdout
        )
    )
    assert pasted.decode() == "Master Mind, Game No. 1, #9\nSolved in 1 guess\n⚫⚫⚫⚫"
