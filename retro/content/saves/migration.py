"""Converts saved data of formats 1 and 2 to the current format, in memory.

No other code knows of the old formats. Each function raises ValueError for data that
was invalid in its own format.
"""

import re
from collections.abc import Iterator
from datetime import date, datetime
from functools import reduce
from typing import Any, NamedTuple, cast

from retro.content.saves.codec import Json, from_json
from retro.content.saves.file_format import MAX_ENTRIES
from retro.content.saves.games import SavedGame, SavedGames
from retro.game.counters import Count, Tally, Visits
from retro.game.days import day_of
from retro.game.finished import (
    DEMO,
    IN_TOTALS,
    UNKNOWN_TIME,
    FinishedGame,
    finished_game,
)
from retro.game.game import Match
from retro.game.history import History, OldTotals, RulesHistory, Score
from retro.game.own_rules import rules_of_key
from retro.game.rules import BUILT_IN, Feedback, GameNumber, Rules
from retro.game.statistics import tally_of

_FORMAT_1_ORIGIN = "format 1"  # format 2 put this before the names of such totals
_FORMAT_2_RESULT = re.compile(";([0-9]{1,10}):([0-9 ]{0,140})([a-z_ ]{0,80})")
# Format 1 saved all but the built-in rules under their name and all their values.
_FORMAT_1_KEY = re.compile(
    r".*/(\d)/(\d)/(\d\d?)/(True|False)/(counted|position|position_counted)"
    r"/(\d{1,3})(/False)?"
)


class _Ending(NamedTuple):
    """The keys that format 2 saved for a finished game, but not an unfinished one."""

    demo: bool = False
    timed: bool = False
    date: str = ""


class _Games(NamedTuple):
    """The contents of games.json in formats 1 and 2."""

    games: tuple[dict[str, Any], ...] = ()
    ended: tuple[dict[str, Any], ...] = ()


class _Rules2(NamedTuple):
    """The statistics for one set of rules, in format 2."""

    tallies: dict[str, dict[str, Any]] = {}  # by the game directory that counted them
    best_players: tuple[Score, ...] = ()
    days_won: tuple[int, ...] = ()
    days_lost: tuple[int, ...] = ()
    best_run: Count = 0
    results: str = ""  # for each game ";NUMBER:", its rows, and words as in a line


class _Statistics2(NamedTuple):
    """The contents of statistics.json in format 2."""

    rules: dict[str, _Rules2] = {}
    kiosk: dict[str, str] = {}  # `Visits`, by "ORIGIN/DATE/LANGUAGE/SKIN"


class _DailyResult1(NamedTuple):
    """The result of one daily game, in format 1."""

    number: GameNumber = 0
    guesses: tuple[str, ...] = ()
    loss: str | None = None
    no_record: str | None = None
    demo: bool = False
    run: Count = 0  # release 1.0 kept no days won, but counted those in a row


class _Daily1(NamedTuple):
    """The record of daily games for one set of rules, in format 1."""

    results: tuple[_DailyResult1, ...] = ()
    best_run: Count = 0
    won: tuple[int, ...] = ()
    lost: tuple[int, ...] = ()


class _Rules1(NamedTuple):
    """The statistics for one set of rules in format 1, except the `Tally` fields."""

    best_players: tuple[Score, ...] = ()
    daily: _Daily1 = _Daily1()


class _Try1(NamedTuple):
    """A recently played game, as format 1 lists it under `recent`."""

    rules: str = ""
    number: GameNumber = 0
    finished: bool = True


class _Statistics1(NamedTuple):
    """The contents of statistics.json in format 1."""

    rules: dict[str, dict[str, Any]] = {}
    recent: tuple[_Try1, ...] = ()
    days: dict[str, Visits] = {}


def upgraded_games(data: Json) -> SavedGames:
    """Convert games.json from format 1 or 2 to the current format."""
    old = from_json(_Games, data)
    if data["format"] == 1:
        # Its `ended` games are counted already. They were kept for other windows.
        games = map(_game_of_format_1, old.games)
        return SavedGames(tuple(game for game in games if game.resumed(0).has_moves))
    saved = SavedGames(tuple(_as_a_round(from_json(SavedGame, it)) for it in old.games))
    for ended in old.ended:
        saved = saved.with_finished(*_ended_game_of_format_2(ended))
    return saved


def upgraded_history(data: Json) -> History:
    """Convert statistics.json or a backup from format 1 or 2 to the current one."""
    if data["format"] == 1:
        return _history_of_format_2(_as_format_2(from_json(_Statistics1, data)))
    return _history_of_format_2(from_json(_Statistics2, data))


def _game_of_format_1(old: Json) -> SavedGame:
    game = from_json(SavedGame, old)
    is_set = bool(old.get("own_code"))
    game = game._replace(
        rules=_key_of_format_1(game.rules), no_record="own_code" if is_set else None
    )
    is_chosen = is_set or game.resumed(0).day is not None
    return _as_a_round(game._replace(is_chosen=is_chosen))


def _as_a_round(game: SavedGame) -> SavedGame:
    """Turn a game whose code a player set into the first round of a match.

    Any other game, and one that is already part of a match, is returned unchanged.
    """
    if game.no_record == "own_code" and game.match is None:
        return game._replace(match=Match())
    return game


def _ended_game_of_format_2(old: Json) -> tuple[str, str]:
    """Convert a finished game that format 2 had not yet added to the statistics.

    Return its `Rules.key` and its `FinishedGame.line`.
    """
    ending = from_json(_Ending, old)
    game = from_json(SavedGame, old).resumed(0)
    if not game.over:
        raise ValueError("a game that has ended has no end")
    game = game._replace(demo=ending.demo, timed=ending.timed)
    day = max(date.fromisoformat(ending.date), date(1971, 1, 1))
    began = datetime(day.year, day.month, day.day).timestamp()
    return game.rules.key, finished_game(game, round(began * 1000)).line


def _history_of_format_2(old: _Statistics2) -> History:
    history = History(rules={}, visits={})
    old_totals = OldTotals(tallies={}, visits={})
    for key, statistics in old.rules.items():
        tallies = {name: _tally(each) for name, each in statistics.tallies.items()}
        names = [name for name in tallies if name.startswith(_FORMAT_1_ORIGIN)]
        if of_format_1 := [tallies.pop(name) for name in names]:
            old_totals.tallies[key] = reduce(Tally.plus, of_format_1).text
        history.rules[key] = _history_from_format_2(
            statistics, tallies, rules_of_key(key)
        )
    for name, text in old.kiosk.items():
        origin, day, place = name.split("/", 2)
        if origin == _FORMAT_1_ORIGIN:
            old_totals.visits[day] = text
        else:
            history.visits.setdefault(f"{day}/{origin}", {})[place] = text
    return history._replace(old_totals=(old_totals,) if any(old_totals) else ())


def _tally(old: Json) -> Tally:
    # `turn` put tallies in order by a count of games, which is before any real time.
    return from_json(Tally, old | {"grew_at": old.get("turn", 0)})


def _history_from_format_2(
    old: _Rules2, tallies: dict[str, Tally], rules: Rules
) -> RulesHistory:
    """Convert the statistics for one set of rules from format 2.

    If the latest stored games add up to exactly the totals in `tallies`, those games
    are counted one by one, and the totals are set to zero. A game that two devices both
    finished then counts only once after a merge.
    """
    games = list(_results(old.results))
    played = [game for game in games if DEMO not in game.words]
    total = reduce(Tally.plus, tallies.values(), Tally())
    latest = played[max(0, len(played) - total.played) :]
    counts = tally_of(latest, rules)
    replaces_tallies = all(game.pegs or game.is_lost for game in latest) and (
        (counts.played, counts.won, counts.wins_by_guesses)
        == (total.played, total.won, total.wins_by_guesses)
    )
    counted_alone = set(latest) if replaces_tallies else set()
    if replaces_tallies:
        tallies = {
            origin: tally._replace(played=0, won=0, wins_by_guesses=())
            for origin, tally in tallies.items()
        }
    lines = (
        game.line if game in counted_alone else f"{game.line} {IN_TOTALS}"
        for game in games
    )
    return RulesHistory(
        games=tuple(lines),
        tallies={origin: tally.text for origin, tally in tallies.items()},
        scores=old.best_players,
        days_won=old.days_won,
        days_lost=old.days_lost,
        best_run=old.best_run,
    )


def _results(text: str) -> Iterator[FinishedGame]:
    for number, rows, words in _FORMAT_2_RESULT.findall(text):
        pegs = rows.replace(" ", "")
        yield FinishedGame(int(number), UNKNOWN_TIME, 0, pegs, tuple(words.split()))


def _as_format_2(old: _Statistics1) -> _Statistics2:
    """Convert statistics from format 1 to format 2.

    Entries that have the same rules under different names are merged.
    """
    names_by_key: dict[str, list[str]] = {}
    for name in old.rules:
        names_by_key.setdefault(_key_of_format_1(name), []).append(name)
    seen_by_key: dict[str, list[int]] = {}
    for each in old.recent:
        if each.finished and each.rules:
            seen_by_key.setdefault(_key_of_format_1(each.rules), []).append(each.number)
    written = {name: from_json(_Rules1, each) for name, each in old.rules.items()}
    _check_runs(old, written)
    rules = {}
    for key in names_by_key | seen_by_key:
        names = names_by_key.get(key, [])
        tallies = {
            f"{_FORMAT_1_ORIGIN} {name}": old.rules[name]
            | {"turn": old.rules[name].get("played", 0)}
            for name in names
        }
        joined = _format_2_from_format_1(
            [written[name] for name in names], seen_by_key.get(key, [])
        )
        rules[key] = joined._replace(tallies=tallies)
    kiosk = {f"{_FORMAT_1_ORIGIN}/{day}//": it.text for day, it in old.days.items()}
    return _Statistics2(rules, kiosk)


def _check_runs(old: _Statistics1, written: dict[str, _Rules1]) -> None:
    """Raise ValueError for an impossibly long run of daily wins.

    The upgrade lists each day of a run, so a false length could exhaust the memory.
    """
    days = 0
    for name, statistics in written.items():
        runs = [result.run for result in statistics.daily.results]
        days += sum(runs)
        wins = from_json(Tally, old.rules[name]).won
        if days > MAX_ENTRIES or max(runs, default=0) > wins:
            raise ValueError("its runs of days are longer than any can be")


def _format_2_from_format_1(statistics: list[_Rules1], seen: list[int]) -> _Rules2:
    """Merge the format 1 statistics for one set of rules into a format 2 record.

    It holds their scores, days won and lost, and known results, but no tallies. `seen`
    lists the numbers of recently finished games.
    """
    scores = tuple(score for each in statistics for score in each.best_players)
    dailies = [each.daily for each in statistics]
    won = {day for daily in dailies for day in daily.won}
    lost = {day for daily in dailies for day in daily.lost}
    results = dict.fromkeys(seen, "")
    for score in scores:
        if score.number is not None and score.rows and not score.initials:
            results[score.number] = " ".join(score.rows)
    for result in (result for daily in dailies for result in daily.results):
        words = [*result.guesses, result.loss, result.no_record]
        words += ["demo", "helped"] if result.demo else []
        results[result.number] = " ".join(filter(None, words))
        if day := day_of(BUILT_IN["game1"], result.number):
            (lost if result.loss or result.demo else won).add(day)
            won.update(range(day, day - result.run, -1))
    return _Rules2(
        best_players=scores,
        days_won=tuple(sorted(won)),
        days_lost=tuple(sorted(lost - won)),
        best_run=max((daily.best_run for daily in dailies), default=0),
        results="".join(f";{number}:{result}" for number, result in results.items()),
    )


def _key_of_format_1(old: str) -> str:
    found = _FORMAT_1_KEY.fullmatch(old)
    if found is None:
        return old
    colours, holes, rows, vacant, feedback, seconds, unique = found.groups()
    rules = Rules(
        name="",
        colours=int(colours),
        holes=int(holes),
        rows=int(rows),
        vacant=vacant == "True",
        feedback=cast(Feedback, feedback),
        seconds=int(seconds),
        repeats=not unique,
    )
    return rules.key
