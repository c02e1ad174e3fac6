"""The actions that concern only a window or a desktop. Some end by asking for another, with `state.do`."""

from collections.abc import Callable
from typing import NamedTuple

from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import Icon
from retro.ui import shell_lists
from retro.ui.state import ShellState
from retro.ui.windows import tasks
from retro.ui.windows.icon_places import icons_of, line_up_icons
from retro.ui.windows.manager import WindowManager
from retro.ui.windows.window import Window

FLASH_TIME, REDRAW_TIME = 100, 120
Effect = Callable[[ShellState, Window], object]


def _always(_state: ShellState, _window: Window) -> bool:
    return True


class ShellAction(NamedTuple):
    do: Effect
    enabled: Effect = _always


def selected_icon(state: ShellState) -> Icon | None:
    """The last one, if there are several."""
    return next(
        (
            icons_of(state.view, window)[id_]
            for window, id_ in reversed(state.selected_icons())
        ),
        None,
    )


def window_of_icon(state: ShellState) -> Window | None:
    """The open window that the selected icon stands for."""
    icon = selected_icon(state)
    return (
        state.manager.named(icon.action.argument)
        if icon and icon.action.name == ActionName.OPEN
        else None
    )


def tell(state: ShellState, window: Window, name: str) -> None:
    """From a dialog, this is its answer, and closes it."""
    state.title_message = state.last_title_message = state.manager.screen.messages.get(
        name, name
    )
    state.flash_until = state.view.now + FLASH_TIME
    if window.is_modal:
        state.manager.close(window)


def _on_window(
    act: Callable[[WindowManager, Window], None], enabled: Effect = _always
) -> ShellAction:
    """It applies to the window that it came from, unless that has closed since."""

    def do(state: ShellState, window: Window) -> None:
        if window.top_level in state.manager.windows:
            act(state.manager, window)

    return ShellAction(do, enabled)


def _close(manager: WindowManager, window: Window) -> None:
    if window.name not in manager.screen.touch_windows:
        manager.close(window)


def _can_minimise(state: ShellState, window: Window) -> bool:
    if state.view.confines_windows and not window.parent:  # a kiosk would seem empty
        return False
    return (
        window.has_gadget("minimise") and not window.minimised and not window.spec.modal
    )


def _can_maximise(_state: ShellState, window: Window) -> bool:
    return window.has_gadget("maximise") and (window.minimised or not window.maximised)


def _can_restore(_state: ShellState, window: Window) -> bool:
    return window.minimised or (window.maximised and not window.spec.maximised)


def _can_move(_state: ShellState, window: Window) -> bool:
    return (
        bool(window.spec.frame)
        and not window.spec.fixed
        and (window.minimised or not window.maximised)
    )


def _can_size(_state: ShellState, window: Window) -> bool:
    frame = window.spec.frame
    if frame is None or window.maximised or window.minimised:
        return False
    return frame.sizing > 0 or window.has_gadget("size")


def _offer_task(step: int) -> Effect:
    def offer(state: ShellState, _window: Window) -> None:
        state.alt_tab_target = tasks.task_after(
            state.manager, state.alt_tab_target, step
        )

    return offer


def _switch_to(state: ShellState, window: Window) -> Window | None:
    task = shell_lists.picked_task(state, window)
    if task:
        state.manager.close(window)
        tasks.switch_to(state.manager, task)
    return task


def _end_task(state: ShellState, window: Window) -> None:
    if (task := _switch_to(state, window)) and not state.manager.blocker_of(task):
        state.do(Action(ActionName.CLOSE), task)


def _arranging(arrange: Callable[..., None]) -> ShellAction:
    def do(state: ShellState, window: Window) -> None:
        arrange(state.manager, tasks.arrangeable(state.manager, window))
        if window.is_dialog:
            state.manager.close(window)

    return ShellAction(
        do, lambda state, window: tasks.arrangeable(state.manager, window)
    )


def _arrange_icons(state: ShellState, window: Window) -> None:
    if window.document and window.document.minimised:
        window.document.icon_at = None
    elif window.document:
        line_up_icons(state.view, state.manager, window)
    else:
        tasks.arrange_icons(state.manager)
        if window.is_dialog:
            state.manager.close(window)


def _show_document(_state: ShellState, window: Window) -> None:
    if window.document:
        window.document.minimised = False


def _open_icon(state: ShellState, window: Window) -> None:
    if window.document and window.document.minimised:
        _show_document(state, window)
    elif icon := selected_icon(state):
        state.do(icon.action, window)


def _clean_up(state: ShellState, _window: Window) -> None:
    if window := window_of_icon(state):
        line_up_icons(state.view, state.manager, window)


def _show_topics(state: ShellState, window: Window) -> None:
    shell_lists.find_topics(state, window)
    lists = (
        id_
        for id_, spec in window.spec.widgets.items()
        if getattr(spec, "source", "") == "found"
    )
    window.focus = next(lists, window.focus)


def _go_to(state: ShellState, window: Window) -> None:
    topic, window.picked = shell_lists.picked_topic(state, window), {}
    if window.is_modal:
        state.manager.close(window)
    state.do(Action(ActionName.TOPIC, topic or ""), window)


SHELL_ACTIONS = {
    "close": _on_window(_close),
    "minimise": _on_window(WindowManager.minimise, _can_minimise),
    "maximise": _on_window(lambda _, window: window.maximise(), _can_maximise),
    "restore": _on_window(lambda _, window: window.restore(), _can_restore),
    "move": _on_window(
        lambda manager, window: manager.begin_steering(window, "move"), _can_move
    ),
    "size": _on_window(
        lambda manager, window: manager.begin_steering(window, "size"), _can_size
    ),
    "front": _on_window(WindowManager.activate),
    "behind": _on_window(
        WindowManager.send_behind, lambda _, window: not window.spec.modal
    ),
    "rub_out": _on_window(lambda _, window: window.rub_out()),
    "next_task": ShellAction(_offer_task(1)),
    "previous_task": ShellAction(_offer_task(-1)),
    "next_window": ShellAction(lambda state, _: tasks.next_window(state.manager, 1)),
    "previous_window": ShellAction(
        lambda state, _: tasks.next_window(state.manager, -1)
    ),
    "switch_to": ShellAction(_switch_to, shell_lists.picked_task),
    "end_task": ShellAction(_end_task, shell_lists.picked_task),
    "cascade": _arranging(tasks.cascade),
    "tile": _arranging(tasks.tile),
    "arrange_icons": ShellAction(_arrange_icons),
    "show_document": ShellAction(_show_document, lambda _, window: window.document),
    "close_document": ShellAction(
        lambda state, window: state.do(Action(ActionName.CLOSE), window.document),
        lambda _, window: window.document,
    ),
    "open_icon": ShellAction(
        _open_icon, lambda state, window: window.document or selected_icon(state)
    ),
    "close_icon": ShellAction(
        lambda state, _: state.do(Action(ActionName.CLOSE), window_of_icon(state)),
        lambda state, _: window_of_icon(state),
    ),
    "clean_up": ShellAction(_clean_up, lambda state, _: window_of_icon(state)),
    "redraw": ShellAction(
        lambda state, _: setattr(state, "redraw_until", state.view.now + REDRAW_TIME)
    ),
    "tell_again": ShellAction(
        lambda state, _: setattr(state, "title_message", state.last_title_message)
    ),
    # A kiosk's visitor must not lose sight of the game.
    "flip_screen": ShellAction(
        lambda state, _: state.screens.reverse(),
        lambda state, _: not state.view.confines_windows,
    ),
    "show_topics": ShellAction(_show_topics),
    "go_to": ShellAction(_go_to, shell_lists.picked_topic),
}
