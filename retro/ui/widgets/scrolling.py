"""Scroll positions and scroll bars, for widgets that scroll by lines."""

from functools import lru_cache, partial
from itertools import accumulate

from retro.content.graphics.bitmap import Bitmap, Sprite
from retro.content.graphics.geometry import Point, Rect
from retro.ui.context import LayoutContext
from retro.ui.parts import Handler, Part
from retro.ui.windows.window import Scroll

WHEEL_LINES = 3
# A thumb that is dragged further aside than this, in widths of its bar, goes back.
THUMB_REACH = 4.5


def lines_fitting(heights: list[int], room: int) -> int:
    """Return how many of the first lines fit in the height `room`, but at least 1."""
    return max(1, sum(bottom <= room for bottom in accumulate(heights)))


class Scroller:
    """The scroll position of one widget, with its scroll bar and input handlers.

    `first` is the index of the first visible line, and `last` is the largest value that
    `first` can have. So `last` is 0 if there is nothing to scroll.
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
        """Start from the scroll position that the widget had in the last layout.

        `subject` identifies what should be in view, such as the selected row. If it has
        changed since the last layout, scroll just far enough to show `line`. `pitch` is
        the distance between lines, and is negative if they run upwards or leftwards.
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
        """Scroll so that `line` is the first visible line, clamped to the range."""
        self.first = max(0, min(line, self.last))
        self._window.scroll[self._id] = Scroll(self.first, self._subject)

    def scrolling(self, part: Part) -> Part:
        """Return the part with wheel and swipe handlers that scroll this widget."""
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
        """Return the line that a key such as Down or Home moves to from `line`.

        The result is from 0 to `last`, or None if the key is not a navigation key.
        """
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
        step = steps[key] if self.pitch > 0 else -steps[key]
        return max(0, min(line + step, last))

    def key(self, key: str) -> bool:
        """Scroll for a key, and return whether the position changed.

        At either end of the text an arrow key returns False, so that the caller can use
        it to move the focus.
        """
        line = self.line_after(key, self.first, self.last)
        if line is None or line == self.first:
            return False
        self.go(line)
        return True

    def lay_out_bar(self, beside: Rect) -> None:
        """Lay out a scroll bar inside a rectangle's right edge, or its bottom edge."""
        context = self._context
        look = context.theme.scrollbar
        width, height = look.size
        beside = self._turned(beside)
        bar = Rect(beside.right - width, beside.y, width, beside.height)
        up = bar._replace(height=height)
        down = up._replace(y=bar.bottom - height)
        # The thumb shares an outline with the arrow that it touches.
        travel = max(1, bar.height - 3 * height + 2)
        thumb = up._replace(y=up.bottom - 1 + self._thumb_offset(travel))
        above = bar._replace(height=thumb.y - bar.y)
        below = bar._replace(y=thumb.bottom, height=bar.bottom - thumb.bottom)

        context.canvas.style(look.track, self._turned(bar))
        self._add_piece("pageup", self._turned(above))
        self._add_piece("pagedown", self._turned(below))
        self._lay_out_thumb(self._turned(thumb), travel)
        self._lay_out_arrow("up", look.up, self._turned(up))
        self._lay_out_arrow("down", look.down, self._turned(down))

    def paint_slim_bar(self, place: Rect) -> None:
        """Paint a thin position indicator, for where a full scroll bar does not fit."""
        theme = self._context.theme
        bar = self._turned(place)
        length = bar.height * self.shown // (self.last + self.shown)
        top = bar.y + self._thumb_offset(bar.height - length)
        thumb = bar._replace(y=top, height=length)
        self._context.canvas.style(theme.scrollbar.track, place)
        self._context.canvas.fill(self._turned(thumb).inset(1), theme.list.selected)

    def _turned(self, rect: Rect) -> Rect:
        """Swap a rectangle's x and y axes if the bar is horizontal.

        This lets a horizontal bar be laid out as if it were vertical.
        """
        if self.is_vertical:
            return rect
        return Rect(rect.y, rect.x, rect.height, rect.width)

    def _thumb_offset(self, travel: int) -> int:
        offset = round(travel * self.first / self.last)
        return offset if self.pitch > 0 else travel - offset

    def _lay_out_thumb(self, thumb: Rect, travel: int) -> None:
        context = self._context
        began = self.first
        upright = self._turned(thumb)
        lines = self.last if self.pitch > 0 else -self.last

        def drag(start: Point, now: Point) -> None:
            if not self.is_vertical:
                start, now = Point(start.y, start.x), Point(now.y, now.x)
            is_far_aside = abs(now.x - upright.centre.x) > THUMB_REACH * upright.width
            if is_far_aside and not context.by_touch:
                self.go(began)
            else:
                self.go(began + round((now.y - start.y) * lines / travel))

        context.canvas.style(context.theme.scrollbar.button, thumb)
        context.add(Part(f"{self._id}.thumb", thumb, drag=drag, wheel=self.wheel))

    def _lay_out_arrow(self, key: str, arrow: Sprite, rect: Rect) -> None:
        canvas = self._context.canvas
        look = self._context.theme.scrollbar
        picture = arrow.frames[0] if self.is_vertical else _sideways(arrow.frames[0])
        if self._context.is_pushed(f"{self._id}.{key}"):
            canvas.style(look.pressed, rect)
            canvas.centre(picture, rect.moved(Point(1, 1)))
        else:
            canvas.style(look.button, rect)
            canvas.centre(picture, rect)
        # A pad's press does not repeat, so it turns a whole page.
        self._add_piece(key, rect, choose=partial(self.key, f"page{key}"))

    def _add_piece(self, key: str, rect: Rect, choose: Handler | None = None) -> None:
        """Add an arrow or a stretch of track, which repeats `key` while held down."""
        id_ = f"{self._id}.{key}"
        repeat = partial(self.key, key)
        part = Part(id_, rect, repeat=repeat, wheel=self.wheel, choose=choose)
        self._context.add(part)


@lru_cache(maxsize=4)
def _sideways(arrow: Bitmap) -> Bitmap:
    """Transpose an arrow's bitmap, so that up becomes left and down becomes right."""
    return Bitmap(map(bytes, zip(*arrow.rows, strict=True)), arrow.colours)


class LineScroller(Scroller):
    """A scroller for lines of unequal height.

    `lines` has the index and the rectangle of each visible line.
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
