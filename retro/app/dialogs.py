"""Opens, accepts and cancels dialogs. Cancelling undoes the player's changes."""

from typing import Any

from retro.app.events import Event
from retro.app.feature import Dialog, Feature
from retro.app.saves import Saves
from retro.app.screen.screen import Screen
from retro.app.settings import Settings
from retro.content.saves.choices import Choices
from retro.content.skin.schema.model import WindowSpec
from retro.content.skin.schema.vocabulary import ActionName, Role
from retro.content.skin.schema.widgets import ButtonWidget
from retro.ui.windows.window import Program, Window


class OpenDialogs:
    """Keeps each dialog's temporary state while its window is open.

    That state is the dialog's draft: the changes that OK has not yet applied. For a
    window with an `accept` button, the earlier on/off settings are kept too. They are
    restored if the window closes in any other way than by that button.
    """

    def __init__(self, screen: Screen, settings: Settings, saves: Saves) -> None:
        self._screen = screen
        self._settings = settings
        self._saves = saves
        self._dialogs: dict[Role, Dialog[Any]] = {}
        self._windows: dict[Role, Window] = {}  # of the dialogs that are open
        self._choices_before: dict[str, Choices] = {}  # by the name of the window

    def add(self, feature: Feature) -> None:
        self._dialogs.update(feature.dialogs())

    def can_open(self, spec: WindowSpec) -> bool:
        dialog = self._dialog_for(spec)
        return dialog is None or dialog.can_open()

    def open(self, name: str, program: Program | None) -> None:
        """Open one of the skin's windows, or bring it forward."""
        shell = self._screen.shell
        spec = self._screen.skin.windows[name]
        if not shell.named(name):
            if dialog := self._dialog_for(spec):
                dialog.draft = dialog.begin()
            if _has_accept_button(spec):
                self._choices_before[name] = self._settings.choices
        self._saves.refresh()  # the window may show statistics, or the games that wait
        shell.open(name, program)

    def accept(self, window: Window) -> None:
        """Close a window, and keep the on/off choices that the player made in it."""
        self._choices_before.pop(window.name, None)
        self._screen.shell.close_dialog(window.name)

    def cancel(self, window: Window) -> None:
        """Discard the unapplied changes of a dialog that the player is closing."""
        if dialog := self._dialog_for(window.spec):
            dialog.draft = None

    def follow_windows(self, *, is_ending: bool = False) -> list[Event]:
        """Update the dialogs' state after windows have opened or closed.

        A closed window loses its draft, and its on/off choices are undone unless they
        were accepted. With `is_ending`, every window counts as closed.
        """
        shell = self._screen.shell
        for role, dialog in self._dialogs.items():
            window = shell.with_role(role)
            if window:
                self._windows[role] = window
                if dialog.draft is None:  # the window was restored, and not opened
                    dialog.draft = dialog.begin()
            if role in self._windows and (is_ending or not window):
                dialog.closed(self._windows.pop(role))
                dialog.draft = None
        events = []
        for name in list(self._choices_before):
            if is_ending or not shell.named(name):
                events += self._settings.undo_switches(self._choices_before.pop(name))
        return events

    def _dialog_for(self, spec: WindowSpec) -> Dialog[Any] | None:
        return self._dialogs.get(spec.role) if spec.role else None


def _has_accept_button(spec: WindowSpec) -> bool:
    buttons = (it for it in spec.widgets.values() if isinstance(it, ButtonWidget))
    return any(button.action.name == ActionName.ACCEPT for button in buttons)
