"""The open windows of one screen: their order, places and states."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.looks import Theme
from retro.content.skin.schema.model import ScreenSpec, WindowSpec
from retro.content.skin.schema.vocabulary import Role
from retro.ui.windows.window import Placement, Program, Window

# Which sides a sizing drag moves: -1 is left or top, and 1 is right or bottom.
Edges = Point
KEY_STEP = 9
GRIP = 24  # this much of a window always stays on the screen


class Outline(NamedTuple):
    """Of a window that is being moved or sized, in that window's own coordinates."""

    window: Window
    rect: Rect


class WindowManager:
    def __init__(
        self, screen: ScreenSpec, theme: Theme, *, confines: bool, is_shared: bool
    ) -> None:
        """With `confines`, no window leaves the screen, and the desktop's hide the game only while in use."""
        self.screen, self.theme, self._confines = screen, theme, confines
        self._is_shared = is_shared
        self.windows: list[Window] = []  # from back to front
        self.active: Window | None = None
        self.pulled = 0  # how far the whole screen has been dragged down
        self.outline: Outline | None = None
        self.steering: str | None = (
            None  # `move` or `size`, while the keyboard does that
        )
        self._steered = Edges()
        self._opened = count()

    def named(self, name: str) -> Window | None:
        return next((window for window in self.windows if window.name == name), None)

    def open(
        self, name: str, spec: WindowSpec, program: Program, *, is_main: bool = False
    ) -> Window:
        window = self.named(name)
        if window is None:
            window = Window(name, spec, self._first_rect(spec), program, is_main)
            window.opened = next(self._opened)
            self.windows.append(window)
        window.minimised = False
        self.activate(window)
        return window

    def add_touch_window(self, name: str, spec: WindowSpec, program: Program) -> None:
        """Put it just above the main windows, and leave the active one as it is."""
        above = (
            max(
                (index for index, window in enumerate(self.windows) if window.is_main),
                default=-1,
            )
            + 1
        )
        self.windows.insert(
            above, Window(name, spec, self._first_rect(spec), program, is_main=True)
        )

    def close(self, window: Window) -> None:
        owned = [
            other
            for other in self.windows
            if window.spec.role == Role.HELP and other.program == "help"
        ]
        self.windows = [
            other for other in self.windows if other not in (window, *owned)
        ]
        if self.active not in self.windows:
            self.end_outline(keep=False)
            others = [
                other
                for other in self.windows
                if other.name not in self.screen.touch_windows
            ]
            shown = [other for other in others if not other.minimised]
            self.active = next(reversed(shown or others or self.windows), None)
            self.active = self.active and (self.blocker_of(self.active) or self.active)

    def activate(self, window: Window, *, raises: bool = True) -> None:
        """Give a window the keys, and close the popups. One that a dialog blocks is reached through that."""
        self.end_outline(keep=False)
        self.windows = [
            other for other in self.windows if other is window or not other.is_popup
        ]
        self.active = window
        is_touch = window.name in self.screen.touch_windows
        if is_touch and self.screen.windows:  # the keys stay with the game
            self.active = self.named(self.screen.windows[-1]) or window
        if window.program != "desktop" and (is_touch or self._confines):
            self.windows.sort(key=lambda other: other.program != "desktop")
        if raises and (window.spec.frame or not window.is_main):
            self.windows.remove(window)
            self.windows.append(window)
        if window.is_main:  # not even a maximised window may hide the touch controls
            self.windows.sort(key=lambda other: other.name in self.screen.touch_windows)
        if dialog := self.blocker_of(window):
            self.activate(dialog)

    def placements(self) -> list[Placement]:
        return [
            each.placement(self.screen.size, is_active=each is self.active)
            for each in self.windows
        ]

    def restore(self, placements: Sequence[Placement]) -> None:
        """Put the open windows as they were, and in that order."""
        order = {placement.name: index for index, placement in enumerate(placements)}
        last_main = max(
            (order.get(window.name, 0) for window in self.windows if window.is_main),
            default=0,
        )
        # A touch window has no placement.
        self.windows.sort(key=lambda window: order.get(window.name, last_main + 0.5))
        for placement in placements:
            if window := self.named(placement.name):
                window.place_as(placement, self.screen.rect)
                self.active = window if placement.is_active else self.active
        for window in self.windows:
            if window.minimised:
                self.give_slot(window)

    def blocker_of(self, window: Window) -> Window | None:
        """The dialog that must be answered first. On a shared screen, it holds up only its own program."""

        def blocks(dialog: Window) -> bool:
            is_for_all = dialog.spec.blocks_all or self._confines or not self._is_shared
            if window.name in self.screen.touch_windows:
                return False  # its buttons close the dialog
            is_later = window.is_main or dialog.opened > window.opened
            return (
                dialog.is_modal
                and is_later
                and (is_for_all or dialog.program == window.program)
            )

        return max(
            filter(blocks, self.windows), key=lambda dialog: dialog.opened, default=None
        )

    def room_of(self, window: Window) -> Rect:
        """Where a window's own coordinates lie: on the screen, or in its parent."""
        screen = self.screen.rect.moved(Point(0, self.pulled))
        return self.client_of(window.parent) if window.parent else screen

    def own_room(self, window: Window) -> Rect:
        """Its room, in its own coordinates."""
        return Rect(0, 0, *self.room_of(window).size)

    def least_size(self, window: Window) -> Size:
        return window.spec._replace(
            size=window.spec.least or window.spec.size
        ).outer_size(self.theme)

    def rect_of(self, window: Window) -> Rect:
        frame, room = window.spec.frame, self.room_of(window)
        if window.maximised and frame:
            return room.inset(-frame.sizing)
        rect = window.rect.moved(room.corner)
        return rect.kept_in(room) if window.parent else rect

    def client_of(self, window: Window) -> Rect:
        """Inside its frame, and below its menus."""
        if window.parent and window.maximised:
            return self.room_of(window)
        border = window.spec.frame.border if window.spec.frame else Margins()
        return (
            self.rect_of(window)
            .within(border)
            .within(Margins(top=window.spec.menu_height(self.theme)))
        )

    def contents_of(self, window: Window) -> Rect:
        """What its widgets are placed in. A window that has been tiled may be too small for them."""
        client = self.client_of(window.document or window)
        if window.spec.stretch:
            return client
        contents = client.centred(window.spec.inner_size)
        return contents._replace(
            x=max(contents.x, client.x), y=max(contents.y, client.y)
        )

    def icon_of(self, window: Window) -> Rect:
        """The place of a minimised window, in its own coordinates."""
        room = self.own_room(window)
        slot = self.theme.slot.of(room)
        return Rect(*(window.icon_at or slot.corner), *slot.size).kept_in(room)

    def minimise(self, window: Window) -> None:
        window.minimised = True
        if window.parent:
            return
        framed = [
            other for other in self.windows if other.spec.frame and not other.minimised
        ]
        if framed:
            self.activate(framed[-1])
        self.give_slot(window)

    def show_move(self, window: Window, by: Point) -> None:
        room = self.own_room(window)
        if window.minimised:
            self.outline = Outline(window, self.icon_of(window).moved(by).kept_in(room))
            return
        rect = window.rect.moved(by)
        x = max(GRIP * 4 - rect.width, min(rect.x, room.width - GRIP * 2))
        rect = rect._replace(x=x, y=max(0, min(rect.y, room.height - GRIP)))
        confined = (
            self._confines
            or window.parent
            or (window.spec.frame and window.spec.frame.confined)
        )
        self.outline = Outline(
            window, window.spec.snapped(rect.kept_in(room) if confined else rect)
        )

    def show_size(self, window: Window, edges: Edges, by: Point) -> None:
        rect, screen = window.rect, self.room_of(window).size
        least = Size(*map(min, self.least_size(window), rect.size))
        left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
        if edges.x < 0:
            left = min(
                max(left + by.x, min(left, 0)),
                right - least.width,
                screen.width - GRIP * 2,
            )
        if edges.y < 0:
            top = min(max(top + by.y, 0), bottom - least.height, screen.height - GRIP)
        if edges.x > 0:
            right = max(
                min(right + by.x, max(right, screen.width)),
                left + least.width,
                GRIP * 4,
            )
        if edges.y > 0:
            bottom = max(
                min(bottom + by.y, max(bottom, screen.height)), top + least.height
            )
        size = window.spec.snapped(Rect(right - left, bottom - top, 0, 0)).corner
        self.outline = Outline(
            window, Rect(left, top, max(size.x, least.width), max(size.y, least.height))
        )

    def begin_steering(self, window: Window, how: str) -> None:
        self.outline, self.steering = Outline(window, self._place_of(window)), how

    def steer(self, direction: Point) -> None:
        if self.outline is None:
            return
        window, rect = self.outline
        if self.steering == "move":
            so_far = rect.corner.plus(self._place_of(window).corner, -1)
            self.show_move(window, so_far.plus(direction, KEY_STEP))
            return
        # On each axis, the first arrow only picks the side that moves.
        picked = self._steered
        edges = self._steered = Edges(picked.x or direction.x, picked.y or direction.y)
        if edges == picked:
            wider, taller = (
                rect.width - window.rect.width,
                rect.height - window.rect.height,
            )
            self.show_size(
                window,
                edges,
                Point(wider * edges.x, taller * edges.y).plus(direction, KEY_STEP),
            )

    def end_outline(self, *, keep: bool) -> None:
        if keep and self.outline:
            window, rect = self.outline
            if window.minimised:
                window.icon_at = rect.corner
            else:
                window.rect = rect
        self.outline, self.steering, self._steered = None, None, Edges()

    def send_behind(self, window: Window) -> None:
        self.windows.remove(window)
        backdrops = sum(
            other.is_main and not other.spec.frame for other in self.windows
        )
        self.windows.insert(backdrops, window)

    def give_slot(self, window: Window) -> None:
        if window.icon_at is None:
            slot = self.theme.slot.of(self.screen.rect)
            taken = [other.icon_at for other in self.windows]
            places = (
                slot.moved(Point(slot.width, 0), n).corner
                for n in range(len(self.windows))
            )
            window.icon_at = next(
                (place for place in places if place not in taken), slot.corner
            )

    def _place_of(self, window: Window) -> Rect:
        return self.icon_of(window) if window.minimised else window.rect

    def _first_rect(self, spec: WindowSpec) -> Rect:
        return spec.first_rect(self.theme, self.screen.rect).kept_in(self.screen.rect)
