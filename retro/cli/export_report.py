"""Prints what an export contains, and how to publish it."""

import shlex
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from retro.cli.web.home import Home
from retro.content.config import CONFIG_FILE
from retro.content.skin.schema.model import Skin
from retro.host.defaults import Defaults

PORT = 8000
_PURPOSES = {".pyxapp": "for 'pyxel play'", ".zip": "the same site, for itch.io"}


def print_contents(
    skin: Skin,
    home: Home,
    defaults: Defaults,
    languages: list[str],
    fixed_language: str | None,
) -> None:
    """Print the skin that opens first, and all else that went into the export."""
    modes = {"kiosk": defaults.kiosk, "classic": defaults.classic}
    own_files = home.files.keys() - {CONFIG_FILE}
    first_language = fixed_language or "the visitor's own"
    rows = {
        "Opens in": f"{skin.name} ({skin.title}), at {skin.profile}",
        "Other skins": ", ".join(name for name in home.skins if name != skin.name),
        "Languages": f"{', '.join(languages)}; it starts in {first_language}",
        "Mode": ", ".join(mode for mode, is_on in modes.items() if is_on),
        "Your files": _listed(own_files, depth=2),
        "Storage": defaults.name,
    }
    for heading, text in rows.items():
        if text:
            print(f"{heading + ':':13}{text}")


def print_next_steps(folder: Path, site: list[str], downloads: list[str]) -> None:
    """Print the files to upload, the other files, and how to look at the page."""
    print(f"\nWrote {folder / 'index.html'}. Upload these files from {folder}:")
    print(f"  {_listed(site, depth=1)}")
    print("These need no uploading:")
    for name in downloads:
        print(f"  {name}, {_PURPOSES[Path(name).suffix]}")
    print(f"\nTo see the page, run this, and open http://localhost:{PORT}/")
    print(f"  {_server_command(folder)}")


def _listed(names: Iterable[str], depth: int) -> str:
    """Return the paths, sorted and joined with commas.

    A path with more than `depth` components is replaced by its folder at that depth.
    """
    shown = set()
    for name in names:
        parts = name.split("/")
        shown.add(name if len(parts) <= depth else "/".join(parts[:depth]) + "/")
    return ", ".join(sorted(shown))


def _server_command(folder: Path) -> str:
    """Return a shell command that serves the folder on localhost only."""
    server = [sys.executable, "-m", "http.server", str(PORT), "--bind", "127.0.0.1"]
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join([*server, "--directory", str(folder)])
