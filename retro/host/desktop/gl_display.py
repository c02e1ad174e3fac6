"""The game's picture in a real window: whole, centred and as large as fits. Positions are the window's."""

from retro.content.graphics.geometry import Point, Rect, Size
from retro.host import engine
from retro.host.desktop.gl import Gl
from retro.host.painter import Surface
from retro.ui.scene import Scene

WHOLE_SCALE_SHARE = (
    0.94  # a whole-number scale is taken if it gives this much of the largest picture
)
BAND_PIXELS = 30_000  # converted at a time: that reuses its memory, and is much quicker than all at once


class GlDisplay:
    def __init__(self, gl: Gl, window: Size, forced_scale: int | None) -> None:
        self._gl, self._window, self._forced_scale = gl, window, forced_scale
        self._surface = Surface()
        self._room = Size(1, 1)

    def fit(self, window: Size, room: Size) -> None:
        """`room` is the largest of the skin's screens, which a forced scale applies to."""
        self._window, self._room = window, room

    def viewport(self, scene: Size) -> Rect:
        zoom = max(
            1, min(self._room.width // scene.width, self._room.height // scene.height)
        )
        return fitted(
            scene, self._window, self._forced_scale and self._forced_scale * zoom
        )

    def to_scene(self, at: Point, scene: Size) -> Point:
        """The scene's pixel that shows at the middle of this one of the window's."""
        shown = self.viewport(scene)
        x, y = 2 * (at.x - shown.x) + 1, 2 * (at.y - shown.y) + 1
        return Point(
            x * scene.width // (2 * shown.width), y * scene.height // (2 * shown.height)
        )

    def show(self, scene: Scene, *, again: bool = False) -> bool:
        """Draw the scene if it is new, or `again`. Return whether there is something to present."""
        if scene == self._surface.scene and not again:
            return False
        shown, changed = self.viewport(scene.size), self._surface.paint(scene)
        if self._gl.use_picture(scene.size, shown.size):
            changed = Rect(0, 0, *scene.size)
        rows = max(1, BAND_PIXELS // max(1, changed.width))
        for top in range(changed.y, changed.bottom, rows):
            band = changed._replace(y=top, height=min(rows, changed.bottom - top))
            self._gl.upload(band, self._surface.rgba(band))
        self._gl.draw(scene.size, shown, self._window)
        return True

    set_title = staticmethod(engine.set_title)


def fitted(picture: Size, window: Size, forced: int | None = None) -> Rect:
    """Whole, centred, and as large as fits. A forced scale gives way to a whole number that fits."""
    scale = min(window.width / picture.width, window.height / picture.height)
    if forced and scale >= 1:
        scale = min(forced, int(scale))
    elif int(scale) >= WHOLE_SCALE_SHARE * scale:
        scale = int(scale)
    return Rect(0, 0, *window).centred(
        Size(*(max(1, round(side * scale)) for side in picture))
    )
