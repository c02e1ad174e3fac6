"""The owners as the interface sees them. Nothing here changes them."""

from collections.abc import Sequence

from retro.app.actions.table import is_checked, is_enabled
from retro.app.owners import Owners
from retro.app.text.review import review_message
from retro.app.text.values import fill_in, seconds
from retro.content.graphics.bitmap import Sprite
from retro.content.saves.choices import Choices
from retro.content.saves.games import SavedGame
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.widgets import ListSource
from retro.content.sound.ini import INI_EVENTS
from retro.game.game import Game
from retro.ui.view import Banners, Do, Line, ListRows, Offer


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
    def touch(self) -> bool:
        return self._owners.policy.touch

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
        return self._owners.statistics.wins_by_guesses

    def text(self, template: str) -> str:
        return fill_in(self._owners, template)

    def list_rows(self, source: ListSource) -> ListRows:
        draft, phrases = self._owners.sounds.draft, self.skin.phrases
        if source == "skins":
            titles = self.skin_titles()
            running = list(titles).index(self.skin.name) if self.skin.name in titles else 0
            return ListRows(list(titles.values()), running)
        if source == "languages":
            offers, code = self._offers(), self._owners.languages.language.code
            in_use = next((row for row, offer in enumerate(offers) if offer.code == code), None)
            return ListRows([offer.name for offer in offers], in_use, [offer.face for offer in offers])
        if source == "games":
            return ListRows([self._waiting_row(game) for game in self._owners.play.waiting(fresh=False)])
        if source == "players":
            return ListRows(
                [
                    f"{place}. {score.initials or phrases.player}\t{score.guesses}\t"
                    + seconds(score.milliseconds)
                    for place, score in enumerate(self._owners.statistics.best_players, 1)
                ]
            )
        if draft is None:
            return ListRows(())
        if source == "events":
            return ListRows((phrases.win_event, phrases.lose_event), INI_EVENTS.index(draft.event))
        return ListRows((*draft.names, phrases.no_sound), draft.row)

    def review_lines(self) -> tuple[Line, ...]:
        return review_message(self, self.game, self.text).lines if self.game.over else ()

    def banners(self) -> Banners:
        owners, kiosk, phrases = self._owners, self._owners.kiosk, self.skin.phrases
        has_strip = owners.policy.unattended and owners.languages.has_choice
        shown = Banners(languages=self._offers() if has_strip else ())
        if kiosk.attracting:
            placard = kiosk.placard_in(owners.languages.language.code)
            return shown._replace(invitation=self.text(phrases.invitation), placard=placard)
        if kiosk.countdown:
            return shown._replace(countdown=self.text(phrases.countdown))
        return shown._replace(notice=owners.log.notice)

    def _offers(self) -> tuple[Offer, ...]:
        lineage, languages = self.skin_lineage(self.skin.name), self._owners.languages.offered.values()
        return tuple(Offer(each.code, each.name, each.face(lineage)) for each in languages)

    def _waiting_row(self, game: SavedGame) -> str:
        owners, words = self._owners, self.skin.phrases.waiting
        if game.own_code:
            name = words.own_code
        elif game.number == owners.clock.todays_number():
            name = words.today
        else:
            name = self.skin.phrases.hidden_number if owners.policy.public_scores else str(game.number)
        return f"{name}\t{len(game.guesses)}/{owners.play.rules.rows}"
