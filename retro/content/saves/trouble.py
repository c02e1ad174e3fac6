"""The errors about saved files, and their messages, which can be translated."""

from collections.abc import Mapping

from retro.content.problems import InputError, cause_of
from retro.content.templates import filled

NOT_SAVED = "{file} cannot be saved, and is left as it is: {cause}"
NOT_READ = "{file} cannot be read: {cause}"
NOT_RESTORED = "{file} was not restored: {cause}"
SET_ASIDE = "{file} is damaged, and was set aside as {spare}: {cause}"

EMPTY = "it is empty"
NOT_JSON = "it is cut short, or no saved data"
MISTYPED = "it has a typing mistake, such as a comma too many"
NO_FORMAT = "its format is not a number"
NEWER = "it is from a newer release"
TOO_LARGE = "it has reached the limit of 64 MB"
TOO_MANY = "it has reached the limit of 300,000 entries"
OTHER_FILE = "it holds no statistics"
BAD_VALUE = "one of its values is wrong"
BAD_FIGURES = "its figures are impossible"
BAD_DATE = "one of its dates is impossible"
LOCKED = "another copy of the game is holding it"
STORAGE_FULL = "the browser's storage is full"

_TEXTS = (
    NOT_SAVED,
    NOT_READ,
    NOT_RESTORED,
    SET_ASIDE,
    EMPTY,
    NOT_JSON,
    MISTYPED,
    NO_FORMAT,
    NEWER,
    TOO_LARGE,
    TOO_MANY,
    OTHER_FILE,
    BAD_VALUE,
    BAD_FIGURES,
    BAD_DATE,
    LOCKED,
    STORAGE_FULL,
    # The operating system's own words:
    "no space left on device",
    "disk quota exceeded",
    "permission denied",
    "read-only file system",
)
TROUBLES = {text: text for text in _TEXTS}


class Damage(Exception):
    """The error for a saved file whose contents are invalid.

    `cause` is one of this module's message constants, and `detail` says where in the
    file the fault is.
    """

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(cause)
        self.detail = detail


class Trouble(InputError):
    """An error about a saved file, whose message can be translated."""

    def __init__(
        self, sentence: str, file: str, error: Exception, spare: str = ""
    ) -> None:
        self._sentence = sentence
        self._cause = cause_of(error)
        self._values = {"file": file, "spare": spare}
        text = self.told(TROUBLES)
        if isinstance(error, Damage) and error.detail:
            text += f" ({error.detail})"
        super().__init__(text)

    def told(self, words: Mapping[str, str]) -> str:
        """Return the translated message. `words` maps English texts to translations."""
        values = self._values | {"cause": words.get(self._cause, self._cause)}
        return filled(words.get(self._sentence, self._sentence), values)
