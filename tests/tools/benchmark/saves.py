"""A move, in an empty game directory and in one that holds ten years of heavy play."""

import random
import statistics
import tempfile
import time
from datetime import date
from pathlib import Path

from retro.app.saves import records_in
from retro.content.saves.store import FolderStore
from retro.game.records import Records
from retro.game.statistics import Statistics, Tally, as_results
from tests.support.driver import Driver

DAYS, GAMES_A_DAY, GAMES_TIMED = 3653, 20, 40


def ten_years(folder):
    chance, first = random.Random(0), date(2017, 1, 1).toordinal()
    numbers = chance.sample(range(10**6), DAYS * GAMES_A_DAY)
    results = dict.fromkeys(map(str, numbers), "1122 1344 3526 1462 3632")
    played = Statistics(
        {"a": Tally(len(results))},
        days_won=tuple(range(first, first + DAYS)),
        results=as_results(results),
    )
    records_in(FolderStore(folder), print).rewrite(
        lambda _: Records(rules={"game1": played})
    )
    game = Driver(f"--persist --game-dir {folder}")
    for _ in range(50):
        game.miss()
        game.do("key f2")


def milliseconds(game, key):
    began = time.perf_counter()
    game.do(f"key {key}")
    game.picture()
    return 1000 * (time.perf_counter() - began)


def saves():
    print("| Game directory | A peg, ms | The winning move, ms |\n|---|---|---|")
    for name, fill in (("Empty", lambda _: None), ("Ten years", ten_years)):
        with tempfile.TemporaryDirectory() as folder:
            fill(Path(folder))
            game, pegs, wins = Driver(f"--persist --game-dir {folder}"), [], []
            for _ in range(GAMES_TIMED):
                game.do("key f2")
                pegs += [milliseconds(game, peg) for peg in game.secret]
                wins.append(milliseconds(game, "enter"))
            size = Path(folder, "statistics.json").stat().st_size / 1e6
            print(
                f"| {name}, {size:.1f} MB | {statistics.median(pegs):.1f} | {statistics.median(wins):.1f} |"
            )
