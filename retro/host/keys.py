"""Converts keyboard and gamepad stick events, on any platform, into game input."""

from retro.app.host_interface import Input, Signal
from retro.content.skin.schema.actions import PadButton, chord
from retro.ui.input.events import Key, Pad

# The keys that repeat while they are held.
REPEATING = ("left", "right", "up", "down", "pageup", "pagedown", "backspace")
# The modifiers that count as keys of their own when they are tapped.
TAPPED = ("alt", "ctrl")

_LAST_LATIN = "\u024f"
# Among the letter keys of a Greek keyboard, this one alone types no letter.
_GREEK_Q = (("q", ";"), ("q", ":"))

# How far out a stick counts as pushed, and as back in the centre, of 32,767.
_PUSHED = 20_000
_CENTRED = 10_000
_STEPS: tuple[tuple[PadButton, PadButton], ...] = (("left", "right"), ("up", "down"))


def character_key(typed: str, position: str) -> str:
    """Return the game's name for a key that types a character.

    The name is normally `typed`, in lower case. `position` is the letter or digit on
    the same key of a US keyboard, if any. It becomes the name when the typed character
    is of no use: a French keyboard has symbols where others have digits, and a Russian
    or Greek one has no Latin letters.
    """
    by_position = (
        position.isdigit()
        or typed > _LAST_LATIN
        or (position, typed) in _GREEK_Q
        or not typed
    )
    return position if position and by_position else typed.lower()


class Keyboard:
    """Converts key-down and key-up events into key combinations, such as Ctrl+N.

    Alt or Ctrl counts as a key press by itself if nothing else happens while it is
    down.
    """

    def __init__(self) -> None:
        self._alone: str | None = None  # the modifier that may yet be a tap
        self._is_switching = False  # Alt is still held after Alt+Tab

    def modifier(
        self, name: str, *, down: bool, others_held: bool = False
    ) -> list[Input]:
        """Return the game's input for a press or release of Alt or Ctrl.

        A press gives no input. A release gives a Key if the modifier was pressed alone,
        or ALT_RELEASED if it ends an Alt+Tab.
        """
        if down:
            self._alone = None if others_held else name
            return []
        is_tap = self._alone == name
        self._alone = None
        if self._is_switching and name == "alt":
            self._is_switching = False
            return [Signal.ALT_RELEASED]
        return [Key(chord(name))] if is_tap else []

    def interrupt(self) -> None:
        """Stop the held Alt or Ctrl from counting as a key press when released."""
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
        """Return the input for a key that goes down, repeats or comes up.

        An empty name is a key that the game does not know. Chords with Meta are
        ignored, since they belong to the operating system.
        """
        if name in TAPPED and not repeated:
            others_held = shift or meta or (ctrl and alt)
            return self.modifier(name, down=down, others_held=others_held)
        if not down:
            return []
        if not repeated:  # another key may be held while Ctrl or Alt is tapped
            self.interrupt()
        if meta or not name or (repeated and name not in REPEATING):
            return []
        if alt and name == "tab":
            self._is_switching = True
        held = {"ctrl": ctrl, "alt": alt, "shift": shift}
        letter = typed.lower()
        is_other_letter = len(letter) == 1 and letter.isalpha() and letter != name
        by_letter = chord(letter, **held) if is_other_letter else None
        return [Key(chord(name, **held), by_letter)]


class Stick:
    """Turns each push of a gamepad's stick into one press of a direction button.

    The stick must return to the centre before the next push counts.
    """

    def __init__(self) -> None:
        self._is_out = [False, False]

    def moved(self, axis: int, value: int) -> list[Input]:
        """Return the press, if any, for a new value of axis 0 (across) or 1 (down)."""
        was_out = self._is_out[axis]
        threshold = _CENTRED if was_out else _PUSHED
        self._is_out[axis] = abs(value) > threshold
        if was_out or not self._is_out[axis]:
            return []
        backward, forward = _STEPS[axis]
        return [Pad(forward if value > 0 else backward)]
