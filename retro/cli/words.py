"""`skins words`."""

import json
import sys
from contextlib import suppress
from math import inf

from retro.app.output import complain
from retro.app.screen.library import SkinLibrary
from retro.cli.arguments import Arguments
from retro.cli.common import config_of
from retro.content.language import ANY_SKIN, Language, is_language_file
from retro.content.language_file import written_form
from retro.content.problems import InputError, brief
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.widgets import ButtonWidget, LabelWidget
from retro.content.skin.words import words_of
from retro.content.yaml.schema import tag_of

LONGEST_PLAIN_KEY = 1000  # YAML's own limit is a little above this
HEADING = """\
# Put each translation between the empty quotes. What is left empty stays English.
# Keep {names} in braces, and the (topic) after a [link], as they are. & marks a menu's letter.
# The line above a text says where it shows, and how many letters have room there."""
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
_PHRASES = {
    "spoken": "read aloud by a screen reader",
    "page": "the web page, around the game",
    "share": "the text to share",
    "review": "the review of a game",
    "buttons": "a button of a message, or of the game",
}
_SAMPLE = "Seven rules of a game"  # for the width of an average letter


def words(arguments: Arguments) -> None:
    config, places = config_of(arguments), dict[str, dict[str, str]]()
    library, language = SkinLibrary(config.catalogue, Language()), config.language
    for entry in config.catalogue.entries:
        try:
            layouts = library.layouts(entry)
        except InputError as error:
            complain(f"warning: skin '{entry.name}' is left out: {error}")
            continue
        tightest: dict[str, tuple[float, str]] = {}
        for skin in layouts:
            for text, path in words_of(skin):
                found = _place(skin, path)
                tightest[text] = min(
                    tightest.get(text, found), found, key=lambda each: each[0]
                )
        for text, (_, place) in tightest.items():
            places.setdefault(text, {}).setdefault(place, brief(entry.name))
    with suppress(
        AttributeError
    ):  # it is meant for a file, whatever the terminal speaks
        sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    print(HEADING)
    print(f"language: {_json(_heading(language))}")
    for text, shown in places.items():
        key, value = _json(text), _json(_translation(language, text))
        print("\n# " + "; ".join(f"{skin}: {place}" for place, skin in shown.items()))
        print(
            f"{key}: {value}" if len(key) < LONGEST_PLAIN_KEY else f"? {key}\n: {value}"
        )


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _heading(language: Language) -> dict[str, object]:
    fonts = [path.name for path in language.files if not is_language_file(path)]
    font = dict(zip(language.faces, fonts, strict=False))
    return {
        "name": language.name if language.files else "",
        "plural": language.plural,
        "font": font or "",
    }


def _translation(language: Language, text: str) -> object:
    forms = {
        skin: written_form(texts[text])
        for skin, texts in language.by_skin.items()
        if text in texts
    }
    return forms if forms.keys() - {ANY_SKIN} else forms.get(ANY_SKIN, "")


def _place(skin: Skin, path: tuple[str, ...]) -> tuple[float, str]:
    """The room in letters, and the place in words."""
    match path:
        case ("windows", name, "widgets", id_, *_):
            return _in_widget(skin, name, id_)
        case ("phrases", key) if key in _STATUS or key.startswith(
            ("no_record", "lost_")
        ):
            labels = (
                _in_widget(skin, name, id_)
                for name in skin.game.windows
                for id_, widget in skin.windows[name].widgets.items()
                if isinstance(widget, LabelWidget) and "{status}" in widget.text
            )
            return next(labels, (inf, "a message, which grows"))
        case ("phrases", key, *_):
            return inf, f"{_PHRASES.get(key, 'a message')}, which grows"
        case ("topics", name):
            return inf, f"help on '{brief(name)}', which wraps"
        case ("windows", name, "title"):
            return inf, f"the title of window '{brief(name)}', on one line"
    return inf, "a menu, which grows" if {"menu", "menus"} & {
        *path
    } else "a title or a message"


def _in_widget(skin: Skin, name: str, id_: str) -> tuple[float, str]:
    window = skin.windows[name]
    widget = window.widgets[id_]
    place = f"{tag_of(type(widget))} '{brief(id_)}' of window '{brief(name)}'"
    if window.places[id_].rect is None:
        return inf, f"{place}, which grows"
    if not isinstance(widget, ButtonWidget | LabelWidget):
        return inf, f"{place}, a word or two"
    width, height = window.rect_of(id_).size
    if isinstance(widget, LabelWidget):
        pen = widget.pen or skin.theme.pen
        lines = max(1, (height + pen.leading) // max(1, pen.font.height + pen.leading))
    else:
        pen, lines, width = (widget.look or skin.theme.button).pen, 1, width - 2
    letters = width * len(_SAMPLE) // max(1, pen.font.width(_SAMPLE))
    return (
        letters * lines,
        f"{place}, {f'{lines} lines of ' if lines > 1 else ''}about {letters} letters",
    )
