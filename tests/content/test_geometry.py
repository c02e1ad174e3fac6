"""The short cuts of rectangles agree with counting pixels."""

from itertools import product

from retro.content.graphics.geometry import Rect

CLIP = Rect(0, 0, 2, 2)
RECTS = [Rect(*sides) for sides in product(range(-1, 4), repeat=4)]


def pixels(rect):
    return set(product(range(rect.x, rect.right), range(rect.y, rect.bottom)))


def test_an_overlap_has_the_pixels_that_are_shared():
    for rect in RECTS:
        shared = pixels(rect) & pixels(CLIP)
        assert pixels(rect.overlap(CLIP)) == shared
        assert rect.overlap(CLIP).area == len(shared)


def test_rectangles_touch_if_they_share_a_pixel():
    for rect in RECTS:
        do_share = bool(pixels(rect) & pixels(CLIP))
        assert rect.touches(CLIP) == do_share
        assert CLIP.touches(rect) == do_share
