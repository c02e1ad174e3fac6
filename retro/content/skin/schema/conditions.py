"""The tags that say where a widget, a menu item or a paragraph of help holds."""

import re
from collections.abc import Iterable
from typing import NewType

from retro.content.problems import unknown

DEVICES = frozenset(("keyboard", "touch"))
CONDITIONS = ("keyboard", "touch", "kiosk", "web", "desktop", "marks", "large_tray", "translated")
Condition = NewType("Condition", str)  # one of those, perhaps after "not "
When = tuple[Condition, ...]
TAG = re.compile(rf"<((?:not )?(?:{'|'.join(CONDITIONS)}))> *")
TAGS = re.compile(rf"^(?:{TAG.pattern})*")  # at the start of a paragraph


def parse_condition(text: str) -> Condition:
    """Raise ValueError for an unknown one."""
    condition = " ".join(text.lower().split())
    if (name := condition.removeprefix("not ")) not in CONDITIONS:
        raise ValueError(unknown("condition", name, CONDITIONS))
    return Condition(condition)


def holds(when: Iterable[str], conditions: frozenset[str]) -> bool:
    return all((each.removeprefix("not ") in conditions) != each.startswith("not ") for each in when)


def true_paragraphs(text: str, conditions: frozenset[str]) -> str:
    """The paragraphs whose tags hold, without the tags. One that goes takes its blank line along."""
    kept: list[str] = []
    follows_gap = False
    for paragraph in text.split("\n"):
        words = TAGS.sub("", paragraph)
        is_true = holds(TAG.findall(paragraph.removesuffix(words)), conditions)
        if is_true and (words or not follows_gap):
            kept.append(words)
        follows_gap = not is_true and not (kept and kept[-1])
    return "\n".join(kept).rstrip("\n")
