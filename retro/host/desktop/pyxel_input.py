"""What input sources take from pyxel: its key codes, which are SDL's, its pad and its dropped files."""

from pathlib import Path

import pyxel

from retro.app.host_interface import Drop, Input
from retro.content.skin.schema.actions import NAMED_KEYS, PAD_BUTTONS
from retro.host.keys import TAPPED, Stick
from retro.ui.input.events import Pad

_CONSTANTS = {name: name.upper() for name in NAMED_KEYS if name not in TAPPED}
_CONSTANTS |= {"enter": "RETURN", "esc": "ESCAPE"}
NAMED_CODES: dict[int, str] = (
    {getattr(pyxel, f"KEY_{constant}"): name for name, constant in _CONSTANTS.items()}
    | {getattr(pyxel, f"KEY_KP_{digit}"): str(digit) for digit in range(10)}
    | {pyxel.KEY_KP_ENTER: "enter"}
)
ASCII_CODES = {code: chr(code) for code in range(33, 127) if not chr(code).isupper()}
_PAD_CONSTANTS = {
    name: f"DPAD_{name.upper()}" for name in ("up", "down", "left", "right")
}
_PAD_CONSTANTS |= {"l": "LEFTSHOULDER", "r": "RIGHTSHOULDER"}
_PAD = {name: _PAD_CONSTANTS.get(name, name.upper()) for name in PAD_BUTTONS}


class PolledDevices:
    def __init__(self) -> None:
        self._stick = Stick()

    def poll(self) -> list[Input]:
        inputs: list[Input] = []
        for name, constant in _PAD.items():
            if pyxel.btnp(code := getattr(pyxel, f"GAMEPAD1_BUTTON_{constant}")):
                inputs.append(Pad(name))
                pyxel.set_btn(
                    code, False
                )  # pyxel has chords of held buttons, and one restarts the program
        for axis, code in enumerate(
            (pyxel.GAMEPAD1_AXIS_LEFTX, pyxel.GAMEPAD1_AXIS_LEFTY)
        ):
            inputs += self._stick.moved(axis, pyxel.btnv(code))
        return inputs + [Drop(Path(file)) for file in pyxel.dropped_files]
