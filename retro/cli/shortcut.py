"""The command `shortcut`, which puts the game into the system's menu of programs."""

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

NAME = "retropegs"
PURPOSE = "Master Mind for Windows and Wohle"
ICON_SIZE = Size(256, 256)
MAC_SCRIPT = b"""\
#!/bin/sh
# %s
# Finder sets no LANG, so the languages come from the system's settings.
if [ -z "$LANG" ]; then
    LANGUAGE=$(defaults read -g AppleLanguages 2>/dev/null | tr -cs 'A-Za-z0-9-' :)
    export LANGUAGE LANG=en_US.UTF-8
fi
exec %s
"""
Files = dict[Path, bytes]  # the menu entry is last, after its icon


def shortcut(arguments: Arguments) -> None:
    """Add the game to the menu of programs, or with `--remove` take it out."""
    files = _files_for_this_system(_command(arguments), _icon())
    if arguments.remove:
        _remove(files)
    else:
        _install(files)


def _command(arguments: Arguments) -> list[str]:
    """Return the command line that the shortcut runs."""
    # A menu starts it in the home folder. -P keeps Python from importing files there.
    command = [sys.executable, "-P", "-m", "retro", "--alerts"]
    if arguments.game_dir:
        command += ["--game-dir", str(absolute(arguments.game_dir))]
    if arguments.config:
        command += ["--config", str(absolute(arguments.config))]
    return command


def _icon() -> bytes:
    """Return the default shipped skin's icon as PNG, ignoring the user's settings."""
    shipped = load_config(PACKAGE, ignore_user_file=True)
    skin = skin_of(shipped, shipped.default_skin)
    icon = centred(skin.icon_or_peg, ICON_SIZE, skin.theme.list.selected, 0.9)
    return encode_png(icon)


def _files_for_this_system(command: list[str], icon: bytes) -> Files:
    makers = {"win32": _start_menu_entry, "darwin": _application_bundle}
    make = makers.get(sys.platform, _desktop_entry)
    return make(command, icon)


def _install(files: Files) -> None:
    # Nothing is written if any file is in the way.
    for path in files:
        check_ours(path, _is_ours)
    for path, data in files.items():
        write_output(path, data, _is_ours)
        path.chmod(0o755 if data.startswith(b"#!") else 0o644)
    print(f"The game is in your menu of programs, as {NAME}: {list(files)[-1]}")


def _remove(files: Files) -> None:
    ours = [path for path in files if path.is_file() and _is_ours(path.read_bytes())]
    for path in ours:
        path.unlink()
        for folder in path.parents:
            if f"{NAME}.app" in folder.parts:
                with suppress(OSError):  # it holds something else
                    folder.rmdir()
    print(f"The game is {'out of' if ours else 'not in'} your menu of programs.")


def _is_ours(data: bytes) -> bool:
    # A Windows shortcut has the signature in UTF-16.
    return SIGNATURE in data.replace(b"\0", b"")


def _desktop_entry(command: list[str], icon: bytes) -> Files:
    """Return the files for a Linux desktop's menu."""
    data = absolute(Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share"))
    icon_file = f"{data}/icons/{NAME}.png"
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", shlex.join(command)).replace("%", "%%")
    keys = {
        "Type": "Application",
        "Name": NAME,
        "Comment": PURPOSE,
        "Categories": "Game;LogicGame;",
        # A shell starts it, since some menus cannot find a path that has a % in it.
        "Exec": f'/bin/sh -c "exec {escaped}"',
        "StartupWMClass": NAME,
        "Icon": icon_file,
    }
    lines = "".join(f"{key}={value}\n" for key, value in keys.items())
    body = os.fsencode(lines.replace("\\", "\\\\"))
    entry = b"# %s\n[Desktop Entry]\n%s" % (SIGNATURE, body)
    return {Path(icon_file): icon, data / f"applications/{NAME}.desktop": entry}


def _start_menu_entry(command: list[str], icon: bytes) -> Files:
    """Return the files for the Start menu of Windows."""
    from retro.host.desktop.win32.link import link_file

    data = Path(os.environ["APPDATA"])
    icon_file = data / NAME / "icon.ico"
    without_console = str(Path(command[0]).with_name("pythonw.exe"))
    description = f"{PURPOSE}. {SIGNATURE.decode()}"
    link = link_file([without_console, *command[1:]], icon_file, description)
    # This announces one PNG of 256 pixels a side.
    ico_header = struct.pack("<3H4x2H2I", 0, 1, 1, 1, 32, len(icon), 22)
    return {
        icon_file: ico_header + icon,
        data / f"Microsoft/Windows/Start Menu/Programs/{NAME}.lnk": link,
    }


def _application_bundle(command: list[str], icon: bytes) -> Files:
    """Return the files of an application for macOS."""
    contents = Path.home() / f"Applications/{NAME}.app/Contents"
    keys = {
        "CFBundleName": NAME,
        "CFBundleIdentifier": f"local.{NAME}",
        "CFBundleExecutable": NAME,
        "CFBundleIconFile": "icon.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleGetInfoString": SIGNATURE.decode(),
        # A script has no architecture, so without this macOS asks for Rosetta.
        "LSArchitecturePriority": ["arm64", "x86_64"],
    }
    size = len(icon)
    icns_header = struct.pack(">4sI4sI", b"icns", size + 16, b"ic08", size + 8)
    command_line = os.fsencode(shlex.join(command))
    script = MAC_SCRIPT % (SIGNATURE, command_line)
    return {
        contents / "Resources/icon.icns": icns_header + icon,
        contents / f"MacOS/{NAME}": script,
        contents / "Info.plist": plistlib.dumps(keys),
    }
