"""Finds a skin's profiles and rules by their names."""

from contextlib import suppress
from typing import NamedTuple

from retro.content.graphics.geometry import parse_size
from retro.content.problems import InputError, unknown
from retro.content.skin.schema.model import Offers, Skin
from retro.content.skin.schema.widgets import ClockWidget
from retro.game.own_rules import own_rules, why_impossible
from retro.game.rules import Rules

# The key of the layout for tall screens, and its name among the profiles.
UPRIGHT = "upright"
# What else can be asked of a skin, besides a profile.
OUTLINE = "outline"
ICON = "icon"
PROFILES = "profiles"
UPRIGHT_IF_ANY = "upright-if-any"


class Outline(NamedTuple):
    """A skin's title, ancestry and supported rules, known without loading it."""

    title: str
    lineage: tuple[str, ...]  # its name, its parent's, and so on
    offers: Offers | None = None


def profile_named(skin: str, profiles: tuple[str, ...], wanted: str | None) -> str:
    """Return the wanted profile, or the first if none is wanted. Raise InputError."""
    name = profiles[0] if wanted is None else str(parse_size(wanted) or wanted)
    if name not in profiles:
        raise InputError(f"skin '{skin}': {unknown('profile', name, profiles)}")
    return name


def profile_key(skin: Skin) -> str:
    """Return the name of a loaded skin's layout: its profile, or `upright`."""
    return UPRIGHT if skin.is_upright else skin.profile


def rules_among(known: dict[str, Rules], name: str) -> Rules:
    """Look up rules by name in `known`, or parse a custom name such as `4x8x12`.

    Raise InputError if the name is unknown, or the rules are impossible.
    """
    if rules := known.get(name) or known.get(name.lower()):
        return rules
    rules = own_rules(name)
    if rules is None:
        advice = "or give holes, colours and rows, as in 4x8x12"
        raise InputError(f"{unknown('rules', name, known)}; {advice}")
    if cause := why_impossible(rules):
        raise InputError(f"rules '{rules.name}' are impossible: {cause}")
    for each in known.values():
        if each.key == rules.key:
            return each
    return rules


def rules_named(skin: Skin, name: str) -> Rules:
    """Return the named rules. Raise InputError if the skin cannot show them."""
    rules = rules_among(skin.all_rules, name)
    if rules.name in skin.shown_rules:
        return rules
    from retro.content.skin.check.checks import rules_faults  # only for custom rules

    if fault := next(rules_faults(skin, rules), None):
        _, cause = fault
        choices = ", ".join(skin.shown_rules)
        raise InputError(f"skin '{skin.name}': {cause}. Choose from: {choices}")
    return rules


def shown_rules(skin: Skin, name: str) -> Rules | None:
    """Return the rules with this name or key, or None if the skin cannot show them."""
    with suppress(InputError):
        return rules_named(skin, name)
    return None


def can_show(skin: Skin, rules: Rules) -> bool:
    """Return whether a skin can show these rules, and their clock if they have one."""
    widgets = (
        widget for window in skin.windows.values() for widget in window.widgets.values()
    )
    has_clock = any(isinstance(widget, ClockWidget) for widget in widgets)
    if rules.seconds and not has_clock:
        return False
    return shown_rules(skin, rules.spelling) is not None
