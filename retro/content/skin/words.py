"""Lists and translates all the texts that a skin shows."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from retro.content.graphics.font import Face, Font
from retro.content.language import Language
from retro.content.skin.schema import model, phrases, widgets
from retro.content.skin.schema.conditions import TAGS
from retro.content.skin.schema.looks import MenuItem, MenuLook, MessageLook, Theme
from retro.content.skin.schema.model import PICTURES, Skin, Topic
from retro.content.templates import PLACEHOLDER, USUAL_PLURAL, forms_of, with_forms
from retro.content.yaml.nodes import NO_BREAK_SPACE

KeyPath = tuple[str, ...]
_Change = Callable[[str, KeyPath], str]
_PHRASE_RECORDS = [kind for kind in vars(phrases).values() if hasattr(kind, "_fields")]
# The fields of each record that hold words, or that lead to records that do.
_WORDY: dict[type, tuple[str, ...]] = {
    Skin: (
        "title",
        "description",
        "phrases",
        "windows",
        "theme",
        "topics",
        "boxes",
        "game",
        "desktop",
    ),
    model.ScreenSpec: ("theme", "menus", "messages"),
    model.BoxButton: ("label",),
    model.Document: ("title",),
    Theme: ("message", "menu"),
    MessageLook: ("ok",),
    MenuLook: ("control", "document"),
    model.WindowSpec: ("title", "menus", "widgets", "document"),
    model.Menu: ("label", "items"),
    MenuItem: ("label", "shortcut"),
    **{kind: kind._fields for kind in _PHRASE_RECORDS},
    widgets.GroupWidget: ("text",),
    widgets.StepperWidget: ("text",),
    widgets.CheckWidget: ("label",),
    widgets.RadioWidget: ("label",),
    widgets.AfterGame: ("label",),
    widgets.ListWidget: ("headings",),
    widgets.LabelWidget: ("text", "value"),
    widgets.ButtonWidget: ("label", "after"),
    widgets.IconWidget: ("label", "info"),
    widgets.Icon: ("label", "info"),
    widgets.IconsWidget: ("info", "more"),
}


def translated(skin: Skin, language: Language, lineage: Sequence[str]) -> Skin:
    """Return a skin in another language, with the glyphs that this needs."""
    texts = language.texts(lineage)
    if texts:
        skin = _reworded(skin, lambda text, _path: _translation(text, texts))
    face = language.face(lineage)
    return _with_fonts_filled(skin, face) if face else skin


def _translation(text: str, texts: Mapping[str, str]) -> str:
    """Translate one text.

    A text with a singular and a plural is looked up by its plural. If that translation
    has no plural forms, the singular is translated separately.
    """
    english = forms_of(text)
    *singular, plural = (texts.get(_as_key(form), form) for form in english)
    if singular and forms_of(plural) == [plural]:
        return with_forms(english[-1], USUAL_PLURAL, [*singular, plural])
    return plural


def _as_key(text: str) -> str:
    """Return a text's key in a language file: no-break spaces become plain ones."""
    return text.replace(NO_BREAK_SPACE, " ")


def _with_fonts_filled(skin: Skin, face: Face) -> Skin:
    """Return a skin in which every font takes its missing glyphs from `face`."""
    done: dict[int, Any] = {}  # by id, so that shared objects stay shared

    def walk(value: Any) -> Any:
        if id(value) not in done:
            if isinstance(value, Font):
                done[id(value)] = value.filled_from(face)
            elif isinstance(value, dict):
                done[id(value)] = {key: walk(item) for key, item in value.items()}
            elif isinstance(value, tuple):
                rebuild = getattr(value, "_make", tuple)  # a record keeps its class
                done[id(value)] = rebuild(map(walk, value))
        return done.get(id(value), value)

    changed: Skin = walk(skin)
    return changed


def _reworded(value: Any, change: _Change, path: KeyPath = ()) -> Any:
    """Return part of a skin with `change` applied to each visible text in it.

    The callback `change` gets a text and its key path, and returns the new text.
    """
    if isinstance(value, str):
        return change(value, path)
    if isinstance(value, Topic):
        return _reworded_topic(value, change, path)
    if hasattr(value, "_fields"):
        wordy = {name: getattr(value, name) for name in _WORDY.get(type(value), ())}
        return value._replace(**_reworded(wordy, change, path))
    if isinstance(value, dict):
        return {
            key: _reworded(item, change, (*path, key)) for key, item in value.items()
        }
    if isinstance(value, tuple):
        return tuple(_reworded(item, change, path) for item in value)
    return value


def _reworded_topic(topic: Topic, change: _Change, path: KeyPath) -> Topic:
    """Apply `change` to a topic's title, its keywords and each of its paragraphs."""
    title = change(topic.title, path)
    paragraphs = []
    for paragraph in topic.text.split("\n"):
        words = words_in(paragraph)
        paragraphs.append(paragraph.removesuffix(words) + change(words, path))
    return topic._replace(
        title=title,
        text=widgets.RichText("\n".join(paragraphs)),
        keywords=_reworded(topic.keywords, change, path),
    )


def words_in(paragraph: str) -> str:
    """Return a paragraph of help without its tags and pictures."""
    return PICTURES.sub("", TAGS.sub("", paragraph))


def words_of(skin: Skin) -> list[tuple[str, KeyPath]]:
    """Return each text of a skin, with the keys that lead to it.

    Texts that have no letter outside their {values} are left out.
    """
    found: list[tuple[str, KeyPath]] = []

    def note(text: str, path: KeyPath) -> str:
        if any(map(str.isalpha, PLACEHOLDER.sub("", text))):
            found.append((_as_key(forms_of(text)[-1]), path))
        return text

    _reworded(skin, note)
    return found
