"""The state that a process passes to the one that replaces it.

A long-running process is replaced before pyxel's clock can stop.
"""

from contextlib import suppress
from typing import NamedTuple

from retro.app.events import Event, ShowBegins
from retro.app.owners import Owners
from retro.app.play.numbers import Numbers
from retro.content.cache import freeze_text
from retro.content.problems import InputError
from retro.content.saves.choices import Choices
from retro.content.saves.games import SavedGame
from retro.content.skin.names import profile_key
from retro.game.game import Game
from retro.ui.arrangement import Arrangement

QUIET_TIME = 3000


class Snapshot(NamedTuple):
    """The state of a run, as plain data."""

    skin: str
    profile: str
    language: str
    attracting: bool
    has_visitor: bool
    now: int
    last_input: int
    numbers: Numbers
    choices: Choices
    passing_rules: dict[str, str]
    games: tuple[Game, ...]
    code_being_set: Game | None
    waiting: tuple[SavedGame, ...]
    arrangements: dict[str, Arrangement]  # by skin
    last_desktop: str | None
    # The skins as they last loaded, frozen, in case their files have been broken since.
    skins: str


def is_idle_moment(owners: Owners) -> bool:
    """Return whether the process could be replaced now without disturbing anybody."""
    play, idle_time = owners.play, owners.clock.idle_time
    if owners.saves.is_behind:
        return False
    if owners.kiosk.attracting:
        return True
    has_running_clock = any(game.deadline for game in play.games)
    if play.demo or play.code_being_set or owners.screen.is_busy or has_running_clock:
        return False
    if play.game.has_moves and not owners.screen.shell.on_desktop:
        return not owners.policy.unattended and idle_time >= owners.kiosk.timeout
    return idle_time >= QUIET_TIME


def take_snapshot(owners: Owners) -> Snapshot:
    """Return a snapshot of the run. A game in a demo is handed back to the player."""
    play, screen = owners.play, owners.screen
    return Snapshot(
        skin=screen.skin.name,
        profile=profile_key(screen.skin),
        language=owners.languages.language.code,
        attracting=owners.kiosk.attracting,
        has_visitor=owners.kiosk.has_visitor,
        now=owners.clock.now,
        last_input=owners.clock.last_input,
        numbers=play.numbers,
        choices=owners.settings.choices,
        passing_rules=owners.settings.passing_rules,
        games=tuple(it if it.over else it.hand_to_player() for it in play.games),
        code_being_set=play.code_being_set,
        waiting=tuple(owners.saves.waiting()),
        arrangements=screen.arrangements(),
        last_desktop=screen.last_desktop,
        skins=freeze_text(owners.skins.last_good),
    )


def restore_snapshot(owners: Owners, snapshot: Snapshot) -> list[Event]:
    """Restore every owner's state from a snapshot, and return the resulting events."""
    owners.clock.set(snapshot.now, snapshot.last_input)
    owners.settings.reset(snapshot.choices, snapshot.passing_rules)
    owners.play.reset(snapshot.games, snapshot.numbers, snapshot.code_being_set)
    skin = owners.screen.skin
    with suppress(InputError):  # its files may have changed since
        language = owners.languages.load(snapshot.language) or owners.languages.usual
        owners.skin_chooser.use_language(language)
        skin = owners.skin_chooser.load(snapshot.skin, snapshot.profile)
    owners.kiosk.expect_new_window()
    if snapshot.has_visitor:
        owners.kiosk.continue_visit()
    if snapshot.attracting:
        return [ShowBegins(skin)]
    owners.saves.restore(snapshot.waiting)
    owners.kiosk.reset(attracting=False)
    return owners.screen.restore(skin, snapshot.arrangements, snapshot.last_desktop)
