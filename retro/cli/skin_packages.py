"""The commands `skins add`, `pack` and `remove`."""

import os
import zipfile
from pathlib import Path

from retro.app.output import complain
from retro.app.replay.script import quoted
from retro.app.screen import draw_budget
from retro.cli.arguments import Arguments
from retro.cli.check.translation import faults_of, idle_lines
from retro.cli.common import config_of
from retro.content.config import Config, load_config
from retro.content.files import YAML_SUFFIXES, find, write_atomically, write_output
from retro.content.language import Language, is_language_file
from retro.content.language_file import with_file
from retro.content.languages import FOLDER
from retro.content.problems import InputError, Problems, as_input_error
from retro.content.skin.adding import add_skin, packed, put_away
from retro.content.skin.catalogue import SKIN_FILES, Entry
from retro.content.skin.load.loader import outline_of


def add(arguments: Arguments) -> None:
    """Copy a skin's zip or folder, or a language file, into the game directory."""
    source = Path(arguments.zip_or_folder).expanduser()
    if source.name.lower() in SKIN_FILES:
        source = source.parent
    elif source.suffix.lower() in YAML_SUFFIXES:
        # skins.yaml may name the language already, and be refused without it.
        config = load_config(arguments.game_dir, ignore_user_file=True)
        _add_language(config, source, replaces=bool(arguments.replace))
        return
    config = config_of(arguments)
    on_backup = _tell_of_backup if arguments.replace else None
    entry = add_skin(
        source, config.game_directory, config.catalogue, draw_budget.faults, on_backup
    )
    print(f"Added {os.path.realpath(entry.file.parent)}")
    print(f"Try it: retropegs --skin {quoted(entry.name)}")


def pack(arguments: Arguments) -> None:
    """Write a user's skin as a zip, for others to add."""
    config = config_of(arguments)
    entry = config.catalogue.find(arguments.name)
    if entry.is_shipped or not entry.has_folder:
        cause = "only a skin of your own, in a folder of its own, can"
        raise InputError(f"'{entry.name}' cannot be packed: {cause}")
    out = Path(arguments.out or f"{entry.name}.zip")
    data = packed(entry, out, config.catalogue, draw_budget.faults)

    def may_replace(_first_bytes: bytes) -> bool:
        return bool(arguments.replace) or _is_pack_of(entry.name, out)

    write_output(out, data, may_replace)
    print(f"Wrote {out}")
    print(f"Others add it with: retropegs skins add {quoted(out.name)}")
    for name in _lineage(config, entry)[1:]:
        ancestor = config.catalogue.named(name)
        if ancestor and not ancestor.is_shipped and ancestor != entry:
            complain(f"warning: it extends '{name}', which they need too")


def remove(arguments: Arguments) -> None:
    """Move a skin from the game directory to the backups, unless others extend it."""
    config = config_of(arguments)
    entry = config.catalogue.find(arguments.name)
    folder = entry.file.parent
    if not entry.has_folder or folder.parent != find(config.game_directory, "skins"):
        cause = f"is not in the game directory ({entry.origin})"
        raise InputError(f"'{entry.name}' {cause}, so it is not removed")
    if heirs := _skins_that_need(config, entry):
        cause = f"since these extend it: {', '.join(heirs)}"
        raise InputError(f"'{entry.name}' is not removed, {cause}")
    with as_input_error(f"{folder} cannot be removed", OSError):
        _tell_of_backup(put_away(folder, config.game_directory))
    if entry.name.lower() in _skins_in_user_file(config):
        complain(f"{config.user_file}: warning: it still names '{entry.name}'")


def _lineage(config: Config, entry: Entry) -> tuple[str, ...]:
    return outline_of(entry, config.catalogue, set()).lineage


def _skins_that_need(config: Config, parent: Entry) -> list[str]:
    """Return the names of the skins that would break without this one."""
    if parent.name.lower() in config.shipped.skins:
        return []  # the shipped skin of that name takes its place again
    return [
        entry.name
        for entry in config.catalogue.entries
        if entry != parent and parent.name in _lineage(config, entry)
    ]


def _skins_in_user_file(config: Config) -> set[str]:
    """Return the skins that the user's skins.yaml names, in lower case."""
    user = config.user
    chosen = [written.name for written in (user.skin, *user.kiosk.skins) if written]
    return {name.lower() for name in (*chosen, *user.skins)}


def _is_pack_of(name: str, file: Path) -> bool:
    """Return whether a file is a zip that contains only the named skin's folder."""
    try:
        with zipfile.ZipFile(file) as archive:
            paths = [path.partition("/") for path in archive.namelist()]
    except zipfile.BadZipFile:
        return False
    folders = {folder for folder, _, _ in paths}
    has_skin_file = any(inside.lower() in SKIN_FILES for _, _, inside in paths)
    return folders == {name} and has_skin_file


def _tell_of_backup(path: Path) -> None:
    print(f"The old one is kept as {path}")


def _add_language(config: Config, source: Path, *, replaces: bool) -> None:
    """Check a language file, and copy it and its fonts into the game directory."""
    if not is_language_file(source):
        cause = "a language file is named after its code, such as fr.yaml"
        raise InputError(f"{source}: {cause}")
    code = source.stem.lower()
    _, *fonts = with_file(Language(code, ""), source).files
    Problems(faults_of(source)).raise_any()
    for where, cause in idle_lines(source, config):
        complain(f"{where}: warning: {cause}")
    folder = find(config.game_directory, FOLDER)
    target = find(folder, f"{code}.yaml")
    with as_input_error(f"{source} cannot be added", OSError):
        copies = {target: source.read_bytes()}
        for font in fonts:
            copies[folder / font.relative_to(source.parent)] = font.read_bytes()
        in_the_way = [
            path
            for path in (*copies, find(folder, f"{code}.yml"))
            if os.path.isfile(path) and path.read_bytes() != copies.get(path)
        ]
        if in_the_way and not replaces:
            advice = "add --replace to keep it only as a backup"
            raise InputError(f"there is {in_the_way[0]} already; {advice}")
        for path in in_the_way:
            _tell_of_backup(put_away(path, config.game_directory))
        for path, data in copies.items():
            write_atomically(path, data)
    print(f"Added {os.path.realpath(target)}")
    print(f"Try it: retropegs --language {code}")
