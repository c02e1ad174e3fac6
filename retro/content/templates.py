"""Texts with {values}. A text may have several forms, of which a number chooses one."""

import gettext
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

PLACEHOLDER = re.compile(r"\{(\w+)\}")
USUAL_PLURAL = "n != 1"
# A text carries its forms and their rule within itself, so it can be joined to others before it is filled.
_OPEN, _NEXT, _CLOSE = "\x01\x02\x03"
_FORMS = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")


def filled(template: str, values: Mapping[str, object]) -> str:
    """Values go in once, and stay text. A line with a value that is None is left blank."""

    def line(text: str) -> str:
        if any(values.get(name, "") is None for name in PLACEHOLDER.findall(text)):
            return ""
        return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), text)

    return "\n".join(
        map(
            line,
            _FORMS.sub(lambda found: _form(found[1], values), template).split("\n"),
        )
    )


def with_forms(english: str, rule: str, forms: Sequence[str]) -> str:
    """The first number among the English text's values chooses."""
    counted = "".join(found[0] for found in PLACEHOLDER.finditer(english))
    return _OPEN + _NEXT.join((counted, rule, *forms)) + _CLOSE


def forms_of(text: str) -> list[str]:
    found = _FORMS.fullmatch(text)
    return found[1].split(_NEXT)[2:] if found else [text]


@lru_cache(maxsize=8)
def plural_rule(rule: str) -> Callable[[int], int]:
    """Raise ValueError if gettext does not know the expression."""
    return gettext.c2py(rule)  # type: ignore[attr-defined, no-any-return, unused-ignore]


def _form(packed: str, values: Mapping[str, object]) -> str:
    try:
        counted, rule, *forms = packed.split(_NEXT)
        numbers = (str(values.get(name)) for name in PLACEHOLDER.findall(counted))
        return forms[plural_rule(rule)(int(next(filter(str.isdecimal, numbers))))]
    except (ValueError, ArithmeticError, LookupError, StopIteration):  # as for 4.5
        return packed.rpartition(_NEXT)[2]
