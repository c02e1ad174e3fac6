"""Turns saved data of format 1 into today's, in memory. No other code knows of the old form."""

import re
from itertools import groupby
from typing import Annotated, Any, NamedTuple, TypeVar, cast

from retro.content.saves.codec import Json, from_json
from retro.content.saves.games import SavedGame, SavedGames
from retro.game.days import day_of
from retro.game.records import Figures, Records
from retro.game.rules import BUILT_IN, Feedback, GameNumber, Rules
from retro.game.statistics import Count, Statistics, Tally, as_results

T = TypeVar("T")
ORIGIN = "format 1"  # two such files may be one history, so they share their tallies
# Other rules than the built-in ones were saved under their name and all their values.
_KEY = re.compile(
    r".*/(\d)/(\d)/(\d\d?)/(True|False)/(counted|position|position_counted)/(\d{1,3})(/False)?"
)


class _Result(NamedTuple):
    number: GameNumber = 0
    guesses: tuple[str, ...] = ()
    loss: str | None = None
    no_record: str | None = None
    demo: bool = False
    run: Annotated[int, range(100_000)] = (
        0  # release 1.0 kept no days won, but counted those in a row
    )


class _Days(NamedTuple):
    results: tuple[_Result, ...] = ()
    best_run: Count = 0
    won: tuple[int, ...] = ()
    lost: tuple[int, ...] = ()


class _Try(NamedTuple):
    rules: str = ""
    number: GameNumber = 0
    finished: bool = True


class _File(NamedTuple):
    """The keys of statistics.json and of games.json."""

    rules: dict[str, dict[str, Any]] = {}
    recent: tuple[_Try, ...] = ()
    days: dict[str, dict[str, Count]] = {}
    games: tuple[dict[str, Any], ...] = ()
    ended: tuple[dict[str, Any], ...] = ()


def upgraded(kind: type[T], data: Json) -> T:
    """Raise ValueError for data that format 1 did not allow."""
    if kind not in (Records, SavedGames):
        return from_json(kind, data)
    old = from_json(_File, data)
    if kind is Records:
        return cast(T, _records(old))
    waiting = (game for game in map(_game, old.games) if game.resumed(0).has_moves)
    return cast(T, SavedGames(tuple(waiting), tuple(map(_game, old.ended))))


def _key(old: str) -> str:
    if not (found := _KEY.fullmatch(old)):
        return old
    colours, holes, rows, vacant, feedback, seconds, unique = found.groups()
    sizes = int(colours), int(holes), int(rows)
    return Rules(
        "", *sizes, vacant == "True", cast(Feedback, feedback), int(seconds), not unique
    ).key


def _game(old: Json) -> SavedGame:
    game = from_json(SavedGame, old)
    game = game._replace(
        rules=_key(game.rules), no_record="own_code" if old.get("own_code") else None
    )
    dealt = game.resumed(0)
    game = game._replace(is_chosen=bool(game.no_record or dealt.day))
    return (
        game._replace(no_record=game.no_record or "helped")
        if dealt.over and game.helped
        else game
    )


def _records(old: _File) -> Records:
    days = {
        date: Figures(*(day.get(name, 0) for name in Figures._fields))
        for date, day in old.days.items()
    }
    records = Records(
        kiosk={f"{ORIGIN}/{date}//": str(figures) for date, figures in days.items()}
    )
    for (
        name,
        written,
    ) in old.rules.items():  # equal rules that had two names are joined here
        records = records.merged(
            Records(rules={_key(name): _statistics(name, written)})
        )
    for name, tries in groupby(
        sorted(each for each in old.recent if each.finished), lambda each: each.rules
    ):
        seen = Statistics(results=as_results({each.number: "" for each in tries}))
        records = records.merged(Records(rules={_key(name): seen}))
    return records


def _statistics(name: str, old: Json) -> Statistics:
    tally, players = from_json(Tally, old), from_json(Statistics, old).best_players
    days = from_json(_Days, old.get("daily", {}))
    won, lost = set(days.won), set(days.lost)
    results = {
        score.number: " ".join(score.rows)
        for score in players
        if score.rows and not score.initials
    }
    for number, guesses, loss, no_record, demo, run in days.results:
        results[number] = " ".join(
            filter(None, (*guesses, loss, no_record, "demo helped" * demo))
        )
        if day := day_of(BUILT_IN["game1"], number):
            (lost if loss or demo else won).add(day)
            won.update(range(day, day - run, -1))
    tallies = {f"{ORIGIN} {name}": tally._replace(turn=tally.played)}
    days_won, days_lost = tuple(sorted(won)), tuple(sorted(lost - won))
    return Statistics(
        tallies, players, days_won, days_lost, days.best_run, as_results(results)
    )
