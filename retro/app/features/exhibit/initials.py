"""Asks a visitor whose win is among the best for their initials."""

from typing import NamedTuple

from retro.app import events as on
from retro.app.clock import Clock
from retro.app.ending import Ending
from retro.app.events import Event
from retro.app.feature import ActionRow, Actions, Dialog, Dialogs, Feature
from retro.app.options import Policy
from retro.app.play.games import Play
from retro.app.saves import Saves
from retro.app.screen.screen import Screen
from retro.content.skin.schema.vocabulary import (
    ActionName,
    FieldSource,
    ListSource,
    Role,
)
from retro.game.finished import finished_game
from retro.game.game import Game
from retro.game.history import Score
from retro.game.rules import Rules
from retro.game.statistics import score_of
from retro.ui.view import Do
from retro.ui.windows.window import Window


class _Entry(NamedTuple):
    """A score that is waiting for its initials, and the rules it was won under."""

    rules: Rules
    score: Score


class Initials(Feature):
    """Adds a top score to Best Players at once, and then asks for initials."""

    def __init__(
        self,
        saves: Saves,
        play: Play,
        screen: Screen,
        ending: Ending,
        clock: Clock,
        policy: Policy,
    ) -> None:
        self._saves = saves
        self._play = play
        self._screen = screen
        self._ending = ending
        self._clock = clock
        self._policy = policy
        # Unless it is cancelled, what was typed is kept, however the window goes.
        self._dialog: Dialog[_Entry] = Dialog(closed=self._save_initials)

    def dialogs(self) -> Dialogs:
        return {Role.INITIALS: self._dialog}

    def actions(self) -> Actions:
        return {ActionName.SIGN: ActionRow(self._sign, enabled=self._has_initials)}

    def react(self, event: Event) -> None:
        match event:
            case on.Finished(game) if self._policy.counts_results:
                self._enter_if_among_the_best(game)
            case on.Moved("start", game) | on.Resumed(game):
                window = self._screen.shell.with_role(Role.INITIALS)
                if window and self._play.is_on_board(game):
                    self._screen.shell.close_dialog(window.name)

    def _enter_if_among_the_best(self, game: Game) -> None:
        finished = finished_game(game, self._clock.timestamp())
        score = score_of(finished, game.rules)
        statistics = self._saves.statistics(game.rules)
        if not (finished.sets_record and statistics.has_room_for(score)):
            return
        self._saves.add_score(game.rules, score)
        if name := self._screen.skin.window_for(Role.INITIALS):
            entry = _Entry(game.rules, score)
            self._ending.follow_with(game, lambda: self._ask(name, entry))

    def _ask(self, window_name: str, entry: _Entry) -> None:
        self._dialog.draft = entry
        self._screen.shell.open(window_name)

    def _has_initials(self, command: Do) -> bool:
        if self._dialog.draft is None or command.window is None:
            return False
        return bool(_typed(command.window))

    def _sign(self, command: Do) -> None:
        """Save the initials, and open Best Players with this score selected."""
        assert command.window
        assert self._dialog.draft
        shell = self._screen.shell
        rules, score = self._dialog.draft
        self._saves.refresh()
        self._save_initials(command.window)
        shell.close_dialog()
        if name := self._screen.skin.window_for(Role.PLAYERS):
            shell.open(name)
        table = shell.with_role(Role.PLAYERS)
        for row, listed in enumerate(self._saves.statistics(rules).best_players):
            if table and listed.ended_at == score.ended_at:
                table.picked[ListSource.PLAYERS] = row

    def _save_initials(self, window: Window) -> None:
        if self._dialog.draft and _typed(window):
            rules, score = self._dialog.draft
            self._saves.add_score(rules, score._replace(initials=_typed(window)))
        self._dialog.draft = None


def _typed(window: Window) -> str:
    return window.entry(FieldSource.INITIALS).text
