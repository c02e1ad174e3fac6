"""The games on the table, one for each set of rules, and the moves made in the current one."""

from collections.abc import Callable

from retro.app.dealer import Dealer
from retro.app.journal import Journal
from retro.app.memory import Memory
from retro.content.sound.names import SoundEvent
from retro.game.game import URGENT_TIME, Game
from retro.game.rules import Code, Rules, spell


class Table:
    def __init__(
        self,
        rules: Rules,
        dealer: Dealer,
        memory: Memory,
        journal: Journal,
        announce: Callable[[SoundEvent, Game], None],
    ) -> None:
        self.rules = rules
        self.games: dict[Rules, Game] = {}
        self.hint: Code | None = None  # while it stands unchanged in the row
        self.on_show = False  # the attract mode's games are neither logged nor kept
        self._dealer, self._memory, self._journal, self._announce = dealer, memory, journal, announce
        self._ticked_at = 0

    @property
    def game(self) -> Game:
        return self.games.get(self.rules) or self._dealer.peek(self.rules)._replace(phase="ready")

    def sit_down(self, rules: Rules, *, start: bool) -> None:
        """Go on with the game that waits under these rules; with none, start one if asked to."""
        self.rules, self.hint = rules, None
        if rules in self.games:
            return
        if game := self._memory.resume(rules):
            self.games[rules] = game._replace(started_at=self._journal.now + game.started_at)
            self._log("start", rules=rules.name, timed=False, resumed=True)
        elif start:
            self.start()

    def clear(self) -> None:
        if game := self.games.pop(self.rules, None):
            self._memory.keep(game._replace(phase="ready"), self._journal.now)

    def start(self, *, timed: bool = False, number: int | None = None) -> None:
        last = self.games.get(self.rules)
        if number is None:
            game = self._dealer.take(self.rules, last)
        else:
            game = self._dealer.numbered(self.rules, number)
            seen = last is not None and last.code == game.code and bool(last.rows or last.over or last.helped)
            game = game._replace(helped=seen)
        self._change(
            game._replace(timed=timed, started_at=self._journal.now),
            "start",
            rules=self.rules.name,
            timed=timed,
        )

    def put(self, hole: int, peg: int) -> None:
        self._change(self.game.put(hole, peg), "peg", hole=hole + 1, colour=peg)

    def take_out(self, hole: int) -> None:
        if self.game.draft[hole] is not None:
            self._change(self.game.put(hole, None), "erase", hole=hole + 1)

    def erase(self) -> None:
        if self.game.erase() != self.game:
            self._change(self.game.erase(), "erase")

    def submit(self) -> None:
        game = self.game.submit(self._journal.now)
        self._change(game, "guess", pegs=spell(game.rows[-1].pegs), keys=game.rows[-1].keys)
        if game.over:
            self._end(game)

    def give_up(self) -> None:
        self._end(self.game.lose("gave_up", self._journal.now))

    def suggest(self, guess: Code, possible: int) -> None:
        self.replace(self.game._replace(draft=guess, helped=True))
        self.hint = guess
        self._log("hint", pegs=spell(guess), possible=possible)

    def replace(self, game: Game) -> None:
        self.games[game.rules] = game
        if game.rules == self.rules:
            self.hint = None
        self._memory.keep(game, self._journal.now)

    def next_wake(self) -> int | None:
        """The next tick of the last seconds, or the end. The clock of a game that waits runs too."""
        deadlines = (game.deadline for game in self.games.values() if game.deadline is not None)
        moments = (end - left for end in deadlines for left in range(0, URGENT_TIME + 1, 1000))
        return min((moment for moment in moments if moment > self._ticked_at), default=None)

    def wake(self) -> None:
        now = self._ticked_at = self._journal.now
        for game in list(self.games.values()):
            if game.deadline is not None and now >= game.deadline:
                self._end(game.lose("time", game.deadline))
            elif game.deadline is not None and game.deadline - now in range(0, URGENT_TIME + 1, 1000):
                self._announce("tick", game)

    def _change(self, game: Game, event: SoundEvent, **details: object) -> None:
        if event == "start":
            self._ticked_at = self._journal.now
        self.replace(game)
        self._log(event, **details)
        self._announce(event, game)

    def _end(self, game: Game) -> None:
        if not game.demo and self._dealer.counts:
            self._memory.count(game.rules, lambda statistics: statistics.after(game))
        if game.phase == "won":
            self._change(game, "win", code=spell(game.code), guesses=len(game.rows))
        else:
            self._change(game, "lose", code=spell(game.code), reason=game.loss)

    def _log(self, event: str, **details: object) -> None:
        if not self.on_show:
            self._journal.log(event, **details)
