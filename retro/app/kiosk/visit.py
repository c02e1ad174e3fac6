"""One person's visit to a kiosk, and the languages and skins that it was spent in."""

from collections import Counter

from retro.app.events import Event, Visited
from retro.game.counters import Visits

UNSAVED_TIME = 10_000  # a visit's seconds are saved once this much has built up
LINGERING_TIME = 3000  # a visitor is taken to look at what their last input did

Place = tuple[str, str]  # the code of a language, and the name of a skin


class Visit:
    """Measures one visit's time in each "place": a pair of a language and a skin.

    Each second counts for the place in use. The visit itself counts once, for the place
    that was used longest.
    """

    def __init__(self, now: int, *, is_counted: bool = False) -> None:
        self._last_input = now
        self._is_counted = is_counted
        self._spent: Counter[Place] = Counter()
        self._unsaved: Counter[Place] = Counter()

    def go_on(self, now: int, place: Place) -> list[Event]:
        """Add the time since the previous input to this place.

        Once enough time has built up, return events that add it to the statistics.
        """
        self._spent[place] += now - self._last_input
        self._unsaved[place] += now - self._last_input
        self._last_input = now
        return self._take_seconds() if self._unsaved.total() > UNSAVED_TIME else []

    def settle(self, place: Place) -> list[Event]:
        """Return events for the seconds, and the visit, not yet in the statistics.

        `place` is the current language and skin.
        """
        events = self._take_seconds()
        if not self._is_counted:
            self._is_counted = True
            self._spent[place] += LINGERING_TIME
            ((most, _),) = self._spent.most_common(1)
            events.append(Visited(Visits(visits=1), *most))
        return events

    def _take_seconds(self) -> list[Event]:
        events: list[Event] = []
        for place, time in self._unsaved.items():
            seconds, self._unsaved[place] = divmod(time, 1000)
            if seconds:
                events.append(Visited(Visits(seconds=seconds), *place))
        return events
