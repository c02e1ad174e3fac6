"""The numbers of the days' games. A day is a date's ordinal."""

import zlib
from contextlib import suppress
from datetime import date

from retro.game.rules import BUILT_IN, Rules

_DAYS = range(date(1900, 1, 1).toordinal(), date(2200, 1, 1).toordinal())
_SHIFTS = range(
    100_000_000, 4_000_000_000
)  # above all dates, and below the largest number


def numbers_of_day(rules: Rules, day: date) -> tuple[int, ...]:
    """The day's own number first. Its date, such as 20270304, counts for that day under any rules.

    One number's codes under different rules can be much alike, so only the built-in rules share the date.
    """
    spelt = int(f"{day:%Y%m%d}")
    has_own = rules.key not in BUILT_IN and day.toordinal() in _DAYS
    return (_shift(rules) + day.toordinal(), spelt) if has_own else (spelt,)


def day_of(rules: Rules, number: int) -> int | None:
    if rules.key not in BUILT_IN and number - _shift(rules) in _DAYS:
        return number - _shift(rules)
    with suppress(ValueError):
        day = date(number // 10_000, number // 100 % 100, number % 100).toordinal()
        return day if day >= _DAYS.start else None
    return None


def _shift(rules: Rules) -> int:
    return _SHIFTS.start + zlib.crc32(rules.key.encode()) % (
        _SHIFTS.stop - _SHIFTS.start
    )
