"""Stages the game with its dependencies, and has pyxel package it."""

import ast
import json
import subprocess
import sys
import tempfile
import zipfile
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

import yaml

from retro.content.cache import HOME
from retro.content.config import CONFIG_FILE, shipped_file
from retro.content.files import PACKAGE
from retro.content.saves.codec import to_json
from retro.host.defaults import DEFAULTS_FILE, Defaults

NAME = "retropegs"
APP = f"{NAME}.pyxapp"
_CODE = ("retro/", "yaml/")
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
    """The game with its dependencies, for `pyxel play`."""
    files = (
        _game() | _pure_yaml() | {f"{HOME}/{name}": data for name, data in home.items()}
    )
    return files | {
        "main.py": MAIN.format(modules=", ".join(_standard_modules(files))).encode()
    }


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def package(files: dict[str, bytes], defaults: Defaults) -> bytes:
    """The .pyxapp."""
    files = (
        files
        | _licence(NAME, "retro")
        | {DEFAULTS_FILE: json.dumps(to_json(defaults)).encode()}
    )
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_files(folder / NAME, files)
        _pyxel(folder, "package", NAME, f"{NAME}/main.py")
        with zipfile.ZipFile(folder / APP, "a", zipfile.ZIP_DEFLATED) as archive:
            # `package` passes over dot files, *.gif and *.zip, which a skin may need.
            for name in sorted(
                {f"{NAME}/{name}" for name in files} - set(archive.namelist())
            ):
                archive.write(folder / name, name)
        return (folder / APP).read_bytes()


def bare_page(app: bytes) -> str:
    """What `app2html` makes of a .pyxapp."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / APP).write_bytes(app)
        _pyxel(folder, "app2html", APP)
        return (folder / f"{NAME}.html").read_text("utf-8")


def _game() -> dict[str, bytes]:
    names = (path.relative_to(PACKAGE) for path in PACKAGE.rglob("*") if path.is_file())
    played = (
        name
        for name in names
        if not {"cli", "__pycache__", "__main__.py"} & set(name.parts)
    )
    files = {
        f"retro/{name.as_posix()}": (PACKAGE / name).read_bytes() for name in played
    }
    return files | {f"retro/{CONFIG_FILE}": shipped_file().read_bytes()}


def _standard_modules(files: dict[str, bytes]) -> list[str]:
    sources = (
        source
        for name, source in files.items()
        if name.startswith(_CODE) and name.endswith(".py")
    )
    found = {name for source in sources for name in _imported_by(source)}
    return sorted(
        name for name in found if name.partition(".")[0] in sys.stdlib_module_names
    )


@cache
def _imported_by(source: bytes) -> list[str]:
    names: list[str] = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.append(node.module)
    return names


def _pure_yaml() -> dict[str, bytes]:
    """`pyxel play` has no PyYAML. Its Python half works alone."""
    sources = (
        path
        for path in Path(yaml.__file__).parent.glob("*.py")
        if path.name != "cyaml.py"
    )
    files = {f"yaml/{path.name}": path.read_bytes() for path in sources}
    return files | _licence("PyYAML", "yaml")


def _licence(distribution: str, folder: str) -> dict[str, bytes]:
    with suppress(
        metadata.PackageNotFoundError
    ):  # as in a checkout that is not installed
        paths = (
            path
            for path in metadata.files(distribution) or ()
            if path.name.startswith("LICENSE")
        )
        return {f"{folder}/{path.name}": path.read_binary() for path in paths}
    return {}


def _pyxel(folder: Path, *arguments: str) -> None:
    command = [sys.executable, "-X", "utf8", "-m", "pyxel", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True)
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace").strip().splitlines()
        raise RuntimeError(
            f"pyxel {arguments[0]} failed: {said[-1] if said else done.returncode}"
        )
