"""Dispatches the commands from the user interface to the features' handlers."""

from retro.app.dialogs import OpenDialogs
from retro.app.events import Event, Moment
from retro.app.feature import ActionRow, Feature, ListKind, Outcome, never, nothing
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.conditions import holds
from retro.content.skin.schema.vocabulary import ActionName, ListSource
from retro.content.skin.schema.widgets import ListWidget
from retro.ui.shell_actions import SHELL_ACTIONS
from retro.ui.view import Beep, ChooseHole, Command, Do, ListRows, Note, Pick, Put, Swap
from retro.ui.windows.window import Window

# For an action that no feature of this run has, or that only marks a frame's gadget.
_UNAVAILABLE = ActionRow(nothing, enabled=never)
_EMPTY_LIST = ListKind(rows=lambda _: ListRows(()))


class Commands:
    """Holds the tables of all actions and lists, and carries out commands.

    It defines the actions that any window can have. Features add the others.
    """

    def __init__(self, screen: Screen, play: Play, dialogs: OpenDialogs) -> None:
        self._screen = screen
        self._play = play
        self._dialogs = dialogs
        self._lists: dict[ListSource, ListKind] = {}
        in_shell = self._do_in_shell
        possible = self._is_possible_in_shell
        self._actions = {
            **dict.fromkeys(SHELL_ACTIONS, ActionRow(in_shell, enabled=possible)),
            ActionName.SHOW_DOCUMENT: ActionRow(
                in_shell, enabled=possible, checked=possible
            ),
            ActionName.TELL: ActionRow(in_shell),
            ActionName.OPEN: ActionRow(self._open, enabled=self._may_open),
            ActionName.ACCEPT: ActionRow(self._accept),
            ActionName.CLOSE: ActionRow(self._close, enabled=possible),
            ActionName.CHOOSE: ActionRow(self._choose, enabled=self._can_choose),
            ActionName.YES: ActionRow(self._answer_yes),
        }

    def add(self, feature: Feature) -> None:
        """Register a feature's actions and lists."""
        self._actions.update(feature.actions())
        self._lists.update(feature.lists())

    def is_enabled(self, command: Do) -> bool:
        row = self._row_for(command)
        if row.needs_board and self._screen.shell.on_desktop:
            return False
        return row.enabled(command)

    def is_checked(self, command: Do) -> bool:
        return self._row_for(command).checked(command)

    def list_rows(self, source: ListSource, window: Window) -> ListRows:
        return self._list(source).rows(window)

    def perform(self, command: Command) -> list[Event]:
        """Carry out a command. Raise InputError for a skin that cannot be loaded."""
        match command:
            case Do():
                return self._do(self._as_its_window_means_it(command)) or []
            case Put(hole, peg):
                self._play.stop_demo()
                return self._play.arrange({hole: peg})
            case ChooseHole(hole):
                self._play.stop_demo()
                self._play.choose_hole(hole)
                return []
            case Swap(source, target):
                self._play.stop_demo()
                return self._play.swap(source, target)
            case Note(peg, hole):
                return self._play.note(peg, hole)
            case Beep():
                return [Moment.BLOCKED]
            case Pick(source, row):
                self._list(source).pick(row)
                return []

    def _row_for(self, command: Do) -> ActionRow:
        return self._actions.get(command.action.name, _UNAVAILABLE)

    def _list(self, source: ListSource) -> ListKind:
        return self._lists.get(source, _EMPTY_LIST)

    def _do(self, command: Do) -> Outcome:
        row = self._row_for(command)
        if not self.is_enabled(command):
            return row.refuse(command)
        if row.ends_demo:
            self._play.stop_demo()
        return row.do(command)

    def _as_its_window_means_it(self, command: Do) -> Do:
        """Replace a `close` command with the `on_close` action of its window.

        Closing one of the game's main windows quits, since nothing could reopen that
        window. Other commands are returned unchanged.
        """
        window = command.window
        if command.action.name != ActionName.CLOSE or window is None:
            return command
        action = window.spec.on_close
        is_games_own = window.name in self._screen.skin.game.windows
        if action.name == ActionName.CLOSE and is_games_own:
            action = Action(ActionName.QUIT)
        return command._replace(action=action)

    def _do_in_shell(self, command: Do) -> Outcome:
        """Pass an action to the shell, and carry out the commands that it returns."""
        if command.window is None:
            return None
        further = self._screen.shell.perform(command.action, command.window)
        return [event for each in further for event in self.perform(each)]

    def _is_possible_in_shell(self, command: Do) -> bool:
        window = command.window
        return window is not None and self._screen.shell.can(
            command.action.name, window
        )

    def _open(self, command: Do) -> None:
        program = command.window.program if command.window else None
        self._dialogs.open(command.argument, program)

    def _may_open(self, command: Do) -> bool:
        spec = self._screen.skin.windows[command.argument]
        if not holds(spec.when, self._screen.shell.conditions):
            return False
        needed = spec.only_with
        # One `open` may not depend on another, or the two could depend on each other.
        if needed is None or needed.name == ActionName.OPEN:
            return self._dialogs.can_open(spec)
        is_possible = self.is_enabled(command._replace(action=needed))
        return is_possible and self._dialogs.can_open(spec)

    def _accept(self, command: Do) -> None:
        if command.window:
            self._dialogs.accept(command.window)

    def _close(self, command: Do) -> Outcome:
        if command.window:
            self._dialogs.cancel(command.window)
        return self._do_in_shell(command)

    def _answer_yes(self, _command: Do) -> Outcome:
        """Close the question box, and do the action that the player has confirmed."""
        question = self._screen.shell.message
        self._screen.shell.close_message()
        if question is None or question.action is None:
            return None
        return self._do(Do(question.action, is_confirmed=True))

    def _can_choose(self, command: Do) -> bool:
        return (
            command.window is not None and self._selection(command.window) is not None
        )

    def _choose(self, command: Do) -> Outcome:
        window = command.window
        selection = self._selection(window) if window else None
        if window is None or selection is None:
            return None
        kind, row = selection
        return kind.choose(window, row) if kind.choose else None

    def _selection(self, window: Window) -> tuple[ListKind, int] | None:
        """Return the list that `choose` acts on in a window, and its selected row.

        Only lists with a `choose` handler count, and the focused list is preferred.
        Return None if there is no such list, or if no row is selected.
        """
        widgets = window.spec.widgets
        for widget in (widgets.get(window.focus), *widgets.values()):
            if isinstance(widget, ListWidget) and self._list(widget.source).choose:
                kind = self._list(widget.source)
                row = kind.rows(window).selected
                return None if row is None else (kind, row)
        return None
