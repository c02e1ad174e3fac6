"""Every text that a skin shows, for translating them and for listing them."""

from collections.abc import Callable
from typing import Any

from retro.content.skin.schema import widgets
from retro.content.skin.schema.actions import PLACEHOLDER
from retro.content.skin.schema.looks import (
    ButtonWords,
    MenuItem,
    MenuLook,
    MessageLook,
    Phrases,
    ReviewWords,
    ShareWords,
    Spoken,
    Theme,
)
from retro.content.skin.schema.model import Menu, ScreenSpec, Skin, Topic, WindowSpec

# The fields of each record that hold words, or that lead to records that do.
_WORDY: dict[type, tuple[str, ...]] = {
    Skin: ("title", "phrases", "windows", "theme", "topics", "game", "desktop"),
    ScreenSpec: ("theme",),
    Theme: ("message", "menu"),
    MessageLook: ("ok",),
    MenuLook: ("control",),
    WindowSpec: ("title", "menus", "widgets"),
    Menu: ("label", "items"),
    MenuItem: ("label", "shortcut"),
    **{words: words._fields for words in (Phrases, ButtonWords, ReviewWords, ShareWords, Spoken)},
    widgets.LabelWidget: ("text",),
    widgets.ButtonWidget: ("label", "after"),
    widgets.AfterGame: ("label",),
    widgets.IconWidget: ("label",),
}


def reworded(skin: Skin, change: Callable[[str], str]) -> Skin:
    """Help goes paragraph by paragraph, so that an edit to one leaves the others translated."""

    def walk(value: Any) -> Any:
        if isinstance(value, str):
            return change(value)
        if isinstance(value, Topic):
            return Topic(
                change(value.title), widgets.RichText("\n".join(map(change, value.text.split("\n"))))
            )
        if hasattr(value, "_fields"):
            return value._replace(
                **{name: walk(getattr(value, name)) for name in _WORDY.get(type(value), ())}
            )
        if isinstance(value, dict):
            return {key: walk(item) for key, item in value.items()}
        return tuple(map(walk, value)) if isinstance(value, tuple) else value

    changed: Skin = walk(skin)
    return changed


def words_of(skin: Skin) -> list[str]:
    """Each text once, but for those that have no letter outside their {values}."""
    found: dict[str, str] = {}
    reworded(skin, lambda text: found.setdefault(text, text))
    return [text for text in found if any(map(str.isalpha, PLACEHOLDER.sub("", text)))]
