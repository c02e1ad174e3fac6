"""Holds the games in progress: one on the board for each set of rules.

Other unfinished games are said to "wait": `Saves` keeps them, to be resumed later.
"""

from collections.abc import Callable, Iterable
from datetime import date

from retro.app import events as on
from retro.app.clock import Clock, earliest
from retro.app.events import Event
from retro.app.options import Policy
from retro.app.play.demo import MOVE_TIME, Demo, best_guess, codes_that_fit, next_peg
from retro.app.play.numbers import Numbers
from retro.app.saves import Saves
from retro.content.saves.games import SavedGame, saved_game
from retro.game.days import date_number, equivalent_numbers
from retro.game.game import URGENT_TIME, Game, Match, deal
from retro.game.rules import SHORT_NUMBERS, Rules, spell

TICKS = range(0, URGENT_TIME + 1, 1000)  # before the end of a timed game


class Play:
    """Starts and resumes games, makes their moves, and runs their clocks."""

    def __init__(
        self, rules: Rules, numbers: Numbers, saves: Saves, policy: Policy, clock: Clock
    ) -> None:
        self._saves = saves
        self._policy = policy
        self._clock = clock
        self._games: dict[str, Game] = {}  # by the key of their rules
        self._first_day: Callable[[], date] | None = None
        self._last_peg_submits = False
        self._ticked_at = 0
        self.rules = rules
        self.numbers = numbers
        self.demo: Demo | None = None
        self.code_being_set: Game | None = None  # by a person. The game under it waits
        self.handovers = 0  # how often the board has passed to another game or player
        self.shows_hint = False  # the row holds a hint, unchanged
        self.counted: Game | None = None  # as it stood when its codes were counted

    @property
    def game(self) -> Game:
        """The game in view. If none has begun, it is the game that would begin next."""
        shown = self.code_being_set or self._games.get(self.rules.key)
        return shown or self.numbers.next_game(self.rules)

    @property
    def games(self) -> tuple[Game, ...]:
        """The current game of each set of rules, whether or not it is in view."""
        return tuple(self._games.values())

    @property
    def is_playing(self) -> bool:
        return self.game.phase == "playing"

    def is_on_board(self, game: Game) -> bool:
        """Return whether this game is in view.

        It must have the current rules, and not be hidden while a person sets a new
        code.
        """
        is_covered = self.code_being_set is not None and game.phase != "making"
        return game.rules.key == self.rules.key and not is_covered

    def reset(
        self,
        games: Iterable[Game] = (),
        numbers: Numbers | None = None,
        code_being_set: Game | None = None,
    ) -> None:
        """Forget all the current games, and replace them with `games`, if given."""
        self._games = {game.rules.key: game for game in games}
        self._first_day = None
        self._ticked_at = self._clock.now
        self.numbers = numbers or self.numbers
        self.demo = None
        self.code_being_set = code_being_set
        self.shows_hint = False

    # Choosing a game

    def turn_to(self, rules: Rules, *, last_peg_submits: bool) -> None:
        """Switch to these rules. A game under other rules is kept, clock running."""
        if rules.key != self.rules.key:
            self.stop_demo()
        if self.code_being_set and self.code_being_set.rules != rules:
            self.stop_setting_code()
        if game := self._games.get(rules.key):
            # Another skin may have another name for the same rules.
            self._games[rules.key] = game._replace(rules=rules)
        self.rules = rules
        self.shows_hint = False
        self._last_peg_submits = last_peg_submits

    def waiting(self) -> list[SavedGame]:
        """List the saved, unfinished games other than the one in view, latest first."""
        shown = self._games.get(self.rules.key)
        identity = shown.identity if shown else None
        return [game for game in self._saves.waiting() if game.identity != identity]

    def begin_with(self, day: Callable[[], date]) -> None:
        """Arrange for the first game shown to be the daily game of the date `day()`."""
        self._first_day = day

    def come_into_view(self, *, starts_at_once: bool) -> list[Event]:
        """Choose the game for a board that has just been shown.

        That is the daily game if `begin_with` asked for it, or else the current or a
        saved game. Failing those, a new game starts if `starts_at_once` is set.
        """
        if first_day := self._first_day:
            self._first_day = None
            return self.turn_to_number(date_number(first_day()))
        events = self.resume() + self.catch_up(is_a_move=False)
        return self.start() if starts_at_once and self.game.phase == "ready" else events

    def resume(self) -> list[Event]:
        """If the board is empty, bring back a saved game.

        If the run was given a seed, only the game with that number is brought back.
        Otherwise it is the most recent unfinished game.
        """
        if self.rules.key in self._games:
            return []
        if not self.numbers.seed_is_given:
            latest = [it for it in self._saves.waiting() if self._goes_on_by_itself(it)]
            return self.resume_saved(latest[0]) if latest else []
        number = self._number_to_play(self.game.number)
        if self.numbers.used or not self._saves.knows((self.rules.key, number)):
            return []
        _, self.numbers = self.numbers.take(self.rules)
        return self.turn_to_number(number)

    def start(self, *, timed: bool = False) -> list[Event]:
        """Start a game that has not been played before.

        If the board is empty and the run's seed names a saved game, bring that game
        back instead.
        """
        last = self._games.get(self.rules.key)
        self._saves.refresh()
        resumed = self.resume() if self.numbers.seed_is_given else []
        if resumed:
            return resumed

        def is_stale(game: Game) -> bool:
            code = self.rules.code_of_game(game.number)
            is_repeat = last is not None and code == last.code
            return is_repeat or self._saves.knows(game.identity)

        left = self.discard()
        game, self.numbers = self.numbers.take(self.rules, is_stale)
        return [*left, self._started(game.begin(self._clock.now, timed=timed))]

    def turn_to_number(self, number: int, *, timed: bool = False) -> list[Event]:
        """Go to the game with this number: show its result, resume it, or begin it."""
        self.stop_setting_code()
        self._saves.refresh()
        dealt = self.numbers.game(self.rules, self._number_to_play(number))
        saved = self._saves.waiting_game(dealt.identity)
        is_in_a_match = saved is not None and saved.match is not None
        result = None if is_in_a_match else self._result_of(dealt)
        if result:
            return [*self._put_on_board(result), on.Recalled(result)]
        if self.is_playing and self.game.number == dealt.number:
            return self.begin_again(timed=True) if timed and not self.game.rows else []
        return self.play_chosen(dealt, timed=timed)

    def play_chosen(self, dealt: Game, *, timed: bool = False) -> list[Event]:
        """Resume a game that the player asked for, or else start it from scratch.

        It starts even if it has been finished before, but then it cannot set a record.
        """
        saved = self._saves.waiting_game(dealt.identity)
        if saved and (saved.guesses or not timed):
            return self.resume_saved(saved)
        if self._policy.public_scores:  # or one visitor could fill the table with it
            dealt = dealt.bar_from_records("entered_number")
        elif self._saves.result(dealt.identity):
            dealt = dealt.bar_from_records("second_try")
        game = dealt.begin(self._clock.now, timed=timed)._replace(
            is_chosen=True,
            awaits_start=not timed,
            helped=saved is not None and saved.helped,
        )
        return [*self._set_aside(), self._started(game)]

    def resume_saved(self, saved: SavedGame) -> list[Event]:
        """Put a saved game on the board, and save the replaced game for later."""
        game = self._resumed(saved)
        if self._saves.result(game.identity) and not game.over:
            game = game.bar_from_records("second_try")
        return [*self._put_on_board(game), on.Resumed(game)]

    def begin_again(self, *, timed: bool) -> list[Event]:
        """Restart a game that has no guess yet, with a time limit if `timed`."""
        self.stop_demo()
        self.handovers += 1
        return [self._started(self.game.begin(self._clock.now, timed=timed))]

    def discard(self) -> list[Event]:
        """Take the current game off the board.

        An unfinished game is saved for later only if it has a guess, help from the
        computer, or a code that a person set.
        """
        return self._set_aside(keeps_loose_pegs=False)

    def catch_up(self, *, is_a_move: bool) -> list[Event]:
        """Update the game with any moves made in another running copy of the program.

        With `is_a_move`, the player is about to move, so the row being filled is kept.
        """
        mine = self._games.get(self.rules.key)
        if mine is None or not self._policy.shares_games:
            return []
        if mine.over and not mine.awaits_next_round:
            return []
        if is_a_move and not self._saves.may_have_gone_on(mine):
            return []
        self._saves.refresh()
        game = self._as_it_is_elsewhere(mine)
        if game is None:
            return []
        self.demo = None
        self._keep(game.fill(mine.draft) if is_a_move and not game.over else game)
        return [on.CaughtUp(game)]

    # Setting a code

    def start_setting_code(self) -> None:
        """Let a person enter a code, for a match's next round or for a new match."""
        last = self.game
        match = last.standing if last.awaits_next_round else None
        self.stop_demo()
        self.handovers += 1
        self._keep(self.numbers.next_game(self.rules).open_shield(match or Match()))

    def end_match(self) -> None:
        """Abandon the current match, if it is between its two rounds."""
        if self.game.awaits_next_round:
            self._saves.forget(self.game)
            self._keep(self.game._replace(match=None))

    def stop_setting_code(self) -> None:
        if self.code_being_set:
            self.code_being_set = None
            self.handovers += 1

    # Moves

    def choose_colour(self, peg: int) -> list[Event]:
        """Put a peg into the next hole.

        If the row is full, the peg is refused. The exception is a skin that submits a
        row on its last peg: there a full row can only be a hint, so it is erased first.
        """
        events: list[Event] = []
        if self.game.next_hole is None:
            if not self._last_peg_submits:
                return [on.Refused()]
            events = self.erase()
        return events + self.arrange({self.game.next_hole or 0: peg})

    def arrange(self, pegs: dict[int, int | None]) -> list[Event]:
        """Apply a mapping of hole indexes to pegs, in order. None empties a hole."""
        # The game may have changed under a peg that was being dragged.
        if not self.game.takes_pegs or max(pegs, default=0) >= self.rules.holes:
            return []
        row = tuple(pegs.get(hole, peg) for hole, peg in enumerate(self.game.draft))
        if self.code_being_set and not self.rules.allows(row):
            return [on.Refused(is_a_repeat=True)]
        events: list[Event] = []
        for hole, peg in pegs.items():
            changed = self.game.put(hole, peg)
            if peg in self.rules.pegs:
                events.append(self._moved("peg", changed, hole=hole + 1, colour=peg))
            elif peg is None and self.game.draft[hole] is not None:
                events.append(self._moved("erase", changed, hole=hole + 1))
        if self._last_peg_submits and self.game.next_hole is None:
            events += self.submit()
        return events

    def choose_hole(self, hole: int) -> None:
        """Make the next colour go into this hole."""
        if self.game.takes_pegs and hole < self.rules.holes:
            self._keep(self.game.choose_hole(hole))

    def swap(self, source: int, target: int) -> list[Event]:
        """Swap what is in two holes of the row."""
        draft = self.game.draft
        if source == target or max(source, target) >= len(draft):
            return []
        return self.arrange({target: draft[source], source: draft[target]})

    def take_back(self) -> list[Event]:
        """Remove the last peg in the row.

        Pegs that are held from row to row are removed only when no others are left.
        """
        draft, held = self.game.draft, self.game.new_row
        filled = [hole for hole, peg in enumerate(draft) if peg is not None]
        loose = [hole for hole in filled if draft[hole] != held[hole]]
        holes = loose or filled
        return self.arrange({holes[-1]: None}) if holes else []

    def erase(self) -> list[Event]:
        """Clear the row, apart from pegs that are held from row to row.

        If the row has only its held pegs, they are cleared and no longer held.
        """
        game = self.game
        was_empty = game.row_is_empty
        if game.draft == game.new_row:
            game = game._replace(held=())
        # Even in an empty row, this forgets the chosen hole.
        erased = self._moved("erase", game.fill(game.new_row))
        return [] if was_empty else [erased]

    def note(self, peg: int, hole: int | None) -> list[Event]:
        """Toggle a note on the current game.

        With a `hole`, the note holds `peg` in that hole from row to row. Without a
        hole, it crosses out the colour `peg`.
        """
        if not self.is_playing or self.demo:
            return []
        self._keep(self.game.cross(peg) if hole is None else self.game.hold(hole, peg))
        return [on.Noted(self.game, peg, hole)]

    def submit(self) -> list[Event]:
        """Take the row as a guess, or as the code while one is being set."""
        if self.code_being_set:
            return self._start_round(self.code_being_set)
        game = self.game.submit(self._clock.now)
        pegs, keys = game.rows[-1]
        guess = self._moved("guess", game, pegs=spell(pegs), keys=keys)
        return [guess, *self._finish(game)] if game.over else [guess]

    def give_up(self) -> list[Event]:
        return self._finish(self.game.lose("gave_up", self._clock.now))

    # Help from the computer

    def hint(self) -> list[Event]:
        """Fill the row with the computer's guess.

        Where there is no Check button, a second hint plays that row.
        """
        if self.shows_hint and self._last_peg_submits:
            return self.submit()
        self._keep(self.game.fill(best_guess(self.rules, self.game.rows)).take_help())
        self.shows_hint = True
        return [on.Hinted(self.game, codes_that_fit(self.game))]

    def take_help(self) -> list[Event]:
        """Mark the game as helped by Count Codes, so that a win sets no record."""
        self._keep(self.game.take_help())
        self.counted = self.game
        return [on.Helped(self.game)]

    def start_demo(self) -> list[Event]:
        """Let the computer finish the game, or play a new one."""
        events = [] if self.is_playing else self.start()
        self._keep(self.game.hand_to_computer())
        self.demo = Demo(self._clock.now + MOVE_TIME)
        return [*events, on.Helped(self.game), *self.erase()]

    def stop_demo(self) -> None:
        if self.demo:
            self.demo = None
            self._keep(self.game.hand_to_player())

    # Time

    def next_wake(self) -> int | None:
        return earliest(self._next_tick(), self.demo.due if self.demo else None)

    def wake(self) -> list[Event]:
        events = self._tick() if self._clock.has_reached(self._next_tick()) else []
        if self.demo and self._clock.has_reached(self.demo.due):
            peg = next_peg(self.game)
            self.demo = self.demo.after(peg)
            events += self.submit() if peg is None else self.choose_colour(peg)
        return events

    def _next_tick(self) -> int | None:
        deadlines = [game.deadline for game in self.games if game.deadline is not None]
        moments = [deadline - left for deadline in deadlines for left in TICKS]
        return earliest(*(moment for moment in moments if moment > self._ticked_at))

    def _tick(self) -> list[Event]:
        """Report a tick for timed games near their deadline, and end expired ones."""
        now = self._clock.now
        self._ticked_at = now
        events: list[Event] = []
        for game in self.games:
            if game.deadline is None:
                continue
            if now >= game.deadline:
                events += self._finish(game.lose("time", game.deadline))
            elif game.deadline - now in TICKS:
                events.append(on.Ticked(game))
        return events

    # The steps that the methods above share

    def _set_aside(self, *, keeps_loose_pegs: bool = True) -> list[Event]:
        """Take the game off the board, and report `Left` if it is unfinished."""
        self.stop_demo()
        self.stop_setting_code()
        self.handovers += 1
        game = self._games.pop(self.rules.key, None)
        if game is None or game.over:
            return []
        if not (keeps_loose_pegs or game.is_worth_keeping):
            game = game.erase()._replace(crossed=())
        return [on.Left(game)]

    def _put_on_board(self, game: Game) -> list[Event]:
        left = self._set_aside()
        self._keep(game)
        return left

    def _goes_on_by_itself(self, saved: SavedGame) -> bool:
        """Return whether this saved game may be resumed automatically.

        It must have the current rules. Classic mode also skips games that have notes,
        and games that the player asked for by number or date.
        """
        has_notes = bool(saved.crossed or saved.held.strip("."))
        is_plain = not (saved.is_chosen or has_notes)
        return saved.rules == self.rules.key and (is_plain or self._policy.has_extras)

    def _number_to_play(self, number: int) -> int:
        """Return the number to use for a game, since a daily game can have two.

        Prefer a number under which the game has been played, and otherwise its usual
        number.
        """
        numbers = equivalent_numbers(self.rules, number)
        played = (it for it in numbers if self._saves.knows((self.rules.key, it)))
        return next(played, numbers[0])

    def _resumed(self, saved: SavedGame) -> Game:
        if saved.no_record == "own_code":  # not even `--code` replaces a person's code
            dealt = deal(self.rules, saved.number)
        else:
            dealt = self.numbers.game(self.rules, saved.number)
        return saved.resumed(self._saves.game_time, dealt)

    def _result_of(self, dealt: Game) -> Game | None:
        """Rebuild a finished game from the history. Return None if it is absent."""
        result = self._saves.result(dealt.identity)
        return result.replayed(dealt, self._clock.now) if result else None

    def _as_it_is_elsewhere(self, game: Game) -> Game | None:
        """Return a newer state of this game, saved by another copy of the program.

        Return None if there is no newer state.
        """
        saved = self._saves.waiting_game(game.identity)
        if game.over:  # between the rounds of a match, which may have gone on since
            return None if saved else game._replace(match=None)
        result = self._result_of(deal(self.rules, game.number))
        if result and game.no_record != "second_try":
            in_match = result._replace(match=game.match)
            return result if in_match.awaits_next_round and not saved else in_match
        if saved and saved.is_newer_than(saved_game(game, 0)):
            return self._resumed(saved)
        return None

    def _start_round(self, code_set: Game) -> list[Event]:
        """Start a round of a match, with the code that a person has just entered.

        The game is given an unplayed game number whose secret is that code.
        """
        self.stop_setting_code()
        self.end_match()  # the new round carries it on
        events = self._set_aside()
        code = code_set.filled_row
        drawn, self.numbers = self.numbers.take(self.rules)
        number = self.rules.number_of(code, drawn.number % (SHORT_NUMBERS + 1))
        while self._saves.knows((self.rules.key, number)):
            number = self.rules.number_of(code, number + 1)
        game = deal(self.rules, number).begin(self._clock.now).hand_to_friend()
        return [*events, self._started(game._replace(match=code_set.match))]

    def _finish(self, game: Game) -> list[Event]:
        """Return the events for a game's end, and decide if it can set a record."""
        if game.rules.key == self.rules.key:
            self.demo = None
            self.handovers += 1
        self._saves.refresh()
        if not self._policy.public_scores and self._saves.is_counted(game.identity):
            game = game.bar_from_records("second_try")
        elif game.helped and game.no_record != "own_code":
            game = game.bar_from_records("helped")
        code = spell(game.code)
        if game.phase == "won":
            end = self._moved("win", game, code=code, guesses=len(game.rows))
        else:
            end = self._moved("lose", game, code=code, reason=game.loss)
        return [end, on.Finished(game)]

    def _started(self, game: Game) -> on.Moved:
        self._ticked_at = self._clock.now
        return self._moved("start", game, rules=game.rules.name, timed=game.timed)

    def _moved(self, name: on.MoveName, game: Game, **details: object) -> on.Moved:
        """Store the game's state after a move, and return the move's `Moved` event."""
        self._keep(game)
        return on.Moved(name, game, details)

    def _keep(self, game: Game) -> None:
        if game.phase == "making":
            self.code_being_set = game
        else:
            self._games[game.rules.key] = game
        if game.rules.key == self.rules.key:
            self.shows_hint = False
