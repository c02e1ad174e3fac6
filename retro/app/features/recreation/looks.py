"""Choosing the look: the skin, its profile, and the symbols on the pegs."""

from pathlib import Path

from retro.app import events as on
from retro.app.choosers import SkinChooser
from retro.app.events import Event
from retro.app.feature import (
    ActionRow,
    Actions,
    Feature,
    ListKind,
    Lists,
    Outcome,
    picked_rows,
)
from retro.app.host_interface import Drop, Input, MonitorChanged, Signal, SwitchSkin
from retro.app.log import Log
from retro.app.options import Policy
from retro.app.screen.screen import Screen
from retro.app.screen.skins import Skins
from retro.app.settings import Settings
from retro.app.words import Words
from retro.content.graphics.geometry import Size
from retro.content.problems import BrokenFiles, InputError
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.vocabulary import ActionName, ListSource
from retro.ui.view import Do, ListRows
from retro.ui.windows.window import Window


class Looks(Feature):
    """Lets the player choose the skin, its profile and symbols, and add a skin."""

    def __init__(
        self,
        chooser: SkinChooser,
        skins: Skins,
        screen: Screen,
        settings: Settings,
        words: Words,
        policy: Policy,
        log: Log,
    ) -> None:
        self._chooser = chooser
        self._skins = skins
        self._screen = screen
        self._settings = settings
        self._words = words
        self._policy = policy
        self._log = log

    def actions(self) -> Actions:
        screen = self._screen
        return {
            ActionName.SKIN: ActionRow(
                self._choose_skin,
                enabled=self._is_offered,
                checked=lambda it: it.argument == screen.skin.name,
            ),
            ActionName.NEXT_SKIN: ActionRow(self._next_skin),
            ActionName.PROFILE: ActionRow(
                self._choose_profile,
                enabled=self._may_choose_profile,
                checked=lambda it: it.argument == screen.skin.profile,
            ),
            ActionName.SYMBOLS: self._settings.switch(
                lambda choices: choices.symbols,
                lambda choices, is_on: choices._replace(symbols=is_on),
            ),
        }

    def lists(self) -> Lists:
        return {ListSource.SKINS: ListKind(self._rows, choose=self._choose_row)}

    def react(self, event: Event) -> Outcome:
        match event:
            case on.Switched(skin, is_other_skin):
                chosen = self._settings.choose_profile(skin)
                return chosen + (
                    self._settings.choose_skin(skin) if is_other_skin else []
                )
            case on.Edited(skin):
                return self._screen.show_afresh(skin)
            case on.Shown(skin):
                self._settings.note_profile(skin)
        return None

    def receive(self, input_: Input) -> Outcome:
        match input_:
            case SwitchSkin(name, profile):
                return self._switch(name, profile)
            case MonitorChanged(size):
                return self._fit_monitor(size)
            case Signal.LINK_LEFT:
                return self._settings.choose_skin(self._screen.skin)
            case Drop(file) if input_.is_skin:
                self._add_skin(file)
        return None

    def _is_offered(self, command: Do) -> bool:
        return command.argument in (*self._skins.titles(), self._screen.skin.name)

    def _choose_skin(self, command: Do) -> Outcome:
        if self._screen.is_from_desktop(command):
            self._screen.shell.close_dialog()
            return self._chooser.launch(command.argument)
        return self._screen.switch(self._chooser.load(command.argument))

    def _next_skin(self, _command: Do) -> Outcome:
        """Switch to the next skin in the list, skipping broken skins with a warning."""
        screen = self._screen
        for name in self._skins.names_after(screen.skin.name):
            try:
                skin = self._chooser.load(name)
            except InputError as error:
                self._log.warn(str(error))
            else:
                return screen.switch(skin, desktop=screen.shell.on_desktop)
        return None

    def _may_choose_profile(self, command: Do) -> bool:
        is_fixed = self._policy.unattended or self._screen.skin.is_upright
        return not is_fixed and self._skins.fits(command.argument)

    def _choose_profile(self, command: Do) -> Outcome:
        screen = self._screen
        skin = self._chooser.load(screen.skin.name, command.argument)
        return screen.switch(skin, desktop=screen.shell.on_desktop)

    def _rows(self, window: Window) -> ListRows:
        titles, name = self._skins.titles(), self._screen.skin.name
        first = list(titles).index(name) if name in titles else 0
        return picked_rows(window, ListSource.SKINS, list(titles.values()), first)

    def _choose_row(self, window: Window, row: int) -> Outcome:
        name = list(self._skins.titles())[row]
        return self._choose_skin(Do(Action(ActionName.SKIN, name), window))

    def _switch(self, name: str, profile: str | None) -> Outcome:
        """Switch to the skin and profile that a replay script asks for.

        Raise InputError if either does not exist. A broken skin only gives a warning.
        """
        try:
            return self._screen.switch(self._chooser.load(name, profile))
        except BrokenFiles as error:  # it is refused, as it would be in live play
            self._log.warn(str(error))
            return None

    def _fit_monitor(self, size: Size) -> Outcome:
        """Change the skin's profile, if need be, to suit a new monitor size."""
        self._skins.use_monitor(size)
        if not self._policy.turns_with_screen:
            return None
        if self._policy.fills_monitor:
            self._settings.forget_profiles()
        old = self._screen.skin
        liked = self._settings.choices.profiles.get(old.name)
        try:
            skin = self._skins.load(old.name, liked=[liked])
        except InputError as error:  # its files have changed
            self._log.warn(str(error))
            return None
        return None if skin.profile == old.profile else self._screen.lay_out_as(skin)

    def _add_skin(self, file: Path) -> None:
        """Copy a skin that was dropped on the window into the game directory."""
        if not self._policy.may_add_files:
            return
        try:
            name = self._skins.add_from(file)
        except InputError as error:
            self._log.warn(str(error))
            return
        self._log.tell(f"{name}: {self._words.fill(self._words.phrases.copied)}")
        self._screen.shell.invalidate()
