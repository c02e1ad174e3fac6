"""Reads the options in a page's query string, such as `?skin=wohle&seed=7`."""

import re
from collections.abc import Callable
from contextlib import suppress

from retro.app.app import App
from retro.app.options import Options
from retro.content.config import Config
from retro.content.problems import InputError, brief, unknown
from retro.game.rules import LARGEST_NUMBER

KEYS = ("kiosk", "classic", "daily", "seed", "skin", "profile", "rules")
_TRUTH = {"1": True, "true": True, "": True, "0": False, "false": False}


def app_for_query(
    config: Config,
    options: Options,
    query: dict[str, str],
    make: Callable[[Config, Options], App],
) -> tuple[App, list[str]]:
    """Create the `App` with the options in a URL's query string.

    Invalid values are ignored. Return the app, and a message for each ignored value.
    """
    notes = []
    if "language" in query:
        try:
            config = config.in_language(query["language"])
        except InputError as error:
            # A visitor cannot follow the advice to add a language file.
            cause = str(error).partition("; or add")[0]
            notes.append(_ignored("language", query["language"], cause))
    asked = {key: query[key] for key in KEYS if key in query}
    with suppress(InputError):
        return make(config, _with_values(config, options, asked)), notes
    # Some value is bad. Try them one at a time, and keep those that work.
    for key, text in asked.items():
        try:
            wanted = _with_values(config, options, {key: text})
            make(config, wanted)
        except InputError as error:
            notes.append(_ignored(key, text, str(error)))
        else:
            options = wanted
    return make(config, options), notes


def _ignored(key: str, text: str, cause: str) -> str:
    return f"?{key}={brief(text)} was ignored: {cause}"


def _with_values(config: Config, options: Options, asked: dict[str, str]) -> Options:
    """Return `options` with the query's values applied, or raise InputError."""
    for key, text in asked.items():
        match key:
            case "kiosk":
                options = options._replace(kiosk=_parse_truth(text))
            case "classic":
                options = options._replace(classic=_parse_truth(text))
            case "daily":
                daily = _parse_truth(text)
                is_link = daily and "rules" in asked
                options = options._replace(daily=daily, is_link=is_link)
            case "seed":
                options = options._replace(
                    seed=_parse_number(text),
                    is_link=True,
                    chooses_seed=True,
                    resumes=False,
                )
            case "skin":
                _check_skin(config, text)
                options = options._replace(skin=text)
            case "profile":
                options = options._replace(profile=text)
            case "rules":
                options = options._replace(rules=text)
    return options


def _parse_truth(text: str) -> bool:
    if text.lower() not in _TRUTH:
        raise InputError("write 1 or 0")
    return _TRUTH[text.lower()]


def _parse_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,19}", text) or int(text) > LARGEST_NUMBER:
        raise InputError(f"write a whole number from 0 to {LARGEST_NUMBER}")
    return int(text)


def _check_skin(config: Config, name: str) -> None:
    if not config.catalogue.named(name):
        names = (entry.name for entry in config.catalogue.entries)
        raise InputError(unknown("skin", name, names))
