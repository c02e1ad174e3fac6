"""Warns of the texts of a skin, a language or the placard that a player could not read."""

import json
from collections.abc import Iterator, Mapping

from retro.cli.check.proofing import proofs
from retro.cli.words import texts_of
from retro.content.config import Config, Placard
from retro.content.problems import Where, brief
from retro.content.skin.catalogue import Entry
from retro.content.skin.check.blame import line_of_text
from retro.content.skin.load.loader import LONGEST_TITLE, Loader
from retro.content.skin.schema.model import Skin
from retro.content.skin.survey import every
from retro.content.skin.words import reworded
from retro.content.yaml.nodes import Scalar
from retro.ui.canvas import ELLIPSIS

MOST_WARNINGS = 20  # for one skin
Faults = dict[tuple[str, str], list[tuple[str, str]]]  # by text and kind: each layout, with its figures


def text_warnings(config: Config, loader: Loader) -> list[str]:
    entry, language, placard = loader.family.entry, config.language, config.merged.kiosk.placard
    is_reworded, is_shipped = bool(language.file or any(placard)), entry.is_shipped
    if is_shipped and not is_reworded:
        return []
    english, warnings = [loader.load(layout) for layout in loader.check()], list[str]()
    own_faults = _faults(english, Placard())
    if not is_shipped:
        nodes = every(Scalar, tuple(loader.reading(layout).root for layout in loader.check()))
        written = {node.text: node.where for node in nodes if not loader.family.generation(node.where)}
        warnings += _told(own_faults, entry, written, Where(entry.file))
    if language.file:
        missing = (text for text in texts_of(english) if text not in language.texts)
        warnings += [
            f"{language.file}: warning: no translation of {json.dumps(brief(text))}" for text in missing
        ]
    if is_reworded:
        faults = _faults([reworded(skin, language.translate) for skin in english], placard)
        places = {text: language.places[key] for key, text in language.texts.items()}
        places |= dict.fromkeys(filter(None, placard), Where(config.user_file))
        new = {fault: layouts for fault, layouts in faults.items() if fault not in own_faults}
        warnings += _told(new, entry, places, language.file or config.user_file)
    return warnings


def _faults(layouts: list[Skin], placard: Placard) -> Faults:
    faults: Faults = {}
    for skin in layouts:
        for layout in proofs(skin, {skin.name: skin.title[:LONGEST_TITLE]}, placard):
            for text, needed, room, unit in layout.cut_texts:
                figures = f"it needs {needed} {unit}, and has {room}"
                faults.setdefault((text, "does not fit"), []).append((skin.profile, figures))
            for text, font in layout.written:
                if lacking := font.lacks(text):
                    kind = f"has no glyph for {' '.join(sorted(lacking))}"
                    faults.setdefault((text, kind), []).append((skin.profile, f"the font is {font.name}"))
    # What ends in an ellipsis is the shortened form of another.
    return {fault: layouts for fault, layouts in faults.items() if not _is_shortened(fault[0], faults)}


def _is_shortened(text: str, faults: Faults) -> bool:
    last = text.removesuffix(ELLIPSIS).split()[-1:]
    return text.endswith(ELLIPSIS) and any(
        other != text and other.split()[-1:] == last for other, _ in faults
    )


def _told(faults: Faults, entry: Entry, places: Mapping[str, Where], fallback: object) -> Iterator[str]:
    for (text, kind), layouts in list(faults.items())[:MOST_WARNINGS]:
        names = ", ".join(dict.fromkeys(name for name, _ in layouts))
        place = line_of_text(text, places) or fallback
        yield f"{place}: warning: '{brief(text)}' {kind} in skin '{entry.name}' at {names}: {layouts[0][1]}"
    if len(faults) > MOST_WARNINGS:
        yield f"{fallback}: warning: {len(faults) - MOST_WARNINGS} more texts cannot be read"
