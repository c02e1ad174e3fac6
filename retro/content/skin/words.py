"""Every text that a skin shows, for translating them and for listing them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from retro.content.graphics.font import Face, Font
from retro.content.language import Language
from retro.content.skin.schema import phrases, widgets
from retro.content.skin.schema.conditions import TAGS
from retro.content.skin.schema.looks import MenuItem, MenuLook, MessageLook, Theme
from retro.content.skin.schema.model import (
    PICTURES,
    Document,
    Menu,
    ScreenSpec,
    Skin,
    Topic,
    WindowSpec,
)
from retro.content.templates import PLACEHOLDER, USUAL_PLURAL, forms_of, with_forms

# The fields of each record that hold words, or that lead to records that do.
_WORDY: dict[type, tuple[str, ...]] = {
    Skin: ("title", "phrases", "windows", "theme", "topics", "game", "desktop"),
    ScreenSpec: ("theme", "menus", "messages"),
    Document: ("title",),
    Theme: ("message", "menu"),
    MessageLook: ("ok",),
    MenuLook: ("control", "document"),
    WindowSpec: ("title", "menus", "widgets", "document"),
    Menu: ("label", "items"),
    MenuItem: ("label", "shortcut"),
    **{kind: kind._fields for kind in vars(phrases).values() if hasattr(kind, "_fields")},
    widgets.GroupWidget: ("text",),
    widgets.CheckWidget: ("label",),
    widgets.RadioWidget: ("label",),
    widgets.StepperWidget: ("text",),
    widgets.ListWidget: ("headings",),
    widgets.LabelWidget: ("text", "value"),
    widgets.ButtonWidget: ("label", "after"),
    widgets.AfterGame: ("label",),
    widgets.IconWidget: ("label", "info"),
    widgets.Icon: ("label", "info"),
    widgets.IconsWidget: ("info", "more"),
}


def translated(skin: Skin, language: Language, lineage: Sequence[str]) -> Skin:
    texts = language.texts(lineage)

    def translate(text: str) -> str:
        """A text with a singular goes by its plural, unless each of the two has a translation."""
        *singular, plural = (texts.get(form, form) for form in forms_of(text))
        if singular and forms_of(plural) == [plural]:
            return with_forms(forms_of(text)[-1], USUAL_PLURAL, [*singular, plural])
        return plural

    changed = _reworded(skin, translate) if texts else skin
    return _with_fonts_filled(changed, face) if (face := language.face(lineage)) else changed


def _with_fonts_filled(skin: Skin, face: Face) -> Skin:
    done: dict[int, Any] = {}  # what was one thing stays one

    def walk(value: Any) -> Any:
        if id(value) not in done:
            if isinstance(value, Font):
                done[id(value)] = value.filled_from(face)
            elif isinstance(value, dict):
                done[id(value)] = {key: walk(item) for key, item in value.items()}
            elif isinstance(value, tuple):
                done[id(value)] = getattr(value, "_make", tuple)(map(walk, value))
        return done.get(id(value), value)

    changed: Skin = walk(skin)
    return changed


def _reworded(skin: Skin, change: Callable[[str], str]) -> Skin:
    """Change each text. Help goes paragraph by paragraph, so that an edit to one spares the others."""

    def walk(value: Any) -> Any:
        if isinstance(value, str):
            return change(value)
        if isinstance(value, Topic):
            return _reworded_topic(value, change)
        if hasattr(value, "_fields"):
            return value._replace(
                **{name: walk(getattr(value, name)) for name in _WORDY.get(type(value), ())}
            )
        if isinstance(value, dict):
            return {key: walk(item) for key, item in value.items()}
        return tuple(map(walk, value)) if isinstance(value, tuple) else value

    changed: Skin = walk(skin)
    return changed


def _reworded_topic(topic: Topic, change: Callable[[str], str]) -> Topic:
    lines = (line.removesuffix(words_in(line)) + change(words_in(line)) for line in topic.text.split("\n"))
    text, keywords = widgets.RichText("\n".join(lines)), tuple(map(change, topic.keywords))
    return topic._replace(title=change(topic.title), text=text, keywords=keywords)


def words_in(paragraph: str) -> str:
    """A paragraph of help without its tags and pictures."""
    return PICTURES.sub("", TAGS.sub("", paragraph))


def words_of(skin: Skin) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each text and the keys that lead to it, but for those that have no letter outside their {values}."""

    def walk(value: Any, path: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
        if isinstance(value, str):
            if any(map(str.isalpha, PLACEHOLDER.sub("", value))):
                yield forms_of(value)[-1], path
        elif isinstance(value, Topic):
            paragraphs = map(words_in, value.text.split("\n"))
            yield from walk((value.title, *paragraphs, *value.keywords), path)
        elif hasattr(value, "_fields"):
            yield from walk({name: getattr(value, name) for name in _WORDY.get(type(value), ())}, path)
        elif isinstance(value, dict):
            yield from (found for key, item in value.items() for found in walk(item, (*path, key)))
        elif isinstance(value, tuple):
            yield from (found for item in value for found in walk(item, path))

    return walk(skin, ())
