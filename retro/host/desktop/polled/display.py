"""Shows scenes on `pyxel.screen`, when the game cannot draw with OpenGL itself."""

import pyxel

from retro.content.graphics.geometry import Point, Rect, Size
from retro.host import engine
from retro.host.painter import Composer, Painter
from retro.ui.scene import Scene


class PyxelDisplay:
    """The `Display` that paints on `pyxel.screen`, and uses its pixels as positions.

    A scene of a different size is scaled to fit. So a skin's desktop and its game can
    use the same pyxel screen, even if their sizes differ.
    """

    def __init__(self, size: Size) -> None:
        self.size = size
        self._painter = Painter()
        self._composer = Composer()
        self._shown: Scene | None = None
        self._palette: list[int] = []
        self._unzoomed: pyxel.Image | None = None

    def resize(self, size: Size) -> None:
        """Give pyxel's screen another size."""
        pyxel.resize(*size)
        self.size = size
        self._shown = None

    def viewport(self, scene: Size) -> Rect:
        """Return the rectangle of pyxel's screen that a scene of this size fills."""
        zoom = min(self.size.width / scene.width, self.size.height / scene.height)
        if zoom >= 1:
            zoom = int(zoom)
        zoomed = Size(int(scene.width * zoom), int(scene.height * zoom))
        return Rect(0, 0, *self.size).centred(zoomed)

    def to_scene(self, at: Point, scene: Size) -> Point:
        """Convert a position on pyxel's screen to one in a scene of this size."""
        shown = self._shown
        view = self.viewport(shown.pixels if shown and shown.mount else scene)
        return at.plus(view.corner, -1).mapped(view.size, scene)

    def show(self, scene: Scene, *, again: bool = False) -> bool:
        """Draw the scene if it has changed or `again` is set. Return True if drawn."""
        if scene == self._shown and not again:
            return False
        changed = scene.changed_since(self._shown) if self._shown else None
        self._shown = scene
        if scene.size == self.size and not scene.mount:
            palette = self._painter.paint(scene, pyxel.screen, changed)
        else:
            palette = self._paint_zoomed(scene, changed)
        if palette != self._palette or again:
            self._palette = palette
            engine.set_palette(palette)
        return True

    set_title = staticmethod(engine.set_title)

    def _paint_zoomed(self, scene: Scene, changed: Rect | None) -> list[int]:
        """Paint a scene in memory, and scale it to the screen. Return its palette."""
        image, size = self._unzoomed, scene.pixels
        if image is None or (image.width, image.height) != size:
            image = pyxel.Image(*size)
            self._unzoomed = image
        if scene.mount:
            palette = self._composer.paint(scene, image)
            palette[0] = scene.mount.ground
        else:
            palette = self._painter.paint(scene, image, changed)
        view = self.viewport(size)
        zoom = view.width / size.width
        corner = view.centred(size).corner  # pyxel scales about the centre
        pyxel.screen.clip()
        pyxel.screen.cls(0)
        pyxel.screen.blt(*corner, image, 0, 0, *size, scale=zoom)
        return palette
