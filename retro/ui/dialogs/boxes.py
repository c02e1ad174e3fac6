"""Rows, columns and groups: how large they are, and where each thing in them goes."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from retro.content.graphics.geometry import Margins, Rect, Size
from retro.content.skin.schema import widgets as specs
from retro.content.skin.schema.widgets import (
    ButtonWidget,
    Container,
    GroupWidget,
    RowWidget,
    Widget,
)
from retro.ui.widgets import WIDGET_KINDS
from retro.ui.widgets.labels import group_margins, heading_width
from retro.ui.widgets.measuring import Metrics, Need, columns_for

Cell = tuple[str, int, int]  # a widget, its distance from the left, and its width


class Boxes:
    """A tree of widgets, measured with one set of metrics."""

    def __init__(
        self,
        metrics: Metrics,
        widgets: dict[str, Widget],
        contents: dict[str, list[str]],
        sizes: dict[str, Size],
    ) -> None:
        self._metrics, self._widgets, self._contents, self._sizes = (
            metrics,
            widgets,
            contents,
            sizes,
        )
        self._gap = metrics.look.gap
        self._needs: dict[tuple[str, int], Need] = {}

    def need(self, id_: str, width: int) -> Need:
        if (id_, width) not in self._needs:
            widget = self._widgets[id_]
            if isinstance(widget, Container):
                need = self._container_need(id_, width)
            else:
                need = WIDGET_KINDS[type(widget)].measure(self._metrics, widget, width)
            if size := self._sizes.get(id_):
                least = Size(*map(min, size, need.least)) if need.deepens else size
                need = need._replace(liked=size, least=least)
            self._needs[id_, width] = need
        return self._needs[id_, width]

    def place(self, id_: str, rect: Rect) -> Iterator[tuple[str, Rect]]:
        """Each widget from this one down, with its place. Lines that deepen share the spare height."""
        yield id_, rect
        if not isinstance(self._widgets[id_], Container):
            return
        room = rect.within(self._margins(id_))
        lines = self._lines(id_, room.width)
        needs, gaps = list(map(self._line_need, lines)), self._gaps(lines)
        claims = [
            (need.least.height, need.liked.height, need.deepens) for need in needs
        ]
        heights = _shared(room.height - sum(gaps), claims)
        top = room.y
        for line, height, gap in zip(lines, heights, gaps, strict=True):
            for inner, left, width in line:
                cell, need = (
                    Rect(room.x + left, top, width, height),
                    self.need(inner, width),
                )
                if not (need.deepens or isinstance(self._widgets[inner], Container)):
                    cell = cell.centred(Size(width, need.liked.height))
                yield from self.place(inner, cell)
            top += height + gap

    def _margins(self, id_: str) -> Margins:
        is_group = isinstance(self._widgets[id_], GroupWidget)
        return (
            group_margins(self._metrics.theme, self._metrics.look)
            if is_group
            else Margins()
        )

    def _container_need(self, id_: str, width: int) -> Need:
        widget, (left, top, right, bottom) = self._widgets[id_], self._margins(id_)
        inner = [self.need(each, width - left - right) for each in self._contents[id_]]
        liked, least = (
            max(need.liked.width for need in inner),
            max(need.least.width for need in inner),
        )
        if isinstance(widget, RowWidget):
            is_even = self._are_all(self._contents[id_], ButtonWidget)
            liked = (
                liked * len(inner)
                if is_even
                else sum(need.liked.width for need in inner)
            )
            liked += self._roomy_gap(id_) * (len(inner) - 1)
        heading = (
            heading_width(self._metrics, widget)
            if isinstance(widget, GroupWidget)
            else 0
        )
        is_group, lines = (
            isinstance(widget, GroupWidget),
            self._lines(id_, width - left - right),
        )
        needs, fixed = (
            list(map(self._line_need, lines)),
            top + sum(self._gaps(lines)) + bottom,
        )
        return Need(
            Size(
                max(heading, left + liked + right),
                fixed + sum(need.liked.height for need in needs),
            ),
            Size(
                max(heading, left + least + right),
                fixed + sum(need.least.height for need in needs),
            ),
            is_group or any(need.widens for need in inner),
            bool(bottom)
            or any(
                need.deepens for need in inner
            ),  # a box reaches down as far as its neighbour
        )

    def _line_need(self, line: list[Cell]) -> Need:
        needs = [self.need(id_, width) for id_, _, width in line]
        liked, least = (
            max(need.liked.height for need in needs),
            max(need.least.height for need in needs),
        )
        return Need(
            Size(0, liked), Size(0, least), deepens=any(need.deepens for need in needs)
        )

    def _gaps(self, lines: list[list[Cell]]) -> list[int]:
        """Below each line. What is under a label, and a run of check boxes, stand closer."""
        ids = [[id_ for id_, _, _ in line] for line in lines]
        return [
            min(self._gap, 2)
            if (
                self._are_all(above, specs.LabelWidget)
                and not self._are_all(below, GroupWidget)
            )
            or self._are_all(above + below, specs.CheckWidget, specs.RadioWidget)
            else self._gap
            for above, below in pairwise(ids)
        ] + [0]

    def _roomy_gap(self, row: str) -> int:
        """Where there is room, columns stand further apart than single widgets."""
        has_columns = any(
            isinstance(self._widgets[id_], Container) for id_ in self._contents[row]
        )
        return max(self._gap, 2 * self._metrics.digit) if has_columns else self._gap

    def _lines(self, id_: str, width: int) -> list[list[Cell]]:
        """What has no room side by side goes on below. A group's buttons fill as many columns as fit."""
        widget, ids = self._widgets[id_], self._contents[id_]
        needs = [self.need(each, width) for each in ids]
        if isinstance(widget, RowWidget):
            spare = width - sum(need.liked.width for need in needs)
            gap = max(
                self._gap, min(self._roomy_gap(id_), spare // max(1, len(ids) - 1))
            )
            room = width - gap * (len(ids) - 1)
            if widths := self._row_widths(ids, needs, room):
                spare = room - sum(widths)
                first = {"left": 0, "centre": spare // 2, "right": spare}[widget.align]
                lefts = accumulate((each + gap for each in widths), initial=first)
                return [list(zip(ids, lefts, widths, strict=False))]
        columns = 1
        are_buttons = self._are_all(ids, ButtonWidget, specs.CheckWidget)
        if are_buttons and isinstance(widget, RowWidget | GroupWidget):
            liked, least = (
                max(need.liked.width for need in needs),
                max(need.least.width for need in needs),
            )
            roomy, tight = (
                columns_for(len(ids), each, self._gap, width) for each in (liked, least)
            )
            columns = max(roomy, min(2, tight))
        pitch = (width + self._gap) // columns
        cells = [
            (each, n % columns * pitch, pitch - self._gap) for n, each in enumerate(ids)
        ]
        return [cells[start : start + columns] for start in range(0, len(ids), columns)]

    def _row_widths(
        self, ids: list[str], needs: list[Need], room: int
    ) -> list[int] | None:
        """Equal, for buttons and for things that all widen, if that cuts none. None if they do not fit."""
        liked, least = (
            [need.liked.width for need in needs],
            [need.least.width for need in needs],
        )
        share = room // len(ids)
        if self._are_all(ids, ButtonWidget) and max(least) <= share:
            return [min(share, max(liked))] * len(ids)
        if (
            self._are_all(ids, ButtonWidget) and len(ids) > 3
        ):  # two even lines look better than an uneven one
            return None
        if all(need.widens for need in needs) and max(liked) <= share:
            return [share] * len(ids)
        claims = [(need.least.width, need.liked.width, need.widens) for need in needs]
        return _shared(room, claims) if sum(least) <= room else None

    def _are_all(self, ids: list[str], *kinds: type) -> bool:
        return all(isinstance(self._widgets[id_], kinds) for id_ in ids)


def _shared(room: int, claims: list[tuple[int, int, bool]]) -> list[int]:
    """Share out a length. Each claim is its least, what it would like, and whether it takes more."""
    spare = room - sum(liked for _, liked, _ in claims)
    if spare >= 0:
        takers = max(1, sum(grows for *_, grows in claims))
        return [liked + spare // takers * grows for _, liked, grows in claims]
    slack = max(1, sum(liked - least for least, liked, _ in claims))
    return [
        max(least, liked + (liked - least) * spare // slack)
        for least, liked, _ in claims
    ]
