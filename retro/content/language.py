"""A language: what it makes of each English text of a skin."""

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
    code: str = ENGLISH
    name: str = "English"
    plural: str = USUAL_PLURAL
    by_skin: dict[str, dict[str, str]] = {}  # from each English text to its translation
    faces: dict[str, Face] = {}  # by skin, for the letters that its fonts lack
    places: dict[str, Where] = {}  # of each translation in its file
    files: tuple[Path, ...] = ()  # all that were read, the main one first

    def texts(self, lineage: Sequence[str] = ()) -> dict[str, str]:
        """For a skin, given its name, its parent's, and so on."""
        layers = (
            self.by_skin.get(name.lower(), {})
            for name in (ANY_SKIN, *reversed(lineage))
        )
        return {english: text for layer in layers for english, text in layer.items()}

    def face(self, lineage: Sequence[str]) -> Face | None:
        return next(
            filter(
                None, (self.faces.get(name.lower()) for name in (*lineage, ANY_SKIN))
            ),
            None,
        )


def is_language_file(path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES and bool(
        re.fullmatch(r"\w[\w-]*", path.stem)
    )
