"""Divides a kiosk's monitor between the emulated machine and the label (side panel).

Nothing here depends on which machine or language is shown, so the label never moves.
The machine is in the top left corner of the combined picture, so both have the same
origin. That picture is centred on the monitor. Lengths are written for a monitor 1080
pixels high, and multiplied by the plan's `unit`.
"""

from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from retro.content.graphics.geometry import Margins, Rect, Size
from retro.ui.scene import fitted

USUAL_MONITOR = Size(1920, 1080)
UPRIGHT_SCREEN = Size(195, 360)
# Classic screen sizes. One that nearly fills the room is used unscaled, to stay sharp.
SHARP_STAGES = (Size(1280, 1024), Size(1024, 768), Size(800, 600), Size(640, 480))
SHARP_SHARE = 0.9
MACHINE_SHARE = 0.8  # at most, of a side that it shares with the label
UPRIGHT_SHARES = range(80, 49, -2)  # percent of the height; the first with room counts
WIDE = 1.5  # a monitor of this shape has room for the placard beside the machine
LEAST_UNIT = 0.6
WIDEST_COLUMN = 680
LINE, LETTER = 30, 12  # the height and the usual width, in a placard's smallest type
HEADING = 84
ABOUT = 64  # the room for the button that stands in for a placard
PROMPT_LENGTH = 18  # times the height of its lines


class Density(NamedTuple):
    """One set of gaps and button sizes for the side panel.

    Buttons may be stretched wider than the sizes given here.
    """

    gap: int
    group_gap: int
    prompt_line: int
    action: Size
    machine: Size
    language: Size


# The first that leaves room for the words is taken.
DENSITIES = (
    Density(12, 24, 36, Size(190, 68), Size(220, 180), Size(130, 52)),
    Density(12, 20, 36, Size(190, 64), Size(220, 120), Size(130, 52)),
    Density(10, 12, 36, Size(190, 60), Size(220, 76), Size(100, 48)),
    Density(8, 10, 30, Size(190, 56), Size(170, 56), Size(100, 46)),
    Density(6, 8, 26, Size(190, 48), Size(170, 46), Size(50, 42)),
    Density(6, 8, 26, Size(190, 48), Size(50, 54), Size(40, 42)),
)
FOR_A_BAND = DENSITIES[2:4]


class Counts(NamedTuple):
    """The numbers of buttons and of text characters that the side panel must hold."""

    actions: int
    machines: int
    languages: int
    letters: int


class Controls(NamedTuple):
    """The rectangles of the side panel's prompt and buttons, from the top down."""

    prompt: Rect
    actions: tuple[Rect, ...]
    machines: tuple[Rect, ...]
    languages: tuple[Rect, ...]


class Plan(NamedTuple):
    """The layout of the emulated screen and the side panel, in the panel's pixels."""

    size: Size
    stage: Size  # the room for the machine
    unit: float
    words: Rect  # the room for the heading and the placards
    controls: Controls

    def place_of(self, screen: Size) -> Rect:
        """Return the rectangle that an emulated screen of this size is scaled to."""
        return Rect(0, 0, *fitted(screen, self.stage).size)

    def size_beside(self, screen: Size) -> Size:
        """Return the size of screen and side panel together, in the screen's pixels."""
        return self.in_pixels_of(screen, Rect(0, 0, *self.size)).size

    def in_pixels_of(self, screen: Size, rect: Rect) -> Rect:
        """Convert a rectangle from the side panel's pixels to the screen's pixels."""
        scale = screen.width / self.place_of(screen).width
        left, top, right, bottom = (
            round(edge * scale) for edge in (*rect.corner, rect.right, rect.bottom)
        )
        return Rect(left, top, max(1, right - left), max(1, bottom - top))


@lru_cache(maxsize=16)
def plan_for(monitor: Size, counts: Counts, *, is_upright: bool) -> Plan:
    """Return the layout of the emulated screen and the side panel on a monitor.

    `is_upright` says that the emulated screen is taller than it is wide.
    """
    size = _in_own_pixels(monitor)
    unit = max(LEAST_UNIT, min(size) / USUAL_MONITOR.height)
    if size.height > size.width:
        return _below(size, unit, counts, is_upright=is_upright)
    return _beside(size, unit, counts)


def stage_on(monitor: Size) -> Size:
    """Return the size available for the emulated screen on a wide monitor.

    The size is in the monitor's pixels.
    """
    size = _in_own_pixels(monitor)
    return Size(*(side * monitor.width // size.width for side in _stage_in(size)))


def _in_own_pixels(monitor: Size) -> Size:
    """Return the resolution at which the side panel is drawn for a monitor.

    It is the monitor's size, multiplied or divided by a whole number so that the
    shorter side is from 480 to 1440.
    """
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
    """Return a plan with the label to the right of the machine.

    On a squarer monitor, the heading and the placards go below the machine.
    """
    stage = _stage_in(size)
    is_wide = size.width >= WIDE * size.height
    width = min(size.width - stage.width, round(WIDEST_COLUMN * unit))
    column = Rect(stage.width, 0, width, stage.height if is_wide else size.height)
    margin = width // 12
    room = column.within(Margins(margin, margin * 2 // 3, margin, margin * 2 // 3))
    if is_wide:
        wanted = (_for_words(room.width, unit, counts), (HEADING + ABOUT) * unit)
        controls = _roomiest(room, unit, counts, wanted)
        words = room._replace(height=controls.prompt.y - room.y)
    else:
        controls = _roomiest(room, unit, counts, (0,))
        under = Rect(0, stage.height, stage.width, size.height - stage.height)
        edge = margin * 3 // 4
        words = under.within(Margins(2 * margin, edge, margin, edge))
    return Plan(Size(column.right, column.bottom), stage, unit, words, controls)


def _roomiest(
    room: Rect, unit: float, counts: Counts, for_words: tuple[float, ...]
) -> Controls:
    """Return the largest button layout that leaves space above it for the text.

    `for_words` has the heights to try to leave, the most preferred first. If none can
    be left, the most compact layout is returned.
    """
    choices = [_controls(room, unit, counts, density) for density in DENSITIES]
    for height in for_words:
        # Skip the tightest, which has no room for the machines' names.
        for controls in choices[:-1]:
            if controls.prompt.y - room.y >= height:
                return controls
    return choices[-1]


def _for_words(width: int, unit: float, counts: Counts) -> float:
    """Estimate the height that the text in a kiosk's side panel needs.

    That is its heading, plus the longest of the placards that describe a machine.
    """
    return unit * (HEADING + LINE * ceil(counts.letters * LETTER * unit / width))


def _below(size: Size, unit: float, counts: Counts, *, is_upright: bool) -> Plan:
    """Return a plan for a portrait monitor, with the side panel under the machine.

    The panel is as wide as a portrait emulated screen would be.
    """
    for share, density in product(UPRIGHT_SHARES, FOR_A_BAND):
        height = size.height * share // 100
        stage = fitted(UPRIGHT_SCREEN, size._replace(height=height)).size
        # A wide machine takes the monitor's whole width, and the label stays put.
        width = stage.width if is_upright else size.width
        left = (width - stage.width) // 2
        band = Rect(left, stage.height, stage.width, size.height - stage.height)
        room = band.inset(round(18 * unit))
        controls = _controls(room, unit, counts, density)
        words = room._replace(height=controls.prompt.y - room.y)
        if words.height >= _for_words(room.width, unit, counts):
            break
    stage = stage._replace(width=width)
    return Plan(Size(width, size.height), stage, unit, words, controls)


def _controls(room: Rect, unit: float, counts: Counts, density: Density) -> Controls:
    """Stack the buttons and the prompt upwards from the bottom of `room`."""
    gap = round(density.gap * unit)
    bottom = room.bottom

    def grid(count: int, button: Size) -> tuple[Rect, ...]:
        nonlocal bottom
        if not count:
            return ()
        rows = ceil(count / max(1, room.width // (button.width * unit)))
        across = ceil(count / rows)
        step = Size((room.width + gap) // across, round(button.height * unit) + gap)
        top = bottom + gap - rows * step.height
        bottom = top - round(density.group_gap * unit)
        cells = (divmod(number, across) for number in range(count))
        size = Size(step.width - gap, step.height - gap)
        return tuple(
            Rect(room.x + x * step.width, top + y * step.height, *size)
            for y, x in cells
        )

    languages = grid(counts.languages, density.language)
    machines = grid(counts.machines, density.machine)
    actions = grid(counts.actions, density.action)
    line = round(density.prompt_line * unit)
    height = line * ceil(PROMPT_LENGTH * line / room.width)
    prompt = Rect(room.x, bottom - height, room.width, height)
    return Controls(prompt, actions, machines, languages)
