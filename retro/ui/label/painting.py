"""Paints the kiosk's side panel (the label): its texts, prompt and buttons."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import hypot
from typing import NamedTuple

from retro.content.graphics.bitmap import Bitmap, Colour
from retro.content.graphics.font import font_of
from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.graphics.palette import reduced
from retro.content.graphics.strokes import SHADES
from retro.ui import part_ids
from retro.ui.canvas import Canvas
from retro.ui.label.content import Button, Label, Sign
from retro.ui.label.lettering import BOLD, REGULAR, Type, Typeface, shades
from retro.ui.label.plan import ABOUT, Plan
from retro.ui.scene import Operation

# Each is the distance between lines, at 1080p. The first that fits is taken.
TEXT_SIZES = (40, 36, 32, 30)
BUTTON_SIZES = (36, 30, 26, 22)
PROMPT_SIZES = (36, 30, 26)
LEAST_NEEDED_FIRST = (
    f"{part_ids.OTHER_PLACARD}.text",
    f"{part_ids.PLACARD}.text",
    part_ids.GAME_NAME,
    part_ids.OTHER_PLACARD,
    part_ids.PLACARD,
)
ICON_COLOURS = 20  # so that eight icons and the type share one palette
ICON_SIDE = 32


class Words(NamedTuple):
    """A text on the side panel, with its part id and its rectangle."""

    id: str
    text: str
    rect: Rect


class Painted(NamedTuple):
    """A painted side panel: its operations, and where its texts and buttons are."""

    operations: tuple[Operation, ...]
    words: tuple[Words, ...]
    buttons: tuple[tuple[Button, Rect], ...]
    left_out: tuple[str, ...]  # the texts that had no room


class _Paragraph(NamedTuple):
    """A title or text to write on the side panel, with its font and colour."""

    id: str
    text: str
    type: Type
    colour: Colour
    above: int = 0  # the gap


def typeface_of(label: Label) -> Typeface:
    """Return the typeface for the side panel's text."""
    own = label.look.font
    return Typeface(font_of(own.face, False, Size(1, 1)) if own else None, label.fonts)


@lru_cache(maxsize=32)
def painted(label: Label, plan: Plan) -> Painted:
    """Paint the side panel and return the result. Recent results are cached."""
    return _Painter(label, plan).paint()


def focus_ring(label: Label, plan: Plan, button: Rect) -> list[Operation]:
    """Return the operations that draw a ring round the focused button."""
    canvas = Canvas(Rect(0, 0, *plan.size))
    width = max(2, round(4 * plan.unit))
    for side in button.inset(-2 * width).border(width):
        canvas.fill(side, label.look.ink)
    return canvas.operations


class _Painter:
    """Builds the draw operations for one side panel."""

    def __init__(self, label: Label, plan: Plan) -> None:
        self._label = label
        self._plan = plan
        self._look = label.look
        self._face = typeface_of(label)
        self._canvas = Canvas(Rect(0, 0, *plan.size))
        self._words: list[Words] = []
        self._buttons: list[tuple[Button, Rect]] = []

    def paint(self) -> Painted:
        label, controls = self._label, self._plan.controls
        self._canvas.fill(self._canvas.clip, self._look.ground)
        left_out = self._paint_signs()
        self._paint_prompt()
        for button, rect in zip(label.actions, controls.actions, strict=True):
            self._paint_action(button, rect, label.actions)
        for button, rect in zip(label.machines, controls.machines, strict=True):
            self._paint_machine(button, rect)
        for button, rect in zip(label.languages, controls.languages, strict=True):
            self._paint_language(button, rect)
        operations = tuple(self._canvas.operations)
        return Painted(operations, tuple(self._words), tuple(self._buttons), left_out)

    def _px(self, length: float) -> int:
        return max(1, round(length * self._plan.unit))

    # Words

    def _paint_signs(self) -> tuple[str, ...]:
        """Write the heading and the placards. Return the texts that did not fit.

        If any text is left out, an About button is painted too.
        """
        room = self._plan.words
        for size in TEXT_SIZES:
            paragraphs = list(self._paragraphs(self._label.signs, size))
            needed = _height(paragraphs, room.width)
            if size != TEXT_SIZES[-1]:
                longest = list(self._paragraphs(self._label.longest, size))
                needed = max(needed, _height(longest, room.width))
            if needed <= room.height:
                self._write_down(paragraphs, room)
                return ()
        room = room.within(Margins(bottom=self._px(ABOUT)))
        kept = paragraphs[:]
        for id_ in LEAST_NEEDED_FIRST:
            if _height(kept, room.width) > room.height:
                kept = [it for it in kept if it.id != id_]
        self._write_down(kept, room)
        top = room.y + _height(kept, room.width) + self._px(8)
        about = Rect(room.x, top, min(room.width, self._px(260)), self._px(48))
        self._paint_action(self._label.about, about, (self._label.about,))
        return tuple(it.text for it in paragraphs if it not in kept)

    def _paragraphs(self, signs: tuple[Sign, ...], size: int) -> Iterator[_Paragraph]:
        """Yield the machine's title, the game's name, and then the other texts."""
        look, face = self._look, self._face
        body = Type(face, self._px(size))
        bold = body._replace(weight=BOLD)
        gap = self._px(2 * size - 56)
        for number, (id_, (title, text)) in enumerate(signs):
            if title:
                above = gap + self._px(6) if number else 0
                yield _Paragraph(id_, title, bold, look.accent, above)
            if not number:
                name = self._label.game
                heading = Type(face, self._px(4 * size - 72), BOLD)
                if heading.width(name) > self._plan.words.width:
                    heading = bold
                yield _Paragraph(part_ids.GAME_NAME, name, heading, look.ink)
            if text:
                yield _Paragraph(
                    f"{id_}.text", text, body, look.ink, 0 if number else gap
                )

    def _write_down(self, paragraphs: list[_Paragraph], room: Rect) -> None:
        top = room.y
        for id_, text, type_, colour, above in paragraphs:
            lines = type_.wrap(text, room.width)
            rect = Rect(room.x, top + above, room.width, len(lines) * type_.pitch)
            self._write(lines, type_, rect, colour, self._look.ground)
            self._words.append(Words(id_, text, rect))
            top = rect.bottom

    def _paint_prompt(self) -> None:
        text, room = self._label.prompt, self._plan.controls.prompt
        if not text:
            return
        type_ = self._fitting([text], room.size, PROMPT_SIZES, BOLD)
        type_ = type_ or Type(self._face, self._px(BUTTON_SIZES[-1]))
        lines = _balanced(text, type_, room.width)
        rect = room.within(Margins(top=max(0, room.height - len(lines) * type_.pitch)))
        self._write(lines, type_, rect, self._look.accent, self._look.ground)
        self._words.append(Words(part_ids.BANNER, text, room))

    def _fitting(
        self,
        texts: list[str],
        room: Size,
        sizes: tuple[int, ...],
        weight: int = REGULAR,
        face: Typeface | None = None,
    ) -> Type | None:
        """Return the largest font in which each text fits without splitting a word.

        The result is None if none of `sizes` is small enough.
        """
        for size in sizes:
            type_ = Type(face or self._face, self._px(size), weight)
            if all(_fits(text, type_, room) for text in texts):
                return type_
        return None

    def _write(
        self,
        lines: list[str],
        type_: Type,
        rect: Rect,
        ink: Colour,
        ground: Colour,
        *,
        centred: bool = False,
    ) -> None:
        """Write as many lines as fit, centred vertically in a rectangle."""
        lines = lines[: max(1, rect.height // type_.pitch)]
        top = rect.y + (rect.height - len(lines) * type_.pitch) // 2
        for number, line in enumerate(lines):
            indent = (rect.width - type_.width(line)) // 2 if centred else 0
            at = Point(rect.x + indent, top + number * type_.pitch)
            self._canvas.blit(type_.render(line, ink, ground), at)

    # Buttons

    def _paint_action(
        self, button: Button, rect: Rect, row: tuple[Button, ...]
    ) -> None:
        """Paint an action button, in a font size that fits every button in `row`."""
        look = self._look
        self._plate(rect, look.ink, look.ground)
        room = rect.inset(self._px(4))
        type_ = self._fitting([it.text for it in row], room.size, BUTTON_SIZES, BOLD)
        type_ = type_ or Type(self._face, self._px(BUTTON_SIZES[-1]))
        lines = type_.wrap(button.text, room.width)
        self._write(lines, type_, room, look.ground, look.ink, centred=True)
        self._buttons.append((button, rect))

    def _paint_machine(self, button: Button, rect: Rect) -> None:
        """Paint a machine's button: its icon, with its name below or beside it.

        The name is left out if there is too little room.
        """
        look = self._look
        if button.is_lit:
            self._plate(rect, look.accent, look.ground)
            self._plate(rect.inset(self._px(3)), look.button, look.accent)
        else:
            self._plate(rect, look.button, look.ground)
        self._buttons.append((button, rect))
        room = rect.inset(self._px(6))
        is_stacked = room.height >= self._px(80)
        most = room.height * 3 // 5 if is_stacked else min(room.size)
        side = max(1, most // ICON_SIDE * ICON_SIDE or most)  # whole pixels, if it can
        if is_stacked:
            spare = max(0, room.height - side - self._px(36)) // 2
            icon = Rect(room.x, room.y + spare, room.width, side)
            caption = room.within(Margins(top=spare + side))
        else:
            icon = room._replace(width=side + self._px(20))
            caption = room.within(Margins(left=icon.width))
        texts = [it.text for it in self._label.machines]
        sizes = BUTTON_SIZES[1:]
        type_ = self._fitting(texts, caption.size, sizes)
        if type_ is None and caption.width < self._px(90):
            icon = room
        else:
            type_ = type_ or Type(self._face, self._px(sizes[-1]))
            lines = type_.wrap(button.text, caption.width)
            self._write(
                lines, type_, caption, look.ink, look.button, centred=is_stacked
            )
        if button.icon:
            self._canvas.centre(_icon(button.icon, side), icon)

    def _paint_language(self, button: Button, rect: Rect) -> None:
        """Paint a language button, which shows the language's name.

        If any language's name is too long, all the buttons show language codes.
        """
        look = self._look
        fonts = (it.font for it in self._label.languages if it.font)
        face = self._face._replace(spares=(*fonts, *self._face.spares))
        room = rect.inset(self._px(2))
        names = [it.text for it in self._label.languages]
        text = button.text
        type_ = self._fitting(names, room.size, BUTTON_SIZES[1:], face=face)
        if type_ is None:
            text = button.short
            type_ = Type(face, self._px(BUTTON_SIZES[-2]))
        lines = type_.wrap(text, room.width)
        ink = look.ink if button.is_lit else look.quiet
        self._write(lines, type_, room, ink, look.ground, centred=True)
        if button.is_lit:
            rule = room.centred(Size(type_.width(lines[0]), self._px(3)))
            self._canvas.fill(rule._replace(y=room.bottom - self._px(6)), look.accent)
        self._buttons.append((button, rect))

    def _plate(self, rect: Rect, colour: Colour, ground: Colour) -> None:
        """Paint a rectangle with round corners."""
        radius = max(1, min(self._px(8), min(rect.size) // 2))
        self._canvas.fill(rect.within(Margins(top=radius, bottom=radius)), colour)
        self._canvas.fill(rect.within(Margins(left=radius, right=radius)), colour)
        disc = _disc(radius, colour, ground)
        for right in (0, 1):
            for low in (0, 1):
                x = rect.x + right * (rect.width - radius)
                y = rect.y + low * (rect.height - radius)
                with self._canvas.clipped(Rect(x, y, radius, radius)):
                    self._canvas.blit(disc, Point(x - right * radius, y - low * radius))


def _height(paragraphs: list[_Paragraph], width: int) -> int:
    return sum(
        it.above + it.type.pitch * len(it.type.wrap(it.text, width))
        for it in paragraphs
    )


def _balanced(text: str, type_: Type, width: int) -> list[str]:
    """Wrap a text in as few lines as it needs, and make them about equally long."""
    lines = type_.wrap(text, width)
    least = max(map(type_.width, text.split()), default=0)
    for narrower in range(width, least, -type_.pitch):
        tighter = type_.wrap(text, narrower)
        if len(tighter) > len(lines):
            break
        lines = tighter
    return lines


@lru_cache(maxsize=512)
def _fits(text: str, type_: Type, room: Size) -> bool:
    is_unbroken = all(type_.width(word) <= room.width for word in text.split())
    return (
        is_unbroken and len(type_.wrap(text, room.width)) * type_.pitch <= room.height
    )


@lru_cache(maxsize=16)
def _disc(radius: int, colour: Colour, ground: Colour) -> Bitmap:
    offsets = [each + 0.5 - radius for each in range(2 * radius)]
    covers = ([radius + 0.5 - hypot(x, y) for x in offsets] for y in offsets)
    rows = (bytes(round(SHADES * max(0, min(1, it))) for it in row) for row in covers)
    return Bitmap(rows, shades(colour, ground))


@lru_cache(maxsize=32)
def _icon(icon: Bitmap, side: int) -> Bitmap:
    """Return an icon scaled to `side` on its longer side, with limited colours."""
    longer = max(icon.size)
    columns, lines = (
        [at * longer // side for at in range(max(1, length * side // longer))]
        for length in icon.size
    )
    rows = [bytes(icon.rows[y][x] for x in columns) for y in lines]
    colours = list(icon.colours)
    if len(set(colours)) > ICON_COLOURS:
        stand_ins = reduced(Counter(colours), ICON_COLOURS)
        colours = [stand_ins[colour] for colour in colours]
    return Bitmap(rows, colours)
