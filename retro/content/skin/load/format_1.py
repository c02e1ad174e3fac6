"""Turns a skin of format 1 into today's format, in memory. No other code knows of the old keys."""

import re
from collections.abc import Iterable, Sequence
from functools import reduce
from pathlib import Path

from retro.content.graphics.geometry import Area, Point, Rect
from retro.content.problems import Where
from retro.content.skin.catalogue import SHIPPED
from retro.content.skin.load.inheritance import writes_any
from retro.content.skin.schema.model import LIBRARIES
from retro.content.skin.survey import every
from retro.content.yaml import nodes
from retro.content.yaml.nodes import (
    Items,
    Map,
    Node,
    Scalar,
    entries_of,
    merge,
    node_at,
    with_path,
    word_at,
)

# Help used to be filtered by these words, unless the skin listed its own.
_KEYS = "Keyboard, Keys, right button, either button, Tab, F1, F2, F3, F4, F7, F8, F9"
_FILTERS = {
    "not_on_web": ("not web", "Alt+F4, Alt+Space, game directory, {folder}"),
    "not_by_touch": ("keyboard", _KEYS),
    "not_in_kiosk": (
        "not kiosk",
        "Changing the Sounds, Share, Challenge, Custom Rules, your first result counts",
    ),
}
# What a window was for used to be told from its lists and actions.
_ROLES = {
    "text": "help",
    "keywords": "index",
    "history": "index",
    "events": "sounds",
    "sounds": "sounds",
}
_ROLES |= {
    "tasks": "tasks",
    "players": "players",
    "games": "resume",
    "languages": "language",
}
_ROLES |= {"adjust": "custom"}
# A child that drew one of these got nothing of its parent's.
_REPLACEABLE = "backup custom language waiting skins tasks run browse exit about_manager search history"
_REPLACEABLE += " trash info request"
# A skin's own window of that name gets these standard widgets, each from the dialog before its dot.
_EXTRAS = {
    "more": "more.today more.set_code more.language",
    "statistics": "statistics.average statistics.computer_average statistics.backup",
    "players": "players.when players.review",
    "number": "number.waiting more.challenge more.custom",
}
# Where the words of a label that has gone stand now. A label of several lines has a place for each.
_MOVED_TEXTS = {
    "statistics.names": "text of played won streak best_streak times",
    "statistics.figures": "value of played won streak best_streak times",
    "statistics.needed": "text of guesses_needed",
    "statistics.box_label": "text of guesses_needed",
    "statistics.totals": "all of played won",  # these hold their figures too
    "statistics.streaks": "all of streak best_streak",
    "statistics.average": "all of average computer_average",
    "statistics.times": "all of times",
    "more.skins_label": "label of games",
}
_HEADINGS = ("name", "guesses", "seconds")  # labels above the list of best players
_GONE_BUTTONS = {
    name: name for name in ("today", "set_code", "challenge", "next_skin", "quit")
}
_GONE_BUTTONS |= {
    f"fewer_{what}": f"adjust {what}-" for what in ("holes", "colours", "rows")
}
_GONE_BUTTONS |= {
    f"more_{what}": f"adjust {what}+" for what in ("holes", "colours", "rows")
}
_GONE_BUTTONS |= {
    "less_time": "adjust seconds-",
    "more_time": "adjust seconds+",
    "custom": "open custom",
}
# The shipped widgets that yield to a child's own, and the pictures that some of them belong to.
_YIELDING = ["black_key", "black_means", "white_key", "white_means", "select", "games"]
_YIELDING += [
    "mark_black",
    "mark_white",
    "mark_cross",
    "marks_mean",
    "today",
    "set_code",
]
_CAPTIONS = {"logo_words": "logo", "slogan": "backdrop"}
_CAPTIONS |= {
    f"no_{id_}": "backdrop"
    for id_ in ("a_b", "c_d", "C", "c", "D", "d", "sockets", "numbers")
}
_LATER_LOOKS = ("gold", "dim")  # a child that restyled its buttons never had these
_BUTTON_LOOKS = {"styles": "key", "buttons": "key", "theme": "button", "pens": "raised"}
_CONTROLS = (
    "button",
    "label",
    "list",
    "field",
    "keypad",
    "tray",
    "board",
    "code",
    "clock",
)


class Upgrade:
    """`generations` are the family's, ready to be merged. `layout` does the rest, once they have been."""

    def __init__(self, old_files: set[Path], generations: Sequence[Map]) -> None:
        self._old_files, self._moved = old_files, set[str]()
        self._shipped = [each for each in generations if _is_shipped(each.where)]
        self.generations = list(generations)
        for number, own in enumerate(generations):
            if own.where.file in old_files:
                own = _with_additions(own, generations[number + 1 :])
                self.generations[number] = _without_fatal_deletions(
                    own, self.generations[:number]
                )

    @property
    def notes(self) -> list[str]:
        names = ", ".join(sorted(self._moved))
        note = f"the engine now places the widgets of these dialogs, so yours have moved: {names}"
        return [note] if names else []

    def layout(self, root: Map, standard: Map) -> Map:
        if not self._old_files:
            return root
        shipped = reduce(merge, self._shipped, standard)
        for name, window in entries_of(root.values.get("windows")).items():
            if isinstance(window, Map):
                root = with_path(
                    root,
                    self._window(root, name, window, shipped, standard),
                    "windows",
                    name,
                )
        for step in (
            self._with_own_desktop,
            self._with_tries,
            self._with_tags,
            self._without_new_ways,
        ):
            root = step(root)
        for screen in ("game", "desktop"):  # a kiosk's languages are now on its strip
            root = nodes.without_path(root, screen, "language_area")
        return self._without_ranks(root)

    def _wrote(self, node: Node | None, key: str) -> bool:
        return (
            isinstance(node, Map)
            and key in node.values
            and node.keys[key].file in self._old_files
        )

    def _has(self, node: Node | None, key: str) -> bool:
        """Whether an old file gives this key a value."""
        return self._wrote(node, key) and not nodes.is_null(entries_of(node)[key])

    def _window(
        self, root: Map, name: str, window: Map, shipped: Map, standard: Map
    ) -> Map:
        inherited = node_at(shipped, "windows", name)
        has_rows = self._has(window, "rows") and node_at(standard, "windows", name)
        is_whole = self._has(window, "size") or has_rows
        is_replaceable = (
            not (self._shipped and isinstance(inherited, Map))
            or name in _REPLACEABLE.split()
        )
        if inherited and is_whole and is_replaceable:
            window = _as_drawn(name, window, standard)
        elif inherited and not node_at(inherited, "size"):
            window = self._as_dialog(name, window)
        if self._has(window, "rows"):
            window = _with_rows(window)
        if self._has(window, "footer") and len(size := _numbers(window, "size")) == 2:
            footer = sum(_numbers(window, "footer"))
            window = window.with_key(
                "size", _node(window.where, [size[0], size[1] + footer])
            )
        window = window.without(
            *(key for key in ("rows", "extras", "footer") if self._wrote(window, key))
        )
        widgets = node_at(window, "widgets")
        if isinstance(widgets, Map) and any(
            self._wrote(window, key) for key in window.values
        ):
            window = window.with_key(
                "widgets", self._with_room_for_own(window, widgets)
            )
        for id_, widget in entries_of(node_at(window, "widgets")).items():
            if isinstance(widget, Map):
                window = self._with_widget(root, window, id_, widget)
        needs_role = self._wrote(window, "widgets") and not node_at(window, "role")
        return _with_role(name, window) if needs_role else window

    def _as_dialog(self, name: str, window: Map) -> Map:
        """One of the engine's dialogs, with the author's words and looks but none of their places."""
        places = [
            key
            for key in ("size", "at", "rows", "footer", "scale")
            if self._wrote(window, key)
        ]
        widgets = node_at(window, "widgets")
        window = window.without(*places)
        if not isinstance(widgets, Map):
            return window
        for id_, widget in widgets.values.items():
            if not (isinstance(widget, Map) and self._wrote(widgets, id_)):
                continue
            if self._wrote(widget, "rect") and word_at(widget, "type") not in (
                "board",
                "code",
                "tray",
            ):
                places.append("rect")
                size = _numbers(widget, "rect")[2:]
                if (
                    word_at(widget, "type") in ("panel", "icon", "clock")
                    and size
                    and min(size) > 0
                ):
                    widget = widget.with_key("size", _node(widget.where, size))
                widget = widget.without("rect")
            widgets = _with_old_widget(name, widgets, id_, widget)
        self._moved |= {name} if places else set()
        return window.with_key("widgets", widgets)

    def _with_room_for_own(self, window: Map, widgets: Map) -> Map:
        """Drop the widgets that gave way, if one of them leaves the window or touches a control."""
        if len(size := _numbers(window, "size")) != 2:
            return widgets
        room = Rect(0, 0, *size)
        written = {
            id_: _numbers(widget, "rect") for id_, widget in widgets.values.items()
        }
        rects = {
            id_: Area(*rect).of(room) for id_, rect in written.items() if len(rect) == 4
        }
        modest = {
            id_
            for id_ in rects
            if word_at(widgets.values[id_], "gives_way") in ("true", "yes", "on")
        }
        modest |= {
            id_ for id_ in rects if id_ in _YIELDING and not self._wrote(widgets, id_)
        }
        own = {
            id_: widgets.values[id_]
            for id_ in rects.keys() - modest
            if self._wrote(widgets, id_)
        }
        controls = (
            id_ for id_, widget in own.items() if word_at(widget, "type") in _CONTROLS
        )
        taken = [cell for id_ in controls for cell in _cells(own[id_], rects[id_])]
        is_roomy = all(
            room.holds(rects[id_]) and not any(map(rects[id_].touches, taken))
            for id_ in modest
        )
        return widgets if is_roomy else widgets.without(*modest)

    def _with_widget(self, root: Map, window: Map, id_: str, widget: Map) -> Map:
        """Upgrade one widget's own keys."""
        changed = widget.without(
            *(key for key in ("gives_way", "words") if self._wrote(widget, key))
        )
        if self._wrote(widget, "source") and word_at(widget, "source") in (
            "skins",
            "games",
            "languages",
        ):
            changed = merge(
                changed, _map(widget.where, action="choose", at_once="true")
            )
        restyles = any(
            self._wrote(node_at(root, section), key)
            for section, key in _BUTTON_LOOKS.items()
        )
        if (
            restyles
            and word_at(widget, "look") in _LATER_LOOKS
            and not self._wrote(widget, "look")
        ):
            changed = changed.without("look")
        if self._wrote(widget, "shield") or self._wrote(
            node_at(root, "sprites"), "shield"
        ):
            changed = changed.without("cells")
        if id_ in _CAPTIONS and not self._wrote(widget, "type"):
            picture = node_at(window, "widgets", _CAPTIONS[id_])
            sprite = node_at(picture, "sprite")
            is_redrawn = isinstance(sprite, Scalar) and self._wrote(
                node_at(root, "sprites"), sprite.text
            )
            is_changed = any(
                self._wrote(picture, key) for key in ("sprite", "type", "rect")
            )
            if is_redrawn or is_changed or not entries_of(picture):
                return nodes.without_path(window, "widgets", id_)
        window = with_path(window, changed, "widgets", id_)
        return (
            _with_lettering(window, id_, widget)
            if self._has(widget, "words")
            else window
        )

    def _with_own_desktop(self, root: Map) -> Map:
        """A child with desktop windows of its own drew them for the skin's theme, and not the desktop's."""
        desktop = node_at(root, "desktop")
        is_own = self._wrote(desktop, "windows") and not self._wrote(desktop, "theme")
        return nodes.without_path(root, "desktop", "theme") if is_own else root

    def _with_tries(self, root: Map) -> Map:
        phrases = node_at(root, "phrases")
        usual, keys = node_at(phrases, "tries"), ("one_guess", "many_guesses")
        if not (isinstance(phrases, Map) and isinstance(usual, Items)):
            return root
        forms = tuple(
            phrases.values.get(key, form)
            for key, form in zip(keys, usual.items, strict=False)
        )
        return root.with_key(
            "phrases",
            phrases.without(*keys).with_key("tries", usual._replace(items=forms)),
        )

    def _with_tags(self, root: Map) -> Map:
        """Tag the topics, paragraphs and labels that had a word of one of the filters."""
        for key, (tag, usual) in _FILTERS.items():
            words = (
                _texts(root.values[key]) if key in root.values else usual.split(", ")
            )
            untrue = re.compile(
                "|".join(rf"(?<!\w){re.escape(each)}(?!\w)" for each in words) or "(?!)"
            )
            for number, (name, topic) in enumerate(
                entries_of(root.values.get("topics")).items()
            ):
                title, text = node_at(topic, "title"), node_at(topic, "text")
                if (
                    number
                    and self._wrote(topic, "title")
                    and untrue.search("".join(_texts(title)))
                ):
                    when = _node(topic.where, [*_texts(node_at(topic, "when")), tag])
                    root = with_path(root, when, "topics", name, "when")
                if isinstance(text, Scalar) and self._wrote(topic, "text"):
                    lines = (
                        _tagged(line, tag, untrue) for line in text.text.split("\n")
                    )
                    root = with_path(
                        root,
                        text._replace(text="\n".join(lines)),
                        "topics",
                        name,
                        "text",
                    )
            for name, window in (
                entries_of(root.values.get("windows")).items()
                if key == "not_on_web"
                else ()
            ):
                for id_, label in entries_of(node_at(window, "widgets")).items():
                    if self._wrote(label, "text") and untrue.search(
                        "".join(_texts(node_at(label, "text")))
                    ):
                        when = _node(label.where, [tag])
                        root = with_path(
                            root, when, "windows", name, "widgets", id_, "when"
                        )
        return root.without(*(key for key in _FILTERS if self._wrote(root, key)))

    def _without_new_ways(self, root: Map) -> Map:
        """The Play menu and More's Hint are new. They must undo no deletion, and take no Alt+P."""
        main, keys = node_at(root, "windows", "main"), node_at(root, "keys")
        if "hint" in nodes.deleted_in(
            widgets := node_at(main, "widgets")
        ) and self._wrote(widgets, "hint"):
            root = nodes.without_path(root, "windows", "more", "widgets", "hint")
        label, path = (
            node_at(main, "menus", "play", "label"),
            ("windows", "main", "menus", "play"),
        )
        if not (isinstance(label, Scalar) and _is_shipped(label.where)):
            return root
        if self._wrote(node_at(main, "menus", "game"), "items"):  # which held its items
            return nodes.without_path(root, *path)
        taken = [
            key.replace(" ", "").replace("alt+", "&")
            for key in map(str.lower, entries_of(keys))
        ]
        taken += (
            word_at(menu, "label")
            for menu in entries_of(node_at(main, "menus")).values()
        )
        is_shared = sum("&p" in each for each in taken) > 1
        return (
            with_path(root, label._replace(text="Play"), *path, "label")
            if is_shared
            else root
        )

    def _without_ranks(self, node: Map) -> Map:
        def changed(value: Node) -> Node:
            if isinstance(value, Items) and value.where.file in self._old_files:
                items = (
                    item.without("rank") if isinstance(item, Map) else item
                    for item in value.items
                )
                return value._replace(items=tuple(items))
            return self._without_ranks(value) if isinstance(value, Map) else value

        return node._replace(
            values={key: changed(value) for key, value in node.values.items()}
        )


def _with_additions(own: Map, children: Sequence[Map]) -> Map:
    """Merge each addition in. Where a child has written what it depends on, its widgets lose their places."""
    result = own.without("additions", "optional")
    for addition in entries_of(own.values.get("additions")).values():
        if not isinstance(addition, Map):
            continue
        unless = [path.split(".") for path in _texts(node_at(addition, "unless"))]
        if not writes_any(children, unless, or_deletes=True):
            result = merge(result, addition.without("unless"))
            continue
        for name, window in entries_of(node_at(addition, "windows")).items():
            for id_, widget in entries_of(node_at(window, "widgets")).items():
                if isinstance(widget, Map) and word_at(widget, "type") in (
                    "button",
                    "label",
                ):
                    unplaced = widget.only("type", "label", "action", "text")
                    result = with_path(
                        result, unplaced, "windows", name, "widgets", id_
                    )
    return result


def _without_fatal_deletions(own: Map, ancestors: Sequence[Map]) -> Map:
    """Keep a colour, font or the like that the child deletes, if something that it inherits uses that."""
    deleted = [
        (section, name)
        for section in LIBRARIES
        for name in nodes.deleted_in(own.values.get(section))
    ]
    for _ in range(3 if deleted and ancestors else 0):  # one that stays may use others
        merged = reduce(merge, (*ancestors, own))
        used = {scalar.text.partition("/")[0] for scalar in every(Scalar, merged)}
        for section, name in deleted:
            own = nodes.without_path(own, section, name) if name in used else own
    return own


def _as_drawn(name: str, window: Map, standard: Map) -> Map:
    """The author's own window of a shipped name, with only the standard widgets that such a window got."""
    own = _unshipped(window)
    for extra in _EXTRAS.get(name, "").split():
        dialog, id_ = extra.split(".")
        widget = node_at(standard, "windows", dialog, "widgets", id_)
        if isinstance(widget, Map) and not node_at(own, "widgets", id_):
            own = with_path(own, widget.without("inside"), "widgets", id_)
    return own


def _unshipped(node: Map) -> Map:
    own = {
        key: value
        for key, value in node.values.items()
        if not _is_shipped(node.keys[key])
    }
    return node._replace(
        values={
            key: _unshipped(v) if isinstance(v, Map) else v for key, v in own.items()
        }
    )


def _with_old_widget(name: str, widgets: Map, id_: str, widget: Map) -> Map:
    """Put a change to a widget of format 1 where it belongs in today's dialog."""
    kind, text = word_at(widget, "type"), node_at(widget, "text")
    if kind in ("check", "radio") and widget.values.keys() & {
        "look",
        "default",
        "after",
    }:
        return widgets.with_key(id_, merge(widget, _map(widget.where, type="button")))
    if kind == "stepper":
        return widgets.with_key(id_, widget.without("pen", "align", "middle", "style"))
    moved = (
        _MOVED_TEXTS.get(f"{name}.{id_}")
        if "type" not in _unshipped(widget).values
        else None
    )
    if moved and isinstance(text, Scalar) and not _is_shipped(text.where):
        key, _, *targets = moved.split()
        for target, line in zip(targets, text.text.split("\n"), strict=False):
            for each, words in (
                {"text": line, "value": ""} if key == "all" else {key: line}
            ).items():
                widgets = with_path(widgets, Scalar(text.where, words), target, each)
        return widgets if id_ in targets else widgets.without(id_)
    if kind:
        return widgets.with_key(id_, widget)
    headings = node_at(widgets, "table", "headings")
    if text and id_ in _HEADINGS and isinstance(headings, Items):
        pairs = zip(_HEADINGS, headings.items, strict=False)
        items = tuple(text if each == id_ else item for each, item in pairs)
        return with_path(
            widgets, headings._replace(items=items), "table", "headings"
        ).without(id_)
    if text or node_at(widget, "sprite"):
        return widgets.with_key(
            id_, merge(_map(widget.where, type="label" if text else "panel"), widget)
        )
    if id_ in _GONE_BUTTONS and node_at(widget, "label"):
        button = _map(widget.where, type="button", action=_GONE_BUTTONS[id_])
        return widgets.with_key(id_, merge(button, widget))
    return widgets.without(id_)


def _with_rows(window: Map) -> Map:
    """Turn `rows` into containers. A last row of buttons becomes the dialog's buttons."""
    widgets, rows = node_at(window, "widgets"), window.values["rows"]
    if not (isinstance(widgets, Map) and isinstance(rows, Items)):
        return window
    placed = widgets._replace(values={})
    for number, row in enumerate(rows.items, 1):
        inside = {
            id_: each
            for id_ in _texts(row)
            if isinstance(each := widgets.values.get(id_), Map)
        }
        are_buttons = all(word_at(each, "type") == "button" for each in inside.values())
        is_foot = are_buttons and number == len(rows.items)
        keys = _map(row.where) if is_foot else _map(row.where, inside=f"row {number}")
        placed = (
            placed
            if is_foot
            else placed.with_key(f"row {number}", _map(row.where, type="row"))
        )
        for id_, widget in inside.items():
            placed = placed.with_key(id_, merge(widget.without("rect"), keys))
    window = window.with_key("widgets", merge(placed, widgets.without(*placed.values)))
    if not node_at(window, "frame") and not node_at(window, "popup"):
        window = merge(_map(window.where, modal="true"), window)
    return (
        window.with_key("least", size).without("size")
        if (size := node_at(window, "size"))
        else window
    )


def _with_lettering(window: Map, id_: str, panel: Map) -> Map:
    """Words painted in a picture become a label that covers them in a translation, or once changed."""
    words, size = node_at(panel, "words"), _numbers(window, "size")
    rect, area = _numbers(panel, "rect"), _numbers(words, "area")
    text = node_at(words, "text") or node_at(words, "painted")
    caption = next((name for name, picture in _CAPTIONS.items() if picture == id_), "")
    if text and not node_at(words, "painted") and node_at(window, "widgets", caption):
        return with_path(window, text, "widgets", caption, "text")
    if not (
        text
        and isinstance(words, Map)
        and (len(size), len(rect), len(area)) == (2, 4, 4)
    ):
        return window
    room = Rect(0, 0, *size)
    place = Area(*area).of(Area(*rect).of(room)).overlap(room)
    label = _map(
        words.where, type="label", align="centre", middle="true", rect=list(place)
    )
    label = merge(label, words.only("pen")).with_key("text", text)
    label = (
        label.with_key("style", ground)
        if (ground := node_at(words, "ground"))
        else label
    )
    label = (
        label
        if node_at(words, "text")
        else merge(label, _map(words.where, when=["translated"]))
    )
    return with_path(window, label, "widgets", f"{id_} words")


def _with_role(name: str, window: Map) -> Map:
    widgets = entries_of(node_at(window, "widgets")).values()
    signs = {
        word_at(each, key).partition(" ")[0]
        for each in widgets
        for key in ("type", "action")
    }
    signs |= {
        word_at(each, "source") for each in widgets if word_at(each, "type") == "list"
    }
    role = (
        name
        if name == "initials"
        else next((_ROLES[sign] for sign in _ROLES if sign in signs), None)
    )
    return merge(window, _map(window.where, role=role)) if role else window


def _tagged(paragraph: str, tag: str, untrue: re.Pattern[str]) -> str:
    """A paragraph stays whole, to keep its translation. So one that is partly true stays untagged."""
    term, bar, _ = paragraph.partition(" | ")
    sentences = re.split(r"(?<=[.!?]) ", paragraph)
    is_untrue = (bar and untrue.search(term)) or all(map(untrue.search, sentences))
    return f"<{tag}> {paragraph}" if is_untrue else paragraph


def _cells(widget: Node, first: Rect) -> list[Rect]:
    """The place of a widget, or of each of a tray's six colours or a board's ten rows."""
    step, count = (
        _numbers(widget, "step"),
        {"tray": 6, "board": 10}.get(word_at(widget, "type"), 1),
    )
    if len(step) != 2:
        return [first]
    columns = max([1, *_numbers(widget, "columns")])
    shifts = (divmod(n, columns)[::-1] if count == 6 else (n, n) for n in range(count))
    return [
        first.moved(Point(step[0] * across, step[1] * down)) for across, down in shifts
    ]


def _is_shipped(where: Where) -> bool:
    return where.file.is_relative_to(SHIPPED)


def _texts(node: Node | None) -> list[str]:
    items = node.items if isinstance(node, Items) else (node,)
    return [
        item.text
        for item in items
        if isinstance(item, Scalar) and not nodes.is_null(item)
    ]


def _numbers(node: Node | None, key: str) -> list[int]:
    return [
        int(text)
        for text in _texts(node_at(node, key))
        if re.fullmatch(r"[+-]?[0-9]{1,9}", text)
    ]


def _node(where: Where, value: str | Iterable[object]) -> Node:
    if isinstance(value, str):
        return Scalar(where, value)
    return Items(where, tuple(Scalar(where, str(item)) for item in value))


def _map(where: Where, **values: str | Iterable[object]) -> Map:
    written = {key: _node(where, value) for key, value in values.items()}
    return Map(where, written, dict.fromkeys(values, where))
