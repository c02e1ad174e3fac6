"""Sizes a dialog, and divides it between its two blocks: the body and the buttons.

The buttons stand either in a row under the body, or in a column beside it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from retro.content.graphics.geometry import Margins, Rect, Size
from retro.content.skin.schema.model import WindowSpec
from retro.content.skin.schema.widgets import ColumnWidget, RowWidget, Widget
from retro.ui.dialogs.boxes import Boxes
from retro.ui.dialogs.contents import BODY_BLOCK, BUTTON_BLOCK, Contents
from retro.ui.widgets.measuring import Metrics


class Plan(NamedTuple):
    """A dialog's computed size, and the rectangles of its body and its buttons."""

    size: Size  # inside the frame
    rects: dict[str, Rect]  # of each block that shows something
    fits: bool  # whether every widget gets the least that it needs


class Blocks:
    """Lays out a dialog's two blocks, the body and the buttons, at one spacing."""

    def __init__(
        self,
        spec: WindowSpec,
        contents: Contents,
        metrics: Metrics,
        screen: Rect,
        *,
        buttons_beside: bool,
    ) -> None:
        self._spec = spec
        self._metrics = metrics
        self._look = metrics.look
        self._screen = screen
        self._buttons_beside = buttons_beside
        self._boxes = self._boxes_of(contents)
        # The blocks that stand above each other.
        self._stack = [BODY_BLOCK] if BODY_BLOCK in contents else []
        if BUTTON_BLOCK in contents and not buttons_beside:
            self._stack.append(BUTTON_BLOCK)
        # Some themes keep every dialog within one part of the screen.
        self._panel: Rect | None = None
        if self._look.panel and not spec.size:
            self._panel = self._look.panel.of(screen).overlap(screen)

    def plan(self) -> Plan:
        """Work out the dialog's size and the rectangle of each block."""
        left, top, right, bottom = self._look.margins
        room = self._room()
        side_width = self._side_width(room)
        width = self._width(room, side_width)
        stack_width = width - left - side_width - right

        needs = [self._boxes.need(block, stack_width) for block in self._stack]
        spacing = top + self._stack_gap() * (len(needs) - 1) + bottom
        least_height = spacing + sum(need.least.height for need in needs)
        liked_height = spacing + sum(need.liked.height for need in needs)
        side_height = self._side_height(side_width)
        height = self._height(room, least_height, max(liked_height, side_height))

        fits_across = all(need.least.width <= stack_width for need in needs)
        fits_down = max(least_height, side_height) <= room.height
        stack = Rect(left, top, stack_width, height - top - bottom)
        return Plan(
            size=Size(width, height),
            rects=self._block_rects(stack, side_width),
            fits=fits_across and fits_down,
        )

    def widget_rects(self, plan: Plan) -> Iterator[tuple[str, Rect]]:
        """Yield the id and the rectangle of each widget in the blocks."""
        for block, block_rect in plan.rects.items():
            for id_, rect in self._boxes.place(block, block_rect):
                if id_ != block:
                    yield id_, rect

    def _boxes_of(self, contents: Contents) -> Boxes:
        """Return the tree of widgets, with a container for each block."""
        spec = self._spec
        widgets: dict[str, Widget] = dict(spec.widgets)
        widgets[BODY_BLOCK] = ColumnWidget(spec.where)
        if self._buttons_beside:
            widgets[BUTTON_BLOCK] = ColumnWidget(spec.where)
        else:
            widgets[BUTTON_BLOCK] = RowWidget(spec.where, self._look.align)
        sizes = {id_: place.size for id_, place in spec.places.items() if place.size}
        return Boxes(self._metrics, widgets, contents, sizes)

    def _room(self) -> Size:
        """Return the largest size that the inside of the frame can have."""
        outer = self._panel or self._screen
        frame = self._spec._replace(size=None).outer_size(self._metrics.theme)
        return Size(outer.width - frame.width, outer.height - frame.height)

    def _side_width(self, room: Size) -> int:
        """Return the width of the button column and the gap before it.

        The result is 0 if the buttons are under the body.
        """
        if not self._buttons_beside:
            return 0
        buttons = self._boxes.need(BUTTON_BLOCK, room.width)
        return buttons.liked.width + 2 * self._look.gap

    def _side_height(self, side_width: int) -> int:
        """Return the height of the button column and the margins above and below.

        The result is 0 if the buttons are under the body.
        """
        if not self._buttons_beside:
            return 0
        margins = self._look.margins
        buttons = self._boxes.need(BUTTON_BLOCK, side_width)
        return margins.top + buttons.liked.height + margins.bottom

    def _stack_gap(self) -> int:
        """Return the gap between the body and the buttons under it."""
        gap = self._look.gap
        return 2 * gap if gap < self._look.margins.top else gap

    def _width(self, room: Size, side_width: int) -> int:
        """Return the width inside the frame."""
        spec = self._spec
        margins = self._look.margins
        needs = [self._boxes.need(block, room.width) for block in self._stack]
        widest = max((need.liked.width for need in needs), default=0)
        liked = margins.left + widest + side_width + margins.right
        if spec.least:
            liked = spec.least.width
        liked = max(liked, self._title_width())
        if spec.inner_size.width:
            return spec.inner_size.width
        if self._metrics.view.skin.is_upright:
            return room.width
        return self._within(room.width, liked)

    def _height(self, room: Size, least: int, liked: int) -> int:
        """Return the height inside the frame, which may exceed `room.height`."""
        spec = self._spec
        asked_for = spec.least.height if spec.least and not spec.size else 1
        return max(self._within(room.height, max(liked, asked_for)), least)

    def _within(self, room: int, liked: int) -> int:
        """Return the preferred length `liked`, capped at the available `room`.

        Some themes confine dialogs to a panel, which is a fixed area of the screen.
        There, a length that nearly fills `room` is rounded up to it, so that no thin
        strip of background shows.
        """
        sliver = self._look.button_size.height if self._panel else 0
        return room if liked > room - sliver else liked

    def _title_width(self) -> int:
        """Return the width inside the frame at which the title just fits."""
        frame = self._spec.frame
        if frame is None:
            return 0
        caption = frame.caption.of(self._screen)
        borders = frame.border.left + frame.border.right
        beside_caption = self._screen.width - caption.width - borders
        title = self._metrics.view.text(self._spec.title)
        # Two digits' width keeps the title clear of the caption's ends.
        return frame.pen.font.width(f"{title}00") + beside_caption

    def _block_rects(self, stack: Rect, side_width: int) -> dict[str, Rect]:
        """Return the rectangle of each block.

        `stack` is the area for the body, and for the buttons if they go under it.
        """
        if self._buttons_beside:
            gap = 2 * self._look.gap
            buttons = stack._replace(x=stack.right + gap, width=side_width - gap)
            return {BODY_BLOCK: stack, BUTTON_BLOCK: buttons}
        if len(self._stack) < 2:
            return dict.fromkeys(self._stack, stack)
        foot = self._boxes.need(BUTTON_BLOCK, stack.width).liked.height
        return {
            BODY_BLOCK: stack.within(Margins(bottom=foot + self._stack_gap())),
            BUTTON_BLOCK: stack.within(Margins(top=stack.height - foot)),
        }
