"""Passes each input event to the code for the keyboard, the mouse or the gamepad.

The keyboard and gamepad modules are imported on first use, to speed up start-up.
"""

from collections.abc import Callable

from retro.ui.input.events import (
    Key,
    Move,
    Pad,
    PlayerInput,
    PointerInput,
    Press,
    Release,
    RightPress,
    RightRelease,
)
from retro.ui.input.focus import Focus
from retro.ui.input.mouse import use_mouse
from retro.ui.parts import LABEL, Layout
from retro.ui.state import ShellState
from retro.ui.view import Command, Note
from retro.ui.windows.menus import Menus
from retro.ui.windows.tasks import switch_to


class ShellInput:
    """Turns the player's input into changes to a shell, and commands for the game.

    `layout` is a callback that returns the shell's layout. `invalidate` is a callback
    that marks the layout as out of date.
    """

    def __init__(
        self,
        state: ShellState,
        menus: Menus,
        focus: Focus,
        *,
        layout: Callable[[], Layout],
        invalidate: Callable[[], None],
    ) -> None:
        self._state = state
        self._pointer = state.pointer
        self._menus = menus
        self._focus = focus
        self._layout = layout
        self._invalidate = invalidate

    def handle(self, event: PlayerInput) -> list[Command]:
        """Handle one input event, and return the commands for the game that result."""
        state = self._state
        if isinstance(event, Press) and self.is_on_the_label(event):
            # The label's buttons work even during a drag, or with a menu open.
            state.manager.end_outline(keep=False)
            self.interrupt()
        if not isinstance(event, Move | Release | RightRelease):
            state.input_at = state.view.now
            if state.definition:  # the input only closes the help popup
                state.definition = None
                self._invalidate()
                return []
            self._keep_scrolls()
            self._focus.forget_closed_dialogs()
        if isinstance(event, Pad):
            from retro.ui.input.pad import press_button

            press_button(state, self._menus, self._focus, self._layout(), event.button)
        elif isinstance(event, Key):
            from retro.ui.input.keyboard import press_key

            self._pointer.forget_click()
            press_key(state, self._menus, self._focus, self._layout(), event.name)
        else:
            self._pointer.at = event.at
            if isinstance(event, Move) and not self._follows_moves():
                return []
            self._use_mouse(event)
        self._invalidate()
        return state.take_commands()

    def as_meant(self, key: Key) -> Key:
        """Return a key event with one name, chosen from the two that it may have.

        On a non-US keyboard, a key can be named by the letter that it types, or by the
        US key in the same position. The letter is chosen if it is a shortcut or a
        mnemonic just now, and otherwise the US name.
        """
        from retro.ui.input.keyboard import has_use_for

        letter = key.by_letter
        if letter and has_use_for(self._state, self._menus, self._layout(), letter):
            return Key(letter)
        return Key(key.name)

    def is_on_the_label(self, event: PlayerInput) -> bool:
        """Return whether a move, press or release is on the kiosk's side panel."""
        if not isinstance(event, Move | Press | Release):
            return False
        part = self._layout().at(event.at)
        return part is not None and part.window == LABEL

    def note_on_focus(self) -> Note | None:
        """Return the `Note` command for the focused part, or None if it has none.

        This is the command that a long press on the part would send. It holds a peg in
        its hole for later rows, or crosses out a colour.
        """
        self._focus.note(self._layout())
        notes = [it for it in self._state.take_commands() if isinstance(it, Note)]
        return notes[0] if notes else None

    @property
    def repeat_at(self) -> int | None:
        """The time of the next auto-repeat or long press, or None if none is due."""
        return self._pointer.long_at or self._pointer.repeat_at

    def repeat(self) -> None:
        """Carry out the auto-repeat or the long press that is due at `repeat_at`."""
        pointer = self._pointer
        held = pointer.held
        if pointer.long_at is None:
            pointer.repeat(self._state.view.now)
        elif held and held.note:
            if pointer.is_pushing(*held.address):
                held.note()
            pointer.let_go()
        else:
            pointer.let_go()
            self._menus.open_for_finger()

    def take_commands(self) -> list[Command]:
        """Return the queued commands, and empty the queue."""
        return self._state.take_commands()

    def end_switching(self) -> None:
        """Switch to the program shown in the Alt+Tab box, once Alt is released."""
        state = self._state
        if window := state.alt_tab_target:
            state.alt_tab_target = None
            if window in state.manager.windows:
                switch_to(state.manager, window)
            self._invalidate()

    def forget_focus(self) -> None:
        """Forget the visible focus's position, so that it starts at the default."""
        self._focus.forget_place()

    def interrupt(self) -> None:
        """Cancel any open menu, held press, help popup or Alt+Tab box."""
        self._menus.open = None
        self._state.alt_tab_target = None
        self._state.definition = None
        self._pointer.let_go()
        self._invalidate()

    def _follows_moves(self) -> bool:
        """Return whether a move of the pointer can change the layout just now."""
        return bool(self._pointer.held or self._menus.open or self._focus.is_shown)

    def _use_mouse(self, event: PointerInput) -> None:
        self._focus.is_shown = False
        use_mouse(self._state, self._menus, self._layout, event)
        if isinstance(event, RightPress) and self._menus.open:
            # A title may be under the pointer already.
            self._invalidate()
            use_mouse(self._state, self._menus, self._layout, Move(event.at))

    def _keep_scrolls(self) -> None:
        """Store the layout's scroll positions in their windows.

        A layout may have scrolled a widget to show its selection.
        """
        for window, widget, scroll in self._layout().scrolls:
            window.scroll[widget] = scroll
