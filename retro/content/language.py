"""The record of a language, which translates each English text of a skin."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from retro.content.files import YAML_SUFFIXES
from retro.content.graphics.font import Face
from retro.content.problems import Where
from retro.content.templates import USUAL_PLURAL

ENGLISH = "en"
ANY_SKIN = "any"


class Language(NamedTuple):
    """The translations and fonts of one language. `Language()` is English.

    The methods take a `lineage`: a skin's name, then its parent's name, and so on.
    """

    code: str = ENGLISH
    name: str = "English"
    plural: str = USUAL_PLURAL
    decimal: str = "."  # the mark between a whole number and its fraction
    by_skin: dict[str, dict[str, str]] = {}  # from each English text to its translation
    faces: dict[str, Face] = {}  # by skin, for the letters that its fonts lack
    places: dict[str, Where] = {}  # of each translation in its file
    files: tuple[Path, ...] = ()  # all that were read, the main one first

    def texts(self, lineage: Sequence[str] = ()) -> dict[str, str]:
        """Map English texts to their translations for the skin with this lineage.

        The skin's own translation wins over its parent's, and that over a general one.
        """
        texts: dict[str, str] = {}
        for name in (ANY_SKIN, *reversed(lineage)):
            texts.update(self.by_skin.get(name.lower(), {}))
        return texts

    def face(self, lineage: Sequence[str]) -> Face | None:
        """Return the language's font for glyphs that a skin's fonts lack, or None."""
        for name in (*lineage, ANY_SKIN):
            if name.lower() in self.faces:
                return self.faces[name.lower()]
        return None


def is_language_file(path: Path) -> bool:
    """Return whether a path has the name of a language file, such as `pt-BR.yaml`."""
    is_code = bool(re.fullmatch(r"\w[\w-]*", path.stem))
    return is_code and path.suffix.lower() in YAML_SUFFIXES
