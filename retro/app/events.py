"""What the owners report. `reactions` turns these into the log, sounds, saves and dialogs."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Literal, NamedTuple

from retro.content.saves.choices import Choices
from retro.content.skin.schema.model import Skin
from retro.game.counters import Visits
from retro.game.game import Game
from retro.game.history import Score
from retro.game.rules import Rules

MoveName = Literal["start", "peg", "erase", "guess", "win", "lose"]


class Moved(NamedTuple):
    """A move that is logged with these details, and has a sound of the same name."""

    name: MoveName
    game: Game
    details: dict[str, object]


class Resumed(NamedTuple):
    game: Game


class CaughtUp(NamedTuple):
    """Another copy of the program had taken this game further."""

    game: Game


class Left(NamedTuple):
    """The player has gone to another game. This one waits, unless its board is empty."""

    game: Game


class Recalled(NamedTuple):
    """The player has come back to a finished game."""

    game: Game


class Hinted(NamedTuple):
    game: Game
    possible: int


class Helped(NamedTuple):
    game: Game


class Finished(NamedTuple):
    game: Game
    ranks: bool  # among the best players


class Ticked(NamedTuple):
    game: Game


class Refused(NamedTuple):
    """A move that cannot be made."""

    is_a_repeat: bool = False  # of a colour, in a code that may have none


class Noted(NamedTuple):
    """A peg is held or let go, or with no hole, a colour is crossed out or brought back."""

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
    """A watched skin was saved, and loads."""

    skin: Skin


class Chosen(NamedTuple):
    change: Callable[[Choices], Choices]


class Sounded(NamedTuple):
    event: str
    sound: str


class Signed(NamedTuple):
    rules: Rules
    score: Score


class Quit(NamedTuple):
    ends_program: bool


class Moment(Enum):
    """The events that carry nothing more."""

    LOADING = auto()  # a desktop has begun to open a game
    VISITOR_LEFT = auto()  # a kiosk has had no input for too long
    COUNTDOWN_STOPPED = auto()  # the visitor is still there
    ICON_REACHED = auto()  # the attract mode's pointer opens the game
    SHOW_ENDED = auto()  # the attract mode is done with one skin
    ATTRACT_ENDED = auto()  # by input


class Visited(NamedTuple):
    """A visit has begun, with the first input after a start or a reset; or it has gone on."""

    figures: Visits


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
    | Signed
    | Shown
    | Switched
    | Refitted
    | Edited
    | Chosen
    | Sounded
    | Quit
)
