"""Language files: from each English text of the skins to its translation."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from retro.content.files import PACKAGE, entries, find
from retro.content.problems import InputError, Problems, Where, brief, unknown
from retro.content.skin.schema.actions import PLACEHOLDER
from retro.content.skin.schema.model import LINK
from retro.content.yaml.files import read_yaml
from retro.content.yaml.nodes import Node, Scalar, is_empty_section, is_null
from retro.content.yaml.schema import Reader

FOLDER = "languages"
ENGLISH = "en"
MOST_GROWTH = 4  # times the English text's length, with some more for very short ones


class Language(NamedTuple):
    code: str = ENGLISH
    texts: dict[str, str] = {}
    places: dict[str, Where] = {}  # of each English text in its file
    file: Path | None = None

    def translate(self, text: str) -> str:
        return self.texts.get(text, text)


def language_files(game_directory: Path) -> dict[str, Path]:
    """By lower-case code. The user's own replace the shipped ones."""
    paths = (*entries(PACKAGE / FOLDER), *entries(find(game_directory, FOLDER)))
    files = (path for path in paths if path.suffix.lower() in (".yaml", ".yml") and os.path.isfile(path))
    return {path.stem.lower(): path for path in files if re.fullmatch(r"\w[\w-]*", path.stem)}


def load_language(game_directory: Path, code: str) -> Language:
    """Raise InputError with every problem."""
    files, code = language_files(game_directory), code.strip().lower()
    if code not in files:
        if code == ENGLISH:
            return Language()
        raise InputError(
            unknown("language", code, (ENGLISH, *files)) + f"; or add {FOLDER}/{brief(code)}.yaml"
        )
    problems = Problems()
    root, reader = read_yaml(files[code], problems), Reader(problems)
    written = {english: node for english, node in root.values.items() if not _is_open(node)} if root else {}
    texts = {english: reader.attempt(str, node, english).rstrip("\n") for english, node in written.items()}
    for english, text in texts.items():
        if fault := _fault(english, text):
            problems.add(written[english].where, fault)
    problems.raise_any()
    return Language(code, texts, {english: node.where for english, node in written.items()}, files[code])


def _is_open(node: Node) -> bool:
    """Not filled in yet."""
    return (
        is_null(node) or is_empty_section(node) or (isinstance(node, Scalar) and not (node.text or node.bare))
    )


def _fault(english: str, text: str) -> str | None:
    if strange := set(PLACEHOLDER.findall(text)) - set(PLACEHOLDER.findall(english)):
        return f"the English text has no {{{min(strange)}}}; leave the names in braces as they are"
    if strange := {topic for _, topic in LINK.findall(text)} - {topic for _, topic in LINK.findall(english)}:
        return (
            f"the English text has no link to '{min(strange)}'; translate only the words in [square brackets]"
        )
    if len(text) > (limit := MOST_GROWTH * len(english) + 100):
        return f"longer than the limit of {limit} characters for this text"
    return None
