"""Upgrades each skin of format 1 by itself, before it is merged with its ancestors."""

from collections.abc import Sequence
from functools import reduce

from retro.content.skin.load.format_1.old_files import OldFiles
from retro.content.skin.load.inheritance import writes_any
from retro.content.skin.schema.model import LIBRARIES
from retro.content.skin.survey import every
from retro.content.yaml.nodes import (
    Map,
    Scalar,
    deleted_in,
    entries_of,
    merge,
    node_at,
    with_path,
    without_path,
    word_at,
)
from retro.content.yaml.values import texts

_RESTORING_ROUNDS = 3  # an entry that is brought back may use others


def upgraded_generations(old: OldFiles, generations: Sequence[Map]) -> list[Map]:
    """Return the keys of each skin, oldest first, with format 1 skins upgraded."""
    upgraded: list[Map] = []
    for number, own in enumerate(generations):
        if old.hold(own):
            own = _with_additions(own, children=generations[number + 1 :])
            own = _without_fatal_deletions(own, ancestors=upgraded)
        upgraded.append(own)
    return upgraded


def _with_additions(own: Map, children: Sequence[Map]) -> Map:
    """Merge each entry of a skin's `additions` section into the skin.

    If a child skin sets or deletes a key that the entry lists under `unless`, only the
    entry's buttons and labels are added, without their positions.
    """
    result = own.without("additions", "optional")
    for addition in entries_of(own.values.get("additions")).values():
        if not isinstance(addition, Map):
            continue
        unless = [path.split(".") for path in texts(node_at(addition, "unless"))]
        if writes_any(children, unless, or_deletes=True):
            result = _with_unplaced_widgets(result, addition)
        else:
            result = merge(result, addition.without("unless"))
    return result


def _with_unplaced_widgets(own: Map, addition: Map) -> Map:
    """Add only an addition's buttons and labels, for the engine to place."""
    for name, window in entries_of(node_at(addition, "windows")).items():
        for id_, widget in entries_of(node_at(window, "widgets")).items():
            kind = word_at(widget, "type")
            if isinstance(widget, Map) and kind in ("button", "label"):
                unplaced = widget.only("type", "label", "action", "text")
                own = with_path(own, unplaced, "windows", name, "widgets", id_)
    return own


def _without_fatal_deletions(own: Map, ancestors: Sequence[Map]) -> Map:
    """Undo the deletion of a colour, font or the like that is still in use."""
    deleted = [
        (section, name)
        for section in LIBRARIES
        for name in deleted_in(own.values.get(section))
    ]
    if not (deleted and ancestors):
        return own
    for _ in range(_RESTORING_ROUNDS):
        merged = reduce(merge, (*ancestors, own))
        # A frame of a sprite is written as `name/2`.
        used = {scalar.text.partition("/")[0] for scalar in every(Scalar, merged)}
        for section, name in deleted:
            if name in used:
                own = without_path(own, section, name)
    return own
