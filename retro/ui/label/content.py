"""The texts and buttons of the kiosk's side panel, as hashable data for caching."""

from typing import NamedTuple

from retro.content.config import LabelLook, Placard
from retro.content.graphics.bitmap import Bitmap
from retro.content.graphics.font import Font
from retro.content.graphics.geometry import Size
from retro.content.skin.schema.actions import Action

LETTERS_FOR_A_TITLE = 100  # a second placard's title takes the room of so many


class Button(NamedTuple):
    """A button on the kiosk's side panel."""

    id: str
    text: str
    action: Action
    is_lit: bool = False
    icon: Bitmap | None = None
    short: str = ""  # stands in for a text that does not fit
    font: Font | None = None  # for letters that the label lacks


class Sign(NamedTuple):
    """A placard (a title and a text), with the part id of its title.

    The part id of its text is the same, with `.text` added.
    """

    id: str
    placard: Placard


def letters_in(signs: tuple[Sign, ...]) -> int:
    """Estimate the space that some signs take, as a number of characters."""
    titles = LETTERS_FOR_A_TITLE * (len(signs) - 1)
    return titles + sum(len(sign.placard.text) for sign in signs)


class Label(NamedTuple):
    """Everything that the kiosk's side panel shows at one moment."""

    monitor: Size
    look: LabelLook
    fonts: tuple[Font, ...]  # for letters that the label lacks
    game: str  # its name
    signs: tuple[Sign, ...]  # the machine's, and perhaps the whole kiosk's
    # The longest signs of any machine in any language, which decide the type's size.
    longest: tuple[Sign, ...]
    prompt: str  # the invitation, the countdown, or nothing
    actions: tuple[Button, ...]
    machines: tuple[Button, ...]
    languages: tuple[Button, ...]
    about: Button  # is there only while a placard has no room
