"""What passes between the host and `App`: inputs go in, and reports come out."""

import os
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from retro.app.log import LogEvent, Request
from retro.app.sound.player import Cue
from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Size
from retro.content.saves.choices import WindowPlace
from retro.ui.input.events import PlayerInput


class Drop(NamedTuple):
    """A file or a folder has been dropped on the window."""

    file: Path

    @property
    def is_skin(self) -> bool:
        """Whether the path is a zip or a folder, and so is taken to be a skin."""
        return self.file.suffix.lower() == ".zip" or os.path.isdir(self.file)


class Signal(Enum):
    """The inputs that carry no data."""

    CLOSE = auto()  # the real window's close button
    STOP = auto()  # the system asks the program to end, which a kiosk obeys too
    RENEW = auto()  # the process is about to be replaced
    CAME_INTO_VIEW = auto()  # the player is back, and may have played on elsewhere
    ALT_RELEASED = auto()  # after Alt+Tab
    DELIBERATE = auto()  # a script says that its next input is no accidental repeat
    COPIED = auto()  # the text to share is on the clipboard
    LINK_LEFT = auto()  # the page's address no longer names the skin


class SwitchSkin(NamedTuple):
    """A script asks for another skin."""

    name: str
    profile: str | None = None


class MonitorChanged(NamedTuple):
    """A kiosk's monitor, or the web page, has another size."""

    size: Size


class WindowChanged(NamedTuple):
    """The player has moved or resized the system's window, or toggled fullscreen."""

    place: WindowPlace


class Complaint(NamedTuple):
    """A problem from outside the game, to be shown to the player as a warning."""

    text: str


class FileChosen(NamedTuple):
    """The player has picked a backup file to restore."""

    name: str
    data: bytes


class CueRefused(NamedTuple):
    """The host could not play a sound, although it had passed our own checks."""

    cue: Cue
    cause: str


Input = (
    PlayerInput
    | Signal
    | Drop
    | MonitorChanged
    | WindowChanged
    | Complaint
    | CueRefused
    | SwitchSkin
    | FileChosen
)


class Status(NamedTuple):
    """The facts about the game's current state that the host needs."""

    finished: bool
    idle: bool  # the process could be replaced now without disturbing anybody
    attracting: bool
    has_open_menu: bool
    dialog_count: int  # in front of the game; the help and a menu count too
    title: str
    icon: Sprite | None
    screen: Size  # that the pointer's positions are on
    room: Size  # for each screen that this skin may show
    window: WindowPlace  # as the player left it
    shown: tuple[str, str, int]  # the skin, the rules and the game's number
    is_worth_a_reload: bool  # a reload should come back to that game
    language: str


class Report(NamedTuple):
    """What has happened since the last report."""

    events: list[LogEvent]
    warnings: list[str]  # for standard error
    recording: list[str]  # lines of a replay script
    spoken: str  # for a screen reader
    requests: list[Request]
    status: Status
