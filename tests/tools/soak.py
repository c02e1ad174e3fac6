"""Random input against a kiosk: python -m tests.tools.soak [EVENTS [SEED]]"""

import gc
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from retro.app.host_interface import Drop, Signal
from retro.cli.arguments import parse
from retro.cli.common import app_of, config_of
from retro.content.graphics.geometry import Point
from retro.content.skin.schema.actions import NAMED_KEYS, PAD_BUTTONS, chord
from retro.host.painter import Painter
from retro.ui.input.events import Key, Move, Pad, Press, Release, RightPress, Wheel

KEYS = [*NAMED_KEYS, *"0123456789ghmnopqrstxy"]


def gesture(app, chance, may_close=True):
    """Mostly aimed at something, since blind clicks seldom get far."""
    seen = app.observe()
    parts = [
        part
        for part in seen.layout.parts
        if part.enabled and (part.click or part.press or part.drag or part.label)
    ]
    anywhere = Point(*(chance.randint(-20, side + 20) for side in seen.size))
    at, to = (
        chance.choice(parts).rect.centre
        if parts and chance.random() < 0.9
        else anywhere
        for _ in range(2)
    )
    key = chord(
        chance.choice(KEYS), alt=chance.random() < 0.2, shift=chance.random() < 0.05
    )
    gestures = {
        35: [Press(at), Release(at)],
        4: [Press(at), Release(at)] * 2,
        8: [Press(at), Move(anywhere), Move(to), Release(to)],
        10: [chance.choice([Press, Release, Move, RightPress])(at)],
        3: [Wheel(at, chance.randint(-3, 3))],
        25: [Key(key)],
        14: [Pad(chance.choice(PAD_BUTTONS))],
        1: [
            Key(chord(name)) for name in ("delete", *map(str, seen.game.code), "enter")
        ],
        0.5: [chance.choice([Signal.CLOSE, Drop(Path(__file__))])] * may_close,
    }
    return chance.choices(list(gestures.values()), list(gestures))[0]


def soak(app, count, chance, paint_every=50, may_close=True):
    """Send random input, and return counts of what was seen.

    It counts each event, the inputs in each skin, the warnings, and whether the end
    came.
    """
    painter = Painter()
    seen = Counter()
    sent = 0
    while sent < count and not seen["finished"]:
        inputs = gesture(app, chance, may_close)
        pause = chance.choices([0, 40, 900, 31_000, 75_000], [500, 400, 95, 1, 0.5])[0]
        report = app.step(inputs, pause)
        seen.update(event["event"] for event in report.events)
        seen.update(warnings=len(report.warnings), finished=int(report.status.finished))
        seen[app.observe().skin.name] += len(inputs)
        if (sent + len(inputs)) // paint_every > sent // paint_every:
            painter.picture(app.scene())
            app.next_change()
            seen["warnings"] += len(app.save().warnings)
        app.take_cues()
        sent += len(inputs)
    return seen


def resident_megabytes():
    gc.collect()
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def main(count=1_000_000, seed=1):
    chance = random.Random(seed)
    seen = Counter()
    with tempfile.TemporaryDirectory() as home:
        arguments = parse(["play", "--kiosk", "--seed", str(seed), "--game-dir", home])
        app = app_of(arguments, config_of(arguments), saves=True)
        for tenth in range(1, 11):
            seen += soak(app, count // 10, chance)
            assert not seen["finished"], "a visitor left the kiosk"
            print(
                (
                    f"{tenth}/10: {resident_megabytes():.1f} MB, "
                    f"{len(gc.get_objects())} objects"
                ),
                flush=True,
            )
        print(dict(seen), "files:", sorted(path.name for path in Path(home).iterdir()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
