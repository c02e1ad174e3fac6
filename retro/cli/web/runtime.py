"""Checks and collects the files of pyxel's web engine and Pyodide, for a site that needs no network."""

import re
from pathlib import Path

from retro.content.graphics.bitmap import Bitmap
from retro.content.graphics.png import encode_png
from retro.content.problems import InputError

FOLDER = "runtime"
LOADER = f"{FOLDER}/pyxel.js"
_PYODIDE_FILES = ("pyodide.js", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_PYODIDE_URL = re.compile(r'PYODIDE_URL\s*=\s*"([^"]*?/v([\d.]+)/[^"]*)"')
_NAMED_FILE = re.compile(r'_PATH\s*=\s*"([^"]+)"')
# A browser refuses a module of the wrong type, and many servers, such as stock nginx, know only .js.
_MODULE, _SERVED_MODULE = "pyodide.asm.mjs", "pyodide.asm.module.js"
_SEARCH_DEPTH = 4


def runtime_files(folder: Path) -> dict[str, bytes]:
    """By their names in the site. Raise InputError with all that is missing."""
    loader, pyodide = _first(folder, "pyxel.js"), _first(folder, "pyodide.js")
    script = loader.read_text("utf-8", "replace")
    url = _PYODIDE_URL.search(script)
    if url is None:
        raise InputError(f"--runtime: {loader} is not pyxel's loader: it names no Pyodide")
    version, inside = url[2], f"{FOLDER}/pyodide/v{url[2]}"
    pictures = [name for name in _NAMED_FILE.findall(script) if name.endswith(".png")]
    needed = ("pyxel.css", *(name for name in _NAMED_FILE.findall(script) if name not in pictures))
    wanted = {f"{FOLDER}/{name}": loader.parent / name for name in needed}
    # Pyodide's compiled half has been both a script and a module.
    compiled = [path.name for path in pyodide.parent.glob("pyodide.asm.*js")] or [_MODULE]
    wanted |= {f"{inside}/{name}": pyodide.parent / name for name in (*_PYODIDE_FILES, *compiled)}
    if missing := [str(path) for name, path in wanted.items() if ".." in name or not path.is_file()]:
        raise InputError(f"--runtime: these files are missing: {', '.join(missing)}")
    if version not in pyodide.read_text("utf-8", "replace"):
        raise InputError(f"--runtime: {loader} needs Pyodide {version}, and {pyodide} is another version")
    wanted |= {f"{FOLDER}/images/{path.name}": path for path in loader.parent.glob("images/*.ico")}
    files = {name: path.read_bytes() for name, path in wanted.items()}
    if module := files.pop(f"{inside}/{_MODULE}", None):
        files[f"{inside}/{_SERVED_MODULE}"] = module
        files[f"{inside}/pyodide.js"] = pyodide.read_bytes().replace(
            _MODULE.encode(), _SERVED_MODULE.encode()
        )
    for name in pictures:
        # Some releases keep these outside wasm/. The loader waits for each, so a blank may stand in.
        path, local = loader.parent / name, f"images/{Path(name).name}"
        files[f"{FOLDER}/{local}"] = path.read_bytes() if path.is_file() else encode_png(Bitmap([b"\0"], ()))
        script = script.replace(f'"{name}"', f'"{local}"')
    return files | {LOADER: script.replace(url[1], f"{inside}/pyodide.js").encode()}


def _first(folder: Path, name: str) -> Path:
    for depth in range(_SEARCH_DEPTH):
        for path in sorted(folder.glob("*/" * depth + name)):
            return path
    raise InputError(
        f"--runtime: there is no {name} in {folder}; it must hold pyxel's wasm folder and Pyodide"
    )
