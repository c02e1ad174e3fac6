"""The owner of unattended play: the countdown, the attract mode, visits, and a score without initials."""

from retro.app import events as on
from retro.app.clock import Clock
from retro.app.events import Event
from retro.app.kiosk.presence import Presence, WakingTap
from retro.app.options import Policy
from retro.content.config import KioskSettings
from retro.game.counters import Visits
from retro.game.finished import finished_game
from retro.game.game import Game
from retro.game.history import Score
from retro.game.rules import Rules
from retro.game.statistics import score_of
from retro.ui.input.events import Key, Move, PlayerInput, Press, Release, RightRelease

COUNTDOWN_TIME = 5000
DESKTOP_TIME = 4000
COUNTED_SECONDS = 10  # of a visit are saved at a time
RESULT_TIME = 3000  # a finished game stays on show for this long


class Kiosk:
    """In an attended run it never wakes, and lets all input pass."""

    def __init__(self, settings: KioskSettings, policy: Policy, clock: Clock) -> None:
        self._clock, self._is_on = clock, policy.unattended
        self._exit_keys = settings.exit_keys if policy.has_exit_keys else None
        self.idle_time = round(settings.idle_seconds * 1000)
        self.attracting = False
        self.countdown = 0  # the seconds until the reset, once they are shown
        self._show_ends_at: int | None = None
        self.has_visitor = False
        self._counted_until = 0
        self.opens_game_at: int | None = None  # while the attract mode shows a desktop
        self._presence = Presence()
        self._waking_tap: WakingTap | None = None
        self._unsigned: tuple[Rules, Score] | None = None

    @property
    def awaits_initials(self) -> bool:
        return self._unsigned is not None

    @property
    def is_waking(self) -> bool:
        """Whether input may still belong to the tap that ends the attract mode."""
        return self.attracting or bool(
            self._waking_tap and self._clock.now < self._waking_tap.until
        )

    def reset(self, *, attracting: bool, has_visitor: bool) -> None:
        self.has_visitor, self._counted_until = has_visitor, self._clock.now
        self.opens_game_at = self._clock.now + DESKTOP_TIME if attracting else None
        self.attracting, self.countdown, self._show_ends_at, self._unsigned = (
            attracting,
            0,
            None,
            None,
        )

    def expect_new_window(self) -> None:
        self._presence.expect_new_window()

    def admit(self, event: PlayerInput) -> tuple[list[Event], bool]:
        """Note a person's input. Return what follows from that, and whether the input is also the game's."""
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
        self._clock.note_input()
        events: list[Event] = [on.Moment.COUNTDOWN_STOPPED] if self.countdown else []
        self.countdown, events = 0, events + self.take_time_spent(COUNTED_SECONDS)
        # A window that opens under the pointer reports a move, so at the start that alone is no visit.
        if not self.has_visitor and (self.attracting or not isinstance(event, Move)):
            self.has_visitor, self._counted_until = True, now
            events.append(on.Visited(Visits(visits=1)))
        if self.attracting:
            self._waking_tap = (
                WakingTap(event, now) if isinstance(event, Move | Press) else None
            )
            return [*events, on.Moment.ATTRACT_ENDED], False
        return events, not (
            self._waking_tap and self.is_waking and self._waking_tap.takes(event, now)
        )

    def end_show_soon(self) -> None:
        self._show_ends_at = self._clock.now + RESULT_TIME

    def await_initials(self, game: Game) -> list[Event]:
        """Enter a score at once, so that it is safe while its initials are typed."""
        finished = finished_game(game, self._clock.timestamp())
        self._unsigned = game.rules, score_of(finished, game.rules)
        return [on.Signed(*self._unsigned)]

    def note_initials(self, typed: str) -> None:
        if self._unsigned:
            self._unsigned = (
                self._unsigned[0],
                self._unsigned[1]._replace(initials=typed),
            )

    def sign(self) -> list[Event]:
        """Enter the score, under the initials that have been typed so far."""
        unsigned, self._unsigned = self._unsigned, None
        return [on.Signed(*unsigned)] if unsigned else []

    def take_time_spent(self, least: int = 0) -> list[Event]:
        """The whole seconds between the visitor's inputs that have not been counted, if there are so many."""
        seconds = (
            (self._clock.last_input - self._counted_until) // 1000 * self.has_visitor
        )
        if seconds <= least:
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
            is_opening, self.opens_game_at = self.opens_game_at, None
            return [on.Moment.ICON_REACHED if is_opening else on.Moment.SHOW_ENDED]
        left = self.idle_time - self._clock.idle_time
        if left <= 0:
            return [*self.sign(), *self.take_time_spent(), on.Moment.VISITOR_LEFT]
        self.countdown = -(-left // 1000)
        return []
