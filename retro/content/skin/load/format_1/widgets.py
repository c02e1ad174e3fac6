"""Upgrades a window's widgets from format 1, and drops shipped ones that clash."""

from retro.content.graphics.geometry import Area, Point, Rect
from retro.content.skin.load.format_1.old_files import OldFiles
from retro.content.skin.schema.vocabulary import ActionName, ConditionName, ListSource
from retro.content.skin.schema.widgets import grid_cell
from retro.content.yaml.nodes import (
    Map,
    Node,
    Scalar,
    entries_of,
    merge,
    node_at,
    with_path,
    without_path,
    word_at,
)
from retro.content.yaml.values import (
    new_map,
    numbers,
    with_values,
)

# The shipped widgets that give way to a child's own controls.
_YIELDING = (
    "black_key",
    "black_means",
    "white_key",
    "white_means",
    "mark_black",
    "mark_white",
    "mark_cross",
    "marks_mean",
    "select",
    "games",
    "today",
    "set_code",
)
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
# The shipped widgets that lie over a picture, each with its picture.
_CAPTIONS = {
    "logo_words": "logo",
    "slogan": "backdrop",
    "no_a_b": "backdrop",
    "no_c_d": "backdrop",
    "no_C": "backdrop",
    "no_c": "backdrop",
    "no_D": "backdrop",
    "no_d": "backdrop",
    "no_sockets": "backdrop",
    "no_numbers": "backdrop",
}
# In format 1, a click on a row of one of these lists chooses it.
_CHOOSING_LISTS = (ListSource.SKINS, ListSource.GAMES, ListSource.LANGUAGES)
# A child that writes one of these entries has restyled its buttons,
_BUTTON_LOOKS = {"styles": "key", "buttons": "key", "theme": "button", "pens": "raised"}
# and these shipped looks, which format 1 lacks, would not match them.
_LATER_LOOKS = ("gold", "dim")
_TRAY_COLOURS = 6
_BOARD_ROWS = 10


def with_room_for_own(old: OldFiles, window: Map) -> Map:
    """Drop all of a window's optional widgets if any of them is in the way.

    A widget is in the way if it sticks out of the window or overlaps one of the skin's
    own controls. The optional widgets are those in `_YIELDING`, and those marked
    `gives_way`.
    """
    widgets = node_at(window, "widgets")
    size = numbers(window, "size")
    if not isinstance(widgets, Map) or len(size) != 2:
        return window
    room = Rect(0, 0, *size)
    yielding: dict[str, Rect] = {}
    taken: list[Rect] = []
    for id_, widget in widgets.values.items():
        area = numbers(widget, "rect")
        if len(area) != 4:
            continue
        rect = Area(*area).of(room)
        is_own = old.wrote(widgets, id_)
        gives_way = word_at(widget, "gives_way") in ("true", "yes", "on")
        if gives_way or (id_ in _YIELDING and not is_own):
            yielding[id_] = rect
        elif is_own and word_at(widget, "type") in _CONTROLS:
            taken += _cells(widget, rect)
    is_roomy = all(
        room.holds(rect) and not any(rect.touches(cell) for cell in taken)
        for rect in yielding.values()
    )
    return (
        window if is_roomy else window.with_key("widgets", widgets.without(*yielding))
    )


def _cells(widget: Node, first: Rect) -> list[Rect]:
    """Return a widget's rectangles: one per tray colour or board row, or just one."""
    step = numbers(widget, "step")
    if len(step) != 2:
        return [first]
    match word_at(widget, "type"):
        case "tray":
            columns = max([1, *numbers(widget, "columns")])
            return [
                grid_cell(first, Point(*step), columns, number)
                for number in range(_TRAY_COLOURS)
            ]
        case "board":
            return [first.moved(Point(*step), number) for number in range(_BOARD_ROWS)]
    return [first]


def with_upgraded_widget(
    old: OldFiles, root: Map, window: Map, id_: str, widget: Map
) -> Map:
    """Return the window with one of its widgets in today's format, or dropped."""
    is_shipped_caption = id_ in _CAPTIONS and not old.wrote(widget, "type")
    if is_shipped_caption and _is_changed(old, root, window, _CAPTIONS[id_]):
        return without_path(window, "widgets", id_)
    window = with_path(window, _upgraded(old, root, widget), "widgets", id_)
    if old.gave(widget, "words"):
        return _with_lettering(window, id_, widget)
    return window


def _is_changed(old: OldFiles, root: Map, window: Map, picture_id: str) -> bool:
    """Return whether the skin has deleted, moved or redrawn a picture."""
    picture = node_at(window, "widgets", picture_id)
    if not entries_of(picture) or old.wrote_any(picture, "sprite", "type", "rect"):
        return True
    sprite = node_at(picture, "sprite")
    sprites = node_at(root, "sprites")
    return isinstance(sprite, Scalar) and old.wrote(sprites, sprite.text)


def _upgraded(old: OldFiles, root: Map, widget: Map) -> Map:
    """Return a widget with today's keys in place of the old ones."""
    new = old.drop(widget, "gives_way", "words")
    if old.wrote(widget, "source") and word_at(widget, "source") in _CHOOSING_LISTS:
        new = with_values(new, action=ActionName.CHOOSE, at_once="true")
    has_later_look = word_at(widget, "look") in _LATER_LOOKS
    if has_later_look and not old.wrote(widget, "look") and _restyles(old, root):
        new = new.without("look")
    if old.wrote(widget, "shield") or old.wrote(node_at(root, "sprites"), "shield"):
        new = new.without("cells")
    return new


def _restyles(old: OldFiles, root: Map) -> bool:
    """Return whether the skin has changed the look of its buttons."""
    return any(
        old.wrote(node_at(root, section), key) for section, key in _BUTTON_LOOKS.items()
    )


def _with_lettering(window: Map, id_: str, panel: Map) -> Map:
    """Convert a panel's `words` key into a label over the panel.

    `words` describes text that is painted into the panel's picture. The label covers
    that text when the game is translated, or always if the skin has changed the text.
    """
    words = node_at(panel, "words")
    changed_text = node_at(words, "text")
    painted_text = node_at(words, "painted")
    text = changed_text or painted_text
    if text is None or not isinstance(words, Map):
        return window
    captions = [name for name, picture in _CAPTIONS.items() if picture == id_]
    caption = captions[0] if captions else ""
    if not painted_text and node_at(window, "widgets", caption):
        return with_path(window, text, "widgets", caption, "text")
    place = _place_of_words(window, panel, words)
    if place is None:
        return window
    label = new_map(
        words.where, type="label", align="centre", middle="true", rect=list(place)
    )
    label = merge(label, words.only("pen")).with_key("text", text)
    if ground := node_at(words, "ground"):
        label = label.with_key("style", ground)
    if not changed_text:
        label = with_values(label, when=[ConditionName.TRANSLATED])
    return with_path(window, label, "widgets", f"{id_} words")


def _place_of_words(window: Map, panel: Map, words: Map) -> Rect | None:
    """Return the rectangle of a panel's painted text, in window coordinates.

    Return None if the window's `size`, the panel's `rect` or the text's `area` is
    missing or malformed.
    """
    size = numbers(window, "size")
    rect = numbers(panel, "rect")
    area = numbers(words, "area")
    if (len(size), len(rect), len(area)) != (2, 4, 4):
        return None
    room = Rect(0, 0, *size)
    return Area(*area).of(Area(*rect).of(room)).overlap(room)
