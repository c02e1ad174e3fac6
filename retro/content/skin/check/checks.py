"""What a well-typed skin can still get wrong: places, rules that it cannot show, and hardware limits."""

from collections.abc import Iterator

from retro.content.graphics.bitmap import MAX_COLOURS, Colour, channels
from retro.content.problems import Problem, Where
from retro.content.skin.check.room import fits_window, keys_overlap, room_faults
from retro.content.skin.schema import widgets as specs
from retro.content.skin.schema.looks import Layer
from retro.content.skin.schema.model import Skin, WindowSpec
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import BoardWidget, CodeWidget, Place, TrayWidget
from retro.content.skin.survey import every, shown_on, windows_of
from retro.content.yaml.schema import tag_of
from retro.game.rules import Rules

MAX_KEYS, MAX_NESTING = 64, 6


def place_faults(skin: Skin) -> Iterator[Problem]:
    if str(skin.game.size) != skin.profile:
        yield (
            skin.game.where,
            f"profile {skin.profile} has a game screen of {skin.game.size}",
        )
    for screen in skin.screens:
        for name, window in windows_of(skin, screen).items():
            rect = window.first_rect(skin.theme_of(screen), screen.rect)
            if window.size and not (window.on_desktop or screen.rect.holds(rect)):
                yield (
                    window.where,
                    f"window '{name}' at {list(rect)} is off the {screen.size} screen",
                )
            if window.menus and not skin.theme_of(screen).menu:
                yield (
                    window.where,
                    f"window '{name}' has menus, so the theme needs 'menu'",
                )
    for name, window in skin.windows.items():
        for id_, widget in window.widgets.items():
            if (
                isinstance(widget, specs.KeypadWidget)
                and len(widget.characters) > MAX_KEYS
            ):
                yield (
                    widget.where,
                    f"'{id_}' has more than the limit of {MAX_KEYS} keys",
                )
            elif cause := _why_misplaced(name, window, id_):
                yield widget.where, cause


def _why_misplaced(name: str, window: WindowSpec, id_: str) -> str | None:
    widget, rect = window.widgets[id_], window.places[id_].rect
    if rect is None:
        if isinstance(widget, BoardWidget | CodeWidget | TrayWidget):
            return f"'{id_}' needs a 'rect'"
        outer = id_
        for _ in range(MAX_NESTING):
            outer = window.places.get(outer, Place()).inside
        return (
            f"'{id_}' is inside itself, or more than {MAX_NESTING} deep"
            if outer
            else None
        )
    if window.size is None or isinstance(widget, BoardWidget | TrayWidget):
        return None
    if keys_overlap(window, id_):
        return f"the keys of '{id_}' overlap; make 'step' as large as the key in 'rect'"
    if not fits_window(window, id_):
        cause = f"it leaves window '{name}', which is {window.inner_size}"
        return f"'{id_}' at {list(rect)} is off screen: {cause}"
    return None


def rules_faults(skin: Skin, rules: Rules) -> Iterator[Problem]:
    """Why the skin cannot show these rules."""
    cannot = f"cannot show rules '{rules.name}'"
    pegs = skin.pegs
    key_kinds = 3 if rules.feedback == "counted" else 4
    if (found := len(pegs.colours.frames)) < rules.colours:
        yield (
            pegs.where,
            f"the pegs {cannot}: 'colours' needs {rules.colours} frames, and has {found}",
        )
    if (found := len(pegs.keys.frames)) < key_kinds:
        yield (
            pegs.where,
            f"the pegs {cannot}: 'keys' needs {key_kinds} frames, and has {found}",
        )
    if rules.vacant and not pegs.vacant:
        yield pegs.where, f"the pegs {cannot}: 'vacant' is missing"
    for window in skin.windows.values():
        for id_, widget in window.widgets.items():
            if (
                isinstance(widget, BoardWidget)
                and (found := len(widget.keys)) < rules.holes
            ):
                yield (
                    widget.where,
                    f"'{id_}' {cannot}: 'keys' needs {rules.holes} places, and has {found}",
                )
            colours = widget.colours if isinstance(widget, TrayWidget) else None
            if colours and len(colours.frames) < rules.colours:
                yield (
                    widget.where,
                    f"'{id_}' {cannot}: 'colours' needs {rules.colours} frames",
                )
    yield from room_faults(skin, rules)


def missing_widgets(skin: Skin) -> Iterator[Problem]:
    opened = (skin.windows[name] for name in skin.game.windows if name in skin.windows)
    widgets = [widget for window in opened for widget in window.widgets.values()]
    kinds = set(map(type, widgets))
    can_check = any(
        isinstance(each, specs.ButtonWidget) and each.action.name == ActionName.CHECK
        for each in widgets
    )
    if skin.play.submit == "check" and not can_check:
        advice = "add one, or write 'play: {submit: last_peg}'"
        yield skin.game.where, f"no button has the action 'check'; {advice}"
    for kind in (BoardWidget, CodeWidget, TrayWidget):
        if kind not in kinds:
            yield (
                skin.game.where,
                f"no window of the game screen has a usable {tag_of(kind)}",
            )


def colour_faults(skin: Skin, places: dict[Colour, Where]) -> Iterator[Problem]:
    with_black = {Colour(0): skin.game.where} | places  # which lies under every screen
    if len(with_black) > MAX_COLOURS:
        cause = f"too many colours: {len(with_black)}, counting black; the limit is {MAX_COLOURS}"
        yield list(with_black.values())[MAX_COLOURS], cause
    if not (hardware := skin.hardware):
        return
    step = 255 // (2 ** int(hardware.bits) - 1)
    for colour, where in places.items():
        if any(value % step for value in channels(colour)):
            nearest = bytes(
                round(value / step) * step for value in channels(colour)
            ).hex()
            advice = f'for #{colour:06x} use "#{nearest}"'
            yield where, f"the hardware has {hardware.bits} bits a channel: {advice}"
    for screen in skin.screens:
        shown = shown_on(skin, screen)
        colours = len(set(every(Colour, shown)))
        gradients = sum(bool(layer.gradient) for layer in every(Layer, shown))
        if colours > hardware.colours:
            cause = f"too many colours: a screen has {colours}, and the hardware {hardware.colours}"
            yield hardware.where, cause
        if gradients > hardware.copper:
            cause = f"a screen has {gradients} gradients, and the hardware's copper {hardware.copper}"
            yield hardware.where, cause
