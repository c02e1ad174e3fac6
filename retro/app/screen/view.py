"""The owners as the interface sees them. Nothing here changes them."""

from collections.abc import Sequence

from retro.app.actions.table import is_checked, is_enabled
from retro.app.lists import LIST_SOURCES, language_buttons
from retro.app.owners import Owners
from retro.app.text.review import review_message
from retro.app.text.values import fill_in
from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Size
from retro.content.language import ENGLISH
from retro.content.saves.choices import Choices
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.conditions import conditions_of
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import ActionName, ListSource
from retro.game.game import Game
from retro.ui.view import Banners, Do, Line, ListRows, StripButton
from retro.ui.windows.window import Window

MOST_MACHINES = 8


class OwnersView:
    def __init__(self, owners: Owners) -> None:
        self._owners = owners

    @property
    def skin(self) -> Skin:
        return self._owners.skin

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
        owners, rules = self._owners, self._owners.play.rules
        device = "finger" if owners.policy.only_touch else owners.screen.device
        conditions = {
            "keyboard": device == "mouse",
            "touch": device == "finger",
            "kiosk": owners.policy.unattended,
            "web": owners.policy.in_browser,
            "desktop": owners.has_desktop,
            "translated": owners.languages.language.code != ENGLISH,
        }
        return frozenset(
            name for name, holds in conditions.items() if holds
        ) | conditions_of(rules)

    @property
    def monitor(self) -> Size | None:
        return self._owners.skins.monitor

    @property
    def confines_windows(self) -> bool:
        return self._owners.policy.unattended

    def enabled(self, command: Do) -> bool:
        return is_enabled(self._owners, command)

    def checked(self, command: Do) -> bool:
        return is_checked(self._owners, command)

    def skin_titles(self) -> dict[str, str]:
        return self._owners.skins.titles()

    def skin_lineage(self, name: str) -> Sequence[str]:
        return self._owners.skins.lineage(name)

    def skin_icon(self, name: str) -> Sprite | None:
        return self._owners.skins.icon(name)

    def wins_by_guesses(self) -> Sequence[int]:
        return self._owners.statistics.total.wins_by_guesses

    def text(self, template: str) -> str:
        return fill_in(self._owners, template)

    def list_rows(self, source: ListSource, window: Window) -> ListRows:
        return LIST_SOURCES[source].rows(self._owners, window)

    def review_lines(self) -> tuple[Line, ...]:
        return (
            review_message(self, self.game, self.text).lines if self.game.over else ()
        )

    def banners(self) -> Banners:
        owners, kiosk, phrases = self._owners, self._owners.kiosk, self.skin.phrases
        if kiosk.attracting:
            placard = owners.placards(self.skin.name, owners.languages.language.code)[0]
            return Banners(invitation=self.text(phrases.invitation), placard=placard)
        if kiosk.countdown:
            return Banners(countdown=self.text(phrases.countdown))
        return Banners(notice=owners.log.notice_in(phrases.troubles))

    def strip_buttons(self) -> tuple[StripButton, ...]:
        owners = self._owners
        if not owners.policy.unattended:
            return ()
        titles = list(owners.skins.titles().items())[:MOST_MACHINES]
        machines = (
            StripButton(f"machine.{name}", title, Action(ActionName.MACHINE, name))
            for name, title in titles
        )
        about = StripButton(
            "about_machine",
            self.skin.phrases.buttons.about,
            Action(ActionName.ABOUT_MACHINE),
        )
        return (
            *machines,
            *(language_buttons(owners) if owners.languages.has_choice else ()),
            about,
        )
