"""Restores the release 2.0 positions of widgets, for skins designed around them.

A shipped widget that has moved since release 2.0 has its old position in `former_rect`.
That position is used if it overlaps a user's own widgets less.
"""

from collections.abc import Sequence

from retro.content.graphics.geometry import Rect
from retro.content.skin.load.shipped_keys import is_shipped
from retro.content.yaml.nodes import (
    Map,
    Node,
    entries_of,
    node_at,
    with_path,
    without_path,
)
from retro.content.yaml.values import numbers, texts

_FORMER = "former_rect"
_NOTE = "the skin's places were made for release 2.0, so its parent's stay as they were"


def with_former_places(root: Map) -> tuple[Map, list[str]]:
    """Move widgets back to their `former_rect`, in windows where that overlaps less.

    Return the skin's keys with every `former_rect` removed, and a note for the author
    about each window whose widgets were moved back.
    """
    notes = []
    for name, window in entries_of(node_at(root, "windows")).items():
        widgets = entries_of(node_at(window, "widgets"))
        moved = [each for each in widgets.values() if _has_moved(each)]
        own = [each for each in widgets.values() if _is_placed_by_a_user(each)]
        goes_back = _covered(moved, _FORMER, own) < _covered(moved, "rect", own)
        for id_, widget in widgets.items():
            if former := node_at(widget, _FORMER):
                path = ("windows", name, "widgets", id_)
                root = without_path(root, *path, _FORMER)
                if goes_back and _has_moved(widget):
                    root = with_path(root, former, *path, "rect")
        if goes_back:
            notes.append(f"{own[0].where}: {_NOTE}")
    return root, notes


def _has_moved(widget: Node) -> bool:
    """Return whether a widget has a `former_rect`, and its `rect` is not overridden."""
    rect, former = node_at(widget, "rect"), node_at(widget, _FORMER)
    return bool(rect and former and rect.where.file == former.where.file)


def _is_placed_by_a_user(widget: Node) -> bool:
    rect = node_at(widget, "rect")
    return rect is not None and not is_shipped(rect.where)


def _covered(moved: Sequence[Node], key: str, own: Sequence[Node]) -> int:
    """Count the overlaps between the user's `own` widgets and the `moved` ones.

    `key` says which rectangle of the moved widgets to use: `rect` or `former_rect`.
    Widgets that show only in classic mode are ignored, as release 2.0 had no such mode.
    """
    usual = [each for each in moved if "classic" not in texts(node_at(each, "when"))]
    return sum(
        place.touches(other) for place in _rects(usual, key) for other in _rects(own)
    )


def _rects(widgets: Sequence[Node], key: str = "rect") -> list[Rect]:
    written = (numbers(widget, key) for widget in widgets)
    return [Rect(*sides) for sides in written if len(sides) == 4]
