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
    """A request for the host to share a text, save a file or open a file picker.

    A browser allows these only while it is handling the player's tap.
    """

    kind: Literal["share", "save_file", "choose_file"]
    text: str = ""


class Log:
    """Buffers events, warnings and requests for the host, and holds the notice.

    The notice is a short text that is shown on the screen for a while.
    """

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
        """Show a notice on the screen, if notices are enabled for this run.

        A `lasting` notice does not time out.
        """
        if self._shows_notices:
            self._notice = text
            self._notice_until = None if lasting else self._clock.now + NOTICE_TIME

    def warn(self, text: str | Trouble, *, lasting: bool = False) -> None:
        """Give the host a warning, and show it as a notice too."""
        self._warnings.append(str(text))
        self.tell(text, lasting=lasting)

    def notice_in(self, troubles: Mapping[str, str]) -> str:
        """Return the notice's text for the screen, or "" if there is no notice.

        `troubles` holds the translated messages for errors about saved files.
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
        """Remove the notice, which has timed out."""
        self.clear_notice()
        return []


def _for_the_screen(text: str) -> str:
    """Shorten a notice so that it fits on the screen.

    Only the first few lines are kept. A path at the start of a line is cut down to its
    last folder and file name.
    """
    lines = [re.sub(f"^{_LONG_PATH}", "", line) for line in text.split("\n")]
    totals = accumulate(len(line) for line in lines)
    fitting = sum(total <= NOTICE_LENGTH for total in totals)
    shown = lines[: max(1, fitting)]
    if len(shown) < len(lines):
        shown.append(f"(and {len(lines) - len(shown)} more)")
    return "\n".join(shown)
