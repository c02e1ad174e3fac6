"""Choosing the language, from a list or by an action."""

from retro.app.choosers import SkinChooser
from retro.app.events import Event, Translated
from retro.app.feature import (
    ActionRow,
    Actions,
    Dialog,
    Dialogs,
    Feature,
    ListKind,
    Lists,
    picked_rows,
)
from retro.app.languages import Languages
from retro.app.screen.screen import Screen
from retro.app.screen.skins import Skins
from retro.app.settings import Settings
from retro.content.skin.schema.vocabulary import ActionName, ListSource, Role
from retro.ui.view import ListRows
from retro.ui.windows.window import Window


class LanguageChoice(Feature):
    """Changes the language of a running game, and saves that choice."""

    def __init__(
        self,
        languages: Languages,
        chooser: SkinChooser,
        skins: Skins,
        screen: Screen,
        settings: Settings,
    ) -> None:
        self._languages = languages
        self._chooser = chooser
        self._skins = skins
        self._screen = screen
        self._settings = settings

    def actions(self) -> Actions:
        languages = self._languages
        return {
            ActionName.LANGUAGE: ActionRow(
                lambda it: self._choose(it.argument),
                enabled=lambda it: it.argument in languages.offered,
                checked=lambda it: it.argument == languages.language.code,
            )
        }

    def lists(self) -> Lists:
        return {ListSource.LANGUAGES: ListKind(self._rows, choose=self._choose_row)}

    def dialogs(self) -> Dialogs:
        return {Role.LANGUAGE: Dialog(can_open=lambda: self._languages.has_choice)}

    def _rows(self, window: Window) -> ListRows:
        """List each language under its own name, in a font that has its letters."""
        offered = self._languages.offered
        code = self._languages.language.code
        first = list(offered).index(code) if code in offered else 0
        names = [language.name for language in offered.values()]
        lineage = self._skins.lineage(self._screen.skin.name)
        faces = [language.face(lineage) for language in offered.values()]
        rows = picked_rows(window, ListSource.LANGUAGES, names, first)
        return rows._replace(faces=faces)

    def _choose_row(self, _window: Window, row: int) -> list[Event]:
        return self._choose(list(self._languages.offered)[row])

    def _choose(self, code: str) -> list[Event]:
        """Change the language, and save the choice.

        The language dialog closes, and so does any message box, since its text is in
        the old language. Other dialogs stay open.
        """
        shell = self._screen.shell
        message = shell.message
        shell.close_message()
        if window := shell.with_role(Role.LANGUAGE):
            shell.close_dialog(window.name)
        self._chooser.use_language(self._languages.offered[code])
        configured = self._languages.configured
        chosen = self._settings.change(
            lambda it: it._replace(language=code, configured_language=configured)
        )
        return [Translated(code, message.kind if message else None), *chosen]
