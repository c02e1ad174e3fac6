"""All that a run has to tell: the event log, warnings, the notice on the screen, and requests to the host."""

import re
from collections.abc import Mapping
from itertools import accumulate
from typing import Literal, NamedTuple

from retro.app.clock import Clock
from retro.app.events import Event
from retro.content.saves.trouble import Trouble

LogEvent = dict[str, object]
NOTICE_TIME = 7000
NOTICE_LENGTH = (
    300  # more problems are shown only while they stay within this many characters
)
_LONG_PATH = r"(?:\w:)?[/\\][^:\n]*[/\\](?=[^/\\:\n]+[/\\][^/\\:\n]+[: ])"


class Request(NamedTuple):
    """What only the host can do, and in a browser only during the player's tap."""

    kind: Literal["share", "save_file", "choose_file"]
    text: str = ""


class Log:
    def __init__(self, clock: Clock, *, shows_notices: bool) -> None:
        self._clock, self._shows_notices = clock, shows_notices
        self._events: list[LogEvent] = []
        self._warnings: list[str] = []
        self._notice_until: int | None = None
        self._requests: list[Request] = []
        self._notice: str | Trouble = ""

    def add(self, event: str, **details: object) -> None:
        self._events.append({"event": event, **details})

    def tell(self, text: str | Trouble, *, lasting: bool = False) -> None:
        if self._shows_notices:
            self._notice = text
            self._notice_until = None if lasting else self._clock.now + NOTICE_TIME

    def warn(self, text: str | Trouble, *, lasting: bool = False) -> None:
        self._warnings.append(str(text))
        self.tell(text, lasting=lasting)

    def notice_in(self, troubles: Mapping[str, str]) -> str:
        """`troubles` are the sentences about files, in the player's language."""
        notice = self._notice
        return _for_the_screen(
            notice.told(troubles) if isinstance(notice, Trouble) else notice
        )

    def clear_notice(self) -> None:
        self._notice, self._notice_until = "", None

    def ask(self, request: Request) -> None:
        self._requests.append(request)

    def take(self) -> tuple[list[LogEvent], list[str], list[Request]]:
        """The events, the warnings and the requests since the last call."""
        taken = self._events, self._warnings, self._requests
        self._events, self._warnings, self._requests = [], [], []
        return taken

    def next_wake(self) -> int | None:
        return self._notice_until

    def wake(self) -> list[Event]:
        self.clear_notice()
        return []


def _for_the_screen(text: str) -> str:
    """The first problems, each whole, with only the last folder of its path."""
    lines = [re.sub(f"^{_LONG_PATH}", "", line) for line in text.split("\n")]
    shown = max(1, sum(total <= NOTICE_LENGTH for total in accumulate(map(len, lines))))
    return "\n".join(lines[:shown]) + (
        f"\n(and {len(lines) - shown} more)" if lines[shown:] else ""
    )
