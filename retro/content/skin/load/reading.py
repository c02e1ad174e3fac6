"""Reads a skin's source in one layout, and checks it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from retro.content.problems import Problem, Problems
from retro.content.skin.catalogue import PLAIN
from retro.content.skin.check import checks
from retro.content.skin.load.inheritance import without_older_trays
from retro.content.skin.load.reader import SkinReader
from retro.content.skin.load.source import Source, screen_size
from retro.content.skin.names import UPRIGHT
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.model import LIBRARIES, Skin
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.survey import every
from retro.content.yaml.nodes import Map, Scalar, entries_of, is_empty_section, is_null
from retro.content.yaml.schema import Invalid
from retro.game.rules import BUILT_IN

SECTIONS = (*LIBRARIES, "rulesets")  # read apart from the `Skin` record
Check = Callable[[Skin], Iterable[Problem]]


class Reading(NamedTuple):
    skin: Skin | None
    problems: tuple[Problem, ...]
    root: Map
    used_names: Iterable[tuple[str, str]] = ()  # by section
    warnings: Sequence[Problem] = ()
    notes: Sequence[str] = ()


def read_layout(
    source: Source, layout: str, last_check: Check, keeping: Sequence[str] = ()
) -> Reading:
    """Read and check it. `last_check` gets only a user's skin that has passed all the others."""
    problems, name = Problems(source.problems), source.family.entry.name
    root = without_older_trays(
        source.family, source.in_profile(layout, problems, keeping)
    )
    title = root.values.get("title")
    if title is None or is_null(title) or is_empty_section(title):
        root = root.with_key("title", Scalar(root.where, name))
    reader = SkinReader(source, root, problems)
    reader.read_libraries()
    profile = screen_size(root) if layout == UPRIGHT else layout
    given = {
        "name": name,
        "profile": profile,
        "profiles": source.profiles,
        "is_upright": layout == UPRIGHT,
    }
    try:
        also = (*SECTIONS, "format", "extends", "include", "profiles", UPRIGHT)
        skin = reader.record(
            Skin,
            root.without(*SECTIONS),
            also,
            all_rules=reader.rules,
            shown_rules=(),
            **given,
        )
    except Invalid:
        return Reading(None, tuple(problems), root)
    # A widget that could not be read has been reported, and is not also missing.
    faults = [] if problems else list(checks.missing_widgets(skin))
    faults += (
        *checks.place_faults(skin),
        *checks.colour_faults(skin, reader.colour_places),
    )
    offered = {
        skin.rules,
        *(
            action.argument
            for action in _on_offer(skin)
            if action.name == ActionName.RULES
        ),
    }
    for rules_name, rules in reader.rules.items():
        lacks = list(checks.rules_faults(skin, rules))
        if not lacks:
            skin = skin._replace(shown_rules=(*skin.shown_rules, rules_name))
        elif rules_name in offered or rules is not BUILT_IN.get(rules_name):
            faults += lacks
    problems.add_all(_without_plain_ones(faults, skin, root))
    if not (problems or all(entry.is_shipped for entry in source.family.chain)):
        problems.add_all(last_check(skin))
    return Reading(
        skin, tuple(problems), root, reader.used_names, reader.warnings, reader.notes
    )


def _without_plain_ones(faults: list[Problem], skin: Skin, root: Map) -> list[Problem]:
    """The author cannot mend the plain look, so its colours are one fault of the `hardware`."""
    plain = [
        fault for fault in faults if fault[0].file == PLAIN and "hardware" in fault[1]
    ]
    if not (plain and skin.hardware):
        return faults
    keys = (
        f"{section}.{key}"
        for section in ("pegs", "theme", "game", "desktop")
        for key, node in entries_of(root.values.get(section)).items()
        if node.where.file == PLAIN
    )
    cause = f"the hardware cannot show the plain look's colours; write your own for {', '.join(keys)}"
    others = [
        fault
        for fault in faults
        if fault not in plain and fault[0] != skin.hardware.where
    ]
    return [*others, (skin.hardware.where, cause)]


def _on_offer(skin: Skin) -> list[Action]:
    """Elsewhere, as in a gadget, rules that cannot be shown are only warned of, and do nothing."""
    windows = [(window.menus, window.widgets) for window in skin.windows.values()]
    return every(Action, (skin.keys, skin.pad, skin.play, *windows))
