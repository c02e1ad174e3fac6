"""A quick text check for a skin that only recolours and rewords a shipped skin.

The project's own tests check the shipped skins, and a colour cannot make a text
overflow or lack a glyph. So only the windows and messages that show the author's words
are laid out.
"""

from collections.abc import Iterator
from typing import Any

from retro.app.screen.sample import sample_rows
from retro.cli.check import proofing
from retro.cli.check.proofing import ProofView
from retro.content.skin.load.family import Family
from retro.content.skin.schema.model import Skin, WindowSpec
from retro.content.skin.schema.vocabulary import Role
from retro.content.skin.schema.widgets import IconsWidget, ListWidget, Widget
from retro.content.skin.survey import every
from retro.content.yaml.nodes import entries_of
from retro.ui.parts import Layout

# A skin that writes no other keys moves nothing, and has its parent's fonts.
_KEYS_OF_A_REWORDING = {
    "title",
    "description",
    "palette",
    "phrases",
    "sounds",
}
# Stands in for the author's words, to show which texts they get into.
_MARK = "\0"


def is_legible_rewording(family: Family, layouts: list[Skin]) -> bool:
    """Return whether a skin only rewords a shipped one, and all its words can be read.

    False does not mean a fault: the caller must then run the full check.
    """
    own_phrases = _own_phrases(family)
    if own_phrases is None:
        return False
    phrases = layouts[0].phrases
    if not all(isinstance(getattr(phrases, name, None), str) for name in own_phrases):
        return False  # a group of phrases, such as the buttons', may show anywhere
    return all(
        _is_legible(proof)
        for skin in layouts
        for proof in proofs_of_own_words(skin, own_phrases)
    )


def _own_phrases(family: Family) -> list[str] | None:
    """Return the names of the phrases set by a skin and its user-made ancestors.

    Return None if the skin does more than recolour and reword a shipped skin.
    """
    if family.old_files or not family.chain[-1].is_shipped:
        return None
    names: list[str] = []
    for entry, written in zip(reversed(family.chain), family.generations, strict=True):
        if entry.is_shipped:
            continue
        if not written.values.keys() <= _KEYS_OF_A_REWORDING:
            return None
        names += entries_of(written.values.get("phrases"))
    return names


def _is_legible(proof: Layout) -> bool:
    lacks_a_glyph = any(font.lacks(text) for text, font in proof.written)
    return not proof.cut_texts and not lacks_a_glyph


def proofs_of_own_words(skin: Skin, own_phrases: list[str]) -> Iterator[Layout]:
    """Yield only the layouts that show the skin's title or one of these phrases."""
    view = ProofView(skin)
    marked = ProofView(_with_marks(skin, own_phrases))

    windows = [name for name, spec in skin.windows.items() if _shows_mark(marked, spec)]
    yield from proofing.window_proofs(view, windows, is_translated=False)

    statuses = zip(view.statuses(), marked.statuses(), strict=True)
    own_statuses = [status for status, twin in statuses if _has_mark(marked, twin)]
    yield from proofing.status_proofs(view, own_statuses)

    view.end_game()
    marked.end_game()
    messages = view.messages()
    pairs = zip(messages, marked.messages(), strict=True)
    own_messages = [message for message, twin in pairs if _is_in_texts(twin)]
    # Every box has the title in its caption, so one box is enough to check it.
    own_messages = own_messages or messages[:1]
    yield from proofing.ending_proofs(view, own_messages)


def _with_marks(skin: Skin, own_phrases: list[str]) -> Skin:
    """Return a copy of the skin with _MARK in place of its title and these phrases."""
    marks: dict[str, Any] = dict.fromkeys(own_phrases, _MARK)
    return skin._replace(title=_MARK, phrases=skin.phrases._replace(**marks))


def _is_in_texts(record: object) -> bool:
    """Return whether _MARK is in any text of a record, without filling in values."""
    return any(_MARK in text for text in every(str, record))


def _has_mark(marked: ProofView, record: object) -> bool:
    """Return whether _MARK is in any text of a record, with its values filled in."""
    templates = (text for text in every(str, record) if "{" in text or _MARK in text)
    return any(_MARK in marked.text(template) for template in templates)


def _shows_mark(marked: ProofView, window: WindowSpec) -> bool:
    """Return whether a window may show the title or a phrase that _MARK replaces."""
    if window.role == Role.HELP and _has_mark(marked, marked.skin.topics):
        return True
    items = [item for menu in window.menus.values() for item in menu.items]
    if any(item.each == "skin" for item in items):
        return True
    if any(_lists_mark(marked, widget) for widget in window.widgets.values()):
        return True
    return _has_mark(marked, window)


def _lists_mark(marked: ProofView, widget: Widget) -> bool:
    """Return whether a widget shows list rows or icon titles that may contain _MARK."""
    if isinstance(widget, ListWidget):
        return _is_in_texts(tuple(sample_rows(marked.skin, widget.source)))
    return isinstance(widget, IconsWidget)  # which shows the titles of skins
