"""The clock, and everything that a run has to tell."""

from typing import NamedTuple

LogEvent = dict[str, object]
NOTICE_TIME = 7000


class Notice(NamedTuple):
    text: str
    until: int | None


class Journal:
    def __init__(self, *, on_screen: bool) -> None:
        self.now = 0  # milliseconds
        self.events: list[LogEvent] = []
        self.warnings: list[str] = []  # for standard error
        self.notice: Notice | None = None
        self._on_screen = on_screen

    def log(self, event: str, **details: object) -> None:
        self.events.append({"event": event, **details})

    def tell(self, text: str, *, lasting: bool = False) -> None:
        if self._on_screen:
            self.notice = Notice(text, None if lasting else self.now + NOTICE_TIME)

    def warn(self, text: str, *, lasting: bool = False) -> None:
        self.warnings.append(text)
        self.tell("\n".join(text.split("\n")[:4]), lasting=lasting)
