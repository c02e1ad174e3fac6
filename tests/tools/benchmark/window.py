"""Start, click, idle and memory in a real window."""

import compileall
import ctypes
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import retro
from tests.support import wine
from tests.support.driver import ROOT, write
from tests.support.x11 import XServer, wait_for
from tests.tools.benchmark import COMMAND, IDLE_SECONDS, ratios

STARTS, CLICKS = 21, 75
CASES = [
    ("win31", size, 1) for size in ("640x480", "800x600", "1024x768", "1280x1024")
] + [("wohle", "320x256", 3)]
EMPTY = """
import sys, pyxel
width, height, scale = map(int, sys.argv[1:])
pyxel.init(width, height, fps=30, display_scale=scale, capture_sec=0)
colour = 1
def update():
    global colour
    colour ^= 2 * pyxel.btnp(pyxel.MOUSE_BUTTON_LEFT)
pyxel.run(update, lambda: pyxel.cls(colour))
"""
ASLEEP = (
    "import time, pyxel; pyxel.init(640, 480, capture_sec=0); pyxel.cls(1); "
    "pyxel.flip(); time.sleep(600)"
)


class Pointer:
    """Moves and clicks by XTEST.

    Starting xdotool takes longer than what is measured.
    """

    def __init__(self, server):
        self._x = ctypes.CDLL("libX11.so.6")
        self._test = ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(server.name.encode()))

    def move(self, x, y):
        self._test.XTestFakeMotionEvent(self._display, -1, x, y, 0)
        self._x.XFlush(self._display)

    def click(self, button=1):
        for down in (1, 0):
            self._test.XTestFakeButtonEvent(self._display, button, down, 0)
        self._x.XFlush(self._display)


class Program:
    """A program to measure.

    `target` is clicked and `watched` then changes; `reset` is clicked, unmeasured,
    before that.
    """

    def __init__(self, command, target, watched, reset=None, button=1):
        self.command = command
        self.target = target
        self.watched = watched
        self.reset = reset
        self.button = button
        self.starts = []

    def cpu_seconds(self, process):
        return cpu_seconds(process.pid)

    def open(self, server, pointer):
        pointer.move(*(side - 1 for side in server.size))
        process = server.start(
            self.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        window = server.window_of(process)
        time.sleep(2)
        self.place = server.geometry(window)
        self.finished = server.pixels(*self.place, every=16)
        return process

    def close(self, server, process):
        process.kill()
        process.wait()
        wait_for(lambda: server.pixels(*self.place, every=16) != self.finished)
        time.sleep(0.2)

    def time_start(self, server):
        began = time.perf_counter()
        process = server.start(
            self.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        wait_for(
            lambda: server.pixels(*self.place, every=16) == self.finished, pause=0.003
        )
        self.starts.append(1000 * (time.perf_counter() - began))
        self.close(server, process)

    def idle_percent(self, process):
        used = self.cpu_seconds(process)
        time.sleep(IDLE_SECONDS)
        return 100 * (self.cpu_seconds(process) - used) / IDLE_SECONDS

    def measure_running(self, server, pointer):
        process = self.open(server, pointer)
        left, top = self.place[:2]
        clicks = []
        chance = random.Random(1)
        for _ in range(CLICKS):
            if self.reset:
                pointer.move(left + self.reset[0], top + self.reset[1])
                pointer.click()
                # A window manager holds a click back, and would pass it on after the
                # move.
                time.sleep(0.1)
            pointer.move(left + self.target[0], top + self.target[1])
            time.sleep(0.2 + chance.random() / 10)
            area = (left + self.watched[0], top + self.watched[1], *self.watched[2:])
            before = server.pixels(*area)
            began = time.perf_counter()
            pointer.click(self.button)
            wait_for(
                lambda area=area, before=before: server.pixels(*area) != before,
                pause=0.0005,
            )
            clicks.append(1000 * (time.perf_counter() - began))
        time.sleep(1)
        idle = self.idle_percent(process)
        status = Path(f"/proc/{process.pid}/status").read_text()
        peak = int(status.split("VmHWM:")[1].split()[0]) / 1024
        self.figures = [statistics.median(clicks), idle, peak]
        process.kill()
        process.wait()


class WineProgram(Program):
    def cpu_seconds(self, process):
        """Wine's server does part of the program's work."""
        prefix = f"WINEPREFIX={wine.ENV['WINEPREFIX']}".encode()
        total = cpu_seconds(process.pid)
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                is_server = (folder / "comm").read_text().startswith("wineserver")
                if is_server and prefix in (folder / "environ").read_bytes():
                    total += cpu_seconds(folder.name)
        return total


def cpu_seconds(pid):
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def game(skin, profile, scale, home):
    options = ["--skin", skin, "--profile", profile, "--game-dir", home, "--seed", "1"]
    log = subprocess.run(
        [COMMAND, "replay", "-", *options],
        input="state",
        text=True,
        capture_output=True,
    ).stdout
    rects = {
        part["id"]: part["rect"] for part in json.loads(log.splitlines()[-1])["parts"]
    }

    def centre(id_):
        x, y, width, height = rects[id_]
        return (x + width // 2) * scale, (y + height // 2) * scale

    reset = centre("play" if "play" in rects else "erase")
    return Program(
        [COMMAND, *options, "--scale", scale],
        centre("colour.1"),
        (*centre("hole.1"), 2, 2),
        reset,
    )


def compare(server, pointer, *programs):
    """Starts take turns, so that the machine's mood falls on all alike."""
    for program in programs:
        program.close(server, program.open(server, pointer))
    for _ in range(STARTS):
        for program in programs:
            program.time_start(server)
    for program in programs:
        program.measure_running(server, pointer)
    return [
        [statistics.median(program.starts), *program.figures] for program in programs
    ]


def windows():
    compileall.compile_dir(Path(retro.__file__).parent, quiet=1)  # as an install does
    print(
        "| Program | Start, ms | Click, ms | Idle CPU, % | Peak memory, MB |\n"
        "|---|---|---|---|---|"
    )
    with XServer() as server, tempfile.TemporaryDirectory() as home:
        pointer = Pointer(server)
        empty_file = Path(home) / "empty.py"
        empty_file.write_text(EMPTY)
        for skin, profile, scale in CASES:
            program = game(skin, profile, scale, home)
            command = [sys.executable, empty_file, *profile.split("x"), scale]
            ours, theirs = compare(
                server,
                pointer,
                program,
                Program(command, program.target, program.watched),
            )
            print(
                f"| `{skin}` {profile} / empty | {ratios(ours, theirs)} |", flush=True
            )
        if guess := shutil.which("sgt-guess", path=f"{os.environ['PATH']}:/usr/games"):
            # A right click on the first hole marks it as held.
            (figures,) = compare(
                server, pointer, Program([guess], (96, 58), (70, 30, 60, 60), button=3)
            )
            print(
                f"| `sgt-guess` | {' | '.join(f'{figure:.1f}' for figure in figures)} |"
            )
        else:
            print("sgt-guess is missing: install sgt-puzzles")


def beside(*folders):
    """Measure this checkout against others.

    Another may be a release, or a copy with one speed-up taken out.
    """
    folders = (Path(retro.__file__).parents[1], *map(Path, folders))
    print(
        "| Skin | Checkout | Start, ms | Click, ms | Idle CPU, % | Peak memory, MB |\n"
        + "|---" * 6
        + "|"
    )
    with XServer() as server, tempfile.TemporaryDirectory() as homes:
        pointer = Pointer(server)
        for skin, profile, scale in (CASES[0], CASES[-1]):
            programs = [
                game(skin, profile, scale, f"{homes}/{n}") for n in range(len(folders))
            ]
            for program, folder in zip(programs, folders, strict=True):
                compileall.compile_dir(folder / "retro", quiet=1)
                program.command[:1] = [
                    "env",
                    f"--chdir={folder}",
                    sys.executable,
                    "-m",
                    "retro",
                ]
            measured = compare(server, pointer, *programs)
            for folder, figures in zip(folders, measured, strict=True):
                cells = " | ".join(f"{n:.1f}" for n in figures)
                print(f"| `{skin}` | {folder.name} | {cells} |", flush=True)


def under_wine():
    """The first case again, on the Windows Python that the tests set up."""
    skin, profile, scale = CASES[0]
    with (
        XServer(window_manager=True) as server,
        wine.session(),
        tempfile.TemporaryDirectory() as home,
    ):
        server.env |= wine.ENV | {
            "PYTHONPATH": wine.windows_path(ROOT),
            "PYTHONDONTWRITEBYTECODE": "",
        }
        python = ["wine", wine.PYTHON / "pythonw.exe"]
        empty_file = Path(home) / "empty.py"
        empty_file.write_text(EMPTY)
        subprocess.run(["wineserver", "--persistent"], env=server.env, check=True)
        native = game(skin, profile, scale, home)
        places = native.target, native.watched
        ours, theirs = compare(
            server,
            Pointer(server),
            WineProgram(
                [*python, "-m", "retro", *native.command[1:]], *places, native.reset
            ),
            WineProgram([*python, empty_file, *profile.split("x"), scale], *places),
        )
        print(f"| `{skin}` {profile} / empty, under Wine | {ratios(ours, theirs)} |")
        asleep = WineProgram(
            [*python, write(Path(home) / "asleep.py", ASLEEP)], *places
        )
        idle = asleep.idle_percent(asleep.open(server, Pointer(server)))
        figures = f"{idle:.1f} / {theirs[2]:.1f} = {idle / theirs[2]:.2f}x"
        print(f"| pyxel asleep, under Wine | | | {figures} | |")
