"""Sizes a dialog to its words and its screen, and gives each of its widgets a place."""

from collections.abc import Iterator
from math import ceil

from retro.content.graphics.geometry import Area, Margins, Rect, Size
from retro.content.skin.schema import widgets as specs
from retro.content.skin.schema.looks import DialogLook, Theme
from retro.content.skin.schema.model import WindowSpec
from retro.content.skin.schema.vocabulary import ActionName, Role
from retro.content.skin.schema.widgets import BUTTONS, Container, Place, Widget
from retro.ui.dialogs.boxes import Boxes
from retro.ui.view import Do, Line, View
from retro.ui.widgets import WIDGET_KINDS
from retro.ui.widgets.measuring import Metrics
from retro.ui.windows.window import Window

PHONE = Size(390, 720)
FINGER, FINGERTIP = 44, 32  # in the pixels of that phone
FINGER_SHARE = 12  # on a wide screen, a finger takes this fraction of the height
LONGEST_LINE = 40  # in digits
_BODY, _BUTTONS = "\0body", "\0buttons"  # no skin can write these names


class Placer:
    def __init__(self, view: View, theme: Theme, screen: Rect) -> None:
        self._view, self._theme, self._screen = view, theme, screen
        width, height = view.monitor or (0, 0)
        self._is_tall = view.skin.is_upright or height > width

    def dialog(self, name: str, spec: WindowSpec) -> WindowSpec:
        """A window as it opens now. Where it has a size of its own, what has no `rect` goes below that."""
        if spec.size and all(place.rect for place in spec.places.values()):
            return spec
        look, digit = self._theme.dialog_look, self._theme.pen.font.width("0")
        return self._placed(name, spec, look, LONGEST_LINE * digit, ())

    def message(
        self, name: str, spec: WindowSpec, lines: tuple[Line, ...]
    ) -> WindowSpec:
        """A message box has its own measures, and its buttons along the foot."""
        message, look = (
            self._theme.message,
            self._theme.dialog_look._replace(buttons="foot"),
        )
        if not (lines or look.panel):
            look = look._replace(
                margins=message.margins,
                gap=message.gap,
                button_size=message.button_size,
            )
        return self._placed(
            name, spec, look, max(240, self._screen.width * 5 // 8), lines
        )

    def _placed(
        self,
        name: str,
        spec: WindowSpec,
        usual: DialogLook,
        longest_line: int,
        lines: tuple[Line, ...],
    ) -> WindowSpec:
        spec = spec if spec.size else self._framed(spec)
        window, contents = (
            Window(name, spec, self._screen, "game", is_main=False),
            self._contents(spec),
        )
        widgets: dict[str, Widget] = {
            **spec.widgets,
            _BODY: specs.ColumnWidget(spec.where),
        }
        sizes = {id_: place.size for id_, place in spec.places.items() if place.size}
        roots = sorted(contents.keys() & {_BODY, _BUTTONS})
        may_be_beside = not spec.size and _BODY in contents
        for look, finger in self._looks(usual):
            metrics = Metrics(
                self._view, window, self._theme, look, finger, longest_line, lines
            )
            is_beside = (
                may_be_beside
                and look.buttons == "side"
                and not (finger and self._is_tall)
            )
            column, row = (
                specs.ColumnWidget(spec.where),
                specs.RowWidget(spec.where, look.align),
            )
            widgets[_BUTTONS] = column if is_beside else row
            boxes = Boxes(metrics, widgets, contents, sizes)
            size, blocks, fits = self._blocks(spec, boxes, look, roots, is_beside)
            if fits:
                break
        widgets = {
            id_: widget for id_, widget in spec.widgets.items() if spec.places[id_].rect
        }
        places = {id_: spec.places[id_] for id_ in widgets}
        for id_, rect in (
            each for block in blocks.items() for each in boxes.place(*block)
        ):
            if id_ in spec.widgets:
                widget = spec.widgets[id_]
                widgets[id_], rect = WIDGET_KINDS[type(widget)].settle(
                    metrics, widget, rect
                )
                inside = (
                    BUTTONS
                    if id_ in contents.get(_BUTTONS, ())
                    else spec.places[id_].inside
                )
                places[id_] = Place(
                    Area(*rect.corner, max(1, rect.width), max(1, rect.height)), inside
                )
        if spec.size:
            return _with_foot(
                spec, spec._replace(widgets=widgets, places=places), size.height
            )
        return spec._replace(size=size, widgets=widgets, places=places)

    def _framed(self, spec: WindowSpec) -> WindowSpec:
        """With the frame and the manners of the theme's dialogs. Initials must outlast a stray tap."""
        message, panel = self._theme.message, self._theme.dialog_look.panel
        spec = spec._replace(frame=spec.frame or message.frame, scale=100)
        if not (spec.modal or spec.popup):
            spec = spec._replace(
                modal=message.modal,
                popup=not message.modal and spec.role != Role.INITIALS,
            )
        return (
            spec._replace(at=panel.of(self._screen).corner, fixed=True)
            if panel
            else spec
        )

    def _contents(self, spec: WindowSpec) -> dict[str, list[str]]:
        """What each container shows now. An empty one is left out, and so is what lies in a deleted one."""
        contents: dict[str, list[str]] = {}
        for id_, widget in spec.widgets.items():
            place = spec.places[id_]
            if not place.rect and self._is_shown(widget, place):
                outer = spec.widgets.get(place.inside)
                usual = _BUTTONS if isinstance(widget, specs.ButtonWidget) else _BODY
                is_inside = place.inside and (
                    outer is None or isinstance(outer, Container)
                )
                contents.setdefault(place.inside if is_inside else usual, []).append(
                    id_
                )

        def has_contents(id_: str) -> bool:
            if id_ in contents:
                contents[id_] = list(filter(has_contents, contents[id_]))
            return bool(contents.get(id_)) or not isinstance(
                spec.widgets.get(id_), Container | None
            )

        if self._theme.dialog_look.align == "right":  # there, OK is last
            contents.get(_BUTTONS, []).sort(
                key=lambda id_: (id_ == "ok", id_ == "cancel")
            )
        empty = [root for root in (_BODY, _BUTTONS) if not has_contents(root)]
        return {id_: inside for id_, inside in contents.items() if id_ not in empty}

    def _is_shown(self, widget: Widget, place: Place) -> bool:
        """Also not a button whose window was deleted, nor a label whose value does not apply."""
        view = self._view
        if (
            isinstance(widget, specs.ButtonWidget)
            and widget.action.name == ActionName.NOTHING
        ):
            return False
        if isinstance(widget, specs.LabelWidget) and not view.text(
            widget.value or widget.text
        ):
            return False
        return place.applies(view.conditions, lambda action: view.enabled(Do(action)))

    def _looks(self, usual: DialogLook) -> Iterator[tuple[DialogLook, int]]:
        """From the roomiest to the tightest, each with the size of a finger."""
        view, (width, height) = self._view, self._screen.size
        margins = Margins(*(ceil(side / 2) for side in usual.margins))
        halved = usual._replace(margins=margins, gap=ceil(usual.gap / 2))
        spacings = (
            usual,
            halved,
            usual._replace(margins=Margins(1, 1, 1, 1), gap=min(usual.gap, 1)),
        )
        if "touch" in view.conditions or view.skin.is_upright:
            shrinking = max(width / PHONE.width, height / PHONE.height)
            finger = FINGER * shrinking if self._is_tall else height / FINGER_SHARE
            for side in (ceil(finger), ceil(finger * FINGERTIP / FINGER)):
                size = Size(max(side, usual.button_size.width), side)
                yield from (
                    (look._replace(button_size=size), ceil(finger)) for look in spacings
                )
        yield from ((look, 0) for look in spacings)
        line = self._theme.button.pen.font.height + 2
        yield spacings[-1]._replace(button_size=Size(line, line)), 0

    def _blocks(
        self,
        spec: WindowSpec,
        boxes: Boxes,
        look: DialogLook,
        roots: list[str],
        is_beside: bool,
    ) -> tuple[Size, dict[str, Rect], bool]:
        """The size of the contents, the places of the body and the buttons, and whether all that fits."""
        left, top, right, bottom = look.margins
        panel = (
            look.panel.of(self._screen).overlap(self._screen)
            if look.panel and not spec.size
            else None
        )
        frame = spec._replace(size=None).outer_size(self._theme)
        room = Size(
            *(
                whole - part
                for whole, part in zip((panel or self._screen).size, frame, strict=True)
            )
        )
        is_beside &= _BUTTONS in roots
        side = (
            boxes.need(_BUTTONS, room.width).liked.width + 2 * look.gap
            if is_beside
            else 0
        )
        stacked = [_BODY] if is_beside else roots
        widest = max(
            (boxes.need(root, room.width).liked.width for root in stacked), default=0
        )
        liked = left + widest + side + right
        width = min(
            max(spec.least.width if spec.least else liked, self._title_width(spec)),
            room.width,
        )
        width = spec.inner_size.width or (
            room.width if panel or self._view.skin.is_upright else width
        )
        inner = width - left - side - right
        needs = [boxes.need(root, inner) for root in stacked]
        apart = (2 * look.gap if look.gap < top else look.gap) * (len(stacked) - 1)
        least = top + apart + bottom + sum(need.least.height for need in needs)
        wanted = top + apart + bottom + sum(need.liked.height for need in needs)
        beside = (
            top + boxes.need(_BUTTONS, side).liked.height + bottom if is_beside else 0
        )
        height = max(
            wanted, beside, spec.least.height if spec.least and not spec.size else 1
        )
        height = room.height if panel else max(min(height, room.height), least)
        area = Rect(left, top, inner, height - top - bottom)
        blocks = dict.fromkeys(roots, area)
        if is_beside:
            blocks[_BUTTONS] = area._replace(
                x=area.right + 2 * look.gap, width=side - 2 * look.gap
            )
        elif len(roots) == 2:
            foot = needs[1].liked.height
            blocks[_BODY] = area.within(Margins(bottom=foot + apart))
            blocks[_BUTTONS] = area.within(Margins(top=area.height - foot))
        fits = max(least, beside) <= room.height and all(
            need.least.width <= inner for need in needs
        )
        return Size(width, height), blocks, fits

    def _title_width(self, spec: WindowSpec) -> int:
        """The width of the contents under which the title just fits."""
        if spec.frame is None:
            return 0
        frame, (left, _, right, _) = spec.frame, spec.frame.border
        beside = (
            self._screen.width - frame.caption.of(self._screen).width - left - right
        )
        return frame.pen.font.width(f"{self._view.text(spec.title)}00") + beside


def _with_foot(drawn: WindowSpec, placed: WindowSpec, height: int) -> WindowSpec:
    """Make a window that has a size deeper, for its placed widgets. Nothing else in it moves."""
    assert drawn.size
    added, places = -(-height * 100 // drawn.scale), dict(placed.places)
    for id_, place in places.items():
        assert place.rect
        if drawn.places[id_].rect:  # what hangs on the bottom edge stays where it was
            x, y, across, down = place.rect
            area = Area(
                x,
                y - added if y < 0 else y,
                across,
                down - added if down <= 0 else down,
            )
        else:
            x, y, across, down = (-(-side * 100 // drawn.scale) for side in place.rect)
            area = Area(x, y - added, across, down)
        places[id_] = place._replace(rect=area)
    has_foot = any(not drawn.places[id_].rect for id_ in places)
    deeper = Size(drawn.size.width, drawn.size.height + added)
    return placed._replace(places=places, size=deeper) if has_foot else placed
