"""What can go wrong with a saved file, in sentences that a language can translate."""

from collections.abc import Mapping

from retro.content.problems import InputError, cause_of
from retro.content.templates import filled

NOT_SAVED = "{file} cannot be saved, and is left as it is: {cause}"
NOT_READ = "{file} cannot be read: {cause}"
NOT_RESTORED = "{file} was not restored: {cause}"
SET_ASIDE = "{file} is damaged, and was set aside as {spare}: {cause}"
EMPTY, NOT_JSON, NO_FORMAT = (
    "it is empty",
    "it is cut short, or no saved data",
    "its format is not a number",
)
NEWER, TOO_LARGE = "it is from a newer release", "it has reached the limit of 64 MB"
OTHER_FILE, BAD_VALUE = "it holds no statistics", "one of its values is wrong"
LOCKED, STORAGE_FULL = (
    "another copy of the game is holding it",
    "the browser's storage is full",
)
_SYSTEMS = (
    "no space left on device",
    "disk quota exceeded",
    "permission denied",
    "read-only file system",
)
_SENTENCES = (
    NOT_SAVED,
    NOT_READ,
    NOT_RESTORED,
    SET_ASIDE,
    EMPTY,
    NOT_JSON,
    NO_FORMAT,
    NEWER,
    TOO_LARGE,
)
TROUBLES = {
    text: text
    for text in (*_SENTENCES, OTHER_FILE, BAD_VALUE, LOCKED, STORAGE_FULL, *_SYSTEMS)
}


class Trouble(InputError):
    def __init__(
        self, sentence: str, file: str, error: Exception, spare: str = ""
    ) -> None:
        self._sentence, self._cause, self._values = (
            sentence,
            cause_of(error),
            {"file": file, "spare": spare},
        )
        detail = f" ({error.__cause__})" if self._cause == BAD_VALUE else ""
        super().__init__(self.told(TROUBLES) + detail)

    def told(self, words: Mapping[str, str]) -> str:
        """`words` are `TROUBLES` in the player's language."""
        values = self._values | {"cause": words.get(self._cause, self._cause)}
        return filled(words.get(self._sentence, self._sentence), values)
