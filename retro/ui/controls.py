"""Carries out the actions that concern windows and help, and passes the others on to the game."""

from collections.abc import Sequence

from retro.content.actions import Action
from retro.content.geometry import Rect
from retro.content.skin.model import Screen
from retro.content.skin.widgets import Field, Text
from retro.ui import reading
from retro.ui.desk import Desk, Window
from retro.ui.hand import Hand
from retro.ui.view import Command, View

WINDOW_ACTIONS = ("close", "minimise", "maximise", "restore", "move", "size", "front", "behind", "rub_out")
ENTRY_ACTIONS = ("play_number", "sign")


class Controls:
    def __init__(self, view: View, screen: Screen) -> None:
        self.view = view
        self.desk = Desk(screen, view.skin.theme)
        self.hand = Hand()
        self.reading = reading.Reading(list(view.skin.topics))
        self.commands: list[Command] = []

    def enabled(self, action: Action, window: Window | None) -> bool:
        if action.name in reading.ACTIONS:
            return self.reading.destination(action) is not None
        if action.name in WINDOW_ACTIONS:
            return window is not None and self._window_can(action.name, window)
        return self.view.enabled(self._with_entry(action, window))

    def do(self, action: Action, window: Window | None) -> None:
        if action.name in (*reading.ACTIONS, *WINDOW_ACTIONS) and not self.enabled(action, window):
            return
        if action.name in reading.ACTIONS:
            self._read(action)
        elif action.name in WINDOW_ACTIONS and window:
            self._change_window(action.name, window)
        else:
            self.commands.append(self._with_entry(action, window))

    def open(self, name: str, avoid: Sequence[Rect] = ()) -> None:
        spec = self.view.skin.windows[name]
        fresh = self.desk.named(name) is None
        window = self.desk.open(name, spec, home=name in self.desk.screen.windows, avoid=avoid)
        if fresh and any(isinstance(w, Field) and w.source == "number" for w in spec.widgets.values()):
            window.entry = str(self.view.game.number)
            window.followed["entry"] = window.entry

    def _with_entry(self, action: Action, window: Window | None) -> Action:
        return Action(action.name, window.entry) if window and action.name in ENTRY_ACTIONS else action

    def _read(self, action: Action) -> None:
        for name, spec in self.view.skin.windows.items():
            if any(isinstance(widget, Text) for widget in spec.widgets.values()):
                if action.name == "topic" and not self.desk.named(name):
                    self.reading.restart()
                self.open(name)
                break
        self.reading.go(action)

    def _window_can(self, name: str, window: Window) -> bool:
        frame = window.spec.frame
        offered = {gadget.action.name for gadget in frame.gadgets.values()} if frame else set()
        normal = not (window.maximised or window.minimised)
        return {
            "minimise": "minimise" in offered and not window.minimised and not window.spec.modal,
            "maximise": "maximise" in offered and (window.minimised or not window.maximised),
            "restore": not normal,
            "move": bool(frame) and normal,
            "size": bool(frame and (frame.sizing or "size" in offered)) and normal,
            "behind": not window.spec.modal,
        }.get(name, True)

    def _change_window(self, name: str, window: Window) -> None:
        desk = self.desk
        if window not in desk.windows:
            return
        match name:
            case "close" if window.spec.on_close.name != "close":
                if window.spec.on_close.name not in WINDOW_ACTIONS:
                    self.do(window.spec.on_close, window)
            case "close" if window.name in self.view.skin.game.windows:
                self.commands.append(Action("quit"))  # nothing could bring it back
            case "close" if window.name not in desk.screen.touch_windows:
                desk.close(window)
            case "minimise":
                desk.minimise(window)
            case "maximise":
                window.maximised, window.minimised = True, False
            case "restore":
                desk.restore(window)
            case "move" | "size":
                desk.outline, desk.steering = window.rect, name
            case "front":
                desk.activate(window)
            case "behind":
                desk.send_behind(window)
            case "rub_out":
                window.entry = window.entry[:-1]
