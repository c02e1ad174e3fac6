# title: retropegs
# desc: Master Mind for Windows and Wohle, recreated
# license: MIT
"""Starts the game in its web page, from the archive of sources beside this file."""

import bz2
import io
import sys
import zipfile
from pathlib import Path

FOLDER = Path(__file__).resolve().parent


def _remove_pyxels_import_hook() -> None:
    """Stop pyxel from looking on the web server for each module, which is slow."""
    sys.meta_path[:] = [
        finder for finder in sys.meta_path if type(finder).__name__ != "ImportHook"
    ]


def _unpack_sources() -> None:
    """Write the game's modules into this folder, where Python will find them.

    `zipimport` could read them from the archive, but it compiles each one twice.
    """
    packed = (FOLDER / "sources.zip.bz2").read_bytes()
    with zipfile.ZipFile(io.BytesIO(bz2.decompress(packed))) as archive:
        archive.extractall(FOLDER)
    sys.path.insert(0, str(FOLDER))
    sys.dont_write_bytecode = True  # these files last only for the visit


def _start_game() -> None:
    from retro.host.web import page

    page.main(FOLDER)


_remove_pyxels_import_hook()
_unpack_sources()
_start_game()
