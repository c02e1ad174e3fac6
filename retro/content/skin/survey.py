"""Questions about a loaded skin that take a look at all of it."""

from typing import TypeVar

from retro.content.graphics.bitmap import Bitmap, Colour
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.looks import Layer
from retro.content.skin.schema.model import ScreenSpec, Skin, WindowSpec

T = TypeVar("T")


def every(kind: type[T], root: object) -> list[T]:
    """All values of a kind below the root. Copper gradients are not entered."""
    found: list[T] = []
    seen: set[int] = set()
    pending, wanted = [root], (tuple, kind, dict, Bitmap)
    while pending:
        value = pending.pop()
        if not isinstance(value, wanted) or id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, kind):
            found.append(value)
        elif isinstance(value, dict):
            pending += value.values()
        elif isinstance(value, Layer):
            pending += (field for field in value if field is not value.gradient)
        elif isinstance(value, tuple):
            pending += value
        elif isinstance(value, Bitmap):
            pending += value.colours
    return found


def windows_of(skin: Skin, screen: ScreenSpec) -> dict[str, WindowSpec]:
    """The windows that can appear on a screen. The game's has all that the desktop does not claim."""
    names: list[str] = [*screen.windows, *screen.touch_windows]
    if screen is skin.game:
        claimed = windows_of(skin, skin.desktop) if skin.desktop else {}
        names += [
            name
            for name in skin.windows
            if name not in claimed and not skin.windows[name].on_desktop
        ]
    else:
        names += [
            name
            for name, window in skin.windows.items()
            if window.on_desktop and screen.theme
        ]
        for name in names:
            opened = {
                a.argument
                for a in every(Action, skin.windows.get(name))
                if a.name == "open"
            }
            names += sorted(opened - set(names))
    return {name: skin.windows[name] for name in names if name in skin.windows}


def shown_on(skin: Skin, screen: ScreenSpec) -> tuple[object, ...]:
    shared = (
        (skin.theme_of(screen), skin.pegs, skin.cycle)
        if screen is skin.game
        else (screen.theme,)
    )
    return screen, windows_of(skin, screen), shared


def ground_colours(skin: Skin, screen: ScreenSpec) -> frozenset[Colour]:
    """Without the pointer's, which the hardware lays over the picture."""
    return frozenset(every(Colour, (screen.style, *shown_on(skin, screen)[1:])))
