"""The interface's read-only view of the game, and the commands that it can send."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.font import Face
from retro.content.graphics.geometry import Size
from retro.content.saves.choices import Choices
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import ConditionName, ListSource
from retro.game.game import Game
from retro.ui.messages import Line
from retro.ui.windows.window import Window

if TYPE_CHECKING:
    from retro.ui.label.content import Label


class Do(NamedTuple):
    """A command to do one of the actions that a skin can name."""

    action: Action
    window: Window | None = None  # the one that it came from
    repeated: bool = False  # by a click that closely followed another on the same part
    is_confirmed: bool = False  # the player has answered Yes to a question about it

    @property
    def argument(self) -> str:
        """The word after the action's name, as in `open statistics`."""
        return self.action.argument


class Put(NamedTuple):
    """A command to put a peg into one hole of the row being filled."""

    hole: int
    peg: int | None  # None takes the peg out


class ChooseHole(NamedTuple):
    """A command to choose the hole that the next colour goes into."""

    hole: int


class Swap(NamedTuple):
    """A command to swap what is in two holes of the row being filled."""

    source: int
    target: int


class Note(NamedTuple):
    """A command to record the player's note about a peg.

    With a `hole`, the peg is kept in that hole for later rows. Without one, its colour
    is crossed out in the tray.
    """

    peg: int
    hole: int | None = None  # None crosses the colour out


class Pick(NamedTuple):
    """A command to select a row of a list."""

    source: ListSource
    row: int


class Beep(NamedTuple):
    """A command to beep, sent on a click in a window that a modal dialog blocks."""


Command = Do | Put | ChooseHole | Swap | Note | Pick | Beep


class ListRows(NamedTuple):
    """The rows of a list box, and which of them is selected."""

    labels: Sequence[str]  # a tab starts a new column
    selected: int | None = None
    faces: Sequence[Face | None] = ()  # for each row, if they are in different scripts
    # What a double click does, unless the list has an action.
    preview: Action | None = None
    is_nameless: bool = False  # the first column only numbers the rows, with no heading


class View(Protocol):
    """All that the interface can see of the running game. Nothing here changes it."""

    @property
    def skin(self) -> Skin:
        """The skin in use, in its current profile and language."""

    @property
    def game(self) -> Game:
        """The game on the board."""

    @property
    def now(self) -> int:
        """The time, in milliseconds."""

    @property
    def choices(self) -> Choices:
        """The player's saved settings."""

    @property
    def conditions(self) -> frozenset[str]:
        """The conditions that hold, such as `touch` and `4+ holes`."""

    @property
    def monitor(self) -> Size | None:
        """The size of the monitor, if that is known."""

    @property
    def confines_windows(self) -> bool:
        """Whether windows must stay in view, as in a kiosk."""

    def text(self, template: str) -> str:
        """Return a text with its `{values}` filled in."""

    def enabled(self, command: Do) -> bool:
        """Return whether a command can be done now."""

    def checked(self, command: Do) -> bool:
        """Return whether a command's option is on, or is the current choice."""

    def list_rows(self, source: ListSource, window: Window) -> ListRows:
        """Return what a list in this window shows."""

    def review_lines(self) -> tuple[Line, ...]:
        """Return the lines that a review widget shows."""

    def skin_titles(self) -> dict[str, str]:
        """Map the name of each skin on offer to its title."""

    def skin_lineage(self, name: str) -> Sequence[str]:
        """Return the names of a skin and of those that it extends, nearest first."""

    def skin_icon(self, name: str) -> Sprite | None:
        """Return a skin's own icon, if it has one."""

    def wins_by_guesses(self) -> Sequence[int]:
        """Return how many games were won in one guess, in two, and so on."""

    def notice(self) -> str:
        """Return the warning that lies over the screen now, if any."""

    def label(self) -> "Label | None":
        """Return the contents of the kiosk's side panel, or None if there is none."""


def is_by_touch(view: View) -> bool:
    """Return whether the player is using a touch screen just now."""
    return ConditionName.TOUCH in view.conditions
