"""Measures the start, a click, idling and memory, in a real window."""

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

STARTS = 21
CLICKS = 75
# A skin, its profile, and the scale of its window.
CASES = [
    ("win31", "640x480", 1),
    ("win31", "800x600", 1),
    ("win31", "1024x768", 1),
    ("win31", "1280x1024", 1),
    ("wohle", "320x256", 3),
]
COLUMNS = ("Start, ms", "Click, ms", "Idle CPU, %", "Peak memory, MB")
# The pyxel program that the game is compared with. A click changes its colour.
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

    A click on the point `target` changes the rectangle `watched`. Before each, a click
    on `reset` undoes the last one. All three count from the window's corner.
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

    def launch(self, server):
        silent = subprocess.DEVNULL
        return server.start(self.command, stdout=silent, stderr=silent)

    def shows_first_picture(self, server):
        return server.pixels(*self.place, every=16) == self.first_picture

    def open(self, server, pointer):
        """Start the program, and note its window's place and its finished picture."""
        pointer.move(*(side - 1 for side in server.size))
        process = self.launch(server)
        window = server.window_of(process)
        time.sleep(2)
        self.place = server.geometry(window)
        self.first_picture = server.pixels(*self.place, every=16)
        return process

    def close(self, server, process):
        process.kill()
        process.wait()
        wait_for(lambda: not self.shows_first_picture(server))
        time.sleep(0.2)

    def time_start(self, server):
        """Start and close the program, and note how soon its picture was finished."""
        began = time.perf_counter()
        process = self.launch(server)
        wait_for(lambda: self.shows_first_picture(server), pause=0.003)
        self.starts.append(1000 * (time.perf_counter() - began))
        self.close(server, process)

    def idle_percent(self, process):
        """Return the share of one core that the program uses while it is left alone."""
        used = self.cpu_seconds(process)
        time.sleep(IDLE_SECONDS)
        return 100 * (self.cpu_seconds(process) - used) / IDLE_SECONDS

    def time_click(self, server, pointer, pause):
        """Rest on the target and click it. Return the milliseconds until that shows."""
        left, top = self.place[:2]
        if self.reset:
            pointer.move(left + self.reset[0], top + self.reset[1])
            pointer.click()
            # A window manager holds a click back, and would pass it on after the move.
            time.sleep(0.1)
        pointer.move(left + self.target[0], top + self.target[1])
        time.sleep(pause)
        x, y, width, height = self.watched
        area = (left + x, top + y, width, height)
        before = server.pixels(*area)
        began = time.perf_counter()
        pointer.click(self.button)
        wait_for(lambda: server.pixels(*area) != before, pause=0.0005)
        return 1000 * (time.perf_counter() - began)

    def measure_running(self, server, pointer):
        """Return the median time of a click, the idle share and the peak memory."""
        process = self.open(server, pointer)
        # Uneven pauses keep the clicks out of step with the program's frames.
        chance = random.Random(1)
        pauses = [0.2 + chance.random() / 10 for _ in range(CLICKS)]
        clicks = [self.time_click(server, pointer, pause) for pause in pauses]
        time.sleep(1)
        idle = self.idle_percent(process)
        peak = peak_megabytes(process.pid)
        process.kill()
        process.wait()
        return [statistics.median(clicks), idle, peak]


class WineProgram(Program):
    """A Windows program to measure."""

    def cpu_seconds(self, process):
        """Return its time and that of Wine's server, which does part of its work."""
        prefix = f"WINEPREFIX={wine.ENV['WINEPREFIX']}".encode()
        total = cpu_seconds(process.pid)
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                is_server = (folder / "comm").read_text().startswith("wineserver")
                if is_server and prefix in (folder / "environ").read_bytes():
                    total += cpu_seconds(folder.name)
        return total


def cpu_seconds(pid):
    """Return the user and system time that a process has had."""
    after_name = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2]
    user, system = after_name.split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    kilobytes = status.split("VmHWM:")[1].split()[0]
    return int(kilobytes) / 1024


def game(skin, profile, scale, home):
    """Return the game as a program to measure, in which a click places a peg."""
    options = ["--skin", skin, "--profile", profile, "--game-dir", home, "--seed", "1"]
    log = subprocess.run(
        [COMMAND, "replay", "-", *options],
        input="state",
        text=True,
        capture_output=True,
    ).stdout
    state = json.loads(log.splitlines()[-1])
    rects = {part["id"]: part["rect"] for part in state["parts"]}

    def centre(id_):
        x, y, width, height = rects[id_]
        return (x + width // 2) * scale, (y + height // 2) * scale

    return Program(
        command=[COMMAND, *options, "--scale", scale],
        target=centre("colour.1"),
        watched=(*centre("hole.1"), 2, 2),
        reset=centre("play" if "play" in rects else "erase"),
    )


def compare(server, pointer, *programs):
    """Return the figures of each program, in the order of COLUMNS.

    Starts take turns, so that the machine's changing speed falls on all alike.
    """
    for program in programs:
        program.close(server, program.open(server, pointer))
    for _ in range(STARTS):
        for program in programs:
            program.time_start(server)
    return [
        [statistics.median(program.starts), *program.measure_running(server, pointer)]
        for program in programs
    ]


def print_row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def print_heading(*first_columns):
    columns = (*first_columns, *COLUMNS)
    print_row(*columns)
    print("|---" * len(columns) + "|")


def windows():
    """Print the figures of each case beside an empty program's, and a C program's."""
    compileall.compile_dir(Path(retro.__file__).parent, quiet=1)  # as an install does
    print_heading("Program")
    with XServer() as server, tempfile.TemporaryDirectory() as home:
        pointer = Pointer(server)
        empty_file = write(Path(home) / "empty.py", EMPTY)
        for skin, profile, scale in CASES:
            program = game(skin, profile, scale, home)
            command = [sys.executable, empty_file, *profile.split("x"), scale]
            empty = Program(command, program.target, program.watched)
            ours, theirs = compare(server, pointer, program, empty)
            print_row(f"`{skin}` {profile} / empty", ratios(ours, theirs))
        measure_guess(server, pointer)


def measure_guess(server, pointer):
    """Print the figures of Guess, from Simon Tatham's puzzles."""
    command = shutil.which("sgt-guess", path=f"{os.environ['PATH']}:/usr/games")
    if not command:
        print("sgt-guess is missing: install sgt-puzzles")
        return
    # A right click on the first hole marks it as held.
    guess = Program([command], target=(96, 58), watched=(70, 30, 60, 60), button=3)
    (figures,) = compare(server, pointer, guess)
    print_row("`sgt-guess`", *(f"{figure:.1f}" for figure in figures))


def beside(*folders):
    """Measure this checkout against others.

    Another may be a release, or a copy with one speed-up taken out.
    """
    folders = (Path(retro.__file__).parents[1], *map(Path, folders))
    print_heading("Skin", "Checkout")
    with XServer() as server, tempfile.TemporaryDirectory() as homes:
        pointer = Pointer(server)
        for skin, profile, scale in (CASES[0], CASES[-1]):
            programs = []
            for number, folder in enumerate(folders):
                compileall.compile_dir(folder / "retro", quiet=1)
                program = game(skin, profile, scale, f"{homes}/{number}")
                python = ["env", f"--chdir={folder}", sys.executable]
                program.command = [*python, "-m", "retro", *program.command[1:]]
                programs.append(program)
            measured = compare(server, pointer, *programs)
            for folder, figures in zip(folders, measured, strict=True):
                cells = (f"{figure:.1f}" for figure in figures)
                print_row(f"`{skin}`", folder.name, *cells)


def under_wine():
    """Measure the first case again, on the Windows Python that the tests set up."""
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
        empty_file = write(Path(home) / "empty.py", EMPTY)
        asleep_file = write(Path(home) / "asleep.py", ASLEEP)
        subprocess.run(["wineserver", "--persistent"], env=server.env, check=True)
        native = game(skin, profile, scale, home)
        places = native.target, native.watched
        command = [*python, "-m", "retro", *native.command[1:]]
        program = WineProgram(command, *places, native.reset)
        empty = WineProgram([*python, empty_file, *profile.split("x"), scale], *places)
        ours, theirs = compare(server, Pointer(server), program, empty)
        print_row(f"`{skin}` {profile} / empty, under Wine", ratios(ours, theirs))

        asleep = WineProgram([*python, asleep_file], *places)
        idle = asleep.idle_percent(asleep.open(server, Pointer(server)))
        _, _, empty_idle, _ = theirs
        figures = f"{idle:.1f} / {empty_idle:.1f} = {idle / empty_idle:.2f}x"
        print(f"| pyxel asleep, under Wine | | | {figures} | |")
