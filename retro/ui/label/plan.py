"""Divides a monitor between the machine and the label.

Nothing here depends on the machine or the language in view, so the label never moves.
The machine lies in the picture's top left corner, where its own pixels begin, and the
picture lies in the middle of the monitor. Lengths are written for a monitor of 1080
lines, and multiplied by the plan's `unit`.
"""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from retro.content.graphics.geometry import Margins, Rect, Size
from retro.ui.scene import fitted

USUAL_MONITOR = Size(1920, 1080)
UPRIGHT_SCREEN = Size(390, 720)
# Screens of the time. One is taken as it is if it nearly fills its room, to stay sharp.
SHARP_STAGES = (Size(1280, 1024), Size(1024, 768), Size(800, 600), Size(640, 480))
SHARP_SHARE = 0.9
MACHINE_SHARE = 0.8  # at most, of a side that it shares with the label
LEAST_UPRIGHT_SHARE = 0.58
WIDE = 1.5  # a monitor of this shape has room for the placard beside the machine
LEAST_UNIT = 0.6
WIDEST_COLUMN = 680
GAP = 12
LINE = 30  # of the placard, where room is short
LETTERS_IN_A_LINE = 58  # of a placard below an upright machine


class Counts(NamedTuple):
    """How much a label must hold."""

    actions: int
    machines: int
    languages: int
    letters: int


class Controls(NamedTuple):
    """The places of the prompt and the buttons, from the top down."""

    prompt: Rect
    actions: tuple[Rect, ...]
    machines: tuple[Rect, ...]
    languages: tuple[Rect, ...]


class Plan(NamedTuple):
    """The places in the whole picture, in the label's pixels."""

    size: Size
    stage: Size  # the room for the machine
    unit: float
    words: Rect  # the room for the heading and the placards
    controls: Controls

    def place_of(self, screen: Size) -> Rect:
        """Return where a machine's screen lies."""
        return Rect(0, 0, *fitted(screen, self.stage).size)

    def size_beside(self, screen: Size) -> Size:
        """Return the size of the whole picture, in the pixels of a machine's screen."""
        return self.in_pixels_of(screen, Rect(0, 0, *self.size)).size

    def in_pixels_of(self, screen: Size, rect: Rect) -> Rect:
        """Return a place on the label in the pixels of a machine's screen."""
        scale = screen.width / self.place_of(screen).width
        left, top, right, bottom = (
            round(edge * scale) for edge in (*rect.corner, rect.right, rect.bottom)
        )
        return Rect(left, top, max(1, right - left), max(1, bottom - top))


@lru_cache(maxsize=16)
def plan_for(monitor: Size, counts: Counts, *, is_upright: bool) -> Plan:
    """Plan the picture for a monitor. `is_upright` tells the shape of the machine."""
    size = _in_own_pixels(monitor)
    unit = max(LEAST_UNIT, min(size) / USUAL_MONITOR.height)
    if size.height > size.width:
        return _below(size, unit, counts, is_upright=is_upright)
    return _beside(size, unit, counts)


def stage_on(monitor: Size) -> Size:
    """Return the room that a wide monitor has for the machine, in its own pixels."""
    size = _in_own_pixels(monitor)
    return Size(*(side * monitor.width // size.width for side in _stage_in(size)))


def _in_own_pixels(monitor: Size) -> Size:
    """Return a monitor's size in the label's pixels, of which it has 480 to 1440 lines."""
    lines = min(monitor)
    longest = 4 * lines  # beyond that there is only more margin
    width, height = (min(side, longest) for side in monitor)
    if lines < 480:
        return Size(width, height).times(ceil(480 / lines))
    times = ceil(lines / 1440)
    return Size(width // times, height // times)


def _stage_in(size: Size) -> Size:
    width = size.width * MACHINE_SHARE
    height = size.height * (1 if size.width >= WIDE * size.height else MACHINE_SHARE)
    for stage in SHARP_STAGES:
        if SHARP_SHARE <= 1 / min(width / stage.width, height / stage.height) <= 1:
            return stage
    scale = int(min(width / 5, height / 4))
    return Size(5 * scale, 4 * scale)


def _beside(size: Size, unit: float, counts: Counts) -> Plan:
    """Put the label to the right. On a squarer monitor its words go under the machine."""
    stage = _stage_in(size)
    is_wide = size.width >= WIDE * size.height
    width = min(size.width - stage.width, round(WIDEST_COLUMN * unit))
    column = Rect(stage.width, 0, width, stage.height if is_wide else size.height)
    margin = width // 12
    room = column.within(Margins(margin, margin * 2 // 3, margin, margin * 2 // 3))
    controls = _controls(room, unit, counts, room.height * (0.3 if is_wide else 0.5))
    if is_wide:
        words = room._replace(height=controls.prompt.y - room.y)
    else:
        under = Rect(0, stage.height, stage.width, size.height - stage.height)
        words = under.within(Margins(2 * margin, margin, margin, margin))
    return Plan(Size(column.right, column.bottom), stage, unit, words, controls)


def _below(size: Size, unit: float, counts: Counts, *, is_upright: bool) -> Plan:
    """Put the label under the machine, as wide as an upright one."""
    margin = round(20 * unit)
    for_machines = unit * (76 if counts.machines <= 4 else 200)

    def controls_in(room: Rect) -> Controls:
        return _controls(room, unit, counts, for_machines)

    for_controls = -controls_in(Rect(0, 0, round(700 * unit), 0)).prompt.y
    for_words = unit * (84 + LINE * ceil(counts.letters / LETTERS_IN_A_LINE))
    left = size.height - for_controls - for_words - 2 * margin
    height = round(max(left, size.height * LEAST_UPRIGHT_SHARE))
    stage = fitted(UPRIGHT_SCREEN, Size(size.width, height)).size
    if not is_upright:
        # It takes the monitor's whole width, and the label stays where it was.
        band = Rect(0, 0, *size).centred(Size(stage.width, size.height))
        stage = stage._replace(width=size.width)
    else:
        band = Rect(0, 0, stage.width, size.height)
    room = band.within(Margins(top=stage.height)).inset(margin)
    controls = controls_in(room)
    words = room._replace(height=controls.prompt.y - room.y)
    return Plan(Size(stage.width, size.height), stage, unit, words, controls)


def _controls(room: Rect, unit: float, counts: Counts, for_machines: float) -> Controls:
    """Stack the buttons and the prompt, from the foot of a room upwards."""
    gap = round(GAP * unit)
    is_roomy = room.height > 700 * unit
    bottom = room.bottom

    def grid(count: int, across: int, height: float) -> tuple[Rect, ...]:
        nonlocal bottom
        if not count:
            return ()
        rows = ceil(count / max(1, across))
        across = ceil(count / rows)
        step = Size((room.width + gap) // across, round(height) + gap)
        top = bottom + gap - rows * step.height
        bottom = top - (2 * gap if is_roomy else gap)
        cells = (divmod(number, across) for number in range(count))
        return tuple(
            Rect(room.x + x * step.width, top + y * step.height, *step).within(
                Margins(right=gap, bottom=gap)
            )
            for y, x in cells
        )

    def fitting(width: int) -> int:
        return max(1, int(room.width / (width * unit)))

    across = fitting(150) if counts.languages <= 3 else max(2, fitting(130))
    if counts.languages > 4 and room.height < 900 * unit:
        across = max(4, across)
    languages = grid(counts.languages, across, unit * (52 if is_roomy else 48))

    def machine_height(across: int) -> float:
        return (for_machines + gap) / max(1, ceil(counts.machines / across)) - gap

    across = fitting(170 if counts.machines > 2 and not is_roomy else 220)
    while machine_height(across) < 48 * unit and across < counts.machines:
        across += 1
    machines = grid(counts.machines, across, min(180 * unit, machine_height(across)))
    actions = grid(counts.actions, fitting(190), unit * (68 if is_roomy else 60))
    height = round(unit * 36 * ceil(640 * unit / room.width))
    prompt = Rect(room.x, bottom - height, room.width, height)
    return Controls(prompt, actions, machines, languages)
