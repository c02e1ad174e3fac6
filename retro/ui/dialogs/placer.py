"""Sizes a dialog to suit its text and the screen, and positions its widgets.

`contents.py` says which widgets are visible. The placer then tries the theme's
spacings, from the widest to the tightest, until the widgets fit. At each try,
`blocks.py` divides the dialog between its body and its buttons, and `boxes.py` divides
those further.
"""

from collections.abc import Iterator
from math import ceil

from retro.content.graphics.geometry import Area, Margins, Point, Rect, Size
from retro.content.skin.schema.looks import DialogLook, Theme
from retro.content.skin.schema.model import WindowSpec
from retro.content.skin.schema.vocabulary import Role
from retro.content.skin.schema.widgets import BUTTONS, Place
from retro.ui.dialogs.blocks import Blocks, Plan
from retro.ui.dialogs.contents import BODY_BLOCK, BUTTON_BLOCK, Contents, shown_contents
from retro.ui.messages import Message
from retro.ui.view import View, is_by_touch
from retro.ui.widgets import kind_of
from retro.ui.widgets.measuring import FINGER, FINGERTIP, PHONE, Metrics
from retro.ui.windows.window import Window

FINGER_SHARE = 12  # on a wide screen, a finger takes this fraction of the height
LONGEST_LINE = 40  # in digits
TALL_PANEL = 70  # in percent of its room


class Placer:
    """Works out the size and layout of the dialogs and message boxes on one screen."""

    def __init__(self, view: View, theme: Theme, screen: Rect) -> None:
        self._view = view
        self._theme = theme
        self._screen = screen
        monitor = view.monitor or Size(0, 0)
        self._is_tall = view.skin.is_upright or monitor.height > monitor.width

    def dialog(self, name: str, spec: WindowSpec) -> WindowSpec:
        """Return a window's spec with its size and its widgets' places worked out.

        If the skin gives it a size, the widgets that have no `rect` go in a strip added
        at the bottom.
        """
        look = self._theme.dialog_look
        longest_line = LONGEST_LINE * self._theme.pen.font.width("0")
        return self._placed(name, spec, look, longest_line)

    def message(self, name: str, spec: WindowSpec, message: Message) -> WindowSpec:
        """Return a message box's spec with its size and widgets' places worked out.

        Its buttons go along the bottom. A box of plain text uses the theme's spacing
        for messages, unless the theme keeps dialogs in a panel.
        """
        look = self._theme.dialog_look._replace(buttons="foot")
        if not message.lines and not look.panel:
            own = self._theme.message
            look = look._replace(
                margins=own.margins, gap=own.gap, button_size=own.button_size
            )
        longest_line = max(240, self._screen.width * 5 // 8)
        return self._placed(name, spec, look, longest_line, message)

    def _placed(
        self,
        name: str,
        spec: WindowSpec,
        usual_look: DialogLook,
        longest_line: int,
        message: Message | None = None,
    ) -> WindowSpec:
        """Place a window's widgets with the roomiest spacing that fits.

        If none fits, the tightest is used.
        """
        if not spec.size:
            spec = self._framed(spec)
        window = Window(name, spec, self._screen, "game", is_main=False)
        window.message = message
        ok_is_last = self._theme.dialog_look.align == "right"
        contents = shown_contents(self._view, spec, ok_is_last=ok_is_last)
        for look, finger in self._looks_to_try(usual_look):
            metrics = Metrics(
                view=self._view,
                window=window,
                theme=self._theme,
                look=look,
                finger=finger,
                longest_line=longest_line,
            )
            beside = self._has_buttons_beside(spec, contents, metrics)
            blocks = Blocks(
                spec, contents, metrics, self._screen, buttons_beside=beside
            )
            plan = blocks.plan()
            if plan.fits:
                break
        placed = _with_places(spec, contents, metrics, blocks, plan)
        if spec.size:
            return _with_foot(spec, placed, plan.size.height)
        placed = placed._replace(size=plan.size)
        if look.panel:
            room = look.panel.of(self._screen).overlap(self._screen)
            corner = _corner_in(room, placed.outer_size(self._theme))
            placed = placed._replace(at=corner, fixed=True)
        return placed

    def _framed(self, spec: WindowSpec) -> WindowSpec:
        """Return the spec with the theme's default frame, modal and popup settings."""
        message = self._theme.message
        spec = spec._replace(frame=spec.frame or message.frame, scale=100)
        if not spec.modal and not spec.popup:
            # A stray tap closes a popup, which must not happen to the initials.
            is_popup = not message.modal and spec.role != Role.INITIALS
            spec = spec._replace(modal=message.modal, popup=is_popup)
        return spec

    def _has_buttons_beside(
        self, spec: WindowSpec, contents: Contents, metrics: Metrics
    ) -> bool:
        """Return whether the buttons go beside the body, and not under it."""
        if spec.size or metrics.look.buttons != "side":
            return False
        if metrics.finger and self._is_tall:
            return False
        return BODY_BLOCK in contents and BUTTON_BLOCK in contents

    def _looks_to_try(self, usual: DialogLook) -> Iterator[tuple[DialogLook, int]]:
        """Yield the dialog spacings to try, from the widest to the tightest.

        Each is a `DialogLook`, paired with the size of a touch target in pixels. That
        size is 0 for the spacings that are meant for a mouse.
        """
        spacings = _spacings(usual)
        if is_by_touch(self._view) or self._view.skin.is_upright:
            finger = self._finger_size()
            for side in (ceil(finger), ceil(finger * FINGERTIP / FINGER)):
                button_size = Size(max(side, usual.button_size.width), side)
                for look in spacings:
                    yield look._replace(button_size=button_size), ceil(finger)
        for look in spacings:
            yield look, 0
        # As a last resort, a button is hardly larger than its label.
        line = self._theme.button.pen.font.height + 2
        yield spacings[-1]._replace(button_size=Size(line, line)), 0

    def _finger_size(self) -> float:
        """Return the side of a control that is easy to tap, in the screen's pixels."""
        width, height = self._screen.size
        if self._is_tall:
            return FINGER * max(width / PHONE.width, height / PHONE.height)
        return height / FINGER_SHARE


def _corner_in(room: Rect, size: Size) -> Point:
    """Return the top left corner for a dialog of this size within `room`.

    It is centred, except that a tall one goes at the top, so as not to leave thin
    strips of background above and below.
    """
    corner = room.centred(size).corner
    is_tall = size.height > room.height * TALL_PANEL // 100
    return corner._replace(y=room.y) if is_tall else corner


def _spacings(usual: DialogLook) -> tuple[DialogLook, ...]:
    """Return three versions of a dialog's look, each more tightly spaced.

    Their margins and gap are the usual size, half that size, and one pixel.
    """
    half_margins = Margins(*(ceil(side / 2) for side in usual.margins))
    halved = usual._replace(margins=half_margins, gap=ceil(usual.gap / 2))
    tightest = usual._replace(margins=Margins(1, 1, 1, 1), gap=min(usual.gap, 1))
    return usual, halved, tightest


def _with_places(
    spec: WindowSpec, contents: Contents, metrics: Metrics, blocks: Blocks, plan: Plan
) -> WindowSpec:
    """Return the spec with a `rect` for each visible widget, and no hidden ones."""
    widgets = {id_: each for id_, each in spec.widgets.items() if spec.places[id_].rect}
    places = {id_: spec.places[id_] for id_ in widgets}
    buttons = contents.get(BUTTON_BLOCK, ())
    for id_, offered in blocks.widget_rects(plan):
        widget = spec.widgets[id_]
        settled, rect = kind_of(widget).settle(metrics, widget, offered)
        # In an area, a size of 0 or less would count from the far edge.
        area = Area(rect.x, rect.y, max(1, rect.width), max(1, rect.height))
        inside = BUTTONS if id_ in buttons else spec.places[id_].inside
        widgets[id_] = settled
        places[id_] = Place(area, inside)
    return spec._replace(widgets=widgets, places=places)


def _with_foot(written: WindowSpec, placed: WindowSpec, foot_height: int) -> WindowSpec:
    """Return the window with a strip added at the bottom for auto-placed widgets.

    The other widgets do not move. `written` is the window as the skin defines it, and
    `placed` is the same window after automatic layout.
    """
    assert written.size
    added = _unscaled(foot_height, written.scale)
    places = {}
    has_foot = False
    for id_, place in placed.places.items():
        assert place.rect
        if written.places[id_].rect:
            area = _kept_above_foot(place.rect, added)
        else:
            area = Area(*(_unscaled(value, written.scale) for value in place.rect))
            # A negative y counts from the bottom of the window.
            area = area._replace(y=area.y - added)
            has_foot = True
        places[id_] = place._replace(rect=area)
    if not has_foot:
        return placed
    size = Size(written.size.width, written.size.height + added)
    return placed._replace(places=places, size=size)


def _kept_above_foot(area: Area, foot_height: int) -> Area:
    """Adjust a bottom-relative area so that it stays put as its window gets taller."""
    if area.y < 0:
        area = area._replace(y=area.y - foot_height)
    if area.height <= 0:
        area = area._replace(height=area.height - foot_height)
    return area


def _unscaled(pixels: int, percent: int) -> int:
    """Return the length that gives at least `pixels` when scaled by `percent`."""
    return ceil(pixels * 100 / percent)
