"""The owner of the games on the board: one for each set of rules. The others wait in `Saves`."""

import os
from collections.abc import Iterable
from contextlib import suppress

from retro.app import events as on
from retro.app.clock import Clock, earliest
from retro.app.events import Event
from retro.app.options import Policy
from retro.app.play.demo import MOVE_TIME, Demo, best_guess, codes_that_fit, next_peg
from retro.app.play.numbers import Numbers
from retro.app.saves import Saves
from retro.content.saves.games import SavedGame
from retro.game.game import URGENT_TIME, Game, deal
from retro.game.rules import Code, Rules, spell
from retro.game.statistics import score_of

TICKS = range(0, URGENT_TIME + 1, 1000)  # before the end of a timed game
# The id of a chosen number's first game, so that two copies of the program begin the same one.
FIRST_TRY = "first"


class Play:
    def __init__(
        self, rules: Rules, numbers: Numbers, past: Saves, policy: Policy, clock: Clock, daily: bool
    ) -> None:
        self.rules, self.numbers = rules, numbers
        self.demo: Demo | None = None
        self.making: Game | None = None  # while a person sets a code; the game under it waits
        self.begins_with_today = daily
        self.turns = 0  # how often the board has passed to another game or player
        self.shows_hint = False  # one stands unchanged in the row
        self._past, self._policy, self._clock = past, policy, clock
        self._games: dict[Rules, Game] = {}
        self._last_peg_submits = False
        self._ticked_at = 0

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
        self._ticked_at = self._clock.now

    def turn_to(self, rules: Rules, *, last_peg_submits: bool) -> None:
        """Put these rules in play. A game under other rules waits, and its clock runs on."""
        if rules != self.rules:
            self.stop_demo()
        if self.making and self.making.rules != rules:
            self.stop_making()
        self.rules, self._last_peg_submits, self.shows_hint = rules, last_peg_submits, False

    def waiting(self, *, fresh: bool = True) -> list[SavedGame]:
        """The games under these rules that have moves in them and are not on the board, the latest first."""
        shown = self._games.get(self.rules)
        waiting = (game for game in self._past.waiting(self.rules, fresh=fresh) if game.has_moves)
        return [
            game for game in waiting if not (shown and (shown.number, shown.id) == (game.number, game.id))
        ]

    def resume(self) -> list[Event]:
        """Resume a saved game, unless these rules have a game already."""
        if self.rules in self._games:
            return []
        if not self.numbers.is_chosen:
            return self.resume_first(self._past.to_start_with(self.rules))
        events = self.resume_first(self._saved_as(self.numbers.seed))
        if events:
            _, self.numbers = self.numbers.take(self.rules, None)
        return events

    def start(self, *, timed: bool = False) -> list[Event]:
        """A new game. The one on the board is thrown away, unless it always waits."""
        last, is_chosen = self._games.get(self.rules), self.numbers.is_chosen
        is_first = not self.numbers.used
        game, self.numbers = self.numbers.take(self.rules, last)
        # A link that is opened twice would lead to the same later games.
        while not is_first and self._policy.shares_games and self._past.fresh_records().has_tried(game):
            game, self.numbers = self.numbers.take(self.rules, last)
        left = self.discard()
        resumed = self.resume_first(self._saved_as(game.number)) if is_chosen and not timed else []
        begun = resumed or self._begin(game, self.numbers.tries_before, timed=timed, is_chosen=is_chosen)
        return left + begun

    def turn_to_number(self, number: int, *, timed: bool = False) -> list[Event]:
        """Go on with that number's game, or else begin it. The game on the board waits."""
        self.stop_making()
        if self.is_playing and self.game.number == number and not (timed and self.game.has_feedback):
            return self.begin_again(timed=True) if timed else []
        if not timed and (resumed := self.resume_first(self._saved_as(number))):
            return resumed
        game, left = self.numbers.game(self.rules, number), self._set_aside()
        if self._policy.public_scores:  # or one visitor could fill the table with one game
            game = game.bar_from_records("entered_number")
        return left + self._begin(game, self._past.fresh_records().tries, timed=timed, is_chosen=True)

    def resume_first(self, saved: Iterable[SavedGame]) -> list[Event]:
        """Put the first of these on the board that its rules allow. The game that was there waits."""
        for entry in saved:
            if (game := self._resumed(entry)) and not game.over:
                return [*self.put_on_board(game), on.Resumed(game)]
        return []

    def begin_again(self, *, timed: bool) -> list[Event]:
        """Start the time, and perhaps the clock, of a game that has told nothing yet."""
        self.stop_demo()
        before, self.turns, self._ticked_at = self.game, self.turns + 1, self._clock.now
        return [on.Abandoned(before), self._started(before.begin_again(self._clock.now, timed=timed))]

    def put_on_board(self, game: Game) -> list[Event]:
        """Put an earlier game on the board. The one that was there waits."""
        left = self._set_aside()
        self._keep(game)
        return left

    def catch_up(self, *, keeps_row: bool) -> list[Event]:
        """Follow another copy of the program that has played on. `keeps_row` keeps the pegs being placed."""
        mine = self._games.get(self.rules)
        entry = self._past.further(mine) if mine and not mine.over else None
        game = entry and self._resumed(entry)
        if not (mine and game):
            return []
        self.demo = None
        self._keep(game.fill(mine.draft) if keeps_row and not game.over else game)
        return [on.CaughtUp(game)]

    def take_wish_for_today(self) -> bool:
        wish, self.begins_with_today = self.begins_with_today, False
        return wish

    def start_making(self) -> None:
        self.stop_demo()
        self.turns += 1
        self._keep(self.numbers.next_game(self.rules).open_shield())

    def stop_making(self) -> None:
        if self.making:
            self.making, self.turns = None, self.turns + 1

    def discard(self) -> list[Event]:
        """Clear the board. Today's game and a friend's code wait all the same."""
        return self._set_aside(is_wanted=False)

    def choose_colour(self, peg: int) -> list[Event]:
        """Fill the next hole. Where the last peg submits, a full row is a hint, and gives way."""
        events: list[Event] = []
        if self.game.next_hole is None:
            if not self._last_peg_submits:
                return [on.Refused()]
            events = self.erase()
        return events + self.arrange({self.game.next_hole or 0: peg})

    def arrange(self, pegs: dict[int, int | None]) -> list[Event]:
        """Put pegs into holes, in order. None takes a peg out."""
        # The game may have changed under a peg that was being dragged.
        if not self.game.takes_pegs or max(pegs, default=0) >= self.rules.holes:
            return []
        row = tuple(pegs.get(hole, peg) for hole, peg in enumerate(self.game.draft))
        if self.making and not self.rules.allows(row):
            return [on.Refused()]
        events: list[Event] = []
        for hole, peg in pegs.items():
            if peg in self.game.rules.pegs:
                events.append(self._move("peg", self.game.put(hole, peg), hole=hole + 1, colour=peg))
            elif peg is None and self.game.draft[hole] is not None:
                events.append(self._move("erase", self.game.put(hole, None), hole=hole + 1))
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
        was_empty = self.game.row_is_empty
        erased = self._move("erase", self.game.erase())  # an empty row may still have a chosen hole
        return [] if was_empty else [erased]

    def submit(self) -> list[Event]:
        if self.making:
            return self._start_with_code(self.making.filled_row)
        game = self.game.submit(self._clock.now)
        guess = self._move("guess", game, pegs=spell(game.rows[-1].pegs), keys=game.rows[-1].keys)
        return [guess, *self._finish(game)] if game.over else [guess]

    def give_up(self) -> list[Event]:
        return self._finish(self.game.lose("gave_up", self._clock.now))

    def hint(self) -> list[Event]:
        """Fill the row with the computer's guess. Where there is no Check button, a second hint plays it."""
        if self.shows_hint and self._last_peg_submits:
            return self.submit()
        self._keep(self.game.fill(best_guess(self.rules, self.game.rows)).take_help())
        self.shows_hint = True
        return [on.Hinted(self.game, codes_that_fit(self.game))]

    def take_help(self) -> list[Event]:
        self._keep(self.game.take_help())
        return [on.Helped(self.game)]

    def start_demo(self) -> list[Event]:
        events = [] if self.is_playing else self.start()
        self._keep(self.game.hand_to_computer())
        self.demo = Demo(self._clock.now + MOVE_TIME)
        return [*events, on.Helped(self.game), *self.erase()]

    def stop_demo(self) -> None:
        if self.demo:
            self.demo = None
            self._keep(self.game.hand_to_player())

    def next_wake(self) -> int | None:
        return earliest(self._next_tick(), self.demo.due if self.demo else None)

    def wake(self) -> list[Event]:
        events = self._tick() if self._clock.has_reached(self._next_tick()) else []
        if self.demo and self._clock.has_reached(self.demo.due):
            peg = next_peg(self.game)
            self.demo = self.demo.after(peg)
            events += self.submit() if peg is None else self.choose_colour(peg)
        return events

    def _set_aside(self, *, is_wanted: bool = True) -> list[Event]:
        self.stop_demo()
        self.stop_making()
        self.turns += 1
        game = self._games.pop(self.rules, None)
        if game is None or game.over:
            return []
        if not (game.has_moves and (is_wanted or game.always_waits)):
            return [on.Abandoned(game)]
        return [on.Waited(game.without_clock())]

    def _saved_as(self, number: int) -> list[SavedGame]:
        """The one with the most rows comes first."""
        saved = (game for game in self._past.waiting(self.rules) if game.number == number)
        return sorted(saved, key=lambda game: -len(game.guesses))

    def _resumed(self, entry: SavedGame) -> Game | None:
        rules = self.rules
        dealt = deal(rules, entry.number) if entry.own_code else self.numbers.game(rules, entry.number)
        with suppress(ValueError):  # a skin's own rules were not known when the file was checked
            return entry.resumed(dealt, self._past.game_time)
        return None

    def _begin(
        self, game: Game, tries_before: int, *, timed: bool = False, is_chosen: bool = False
    ) -> list[Event]:
        self._ticked_at = self._clock.now
        id_ = os.urandom(6).hex()  # never part of play, so a replay is the same without it
        if is_chosen and self._policy.shares_games and not self._past.fresh_records().has_tried(game):
            id_ = FIRST_TRY
        return [self._started(game.begin(self._clock.now, id_, tries_before, timed=timed))]

    def _start_with_code(self, code: Code) -> list[Event]:
        events = self._set_aside()
        game, self.numbers = self.numbers.take(self.rules, None)
        return events + self._begin(game.hide(code), self.numbers.tries_before)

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
                events.append(on.Ticked(game))
        return events

    def _finish(self, game: Game) -> list[Event]:
        if game.rules == self.rules:
            self.demo = None
        game, counts, ranks = game, self._policy.counts_results, False
        if counts:
            records = self._past.fresh_records()
            game = game.bar_from_records(records.why_no_record(game, public=self._policy.public_scores))
            is_record = game.phase == "won" and not game.no_record
            ranks = is_record and records.statistics(game.rules).has_room_for(score_of(game))
        if game.phase == "won":
            end = self._move("win", game, code=spell(game.code), guesses=len(game.rows))
        else:
            end = self._move("lose", game, code=spell(game.code), reason=game.loss)
        return [end, on.Finished(game, counts, ranks)]

    def _started(self, game: Game) -> on.Moved:
        return self._move("start", game, rules=game.rules.name, timed=game.timed)

    def _move(self, name: on.MoveName, game: Game, **details: object) -> on.Moved:
        """Keep the game as the move has left it."""
        self._keep(game)
        return on.Moved(name, game, details)

    def _keep(self, game: Game) -> None:
        if game.phase == "making":
            self.making = game
        else:
            self._games[game.rules] = game
        if game.rules == self.rules:
            self.shows_hint = False
