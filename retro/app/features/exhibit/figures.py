"""Counts a kiosk's visits and games, for its curator."""

from retro.app import events as on
from retro.app.clock import Clock
from retro.app.events import Event
from retro.app.feature import Feature, Outcome
from retro.app.host_interface import Input, Signal
from retro.app.kiosk.kiosk import Kiosk
from retro.app.kiosk.visit import Place
from retro.app.languages import Languages
from retro.app.options import Policy
from retro.app.saves import Saves
from retro.app.screen.screen import Screen
from retro.game.history import Occasion


class VisitorFigures(Feature):
    """Counts a kiosk's visits and games for each day, language and skin."""

    def __init__(
        self,
        saves: Saves,
        kiosk: Kiosk,
        screen: Screen,
        languages: Languages,
        clock: Clock,
        policy: Policy,
    ) -> None:
        self._saves = saves
        self._kiosk = kiosk
        self._screen = screen
        self._languages = languages
        self._clock = clock
        self._policy = policy

    def react(self, event: Event) -> Outcome:
        match event:
            case on.Visited(figures, language, skin):
                occasion = Occasion(self._clock.today(), language, skin)
                self._saves.count_visits(figures, occasion)
            case on.Finished(game) if self._policy.counts_results and not game.demo:
                occasion = Occasion(self._clock.today(), *self._place())
                self._saves.count_visitors_game(game, occasion)
            case on.Moment.VISITOR_LEFT:
                return self._kiosk.end_visit(self._place())
            case on.Quit(ends_program=True):
                return self._kiosk.settle(self._place())
        return None

    def receive(self, input_: Input) -> Outcome:
        return self._kiosk.settle(self._place()) if input_ is Signal.RENEW else None

    def _place(self) -> Place:
        return self._languages.language.code, self._screen.skin.name
