"""The owner of the games on the board: one for each set of rules. The others wait in `Saves`."""

from collections.abc import Iterable

from retro.app import events as on
from retro.app.clock import Clock, earliest
from retro.app.events import Event
from retro.app.options import Policy
from retro.app.play.demo import MOVE_TIME, Demo, best_guess, codes_that_fit, next_peg
from retro.app.play.numbers import Numbers
from retro.app.saves import Saves
from retro.content.saves.games import SavedGame, saved_game
from retro.game.days import equivalent_numbers
from retro.game.game import URGENT_TIME, Game, Match, deal
from retro.game.history import Score
from retro.game.rules import SHORT_NUMBERS, Code, Rules, spell

TICKS = range(0, URGENT_TIME + 1, 1000)  # before the end of a timed game


class Play:
    def __init__(
        self,
        rules: Rules,
        numbers: Numbers,
        past: Saves,
        policy: Policy,
        clock: Clock,
        daily: bool,
    ) -> None:
        self.rules, self.numbers = rules, numbers
        self.demo: Demo | None = None
        self.making: Game | None = (
            None  # while a person sets a code; the game under it waits
        )
        self.match: Match | None = (
            None  # from the end of a set code, until any other game is chosen
        )
        self.begins_with_today = daily
        self.turns = 0  # how often the board has passed to another game or player
        self.shows_hint = False  # one stands unchanged in the row
        self._past, self._policy, self._clock = past, policy, clock
        self._games: dict[str, Game] = {}
        self._last_peg_submits = False
        self._ticked_at = 0

    @property
    def game(self) -> Game:
        return (
            self.making
            or self._games.get(self.rules.key)
            or self.numbers.next_game(self.rules)
        )

    @property
    def games(self) -> tuple[Game, ...]:
        return tuple(self._games.values())

    @property
    def is_playing(self) -> bool:
        return self.game.phase == "playing"

    def reset(
        self,
        games: Iterable[Game] = (),
        numbers: Numbers | None = None,
        making: Game | None = None,
        match: Match | None = None,
    ) -> None:
        self._games = {game.rules.key: game for game in games}
        self.numbers, self.demo, self.shows_hint = numbers or self.numbers, None, False
        self.making, self.match, self.begins_with_today = making, match, False
        self._ticked_at = self._clock.now

    def turn_to(self, rules: Rules, *, last_peg_submits: bool) -> None:
        """Put these rules in play. A game under other rules waits, and its clock runs on."""
        if rules.key != self.rules.key:
            self.stop_demo()
            self.match = None
        if self.making and self.making.rules != rules:
            self.stop_making()
        if game := self._games.get(
            rules.key
        ):  # another skin may have another name for them
            self._games[rules.key] = game._replace(rules=rules)
        self.rules, self._last_peg_submits, self.shows_hint = (
            rules,
            last_peg_submits,
            False,
        )

    def waiting(self) -> list[SavedGame]:
        """The games that wait and are not in view, the latest first."""
        shown = self._games.get(self.rules.key)
        return [
            game
            for game in self._past.waiting()
            if not (shown and shown.identity == game.identity)
        ]

    def resume(self) -> list[Event]:
        """Go back to the seed's game, or else to the latest, unless these rules have a game already."""
        if self.rules.key in self._games:
            return []
        if not self.numbers.seed_is_given:
            latest = (
                game for game in self._past.waiting() if game.rules == self.rules.key
            )
            return next(map(self.resume_saved, latest), [])
        number = self._number_to_play(self.game.number)
        if self.numbers.used or not self._past.knows((self.rules.key, number)):
            return []
        game, self.numbers = self.numbers.take(self.rules)
        return self.turn_to_number(game.number)

    def start(self, *, timed: bool = False) -> list[Event]:
        """A new game, with a number that has not been played and another code than the last."""
        last = self._games.get(self.rules.key)
        self._past.refresh()
        if last is None and self.numbers.seed_is_given and (resumed := self.resume()):
            return resumed

        def is_old(game: Game) -> bool:
            is_last = (
                last is not None and self.rules.code_of_game(game.number) == last.code
            )
            return is_last or self._past.knows(game.identity)

        left = self.discard()
        game, self.numbers = self.numbers.take(self.rules, is_old)
        return [*left, self._started(game.begin(self._clock.now, timed=timed))]

    def turn_to_number(self, number: int, *, timed: bool = False) -> list[Event]:
        """Show that number's result, or go on with its game, or begin it. The game on the board waits."""
        self.stop_making()
        self._past.refresh()
        number = self._number_to_play(number)
        dealt = self.numbers.game(self.rules, number)
        if result := self._result_of(dealt):
            return [*self._put_on_board(result), on.Recalled(result)]
        if self.is_playing and self.game.number == number:
            return self.begin_again(timed=True) if timed and not self.game.rows else []
        return self.play_number(dealt, timed=timed)

    def play_number(self, dealt: Game, *, timed: bool = False) -> list[Event]:
        """Go on with a chosen game, or else begin it, even if it has a result."""
        saved = [
            game for game in self._past.waiting() if game.identity == dealt.identity
        ]
        if saved and (saved[0].guesses or not timed):
            return self.resume_saved(max(saved, key=lambda game: len(game.guesses)))
        if (
            self._policy.public_scores
        ):  # or one visitor could fill the table with one game
            dealt = dealt.bar_from_records("entered_number")
        elif self._past.result(dealt.identity) is not None:
            dealt = dealt.bar_from_records("second_try")
        game = (
            dealt.begin(self._clock.now, timed=timed)
            .choose()
            ._replace(awaits_start=not timed)
        )
        return [
            *self._set_aside(),
            self._started(game._replace(helped=any(each.helped for each in saved))),
        ]

    def resume_saved(self, entry: SavedGame) -> list[Event]:
        """Put a saved game of the rules in play on the board. The game that was there waits."""
        game = self._resumed(entry)
        if self._past.result(game.identity) is not None:
            game = game.bar_from_records("second_try")
        return [*self._put_on_board(game), on.Resumed(game)]

    def begin_again(self, *, timed: bool) -> list[Event]:
        """Start the time, and perhaps the clock, of a game that has given no answer yet."""
        self.stop_demo()
        self.turns += 1
        return [self._started(self.game.begin(self._clock.now, timed=timed))]

    def catch_up(self, *, is_a_move: bool) -> list[Event]:
        """Follow another copy of the program that has played on. Before a move, the pegs in the row stay."""
        mine = self._games.get(self.rules.key)
        if not (mine and self._policy.shares_games) or mine.over:
            return []
        if is_a_move and not self._past.may_have_gone_on(mine):
            return []
        self._past.refresh()
        game = None
        if mine.no_record != "second_try":
            game = self._result_of(deal(self.rules, mine.number))
        game = game or self._newer_copy_of(mine)
        if game is None:
            return []
        self.demo = None
        self._keep(game.fill(mine.draft) if is_a_move and not game.over else game)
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
        """Clear the board. A game that holds more than a few loose pegs waits."""
        return self._set_aside(keeps_loose_pegs=False)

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
            return [on.Refused(is_a_repeat=True)]
        events: list[Event] = []
        for hole, peg in pegs.items():
            if peg in self.game.rules.pegs:
                events.append(
                    self._move(
                        "peg", self.game.put(hole, peg), hole=hole + 1, colour=peg
                    )
                )
            elif peg is None and self.game.draft[hole] is not None:
                events.append(
                    self._move("erase", self.game.put(hole, None), hole=hole + 1)
                )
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
        """The last peg, and a held one only if there is no other."""
        filled = [hole for hole, peg in enumerate(self.game.draft) if peg is not None]
        loose = [
            hole for hole in filled if self.game.draft[hole] != self.game.new_row[hole]
        ]
        return self.arrange({(loose or filled)[-1]: None}) if filled else []

    def erase(self) -> list[Event]:
        """Down to the held pegs; or, if only those are left, those too."""
        was_empty = self.game.row_is_empty
        game = (
            self.game._replace(held=())
            if self.game.draft == self.game.new_row
            else self.game
        )
        erased = self._move(
            "erase", game.fill(game.new_row)
        )  # an empty row may still have a chosen hole
        return [] if was_empty else [erased]

    def note(self, peg: int, hole: int | None) -> list[Event]:
        """Hold a peg in a hole, or with no hole cross its colour out; or else undo that."""
        if not self.is_playing or self.demo:
            return []
        self._keep(self.game.cross(peg) if hole is None else self.game.hold(hole, peg))
        return [on.Noted(self.game, peg, hole)]

    def submit(self) -> list[Event]:
        if self.making:
            return self._start_with_code(self.making.filled_row)
        game = self.game.submit(self._clock.now)
        guess = self._move(
            "guess", game, pegs=spell(game.rows[-1].pegs), keys=game.rows[-1].keys
        )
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

    def _set_aside(self, *, keeps_loose_pegs: bool = True) -> list[Event]:
        self.stop_demo()
        self.stop_making()
        self.turns, self.match = self.turns + 1, None
        game = self._games.pop(self.rules.key, None)
        if game is None or game.over:
            return []
        game, is_kept = (
            game._replace(match=None),
            keeps_loose_pegs or game.is_worth_keeping,
        )
        return [on.Left(game if is_kept else game.erase()._replace(crossed=()))]

    def _put_on_board(self, game: Game) -> list[Event]:
        left = self._set_aside()
        self._keep(game)
        self.match = game.match
        return left

    def _resumed(self, entry: SavedGame) -> Game:
        is_set = entry.no_record == "own_code"
        dealt = (
            deal(self.rules, entry.number)
            if is_set
            else self.numbers.game(self.rules, entry.number)
        )
        return entry.resumed(self._past.game_time, dealt)

    def _newer_copy_of(self, game: Game) -> Game | None:
        """Return the game as it is saved, if it has more rows or other notes there."""
        mine = saved_game(game, 0)
        for saved in self._past.waiting():
            if saved.identity == game.identity and saved.is_newer_than(mine):
                return self._resumed(saved)
        return None

    def _result_of(self, dealt: Game) -> Game | None:
        result = self._past.result(dealt.identity)
        return result.replayed(dealt, self._clock.now) if result else None

    def _number_to_play(self, number: int) -> int:
        """Return the usual number of a game, or another under which it was played."""
        numbers = equivalent_numbers(self.rules, number)
        played = (it for it in numbers if self._past.knows((self.rules.key, it)))
        return next(played, numbers[0])

    def _start_with_code(self, code: Code) -> list[Event]:
        """It gets a number that deals this code, and has not been played."""
        last = self._games.get(self.rules.key)
        match = self.match if last and last.over else None
        events, self.match = self._set_aside(), match
        game, self.numbers = self.numbers.take(self.rules)
        number = self.rules.number_of(code, game.number % (SHORT_NUMBERS + 1))
        while self._past.knows((self.rules.key, number)):
            number = self.rules.number_of(code, number + 1)
        game = deal(self.rules, number).begin(self._clock.now).hand_to_friend()
        return [*events, self._started(game._replace(match=match))]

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
        if game.rules.key == self.rules.key:
            self.demo = None
            self.match = (
                (self.match or Match()).after(game)
                if game.no_record == "own_code"
                else None
            )
        self._past.refresh()
        is_public = self._policy.public_scores
        if not is_public and self._past.is_counted(game.identity):
            game = game.bar_from_records("second_try")
        elif game.helped and game.no_record != "own_code":
            game = game.bar_from_records("helped")
        ranks = False
        if (
            is_public
            and self._policy.counts_results
            and game.phase == "won"
            and not game.no_record
        ):
            score = Score(len(game.rows), game.time_taken(self._clock.now))
            ranks = self._past.statistics(game.rules).has_room_for(score)
        if game.phase == "won":
            end = self._move("win", game, code=spell(game.code), guesses=len(game.rows))
        else:
            end = self._move("lose", game, code=spell(game.code), reason=game.loss)
        return [end, on.Finished(game, ranks)]

    def _started(self, game: Game) -> on.Moved:
        self._ticked_at = self._clock.now
        return self._move("start", game, rules=game.rules.name, timed=game.timed)

    def _move(self, name: on.MoveName, game: Game, **details: object) -> on.Moved:
        """Keep the game as the move has left it."""
        self._keep(game)
        return on.Moved(name, game, details)

    def _keep(self, game: Game) -> None:
        if game.phase == "making":
            self.making = game
        else:
            self._games[game.rules.key] = game
        if game.rules.key == self.rules.key:
            self.shows_hint = False
