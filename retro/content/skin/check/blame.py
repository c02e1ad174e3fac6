"""Finds which line of a skin's own files causes a problem.

A problem that is reported in an inherited file is traced by trial: the skin is read
again without each of its own keys in turn. A text on the screen is traced by matching
its words instead, since each trial would have to draw every screen.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from retro.content.problems import InputError, Problem, Where
from retro.content.skin.load.family import Family
from retro.content.skin.load.source import Source
from retro.content.templates import PLACEHOLDER
from retro.content.yaml.nodes import Map, without_path

MOST_TRIALS = 80
FEW_KEYS = 8  # a map with more keys is first tried half at a time
_WORD = re.compile(r"[^\W\d]+")
_KeyPath = tuple[str, ...]
_Read = Callable[[Source], Sequence[Problem]]


class _Suspect(NamedTuple):
    """A key in the skin's own files, and the problems that vanish without it."""

    path: _KeyPath
    where: Where
    cured: set[Problem]
    is_harmless: bool  # taking it out brought no new problem


class _Trials:
    """Reads a skin again without some of its keys, to see which problems go."""

    def __init__(
        self, family: Family, problems: Sequence[Problem], read: _Read
    ) -> None:
        self._family = family
        self._read = read
        self._problems = set(problems)
        self._inherited = {
            (where, cause) for where, cause in problems if family.is_inherited(where)
        }
        self._trials_left = MOST_TRIALS

    def suspects(self) -> list[_Suspect]:
        """Return the skin's own keys, each with the inherited problems it causes."""
        *ancestors, own = self._family.generations
        if not (self._inherited and ancestors):
            return []
        return list(self._among(own, (), list(own.values)))

    def _among(self, node: Map, above: _KeyPath, keys: list[str]) -> Iterator[_Suspect]:
        """Remove each of `keys` in turn, and yield a `_Suspect` with the result.

        If removing a key cures a problem, the keys nested under it are tried too.
        """
        if len(keys) > FEW_KEYS:
            yield from self._by_halves(node, above, keys)
            return
        for key in keys:
            left = self._problems_without(above, [key])
            if left is None:
                continue
            path = (*above, key)
            cured = self._inherited - left
            is_harmless = left <= self._problems
            yield _Suspect(path, node.keys[key], cured, is_harmless)
            inner = node.values[key]
            if cured and isinstance(inner, Map):
                yield from self._among(inner, path, list(inner.values))

    def _by_halves(
        self, node: Map, above: _KeyPath, keys: list[str]
    ) -> Iterator[_Suspect]:
        """Bisect a long list of keys, and yield the suspects among them.

        Each half is removed as a whole, and is searched further if that cures a
        problem.
        """
        middle = len(keys) // 2
        for half in (keys[:middle], keys[middle:]):
            left = self._problems_without(above, half)
            if left is None or self._inherited - left:
                yield from self._among(node, above, half)
            if left is not None and left <= self._problems - self._inherited:
                return  # this half explains them all

    def _problems_without(
        self, above: _KeyPath, keys: list[str]
    ) -> set[Problem] | None:
        """Read the skin without these keys, and return the problems that remain.

        Return None if the skin cannot be read, or if `MOST_TRIALS` has been reached.
        """
        if self._trials_left == 0:
            return None
        self._trials_left -= 1
        *ancestors, own = self._family.generations
        for key in keys:
            own = without_path(own, *above, key)
        try:
            return set(self._read(Source(self._family, [*ancestors, own])))
        except InputError:
            return None


def blamed(family: Family, problems: Sequence[Problem], read: _Read) -> list[Problem]:
    """Return the problems, each located at the skin's own line that causes it.

    Only problems in inherited files are moved, and only if their cause is found. `read`
    is a callback that reads a `Source` and returns its problems.
    """
    suspects = _Trials(family, problems, read).suspects()
    unmoved = []
    causes: dict[tuple[_KeyPath, Where], list[str]] = {}
    for where, cause in problems:
        cures = [each for each in suspects if (where, cause) in each.cured]
        if cures:
            culprit = max(cures, key=lambda each: (each.is_harmless, len(each.path)))
            causes.setdefault((culprit.path, culprit.where), []).append(cause)
        else:
            unmoved.append((where, cause))
    moved = [(where, _told(path, each)) for (path, where), each in causes.items()]
    return [*unmoved, *moved]


def _told(path: _KeyPath, causes: list[str]) -> str:
    """Return a one-line message that names a key and the first problem it causes."""
    key = ".".join(path)
    others = len(set(causes)) - 1
    more = f" (and {others} more from this line)" if others else ""
    return f"'{key}' does not suit what this skin inherits: {causes[0]}{more}"


class _Likeness(NamedTuple):
    """A sort key for how closely a written text matches one on the screen."""

    is_same: bool
    shared_words: int  # none, unless one text has all the words of the other
    shortness: int


def line_of_text(shown: str, places: Mapping[str, Where]) -> Where | None:
    """Return the file position of the written text that best matches `shown`.

    `shown` is a text on the screen, and may be one line of a longer text. `places` maps
    written texts to their positions. Return None if no text matches.
    """
    if not places:
        return None
    best = max(places, key=lambda written: _likeness(shown, written))
    likeness = _likeness(shown, best)
    return places[best] if likeness.is_same or likeness.shared_words else None


def _likeness(shown: str, written: str) -> _Likeness:
    # Every other piece is the name of a value.
    pieces = PLACEHOLDER.split(written.replace("&", ""))[::2]
    shown_words = set(_WORD.findall(shown))
    written_words = set(_WORD.findall(" ".join(pieces)))
    is_nested = shown_words <= written_words or written_words <= shown_words
    return _Likeness(
        is_same=shown.replace("&", "") == "".join(pieces),
        shared_words=len(shown_words & written_words) if is_nested else 0,
        shortness=-len(written_words),
    )
