"""Collects pyxel's web engine and Pyodide, for a site that hosts them itself."""

import re
from hashlib import sha256
from pathlib import Path

from retro.content.problems import InputError

# The one pyxel that the page is tested with. pyproject.toml pins the same.
ENGINE_VERSION = "2.9.9"
PUBLIC_LOADER = (
    f"https://cdn.jsdelivr.net/gh/kitao/pyxel@{ENGINE_VERSION}/wasm/pyxel.js"
)
FOLDER = "runtime"
LOADER = "pyxel.js"
PYODIDE_FILES = (
    "pyodide.js",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
# This file of Pyodide's is renamed. A browser refuses a module of the wrong type, and
# many servers, such as stock nginx, know only .js.
MODULE = "pyodide.asm.mjs"
SERVED_MODULE = "pyodide.asm.module.js"
_SEARCH_DEPTH = 4

# What pyxel's loader says of the files that it needs
_PYODIDE_URL = re.compile(r'PYODIDE_URL\s*=\s*"([^"]*?/v([\d.]+)/[^"]*)"')
_NAMED_FILE = re.compile(r'_PATH\s*=\s*"([^"]+)"')
_WHEEL_VERSION = re.compile(r"pyxel-([\d.]+)-")


def runtime_files(folder: Path) -> dict[str, bytes]:
    """Return the files of pyxel's web engine and Pyodide, by their paths in the site.

    Their folder is named after a hash of their contents, so that no cache can give a
    page the files of another version.

    Raise InputError if a file is missing or has the wrong version.
    """
    loader = _find(folder, LOADER)
    pyodide = _find(folder, "pyodide.js")
    script = loader.read_text("utf-8", "replace")
    url, version = _pyodide_named_by(script, loader)
    _check_engine_version(script, loader)

    inside = f"pyodide/v{version}"
    paths = {LOADER: loader}
    for name in ("pyxel.css", *_NAMED_FILE.findall(script)):
        paths[name] = loader.parent / name
    for name in (*PYODIDE_FILES, MODULE):
        paths[f"{inside}/{name}"] = pyodide.parent / name
    _check_present(paths)
    if version not in pyodide.read_text("utf-8", "replace"):
        raise InputError(
            f"--runtime: {loader} needs Pyodide {version}, "
            f"and {pyodide} is another version"
        )
    for icon in loader.parent.glob("images/*.ico"):
        paths[f"images/{icon.name}"] = icon

    files = {name: path.read_bytes() for name, path in paths.items()}
    files[f"{inside}/{SERVED_MODULE}"] = files.pop(f"{inside}/{MODULE}")
    starter = f"{inside}/pyodide.js"
    files[starter] = files[starter].replace(MODULE.encode(), SERVED_MODULE.encode())
    home = f"{FOLDER}/{_fingerprint(files)}"
    files[LOADER] = script.replace(url, f"{home}/{starter}").encode()
    return {f"{home}/{name}": data for name, data in files.items()}


def loader_among(engine: dict[str, bytes]) -> str | None:
    """Return the path of pyxel.js among the engine's files, or None if it is absent."""
    return next((name for name in engine if name.endswith(f"/{LOADER}")), None)


def _fingerprint(files: dict[str, bytes]) -> str:
    """Return a short hash of the files' names and contents."""
    whole = sha256()
    for name in sorted(files):
        whole.update(name.encode() + sha256(files[name]).digest())
    return whole.hexdigest()[:12]


def _find(folder: Path, name: str) -> Path:
    """Search a folder tree for a file name, and return the shallowest match."""
    for depth in range(_SEARCH_DEPTH):
        found = list(folder.glob("*/" * depth + name))
        if found:
            return min(found)
    advice = "it must hold pyxel's wasm folder and Pyodide"
    raise InputError(f"--runtime: there is no {name} in {folder}; {advice}")


def _pyodide_named_by(script: str, loader: Path) -> tuple[str, str]:
    """Return the URL and the version of Pyodide that the text of pyxel.js asks for."""
    found = _PYODIDE_URL.search(script)
    if found is None:
        raise InputError(
            f"--runtime: {loader} is not pyxel's loader: it names no Pyodide"
        )
    return found[1], found[2]


def _check_engine_version(script: str, loader: Path) -> None:
    found = _WHEEL_VERSION.search(script)
    if found is None or found[1] != ENGINE_VERSION:
        raise InputError(
            f"--runtime: {loader} is of another version; "
            f"the game needs pyxel {ENGINE_VERSION}"
        )


def _check_present(paths: dict[str, Path]) -> None:
    """Raise InputError if any file is missing or has ".." in its name."""
    missing = [
        str(path) for name, path in paths.items() if ".." in name or not path.is_file()
    ]
    if missing:
        raise InputError(f"--runtime: these files are missing: {', '.join(missing)}")
