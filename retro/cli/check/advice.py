"""What `skins check` warns of without laying anything out: things that load, but can never work."""

from collections.abc import Iterator
from itertools import chain
from math import ceil

from retro.content.problems import Problem, Where, suggestion
from retro.content.skin.check.checks import rules_faults
from retro.content.skin.check.room import collisions
from retro.content.skin.load.loader import Loader
from retro.content.skin.schema.actions import Action, parse_key
from retro.content.skin.schema.model import LIBRARIES, Skin
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import (
    ButtonWidget,
    KeypadWidget,
    LabelWidget,
    TrayWidget,
)
from retro.content.skin.survey import every, ground_colours
from retro.content.yaml.nodes import Map, entries_of, is_null, node_at
from retro.game.rules import BUILT_IN
from retro.ui.canvas import mnemonic_key
from retro.ui.dialogs.placer import FINGERTIP, PHONE

_STARTS = ("new", "timer", "play_number", "time_number")
_TAKEN = {
    "alt+enter": "it switches to fullscreen",
    **dict.fromkeys(("alt+tab", "ctrl+esc", "ctrl+alt+delete"), "the system takes it"),
}
_SHIFTED_DIGITS = "%&()"  # on the usual keyboards, these have no key of their own
_PAD_IS_FREE = ("b", "x", "y", "back", "start")


def advice(loader: Loader) -> list[Problem]:
    """Of a skin that has passed the check. Only what its own files have written is looked at."""
    if loader.family.entry.is_shipped:  # they hold some names only for their children
        return []
    readings = [loader.reading(layout) for layout in loader.check()]
    found = list(
        _unused_names(
            loader, {name for reading in readings for name in reading.used_names}
        )
    )
    for reading in readings:
        skin, root = reading.skin, reading.root
        assert skin
        warnings = chain(
            reading.warnings, _dead_keys(skin, root), _dead_windows(skin, root)
        )
        warnings = chain(
            warnings, _too_many_colours(skin, root), _too_small_for_fingers(skin)
        )
        found += _false_claims(loader, skin)
        found += (
            (where, cause)
            for where, cause in warnings
            if not loader.family.generation(where)
        )
        if not _starts_by_touch(skin):
            cause = "no button or menu item starts a game, so a touch screen cannot; "
            cause += "add one with 'action: new'"
            found.append((Where(loader.family.entry.file), cause))
    return list(dict.fromkeys(found))


def _unused_names(loader: Loader, used: set[tuple[str, str]]) -> Iterator[Problem]:
    *ancestors, own = loader.family.generations
    layers = [
        own,
        own.values.get("upright"),
        *entries_of(own.values.get("profiles")).values(),
    ]
    for section, (_, noun) in LIBRARIES.items():
        inherited = {
            name
            for ancestor in ancestors
            for name in entries_of(ancestor.values.get(section))
        }
        meant = sorted(name for place, name in used if place == section)
        for written in (
            node for layer in layers if isinstance(node := node_at(layer, section), Map)
        ):
            for name, node in written.values.items():
                if name not in inherited and name not in meant and not is_null(node):
                    yield (
                        written.keys[name],
                        f"the {noun} '{name}' is never used{suggestion(name, meant)}",
                    )


def _dead_keys(skin: Skin, root: Map) -> Iterator[Problem]:
    for section in ("keys", "pad"):
        written = root.values.get(section)
        if not isinstance(written, Map):
            continue
        for name in (
            name for name, node in written.values.items() if not is_null(node)
        ):
            cause = (
                _why_key_is_dead(skin, parse_key(name)) if section == "keys" else None
            )
            if section == "pad" and name.lower() not in _PAD_IS_FREE:
                cause = f"it works the focus; use one of {', '.join(_PAD_IS_FREE)}"
            if cause:
                yield written.keys[name], f"'{name}' can never fire: {cause}"


def _why_key_is_dead(skin: Skin, key: str) -> str | None:
    menus = [
        menu for name in skin.game.windows for menu in skin.windows[name].menus.values()
    ]
    if menus and key in (
        "alt",
        "f10",
        *(f"alt+{mnemonic_key(menu.label)}" for menu in menus),
    ):
        return "it opens a menu"
    if key[-1] in _SHIFTED_DIGITS:
        return "the keys of the top row go by their digits, as in shift+1"
    if key.endswith(("+alt", "+ctrl")):
        return "Alt and Ctrl count only alone"
    return _TAKEN.get(key)


def _dead_windows(skin: Skin, root: Map) -> Iterator[Problem]:
    opened = {
        action.argument
        for action in every(Action, skin)
        if action.name == ActionName.OPEN
    }
    for screen in skin.screens:
        opened |= {*screen.windows, *screen.touch_windows}
    for name, window in skin.windows.items():
        if name not in opened and window.role not in ("help", "initials", "players"):
            cause = f"the window '{name}' is never opened; give something the action 'open {name}'"
            yield window.where, cause
        for action in every(
            Action, (window.on_close, window.frame, window.menus and skin.theme.menu)
        ):
            if (
                action.name == ActionName.RULES
                and action.argument not in skin.shown_rules
            ):
                yield (
                    window.where,
                    f"'rules {action.argument}' does nothing, as the skin cannot show them",
                )
        if window.on_close.name == ActionName.MINIMISE and window.modal:
            yield window.where, "'on_close: minimise' does nothing in a modal window"
        for id_, widget in window.widgets.items():
            outer = window.places[id_].inside
            if outer and not node_at(root, "windows", name, "widgets", outer):
                guess = suggestion(outer, list(window.widgets))
                yield (
                    widget.where,
                    f"its window has no '{outer}' for '{id_}' to be inside{guess}",
                )
        for label in every(LabelWidget, window.widgets):
            if label.focuses and label.focuses not in window.widgets:
                guess = suggestion(label.focuses, list(window.widgets))
                yield (
                    label.where,
                    f"its window has no widget '{label.focuses}' to focus{guess}",
                )


def _too_many_colours(skin: Skin, root: Map) -> Iterator[Problem]:
    for screen in skin.screens:
        if (
            screen.colours
            and (count := len(ground_colours(skin, screen))) > screen.colours
        ):
            cause = f"the {screen.size} screen has {count} colours, and its hardware {screen.colours}"
            yield root.where, cause


def _false_claims(loader: Loader, skin: Skin) -> Iterator[Problem]:
    """What its own rules, and the largest that it offers, do not fit. It is told at the skin's own file."""
    offers = node_at(loader.family.generations[-1], "offers")
    claimed = [
        each
        for name, each in skin.all_rules.items()
        if name == skin.rules or name not in BUILT_IN
    ]
    for rules in (*claimed, *([skin.offers.largest] if skin.offers and offers else ())):
        for where, cause in chain(rules_faults(skin, rules), collisions(skin, rules)):
            yield (
                Where(loader.family.entry.file)
                if loader.family.generation(where)
                else where,
                cause,
            )


def _too_small_for_fingers(skin: Skin) -> Iterator[Problem]:
    """The controls of an upright layout that have a `rect`. The engine sees to the sizes of the others."""
    width, height = skin.game.size
    least = ceil(FINGERTIP * max(width / PHONE.width, height / PHONE.height))
    for window in skin.windows.values() if skin.is_upright else ():
        for id_, widget in window.widgets.items():
            if window.places[id_].rect and isinstance(
                widget, ButtonWidget | KeypadWidget | TrayWidget
            ):
                size = window.rect_of(id_).size
                if min(size) < least:
                    cause = f"'{id_}' is {size} in the upright layout, too small for a finger"
                    yield widget.where, f"{cause}; make it at least {least}x{least}"


def _starts_by_touch(skin: Skin) -> bool:
    if (
        skin.play.announce and not skin.play.wait
    ):  # the box with the result has a button for it
        return True
    reached: list[str] = [*skin.game.windows, *skin.game.touch_windows]
    for window in (skin.windows[name] for name in reached):
        actions = every(Action, (window.widgets, window.menus, window.frame))
        if any(action.name in _STARTS for action in actions):
            return True
        reached += {
            action.argument for action in actions if action.name == ActionName.OPEN
        } - set(reached)
    return False
