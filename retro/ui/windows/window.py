"""One open window: its program, its place, its focus, and what has been typed and scrolled in it."""

from typing import Literal, NamedTuple

from retro.content.graphics.geometry import Point, Rect, Size
from retro.content.skin.schema.model import WindowSpec
from retro.content.skin.schema.widgets import FieldWidget, KeypadWidget
from retro.game.rules import LARGEST_NUMBER

Program = Literal["desktop", "game", "help"]
# What each kind of field accepts, and how much.
ALPHABETS = {"number": ("0123456789", 10), "initials": ("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 3)}


class Scroll(NamedTuple):
    first: int = 0  # the line at the top
    subject: str = ""  # the topic, or the selected row, that was last brought into view


class Entry(NamedTuple):
    text: str = ""
    is_selected: bool = False  # as a field opens with it, so that typing replaces it


class Placement(NamedTuple):
    """All that the player has done to a window. It outlasts the shell, and suits any layout."""

    name: str
    program: Program
    is_dialog: bool
    is_active: bool
    screen: Size
    rect: Rect | None  # if it has been moved or sized
    maximised: bool
    minimised: bool
    icon_at: Point | None
    focus: str
    values: dict[str, Entry]
    scroll: dict[str, Scroll]


class Window:
    def __init__(self, name: str, spec: WindowSpec, rect: Rect, program: Program, home: bool) -> None:
        self.name, self.spec, self.program = name, spec, program
        self.home = home  # opened by the screen itself, so not a dialog
        self.rect = self._first_rect = rect  # when neither maximised nor minimised
        self.maximised, self.minimised = spec.maximised, False
        self.icon_at: Point | None = None
        self.focus = ""
        self.fields = {id_: w for id_, w in spec.widgets.items() if isinstance(w, FieldWidget)}
        self.values = dict.fromkeys(self.fields, Entry())
        self.scroll: dict[str, Scroll] = {}  # by widget

    @property
    def is_popup(self) -> bool:
        return self.spec.popup and not self.home

    @property
    def is_modal(self) -> bool:
        return self.spec.modal and not self.home

    @property
    def is_normal(self) -> bool:
        return not (self.maximised or self.minimised)

    @property
    def can_restore(self) -> bool:
        return self.minimised or (self.maximised and not self.spec.maximised)

    @property
    def is_dialog(self) -> bool:
        return not (self.home or self.spec.shows_help)

    @property
    def has_too_large_number(self) -> bool:
        text = self.entry("number").text
        return text.isdecimal() and int(text) > LARGEST_NUMBER

    def placement(self, screen: Size, *, is_active: bool) -> Placement:
        rect = None if self.rect == self._first_rect else self.rect
        maximised = self.maximised and not self.spec.maximised
        return Placement(
            self.name,
            self.program,
            self.is_dialog,
            is_active,
            screen,
            rect,
            maximised,
            self.minimised,
            self.icon_at,
            self.focus,
            dict(self.values),
            dict(self.scroll),
        )

    def take_up(self, placement: Placement, screen: Rect) -> None:
        """On a screen of another size, the window keeps its share of the way across and down."""
        rect, (width, height) = placement.rect, placement.screen
        if placement.screen == screen.size:
            self.icon_at = placement.icon_at
            if rect:
                self.rect = Rect(*rect.corner, *map(max, rect.size, self.rect.size))
        elif rect:
            corner = rect.x * screen.width // width, rect.y * screen.height // height
            self.rect = self.spec.snapped(Rect(*corner, *self.rect.size).kept_in(screen))
        self.maximised |= placement.maximised
        self.minimised, self.focus, self.scroll = placement.minimised, placement.focus, dict(placement.scroll)
        self.values = {id_: placement.values.get(id_, entry) for id_, entry in self.values.items()}

    def has_gadget(self, action: str) -> bool:
        """Closing it counts as one."""
        gadgets = self.spec.frame.gadgets.values() if self.spec.frame else ()
        return self.spec.on_close.name == action or any(gadget.action.name == action for gadget in gadgets)

    def maximise(self) -> None:
        self.maximised, self.minimised = True, False

    def restore(self) -> None:
        if self.minimised:
            self.minimised = False
        else:
            self.maximised = self.spec.maximised

    def entry(self, source: str) -> Entry:
        """What is in the field for a number, or for initials."""
        return next(
            (self.values[id_] for id_, field in self.fields.items() if field.source == source), Entry()
        )

    def type(self, key: str) -> bool:
        """Give a key to the field that has the focus, or else to the first. Return whether it was taken."""
        if (id_ := self._field_in_use()) is None:
            return False
        source, (text, is_selected) = self.fields[id_].source, self.values[id_]
        alphabet, longest = ALPHABETS[source]
        keypads = (widget for widget in self.spec.widgets.values() if isinstance(widget, KeypadWidget))
        if source != "number":
            alphabet += "".join(_capital(char) for keypad in keypads for char in keypad.characters)
        char = _capital(key.removeprefix("shift+"))
        kept = "" if is_selected else text
        if key in ("backspace", "delete"):
            self.values[id_] = Entry(kept[:-1])
            return True
        if len(char) == 1 and char in alphabet:
            self.values[id_] = Entry((kept + char)[:longest])
        return len(char) == 1

    def rub_out(self) -> None:
        """Remove the last character. What stands in for a hidden number goes whole."""
        if id_ := self._field_in_use():
            text, is_selected = self.values[id_]
            self.values[id_] = Entry("" if is_selected and not text.isalnum() else text[:-1])

    def _field_in_use(self) -> str | None:
        return self.focus if self.focus in self.fields else next(iter(self.fields), None)


def _capital(char: str) -> str:
    """ß has none of one letter."""
    return char.upper() if len(char.upper()) == len(char) else char
