"""A kiosk's figures, summed up for its curator."""

import csv
import io
from collections.abc import Callable
from typing import TypeVar

from retro.game.records import Figures, Occasion, Records

K = TypeVar("K")


def summed(records: Records, key: Callable[[Occasion], K]) -> dict[K, Figures]:
    sums: dict[K, Figures] = {}
    for occasion, figures in records.figures():
        sums[key(occasion)] = sums.get(key(occasion), Figures()).plus(figures)
    return sums


def as_csv(records: Records) -> str:
    """A spreadsheet needs a byte order mark to read accents, and a ' before text that is like a formula."""
    table = csv.writer(text := io.StringIO())
    table.writerow(("date", "skin", "language", *Figures._fields))
    sums = summed(records, lambda each: (each.date, each.skin, each.language))
    for (date, *names), figures in sums.items():
        texts = (
            name if not name or name[0].isalpha() else f"'{name}" for name in names
        )
        table.writerow((date, *texts, *figures))
    return "\ufeff" * (not text.getvalue().isascii()) + text.getvalue()
