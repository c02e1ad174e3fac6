"""`skins list`, `use`, `check` and `new`."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from string import Template

from retro.app.output import complain
from retro.app.saves import default_skin
from retro.app.screen.draw_budget import loader_for
from retro.cli.arguments import Arguments
from retro.cli.check.advice import advice
from retro.cli.check.legibility import language_warnings, text_warnings
from retro.cli.common import config_of
from retro.content.config import Config, load_config
from retro.content.files import find, is_device, write_atomically
from retro.content.languages import check_own_languages
from retro.content.problems import BrokenFiles, InputError, Problems, Where
from retro.content.saves.files import choices_in
from retro.content.skin.catalogue import SHIPPED, SKIN_FILE, Entry
from retro.content.skin.load.loader import Loader
from retro.content.skin.load.source import Source
from retro.content.skin.strays import strays
from retro.content.sound.library import SoundLibrary
from retro.content.sound.names import SoundName
from retro.content.yaml.edit import set_value
from retro.content.yaml.nodes import Map, Scalar

NEW_CHILD, NEW_LOOK = SHIPPED / "new-skin.txt", SHIPPED / "new-look.txt"
NO_PARENT = "none"


def list_skins(arguments: Arguments) -> None:
    config = config_of(arguments)
    default = default_skin(config, config.store)
    width = max(len(entry.name) for entry in config.catalogue.entries)
    _complain_of_strays(config)
    if config.unknown_names:
        complain(str(config.unknown_names.error()))
    for entry in config.catalogue.entries:
        mark, note = ("*", " (default)") if entry.name == default else (" ", "")
        print(f"{mark} {entry.name:{width}}  {_summary(config, entry)}{note}")


def use(arguments: Arguments) -> None:
    config = config_of(arguments, may_be_new=True)
    _complain_of_strays(config)
    entry = config.catalogue.find(arguments.name)
    loader_for(entry, config.catalogue).check()
    if config.catalogue.named(entry.name) != entry:
        set_value(config.user_file, ("skins", entry.name, "path"), str(entry.file))
    set_value(config.user_file, ("skin",), entry.name)
    choices = choices_in(config.store, complain)
    if choices.peek().skin:
        choices.change(lambda old: old._replace(skin=""))
        choices.save()
    print(f"The default skin is now {entry.name}, in {config.user_file}")


def check(arguments: Arguments) -> None:
    faults = []
    try:
        config = config_of(arguments)
    except BrokenFiles as error:
        faults.append(str(error))
        config = load_config(arguments.game_dir, ignore_user_file=True)
    _complain_of_strays(config)
    if config.unknown_names:
        faults.append(str(config.unknown_names.error()))
    try:
        own = [
            config.user.sounds,
            *(listing.sounds for listing in config.user.skins.values()),
        ]
        _check_sounds(config, (sound for sounds in own for sound in sounds.values()))
    except InputError as error:
        faults.append(str(error))
    entries = [
        config.catalogue.find(name) for name in arguments.names
    ] or config.catalogue.entries
    loaders = []
    for entry in entries:
        try:
            loaders.append(_checked(config, entry))
        except InputError as error:
            faults += str(error).split("\n")
    warnings = [
        f"{where}: warning: {cause}"
        for loader in loaders
        for where, cause in advice(loader)
    ]
    kiosks = (
        []
        if arguments.language
        else [name for name, _ in config.merged.kiosk.languages]
    )
    for code in dict.fromkeys((config.language.code, *kiosks)):
        try:
            each, missing = config.in_language(code, entries), set[str]()
            warnings += [
                warning
                for loader in loaders
                for warning in text_warnings(each, loader, missing)
            ]
            warnings += language_warnings(each, missing)
        except InputError as error:
            faults += str(error).split("\n")
    for warning in dict.fromkeys(warnings):
        complain(warning)
    if faults:
        raise BrokenFiles("\n".join(dict.fromkeys(faults)))


def new(arguments: Arguments) -> None:
    config, name = config_of(arguments), arguments.name
    if not re.fullmatch(r"\w[\w-]{0,39}", name):
        raise InputError(
            f"'{name}' cannot be a skin's name: use up to 40 letters, digits, - and _"
        )
    if is_device(name):
        raise InputError(
            f"'{name}' cannot be a skin's name: Windows keeps it for a device"
        )
    folder = find(config.game_directory, f"skins/{name}")
    if (taken := config.catalogue.named(name)) or os.path.exists(
        find(folder, SKIN_FILE)
    ):
        raise InputError(
            f"there is a skin called '{name}' already: {taken.file if taken else folder}"
        )
    parent = arguments.parent or (config.shipped.skin or [config.default_skin])[0]
    if parent.lower() == NO_PARENT and not config.catalogue.named(parent):
        text = Template(NEW_LOOK.read_text("utf-8")).substitute(name=name)
    else:
        text = _child_of(config.catalogue.find(parent), name, config)
    write_atomically(folder / SKIN_FILE, text.encode())
    # The Python of the Microsoft Store keeps its files elsewhere than it says.
    print(
        f"Wrote {os.path.realpath(folder / SKIN_FILE)}\nTry it: retropegs --skin {name} --watch"
    )


def _child_of(parent: Entry, name: str, config: Config) -> str:
    if config.catalogue.named(parent.name) != parent:
        command = f"retropegs skins add {parent.file.parent}"
        raise InputError(f"only a listed skin can be extended; first run: {command}")
    loader = loader_for(parent, config.catalogue)
    loader.check()
    values = {
        "parent": json.dumps(parent.name, ensure_ascii=False),
        "palette": _palette(loader.source),
    }
    return Template(NEW_CHILD.read_text("utf-8")).substitute(values, name=name)


def _checked(config: Config, entry: Entry) -> Loader:
    """Print that it is fine, or else raise InputError."""
    loader = loader_for(entry, config.catalogue)
    layouts = loader.check()
    _check_sounds(config, loader.load(layouts[0]).sounds.values())
    check_own_languages(config.languages, entry)
    print(f"{entry.name}: ok ({', '.join(layouts)})")
    for note in loader.notes:
        print(f"  note: {note}")
    return loader


def _complain_of_strays(config: Config) -> None:
    for stray in strays(config.game_directory, config.catalogue):
        complain(str(stray))


def _check_sounds(config: Config, sounds: Iterable[SoundName]) -> None:
    """In play these only warn, and the event's shipped sound stands in."""
    library, problems = SoundLibrary(config.game_directory), Problems()
    for sound in sounds:
        try:
            library.load(sound)
        except InputError as error:
            cause = str(error).removeprefix(f"{sound.place}: ").replace("\n", "; ")
            problems.add(Where(Path(sound.source), sound.line, sound.column), cause)
    problems.raise_any()


def _summary(config: Config, entry: Entry) -> str:
    try:
        loader = loader_for(entry, config.catalogue)
        source, skin = loader.source, loader.load(loader.profiles[0])
    except InputError as error:
        return f"broken: {str(error).splitlines()[0]} [{entry.origin}]"
    description = source.text("description") or source.text("title") or entry.name
    return f"{description} [profiles: {' '.join(skin.profiles)}; rules: {skin.rules}; {entry.origin}]"


def _palette(source: Source) -> str:
    """The parent's colours, as lines to uncomment."""
    palette = source.root.values.get("palette")
    colours = palette.values.items() if isinstance(palette, Map) else ()
    return "\n".join(
        f'  # {name}: "{node.text}"'
        for name, node in colours
        if isinstance(node, Scalar)
    )
