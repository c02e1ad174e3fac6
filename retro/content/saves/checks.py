"""Checks the saved history of games for bad structure and for impossible contents."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import get_args

from retro.content.problems import brief
from retro.content.saves.trouble import BAD_DATE, BAD_FIGURES, BAD_VALUE, Damage
from retro.game.counters import TALLY_TEXT, VISITS_TEXT, Tally
from retro.game.days import FIRST_DAY
from retro.game.finished import UNKNOWN_TIME, parse_line
from retro.game.history import History, RulesHistory, Score, Timestamp
from retro.game.own_rules import rules_of_key
from retro.game.rules import LARGEST_NUMBER, Rules, spell

MAX_RULES = 10_000
MAX_OLD_TOTALS = 12  # each is compared with every other
MAX_OLD_DAYS = 5000
_DAYS = range(FIRST_DAY, date.max.toordinal() + 1)
_TIMESTAMPS: range = get_args(Timestamp)[1]


def check_form(history: History) -> None:
    """Raise ValueError if a history has malformed counters or invalid rules.

    This check runs at every start, so it skips the games, which may be very many.
    """
    keys = _keys_of_rules(history)
    if len(keys) > MAX_RULES or len(history.old_totals) > MAX_OLD_TOTALS:
        raise ValueError("it has more rules or old totals than any history can")
    for key in keys:
        rules_of_key(key)
        if not all(map(TALLY_TEXT.fullmatch, _tallies(history, key))):
            raise ValueError(f"a tally for {key} cannot be read")
    days = [*history.visits.values(), *(it.visits for it in history.old_totals)]
    if any(len(it.visits) > MAX_OLD_DAYS for it in history.old_totals):
        raise ValueError("it has more days than format 1 can have kept")
    if not all(VISITS_TEXT.fullmatch(text) for day in days for text in day.values()):
        raise ValueError("a kiosk's figures are not four numbers")


def check_truth(history: History) -> None:
    """Raise Damage if a history has an impossible game, statistic or date."""
    for key in _keys_of_rules(history):
        rules, facts = rules_of_key(key), history.of(key)
        _check_games(facts.games, rules)
        _check_tallies(facts, [*map(Tally.parse, _tallies(history, key))], rules)
        for score in facts.scores:
            _check_score(score, rules)
        for day in (*facts.days_won, *facts.days_lost):
            if day not in _DAYS:
                raise Damage(BAD_DATE, f"{key}: day {day}")
    for occasion, visits in history.all_visits():
        _check_date(occasion.date)
        if visits.won > visits.games:
            detail = f"{occasion.date}: {visits.won} won of {visits.games} played"
            raise Damage(BAD_FIGURES, detail)


def _keys_of_rules(history: History) -> set[str]:
    return {*history.rules, *(key for it in history.old_totals for key in it.tallies)}


def _tallies(history: History, key: str) -> Iterator[str]:
    yield from history.of(key).tallies.values()
    yield from (it.tallies[key] for it in history.old_totals if key in it.tallies)


def _check_games(lines: Iterable[str], rules: Rules) -> None:
    pegs = spell(tuple(rules.pegs))
    lengths = range(0, rules.rows * rules.holes + 1, rules.holes)
    for line in lines:
        game = parse_line(line)
        if game is None or game.number > LARGEST_NUMBER:
            raise Damage(BAD_VALUE, f"'{brief(line)}' is no game")
        if len(game.pegs) not in lengths or game.pegs.strip(pegs):
            detail = f"{rules.key} does not allow the rows of game {game.number}"
            raise Damage(BAD_FIGURES, detail)
        claims_win = game.is_won and game.ended_at != UNKNOWN_TIME
        if claims_win and not game.pegs.endswith(
            spell(rules.code_of_game(game.number))
        ):
            raise Damage(BAD_FIGURES, f"the last row of game {game.number} is no win")
        if game.ended_at not in _TIMESTAMPS:
            raise Damage(BAD_DATE, f"the end of game {game.number}")


def _check_tallies(facts: RulesHistory, tallies: list[Tally], rules: Rules) -> None:
    most_wins = len(facts.games) + sum(tally.won for tally in tallies)
    for tally in (*tallies, Tally(best_streak=facts.best_streak)):
        if tally.won > tally.played:
            detail = f"{tally.won} won of {tally.played} played"
        elif tally.wins_without_record < 0:
            detail = f"{sum(tally.wins_by_guesses)} in the chart of {tally.won} won"
        elif len(tally.wins_by_guesses) > rules.rows:
            detail = f"a win in {len(tally.wins_by_guesses)} guesses"
        elif max(tally.streak, tally.best_streak) > most_wins:
            detail = "a streak of more wins than there are"
        else:
            continue
        raise Damage(BAD_FIGURES, f"{rules.key}: {detail}")
    if facts.best_run > len(facts.days_won) + most_wins:
        raise Damage(BAD_FIGURES, f"{rules.key}: a run of more days than were won")


def _check_score(score: Score, rules: Rules) -> None:
    if not 1 <= score.guesses <= rules.rows:
        raise Damage(BAD_FIGURES, f"{rules.key}: a win in {score.guesses} guesses")
    if score.date:
        _check_date(score.date)


def _check_date(text: str) -> None:
    try:
        is_date = date.fromisoformat(text).isoformat() == text
    except ValueError:
        is_date = False
    if not is_date:
        raise Damage(BAD_DATE, f"'{brief(text)}' is not YYYY-MM-DD")
