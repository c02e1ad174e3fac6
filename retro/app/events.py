"""The events that report a change in the game's state.

Features react to them by logging, playing sounds, saving and showing message boxes.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Literal, NamedTuple

from retro.content.saves.choices import Choices
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import BoxKind
from retro.game.counters import Visits
from retro.game.game import Game

MoveName = Literal["start", "peg", "erase", "guess", "win", "lose"]


class Moved(NamedTuple):
    """A move was made. `name` also names its sound, and `details` go in the log."""

    name: MoveName
    game: Game
    details: dict[str, object]


class Resumed(NamedTuple):
    """A saved game is on the board again."""

    game: Game


class CaughtUp(NamedTuple):
    """The game was updated with moves made in another running copy of the program."""

    game: Game


class Left(NamedTuple):
    """The player has left this game. It is saved for later, unless it has no moves."""

    game: Game


class Recalled(NamedTuple):
    """A finished game is on the board again, to show how it ended."""

    game: Game


class Hinted(NamedTuple):
    """A hint has filled the row. `possible` is how many codes still fit the answers."""

    game: Game
    possible: int


class Helped(NamedTuple):
    """The computer has counted the possible codes, or has begun to play the game."""

    game: Game


class Finished(NamedTuple):
    """A game has been won or lost."""

    game: Game


class Ticked(NamedTuple):
    """One of the last seconds of a timed game has passed."""

    game: Game


class Refused(NamedTuple):
    """The player tried a move that is not allowed."""

    is_a_repeat: bool = False  # of a colour, in a code that may have none


class Noted(NamedTuple):
    """The player has added or removed a note.

    With a `hole`, the note holds `peg` in that hole from row to row. Without a hole, it
    crosses out the colour `peg`.
    """

    game: Game
    peg: int
    hole: int | None


class Shown(NamedTuple):
    """Another skin, profile or screen is in view."""

    skin: Skin
    on_desktop: bool


class Switched(NamedTuple):
    """The player chose another skin or profile."""

    skin: Skin
    is_other_skin: bool


class Refitted(NamedTuple):
    """The skin changed profile (screen size) to suit the monitor's size or shape."""

    skin: Skin


class Edited(NamedTuple):
    """The files of a skin under `--watch` have changed, and it has been reloaded."""

    skin: Skin


class Chosen(NamedTuple):
    """The player changed a choice. `change` turns the old choices into the new."""

    change: Callable[[Choices], Choices]


class Sounded(NamedTuple):
    """A sound has begun to play for an event."""

    event: str
    sound: str


class Translated(NamedTuple):
    """The player chose a language."""

    code: str
    closed_box: BoxKind | None  # the message that went, since it had the old words


class ShowBegins(NamedTuple):
    """A kiosk's attract mode is about to demonstrate this skin."""

    skin: Skin


class Quit(NamedTuple):
    """The player has quit the game, either to the desktop or ending the program."""

    ends_program: bool


class Moment(Enum):
    """The events that carry no data."""

    BEGUN = auto()  # a run has started afresh, and its first screen is in view
    LOADING = auto()  # a desktop has begun to open a game
    BLOCKED = auto()  # a window was pressed while a dialog holds it up
    VISITOR_LEFT = auto()  # a kiosk has had no input for too long
    COUNTDOWN_STOPPED = auto()  # the visitor is still there
    ICON_REACHED = auto()  # the attract mode's pointer opens the game
    SHOW_ENDED = auto()  # the attract mode is done with one skin
    ATTRACT_ENDED = auto()  # by input


class Visited(NamedTuple):
    """A visit, or some seconds of a visit, must be added to a kiosk's statistics."""

    figures: Visits
    language: str
    skin: str


PlayEvent = (
    Moved
    | Resumed
    | CaughtUp
    | Left
    | Recalled
    | Noted
    | Hinted
    | Helped
    | Finished
    | Ticked
    | Refused
)
Event = (
    PlayEvent
    | Moment
    | Visited
    | Translated
    | ShowBegins
    | Shown
    | Switched
    | Refitted
    | Edited
    | Chosen
    | Sounded
    | Quit
)
