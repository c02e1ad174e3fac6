"""The open windows of one screen: their order, places and states."""

from collections.abc import Sequence

from retro.content.graphics.geometry import Point, Rect
from retro.content.skin.schema.looks import Theme
from retro.content.skin.schema.model import ScreenSpec, WindowSpec
from retro.ui.windows.window import Placement, Program, Window

# Which sides a sizing drag moves: -1 is left or top, and 1 is right or bottom.
Edges = Point
KEY_STEP = 9
GRIP = 24  # this much of a window always stays on the screen


class WindowManager:
    def __init__(self, screen: ScreenSpec, theme: Theme, *, confines: bool) -> None:
        """With `confines`, no window leaves the screen, and the desktop's hide the game only while in use."""
        self.screen, self.theme, self._confines = screen, theme, confines
        self.windows: list[Window] = []  # from back to front
        self.active: Window | None = None
        self.outline: Rect | None = None  # of the active window, while it is moved or sized
        self.steering: str | None = None  # `move` or `size`, while the keyboard does that
        self._steered = Edges()

    def named(self, name: str) -> Window | None:
        return next((window for window in self.windows if window.name == name), None)

    def open(
        self, name: str, spec: WindowSpec, program: Program, *, home: bool = False, avoid: Sequence[Rect] = ()
    ) -> Window:
        window = self.named(name)
        if window is None:
            window = Window(name, spec, self._clear_of(avoid, spec), program, home)
            self.windows.append(window)
        window.minimised = False
        self.activate(window)
        return window

    def close(self, window: Window) -> None:
        self.windows.remove(window)
        if window is self.active:
            self.end_outline(keep=False)
            others = [other for other in self.windows if other.name not in self.screen.touch_windows]
            shown = [other for other in others if not other.minimised]
            self.active = next(reversed(shown or others or self.windows), None)

    def activate(self, window: Window) -> None:
        self.end_outline(keep=False)
        self.windows = [other for other in self.windows if other is window or not other.is_popup]
        self.active = window
        is_touch = window.name in self.screen.touch_windows
        if is_touch and self.screen.windows:  # the keys stay with the game
            self.active = self.named(self.screen.windows[-1]) or window
        if window.program != "desktop" and (is_touch or self._confines):
            self.windows.sort(key=lambda other: other.program != "desktop")
        if window.spec.frame or not window.home:
            self.windows.remove(window)
            self.windows.append(window)
        if window.home:  # not even a maximised window may hide the touch controls
            self.windows.sort(key=lambda other: other.name in self.screen.touch_windows)

    def act(self, action: str, window: Window) -> None:
        """Carry out one of the actions that apply to a window."""
        if window not in self.windows:
            return
        match action:
            case "close" if window.name not in self.screen.touch_windows:
                self.close(window)
            case "minimise":
                self.minimise(window)
            case "maximise":
                window.maximise()
            case "restore":
                window.restore()
            case "move" | "size":
                self.outline, self.steering = window.rect, action
            case "front":
                self.activate(window)
            case "behind":
                self._send_behind(window)
            case "rub_out":
                window.rub_out()

    def placements(self) -> list[Placement]:
        return [
            window.placement(self.screen.size, is_active=window is self.active) for window in self.windows
        ]

    def take_up(self, placements: Sequence[Placement]) -> None:
        """Put the open windows as they were, and in that order."""
        order = {placement.name: index for index, placement in enumerate(placements)}
        last_home = max((order.get(window.name, 0) for window in self.windows if window.home), default=0)
        self.windows.sort(
            key=lambda window: order.get(window.name, last_home + 0.5)
        )  # a touch window has none
        for placement in placements:
            if window := self.named(placement.name):
                window.take_up(placement, self.screen.rect)
                self.active = window if placement.is_active else self.active
        for window in self.windows:
            if window.minimised:
                self._give_slot(window)

    def is_blocked(self, name: str) -> bool:
        """Whether a modal window is in front of this one."""
        for window in reversed(self.windows):
            if window.name == name or window.is_modal:
                return window.name != name
        return False

    def rect_of(self, window: Window) -> Rect:
        frame = window.spec.frame
        return self.screen.rect.inset(-frame.sizing) if window.maximised and frame else window.rect

    def minimise(self, window: Window) -> None:
        window.minimised = True
        framed = [other for other in self.windows if other.spec.frame and not other.minimised]
        if framed:
            self.activate(framed[-1])
        self._give_slot(window)

    def show_move(self, window: Window, by: Point) -> None:
        rect, screen = window.rect.moved(by), self.screen.size
        x = max(GRIP * 4 - rect.width, min(rect.x, screen.width - GRIP * 2))
        y = max(0, min(rect.y, screen.height - GRIP))
        rect = rect._replace(x=x, y=y)
        confined = self._confines or (window.spec.frame and window.spec.frame.confined)
        self.outline = window.spec.snapped(rect.kept_in(self.screen.rect) if confined else rect)

    def show_size(self, window: Window, edges: Edges, by: Point) -> None:
        rect, screen, least = window.rect, self.screen.size, window.spec.outer_size(self.theme)
        left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
        if edges.x < 0:
            left = min(max(left + by.x, min(left, 0)), right - least.width, screen.width - GRIP * 2)
        if edges.y < 0:
            top = min(max(top + by.y, 0), bottom - least.height, screen.height - GRIP)
        if edges.x > 0:
            right = max(min(right + by.x, max(right, screen.width)), left + least.width, GRIP * 4)
        if edges.y > 0:
            bottom = max(min(bottom + by.y, max(bottom, screen.height)), top + least.height)
        size = window.spec.snapped(Rect(right - left, bottom - top, 0, 0)).corner
        self.outline = Rect(left, top, max(size.x, least.width), max(size.y, least.height))

    def steer(self, direction: Point) -> None:
        window, outline = self.active, self.outline
        if window and outline and self.steering == "move":
            so_far = Point(outline.x - window.rect.x, outline.y - window.rect.y)
            self.show_move(window, so_far.plus(direction, KEY_STEP))
        elif window and outline:
            # On each axis, the first arrow picks the side that moves.
            edges = self._steered = Edges(self._steered.x or direction.x, self._steered.y or direction.y)
            grown = Point(outline.width - window.rect.width, outline.height - window.rect.height)
            self.show_size(
                window, edges, Point(grown.x * edges.x, grown.y * edges.y).plus(direction, KEY_STEP)
            )

    def end_outline(self, *, keep: bool) -> None:
        if keep and self.active and self.outline:
            self.active.rect = self.outline
        self.outline, self.steering, self._steered = None, None, Edges()

    def _send_behind(self, window: Window) -> None:
        self.windows.remove(window)
        backdrops = sum(other.home and not other.spec.frame for other in self.windows)
        self.windows.insert(backdrops, window)

    def _give_slot(self, window: Window) -> None:
        if window.icon_at is None:
            slot = self.theme.slot.of(self.screen.rect)
            taken = [other.icon_at for other in self.windows]
            places = (slot.moved(Point(slot.width, 0), n).corner for n in range(len(self.windows)))
            window.icon_at = next((place for place in places if place not in taken), slot.corner)

    def _clear_of(self, avoid: Sequence[Rect], spec: WindowSpec) -> Rect:
        """The window's own place, or the nearest that hides none of these. If need be, the last give way."""
        screen = self.screen.rect
        wanted = spec.first_rect(self.theme, screen).kept_in(screen)
        spaced = [rect.inset(-8) for rect in avoid]
        xs = [
            wanted.x,
            0,
            screen.right - wanted.width,
            *(x for rect in spaced for x in (rect.right, rect.x - wanted.width)),
        ]
        ys = [
            wanted.y,
            0,
            screen.bottom - wanted.height,
            *(y for rect in spaced for y in (rect.bottom, rect.y - wanted.height)),
        ]
        places = (spec.snapped(Rect(x, y, *wanted.size)) for x in xs for y in ys)

        def cost(place: Rect) -> tuple[list[bool], int]:
            return [*map(place.touches, avoid)], abs(place.x - wanted.x) + abs(place.y - wanted.y)

        return min(filter(screen.holds, places), key=cost, default=wanted)
