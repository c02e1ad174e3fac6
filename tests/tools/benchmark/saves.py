"""Saved data at its largest: ten years of play, five of a kiosk, hostile backups."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import date, datetime, timedelta
from pathlib import Path

from retro.content.saves.file_format import MAX_ENTRIES, file_of
from retro.game.counters import Tally, Visits
from retro.game.days import date_number
from retro.game.finished import FinishedGame
from retro.game.history import History, RulesHistory
from retro.game.rules import BUILT_IN, spell
from tests.support.driver import Driver
from tests.support.x11 import XServer
from tests.tools.benchmark import window

GAMES_A_DAY = 20
GAMES_TIMED = 160  # enough for statistics.json to be written twice
STARTS_TIMED = 21


def days(count):
    return [datetime(2016, 1, 1, 12) + timedelta(days=day) for day in range(count)]


def history_of(day_count, seed=0):
    """Each day has its own game, and others by chance. They take 4 to 8 rows."""
    chance = random.Random(seed)
    numbers = iter(chance.sample(range(10**6), day_count * GAMES_A_DAY))
    lines = []
    for day in days(day_count):
        for place in range(GAMES_A_DAY):
            number = next(numbers) if place else date_number(day)
            misses = chance.choices("123456", k=4 * chance.randint(3, 7))
            game = FinishedGame(
                number=number,
                ended_at=round(day.timestamp() * 1000) + place * 600_000,
                milliseconds=chance.randrange(30_000, 600_000),
                pegs="".join(misses) + spell(BUILT_IN["game1"].code_of_game(number)),
            )
            lines.append(game.line)
    return History({"game1": RulesHistory(tuple(sorted(lines)))})


def busy_kiosk():
    """Five years of two runs a day, each with visits to 4 skins in 8 languages."""
    skins = ("win31", "wohle", "hotdog", "tabletop")
    languages = ("de", "en", "es", "fr", "it", "nl", "pl", "pt")
    places = {
        f"{language}/{skin}": Visits(12, 25, 14, 3600).text
        for skin in skins
        for language in languages
    }
    runs = {os.urandom(7).hex(): day for day in days(1826) * 2}
    tally = Tally(250, 140, 10**12, 2, 9, (1, 2, 9, 30, 40, 30, 10, 5, 2, 1))
    facts = RulesHistory(tallies=dict.fromkeys(runs, tally.text))
    visits = {f"{day:%Y-%m-%d}/{run}": places for run, day in runs.items()}
    return History(dict.fromkeys(("game1", "wohle", "5x8x12"), facts), visits)


def ten_years(folder):
    """Fill a game directory with the history, and with 50 games that wait."""
    (folder / "statistics.json").write_bytes(file_of(history_of(3653)))
    game = Driver(f"--persist --game-dir {folder}")
    for _ in range(50):
        game.miss()
        game.do("key f2")


def milliseconds(game, key):
    began = time.perf_counter()
    game.do(f"key {key}")
    game.picture()
    return 1000 * (time.perf_counter() - began)


def starts(folders):
    """Time the start in a real window. The two directories take turns."""
    programs = [window.game("win31", "640x480", 1, folder) for folder in folders]
    with XServer() as server:
        pointer = window.Pointer(server)
        for program in programs:
            program.close(server, program.open(server, pointer))
        for program in programs * STARTS_TIMED:
            program.time_start(server)
    return [program.starts for program in programs]


def moves(folders):
    """Time the moves in the two directories, which take turns."""
    games = [Driver(f"--persist --game-dir {folder}") for folder in folders]
    pegs, wins, daily, shown = ([[] for _ in games] for _ in range(4))
    for _ in range(GAMES_TIMED):
        for side, game in enumerate(games):
            game.do("key f2")
            pegs[side] += [milliseconds(game, peg) for peg in game.secret]
            wins[side].append(milliseconds(game, "enter"))
    for day in range(1, 6):
        for side, folder in enumerate(folders):
            today = date(2026, 1, day)
            game = Driver(f"--persist --game-dir {folder} --daily --today {today}")
            game.do(f"type {game.secret}")
            daily[side].append(milliseconds(game, "enter"))
            game.do("key esc")
            shown[side].append(milliseconds(game, "f4"))
    compare("A peg", pegs)
    compare("The winning move", wins)
    compare("The same, mean", wins, statistics.mean)
    compare("The winning move of Today's Game", daily)
    compare("Opening Statistics after a game", shown)


def compare(what, sides, middle=statistics.median):
    empty, full = map(middle, sides)
    print(f"| {what} | {empty:.1f} | {full:.1f} | {full / empty:.2f}x |")


def answer(folder, own, backup):
    """Restore a backup. Return the seconds, the peak memory and what was said."""
    folder.mkdir()
    (folder / "statistics.json").write_bytes(own)
    (folder / "backup.json").write_bytes(backup)
    restore = ["stats", "restore", folder / "backup.json", "--game-dir", folder]
    measuring = (
        "import sys; from retro.cli.main import main; main(sys.argv[1:]);"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    began = time.perf_counter()
    result = subprocess.run(
        [sys.executable, "-c", measuring, *restore], capture_output=True, text=True
    )
    *said, kilobytes = result.stdout.splitlines()
    first_line = (said or [result.stderr.partition("restored: ")[2].strip()])[0]
    return time.perf_counter() - began, int(kilobytes) / 1000, first_line


def hostile_files():
    """Yield a name, the game directory's statistics, and the backup."""
    empty = file_of(History())
    largest = history_of(MAX_ENTRIES // GAMES_A_DAY - 1)
    games = largest.rules["game1"].games
    fewer = History({"game1": RulesHistory(games[1:])})
    yield "Two files at the limit, one game apart", file_of(fewer), file_of(largest)
    results = "".join(
        f";{number}:1122 1344 3526 1462 3632" for number in range(1_250_000)
    )
    large = json.dumps({"format": 2, "rules": {"game1": {"results": results}}}).encode()
    yield "40 MB of format 2", empty, large
    short = results[: results.index(f";{MAX_ENTRIES - 50}:")]
    at_limit = json.dumps(
        {"format": 2, "rules": {"game1": {"results": short}}}
    ).encode()
    yield "Format 2 at the limit", empty, at_limit
    yield "60 MB of empty lists", empty, b'{"rules":[' + b"[]," * 20_000_000 + b"[]]}"
    daily = {"results": [{"number": 20270304, "run": 99999}] * 30_000}
    runs = json.dumps({"format": 1, "rules": {"game1": {"daily": daily}}}).encode()
    yield "1 MB of format 1, with runs of 99999 days", empty, runs


def saves():
    with tempfile.TemporaryDirectory() as name:
        empty, full = Path(name, "empty"), Path(name, "full")
        full.mkdir()
        ten_years(full)
        print(f"Ten years: {(full / 'statistics.json').stat().st_size / 1e6:.1f} MB")
        print(f"Five years of a kiosk: {len(file_of(busy_kiosk())) / 1e6:.1f} MB\n")
        print("| ms | No history | Ten years | Ratio |\n|---|---|---|---|")
        compare("The start", starts([empty, full]))
        moves([empty, full])
        print("\n| Restoring | Seconds | MB | Answer |\n|---|---|---|---|")
        for number, (what, own, backup) in enumerate(hostile_files()):
            seconds, memory, said = answer(Path(name, str(number)), own, backup)
            print(f"| {what} | {seconds:.1f} | {memory:.0f} | {said} |")
