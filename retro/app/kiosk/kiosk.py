"""The owner of unattended play: the countdown, the attract mode, and visits."""

from math import ceil

from retro.app import events as on
from retro.app.clock import Clock, earliest
from retro.app.events import Event
from retro.app.kiosk.presence import Presence, WakingTap
from retro.app.kiosk.visit import Place, Visit
from retro.app.options import Policy
from retro.content.config import KioskSettings
from retro.ui.input.events import Key, Move, PlayerInput, Press, Release, RightRelease

COUNTDOWN_TIME = 5000
DESKTOP_TIME = 4000
RESULT_TIME = 3000  # a finished game stays on show for this long


class Kiosk:
    """Tracks whether a visitor is present, and times the countdown and attract mode.

    Outside a kiosk it lets all input pass.
    """

    def __init__(self, settings: KioskSettings, policy: Policy, clock: Clock) -> None:
        self._clock = clock
        self._is_on = policy.unattended
        self._exit_keys = settings.exit_keys if policy.has_exit_keys else None
        self._presence = Presence()
        self._waking_tap: WakingTap | None = None
        self._show_ends_at: int | None = None
        self._visit: Visit | None = None
        self.idle_time = round(settings.idle_seconds * 1000)
        self.attracting = False
        self.countdown = 0  # the seconds until the reset, once they are shown
        self.opens_game_at: int | None = None  # while the attract mode shows a desktop

    @property
    def has_visitor(self) -> bool:
        """Whether somebody has pressed something, and has not left since."""
        return self._visit is not None

    @property
    def is_waking(self) -> bool:
        """Whether input may still belong to the tap that ends the attract mode."""
        tap = self._waking_tap
        return self.attracting or (tap is not None and self._clock.now < tap.until)

    def reset(self, *, attracting: bool) -> None:
        """Start the attract mode on a new skin, or end that mode. Any visit goes on."""
        now = self._clock.now
        self._show_ends_at = None
        self.attracting = attracting
        self.countdown = 0
        self.opens_game_at = now + DESKTOP_TIME if attracting else None

    def continue_visit(self) -> None:
        """Go on with a visit that an earlier process has counted."""
        self._visit = Visit(self._clock.last_input, is_counted=True)

    def expect_new_window(self) -> None:
        """Ignore the pointer moves that the real window reports as it opens."""
        self._presence.expect_new_window()

    def admit(self, event: PlayerInput, place: Place) -> tuple[list[Event], bool]:
        """Note an input. Return its events, and whether the game is to get it too."""
        now = self._clock.now
        if not self._is_on:
            self._clock.note_input()
            return [], True
        if isinstance(event, Key) and event.name == self._exit_keys:
            return [on.Quit(ends_program=True)], False
        is_release = isinstance(event, Release | RightRelease)
        if self._presence.is_stuck(event, now) or (self.attracting and is_release):
            return [], False
        if self._presence.is_jitter(event, now):
            return [], not self.attracting
        events = self.note_person(event, place)
        if self.attracting:
            self._waking_tap = None
            if isinstance(event, Move | Press):
                self._waking_tap = WakingTap(event, now)
            return [*events, on.Moment.ATTRACT_ENDED], False
        tap = self._waking_tap
        is_rest_of_tap = tap is not None and self.is_waking and tap.takes(event, now)
        return events, not is_rest_of_tap

    def watch_show(self, event: Event) -> None:
        """Note an attract-mode event. If its game has ended, move on shortly after."""
        if isinstance(event, on.Finished):
            self._show_ends_at = self._clock.now + RESULT_TIME

    def note_person(self, event: PlayerInput, place: Place) -> list[Event]:
        """Stop the countdown, and begin a visit or go on with it."""
        now = self._clock.now
        self._clock.note_input()
        events: list[Event] = [on.Moment.COUNTDOWN_STOPPED] if self.countdown else []
        self.countdown = 0
        if self._visit:
            events += self._visit.go_on(now, place)
        elif not isinstance(event, Move | Release | RightRelease):
            self._visit = Visit(now)
        return events

    def settle(self, place: Place) -> list[Event]:
        """Return events that count the current visit so far, without ending it."""
        return self._visit.settle(place) if self._visit else []

    def end_visit(self, place: Place) -> list[Event]:
        """Count the visit, if there was one, and wait for the next."""
        events = self.settle(place)
        self._visit = None
        return events

    def next_wake(self) -> int | None:
        if not self._is_on:
            return None
        reset_at = self._clock.last_input + self.idle_time
        if self.attracting:
            # Somebody may have chosen a language, and let the show go on.
            visitor_leaves_at = reset_at if self._visit else None
            return earliest(self._show_ends_at or self.opens_game_at, visitor_leaves_at)
        if self.countdown:
            return reset_at - (self.countdown - 1) * 1000
        whole_seconds_of_half = self.idle_time // 2000 * 1000
        return reset_at - min(COUNTDOWN_TIME, whole_seconds_of_half or self.idle_time)

    def wake(self) -> list[Event]:
        left = self.idle_time - self._clock.idle_time
        if left <= 0 and (self._visit or not self.attracting):
            return [on.Moment.VISITOR_LEFT]
        if self.attracting:
            is_opening = self.opens_game_at is not None
            self.opens_game_at = None
            return [on.Moment.ICON_REACHED if is_opening else on.Moment.SHOW_ENDED]
        self.countdown = ceil(left / 1000)
        return []
