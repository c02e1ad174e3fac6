"""Gathers the game with its dependencies, and has pyxel package it."""

import ast
import io
import json
import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from importlib import metadata
from pathlib import Path

import yaml

from retro.cli.web.site import zipped
from retro.content.cache import HOME
from retro.content.config import CONFIG_FILE, shipped_file
from retro.content.files import PACKAGE
from retro.content.saves.codec import to_json
from retro.host.defaults import DEFAULTS_FILE, Defaults

NAME = "retropegs"
APP = f"{NAME}.pyxapp"
_CODE_FOLDERS = ("retro/", "yaml/")
_NOT_FOR_PLAYING = {"cli", "__pycache__", "__main__.py"}
MAIN = """\
# title: retropegs
# desc: Master Mind for Windows and Wohle, recreated
# license: MIT
from pathlib import Path

from retro.host.bundle import main

main(Path(__file__).resolve().parent)


def _for_app2exe():
    # It takes along only what this file imports.
    import {modules}
"""


def whole_app(home: dict[str, bytes]) -> dict[str, bytes]:
    """Return the files for `pyxel play`: the game, PyYAML and the user's files."""
    own_files = {f"{HOME}/{name}": data for name, data in home.items()}
    files = _game() | _pure_yaml() | own_files
    modules = ", ".join(_standard_modules(files))
    files["main.py"] = MAIN.format(modules=modules).encode()
    return files


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    """Write the files into a folder, creating subfolders as needed."""
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def package(files: dict[str, bytes], defaults: Defaults) -> bytes:
    """Return a .pyxapp of the files, with the game's licence and the defaults."""
    files = files | _licence(NAME, "retro")
    files[DEFAULTS_FILE] = json.dumps(to_json(defaults)).encode()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_files(folder / NAME, files)
        _run_pyxel(folder, "package", NAME, f"{NAME}/main.py")
        with zipfile.ZipFile(folder / APP) as made:
            packed = {name: made.read(name) for name in made.namelist()}
            description = made.comment
    # `package` passes over dot files, *.gif and *.zip, which a skin may need.
    packed |= {f"{NAME}/{name}": data for name, data in files.items()}
    # It also notes the time. Without that, the same files give the same bytes.
    app = io.BytesIO(zipped(dict(sorted(packed.items()))))
    with zipfile.ZipFile(app, "a") as archive:
        archive.comment = description
    return app.getvalue()


def bare_page(app: bytes) -> str:
    """Return the page that `pyxel app2html` makes of a .pyxapp."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / APP).write_bytes(app)
        _run_pyxel(folder, "app2html", APP)
        return (folder / f"{NAME}.html").read_text("utf-8")


def _game() -> dict[str, bytes]:
    """Return the files of the `retro` package, except the command-line code."""
    files = {}
    for path in PACKAGE.rglob("*"):
        name = path.relative_to(PACKAGE)
        if path.is_file() and _NOT_FOR_PLAYING.isdisjoint(name.parts):
            files[f"retro/{name.as_posix()}"] = path.read_bytes()
    files[f"retro/{CONFIG_FILE}"] = shipped_file().read_bytes()
    return files


def _standard_modules(files: dict[str, bytes]) -> list[str]:
    """Return the modules of the standard library that the files import."""
    found: set[str] = set()
    for name, source in files.items():
        if name.startswith(_CODE_FOLDERS) and name.endswith(".py"):
            found.update(_imported_by(source))
    return sorted(
        name for name in found if name.partition(".")[0] in sys.stdlib_module_names
    )


@cache
def _imported_by(source: bytes) -> list[str]:
    """Return the names of the modules that Python source imports by absolute import."""
    names: list[str] = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.append(node.module)
    return names


def _pure_yaml() -> dict[str, bytes]:
    """Return PyYAML's pure Python files and licence, as `pyxel play` has no PyYAML."""
    files = {
        f"yaml/{path.name}": path.read_bytes()
        for path in Path(yaml.__file__).parent.glob("*.py")
        if path.name != "cyaml.py"
    }
    return files | _licence("PyYAML", "yaml")


def _licence(distribution: str, folder: str) -> dict[str, bytes]:
    """Return an installed distribution's licence files, keyed by `folder`/name."""
    try:
        paths = metadata.files(distribution) or []
    except metadata.PackageNotFoundError:  # as in a checkout that is not installed
        return {}
    return {
        f"{folder}/{path.name}": path.read_binary()
        for path in paths
        if path.name.startswith("LICENSE")
    }


def _run_pyxel(folder: Path, *arguments: str) -> None:
    """Run one of pyxel's commands in a folder. Raise RuntimeError if it fails."""
    command = [sys.executable, "-X", "utf8", "-m", "pyxel", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True)
    if done.returncode:
        output = (done.stdout + done.stderr).decode(errors="replace")
        lines = output.strip().splitlines()
        cause = lines[-1] if lines else done.returncode
        raise RuntimeError(f"pyxel {arguments[0]} failed: {cause}")
