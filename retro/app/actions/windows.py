"""The actions that apply to the window that they came from."""

from collections.abc import Callable

from retro.app.actions.row import ActionRow
from retro.app.kiosk.kiosk import INITIALS_WINDOW
from retro.app.owners import Owners
from retro.ui.view import Do
from retro.ui.windows.window import Window


def _act(owners: Owners, command: Do) -> None:
    if command.window:
        owners.screen.act(command.action.name, command.window)


def _row(enabled: Callable[[Window], bool] = lambda _window: True) -> ActionRow:
    return ActionRow(_act, lambda _, command: command.window is not None and enabled(command.window))


def _close(owners: Owners, command: Do) -> None:
    _act(owners, command)
    if command.window and command.window.name == INITIALS_WINDOW:
        owners.kiosk.forget_score()


def _can_minimise(owners: Owners, command: Do) -> bool:
    window = command.window
    if window is None or (owners.policy.unattended and not window.parent):  # a kiosk would seem empty
        return False
    return window.has_gadget("minimise") and not window.minimised and not window.spec.modal


def _can_maximise(window: Window) -> bool:
    return window.has_gadget("maximise") and (window.minimised or not window.maximised)


def _can_move(window: Window) -> bool:
    return window.spec.frame is not None and (window.minimised or not window.maximised)


def _can_size(window: Window) -> bool:
    frame = window.spec.frame
    return frame is not None and window.is_normal and (frame.sizing > 0 or window.has_gadget("size"))


WINDOW_ACTIONS = {
    "close": ActionRow(_close, lambda _, command: command.window is not None),
    "minimise": ActionRow(_act, _can_minimise),
    "maximise": _row(_can_maximise),
    "restore": _row(lambda window: window.can_restore),
    "move": _row(_can_move),
    "size": _row(_can_size),
    "front": _row(),
    "behind": _row(lambda window: not window.spec.modal),
    "rub_out": _row(),
}
