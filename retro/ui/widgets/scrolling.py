"""A scroll bar, and the position that it stands for."""

from functools import partial
from itertools import accumulate

from retro.content.graphics.bitmap import Sprite
from retro.content.graphics.geometry import Point, Rect
from retro.ui.context import LayoutContext
from retro.ui.parts import Handler, Part
from retro.ui.windows.window import Scroll

WHEEL_LINES = 3
# A thumb that is dragged further aside than this, in widths of its bar, goes back.
THUMB_REACH = 4.5


def lines_fitting(heights: list[int], room: int) -> int:
    """Return how many of these lines fit, from the first. One always does."""
    return max(1, sum(bottom <= room for bottom in accumulate(heights)))


class Scroller:
    """The position of a widget that scrolls by lines, and the ways to change that.

    `first` is the first line in view, and `last` is the most that `first` can be. So
    `last` is 0 if there is nothing to scroll.
    """

    def __init__(
        self,
        context: LayoutContext,
        id_: str,
        *,
        total: int,
        shown: int,
        pitch: int,
        subject: str = "",
        line: int | None = None,
        is_vertical: bool = True,
    ) -> None:
        """Take up the position that the widget had in the last layout.

        If `subject` has changed since then, scroll just far enough to show `line`.
        Lines that run upwards or leftwards have a `pitch` below 0.
        """
        self._context = context
        self._window = context.window
        self._id = id_
        self._subject = subject
        self.shown = shown
        self.pitch = pitch
        self.is_vertical = is_vertical
        self.page = max(1, shown - 1)
        self.last = max(0, total - shown)
        before = context.window.scroll.get(id_, Scroll())
        self.first = min(before.first, self.last)
        if before.subject != subject and line is not None:
            self.first = max(min(self.first, line), line - shown + 1)
        context.scrolls.append((context.window, id_, Scroll(self.first, subject)))

    def go(self, line: int) -> None:
        """Make a line the first in view, or come as near to that as can be."""
        self.first = max(0, min(line, self.last))
        self._window.scroll[self._id] = Scroll(self.first, self._subject)

    def scrolling(self, part: Part) -> Part:
        """Let the wheel, and a swipe that starts on this part, scroll."""
        began = self.first

        def swipe(start: Point, now: Point) -> None:
            distance = start.y - now.y if self.is_vertical else start.x - now.x
            self.go(began + round(distance / self.pitch))

        return part._replace(wheel=self.wheel, swipe=swipe if self.last else None)

    def wheel(self, notches: int) -> None:
        """Scroll for a turn of the mouse's wheel."""
        lines = WHEEL_LINES if self.pitch > 0 else -WHEEL_LINES
        self.go(self.first + notches * lines)

    def line_after(self, key: str, line: int, last: int) -> int | None:
        """Return the line to which a key leads, or None if it is no key for moving."""
        steps = {
            "up": -1,
            "down": 1,
            "pageup": -self.page,
            "pagedown": self.page,
            "home": -last,
            "end": last,
        }
        if key not in steps:
            return None
        return max(0, min(line + steps[key], last))

    def key(self, key: str) -> bool:
        """Scroll for a key, and return whether anything moved.

        So at the end of the text, an arrow is left to move the focus.
        """
        line = self.line_after(key, self.first, self.last)
        if line is None or line == self.first:
            return False
        self.go(line)
        return True

    def lay_out_bar(self, beside: Rect) -> None:
        """Lay out a scroll bar along the right edge of a rectangle."""
        context = self._context
        look = context.theme.scrollbar
        width, height = look.size
        bar = Rect(beside.right - width, beside.y, width, beside.height)
        up = bar._replace(height=height)
        down = up._replace(y=bar.bottom - height)
        # The thumb shares an outline with the arrow that it touches.
        travel = max(1, bar.height - 3 * height + 2)
        thumb = up._replace(y=up.bottom - 1 + round(travel * self.first / self.last))
        above = bar._replace(height=thumb.y - bar.y)
        below = bar._replace(y=thumb.bottom, height=bar.bottom - thumb.bottom)

        context.canvas.style(look.track, bar)
        self._add_piece("pageup", above)
        self._add_piece("pagedown", below)
        self._lay_out_thumb(thumb, travel)
        self._lay_out_arrow("up", look.up, up)
        self._lay_out_arrow("down", look.down, down)

    def _lay_out_thumb(self, thumb: Rect, travel: int) -> None:
        context = self._context
        began = self.first

        def drag(start: Point, now: Point) -> None:
            is_far_aside = abs(now.x - thumb.centre.x) > THUMB_REACH * thumb.width
            if is_far_aside and not context.by_touch:
                self.go(began)
            else:
                self.go(began + round((now.y - start.y) * self.last / travel))

        context.canvas.style(context.theme.scrollbar.button, thumb)
        context.add(Part(f"{self._id}.thumb", thumb, drag=drag, wheel=self.wheel))

    def _lay_out_arrow(self, key: str, arrow: Sprite, rect: Rect) -> None:
        canvas = self._context.canvas
        look = self._context.theme.scrollbar
        if self._context.is_pushed(f"{self._id}.{key}"):
            canvas.style(look.pressed, rect)
            canvas.centre(arrow.frames[0], rect.moved(Point(1, 1)))
        else:
            canvas.style(look.button, rect)
            canvas.centre(arrow.frames[0], rect)
        # A pad's press does not repeat, so it turns a whole page.
        self._add_piece(key, rect, choose=partial(self.key, f"page{key}"))

    def _add_piece(self, key: str, rect: Rect, choose: Handler | None = None) -> None:
        """Add a piece of the bar that acts like a key while it is held down."""
        id_ = f"{self._id}.{key}"
        repeat = partial(self.key, key)
        part = Part(id_, rect, repeat=repeat, wheel=self.wheel, choose=choose)
        self._context.add(part)


class LineScroller(Scroller):
    """A scroller for lines of unequal height.

    `lines` has the number and the place of each line that is in view.
    """

    def __init__(
        self,
        context: LayoutContext,
        id_: str,
        *,
        heights: list[int],
        room: Rect,
        pitch: int,
        subject: str = "",
    ) -> None:
        on_last_page = lines_fitting(heights[::-1], room.height)
        super().__init__(
            context,
            id_,
            total=len(heights),
            shown=on_last_page,
            pitch=pitch,
            subject=subject,
            line=0,
        )
        from_first = heights[self.first :]
        in_view = from_first[: lines_fitting(from_first, room.height)]
        self.page = max(1, len(in_view) - 1)
        self.lines: list[tuple[int, Rect]] = []
        top = room.y
        for number, height in enumerate(in_view, self.first):
            self.lines.append((number, Rect(room.x, top, room.width, height)))
            top += height
