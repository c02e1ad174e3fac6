"""The migration that carries a stored translation over to a renamed English text."""

import re
from functools import cache

from retro.content.files import PACKAGE
from retro.content.problems import Problems
from retro.content.templates import PLACEHOLDER, forms_of
from retro.content.yaml.files import read_yaml
from retro.content.yaml.nodes import entries_of
from retro.content.yaml.schema import Reader

RENAMED = PACKAGE / "languages" / "renamed.texts.yaml"
DOTS = "..."


def with_renamed(texts: dict[str, str]) -> dict[str, str]:
    """Add a translation for each renamed text that has one only under an old name."""
    known = _line_by_line(texts) | texts
    carried = {}
    for new, olds in _old_texts().items():
        translations = [known[old] for old in olds if old in known]
        if translations and translations[0]:
            carried[new] = _adapted(translations[0], new)
    return carried | texts


def is_renamed(english: str) -> bool:
    """Return whether a translation of this old text is carried over to a new one."""
    candidates = (english, *english.split("\n"))
    return any(old in candidates for olds in _old_texts().values() for old in olds)


def _line_by_line(texts: dict[str, str]) -> dict[str, str]:
    """Map each English line to its translated line, where the lines pair up."""
    lines: dict[str, str] = {}
    for english, text in texts.items():
        if english.count("\n") == text.count("\n") and forms_of(text) == [text]:
            lines.update(zip(english.split("\n"), text.split("\n"), strict=True))
    return lines


def _adapted(text: str, english: str) -> str:
    """Fit an old translation to the new English text.

    Its {values} and its & are removed if the English has none. It ends in "..." if the
    English does.
    """
    if not PLACEHOLDER.search(english):
        text = re.sub(r" *\(?\{\w+\}%?\)?", "", text).strip()
    if "&" not in english:
        text = re.sub(r"&(?=\w)", "", text)
    if english.endswith(DOTS):
        text = text.removesuffix(DOTS) + DOTS
    return text


@cache
def _old_texts() -> dict[str, tuple[str, ...]]:
    """Map each renamed text to its old names, the preferred one first."""
    reader = Reader(Problems())
    renamed = entries_of(read_yaml(RENAMED, reader.problems))
    return {new: reader.read(tuple[str, ...], olds) for new, olds in renamed.items()}
