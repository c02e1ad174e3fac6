"""A scroll bar, and the position that it stands for."""

from itertools import accumulate

from retro.content.graphics.geometry import Point, Rect
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.windows.window import Scroll

WHEEL_LINES = 3
THUMB_REACH = (
    4.5  # in widths of its bar. A thumb that is dragged further aside goes back
)


def lines_fitting(heights: list[int], room: int) -> int:
    """How many of these lines fit, from the first. One always does."""
    return max(1, sum(bottom <= room for bottom in accumulate(heights)))


class Scroller:
    axis = 1  # of a swipe: down, or with 0 across. Lines that run backwards have a pitch below 0

    def __init__(
        self,
        context: LayoutContext,
        id_: str,
        total: int,
        shown: int,
        pitch: int,
        subject: str = "",
        line: int | None = None,
    ) -> None:
        """When `subject` is not the one last shown, scroll just far enough to bring `line` into view."""
        self._context, self._id, self._window, self._subject = (
            context,
            id_,
            context.window,
            subject,
        )
        self.shown, self.page = shown, max(1, shown - 1)
        self.last, self._pitch = max(0, total - shown), pitch
        before = context.window.scroll.get(id_, Scroll())
        self.first = min(before.first, self.last)
        if before.subject != subject and line is not None:
            self.first = max(min(self.first, line), line - shown + 1)
        context.scrolls.append((context.window, id_, Scroll(self.first, subject)))

    def go(self, line: int) -> None:
        self.first = max(0, min(line, self.last))
        self._window.scroll[self._id] = Scroll(self.first, self._subject)

    def scrolling(self, part: Part) -> Part:
        """Let the wheel, and a swipe that starts on this part, scroll."""
        began = self.first

        def swipe(start: Point, now: Point) -> None:
            self.go(began + round((start[self.axis] - now[self.axis]) / self._pitch))

        return part._replace(wheel=self.wheel, swipe=swipe if self.last else None)

    def wheel(self, notches: int) -> None:
        self.go(
            self.first + notches * (WHEEL_LINES if self._pitch > 0 else -WHEEL_LINES)
        )

    def line_after(self, key: str, line: int, last: int) -> int | None:
        steps = {
            "up": -1,
            "down": 1,
            "pageup": -self.page,
            "pagedown": self.page,
            "home": -last,
            "end": last,
        }
        return max(0, min(line + steps[key], last)) if key in steps else None

    def key(self, key: str) -> bool:
        """At the end of the text, an arrow is left to move the focus."""
        line = self.line_after(key, self.first, self.last)
        if line is None or line == self.first:
            return False
        self.go(line)
        return True

    def bar(self, beside: Rect) -> None:
        """Along the right edge of a rectangle. Its pieces share their outlines."""
        context, look = self._context, self._context.theme.scrollbar
        width, height = look.size
        rect = Rect(beside.right - width, beside.y, width, beside.height)
        travel = max(1, rect.height - 3 * height + 2)
        began = self.first
        thumb = Rect(
            rect.x,
            rect.y + height - 1 + round(travel * began / self.last),
            width,
            height,
        )
        context.canvas.style(look.track, rect)
        self._add("pageup", rect._replace(height=thumb.y - rect.y))
        self._add(
            "pagedown", Rect(rect.x, thumb.bottom, width, rect.bottom - thumb.bottom)
        )
        context.canvas.style(look.button, thumb)

        def drag(start: Point, now: Point) -> None:
            is_away = (
                not context.by_touch
                and abs(now.x - rect.centre.x) > THUMB_REACH * width
            )
            self.go(
                began
                if is_away
                else began + round((now.y - start.y) * self.last / travel)
            )

        context.add(Part(f"{self._id}.thumb", thumb, drag=drag, wheel=self.wheel))
        for key, arrow, y in (
            ("up", look.up, rect.y),
            ("down", look.down, rect.bottom - height),
        ):
            box, pushed = (
                Rect(rect.x, y, width, height),
                context.is_pushed(f"{self._id}.{key}"),
            )
            context.canvas.style(look.pressed if pushed else look.button, box)
            context.canvas.centre(
                arrow.frames[0], box.moved(Point(1, 1)) if pushed else box
            )
            self._add(key, box)

    def _add(self, key: str, rect: Rect) -> None:
        choose = (lambda: self.key(f"page{key}")) if key in ("up", "down") else None
        part = Part(
            f"{self._id}.{key}",
            rect,
            repeat=lambda: self.key(key),
            wheel=self.wheel,
            choose=choose,
        )
        self._context.add(part)


class LineScroller(Scroller):
    """For lines of unequal height. `lines` has the number and the place of each that is in view."""

    def __init__(
        self,
        context: LayoutContext,
        id_: str,
        heights: list[int],
        room: Rect,
        pitch: int,
        subject: str = "",
    ) -> None:
        last_page = lines_fitting(heights[::-1], room.height)
        super().__init__(context, id_, len(heights), last_page, pitch, subject, 0)
        shown = heights[self.first :][
            : lines_fitting(heights[self.first :], room.height)
        ]
        self.page = max(1, len(shown) - 1)
        places = zip(accumulate(shown, initial=room.y), shown, strict=False)
        rects = (Rect(room.x, top, room.width, height) for top, height in places)
        self.lines = list(enumerate(rects, self.first))
