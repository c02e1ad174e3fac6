"""How long the review takes to appear."""

import random
import statistics
import tempfile
import time

from retro.game.own_rules import own_rules
from retro.game.review import review
from retro.game.rules import BUILT_IN
from retro.game.solver import solver_for
from retro.host.painter import Painter
from tests.support.driver import Driver

GAMES = 25


def time_review(game, painter):
    """Return the processor's milliseconds, from the key until the review is painted."""
    solver_for.cache_clear()
    review.cache_clear()
    began = time.process_time()
    game.do("key f7")
    painter.picture(game.app.scene())
    return 1000 * (time.process_time() - began)


def play_at_random(game, rules, chance):
    game.do("key f2")
    while game.app.observe().phase == "playing":
        pegs = "".join(str(chance.choice(rules.pegs)) for _ in range(rules.holes))
        game.do(f"guess {pegs}")


def time_games(game, rules):
    """Return the time of each game's review."""
    chance = random.Random(1)
    painter = Painter()
    times = []
    for _ in range(GAMES):
        play_at_random(game, rules, chance)
        times.append(statistics.median(time_review(game, painter) for _ in range(3)))
    return times


def reviews():
    print("\n| Rules | Median, ms | Slowest |")
    print("|---|---|---|")
    for name, rules in (BUILT_IN | {"five": own_rules("5x8x12")}).items():
        skin = {"wohle": "wohle", "five": "tabletop"}.get(name, "win31")
        with tempfile.TemporaryDirectory() as home:
            game = Driver(f"--skin {skin} --rules {name} --seed 1 --game-dir {home}")
            times = time_games(game, rules)
        median = statistics.median(times)
        print(f"| `{name}` | {median:.0f} | {max(times):.0f} |", flush=True)
