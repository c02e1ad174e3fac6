"""The contents of a message box. `dialogs/message_box.py` makes its window."""

from typing import NamedTuple

from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.vocabulary import BoxKind


class Line(NamedTuple):
    """A line of the scrolling list in a message box, such as one row of a review.

    Every field is optional. A line with only `words` is a paragraph, which wraps.
    """

    words: str = ""
    pegs: tuple[int, ...] = ()
    keys: str = ""
    number: int = 0  # of a row
    figure: str = ""  # stands in a column after the keys
    is_heading: bool = False  # its words end above that column


class Message(NamedTuple):
    """The contents of a message box. Its `kind` selects the skin's set of buttons."""

    text: str  # with its values filled in
    kind: BoxKind = BoxKind.INFORMATION
    lines: tuple[Line, ...] = ()  # of a sheet under the text
    title: str = "{title}"
    action: Action | None = None  # that a question asks about
