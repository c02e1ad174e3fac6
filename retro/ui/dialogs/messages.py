"""Message boxes: what one says, and the widgets that it is made of."""

from pathlib import Path
from typing import Literal, NamedTuple

from retro.content.graphics.geometry import Size
from retro.content.problems import Where
from retro.content.skin.schema import widgets as specs
from retro.content.skin.schema.actions import Action, KeyName, Template
from retro.content.skin.schema.looks import Theme
from retro.content.skin.schema.model import WindowSpec
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import Place, Widget
from retro.game.game import Game
from retro.ui.view import Line

MESSAGE = "message"
NOWHERE = Where(Path())
PAGE = Size(52, 20)  # of a sheet that is one of several, in digits and lines
Kind = Literal[
    "information",
    "warning",
    "question",
    "result",
    "review",
    "page",
    "shared",
    "placard",
]


class Button(NamedTuple):
    """A button of a message box. Its action is spelt as in a skin."""

    id: str  # `ok` is the default
    label: str
    action: str


class Message(NamedTuple):
    """What a message box says and offers."""

    text: str
    kind: Kind = "information"
    buttons: tuple[Button, ...] = ()  # in place of a lone OK
    lines: tuple[Line, ...] = ()  # of a sheet under the text
    title: str = "{title}"
    game: Game | None = None  # that it reviews


def message_box(theme: Theme, message: Message) -> WindowSpec:
    """Return a message's window, with its widgets still to be placed.

    Each `page` has the same size, so that its buttons stay put.
    """
    look, font, widgets, places = (
        theme.message,
        theme.list.pen.font,
        dict[str, Widget](),
        dict[str, Place](),
    )
    sign = look.warning if message.kind in ("warning", "question") else look.information
    if message.lines:
        widgets["text"] = specs.LabelWidget(NOWHERE, Template(message.text))
        widgets["sheet"] = specs.ReviewWidget(NOWHERE)
        if message.kind == "page":
            places["sheet"] = Place(
                size=Size(PAGE.width * font.width("0"), PAGE.height * font.height)
            )
    else:
        widgets["line"] = specs.RowWidget(NOWHERE)
        widgets |= {"sign": specs.PanelWidget(NOWHERE, sprite=sign)} if sign else {}
        text = specs.LabelWidget(
            NOWHERE, Template(message.text), pen=look.pen, middle=True
        )
        widgets["text"] = (
            text._replace(align="centre") if theme.dialog_look.panel else text
        )
        places |= dict.fromkeys(("sign", "text"), Place(inside="line"))
    for id_, label, action in message.buttons or (
        Button("ok", look.ok, ActionName.CLOSE),
    ):
        own_look = None if message.lines else look.button
        widgets[id_] = specs.ButtonWidget(
            NOWHERE,
            label,
            Action(ActionName(action.partition(" ")[0]), action.partition(" ")[2]),
            own_look,
            id_ == "ok",
        )
    # Where boxes are modal, a question must be answered.
    keys = (
        {KeyName("esc"): Action(ActionName.NOTHING)}
        if message.kind == "question" and look.modal
        else {}
    )
    places = {id_: places.get(id_, Place()) for id_ in widgets}
    return WindowSpec(
        NOWHERE, places, widgets, title=Template(message.title), keys=keys
    )
