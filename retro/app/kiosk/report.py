"""Totals a kiosk's visitor statistics, for its curator."""

import csv
import io
import re
from collections.abc import Callable
from typing import TypeVar

from retro.game.counters import Visits
from retro.game.history import History, Occasion

K = TypeVar("K")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


def summed(history: History, key: Callable[[Occasion], K]) -> dict[K, Visits]:
    """Return the visit totals, grouped by `key`, with the earliest dates first.

    `key` is called with each `Occasion`: a date, a language and a skin.
    """
    sums: dict[K, Visits] = {}
    for occasion, visits in sorted(history.all_visits()):
        sums[key(occasion)] = sums.get(key(occasion), Visits()).plus(visits)
    return sums


def as_csv(history: History) -> str:
    """Return the visit totals as CSV, with a row for each day, skin and language."""
    output = io.StringIO()
    table = csv.writer(output)
    table.writerow(("date", "skin", "language", *Visits._fields))
    sums = summed(history, lambda each: (each.date, each.skin, each.language))
    for names, visits in sums.items():
        table.writerow((*map(_as_text, names), *visits))
    text = output.getvalue()
    return text if text.isascii() else f"\ufeff{text}"  # or accents are misread


def _as_text(cell: str) -> str:
    """Put a ' before a cell that a spreadsheet might take for a formula."""
    is_safe = not cell or cell[0].isalpha() or _DATE.fullmatch(cell)
    return cell if is_safe else f"'{cell}"
