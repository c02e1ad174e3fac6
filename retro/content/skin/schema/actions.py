"""The closed lists that a skin draws on: actions, keys, pad buttons and values for text."""

import re
from typing import Literal, NamedTuple, NewType, get_args

from retro.content.problems import unknown
from retro.content.saves.choices import SWITCHES

SCROLLING = ("scroll_left", "scroll_right", "scroll_up", "scroll_down")
_STEPS = (
    what + step for what in ("holes", "colours", "rows", "seconds") for step in "+-"
)
ADJUSTMENTS = (*_STEPS, "repeats", "vacant", "marks", "counted", "large")
_WITHOUT_ARGUMENT = (
    *(
        "new",
        "timer",
        "give_up",
        "check",
        "erase",
        "take_back",
        "hint",
        "count",
        "demo",
        "quit",
        *SWITCHES,
    ),
    *(
        "next_skin",
        "test_sound",
        "save_sounds",
        "close",
        "control",
        "minimise",
        "maximise",
        "restore",
    ),
    *(
        "move",
        "size",
        "front",
        "behind",
        "contents",
        "back",
        "previous",
        "next",
        "show_topics",
        "go_to",
    ),
    *(
        "play_number",
        "time_number",
        "sign",
        "rub_out",
        "choose",
        "nothing",
        "set_code",
        "today",
        "note",
    ),
    *(
        "review",
        "share",
        "challenge",
        "play_again",
        "computers_game",
        "save_backup",
        "load_backup",
    ),
    *(
        "next_task",
        "previous_task",
        "next_window",
        "previous_window",
        "switch_to",
        "end_task",
        *SCROLLING,
    ),
    *(
        "cascade",
        "tile",
        "arrange_icons",
        "show_document",
        "close_document",
        "run",
        "end_session",
    ),
    *(
        "open_icon",
        "close_icon",
        "clean_up",
        "snapshot",
        "redraw",
        "tell_again",
        "flip_screen",
    ),
    *("about_machine", "play_custom", "usual_rules"),
)
# Each action, with the kind of argument that it takes.
ACTIONS = dict.fromkeys(_WITHOUT_ARGUMENT, "")
ACTIONS |= {
    "adjust": "setting",
    "explain": "row",
    "tell": "message",
    "colour": "digit",
    "open": "window",
}
ACTIONS |= {
    name: name for name in ("rules", "profile", "skin", "topic", "language")
} | {"machine": "skin"}
VALUES = (
    *(
        "status",
        "rules",
        "number",
        "guess",
        "guesses",
        "rows",
        "code",
        "possible",
        "seconds",
    ),
    *(
        "played",
        "won",
        "percent",
        "streak",
        "best_streak",
        "best_times",
        "times_heading",
    ),
    *("tries", "computer_tries", "days", "best_days"),
    *("holes", "colours", "limit", "codes", "rules_in_words", "short_rules"),
    *("title", "version", "folder", "problem"),
    *("icon", "icon_info", "memory"),
    *("average", "computer_average", "best_game"),
    *(
        f"custom_{what}"
        for what in ("holes", "colours", "rows", "seconds", "codes", "skin")
    ),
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
KeyName = NewType("KeyName", str)
Template = NewType("Template", str)  # text with {values}


class Action(NamedTuple):
    name: str
    argument: str = ""


def chord(
    key: str, *, ctrl: bool = False, alt: bool = False, shift: bool = False
) -> KeyName:
    held = [
        name
        for name, is_held in zip(MODIFIERS, (ctrl, alt, shift), strict=True)
        if is_held
    ]
    return KeyName("+".join((*held, key)))


def parse_key(text: str) -> KeyName:
    """Give a key or chord its one spelling, or raise ValueError."""
    words = re.split(r"\s*\+\s*(?=.)", text.strip().lower())
    *held, key = (_KEY_ALIASES.get(word, word) for word in words)
    for modifier in held:
        if modifier not in MODIFIERS:
            raise ValueError(unknown("modifier", modifier, MODIFIERS))
    if len(key) != 1 and key not in NAMED_KEYS:
        raise ValueError(unknown("key", key, NAMED_KEYS) + ", or a single character")
    return chord(key, ctrl="ctrl" in held, alt="alt" in held, shift="shift" in held)
