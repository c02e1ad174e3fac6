"""The installed command in a real window, with real input."""

import json
import subprocess
import time

from PIL import ImageChops

from retro.content.graphics.geometry import Rect, Size
from tests.support.driver import Driver, write
from tests.support.x11 import wait_for

# Xvfb has no pad or touch screen, and xdotool drops no files. So the game gives SDL
# their events itself, whenever it is about to wait. From a signal handler they could
# overtake one another, and from another thread they could deadlock with a flip.
WITH_DEVICES = """
import ctypes, struct, sys, threading, time
from retro.cli.main import main
from retro.host.desktop.sdl.library import Sdl
import pyxel

def push(kind, what, *values):
    sdl = ctypes.CDLL("libSDL2-2.0.so.0")
    sdl.SDL_strdup.restype = ctypes.c_void_p
    if kind == "rest":
        return time.sleep(float(what))
    if kind == "drop":
        event = struct.pack("IIP", 0x1000, 0, sdl.SDL_strdup(what.encode()))
    elif kind in ("touch", "lift", "slide"):
        code = 0x700 + ("touch", "lift", "slide").index(kind)
        event = struct.pack("IIqqff", code, 0, 1, int(what), *map(float, values))
    else:
        code = {"axis": 0x650, "down": 0x651}[kind]
        event = struct.pack("IIiB3xh", code, 0, 0, int(what), *map(int, values or "0"))
    sdl.SDL_PushEvent(event.ljust(56, bytes(1)))

def push_and_wait(sdl, milliseconds, wait=Sdl.wait):
    while lines:
        push(*lines.pop(0).split())
    wait(sdl, milliseconds)

def listen():
    for batch in sys.stdin:
        lines.extend(batch.split(";"))

lines, Sdl.wait = [], push_and_wait
threading.Thread(target=listen, daemon=True).start()
sys.exit(main())
"""


def with_devices(installed, folder):
    return [installed.with_name("python"), write(folder / "devices.py", WITH_DEVICES)]


class Live:
    """`twin` is the same game replayed, which knows where everything is."""

    def __init__(self, server, command, folder, options, twin=None, env=None):
        self.server = server
        self.file = folder / f"log-{time.monotonic_ns()}"
        self.twin = Driver(
            options if twin is None else twin, monitor=Size(*server.size)
        )
        words = options.split()
        self.is_kiosk = "--kiosk" in words
        self.scale = (
            int(words[words.index("--scale") + 1]) if "--scale" in words else None
        )
        self.process = server.start(
            [*command, *options.split(), "--log", self.file],
            env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            errors="replace",
        )
        self.find()

    def find(self, *, renewed=False):
        """Wait until the window shows the game and has the keys.

        A `renewed` one was not found before.
        """

        def ready():
            self.window = self.server.window_of(self.process)
            if renewed and "SEEN(" in self.server.xprop(self.window, "SEEN"):
                return False
            self.place = Rect(*self.server.geometry(self.window))
            if self.server.has_window_manager:
                is_active = (
                    self.server.xdotool("getactivewindow").strip() == self.window
                )
                if not is_active or (
                    self.is_kiosk and self.place != (0, 0, *self.server.size)
                ):
                    return False
            if not self.place.width or len(self.picture().getcolors(2**20)) <= 3:
                return False
            if self.server.has_window_manager:
                self.server.wait_for_window_manager()
            # A new window lies a title bar too low, until SDL has moved it. That is
            # before the picture.
            return self.place == self.server.geometry(self.window)

        wait_for(ready)
        self.server.xprop(self.window, "-f", "SEEN", "8s", "-set", "SEEN", "yes")

    def picture(self):
        return self.server.picture(*self.place.overlap(Rect(0, 0, *self.server.size)))

    @property
    def shown(self):
        """Where the picture should be, worked out apart from the game's own code."""
        width, height = self.twin.state["size"]
        scale = min(self.place.width / width, self.place.height / height)
        if self.scale or int(scale) >= 0.94 * scale:
            scale = self.scale or int(scale)
        return self.place.centred(Size(round(width * scale), round(height * scale)))

    def on_screen(self, x, y):
        """The screen's pixel at the middle of one of the game's."""
        width, height = self.twin.state["size"]
        shown = self.shown
        across = int((x + 0.5) * shown.width / width)
        down = int((y + 0.5) * shown.height / height)
        return shown.x + across, shown.y + down

    def point(self, id_):
        return self.on_screen(*self.twin.rect(id_).centre)

    def push(self, *lines):
        """For a command `with_devices`."""
        print(*lines, sep=";", file=self.process.stdin, flush=True)

    def click(self, *ids, button=1):
        """Click each part and wait for its event.

        Polling would make one click of two.
        """
        for id_ in ids:
            before = self.moves()
            self.server.xdotool("mousemove", *self.point(id_), "click", button)
            wait_for(lambda before=before: self.moves() > before)

    def open_wohle_from_the_menu(self):
        """Open Wohle from Workbench's menu, at scale 1.

        The right button's press and its release must both arrive.
        """
        # Polling misses a pointer that has only jumped.
        nudge = ("mousemove_relative", 1, 0)
        for step, id_, words in (
            ("click", "icon.wohle", ("click", 1)),
            ("right-press", "bar", ("mousedown", 3)),
            ("move", "menu.workbench", nudge),
            ("move", "menu.workbench.open_icon", nudge),
        ):
            self.server.xdotool("mousemove", *self.point(id_), *words)
            self.twin.do(f"{step} {id_}")
            wait_for(self._differs_by_its_pointer_alone)
        self.server.xdotool("mouseup", 3)
        assert self.expect("sound")[0]["for"] == "load"

    def looks_like_its_twin(self):
        shown = self.server.picture(*self.shown)
        difference = ImageChops.difference(shown, self.twin.picture())
        if self.is_kiosk:  # it fills the screen, so the parked pointer is on it
            difference.paste("black", (0, 0, 32, 32))
        return difference.getbbox() is None

    def _differs_by_its_pointer_alone(self):
        box = ImageChops.difference(
            self.server.picture(*self.shown), self.twin.picture()
        ).getbbox()
        return box is None or max(box[2] - box[0], box[3] - box[1]) <= 32

    def moves(self):
        return sum(event["event"] != "sound" for event in self.events())

    def assert_unmoved(self):
        """Assert that the input so far has done nothing.

        A key follows it, to show that it has been taken.
        """
        self.keys("1")
        assert self.expect("peg") == [{"event": "peg", "hole": 1, "colour": 1}]
        assert self.moves() == 2
        self.twin.do("key 1")
        wait_for(self.looks_like_its_twin)

    def keys(self, *keys):
        self.server.xdotool("key", "--delay", 150, *keys)

    def events(self, name=None):
        lines = self.file.read_text().split("\n")[:-1] if self.file.exists() else []
        return [
            event for event in map(json.loads, lines) if name in (None, event["event"])
        ]

    def expect(self, name, count=1):
        wait_for(lambda: len(self.events(name)) >= count)
        return self.events(name)

    def win(self, code):
        if "timer" in self.twin.parts:
            self.click("play")
        self.click(*(f"colour.{digit}" for digit in code))
        if "check" in self.twin.parts:
            self.click("check")
        return self.expect("win")
