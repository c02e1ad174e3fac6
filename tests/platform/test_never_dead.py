"""Each way in which a kiosk was seen to stay dead, in a real window."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from tests.conftest import needs
from tests.support.driver import ROOT, write
from tests.support.live import Live
from tests.support.x11 import wait_for

SOON = "kiosk: {idle_seconds: 2, renew_hours: 0.0008}\n"


def wrapped(installed, folder, text):
    return [installed.with_name("python"), write(folder / "wrapper.py", text)]


class SoundServer:
    def __init__(self, x_server, folder):
        needs("pulseaudio", "pactl")
        self._x_server = x_server
        self._socket = folder / "socket"
        self.env = {
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "PULSE_SERVER": f"unix:{self._socket}",
        }
        self.env["SDL_AUDIODRIVER"] = "pulseaudio"

    def start(self):
        protocol = f"module-native-protocol-unix socket={self._socket} auth-anonymous=1"
        command = [
            "pulseaudio",
            "-n",
            "--exit-idle-time=-1",
            "-L",
            "module-null-sink",
            "-L",
            protocol,
        ]
        process = self._x_server.start(command, self.env, stderr=subprocess.DEVNULL)
        wait_for(lambda: self.pactl("info"))
        return process

    def pactl(self, *words):
        env = os.environ | self.env
        return subprocess.run(
            ["pactl", *words], env=env, capture_output=True, text=True
        ).stdout

    def wait_for_the_game(self):
        wait_for(lambda: self.pactl("list", "short", "sink-inputs"))


def test_sound_returns_when_its_server_starts_late_or_again(
    live, x_server, home, tmp_path
):
    sound = SoundServer(x_server, tmp_path)
    write(home / "skins.yaml", "kiosk: {idle_seconds: 2}")
    game = live("--kiosk", env=sound.env)
    wait_for(lambda: (home / "crash.log").exists())
    server = sound.start()
    game.expect("renew")
    sound.wait_for_the_game()
    server.terminate()
    server.wait()
    wait_for(lambda: (home / "crash.log").read_text().count("no sound device") == 2)
    sound.start()
    game.expect("renew", 2)
    sound.wait_for_the_game()


def test_a_renewal_is_no_visit(live, home):
    write(home / "skins.yaml", "kiosk: {idle_seconds: 1, renew_hours: 0.0006}")
    game = live("--kiosk")
    game.expect("renew", 3)
    assert len(game.events("reset")) == 1
    assert not (home / "statistics.json").exists()


def test_audio_devices_come_and_go_during_the_attract_mode(
    live, x_server, home, tmp_path
):
    sound = SoundServer(x_server, tmp_path)
    sound.start()
    write(home / "skins.yaml", "kiosk: {idle_seconds: 1}")
    game = live("--kiosk", env=sound.env)
    game.expect("reset")
    sound.wait_for_the_game()
    for _ in range(40):
        sound.pactl(
            "unload-module", sound.pactl("load-module", "module-null-sink").strip()
        )
    game.keys("1")
    game.process.terminate()
    assert game.process.wait(10) == 0
    assert len(game.events("start")) == 2


@pytest.mark.parametrize("kiosk", ["--kiosk", ""])
def test_a_typo_that_is_saved_later_does_not_end_it(live, x_server, home, kiosk):
    skin = write(
        home / "skins/mine/skin.yaml",
        "format: 1\nextends: win31\npalette: {desktop: red}",
    )
    settings = write(
        home / "skins.yaml", SOON.replace("{", "{skins: mine, ") + "skin: mine"
    )
    game = live(f"--code 1111 {kiosk}")
    write(skin, "format: 1\nextends: [")
    write(settings, "volme: 5")
    game.expect("renew", 2)  # the second shows that it still has its own settings

    def colours_on_screen():
        counted = x_server.picture(0, 0, *x_server.size).getcolors(2**20)
        return {colour for _, colour in counted}

    wait_for(lambda: (255, 0, 0) in colours_on_screen())
    game.process.terminate()
    said = game.process.communicate(timeout=20)[1]
    assert "skins.yaml:1:1: unknown key 'volme'" in said
    assert "skin.yaml:2" in said
    if kiosk:
        assert "volme" in (home / "crash.log").read_text()


@pytest.mark.parametrize(
    ("file", "options"), [("skins.yaml", ""), ("skins/mine/skin.yaml", "--skin mine")]
)
def test_a_kiosk_that_boots_into_a_bad_file_plays_and_logs_why(
    x_server, installed, tmp_path, home, file, options
):
    write(home / file, "a: [")
    game = Live(
        x_server,
        [installed],
        tmp_path,
        f"--kiosk {options}",
        twin=f"--game-dir {tmp_path}/clean",
    )
    game.keys("1")
    assert game.expect("peg")
    assert f"{home / file}:1" in (home / "crash.log").read_text()


def test_a_bad_key_does_not_bring_the_exit_keys_back(
    x_server, installed, tmp_path, home
):
    write(home / "skins.yaml", "kiosk: {exit_keys: null, placard: {text: One, two.}}")
    twin = f"--game-dir {tmp_path}/clean"
    game = Live(x_server, [installed], tmp_path, "--kiosk", twin=twin)
    game.keys("ctrl+shift+q", "1")
    assert game.expect("peg")


HANGING = """
import ctypes, sys
from retro.app.play.games import Play
from retro.cli.main import main
from retro.host.desktop import watchdog
watchdog.HANG_SECONDS = 5
libc = ctypes.PyDLL(None)  # PyDLL keeps Python's lock held
mutex = ctypes.create_string_buffer(64)
libc.pthread_mutex_lock(mutex)

def hang(_):
    {call}
    return []

Play.hint = hang
sys.exit(main())
"""
DEADLOCK = HANGING.format(call="libc.pthread_mutex_lock(mutex)")
SLEEP = HANGING.format(call="libc.sleep(999)")  # which a signal cuts short


@pytest.mark.parametrize(
    ("hanging", "hangup", "status"),
    [(DEADLOCK, "SIG_DFL", 1), (DEADLOCK, "SIG_IGN", -9), (SLEEP, "SIG_DFL", 1)],
    ids=["deadlock", "nohup", "sleep"],
)
def test_a_hang_ends_with_a_traceback_and_a_failing_status(
    x_server, installed, tmp_path, home, hanging, hangup, status
):
    write(home / "skins.yaml", "kiosk: {idle_seconds: 6}")
    program = f"import signal; signal.signal(signal.SIGHUP, signal.{hangup}){hanging}"
    game = Live(x_server, wrapped(installed, tmp_path, program), tmp_path, "--kiosk")
    game.expect("reset")  # so waiting for longer than the limit is no hang
    game.keys("space", "h")
    assert game.process.wait(20) == status
    assert " in hang\n" in (home / "crash.log").read_text()


def test_a_process_that_was_stopped_goes_on(x_server, installed, tmp_path, home):
    game = Live(x_server, wrapped(installed, tmp_path, DEADLOCK), tmp_path, "--kiosk")
    game.process.send_signal(signal.SIGSTOP)
    time.sleep(8)  # longer than it takes to end a hang
    game.process.send_signal(signal.SIGCONT)
    game.keys("1")
    assert game.expect("peg")
    assert not (home / "crash.log").exists()


BUSY = """
import sys, time
from retro.app.play.games import Play
from retro.cli.main import main
from retro.host.desktop import watchdog

def descend(depth):
    return depth and descend(depth - 1)

def stall(_):
    end = time.monotonic() + 5
    while time.monotonic() < end:
        descend(500)  # another thread that read this stack would find it freed
    return []

watchdog.HANG_SECONDS, Play.hint = 10, stall
sys.exit(main())
"""


def test_a_stall_that_is_shorter_than_a_hang_does_no_harm(
    x_server, installed, tmp_path, home
):
    game = Live(x_server, wrapped(installed, tmp_path, BUSY), tmp_path, "--kiosk")
    game.keys("h", "1")
    assert game.expect("peg")
    assert not (home / "crash.log").exists()


def test_sigterm_ends_it_at_any_moment_of_its_start_and_renewal(
    x_server, installed, home, tmp_path
):
    write(home / "skins.yaml", "kiosk: {idle_seconds: 1, renew_hours: 0.0001}")
    for renews, delay in [
        *((False, n / 20) for n in range(1, 9)),
        *((True, n / 20) for n in range(6)),
    ]:
        log = write(tmp_path / "log", "")
        process = x_server.start([installed, "--kiosk", "--log", log])
        wait_for(
            lambda log=log, renews=renews: not renews or "renew" in log.read_text(),
            pause=0.005,
        )
        time.sleep(delay)
        process.terminate()
        assert process.wait(10) in (0, -signal.SIGTERM)


def test_ctrl_c_ends_a_sound(x_server, installed, home, tmp_path):
    write(home / "long.yaml", "voices: [{mml: T20 C1}]")
    output = write(tmp_path / "mixer.raw", "")
    env = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(output)}
    process = x_server.start(
        [installed, "sounds", "play", "long"],
        env,
        preexec_fn=lambda: signal.signal(2, signal.SIG_DFL),
    )
    wait_for(lambda: output.read_bytes().strip(b"\0"))
    process.send_signal(signal.SIGINT)
    assert process.wait(3) == 1


CALLER = """
import sys
from retro.cli.main import main
print("before", file=sys.stderr)
print("after", main(sys.argv[1:]), file=sys.stderr)
"""


def test_a_program_that_calls_the_game_is_not_started_again(
    x_server, installed, tmp_path, home
):
    write(home / "skins.yaml", SOON)
    game = Live(x_server, wrapped(installed, tmp_path, CALLER), tmp_path, "--kiosk")
    game.expect("renew", 2)
    # Its own window is gone.
    assert x_server.xdotool("search", "--onlyvisible", "--pid", game.process.pid) == ""
    game.process.terminate()
    assert game.process.communicate(timeout=20)[1].split("\n") == [
        "before",
        "after 0",
        "",
    ]


def test_a_stuck_key_does_not_hold_off_the_reset(live, x_server, home):
    write(home / "skins.yaml", "kiosk: {idle_seconds: 2}")
    game = live("--kiosk")
    x_server.xdotool("key", "1", "keydown", "Left")
    game.expect("peg")  # so the next reset comes after the key has stuck
    resets = len(game.events("reset")) + 1
    game.expect("reset", resets)
    starts = len(game.events("start"))
    # The attract mode's pointer goes on moving, while the key goes on repeating.
    seen = set()
    wait_for(lambda: seen.add(game.picture().tobytes()) or len(seen) > 12)
    assert len(game.events("start")) == starts


@pytest.fixture(scope="module")
def sdl2_compat():
    needs("micromamba")
    folder = ROOT / ".pytest_cache/sdl2-compat"
    if not (folder / "lib/libSDL3.so.0").exists():
        subprocess.run(
            [
                "micromamba",
                "create",
                "-qy",
                "-p",
                folder,
                "-c",
                "conda-forge",
                "sdl2>=2.32.50",
            ],
            check=True,
        )
    return folder / "lib/libSDL2-2.0.so.0"


def test_alt_r_does_not_get_through_under_sdl2_compat(live, sdl2_compat):
    game = live("--kiosk", env={"LD_PRELOAD": str(sdl2_compat)})
    assert "libSDL3" in Path(f"/proc/{game.process.pid}/maps").read_text()
    game.keys("1", "alt+r", "2")
    game.click("colour.3")
    assert [event["hole"] for event in game.expect("peg", 3)] == [1, 2, 3]
    assert len(game.events("start")) == 1
