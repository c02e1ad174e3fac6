"""Resume: the list of saved, unfinished games."""

from datetime import date

from retro.app.choosers import RulesChooser
from retro.app.clock import Clock
from retro.app.feature import (
    Dialog,
    Dialogs,
    Feature,
    ListKind,
    Lists,
    Outcome,
    picked_rows,
)
from retro.app.options import Policy
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.content.saves.games import SavedGame
from retro.content.skin.names import shown_rules
from retro.content.skin.schema.vocabulary import ListSource, Role
from retro.game.days import day_of
from retro.game.rules import Rules
from retro.ui.view import ListRows
from retro.ui.windows.window import Window


class Resume(Feature):
    """Lists the unfinished games that the skin can show, and resumes the chosen one."""

    def __init__(
        self,
        play: Play,
        screen: Screen,
        rules: RulesChooser,
        policy: Policy,
        clock: Clock,
    ) -> None:
        self._play = play
        self._screen = screen
        self._rules = rules
        self._policy = policy
        self._clock = clock

    def lists(self) -> Lists:
        return {ListSource.GAMES: ListKind(self._rows, choose=self._resume)}

    def dialogs(self) -> Dialogs:
        return {Role.RESUME: Dialog(can_open=lambda: bool(self._games()))}

    def _games(self) -> list[tuple[SavedGame, Rules]]:
        """List the unfinished games that this skin can show, each with its rules."""
        games = self._play.waiting()
        keys = {game.rules for game in games}
        shown = {key: shown_rules(self._screen.skin, key) for key in keys}
        return [(game, rules) for game in games if (rules := shown[game.rules])]

    def _rows(self, window: Window) -> ListRows:
        labels = [self._label(game, rules) for game, rules in self._games()]
        return picked_rows(window, ListSource.GAMES, labels)

    def _label(self, game: SavedGame, rules: Rules) -> str:
        name = self._name(game, rules)
        if rules.key != self._play.rules.key:
            names_of_rules = self._screen.skin.phrases.rules
            name += f", {names_of_rules.get(rules.name, rules.name)}"
        return f"{name}\t{len(game.guesses)}/{rules.rows}"

    def _name(self, game: SavedGame, rules: Rules) -> str:
        phrases = self._screen.skin.phrases
        day = day_of(rules, game.number)
        if game.no_record == "own_code":
            return phrases.waiting.own_code
        if self._clock.is_today(day):
            return phrases.waiting.today
        if day:
            return str(date.fromordinal(day))
        is_hidden = self._policy.public_scores
        return f"#{phrases.hidden_number if is_hidden else game.number}"

    def _resume(self, _window: Window, row: int) -> Outcome:
        """Resume the game in this row of the list.

        If its rules are not the player's chosen rules, they apply to that game only.
        """
        if self._screen.shell.on_desktop:
            return None
        game, rules = self._games()[row]
        self._screen.shell.close_dialogs()
        events = self._rules.pass_through(rules)
        events += self._play.resume_saved(game)
        return events + self._play.catch_up(is_a_move=False)
