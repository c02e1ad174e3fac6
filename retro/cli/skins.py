"""The commands `skins list`, `use`, `check` and `new`."""

import gc
import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from string import Template

from retro.app.output import complain
from retro.app.saves import default_skin
from retro.app.screen.draw_budget import loader_for
from retro.cli.arguments import Arguments
from retro.cli.check.advice import advice
from retro.cli.check.legibility import language_warnings, text_warnings
from retro.cli.common import config_of
from retro.content.cache import CACHE_FOLDER, cache_in
from retro.content.config import Config, load_config
from retro.content.files import find, is_device, write_atomically
from retro.content.languages import check_own_languages
from retro.content.problems import BrokenFiles, InputError, Problems, Where
from retro.content.saves.files import choices_in
from retro.content.skin.catalogue import SHIPPED, SKIN_FILE, Entry
from retro.content.skin.load.family import ParsedFiles
from retro.content.skin.load.loader import Loader
from retro.content.skin.load.source import Source
from retro.content.skin.load.summary import summary_of
from retro.content.skin.strays import strays
from retro.content.sound.library import SoundLibrary
from retro.content.sound.names import SoundName
from retro.content.yaml.edit import set_value
from retro.content.yaml.nodes import Scalar, entries_of

NEW_CHILD = SHIPPED / "new-skin.txt"
NEW_LOOK = SHIPPED / "new-look.txt"
NO_PARENT = "none"


def list_skins(arguments: Arguments) -> None:
    """Print a line for each skin, and mark the default one."""
    config = config_of(arguments)
    default = default_skin(config, config.store)
    width = max(len(entry.name) for entry in config.catalogue.entries)
    _complain_of_strays(config)
    if config.unknown_names:
        complain(str(config.unknown_names.error()))
    parsed: ParsedFiles = {}
    for entry in config.catalogue.entries:
        line = f"{entry.name:{width}}  {_summary(config, entry, parsed)}"
        print(f"* {line} (default)" if entry.name == default else f"  {line}")


def _summary(config: Config, entry: Entry, parsed: ParsedFiles) -> str:
    """Return the description that `skins list` prints after a skin's name."""
    try:
        skin = summary_of(entry, config.catalogue, parsed)
    except InputError as error:
        return f"broken: {str(error).splitlines()[0]} [{entry.origin}]"
    profiles = " ".join(skin.profiles)
    if skin.may_lose_profiles:
        profiles += " (some may not suit it)"
    details = f"profiles: {profiles}; rules: {skin.rules}; {entry.origin}"
    return f"{skin.description} [{details}]"


def use(arguments: Arguments) -> None:
    """Make a skin the default in the user's skins.yaml, if it passes the check."""
    config = config_of(arguments, may_be_new=True)
    _complain_of_strays(config)
    entry = config.catalogue.find(arguments.name)
    loader_for(entry, config.catalogue).check()
    if config.catalogue.named(entry.name) != entry:
        set_value(config.user_file, ("skins", entry.name, "path"), str(entry.file))
    set_value(config.user_file, ("skin",), entry.name)
    # A skin that was chosen in the game would otherwise still win.
    choices = choices_in(config.store, complain)
    if choices.peek().skin:
        choices.change(lambda old: old._replace(skin=""))
        choices.save()
    print(f"The default skin is now {entry.name}, in {config.user_file}")


@contextmanager
def _rare_garbage_collection() -> Iterator[None]:
    """Run the garbage collector less often, for code that keeps many new objects."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_rare_garbage_collection()
def check(arguments: Arguments) -> None:
    """Check the settings and the skins. Print warnings, and raise any errors.

    All the errors are raised together, as one BrokenFiles.
    """
    faults: list[str] = []
    try:
        config = config_of(arguments)
    except BrokenFiles as error:
        faults.append(str(error))
        config = load_config(arguments.game_dir, ignore_user_file=True)
    _complain_of_strays(config)
    faults += _faults_in_settings(config)

    named = [config.catalogue.find(name) for name in arguments.names]
    entries = named or config.catalogue.entries
    loaders = []
    parsed: ParsedFiles = {}
    with _cache_of_play(config):
        for entry in entries:
            with _noting(faults):
                loaders.append(_check_skin(config, entry, parsed))

    warnings = [
        f"{where}: warning: {cause}"
        for loader in loaders
        for where, cause in advice(loader)
    ]
    for code in _languages_to_check(config, arguments):
        with _noting(faults):
            warnings += _text_warnings(config.in_language(code, entries), loaders)
    for warning in dict.fromkeys(warnings):
        complain(warning)
    if faults:
        raise BrokenFiles("\n".join(dict.fromkeys(faults)))


def _cache_of_play(config: Config) -> AbstractContextManager[None]:
    """Return a context that uses the game's cache of parsed files, if there is one."""
    folder = config.game_directory / CACHE_FOLDER
    return cache_in(folder) if os.path.isdir(folder) else nullcontext()


@contextmanager
def _noting(faults: list[str]) -> Iterator[None]:
    """Catch an InputError in the block, and add its lines to `faults`."""
    try:
        yield
    except InputError as error:
        faults.extend(str(error).split("\n"))


def _faults_in_settings(config: Config) -> Iterator[str]:
    """Yield errors for unknown names and unusable sounds in the user's skins.yaml."""
    if config.unknown_names:
        yield str(config.unknown_names.error())
    sounds = list(config.user.sounds.values())
    for listing in config.user.skins.values():
        sounds += listing.sounds.values()
    try:
        _check_sounds(config, sounds)
    except InputError as error:
        yield str(error)


def _check_skin(config: Config, entry: Entry, parsed: ParsedFiles) -> Loader:
    """Check a skin, print "ok" and return its loader. Raise InputError for a fault."""
    loader = loader_for(entry, config.catalogue, parsed=parsed)
    layouts = loader.check()
    _check_sounds(config, loader.load(layouts[0]).sounds.values())
    check_own_languages(config.languages, entry)
    print(f"{entry.name}: ok ({', '.join(layouts)})")
    for note in loader.notes:
        print(f"  note: {note}")
    return loader


def _check_sounds(config: Config, sounds: Iterable[SoundName]) -> None:
    """Raise InputError if any of these sounds cannot be loaded.

    During a game such a sound gives only a warning, and a shipped sound plays instead.
    """
    library = SoundLibrary(config.game_directory)
    problems = Problems()
    for sound in sounds:
        try:
            library.load(sound)
        except InputError as error:
            cause = str(error).removeprefix(f"{sound.place}: ").replace("\n", "; ")
            problems.add(Where(Path(sound.source), sound.line, sound.column), cause)
    problems.raise_any()


def _languages_to_check(config: Config, arguments: Arguments) -> list[str]:
    """Return the codes of the languages in which to check the texts.

    These are the current language and, unless --language was given, the kiosk's
    languages.
    """
    codes = [config.language.code]
    if not arguments.language:
        codes += [code for code, _ in config.merged.kiosk.languages]
    return list(dict.fromkeys(codes))


def _text_warnings(config: Config, loaders: list[Loader]) -> list[str]:
    """Return the warnings about these skins' texts, in the config's language."""
    untranslated: set[str] = set()
    warnings = []
    for loader in loaders:
        warnings += text_warnings(config, loader, untranslated)
    return [*warnings, *language_warnings(config, untranslated)]


def new(arguments: Arguments) -> None:
    """Create a new skin from a template, in the game directory."""
    config = config_of(arguments)
    name = arguments.name
    file = _folder_for_new_skin(config, name) / SKIN_FILE
    usual_parent = config.shipped.skin
    parent = arguments.parent or (
        usual_parent.name if usual_parent else config.default_skin
    )
    if parent.lower() == NO_PARENT and not config.catalogue.named(parent):
        text = Template(NEW_LOOK.read_text("utf-8")).substitute(name=name)
    else:
        text = _child_of(config.catalogue.find(parent), name, config)
    write_atomically(file, text.encode())
    # The Python of the Microsoft Store keeps its files elsewhere than it says.
    print(f"Wrote {os.path.realpath(file)}")
    print(f"Try it: retropegs --skin {name} --watch")


def _folder_for_new_skin(config: Config, name: str) -> Path:
    """Return where a new skin goes. Raise InputError if it cannot have this name."""
    refusal = f"'{name}' cannot be a skin's name"
    if not re.fullmatch(r"\w[\w-]{0,39}", name):
        raise InputError(f"{refusal}: use up to 40 letters, digits, - and _")
    if is_device(name):
        raise InputError(f"{refusal}: Windows keeps it for a device")
    folder = find(config.game_directory, f"skins/{name}")
    taken = config.catalogue.named(name)
    if taken or os.path.exists(find(folder, SKIN_FILE)):
        place = taken.file if taken else folder
        raise InputError(f"there is a skin called '{name}' already: {place}")
    return folder


def _child_of(parent: Entry, name: str, config: Config) -> str:
    """Return the YAML of a new skin that extends `parent`."""
    if config.catalogue.named(parent.name) != parent:
        command = f"retropegs skins add {parent.file.parent}"
        raise InputError(f"only a listed skin can be extended; first run: {command}")
    loader = loader_for(parent, config.catalogue)
    loader.check()
    return Template(NEW_CHILD.read_text("utf-8")).substitute(
        name=name,
        parent=json.dumps(parent.name, ensure_ascii=False),
        palette=_palette(loader.source),
    )


def _palette(source: Source) -> str:
    """Return a skin's palette as commented-out lines of YAML."""
    colours = entries_of(source.root.values.get("palette"))
    return "\n".join(
        f'  # {name}: "{node.text}"'
        for name, node in colours.items()
        if isinstance(node, Scalar)
    )


def _complain_of_strays(config: Config) -> None:
    for stray in strays(config.game_directory, config.catalogue):
        complain(str(stray))
