"""Fewer colours for a picture, by the median cut."""

from collections.abc import Mapping

from retro.content.graphics.bitmap import Colour, channels

_SHIFTS = (16, 8, 0)


def reduced(counts: Mapping[Colour, int], most: int) -> dict[Colour, Colour]:
    """What stands for each colour. `counts` says how many pixels have it."""
    boxes = [_measured(list(counts), counts)]
    while len(boxes) < most and max(boxes)[0]:
        boxes.sort()
        _, shift, box = boxes.pop()
        box.sort(key=lambda colour: colour >> shift & 255)
        boxes += (
            _measured(half, counts)
            for half in (box[: len(box) // 2], box[len(box) // 2 :])
        )
    return {
        colour: mean
        for *_, box in boxes
        for mean in [_mean(box, counts)]
        for colour in box
    }


def _measured(
    box: list[Colour], counts: Mapping[Colour, int]
) -> tuple[int, int, list[Colour]]:
    """How much a cut would gain, and along which channel."""
    values = ({colour >> shift & 255 for colour in box} for shift in _SHIFTS)
    spread, shift = max(
        (max(each) - min(each), shift)
        for each, shift in zip(values, _SHIFTS, strict=True)
    )
    return spread**2 * sum(counts[colour] for colour in box), shift, box


def _mean(box: list[Colour], counts: Mapping[Colour, int]) -> Colour:
    total = sum(counts[colour] for colour in box)
    means = (
        sum(channels(colour)[index] * counts[colour] for colour in box) // total
        for index in range(3)
    )
    return Colour(int.from_bytes(bytes(means), "big"))
