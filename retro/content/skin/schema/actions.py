"""The `Action` record, and the names of the keys and gamepad buttons for actions."""

import re
from typing import Literal, NamedTuple, NewType, get_args

from retro.content.problems import unknown
from retro.content.skin.schema.vocabulary import ActionName

SCROLLING = (
    ActionName.SCROLL_LEFT,
    ActionName.SCROLL_RIGHT,
    ActionName.SCROLL_UP,
    ActionName.SCROLL_DOWN,
)
# What the action `adjust` can do to the draft in Custom Rules.
ADJUSTMENTS = (
    *("holes+", "holes-", "colours+", "colours-", "rows+", "rows-"),
    *("seconds+", "seconds-", "repeats", "vacant", "marks", "counted", "large"),
)
MODIFIERS = ("ctrl", "alt", "shift")
NAMED_KEYS = (
    *("enter", "esc", "tab", "space", "backspace", "delete", "insert", "alt", "ctrl"),
    *("left", "right", "up", "down", "home", "end", "pageup", "pagedown"),
    *(f"f{number}" for number in range(1, 13)),
)
_KEY_ALIASES = {"return": "enter", "escape": "esc", "del": "delete", "control": "ctrl"}

PadButton = Literal[
    "a", "b", "x", "y", "back", "start", "l", "r", "up", "down", "left", "right"
]
PAD_BUTTONS: tuple[PadButton, ...] = get_args(PadButton)
KeyName = NewType("KeyName", str)  # as `chord` spells it
Template = NewType("Template", str)  # text with {values}


class Action(NamedTuple):
    """Something that a control does, such as `hint` or `open statistics`."""

    name: ActionName
    argument: str = ""


def chord(
    key: str, *, ctrl: bool = False, alt: bool = False, shift: bool = False
) -> KeyName:
    """Return the name of a key with these modifiers held, such as `ctrl+shift+a`."""
    states = zip(MODIFIERS, (ctrl, alt, shift), strict=True)
    held = [name for name, is_held in states if is_held]
    return KeyName("+".join((*held, key)))


def parse_key(text: str) -> KeyName:
    """Return a key or chord in its standard spelling, or raise ValueError."""
    # A plus at the very end is the key itself.
    words = re.split(r"\s*\+\s*(?=.)", text.strip().lower())
    *held, key = (_KEY_ALIASES.get(word, word) for word in words)
    for modifier in held:
        if modifier not in MODIFIERS:
            raise ValueError(unknown("modifier", modifier, MODIFIERS))
    if len(key) != 1 and key not in NAMED_KEYS:
        raise ValueError(unknown("key", key, NAMED_KEYS) + ", or a single character")
    return chord(key, ctrl="ctrl" in held, alt="alt" in held, shift="shift" in held)
