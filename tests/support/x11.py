"""A private X server whose pixels can be read, and real input for it."""

import mmap
import os
import struct
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image


def wait_for(condition, seconds=30, pause=0.02):
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > give_up:
            raise TimeoutError(f"waited {seconds} s in vain")
        time.sleep(pause)
    return result


class XServer:
    def __init__(self, width=1400, height=1100, window_manager=False):
        self.size = (width, height)
        self.has_window_manager = window_manager
        self._folder = tempfile.TemporaryDirectory()
        self._processes = []
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            f"{width}x{height}x24",
            "-nolisten",
            "tcp",
        ]
        command += ["-noreset", "-nocursor", "-fbdir", self._folder.name]
        server = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self._processes.append(server)
        self.name = f":{server.stdout.readline().strip()}"
        kept = {
            key: value
            for key, value in os.environ.items()
            if not key.startswith(("SDL_", "WAYLAND", "XDG_S"))
        }
        self.env = kept | {"DISPLAY": self.name, "SDL_AUDIODRIVER": "dummy"}
        with open(Path(self._folder.name) / "Xvfb_screen0", "rb") as file:
            self._frame = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack_from(">25I", self._frame)
        self._start = header[0] + 12 * header[19]
        self._pitch = header[12]
        if window_manager:
            command = [
                "openbox",
                "--config-file",
                Path(__file__).with_name("openbox.xml"),
            ]
            self.start(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            wait_for(lambda: self.xdotool("get_num_desktops"))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in reversed(self._processes):
            if process is self._processes[0]:
                process.terminate()
            else:
                process.kill()
            process.wait()
        self._folder.cleanup()

    def start(self, command, env=None, **options):
        self._processes.append(
            subprocess.Popen(
                list(map(str, command)), env=self.env | (env or {}), **options
            )
        )
        return self._processes[-1]

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        result = subprocess.run(
            command, env=self.env, capture_output=True, text=True, timeout=60
        )
        # A search that finds nothing fails too.
        assert "Unknown command" not in result.stderr, result.stderr
        return result.stdout

    def ask_to_close(self, window):
        """As the window's close button does."""
        subprocess.run(["wmctrl", "-i", "-c", window], env=self.env, check=True)
        self.wait_for_window_manager()

    def wait_for_window_manager(self):
        """Wait until the window manager has carried out every request so far.

        It takes them in order, so a change to the number of desktops comes last.
        """
        count = 3 - int(self.xdotool("get_num_desktops"))
        wait_for(
            lambda: (
                self.xdotool("set_num_desktops", count, "get_num_desktops")
                == f"{count}\n"
            )
        )

    def xprop(self, window, *words):
        return subprocess.run(
            ["xprop", "-id", window, *words],
            env=self.env,
            capture_output=True,
            text=True,
        ).stdout

    def window_of(self, process):
        # Under Wine a renewed game is another process, so its window is known by the
        # program's name.
        which = (
            ("--class", r"\.exe$")
            if process.args[0] == "wine"
            else ("--pid", process.pid)
        )
        return wait_for(
            lambda: self.xdotool("search", "--onlyvisible", *which).split()
        )[-1]

    def geometry(self, window):
        """By xwininfo, since xdotool counts a window manager's frame twice."""
        text = subprocess.run(
            ["xwininfo", "-id", window], env=self.env, capture_output=True, text=True
        ).stdout
        values = dict(line.strip().partition(":")[::2] for line in text.splitlines())
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(values.get(name, 0)) for name in names)

    def pixels(self, x, y, width, height, every=1):
        starts = (
            self._start + row * self._pitch + 4 * x
            for row in range(y, y + height, every)
        )
        return b"".join(self._frame[start : start + 4 * width] for start in starts)

    def picture(self, x, y, width, height):
        return Image.frombytes(
            "RGB", (width, height), self.pixels(x, y, width, height), "raw", "BGRX"
        )
