"""Collects the files of the app that is embedded in the web page.

A browser is slow, so the settings, languages, skins and chiptunes are parsed here, and
the page gets the finished records.
"""

import ast
import bz2
import functools
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from retro.app.screen.library import SkinLibrary
from retro.cli.web.site import zipped
from retro.content import cache
from retro.content.config import Config, shipped_file
from retro.content.files import PACKAGE, YAML_SUFFIXES
from retro.content.graphics.strokes import LETTERS_FILE
from retro.content.language import Language
from retro.content.languages import CODES, entry_for_language
from retro.content.problems import InputError
from retro.content.skin.names import ICON, OUTLINE, PROFILES, UPRIGHT_IF_ANY
from retro.content.sound.chiptune import read_chiptune
from retro.content.sound.library import SHIPPED

MAIN = Path(__file__).with_name("page") / "main.py"
SOURCES_FILE = "sources.zip.bz2"  # as MAIN names it
_FIRST_MODULE = "retro.host.web.page"
# These are imported only to read YAML or add a skin, and a page does neither.
_NEVER_IMPORTED = {
    "retro.content.yaml.parser",
    "retro.content.skin.load.loader",
    "retro.content.skin.adding",
    "retro.app.screen.draw_budget",
}


def web_app(folder: Path, config: Config, own_files: set[str]) -> dict[str, bytes]:
    """Return the files of the app that goes inside the page, by name.

    `folder` holds the export's game directory, and `own_files` names the files in
    that directory which the page needs.
    """
    files = {"main.py": MAIN.read_bytes(), SOURCES_FILE: _packed_sources()}
    records = {cache.CONFIG: config, **_languages(config), **_skins(config)}
    for name, path in _data_files(config, own_files).items():
        files[name] = path.read_bytes()
        if path.suffix.lower() in YAML_SUFFIXES:
            with suppress(InputError):
                records[cache.entry_for_file(path, folder)] = read_chiptune(path)
    roots = cache.roots_of(folder) | {"settings": shipped_file()}
    frozen = {name: cache.freeze(record, roots) for name, record in records.items()}
    return files | cache.bundles(frozen)


def _data_files(config: Config, own_files: set[str]) -> dict[str, Path]:
    """Return the shipped sounds and the user's files, by their names in the app."""
    shipped = {f"retro/sounds/{path.name}": path for path in SHIPPED.iterdir()}
    own = {f"{cache.HOME}/{name}": config.game_directory / name for name in own_files}
    return shipped | own | {"retro/label/letters.txt": LETTERS_FILE}


def _languages(config: Config) -> dict[str, object]:
    """Return the cache entries for every language."""
    codes = config.languages.codes()
    records: dict[str, object] = {CODES: codes}
    for code in codes:
        language = config.languages.load(code)
        records[entry_for_language(code)] = language._replace(places={})
    return records


def _skins(config: Config) -> dict[str, object]:
    """Load every skin in each of its screen sizes, for the web page's cache.

    Return a map from the name of each cache entry to its contents.
    """
    library = SkinLibrary(config.catalogue, Language())
    records: dict[str, object] = {}
    for entry in config.catalogue.entries:
        profiles = library.profiles(entry)
        list_entry = cache.entry_for_skin(entry.name, PROFILES)
        records[list_entry] = dict.fromkeys(profiles, True)
        for part in (OUTLINE, ICON, UPRIGHT_IF_ANY, *profiles):
            records[cache.entry_for_skin(entry.name, part)] = library.part(entry, part)
    return records


@functools.cache
def _packed_sources() -> bytes:
    """Return a zip archive of the page's modules, compressed with bzip2.

    Compressing the archive as a whole makes it far smaller than zip's own way, which
    takes one file at a time.
    """
    return bz2.compress(zipped(_sources(), zipfile.ZIP_STORED))


def _sources() -> dict[str, bytes]:
    """Return the source of each module that the page can import, by file name."""
    sources = {}
    seen = {_FIRST_MODULE, *_NEVER_IMPORTED}
    waiting = [_FIRST_MODULE]
    while waiting:
        module = waiting.pop()
        file = _file_of(module)
        if file is None:
            continue
        sources[file] = (PACKAGE.parent / file).read_bytes()
        parent = module.rpartition(".")[0]
        new = {parent, *_imports(sources[file])} - {"", *seen}
        seen.update(new)
        waiting += new
    return dict(sorted(sources.items()))


def _file_of(module: str) -> str | None:
    """Return the name of a module's file, or None if there is no such module."""
    stem = module.replace(".", "/")
    for name in (f"{stem}.py", f"{stem}/__init__.py"):
        if (PACKAGE.parent / name).is_file():
            return name
    return None


def _imports(source: bytes) -> Iterator[str]:
    """Yield the possible module names in a source's `from retro... import` lines."""
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.ImportFrom):
            continue
        if node.module and node.module.startswith("retro"):
            yield node.module
            for alias in node.names:
                if alias.name.islower():
                    yield f"{node.module}.{alias.name}"
