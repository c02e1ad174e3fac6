"""The actions that affect only windows or the desktop, such as Minimise and Tile.

Some of them end by requesting another action, with `state.do`.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.vocabulary import ActionName, ListSource
from retro.content.skin.schema.widgets import Icon, ListWidget
from retro.ui import shell_lists
from retro.ui.state import ShellState
from retro.ui.windows import tasks
from retro.ui.windows.icon_places import icons_of, line_up_icons
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.window import Window

# In milliseconds.
FLASH_TIME = 100
REDRAW_TIME = 120

# Each is given the window that the action came from.
Effect = Callable[[ShellState, Window], None]
Test = Callable[[ShellState, Window], bool]


def _always(_state: ShellState, _window: Window) -> bool:
    return True


class ShellAction(NamedTuple):
    """What an action does, and when it is enabled."""

    do: Effect
    enabled: Test = _always


# One window


def _on_window(act: Callable[[WindowManager, Window], None]) -> Effect:
    """Wrap `act` as an action handler that does nothing if its window has closed."""

    def do(state: ShellState, window: Window) -> None:
        if window.top_level in state.manager.windows:
            act(state.manager, window)

    return do


def _close(manager: WindowManager, window: Window) -> None:
    if not manager.is_touch_window(window):
        manager.close(window)


def _maximise(_manager: WindowManager, window: Window) -> None:
    window.maximise()


def _restore(_manager: WindowManager, window: Window) -> None:
    window.restore()


def _begin_moving(manager: WindowManager, window: Window) -> None:
    manager.begin_steering(window, ActionName.MOVE)


def _begin_sizing(manager: WindowManager, window: Window) -> None:
    manager.begin_steering(window, ActionName.SIZE)


def _rub_out(_manager: WindowManager, window: Window) -> None:
    window.rub_out()


def _can_minimise(state: ShellState, window: Window) -> bool:
    if state.view.confines_windows and not window.parent:  # a kiosk would seem empty
        return False
    if window.minimised or window.spec.modal:
        return False
    return window.has_gadget(ActionName.MINIMISE)


def _can_maximise(_state: ShellState, window: Window) -> bool:
    return window.has_gadget(ActionName.MAXIMISE) and not window.fills_its_room


def _can_restore(_state: ShellState, window: Window) -> bool:
    return window.minimised or (window.maximised and not window.spec.maximised)


def _can_move(_state: ShellState, window: Window) -> bool:
    if window.spec.frame is None or window.spec.fixed:
        return False
    return not window.fills_its_room


def _can_size(_state: ShellState, window: Window) -> bool:
    frame = window.spec.frame
    if frame is None or window.maximised or window.minimised:
        return False
    return frame.sizing > 0 or window.has_gadget(ActionName.SIZE)


def _is_modeless(_state: ShellState, window: Window) -> bool:
    return not window.spec.modal


# Programs


def _offer_task(state: ShellState, _window: Window, *, step: int) -> None:
    """Show the next or previous program in the Alt+Tab box."""
    state.alt_tab_target = tasks.task_after(state.manager, state.alt_tab_target, step)


def _next_window(state: ShellState, _window: Window, *, step: int) -> None:
    tasks.next_window(state.manager, step)


def _has_picked_task(state: ShellState, task_list: Window) -> bool:
    return shell_lists.picked_task(state, task_list) is not None


def _switch_to(state: ShellState, task_list: Window) -> None:
    """Close the list of tasks, and go to the program that is selected in it."""
    if task := shell_lists.picked_task(state, task_list):
        state.manager.close(task_list)
        tasks.switch_to(state.manager, task)


def _end_task(state: ShellState, task_list: Window) -> None:
    """Switch to the selected program, and close it unless a dialog blocks it."""
    task = shell_lists.picked_task(state, task_list)
    _switch_to(state, task_list)
    if task and not state.manager.blocker_of(task):
        state.do(Action(ActionName.CLOSE), task)


def _arranging(arrange: Callable[[WindowManager, list[Window]], None]) -> Effect:
    """Return the action handler for Cascade or Tile, given the arranging function.

    If the action came from a dialog, the handler also closes that dialog.
    """

    def do(state: ShellState, window: Window) -> None:
        arrange(state.manager, tasks.arrangeable(state.manager, window))
        if window.is_dialog:
            state.manager.close(window)

    return do


def _can_arrange(state: ShellState, window: Window) -> bool:
    return bool(tasks.arrangeable(state.manager, window))


# Documents


def _has_document(_state: ShellState, window: Window) -> bool:
    return window.document is not None


def _show_document(_state: ShellState, window: Window) -> None:
    if window.document:
        window.document.minimised = False


def _close_document(state: ShellState, window: Window) -> None:
    state.do(Action(ActionName.CLOSE), window.document)


# Icons


def selected_icon(state: ShellState) -> Icon | None:
    """Return the most recently selected icon, or None if no icon is selected."""
    selected = state.selected_icons()
    if not selected:
        return None
    window, id_ = selected[-1]
    return icons_of(state.view, window)[id_]


def window_of_icon(state: ShellState) -> Window | None:
    """Return the window that the selected icon opens, if that window is open."""
    icon = selected_icon(state)
    if icon and icon.action.name == ActionName.OPEN:
        return state.manager.named(icon.action.argument)
    return None


def _arrange_icons(state: ShellState, window: Window) -> None:
    """Line up the icons in a window's inner window (its document).

    If the window has no inner window, line up the icons of the minimised programs.
    """
    if window.document and window.document.minimised:
        window.document.icon_at = None
    elif window.document:
        line_up_icons(state.view, state.manager, window)
    else:
        tasks.arrange_icons(state.manager)
        if window.is_dialog:
            state.manager.close(window)


def _can_open_icon(state: ShellState, window: Window) -> bool:
    return window.document is not None or selected_icon(state) is not None


def _open_icon(state: ShellState, window: Window) -> None:
    """Restore the inner window if it is minimised, or else open the selected icon."""
    if window.document and window.document.minimised:
        _show_document(state, window)
    elif icon := selected_icon(state):
        state.do(icon.action, window)


def _is_icon_open(state: ShellState, _window: Window) -> bool:
    return window_of_icon(state) is not None


def _close_icon(state: ShellState, _window: Window) -> None:
    state.do(Action(ActionName.CLOSE), window_of_icon(state))


def _clean_up(state: ShellState, _window: Window) -> None:
    """Line up the icons inside the window that the selected icon opens."""
    if window := window_of_icon(state):
        line_up_icons(state.view, state.manager, window)


# The screen


def tell(state: ShellState, window: Window, name: str) -> None:
    """Flash the screen, and show the message `name` in the screen's title bar.

    If `window` is a modal dialog, it is closed.
    """
    state.title_message = state.manager.screen.messages.get(name, name)
    state.last_title_message = state.title_message
    state.flash_until = state.view.now + FLASH_TIME
    if window.is_modal:
        state.manager.close(window)


def _tell_again(state: ShellState, _window: Window) -> None:
    state.title_message = state.last_title_message


def _redraw(state: ShellState, _window: Window) -> None:
    state.redraw_until = state.view.now + REDRAW_TIME


def _flip_screen(state: ShellState, _window: Window) -> None:
    state.screens.reverse()


def _can_flip_screen(state: ShellState, _window: Window) -> bool:
    # A kiosk's visitor must not lose sight of the game.
    return not state.view.confines_windows


# The index of the help


def _show_topics(state: ShellState, window: Window) -> None:
    """List the topics of the selected keyword, and give that list the focus."""
    shell_lists.find_topics(state, window)
    for id_, widget in window.spec.widgets.items():
        if isinstance(widget, ListWidget) and widget.source == ListSource.FOUND:
            window.focus = id_
            return


def _has_picked_topic(state: ShellState, window: Window) -> bool:
    return bool(shell_lists.picked_topic(state, window))


def _go_to(state: ShellState, window: Window) -> None:
    """Open the topic that is selected in the window's list."""
    topic = shell_lists.picked_topic(state, window)
    window.picked = {}
    if window.is_modal:
        state.manager.close(window)
    state.do(Action(ActionName.TOPIC, topic or ""), window)


SHELL_ACTIONS: dict[ActionName, ShellAction] = {
    # One window
    ActionName.CLOSE: ShellAction(_on_window(_close)),
    ActionName.MINIMISE: ShellAction(_on_window(WindowManager.minimise), _can_minimise),
    ActionName.MAXIMISE: ShellAction(_on_window(_maximise), _can_maximise),
    ActionName.RESTORE: ShellAction(_on_window(_restore), _can_restore),
    ActionName.MOVE: ShellAction(_on_window(_begin_moving), _can_move),
    ActionName.SIZE: ShellAction(_on_window(_begin_sizing), _can_size),
    ActionName.FRONT: ShellAction(_on_window(WindowManager.activate)),
    ActionName.BEHIND: ShellAction(_on_window(WindowManager.send_behind), _is_modeless),
    ActionName.RUB_OUT: ShellAction(_on_window(_rub_out)),
    # Programs
    ActionName.NEXT_TASK: ShellAction(partial(_offer_task, step=1)),
    ActionName.PREVIOUS_TASK: ShellAction(partial(_offer_task, step=-1)),
    ActionName.NEXT_WINDOW: ShellAction(partial(_next_window, step=1)),
    ActionName.PREVIOUS_WINDOW: ShellAction(partial(_next_window, step=-1)),
    ActionName.SWITCH_TO: ShellAction(_switch_to, _has_picked_task),
    ActionName.END_TASK: ShellAction(_end_task, _has_picked_task),
    ActionName.CASCADE: ShellAction(_arranging(tasks.cascade), _can_arrange),
    ActionName.TILE: ShellAction(_arranging(tasks.tile), _can_arrange),
    # Documents
    ActionName.SHOW_DOCUMENT: ShellAction(_show_document, _has_document),
    ActionName.CLOSE_DOCUMENT: ShellAction(_close_document, _has_document),
    # Icons
    ActionName.ARRANGE_ICONS: ShellAction(_arrange_icons),
    ActionName.OPEN_ICON: ShellAction(_open_icon, _can_open_icon),
    ActionName.CLOSE_ICON: ShellAction(_close_icon, _is_icon_open),
    ActionName.CLEAN_UP: ShellAction(_clean_up, _is_icon_open),
    # The screen
    ActionName.TELL_AGAIN: ShellAction(_tell_again),
    ActionName.REDRAW: ShellAction(_redraw),
    ActionName.FLIP_SCREEN: ShellAction(_flip_screen, _can_flip_screen),
    # The index of the help
    ActionName.SHOW_TOPICS: ShellAction(_show_topics),
    ActionName.GO_TO: ShellAction(_go_to, _has_picked_topic),
}
