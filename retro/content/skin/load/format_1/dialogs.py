"""Adapts a format 1 skin's changes to dialogs that are now laid out automatically."""

from typing import Literal, NamedTuple

from retro.content.skin.load.format_1.old_files import OldFiles
from retro.content.skin.load.shipped_keys import is_shipped, without_shipped
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.yaml.nodes import (
    Items,
    Map,
    Node,
    Scalar,
    entries_of,
    node_at,
    with_path,
    word_at,
)
from retro.content.yaml.values import (
    new_node,
    numbers,
    with_defaults,
    with_values,
)


class _Move(NamedTuple):
    """The widgets that take over the text of a format 1 label, one line each."""

    key: Literal["text", "value", "label"]
    widgets: tuple[str, ...]
    holds_figure: bool = False  # so the widget shows no value of its own


_FIGURES = ("played", "won", "streak", "best_streak", "times")
# By the dialog and the label.
_MOVED_TEXTS = {
    ("statistics", "names"): _Move("text", _FIGURES),
    ("statistics", "figures"): _Move("value", _FIGURES),
    ("statistics", "needed"): _Move("text", ("guesses_needed",)),
    ("statistics", "box_label"): _Move("text", ("guesses_needed",)),
    ("statistics", "totals"): _Move("text", ("played", "won"), holds_figure=True),
    ("statistics", "streaks"): _Move(
        "text", ("streak", "best_streak"), holds_figure=True
    ),
    ("statistics", "average"): _Move(
        "text", ("average", "computer_average"), holds_figure=True
    ),
    ("statistics", "times"): _Move("text", ("times",), holds_figure=True),
    ("more", "skins_label"): _Move("label", ("games",)),
}
_HEADINGS = ("name", "guesses", "seconds")  # labels above the list of best players
# The actions of the buttons that only format 1 has, by their ids.
_GONE_BUTTONS: dict[str, str] = {
    "today": ActionName.TODAY,
    "set_code": ActionName.SET_CODE,
    "challenge": ActionName.CHALLENGE,
    "next_skin": ActionName.NEXT_SKIN,
    "quit": ActionName.QUIT,
    "fewer_holes": f"{ActionName.ADJUST} holes-",
    "fewer_colours": f"{ActionName.ADJUST} colours-",
    "fewer_rows": f"{ActionName.ADJUST} rows-",
    "less_time": f"{ActionName.ADJUST} seconds-",
    "more_holes": f"{ActionName.ADJUST} holes+",
    "more_colours": f"{ActionName.ADJUST} colours+",
    "more_rows": f"{ActionName.ADJUST} rows+",
    "more_time": f"{ActionName.ADJUST} seconds+",
    "custom": f"{ActionName.OPEN} custom",
}
_PLACING_KEYS = ("size", "at", "rows", "footer", "scale")  # of a window
_BUTTON_KEYS = ("look", "default", "after")
_NEED_A_RECT = ("board", "code", "tray")
_KEEP_THEIR_SIZE = ("panel", "icon", "clock")


def has_own_places(old: OldFiles, window: Map) -> bool:
    """Return whether the skin gives positions or sizes that `as_dialog` discards."""
    if not isinstance(node_at(window, "widgets"), Map):
        return False
    widgets = _old_widgets(old, window).values()
    has_rects = any(_loses_rect(old, widget) for widget in widgets)
    return has_rects or old.wrote_any(window, *_PLACING_KEYS)


def as_dialog(old: OldFiles, name: str, window: Map) -> Map:
    """Convert a format 1 window to a dialog that is laid out automatically.

    The skin's texts and styles are kept, and its positions are discarded.
    """
    window = old.drop(window, *_PLACING_KEYS)
    widgets = node_at(window, "widgets")
    if not isinstance(widgets, Map):
        return window
    for id_, widget in _old_widgets(old, window).items():
        if _loses_rect(old, widget):
            widget = _without_rect(widget)
        widgets = _with_old_widget(name, widgets, id_, widget)
    return window.with_key("widgets", widgets)


def _old_widgets(old: OldFiles, window: Map) -> dict[str, Map]:
    """Return the widgets of a window that a file of format 1 mentions."""
    widgets = node_at(window, "widgets")
    return {
        id_: widget
        for id_, widget in entries_of(widgets).items()
        if isinstance(widget, Map) and old.wrote(widgets, id_)
    }


def _loses_rect(old: OldFiles, widget: Map) -> bool:
    return old.wrote(widget, "rect") and word_at(widget, "type") not in _NEED_A_RECT


def _without_rect(widget: Map) -> Map:
    """Return a widget without its `rect`.

    A panel, icon or clock keeps its size, since it has no text to be measured by.
    """
    size = numbers(widget, "rect")[2:]
    if word_at(widget, "type") in _KEEP_THEIR_SIZE and size and min(size) > 0:
        widget = widget.with_key("size", new_node(widget.where, size))
    return widget.without("rect")


def _with_old_widget(dialog: str, widgets: Map, id_: str, widget: Map) -> Map:
    """Return a dialog's widgets with one format 1 widget converted or dropped."""
    kind = word_at(widget, "type")
    if kind in ("check", "radio") and widget.values.keys() & _BUTTON_KEYS:
        return widgets.with_key(id_, with_values(widget, type="button"))
    if kind == "stepper":  # a label in format 1
        return widgets.with_key(id_, widget.without("pen", "align", "middle", "style"))
    move = _MOVED_TEXTS.get((dialog, id_))
    text = node_at(widget, "text")
    if move and isinstance(text, Scalar) and not is_shipped(text.where):
        has_own_type = "type" in without_shipped(widget).values
        if not has_own_type:
            return _with_moved_text(widgets, id_, text, move)
    if kind:
        return widgets.with_key(id_, widget)
    return _with_gone_widget(widgets, id_, widget)


def _with_moved_text(widgets: Map, id_: str, text: Scalar, move: _Move) -> Map:
    """Give each line of a format 1 label to the widget that now shows that line."""
    for target, line in zip(move.widgets, text.text.split("\n"), strict=False):
        widgets = with_path(widgets, Scalar(text.where, line), target, move.key)
        if move.holds_figure:
            widgets = with_path(widgets, Scalar(text.where, ""), target, "value")
    return widgets if id_ in move.widgets else widgets.without(id_)


def _with_gone_widget(widgets: Map, id_: str, widget: Map) -> Map:
    """Convert a format 1 widget that the current dialog no longer has.

    Depending on its keys, it becomes a column heading, a label, a panel or a button. If
    it fits none of these, it is dropped.
    """
    text = node_at(widget, "text")
    headings = node_at(widgets, "table", "headings")
    if text and id_ in _HEADINGS and isinstance(headings, Items):
        headings = _with_heading(headings, id_, text)
        return with_path(widgets, headings, "table", "headings").without(id_)
    if text:
        return widgets.with_key(id_, with_defaults(widget, type="label"))
    if node_at(widget, "sprite"):
        return widgets.with_key(id_, with_defaults(widget, type="panel"))
    if id_ in _GONE_BUTTONS and node_at(widget, "label"):
        button = with_defaults(widget, type="button", action=_GONE_BUTTONS[id_])
        return widgets.with_key(id_, button)
    return widgets.without(id_)


def _with_heading(headings: Items, column: str, text: Node) -> Items:
    items = tuple(
        text if each == column else usual
        for each, usual in zip(_HEADINGS, headings.items, strict=False)
    )
    return headings._replace(items=items)
