"""Reduces the colours of a picture, by the median cut."""

from collections.abc import Mapping
from typing import NamedTuple

from retro.content.graphics.bitmap import Colour, channels

_SHIFTS = (16, 8, 0)  # of red, green and blue in a colour


class _Box(NamedTuple):
    """A group of similar colours. The box with the highest `gain` is split next."""

    gain: int
    shift: int  # of the channel in which the colours differ most
    colours: list[Colour]


def reduced(counts: Mapping[Colour, int], most: int) -> dict[Colour, Colour]:
    """Map each colour to its replacement, in a palette of at most `most` colours.

    `counts` says how many pixels have each colour.
    """
    boxes = [_box(list(counts), counts)]
    while len(boxes) < most and max(boxes).gain:
        boxes.sort()
        boxes.extend(_halves(boxes.pop(), counts))
    stand_ins: dict[Colour, Colour] = {}
    for box in boxes:
        stand_ins.update(dict.fromkeys(box.colours, _mean(box.colours, counts)))
    return stand_ins


def _box(colours: list[Colour], counts: Mapping[Colour, int]) -> _Box:
    spread, shift = max((_spread(colours, shift), shift) for shift in _SHIFTS)
    pixels = sum(counts[colour] for colour in colours)
    return _Box(spread**2 * pixels, shift, colours)


def _spread(colours: list[Colour], shift: int) -> int:
    """Return the range of the colours' values in one of red, green and blue."""
    values = {(colour >> shift) & 255 for colour in colours}
    return max(values) - min(values)


def _halves(box: _Box, counts: Mapping[Colour, int]) -> tuple[_Box, _Box]:
    colours = sorted(box.colours, key=lambda colour: (colour >> box.shift) & 255)
    middle = len(colours) // 2
    return _box(colours[:middle], counts), _box(colours[middle:], counts)


def _mean(colours: list[Colour], counts: Mapping[Colour, int]) -> Colour:
    """Return the average of the colours, weighted by their pixel counts."""
    pixels = sum(counts[colour] for colour in colours)
    means = (
        sum(channels(colour)[index] * counts[colour] for colour in colours) // pixels
        for index in range(3)
    )
    return Colour(int.from_bytes(bytes(means), "big"))
