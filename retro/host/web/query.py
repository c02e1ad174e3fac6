"""The options that a page's address gives."""

import re
from collections.abc import Callable
from contextlib import suppress

from retro.app.app import App
from retro.app.options import Options
from retro.content.config import Config
from retro.content.problems import InputError, brief, unknown
from retro.game.rules import LARGEST_NUMBER

KEYS = ("kiosk", "daily", "seed", "skin", "profile", "rules")
_TRUTH = {"1": True, "true": True, "": True, "0": False, "false": False}


def app_for_query(
    config: Config,
    options: Options,
    query: dict[str, str],
    make: Callable[[Config, Options], App],
) -> tuple[App, list[str]]:
    """The game, and a note on each value that had to be ignored."""
    notes = []
    if "language" in query:
        try:
            config = config.in_language(query["language"])
        except InputError as error:
            cause = str(error).partition("; or add")[0]
            notes.append(f"?language={brief(query['language'])} was ignored: {cause}")
    asked = {key: query[key] for key in KEYS if key in query}
    with suppress(InputError):
        return make(config, _with(config, options, asked)), notes
    for key, text in asked.items():
        try:
            make(config, wanted := _with(config, options, {key: text}))
            options = wanted
        except InputError as error:
            notes.append(f"?{key}={brief(text)} was ignored: {error}")
    return make(config, options), notes


def _with(config: Config, options: Options, asked: dict[str, str]) -> Options:
    for key, text in asked.items():
        match key:
            case "kiosk" if text.lower() in _TRUTH:
                options = options._replace(kiosk=_TRUTH[text.lower()])
            case "daily" if text.lower() in _TRUTH:
                options = options._replace(daily=_TRUTH[text.lower()])
                options = options._replace(is_link=options.daily and "rules" in asked)
            case "kiosk" | "daily":
                raise InputError("write 1 or 0")
            case "seed" if (
                re.fullmatch("[0-9]{1,19}", text) and int(text) <= LARGEST_NUMBER
            ):
                options = options._replace(
                    seed=int(text), is_link=True, chooses_seed=True, resumes=False
                )
            case "seed":
                raise InputError(f"write a whole number from 0 to {LARGEST_NUMBER}")
            case "skin" if config.catalogue.named(text):
                options = options._replace(skin=text)
            case "skin":
                raise InputError(
                    unknown(
                        "skin", text, (entry.name for entry in config.catalogue.entries)
                    )
                )
            case "profile":
                options = options._replace(profile=text)
            case "rules":
                options = options._replace(rules=text)
    return options
