"""Configure Sounds, and sound files that are dropped on the window."""

from pathlib import Path

from retro.app.feature import (
    ActionRow,
    Actions,
    Dialog,
    Dialogs,
    Feature,
    ListKind,
    Lists,
    Outcome,
    Values,
)
from retro.app.host_interface import Drop, Input
from retro.app.log import Log
from retro.app.options import Policy
from retro.app.screen.screen import Screen
from retro.app.sound.draft import SoundDraft
from retro.app.sound.player import Sounds
from retro.app.words import Words
from retro.content.problems import InputError, cause_of
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.vocabulary import ActionName, ListSource, Role, ValueName
from retro.content.sound.ini import INI_EVENTS, INI_FILE
from retro.content.sound.names import is_silence
from retro.ui.view import Do, ListRows
from retro.ui.windows.window import Window

_TEST = Action(ActionName.TEST_SOUND)


class ConfigureSounds(Feature):
    """Lets the player choose the sounds for a win and a loss, in MMIND.INI."""

    def __init__(
        self, sounds: Sounds, screen: Screen, words: Words, policy: Policy, log: Log
    ) -> None:
        self._sounds = sounds
        self._screen = screen
        self._words = words
        self._policy = policy
        self._log = log
        self._dialog: Dialog[SoundDraft] = Dialog(
            begin=lambda: sounds.new_draft(screen.skin),
            can_open=lambda: policy.may_add_files,
            closed=lambda _: sounds.stop(),  # a test may still be playing
        )

    def dialogs(self) -> Dialogs:
        return {Role.SOUNDS: self._dialog}

    def actions(self) -> Actions:
        return {
            ActionName.TEST_SOUND: ActionRow(
                self._test, enabled=self._has_sound_to_test
            ),
            ActionName.SAVE_SOUNDS: ActionRow(
                self._save, enabled=lambda _: self._dialog.draft is not None
            ),
        }

    def values(self) -> Values:
        may_show = self._policy.may_show_paths
        return {
            ValueName.FOLDER: lambda _: self._sounds.folder if may_show else "",
            ValueName.PROBLEM: lambda _: "",  # `_save` gives its own
        }

    def lists(self) -> Lists:
        return {
            ListSource.EVENTS: ListKind(self._event_rows, self._pick_event),
            ListSource.SOUNDS: ListKind(self._sound_rows, self._pick_sound),
        }

    def receive(self, input_: Input) -> None:
        if isinstance(input_, Drop) and not input_.is_skin:
            self._take_in(input_.file)

    def _event_rows(self, _window: Window) -> ListRows:
        draft, phrases = self._dialog.draft, self._words.phrases
        if draft is None:
            return ListRows((), preview=_TEST)
        labels = phrases.win_event, phrases.lose_event
        return ListRows(labels, INI_EVENTS.index(draft.event), preview=_TEST)

    def _sound_rows(self, _window: Window) -> ListRows:
        draft = self._dialog.draft
        if draft is None:
            return ListRows((), preview=_TEST)
        labels = (*draft.names, self._words.phrases.no_sound)
        return ListRows(labels, draft.row, preview=_TEST)

    def _pick_event(self, row: int) -> None:
        if self._dialog.draft:
            self._dialog.draft.pick_event(row)

    def _pick_sound(self, row: int) -> None:
        if self._dialog.draft:
            self._dialog.draft.pick_sound(row)

    def _has_sound_to_test(self, _command: Do) -> bool:
        draft = self._dialog.draft
        return draft is not None and not is_silence(draft.sound.name)

    def _test(self, _command: Do) -> Outcome:
        assert self._dialog.draft
        try:
            return self._sounds.test(self._dialog.draft.sound)
        except InputError as error:
            self._words.warn(str(error))
            return None

    def _save(self, _command: Do) -> None:
        assert self._dialog.draft
        try:
            self._sounds.save(self._dialog.draft.changes, self._screen.skin)
        except OSError as error:
            phrases, cause = self._words.phrases, cause_of(error)
            problem = f"{INI_FILE}: {phrases.troubles.get(cause, cause)}"
            self._words.warn(self._words.fill(phrases.cannot_save, problem=problem))
        else:
            self._screen.shell.close_dialog()

    def _take_in(self, file: Path) -> None:
        """Copy a dropped sound file into the game directory, and refresh the list."""
        if not self._policy.may_add_files:
            return
        try:
            name = self._sounds.take_in(file, self._screen.skin)
        except InputError as error:
            self._log.warn(str(error))
            return
        if self._dialog.draft:
            self._dialog.draft.refresh()
        self._log.tell(f"{name}: {self._words.fill(self._words.phrases.copied)}")
        self._screen.shell.invalidate()
