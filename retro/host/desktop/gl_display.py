"""Shows the game's picture in a real window: whole, centred and as large as fits."""

from retro.content.graphics.geometry import Point, Rect, Size
from retro.host import engine
from retro.host.desktop.gl import Gl
from retro.host.painter import Surface
from retro.ui.scene import Scene

# A whole-number scale is taken if it gives this much of the largest picture.
WHOLE_SCALE_SHARE = 0.94
# So many pixels are converted at a time. That reuses the memory, and is much quicker
# than converting all at once.
BAND_PIXELS = 30_000


class GlDisplay:
    """The `Display` that draws with OpenGL. Positions are in the window's pixels."""

    def __init__(self, gl: Gl, window: Size, forced_scale: int | None) -> None:
        self._gl = gl
        self._window = window
        self._forced_scale = forced_scale
        self._surface = Surface()
        self._room = Size(1, 1)

    def fit(self, window: Size, room: Size) -> None:
        """Take note of the window's size, and of the largest of the skin's screens.

        A forced scale applies to that screen. Smaller ones are enlarged to match.
        """
        self._window = window
        self._room = room

    def viewport(self, scene: Size) -> Rect:
        """Return where in the window a scene of this size lies."""
        if not self._forced_scale:
            return fitted(scene, self._window)
        zoom = min(self._room.width // scene.width, self._room.height // scene.height)
        return fitted(scene, self._window, self._forced_scale * max(1, zoom))

    def to_scene(self, at: Point, scene: Size) -> Point:
        """Return the scene's pixel that shows in the middle of one of the window's."""
        shown = self.viewport(scene)
        # These count half pixels, so that the middle is a whole number.
        x = 2 * (at.x - shown.x) + 1
        y = 2 * (at.y - shown.y) + 1
        return Point(
            x * scene.width // (2 * shown.width),
            y * scene.height // (2 * shown.height),
        )

    def show(self, scene: Scene, *, again: bool = False) -> bool:
        """Draw the scene if it is new, or `again`. Return whether it was drawn."""
        if scene == self._surface.scene and not again:
            return False
        shown = self.viewport(scene.size)
        changed = self._surface.paint(scene)
        if self._gl.use_picture(scene.size, shown.size):
            changed = Rect(0, 0, *scene.size)
        self._upload(changed)
        self._gl.draw(scene.size, shown, self._window)
        return True

    set_title = staticmethod(engine.set_title)

    def _upload(self, area: Rect) -> None:
        rows = max(1, BAND_PIXELS // max(1, area.width))
        for top in range(area.y, area.bottom, rows):
            band = area._replace(y=top, height=min(rows, area.bottom - top))
            self._gl.upload(band, self._surface.rgba(band))


def fitted(picture: Size, window: Size, forced: int | None = None) -> Rect:
    """Return the place for a picture: whole, centred, and as large as fits.

    A forced scale that is too large gives way to a whole number that fits.
    """
    scale = min(window.width / picture.width, window.height / picture.height)
    if forced and scale >= 1:
        scale = min(forced, int(scale))
    elif int(scale) >= WHOLE_SCALE_SHARE * scale:
        scale = int(scale)
    width = max(1, round(picture.width * scale))
    height = max(1, round(picture.height * scale))
    return Rect(0, 0, *window).centred(Size(width, height))
