"""`skins words`."""

import json
import sys
from contextlib import suppress

from retro.app.output import complain
from retro.app.screen.library import SkinLibrary
from retro.cli.arguments import Arguments
from retro.cli.common import config_of
from retro.content.language import Language
from retro.content.problems import InputError, brief
from retro.content.skin.schema.model import Skin
from retro.content.skin.words import words_of

LONGEST_PLAIN_KEY = 1000  # YAML's own limit is a little above this
HEADING = """\
# Put each translation between the empty quotes. What is left empty stays English.
# Keep {names} in braces, and the (topic) after a [link], as they are. & marks a menu's letter."""


def words(arguments: Arguments) -> None:
    config, listed = config_of(arguments), set[str]()
    english = SkinLibrary(config.catalogue, Language())
    with suppress(AttributeError):  # it is meant for a file, whatever the terminal speaks
        sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    print(HEADING)
    for entry in config.catalogue.entries:
        try:
            texts = [text for text in texts_of(english.layouts(entry)) if text not in listed]
        except InputError as error:
            complain(f"warning: skin '{entry.name}' is left out: {error}")
            continue
        listed.update(texts)
        print(f"\n# {brief(entry.name)}")
        for text in texts:
            key, value = (
                json.dumps(each, ensure_ascii=False) for each in (text, config.language.texts.get(text, ""))
            )
            print(f"{key}: {value}" if len(key) < LONGEST_PLAIN_KEY else f"? {key}\n: {value}")


def texts_of(layouts: list[Skin]) -> list[str]:
    return list(dict.fromkeys(text for skin in layouts for text in words_of(skin)))
