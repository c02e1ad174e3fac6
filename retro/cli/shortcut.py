"""`shortcut`: the game in the system's menu of programs."""

import os
import plistlib
import re
import shlex
import struct
import sys
from contextlib import suppress
from pathlib import Path

from retro.cli.arguments import Arguments
from retro.cli.common import skin_of
from retro.cli.web.listing import centred
from retro.content.config import load_config
from retro.content.files import PACKAGE, SIGNATURE, absolute, check_ours, write_output
from retro.content.graphics.geometry import Size
from retro.content.graphics.png import encode_png

NAME, SIDE = "retropegs", 256
PURPOSE = "Master Mind for Windows and Wohle"
Files = dict[Path, bytes]  # the entry itself is last


def shortcut(arguments: Arguments) -> None:
    """Its icon is the shipped skin's, so it works whatever state the user's files are in."""
    command = [sys.executable, "-m", "retro", "--alerts"]
    for option, path in (
        ("--game-dir", arguments.game_dir),
        ("--config", arguments.config),
    ):
        command += [option, str(absolute(path))] if path else []
    shipped = load_config(PACKAGE, ignore_user_file=True)
    skin = skin_of(shipped, shipped.default_skin)
    icon = centred(skin.icon_or_peg, Size(SIDE, SIDE), skin.theme.list.selected, 0.9)
    make = {"win32": _start_menu_entry, "darwin": _application_bundle}.get(
        sys.platform, _desktop_entry
    )
    files = make(command, encode_png(icon))
    if arguments.remove:
        _remove(
            [path for path in files if path.is_file() and _is_ours(path.read_bytes())]
        )
        return
    for path in files:
        check_ours(path, _is_ours)
    for path, data in files.items():
        write_output(path, data, _is_ours)
        path.chmod(0o755 if data.startswith(b"#!") else 0o644)
    print(f"The game is in your menu of programs, as {NAME}: {list(files)[-1]}")


def _is_ours(data: bytes) -> bool:
    return SIGNATURE in data.replace(b"\0", b"")  # a Windows shortcut has it in UTF-16


def _remove(paths: list[Path]) -> None:
    for path in paths:
        path.unlink()
        for folder in (
            folder for folder in path.parents if f"{NAME}.app" in folder.parts
        ):
            with suppress(OSError):  # it holds something else
                folder.rmdir()
    print(f"The game is {'out of' if paths else 'not in'} your menu of programs.")


def _desktop_entry(command: list[str], icon: bytes) -> Files:
    """A shell starts it, since some menus cannot find a program that has a % in its path."""
    data = absolute(Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share"))
    argument = re.sub(r'["`$\\]', r"\\\g<0>", shlex.join(command)).replace("%", "%%")
    keys = {
        "Type": "Application",
        "Name": NAME,
        "Comment": PURPOSE,
        "Categories": "Game;LogicGame;",
    }
    keys |= {"Exec": f'/bin/sh -c "exec {argument}"', "StartupWMClass": NAME}
    keys["Icon"] = f"{data}/icons/{NAME}.png"
    lines = "".join(f"{key}={value}\n" for key, value in keys.items()).replace(
        "\\", "\\\\"
    )
    entry = b"# %s\n[Desktop Entry]\n%s" % (SIGNATURE, os.fsencode(lines))
    return {Path(keys["Icon"]): icon, data / f"applications/{NAME}.desktop": entry}


def _start_menu_entry(command: list[str], icon: bytes) -> Files:
    from retro.host.desktop.win32.link import link_file

    data = Path(os.environ["APPDATA"])
    ico, without_console = (
        data / NAME / "icon.ico",
        str(Path(command[0]).with_name("pythonw.exe")),
    )
    link = link_file(
        [without_console, *command[1:]], ico, f"{PURPOSE}. {SIGNATURE.decode()}"
    )
    heading = struct.pack(
        "<3H4x2H2I", 0, 1, 1, 1, 32, len(icon), 22
    )  # one PNG of 256 pixels a side
    return {
        ico: heading + icon,
        data / f"Microsoft/Windows/Start Menu/Programs/{NAME}.lnk": link,
    }


def _application_bundle(command: list[str], icon: bytes) -> Files:
    contents = Path.home() / f"Applications/{NAME}.app/Contents"
    keys = {
        "Name": NAME,
        "Identifier": f"local.{NAME}",
        "Executable": NAME,
        "IconFile": "icon.icns",
    }
    keys |= {"PackageType": "APPL", "GetInfoString": SIGNATURE.decode()}
    icns = (
        struct.pack(">4sI4sI", b"icns", len(icon) + 16, b"ic08", len(icon) + 8) + icon
    )
    script = b"#!/bin/sh\n# %s\nexec %s\n" % (
        SIGNATURE,
        os.fsencode(shlex.join(command)),
    )
    plist = plistlib.dumps({f"CFBundle{key}": value for key, value in keys.items()})
    files = {"Resources/icon.icns": icns, f"MacOS/{NAME}": script, "Info.plist": plist}
    return {contents / name: data for name, data in files.items()}
