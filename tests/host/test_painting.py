import random

import pytest
import pyxel

from retro.host.painter import Painter
from tests.support.driver import SKINS, Driver
from tests.support.marks import mostly_thorough
from tests.tools.soak import gesture


@pytest.mark.parametrize("skin", mostly_thorough(SKINS, quick=["win31", "wohle"]))
def test_painting_only_what_changed_gives_the_whole_picture(skin, rounds):
    app = Driver(f"--skin {skin} --kiosk --seed 1").app
    chance = random.Random(skin)
    painter = Painter()
    shown = None
    partial = 0
    for _ in range(rounds(150)):
        for event in gesture(app, chance):
            app.step([event], 30)
            scene = app.scene().machine
            within = shown and scene.changed_since(shown)
            if not (shown and shown.size == scene.size):
                kept = pyxel.Image(*scene.size)
            fresh = pyxel.Image(*scene.size)
            shown = scene
            if within:
                partial += 1
            painter.paint(scene, kept, within)
            painter.paint(scene, fresh)
            assert bytes(kept.data_ptr()) == bytes(fresh.data_ptr())
    assert partial > rounds(100)
