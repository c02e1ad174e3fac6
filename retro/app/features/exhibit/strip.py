"""The buttons on a kiosk's strip: a machine, a language, and About."""

from itertools import chain

from retro.app.choosers import SkinChooser
from retro.app.events import Event, Translated
from retro.app.feature import ActionRow, Actions, Feature, Outcome
from retro.app.languages import Languages
from retro.app.screen.screen import Screen
from retro.app.screen.skins import Skins
from retro.content.config import Config
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import ActionName, BoxKind, Role
from retro.ui.messages import Line, Message
from retro.ui.view import Do, StripButton

MOST_MACHINES = 8


class Strip(Feature):
    """Changes the machine, and shows its placard."""

    def __init__(
        self, screen: Screen, chooser: SkinChooser, languages: Languages, config: Config
    ) -> None:
        self._screen = screen
        self._chooser = chooser
        self._languages = languages
        self._config = config

    def actions(self) -> Actions:
        return {
            ActionName.MACHINE: ActionRow(
                self._show_machine,
                checked=lambda it: it.argument == self._screen.skin.name,
            ),
            ActionName.ABOUT_MACHINE: ActionRow(lambda _: self._show_placard()),
        }

    def react(self, event: Event) -> None:
        if isinstance(event, Translated) and event.closed_box == BoxKind.PLACARD:
            self._show_placard()

    def _show_machine(self, command: Do) -> Outcome:
        """Show a skin's board at once, with nothing over it."""
        skin = self._chooser.load(command.argument)
        shell = self._screen.shell
        shell.close_dialogs()
        if window := shell.with_role(Role.HELP):
            shell.close_dialog(window.name)
        return self._screen.switch(skin)

    def _show_placard(self) -> None:
        skin = self._screen.skin
        first, *others = self._config.placards(skin.name, self._languages.language.code)
        title, text = first if any(first) else ("", skin.description)
        lines = tuple(Line(each) for each in (text, *chain(*others)) if each)
        message = Message(title or skin.title, BoxKind.PLACARD, lines=lines)
        self._screen.shell.show_message(message)


def strip_buttons(
    skin: Skin, skins: Skins, languages: Languages
) -> tuple[StripButton, ...]:
    """List the strip's buttons: the machines, the languages, and About."""
    buttons = [
        StripButton(f"machine.{name}", title, Action(ActionName.MACHINE, name))
        for name, title in list(skins.titles().items())[:MOST_MACHINES]
    ]
    lineage = skins.lineage(skin.name)
    for code, language in languages.offered.items() if languages.has_choice else ():
        action = Action(ActionName.LANGUAGE, code)
        face = language.face(lineage)
        buttons.append(StripButton(f"language.{code}", language.name, action, face))
    about = Action(ActionName.ABOUT_MACHINE)
    buttons.append(StripButton("about_machine", skin.phrases.buttons.about, about))
    return tuple(buttons)
