"""Lists the commands and their options, and parses a command line."""

import argparse
import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from retro import __version__
from retro.content.graphics.geometry import Size, parse_size
from retro.content.problems import InputError, unknown
from retro.game.rules import LARGEST_NUMBER

Arguments = argparse.Namespace
_FORMAT = partial(argparse.RawDescriptionHelpFormatter, width=100)


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    """Make a converter for a whole number within these limits."""

    def convert(text: str) -> int:
        is_number = text.isascii() and text.isdigit() and len(text) < 20
        if is_number and low <= int(text) <= high:
            return int(text)
        cause = f"'{text}' is not a whole number from {low} to {high}"
        raise argparse.ArgumentTypeError(cause)

    return convert


def _size(text: str) -> Size:
    if size := parse_size(text):
        return size
    raise argparse.ArgumentTypeError(f"'{text}' is not a size, such as 1024x768")


def _date(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        cause = f"'{text}' is not a date, such as 2027-03-04"
        raise argparse.ArgumentTypeError(cause) from None


def _address(text: str) -> str:
    """Check a page's address, and end it with a slash unless it names a file."""
    found = re.fullmatch(r"https?://[^\s/?#]+((?:/[^\s/?#]*)*)", text)
    if not found:
        raise argparse.ArgumentTypeError(
            f"'{text}' is not an address without ? or #, "
            "such as https://example.org/pegs/"
        )
    names_a_file = "." in found[1].rpartition("/")[2]
    return text if names_a_file or text.endswith("/") else f"{text}/"


def _flag(help_: str) -> dict[str, Any]:
    """Describe an option that takes no value."""
    # The default is None, so that a script's `options` can decide.
    return {"action": "store_true", "default": None, "help": help_}


# What `add_argument` takes for each option.
OPTIONS: dict[str, dict[str, Any]] = {
    "skin": {
        "metavar": "NAME",
        "help": "a listed skin, or a skin's folder or YAML file",
    },
    "profile": {"metavar": "WxH", "help": "one of the skin's resolutions"},
    "rules": {
        "metavar": "NAME",
        "help": "game1, game2, wohle, the skin's own, or yours, such as 4x8x12",
    },
    "seed": {
        "metavar": "N",
        "type": _whole_number(0, LARGEST_NUMBER),
        "help": "the first game's number",
    },
    "code": {
        "help": "the secret of every game, a digit for each hole; "
        "such games are not counted"
    },
    "language": {
        "metavar": "CODE",
        "help": "a file in the languages folder, such as de",
    },
    "today": {"metavar": "YYYY-MM-DD", "type": _date, "help": "the date for this run"},
    "chosen": _flag("ask before another game takes the place of the seed's"),
    "daily": _flag("start with today's game"),
    "csv": _flag("print a kiosk's figures for a spreadsheet"),
    "json": _flag("print JSON"),
    "game-dir": {"metavar": "DIR", "type": Path, "help": "the game directory"},
    "config": {"metavar": "FILE", "type": Path, "help": "your skins.yaml"},
    "sound": {
        "metavar": "EVENT=SOUND",
        "action": "append",
        "help": "a sound for this run",
    },
    "mute": _flag("start with the sound off"),
    "scale": {
        "metavar": "N",
        "type": _whole_number(1, 16),
        "help": "screen pixels for each game pixel",
    },
    "monitor": {
        "metavar": "WxH",
        "type": _size,
        "help": "choose profiles for a monitor of this size",
    },
    "fullscreen": _flag("fill the monitor"),
    "desktop": _flag("start on the platform's desktop"),
    "kiosk": _flag("unattended play"),
    "classic": _flag("only what the original games had"),
    "symbols": _flag("mark each peg with its number"),
    "watch": _flag("reload the skin when its files change"),
    "log": {"metavar": "FILE", "type": Path, "help": "append the event log"},
    "record": {
        "metavar": "FILE",
        "type": Path,
        "help": "write a replay script of this run",
    },
    "show": _flag("play the script in a window, at real speed"),
    "persist": _flag("resume and save games, choices and statistics"),
    "guesses": {
        "metavar": "CODE,...",
        "help": "play these rows first; the last may be unfinished",
    },
    "script": {"metavar": "FILE", "help": "run this replay script first"},
    "from": {
        "metavar": "SKIN",
        "dest": "parent",
        "help": "the skin to extend, or none",
    },
    "replace": _flag("take the place of what is there"),
    "all": _flag("play every code, and print the totals"),
    "only": {
        "metavar": "SKIN",
        "nargs": "+",
        "help": "export these skins and no others",
    },
    "name": {
        "dest": "storage",
        "metavar": "NAME",
        "help": "give the export its own storage in the browser",
    },
    "url": {
        "metavar": "ADDRESS",
        "type": _address,
        "help": "the page's address, for links and previews",
    },
    "remove": _flag("take it out again"),
    "alerts": _flag("show an error in a box, for a start without a terminal"),
    "zip": _flag("also write an archive for itch.io"),
    "runtime": {
        "metavar": "DIR",
        "type": Path,
        "help": "pyxel's wasm files and Pyodide, to go in the site",
    },
}
_PLACES = "game-dir config"
_GAME = "rules seed code today daily chosen"
RUN_OPTIONS = (
    f"skin profile {_GAME} sound mute desktop kiosk classic symbols monitor language"
)
_EXPORT = "skin profile kiosk classic language only name url zip runtime"
_WINDOW = f"{RUN_OPTIONS} scale fullscreen watch log"


class Command(NamedTuple):
    """One command: what runs it, what it takes, and its line in the help."""

    function: str  # in retro.cli, whose module is imported only when it runs
    purpose: str
    positionals: str = ""  # `name?` may be left out, and `names...` is any number
    options: str = ""  # keys of OPTIONS


GROUPS = ("skins", "sounds", "stats")
COMMANDS = {
    "play": Command(
        "play.play", "play (the default command)", options=f"{_WINDOW} record alerts"
    ),
    "replay": Command(
        "replay.replay",
        "run a script; - is stdin",
        positionals="script",
        options=f"{_WINDOW} show persist",
    ),
    "screenshot": Command(
        "replay.screenshot",
        "save a picture",
        positionals="out",
        options=f"{RUN_OPTIONS} guesses script log",
    ),
    "skins list": Command("skins.list_skins", "list the skins"),
    "skins use": Command("skins.use", "make a skin the default", positionals="name"),
    "skins check": Command(
        "skins.check",
        "report the problems of some or all skins",
        positionals="names...",
        options="language",
    ),
    "skins new": Command(
        "skins.new",
        "start a skin in the game directory",
        positionals="name",
        options="from",
    ),
    "skins add": Command(
        "skin_packages.add",
        "check and add a skin or language",
        positionals="zip_or_folder",
        options="replace",
    ),
    "skins pack": Command(
        "skin_packages.pack",
        "check a skin, and zip it",
        positionals="name out?",
        options="replace",
    ),
    "skins remove": Command(
        "skin_packages.remove", "take out a skin, and keep a backup", positionals="name"
    ),
    "skins words": Command(
        "words.words",
        "print every text, as a language file to fill in",
        options="language",
    ),
    "sounds list": Command(
        "sounds.list_sounds",
        "show each event's sound and origin",
        options="skin sound mute",
    ),
    "sounds set": Command(
        "sounds.set_sound",
        "choose an event's sound",
        positionals="event name",
        options="skin",
    ),
    "sounds play": Command(
        "sounds.play",
        "play a chiptune or a sound file",
        positionals="name",
        options="skin",
    ),
    "sounds render": Command(
        "sounds.render",
        "write a sound as a WAV file",
        positionals="name out",
        options="skin",
    ),
    "stats": Command(
        "stats.show",
        "show the statistics, best players and a kiosk's visits",
        options="json csv",
    ),
    "stats remove": Command(
        "stats.remove", "take these initials out of every table", positionals="initials"
    ),
    "stats backup": Command(
        "stats.back_up", "write the statistics to a file", positionals="out"
    ),
    "stats restore": Command(
        "stats.restore",
        "add the games of a file to the statistics",
        positionals="file",
        options="replace",
    ),
    "stats reset": Command(
        "stats.reset", "start the statistics afresh, and keep a backup"
    ),
    "shortcut": Command(
        "shortcut.shortcut", "put the game into your menu of programs", options="remove"
    ),
    "solve": Command(
        "solve.solve", "show how the computer plays", options="rules code seed all skin"
    ),
    "export": Command(
        "export.export", "build the web version", positionals="out", options=_EXPORT
    ),
}


class _Parser(argparse.ArgumentParser):
    """A parser that raises InputError, where argparse would exit."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, formatter_class=_FORMAT, **options)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")


def parse(words: Sequence[str]) -> Arguments:
    """Parse a command line that starts with its command. Raise InputError.

    The result has every option of every command, with None for those not given.
    """
    name, rest = _split_command(words)
    parser = _Parser(prog=f"retropegs {name}", description=_description(name))
    if name not in COMMANDS:
        if name in GROUPS:
            # This answers --help.
            parser.parse_known_args(rest)
        group = [other for other in COMMANDS if other.startswith(f"{words[0]} ")]
        raise InputError(unknown("command", name, group or COMMANDS))
    command = COMMANDS[name]
    version = f"retropegs {__version__}"
    parser.add_argument("--version", action="version", version=version)
    _add_positionals(parser, command.positionals)
    _add_options(parser, f"{command.options} {_PLACES}")
    unset = {
        option.get("dest", key.replace("-", "_")): None
        for key, option in OPTIONS.items()
    }
    return parser.parse_args(rest, Arguments(run=command.function, **unset))


def _split_command(words: Sequence[str]) -> tuple[str, Sequence[str]]:
    """Return the command's name, which has two words in a group, and the rest."""
    has_second_word = len(words) > 1 and not words[1].startswith("-")
    length = 2 if words[0] in GROUPS and has_second_word else 1
    return " ".join(words[:length]), words[length:]


def with_script_options(arguments: Arguments, words: Sequence[str]) -> Arguments:
    """Add a script's `options` to the arguments. The command line overrides them."""
    parser = _Parser(prog="retropegs replay")
    _add_options(parser, RUN_OPTIONS)
    script = parser.parse_args(words)
    if arguments.skin and (script.skin or "").lower() != arguments.skin.lower():
        # These belong to the script's skin.
        script.profile = None
        script.rules = None
    combined = dict(vars(script))
    for key, value in vars(arguments).items():
        if value is not None or key not in combined:
            combined[key] = value
    combined["sound"] = (script.sound or []) + (arguments.sound or [])
    return Arguments(**combined)


def _add_positionals(parser: _Parser, names: str) -> None:
    for written in names.split():
        name = written.rstrip(".?")
        nargs = {"...": "*", "?": "?"}.get(written.removeprefix(name))
        parser.add_argument(name, metavar=name.upper(), nargs=nargs)


def _add_options(parser: _Parser, names: str) -> None:
    for name in names.split():
        parser.add_argument(f"--{name}", **OPTIONS[name])


def _description(name: str) -> str:
    """Describe a command and those under it. The default command lists them all."""
    lines = []
    for other, command in COMMANDS.items():
        group = other.split()[0]
        if name in ("play", other, group):
            usage = f"{other} {_positionals_in_help(command)}"
            lines.append(f"  {usage:26}{command.purpose}")
    return "\n".join(lines)


def _positionals_in_help(command: Command) -> str:
    return re.sub(r"(\w+)\?", r"[\1]", command.positionals.upper())
