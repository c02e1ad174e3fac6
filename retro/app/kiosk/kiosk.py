"""The owner of unattended play: the countdown, the attract mode, and visits."""

from math import ceil

from retro.app import events as on
from retro.app.clock import Clock
from retro.app.events import Event
from retro.app.kiosk.presence import Presence, WakingTap
from retro.app.options import Policy
from retro.content.config import KioskSettings
from retro.game.counters import Visits
from retro.ui.input.events import Key, Move, PlayerInput, Press, Release, RightRelease

COUNTDOWN_TIME = 5000
DESKTOP_TIME = 4000
RESULT_TIME = 3000  # a finished game stays on show for this long
COUNTED_SECONDS = 10  # of a visit are saved at a time


class Kiosk:
    """Knows whether somebody is there. In an attended run it lets all input pass."""

    def __init__(self, settings: KioskSettings, policy: Policy, clock: Clock) -> None:
        self._clock = clock
        self._is_on = policy.unattended
        self._exit_keys = settings.exit_keys if policy.has_exit_keys else None
        self._presence = Presence()
        self._waking_tap: WakingTap | None = None
        self._show_ends_at: int | None = None
        self._counted_until = 0
        self.idle_time = round(settings.idle_seconds * 1000)
        self.attracting = False
        self.has_visitor = False
        self.countdown = 0  # the seconds until the reset, once they are shown
        self.opens_game_at: int | None = None  # while the attract mode shows a desktop

    @property
    def is_waking(self) -> bool:
        """Whether input may still belong to the tap that ends the attract mode."""
        tap = self._waking_tap
        return self.attracting or (tap is not None and self._clock.now < tap.until)

    def reset(self, *, attracting: bool, has_visitor: bool) -> None:
        """Begin a show of the attract mode, or else a visit or a wait for one."""
        now = self._clock.now
        self._counted_until = now
        self._show_ends_at = None
        self.attracting = attracting
        self.has_visitor = has_visitor
        self.countdown = 0
        self.opens_game_at = now + DESKTOP_TIME if attracting else None

    def expect_new_window(self) -> None:
        """Take the moves that a new window reports for nobody's."""
        self._presence.expect_new_window()

    def admit(self, event: PlayerInput) -> tuple[list[Event], bool]:
        """Note an input. Return what follows, and whether the game is to get it too."""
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
        events = self._note_person(event)
        if self.attracting:
            self._waking_tap = None
            if isinstance(event, Move | Press):
                self._waking_tap = WakingTap(event, now)
            return [*events, on.Moment.ATTRACT_ENDED], False
        tap = self._waking_tap
        is_rest_of_tap = tap is not None and self.is_waking and tap.takes(event, now)
        return events, not is_rest_of_tap

    def watch_show(self, event: Event) -> None:
        """Hear of the attract mode's game, and end the show soon after that."""
        if isinstance(event, on.Finished):
            self._show_ends_at = self._clock.now + RESULT_TIME

    def take_time_spent(self, least: int = 0) -> list[Event]:
        """Count the seconds up to the visitor's last input, if there are over `least`."""
        seconds = (self._clock.last_input - self._counted_until) // 1000
        if not self.has_visitor or seconds <= least:
            return []
        self._counted_until += seconds * 1000
        return [on.Visited(Visits(seconds=seconds))]

    def next_wake(self) -> int | None:
        if not self._is_on or self.attracting:
            return self._show_ends_at or self.opens_game_at
        reset_at = self._clock.last_input + self.idle_time
        if self.countdown:
            return reset_at - (self.countdown - 1) * 1000
        whole_seconds_of_half = self.idle_time // 2000 * 1000
        return reset_at - min(COUNTDOWN_TIME, whole_seconds_of_half or self.idle_time)

    def wake(self) -> list[Event]:
        if self.attracting:
            is_opening = self.opens_game_at is not None
            self.opens_game_at = None
            return [on.Moment.ICON_REACHED if is_opening else on.Moment.SHOW_ENDED]
        left = self.idle_time - self._clock.idle_time
        if left <= 0:
            return [*self.take_time_spent(), on.Moment.VISITOR_LEFT]
        self.countdown = ceil(left / 1000)
        return []

    def _note_person(self, event: PlayerInput) -> list[Event]:
        """Stop the countdown, and count a new visit or more of this one."""
        self._clock.note_input()
        events: list[Event] = [on.Moment.COUNTDOWN_STOPPED] if self.countdown else []
        self.countdown = 0
        events += self.take_time_spent(COUNTED_SECONDS)
        # A window that opens under the pointer reports a move, and that is no visit.
        is_a_sign_of_life = self.attracting or not isinstance(event, Move)
        if is_a_sign_of_life and not self.has_visitor:
            self.has_visitor = True
            self._counted_until = self._clock.now
            events.append(on.Visited(Visits(visits=1)))
        return events
