"""What a feature can add to the game: actions, values, lists, dialogs and reactions."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from retro.app.events import Event
from retro.app.host_interface import Input
from retro.content.skin.schema.vocabulary import ActionName, ListSource, Role, ValueName
from retro.game.game import Game
from retro.ui.view import Do, ListRows
from retro.ui.windows.window import Window

T = TypeVar("T")
Outcome = list[Event] | None  # what came of doing something. None is as good as []


def always(*_: object) -> bool:
    return True


def never(*_: object) -> bool:
    return False


def nothing(*_: object) -> None:
    return None


class ActionRow:
    """An entry in the table of actions: its handler, and when it is enabled."""

    def __init__(
        self,
        do: Callable[[Do], Outcome],
        *,
        enabled: Callable[[Do], bool] = always,
        checked: Callable[[Do], bool] = never,
        refuse: Callable[[Do], Outcome] = nothing,
        needs_board: bool = False,
        ends_demo: bool = False,
    ) -> None:
        self.do = do
        self.enabled = enabled
        self.checked = checked  # shows a tick, or lights its button
        self.refuse = refuse  # is done instead while it is not enabled
        self.needs_board = needs_board  # it is disabled while the game has no window
        self.ends_demo = ends_demo


class ListKind(NamedTuple):
    """The callbacks of a list widget, to supply, select and choose its rows.

    Rows are numbered from 0.
    """

    rows: Callable[[Window], ListRows]
    pick: Callable[[int], None] = nothing  # a row has been selected
    choose: Callable[[Window, int], Outcome] | None = None  # the action `choose`


class Dialog(Generic[T]):
    """The temporary state and the callbacks of a dialog window.

    What the player changes there goes into `draft`, and only the dialog's OK applies
    it. `begin` makes the draft as the window opens. The draft is dropped however the
    window closes, so Cancel needs no code. `closed` is called with the window just
    before the draft is dropped; if the player has cancelled, the draft is None already.
    """

    def __init__(
        self,
        *,
        begin: Callable[[], T | None] = nothing,
        can_open: Callable[[], bool] = always,
        closed: Callable[[Window], None] = nothing,
    ) -> None:
        self.draft: T | None = None
        self.begin = begin
        self.can_open = can_open
        self.closed = closed


Actions = Mapping[ActionName, ActionRow]
# Each gives what stands for `{name}` in a text about a game. None blanks that line.
Values = Mapping[ValueName, Callable[[Game], object]]
Lists = Mapping[ListSource, ListKind]
Dialogs = Mapping[Role, Dialog[Any]]


class Feature:
    """The base class for one capability of the game, such as hints or statistics.

    A subclass overrides only the methods that it needs. Its constructor takes the state
    objects ("owners") that it uses, and is called in `features/listed.py`.
    """

    def actions(self) -> Actions:
        """Return the handlers of this feature's actions, by action name."""
        return {}

    def values(self) -> Values:
        """Return a function for each `{name}` in texts that this feature fills in."""
        return {}

    def lists(self) -> Lists:
        """Return the callbacks of the lists whose rows this feature supplies."""
        return {}

    def dialogs(self) -> Dialogs:
        """Return this feature's `Dialog` objects, by the roles of their windows."""
        return {}

    def react(self, event: Event) -> Outcome:
        """Handle an event, and return any further events that result."""
        return None

    def receive(self, input_: Input) -> Outcome:
        """Handle an input from the host that is not the player's, such as a file."""
        return None

    def take_speech(self) -> str:
        """Return what a screen reader is to say now."""
        return ""


def picked_rows(
    window: Window, source: ListSource, labels: list[str], first: int = 0
) -> ListRows:
    """Return a list's rows, with the row that the player picked as the selection.

    If the player has picked none, the row at index `first` is selected.
    """
    if not labels:
        return ListRows(labels)
    return ListRows(labels, min(window.picked.get(source, first), len(labels) - 1))


def move(
    do: Callable[[Do], Outcome],
    enabled: Callable[[Do], bool],
    *,
    refuse: Callable[[Do], Outcome] = nothing,
) -> ActionRow:
    """Make the `ActionRow` for a move in the game.

    The action is disabled while the game has no window, and doing it stops any demo.
    """
    return ActionRow(
        do, enabled=enabled, refuse=refuse, needs_board=True, ends_demo=True
    )
