"""Gives the user interface a read-only view of the running game."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from retro.app.owners import Owners
from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Size
from retro.content.language import ENGLISH
from retro.content.saves.choices import Choices
from retro.content.skin.schema.conditions import conditions_of
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import ConditionName, ListSource
from retro.game.game import Game
from retro.ui.messages import Line
from retro.ui.view import Do, ListRows
from retro.ui.windows.window import Window

if TYPE_CHECKING:
    from retro.app.kiosk.label import LabelWriter
    from retro.ui.label.content import Label


class OwnersView:
    """Implements `View` for a running game. The methods are documented in `View`."""

    def __init__(self, owners: Owners) -> None:
        self._owners = owners

    @property
    def skin(self) -> Skin:
        return self._owners.screen.skin

    @property
    def game(self) -> Game:
        return self._owners.play.game

    @property
    def now(self) -> int:
        return self._owners.clock.now

    @property
    def choices(self) -> Choices:
        return self._owners.settings.choices

    @property
    def conditions(self) -> frozenset[str]:
        owners = self._owners
        policy, game = owners.policy, owners.play.game
        device = "finger" if policy.only_touch else owners.screen.device
        conditions = {
            ConditionName.KEYBOARD: device == "mouse",
            ConditionName.TOUCH: device == "finger",
            ConditionName.CLASSIC: not policy.has_extras,
            ConditionName.KIOSK: policy.unattended,
            ConditionName.WEB: policy.in_browser,
            ConditionName.DESKTOP: owners.screen.has_desktop,
            ConditionName.TRANSLATED: owners.languages.language.code != ENGLISH,
            ConditionName.OVER: game.over,
            ConditionName.DAILY: game.day is not None,
            ConditionName.MATCH: game.match is not None,
        }
        holding = {name for name, holds in conditions.items() if holds}
        return frozenset(holding | conditions_of(owners.play.rules))

    @property
    def monitor(self) -> Size | None:
        return self._owners.skins.monitor

    @property
    def confines_windows(self) -> bool:
        return self._owners.policy.unattended

    def enabled(self, command: Do) -> bool:
        return self._owners.commands.is_enabled(command)

    def checked(self, command: Do) -> bool:
        return self._owners.commands.is_checked(command)

    def text(self, template: str) -> str:
        return self._owners.words.fill(template)

    def list_rows(self, source: ListSource, window: Window) -> ListRows:
        return self._owners.commands.list_rows(source, window)

    def skin_titles(self) -> dict[str, str]:
        return self._owners.skins.titles()

    def skin_lineage(self, name: str) -> Sequence[str]:
        return self._owners.skins.lineage(name)

    def skin_icon(self, name: str) -> Sprite | None:
        return self._owners.skins.icon(name)

    def wins_by_guesses(self) -> Sequence[int]:
        return self._owners.saves.statistics(self.game.rules).total.wins_by_guesses

    def review_lines(self) -> tuple[Line, ...]:
        from retro.app.features.extras.review_words import review_message

        if not (self.game.over and self.game.rows):
            return ()
        words = self.skin.phrases.review
        return review_message(words, self.game, self._owners.words.fill).lines

    def notice(self) -> str:
        return self._owners.log.notice_in(self.skin.phrases.troubles)

    def label(self) -> "Label | None":
        kiosk, phrases = self._owners.kiosk, self.skin.phrases
        if not self._owners.policy.unattended:
            return None
        prompt = ""
        if kiosk.attracting:
            prompt = self.text(phrases.invitation)
        elif kiosk.countdown:
            prompt = self.text(phrases.countdown)
        return self._label_writer.label(self.skin, prompt)

    @cached_property
    def _label_writer(self) -> "LabelWriter":
        from retro.app.kiosk.label import LabelWriter

        owners = self._owners
        return LabelWriter(owners.config, owners.skins, owners.languages)
