"""Every text that a skin shows, for translating them and for listing them."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import compress
from typing import Any

from retro.content.graphics.font import Face, Font
from retro.content.language import Language
from retro.content.skin.schema import widgets
from retro.content.skin.schema.looks import (
    ButtonWords,
    CustomWords,
    MenuItem,
    MenuLook,
    MessageLook,
    PageWords,
    Phrases,
    ReviewWords,
    ShareWords,
    Spoken,
    Theme,
    WaitingWords,
)
from retro.content.skin.schema.model import (
    LINK,
    PICTURES,
    Document,
    Menu,
    ScreenSpec,
    Skin,
    Topic,
    WindowSpec,
)
from retro.content.templates import PLACEHOLDER

_SENTENCE_END = r"(?<=[.!?]) "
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
    **{
        words: words._fields
        for words in (
            Phrases,
            ButtonWords,
            WaitingWords,
            ReviewWords,
            ShareWords,
            CustomWords,
            Spoken,
            PageWords,
        )
    },
    widgets.PanelWidget: ("words",),
    widgets.Lettering: ("painted",),
    widgets.LabelWidget: ("text",),
    widgets.ButtonWidget: ("label", "after"),
    widgets.AfterGame: ("label",),
    widgets.IconWidget: ("label", "info"),
    widgets.Icon: ("label", "info"),
    widgets.IconsWidget: ("info", "more"),
}


def translated(skin: Skin, language: Language, lineage: Sequence[str], untrue: Sequence[str] = ()) -> Skin:
    texts = language.texts(lineage)

    def translate(text: str) -> str:
        return texts.get(text, text)

    changed = reworded(skin, translate) if texts else skin
    if untrue:
        changed = changed._replace(topics=_true_topics(skin.topics, untrue, translate))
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


def reworded(skin: Skin, change: Callable[[str], str]) -> Skin:
    """Help goes paragraph by paragraph, so that an edit to one leaves the others translated."""

    def walk(value: Any) -> Any:
        if isinstance(value, str):
            return change(value)
        if isinstance(value, widgets.Lettering):
            return value._replace(text=change(value.text or value.painted))
        if isinstance(value, Topic):
            return _reworded_topic(value, change, lambda paragraph: [change(paragraph)])
        if hasattr(value, "_fields"):
            return value._replace(
                **{name: walk(getattr(value, name)) for name in _WORDY.get(type(value), ())}
            )
        if isinstance(value, dict):
            return {key: walk(item) for key, item in value.items()}
        return tuple(map(walk, value)) if isinstance(value, tuple) else value

    changed: Skin = walk(skin)
    return changed


def _true_topics(
    topics: dict[str, Topic], untrue: Sequence[str], translate: Callable[[str], str]
) -> dict[str, Topic]:
    """Translate the help, without each topic or sentence that has an untrue word or leads to such a topic.

    The first topic always stays.
    """

    def has_untrue_word(text: str) -> bool:
        return any(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text) for words in untrue)

    gone = {name for name, topic in list(topics.items())[1:] if has_untrue_word(topic.title)}

    def paragraph(original: str) -> list[str]:
        translated = translate(original)
        sentences, translations = (re.split(_SENTENCE_END, text) for text in (original, translated))
        links = ({topic for _, topic in LINK.findall(sentence)} for sentence in sentences)
        stays = [not (has_untrue_word(each) or to & gone) for each, to in zip(sentences, links, strict=True)]
        if all(stays):
            return [translated]
        if not any(stays) or len(stays) != len(translations) or (" | " in original and not stays[0]):
            return []
        return [" ".join(compress(translations, stays))]

    return {
        name: _reworded_topic(each, translate, paragraph) for name, each in topics.items() if name not in gone
    }


def _reworded_topic(
    topic: Topic, change: Callable[[str], str], paragraph: Callable[[str], list[str]]
) -> Topic:
    """A paragraph's pictures are no part of its words."""
    lines: list[str] = []
    for line in topic.text.split("\n"):
        words = PICTURES.sub("", line)
        lines += (line.removesuffix(words) + each for each in paragraph(words))
    text = widgets.RichText("\n".join(lines).rstrip())
    return Topic(change(topic.title), text, topic.popup, tuple(map(change, topic.keywords)))


def words_of(skin: Skin) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each text and the keys that lead to it, but for those that have no letter outside their {values}."""

    def walk(value: Any, path: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
        if isinstance(value, str):
            if any(map(str.isalpha, PLACEHOLDER.sub("", value))):
                yield value, path
        elif isinstance(value, Topic):
            paragraphs = (PICTURES.sub("", line) for line in value.text.split("\n"))
            yield from walk((value.title, *paragraphs, *value.keywords), path)
        elif hasattr(value, "_fields"):
            yield from walk({name: getattr(value, name) for name in _WORDY.get(type(value), ())}, path)
        elif isinstance(value, dict):
            yield from (found for key, item in value.items() for found in walk(item, (*path, key)))
        elif isinstance(value, tuple):
            yield from (found for item in value for found in walk(item, path))

    return walk(skin, ())
