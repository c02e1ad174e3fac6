"""The countdown, and the chart of guesses needed."""

from retro.content.graphics.geometry import Margins, Point, Rect
from retro.content.skin.schema.looks import Layer, Style
from retro.content.skin.schema.widgets import ChartWidget, ClockWidget
from retro.game.game import URGENT_TIME
from retro.ui.canvas import tinted
from retro.ui.context import LayoutContext
from retro.ui.parts import Part

BLINK = 250


def clock(context: LayoutContext, id_: str, spec: ClockWidget, rect: Rect) -> None:
    game, now, canvas = context.view.game, context.view.now, context.canvas
    limit, left = game.rules.seconds, game.time_left(now)
    seconds = limit if left is None else -(-left // 1000)
    colour = spec.idle if left is None else spec.colour
    if (
        left is not None
        and left <= URGENT_TIME
        and not (game.deadline and (left - 1) // BLINK % 4 == 0)
    ):
        colour = spec.urgent
    if left and game.deadline:
        context.wake_at(now + (left - 1) % (BLINK if left <= URGENT_TIME else 1000) + 1)
    text = f"{seconds:02}"
    width = (spec.digits.size.width + 1) * len(text) - 1 if spec.digits else 0
    if spec.digits and (width <= rect.width or len(text) < 3):
        for place, digit in enumerate(text):
            at = rect.corner.plus(Point(spec.digits.size.width + 1, 0), place)
            canvas.blit(tinted(spec.digits.frame(int(digit)), colour), at)
    else:
        pen = (spec.pen or context.theme.pen)._replace(colour=colour)
        width = canvas.line_of_text(
            text, rect._replace(height=pen.font.height), pen
        ).width
    if spec.bar and limit:
        # One lamp for each second, as far as they fit.
        bar = spec.bar.of(rect)
        if bar.x > rect.x:  # beside the digits, of which there may be three
            bar = bar.within(Margins(left=max(0, rect.x + width + 2 - bar.x)))
        lamps = max(1, min(limit, bar.width // 3))
        pitch = bar.width // lamps
        for lamp in range(lamps):
            lit = lamp * limit < seconds * lamps
            cell = Rect(bar.x + lamp * pitch, bar.y, pitch - 1, bar.height)
            canvas.fill(cell, colour if lit else spec.idle)
    context.add(Part(id_, rect, "" if left is None else str(seconds)))


def chart(context: LayoutContext, id_: str, spec: ChartWidget, rect: Rect) -> None:
    """A column for each number of guesses, with its count above it."""
    pen, rows = spec.pen or context.theme.pen, context.view.game.rules.rows
    wins = [*context.view.wins_by_guesses(), *[0] * rows][:rows]
    line, pitch = pen.font.height + 2, rect.width // rows
    floor = rect.bottom - line
    context.canvas.fill(Rect(rect.x, floor - 1, pitch * rows, 1), pen.colour)
    for index, count in enumerate(wins):
        height = -(-count * (rect.height - 2 * line) // max(1, *wins))
        column = Rect(rect.x + index * pitch, floor, pitch, line)
        context.canvas.line_of_text(str(index + 1), column, pen, "centre")
        if count:
            bar = Rect(
                column.x + pitch // 8, floor - height, pitch - pitch // 8 * 2, height
            )
            plain = Style(
                (Layer(fill=context.theme.list.selected, outline=pen.colour),)
            )
            context.canvas.style(spec.bar or plain, bar)
            context.canvas.line_of_text(
                str(count), column._replace(y=bar.y - line), pen, "centre"
            )
            context.add(Part(f"{id_}.{index + 1}", bar, str(count)))
