"""`skins words`, which prints every text as a language file to fill in."""

import json
import sys
from contextlib import suppress
from math import inf
from typing import NamedTuple

from retro.app.output import complain
from retro.app.screen.library import SkinLibrary
from retro.cli.arguments import Arguments
from retro.cli.common import config_of
from retro.content.language import ANY_SKIN, Language, is_language_file
from retro.content.language_file import written_form
from retro.content.problems import InputError, brief
from retro.content.skin.catalogue import Catalogue
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.widgets import ButtonWidget, LabelWidget
from retro.content.skin.words import KeyPath, words_of
from retro.content.yaml.schema import tag_of

LONGEST_PLAIN_KEY = 1000  # YAML's own limit is a little above this
HEADING = (
    "# Put each translation between the empty quotes. "
    "What is left empty stays English.\n"
    "# Keep {names} in braces, and the (topic) after a [link], as they are. "
    "& marks a menu's letter.\n"
    "# The line above a text says where it shows, and how many letters have room there."
)
# The phrases that show as the status, by their keys and by how their keys begin.
_STATUS_PREFIXES = ("no_record", "lost_")
_STATUS = (
    "ready",
    "making",
    "handed_over",
    "playing",
    "hinted",
    "demo",
    "won",
    "solved",
    "over",
    "today",
)
# Where the phrases of each group show.
_PHRASES = {
    "spoken": "read aloud by a screen reader",
    "page": "the web page, around the game",
    "share": "the text to share",
    "review": "the review of a game",
    "buttons": "a button of a message, or of the game",
}
_SAMPLE = "Seven rules of a game"  # for the width of an average letter


class _Place(NamedTuple):
    """A description of where a text appears, and how many letters fit there."""

    description: str
    room: float = inf


def words(arguments: Arguments) -> None:
    """Print every skin's texts, each with where it appears and any translation."""
    config = config_of(arguments)
    places = _places_of_texts(config.catalogue)
    # The output is meant for a file, whatever the terminal's encoding.
    with suppress(AttributeError):
        sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    print(HEADING)
    print(f"language: {_json(_heading(config.language))}")
    for text, skins in places.items():
        print("\n# " + "; ".join(f"{skin}: {place}" for place, skin in skins.items()))
        key = _json(text)
        value = _json(_translation(config.language, text))
        if len(key) < LONGEST_PLAIN_KEY:
            print(f"{key}: {value}")
        else:
            print(f"? {key}\n: {value}")


def _places_of_texts(catalogue: Catalogue) -> dict[str, dict[str, str]]:
    """Return where each text of every skin appears, as {text: {place: skin name}}.

    A place is a description in words. The skin named is the first that shows the text
    there.
    """
    library = SkinLibrary(catalogue, Language())
    places: dict[str, dict[str, str]] = {}
    for entry in catalogue.entries:
        try:
            layouts = library.layouts(entry)
        except InputError as error:
            complain(f"warning: skin '{entry.name}' is left out: {error}")
            continue
        for text, place in _tightest_places(layouts).items():
            skins = places.setdefault(text, {})
            skins.setdefault(place.description, brief(entry.name))
    return places


def _tightest_places(layouts: list[Skin]) -> dict[str, _Place]:
    """Map each text of a skin to the place where it has the least room."""
    tightest: dict[str, _Place] = {}
    for skin in layouts:
        for text, path in words_of(skin):
            place = _place(skin, path)
            if text not in tightest or place.room < tightest[text].room:
                tightest[text] = place
    return tightest


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _heading(language: Language) -> dict[str, object]:
    """Return a language file's header: its name, plural rule, decimal mark and font."""
    fonts = [path.name for path in language.files if not is_language_file(path)]
    fonts_by_skin = dict(zip(language.faces, fonts, strict=False))
    return {
        "name": language.name if language.files else "",
        "plural": language.plural,
        "decimal": language.decimal,
        "font": fonts_by_skin or "",
    }


def _translation(language: Language, text: str) -> object:
    """Return a text's translation: a single value, or a dict if it varies by skin."""
    by_skin = {
        skin: written_form(texts[text])
        for skin, texts in language.by_skin.items()
        if text in texts
    }
    if by_skin.keys() <= {ANY_SKIN}:
        return by_skin.get(ANY_SKIN, "")
    return by_skin


def _place(skin: Skin, path: KeyPath) -> _Place:
    """Return a description of where the text at this path of YAML keys is shown."""
    match path:
        case ("windows", name, "widgets", id_, *_):
            return _place_of_widget(skin, name, id_)
        case ("phrases", key) if key in _STATUS or key.startswith(_STATUS_PREFIXES):
            return _place_of_status(skin)
        case ("phrases", key, *_):
            return _Place(f"{_PHRASES.get(key, 'a message')}, which grows")
        case ("topics", name):
            return _Place(f"help on '{brief(name)}', which wraps")
        case ("windows", name, "title"):
            return _Place(f"the title of window '{brief(name)}', on one line")
    if "menu" in path or "menus" in path:
        return _Place("a menu, which grows")
    return _Place("a title or a message")


def _place_of_status(skin: Skin) -> _Place:
    for name in skin.game.windows:
        for id_, widget in skin.windows[name].widgets.items():
            if isinstance(widget, LabelWidget) and "{status}" in widget.text:
                return _place_of_widget(skin, name, id_)
    return _Place("a message, which grows")


def _place_of_widget(skin: Skin, window_name: str, id_: str) -> _Place:
    """Describe where a widget's text appears, and estimate how many letters fit."""
    window = skin.windows[window_name]
    widget = window.widgets[id_]
    name = f"{tag_of(type(widget))} '{brief(id_)}' of window '{brief(window_name)}'"
    if window.places[id_].rect is None:
        return _Place(f"{name}, which grows")
    width, height = window.rect_of(id_).size
    if isinstance(widget, LabelWidget):
        pen = widget.pen or skin.theme.pen
        pitch = max(1, pen.font.height + pen.leading)
        lines = max(1, (height + pen.leading) // pitch)
    elif isinstance(widget, ButtonWidget):
        pen = (widget.look or skin.theme.button).pen
        lines = 1
        width -= 2  # its edges
    else:
        return _Place(f"{name}, a word or two")
    letters = width * len(_SAMPLE) // max(1, pen.font.width(_SAMPLE))
    if lines == 1:
        return _Place(f"{name}, about {letters} letters", letters)
    return _Place(f"{name}, {lines} lines of about {letters} letters", lines * letters)
