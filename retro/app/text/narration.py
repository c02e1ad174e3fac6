"""Says in words what happens, for a screen reader."""

from retro.app import events as on
from retro.app.owners import Owners
from retro.app.text.values import result_text
from retro.content.skin.schema.conditions import true_paragraphs
from retro.content.skin.schema.model import LINK, PICTURES
from retro.content.templates import filled
from retro.game.game import Game
from retro.game.rules import BLACK, CROSS, VACANT, WHITE, Code
from retro.ui.parts import OVERLAY, Part


class Narrator:
    def __init__(self, owners: Owners) -> None:
        self._owners = owners
        self._sentences: list[str] = []
        self._dialog_read: list[str] = []
        self._place_read = ""
        self._was_making = False

    def hear(self, event: on.Event) -> None:
        spoken, status = self._owners.skin.phrases.spoken, "{status}"
        match event:
            case on.Moved("start", game):
                self._say(
                    spoken.start, colours=game.rules.colours, holes=game.rules.holes
                )
            case on.Moved("peg", game, {"hole": hole}) if (
                game.phase == "making"
            ):  # a friend may be listening
                self._say(spoken.secret, hole=hole)
            case on.Moved("peg", _, {"hole": hole, "colour": int(peg)}):
                self._say(spoken.peg, hole=hole, peg=self._name(peg))
            case on.Moved("erase", _, details):
                self._say(spoken.take_out if details else spoken.erase, **details)
            case on.Moved("guess", game):
                self._say_row(game, len(game.rows))
            case on.Resumed(game) | on.CaughtUp(game) | on.Recalled(game):
                for number in range(1, len(game.rows) + 1):
                    self._say_row(game, number)
            case on.Noted(game, peg, hole):
                is_on = (
                    peg in game.crossed if hole is None else game.new_row[hole] == peg
                )
                key = (
                    ("uncrossed", "crossed") if hole is None else ("released", "held")
                )[is_on]
                self._say(
                    spoken.notes.get(key, ""), peg=self._name(peg), hole=(hole or 0) + 1
                )
            case on.Hinted(game):
                self._say(
                    spoken.hint,
                    pegs=self._names(tuple(peg or VACANT for peg in game.draft)),
                )
            case on.Finished(game):
                self._sentences.append(result_text(self._owners, game))
                self._say(spoken.code, pegs=self._names(game.code))
            case on.Shown(skin, on_desktop=False):
                self._sentences += [f"{skin.title}.", self._owners.view.text(status)]

    def take(self) -> str:
        """What happened since the last call, then any dialog that is new, and where the focus has gone."""
        dialog, place, is_making = (
            self._dialog(),
            self._place(),
            self._owners.play.making is not None,
        )
        if is_making != self._was_making:
            self._sentences.append(self._owners.view.text("{status}"))
        self._was_making = is_making
        if dialog != self._dialog_read:
            said = (*self._sentences, *self._dialog_read[1:])
            self._sentences += (text for text in dialog if text not in said)
        if place != self._place_read:
            self._sentences.append(place)
        self._dialog_read, self._place_read = dialog, place
        sentences, self._sentences = self._sentences, []
        return " ".join(" ".join(sentences).split())

    def _dialog(self) -> list[str]:
        owners = self._owners
        window = owners.shell.active
        if window is None or (window.is_main and window.program != "desktop"):
            return []
        parts = [*owners.shell.layout.of(window.name), *owners.shell.layout.of(OVERLAY)]
        texts = [part.label for part in parts if part.label and not part.choose]
        topic = owners.skin.topics.get(owners.shell.help.topic)
        if topic and any(part.id.endswith(".title") for part in parts):
            text = owners.view.text(true_paragraphs(topic.text, owners.view.conditions))
            words = "\n".join(PICTURES.sub("", line) for line in text.split("\n"))
            texts.append(LINK.sub(r"\1", words).replace(" | ", ": "))
        return texts

    def _place(self) -> str:
        shell, window = self._owners.shell, self._owners.shell.active
        if shell.has_open_menu:
            return shell.menu_label
        part = shell.focus
        if part is None and window and window.focus:
            part = next(
                (
                    part
                    for part in shell.layout.of(window.name)
                    if part.id == window.focus
                ),
                None,
            )
        return self._describe(part) if part else ""

    def _describe(self, part: Part) -> str:
        if part.hole is not None:
            return filled(
                self._owners.skin.phrases.spoken.hole, {"hole": part.hole + 1}
            )
        if part.id.startswith("colour."):
            return self._name(int(part.id.removeprefix("colour.")))
        return part.label if part.peg is None else self._name(part.peg)

    def _say_row(self, game: Game, number: int) -> None:
        spoken, (pegs, keys) = self._owners.skin.phrases.spoken, game.rows[number - 1]
        if game.rules.feedback == "counted":
            answer = filled(
                spoken.counted, {"black": keys.count(BLACK), "white": keys.count(WHITE)}
            )
        else:
            marks = dict(zip((BLACK, WHITE, CROSS), spoken.marks, strict=False))
            answer = ", ".join(marks.get(key, key) for key in keys)
        self._say(spoken.guess, guess=number, pegs=self._names(pegs), answer=answer)

    def _say(self, template: str, **values: object) -> None:
        self._sentences.append(filled(template, values))

    def _names(self, pegs: Code) -> str:
        return ", ".join(map(self._name, pegs))

    def _name(self, peg: int) -> str:
        """With its number, which is its key."""
        spoken = self._owners.skin.phrases.spoken
        if peg == VACANT:
            return spoken.vacant
        return (
            f"{peg} {spoken.colours[peg - 1]}"
            if peg <= len(spoken.colours)
            else str(peg)
        )
