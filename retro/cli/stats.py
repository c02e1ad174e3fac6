"""The commands `stats`, `stats backup`, `restore`, `remove` and `reset`."""

import json
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from pathlib import Path

from retro.app.kiosk.report import as_csv, summed
from retro.app.output import complain
from retro.app.words import in_seconds
from retro.cli.arguments import Arguments
from retro.content.config import find_game_directory
from retro.content.files import read_limited, write_output
from retro.content.problems import InputError, as_input_error, brief
from retro.content.saves.archive import Archive, archive_in
from retro.content.saves.codec import Json, to_json
from retro.content.saves.file_format import MAX_BYTES
from retro.content.saves.store import FolderStore
from retro.game.history import History, Occasion
from retro.game.statistics import Statistics, statistics_of

_WAYS_TO_SUM: dict[str, Callable[[Occasion], str]] = {
    "days": lambda each: each.date,
    "months": lambda each: each.date[:7],
    "skins": lambda each: each.skin,
    "languages": lambda each: each.language,
}


def show(arguments: Arguments) -> None:
    """Print the statistics as tables or JSON, or a kiosk's visit totals as CSV."""
    archive = _archive(arguments)
    history = archive.read()
    if doubt := archive.doubt():
        complain(doubt)
    if arguments.csv:
        sys.stdout.buffer.write(as_csv(history).encode(errors="replace"))
        return
    played = {
        key: statistics
        for key, statistics in statistics_of(history).items()
        if statistics.total.played or statistics.days.won or statistics.days.lost
    }
    if arguments.json:
        sums = {name: summed(history, key) for name, key in _WAYS_TO_SUM.items()}
        rules = {key: _as_json(statistics) for key, statistics in played.items()}
        print(json.dumps(to_json(sums) | {"rules": rules}))
        return
    if any(history.all_visits()):
        _print_visits(history)
    elif not played:
        print("Nothing has been played yet.")
    for key, statistics in played.items():
        _print_statistics(key, statistics)


def remove(arguments: Arguments) -> None:
    """Remove the entries with the given initials from every table of best players."""
    initials = arguments.initials.strip()
    if not initials:
        raise InputError("give the initials to take out")
    count = _archive(arguments).remove_player(initials, round(time.time() * 1000))
    print(f"Entries of {brief(initials.upper())} taken out: {count}")


def reset(arguments: Arguments) -> None:
    """Start the statistics afresh, and keep the old ones as a backup."""
    if backup := _archive(arguments).reset():
        print(f"The statistics start afresh. The old ones are in {backup}")
    else:
        print("There are no statistics yet.")


def back_up(arguments: Arguments) -> None:
    """Write the statistics to a new file."""
    archive = _archive(arguments)
    archive.read()
    with as_input_error(f"{arguments.out} cannot be written", OSError):
        backup = archive.backup()
    write_output(Path(arguments.out), backup, is_ours=lambda _: False)
    print(f"Wrote {arguments.out}")


def restore(arguments: Arguments) -> None:
    """Merge a backup into the statistics, or with `--replace` overwrite them."""
    with as_input_error(f"{arguments.file} cannot be read", OSError, ValueError):
        raw = read_limited(Path(arguments.file), MAX_BYTES)
    archive = _archive(arguments)
    if arguments.replace:
        backup = archive.replace(arguments.file, raw)
        print("The statistics are restored.")
    else:
        merge = archive.merge(arguments.file, raw)
        backup = merge.backup
        print(f"New games: {merge.new_games}")
        if merge.old_totals == "added":
            print(
                "Both had totals from before release 2.0. "
                "They cannot be copies of one another, so they were added."
            )
        elif merge.old_totals == "copies":
            print(
                "Both had totals from before release 2.0. "
                "They look like copies of one history, so the larger was kept."
            )
    if backup:
        print(f"The statistics as they were are in {backup}")


def _archive(arguments: Arguments) -> Archive:
    return archive_in(FolderStore(find_game_directory(arguments.game_dir)), complain)


def _as_json(statistics: Statistics) -> Json:
    summary = statistics.total._asdict()
    del summary["grew_at"]
    summary["best_players"] = [score._asdict() for score in statistics.best_players]
    for score in summary["best_players"]:
        del score["ended_at"]
    days = statistics.days
    summary["daily"] = {
        "best_run": days.best_run,
        "won": sorted(days.won),
        "lost": sorted(days.lost),
    }
    return summary


def _print_visits(history: History) -> None:
    everything = summed(history, lambda _: "All")
    for name, key in _WAYS_TO_SUM.items():
        rows = [
            (label or "-", it.visits, it.games, it.won, it.seconds // max(1, it.visits))
            for label, it in (summed(history, key) | everything).items()
        ]
        first_heading = name.title().removesuffix("s")
        _print_table((first_heading, "Visits", "Games", "Won", "Seconds a visit"), rows)


def _print_statistics(key: str, statistics: Statistics) -> None:
    total, days = statistics.total, statistics.days
    print(
        f"{key}: {total.played} played, {total.won} won, "
        f"longest streak {total.best_streak}"
    )
    if days.won or days.lost:
        run = days.run(date.today().toordinal())
        print(f"  Daily wins in a row: {run}, longest run {days.best_run}")
    rows = [
        (score.initials or "-", score.guesses, in_seconds(score.milliseconds))
        for score in statistics.best_players
    ]
    _print_table(("Player", "Guesses", "Seconds"), rows)


def _print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table and then a blank line. Without rows, print only the blank line."""
    lines = [[brief(str(cell)) for cell in row] for row in rows]
    if lines:
        for first, *others in (headings, *lines):
            cells = zip(others, headings[1:], strict=True)
            figures = (f"{cell:>{len(heading) + 3}}" for cell, heading in cells)
            print(f"  {first:10}{''.join(figures)}")
    print()
