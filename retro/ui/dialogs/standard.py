"""Standard dialogs: the engine places a window's widgets in rows, to suit its words and its screen."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from retro.content.graphics.geometry import Area, Margins, Point, Rect, Size
from retro.content.skin.schema import widgets as specs
from retro.content.skin.schema.looks import MAX_SCREEN, DialogLook, Theme
from retro.content.skin.schema.model import WindowSpec
from retro.content.skin.schema.widgets import Widget
from retro.game.statistics import BEST_PLAYERS_KEPT
from retro.ui.canvas import mnemonic
from retro.ui.dialogs.messages import LABEL_PADDING, measure
from retro.ui.view import Do, View
from retro.ui.windows.window import ALPHABETS

PHONE = Size(390, 720)
FINGER, FINGERTIP = 44, 32  # in the pixels of that phone
LONGEST_LINE = 36  # characters, past which a text would rather wrap than widen its window
TIGHT_PADDING = 2
LIST_INDENT = 3  # of the text in a list, which its headings follow
Row = dict[str, Widget]


class _Need(NamedTuple):
    """The height that a row would like, and the least that will do."""

    liked: int
    least: int
    stretches: bool = False


def arranged(spec: WindowSpec, view: View, theme: Theme, screen: Size) -> WindowSpec:
    """The window with every widget in its place. The controls are as large as the screen has room for."""
    widgets = {name: widget for name, widget in spec.widgets.items() if _is_offered(widget, view)}
    spec = spec._replace(widgets=widgets, extras=tuple(name for name in spec.extras if name in widgets))
    if not spec.rows:
        return _with_extras(spec, _Arranger(view, theme, _usual_look(theme))) if spec.extras else spec
    if spec.frame is None:
        spec = spec._replace(frame=theme.message.frame, modal=not spec.popup)
    spec = spec._replace(scale=100, footer=0)
    outer = spec.outer_size(theme)
    room = Size(screen.width - outer.width + spec.size.width, screen.height - outer.height + spec.size.height)
    names = [*spec.rows[:-1], spec.extras, spec.rows[-1]]
    rows = [{name: spec.widgets[name] for name in row if name in spec.widgets} for row in names]
    rows = [row for row in rows if row]
    for look in _looks(view, theme, screen):
        size, placed = _Arranger(view, theme, look).window(spec, rows, room)
        if size.fits(room):
            break
    others = {name: widget for name, widget in spec.widgets.items() if name not in placed}
    return spec._replace(size=size, widgets=others | placed)


def _is_offered(widget: Widget, view: View) -> bool:
    needed = widget.only_with if isinstance(widget, specs.ButtonWidget) else None
    return needed is None or view.enabled(Do(needed))


def _usual_look(theme: Theme) -> DialogLook:
    message = theme.message
    return theme.dialog or DialogLook(message.margins, message.gap // 2, message.button_size)


def _looks(view: View, theme: Theme, screen: Size) -> Iterator[DialogLook]:
    """From the roomiest to the tightest."""
    usual = _usual_look(theme)
    tight = usual._replace(margins=Margins(2, 2, 2, 2), gap=min(usual.gap, 2))
    if view.touch or view.skin.is_upright:
        shrinking = max(screen.width / PHONE.width, screen.height / PHONE.height)
        for look, side in ((usual, FINGER), (tight, FINGER), (tight, FINGERTIP)):
            least = ceil(side * shrinking)
            yield look._replace(button_size=Size(*(max(least, each) for each in look.button_size)))
    yield usual
    yield tight
    line = theme.button.pen.font.height + 2
    yield tight._replace(gap=1, button_size=Size(line, line))


def _with_extras(spec: WindowSpec, arranger: "_Arranger") -> WindowSpec:
    """They go into a footer, so that nothing else moves. The window's scale applies to it too."""
    row = {name: spec.widgets[name] for name in spec.extras}
    gap, width = arranger.look.gap, spec.inner_size.width
    strip = Rect(gap, 0, width - 2 * gap, arranger.need(row, width - 2 * gap).liked)
    added = -(-(strip.height + 2 * gap) * 100 // spec.scale)
    widgets = dict(spec.widgets)
    for name, widget in widgets.items():
        x, y, across, down = widget.rect  # what hangs on the bottom edge stays where it was
        area = Area(x, y - added if y < 0 else y, across, down - added if down <= 0 else down)
        widgets[name] = widget._replace(rect=area)
    for name, widget in arranger.placed(row, strip._replace(y=gap)).items():
        x, y, across, down = (-(-side * 100 // spec.scale) for side in widget.rect)
        widgets[name] = widget._replace(rect=Area(x, y - added, across, down))
    return spec._replace(widgets=widgets, footer=spec.footer + added)


class _Arranger:
    def __init__(self, view: View, theme: Theme, look: DialogLook) -> None:
        self._view, self._theme, self.look = view, theme, look
        self._pen = theme.pen._replace(colour=theme.message.pen.colour)
        self._letter, self._line = self._pen.font.width("0"), self._pen.font.height + self._pen.leading

    def window(self, spec: WindowSpec, rows: list[Row], room: Size) -> tuple[Size, Row]:
        """Its size, which is larger than the room only if nothing more can give way, and its widgets."""
        left, top, right, bottom = self.look.margins
        gap = self.look.gap
        width = max(1, min(self._window_width(spec, rows), room.width) - left - right)
        needs = [self.need(row, width) for row in rows]
        fixed = top + gap * (len(rows) - 1) + bottom
        liked_height, least = (fixed + sum(need[index] for need in needs) for index in (0, 1))
        height = max(min(spec.size.height if spec.size.height >= least else liked_height, room.height), least)
        spare, stretching = height - least, sum(need.stretches for need in needs)
        placed, y = dict[str, Widget](), top
        for row, need, below in zip(rows, needs, [*rows[1:], None], strict=False):
            rect = Rect(left, y, width, need.least + (spare // stretching if need.stretches else 0))
            if below is None and not need.stretches:
                rect = rect._replace(y=height - bottom - rect.height)
            placed |= self.placed(row, rect, below)
            y = rect.bottom + gap
        return Size(left + width + right, height), placed

    def _window_width(self, spec: WindowSpec, rows: list[Row]) -> int:
        """As the skin gives it, or else as its rows and its title would like."""
        if spec.size.width > 1:
            return spec.size.width
        margins = self.look.margins.left + self.look.margins.right
        liked = [self._liked_width(row) + margins for row in rows]
        if spec.frame:
            beside = spec.size.width - spec.frame.caption.of(Rect(0, 0, *spec.outer_size(self._theme))).width
            liked.append(spec.frame.pen.font.width(self._view.text(spec.title)) + beside + self._letter)
        return max(liked, default=1)

    def need(self, row: Row, width: int) -> _Need:
        if _are_all(row, specs.ButtonWidget):
            return self._grid_need(len(row), self._button_columns(row, width))
        needs = [
            self._need(widget, each)
            for widget, each in zip(row.values(), self._widths(row, width), strict=True)
        ]
        return _Need(
            max(n.liked for n in needs), max(n.least for n in needs), any(n.stretches for n in needs)
        )

    def placed(self, row: Row, rect: Rect, below: Row | None = None) -> Row:
        """`below` is the next row, if this is not the last."""
        gap, widths = self.look.gap, self._widths(row, rect.width)
        if _are_all(row, specs.ButtonWidget):
            cells = self._button_cells(row, rect, fills=below is not None)
        elif (
            below and len(row) > 1 and _are_all(row, specs.LabelWidget) and _are_all(below, specs.ListWidget)
        ):
            # The headings of its columns.
            pitch = (rect.width - 2 * LIST_INDENT) // len(row)
            cells = [rect._replace(x=rect.x + LIST_INDENT + n * pitch, width=pitch) for n in range(len(row))]
        else:
            cells = [
                rect._replace(x=rect.x + sum(widths[:n]) + n * gap, width=w) for n, w in enumerate(widths)
            ]
        return {name: self._at(widget, cell) for (name, widget), cell in zip(row.items(), cells, strict=True)}

    def _at(self, widget: Widget, cell: Rect) -> Widget:
        gap, area = self.look.gap, Area(cell.x, cell.y, max(1, cell.width), max(1, cell.height))
        match widget:
            case specs.LabelWidget() | specs.ChartWidget() | specs.TextWidget():
                return widget._replace(rect=area, pen=widget.pen or self._pen)
            case specs.ListWidget():
                return widget._replace(rect=area, row_height=self._row_height(widget))
            case specs.KeypadWidget():
                columns = self._key_columns(widget, cell.width)
                key = Size(max(1, (cell.width + gap) // columns - gap), self.look.button_size.height)
                step = Point(key.width + gap, key.height + gap)
                return widget._replace(rect=Area(*cell.corner, *key), step=step, columns=columns)
        return widget._replace(rect=area)

    def _liked_width(self, row: Row) -> int:
        widths = [self._width(widget) for widget in row.values()]
        if _are_all(row, specs.ButtonWidget):
            widths = [max(widths)] * min(len(row), 3)
        return sum(widths) + self.look.gap * (len(widths) - 1)

    def _widths(self, row: Row, width: int) -> list[int]:
        """Buttons and pictures keep their widths. The others share the rest, equally if that cuts none."""
        liked = [self._width(widget) for widget in row.values()]
        is_fixed = [
            isinstance(w, specs.ButtonWidget) or bool(getattr(w, "sprite", None)) for w in row.values()
        ]
        loose = [each for each, fixed in zip(liked, is_fixed, strict=True) if not fixed]
        rest = width - self.look.gap * (len(row) - 1) - (sum(liked) - sum(loose))
        is_equal = max(loose, default=0) * len(loose) <= rest
        return [
            each if fixed else max(1, rest // len(loose) if is_equal else rest * each // max(1, sum(loose)))
            for each, fixed in zip(liked, is_fixed, strict=True)
        ]

    def _width(self, widget: Widget) -> int:
        longest, button = LONGEST_LINE * self._letter, self.look.button_size
        match widget:
            case specs.LabelWidget():
                text = self._view.text(widget.text)
                return measure(text, widget.pen or self._pen, Size(longest, MAX_SCREEN)).width
            case specs.ButtonWidget():
                font = (widget.look or self._theme.button).pen.font
                # A sign needs only a square.
                least = button.height if len(widget.label) == 1 else button.width
                return max(least, font.width(mnemonic(widget.label)[0]) + 2 * LABEL_PADDING)
            case specs.FieldWidget():
                return min(longest, (ALPHABETS[widget.source][1] + 3) * self._letter)
            case specs.KeypadWidget():
                return -(-len(widget.characters) // 3) * (button.height + self.look.gap)
            case specs.PanelWidget():
                return widget.sprite.size.width if widget.sprite else 1
            case specs.TextWidget():
                return longest * 3 // 2
        return longest

    def _need(self, widget: Widget, width: int) -> _Need:
        line = self._line
        match widget:
            case specs.LabelWidget():
                text = self._view.text(widget.text)
                height = measure(text, widget.pen or self._pen, Size(width, MAX_SCREEN)).height
            case specs.ButtonWidget() | specs.FieldWidget():
                height = self.look.button_size.height
            case specs.KeypadWidget():
                return self._grid_need(len(widget.characters), self._key_columns(widget, width))
            case specs.PanelWidget():
                height = widget.sprite.size.height if widget.sprite else 1
            case specs.ListWidget():
                pitch = self._row_height(widget)
                rows = len(self._view.list_rows(widget.source).labels) if widget.source == "languages" else 0
                return _Need(max(2, rows or BEST_PLAYERS_KEPT) * pitch + 2, 2 * pitch + 2, stretches=True)
            case specs.TextWidget():
                return _Need(16 * line, 4 * line, stretches=True)
            case _:
                return _Need(7 * line, 3 * line, stretches=True)
        return _Need(height, height)

    def _row_height(self, widget: specs.ListWidget) -> int:
        is_for_fingers = self._view.touch or self._view.skin.is_upright or widget.rows_are_buttons
        is_only_read = widget.source == "players" or (widget.action is not None and not is_for_fingers)
        usual = self._theme.list.pen.font.height + 1 if is_only_read else self.look.button_size.height
        return widget.row_height or usual

    def _grid_need(self, count: int, columns: int) -> _Need:
        height = -(-count // columns) * (self.look.button_size.height + self.look.gap) - self.look.gap
        return _Need(height, height)

    def _columns(self, count: int, narrowest: int, width: int) -> int:
        """As few lines as there can be, and those evenly filled."""
        most = max(1, (width + self.look.gap) // (narrowest + self.look.gap))
        return max(1, -(-count // max(1, -(-count // most))))

    def _key_columns(self, keypad: specs.KeypadWidget, width: int) -> int:
        return self._columns(len(keypad.characters), self.look.button_size.height, width)

    def _tight_widths(self, row: Row) -> list[int]:
        """A label would rather come close to its edges than take another line."""
        widths = (self._width(button) - 2 * (LABEL_PADDING - TIGHT_PADDING) for button in row.values())
        return [max(width, self.look.button_size.width) for width in widths]

    def _button_columns(self, row: Row, width: int) -> int:
        widths = self._tight_widths(row)
        if sum(widths) + self.look.gap * (len(row) - 1) <= width:
            return len(row)
        return self._columns(len(row), max(widths), width)

    def _button_cells(self, row: Row, rect: Rect, *, fills: bool) -> list[Rect]:
        """All are equally wide, unless only their own widths keep them on one line."""
        gap, columns, widths = self.look.gap, self._button_columns(row, rect.width), self._tight_widths(row)
        pitch = (rect.width + gap) // columns
        if columns > 1 and max(widths) > pitch - gap:
            share = (rect.width + gap - sum(widths)) // columns
            return [
                rect._replace(x=rect.x + sum(widths[:n]) + n * share, width=width + share - gap)
                for n, width in enumerate(widths)
            ]
        if not fills:
            pitch = min(pitch, max(map(self._width, row.values())) + gap)
        spare = rect.width + gap - pitch * columns
        left = rect.x + {"left": 0, "centre": spare // 2, "right": spare}[self.look.align]
        first = Rect(left, rect.y, pitch - gap, self.look.button_size.height)
        return [specs.grid_cell(first, Point(pitch, first.height + gap), columns, n) for n in range(len(row))]


def _are_all(row: Row, kind: type) -> bool:
    return all(isinstance(widget, kind) for widget in row.values())
