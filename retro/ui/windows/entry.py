"""The text in a field, with its caret and its selection."""

from typing import NamedTuple


class Entry(NamedTuple):
    text: str = ""
    caret: int = 0
    anchor: int = 0  # the selection's other end
    is_untouched: bool = False  # the text is the one that the field opened with
    before: str | None = None  # the text that Undo brings back
    is_typing: bool = False  # more edits belong to the same run

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    def placed(self, caret: int, *, extends: bool = False) -> "Entry":
        """Move the caret. What stands in for a hidden number stays selected, and so goes whole."""
        if self.is_untouched and not self.text.isalnum():
            return self
        caret = max(0, min(caret, len(self.text)))
        return self._replace(
            caret=caret, anchor=self.anchor if extends else caret, is_typing=False
        )

    def with_word_selected(self) -> "Entry":
        """The word at the caret, and the blanks after it."""
        start = self.text[: self.caret].rstrip(" ").rfind(" ") + 1
        word, _, rest = self.text[start:].partition(" ")
        end = len(self.text) - len(rest.lstrip(" ")) if rest else len(self.text)
        return self.placed(start).placed(end if word else start, extends=True)

    def typed(self, text: str, longest: int) -> "Entry":
        start, end = self.selection
        changed = self.text[:start] + text + self.text[end:]
        caret, before = start + len(text), self.before if self.is_typing else self.text
        entry = Entry(changed, caret, caret, before=before, is_typing=True)
        return entry if len(changed) <= longest else self

    def after_key(self, key: str) -> "Entry | None":
        """The entry after a key that moves the caret, deletes or undoes. None for any other key."""
        if key in ("ctrl+z", "alt+backspace"):
            return (
                self
                if self.before is None
                else Entry(self.before, len(self.before), before=self.text)
            )
        plain, (start, end) = key.removeprefix("shift+"), self.selection
        extends = plain != key
        if plain in ("backspace", "delete"):
            step = -1 if plain == "backspace" else 1
            marked = (
                self if start < end else self.placed(self.caret + step, extends=True)
            )
            return marked._replace(is_typing=self.is_typing).typed("", len(self.text))
        places = {
            "left": self.caret - 1,
            "right": self.caret + 1,
            "home": 0,
            "end": len(self.text),
        }
        return (
            self.placed(places[plain], extends=extends)
            if plain in places and self.text
            else None
        )


def all_selected(text: str) -> Entry:
    return Entry(text, len(text), 0, is_untouched=True)
