"""Resets a kiosk for its next visitor, or for its attract mode."""

from contextlib import suppress

from retro.app.events import Event, Moment, ShowBegins
from retro.app.feature import Feature, Outcome, Values
from retro.app.owners import Owners
from retro.content.problems import InputError
from retro.content.skin.names import profile_key
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import ValueName


class Visits(Feature):
    """Switches a kiosk between a visitor's play and the attract mode.

    It resets all the run's state, so it is the only feature that is given the whole
    `Owners` object.
    """

    def __init__(self, owners: Owners) -> None:
        self._owners = owners

    def values(self) -> Values:
        return {ValueName.SECONDS: lambda _: self._owners.kiosk.countdown}

    def react(self, event: Event) -> Outcome:
        owners = self._owners
        skin = owners.screen.skin
        match event:
            case Moment.VISITOR_LEFT:
                owners.skin_chooser.use_language(owners.languages.usual)
                first = owners.first_skin.name
                names = [first] if first in owners.skins.titles() else []
                names += owners.skins.names_after(first)
                return [ShowBegins(self._first_that_loads(names))]
            case Moment.SHOW_ENDED:
                names = owners.skins.names_after(skin.name)
                return [ShowBegins(self._first_that_loads(names))]
            case ShowBegins(shown):
                return self._clear(shown, attracting=True)
            case Moment.ICON_REACHED if owners.screen.shell.on_desktop:
                return owners.screen.launch(skin, minimises=skin.shares_screen)
            case Moment.ATTRACT_ENDED:
                return self._clear(skin, attracting=False) + owners.play.start()
        return None

    def _clear(self, skin: Skin, *, attracting: bool) -> list[Event]:
        """Forget all that the last visitor did, and show a skin.

        The attract mode starts on the skin's desktop, and a visitor on its board.
        """
        owners = self._owners
        owners.kiosk.reset(attracting=attracting)
        owners.settings.reset()
        owners.play.reset()
        owners.saves.restore(())
        owners.rules_chooser.follow(skin)
        owners.screen.reset()
        return owners.screen.show(skin, desktop=attracting)

    def _first_that_loads(self, names: list[str]) -> Skin:
        """Return the first of these skins that loads, or else the current skin.

        The skin is loaded in the profile that the kiosk started in, unless profiles are
        chosen to fit the monitor.
        """
        owners = self._owners
        is_fitted = owners.policy.fills_monitor and owners.policy.turns_with_screen
        liked = [] if is_fitted else [profile_key(owners.first_skin)]
        for name in names:
            with suppress(InputError):
                return owners.skins.load(name, liked=liked)
        return owners.screen.skin
