"""The desktop's commands: running a game, quitting, and saving icon positions."""

from retro import __version__
from retro.app.choosers import SkinChooser
from retro.app.events import Event, Quit
from retro.app.feature import (
    ActionRow,
    Actions,
    Feature,
    ListKind,
    Lists,
    Outcome,
    Values,
)
from retro.app.host_interface import Input, Signal
from retro.app.options import Policy
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.app.screen.skins import Skins
from retro.app.settings import Settings
from retro.app.words import Words
from retro.content.skin.schema.vocabulary import (
    ActionName,
    BoxKind,
    FieldSource,
    ListSource,
    ValueName,
)
from retro.content.skin.schema.widgets import Icon
from retro.ui.messages import Message
from retro.ui.view import Do


class Desktop(Feature):
    """The commands of Program Manager and Workbench, and the ways to end a program."""

    def __init__(
        self,
        screen: Screen,
        chooser: SkinChooser,
        skins: Skins,
        settings: Settings,
        play: Play,
        words: Words,
        policy: Policy,
    ) -> None:
        self._screen = screen
        self._chooser = chooser
        self._skins = skins
        self._settings = settings
        self._play = play
        self._words = words
        self._policy = policy

    def actions(self) -> Actions:
        switch = self._settings.switch
        return {
            ActionName.RUN: ActionRow(self._run, enabled=lambda it: bool(_typed(it))),
            ActionName.QUIT: ActionRow(self._quit, enabled=self._may_quit),
            ActionName.END_SESSION: ActionRow(
                self._end_session, enabled=lambda _: self._policy.may_quit
            ),
            ActionName.SNAPSHOT: ActionRow(
                lambda _: self._keep_places(only_selected=True),
                enabled=lambda _: self._icon is not None,
            ),
            ActionName.AUTO_ARRANGE: switch(
                lambda choices: choices.auto_arrange,
                lambda choices, is_on: choices._replace(auto_arrange=is_on),
            ),
            ActionName.MINIMISE_ON_USE: switch(
                lambda choices: choices.minimise_on_use,
                lambda choices, is_on: choices._replace(minimise_on_use=is_on),
            ),
            ActionName.SAVE_ON_EXIT: switch(
                lambda choices: choices.save_on_exit,
                lambda choices, is_on: choices._replace(save_on_exit=is_on),
            ),
        }

    def values(self) -> Values:
        return {
            ValueName.ICON: lambda _: self._icon.label if self._icon else "",
            ValueName.ICON_INFO: lambda _: self._icon.info if self._icon else "",
            ValueName.MEMORY: lambda _: self._screen.free_memory,
            ValueName.TITLE: lambda _: self._screen.skin.title,
            ValueName.VERSION: lambda _: __version__,
        }

    def lists(self) -> Lists:
        return {ListSource.TASKS: shell_list(self._screen, ListSource.TASKS)}

    def receive(self, input_: Input) -> Outcome:
        is_closed = input_ is Signal.CLOSE and self._policy.may_quit
        return [Quit(ends_program=True)] if is_closed or input_ is Signal.STOP else None

    @property
    def _icon(self) -> Icon | None:
        return self._screen.shell.selected_icon

    def _run(self, command: Do) -> Outcome:
        """Open the game whose name the player has typed into the Run dialog.

        That may be a skin's name, its title, or its program's name with or without
        .exe.
        """
        shell, desktop = self._screen.shell, self._screen.skin.desktop
        typed = _typed(command).casefold().removesuffix(".exe")
        program = desktop.programs.get(typed) if desktop else None
        for name, title in self._skins.titles().items():
            if typed in (name.casefold(), title.casefold()) or name == program:
                shell.close_dialog()
                return self._chooser.launch(name)
        text = self._words.fill(self._words.phrases.cannot_run, name=_typed(command))
        title = command.window.spec.title if command.window else ""
        shell.show_message(Message(text, BoxKind.WARNING, title=title), "desktop")
        return None

    def _may_quit(self, command: Do) -> bool:
        return self._policy.may_quit or not self._screen.is_from_desktop(command)

    def _quit(self, command: Do) -> Outcome:
        """Leave the game for its desktop, or else end the program."""
        screen, play = self._screen, self._play
        if screen.is_from_desktop(command) or not screen.has_desktop:
            return [Quit(ends_program=True)]
        skin = screen.skin
        if not skin.desktop and screen.last_desktop:
            skin = self._chooser.load(screen.last_desktop)
        play.stop_setting_code()
        shown = screen.fade_to_desktop(skin)
        game = play.game
        starts_afresh = game.timed or self._policy.unattended or not skin.desktop
        is_untouched = not (game.has_moves or game.is_chosen)
        is_finished = game.over and not game.awaits_next_round
        left = play.discard() if is_finished or (starts_afresh and is_untouched) else []
        return [Quit(ends_program=False), *left, *shown]

    def _end_session(self, _command: Do) -> Outcome:
        kept = self._keep_places() if self._settings.choices.save_on_exit else []
        return [*kept, Quit(ends_program=True)]

    def _keep_places(self, *, only_selected: bool = False) -> list[Event]:
        """Save where the desktop's windows and icons are, for later runs."""
        places = self._screen.shell.kept_windows(only_selected=only_selected)
        kept = self._settings.choices.kept | places
        return self._settings.change(lambda choices: choices._replace(kept=kept))


def shell_list(screen: Screen, source: ListSource) -> ListKind:
    """Make a `ListKind` that gets its rows from the shell, such as the task list."""
    return ListKind(lambda window: screen.shell.list_rows(source, window))


def _typed(command: Do) -> str:
    if command.window is None:
        return ""
    return command.window.entry(FieldSource.TEXT).text.strip()
