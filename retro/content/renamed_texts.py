"""Carries the translations in a language file over to texts that have since been renamed."""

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
    """These translations, and one for each renamed text that has only one of its old name."""
    lines = {
        line: translated
        for english, text in texts.items()
        if english.count("\n") == text.count("\n") and forms_of(text) == [text]
        for line, translated in zip(english.split("\n"), text.split("\n"), strict=True)
    } | texts
    found = {
        new: lines[old]
        for new, olds in _old_texts().items()
        for old in reversed(olds)
        if old in lines
    }
    return {new: _adapted(text, new) for new, text in found.items() if text} | texts


def is_renamed(english: str) -> bool:
    """Whether a translation of this text is carried over."""
    return any(
        old in (english, *english.split("\n"))
        for olds in _old_texts().values()
        for old in olds
    )


def _adapted(text: str, english: str) -> str:
    """Without the values and the & that the English text has lost, and with the dots that it has gained."""
    if not PLACEHOLDER.search(english):
        text = re.sub(r" *\(?\{\w+\}%?\)?", "", text).strip()
    text = text if "&" in english else re.sub(r"&(?=\w)", "", text)
    return text.removesuffix(DOTS) + DOTS if english.endswith(DOTS) else text


@cache
def _old_texts() -> dict[str, tuple[str, ...]]:
    reader = Reader(Problems())
    renamed = entries_of(read_yaml(RENAMED, reader.problems))
    return {new: reader.read(tuple[str, ...], olds) for new, olds in renamed.items()}
