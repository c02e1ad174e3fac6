"""Builds and checks the `Skin` for one layout, from the skin's merged YAML."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from retro.content.graphics.bitmap import Colour
from retro.content.problems import Problem, Problems, Where
from retro.content.skin.catalogue import PLAIN
from retro.content.skin.check import checks
from retro.content.skin.load.inheritance import without_older_trays
from retro.content.skin.load.reader import SkinReader
from retro.content.skin.load.source import Source, screen_size
from retro.content.skin.load.standard import with_own_pegs
from retro.content.skin.names import UPRIGHT
from retro.content.skin.schema.model import LIBRARIES, Hardware, Skin
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import BoardWidget
from retro.content.skin.survey import arguments_of, every
from retro.content.yaml.nodes import Map, Scalar, entries_of, is_empty_section, is_null
from retro.content.yaml.schema import Invalid
from retro.game.rules import BUILT_IN

SECTIONS = (*LIBRARIES, "rulesets")  # read apart from the `Skin` record
_KEYS_OF_SOURCE = ("format", "extends", "include", "profiles", UPRIGHT)
Check = Callable[[Skin], Iterable[Problem]]


class Reading(NamedTuple):
    """The result of reading one layout. `skin` is None if a needed value is bad."""

    skin: Skin | None
    problems: tuple[Problem, ...]
    root: Map
    used_names: Iterable[tuple[str, str]] = ()  # as (section, name)
    warnings: Sequence[Problem] = ()
    notes: Sequence[str] = ()


def no_check(_skin: Skin) -> Iterable[Problem]:
    """Return no problems. Pass this as `last_check` to skip that check."""
    return ()


def read_layout(
    source: Source, layout: str, last_check: Check, keeping: Sequence[str] = ()
) -> Reading:
    """Read and check one layout of a skin.

    The callback `last_check` is run only on a user's skin, and only once all the other
    checks have passed. `keeping` is the path of a key that the profile may not
    override.
    """
    family = source.family
    problems = Problems(source.problems)
    root = without_older_trays(family, source.in_profile(layout, problems, keeping))
    root = _with_title(root, family.entry.name)

    def read(keys: Map) -> Reading:
        return _read(source, layout, keys, Problems(problems), last_check)

    own_pegs = with_own_pegs(root)
    if own_pegs is None:
        return read(root)
    wanted = read(own_pegs)
    if not wanted.problems:
        return wanted
    # Earlier releases ignored that sprite, so one that does not fit is only a warning.
    plain = read(root)
    if plain.problems:
        return wanted
    warnings = [
        (where, f"the plain pegs stand in for yours: {cause}")
        for where, cause in wanted.problems
    ]
    return plain._replace(
        used_names=wanted.used_names, warnings=[*plain.warnings, *warnings]
    )


def _read(
    source: Source, layout: str, root: Map, problems: Problems, last_check: Check
) -> Reading:
    """Convert and check one layout's keys. `problems` has those found so far."""
    family = source.family
    reader = SkinReader(source, root, problems)
    reader.read_libraries()
    try:
        skin = reader.record(
            Skin,
            root.without(*SECTIONS),
            (*SECTIONS, *_KEYS_OF_SOURCE),
            name=family.entry.name,
            profile=screen_size(root) if layout == UPRIGHT else layout,
            profiles=source.profiles,
            is_upright=layout == UPRIGHT,
            all_rules=reader.rules,
            shown_rules=(),
        )
    except Invalid:
        return Reading(None, tuple(problems), root)

    # A widget that could not be read has been reported, and is not also missing.
    faults = [] if problems else list(checks.missing_widgets(skin))
    faults += checks.place_faults(skin)
    faults += checks.colour_faults(skin, reader.colour_places)
    shown_rules, rules_faults = _try_rules(skin)
    skin = skin._replace(shown_rules=shown_rules)
    faults += rules_faults
    if skin.hardware:
        faults = _without_plain_colours(
            faults, skin.hardware, reader.colour_places, root
        )
    problems.add_all(_at_authors_line(fault, skin, root) for fault in faults)
    is_all_shipped = all(entry.is_shipped for entry in family.chain)
    if not problems and not is_all_shipped:
        problems.add_all(last_check(skin))
    return Reading(
        skin=skin,
        problems=tuple(problems),
        root=root,
        used_names=reader.used_names,
        warnings=reader.warnings,
        notes=reader.notes,
    )


def _with_title(root: Map, name: str) -> Map:
    """Return a skin's keys, with `name` as the title if there is no title."""
    title = root.values.get("title")
    if title is None or is_null(title) or is_empty_section(title):
        return root.with_key("title", Scalar(root.where, name))
    return root


def _try_rules(skin: Skin) -> tuple[tuple[str, ...], list[Problem]]:
    """Return the names of the rules that a skin can show, and a list of problems.

    Rules that it cannot show are a problem only if the skin defines or offers them.
    """
    offered = _offered_rules(skin)
    shown = []
    faults = []
    for name, rules in skin.all_rules.items():
        lacks = list(checks.rules_faults(skin, rules))
        if not lacks:
            shown.append(name)
        elif name in offered or rules is not BUILT_IN.get(name):
            faults += lacks
    return tuple(shown), faults


def _offered_rules(skin: Skin) -> set[str]:
    """Return the names of the rules that a skin starts with or lets the player pick.

    Keys, pad buttons, menu items and widgets count. Other controls, such as a button in
    a window's frame, do not: rules that only they name get just a warning if they
    cannot be shown.
    """
    windows = [(window.menus, window.widgets) for window in skin.windows.values()]
    controls = (skin.keys, skin.pad, skin.play, *windows)
    return {skin.rules, *arguments_of(ActionName.RULES, controls)}


def _at_authors_line(fault: Problem, skin: Skin, root: Map) -> Problem:
    """Relocate a problem in plain.yaml to a related line of the skin's own files.

    plain.yaml holds the fallback look, which the skin's author cannot edit.
    """
    where, cause = fault
    if where.file != PLAIN:
        return fault
    if where != skin.pegs.where:
        return skin.game.where, cause
    cause += ". These are the plain pegs; write your own under 'pegs'"
    board = next(iter(every(BoardWidget, skin.windows)), None)
    lacks_pictures = any(
        fault in checks.peg_faults(skin.pegs, rules)
        for rules in skin.all_rules.values()
    )
    if board and not lacks_pictures:
        return board.where, cause
    return root.values["rules"].where, cause


def _without_plain_colours(
    faults: list[Problem], hardware: Hardware, places: dict[Colour, Where], root: Map
) -> list[Problem]:
    """Replace all problems with plain.yaml's colours by a single problem.

    It is reported at the skin's `hardware` key, since the author cannot edit
    plain.yaml, which holds the fallback look. `places` says where each colour is
    written.
    """
    too_fine = checks.too_fine_colours(hardware, places)
    plain = [(where, cause) for where, cause in too_fine if where.file == PLAIN]
    if not plain:
        return faults
    others = [
        (where, cause)
        for where, cause in faults
        if (where, cause) not in plain and where != hardware.where
    ]
    plain_keys = ", ".join(
        f"{section}.{key}"
        for section in ("pegs", "theme", "game", "desktop")
        for key, node in entries_of(root.values.get(section)).items()
        if node.where.file == PLAIN
    )
    cause = "the hardware cannot show the plain look's colours"
    return [*others, (hardware.where, f"{cause}; write your own for {plain_keys}")]
