"""Finds a translator's slips. A file that is in use already loads as it is, so there they are warnings."""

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
from retro.content.yaml.nodes import Map, Scalar, empty, entries_of

_CURLY = "\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb"


def faults_of(file: Path) -> Iterator[Problem]:
    """What `skins add` refuses."""
    data = file.read_bytes()
    if is_encoding_guessed(data):
        yield (
            Where(file),
            "it is not UTF-8, so its letters may come out wrong; save it as UTF-8",
        )
    if not data.strip():
        yield (
            Where(file),
            "it is empty; 'retropegs skins words' prints the texts to fill in",
        )
    for english, node in _lines(file).values.items():
        for text in every(Scalar, node):
            if set(PLACEHOLDER.sub("", text.text)) & set("{}") - set(
                PLACEHOLDER.sub("", english)
            ):
                cause = "a brace is left open, or holds no name; keep each {name} as the English has it"
                yield text.where, cause


def idle_lines(file: Path, config: Config) -> Iterator[Problem]:
    """Each line that translates nothing, or loses a link, with its likely cause."""
    by_skin, library = (
        defaultdict[str, set[str]](set),
        SkinLibrary(config.catalogue, Language()),
    )
    for entry in config.catalogue.entries:
        with suppress(InputError):
            own = {
                text for skin in library.layouts(entry) for text, _ in words_of(skin)
            }
            for name in (ANY_SKIN, *library.outline(entry).lineage):
                by_skin[name.lower()] |= own
    lines, texts = _lines(file), by_skin[ANY_SKIN]
    for english, node in lines.values.items():
        written = [each.text for each in every(Scalar, node) if each.text]
        if written and english not in texts and not is_renamed(english):
            yield (
                lines.keys[english],
                f"'{brief(english)}' translates nothing: {_cause(english, texts)}",
            )
        if any(
            len(LINK.findall(text)) < len(LINK.findall(english)) for text in written
        ):
            yield (
                node.where,
                "a link is lost; write it as [words](topic), with no space between the brackets",
            )
        for skin in map(str.lower, entries_of(node)):
            if skin not in by_skin:
                yield (
                    node.where,
                    f"this translates nothing: {unknown('skin', skin, sorted(by_skin))}",
                )
            elif english in texts - by_skin[skin]:
                yield (
                    node.where,
                    f"this translates nothing: skin '{skin}' has no '{brief(english)}'",
                )


def _lines(file: Path) -> Map:
    root = read_yaml(file, Problems()) or empty(file)
    return root.without(HEADING) if entries_of(root.values.get(HEADING)) else root


def _letters(text: str) -> str:
    return re.sub(r"\W", "", unicodedata.normalize("NFKC", text).casefold())


def _cause(english: str, texts: set[str]) -> str:
    close = get_close_matches(
        _letters(english), set(map(_letters, texts)), n=1, cutoff=0.8
    )
    if not close:
        return "no skin has this text; 'retropegs skins words' lists them"
    (meant,) = get_close_matches(
        english, [text for text in texts if _letters(text) == close[0]], 1, 0
    )
    likely = f"did you mean {json.dumps(brief(meant), ensure_ascii=False)}?"
    if english[:1] in _CURLY:
        return f"its quotes are curly, and must be straight; {likely}"
    return (
        f"letter case, spaces and signs count; {likely}"
        if close[0] == _letters(english)
        else likely
    )
