"""The conditions that decide when a widget, a menu item or a help paragraph shows."""

import re
from collections.abc import Iterable
from typing import NewType

from retro.content.problems import unknown
from retro.content.skin.schema.vocabulary import ConditionName
from retro.game.rules import Rules

DEVICES: frozenset[str] = frozenset((ConditionName.KEYBOARD, ConditionName.TOUCH))
CONDITIONS = tuple(ConditionName)
# The other conditions, such as `4+ holes` and `rules game1`.
_OF_RULES = r"[0-9]{1,2}\+ (?:holes|colours|rows)|rules [\w-]+"
Condition = NewType("Condition", str)  # one of those, perhaps after "not "
When = tuple[Condition, ...]  # all of them must hold
TAG = re.compile(rf"<((?:not )?(?:{'|'.join(CONDITIONS)}|{_OF_RULES}))> *")
TAGS = re.compile(rf"^(?:{TAG.pattern})*")  # at the start of a paragraph


def parse_condition(text: str) -> Condition:
    """Return a condition in its standard spelling. Raise ValueError if unknown."""
    condition = " ".join(text.lower().split())
    name = condition.removeprefix("not ")
    if name not in CONDITIONS and not re.fullmatch(_OF_RULES, name):
        choices = (*CONDITIONS, "4+ holes", "rules game1")
        raise ValueError(unknown("condition", name, choices))
    return Condition(condition)


def holds(when: Iterable[str], conditions: frozenset[str]) -> bool:
    """Return whether every condition in `when` is met.

    `conditions` are those that are true now. A condition that starts with "not " is met
    if the rest of it is not among them.
    """
    for tag in when:
        is_met = tag.removeprefix("not ") in conditions
        is_wanted = not tag.startswith("not ")
        if is_met != is_wanted:
            return False
    return True


def conditions_of(rules: Rules) -> set[str]:
    """Return the conditions that are true under these rules, such as `4+ holes`.

    If the rules allow vacant holes, that counts as one more colour.
    """
    counts = {"holes": rules.holes, "colours": len(rules.pegs), "rows": rules.rows}
    at_least = {
        f"{n}+ {what}" for what, count in counts.items() for n in range(1, count + 1)
    }
    switches = {name for name, is_on in rules.switches.items() if is_on}
    return {f"rules {rules.key}", *at_least, *switches}


def true_paragraphs(text: str, conditions: frozenset[str]) -> str:
    """Return help text with only the paragraphs whose `<condition>` tags are met.

    The tags are removed. Leaving out a paragraph never leaves two blank lines in a row.
    """
    kept: list[str] = []
    skips_blank_line = False
    for paragraph in text.split("\n"):
        words = TAGS.sub("", paragraph)
        tags = TAG.findall(paragraph.removesuffix(words))
        if holds(tags, conditions):
            if words or not skips_blank_line:
                kept.append(words)
            skips_blank_line = False
        else:
            skips_blank_line = not kept or not kept[-1]
    return "\n".join(kept).rstrip("\n")
