"""Maps pyxel's key codes to key names, and polls the gamepad and dropped files."""

from pathlib import Path

import pyxel

from retro.app.host_interface import Drop, Input
from retro.content.skin.schema.actions import NAMED_KEYS, PadButton
from retro.host.keys import TAPPED, Stick
from retro.ui.input.events import Pad

_PYXELS_KEY_NAMES = {"enter": "RETURN", "esc": "ESCAPE"}


def _key_code(name: str) -> int:
    """Return pyxel's code for one of the game's named keys."""
    code: int = getattr(pyxel, f"KEY_{_PYXELS_KEY_NAMES.get(name, name.upper())}")
    return code


# The game's names for keys, by pyxel's codes, which are SDL's too.
NAMED_CODES: dict[int, str] = {
    **{_key_code(name): name for name in NAMED_KEYS if name not in TAPPED},
    **{getattr(pyxel, f"KEY_KP_{digit}"): digit for digit in "0123456789"},
    pyxel.KEY_KP_ENTER: "enter",
}
ASCII_CODES = {code: chr(code) for code in range(33, 127) if not chr(code).isupper()}

_PAD_CODES: dict[PadButton, int] = {
    "a": pyxel.GAMEPAD1_BUTTON_A,
    "b": pyxel.GAMEPAD1_BUTTON_B,
    "x": pyxel.GAMEPAD1_BUTTON_X,
    "y": pyxel.GAMEPAD1_BUTTON_Y,
    "back": pyxel.GAMEPAD1_BUTTON_BACK,
    "start": pyxel.GAMEPAD1_BUTTON_START,
    "l": pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER,
    "r": pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER,
    "up": pyxel.GAMEPAD1_BUTTON_DPAD_UP,
    "down": pyxel.GAMEPAD1_BUTTON_DPAD_DOWN,
    "left": pyxel.GAMEPAD1_BUTTON_DPAD_LEFT,
    "right": pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT,
}
_AXIS_CODES = (pyxel.GAMEPAD1_AXIS_LEFTX, pyxel.GAMEPAD1_AXIS_LEFTY)


class PolledDevices:
    """Polls pyxel for gamepad input, and for files dropped on the window."""

    def __init__(self) -> None:
        self._stick = Stick()

    def poll(self) -> list[Input]:
        """Return the input of the last frame."""
        inputs: list[Input] = []
        for name, code in _PAD_CODES.items():
            if pyxel.btnp(code):
                inputs.append(Pad(name))
                # pyxel has chords of held buttons, and one restarts the program.
                pyxel.set_btn(code, False)
        for axis, code in enumerate(_AXIS_CODES):
            inputs += self._stick.moved(axis, pyxel.btnv(code))
        return inputs + [Drop(Path(file)) for file in pyxel.dropped_files]
