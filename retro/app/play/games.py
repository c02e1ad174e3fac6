"""The owner of the games under way: one for each set of rules, of which one is in play."""

import os
from collections.abc import Iterable
from typing import Protocol

from retro.app.clock import Clock, earliest
from retro.app.events import (
    Abandoned,
    Event,
    Finished,
    Helped,
    Hinted,
    Moved,
    Numbered,
    Refused,
    Resumed,
    Ticked,
)
from retro.app.options import Policy
from retro.app.play import moves
from retro.app.play.demo import MOVE_TIME, Demo, best_guess, codes_that_fit, next_peg
from retro.app.play.numbers import Numbers
from retro.game.game import URGENT_TIME, Game
from retro.game.records import Records
from retro.game.rules import Code, Rules
from retro.game.statistics import score_of

TICKS = range(0, URGENT_TIME + 1, 1000)  # before the end of a timed game
# The search for a set code's number. Under the shipped rules, its first slice nearly always ends it.
FIRST_TRIALS, LATER_TRIALS, SEARCH_PAUSE = 250_000, 10_000, 20


class Past(Protocol):
    """What earlier runs, and other copies of the game, have left."""

    def fresh_records(self) -> Records: ...
    def waiting_game(self, rules: Rules, number: int | None) -> Game | None: ...


class Play:
    def __init__(self, rules: Rules, numbers: Numbers, past: Past, policy: Policy, clock: Clock) -> None:
        self.rules, self.numbers = rules, numbers
        self.demo: Demo | None = None
        self.making: Game | None = None  # while a person sets a code; the game under it waits
        self.begins_with_today = False
        self.shows_hint = False  # one stands unchanged in the row
        self._past, self._policy, self._clock = past, policy, clock
        self._games: dict[Rules, Game] = {}
        self._last_peg_submits = False
        self._ticked_at = self._searched_at = 0

    @property
    def game(self) -> Game:
        return self.making or self._games.get(self.rules) or self.numbers.next_game(self.rules)

    @property
    def games(self) -> tuple[Game, ...]:
        return tuple(self._games.values())

    @property
    def is_playing(self) -> bool:
        return self.game.phase == "playing"

    def reset(
        self, games: Iterable[Game] = (), numbers: Numbers | None = None, making: Game | None = None
    ) -> None:
        self._games = {game.rules: game for game in games}
        self.numbers, self.demo, self.shows_hint = numbers or self.numbers, None, False
        self.making, self.begins_with_today = making, False
        self._ticked_at = self._searched_at = self._clock.now

    def turn_to(self, rules: Rules, *, last_peg_submits: bool) -> None:
        """Put these rules in play. A game under other rules waits, and its clock runs on."""
        if rules != self.rules:
            self.stop_demo()
        if self.making and self.making.rules != rules:
            self.stop_making()
        self.rules, self._last_peg_submits, self.shows_hint = rules, last_peg_submits, False

    def resume(self) -> list[Event]:
        """Take up a saved game, unless these rules have a game already."""
        if self.rules in self._games:
            return []
        seed = self.numbers.seed if self.numbers.seed_comes_first and not self.numbers.used else None
        game = self._past.waiting_game(self.rules, seed)
        if game is None:
            return []
        if seed is not None:
            _, self.numbers = self.numbers.take(self.rules, None)
        self._keep(game)
        return [Resumed(game)]

    def start(self, *, timed: bool = False, number: int | None = None) -> list[Event]:
        last = self._games.get(self.rules)
        abandoned = self.discard()
        if number is None:
            game, self.numbers = self.numbers.take(self.rules, last)
            tries_before = self.numbers.tries_before
        else:
            game, tries_before = self.numbers.game(self.rules, number), self._past.fresh_records().tries
            if self._policy.public_scores:  # or one visitor could fill the table with one game
                game = game.bar_from_records("entered_number")
        if game.number == self._clock.todays_number() and not self._policy.public_scores:
            game = game.as_daily()
        return abandoned + self._begin(game, tries_before, timed=timed)

    def start_or_resume(self, number: int) -> list[Event]:
        saved = self._past.waiting_game(self.rules, number)
        return self.start(number=number) if saved is None else [*self.bring_back(saved), Resumed(saved)]

    def bring_back(self, game: Game) -> list[Event]:
        """Put an earlier game on the board."""
        abandoned = self.discard()
        self._keep(game)
        return abandoned

    def take_wish_for_today(self) -> bool:
        wish, self.begins_with_today = self.begins_with_today, False
        return wish

    def start_making(self) -> None:
        self.stop_demo()
        self._keep(self.numbers.next_game(self.rules).open_shield())

    def stop_making(self) -> None:
        self.making = None

    def discard(self) -> list[Event]:
        self.stop_demo()
        self.stop_making()
        game = self._games.pop(self.rules, None)
        return [Abandoned(game)] if game and not game.over else []

    def choose_colour(self, peg: int) -> list[Event]:
        """Fill the next hole. Where the last peg submits, a full row is a hint, and gives way."""
        events: list[Event] = []
        if self.game.next_hole is None:
            if not self._last_peg_submits:
                return [Refused()]
            events = self.erase()
        return events + self.arrange({self.game.next_hole or 0: peg})

    def arrange(self, pegs: dict[int, int | None]) -> list[Event]:
        """Put pegs into holes, in order. None takes a peg out."""
        # The game may have changed under a peg that was being dragged.
        if not self.game.takes_pegs or max(pegs, default=0) >= self.rules.holes:
            return []
        row = tuple(pegs.get(hole, peg) for hole, peg in enumerate(self.game.draft))
        if self.making and not self.rules.allows(row):
            return [Refused()]
        events: list[Event] = []
        for hole, peg in pegs.items():
            events += self._made(moves.put(self.game, hole, peg))
        if self._last_peg_submits and self.game.next_hole is None:
            events += self.submit()
        return events

    def choose_hole(self, hole: int) -> None:
        if self.game.takes_pegs and hole < self.rules.holes:
            self._keep(self.game.choose_hole(hole))

    def swap(self, source: int, target: int) -> list[Event]:
        draft = self.game.draft
        if source == target or max(source, target) >= len(draft):
            return []
        return self.arrange({target: draft[source], source: draft[target]})

    def take_back(self) -> list[Event]:
        filled = [hole for hole, peg in enumerate(self.game.draft) if peg is not None]
        return self.arrange({filled[-1]: None}) if filled else []

    def erase(self) -> list[Event]:
        events = self._made(moves.erase(self.game))
        self._keep(self.game.erase())  # an empty row may still have a chosen hole
        return events

    def submit(self) -> list[Event]:
        if self.making:
            return self._start_with_code(self.making.filled_row)
        events = self._made(moves.submit(self.game, self._clock.now))
        return events + self._finish(self.game) if self.game.over else events

    def give_up(self) -> list[Event]:
        return self._finish(self.game.lose("gave_up", self._clock.now))

    def hint(self) -> list[Event]:
        """Fill the row with the computer's guess. Where there is no Check button, a second hint plays it."""
        if self.shows_hint and self._last_peg_submits:
            return self.submit()
        self._keep(self.game.fill(best_guess(self.rules, self.game.rows)).take_help())
        self.shows_hint = True
        return [Hinted(self.game, codes_that_fit(self.game))]

    def take_help(self) -> list[Event]:
        self._keep(self.game.take_help())
        return [Helped(self.game)]

    def start_demo(self) -> list[Event]:
        events = [] if self.is_playing else self.start()
        self._keep(self.game.hand_to_computer())
        self.demo = Demo(self._clock.now + MOVE_TIME)
        return [*events, Helped(self.game), *self.erase()]

    def stop_demo(self) -> None:
        if self.demo:
            self.demo = None
            self._keep(self.game.hand_to_player())

    def next_wake(self) -> int | None:
        return earliest(self._next_tick(), self._next_search(), self.demo.due if self.demo else None)

    def wake(self) -> list[Event]:
        events = self._tick() if self._clock.has_reached(self._next_tick()) else []
        if self._clock.has_reached(self._next_search()):
            events += self._search()
        if self.demo and self._clock.has_reached(self.demo.due):
            peg = next_peg(self.game)
            self.demo = self.demo.after(peg)
            events += self.submit() if peg is None else self.choose_colour(peg)
        return events

    def _begin(self, game: Game, tries_before: int, *, timed: bool = False) -> list[Event]:
        self._ticked_at = self._searched_at = self._clock.now
        id_ = os.urandom(6).hex()  # never part of play, so a replay is the same without it
        return self._made(moves.started(game.begin(self._clock.now, id_, tries_before, timed=timed)))

    def _start_with_code(self, code: Code) -> list[Event]:
        events = self.discard()
        game, self.numbers = self.numbers.take(self.rules, None)
        events += self._begin(game.hide(code).look_for_number(FIRST_TRIALS), self.numbers.tries_before)
        return events if self.game.unnumbered else [*events, Numbered(self.game)]

    def _next_search(self) -> int | None:
        return self._searched_at + SEARCH_PAUSE if any(game.unnumbered for game in self.games) else None

    def _search(self) -> list[Event]:
        self._searched_at = self._clock.now
        searched = [game.look_for_number(LATER_TRIALS) for game in self.games if game.unnumbered]
        self._games |= {game.rules: game for game in searched}
        return [Numbered(game) for game in searched if not game.unnumbered]

    def _next_tick(self) -> int | None:
        deadlines = (game.deadline for game in self.games if game.deadline is not None)
        moments = (deadline - left for deadline in deadlines for left in TICKS)
        return earliest(*(moment for moment in moments if moment > self._ticked_at))

    def _tick(self) -> list[Event]:
        now = self._ticked_at = self._clock.now
        events: list[Event] = []
        for game in self.games:
            if game.deadline is not None and now >= game.deadline:
                events += self._finish(game.lose("time", game.deadline))
            elif game.deadline is not None and game.deadline - now in TICKS:
                events.append(Ticked(game))
        return events

    def _finish(self, game: Game) -> list[Event]:
        if game.rules == self.rules:
            self.demo = None
        while game.unnumbered:
            game = game.look_for_number(FIRST_TRIALS)
        counts, ranks = self._policy.counts_results, False
        if counts and game.phase == "won":
            records = self._past.fresh_records()
            game = game.bar_from_records(records.why_no_record(game))
            ranks = not game.no_record and records.statistics(game.rules).has_room_for(score_of(game))
        return [*self._made(moves.ended(game)), Finished(game, counts, ranks)]

    def _made(self, made: list[Moved]) -> list[Event]:
        if made:
            self._keep(made[-1].game)
        return [*made]

    def _keep(self, game: Game) -> None:
        if game.phase == "making":
            self.making = game
        else:
            self._games[game.rules] = game
        if game.rules == self.rules:
            self.shows_hint = False
