"""Warns of illegible texts in a skin, a language or a kiosk's placard."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from retro.app.kiosk.label import MOST_MACHINES, bare_label
from retro.cli.check.proofing import proofs
from retro.cli.check.rewording import is_legible_rewording
from retro.cli.check.translation import faults_of, idle_lines
from retro.content.config import Config, Placard
from retro.content.files import PACKAGE
from retro.content.graphics.font import Font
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
from retro.ui.label.mounting import plan_of
from retro.ui.label.painting import painted, typeface_of

MOST_WARNINGS = 20  # for one skin
_RIGHT_TO_LEFT = ("R", "AL")  # among Unicode's bidirectional classes


class _Fault(NamedTuple):
    """A text, and what is wrong with it."""

    text: str
    trouble: str


class _Sighting(NamedTuple):
    """A profile in which a fault appears, with measurements or advice about it."""

    profile: str
    detail: str


_Faults = dict[_Fault, list[_Sighting]]


def text_warnings(config: Config, loader: Loader, missing: set[str]) -> list[str]:
    """Return the warnings about a skin's texts, as written and as translated.

    Texts that have no translation in the configured language are added to the set
    `missing`.
    """
    entry = loader.family.entry
    language = config.language
    is_translated = bool(language.files)
    has_own_placard = any(
        placard.title or placard.text for placard in every(Placard, config.user)
    )
    is_reworded = is_translated or has_own_placard
    if entry.is_shipped and not is_reworded:
        return []

    english = [loader.load(layout) for layout in loader.check()]
    lineage = tuple(loader.family.lineage)
    warnings: list[str] = []
    own_faults: _Faults = {}
    if not entry.is_shipped:
        own_texts = _own_texts(loader)
        if not is_legible_rewording(loader.family, english):
            own_faults = _faults(english, is_translated=False)
        if own_texts.keys() & _prompts(english[0]):
            on_label = _faults_on_label(config, english, lineage)
            own_faults |= {
                key: on_label[key] for key in on_label if key.text in own_texts
            }
        warnings += _warnings(own_faults, entry, own_texts, Where(entry.file))
    if is_translated:
        texts = {text for skin in english for text, _ in words_of(skin)}
        missing |= texts - language.texts(lineage).keys()
    if is_reworded:
        reworded = [translated(skin, language, lineage) for skin in english]
        faults = _faults(reworded, is_translated=is_translated)
        new = {fault: faults[fault] for fault in faults if fault not in own_faults}
        new |= _faults_on_label(config, reworded, lineage)
        file = language.files[0] if is_translated else config.user_file
        warnings += _warnings(new, entry, language.places | config.placard_places, file)
    return warnings


def language_warnings(config: Config, missing: set[str]) -> Iterator[str]:
    """Yield the warnings about the language as a whole."""
    language = config.language
    if missing:
        # A short text, but not so short that nobody would know it.
        example = min(missing, key=lambda text: (len(text) < 5, len(text), text))
        yield (
            f"{language.files[0]}: warning: texts without a translation: "
            f"{len(missing)}, such as {json.dumps(brief(example))}; "
            f"'retropegs skins words --language {language.code}' shows them"
        )
    for file in language.files:
        if is_language_file(file) and not file.is_relative_to(PACKAGE):
            for where, cause in (*faults_of(file), *idle_lines(file, config)):
                yield f"{where}: warning: {cause}"
    for text, where in language.places.items():
        if any(unicodedata.bidirectional(char) in _RIGHT_TO_LEFT for char in text):
            cause = "right-to-left text is not supported, and would be drawn backwards"
            yield f"{where}: warning: {cause}"
            return


def _own_texts(loader: Loader) -> dict[str, Where]:
    """Map each text in a skin's own (not inherited) files to its location there."""
    roots = tuple(loader.reading(layout).root for layout in loader.check())
    return {
        node.text: node.where
        for node in every(Scalar, roots)
        if not loader.family.is_inherited(node.where)
    }


def _faults(layouts: list[Skin], *, is_translated: bool) -> _Faults:
    """Find the illegible texts in a skin's layouts, and the profiles they occur in."""
    faults: _Faults = defaultdict(list)
    for skin in layouts:
        for fault, detail in _faults_in(skin, is_translated=is_translated):
            faults[fault].append(_Sighting(skin.profile, detail))
    return {
        fault: sightings
        for fault, sightings in faults.items()
        if not _is_shortened(fault.text, faults)
    }


def _faults_in(skin: Skin, *, is_translated: bool) -> Iterator[tuple[_Fault, str]]:
    """Yield each illegible text of one layout, with measurements or advice."""
    for label in _labels_with_a_taken_letter(skin):
        yield _Fault(label, "shares its letter with another"), "move its &"
    checked: set[tuple[str, Font]] = set()
    for proof in proofs(skin, is_translated=is_translated):
        for text, needed, room, unit in proof.cut_texts:
            figures = f"it needs {needed} {unit}, and has {room}"
            yield _Fault(text, "does not fit"), figures
        for text, font in proof.written:
            if (text, font) in checked:
                continue
            checked.add((text, font))
            if lacking := font.lacks(text):
                trouble = f"has no glyph for {' '.join(sorted(lacking))}"
                yield _Fault(text, trouble), f"the font is {font.name}"


def _faults_on_label(
    config: Config, layouts: list[Skin], lineage: tuple[str, ...]
) -> _Faults:
    """Return the illegible texts on a kiosk's side panel for this skin.

    The panel is laid out for a 1080p monitor, and also for a portrait monitor if the
    skin has an upright layout.
    """
    kiosk = config.merged.kiosk
    machines = min(MOST_MACHINES, len(kiosk.skins or config.catalogue.entries))
    languages = len(kiosk.languages) if len(kiosk.languages) > 1 else 0
    faults: _Faults = defaultdict(list)
    for skin in {each.is_upright: each for each in layouts}.values():
        label = bare_label(config, skin, config.language, lineage)
        label = label._replace(
            machines=(label.about,) * machines,  # these only take up their room
            languages=(label.about,) * languages,
        )
        picture = painted(label, plan_of(label, skin.game.size))
        monitor = str(label.monitor)
        for text in picture.left_out:
            advice = "only About shows it; shorten the placards"
            faults[_Fault(text, "does not fit")].append(_Sighting(monitor, advice))
        texts: list[str] = [text for _, placard in label.signs for text in placard]
        texts += (button.text for button in label.actions)
        for text in (*texts, *_prompts(skin)):
            if lacking := typeface_of(label).lacks(text):
                fault = _Fault(text, f"has no glyph for {' '.join(sorted(lacking))}")
                advice = "give the language or kiosk.label a font that has it"
                faults[fault].append(_Sighting(monitor, advice))
    return faults


def _prompts(skin: Skin) -> tuple[str, str]:
    """Return the skin's phrases that appear on a kiosk's side panel."""
    return skin.phrases.invitation, skin.phrases.countdown


def _labels_with_a_taken_letter(skin: Skin) -> Iterator[str]:
    """Yield each menu label whose access key (the & letter) an earlier label uses."""
    bars = [window.menus for window in skin.windows.values()]
    bars += [screen.menus for screen in skin.screens]
    groups = [[menu.label for menu in bar.values()] for bar in bars]
    for bar in bars:
        groups += [[item.label for item in menu.items] for menu in bar.values()]
    for labels in groups:
        taken = set()
        for label in labels:
            letter = mnemonic_key(label)
            if letter and letter in taken:
                yield label
            taken.add(letter)


def _is_shortened(text: str, faults: _Faults) -> bool:
    """Return whether a text is just a truncated copy of another text in `faults`."""
    if not text.endswith(ELLIPSIS):
        return False
    last_word = text.removesuffix(ELLIPSIS).split()[-1:]
    return any(other != text and other.split()[-1:] == last_word for other, _ in faults)


def _warnings(
    faults: _Faults, entry: Entry, places: Mapping[str, Where], fallback: Where | Path
) -> Iterator[str]:
    """Yield a warning for each fault, up to MOST_WARNINGS, and a count of the rest.

    Each warning starts with its text's location from `places`, or with `fallback` if
    the text is not there.
    """
    for (text, trouble), sightings in list(faults.items())[:MOST_WARNINGS]:
        profiles = ", ".join(dict.fromkeys(each.profile for each in sightings))
        place = line_of_text(text, places) or fallback
        yield (
            f"{place}: warning: '{brief(text)}' {trouble} in skin '{entry.name}' "
            f"at {profiles}: {sightings[0].detail}"
        )
    if len(faults) > MOST_WARNINGS:
        others = len(faults) - MOST_WARNINGS
        yield f"{fallback}: warning: {others} more texts cannot be read"
