"""Shows the game's picture in a real window: whole, centred and as large as fits."""

from functools import lru_cache

from retro.content.graphics.bitmap import Colour
from retro.content.graphics.geometry import Point, Rect, Size, around
from retro.host import engine
from retro.host.desktop.gl import Gl
from retro.host.painter import Surface
from retro.ui.scene import Fill, Scene, fitted

# So many pixels are converted at a time. That reuses the memory, and is much quicker
# than converting all at once.
BAND_PIXELS = 30_000
GROUP_REACH = 40  # things on a label that are this close are drawn together


class GlDisplay:
    """The `Display` that draws with OpenGL. Positions are in the window's pixels.

    A kiosk's side panel (the label) has a separate texture, so that the texture for the
    skin's screen stays small.
    """

    def __init__(self, gl: Gl, window: Size, forced_scale: int | None) -> None:
        self._gl = gl
        self._window = window
        self._forced_scale = forced_scale
        self._machine = _Layer(gl)
        self._label: _Layer | None = None
        self._shown: Scene | None = None
        self._room = Size(1, 1)

    def fit(self, window: Size, room: Size) -> None:
        """Store the window's size, and `room`: the size of the skin's largest screen.

        A scale forced with --scale applies to that largest screen. Smaller screens are
        enlarged to match.
        """
        self._window = window
        self._room = room

    def viewport(self, scene: Size) -> Rect:
        """Return the rectangle of the window in which a scene of this size is drawn."""
        if self._shown and self._shown.mount:
            return fitted(self._shown.pixels, self._window)
        if not self._forced_scale:
            return fitted(scene, self._window)
        zoom = min(self._room.width // scene.width, self._room.height // scene.height)
        return fitted(scene, self._window, self._forced_scale * max(1, zoom))

    def to_scene(self, at: Point, scene: Size) -> Point:
        """Convert a position in the window to a position in a scene of this size."""
        shown = self.viewport(scene)
        # These count half pixels, so that the middle is a whole number.
        x = 2 * (at.x - shown.x) + 1
        y = 2 * (at.y - shown.y) + 1
        return Point(
            x * scene.width // (2 * shown.width),
            y * scene.height // (2 * shown.height),
        )

    def show(self, scene: Scene, *, again: bool = False) -> bool:
        """Draw the scene if it has changed or `again` is set. Return True if drawn."""
        if scene == self._shown and not again:
            return False
        self._shown = scene
        window = Rect(0, 0, *self._window)
        shown = self.viewport(scene.size)
        if shown != window or scene.mount:
            self._gl.clear(self._window, scene.mount.ground if scene.mount else 0)
        place = shown
        if scene.mount:
            place = scene.mount.place_in(shown)
            areas = _inked_areas(scene.label, scene.mount.ground, shown)
            self._label = self._label or _Layer(self._gl.another())
            self._label.draw(scene.label, shown, self._window, areas)
        self._machine.draw(scene.machine, place, self._window, (place,))
        return True

    set_title = staticmethod(engine.set_title)


class _Layer:
    """A picture in memory, and a texture that is kept up to date with it."""

    def __init__(self, gl: Gl) -> None:
        self._gl = gl
        self._surface = Surface()

    def draw(
        self, scene: Scene, shown: Rect, window: Size, areas: tuple[Rect, ...]
    ) -> None:
        """Draw a scene scaled to the rectangle `shown`, and clipped to `areas`."""
        changed = None if scene == self._surface.scene else self._surface.paint(scene)
        if self._gl.use_picture(scene.size, shown.size):
            changed = Rect(0, 0, *scene.size)
        if changed:
            self._upload(changed)
        for area in areas:
            self._gl.draw(scene.size, shown, window, area)

    def _upload(self, area: Rect) -> None:
        rows = max(1, BAND_PIXELS // max(1, area.width))
        for top in range(area.y, area.bottom, rows):
            band = area._replace(y=top, height=min(rows, area.bottom - top))
            self._gl.upload(band, self._surface.rgba(band))


@lru_cache(maxsize=2)
def _inked_areas(label: Scene, ground: Colour, shown: Rect) -> tuple[Rect, ...]:
    """Return a few window rectangles that cover the contents of a kiosk's side panel.

    The plain background around them is not drawn. That saves time on a computer with no
    graphics card, where every pixel drawn slows each frame.
    """
    ground_fill = Fill(Rect(0, 0, *label.size), ground)
    rects = [op.rect for op in label.operations + label.pointer if op != ground_fill]
    groups: list[Rect] = []
    for rect in sorted(rects, key=lambda it: it.y):
        near = [it for it in groups if it.inset(-GROUP_REACH).touches(rect)]
        groups = [it for it in groups if it not in near] + [around([rect, *near])]
    areas = []
    for group in groups:
        corner = group.corner.mapped(label.size, shown.size).plus(shown.corner)
        size = Point(*group.size).mapped(label.size, shown.size)
        areas.append(Rect(*corner, *size).inset(-2))
    return tuple(areas)
