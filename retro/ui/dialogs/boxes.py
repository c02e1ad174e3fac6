"""Measures a dialog's rows, columns and groups, and positions the widgets in them.

Every container is laid out as lines of cells. A row is one line if that fits, a column
has a line for each widget, and a set of buttons may form a grid.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from retro.content.graphics.geometry import Margins, Rect, Size
from retro.content.skin.schema.widgets import (
    ButtonWidget,
    CheckWidget,
    Container,
    GroupWidget,
    LabelWidget,
    RadioWidget,
    RowWidget,
    Widget,
)
from retro.ui.canvas import aligned_offset
from retro.ui.dialogs.contents import BUTTON_BLOCK, Contents
from retro.ui.widgets import kind_of
from retro.ui.widgets.labels import group_margins, heading_width
from retro.ui.widgets.measuring import Metrics, Need, columns_for

CLOSE_GAP = 2  # between lines that belong together
MOST_UNEVEN_BUTTONS = 3  # with more, two even lines look better than one uneven line


class _Cell(NamedTuple):
    """A widget's id, with its x offset and width within a line."""

    id: str
    left: int
    width: int


class _Claim(NamedTuple):
    """The minimum and preferred length of one of several items that share a space."""

    least: int
    liked: int
    grows: bool  # it takes a share of what is spare


class Boxes:
    """Measures and positions a dialog's tree of widgets, at one spacing.

    `sizes` has the size of each widget for which the skin gives one.
    """

    def __init__(
        self,
        metrics: Metrics,
        widgets: dict[str, Widget],
        contents: Contents,
        sizes: dict[str, Size],
    ) -> None:
        self._metrics = metrics
        self._widgets = widgets
        self._contents = contents
        self._sizes = sizes
        self._gap = metrics.look.gap
        self._needs: dict[tuple[str, int], Need] = {}

    def need(self, id_: str, width: int) -> Need:
        """Return the space that a widget or container needs, given this width."""
        key = (id_, width)
        if key not in self._needs:
            self._needs[key] = self._measure(id_, width)
        return self._needs[key]

    def place(self, id_: str, rect: Rect) -> Iterator[tuple[str, Rect]]:
        """Yield (id, rectangle) for this widget and for every widget inside it."""
        yield id_, rect
        if not self._is_container(id_):
            return
        room = rect.within(self._margins(id_))
        lines = self._lines(id_, room.width)
        gaps = self._gaps_below(lines)
        claims = [self._height_claim(line) for line in lines]
        heights = _shared_out(room.height - sum(gaps), claims)
        top = room.y
        for line, height, gap in zip(lines, heights, gaps, strict=True):
            for cell in line:
                offered = Rect(room.x + cell.left, top, cell.width, height)
                yield from self.place(cell.id, self._rect_taken(cell.id, offered))
            top += height + gap

    def _rect_taken(self, id_: str, offered: Rect) -> Rect:
        """Return the rectangle that a widget occupies within the cell `offered`.

        A widget that does not grow in height is centred vertically in the cell.
        """
        need = self.need(id_, offered.width)
        if need.deepens or self._is_container(id_):
            return offered
        return offered.centred(Size(offered.width, need.liked.height))

    # Measuring

    def _measure(self, id_: str, width: int) -> Need:
        widget = self._widgets[id_]
        if isinstance(widget, Container):
            need = self._measure_container(id_, width)
        else:
            need = kind_of(widget).measure(self._metrics, widget, width)
        size = self._sizes.get(id_)
        return need if size is None else _with_given_size(need, size)

    def _measure_container(self, id_: str, width: int) -> Need:
        widget = self._widgets[id_]
        left, top, right, bottom = self._margins(id_)
        inner_width = width - left - right
        needs = [self.need(each, inner_width) for each in self._contents[id_]]
        liked_width = left + self._liked_width(id_, needs) + right
        least_width = left + max(need.least.width for need in needs) + right
        if isinstance(widget, GroupWidget):
            heading = heading_width(self._metrics, widget)
            liked_width = max(liked_width, heading)
            least_width = max(least_width, heading)

        lines = self._lines(id_, inner_width)
        claims = [self._height_claim(line) for line in lines]
        spacing = top + sum(self._gaps_below(lines)) + bottom
        liked_height = spacing + sum(claim.liked for claim in claims)
        least_height = spacing + sum(claim.least for claim in claims)

        # A group's box reaches down as far as its neighbour does.
        has_box = bottom != 0
        is_group = isinstance(widget, GroupWidget)
        return Need(
            liked=Size(liked_width, liked_height),
            least=Size(least_width, least_height),
            widens=is_group or any(need.widens for need in needs),
            deepens=has_box or any(need.deepens for need in needs),
        )

    def _liked_width(self, id_: str, needs: list[Need]) -> int:
        """Return the preferred width of a container's contents."""
        widths = [need.liked.width for need in needs]
        if not isinstance(self._widgets[id_], RowWidget):
            return max(widths)
        gaps = self._roomy_gap(id_) * (len(widths) - 1)
        if self._are_all(self._contents[id_], ButtonWidget) and not self._is_foot(id_):
            return max(widths) * len(widths) + gaps
        return sum(widths) + gaps

    def _height_claim(self, line: list[_Cell]) -> _Claim:
        needs = [self.need(cell.id, cell.width) for cell in line]
        return _Claim(
            least=max(need.least.height for need in needs),
            liked=max(need.liked.height for need in needs),
            grows=any(need.deepens for need in needs),
        )

    # Margins and gaps

    def _margins(self, id_: str) -> Margins:
        if isinstance(self._widgets[id_], GroupWidget):
            return group_margins(self._metrics.theme, self._metrics.look)
        return Margins()

    def _gaps_below(self, lines: list[list[_Cell]]) -> list[int]:
        """Return the gap below each line, with 0 for the last line."""
        ids = [[cell.id for cell in line] for line in lines]
        between = [self._gap_between(above, below) for above, below in pairwise(ids)]
        return [*between, 0]

    def _gap_between(self, above: list[str], below: list[str]) -> int:
        """Return the vertical gap between two lines, given their widgets' ids.

        The gap is smaller under a label, and between check boxes or radio buttons. If
        the theme confines dialogs to a panel, the gap above a group is doubled.
        """
        if self._metrics.look.panel and self._are_all(below, GroupWidget):
            return 2 * self._gap
        close = min(self._gap, CLOSE_GAP)
        if self._are_all(above, LabelWidget) and not self._are_all(below, GroupWidget):
            return close
        if self._are_all(above + below, CheckWidget, RadioWidget):
            return close
        return self._gap

    def _roomy_gap(self, row: str) -> int:
        """Return the preferred gap between the widgets in a row.

        The gap is wider if any of those widgets is a container.
        """
        if any(self._is_container(id_) for id_ in self._contents[row]):
            return max(self._gap, 2 * self._metrics.digit)
        return self._gap

    # Breaking a container into lines

    def _lines(self, id_: str, width: int) -> list[list[_Cell]]:
        """Split a container's widgets into lines, wrapping a row that is too wide."""
        widget = self._widgets[id_]
        ids = self._contents[id_]
        needs = [self.need(each, width) for each in ids]
        if isinstance(widget, RowWidget) and self._is_foot(id_):
            return self._foot_lines(ids, widget, needs, width)
        if isinstance(widget, RowWidget):
            line = self._single_line(id_, widget, needs, width)
            if line is not None:
                return [line]
        columns = 1
        are_buttons = self._are_all(ids, ButtonWidget, CheckWidget)
        if are_buttons and isinstance(widget, RowWidget | GroupWidget):
            columns = self._button_columns(needs, width)
        return self._grid(ids, columns, width)

    def _is_foot(self, id_: str) -> bool:
        """Return whether a container is the button block of a panel-style dialog.

        A dialog is panel-style if the theme confines it to a fixed area of the screen.
        """
        return id_ == BUTTON_BLOCK and self._metrics.look.panel is not None

    def _foot_lines(
        self, ids: list[str], row: RowWidget, needs: list[Need], width: int
    ) -> list[list[_Cell]]:
        """Split the buttons at the bottom of a panel-style dialog into lines.

        The lines are filled from the last button backwards. Each button keeps its own
        width, so OK is equally wide in every dialog.
        """
        lines: list[list[tuple[str, int]]] = []
        spares: list[int] = []
        for id_, need in zip(reversed(ids), reversed(needs), strict=True):
            own = min(need.liked.width, width)
            if not lines or self._gap + own > spares[0]:
                lines.insert(0, [])
                spares.insert(0, width + self._gap)
            lines[0].insert(0, (id_, own))
            spares[0] -= self._gap + own
        return [
            _side_by_side(line, aligned_offset(spare, row.align), self._gap)
            for line, spare in zip(lines, spares, strict=True)
        ]

    def _single_line(
        self, id_: str, row: RowWidget, needs: list[Need], width: int
    ) -> list[_Cell] | None:
        """Return a row's cells on one line, or None if they do not fit on one."""
        ids = self._contents[id_]
        gap_count = len(ids) - 1
        liked = [need.liked.width for need in needs]
        spare = width - max(liked) * len(ids)  # with all of one width
        if spare < self._gap * gap_count or not self._metrics.look.panel:
            spare = width - sum(liked)
        affordable_gap = min(self._roomy_gap(id_), spare // max(1, gap_count))
        gap = max(self._gap, affordable_gap)
        room = width - gap * gap_count
        widths = self._row_widths(ids, needs, room)
        if widths is None:
            return None
        left = aligned_offset(room - sum(widths), row.align)
        return _side_by_side(zip(ids, widths, strict=True), left, gap)

    def _row_widths(
        self, ids: list[str], needs: list[Need], room: int
    ) -> list[int] | None:
        """Return the widths of a row's cells, or None if they do not fit.

        If the widgets are all buttons, or can all stretch, they get equal widths,
        unless that would leave one of them too narrow.
        """
        liked = [need.liked.width for need in needs]
        least = [need.least.width for need in needs]
        share = room // len(ids)
        if self._are_all(ids, ButtonWidget):
            if max(least) <= share:
                return [min(share, max(liked))] * len(ids)
            if len(ids) > MOST_UNEVEN_BUTTONS:
                return None
        if all(need.widens for need in needs) and max(liked) <= share:
            return [share] * len(ids)
        if sum(least) > room:
            return None
        claims = [
            _Claim(need.least.width, need.liked.width, need.widens) for need in needs
        ]
        return _shared_out(room, claims)

    def _button_columns(self, needs: list[Need], width: int) -> int:
        """Return how many columns of buttons fit in a width.

        Buttons get less than their preferred width only if that allows two columns.
        """
        liked = max(need.liked.width for need in needs)
        least = max(need.least.width for need in needs)
        roomy = columns_for(len(needs), liked, self._gap, width)
        tight = columns_for(len(needs), least, self._gap, width)
        return max(roomy, min(2, tight))

    def _grid(self, ids: list[str], columns: int, width: int) -> list[list[_Cell]]:
        """Return lines of equal cells, filled from left to right."""
        pitch = (width + self._gap) // columns
        cells = [
            _Cell(id_, index % columns * pitch, pitch - self._gap)
            for index, id_ in enumerate(ids)
        ]
        return [cells[start : start + columns] for start in range(0, len(ids), columns)]

    def _is_container(self, id_: str) -> bool:
        return isinstance(self._widgets[id_], Container)

    def _are_all(self, ids: list[str], *kinds: type) -> bool:
        return all(isinstance(self._widgets[id_], kinds) for id_ in ids)


def _side_by_side(
    widths: Iterable[tuple[str, int]], left: int, gap: int
) -> list[_Cell]:
    """Return a line of cells, given each widget's id and width."""
    cells = []
    for id_, width in widths:
        cells.append(_Cell(id_, left, width))
        left += width + gap
    return cells


def _with_given_size(need: Need, size: Size) -> Need:
    """Return a widget's `Need`, overridden by the size that the skin gives it.

    A widget with a flexible height may still shrink below that size.
    """
    least = size
    if need.deepens:
        width = min(size.width, need.least.width)
        height = min(size.height, need.least.height)
        least = Size(width, height)
    return need._replace(liked=size, least=least)


def _shared_out(room: int, claims: list[_Claim]) -> list[int]:
    """Divide the length `room` among the claims, and return each one's length.

    Spare room is split equally among those that grow. If room is short, each shrinks in
    proportion to how much it can give up.
    """
    spare = room - sum(claim.liked for claim in claims)
    if spare >= 0:
        growers = sum(claim.grows for claim in claims)
        extra = spare // max(1, growers)
        return [liked + extra if grows else liked for _, liked, grows in claims]
    slack = max(1, sum(claim.liked - claim.least for claim in claims))
    lengths = []
    for least, liked, _ in claims:
        change = (liked - least) * spare // slack
        lengths.append(max(least, liked + change))
    return lengths
