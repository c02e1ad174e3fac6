"""Passes changes to games and to the player's choices on to `Saves`."""

from retro.app import events as on
from retro.app.events import Event
from retro.app.feature import Feature, Outcome
from retro.app.host_interface import Input, WindowChanged
from retro.app.options import Policy
from retro.app.saves import Saves
from retro.app.settings import Settings


class Saving(Feature):
    """Keeps the saved files in step with the game."""

    def __init__(self, saves: Saves, settings: Settings, policy: Policy) -> None:
        self._saves = saves
        self._settings = settings
        self._policy = policy

    def react(self, event: Event) -> None:
        match event:
            case on.Moved() | on.Hinted() | on.Helped() | on.Resumed() | on.Noted():
                # A code being set is never saved, and `Finished` saves an ended game.
                if event.game.phase == "playing":
                    self._saves.keep(event.game)
            case on.Left(game):
                self._saves.leave(game)
            case on.Finished(game):
                self._saves.forget(game)
                if self._policy.keeps_history:
                    self._saves.finish(game)
                if game.awaits_next_round:
                    self._saves.keep(game)
            case on.Chosen(change):
                self._saves.change_choices(change)

    def receive(self, input_: Input) -> Outcome:
        if isinstance(input_, WindowChanged):
            return self._settings.change(lambda it: it._replace(window=input_.place))
        return None
