"""Fills in the missing keys of each widget that `replaces` another widget.

They are copied from the replaced widget, so the replacement follows it when a profile
or a child skin moves it.
"""

from retro.content.skin.load.shipped_keys import without_shipped
from retro.content.yaml.nodes import (
    Map,
    Scalar,
    deleted_in,
    entries_of,
    merge,
    node_at,
    with_path,
)

_NOT_PASSED_ON = ("when", "only_with", "after", "replaces", "spreads_to")


def with_whole_stand_ins(root: Map) -> Map:
    """Fill in each `replaces` widget's missing keys from the widget it replaces.

    If the replaced widget was deleted, the replacement is dropped too.
    """
    for name, window in entries_of(root.values.get("windows")).items():
        widgets = node_at(window, "widgets")
        if isinstance(widgets, Map):
            root = with_path(root, _completed(widgets), "windows", name, "widgets")
    return root


def _completed(widgets: Map) -> Map:
    completed = widgets
    for id_, widget in widgets.values.items():
        replaces = node_at(widget, "replaces")
        if not (isinstance(widget, Map) and isinstance(replaces, Scalar)):
            continue
        other = node_at(widgets, replaces.text)
        own = without_shipped(widget)
        if "replaces" not in own.values and {"type", "rect"} <= own.values.keys():
            # A user's whole widget only happens to have a shipped stand-in's id.
            completed = completed.with_key(id_, own)
        elif isinstance(other, Map):
            under = completed.with_key(id_, other.without(*_NOT_PASSED_ON))
            completed = merge(under, widgets.only(id_), "widgets")
        elif replaces.text in deleted_in(widgets):
            completed = completed.without(id_)
    return completed
