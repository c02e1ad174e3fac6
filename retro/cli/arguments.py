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
_FORMAT = partial(argparse.RawDescriptionHelpFormatter, width=80)


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    """Make an argparse `type` that accepts a whole number from `low` to `high`."""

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
    """Validate the URL of `--url`, and add a final slash unless it names a file."""
    found = re.fullmatch(r"https?://[^\s/?#]+((?:/[^\s/?#]*)*)", text)
    if not found:
        raise argparse.ArgumentTypeError(
            f"'{text}' is not an address without ? or #, "
            "such as https://example.org/pegs/"
        )
    names_a_file = "." in found[1].rpartition("/")[2]
    return text if names_a_file or text.endswith("/") else f"{text}/"


def _flag(help_: str) -> dict[str, Any]:
    """Return the `add_argument` keywords for an option that takes no value."""
    # The default is None, so that a script's `options` can decide.
    return {"action": "store_true", "default": None, "help": help_}


_A_SKIN = "a listed skin, or a skin's folder or YAML file"
# What `add_argument` takes for each option.
OPTIONS: dict[str, dict[str, Any]] = {
    "skin": {"metavar": "NAME", "help": _A_SKIN},
    "profile": {"metavar": "WxH", "help": "a skin's resolution, or upright"},
    "rules": {
        "metavar": "NAME",
        "help": "game1, game2, wohle, the skin's own, or such as 4x8x12",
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
        "help": "the language, such as de or pl",
    },
    "today": {"metavar": "YYYY-MM-DD", "type": _date, "help": "the date for this run"},
    "chosen": _flag("ask before another game takes the place of the seed's"),
    "daily": _flag("start with today's game"),
    "csv": _flag("print a kiosk's figures for a spreadsheet"),
    "json": _flag("print JSON"),
    "game-dir": {"metavar": "DIR", "type": Path, "help": "your skins and saves"},
    "config": {"metavar": "FILE", "type": Path, "help": "another skins.yaml"},
    "sound": {
        "metavar": "EVENT=SOUND",
        "action": "append",
        "help": "a sound for this run, such as win=fanfare",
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
    "kiosk": _flag("run unattended, as in a museum"),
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
        "help": "the skin to extend, or none for a whole look of your own",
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
    "remove": _flag("take it out of the menu again"),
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
# The overview shows these, and a command's help has them first.
COMMON_OPTIONS = (
    "fullscreen",
    "classic",
    "daily",
    "rules",
    "language",
    "mute",
    "kiosk",
)
_FOR_SCRIPTS = ("code", "today", "chosen", "monitor", "log", "record", "alerts")

_A_SOUND = "a sound such as fanfare, or a WAV, MP3, Ogg or FLAC file"
_SKINS_SOUND = {"skin": "look among this skin's own sounds first"}


class Command(NamedTuple):
    """A command's definition: its function, its arguments and its help text."""

    function: str  # in retro.cli, whose module is imported only when it runs
    purpose: str
    # Each with its help. `name?` may be left out, and `names...` is any number.
    positionals: dict[str, str] = {}
    options: str = ""  # keys of OPTIONS
    own_help: dict[str, str] = {}  # for options that mean something particular here


DEFAULT_COMMAND = "play"
# What each group of commands does when it is given alone.
GROUPS = {"skins": "skins list", "sounds": "sounds list", "stats": "stats"}
COMMANDS = {
    "play": Command(
        "play.play",
        "play the game; this is the default command",
        positionals={"skin?": _A_SKIN},
        options=f"{_WINDOW} record alerts",
        own_help={"skin": "the same as SKIN"},
    ),
    "shortcut": Command(
        "shortcut.shortcut", "put the game into your menu of programs", options="remove"
    ),
    "export": Command(
        "export.export",
        "build a web page that plays the game",
        positionals={"out": "the folder to write the site into"},
        options=_EXPORT,
        own_help={"skin": "the skin that opens first, in place of that in skins.yaml"},
    ),
    "skins list": Command("skins.list_skins", "list the skins"),
    "skins use": Command(
        "skins.use", "make a skin the default", positionals={"name": _A_SKIN}
    ),
    "skins new": Command(
        "skins.new",
        "start a skin of your own",
        positionals={"name": "the new skin's name, and that of its folder"},
        options="from",
    ),
    "skins check": Command(
        "skins.check",
        "report the problems of some or all skins",
        positionals={"names...": "listed skins, folders or files; by default, all"},
        options="language",
        own_help={"language": "check that the texts fit in this language"},
    ),
    "skins pack": Command(
        "skin_packages.pack",
        "check a skin, and zip it for others",
        positionals={
            "name": "a skin of your own",
            "out?": "the zip to write; by default, NAME.zip",
        },
        options="replace",
        own_help={"replace": "overwrite OUT, whatever it holds"},
    ),
    "skins add": Command(
        "skin_packages.add",
        "check and add a skin or language",
        positionals={"zip_or_folder": "a skin, or a language file such as fr.yaml"},
        options="replace",
        own_help={"replace": "update one that is there, and keep a backup"},
    ),
    "skins remove": Command(
        "skin_packages.remove",
        "take out a skin, and keep a backup",
        positionals={"name": "a skin in the game directory"},
    ),
    "skins words": Command(
        "words.words",
        "print every text, as a language file to fill in",
        options="language",
        own_help={"language": "start from the translations of this language"},
    ),
    "sounds list": Command(
        "sounds.list_sounds",
        "show each event's sound, and what chose it",
        options="skin sound mute",
        own_help={"mute": "show them as with the sound off"},
    ),
    "sounds set": Command(
        "sounds.set_sound",
        "choose an event's sound",
        positionals={
            "event": "start, peg, erase, guess, win, lose, tick, refuse or load",
            "name": f"{_A_SOUND}; none for silence; default to forget your choice",
        },
        options="skin",
        own_help={"skin": "choose for this skin alone, and not for all"},
    ),
    "sounds play": Command(
        "sounds.play",
        "play a chiptune or a sound file",
        positionals={"name": _A_SOUND},
        options="skin",
        own_help=_SKINS_SOUND,
    ),
    "sounds render": Command(
        "sounds.render",
        "write a sound as a WAV file",
        positionals={"name": _A_SOUND, "out": "the WAV file to write"},
        options="skin",
        own_help=_SKINS_SOUND,
    ),
    "stats": Command(
        "stats.show",
        "show statistics, best players and a kiosk's visits",
        options="json csv",
    ),
    "stats backup": Command(
        "stats.back_up",
        "write the statistics to a file",
        positionals={"out": "the new file to write"},
    ),
    "stats restore": Command(
        "stats.restore",
        "add the games of a file to the statistics",
        positionals={"file": "a backup, from this command line or from the web page"},
        options="replace",
        own_help={"replace": "take the file's statistics in place of yours"},
    ),
    "stats remove": Command(
        "stats.remove",
        "take these initials out of every table",
        positionals={"initials": "a player's initials, such as ABC"},
    ),
    "stats reset": Command(
        "stats.reset", "start the statistics afresh, and keep a backup"
    ),
    "solve": Command(
        "solve.solve",
        "show how the computer breaks a code",
        options="rules code seed all skin",
        own_help={
            "code": "break this code, which has a digit for each hole",
            "seed": "break the code of the game with this number",
            "skin": "take the rules from this skin",
        },
    ),
    "screenshot": Command(
        "replay.screenshot",
        "save a picture of the game",
        positionals={"out": "the PNG file to write"},
        options=f"{RUN_OPTIONS} guesses script log",
    ),
    "replay": Command(
        "replay.replay",
        "play from a script, and print what happens",
        positionals={"script": "a file of steps, or - for standard input"},
        options=f"{_WINDOW} show persist",
    ),
    "help": Command(
        "help.show",
        "explain the program, or one command",
        positionals={"command...": "a command, such as export or sounds set"},
    ),
}


class _Parser(argparse.ArgumentParser):
    """A parser that raises InputError, where argparse would exit."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            allow_abbrev=False, add_help=False, formatter_class=_FORMAT, **options
        )

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")


def parse(words: Sequence[str]) -> Arguments:
    """Parse a command line. Raise InputError if it is invalid.

    The result has every option of every command, with None for those not given.
    """
    name, rest = split_command(words)
    if _asks_for_overview(words):
        name = "help"
        rest = [word for word in words[:1] if word in GROUPS]
    name = GROUPS.get(name, name)
    if name not in COMMANDS:
        raise InputError(unknown("command", name, commands_in(words[0])))
    unset = {
        option.get("dest", key.replace("-", "_")): None
        for key, option in OPTIONS.items()
    }
    arguments = Arguments(run=COMMANDS[name].function, **unset)
    return parser_of(name).parse_args(rest, arguments)


def names_a_skin(words: Sequence[str]) -> bool:
    """Return whether the first word is taken for a skin: not a command or option."""
    if not words or words[0].startswith("-"):
        return False
    return words[0] not in COMMANDS and words[0] not in GROUPS


def split_command(words: Sequence[str]) -> tuple[str, Sequence[str]]:
    """Return the command's name, such as "play" or "skins new", and the other words."""
    if not words or words[0].startswith("-") or names_a_skin(words):
        return DEFAULT_COMMAND, words
    has_second_word = len(words) > 1 and not words[1].startswith("-")
    length = 2 if words[0] in GROUPS and has_second_word else 1
    return " ".join(words[:length]), words[length:]


def _asks_for_overview(words: Sequence[str]) -> bool:
    """Return whether --help is the first word, or follows a group such as `skins`."""
    rest = words[1:] if words and words[0] in GROUPS else words
    return bool(rest) and rest[0] in ("-h", "--help")


def commands_in(group: str) -> list[str]:
    """Return the commands that start with this word."""
    return [name for name in COMMANDS if name.split()[0] == group]


def parser_of(name: str) -> argparse.ArgumentParser:
    """Make the parser of one command, which also holds its help."""
    command = COMMANDS[name]
    parser = _Parser(
        prog=f"retropegs {name}",
        usage=f"retropegs {usage_of(name)} [options]",
        description=f"{command.purpose[0].upper()}{command.purpose[1:]}.",
    )
    arguments = parser.add_argument_group("arguments")
    for written, help_ in command.positionals.items():
        key = written.rstrip(".?")
        nargs = {"...": "*", "?": "?"}.get(written.removeprefix(key))
        # An omitted SKIN must not overwrite the value of --skin.
        default = argparse.SUPPRESS if key in OPTIONS and nargs else None
        arguments.add_argument(
            key, metavar=key.upper(), nargs=nargs, default=default, help=help_
        )
    _add_options(parser, f"{command.options} {_PLACES}", command.own_help)
    return parser


def usage_of(name: str) -> str:
    """Return a command with its positional arguments, as the help writes them."""
    positionals = " ".join(COMMANDS[name].positionals).upper()
    positionals = re.sub(r"\w+(\?|\.\.\.)", r"[\g<0>]", positionals).replace("?", "")
    return f"{name} {positionals}".rstrip()


def places_in(words: Sequence[str]) -> Arguments:
    """Parse only --game-dir and --config, and ignore all other words."""
    parser = _Parser(prog="retropegs")
    for name in _PLACES.split():
        parser.add_argument(f"--{name}", **OPTIONS[name])
    places, _ = parser.parse_known_args(words)
    return places


def with_script_options(arguments: Arguments, words: Sequence[str]) -> Arguments:
    """Merge the options in a replay script's `options` line into the arguments.

    Options from the command line take priority.
    """
    parser = _Parser(prog="retropegs replay")
    _add_options(parser, RUN_OPTIONS, {})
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


def _add_options(parser: _Parser, names: str, own_help: dict[str, str]) -> None:
    """Add options, with the common ones first and those for scripts last."""
    usual = parser.add_argument_group("options")
    for_scripts = parser.add_argument_group("options for scripts")
    for name in sorted(names.split(), key=lambda name: name not in COMMON_OPTIONS):
        option = OPTIONS[name]
        group = usual
        if name in own_help:
            option = option | {"help": own_help[name]}
        elif name in _FOR_SCRIPTS:
            group = for_scripts
        group.add_argument(f"--{name}", **option)
    usual.add_argument("-h", "--help", action="help", help="show this help")
    usual.add_argument(
        "--version",
        action="version",
        version=f"retropegs {__version__}",
        help="show the program's version",
    )
