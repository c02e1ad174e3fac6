"""One open window: its place, its focus, and what was typed and scrolled in it."""

from typing import Literal, NamedTuple

from retro.content.graphics.geometry import Point, Rect, Size
from retro.content.saves.choices import DocumentState, KeptWindow
from retro.content.skin.schema.actions import Action, Template
from retro.content.skin.schema.looks import Frame
from retro.content.skin.schema.model import Document, WindowSpec
from retro.content.skin.schema.vocabulary import (
    ActionName,
    BoxKind,
    FieldSource,
    ListSource,
    Role,
)
from retro.content.skin.schema.widgets import FieldWidget, KeypadWidget
from retro.game.rules import LARGEST_NUMBER
from retro.ui.messages import Message
from retro.ui.windows.entry import Entry, all_selected

Program = Literal["desktop", "game", "help"]
DOCUMENT = "group"  # the name of a window inside another
LEAST_DOCUMENT = Size(100, 60)


class Alphabet(NamedTuple):
    """The characters that a kind of edit box accepts, and its maximum length."""

    characters: str  # with none, it accepts any
    longest: int


ALPHABETS = {
    FieldSource.NUMBER: Alphabet("0123456789", 10),
    FieldSource.INITIALS: Alphabet("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 3),
    FieldSource.TEXT: Alphabet("", 40),
}


class Scroll(NamedTuple):
    """How far one widget is scrolled."""

    first: int = 0  # the line at the top
    subject: str = ""  # the topic, or the selected row, that was last brought into view


class Placement(NamedTuple):
    """A snapshot of a window's geometry, focus, typed text and scroll positions.

    Another shell can restore it, even with a different screen size.
    """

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
    """An open window.

    `spec` is its fixed definition, from the skin. The other attributes hold its current
    state. A window may hold one inner window, which is called its document.
    """

    def __init__(
        self, name: str, spec: WindowSpec, rect: Rect, program: Program, is_main: bool
    ) -> None:
        self.name = name
        self.spec = spec
        self.program = program
        self.is_main = is_main  # opened by the screen itself, so not a dialog
        self.opened = 0  # a later window has a higher number
        self.devices = frozenset[str]()  # the conditions of the device that opened it

        # Its place
        self.rect = rect  # when neither maximised nor minimised
        self._first_rect = rect
        self.maximised = spec.maximised
        self.minimised = False
        self.icon_at: Point | None = None

        # Its contents
        self.message: Message | None = None  # if it is a message box
        self.focus = ""  # the id of the part that has it
        self.fields = {
            id_: widget
            for id_, widget in spec.widgets.items()
            if isinstance(widget, FieldWidget)
        }
        self.values = dict.fromkeys(self.fields, Entry())  # by field
        self.digits = ""  # typed in a row into the stepper that has the focus
        self.scroll: dict[str, Scroll] = {}  # by widget
        self.picked: dict[ListSource, int] = {}  # each list's selected row
        self.found: tuple[str, ...] = ()  # the topics that a search of the help found
        self.icons = KeptWindow()  # of which only the places of the icons are in use
        self.view = Point()  # how far its icons are scrolled, if its frame has bars

        self.parent: Window | None = None  # the window whose document this is
        self.document = self._new_document(spec.document) if spec.document else None

    # What kind of window it is

    @property
    def top_level(self) -> "Window":
        """The parent window if this is an inner window, or else the window itself."""
        return self.parent or self

    @property
    def is_popup(self) -> bool:
        """Whether the window closes as soon as another window is activated."""
        return self.spec.popup and not self.is_main

    @property
    def is_modal(self) -> bool:
        """Whether the window must be answered before others can be used."""
        return self.spec.modal and not self.is_main

    @property
    def needs_answer(self) -> bool:
        """Whether the window is a modal question that only its buttons can close."""
        is_question = self.message is not None and self.message.kind == BoxKind.QUESTION
        return is_question and self.is_modal

    @property
    def is_dialog(self) -> bool:
        """Whether the window is a dialog: neither a main window nor the help."""
        return not (self.is_main or self.spec.role == Role.HELP)

    @property
    def is_backdrop(self) -> bool:
        """Whether this is a frameless main window, which is never raised."""
        return self.is_main and not self.spec.frame

    def has_gadget(self, action: ActionName) -> bool:
        """Return whether the window's frame has a button for this action.

        The result is also True if this is the action that closing the window does.
        """
        if self.spec.on_close.name == action:
            return True
        gadgets = self.spec.frame.gadgets.values() if self.spec.frame else ()
        return any(gadget.action.name == action for gadget in gadgets)

    # Its place

    @property
    def fills_its_room(self) -> bool:
        """Whether the window is `maximised`, and not also `minimised`."""
        return self.maximised and not self.minimised

    def maximise(self) -> None:
        """Make the window fill the screen, or its parent window."""
        self.maximised = True
        self.minimised = False

    def restore(self) -> None:
        """Un-minimise the window if it is minimised, or else un-maximise it."""
        if self.minimised:
            self.minimised = False
        else:
            self.maximised = self.spec.maximised

    def open_at(self, rect: Rect) -> None:
        """Set the window's initial rectangle, without marking the window as moved."""
        self.rect = rect
        self._first_rect = rect

    # Keeping what the player has done

    def placement(self, screen: Size, *, is_active: bool) -> Placement:
        """Return a snapshot of the window's state, which `place_as` can restore."""
        return Placement(
            name=self.name,
            program=self.program,
            is_dialog=self.is_dialog,
            is_active=is_active,
            screen=screen,
            maximised=self.maximised and not self.spec.maximised,
            minimised=self.minimised,
            icon_at=self.icon_at,
            focus=self.focus,
            values=dict(self.values),
            scroll=dict(self.scroll),
            kept=self.kept(),
            view=self.view,
        )

    def place_as(self, placement: Placement, screen: Rect) -> None:
        """Restore the window from a snapshot that `placement` made.

        On a screen of another size, the window's position is scaled in proportion.
        """
        rect = placement.kept.rect  # if it has been moved or sized
        if placement.screen == screen.size:
            self.icon_at = placement.icon_at
            self.view = placement.view
            self.arrange_inside(placement.kept)
            if rect:
                keeps_size = self.is_dialog and not self.spec.stretch
                self.rect = Rect(*rect.corner, *self.rect.size) if keeps_size else rect
        elif rect:
            corner = rect.corner.mapped(placement.screen, screen.size)
            moved = Rect(*corner, *self.rect.size).kept_in(screen)
            self.rect = self.spec.snapped(moved)
        self.maximised = self.maximised or placement.maximised
        self.minimised = placement.minimised
        self.focus = placement.focus
        self.scroll = dict(placement.scroll)
        self.values = {
            id_: placement.values.get(id_, entry) for id_, entry in self.values.items()
        }

    def kept(self) -> KeptWindow:
        """Return the geometry to save for the window, its icons and inner window."""
        has_moved = self.rect != self._first_rect
        kept = self.icons._replace(rect=self.rect if has_moved else None)
        if self.document is None:
            return kept
        state = _state_of(self.document)
        return kept._replace(document=self.document.rect, document_state=state)

    def arrange_inside(self, kept: KeptWindow) -> None:
        """Restore the saved positions of the window's icons and its inner window."""
        self.icons = kept
        if document := self.document:
            document.rect = kept.document or document.rect
            document.maximised = kept.document_state == "maximised"
            document.minimised = kept.document_state == "minimised"

    # Typing

    @property
    def keypads(self) -> list[KeypadWidget]:
        """The window's on-screen keypads, for typing by touch or with a gamepad."""
        widgets = self.spec.widgets.values()
        return [widget for widget in widgets if isinstance(widget, KeypadWidget)]

    @property
    def has_too_large_number(self) -> bool:
        """Whether the number field holds more than the largest game number."""
        text = self.entry(FieldSource.NUMBER).text
        return text.isdecimal() and int(text) > LARGEST_NUMBER

    def entry(self, source: FieldSource) -> Entry:
        """Return the contents of the field for `source`, or else an empty entry."""
        for id_, field in self.fields.items():
            if field.source == source:
                return self.values[id_]
        return Entry()

    def type(self, key: str) -> bool:
        """Type a key into the focused field, or else into the first field.

        Return whether the key was consumed.
        """
        id_ = self._field_in_use()
        if id_ is None:
            return False
        entry = self.values[id_]
        if edited := entry.after_key(key):
            self.values[id_] = edited
            return True
        source = self.fields[id_].source
        char = _character_for(key, source)
        if len(char) != 1:
            return False
        if self._accepts(source, char):
            self.values[id_] = entry.typed(char, ALPHABETS[source].longest)
        return True

    def paste(self, id_: str, text: str) -> None:
        """Paste text into a field, dropping characters that are invalid or too many."""
        source = self.fields[id_].source
        entry = self.values[id_]
        if source != FieldSource.TEXT:
            text = "".join(map(_capital, text))
        accepted = "".join(char for char in text if self._accepts(source, char))
        longest = ALPHABETS[source].longest
        room = longest - len(entry.text) + len(entry.selected)
        if accepted:
            self.values[id_] = entry.replaced(accepted[:room])

    def rub_out(self) -> None:
        """Delete as Backspace does, for an on-screen keypad.

        If the field's initial text is still all selected, only its last character is
        deleted.
        """
        if id_ := self._field_in_use():
            entry = self.values[id_]
            if entry == all_selected(entry.text):
                self.values[id_] = entry.placed(len(entry.text))
            self.type("backspace")

    def _field_in_use(self) -> str | None:
        """Return the id of the field that has the focus, or else of the first."""
        if self.focus in self.fields:
            return self.focus
        return next(iter(self.fields), None)

    def _accepts(self, source: FieldSource, char: str) -> bool:
        """Return whether a field accepts a character.

        A field for initials also accepts every character on the window's keypads.
        """
        characters = ALPHABETS[source].characters
        if source == FieldSource.INITIALS:
            for keypad in self.keypads:
                characters += "".join(_capital(key) for key in keypad.characters)
        return not characters or char in characters

    def _new_document(self, document: Document) -> "Window":
        """Make the window that lies inside this one. It starts maximised."""
        spec = WindowSpec(
            where=self.spec.where,
            places={},
            widgets={},
            size=LEAST_DOCUMENT,
            title=Template(document.title),
            frame=_frame_of(document),
            icon=document.icon,
            on_close=Action(ActionName.MINIMISE),
        )
        rect = document.rect.of(self.spec.room, self.spec.scale)
        inner = Window(DOCUMENT, spec, rect, self.program, is_main=True)
        inner.parent = self
        inner.maximised = True
        return inner


def _frame_of(document: Document) -> Frame:
    """Return an inner window's frame, with `document.control` as its control box."""
    gadgets = dict(document.frame.gadgets)
    control_boxes = (
        name
        for name, gadget in gadgets.items()
        if gadget.action.name == ActionName.CONTROL
    )
    name = next(control_boxes, "control")
    gadgets[name] = document.control
    return document.frame._replace(gadgets=gadgets)


def _state_of(document: Window) -> DocumentState:
    if document.minimised:
        return "minimised"
    return "maximised" if document.maximised else "normal"


def _character_for(key: str, source: FieldSource) -> str:
    """Return the character that a key types in a field.

    For a key that types nothing, such as Tab, the result is the key's name, which is
    longer than one character.
    """
    if source != FieldSource.TEXT or key.startswith("shift+"):
        return _capital(key.removeprefix("shift+"))
    return " " if key == "space" else key


def _capital(char: str) -> str:
    """Return a letter in upper case, or unchanged if that would be two letters.

    An example is ß, whose upper case is SS.
    """
    capital = char.upper()
    return capital if len(capital) == len(char) else char
