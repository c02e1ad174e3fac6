"""`stats`, and the commands under it."""

import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from retro.app.clock import Clock
from retro.app.output import complain
from retro.app.saves import RECORDS_FILE, records_in
from retro.app.text.values import seconds
from retro.cli.arguments import Arguments
from retro.content.config import find_game_directory
from retro.content.files import read_limited, write_atomically
from retro.content.problems import InputError, as_input_error, brief
from retro.content.saves.codec import to_json
from retro.content.saves.document import Document
from retro.content.saves.store import MAX_BYTES, FolderStore
from retro.game.records import Day, Records


def show(arguments: Arguments) -> None:
    records = _records(arguments).read()
    days = dict(sorted(records.days.items()))
    if arguments.json:
        print(json.dumps({"days": to_json(days), "rules": to_json(records.rules)}))
        return
    if not (days or records.rules):
        print("Nothing has been played yet.")
    if days:
        total = Day(*map(sum, zip(*days.values(), strict=True)))
        _table(
            ("Day", "Visits", "Games", "Won"),
            [*((date, *day) for date, day in days.items()), ("All", *total)],
        )
    for key, statistics in records.rules.items():
        name, streak = brief(key.partition("/")[0]), statistics.best_streak
        print(f"{name}: {statistics.played} played, {statistics.won} won, longest streak {streak}")
        if statistics.daily.results:
            run, longest = statistics.daily.run(Clock(None).todays_number()), statistics.daily.best_run
            print(f"  Daily wins in a row: {run}, longest run {longest}")
        rows = [
            (score.initials or "-", score.guesses, seconds(score.milliseconds))
            for score in statistics.best_players
        ]
        _table(("Player", "Guesses", "Seconds"), rows)


def remove(arguments: Arguments) -> None:
    document, initials = _records(arguments), arguments.initials.strip()
    if not initials:
        raise InputError("give the initials to take out")
    records = document.read()
    count = _players(records) - _players(records.without_player(initials))
    if count:
        document.change(lambda fresh: fresh.without_player(initials))
    if not document.save():
        raise SystemExit(1)
    print(f"Entries of {brief(initials.upper())} taken out: {count}")


def reset(arguments: Arguments) -> None:
    store = _store(arguments)
    document = records_in(store, complain)
    with store.locked():
        if store.read(RECORDS_FILE) is None:
            print("There are no statistics yet.")
            return
        recent = document.peek().recent
        backup = store.set_aside(RECORDS_FILE, "backup")
    print(f"The statistics start afresh. The old ones are in {store.place_of(backup)}")
    document.change(lambda fresh: fresh._replace(recent=recent))  # a code that was seen stays seen
    document.save()


def back_up(arguments: Arguments) -> None:
    document = _records(arguments)
    document.read()
    if os.path.lexists(arguments.out):
        raise InputError(f"{arguments.out} is there already; choose another name")
    write_atomically(Path(arguments.out), document.backup())
    print(f"Wrote {arguments.out}")


def restore(arguments: Arguments) -> None:
    with as_input_error(f"{arguments.file} cannot be read", OSError, ValueError):
        raw = read_limited(Path(arguments.file), MAX_BYTES)
    spare = _records(arguments).restore(arguments.file, raw)
    print("The statistics are restored." + (f" The old ones are in {spare}" if spare else ""))


def _store(arguments: Arguments) -> FolderStore:
    return FolderStore(find_game_directory(arguments.game_dir))


def _records(arguments: Arguments) -> Document[Records]:
    return records_in(_store(arguments), complain)


def _players(records: Records) -> int:
    return sum(len(statistics.best_players) for statistics in records.rules.values())


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [[brief(str(cell)) for cell in row] for row in rows]
    for first, *others in [heading, *lines] if lines else []:
        print(f"  {first:10}" + "".join(f"{cell:>9}" for cell in others))
    print()
