"""What the interface may ask of the game, and what it asks the game to do."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from retro.content.config import Placard
from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.font import Face
from retro.content.graphics.geometry import Size
from retro.content.saves.choices import Choices
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import ListSource
from retro.game.game import Game
from retro.ui.windows.window import Window


class Do(NamedTuple):
    action: Action
    window: Window | None = None  # the one that it came from
    repeated: bool = False  # by a click that closely followed another on the same part

    @property
    def argument(self) -> str:
        return self.action.argument


class Put(NamedTuple):
    hole: int
    peg: int | None  # None takes the peg out


class ChooseHole(NamedTuple):
    hole: int


class Swap(NamedTuple):
    source: int
    target: int


class Note(NamedTuple):
    peg: int
    hole: int | None = None  # to hold it in; or else its colour is crossed out


class Pick(NamedTuple):
    source: ListSource
    row: int


Command = Do | Put | ChooseHole | Swap | Note | Pick


class ListRows(NamedTuple):
    labels: Sequence[str]  # a tab starts a new column
    selected: int | None = None
    faces: Sequence[Face | None] = ()  # for each row, if they are in different scripts
    preview: Action | None = (
        None  # what a double click does, unless the list has an action
    )


class StripButton(NamedTuple):
    id: str
    label: str
    action: Action
    face: Face | None = None  # for the letters that the strip's font lacks


class Line(NamedTuple):
    """Of a sheet in a message box. Each part may be missing. Words alone are a paragraph, which wraps."""

    words: str = ""
    pegs: tuple[int, ...] = ()
    keys: str = ""
    number: int = 0  # of a row, which can then be chosen if it has an action
    action: Action | None = None


class Banners(NamedTuple):
    """What lies over the whole screen."""

    notice: str = ""
    countdown: str = ""
    invitation: str = ""
    placard: Placard = Placard()


class View(Protocol):
    @property
    def skin(self) -> Skin: ...
    @property
    def game(self) -> Game: ...
    @property
    def now(self) -> int: ...
    @property
    def choices(self) -> Choices: ...
    @property
    def conditions(self) -> frozenset[str]: ...
    @property
    def monitor(self) -> Size | None: ...
    @property
    def confines_windows(self) -> bool: ...
    def text(self, template: str) -> str: ...
    def enabled(self, command: Do) -> bool: ...
    def checked(self, command: Do) -> bool: ...
    def list_rows(self, source: ListSource, window: Window) -> ListRows: ...
    def review_lines(self) -> tuple[Line, ...]: ...
    def skin_titles(self) -> dict[str, str]: ...
    def skin_lineage(self, name: str) -> Sequence[str]: ...
    def skin_icon(self, name: str) -> Sprite | None: ...
    def wins_by_guesses(self) -> Sequence[int]: ...
    def banners(self) -> Banners: ...
    def strip_buttons(self) -> tuple[StripButton, ...]: ...
