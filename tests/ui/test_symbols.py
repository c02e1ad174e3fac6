import itertools

import pytest

from tests.support.driver import EVERY_LOOK, Driver
from tests.support.marks import mostly_thorough


@pytest.mark.parametrize(
    "look",
    mostly_thorough(
        EVERY_LOOK,
        quick=["--skin win31 --profile 640x480", "--skin wohle", "--skin tabletop"],
    ),
)
def test_symbols_tell_all_pegs_apart_in_greyscale(look):
    game = Driver(
        f"{look} --symbols --rules {'five' if 'tabletop' in look else 'wohle'}"
    ).begin()
    marks = []
    for colour in range(1, 9):
        game.do("click erase", f"click colour.{colour}")
        # Only stark differences count, so that a mere change of shade tells nothing
        # apart.
        marks.append(
            [
                game.picture(id_).convert("L").tobytes()
                for id_ in ("hole.1", f"colour.{colour}")
            ]
        )
    for one, other in itertools.combinations(marks, 2):
        for a, b in zip(one, other, strict=True):
            assert sum(abs(x - y) > 190 for x, y in zip(a, b, strict=True)) >= 4
