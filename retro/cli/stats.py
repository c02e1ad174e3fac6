"""`stats`, and the commands under it."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from pathlib import Path

from retro.app.kiosk.figures import as_csv, summed
from retro.app.output import complain
from retro.app.saves import records_in
from retro.app.text.values import seconds
from retro.cli.arguments import Arguments
from retro.content.config import find_game_directory
from retro.content.files import read_limited, write_output
from retro.content.problems import InputError, as_input_error, brief
from retro.content.saves.codec import Json, to_json
from retro.content.saves.document import Document
from retro.content.saves.store import MAX_BYTES, FolderStore
from retro.game.records import Occasion, Records
from retro.game.statistics import Statistics

_WAYS_TO_SUM: dict[str, Callable[[Occasion], str]] = {
    "days": lambda each: each.date,
    "months": lambda each: each.date[:7],
    "skins": lambda each: each.skin,
    "languages": lambda each: each.language,
}


def show(arguments: Arguments) -> None:
    records = _records(arguments).read()
    if arguments.csv:
        sys.stdout.buffer.write(as_csv(records).encode(errors="replace"))
        return
    sums = {name: summed(records, key) for name, key in _WAYS_TO_SUM.items()}
    played = {
        key: each
        for key, each in records.rules.items()
        if each.tallies or each.days_lost
    }
    if arguments.json:
        print(
            json.dumps(
                to_json(sums)
                | {"rules": {key: _summary(each) for key, each in played.items()}}
            )
        )
        return
    if not (records.kiosk or played):
        print("Nothing has been played yet.")
    for name, lines in sums.items() if records.kiosk else ():
        lines |= summed(records, lambda _: "All")
        table = (
            (key or "-", *each[:3], each.seconds // max(1, each.visits))
            for key, each in lines.items()
        )
        _table((name.title()[:-1], "Visits", "Games", "Won", "Seconds a visit"), table)
    for key, statistics in played.items():
        tally, run = statistics.total, statistics.run(date.today().toordinal())
        print(
            f"{brief(key)}: {tally.played} played, {tally.won} won, longest streak {tally.best_streak}"
        )
        if statistics.days_won or statistics.days_lost:
            print(f"  Daily wins in a row: {run}, longest run {statistics.best_run}")
        scores = statistics.best_players
        rows = (
            (each.initials or "-", each.guesses, seconds(each.milliseconds))
            for each in scores
        )
        _table(("Player", "Guesses", "Seconds"), rows)


def remove(arguments: Arguments) -> None:
    document, initials = _records(arguments), arguments.initials.strip()
    if not initials:
        raise InputError("give the initials to take out")
    records = document.read()
    if count := _players(records) - _players(records.without_player(initials)):
        document.rewrite(lambda fresh: fresh.without_player(initials))
    print(f"Entries of {brief(initials.upper())} taken out: {count}")


def reset(arguments: Arguments) -> None:
    backup = _records(arguments).rewrite(lambda _: Records(), keeps_old=True)
    afresh = f"The statistics start afresh. The old ones are in {backup}"
    print(afresh if backup else "There are no statistics yet.")


def back_up(arguments: Arguments) -> None:
    document = _records(arguments)
    document.read()
    write_output(Path(arguments.out), document.backup(), lambda _: False)
    print(f"Wrote {arguments.out}")


def restore(arguments: Arguments) -> None:
    with as_input_error(f"{arguments.file} cannot be read", OSError, ValueError):
        raw = read_limited(Path(arguments.file), MAX_BYTES)
    document = _records(arguments)
    if not arguments.replace:
        document.restore(arguments.file, raw, Records.merged)
        print("The file's games have been added to the statistics.")
        return
    # What is played from here on is another history than the one that the backup may have gone on to.
    old = document.restore(
        arguments.file, raw, lambda _, new: new._replace(origin=""), keeps_old=True
    )
    print(
        "The statistics are restored." + (f" The old ones are in {old}" if old else "")
    )


def _records(arguments: Arguments) -> Document[Records]:
    return records_in(FolderStore(find_game_directory(arguments.game_dir)), complain)


def _summary(statistics: Statistics) -> Json:
    daily = {
        "best_run": statistics.best_run,
        "won": statistics.days_won,
        "lost": statistics.days_lost,
    }
    tally = {
        key: value for key, value in statistics.total._asdict().items() if key != "turn"
    }
    return tally | {"best_players": to_json(statistics.best_players), "daily": daily}


def _players(records: Records) -> int:
    return sum(len(statistics.best_players) for statistics in records.rules.values())


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [[brief(str(cell)) for cell in row] for row in rows]
    for first, *others in [heading, *lines] if lines else []:
        cells = (
            f"{cell:>{len(title) + 3}}"
            for cell, title in zip(others, heading[1:], strict=True)
        )
        print(f"  {first:10}{''.join(cells)}")
    print()
