"""Which topic of the help is open, and how the reader came to it."""

from collections.abc import Callable, Iterable

HISTORY_KEPT = 40


class HelpHistory:
    def __init__(self, topics: Callable[[], list[str]]) -> None:
        self._topics = topics
        self._earlier: list[str] = []
        self.topic = ""
        self.visited: list[str] = []  # the latest first

    @property
    def contents(self) -> str | None:
        return next(iter(self._topics()), None)

    @property
    def can_go_back(self) -> bool:
        return bool(self._earlier)

    def neighbour(self, step: int) -> str | None:
        """The topic so many pages on from the open one."""
        topics = self._topics()
        index = step + (topics.index(self.topic) if self.topic in topics else 0)
        return topics[index] if 0 <= index < len(topics) else None

    @property
    def trail(self) -> tuple[str, ...]:
        """The topics that were read, with the open one last."""
        return (*self._earlier, self.topic)

    def restore(self, trail: Iterable[str]) -> None:
        self.topic = self.contents or ""
        if known := [topic for topic in trail if topic in self._topics()]:
            *self._earlier, self.topic = known
            self.visited = known[::-1]

    def restart(self) -> None:
        self._earlier, self.topic, self.visited = [], "", []

    def go(self, topic: str) -> None:
        if self.topic and topic != self.topic:
            self._earlier = [*self._earlier[-HISTORY_KEPT:], self.topic]
        self._turn_to(topic)

    def go_back(self) -> None:
        self._turn_to(self._earlier.pop())

    def _turn_to(self, topic: str) -> None:
        if topic != self.topic or not self.visited:
            self.visited = [topic, *self.visited][:HISTORY_KEPT]
        self.topic = topic
