"""The player's saved settings. Each is declared here alone, with its default."""

from typing import Literal, NamedTuple

from retro.content.graphics.geometry import Point, Rect, Size

DocumentState = Literal["maximised", "normal", "minimised"]


class WindowPlace(NamedTuple):
    at: Point | None = None
    size: Size | None = None  # only if the player has chosen one
    fullscreen: bool = False


class KeptWindow(NamedTuple):
    """How the player has arranged one of a desktop's windows."""

    rect: Rect | None = None
    order: tuple[str, ...] = ()  # of its icons
    columns: int = 0
    moved: dict[str, Point] = {}  # how far each icon lies from its place in that order
    document: Rect | None = None
    document_state: DocumentState = "maximised"


class Choices(NamedTuple):
    sound: bool = True
    symbols: bool = False
    skin: str = ""
    configured_skin: str = (
        ""  # the default in skins.yaml when `skin` was chosen; a change there is newer
    )
    profiles: dict[str, str] = {}  # by skin
    rules: dict[str, str] = {}  # by a skin's default rules
    window: WindowPlace = WindowPlace()
    language: str = ""
    configured_language: str = ""  # as `configured_skin` is
    auto_arrange: bool = False
    minimise_on_use: bool = False
    save_on_exit: bool = True
    kept: dict[str, KeptWindow] = {}  # by skin, size of screen and window


# Each of these has an action of the same name, which turns it on and off.
SWITCHES = tuple(name for name, kind in Choices.__annotations__.items() if kind is bool)
