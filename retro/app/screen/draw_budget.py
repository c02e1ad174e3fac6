"""Refuses a skin that could hang the game.

The skin is drawn with all its windows open, and the work is counted.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path

from retro.app.screen.sample import SampleView, lost_game
from retro.app.screen.walker import Walker
from retro.content.graphics.bitmap import Bitmap, Colour
from retro.content.graphics.font import LONGEST_LINE
from retro.content.graphics.geometry import Point, Rect
from retro.content.problems import Problem, Where
from retro.content.saves.choices import Choices
from retro.content.skin.catalogue import Catalogue, Entry
from retro.content.skin.load.family import ParsedFiles
from retro.content.skin.load.loader import Loader
from retro.content.skin.schema.looks import Pen
from retro.content.skin.schema.model import ScreenSpec, Skin
from retro.content.skin.schema.vocabulary import ValueName
from retro.content.skin.survey import every
from retro.content.templates import PLACEHOLDER
from retro.content.yaml.schema import MAX_TEXT
from retro.ui.canvas import Canvas, T
from retro.ui.dialogs.message_box import NOWHERE
from retro.ui.messages import Message

LIMITS = {
    "strokes": 40_000,
    "painted pixels": 200_000_000,
    "characters": 100_000,
    "pixels of text": 8_000_000,
    # A standard dialog measures each text many times.
    "characters to place": 2_000_000,
}


def loader_for(
    entry: Entry,
    catalogue: Catalogue,
    files: set[Path] | None = None,
    parsed: ParsedFiles | None = None,
) -> Loader:
    """Return a loader that refuses a skin that takes too much work to draw.

    The check is passed in because it needs `retro.ui`, which the loader cannot import.
    """
    return Loader(entry, catalogue, faults, files, parsed)


def faults(skin: Skin) -> Iterator[Problem]:
    """Yield a problem for the first drawing limit that the skin exceeds, if any."""
    try:
        for screen in skin.screens:
            _draw_everything(skin, screen)
    except _OverBudget as refusal:
        yield refusal.args


class _OverBudget(Exception):
    """Raised when drawing exceeds a limit. Its `args` are a location and a message."""


class _Meter(Canvas):
    """A canvas that counts the work of drawing, and draws nothing.

    It raises `_OverBudget` as soon as a limit is passed, before any slow work is done.
    """

    def __init__(self, screen: ScreenSpec) -> None:
        super().__init__(screen.rect)
        self._screen = screen
        self._left = dict(LIMITS)
        self._spent: list[tuple[str, Where, int]] = []

    @property
    def place(self) -> Where:
        """The location in the skin's files that defines what is being drawn."""
        if self.where is None or self.where is NOWHERE:
            return self._screen.where
        return self.where

    def spend(self, measure: str, amount: int) -> None:
        """Count some work against one of the `LIMITS`."""
        self._spent.append((measure, self.place, amount))
        self._left[measure] -= amount
        if self._left[measure] < 0:
            raise _OverBudget(
                self._costliest_place(measure),
                f"one screen takes more than the limit of {LIMITS[measure]} {measure}, "
                "many of them here",
            )

    def _costliest_place(self, measure: str) -> Where:
        """Return the location in the skin's files that used the most of this limit."""
        shares = Counter[Where]()
        for kind, place, amount in self._spent:
            shares[place] += amount if kind == measure else 0
        return max(shares, key=lambda place: shares[place])

    def fill(self, rect: Rect, colour: Colour) -> None:
        self.spend("strokes", 1)
        self.spend("painted pixels", rect.overlap(self.clip).area)

    def blit(self, bitmap: Bitmap, at: Point) -> None:
        self.fill(Rect(*at, *bitmap.size), Colour(0))

    def text(
        self,
        text: str,
        at: Point,
        pen: Pen,
        *,
        underline: int = -1,
        faint: bool = False,
    ) -> None:
        font = pen.font
        height = font.overhang.top + font.height + font.overhang.bottom
        self.spend("strokes", 1)
        self.note_measuring(text)
        self.spend("pixels of text", font.width(text[:LONGEST_LINE]) * height)

    def note_measuring(self, text: str) -> None:
        self.spend("characters", len(text))

    def remembered(
        self,
        paint: Callable[[T, Rect], None],
        thing: T,
        rect: Rect,
        state: Hashable = None,
    ) -> None:
        paint(thing, rect)  # what is remembered is still drawn each time


class _BusiestView(SampleView):
    """The sample game that takes the most work to draw.

    Its board is full, its pegs have symbols, and its status is the skin's longest
    phrase.
    """

    choices = Choices(symbols=True)

    def __init__(self, skin: Skin, meter: _Meter) -> None:
        super().__init__(skin)
        self._meter = meter
        shown_rules = [skin.all_rules[name] for name in skin.shown_rules]
        self.game = lost_game(max(shown_rules, key=lambda each: each.rows * each.holes))
        self._lengths = {name: len(value) for name, value in self.values.items()}
        self.status = max(every(str, skin.phrases), key=self._filled_length)
        self._lengths[ValueName.STATUS] = self._filled_length(self.status)
        self._filled: dict[str, str] = {}

    def text(self, template: str, **own: object) -> str:
        length = self._filled_length(template)
        if length > MAX_TEXT:
            raise _OverBudget(
                self._meter.place,
                f"with its values filled in, a text has {length} characters; "
                f"the limit is {MAX_TEXT}",
            )
        self._meter.spend("characters to place", length)
        if own:
            return super().text(template, **own)
        if template not in self._filled:
            self._filled[template] = super().text(template)
        return self._filled[template]

    def _filled_length(self, template: str) -> int:
        """Return how long a text would be with its values, without filling them in."""
        values = (self._lengths.get(name, 0) for name in PLACEHOLDER.findall(template))
        return len(PLACEHOLDER.sub("", template)) + sum(values)


def _draw_everything(skin: Skin, screen: ScreenSpec) -> None:
    """Draw all of a screen on a `_Meter`, which raises if it exceeds a limit.

    That is each window with its menus, and then the background, the banners and a
    message box.
    """
    meter = _Meter(screen)
    view = _BusiestView(skin, meter)
    walker = Walker(view, screen, lambda: meter)
    topics = sorted(skin.topics, key=lambda name: len(skin.topics[name].text))
    for _layout in walker.every_window(topics[-1:], is_thorough=False):
        pass  # the meter has counted it

    meter.where = screen.where
    theme = skin.theme_of(screen)
    longest_phrase = view.text("{status}")
    meter.style(screen.style, screen.rect)
    meter.style(theme.focus, screen.rect)
    meter.style(theme.banner.style, screen.rect)
    meter.paragraph(longest_phrase, screen.rect, theme.banner.pen)
    walker.message_box(Message(longest_phrase))
