"""The help's browsing history: the open topic, and the topics read before it."""

from collections.abc import Callable, Iterable

HISTORY_KEPT = 40


class HelpHistory:
    """Tracks the open help topic, and those that were read before it.

    `topics` returns the names of the topics that are available now.
    """

    def __init__(self, topics: Callable[[], list[str]]) -> None:
        self._topics = topics
        self._earlier: list[str] = []  # what Back leads to, the latest last
        self.topic = ""
        self.visited: list[str] = []  # what the History list shows, the latest first

    @property
    def contents(self) -> str | None:
        """The first topic, which serves as the table of contents."""
        topics = self._topics()
        return topics[0] if topics else None

    @property
    def can_go_back(self) -> bool:
        """Whether another topic was read before the open one."""
        return bool(self._earlier)

    @property
    def trail(self) -> tuple[str, ...]:
        """The topics that were read, with the open one last."""
        return (*self._earlier, self.topic)

    def neighbour(self, step: int) -> str | None:
        """Return the topic `step` pages from the open one, or None past either end."""
        topics = self._topics()
        here = topics.index(self.topic) if self.topic in topics else 0
        index = here + step
        return topics[index] if 0 <= index < len(topics) else None

    def restore(self, trail: Iterable[str]) -> None:
        """Restore the history from a `trail`, skipping topics not available now."""
        self.topic = self.contents or ""
        known = [topic for topic in trail if topic in self._topics()]
        if known:
            self._earlier = known[:-1]
            self.topic = known[-1]
            self.visited = known[::-1]

    def restart(self) -> None:
        """Forget all that was read."""
        self._earlier = []
        self.topic = ""
        self.visited = []

    def go(self, topic: str) -> None:
        """Open a topic, and remember the previous one for Back."""
        if self.topic and topic != self.topic:
            self._earlier = [*self._earlier[-HISTORY_KEPT:], self.topic]
        self._turn_to(topic)

    def go_back(self) -> None:
        """Open the topic that was read before this one."""
        self._turn_to(self._earlier.pop())

    def _turn_to(self, topic: str) -> None:
        if topic != self.topic or not self.visited:
            self.visited = [topic, *self.visited][:HISTORY_KEPT]
        self.topic = topic
