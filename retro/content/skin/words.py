"""Every text that a skin shows, for translating them and for listing them."""

from collections.abc import Callable, Sequence
from typing import Any

from retro.content.graphics.font import Face, Font
from retro.content.language import Language
from retro.content.skin.schema import model, phrases, widgets
from retro.content.skin.schema.conditions import TAGS
from retro.content.skin.schema.looks import MenuItem, MenuLook, MessageLook, Theme
from retro.content.skin.schema.model import PICTURES, Skin, Topic
from retro.content.templates import PLACEHOLDER, USUAL_PLURAL, forms_of, with_forms

KeyPath = tuple[str, ...]
# The fields of each record that hold words, or that lead to records that do.
_WORDY: dict[type, tuple[str, ...]] = {
    Skin: (
        "title",
        "description",
        "phrases",
        "windows",
        "theme",
        "topics",
        "game",
        "desktop",
    ),
    model.ScreenSpec: ("theme", "menus", "messages"),
    model.Document: ("title",),
    Theme: ("message", "menu"),
    MessageLook: ("ok",),
    MenuLook: ("control", "document"),
    model.WindowSpec: ("title", "menus", "widgets", "document"),
    model.Menu: ("label", "items"),
    MenuItem: ("label", "shortcut"),
    **{
        kind: kind._fields
        for kind in vars(phrases).values()
        if hasattr(kind, "_fields")
    },
    **dict.fromkeys((widgets.GroupWidget, widgets.StepperWidget), ("text",)),
    **dict.fromkeys(
        (widgets.CheckWidget, widgets.RadioWidget, widgets.AfterGame), ("label",)
    ),
    widgets.ListWidget: ("headings",),
    widgets.LabelWidget: ("text", "value"),
    widgets.ButtonWidget: ("label", "after"),
    **dict.fromkeys((widgets.IconWidget, widgets.Icon), ("label", "info")),
    widgets.IconsWidget: ("info", "more"),
}


def translated(skin: Skin, language: Language, lineage: Sequence[str]) -> Skin:
    texts = language.texts(lineage)

    def translate(text: str, _path: KeyPath) -> str:
        """A text with a singular goes by its plural, unless each of the two has a translation."""
        *singular, plural = (texts.get(form, form) for form in forms_of(text))
        if singular and forms_of(plural) == [plural]:
            return with_forms(forms_of(text)[-1], USUAL_PLURAL, [*singular, plural])
        return plural

    changed: Skin = _reworded(skin, translate) if texts else skin
    return (
        _with_fonts_filled(changed, face)
        if (face := language.face(lineage))
        else changed
    )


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


def _reworded(
    value: Any, change: Callable[[str, KeyPath], str], path: KeyPath = ()
) -> Any:
    """Change each text. Help goes paragraph by paragraph, so that an edit to one spares the others."""
    if isinstance(value, str):
        return change(value, path)
    if isinstance(value, Topic):
        title = change(value.title, path)
        paragraphs = ((line, words_in(line)) for line in value.text.split("\n"))
        lines = [
            line.removesuffix(words) + change(words, path) for line, words in paragraphs
        ]
        keywords = _reworded(value.keywords, change, path)
        return value._replace(
            title=title, text=widgets.RichText("\n".join(lines)), keywords=keywords
        )
    if hasattr(value, "_fields"):
        wordy = {name: getattr(value, name) for name in _WORDY.get(type(value), ())}
        return value._replace(**_reworded(wordy, change, path))
    if isinstance(value, dict):
        return {
            key: _reworded(item, change, (*path, key)) for key, item in value.items()
        }
    return (
        tuple(_reworded(item, change, path) for item in value)
        if isinstance(value, tuple)
        else value
    )


def words_in(paragraph: str) -> str:
    """A paragraph of help without its tags and pictures."""
    return PICTURES.sub("", TAGS.sub("", paragraph))


def words_of(skin: Skin) -> list[tuple[str, KeyPath]]:
    """Each text and the keys that lead to it, but for those that have no letter outside their {values}."""
    found: list[tuple[str, KeyPath]] = []

    def note(text: str, path: KeyPath) -> str:
        if any(map(str.isalpha, PLACEHOLDER.sub("", text))):
            found.append((forms_of(text)[-1], path))
        return text

    _reworded(skin, note)
    return found
