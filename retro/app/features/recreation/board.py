"""The basic actions of play: starting a game, making moves and choosing rules."""

from retro.app import events as on
from retro.app.choosers import RulesChooser
from retro.app.events import Event
from retro.app.feature import ActionRow, Actions, Feature, Outcome, Values, move
from retro.app.host_interface import Input, Signal
from retro.app.kiosk.kiosk import Kiosk
from retro.app.options import Policy
from retro.app.play.games import Play
from retro.app.saves import Saves
from retro.app.screen.screen import Screen
from retro.app.words import Words
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import ActionName, ValueName
from retro.content.templates import filled
from retro.game.game import Game
from retro.game.rules import spell
from retro.ui.view import Do


class Board(Feature):
    """Provides the actions that play a game, and text values such as `{guesses}`."""

    def __init__(
        self,
        play: Play,
        screen: Screen,
        rules: RulesChooser,
        words: Words,
        saves: Saves,
        kiosk: Kiosk,
        policy: Policy,
    ) -> None:
        self._play = play
        self._screen = screen
        self._rules = rules
        self._words = words
        self._saves = saves
        self._kiosk = kiosk
        self._policy = policy

    def actions(self) -> Actions:
        play = self._play
        return {
            ActionName.NEW: ActionRow(
                self._start,
                checked=lambda _: self._screen.is_flashing,
                needs_board=True,
            ),
            ActionName.TIMER: ActionRow(
                self._start, enabled=lambda _: play.rules.seconds > 0, needs_board=True
            ),
            ActionName.RULES: ActionRow(
                self._choose_rules,
                enabled=lambda it: it.argument in self._screen.skin.shown_rules,
                checked=lambda it: it.argument == play.rules.name,
                needs_board=True,
            ),
            ActionName.COLOUR: move(
                lambda it: play.choose_colour(int(it.argument)),
                self._has_colour,
                refuse=self._refuse_colour,
            ),
            ActionName.CHECK: move(
                self._check, lambda _: play.game.can_submit, refuse=self._buzz
            ),
            ActionName.ERASE: move(lambda _: play.erase(), self._takes_pegs),
            ActionName.TAKE_BACK: move(lambda _: play.take_back(), self._takes_pegs),
        }

    def values(self) -> Values:
        return {
            ValueName.GUESS: lambda game: min(len(game.rows) + 1, game.rules.rows),
            ValueName.GUESSES: lambda game: len(game.rows),
            ValueName.TRIES: self._tries,
            ValueName.CODE: lambda game: spell(game.code) if game.over else "",
            ValueName.ROWS: lambda game: game.rules.rows,
            ValueName.HOLES: lambda game: game.rules.holes,
            ValueName.COLOURS: lambda game: game.rules.colours,
            ValueName.LIMIT: lambda game: game.rules.seconds,
            ValueName.CODES: lambda game: game.rules.secret_count,
            ValueName.RULES: lambda game: self._name_of_rules(game) or game.rules.name,
            ValueName.SHORT_RULES: self._short_name_of_rules,
            ValueName.RULES_IN_WORDS: self._rules_in_words,
        }

    def react(self, event: Event) -> Outcome:
        if isinstance(event, on.Shown):
            return self._come_into_view(event.skin, on_desktop=event.on_desktop)
        return None

    def receive(self, input_: Input) -> Outcome:
        if input_ is Signal.CAME_INTO_VIEW:
            return self._play.catch_up(is_a_move=False)
        return None

    def _come_into_view(self, skin: Skin, *, on_desktop: bool) -> Outcome:
        """Set up the rules and the game for a skin that has just been shown."""
        self._saves.refresh()
        self._rules.follow(skin)
        if on_desktop:
            self._play.stop_demo()
            return None
        if self._kiosk.attracting:
            return self._play.start_demo()
        return self._play.come_into_view(starts_at_once=not skin.play.wait)

    def _start(self, command: Do) -> Outcome:
        """Handle New or Timer, by starting a game.

        If the player has chosen a particular game that has not begun yet, that game
        starts instead of a new one. The player may be asked before a match or a chosen
        game is abandoned.
        """
        play = self._play
        timed = command.action.name == ActionName.TIMER
        self._screen.shell.close_dialog()
        play.stop_setting_code()
        game = play.game
        is_fresh_choice = play.is_playing and game.is_chosen and not game.rows
        if game.awaits_next_round and not command.is_confirmed:
            self._words.ask(self._words.phrases.match.leave, command.action)
            return None
        if is_fresh_choice and not command.is_confirmed:
            can_begin = game.awaits_start or game.timed != timed
            if self._screen.skin.play.wait and can_begin:
                return play.begin_again(timed=timed)
            if self._policy.has_extras:
                question = self._words.phrases.leave_chosen_game
                self._words.ask_to_leave(question, command.action)
                return None
        play.end_match()
        left = [] if game.phase == "ready" else self._rules.leave_passing_rules()
        return left + play.start(timed=timed)

    def _choose_rules(self, command: Do) -> Outcome:
        name = command.argument
        if name == self._play.rules.name and self._play.game.takes_pegs:
            return self._rules.keep(name)
        return self._rules.choose(name)

    def _takes_pegs(self, _command: Do) -> bool:
        return self._play.game.takes_pegs

    def _has_colour(self, command: Do) -> bool:
        game = self._play.game
        return game.takes_pegs and int(command.argument) in game.rules.pegs

    def _check(self, command: Do) -> Outcome:
        # Where a row may be empty, a double click would otherwise be two guesses.
        if command.repeated and self._play.game.row_is_empty:
            return None
        return self._play.submit()

    def _buzz(self, _command: Do) -> Outcome:
        return [on.Refused()] if self._play.game.takes_pegs else None

    def _refuse_colour(self, command: Do) -> Outcome:
        """React to a colour that cannot be placed.

        During a game this plays the "refuse" sound. Otherwise it highlights the button
        that starts a game.
        """
        if not self._play.game.takes_pegs:
            self._screen.flash()
        return self._buzz(command)

    def _tries(self, game: Game) -> str:
        return filled(self._words.phrases.tries, {ValueName.GUESSES: len(game.rows)})

    def _name_of_rules(self, game: Game) -> str | None:
        """Return what the skin calls a game's rules, if it has a name for them."""
        name = game.rules.name
        own_name = name if name in self._screen.skin.all_rules else None
        return self._words.phrases.rules.get(name, own_name)

    def _short_name_of_rules(self, game: Game) -> str:
        custom = self._words.phrases.custom.name
        return self._name_of_rules(game) or custom or game.rules.name

    def _rules_in_words(self, game: Game) -> str:
        words = self._words.phrases.in_words
        switches = (name for name, is_on in game.rules.switches.items() if is_on)
        keys = ("holes", "colours", "rows", *switches)
        template = ", ".join(words.get(key, "") for key in keys)
        return self._words.fill(template, game, rules_in_words="")  # or it would loop
