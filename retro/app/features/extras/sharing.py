"""Share and Challenge: the texts that tell a friend of a game."""

from retro.app.clock import Clock
from retro.app.feature import ActionRow, Actions, Feature
from retro.app.host_interface import Input, Signal
from retro.app.log import Log, Request
from retro.app.options import Policy
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.app.words import Words
from retro.content.skin.schema.phrases import Phrases
from retro.content.skin.schema.vocabulary import ActionName, BoxKind, ValueName
from retro.game.game import Game
from retro.game.rules import BLACK, CROSS, NO_KEY, WHITE
from retro.ui.messages import Line, Message
from retro.ui.view import Do

_EMOJI = str.maketrans(
    {BLACK: "⚫", WHITE: "⚪", CROSS: "\u2716\ufe0f", NO_KEY: "\u2796"}
)


class Sharing(Feature):
    """Copies a game's result, or an invitation to it, and shows what was copied."""

    def __init__(
        self,
        play: Play,
        screen: Screen,
        words: Words,
        policy: Policy,
        clock: Clock,
        log: Log,
    ) -> None:
        self._play = play
        self._screen = screen
        self._words = words
        self._policy = policy
        self._clock = clock
        self._log = log

    def actions(self) -> Actions:
        return {
            ActionName.SHARE: ActionRow(
                self._share, enabled=lambda _: self._can_share(), needs_board=True
            ),
            ActionName.CHALLENGE: ActionRow(
                self._challenge,
                enabled=lambda _: self._can_challenge(),
                needs_board=True,
            ),
        }

    def receive(self, input_: Input) -> None:
        """Add a "copied" line to the share box, once the host has copied its text."""
        message = self._screen.shell.message
        if input_ is Signal.COPIED and message and message.kind == BoxKind.SHARED:
            copied = self._words.fill(self._words.phrases.share.copied)
            self._screen.shell.show_message(message._replace(text=copied))

    def share_text(self) -> str | None:
        """Return the result as text for the clipboard, or None if unavailable."""
        if not self._can_share():
            return None
        lines = self._share_lines()
        return "\n".join(line.words or line.keys.translate(_EMOJI) for line in lines)

    def challenge_text(self) -> str | None:
        """Return a text that invites a friend to this game, or None if not allowed."""
        if not self._can_challenge():
            return None
        invitation = self._words.fill(self._words.phrases.share.challenge)
        return "\n".join(
            (invitation, *self._heading(), self._link() or self._command())
        )

    def _can_share(self) -> bool:
        return self._policy.may_share and self._play.game.over

    def _can_challenge(self) -> bool:
        is_allowed = self._policy.may_share and self._policy.counts_results
        return is_allowed and self._play.code_being_set is None

    def _share(self, _command: Do) -> None:
        self._copy_and_show(self.share_text() or "", self._share_lines())

    def _challenge(self, _command: Do) -> None:
        text = self.challenge_text() or ""
        self._screen.shell.close_dialogs()
        self._copy_and_show(text, [Line(line) for line in text.split("\n")])

    def _copy_and_show(self, text: str, lines: list[Line]) -> None:
        self._log.ask(Request("share", text))
        message = Message("", BoxKind.SHARED, lines=tuple(lines))
        self._screen.shell.show_message(message)

    def _share_lines(self) -> list[Line]:
        game, phrases = self._play.game, self._words.phrases
        above = [*self._heading(), self._words.fill(outcome_phrase(phrases, game))]
        if game.no_record == "second_try":
            above.append(self._words.fill(phrases.share.second_try))
        lines = [Line(text) for text in above]
        lines += [Line(keys=row.keys) for row in game.rows]
        if link := self._link():
            lines.append(Line(link))
        return lines

    def _heading(self) -> list[str]:
        """Return the lines that name the game: its skin, its rules and its number."""
        game = self._play.game
        skin = self._screen.skin
        words = self._words
        names = dict.fromkeys((skin.title, words.value(ValueName.RULES)))
        lines = [f"{', '.join(names)}, #{game.number}"]
        if game.rules.name not in skin.phrases.rules:
            lines.append(words.value(ValueName.RULES_IN_WORDS))
        if self._clock.is_today(game.day) and skin.phrases.today:
            lines.append(words.fill(skin.phrases.today))
        return lines

    def _link(self) -> str:
        """Return a URL that opens this game, or "" if the page's URL is not known."""
        from urllib.parse import urlencode

        if not self._policy.address:
            return ""
        game, skin = self._play.game, self._screen.skin
        query = {"seed": game.number, "skin": skin.name, "rules": game.rules.name}
        return f"{self._policy.address}?{urlencode(query)}"

    def _command(self) -> str:
        """Return the command line that plays this game."""
        from shlex import join

        game = self._play.game
        words = ["retropegs", "--skin", self._screen.skin.name]
        words += ["--rules", game.rules.name, "--seed", str(game.number), "--chosen"]
        return join(words)


def outcome_phrase(phrases: Phrases, game: Game) -> str:
    """Return the phrase that tells a friend how a game ended."""
    if game.phase == "lost":
        return phrases.share.lost
    if game.demo:
        return phrases.share.demo
    return phrases.share.helped if game.helped else phrases.share.won
