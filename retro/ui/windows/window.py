"""One open window: its program, its place, its focus, and what has been typed and scrolled in it."""

from typing import Literal, NamedTuple

from retro.content.graphics.geometry import Point, Rect, Size
from retro.content.saves.choices import DocumentState, KeptWindow
from retro.content.skin.schema.actions import Action, Template
from retro.content.skin.schema.model import Document, WindowSpec
from retro.content.skin.schema.vocabulary import ActionName, FieldSource, Role
from retro.content.skin.schema.widgets import FieldWidget, KeypadWidget
from retro.game.rules import LARGEST_NUMBER
from retro.ui.windows.entry import Entry, all_selected

Program = Literal["desktop", "game", "help"]
# What each kind of field accepts, and how much.
ALPHABETS = {
    "number": ("0123456789", 10),
    "initials": ("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 3),
    "text": ("", 40),
}
DOCUMENT = "group"  # the name of a window inside another
LEAST_DOCUMENT = Size(100, 60)


class Scroll(NamedTuple):
    first: int = 0  # the line at the top
    subject: str = ""  # the topic, or the selected row, that was last brought into view


class Placement(NamedTuple):
    """All that the player has done to a window. It outlasts the shell, and suits any layout."""

    name: str
    program: Program
    is_dialog: bool
    is_active: bool
    screen: Size
    maximised: bool
    minimised: bool
    icon_at: Point | None
    focus: str
    values: dict[str, Entry]
    scroll: dict[str, Scroll]
    kept: KeptWindow
    view: Point


class Window:
    def __init__(
        self, name: str, spec: WindowSpec, rect: Rect, program: Program, is_main: bool
    ) -> None:
        self.name, self.spec, self.program = name, spec, program
        self.is_main = is_main  # opened by the screen itself, so not a dialog
        self.rect = self._first_rect = rect  # when neither maximised nor minimised
        self.maximised, self.minimised = spec.maximised, False
        self.icon_at: Point | None = None
        self.focus = ""
        self.devices = frozenset[str]()  # the tags of the device that opened it
        self.fields = {
            id_: w for id_, w in spec.widgets.items() if isinstance(w, FieldWidget)
        }
        self.values = dict.fromkeys(self.fields, Entry())
        self.scroll: dict[str, Scroll] = {}  # by widget
        self.picked: dict[
            str, int
        ] = {}  # the row that was picked in each list, by source
        self.found: tuple[str, ...] = ()  # topics
        self.icons = KeptWindow()  # of which only the places of the icons are in use
        self.view = Point()  # how far its icons are scrolled, if its frame has bars
        self.opened = 0  # a later window has a higher number
        self.parent: Window | None = None
        self.document = self._document_for(spec.document) if spec.document else None

    @property
    def top_level(self) -> "Window":
        return self.parent or self

    @property
    def is_popup(self) -> bool:
        return self.spec.popup and not self.is_main

    @property
    def is_modal(self) -> bool:
        return self.spec.modal and not self.is_main

    @property
    def is_dialog(self) -> bool:
        return not (self.is_main or self.spec.role == Role.HELP)

    @property
    def has_too_large_number(self) -> bool:
        text = self.entry(FieldSource.NUMBER).text
        return text.isdecimal() and int(text) > LARGEST_NUMBER

    def placement(self, screen: Size, *, is_active: bool) -> Placement:
        identity = self.name, self.program, self.is_dialog, is_active, screen
        frame = self.maximised and not self.spec.maximised, self.minimised, self.icon_at
        contents = (
            self.focus,
            dict(self.values),
            dict(self.scroll),
            self.kept(),
            self.view,
        )
        return Placement(*(identity + frame + contents))

    def kept(self) -> KeptWindow:
        kept = self.icons._replace(
            rect=None if self.rect == self._first_rect else self.rect
        )
        if inner := self.document:
            state: DocumentState = (
                "minimised"
                if inner.minimised
                else "maximised"
                if inner.maximised
                else "normal"
            )
            return kept._replace(document=inner.rect, document_state=state)
        return kept

    def arrange_inside(self, kept: KeptWindow) -> None:
        self.icons = kept
        if inner := self.document:
            inner.rect = kept.document or inner.rect
            inner.maximised = kept.document_state == "maximised"
            inner.minimised = kept.document_state == "minimised"

    def place_as(self, placement: Placement, screen: Rect) -> None:
        """On a screen of another size, the window keeps its share of the way across and down."""
        rect = placement.kept.rect  # if it has been moved or sized
        if placement.screen == screen.size:
            self.icon_at, self.view = placement.icon_at, placement.view
            self.arrange_inside(placement.kept)
            if rect:
                keeps_size = self.is_dialog and not self.spec.stretch
                self.rect = Rect(*rect.corner, *self.rect.size) if keeps_size else rect
        elif rect:
            corner = rect.corner.mapped(placement.screen, screen.size)
            self.rect = self.spec.snapped(
                Rect(*corner, *self.rect.size).kept_in(screen)
            )
        self.maximised |= placement.maximised
        self.minimised, self.focus, self.scroll = (
            placement.minimised,
            placement.focus,
            dict(placement.scroll),
        )
        self.values = {
            id_: placement.values.get(id_, entry) for id_, entry in self.values.items()
        }

    def has_gadget(self, action: str) -> bool:
        """Whether its frame has a gadget with that action, or closing it does that."""
        gadgets = self.spec.frame.gadgets.values() if self.spec.frame else ()
        return self.spec.on_close.name == action or any(
            gadget.action.name == action for gadget in gadgets
        )

    def maximise(self) -> None:
        self.maximised, self.minimised = True, False

    def open_at(self, rect: Rect) -> None:
        """Give it another first place, which does not count as the player's."""
        self.rect = self._first_rect = rect

    def restore(self) -> None:
        if self.minimised:
            self.minimised = False
        else:
            self.maximised = self.spec.maximised

    def entry(self, source: str) -> Entry:
        """What is in the field of that kind."""
        entries = (
            self.values[id_]
            for id_, field in self.fields.items()
            if field.source == source
        )
        return next(entries, Entry())

    def type(self, key: str) -> bool:
        """Give a key to the field that has the focus, or else to the first. Return whether it was taken."""
        if (id_ := self._field_in_use()) is None:
            return False
        source, entry = self.fields[id_].source, self.values[id_]
        if edited := entry.after_key(key):
            self.values[id_] = edited
            return True
        alphabet, longest = ALPHABETS[source]
        keypads = (
            widget
            for widget in self.spec.widgets.values()
            if isinstance(widget, KeypadWidget)
        )
        if source == "initials":
            alphabet += "".join(
                _capital(char) for keypad in keypads for char in keypad.characters
            )
        char = (
            " " if key == "space" and source == "text" else key.removeprefix("shift+")
        )
        if source != "text" or key.startswith("shift+"):
            char = _capital(char)
        if len(char) == 1 and (char in alphabet or not alphabet):
            self.values[id_] = entry.typed(char, longest)
        return len(char) == 1

    def rub_out(self) -> None:
        """As Backspace, but of the number that the field opened with, only the last digit goes."""
        if id_ := self._field_in_use():
            entry = self.values[id_]
            is_as_opened = entry == all_selected(entry.text)
            self.values[id_] = entry.placed(len(entry.text)) if is_as_opened else entry
            self.type("backspace")

    def _document_for(self, document: Document) -> "Window":
        spec = WindowSpec(
            self.spec.where, {}, {}, LEAST_DOCUMENT, title=Template(document.title)
        )
        frame = document.frame._replace(
            gadgets=document.frame.gadgets | {"control": document.control}
        )
        spec = spec._replace(
            frame=frame, icon=document.icon, on_close=Action(ActionName.MINIMISE)
        )
        rect = document.rect.of(self.spec.room, self.spec.scale)
        inner = Window(DOCUMENT, spec, rect, self.program, is_main=True)
        inner.parent, inner.maximised = self, True
        return inner

    def _field_in_use(self) -> str | None:
        return (
            self.focus if self.focus in self.fields else next(iter(self.fields), None)
        )


def _capital(char: str) -> str:
    """ß has none of one letter."""
    return char.upper() if len(char.upper()) == len(char) else char
