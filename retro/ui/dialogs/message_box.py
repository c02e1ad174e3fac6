"""Makes the window of a message box, from a message and the skin's buttons for it."""

from pathlib import Path

from retro.content.problems import Where
from retro.content.skin.schema import widgets as specs
from retro.content.skin.schema.actions import Action, KeyName, Template
from retro.content.skin.schema.looks import Theme
from retro.content.skin.schema.model import Skin, WindowSpec
from retro.content.skin.schema.vocabulary import ActionName, BoxKind
from retro.content.skin.schema.widgets import Place, Widget
from retro.content.templates import filled
from retro.ui.messages import Message

BOX_NAME = "message"  # of the window. Only one box is open at a time
NOWHERE = Where(Path())

Placed = dict[str, tuple[Widget, Place]]


def message_box(skin: Skin, theme: Theme, message: Message) -> WindowSpec:
    """Return the window spec for a message box. Its widgets have no positions yet."""
    body = _sheet(message) if message.lines else _sign_and_text(theme, message)
    widgets = body | _buttons(skin, theme, message)
    keys = {}
    if message.kind == BoxKind.QUESTION and theme.message.modal:
        keys[KeyName("esc")] = Action(ActionName.NOTHING)  # it must be answered
    return WindowSpec(
        where=NOWHERE,
        places={id_: place for id_, (_, place) in widgets.items()},
        widgets={id_: widget for id_, (widget, _) in widgets.items()},
        title=Template(message.title),
        keys=keys,
    )


def _sheet(message: Message) -> Placed:
    return {
        "text": (specs.LabelWidget(NOWHERE, Template(message.text)), Place()),
        "sheet": (specs.ReviewWidget(NOWHERE), Place()),
    }


def _sign_and_text(theme: Theme, message: Message) -> Placed:
    look = theme.message
    is_warning = message.kind in (BoxKind.WARNING, BoxKind.QUESTION)
    sign = look.warning if is_warning else look.information
    text = specs.LabelWidget(NOWHERE, Template(message.text), pen=look.pen, middle=True)
    if theme.dialog_look.panel:
        text = text._replace(align="centre")
    widgets: Placed = {"line": (specs.RowWidget(NOWHERE), Place())}
    if sign:
        widgets["sign"] = specs.PanelWidget(NOWHERE, sprite=sign), Place(inside="line")
    widgets["text"] = text, Place(inside="line")
    return widgets


def _buttons(skin: Skin, theme: Theme, message: Message) -> Placed:
    labels = skin.phrases.buttons._asdict() | {"ok": theme.message.ok}
    look = None if message.lines else theme.message.button
    widgets: Placed = {}
    for id_, button in skin.buttons_of(message.kind).items():
        label = filled(button.label, labels)
        widget = specs.ButtonWidget(NOWHERE, label, button.action, look, button.default)
        widgets[id_] = widget, Place(when=button.when, only_with=button.only_with)
    return widgets
