"""The help: turning its pages, and the lists of Search and History."""

from collections.abc import Callable

from retro.app.feature import ActionRow, Actions, Feature, Lists
from retro.app.features.recreation.desktop import shell_list
from retro.app.screen.screen import Screen
from retro.content.skin.schema.vocabulary import ActionName, ListSource
from retro.ui.help_history import HelpHistory


class Help(Feature):
    """Opens the topics of a skin's help."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    def actions(self) -> Actions:
        screen = self._screen
        return {
            ActionName.TOPIC: ActionRow(
                lambda it: screen.shell.show_topic(it.argument, afresh=True),
                enabled=lambda it: it.argument in screen.skin.topics,
            ),
            ActionName.BACK: ActionRow(
                lambda _: screen.shell.show_topic(None),
                enabled=lambda _: screen.shell.help.can_go_back,
            ),
            ActionName.CONTENTS: self._turn_to(lambda history: history.contents),
            ActionName.PREVIOUS: self._turn_to(lambda history: history.neighbour(-1)),
            ActionName.NEXT: self._turn_to(lambda history: history.neighbour(1)),
        }

    def lists(self) -> Lists:
        sources = ListSource.HISTORY, ListSource.KEYWORDS, ListSource.FOUND
        return {source: shell_list(self._screen, source) for source in sources}

    def _turn_to(self, topic: Callable[[HelpHistory], str | None]) -> ActionRow:
        """Make an action that opens the help topic that the callback `topic` returns.

        The action is disabled while the callback returns None.
        """
        screen = self._screen
        return ActionRow(
            lambda _: screen.shell.show_topic(topic(screen.shell.help)),
            enabled=lambda _: topic(screen.shell.help) is not None,
        )
