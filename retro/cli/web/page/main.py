# title: retropegs
# desc: Master Mind for Windows and Wohle, recreated
# license: MIT
"""Where the game starts in its web page. Its modules come from one file, beside this one."""

import bz2
import json
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

FOLDER = Path(__file__).resolve().parent


class Sources:
    def __init__(self) -> None:
        self._texts: dict[str, str] = json.loads(
            bz2.decompress((FOLDER / "sources").read_bytes())
        )

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file, is_package in ((f"{stem}.py", False), (f"{stem}/__init__.py", True)):
            if file in self._texts:
                return ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]
        return None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = str(module.__spec__ and module.__spec__.origin)
        module.__file__ = str(FOLDER / file)
        exec(compile(self._texts.pop(file), module.__file__, "exec"), vars(module))


# pyxel's own import hook looks on the web server for each module, which is slow.
sys.meta_path[:] = [
    Sources(),
    *(finder for finder in sys.meta_path if type(finder).__name__ != "ImportHook"),
]
import_module("retro.host.web.page").main(FOLDER)
