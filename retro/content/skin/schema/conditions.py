"""The tags that say where a widget, a menu item or a paragraph of help holds."""

import re
from collections.abc import Iterable
from typing import NewType

from retro.content.problems import unknown
from retro.content.skin.schema.vocabulary import ConditionName
from retro.game.rules import Rules

DEVICES = frozenset(("keyboard", "touch"))
CONDITIONS = tuple(ConditionName)
_OF_RULES = r"[0-9]{1,2}\+ (?:holes|colours|rows)|rules [\w-]+"
Condition = NewType("Condition", str)  # one of those, perhaps after "not "
When = tuple[Condition, ...]
TAG = re.compile(rf"<((?:not )?(?:{'|'.join(CONDITIONS)}|{_OF_RULES}))> *")
TAGS = re.compile(rf"^(?:{TAG.pattern})*")  # at the start of a paragraph


def parse_condition(text: str) -> Condition:
    """Raise ValueError for an unknown one."""
    condition = " ".join(text.lower().split())
    if (name := condition.removeprefix("not ")) not in CONDITIONS and not re.fullmatch(
        _OF_RULES, name
    ):
        raise ValueError(
            unknown("condition", name, (*CONDITIONS, "4+ holes", "rules game1"))
        )
    return Condition(condition)


def holds(when: Iterable[str], conditions: frozenset[str]) -> bool:
    return all(
        (each.removeprefix("not ") in conditions) != each.startswith("not ")
        for each in when
    )


def conditions_of(rules: Rules) -> set[str]:
    """A vacant hole counts as a colour."""
    counts = {"holes": rules.holes, "colours": len(rules.pegs), "rows": rules.rows}
    least = {
        f"{n}+ {what}" for what, count in counts.items() for n in range(1, count + 1)
    }
    return least | {
        f"rules {rules.key}",
        *(name for name, is_on in rules.switches.items() if is_on),
    }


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
