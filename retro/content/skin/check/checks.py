"""Checks a skin's placing of widgets, its room for rules, and its hardware limits."""

from collections.abc import Iterator

from retro.content.graphics.bitmap import MAX_COLOURS, Colour, channels
from retro.content.problems import Problem, Where
from retro.content.skin.check.room import fits_window, keys_overlap, room_faults
from retro.content.skin.schema.looks import Layer, Pegs
from retro.content.skin.schema.model import Hardware, ScreenSpec, Skin, WindowSpec
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import (
    BoardWidget,
    ButtonWidget,
    CodeWidget,
    KeypadWidget,
    Place,
    TrayWidget,
    Widget,
)
from retro.content.skin.survey import every, shown_on, windows_of
from retro.content.yaml.schema import tag_of
from retro.game.rules import Rules

MAX_KEYS = 64  # of a keypad
MAX_NESTING = 6  # of containers


def place_faults(skin: Skin) -> Iterator[Problem]:
    """Yield a problem for each screen, window or widget that is wrongly placed."""
    if str(skin.game.size) != skin.profile:
        cause = f"profile {skin.profile} has a game screen of {skin.game.size}"
        yield skin.game.where, cause
    for screen in skin.screens:
        yield from _window_faults(skin, screen)
    for name, window in skin.windows.items():
        for id_, widget in window.widgets.items():
            if reason := _why_misplaced(name, window, id_):
                yield widget.where, reason


def _window_faults(skin: Skin, screen: ScreenSpec) -> Iterator[Problem]:
    theme = skin.theme_of(screen)
    for name, window in windows_of(skin, screen).items():
        rect = window.first_rect(theme, screen.rect)
        if window.size and not window.on_desktop and not screen.rect.holds(rect):
            cause = f"window '{name}' at {list(rect)} is off the {screen.size} screen"
            yield window.where, cause
        if window.menus and not theme.menu:
            yield window.where, f"window '{name}' has menus, so the theme needs 'menu'"


def _why_misplaced(name: str, window: WindowSpec, id_: str) -> str | None:
    widget = window.widgets[id_]
    rect = window.places[id_].rect
    if isinstance(widget, KeypadWidget) and len(widget.characters) > MAX_KEYS:
        return f"'{id_}' has more than the limit of {MAX_KEYS} keys"
    if rect is None:
        return _why_unplaceable(window, id_)
    if window.size is None or isinstance(widget, BoardWidget | TrayWidget):
        return None
    if keys_overlap(window, id_):
        return f"the keys of '{id_}' overlap; make 'step' as large as the key in 'rect'"
    if not fits_window(window, id_):
        cause = f"it leaves window '{name}', which is {window.inner_size}"
        return f"'{id_}' at {list(rect)} is off screen: {cause}"
    return None


def _why_unplaceable(window: WindowSpec, id_: str) -> str | None:
    """Return why a widget with no `rect` cannot be placed automatically, or None."""
    if isinstance(window.widgets[id_], BoardWidget | CodeWidget | TrayWidget):
        return f"'{id_}' needs a 'rect'"
    outer = id_
    for _ in range(MAX_NESTING):
        outer = window.places.get(outer, Place()).inside
    if outer:
        return f"'{id_}' is inside itself, or more than {MAX_NESTING} deep"
    return None


def rules_faults(skin: Skin, rules: Rules) -> Iterator[Problem]:
    """Yield each reason why the skin cannot show these rules."""
    yield from peg_faults(skin.pegs, rules)
    cannot = f"cannot show rules '{rules.name}'"
    for window in skin.windows.values():
        for id_, widget in window.widgets.items():
            for lack in _lacks_of_widget(widget, rules):
                yield widget.where, f"'{id_}' {cannot}: {lack}"
    yield from room_faults(skin, rules)


def peg_faults(pegs: Pegs, rules: Rules) -> Iterator[Problem]:
    """Yield a problem for each picture that these rules need, and the pegs lack."""
    for lack in _lacks_of_pegs(pegs, rules):
        yield pegs.where, f"the pegs cannot show rules '{rules.name}': {lack}"


def _lacks_of_pegs(pegs: Pegs, rules: Rules) -> Iterator[str]:
    colours = len(pegs.colours.frames)
    if colours < rules.colours:
        yield f"'colours' needs {rules.colours} frames, and has {colours}"
    keys = len(pegs.keys.frames)
    needed_keys = 3 if rules.feedback == "counted" else 4
    if keys < needed_keys:
        yield f"'keys' needs {needed_keys} frames, and has {keys}"
    if rules.vacant and not pegs.vacant:
        yield "'vacant' is missing"


def _lacks_of_widget(widget: Widget, rules: Rules) -> Iterator[str]:
    if isinstance(widget, BoardWidget) and len(widget.keys) < rules.holes:
        yield f"'keys' needs {rules.holes} places, and has {len(widget.keys)}"
    colours = widget.colours if isinstance(widget, TrayWidget) else None
    if colours and len(colours.frames) < rules.colours:
        yield f"'colours' needs {rules.colours} frames"


def missing_widgets(skin: Skin) -> Iterator[Problem]:
    """Yield a problem for each widget that play needs and the game screen lacks."""
    opened = (skin.windows[name] for name in skin.game.windows if name in skin.windows)
    widgets = [widget for window in opened for widget in window.widgets.values()]
    can_check = any(
        isinstance(widget, ButtonWidget) and widget.action.name == ActionName.CHECK
        for widget in widgets
    )
    if skin.play.submit == "check" and not can_check:
        advice = "add one, or write 'play: {submit: last_peg}'"
        yield skin.game.where, f"no button has the action 'check'; {advice}"
    for kind in (BoardWidget, CodeWidget, TrayWidget):
        if not any(isinstance(widget, kind) for widget in widgets):
            cause = f"no window of the game screen has a usable {tag_of(kind)}"
            yield skin.game.where, cause


def colour_faults(skin: Skin, places: dict[Colour, Where]) -> Iterator[Problem]:
    """Yield a problem wherever a skin's colours exceed a limit.

    The limits are those of pyxel and of the hardware that the skin imitates. `places`
    maps each colour to the file position where it first appears.
    """
    with_black = {Colour(0): skin.game.where} | places  # which lies under every screen
    if len(with_black) > MAX_COLOURS:
        cause = f"too many colours: {len(with_black)}, counting black"
        first_extra = list(with_black.values())[MAX_COLOURS]
        yield first_extra, f"{cause}; the limit is {MAX_COLOURS}"
    if skin.hardware:
        yield from too_fine_colours(skin.hardware, places)
        for screen in skin.screens:
            yield from _too_rich_screen(skin.hardware, shown_on(skin, screen))


def too_fine_colours(
    hardware: Hardware, places: dict[Colour, Where]
) -> Iterator[Problem]:
    """Yield a problem for each colour that needs more bits than the hardware has."""
    step = 255 // (2 ** int(hardware.bits) - 1)
    for colour, where in places.items():
        if any(value % step for value in channels(colour)):
            nearest = bytes(round(value / step) * step for value in channels(colour))
            advice = f'for #{colour:06x} use "#{nearest.hex()}"'
            yield where, f"the hardware has {hardware.bits} bits a channel: {advice}"


def _too_rich_screen(hardware: Hardware, shown: object) -> Iterator[Problem]:
    """Yield a problem if a screen has too many colours or gradients."""
    colours = len(set(every(Colour, shown)))
    if colours > hardware.colours:
        counts = f"a screen has {colours}, and the hardware {hardware.colours}"
        yield hardware.where, f"too many colours: {counts}"
    gradients = len([layer for layer in every(Layer, shown) if layer.gradient])
    if gradients > hardware.copper:
        cause = f"a screen has {gradients} gradients"
        yield hardware.where, f"{cause}, and the hardware's copper {hardware.copper}"
