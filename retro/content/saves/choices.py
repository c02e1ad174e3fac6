"""The player's saved settings, and their defaults."""

from typing import Literal, NamedTuple

from retro.content.graphics.geometry import Point, Rect, Size

DocumentState = Literal["maximised", "normal", "minimised"]


class WindowPlace(NamedTuple):
    """The place and size that the player has given the program's own window."""

    at: Point | None = None
    size: Size | None = None  # only if the player has chosen one
    fullscreen: bool = False


class KeptWindow(NamedTuple):
    """How the player has arranged one of a desktop's windows."""

    rect: Rect | None = None
    order: tuple[str, ...] = ()  # of its icons
    columns: int = 0
    moved: dict[str, Point] = {}  # each icon's distance from its place in order
    document: Rect | None = None
    document_state: DocumentState = "maximised"


class Choices(NamedTuple):
    """The contents of settings.json."""

    sound: bool = True
    symbols: bool = False
    skin: str = ""
    # The default in skins.yaml when `skin` was chosen. If that changes, it wins.
    configured_skin: str = ""
    profiles: dict[str, str] = {}  # by skin
    rules: dict[str, str] = {}  # by a skin's default rules
    window: WindowPlace = WindowPlace()
    language: str = ""
    configured_language: str = ""  # as `configured_skin` is
    auto_arrange: bool = False
    minimise_on_use: bool = False
    save_on_exit: bool = True
    kept: dict[str, KeptWindow] = {}  # by skin, size of screen and window

    def with_switches_of(self, other: "Choices") -> "Choices":
        """Return these choices with every on/off setting taken from `other`."""
        pairs = zip(self, other, strict=True)
        return Choices._make(
            new if isinstance(new, bool) else old for old, new in pairs
        )
