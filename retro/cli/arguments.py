"""The commands and their options."""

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
    def convert(text: str) -> int:
        if not (
            text.isascii()
            and text.isdigit()
            and len(text) < 20
            and low <= int(text) <= high
        ):
            raise argparse.ArgumentTypeError(
                f"'{text}' is not a whole number from {low} to {high}"
            )
        return int(text)

    return convert


def _size(text: str) -> Size:
    if size := parse_size(text):
        return size
    raise argparse.ArgumentTypeError(f"'{text}' is not a size, such as 1024x768")


def _date(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"'{text}' is not a date, such as 2027-03-04"
        ) from None


def _address(text: str) -> str:
    """The last part of a path that is no file's name is taken for a folder."""
    found = re.fullmatch(r"https?://[^\s/?#]+((?:/[^\s/?#]*)*)", text)
    if not found:
        cause = f"'{text}' is not an address without ? or #, such as https://example.org/pegs/"
        raise argparse.ArgumentTypeError(cause)
    return (
        text if text.endswith("/") or "." in found[1].rpartition("/")[2] else f"{text}/"
    )


def _flag(help_: str) -> dict[str, Any]:
    return {
        "action": "store_true",
        "default": None,
        "help": help_,
    }  # None lets a script's `options` decide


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
        "help": "the secret of every game, a digit for each hole; such games are not counted"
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
RUN_OPTIONS = f"skin profile {_GAME} sound mute desktop kiosk symbols monitor language"
_EXPORT = "skin profile kiosk language only name url zip runtime"
_WINDOW = f"{RUN_OPTIONS} scale fullscreen watch log"


class Command(NamedTuple):
    function: str  # in retro.cli, whose module is imported only when it runs
    positionals: str
    options: str
    purpose: str


GROUPS = ("skins", "sounds", "stats")
COMMANDS = {
    "play": Command(
        "play.play", "", f"{_WINDOW} record alerts", "play (the default command)"
    ),
    "replay": Command(
        "replay.replay", "script", f"{_WINDOW} show persist", "run a script; - is stdin"
    ),
    "screenshot": Command(
        "replay.screenshot",
        "out",
        f"{RUN_OPTIONS} guesses script log",
        "save a picture",
    ),
    "skins list": Command("skins.list_skins", "", "", "list the skins"),
    "skins use": Command("skins.use", "name", "", "make a skin the default"),
    "skins check": Command(
        "skins.check",
        "names...",
        "language",
        "report the problems of some or all skins",
    ),
    "skins new": Command(
        "skins.new", "name", "from", "start a skin in the game directory"
    ),
    "skins add": Command(
        "skin_packages.add",
        "zip_or_folder",
        "replace",
        "check and add a skin or language",
    ),
    "skins pack": Command(
        "skin_packages.pack", "name out?", "replace", "check a skin, and zip it"
    ),
    "skins remove": Command(
        "skin_packages.remove", "name", "", "take out a skin, and keep a backup"
    ),
    "skins words": Command(
        "words.words", "", "language", "print every text, as a language file to fill in"
    ),
    "sounds list": Command(
        "sounds.list_sounds",
        "",
        "skin sound mute",
        "show each event's sound and origin",
    ),
    "sounds set": Command(
        "sounds.set_sound", "event name", "skin", "choose an event's sound"
    ),
    "sounds play": Command(
        "sounds.play", "name", "skin", "play a chiptune or a sound file"
    ),
    "sounds render": Command(
        "sounds.render", "name out", "skin", "write a sound as a WAV file"
    ),
    "stats": Command(
        "stats.show",
        "",
        "json csv",
        "show the statistics, best players and a kiosk's visits",
    ),
    "stats remove": Command(
        "stats.remove", "initials", "", "take these initials out of every table"
    ),
    "stats backup": Command(
        "stats.back_up", "out", "", "write the statistics to a file"
    ),
    "stats restore": Command(
        "stats.restore", "file", "replace", "add the games of a file to the statistics"
    ),
    "stats reset": Command(
        "stats.reset", "", "", "start the statistics afresh, and keep a backup"
    ),
    "shortcut": Command(
        "shortcut.shortcut", "", "remove", "put the game into your menu of programs"
    ),
    "solve": Command(
        "solve.solve", "", "rules code seed all skin", "show how the computer plays"
    ),
    "export": Command("export.export", "out", _EXPORT, "build the web version"),
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, formatter_class=_FORMAT, **options)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")


def parse(words: Sequence[str]) -> Arguments:
    """The first word is the command, or a group of them."""
    is_whole = words[0] not in GROUPS or not words[1:] or words[1].startswith("-")
    name, rest = (words[0], words[1:]) if is_whole else (" ".join(words[:2]), words[2:])
    parser = _Parser(prog=f"retropegs {name}", description=_description(name))
    if name not in COMMANDS:
        parser.parse_known_args(rest if name in GROUPS else ())  # which answers --help
        group = [other for other in COMMANDS if other.startswith(f"{words[0]} ")]
        raise InputError(unknown("command", name, group or COMMANDS))
    command = COMMANDS[name]
    parser.add_argument(
        "--version", action="version", version=f"retropegs {__version__}"
    )
    for positional in command.positionals.split():
        dest = positional.rstrip(".?")
        parser.add_argument(
            dest, metavar=dest.upper(), nargs={".": "*", "?": "?"}.get(positional[-1])
        )
    unset = {
        option.get("dest", key.replace("-", "_")): None
        for key, option in OPTIONS.items()
    }
    _add_options(parser, f"{command.options} {_PLACES}")
    return parser.parse_args(rest, Arguments(run=command.function, **unset))


def with_script_options(arguments: Arguments, words: Sequence[str]) -> Arguments:
    """The command line overrides a script's `options`."""
    written = vars(
        _add_options(_Parser(prog="retropegs replay"), RUN_OPTIONS).parse_args(words)
    )
    if arguments.skin and (written["skin"] or "").lower() != arguments.skin.lower():
        written |= {"profile": None, "rules": None}  # they belong to the other skin
    given = {
        key: value
        for key, value in vars(arguments).items()
        if value is not None or key not in written
    }
    return Arguments(
        **written
        | given
        | {"sound": (written["sound"] or []) + (arguments.sound or [])}
    )


def _add_options(parser: _Parser, names: str) -> _Parser:
    for name in names.split():
        parser.add_argument(f"--{name}", **OPTIONS[name])
    return parser


def _description(name: str) -> str:
    """Of a command, and those under it. The default command lists them all."""
    listed = {
        key: each
        for key, each in COMMANDS.items()
        if name in ("play", key, key.split()[0])
    }
    return "\n".join(
        f"  {f'{key} {_usage(each)}':26}{each.purpose}" for key, each in listed.items()
    )


def _usage(command: Command) -> str:
    return re.sub(r"(\w+)\?", r"[\1]", command.positionals.upper())
