"""The command `help`, and the error for a first word that is no command or skin."""

import os
from collections.abc import Iterable, Sequence

from retro.cli.arguments import (
    COMMANDS,
    COMMON_OPTIONS,
    GROUPS,
    OPTIONS,
    Arguments,
    commands_in,
    parser_of,
    places_in,
    usage_of,
)
from retro.content.problems import InputError, brief, suggestion, unknown

INTRODUCTION = """\
retropegs plays Mastermind as it was on Windows 3.1 and on the Amiga. Each look
is a skin. You can make your own, run a kiosk, or publish the game on the web.

usage: retropegs [SKIN] [options]
       retropegs COMMAND [arguments] [options]"""
EXAMPLES = {
    "retropegs": "play, in the skin that you chose last",
    "retropegs SKIN": "play in another one",
    "retropegs skins": "see which skins there are",
    "retropegs --classic": "play with only what the original had",
    "retropegs export site": "write a web page into the folder 'site'",
}
# The first words of the commands under each heading.
SECTIONS = {
    "playing and publishing": ("play", "shortcut", "export"),
    "skins and languages": ("skins",),
    "sounds": ("sounds",),
    "statistics": ("stats",),
    "tools": ("solve", "screenshot", "replay", "help"),
}
ENDING = (
    "'retropegs help COMMAND' explains a command, and 'help play' has every option."
)


def show(arguments: Arguments) -> None:
    """Print the help of the program, of a group of commands, or of one command."""
    name = " ".join(arguments.command)
    if not name:
        print(_overview())
    elif name in GROUPS:
        print(_table(f"{name} commands", _purposes([name])), end="\n\n")
        print(f"Given alone, '{name}' does this:", end="\n\n")
        parser_of(GROUPS[name]).print_help()
    elif name in COMMANDS:
        parser_of(name).print_help()
    else:
        choices = commands_in(arguments.command[0]) or _first_words()
        raise InputError(unknown("command", name, choices))


def _overview() -> str:
    options = {}
    for name in COMMON_OPTIONS:
        option = OPTIONS[name]
        options[f"--{name} {option.get('metavar', '')}"] = option["help"]
    parts = [
        INTRODUCTION,
        _table("examples", EXAMPLES),
        _table("common options", options),
        *(_table(heading, _purposes(words)) for heading, words in SECTIONS.items()),
        ENDING,
    ]
    return "\n\n".join(parts)


def _purposes(first_words: Iterable[str]) -> dict[str, str]:
    """Map usage to description for each command whose first word is one of these."""
    names = [name for word in first_words for name in commands_in(word)]
    return {usage_of(name): COMMANDS[name].purpose for name in names}


def _table(heading: str, rows: dict[str, str]) -> str:
    lines = [f"  {what:24}{meaning}" for what, meaning in rows.items()]
    return "\n".join([f"{heading}:", *lines])


def _first_words() -> list[str]:
    return list(dict.fromkeys(name.split()[0] for name in COMMANDS))


def check_first_word(words: Sequence[str]) -> None:
    """Raise InputError unless a command line's first word is a skin."""
    from retro.content.config import load_config  # the help does without it

    word, *rest = words
    places = places_in(rest)
    catalogue = load_config(places.game_dir, places.config).catalogue
    if catalogue.named(word) or os.path.exists(os.path.expanduser(word)):
        return
    skins = [entry.name for entry in catalogue.entries]
    ending = suggestion(word, [*_first_words(), *skins]) or "."
    raise InputError(
        f"unknown command or skin '{brief(word)}'{ending} "
        f"The skins are {', '.join(skins)}; 'retropegs help' lists the commands"
    )
