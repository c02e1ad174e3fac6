"""Refuses a skin that could hang the game. It is drawn with all its windows open, and the work is counted."""

from collections import Counter, deque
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
from retro.content.skin.load.loader import Loader
from retro.content.skin.schema.looks import Pen
from retro.content.skin.schema.model import ScreenSpec, Skin
from retro.content.skin.survey import every
from retro.content.templates import PLACEHOLDER
from retro.content.yaml.schema import MAX_TEXT
from retro.ui.canvas import Canvas, T
from retro.ui.dialogs.messages import NOWHERE, Message

LIMITS = {
    "strokes": 40_000,
    "painted pixels": 200_000_000,
    "characters": 100_000,
    "pixels of text": 8_000_000,
    "characters to place": 2_000_000,  # a standard dialog measures each text many times
}


class _TooMuch(Exception):
    """Its arguments are a `Problem`."""


class _Meter(Canvas):
    """It stops at the first stroke past a limit, and so before any slow one."""

    def __init__(self, screen: ScreenSpec) -> None:
        super().__init__(screen.rect)
        self._screen, self._left = screen, dict(LIMITS)
        self._spent: list[tuple[str, Where, int]] = []

    @property
    def place(self) -> Where:
        return (
            self._screen.where
            if self.where is None or self.where is NOWHERE
            else self.where
        )

    def spend(self, measure: str, amount: int) -> None:
        self._spent.append((measure, self.place, amount))
        self._left[measure] -= amount
        if self._left[measure] < 0:
            cause = f"one screen takes more than the limit of {LIMITS[measure]} {measure}, many of them here"
            raise _TooMuch(self._costliest_place(measure), cause)

    def _costliest_place(self, measure: str) -> Where:
        shares = Counter[Where]()
        for kind, place, amount in self._spent:
            shares[place] += amount if kind == measure else 0
        return shares.most_common(1)[0][0]

    def fill(self, rect: Rect, colour: Colour) -> None:
        shown = rect.overlap(self.clip)
        self.spend("strokes", 1)
        self.spend("painted pixels", shown.area)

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
    """A full board with symbols, and the longest phrase as its status."""

    choices = Choices(symbols=True)

    def __init__(self, skin: Skin, meter: _Meter) -> None:
        super().__init__(skin)
        rules = (skin.all_rules[name] for name in skin.shown_rules)
        self._meter, self.game = (
            meter,
            lost_game(max(rules, key=lambda each: each.rows * each.holes)),
        )
        self._lengths = {name: len(value) for name, value in self.values.items()}
        self.status = max(every(str, skin.phrases), key=self._length)
        self._lengths["status"] = self._length(self.status)

    def text(self, template: str, **own: object) -> str:
        if (length := self._length(template)) > MAX_TEXT:
            cause = f"with its values filled in, a text has {length} characters; the limit is {MAX_TEXT}"
            raise _TooMuch(self._meter.place, cause)
        self._meter.spend("characters to place", length)
        return super().text(template, **own)

    def _length(self, template: str) -> int:
        values = (self._lengths.get(name, 0) for name in PLACEHOLDER.findall(template))
        return len(PLACEHOLDER.sub("", template)) + sum(values)


def _draw_everything(skin: Skin, screen: ScreenSpec) -> None:
    """Each window with its menus, and then the ground, the banners and a message."""
    meter, theme = _Meter(screen), skin.theme_of(screen)
    view = _BusiestView(skin, meter)
    walker, topics = Walker(view, screen, lambda: meter), skin.topics
    longest = sorted(topics, key=lambda name: len(topics[name].text))[-1:]
    deque(walker.every_window(longest, is_thorough=False), 0)
    meter.where, phrase = screen.where, view.text("{status}")
    for style in (screen.style, theme.focus):
        meter.style(style, screen.rect)
    for banner in filter(None, (theme.banner, theme.invitation)):
        meter.style(banner.style, screen.rect)
        meter.paragraph(phrase, screen.rect, banner.pen)
    walker.message_box(Message(phrase))


def faults(skin: Skin) -> Iterator[Problem]:
    """The first limit that the skin goes past, if there is one."""
    try:
        for screen in skin.screens:
            _draw_everything(skin, screen)
    except _TooMuch as refusal:
        yield refusal.args


def loader_for(
    entry: Entry, catalogue: Catalogue, files: set[Path] | None = None
) -> Loader:
    """A loader that keeps to the budget. Counting needs the interface, which the loader does not know of."""
    return Loader(entry, catalogue, faults, files)
