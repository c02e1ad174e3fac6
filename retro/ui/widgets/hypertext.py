"""Help text: a fixed heading, and scrolling paragraphs with links."""

from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.conditions import true_paragraphs
from retro.content.skin.schema.looks import Pen
from retro.content.skin.schema.model import Topic
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import TextWidget
from retro.game.rules import BLACK, CROSS, NO_KEY, WHITE
from retro.ui.canvas import Cut
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.widgets.measuring import Metrics, Need
from retro.ui.widgets.pegs import paint_key, paint_peg
from retro.ui.widgets.scrolling import LineScroller
from retro.ui.widgets.typesetting import Page, Run, typeset

_KEYS = {"black": BLACK, "white": WHITE, "cross": CROSS, "none": NO_KEY}


def lay_out_text(
    context: LayoutContext, id_: str, spec: TextWidget, rect: Rect
) -> None:
    """Lay out the help topic that is open."""
    topic = context.skin.topics.get(context.state.help.topic)
    if topic is not None:
        _TopicLayout(context, id_, spec).lay_out(topic, rect)


def measure_text(metrics: Metrics, spec: TextWidget, _width: int) -> Need:
    """Return the size that a page of help needs, which is the same for every topic."""
    pen = spec.pen or metrics.theme.pen
    line = pen.font.height + pen.leading
    return Need(
        liked=Size(54 * metrics.digit, 18 * line),
        least=Size(16 * metrics.digit, 6 * line),
        widens=True,
        deepens=True,
    )


class _TopicLayout:
    """Lays out a help topic in a text widget, for one layout pass."""

    def __init__(self, context: LayoutContext, id_: str, spec: TextWidget) -> None:
        self._context = context
        self._canvas = context.canvas
        self._id = id_
        self._spec = spec
        self._pen = spec.pen or context.theme.pen
        self._link_pen = spec.link or self._pen
        self._pitch = self._pen.font.height + self._pen.leading
        pegs = context.skin.pegs
        self._peg_size = pegs.colours.size
        # A key stands on a plate.
        self._key_size = Size(pegs.keys.size.width + 4, pegs.keys.size.height + 4)

    def lay_out(self, topic: Topic, rect: Rect) -> None:
        """Paint the heading and the lines in view, and add their parts."""
        context = self._context
        margin = self._spec.margin
        head = self._paint_heading(topic.title, rect)
        body = rect.within(Margins(top=head.height))
        bar_width = context.theme.scrollbar.size.width
        room = body.within(Margins(left=margin, top=margin, right=margin + bar_width))
        lines = self._typeset(topic, room.width)
        scroller = LineScroller(
            context,
            self._id,
            heights=[self._line_height(line) for line in lines],
            room=room,
            pitch=self._pitch,
            subject=context.state.help.topic,
        )
        context.add(scroller.scrolling(Part(self._id, rect, key=scroller.key)))
        context.add(scroller.scrolling(Part(f"{self._id}.title", head, topic.title)))
        with self._canvas.clipped(room.within(Margins(left=-margin, top=1 - margin))):
            for number, line in scroller.lines:
                for run in lines[number]:
                    link = self._lay_out_run(run, number, line)
                    if link:
                        context.add(scroller.scrolling(link))
        if scroller.last:
            # The bar's outline lies on the window's own lines.
            scroller.lay_out_bar(body.within(Margins(right=-1, bottom=-1)))

    def _paint_heading(self, title: str, rect: Rect) -> Rect:
        """Paint the title with a line under it, and return the heading's rectangle."""
        pen = self._spec.heading or self._pen
        margin = self._spec.margin
        head = rect._replace(height=pen.font.height + 2 * margin)
        self._canvas.line_of_text(title, head.inset(margin), pen)
        self._canvas.fill(Rect(rect.x, head.bottom, rect.width, 1), self._pen.colour)
        return head

    def _typeset(self, topic: Topic, width: int) -> list[list[Run]]:
        """Wrap a topic into lines, omitting paragraphs whose conditions are false."""
        self._canvas.note_measuring(topic.text)
        paragraphs = true_paragraphs(topic.text, self._context.conditions)
        page = Page(
            width=width,
            font=self._pen.font,
            link_font=self._link_pen.font,
            columns=self._spec.columns,
            peg_width=self._peg_size.width,
            key_width=self._key_size.width,
        )
        return typeset(self._context.view.text(paragraphs), page)

    def _line_height(self, line: list[Run]) -> int:
        height = self._pitch
        for run in line:
            if run.picture:
                height = max(height, self._picture_size(run.picture).height + 1)
            elif run.topic:
                height = max(height, self._spec.link_height)
        return height

    def _lay_out_run(self, run: Run, line_number: int, line: Rect) -> Part | None:
        """Paint one piece of a line. If it is a link, return its part."""
        at = Point(line.x + run.x, line.y + (line.height - self._pitch) // 2)
        if run.picture:
            size = self._picture_size(run.picture)
            self._paint_picture(run.picture, Rect(at.x, line.centred(size).y, *size))
        # A child skin may have deleted the topic.
        is_link = run.topic in self._context.skin.topics
        pen = self._link_pen if is_link else self._pen
        width = pen.font.width(run.text)
        self._canvas.text(run.text, at, pen)
        self._canvas.fits(Cut(run.text, width, line.width - run.x))
        if not is_link:
            return None
        link_id = f"{self._id}.{run.topic}.{line_number}"
        rect = Rect(*at, width, pen.font.height + min(1, self._pen.leading))
        self._underline(run.topic, rect, pen)
        if self._context.has_focus(link_id):
            self._context.invert(rect)
        if self._spec.link_height:
            rect = rect._replace(y=line.y, height=line.height)
        return self._link_part(link_id, run, rect)

    def _underline(self, topic: str, rect: Rect, pen: Pen) -> None:
        """Underline a link. The line is dotted if the link opens a popup."""
        line = rect._replace(y=rect.bottom - 1, height=1)
        if self._context.skin.topics[topic].popup:
            self._canvas.dither(line, pen.colour)
        else:
            self._canvas.fill(line, pen.colour)

    def _link_part(self, id_: str, run: Run, rect: Rect) -> Part:
        action = Action(ActionName.TOPIC, run.topic)
        follow = self._context.doing(action)
        hand = self._context.screen.pointers.link
        return Part(
            id_,
            rect,
            run.text,
            action=action,
            click=follow,
            choose=follow,
            pointer=lambda _at: hand,
            tab_stop=True,
        )

    def _picture_size(self, name: str) -> Size:
        return self._peg_size if name.isdigit() else self._key_size

    def _paint_picture(self, name: str, rect: Rect) -> None:
        if name.isdigit():
            paint_peg(self._context, int(name), rect)
        else:
            self._canvas.style(self._context.skin.pegs.key_plate, rect)
            paint_key(self._context, _KEYS[name], rect)
