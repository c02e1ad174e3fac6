"""Warns of the texts of a skin, a language or the placard that a player could not read."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping

from retro.cli.check.proofing import proofs
from retro.cli.check.translation import faults_of, idle_lines
from retro.content.config import Config, Placard
from retro.content.files import PACKAGE
from retro.content.language import is_language_file
from retro.content.problems import Where, brief
from retro.content.skin.catalogue import Entry
from retro.content.skin.check.blame import line_of_text
from retro.content.skin.load.loader import Loader
from retro.content.skin.schema.model import Skin
from retro.content.skin.survey import every
from retro.content.skin.words import translated, words_of
from retro.content.yaml.nodes import Scalar
from retro.ui.canvas import ELLIPSIS, mnemonic_key

MOST_WARNINGS = 20  # for one skin
Faults = dict[
    tuple[str, str], list[tuple[str, str]]
]  # by text and kind: each layout, with its figures


def text_warnings(config: Config, loader: Loader, missing: set[str]) -> list[str]:
    """The texts that the language has no translation of are added to `missing`."""
    entry, language = loader.family.entry, config.language
    placard = config.placards(entry.name, language.code)[0]
    is_reworded = bool(language.files) or any(map(any, every(Placard, config.user)))
    if entry.is_shipped and not is_reworded:
        return []
    layouts, lineage = loader.check(), loader.family.lineage
    english, own_faults, warnings = (
        list(map(loader.load, layouts)),
        Faults(),
        list[str](),
    )
    if not entry.is_shipped:
        own_faults = _faults(english, Placard(), is_translated=False)
        nodes = every(Scalar, tuple(loader.reading(layout).root for layout in layouts))
        written = {
            node.text: node.where
            for node in nodes
            if not loader.family.generation(node.where)
        }
        warnings += _told(own_faults, entry, written, Where(entry.file))
    if language.files:
        missing |= {
            text for skin in english for text, _ in words_of(skin)
        } - language.texts(lineage).keys()
    if is_reworded:
        reworded = [translated(skin, language, lineage) for skin in english]
        faults = _faults(reworded, placard, is_translated=bool(language.files))
        places = language.places | dict.fromkeys(
            filter(None, placard), Where(config.user_file)
        )
        new = {
            fault: layouts
            for fault, layouts in faults.items()
            if fault not in own_faults
        }
        warnings += _told(new, entry, places, (*language.files, config.user_file)[0])
    return warnings


def language_warnings(config: Config, missing: set[str]) -> Iterator[str]:
    """Of the language as a whole."""
    language = config.language
    if missing:
        example = json.dumps(
            brief(min(missing, key=lambda text: (len(text) < 5, len(text), text)))
        )
        yield (
            f"{language.files[0]}: warning: texts without a translation: {len(missing)}, such as {example}; "
            f"'retropegs skins words --language {language.code}' shows them"
        )
    for file in filter(is_language_file, language.files):
        slips = (
            ()
            if file.is_relative_to(PACKAGE)
            else (*faults_of(file), *idle_lines(file, config))
        )
        yield from (f"{where}: warning: {cause}" for where, cause in slips)
    for text, where in language.places.items():
        if {"R", "AL"} & set(map(unicodedata.bidirectional, text)):
            yield f"{where}: warning: right-to-left text is not supported, and would be drawn backwards"
            return


def _faults(layouts: list[Skin], placard: Placard, *, is_translated: bool) -> Faults:
    faults: Faults = defaultdict(list)
    for skin in layouts:
        for label in _shared_letters(skin):
            faults[label, "shares its letter with another"].append(
                (skin.profile, "move its &")
            )
        for layout in proofs(skin, placard, is_translated=is_translated):
            for text, needed, room, unit in layout.cut_texts:
                figures = f"it needs {needed} {unit}, and has {room}"
                faults[text, "does not fit"].append((skin.profile, figures))
            for text, font in layout.written:
                if lacking := font.lacks(text):
                    kind = f"has no glyph for {' '.join(sorted(lacking))}"
                    faults[text, kind].append(
                        (skin.profile, f"the font is {font.name}")
                    )
    # What ends in an ellipsis is the shortened form of another.
    return {
        fault: layouts
        for fault, layouts in faults.items()
        if not _is_shortened(fault[0], faults)
    }


def _shared_letters(skin: Skin) -> Iterator[str]:
    """In a menu bar, or in one menu."""
    bars = [window.menus for window in skin.windows.values()] + [
        screen.menus for screen in skin.screens
    ]
    groups = [[menu.label for menu in bar.values()] for bar in bars]
    for labels in groups + [
        [item.label for item in menu.items] for bar in bars for menu in bar.values()
    ]:
        letters = list(map(mnemonic_key, labels))
        yield from (
            label
            for n, label in enumerate(labels)
            if letters[n] and letters[n] in letters[:n]
        )


def _is_shortened(text: str, faults: Faults) -> bool:
    last = text.removesuffix(ELLIPSIS).split()[-1:]
    has_whole = any(other != text and other.split()[-1:] == last for other, _ in faults)
    return text.endswith(ELLIPSIS) and has_whole


def _told(
    faults: Faults, entry: Entry, places: Mapping[str, Where], fallback: object
) -> Iterator[str]:
    for (text, kind), layouts in list(faults.items())[:MOST_WARNINGS]:
        names = ", ".join(dict.fromkeys(name for name, _ in layouts))
        place = line_of_text(text, places) or fallback
        yield f"{place}: warning: '{brief(text)}' {kind} in skin '{entry.name}' at {names}: {layouts[0][1]}"
    if len(faults) > MOST_WARNINGS:
        yield f"{fallback}: warning: {len(faults) - MOST_WARNINGS} more texts cannot be read"
