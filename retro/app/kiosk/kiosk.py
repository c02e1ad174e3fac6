"""A kiosk's state: the idle countdown, the attract mode, and the current visit."""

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
        self.timeout = round(settings.idle_seconds * 1000)  # from the last input
        self.attracting = False
        self.countdown = 0  # the seconds until the reset, once they are shown
        self.opens_game_at: int | None = None  # while the attract mode shows a desktop

    @property
    def has_visitor(self) -> bool:
        """Whether a visit is under way, from a first press to the idle timeout."""
        return self._visit is not None

    @property
    def is_waking(self) -> bool:
        """Whether input may still belong to the tap that ends the attract mode."""
        tap = self._waking_tap
        return self.attracting or (tap is not None and self._clock.now < tap.until)

    def reset(self, *, attracting: bool) -> None:
        """Start the attract mode's timers afresh, or leave that mode.

        The countdown is cleared. The current visit, if any, is not ended.
        """
        now = self._clock.now
        self._show_ends_at = None
        self.attracting = attracting
        self.countdown = 0
        self.opens_game_at = now + DESKTOP_TIME if attracting else None

    def continue_visit(self) -> None:
        """Resume a visit after the process was replaced, without counting it twice."""
        self._visit = Visit(self._clock.last_input, is_counted=True)

    def expect_new_window(self) -> None:
        """Ignore the pointer moves that the system reports as a new window opens."""
        self._presence.expect_new_window()

    def admit(self, event: PlayerInput, place: Place) -> tuple[list[Event], bool]:
        """Filter an input, and update the visit and the attract mode.

        Return the resulting events, and whether the game should get the input too.
        """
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
        """If the attract mode's game has ended, set a timer to show the next skin."""
        if isinstance(event, on.Finished):
            self._show_ends_at = self._clock.now + RESULT_TIME

    def note_person(self, event: PlayerInput, place: Place) -> list[Event]:
        """Record a person's input: stop the countdown, and begin or extend a visit."""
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
        """Return events that add the visit so far to the statistics. It continues."""
        return self._visit.settle(place) if self._visit else []

    def end_visit(self, place: Place) -> list[Event]:
        """End the current visit, and return events that add it to the statistics."""
        events = self.settle(place)
        self._visit = None
        return events

    def next_wake(self) -> int | None:
        if not self._is_on:
            return None
        reset_at = self._clock.last_input + self.timeout
        if self.attracting:
            # Somebody may have chosen a language, and let the show go on.
            visitor_leaves_at = reset_at if self._visit else None
            return earliest(self._show_ends_at or self.opens_game_at, visitor_leaves_at)
        if self.countdown:
            return reset_at - (self.countdown - 1) * 1000
        return reset_at - self._countdown_time()

    def _countdown_time(self) -> int:
        """Return how long the countdown lasts. A short timeout gives it only half."""
        half_in_seconds = self.timeout // 2 // 1000
        if half_in_seconds == 0:
            return self.timeout
        return min(COUNTDOWN_TIME, 1000 * half_in_seconds)

    def wake(self) -> list[Event]:
        left = self.timeout - self._clock.idle_time
        if left <= 0 and (self._visit or not self.attracting):
            return [on.Moment.VISITOR_LEFT]
        if self.attracting:
            is_opening = self.opens_game_at is not None
            self.opens_game_at = None
            return [on.Moment.ICON_REACHED if is_opening else on.Moment.SHOW_ENDED]
        self.countdown = ceil(left / 1000)
        return []
