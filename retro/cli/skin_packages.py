"""`skins add`, `pack` and `remove`."""

import os
import zipfile
from contextlib import suppress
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
    print(
        f"Added {os.path.realpath(entry.file.parent)}\nTry it: retropegs --skin {quoted(entry.name)}"
    )


def pack(arguments: Arguments) -> None:
    config = config_of(arguments)
    entry = config.catalogue.find(arguments.name)
    if entry.is_shipped or not entry.has_folder:
        cause = "only a skin of your own, in a folder of its own, can"
        raise InputError(f"'{entry.name}' cannot be packed: {cause}")
    out = Path(arguments.out or f"{entry.name}.zip")
    data = packed(entry, out, config.catalogue, draw_budget.faults)
    write_output(
        out, data, lambda _: bool(arguments.replace) or _is_pack_of(entry.name, out)
    )
    print(f"Wrote {out}\nOthers add it with: retropegs skins add {quoted(out.name)}")
    for name in outline_of(entry, config.catalogue, set()).lineage[1:]:
        if (
            (parent := config.catalogue.named(name))
            and not parent.is_shipped
            and parent != entry
        ):
            complain(f"warning: it extends '{name}', which they need too")


def remove(arguments: Arguments) -> None:
    config = config_of(arguments)
    entry = config.catalogue.find(arguments.name)
    if not entry.has_folder or entry.file.parent.parent != find(
        config.game_directory, "skins"
    ):
        cause = f"is not in the game directory ({entry.origin})"
        raise InputError(f"'{entry.name}' {cause}, so it is not removed")
    children = [
        other.name
        for other in config.catalogue.entries
        if _extends(config, other, entry)
    ]
    if children:
        raise InputError(
            f"'{entry.name}' is not removed, since these extend it: {', '.join(children)}"
        )
    with as_input_error(f"{entry.file.parent} cannot be removed", OSError):
        _tell_of_backup(put_away(entry.file.parent, config.game_directory))
    user = config.user
    chosen = (written.name for written in (user.skin, *user.kiosk.skins) if written)
    if entry.name.lower() in map(str.lower, (*chosen, *user.skins)):
        complain(f"{config.user_file}: warning: it still names '{entry.name}'")


def _extends(config: Config, child: Entry, parent: Entry) -> bool:
    """One that only replaces a shipped skin can go, since that takes its place again."""
    is_needed = child != parent and parent.name.lower() not in config.shipped.skins
    return (
        is_needed and parent.name in outline_of(child, config.catalogue, set()).lineage
    )


def _is_pack_of(name: str, file: Path) -> bool:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(file) as archive:
        paths = [path.partition("/") for path in archive.namelist()]
        return {top for top, *_ in paths} == {name} and any(
            rest.lower() in SKIN_FILES for *_, rest in paths
        )
    return False


def _tell_of_backup(path: Path) -> None:
    print(f"The old one is kept as {path}")


def _add_language(config: Config, source: Path, *, replaces: bool) -> None:
    code, folder = source.stem.lower(), find(config.game_directory, FOLDER)
    if not is_language_file(source):
        raise InputError(
            f"{source}: a language file is named after its code, such as fr.yaml"
        )
    _, *fonts = with_file(Language(code, ""), source).files
    Problems(faults_of(source)).raise_any()
    for where, cause in idle_lines(source, config):
        complain(f"{where}: warning: {cause}")
    with as_input_error(f"{source} cannot be added", OSError):
        copies = {find(folder, f"{code}.yaml"): source.read_bytes()}
        copies |= {
            folder / font.relative_to(source.parent): font.read_bytes()
            for font in fonts
        }
        targets = filter(os.path.isfile, (*copies, find(folder, f"{code}.yml")))
        in_the_way = [path for path in targets if path.read_bytes() != copies.get(path)]
        if in_the_way and not replaces:
            raise InputError(
                f"there is {in_the_way[0]} already; add --replace to keep it only as a backup"
            )
        for path in in_the_way:
            _tell_of_backup(put_away(path, config.game_directory))
        for path, data in copies.items():
            write_atomically(path, data)
    print(
        f"Added {os.path.realpath(next(iter(copies)))}\nTry it: retropegs --language {code}"
    )
