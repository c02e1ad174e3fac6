import random

import pytest

from tests.support.driver import SKINS, Driver
from tests.support.marks import mostly_thorough
from tests.tools.soak import gesture


@pytest.mark.parametrize("skin", mostly_thorough(SKINS, quick=["win31"]))
def test_laying_out_changes_no_state(skin, rounds):
    """One game is laid out after every input, and the other only when it must be."""
    watched, unseen = (Driver(f"--skin {skin} --desktop --seed 1") for _ in range(2))
    chance = random.Random(skin)
    for _ in range(rounds(300)):
        for input_ in gesture(watched.app, chance, may_close=False):
            for game in (watched, unseen):
                game.send(input_, elapsed=40)
            watched.app.scene()
    assert watched.log == unseen.log
    assert watched.state == unseen.state
