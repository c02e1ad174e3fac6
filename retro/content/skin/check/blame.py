"""Finds the author's line that is at fault.

A problem that shows in an inherited file is traced by trial: the skin is read again without each of the
author's keys in turn. A text on the screen is traced by its words, since a trial would draw every screen.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from retro.content.problems import InputError, Problem, Where
from retro.content.skin.load.family import Family
from retro.content.skin.load.source import Source
from retro.content.templates import PLACEHOLDER
from retro.content.yaml.nodes import Map, without_path

MOST_TRIALS = 80
FEW_KEYS = 8  # more are first tried by halves


class _Suspect(NamedTuple):
    is_harmless: bool  # to take out: that brings no new problem
    path: tuple[str, ...]
    where: Where
    cured: set[Problem]


def blamed(
    family: Family,
    problems: Sequence[Problem],
    read: Callable[[Source], Sequence[Problem]],
) -> list[Problem]:
    inherited = {problem for problem in problems if family.generation(problem[0])}
    *ancestors, own = family.generations
    trials = count(1)

    def left_without(
        above: tuple[str, ...], keys: Sequence[str]
    ) -> set[Problem] | None:
        """None if that cannot be told."""
        if next(trials) > MOST_TRIALS:
            return None
        root = own
        for key in keys:
            root = without_path(root, *above, key)
        try:
            return set(read(Source(family, [*ancestors, root])))
        except InputError:
            return None

    def suspects(
        node: Map, above: tuple[str, ...], keys: Sequence[str]
    ) -> Iterator[_Suspect]:
        if len(keys) > FEW_KEYS:
            for half in (keys[: len(keys) // 2], keys[len(keys) // 2 :]):
                left = left_without(above, half)
                if left is None or inherited - left:
                    yield from suspects(node, above, half)
                if left is not None and left <= set(problems) - inherited:
                    break
            return
        for key in keys:
            path, inner = (*above, key), node.values[key]
            if (left := left_without(above, [key])) is not None:
                yield _Suspect(
                    left <= set(problems), path, node.keys[key], inherited - left
                )
                if inherited - left and isinstance(inner, Map):
                    yield from suspects(inner, path, list(inner.values))

    tried = list(suspects(own, (), list(own.values))) if inherited and ancestors else []
    others, causes = [], dict[tuple[tuple[str, ...], Where], list[str]]()
    for problem in problems:
        cures = (suspect for suspect in tried if problem in suspect.cured)
        if culprit := max(
            cures,
            key=lambda suspect: (suspect.is_harmless, len(suspect.path)),
            default=None,
        ):
            causes.setdefault((culprit.path, culprit.where), []).append(problem[1])
        else:
            others.append(problem)
    return [
        *others,
        *((where, _told(path, each)) for (path, where), each in causes.items()),
    ]


def _told(path: tuple[str, ...], causes: list[str]) -> str:
    others = len(set(causes)) - 1
    more = f" (and {others} more from this line)" if others else ""
    return (
        f"'{'.'.join(path)}' does not suit what this skin inherits: {causes[0]}{more}"
    )


def line_of_text(shown: str, places: Mapping[str, Where]) -> Where | None:
    """Where a text on the screen was written, as far as that can be told. It may be one line of several."""
    pieces = {
        written: PLACEHOLDER.split(written.replace("&", ""))[::2] for written in places
    }
    words = set(re.findall(r"[^\W\d]+", shown))

    def likeness(written: str) -> tuple[bool, int, int]:
        own = set(re.findall(r"[^\W\d]+", " ".join(pieces[written])))
        is_same = shown.replace("&", "") == "".join(pieces[written])
        return (
            is_same,
            len(words & own) if words <= own or own <= words else 0,
            -len(own),
        )

    best = max(places, key=likeness, default=None)
    return places[best] if best is not None and any(likeness(best)[:2]) else None
