"""Which game belongs to which day. A day is a date's ordinal."""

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
    """List the numbers that stand for the same game as this one, the usual one first.

    Only a day's game can have two: its date, and a number of its own. One number's
    codes under different rules can be much alike, so only the built-in rules deal
    the day's code from the date itself.
    """
    day = day_of(rules, number)
    if day is None or rules.key in BUILT_IN or day not in _DAYS_WITH_OWN_NUMBERS:
        return (number,)
    return _shift(rules) + day, date_number(date.fromordinal(day))


def day_of(rules: Rules, number: int) -> int | None:
    """Return the day whose game has this number, or None if it is no day's."""
    if rules.key not in BUILT_IN and number - _shift(rules) in _DAYS_WITH_OWN_NUMBERS:
        return number - _shift(rules)
    try:
        day = date(number // 10_000, number // 100 % 100, number % 100).toordinal()
    except ValueError:
        return None
    return day if day >= FIRST_DAY else None


def _shift(rules: Rules) -> int:
    """Return what these rules add to a day to get the number of its game."""
    return _SHIFTS.start + zlib.crc32(rules.key.encode()) % (
        _SHIFTS.stop - _SHIFTS.start
    )
