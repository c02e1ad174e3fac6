"""The countdown clock, and the bar chart of wins by number of guesses."""

from math import ceil

from retro.content.graphics.bitmap import Colour
from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.looks import Layer, Style
from retro.content.skin.schema.widgets import ChartWidget, ClockWidget
from retro.game.game import URGENT_TIME, Game
from retro.ui.canvas import tinted
from retro.ui.context import LayoutContext
from retro.ui.parts import Part

# In milliseconds.
SECOND = 1000
BLINK = 250

NARROWEST_LAMP = 3  # with the pixel that keeps two apart
CHART_MARGINS = Margins(3, 2, 3, 1)  # inside its style
LABEL_GAP = 5


def lay_out_clock(
    context: LayoutContext, id_: str, spec: ClockWidget, rect: Rect
) -> None:
    """Lay out the countdown clock, which shows the seconds that are left.

    In a game that is not timed, it shows the rules' time limit.
    """
    game = context.view.game
    now = context.view.now
    time_left = game.time_left(now)
    seconds = game.rules.seconds if time_left is None else ceil(time_left / SECOND)
    colour = _clock_colour(spec, game, time_left)
    if time_left and game.deadline:
        tick = BLINK if time_left <= URGENT_TIME else SECOND
        context.wake_at(now + (time_left - 1) % tick + 1)
    digits_width = _paint_digits(context, spec, rect, f"{seconds:02}", colour)
    if spec.bar and game.rules.seconds:
        bar = spec.bar.of(rect)
        if bar.x > rect.x:
            # It is beside the digits, of which there may be three.
            overlap = max(0, rect.x + digits_width + 2 - bar.x)
            bar = bar.within(Margins(left=overlap))
        _paint_lamps(context, bar, seconds, lit=colour, unlit=spec.idle)
    context.add(Part(id_, rect, "" if time_left is None else str(seconds)))


def _clock_colour(spec: ClockWidget, game: Game, time_left: int | None) -> Colour:
    """Return the clock's colour, which blinks once a second when time is nearly up."""
    if time_left is None:
        return spec.idle
    if time_left > URGENT_TIME:
        return spec.colour
    is_blinking = game.deadline and (time_left - 1) % SECOND < BLINK
    return spec.colour if is_blinking else spec.urgent


def _paint_digits(
    context: LayoutContext, spec: ClockWidget, rect: Rect, text: str, colour: Colour
) -> int:
    """Paint the number of seconds, and return its width in pixels.

    The clock's digit sprites are used if it has any. A font is used if it has none, or
    if the number has three digits and their sprites do not fit.
    """
    if spec.digits:
        pitch = spec.digits.size.width + 1
        width = pitch * len(text) - 1
        if width <= rect.width or len(text) < 3:
            for place, digit in enumerate(text):
                bitmap = tinted(spec.digits.frame(int(digit)), colour)
                context.canvas.blit(bitmap, Point(rect.x + place * pitch, rect.y))
            return width
    pen = (spec.pen or context.theme.pen)._replace(colour=colour)
    line = rect._replace(height=pen.font.height)
    return context.canvas.line_of_text(text, line, pen).width


def _paint_lamps(
    context: LayoutContext, bar: Rect, seconds: int, *, lit: Colour, unlit: Colour
) -> None:
    """Paint the time bar: one segment per second of the limit, or as many as fit."""
    limit = context.view.game.rules.seconds
    lamps = max(1, min(limit, bar.width // NARROWEST_LAMP))
    pitch = bar.width // lamps
    for lamp in range(lamps):
        is_lit = lamp * limit < seconds * lamps
        cell = Rect(bar.x + lamp * pitch, bar.y, pitch - 1, bar.height)
        context.canvas.fill(cell, lit if is_lit else unlit)


def lay_out_chart(
    context: LayoutContext, id_: str, spec: ChartWidget, rect: Rect
) -> None:
    """Lay out a bar for each number of guesses, with its count of wins above it."""
    canvas = context.canvas
    pen = spec.pen or context.theme.pen
    if spec.style:
        canvas.style(spec.style, rect)
        rect = rect.within(CHART_MARGINS)
    plain_bar = Style((Layer(fill=context.theme.list.selected, outline=pen.colour),))
    rows = context.view.game.rules.rows
    wins = list(context.view.wins_by_guesses())[:rows]
    wins += [0] * (rows - len(wins))
    most_wins = max(1, *wins)
    line_height = pen.font.height + 2
    tallest_bar = rect.height - 2 * line_height
    pitch = rect.width // rows
    margin = pitch // 8
    left = rect.x + (rect.width - pitch * rows) // 2
    floor = rect.bottom - line_height
    canvas.fill(Rect(left, floor - 1, pitch * rows, 1), pen.colour)
    step = _label_step(pen.font.width(str(rows)), pitch)
    for guesses, count in enumerate(wins, 1):
        below = Rect(left + (guesses - 1) * pitch, floor, pitch, line_height)
        if guesses == 1 or guesses % step == 0:
            label = below.centred(Size(pen.font.width(str(guesses)), line_height))
            canvas.line_of_text(str(guesses), label.kept_in(rect), pen)
        if count:
            height = ceil(count * tallest_bar / most_wins)
            bar = Rect(below.x + margin, floor - height, pitch - 2 * margin, height)
            canvas.style(spec.bar or plain_bar, bar)
            if pen.font.width(str(count)) <= pitch:
                above = below._replace(y=bar.y - line_height)
                canvas.line_of_text(str(count), above, pen, "centre")
            context.add(Part(f"{id_}.{guesses}", bar, str(count)))


def _label_step(widest: int, pitch: int) -> int:
    """Return the interval between labelled bars: 1, or 5 if labels would crowd."""
    return 5 if widest + LABEL_GAP > pitch else 1
