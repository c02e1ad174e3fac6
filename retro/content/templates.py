"""Fills in the {values} of a text, and chooses among its plural forms."""

import gettext
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

PLACEHOLDER = re.compile(r"\{(\w+)\}")
USUAL_PLURAL = "n != 1"

# A text carries its forms and their rule within itself, between these marks, so that
# it can be joined to others before it is filled.
_OPEN, _NEXT, _CLOSE = "\x01\x02\x03"
_FORMS = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")
_FRACTION = re.compile(r"\d+[.,]\d+")
_FRACTIONAL_PART = re.compile(r"\bn *% *1\b")  # in a plural rule


def filled(template: str, values: Mapping[str, object]) -> str:
    """Return a text with its plural forms chosen and its {placeholders} filled in.

    Braces inside a substituted value stay as they are. A line is left blank if one of
    its placeholders has the value None.
    """
    text = _FORMS.sub(lambda found: _chosen_form(found[1], values), template)
    return "\n".join([_filled_line(line, values) for line in text.split("\n")])


def _filled_line(line: str, values: Mapping[str, object]) -> str:
    if any(values.get(name, "") is None for name in PLACEHOLDER.findall(line)):
        return ""
    return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), line)


def with_forms(english: str, rule: str, forms: Sequence[str]) -> str:
    """Pack plural forms and their rule into one string, for `filled` to choose from.

    If the English text has the placeholder {guesses}, that number selects the form.
    Otherwise the first placeholder whose value is a whole number selects it.
    """
    values = [found[0] for found in PLACEHOLDER.finditer(english)]
    counted = "{guesses}" if "{guesses}" in values else "".join(values)
    return _OPEN + _NEXT.join((counted, rule, *forms)) + _CLOSE


def forms_of(text: str) -> list[str]:
    """Return the plural forms packed into a text, or `[text]` if it has none."""
    found = _FORMS.fullmatch(text)
    return found[1].split(_NEXT)[2:] if found else [text]


@lru_cache(maxsize=8)
def plural_rule(rule: str) -> Callable[[int], int]:
    """Compile a plural rule. Raise ValueError if gettext does not know it."""
    return gettext.c2py(rule)  # type: ignore[attr-defined, no-any-return, unused-ignore]


def form_for_fractions(rule: str) -> int:
    """Return the index of the plural form that a rule uses for fractions.

    Return -1 if the rule has no test for fractions, which is written `n % 1`.
    """
    # gettext takes only whole numbers, so the rule is asked about 0 with a remainder.
    with_remainder, tests = _FRACTIONAL_PART.subn("1", rule)
    return plural_rule(with_remainder)(0) if tests else -1


def _chosen_form(packed: str, values: Mapping[str, object]) -> str:
    """Return the plural form that suits `values`, from a text packed by `with_forms`.

    The first value that is a whole number selects the form. If there are only
    fractions, the rule's form for fractions is used. Otherwise the last form is used.
    """
    with suppress(ValueError, ArithmeticError, LookupError):
        counted, rule, *forms = packed.split(_NEXT)
        figures = [str(values.get(name)) for name in PLACEHOLDER.findall(counted)]
        for figure in figures:
            if figure.isdecimal():
                return forms[plural_rule(rule)(int(figure))]
        if any(map(_FRACTION.fullmatch, figures)):
            return forms[form_for_fractions(rule)]
    return packed.rpartition(_NEXT)[2]
