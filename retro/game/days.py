"""Converts between dates and the game numbers of the daily game (Today's Game).

A `day` is a date as an integer, from `date.toordinal`.
"""

import zlib
from datetime import date

from retro.game.rules import BUILT_IN, Rules

FIRST_DAY = date(1900, 1, 1).toordinal()
_DAYS_WITH_OWN_NUMBERS = range(FIRST_DAY, date(2200, 1, 1).toordinal())
_SHIFTS = range(100_000_000, 4_000_000_000)  # above all dates, below the largest number


def date_number(day: date) -> int:
    """Return a date as a game number, such as 20270304."""
    return day.year * 10_000 + day.month * 100 + day.day


def equivalent_numbers(rules: Rules, number: int) -> tuple[int, ...]:
    """Return all game numbers that mean the same game as `number`, the usual one first.

    Most games have only one number. A daily game under custom rules has two: a number
    that is specific to those rules, and its date (such as 20270304). The code comes
    from the first, because one number can give very similar codes under different
    rules. Only the built-in rules take the daily code from the date itself.
    """
    day = day_of(rules, number)
    if day is None or rules.key in BUILT_IN or day not in _DAYS_WITH_OWN_NUMBERS:
        return (number,)
    return _shift(rules) + day, date_number(date.fromordinal(day))


def day_of(rules: Rules, number: int) -> int | None:
    """Return the day whose daily game has this number, or None for any other game."""
    if rules.key not in BUILT_IN and number - _shift(rules) in _DAYS_WITH_OWN_NUMBERS:
        return number - _shift(rules)
    try:
        day = date(number // 10_000, number // 100 % 100, number % 100).toordinal()
    except ValueError:
        return None
    return day if day >= FIRST_DAY else None


def _shift(rules: Rules) -> int:
    """Return the offset from a day to its daily game's number, under custom rules."""
    return _SHIFTS.start + zlib.crc32(rules.key.encode()) % (
        _SHIFTS.stop - _SHIFTS.start
    )
