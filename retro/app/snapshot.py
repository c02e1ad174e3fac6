"""What a process passes to the one that replaces it, before pyxel's frame clock can stop."""

from contextlib import suppress
from typing import NamedTuple

from retro.app.events import Event
from retro.app.kiosk.visits import attract
from retro.app.owners import Owners
from retro.app.play.numbers import Numbers
from retro.content.cache import freeze_text
from retro.content.problems import InputError
from retro.content.saves.choices import Choices
from retro.content.saves.games import SavedGame
from retro.content.skin.names import profile_key
from retro.game.game import Game, Match
from retro.ui.shell import Arrangement

QUIET_TIME = 3000


class Snapshot(NamedTuple):
    skin: str
    profile: str
    attracting: bool
    has_visitor: bool
    now: int
    last_input: int
    numbers: Numbers
    choices: Choices
    passing: dict[str, str]
    games: tuple[Game, ...]
    making: Game | None
    match: Match | None
    waiting: tuple[SavedGame, ...]
    arrangements: dict[str, Arrangement]  # by skin
    last_desktop: str | None
    skins: (
        str  # as they last loaded, frozen, in case their files have been broken since
    )
    language: str


def is_idle_moment(owners: Owners) -> bool:
    """Whether a snapshot would hold all that matters, and a blink of the window would disturb nobody."""
    play, idle_time = owners.play, owners.clock.idle_time
    if owners.saves.is_behind:
        return False
    if owners.kiosk.attracting:
        return True
    if (
        play.demo
        or play.making
        or owners.screen.is_busy
        or any(game.deadline for game in play.games)
    ):
        return False
    if play.game.has_moves and not owners.shell.on_desktop:
        return not owners.policy.unattended and idle_time >= owners.kiosk.idle_time
    return idle_time >= QUIET_TIME


def take_snapshot(owners: Owners) -> Snapshot:
    return Snapshot(
        owners.skin.name,
        profile_key(owners.skin),
        owners.kiosk.attracting,
        owners.kiosk.has_visitor,
        owners.clock.now,
        owners.clock.last_input,
        owners.play.numbers,
        owners.settings.choices,
        owners.settings.passing,
        tuple(
            game.hand_to_player() if not game.over else game
            for game in owners.play.games
        ),
        owners.play.making,
        owners.play.match,
        tuple(owners.saves.waiting()),
        owners.screen.arrangements(),
        owners.screen.last_desktop,
        freeze_text(owners.skins.last_good),
        owners.languages.language.code,
    )


def restore_snapshot(owners: Owners, snapshot: Snapshot) -> list[Event]:
    owners.clock.set(snapshot.now, snapshot.last_input)
    owners.settings.reset(snapshot.choices, snapshot.passing)
    owners.play.reset(snapshot.games, snapshot.numbers, snapshot.making, snapshot.match)
    skin = owners.skin
    with suppress(InputError):  # its files may have changed since
        owners.use_language(
            owners.languages.loaded(snapshot.language) or owners.languages.usual
        )
        skin = owners.load_skin(snapshot.skin, snapshot.profile)
    owners.kiosk.expect_new_window()
    if snapshot.attracting:
        return attract(owners, skin)
    owners.saves.restore(snapshot.waiting)
    owners.kiosk.reset(attracting=False, has_visitor=snapshot.has_visitor)
    return owners.screen.restore(skin, snapshot.arrangements, snapshot.last_desktop)
