"""Fills in the {values} of a skin's texts, and shows texts in message boxes."""

from collections.abc import Callable

from retro.app.feature import Feature
from retro.app.languages import Languages
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.phrases import Phrases
from retro.content.skin.schema.vocabulary import BoxKind, ValueName
from retro.content.templates import PLACEHOLDER, filled
from retro.game.game import Game
from retro.ui.messages import Message


class Words:
    """Fills in the `{name}` placeholders of texts, and shows message boxes."""

    def __init__(self, screen: Screen, play: Play, languages: Languages) -> None:
        self._screen = screen
        self._play = play
        self._languages = languages
        # A value that no feature of this run has does not apply.
        self._values: dict[str, Callable[[Game], object]] = dict.fromkeys(
            ValueName, lambda _: None
        )

    @property
    def phrases(self) -> Phrases:
        """The skin's phrases, in the player's language."""
        return self._screen.skin.phrases

    def add(self, feature: Feature) -> None:
        self._values.update(feature.values().items())

    def value(self, name: ValueName, game: Game | None = None) -> str:
        """Return the text for the placeholder `name`.

        It describes `game`, or by default the game on the board.
        """
        return self.fill(f"{{{name}}}", game)

    def fill(self, template: str, game: Game | None = None, **own: object) -> str:
        """Return the template with its `{name}` placeholders filled in.

        The values describe `game`, or by default the game on the board. `own` adds or
        overrides values. A line is left blank if one of its values is None.
        """
        if "{" not in template:
            return template
        game = game or self._play.game
        values = dict(own)
        for name in PLACEHOLDER.findall(template):
            if name in self._values and name not in values:
                values[name] = self._values[name](game)
        return filled(template, values)

    def figure(self, number: float) -> str:
        """Format a number to one decimal place, with the language's decimal mark."""
        return f"{number:.1f}".replace(".", self._languages.language.decimal)

    def tell(self, template: str, **own: object) -> None:
        """Fill in a text, and show it in a box."""
        self._screen.shell.show_message(Message(self.fill(template, None, **own)))

    def warn(self, text: str) -> None:
        """Show a text as it is, in a box with a warning sign."""
        self._screen.shell.show_message(Message(text, BoxKind.WARNING))

    def ask(self, template: str, action: Action, **own: object) -> None:
        """Show a question box. Yes carries out `action`, with `is_confirmed` set."""
        text = self.fill(template, None, **own)
        self._screen.shell.show_message(Message(text, BoxKind.QUESTION, action=action))

    def ask_to_leave(self, question: str, action: Action) -> None:
        """Ask whether to leave the game on the board, and say if it would be saved."""
        if self._play.game.is_worth_keeping:
            question = f"{question}\n{self.phrases.will_wait}".strip()
        self.ask(question, action)


def in_seconds(milliseconds: int) -> float:
    """Convert milliseconds to seconds, rounded down to one decimal place."""
    return milliseconds // 100 / 10
