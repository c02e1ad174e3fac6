"""The open windows of one screen: their order, places and states."""

from collections.abc import Sequence
from itertools import count
from typing import Literal, NamedTuple

from retro.content.graphics.geometry import Margins, Point, Rect, Size
from retro.content.skin.schema.looks import Theme
from retro.content.skin.schema.model import ScreenSpec, WindowSpec
from retro.content.skin.schema.vocabulary import ActionName, Role
from retro.ui.windows.window import Placement, Program, Window

# Which sides a sizing drag moves: -1 is left or top, and 1 is right or bottom.
Edges = Point
# What the keyboard or a pad can do to a window's outline.
Steering = Literal[ActionName.MOVE, ActionName.SIZE]
KEY_STEP = 9  # pixels for each press of an arrow

# So much of a window stays on the screen, when it is pushed off each side.
GRIP_AT_BOTTOM = 24
GRIP_AT_RIGHT = 48
GRIP_AT_LEFT = 96


class Outline(NamedTuple):
    """A window that is being moved or resized, and the `rect` that it will get."""

    window: Window
    rect: Rect


class WindowManager:
    """Holds the open windows of one screen, and tracks which of them is active.

    With `confines`, as in a kiosk, no window can leave the screen, and desktop windows
    cover the game only while they are in use. `is_shared` says that the game and the
    desktop are both on this screen.
    """

    def __init__(
        self, screen: ScreenSpec, theme: Theme, *, confines: bool, is_shared: bool
    ) -> None:
        self.screen = screen
        self.theme = theme
        self._confines = confines
        self._is_shared = is_shared
        self.windows: list[Window] = []  # from back to front
        self.active: Window | None = None
        self.pulled = 0  # how far the whole screen has been dragged down
        self.outline: Outline | None = None
        self.steering: Steering | None = None
        self._steered = Edges()  # the sides that the arrows have picked for sizing
        self._opened = count()

    # Opening, closing and order

    def named(self, name: str) -> Window | None:
        """Return the open window with this name."""
        return next((window for window in self.windows if window.name == name), None)

    def is_touch_window(self, window: Window) -> bool:
        """Return whether a window is one that is shown only for touch input."""
        return window.name in self.screen.touch_windows

    def open(
        self, name: str, spec: WindowSpec, program: Program, *, is_main: bool = False
    ) -> Window:
        """Open a window and activate it. One that is open already comes forward."""
        window = self.named(name)
        if window is None:
            window = Window(name, spec, self._first_rect(spec), program, is_main)
            window.opened = next(self._opened)
            self.windows.append(window)
        window.minimised = False
        self.activate(window)
        return window

    def add_touch_window(self, name: str, spec: WindowSpec, program: Program) -> None:
        """Open a window of touch controls, without activating it.

        It is stacked just in front of the main windows.
        """
        mains = [index for index, other in enumerate(self.windows) if other.is_main]
        window = Window(name, spec, self._first_rect(spec), program, is_main=True)
        self.windows.insert(mains[-1] + 1 if mains else 0, window)

    def close(self, window: Window) -> None:
        """Close a window. Closing the help also closes the help's other windows."""
        closed = [window]
        if window.spec.role == Role.HELP:
            closed += (other for other in self.windows if other.program == "help")
        self.windows = [other for other in self.windows if other not in closed]
        if self.active not in self.windows:
            self.end_outline(keep=False)
            self.active = self._next_active()

    def activate(self, window: Window, *, raises: bool = True) -> None:
        """Make a window the active one, and close any other popups.

        If a dialog blocks the window, that dialog ends up in front and active.
        """
        self.end_outline(keep=False)
        self.windows = [
            other for other in self.windows if other is window or not other.is_popup
        ]
        self.active = window
        is_touch = self.is_touch_window(window)
        if is_touch and self.screen.windows:  # the keys stay with the game
            self.active = self.named(self.screen.windows[-1]) or window
        if window.program != "desktop" and (is_touch or self._confines):
            # The desktop's windows go behind the others.
            self.windows.sort(key=lambda other: other.program != "desktop")
        if raises and not window.is_backdrop:
            self.windows.remove(window)
            self.windows.append(window)
        if window.is_main:  # not even a maximised window may hide the touch controls
            self.windows.sort(key=self.is_touch_window)
        if dialog := self.blocker_of(window):
            self.activate(dialog)

    def send_behind(self, window: Window) -> None:
        """Put a window behind all others, except frameless background windows."""
        self.windows.remove(window)
        backdrops = sum(other.is_backdrop for other in self.windows)
        self.windows.insert(backdrops, window)

    def blocker_of(self, window: Window) -> Window | None:
        """Return the dialog that must be answered before this window can be used."""
        if self.is_touch_window(window):
            return None  # its buttons close the dialog
        blockers = [other for other in self.windows if self._blocks(other, window)]
        return max(blockers, key=lambda dialog: dialog.opened, default=None)

    def _blocks(self, dialog: Window, window: Window) -> bool:
        """Return whether `dialog` is modal and keeps `window` from being used.

        On a screen that the game and the desktop share, a dialog usually blocks only
        the windows of its own program.
        """
        if not dialog.is_modal:
            return False
        is_later = window.is_main or dialog.opened > window.opened
        is_for_all = dialog.spec.blocks_all or self._confines or not self._is_shared
        return is_later and (is_for_all or dialog.program == window.program)

    def _next_active(self) -> Window | None:
        """Return the window that takes over when the active one has closed."""
        ordinary = [each for each in self.windows if not self.is_touch_window(each)]
        shown = [each for each in ordinary if not each.minimised]
        candidates = shown or ordinary or self.windows
        if not candidates:
            return None
        return self.blocker_of(candidates[-1]) or candidates[-1]

    # Keeping an arrangement

    def placements(self) -> list[Placement]:
        """Return a snapshot of each window's geometry and state, back to front."""
        return [
            window.placement(self.screen.size, is_active=window is self.active)
            for window in self.windows
        ]

    def restore(self, placements: Sequence[Placement]) -> None:
        """Restore the open windows' geometry, state and stacking from snapshots."""
        order = {placement.name: index for index, placement in enumerate(placements)}
        # A touch window has no placement, and goes just above the main windows.
        mains = [order.get(window.name, 0) for window in self.windows if window.is_main]
        above_mains = max(mains, default=0) + 0.5
        self.windows.sort(key=lambda window: order.get(window.name, above_mains))
        for placement in placements:
            if window := self.named(placement.name):
                window.place_as(placement, self.screen.rect)
                if placement.is_active:
                    self.active = window
        for window in self.windows:
            if window.minimised:
                self.give_slot(window)

    # Places

    def room_of(self, window: Window) -> Rect:
        """Return the area that holds a window: the screen, or its parent's interior.

        The window's own `rect` is relative to the top left corner of this area.
        """
        if window.parent:
            return self.client_of(window.parent)
        return self.screen.rect.moved(Point(0, self.pulled))

    def own_room(self, window: Window) -> Rect:
        """Return the same area as `room_of`, with its top left corner at (0, 0)."""
        return Rect(0, 0, *self.room_of(window).size)

    def least_size(self, window: Window) -> Size:
        """Return the smallest size that a window can be given, with its frame."""
        smallest = window.spec._replace(size=window.spec.least or window.spec.size)
        return smallest.outer_size(self.theme)

    def rect_of(self, window: Window) -> Rect:
        """Return a window's rectangle on the screen, including its frame."""
        room = self.room_of(window)
        if window.maximised and window.spec.frame:
            return room.inset(-window.spec.frame.sizing)
        rect = window.rect.moved(room.corner)
        if self.is_touch_window(window) and not window.spec.frame:
            return self._clear_of_game(rect)
        return rect.kept_in(room) if window.parent else rect

    def client_of(self, window: Window) -> Rect:
        """Return a window's client area: inside its frame, and below its menus."""
        if window.parent and window.maximised:
            return self.room_of(window)
        border = window.spec.frame.border if window.spec.frame else Margins()
        menu_bar = Margins(top=window.spec.menu_height(self.theme))
        return self.rect_of(window).within(border).within(menu_bar)

    def contents_of(self, window: Window) -> Rect:
        """Return the area that a window's widgets are placed in.

        It can be larger than the client area, if the window has been tiled.
        """
        client = self.client_of(window.document or window)
        if window.spec.stretch:
            return client
        centred = client.centred(window.spec.inner_size)
        return centred._replace(x=max(centred.x, client.x), y=max(centred.y, client.y))

    def _clear_of_game(self, rect: Rect) -> Rect:
        """Return `rect`, or its left-right mirror if only that avoids the game."""
        taken = [
            self.rect_of(window)
            for window in self.windows
            if window.name in self.screen.windows and window.spec.frame
            if not window.minimised
        ]
        mirrored = rect._replace(x=self.screen.size.width - rect.right)
        clear = (it for it in (rect, mirrored) if not any(map(it.touches, taken)))
        return next(clear, rect)

    def _first_rect(self, spec: WindowSpec) -> Rect:
        return spec.first_rect(self.theme, self.screen.rect).kept_in(self.screen.rect)

    # Minimised windows

    def minimise(self, window: Window) -> None:
        """Turn a window into an icon, and activate the frontmost remaining window."""
        window.minimised = True
        if window.parent:
            return
        framed = [
            other for other in self.windows if other.spec.frame and not other.minimised
        ]
        if framed:
            self.activate(framed[-1])
        self.give_slot(window)

    def icon_of(self, window: Window) -> Rect:
        """Return the rectangle of a minimised window's icon, relative to `room_of`."""
        room = self.own_room(window)
        slot = self.theme.slot.of(room)
        corner = window.icon_at or slot.corner
        return Rect(*corner, *slot.size).kept_in(room)

    def give_slot(self, window: Window) -> None:
        """Put a minimised window's icon in the first free slot of the icon row.

        An icon that already has a position keeps it.
        """
        if window.icon_at is not None:
            return
        slot = self.theme.slot.of(self.screen.rect)
        taken = [other.icon_at for other in self.windows]
        row = [Point(slot.x + n * slot.width, slot.y) for n in range(len(taken))]
        free = [place for place in row if place not in taken]
        window.icon_at = free[0] if free else slot.corner

    # Moving and sizing

    def show_move(self, window: Window, by: Point) -> None:
        """Show the outline of a window as if it were moved by the offset `by`."""
        room = self.own_room(window)
        if window.minimised:
            self.outline = Outline(window, self.icon_of(window).moved(by).kept_in(room))
            return
        rect = window.rect.moved(by)
        x = max(GRIP_AT_LEFT - rect.width, min(rect.x, room.width - GRIP_AT_RIGHT))
        y = max(0, min(rect.y, room.height - GRIP_AT_BOTTOM))
        rect = rect._replace(x=x, y=y)
        frame = window.spec.frame
        if self._confines or window.parent or (frame and frame.confined):
            rect = rect.kept_in(room)
        self.outline = Outline(window, window.spec.snapped(rect))

    def show_size(self, window: Window, edges: Edges, by: Point) -> None:
        """Show the outline of a window as if its `edges` were dragged by `by`.

        An edge stops at the side of the screen or parent window, unless it was already
        beyond that side.
        """
        rect = window.rect
        room = self.room_of(window).size
        least = self.least_size(window)
        least_width = min(least.width, rect.width)
        least_height = min(least.height, rect.height)
        left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
        if edges.x < 0:
            left = max(left + by.x, min(left, 0))
            left = min(left, right - least_width, room.width - GRIP_AT_RIGHT)
        if edges.y < 0:
            top = max(top + by.y, 0)
            top = min(top, bottom - least_height, room.height - GRIP_AT_BOTTOM)
        if edges.x > 0:
            right = min(right + by.x, max(right, room.width))
            right = max(right, left + least_width, GRIP_AT_LEFT)
        if edges.y > 0:
            bottom = min(bottom + by.y, max(bottom, room.height))
            bottom = max(bottom, top + least_height)
        # A size snaps to the same grid as a corner does.
        snapped = window.spec.snapped(Rect(right - left, bottom - top, 0, 0))
        size = Size(max(snapped.x, least_width), max(snapped.y, least_height))
        self.outline = Outline(window, Rect(left, top, *size))

    def begin_steering(self, window: Window, how: Steering) -> None:
        """Start moving or sizing a window with the arrows, and show its outline."""
        self.outline = Outline(window, self._place_of(window))
        self.steering = how

    def steer(self, direction: Point) -> None:
        """Move or resize the window's outline by one arrow key's step."""
        if self.outline is None:
            return
        window, rect = self.outline
        if self.steering == ActionName.MOVE:
            so_far = rect.corner.plus(self._place_of(window).corner, -1)
            self.show_move(window, so_far.plus(direction, KEY_STEP))
            return
        edges = Edges(self._steered.x or direction.x, self._steered.y or direction.y)
        if edges != self._steered:
            # On each axis, the first arrow only picks the side that moves.
            self._steered = edges
            return
        wider = rect.width - window.rect.width
        taller = rect.height - window.rect.height
        so_far = Point(wider * edges.x, taller * edges.y)
        self.show_size(window, edges, so_far.plus(direction, KEY_STEP))

    def end_outline(self, *, keep: bool) -> None:
        """Stop moving or resizing a window, and remove the outline.

        With `keep`, the window takes the outline's position and size.
        """
        if keep and self.outline:
            window, rect = self.outline
            if window.minimised:
                window.icon_at = rect.corner
            else:
                window.rect = rect
        self.outline = None
        self.steering = None
        self._steered = Edges()

    def _place_of(self, window: Window) -> Rect:
        return self.icon_of(window) if window.minimised else window.rect
