"""Collects what a run reports: events, warnings, an on-screen notice and requests."""

import re
from collections.abc import Mapping
from itertools import accumulate
from typing import Literal, NamedTuple

from retro.app.clock import Clock
from retro.app.events import Event
from retro.content.saves.trouble import Trouble

LogEvent = dict[str, object]
NOTICE_TIME = 7000
# More problems are shown only while they stay within this many characters.
NOTICE_LENGTH = 300
# The start of a path, up to its last folder.
_LONG_PATH = r"(?:\w:)?[/\\][^:\n]*[/\\](?=[^/\\:\n]+[/\\][^/\\:\n]+[: ])"


class Request(NamedTuple):
    """Something that only the host can do.

    A browser allows it only during the player's tap.
    """

    kind: Literal["share", "save_file", "choose_file"]
    text: str = ""


class Log:
    """Holds reports until the host takes them, and the notice that is on the screen."""

    def __init__(self, clock: Clock, *, shows_notices: bool) -> None:
        self._clock = clock
        self._shows_notices = shows_notices
        self._events: list[LogEvent] = []
        self._warnings: list[str] = []
        self._notice_until: int | None = None
        self._requests: list[Request] = []
        self._notice: str | Trouble = ""

    def add(self, event: str, **details: object) -> None:
        """Add an event to the event log."""
        self._events.append({"event": event, **details})

    def tell(self, text: str | Trouble, *, lasting: bool = False) -> None:
        """Show a notice, if this run shows any. A `lasting` one does not time out."""
        if self._shows_notices:
            self._notice = text
            self._notice_until = None if lasting else self._clock.now + NOTICE_TIME

    def warn(self, text: str | Trouble, *, lasting: bool = False) -> None:
        """Give the host a warning, and show it as a notice too."""
        self._warnings.append(str(text))
        self.tell(text, lasting=lasting)

    def notice_in(self, troubles: Mapping[str, str]) -> str:
        """Return the notice as the screen shows it. It is empty if there is none.

        `troubles` are the sentences about files, in the player's language.
        """
        notice = self._notice
        text = notice.told(troubles) if isinstance(notice, Trouble) else notice
        return _for_the_screen(text)

    def clear_notice(self) -> None:
        self._notice = ""
        self._notice_until = None

    def ask(self, request: Request) -> None:
        """Ask the host to do something."""
        self._requests.append(request)

    def take(self) -> tuple[list[LogEvent], list[str], list[Request]]:
        """Return the events, the warnings and the requests since the last call."""
        taken = self._events, self._warnings, self._requests
        self._events = []
        self._warnings = []
        self._requests = []
        return taken

    def next_wake(self) -> int | None:
        """Return when the notice times out, if it does."""
        return self._notice_until

    def wake(self) -> list[Event]:
        """Take away the notice, whose time is up."""
        self.clear_notice()
        return []


def _for_the_screen(text: str) -> str:
    """Shorten a notice to its first problems, and each path to its last folder."""
    lines = [re.sub(f"^{_LONG_PATH}", "", line) for line in text.split("\n")]
    totals = accumulate(len(line) for line in lines)
    fitting = sum(total <= NOTICE_LENGTH for total in totals)
    shown = lines[: max(1, fitting)]
    if len(shown) < len(lines):
        shown.append(f"(and {len(lines) - len(shown)} more)")
    return "\n".join(shown)
