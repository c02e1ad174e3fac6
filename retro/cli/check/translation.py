"""Finds the mistakes in a language file.

None of them stops the file from loading, so `skins check` only warns of them.
"""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from retro.app.screen.library import SkinLibrary
from retro.content.config import Config
from retro.content.language import ANY_SKIN, Language
from retro.content.language_file import HEADING
from retro.content.old_encodings import is_encoding_guessed
from retro.content.problems import InputError, Problem, Problems, Where, brief, unknown
from retro.content.renamed_texts import is_renamed
from retro.content.skin.schema.model import LINK
from retro.content.skin.survey import every
from retro.content.skin.words import words_of
from retro.content.templates import PLACEHOLDER
from retro.content.yaml.files import read_yaml
from retro.content.yaml.nodes import Map, Node, Scalar, empty, entries_of

_CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb"


def faults_of(file: Path) -> Iterator[Problem]:
    """Yield the faults for which `skins add` refuses a language file."""
    data = file.read_bytes()
    if is_encoding_guessed(data):
        cause = "it is not UTF-8, so its letters may come out wrong; save it as UTF-8"
        yield Where(file), cause
    if not data.strip():
        cause = "it is empty; 'retropegs skins words' prints the texts to fill in"
        yield Where(file), cause
    for english, node in _lines(file).values.items():
        for written in every(Scalar, node):
            if _loose_braces(written.text) - _loose_braces(english):
                cause = "a brace is left open, or holds no name"
                yield (
                    written.where,
                    f"{cause}; keep each {{name}} as the English has it",
                )


def idle_lines(file: Path, config: Config) -> Iterator[Problem]:
    """Yield a warning for each translation that is never used, or that drops a link."""
    by_skin = _texts_by_skin(config)
    texts = by_skin[ANY_SKIN]
    lines = _lines(file)
    for english, node in lines.values.items():
        written = [each.text for each in every(Scalar, node) if each.text]
        if written and english not in texts and not is_renamed(english):
            cause = _why_unknown(english, texts)
            yield lines.keys[english], f"'{brief(english)}' translates nothing: {cause}"
        links = len(LINK.findall(english))
        if any(len(LINK.findall(text)) < links for text in written):
            advice = "write it as [words](topic), with no space between the brackets"
            yield node.where, f"a link is lost; {advice}"
        for cause in _wrong_skins(english, node, by_skin):
            yield node.where, f"this translates nothing: {cause}"


def _lines(file: Path) -> Map:
    """Return a language file's YAML mapping, without its `language` header."""
    root = read_yaml(file, Problems()) or empty(file)
    return root.without(HEADING) if entries_of(root.values.get(HEADING)) else root


def _loose_braces(text: str) -> set[str]:
    """Return which of "{" and "}" occur in a text outside a `{name}` placeholder."""
    return set(PLACEHOLDER.sub("", text)) & set("{}")


def _texts_by_skin(config: Config) -> dict[str, set[str]]:
    """Map each skin's name to its texts and those of the skins that extend it.

    ANY_SKIN maps to the texts of all skins.
    """
    library = SkinLibrary(config.catalogue, Language())
    by_skin: dict[str, set[str]] = defaultdict(set)
    for entry in config.catalogue.entries:
        with suppress(InputError):
            layouts = library.layouts(entry)
            texts = {text for skin in layouts for text, _ in words_of(skin)}
            for name in (ANY_SKIN, *library.outline(entry).lineage):
                by_skin[name.lower()] |= texts
    return by_skin


def _wrong_skins(
    english: str, node: Node, by_skin: dict[str, set[str]]
) -> Iterator[str]:
    """Yield an error message for each wrong skin name in a per-skin translation.

    A name is wrong if there is no such skin, or if that skin does not have the English
    text.
    """
    for written in entries_of(node):
        skin = written.lower()
        if skin not in by_skin:
            yield unknown("skin", skin, sorted(by_skin))
        elif english in by_skin[ANY_SKIN] and english not in by_skin[skin]:
            yield f"skin '{skin}' has no '{brief(english)}'"


def _letters(text: str) -> str:
    """Return a text in lower case, without its spaces and punctuation."""
    return re.sub(r"\W", "", unicodedata.normalize("NFKC", text).casefold())


def _why_unknown(english: str, texts: set[str]) -> str:
    """Return a hint on why an English text matches none of `texts`.

    The hint suggests the closest match, if there is one.
    """
    letters = _letters(english)
    close = get_close_matches(letters, set(map(_letters, texts)), n=1, cutoff=0.8)
    if not close:
        return "no skin has this text; 'retropegs skins words' lists them"
    candidates = [text for text in texts if _letters(text) == close[0]]
    (meant,) = get_close_matches(english, candidates, n=1, cutoff=0)
    question = f"did you mean {json.dumps(brief(meant), ensure_ascii=False)}?"
    if english.startswith(tuple(_CURLY_QUOTES)):
        return f"its quotes are curly, and must be straight; {question}"
    if close[0] == letters:
        return f"letter case, spaces and signs count; {question}"
    return question
