"""Measures the processor time of `skins list` and `skins check`."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import retro

CHILDREN = 40
RUNS = 5


def milliseconds(checkout, game_directory, words):
    """Run a `skins` command from a checkout, and return its user and system time."""
    environment = dict(os.environ, PYTHONPATH=str(checkout))
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-m", "retro", "skins", *words.split()]
    before = os.times()
    subprocess.run(
        [*command, "--game-dir", game_directory],
        cwd=checkout,
        env=environment,
        stdout=subprocess.DEVNULL,
        check=True,
    )
    after = os.times()
    user = after.children_user - before.children_user
    system = after.children_system - before.children_system
    return 1000 * (user + system)


def make_children(checkout, game_directory):
    """Write a skin with `skins new`, and copy it."""
    milliseconds(checkout, game_directory, "new child0")
    first = Path(game_directory, "skins", "child0")
    for number in range(1, CHILDREN):
        shutil.copytree(first, first.with_name(f"child{number}"))


def skins(other_checkout=None):
    """Print the best time of each command, taking turns with another checkout."""
    checkouts = [Path(retro.__file__).parents[1]]
    if other_checkout:
        checkouts.append(Path(other_checkout).resolve())
    print("| Command |", " | ".join(f"{each.name}, ms" for each in checkouts), "|")
    print("|---" * (1 + len(checkouts)) + "|")
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        make_children(checkouts[0], full)
        cases = {
            "`skins list`, with no skins of one's own": (empty, "list"),
            f"`skins list`, with {CHILDREN} children of win31": (full, "list"),
            "`skins check`, of one of those": (full, "check child0"),
        }
        for name, (folder, words) in cases.items():
            turns = [
                [milliseconds(checkout, folder, words) for checkout in checkouts]
                for _ in range(RUNS)
            ]
            best = [f"{min(times):.0f}" for times in zip(*turns, strict=True)]
            print(f"| {name} | {' | '.join(best)} |")
