"""The texts and buttons of a kiosk's label, as plain data that can key a cache."""

from typing import NamedTuple

from retro.content.config import LabelLook, Placard
from retro.content.graphics.bitmap import Bitmap
from retro.content.graphics.font import Font
from retro.content.graphics.geometry import Size
from retro.content.skin.schema.actions import Action

LETTERS_FOR_A_TITLE = 100  # a second placard's title takes the room of so many


class Button(NamedTuple):
    """A button on the label."""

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
    """Return roughly how many characters' room the texts of some signs take."""
    titles = LETTERS_FOR_A_TITLE * (len(signs) - 1)
    return titles + sum(len(sign.placard.text) for sign in signs)


class Label(NamedTuple):
    """All that the label shows at one moment."""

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
