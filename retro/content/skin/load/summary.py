"""Summarises a skin for a list of skins, from its YAML and without loading it."""

from typing import NamedTuple

from retro.content.problems import Problems, spelt_as
from retro.content.skin.catalogue import Catalogue, Entry
from retro.content.skin.load.family import Family, ParsedFiles
from retro.content.skin.load.inheritance import every_profile_suits
from retro.content.skin.load.source import Source
from retro.content.yaml.nodes import entries_of, is_null
from retro.content.yaml.schema import Reader
from retro.game.rules import BUILT_IN


class Summary(NamedTuple):
    """A skin's description, profiles and default rules, as its YAML gives them."""

    description: str
    profiles: tuple[str, ...]
    may_lose_profiles: bool  # only loading it tells which of the inherited ones suit it
    rules: str


def summary_of(entry: Entry, catalogue: Catalogue, parsed: ParsedFiles) -> Summary:
    """Describe a skin. Raise InputError if its files or its rules cannot be read.

    Its other values are not looked at, so it may still fail to load.
    """
    source = Source(Family(entry, catalogue, parsed=parsed))
    first, *others = source.profiles
    problems = Problems(source.problems)
    root = source.in_profile(first, problems)
    written = root.values.get("rules")
    if written is None or is_null(written):
        raise problems.stop(root.where, "'rules' is missing")
    rules = Reader(problems).attempt(str, written, "")
    problems.raise_any()
    known_rules = [*BUILT_IN, *entries_of(root.values.get("rulesets"))]
    all_suit = all(every_profile_suits(source.heirs_of(name)) for name in others)
    return Summary(
        description=source.text("description") or source.text("title") or entry.name,
        profiles=source.profiles,
        may_lose_profiles=not all_suit,
        rules=spelt_as(rules, known_rules),
    )
