"""How long the review takes to appear."""

import random
import statistics
import tempfile
import time

from retro.game.own_rules import own_rules
from retro.game.review import game_of_computer, review
from retro.game.rules import BUILT_IN
from retro.game.solver import solver_for
from retro.host.painter import Painter
from tests.support.driver import Driver

GAMES = 25


def time_step(game, painter, step):
    for remembering in (solver_for, review, game_of_computer):
        remembering.cache_clear()
    began = time.perf_counter()
    game.do(step)
    painter.picture(game.app.scene())
    return 1000 * (time.perf_counter() - began)


def reviews():
    print(
        "\n| Rules | Review, median ms | Slowest | A row, median ms | Slowest |\n|---|---|---|---|---|"
    )
    for name, rules in (BUILT_IN | {"five": own_rules("5x8x12")}).items():
        skin, chance = (
            {"wohle": "wohle", "five": "tabletop"}.get(name, "win31"),
            random.Random(1),
        )
        with tempfile.TemporaryDirectory() as home:
            game, painter, times = (
                Driver(f"--skin {skin} --rules {name} --seed 1 --game-dir {home}"),
                Painter(),
                [],
            )
            rows = []
            for _ in range(GAMES):
                game.do("key f2")
                while game.app.observe().phase == "playing":
                    game.do(
                        "guess "
                        + "".join(
                            str(chance.choice(rules.pegs)) for _ in range(rules.holes)
                        )
                    )
                times.append(
                    statistics.median(
                        time_step(game, painter, "key f7") for _ in range(3)
                    )
                )
                for row in range(1, min(4, len(game.app.observe().game.rows) + 1)):
                    tries = (
                        game.do("key f7") or time_step(game, painter, f"key {row}")
                        for _ in range(3)
                    )
                    rows.append(statistics.median(tries))
        figures = (
            f"{figure(each):.0f}"
            for each in (times, rows)
            for figure in (statistics.median, max)
        )
        print(f"| `{name}` | {' | '.join(figures)} |", flush=True)
