"""From keys and sticks, on any platform, to the game's input."""

from retro.app.host_interface import Input, Signal
from retro.content.skin.schema.actions import PadButton, chord
from retro.ui.input.events import Key, Pad

REPEATING = ("left", "right", "up", "down", "pageup", "pagedown", "backspace")
TAPPED = ("alt", "ctrl")
_LAST_LATIN = "\u024f"
_GREEK_Q = ("q", ";"), ("q", ":")  # the one key among Greek's letters that has none
_PUSHED, _CENTRED = 20_000, 10_000  # of 32,767


def character_key(typed: str, position: str) -> str:
    """Name a key by what it types, and by the letter or digit that a US keyboard has in its place, if any.

    A French keyboard has symbols where others have digits, and a Russian or Greek one has no Latin letters.
    """
    by_position = (
        position.isdigit()
        or typed > _LAST_LATIN
        or (position, typed) in _GREEK_Q
        or not typed
    )
    return position if position and by_position else typed.lower()


class Keyboard:
    """Alt and Ctrl count as keys of their own when nothing else happens while they are down."""

    def __init__(self) -> None:
        self._alone: str | None = None
        self._is_switching = False

    def modifier(
        self, name: str, *, down: bool, others_held: bool = False
    ) -> list[Input]:
        tapped = not down and self._alone == name
        self._alone = name if down and not others_held else None
        if self._is_switching and name == "alt" and not down:
            self._is_switching = False
            return [Signal.ALT_RELEASED]
        return [Key(chord(name))] if tapped else []

    def interrupt(self) -> None:
        self._alone = None

    def key(
        self,
        name: str,
        *,
        ctrl: bool,
        alt: bool,
        shift: bool,
        meta: bool,
        down: bool = True,
        repeated: bool = False,
        typed: str = "",
    ) -> list[Input]:
        """An empty name is a key that the game does not know. Chords with Meta are the system's."""
        if name in TAPPED and not repeated:
            return self.modifier(
                name, down=down, others_held=shift or meta or (ctrl and alt)
            )
        if not down:
            return []
        if not repeated:  # a stick may be held while its button is tapped
            self.interrupt()
        if meta or not name or (repeated and name not in REPEATING):
            return []
        self._is_switching |= alt and name == "tab"
        held, letter = {"ctrl": ctrl, "alt": alt, "shift": shift}, typed.lower()
        is_other_letter = len(letter) == 1 and letter.isalpha() and letter != name
        return [
            Key(chord(name, **held), chord(letter, **held) if is_other_letter else None)
        ]


class Stick:
    """A push is one step, and the stick must come back before the next."""

    _STEPS: tuple[tuple[PadButton, PadButton], ...] = (
        ("left", "right"),
        ("up", "down"),
    )

    def __init__(self) -> None:
        self._out = [False, False]

    def moved(self, axis: int, value: int) -> list[Input]:
        was_out = self._out[axis]
        self._out[axis] = abs(value) > (_CENTRED if was_out else _PUSHED)
        return (
            [Pad(self._STEPS[axis][value > 0])]
            if self._out[axis] and not was_out
            else []
        )
