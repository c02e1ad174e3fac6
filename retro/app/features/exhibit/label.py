"""The actions of the buttons on a kiosk's side panel (its "label")."""

from itertools import chain

from retro.app.choosers import RulesChooser, SkinChooser
from retro.app.events import Event, Shown, Translated
from retro.app.feature import ActionRow, Actions, Feature, Outcome
from retro.app.languages import Languages
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.content.config import Config
from retro.content.skin.schema.vocabulary import ActionName, BoxKind, Role
from retro.ui.messages import Line, Message


class LabelButtons(Feature):
    """Handles the side panel's buttons: change skin, new game, help and placard.

    Each button works whatever state the last visitor left the screen in.
    """

    def __init__(
        self,
        screen: Screen,
        play: Play,
        chooser: SkinChooser,
        rules: RulesChooser,
        languages: Languages,
        config: Config,
    ) -> None:
        self._screen = screen
        self._play = play
        self._chooser = chooser
        self._rules = rules
        self._languages = languages
        self._config = config
        self._awaits_board = False  # on which there is to be a game to play
        self._wants_fresh_game = False

    def actions(self) -> Actions:
        screen = self._screen
        return {
            ActionName.MACHINE: ActionRow(
                lambda it: self._show_board(it.argument, afresh=False),
                checked=lambda it: it.argument == screen.skin.name,
            ),
            ActionName.NEW_GAME: ActionRow(
                lambda _: self._show_board(screen.skin.name, afresh=True)
            ),
            ActionName.HOW_TO_PLAY: ActionRow(lambda _: self._show_rules()),
            ActionName.ABOUT_MACHINE: ActionRow(lambda _: self._show_placard()),
        }

    def react(self, event: Event) -> Outcome:
        if isinstance(event, Translated) and event.closed_box == BoxKind.PLACARD:
            self._show_placard()
        elif isinstance(event, Shown) and self._awaits_board:
            self._awaits_board = False
            return self._start_if_need_be()
        return None

    def _show_board(self, name: str, *, afresh: bool) -> Outcome:
        """Close the dialogs and the help, and switch straight to a skin's board.

        With `afresh`, a new game starts there even if a game is under way.
        """
        skin = self._chooser.load(name)
        shell = self._screen.shell
        shell.close_dialogs()
        if window := shell.with_role(Role.HELP):
            shell.close_dialog(window.name)
        self._awaits_board = True
        self._wants_fresh_game = afresh
        return self._screen.switch(skin)

    def _start_if_need_be(self) -> Outcome:
        """Start a game if a new one was asked for, or if none is under way."""
        play = self._play
        is_under_way = play.game.takes_pegs or play.game.awaits_next_round
        if is_under_way and not self._wants_fresh_game:
            return None
        play.stop_setting_code()
        return self._rules.leave_passing_rules() + play.start()

    def _show_rules(self) -> Outcome:
        """Open the help topic whose title matches the How to Play button's text.

        If no title matches, open the first topic.
        """
        screen = self._screen
        skin = screen.skin
        events = screen.show(skin)
        wanted = skin.phrases.buttons.how_to_play.casefold()
        topics = [name for name, topic in skin.topics.items() if not topic.popup]
        topics.sort(key=lambda name: skin.topics[name].title.casefold() != wanted)
        if topics:
            screen.shell.show_topic(topics[0], afresh=True)
        return events

    def _show_placard(self) -> None:
        skin = self._screen.skin
        first, *others = self._config.placards(skin.name, self._languages.language.code)
        title, text = first if any(first) else ("", skin.description)
        lines = tuple(Line(each) for each in (text, *chain(*others)) if each)
        message = Message(title or skin.title, BoxKind.PLACARD, lines=lines)
        self._screen.shell.show_message(message)
