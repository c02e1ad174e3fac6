"""What the owners report. The features react, with the log, sounds, saves and boxes."""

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
    """A move that is logged with these details, and has a sound of the same name."""

    name: MoveName
    game: Game
    details: dict[str, object]


class Resumed(NamedTuple):
    """A saved game is on the board again."""

    game: Game


class CaughtUp(NamedTuple):
    """Another copy of the program had taken this game further."""

    game: Game


class Left(NamedTuple):
    """The player has left this game. It is saved for later, unless it has no moves."""

    game: Game


class Recalled(NamedTuple):
    """The player has come back to a finished game."""

    game: Game


class Hinted(NamedTuple):
    """A hint has filled the row. `possible` is how many codes still fit the answers."""

    game: Game
    possible: int


class Helped(NamedTuple):
    """The computer has counted the codes, or taken over."""

    game: Game


class Finished(NamedTuple):
    """A game has been won or lost."""

    game: Game


class Ticked(NamedTuple):
    """One of the last seconds of a timed game has passed."""

    game: Game


class Refused(NamedTuple):
    """A move that cannot be made."""

    is_a_repeat: bool = False  # of a colour, in a code that may have none


class Noted(NamedTuple):
    """A peg was held or released, or (if `hole` is None) a colour was (un)crossed."""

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
    """The monitor's size or shape called for another profile."""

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
    """A kiosk's attract mode is to show this skin."""

    skin: Skin


class Quit(NamedTuple):
    """The player has left the game, for its desktop or for good."""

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
    """A kiosk has more to count: a new visit, or some seconds of one."""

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
