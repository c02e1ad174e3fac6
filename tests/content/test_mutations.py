"""Whatever passes the check plays: a whole game, every window, and random input."""

import os
import random
import re
import shutil

import pytest

from retro.cli.check.proofing import proofs
from retro.content.problems import InputError
from retro.host.painter import Painter
from retro.ui.scene import Scene
from tests.support.driver import ROOT, SKINS, Driver, is_located, write
from tests.tools.soak import soak

NUMBERS = ["0", "1", "-1", "7", "64", "300", "2048", "-2048"]
EMPTY = ["null", "[]", "{}", "''"]
WORDS = [*NUMBERS, *EMPTY, "true", "black", "close", "minimise", "review", "x"]
TARGETS = [r"-?\b\d+\b", r"(?<=: )[\w/$]+", r"\w+", r"(?m)^.*\n"]


def mutated(text, chance):
    """Put a word in the place of a number, a value or a word, or delete a line."""
    found = chance.choice(list(re.finditer(chance.choice(TARGETS), text)))
    word = chance.choice(WORDS)
    replacement = "" if "\n" in found[0] else word
    return text[: found.start()] + replacement + text[found.end() :]


def play_it_all(game, chance):
    game.do("key f2")
    for _ in range(game.app.observe().game.rules.rows):
        game.do("key h", "key enter")
    game.do("key f7", "key s", "key f3")
    game.picture()
    painter = Painter()
    painted = set()
    size = max(screen.size for screen in (game.skin.game, game.skin.desktop) if screen)
    for layout in proofs(game.skin, is_translated=False):
        window = layout.parts[-1].window if layout.parts else ""
        if window not in painted:
            painted.add(window)
            painter.picture(Scene(size, layout.operations))
    soak(game.app, 60, chance, paint_every=10, may_close=False)


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["win31", "wohle", "tabletop"])
def test_a_mutated_skin_gives_a_located_error_or_plays(home, name, rounds):
    chance = random.Random(name)
    folder = home / "skins/mutant"
    outcomes = set()
    write(
        home / "skins.yaml",
        f"skins: {{{', '.join(f'{other}: null' for other in SKINS)}}}",
    )
    shutil.copytree(ROOT / "retro/skins" / name, folder)
    files = sorted(
        path
        for path in folder.glob("*.yaml")
        if not path.stem.startswith(("upright", "1", "8", "large"))
    )
    for round_ in range(int(os.environ.get("MUTATIONS", rounds(32)))):
        file = chance.choice(files)
        original = file.read_text("utf-8")
        write(file, mutated(original, chance))
        try:
            game = Driver(f"--skin mutant --seed {round_} --mute")
        except InputError as error:
            assert is_located(str(error))
            outcomes.add("error")
        else:
            play_it_all(game, chance)
            outcomes.add("finished" if game.events("win") else "played")
        write(file, original)
    assert {"error", "finished"} <= outcomes
