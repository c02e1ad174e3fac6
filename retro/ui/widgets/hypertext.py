"""Help text: a fixed heading, and scrolling paragraphs with links."""

import re
from functools import lru_cache
from typing import NamedTuple

from retro.content.graphics.font import Font
from retro.content.graphics.geometry import Margins, Point, Rect
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.looks import Pen
from retro.content.skin.schema.model import LINK
from retro.content.skin.schema.widgets import TextWidget
from retro.ui.canvas import Cut
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.widgets.scrolling import LineScroller

_WORD = rf"(\s*)(?:{LINK.pattern}|([^\s\[]+|\[))"


class Run(NamedTuple):
    x: int
    text: str
    topic: str = ""


def text(context: LayoutContext, id_: str, spec: TextWidget, rect: Rect) -> None:
    topic, canvas = context.skin.topics.get(context.topic), context.canvas
    if topic is None:
        return
    plain = spec.pen or context.theme.pen
    heading, linked = spec.heading or plain, spec.link or plain
    head = rect._replace(height=heading.font.height + 2 * spec.margin)
    canvas.line_of_text(topic.title, head.inset(spec.margin), heading)
    canvas.fill(Rect(rect.x, head.bottom, rect.width, 1), plain.colour)
    page = rect.within(Margins(0, head.height, 0, 0))
    room = page.within(Margins(spec.margin, spec.margin, spec.margin + context.theme.scrollbar.size.width, 0))
    pitch = plain.font.height + plain.leading
    canvas.note_measuring(topic.text)
    lines = typeset(topic.text, room.width, plain.font, linked.font, spec.columns)
    heights = [max(pitch, spec.link_height) if any(run.topic for run in line) else pitch for line in lines]
    scroller = LineScroller(context, id_, heights, room, pitch, context.topic)
    context.add(scroller.scrolling(Part(id_, rect, key=scroller.key)))
    context.add(scroller.scrolling(Part(f"{id_}.title", head, topic.title)))
    with canvas.clipped(room.within(Margins(-spec.margin, -spec.margin + 1, 0, 0))):
        for number, line in scroller.lines:
            for run in lines[number]:
                at = Point(room.x + run.x, line.y + (line.height - pitch) // 2)
                pen = linked if run.topic else plain
                canvas.text(run.text, at, pen)
                canvas.fits(Cut(run.text, pen.font.width(run.text), room.width - run.x))
                if run.topic:
                    rect = Rect(*at, pen.font.width(run.text), pen.font.height + min(1, plain.leading))
                    link = _link(context, f"{id_}.{run.topic}.{number}", pen, run, rect)
                    if spec.link_height:
                        link = link._replace(rect=rect._replace(y=line.y, height=line.height))
                    context.add(scroller.scrolling(link))
    if scroller.last:
        # Its outline lies on the window's own lines.
        scroller.bar(page.within(Margins(0, 0, -1, -1)))


def _link(context: LayoutContext, id_: str, pen: Pen, run: Run, rect: Rect) -> Part:
    context.canvas.fill(rect._replace(y=rect.bottom - 1, height=1), pen.colour)
    if context.has_focus(id_):
        context.invert(rect)
    follow, hand = context.doing(Action("topic", run.topic)), context.screen.pointers.link
    return Part(id_, rect, run.text, click=follow, choose=follow, pointer=lambda _at: hand, tab_stop=True)


@lru_cache(maxsize=8)
def typeset(source: str, width: int, font: Font, link_font: Font, columns: bool) -> list[list[Run]]:
    """Each line of the source is a paragraph. In `term | meaning`, the meaning goes beside or below."""
    paragraphs = [line.rpartition(" | ") for line in source.split("\n")]
    column = min(width // 2, max(font.width(f"{term}nn") for term, _, _ in paragraphs))
    lines: list[list[Run]] = []
    for term, _, body in paragraphs:
        lines.append([Run(0, term)] if term else [])
        if term and (not columns or font.width(term) > column):
            lines.append([])
        indent = column if columns else font.width("nn")
        _flow(lines, body, indent if term else 0, width, font, link_font)
    return lines


def _flow(lines: list[list[Run]], body: str, indent: int, width: int, font: Font, link_font: Font) -> None:
    """Add words to the last line, and further lines as they fill."""
    x = indent
    for space, label, topic, word in re.findall(_WORD, body):
        blank = " " if space else ""
        gap, size = font.width(blank), link_font.width(label) + font.width(word)
        if x > indent and space and x + gap + size > width:
            lines.append([])
            x, gap = indent, 0
        line = lines[-1]
        if word and x > indent and not line[-1].topic:
            line[-1] = line[-1]._replace(text=line[-1].text + blank + word)
        else:
            line.append(Run(x + gap, label or word, topic))
        x += gap + size
