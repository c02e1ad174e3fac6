"""The game as its web page carries it. A browser is slow, so all that can be done beforehand is done here."""

import ast
import bz2
import functools
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from retro.app.screen.library import SkinLibrary
from retro.content import cache
from retro.content.config import Config, shipped_file
from retro.content.files import PACKAGE, YAML_SUFFIXES
from retro.content.language import Language
from retro.content.languages import CODES, entry_for_language
from retro.content.problems import InputError
from retro.content.skin.names import ICON, OUTLINE, PROFILES, UPRIGHT_IF_ANY
from retro.content.sound.chiptune import read_chiptune
from retro.content.sound.library import SHIPPED

SOURCES_FILE = "sources"
MAIN = Path(__file__).with_name("page") / "main.py"
_ENTRY = "retro.host.web.page"
# These are imported only to read YAML or add a skin, and a page does neither.
_NEVER_IMPORTED = {
    "retro.content.yaml.parser",
    "retro.content.skin.load.loader",
    "retro.content.skin.adding",
    "retro.app.screen.draw_budget",
}


def web_app(folder: Path, config: Config, own_files: set[str]) -> dict[str, bytes]:
    """`folder` holds the export's game directory, and `own_files` names those in it to carry."""
    roots = cache.roots_of(folder) | {"settings": shipped_file()}
    files = {"main.py": MAIN.read_bytes(), SOURCES_FILE: _packed_sources()}
    values: dict[str, object] = (
        {cache.CONFIG: config} | _languages(config) | _skins(config)
    )
    paths = {f"retro/sounds/{path.name}": path for path in SHIPPED.iterdir()}
    paths |= {
        f"{cache.HOME}/{name}": config.game_directory / name for name in own_files
    }
    for name, path in paths.items():
        files[name] = path.read_bytes()
        if path.suffix.lower() in YAML_SUFFIXES:
            with suppress(InputError):
                values[cache.entry_for_file(path, folder)] = read_chiptune(path)
    return files | cache.bundles(
        {name: cache.freeze(value, roots) for name, value in values.items()}
    )


def _languages(config: Config) -> dict[str, object]:
    codes = config.languages.codes()
    loaded = {
        entry_for_language(code): config.languages.load(code)._replace(places={})
        for code in codes
    }
    return {CODES: codes, **loaded}


def _skins(config: Config) -> dict[str, object]:
    library, values = SkinLibrary(config.catalogue, Language()), dict[str, object]()
    for entry in config.catalogue.entries:
        values[cache.entry_for_skin(entry.name, PROFILES)] = dict.fromkeys(
            library.profiles(entry), True
        )
        for what in (OUTLINE, ICON, UPRIGHT_IF_ANY, *library.profiles(entry)):
            values[cache.entry_for_skin(entry.name, what)] = library.part(entry, what)
    return values


@functools.cache
def _packed_sources() -> bytes:
    """Of all that the page imports, by file name. One file is much quicker to unpack than many."""
    sources, modules = {}, [_ENTRY]
    for module in modules:
        stem = module.replace(".", "/")
        for name in (f"{stem}.py", f"{stem}/__init__.py"):
            if (PACKAGE.parent / name).is_file():
                tree = ast.parse((PACKAGE.parent / name).read_text("utf-8"))
                sources[name] = _stripped(tree)
                needed = {module.rpartition(".")[0], *_imports(tree)}
                modules += sorted(needed - {"", *modules, *_NEVER_IMPORTED})
    return bz2.compress(json.dumps(sources).encode())


def _imports(tree: ast.Module) -> Iterator[str]:
    """Each name of a `from` may be a module too."""
    for node in ast.walk(tree):
        if (
            isinstance(node, ast.ImportFrom)
            and node.module
            and node.module.startswith("retro")
        ):
            yield node.module
            yield from (
                f"{node.module}.{alias.name}"
                for alias in node.names
                if alias.name.islower()
            )


def _stripped(tree: ast.Module) -> str:
    """Without comments, docstrings and the types of functions, which take a third of the time to compile."""
    for node in ast.walk(tree):
        if isinstance(
            node, ast.Module | ast.ClassDef | ast.FunctionDef
        ) and ast.get_docstring(node):
            node.body = node.body[1:] or [ast.Pass()]
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return ast.unparse(tree)
