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


def time_row(game, painter, row):
    game.do("key f7")
    return time_step(game, painter, f"key {row}")


def play_at_random(game, rules, chance):
    game.do("key f2")
    while game.app.observe().phase == "playing":
        pegs = "".join(str(chance.choice(rules.pegs)) for _ in range(rules.holes))
        game.do(f"guess {pegs}")


def time_games(game, rules):
    """Return the times of each game's review, and those of its first three rows."""
    chance = random.Random(1)
    painter = Painter()
    review_times = []
    row_times = []
    for _ in range(GAMES):
        play_at_random(game, rules, chance)
        tries = [time_step(game, painter, "key f7") for _ in range(3)]
        review_times.append(statistics.median(tries))
        rows = min(3, len(game.app.observe().game.rows))
        for row in range(1, rows + 1):
            tries = [time_row(game, painter, row) for _ in range(3)]
            row_times.append(statistics.median(tries))
    return review_times, row_times


def reviews():
    print("\n| Rules | Review, median ms | Slowest | A row, median ms | Slowest |")
    print("|---|---|---|---|---|")
    for name, rules in (BUILT_IN | {"five": own_rules("5x8x12")}).items():
        skin = {"wohle": "wohle", "five": "tabletop"}.get(name, "win31")
        with tempfile.TemporaryDirectory() as home:
            game = Driver(f"--skin {skin} --rules {name} --seed 1 --game-dir {home}")
            measured = time_games(game, rules)
        figures = (
            f"{figure(times):.0f}"
            for times in measured
            for figure in (statistics.median, max)
        )
        print(f"| `{name}` | {' | '.join(figures)} |", flush=True)
