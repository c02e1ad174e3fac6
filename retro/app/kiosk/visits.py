"""Clears every owner for a kiosk's next visitor, or for its attract mode."""

from contextlib import suppress

from retro.app.events import Event, Moment
from retro.app.owners import Owners
from retro.content.problems import InputError
from retro.content.skin.names import profile_key
from retro.content.skin.schema.model import Skin


def change_visit(owners: Owners, event: Event) -> list[Event]:
    match event:
        case Moment.VISITOR_LEFT:
            owners.use_language(owners.languages.usual)
            first = owners.first_skin.name
            offered = [first] if first in owners.skins.titles() else []
            return attract(
                owners,
                _first_that_loads(owners, offered + owners.skins.names_after(first)),
            )
        case Moment.SHOW_ENDED:
            if (
                owners.clock.idle_time >= owners.kiosk.idle_time
            ):  # somebody chose a language, and left
                owners.use_language(owners.languages.usual)
            return attract(
                owners,
                _first_that_loads(owners, owners.skins.names_after(owners.skin.name)),
            )
        case Moment.ICON_REACHED if owners.shell.on_desktop:
            return owners.screen.launch(
                owners.skin, minimises=owners.skin.shares_screen
            )
        case Moment.ATTRACT_ENDED:
            return _clear(owners, owners.skin, attracting=False) + owners.play.start()
    return []


def attract(owners: Owners, skin: Skin) -> list[Event]:
    """Its desktop comes first. The demo begins once its game shows."""
    return _clear(owners, skin, attracting=True)


def _clear(owners: Owners, skin: Skin, *, attracting: bool) -> list[Event]:
    owners.kiosk.reset(attracting=attracting, has_visitor=not attracting)
    owners.settings.reset()
    owners.play.reset()
    owners.saves.restore(())
    owners.turn_play_to(skin)
    owners.screen.reset()
    return owners.screen.show(skin, desktop=attracting)


def _first_that_loads(owners: Owners, names: list[str]) -> Skin:
    """In the profile that the kiosk started in, unless the monitor decides that."""
    is_fitted = owners.policy.fills_monitor and owners.policy.turns_with_screen
    for name in names:
        with suppress(InputError):
            return owners.skins.load(
                name, liked=[] if is_fitted else [profile_key(owners.first_skin)]
            )
    return owners.skin
