"""Help text: a fixed heading, and scrolling paragraphs with links."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from retro.content.graphics.font import Font
from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.conditions import true_paragraphs
from retro.content.skin.schema.looks import Pen
from retro.content.skin.schema.model import LINK, PICTURES
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import TextWidget
from retro.game.rules import BLACK, CROSS, NO_KEY, WHITE
from retro.ui.canvas import Cut
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.widgets.measuring import Metrics, Need
from retro.ui.widgets.pegs import paint_key, paint_peg
from retro.ui.widgets.scrolling import LineScroller

_KEYS = {"black": BLACK, "white": WHITE, "cross": CROSS, "none": NO_KEY}
_WITHOUT_SPACES = "\u3040"  # Japanese and Chinese begin here
_CLOSING = "\u3001\u3002\u300d\uff01\uff09\uff0c\uff1f"  # their punctuation that cannot begin a line
_WORD = rf"(\s*)(?:{LINK.pattern}|([^\s\[]+|\[))"


class Run(NamedTuple):
    x: int
    text: str
    topic: str = ""
    picture: str = ""


def text(context: LayoutContext, id_: str, spec: TextWidget, rect: Rect) -> None:
    name, canvas = context.state.help.topic, context.canvas
    topic = context.skin.topics.get(name)
    if topic is None:
        return
    plain = spec.pen or context.theme.pen
    heading, linked = spec.heading or plain, spec.link or plain
    head = rect._replace(height=heading.font.height + 2 * spec.margin)
    canvas.line_of_text(topic.title, head.inset(spec.margin), heading)
    canvas.fill(Rect(rect.x, head.bottom, rect.width, 1), plain.colour)
    page = rect.within(Margins(0, head.height, 0, 0))
    room = page.within(
        Margins(
            spec.margin,
            spec.margin,
            spec.margin + context.theme.scrollbar.size.width,
            0,
        )
    )
    pitch = plain.font.height + plain.leading
    canvas.note_measuring(topic.text)
    peg, key = _picture_size(context, "1"), _picture_size(context, "black")
    source = context.view.text(true_paragraphs(topic.text, context.conditions))
    lines = typeset(source, room.width, plain.font, linked.font, spec.columns, peg, key)

    def height_of(run: Run) -> int:
        if run.picture:
            return _picture_size(context, run.picture).height + 1
        return spec.link_height if run.topic else 0

    heights = [max([pitch, *map(height_of, line)]) for line in lines]
    scroller = LineScroller(context, id_, heights, room, pitch, name)
    context.add(scroller.scrolling(Part(id_, rect, key=scroller.key)))
    context.add(scroller.scrolling(Part(f"{id_}.title", head, topic.title)))
    with canvas.clipped(room.within(Margins(-spec.margin, -spec.margin + 1, 0, 0))):
        for number, line in scroller.lines:
            for run in lines[number]:
                at = Point(room.x + run.x, line.y + (line.height - pitch) // 2)
                if run.picture:
                    size = _picture_size(context, run.picture)
                    _paint_picture(
                        context, run.picture, Rect(at.x, line.centred(size).y, *size)
                    )
                is_link = (
                    run.topic in context.skin.topics
                )  # a child may have deleted the topic
                pen = linked if is_link else plain
                canvas.text(run.text, at, pen)
                canvas.fits(Cut(run.text, pen.font.width(run.text), room.width - run.x))
                if is_link:
                    rect = Rect(
                        *at,
                        pen.font.width(run.text),
                        pen.font.height + min(1, plain.leading),
                    )
                    link = _link(context, f"{id_}.{run.topic}.{number}", pen, run, rect)
                    if spec.link_height:
                        link = link._replace(
                            rect=rect._replace(y=line.y, height=line.height)
                        )
                    context.add(scroller.scrolling(link))
    if scroller.last:
        # Its outline lies on the window's own lines.
        scroller.bar(page.within(Margins(0, 0, -1, -1)))


def measure_text(metrics: Metrics, spec: TextWidget, _width: int) -> Need:
    pen = spec.pen or metrics.theme.pen
    line = pen.font.height + pen.leading
    return Need(
        Size(54 * metrics.digit, 18 * line),
        Size(16 * metrics.digit, 6 * line),
        True,
        True,
    )


def _picture_size(context: LayoutContext, name: str) -> Size:
    pegs = context.skin.pegs
    return (
        pegs.colours.size
        if name.isdigit()
        else Size(*(side + 4 for side in pegs.keys.size))
    )


def _paint_picture(context: LayoutContext, name: str, rect: Rect) -> None:
    if name.isdigit():
        paint_peg(context, int(name), rect)
    else:
        context.canvas.style(context.skin.pegs.key_plate, rect)
        paint_key(context, _KEYS[name], rect)


def _link(context: LayoutContext, id_: str, pen: Pen, run: Run, rect: Rect) -> Part:
    underline = (
        context.canvas.dither
        if context.skin.topics[run.topic].popup
        else context.canvas.fill
    )
    underline(rect._replace(y=rect.bottom - 1, height=1), pen.colour)
    if context.has_focus(id_):
        context.invert(rect)
    follow, hand = (
        context.doing(Action(ActionName.TOPIC, run.topic)),
        context.screen.pointers.link,
    )
    return Part(
        id_,
        rect,
        run.text,
        click=follow,
        choose=follow,
        pointer=lambda _at: hand,
        tab_stop=True,
    )


@lru_cache(maxsize=8)
def typeset(
    source: str,
    width: int,
    font: Font,
    link_font: Font,
    columns: bool,
    peg: Size,
    key: Size,
) -> list[list[Run]]:
    """Each line of the source is a paragraph. In `term | meaning`, the meaning goes beside or below."""
    paragraphs = []
    for paragraph in source.split("\n"):
        words, x, head = PICTURES.sub("", paragraph), 0, list[Run]()
        for name in re.findall(r"\w+", paragraph.removesuffix(words)):
            head.append(Run(x, "", picture=name))
            x += (peg if name.isdigit() else key).width + font.width(" ")
        term, _, body = words.rpartition(" | ")
        paragraphs.append(
            ([*head, Run(x, term)] if term else head, term, x + font.width(term), body)
        )
    column = min(
        width // 2,
        max(end * bool(term) for _, term, end, _ in paragraphs) + font.width("nn"),
    )
    lines: list[list[Run]] = []
    for head, term, end, body in paragraphs:
        lines.append(head)
        indent = (column if columns else font.width("nn")) if term else end
        if (term and (not columns or end > column)) or (not term and end > width // 2):
            lines.append([])
            indent *= bool(term)
        _flow(lines, body, indent, width, font, link_font)
    return lines


def _flow(
    lines: list[list[Run]],
    body: str,
    indent: int,
    width: int,
    font: Font,
    link_font: Font,
) -> None:
    """Add words to the last line, and further lines as they fill."""
    x = indent
    for space, label, topic, word, may_break in _words(body, width - indent, font):
        blank = " " if space else ""
        gap, size = font.width(blank), link_font.width(label) + font.width(word)
        if x > indent and may_break and x + gap + size > width:
            lines.append([])
            x, gap = indent, 0
        line = lines[-1]
        if word and x > indent and not line[-1].topic:
            line[-1] = line[-1]._replace(text=line[-1].text + blank + word)
        else:
            line.append(Run(x + gap, label or word, topic))
        x += gap + size


def _words(
    body: str, width: int, font: Font
) -> Iterator[tuple[str, str, str, str, bool]]:
    """Also whether a line may end before each. A word that is wider than a line comes letter by letter."""
    for space, label, topic, word in re.findall(_WORD, body):
        if font.width(word) <= width:
            yield (
                space,
                label,
                topic,
                word,
                bool(space) or (label or word)[:1] >= _WITHOUT_SPACES,
            )
            continue
        for index, letter in enumerate(word):
            yield "" if index else space, "", "", letter, letter not in _CLOSING
