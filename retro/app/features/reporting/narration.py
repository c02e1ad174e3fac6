"""Says in words what happens, for a screen reader."""

from retro.app import events as on
from retro.app.feature import Feature
from retro.app.kiosk.kiosk import Kiosk
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.app.words import Words
from retro.content.skin.schema.conditions import true_paragraphs
from retro.content.skin.schema.model import LINK, PICTURES
from retro.content.skin.schema.phrases import Spoken
from retro.content.skin.schema.vocabulary import ValueName
from retro.content.templates import filled
from retro.game.game import Game
from retro.game.rules import BLACK, CROSS, VACANT, WHITE, Code
from retro.ui import part_ids
from retro.ui.parts import OVERLAY, Part


class Narration(Feature):
    """Gathers sentences about the moves, the dialogs and the focus."""

    def __init__(self, play: Play, screen: Screen, words: Words, kiosk: Kiosk) -> None:
        self._play = play
        self._screen = screen
        self._words = words
        self._kiosk = kiosk
        self._sentences: list[str] = []
        self._dialog_read: list[str] = []
        self._focus_read = ""
        self._was_setting_code = False
        self._has_new_board = False

    @property
    def _spoken(self) -> Spoken:
        return self._words.phrases.spoken

    def react(self, event: on.Event) -> None:
        match event:
            case on.Moved():
                self._say_move(event)
            case on.Resumed(game) | on.CaughtUp(game) | on.Recalled(game):
                for number in range(1, len(game.rows) + 1):
                    self._say_row(game, number)
            case on.Noted(game, peg, hole):
                self._say_note(game, peg, hole)
            case on.Hinted(game):
                self._say(self._spoken.hint, pegs=self._names(game.filled_row))
            case on.Helped(game) if game is self._play.counted:
                self._sentences.append(self._words.fill(self._words.phrases.possible))
            case on.Finished(game):
                self._sentences.append(self._words.value(ValueName.RESULT, game))
                self._say(self._spoken.code, pegs=self._names(game.code))
            case on.Shown(on_desktop=False) if not self._kiosk.attracting:
                self._has_new_board = True

    def take_speech(self) -> str:
        """Return the text to speak: new events, any new dialog, and any new focus."""
        if self._has_new_board:
            self._has_new_board = False
            status = self._words.value(ValueName.STATUS)
            self._sentences[:0] = f"{self._screen.skin.title}.", status
        is_setting_code = self._play.code_being_set is not None
        if is_setting_code != self._was_setting_code:
            self._was_setting_code = is_setting_code
            self._sentences.append(self._words.value(ValueName.STATUS))
        dialog = self._dialog_texts()
        if dialog != self._dialog_read:
            said = (*self._sentences, *self._dialog_read[1:])
            self._sentences += [text for text in dialog if text not in said]
            self._dialog_read = dialog
        focus = self._focus_text()
        if focus != self._focus_read:
            self._sentences.append(focus)
            self._focus_read = focus
        speech = " ".join(" ".join(self._sentences).split())
        self._sentences = []
        return speech

    def _say_move(self, move: on.Moved) -> None:
        spoken, game = self._spoken, move.game
        match move.name, move.details:
            case "start", _:
                rules = game.rules
                self._say(spoken.start, colours=rules.colours, holes=rules.holes)
            case "peg", {"hole": hole} if game.phase == "making":
                self._say(spoken.secret, hole=hole)  # a friend may be listening
            case "peg", {"hole": hole, "colour": int(peg)}:
                self._say(spoken.peg, hole=hole, peg=self._name(peg))
            case "erase", {"hole": hole}:
                self._say(spoken.take_out, hole=hole)
            case "erase", _:
                self._say(spoken.erase)
            case "guess", _:
                self._say_row(game, len(game.rows))

    def _say_note(self, game: Game, peg: int, hole: int | None) -> None:
        if hole is None:
            key = "crossed" if peg in game.crossed else "uncrossed"
        else:
            key = "held" if game.new_row[hole] == peg else "released"
        sentence = self._spoken.notes.get(key, "")
        self._say(sentence, peg=self._name(peg), hole=(hole or 0) + 1)

    def _say_row(self, game: Game, number: int) -> None:
        spoken = self._spoken
        pegs, keys = game.rows[number - 1]
        if game.rules.feedback == "counted":
            counts = {"black": keys.count(BLACK), "white": keys.count(WHITE)}
            answer = filled(spoken.counted, counts)
        else:
            marks = dict(zip((BLACK, WHITE, CROSS), spoken.marks, strict=False))
            answer = ", ".join(marks.get(key, key) for key in keys)
        self._say(spoken.guess, guess=number, pegs=self._names(pegs), answer=answer)

    def _say(self, template: str, **values: object) -> None:
        self._sentences.append(filled(template, values))

    def _dialog_texts(self) -> list[str]:
        """List the texts of the active window, unless that is the board."""
        shell = self._screen.shell
        window = shell.active
        if window is None or (window.is_main and window.program != "desktop"):
            return []
        parts = [*shell.layout.of(window.name), *shell.layout.of(OVERLAY)]
        texts = [part.label for part in parts if part.label and not part.choose]
        topic = self._screen.skin.topics.get(shell.help.topic)
        if topic and any(part.id.endswith(".title") for part in parts):
            text = self._words.fill(true_paragraphs(topic.text, shell.conditions))
            words = "\n".join(PICTURES.sub("", line) for line in text.split("\n"))
            texts.append(LINK.sub(r"\1", words).replace(" | ", ": "))
        return texts

    def _focus_text(self) -> str:
        """Return the words for the focused menu item or control, or "" if none."""
        shell = self._screen.shell
        if shell.has_open_menu:
            return shell.menu_label
        if shell.focus:
            return self._describe(shell.focus)
        window = shell.active
        for part in shell.layout.of(window.name) if window else ():
            if window and part.id == window.focus:
                return self._describe(part)
        return ""

    def _describe(self, part: Part) -> str:
        if part.hole is not None:
            return filled(self._spoken.hole, {"hole": part.hole + 1})
        if part_ids.is_colour(part.id):
            return self._name(int(part.id.rpartition(".")[2]))
        return part.label if part.peg is None else self._name(part.peg)

    def _names(self, pegs: Code) -> str:
        return ", ".join(map(self._name, pegs))

    def _name(self, peg: int) -> str:
        """Return a peg's spoken name: its number, which is its key, and its colour."""
        colours = self._spoken.colours
        if peg == VACANT:
            return self._spoken.vacant
        return f"{peg} {colours[peg - 1]}" if peg <= len(colours) else str(peg)
