"""Searches a whole loaded skin for its colours, actions, windows and other values."""

from typing import TypeVar

from retro.content.graphics.bitmap import Bitmap, Colour
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.looks import Layer
from retro.content.skin.schema.model import ScreenSpec, Skin, WindowSpec
from retro.content.skin.schema.vocabulary import ActionName

T = TypeVar("T")


def every(kind: type[T], root: object) -> list[T]:
    """Return every value of type `kind` that is nested anywhere in `root`.

    The colours of a layer's gradient are skipped.
    """
    found: list[T] = []
    seen: set[int] = set()
    pending = [root]
    worth_a_look = (tuple, kind, dict, Bitmap)
    while pending:
        value = pending.pop()
        if not isinstance(value, worth_a_look) or id(value) in seen:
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


def arguments_of(name: ActionName, root: object) -> set[str]:
    """Return the arguments of all the actions called `name` anywhere in `root`."""
    return {action.argument for action in every(Action, root) if action.name == name}


def windows_of(skin: Skin, screen: ScreenSpec) -> dict[str, WindowSpec]:
    """Return the windows that can appear on a screen, by name.

    The game's screen gets every window that does not belong to the desktop.
    """
    names: list[str] = [*screen.windows, *screen.touch_windows]
    if screen is skin.game:
        claimed = windows_of(skin, skin.desktop) if skin.desktop else {}
        for name, window in skin.windows.items():
            if name not in claimed and not window.on_desktop:
                names.append(name)
    else:
        if screen.theme:
            names += [name for name, each in skin.windows.items() if each.on_desktop]
        for name in names:  # the list grows by the windows that each one opens
            opened = arguments_of(ActionName.OPEN, skin.windows.get(name))
            names += sorted(opened - set(names))
    return {name: skin.windows[name] for name in names if name in skin.windows}


def shown_on(skin: Skin, screen: ScreenSpec) -> tuple[object, ...]:
    """Return the parts of a skin that a screen shows, for searching with `every`.

    They are the screen's own record, its windows, and the looks that they share.
    """
    return screen, windows_of(skin, screen), _shared_looks(skin, screen)


def ground_colours(skin: Skin, screen: ScreenSpec) -> frozenset[Colour]:
    """Return the colours that a screen uses, except for the mouse pointer's.

    The imitated hardware draws the pointer separately.
    """
    ground = screen.style, windows_of(skin, screen), _shared_looks(skin, screen)
    return frozenset(every(Colour, ground))


def _shared_looks(skin: Skin, screen: ScreenSpec) -> tuple[object, ...]:
    """Return the looks that any window of a screen may use."""
    if screen is skin.game:
        return skin.theme_of(screen), skin.pegs, skin.cycle
    return (screen.theme,)
