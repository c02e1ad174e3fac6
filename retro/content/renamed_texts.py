"""Keeps users' translations working after an English text has been reworded."""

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
    """Return the translations, with entries added for reworded English texts.

    A text that is translated only under its old wording gets that translation under its
    new wording too.
    """
    known = _line_by_line(texts) | texts
    carried = {}
    for new, olds in _old_texts().items():
        translations = [known[old] for old in olds if old in known]
        if translations and translations[0]:
            carried[new] = _adapted(translations[0], new)
    return carried | texts


def is_renamed(english: str) -> bool:
    """Return whether an English text, or a line of it, has since been reworded."""
    candidates = (english, *english.split("\n"))
    return any(old in candidates for olds in _old_texts().values() for old in olds)


def _line_by_line(texts: dict[str, str]) -> dict[str, str]:
    """Split translations into lines, and map each English line to its translation.

    A text is skipped if it has plural forms, or if the two line counts differ.
    """
    lines: dict[str, str] = {}
    for english, text in texts.items():
        if english.count("\n") == text.count("\n") and forms_of(text) == [text]:
            lines.update(zip(english.split("\n"), text.split("\n"), strict=True))
    return lines


def _adapted(text: str, english: str) -> str:
    """Adapt an old translation to the reworded English text.

    Its {placeholders} are removed if the English has none, and so is its & shortcut
    marker. It ends in "..." if the English does.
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
    """Map each reworded English text to its old wordings, the preferred one first."""
    reader = Reader(Problems())
    renamed = entries_of(read_yaml(RENAMED, reader.problems))
    return {new: reader.read(tuple[str, ...], olds) for new, olds in renamed.items()}
