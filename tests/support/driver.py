"""Drives the real game with replay steps, inside the test's own process."""

import io
import json
import math
import re
import struct
from contextlib import redirect_stdout, suppress
from pathlib import Path

import pytest
from PIL import Image

from retro.app.app import App
from retro.app.replay.player import Replay
from retro.app.replay.script import parse_script
from retro.cli.arguments import parse
from retro.cli.common import app_of, config_of, options_of
from retro.cli.main import main
from retro.content.graphics.bitmap import channels
from retro.content.graphics.geometry import Point
from retro.host.painter import Painter
from retro.ui.input.events import Press, Release

ROOT = Path(__file__).resolve().parents[2]
SKINS = ("win31", "wohle", "hotdog", "tabletop")
PROFILES = ("640x480", "800x600", "1024x768", "1280x1024")
EVERY_LOOK = [
    f"--skin {skin} --profile {profile}"
    for skin in ("win31", "hotdog")
    for profile in PROFILES
]
EVERY_LOOK += ["--skin wohle", "--skin tabletop"]
IN_PLAY_MENU = ("hint", "count", "demo", "give_up", "set_code", "challenge")


class Driver:
    def __init__(self, options="", monitor=None, records=False):
        arguments = parse(["replay", "-", *options.split()])
        arguments.record = records
        self.app = app_of(
            arguments,
            config_of(arguments),
            saves=bool(arguments.persist),
            monitor=monitor,
        )
        self.log = []
        self.warnings = []
        self.recording = []
        self.cues = []
        self._painter = Painter()
        self.do()

    def do(self, *steps):
        """Return the events of these steps."""
        before = len(self.log)
        Replay(self.app, self._report, self._painter.shoot).run(
            parse_script("\n".join(steps), "test")
        )
        return self.log[before:]

    def send(self, *inputs, elapsed=0):
        """Return the events of these inputs."""
        before = len(self.log)
        self._report(self.app.step(inputs, elapsed))
        return self.log[before:]

    def tap(self, id_, *, twice=False):
        """Tap as a finger does, not as a script. A second tap lands a little apart."""
        events = self.send(elapsed=600)
        at = self.rect(id_).centre
        events += self.send(Press(at, by_finger=True), Release(at))
        if twice:
            again = at.plus(Point(3, -2))
            events += self.send(
                Press(again, by_finger=True), Release(again), elapsed=150
            )
        return events

    def exit(self):
        self._report(self.app.save(last_chance=True))

    def _report(self, report):
        for each in (report, self.app.save()):
            self.log += each.events
            self.warnings += each.warnings
            self.recording += each.recording
        self.cues += self.app.take_cues()
        self.finished = report.status.finished

    def events(self, name):
        return [event for event in self.log if event["event"] == name]

    @property
    def sounds(self):
        return [event["sound"] for event in self.events("sound")]

    @property
    def skin(self):
        return self.app.observe().skin

    @property
    def layout(self):
        return self.app.observe().layout

    @property
    def state(self):
        return self.app.observe().state_event()

    @property
    def parts(self):
        return {part["id"]: part for part in self.state["parts"]}

    @property
    def labels(self):
        return [part["label"] for part in self.state["parts"] if part["label"]]

    def labelled(self, label):
        return [part for part in self.state["parts"] if part["label"] == label][-1]

    def rect(self, id_):
        layout = self.layout
        shown = [
            part for part in layout.parts if part.id == id_ and layout.point_on(part)
        ]
        return {part.id: part.rect for part in (*shown, *layout.banners)}[id_]

    def picture(self, id_=None, pointer=False):
        scene = self.app.scene()
        bitmap = self._painter.picture(scene if pointer else scene._replace(pointer=()))
        image = Image.frombytes("P", bitmap.size, b"".join(bitmap.rows))
        image.putpalette(b"".join(map(channels, (0, *bitmap.colours))))
        image = image.convert("RGB")
        if id_ is None:
            return image
        rect = self.rect(id_)
        zoom = image.width / scene.size.width  # a kiosk's label has finer pixels
        return image.crop([zoom * it for it in (*rect.corner, rect.right, rect.bottom)])

    @property
    def secret(self):
        return "".join(map(str, self.app.observe().game.code))

    def choose(self, id_, label):
        """Use the item of the Game menu or the Play menu, or the button under More."""
        if "menu.game" not in self.parts:
            return self.do("click more", f"click {id_}")
        menu = "play" if id_ in IN_PLAY_MENU else "game"
        return self.do(f"click menu.{menu}", f'click "{label}"')

    def begin(self):
        """Start a game in a skin that waits for that."""
        if self.app.observe().phase == "ready":
            self.do("click play")
        return self

    def quit(self):
        return self.do("click quit" if "quit" in self.parts else "key alt+f4")

    def win(self):
        return self.begin().do(f"guess {self.secret}")

    def miss(self):
        secret = self.begin().secret
        return self.do(f"guess {'2' if secret[0] == '1' else '1'}{secret[1:]}")


def colours(image):
    return {"{:02X}{:02X}{:02X}".format(*colour) for _, colour in image.getcolors(4096)}


def write(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
    return path


def link(path, target):
    """Windows lets few users make links, and Wine reports one that it has not made."""
    with suppress(OSError):
        path.symlink_to(target)
    if not path.exists():
        pytest.skip("needs symbolic links")


def is_located(message):
    found = re.match(r"(.+?):\d+:\d+: ", message)
    return found and Path(found[1]).is_absolute()


def wav_bytes(
    samples=None,
    kind=1,
    rate=11025,
    bits=16,
    channels=1,
    block=None,
    extra=b"",
    before_data=b"",
):
    """By default, half a second at 440 Hz."""
    samples = tone(rate or 8000) if samples is None else samples
    block = block or channels * bits // 8
    header = (
        struct.pack("<HHIIHH", kind, channels, rate, rate * block, block, bits) + extra
    )
    body = b"WAVEfmt " + struct.pack("<I", len(header)) + header + before_data
    body += b"data" + struct.pack("<I", len(samples)) + samples
    return b"RIFF" + struct.pack("<I", len(body)) + body


def tone(rate, pitch=440, height=20000, seconds=0.5):
    values = [
        round(height * math.sin(2 * math.pi * pitch * n / rate))
        for n in range(int(rate * seconds))
    ]
    return struct.pack(f"<{len(values)}h", *values)


def block_font(characters, side=8):
    """Return a BDF font of squares, each with its character's code as one row."""

    def glyph(char):
        rows = [*["FF"] * (side - 2), f"{ord(char) % 256:02X}", "FF"]
        lines = [
            "STARTCHAR c",
            f"ENCODING {ord(char)}",
            f"DWIDTH {side + 1} 0",
            f"BBX 8 {side} 0 0",
            "BITMAP",
            *rows,
            "ENDCHAR",
        ]
        return "\n".join(lines) + "\n"

    glyphs = "".join(map(glyph, characters))
    return f"STARTFONT 2.1\nFONT_ASCENT {side}\nFONT_DESCENT 0\n{glyphs}ENDFONT\n"


def statistics(rules="game1", *options):
    """What `stats --json` says of one set of rules, or with None of all."""
    with redirect_stdout(io.StringIO()) as printed:
        assert main(["stats", "--json", *map(str, options)]) == 0
    found = json.loads(printed.getvalue())["rules"]
    return found if rules is None else found[rules]


def in_browser(options="", monitor=None, **more):
    """Return the game as a page has it. `more` sets fields of `Options`."""
    game = Driver(options, monitor)
    arguments = parse(["replay", "-", *options.split()])
    config = config_of(arguments)
    given = options_of(arguments, config, saves=False)._replace(
        browser=True, monitor=arguments.monitor or monitor
    )
    game.app = App(config, given._replace(**more), config.store)
    game.log = []
    game.do()
    return game
