"""The text in a field, with its caret and its selection."""

from typing import NamedTuple


class Entry(NamedTuple):
    """The text, caret and selection of an edit box. Each edit returns a new entry."""

    text: str = ""
    caret: int = 0
    anchor: int = 0  # the selection's other end
    is_untouched: bool = False  # the text is the one that the field opened with
    before: str | None = None  # the text that Undo brings back
    is_typing: bool = False  # Undo treats the next edit as part of the last

    @property
    def selection(self) -> tuple[int, int]:
        """Where the selection starts and ends."""
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected(self) -> str:
        """The text that is selected."""
        start, end = self.selection
        return self.text[start:end]

    def placed(self, caret: int, *, extends: bool = False) -> "Entry":
        """Return the entry with its caret moved to the index `caret`.

        With `extends`, the selection is extended to the caret. If the text is an
        unedited placeholder for a hidden game number, nothing changes: it stays
        selected, so that typing replaces all of it.
        """
        if self.is_untouched and not self.text.isalnum():
            return self
        caret = max(0, min(caret, len(self.text)))
        anchor = self.anchor if extends else caret
        return self._replace(caret=caret, anchor=anchor, is_typing=False)

    def with_word_selected(self) -> "Entry":
        """Select the word at the caret, and the blanks after it."""
        start = self.text[: self.caret].rstrip(" ").rfind(" ") + 1
        word, _, rest = self.text[start:].partition(" ")
        end = len(self.text) - len(rest.lstrip(" ")) if word else start
        return self.placed(start).placed(end, extends=True)

    def typed(self, text: str, longest: int) -> "Entry":
        """Return the entry with its selection replaced by typed text.

        The entry is unchanged if the result would have more than `longest` characters.
        """
        start, end = self.selection
        changed = self.text[:start] + text + self.text[end:]
        if len(changed) > longest:
            return self
        caret = start + len(text)
        before = self.before if self.is_typing else self.text
        return Entry(changed, caret, anchor=caret, before=before, is_typing=True)

    def replaced(self, text: str) -> "Entry":
        """Return the entry with its selection replaced, as a separate Undo step."""
        edited = self._replace(is_typing=False).typed(text, len(self.text + text))
        return edited._replace(is_typing=False)

    def after_key(self, key: str) -> "Entry | None":
        """Return the entry after a caret, delete or undo key; None for other keys."""
        if key in ("ctrl+z", "alt+backspace"):
            return self._undone()
        plain = key.removeprefix("shift+")
        if plain == "backspace":
            return self._deleted(step=-1)
        if plain == "delete":
            return self._deleted(step=1)
        places = {
            "left": self.caret - 1,
            "right": self.caret + 1,
            "home": 0,
            "end": len(self.text),
        }
        if plain in places and self.text:
            return self.placed(places[plain], extends=plain != key)
        return None

    def _undone(self) -> "Entry":
        if self.before is None:
            return self
        return Entry(self.before, caret=len(self.before), before=self.text)

    def _deleted(self, step: int) -> "Entry":
        """Delete the selection, or else the character on one side of the caret."""
        marked = self
        if self.caret == self.anchor:
            marked = self.placed(self.caret + step, extends=True)
        return marked._replace(is_typing=self.is_typing).typed("", len(self.text))


def all_selected(text: str) -> Entry:
    """Return the initial entry for a field with this text, all of it selected."""
    return Entry(text, caret=len(text), anchor=0, is_untouched=True)
