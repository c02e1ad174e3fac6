"""Checks and collects the files of pyxel's web engine and Pyodide, for a site that needs no network."""

import re
from pathlib import Path

from retro.content.problems import InputError

FOLDER = "runtime"
LOADER = f"{FOLDER}/pyxel.js"
PYODIDE_FILES = (
    "pyodide.js",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_PYODIDE_URL = re.compile(r'PYODIDE_URL\s*=\s*"([^"]*?/v([\d.]+)/[^"]*)"')
_NAMED_FILE = re.compile(r'_PATH\s*=\s*"([^"]+)"')
# A browser refuses a module of the wrong type, and many servers, such as stock nginx, know only .js.
MODULE, SERVED_MODULE = "pyodide.asm.mjs", "pyodide.asm.module.js"
_SEARCH_DEPTH = 4
_ENGINE = re.compile(r"pyxel-(\d+)\.(\d+)\.(\d+)-")  # in the name of its wheel
OLDEST_ENGINE = (2, 9, 9)


def runtime_files(folder: Path) -> dict[str, bytes]:
    """Read the engine's files, by their names in the site. Raise InputError with all that is missing."""
    loader, pyodide = _first(folder, "pyxel.js"), _first(folder, "pyodide.js")
    script = loader.read_text("utf-8", "replace")
    url = _PYODIDE_URL.search(script)
    if url is None:
        raise InputError(
            f"--runtime: {loader} is not pyxel's loader: it names no Pyodide"
        )
    engine = _ENGINE.search(script)
    if engine is None or tuple(map(int, engine.groups())) < OLDEST_ENGINE:
        oldest = ".".join(map(str, OLDEST_ENGINE))
        raise InputError(
            f"--runtime: {loader} is too old; the game needs pyxel {oldest} or later"
        )
    version, inside = url[2], f"{FOLDER}/pyodide/v{url[2]}"
    needed = ("pyxel.css", *_NAMED_FILE.findall(script))
    wanted = {f"{FOLDER}/{name}": loader.parent / name for name in needed}
    wanted |= {
        f"{inside}/{name}": pyodide.parent / name for name in (*PYODIDE_FILES, MODULE)
    }
    if missing := [
        str(path) for name, path in wanted.items() if ".." in name or not path.is_file()
    ]:
        raise InputError(f"--runtime: these files are missing: {', '.join(missing)}")
    if version not in pyodide.read_text("utf-8", "replace"):
        raise InputError(
            f"--runtime: {loader} needs Pyodide {version}, and {pyodide} is another version"
        )
    wanted |= {
        f"{FOLDER}/images/{path.name}": path
        for path in loader.parent.glob("images/*.ico")
    }
    files = {name: path.read_bytes() for name, path in wanted.items()}
    files[f"{inside}/{SERVED_MODULE}"] = files.pop(f"{inside}/{MODULE}")
    files[f"{inside}/pyodide.js"] = pyodide.read_bytes().replace(
        MODULE.encode(), SERVED_MODULE.encode()
    )
    return files | {LOADER: script.replace(url[1], f"{inside}/pyodide.js").encode()}


def _first(folder: Path, name: str) -> Path:
    for depth in range(_SEARCH_DEPTH):
        for path in sorted(folder.glob("*/" * depth + name)):
            return path
    advice = "it must hold pyxel's wasm folder and Pyodide"
    raise InputError(f"--runtime: there is no {name} in {folder}; {advice}")
