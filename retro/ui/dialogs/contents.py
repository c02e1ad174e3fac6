"""Works out which of a dialog's widgets are visible, and which container each is in."""

from retro.content.skin.schema.model import WindowSpec
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import (
    ButtonWidget,
    Container,
    LabelWidget,
    Place,
    Widget,
)
from retro.ui.view import Do, View

# The two outermost containers, or blocks. No skin can write these names.
BODY_BLOCK = "\0body"
BUTTON_BLOCK = "\0buttons"

# For the id of each container, the ids of the widgets in it.
Contents = dict[str, list[str]]


def shown_contents(view: View, spec: WindowSpec, *, ok_is_last: bool) -> Contents:
    """Map each container's id to the ids of the visible widgets in it.

    Only widgets that are placed automatically, which have no `rect`, are included.
    Empty containers are left out, and so are widgets whose container a skin has
    deleted.
    """
    every: Contents = {}
    for id_, widget in spec.widgets.items():
        place = spec.places[id_]
        if not place.rect and _is_shown(view, widget, place):
            every.setdefault(_container_of(spec, id_), []).append(id_)
    if ok_is_last and BUTTON_BLOCK in every:
        every[BUTTON_BLOCK].sort(key=lambda id_: _rank_from_left(spec.widgets[id_]))
    return _without_empty_containers(spec, every)


def _rank_from_left(button: Widget) -> tuple[bool, bool]:
    """Return a sort key that puts the default button last, and Close before it."""
    assert isinstance(button, ButtonWidget)
    return button.default, button.action.name == ActionName.CLOSE


def _is_shown(view: View, widget: Widget, place: Place) -> bool:
    if isinstance(widget, ButtonWidget) and widget.action.name == ActionName.NOTHING:
        return False  # the window that it opened was deleted
    if isinstance(widget, LabelWidget) and not view.text(widget.value or widget.text):
        return False  # its value does not apply
    return place.applies(view.conditions, lambda action: view.enabled(Do(action)))


def _container_of(spec: WindowSpec, id_: str) -> str:
    """Return the id of the container that a widget belongs in.

    If the widget names no container, a button goes in the button block, and any other
    widget in the body.
    """
    named = spec.places[id_].inside
    if named:
        is_deleted = named not in spec.widgets
        if is_deleted or isinstance(spec.widgets[named], Container):
            return named
    return BUTTON_BLOCK if isinstance(spec.widgets[id_], ButtonWidget) else BODY_BLOCK


def _without_empty_containers(spec: WindowSpec, every: Contents) -> Contents:
    """Return `every` without the containers that are empty or unreachable.

    A container is reachable if it is nested inside the body or the button block.
    """
    kept: Contents = {}

    def visit(container: str) -> None:
        inside = []
        for id_ in every.get(container, ()):
            is_container = isinstance(spec.widgets[id_], Container)
            if is_container:
                visit(id_)
            if not is_container or id_ in kept:
                inside.append(id_)
        if inside:
            kept[container] = inside

    visit(BODY_BLOCK)
    visit(BUTTON_BLOCK)
    return kept
