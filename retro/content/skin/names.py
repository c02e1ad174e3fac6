"""Finds a skin's profiles and rules by their names."""

from contextlib import suppress
from typing import NamedTuple

from retro.content.graphics.geometry import parse_size
from retro.content.problems import InputError, unknown
from retro.content.skin.check.checks import rules_faults
from retro.content.skin.schema.model import Offers, Skin
from retro.content.skin.schema.widgets import ClockWidget
from retro.game.own_rules import own_rules, why_impossible
from retro.game.rules import Rules

UPRIGHT = (
    "upright"  # the key of the layout for tall screens, and its name among the profiles
)
# What else can be asked of a skin, besides a profile.
OUTLINE, ICON, PROFILES, UPRIGHT_IF_ANY = (
    "outline",
    "icon",
    "profiles",
    "upright-if-any",
)


class Outline(NamedTuple):
    """What is known of a skin without loading it."""

    title: str
    lineage: tuple[str, ...]  # its name, its parent's, and so on
    offers: Offers | None = None


def profile_named(skin: str, profiles: tuple[str, ...], wanted: str | None) -> str:
    name = profiles[0] if wanted is None else str(parse_size(wanted) or wanted)
    if name not in profiles:
        raise InputError(f"skin '{skin}': {unknown('profile', name, profiles)}")
    return name


def profile_key(skin: Skin) -> str:
    """What to ask for, to get this profile again."""
    return UPRIGHT if skin.is_upright else skin.profile


def rules_among(known: dict[str, Rules], name: str) -> Rules:
    """One of these, or else the player's own rules of that name. Raise InputError."""
    if rules := known.get(name) or known.get(name.lower()):
        return rules
    rules = own_rules(name)
    if rules is None:
        raise InputError(
            unknown("rules", name, known)
            + "; or give holes, colours and rows, as in 4x8x12"
        )
    if cause := why_impossible(rules):
        raise InputError(f"rules '{rules.name}' are impossible: {cause}")
    return next((each for each in known.values() if each.key == rules.key), rules)


def rules_named(skin: Skin, name: str) -> Rules:
    """Raise InputError if there are none, or the skin cannot show them."""
    rules = rules_among(skin.all_rules, name)
    if rules.name not in skin.shown_rules:
        for _, cause in rules_faults(skin, rules):
            raise InputError(
                f"skin '{skin.name}': {cause}. Choose from: {', '.join(skin.shown_rules)}"
            )
    return rules


def shown_rules(skin: Skin, name: str) -> Rules | None:
    """The rules of that name or key, if the skin can show them."""
    with suppress(InputError):
        return rules_named(skin, name)
    return None


def can_show(skin: Skin, rules: Rules) -> bool:
    """With their clock."""
    widgets = (
        widget for window in skin.windows.values() for widget in window.widgets.values()
    )
    has_clock = any(isinstance(widget, ClockWidget) for widget in widgets)
    return (has_clock or not rules.seconds) and shown_rules(
        skin, rules.spelling
    ) is not None
