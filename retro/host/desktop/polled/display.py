"""Shows scenes on pyxel's own screen, where its window cannot be reached."""

import pyxel

from retro.content.graphics.geometry import Point, Rect, Size
from retro.host import engine
from retro.host.painter import Painter
from retro.ui.scene import Scene


class PyxelDisplay:
    """A scene of another size is zoomed to fit the screen, so that a desktop and its game can share it."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self._painter = Painter()
        self._shown: Scene | None = None
        self._palette: list[int] = []
        self._aside: pyxel.Image | None = None

    def resize(self, size: Size) -> None:
        pyxel.resize(*size)
        self.size, self._shown = size, None

    def viewport(self, scene: Size) -> Rect:
        """Where on pyxel's screen a scene of this size lies."""
        zoom = min(self.size.width / scene.width, self.size.height / scene.height)
        zoom = zoom if zoom < 1 else int(zoom)
        return Rect(0, 0, *self.size).centred(
            Size(int(scene.width * zoom), int(scene.height * zoom))
        )

    def to_scene(self, at: Point, scene: Size) -> Point:
        view = self.viewport(scene)
        return at.plus(view.corner, -1).mapped(view.size, scene)

    def show(self, scene: Scene, *, again: bool = False) -> bool:
        """Return whether anything changed."""
        if scene == self._shown and not again:
            return False
        within, self._shown = self._shown and scene.changed_since(self._shown), scene
        direct = scene.size == self.size
        palette = (
            self._painter.paint(scene, pyxel.screen, within)
            if direct
            else self._zoomed(scene, within)
        )
        if palette != self._palette or again:
            self._palette = palette
            engine.set_palette(palette)
        return True

    set_title = staticmethod(engine.set_title)

    def _zoomed(self, scene: Scene, within: Rect | None) -> list[int]:
        if self._aside is None or (self._aside.width, self._aside.height) != scene.size:
            self._aside = pyxel.Image(*scene.size)
        palette, view = (
            self._painter.paint(scene, self._aside, within),
            self.viewport(scene.size),
        )
        pyxel.screen.clip()
        pyxel.screen.cls(0)
        corner = view.centred(scene.size).corner  # pyxel scales about the centre
        pyxel.screen.blt(
            *corner, self._aside, 0, 0, *scene.size, scale=view.width / scene.size.width
        )
        return palette
