"""Warns of things in a skin that load, but can never work.

These checks read the skin's data, and do not lay out its windows.
"""

from collections.abc import Iterator
from math import ceil

from retro.content.problems import Problem, Where, suggestion
from retro.content.skin.check.checks import rules_faults
from retro.content.skin.check.room import collisions
from retro.content.skin.load.loader import Loader
from retro.content.skin.load.reading import Reading
from retro.content.skin.names import UPRIGHT
from retro.content.skin.schema.actions import Action, parse_key
from retro.content.skin.schema.model import LIBRARIES, Skin, WindowSpec
from retro.content.skin.schema.vocabulary import ActionName, Role
from retro.content.skin.schema.widgets import (
    ButtonWidget,
    KeypadWidget,
    LabelWidget,
    TrayWidget,
)
from retro.content.skin.survey import arguments_of, every, ground_colours
from retro.content.yaml.nodes import Map, Node, entries_of, is_null, node_at
from retro.game.rules import BUILT_IN
from retro.ui.canvas import mnemonic_key
from retro.ui.widgets.measuring import FINGERTIP, PHONE

_STARTS = (
    ActionName.NEW,
    ActionName.TIMER,
    ActionName.PLAY_NUMBER,
    ActionName.TIME_NUMBER,
)
_OPENED_BY_THE_ENGINE = (Role.HELP, Role.INITIALS, Role.PLAYERS)
_TAKEN_KEYS = {
    "alt+enter": "it switches to fullscreen",
    "alt+tab": "the system takes it",
    "ctrl+esc": "the system takes it",
    "ctrl+alt+delete": "the system takes it",
}
_SHIFTED_DIGITS = "%&()"  # on the usual keyboards, these have no key of their own
_FREE_PAD_BUTTONS = ("b", "x", "y", "back", "start")


def advice(loader: Loader) -> list[Problem]:
    """Return the warnings for a skin that has passed the check.

    Shipped skins get none, and warnings in inherited files are left out.
    """
    family = loader.family
    if family.entry.is_shipped:  # its unused names are for skins that extend it
        return []
    readings = [loader.reading(layout) for layout in loader.check()]
    used_names = {name for reading in readings for name in reading.used_names}
    found = list(_unused_names(loader, used_names))
    for reading in readings:
        assert reading.skin
        found += _false_claims(loader, reading.skin)
        for where, cause in _warnings_of_layout(reading.skin, reading):
            if not family.is_inherited(where):
                found.append((where, cause))
        if not _starts_by_touch(reading.skin):
            cause = "no button or menu item starts a game, so a touch screen cannot"
            cause += "; add one with 'action: new'"
            found.append((Where(family.entry.file), cause))
    return list(dict.fromkeys(found))


def _warnings_of_layout(skin: Skin, reading: Reading) -> Iterator[Problem]:
    """Yield the warnings for one layout, including those in inherited files."""
    yield from reading.warnings
    yield from _moved_to_the_label(reading.root)
    yield from _dead_keys(skin, reading.root)
    yield from _dead_pad_buttons(reading.root)
    yield from _dead_windows(skin, reading.root)
    yield from _too_many_colours(skin, reading.root)
    yield from _too_small_for_fingers(skin)


def _names_in(layer: Node | None, section: str) -> dict[str, Where]:
    """Map each name defined in a section of a YAML node to its location.

    Names set to null, which deletes an inherited entry, are left out.
    """
    written = node_at(layer, section)
    if not isinstance(written, Map):
        return {}
    return {
        name: written.keys[name]
        for name, node in written.values.items()
        if not is_null(node)
    }


def _unused_names(loader: Loader, used: set[tuple[str, str]]) -> Iterator[Problem]:
    """Yield a warning for each new colour, font and so on that a skin never uses."""
    *ancestors, own = loader.family.generations
    profiles = entries_of(own.values.get("profiles")).values()
    layers = [own, own.values.get(UPRIGHT), *profiles]
    for section, library in LIBRARIES.items():
        inherited = {
            name
            for ancestor in ancestors
            for name in entries_of(ancestor.values.get(section))
        }
        in_use = sorted(name for place, name in used if place == section)
        for layer in layers:
            for name, where in _names_in(layer, section).items():
                if name not in inherited and name not in in_use:
                    guess = suggestion(name, in_use)
                    yield where, f"the {library.noun} '{name}' is never used{guess}"


def _moved_to_the_label(root: Map) -> Iterator[Problem]:
    if font := node_at(root, "exhibit_font"):
        cause = "'exhibit_font' gives only the letters that a kiosk's label lacks"
        yield font.where, f"{cause}; its own font is kiosk.label.font in skins.yaml"


def _dead_keys(skin: Skin, root: Map) -> Iterator[Problem]:
    for name, where in _names_in(root, "keys").items():
        if cause := _why_key_is_dead(skin, parse_key(name)):
            yield where, f"'{name}' can never fire: {cause}"


def _why_key_is_dead(skin: Skin, key: str) -> str | None:
    menus = [
        menu for name in skin.game.windows for menu in skin.windows[name].menus.values()
    ]
    menu_keys = [f"alt+{mnemonic_key(menu.label)}" for menu in menus]
    if menus and key in ("alt", "f10", *menu_keys):
        return "it opens a menu"
    if key[-1] in _SHIFTED_DIGITS:
        return "the keys of the top row go by their digits, as in shift+1"
    if key.endswith(("+alt", "+ctrl")):
        return "Alt and Ctrl count only alone"
    return _TAKEN_KEYS.get(key)


def _dead_pad_buttons(root: Map) -> Iterator[Problem]:
    for name, where in _names_in(root, "pad").items():
        if name.lower() not in _FREE_PAD_BUTTONS:
            cause = f"it works the focus; use one of {', '.join(_FREE_PAD_BUTTONS)}"
            yield where, f"'{name}' can never fire: {cause}"


def _dead_windows(skin: Skin, root: Map) -> Iterator[Problem]:
    """Yield warnings for windows that nothing opens, and for mistakes in windows.

    The mistakes are actions that have no effect, and references to missing widgets.
    """
    opened = arguments_of(ActionName.OPEN, skin)
    for screen in skin.screens:
        opened.update(screen.windows, screen.touch_windows)
    for name, window in skin.windows.items():
        if name not in opened and window.role not in _OPENED_BY_THE_ENGINE:
            remedy = f"give something the action 'open {name}'"
            yield window.where, f"the window '{name}' is never opened; {remedy}"
        yield from _dead_actions(skin, window)
        yield from _missing_widgets(window, node_at(root, "windows", name, "widgets"))


def _dead_actions(skin: Skin, window: WindowSpec) -> Iterator[Problem]:
    """Yield warnings for useless actions in a window's frame, menu or `on_close`.

    The menu meant here is the window's control menu.
    """
    menu_look = skin.theme.menu if window.menus else None
    for name, argument in every(Action, (window.on_close, window.frame, menu_look)):
        if name == ActionName.RULES and argument not in skin.shown_rules:
            cause = f"'rules {argument}' does nothing, as the skin cannot show them"
            yield window.where, cause
    if window.on_close.name == ActionName.MINIMISE and window.modal:
        yield window.where, "'on_close: minimise' does nothing in a modal window"


def _missing_widgets(window: WindowSpec, written: Node | None) -> Iterator[Problem]:
    """Yield a warning for each `inside` or `focuses` key that names a missing widget.

    `written` is the YAML node of the window's widgets. It includes deleted widgets, so
    being `inside` a deleted widget gives no warning.
    """
    ids = list(window.widgets)
    for id_, widget in window.widgets.items():
        outer = window.places[id_].inside
        if outer and not node_at(written, outer):
            cause = f"its window has no '{outer}' for '{id_}' to be inside"
            yield widget.where, cause + suggestion(outer, ids)
    for label in every(LabelWidget, window.widgets):
        if label.focuses and label.focuses not in ids:
            cause = f"its window has no widget '{label.focuses}' to focus"
            yield label.where, cause + suggestion(label.focuses, ids)


def _too_many_colours(skin: Skin, root: Map) -> Iterator[Problem]:
    for screen in skin.screens:
        if not screen.colours:
            continue
        count = len(ground_colours(skin, screen))
        if count > screen.colours:
            cause = f"the {screen.size} screen has {count} colours"
            yield root.where, f"{cause}, and its hardware {screen.colours}"


def _false_claims(loader: Loader, skin: Skin) -> Iterator[Problem]:
    """Yield warnings where the board does not fit rules that the skin claims to show.

    These are its default rules, the rules that it defines, and the largest rules in its
    `offers`. A fault in an inherited file is reported against the skin's own file.
    """
    family = loader.family
    claimed = [
        rules
        for name, rules in skin.all_rules.items()
        if name == skin.rules or name not in BUILT_IN
    ]
    if skin.offers and node_at(family.generations[-1], "offers"):
        claimed.append(skin.offers.largest)
    for rules in claimed:
        for where, cause in (*rules_faults(skin, rules), *collisions(skin, rules)):
            if family.is_inherited(where):
                where = Where(family.entry.file)
            yield where, cause


def _too_small_for_fingers(skin: Skin) -> Iterator[Problem]:
    """Yield a warning for each control in a portrait layout that is too small to tap.

    Controls without a `rect` are skipped, since the engine sizes them.
    """
    if not skin.is_upright:
        return
    width, height = skin.game.size
    least = ceil(FINGERTIP * max(width / PHONE.width, height / PHONE.height))
    remedy = f"too small for a finger; make it at least {least}x{least}"
    for window in skin.windows.values():
        for id_, widget in window.widgets.items():
            is_control = isinstance(widget, ButtonWidget | KeypadWidget | TrayWidget)
            size = window.rect_of(id_).size
            if is_control and window.places[id_].rect and min(size) < least:
                yield widget.where, f"'{id_}' is {size} in the upright layout, {remedy}"


def _starts_by_touch(skin: Skin) -> bool:
    """Return whether a player can start a game without keys."""
    if skin.play.announce and not skin.play.wait:
        return True  # the box with the result has a button for it
    reached: list[str] = [*skin.game.windows, *skin.game.touch_windows]
    for name in reached:  # the list grows by the windows that each one opens
        window = skin.windows[name]
        controls = window.widgets, window.menus, window.frame
        if any(action.name in _STARTS for action in every(Action, controls)):
            return True
        reached += arguments_of(ActionName.OPEN, controls) - set(reached)
    return False
