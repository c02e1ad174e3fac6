"""Converts the word filters of format 1 into conditions.

In format 1, help that has certain words is hidden on the web, on a touch screen or in a
kiosk. The current format needs a `when` key or a `<condition>` tag for that.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from retro.content.skin.load.format_1.old_files import OldFiles
from retro.content.skin.schema.vocabulary import ConditionName
from retro.content.yaml.nodes import Map, Node, Scalar, entries_of, node_at, with_path
from retro.content.yaml.values import new_node, texts


class _Filter(NamedTuple):
    """A word filter: a text with one of its words shows only while `tag` holds."""

    tag: str
    usual_words: tuple[str, ...]  # unless the skin lists its own
    covers_labels: bool = False


# By the key under which a skin lists its own words.
_FILTERS = {
    "not_on_web": _Filter(
        f"not {ConditionName.WEB}",
        ("Alt+F4", "Alt+Space", "game directory", "{folder}"),
        covers_labels=True,
    ),
    "not_by_touch": _Filter(
        ConditionName.KEYBOARD,
        (
            *("Keyboard", "Keys", "right button", "either button", "Tab"),
            *("F1", "F2", "F3", "F4", "F7", "F8", "F9"),
        ),
    ),
    "not_in_kiosk": _Filter(
        f"not {ConditionName.KIOSK}",
        (
            "Changing the Sounds",
            "Share",
            "Challenge",
            "Custom Rules",
            "your first result counts",
        ),
    ),
}


def with_tags(old: OldFiles, root: Map) -> Map:
    """Add a filter's condition to each topic, paragraph and label with its words."""
    for key, (tag, usual_words, covers_labels) in _FILTERS.items():
        words = texts(root.values[key]) if key in root.values else usual_words
        untrue = _any_of(words)
        root = _with_tagged_topics(old, root, tag, untrue)
        if covers_labels:
            root = _with_tagged_labels(old, root, tag, untrue)
    return old.drop(root, *_FILTERS)


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    """Return a pattern that finds any of these as whole words."""
    patterns = [rf"(?<!\w){re.escape(word)}(?!\w)" for word in words]
    never = "(?!)"
    return re.compile("|".join(patterns) or never)


def _is_untrue(old: OldFiles, node: Node, key: str, untrue: re.Pattern[str]) -> bool:
    """Return whether a format 1 file set `key` to text that `untrue` matches."""
    text = "".join(texts(node_at(node, key)))
    return old.wrote(node, key) and bool(untrue.search(text))


def _with_tagged_topics(
    old: OldFiles, root: Map, tag: str, untrue: re.Pattern[str]
) -> Map:
    topics = entries_of(root.values.get("topics"))
    for number, (name, topic) in enumerate(topics.items()):
        is_contents = number == 0
        if not is_contents and _is_untrue(old, topic, "title", untrue):
            when = new_node(topic.where, [*texts(node_at(topic, "when")), tag])
            root = with_path(root, when, "topics", name, "when")
        text = node_at(topic, "text")
        if isinstance(text, Scalar) and old.wrote(topic, "text"):
            lines = [_tagged(line, tag, untrue) for line in text.text.split("\n")]
            tagged = text._replace(text="\n".join(lines))
            root = with_path(root, tagged, "topics", name, "text")
    return root


def _with_tagged_labels(
    old: OldFiles, root: Map, tag: str, untrue: re.Pattern[str]
) -> Map:
    for name, window in entries_of(root.values.get("windows")).items():
        for id_, label in entries_of(node_at(window, "widgets")).items():
            if _is_untrue(old, label, "text", untrue):
                when = new_node(label.where, [tag])
                root = with_path(root, when, "windows", name, "widgets", id_, "when")
    return root


def _tagged(paragraph: str, tag: str, untrue: re.Pattern[str]) -> str:
    """Return a help paragraph, prefixed with `<tag>` if the filter applies to it.

    The filter applies if the pattern `untrue` matches every sentence, or the term
    before " | ". A paragraph is never split, since it would lose its translation.
    """
    term, bar, _ = paragraph.partition(" | ")
    has_untrue_term = bool(bar and untrue.search(term))
    sentences = re.split(r"(?<=[.!?]) ", paragraph)
    if has_untrue_term or all(untrue.search(sentence) for sentence in sentences):
        return f"<{tag}> {paragraph}"
    return paragraph
