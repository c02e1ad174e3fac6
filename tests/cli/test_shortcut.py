"""`shortcut`, as files. The tests of real windows launch it."""

import io
import os
import plistlib
import shlex
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PIL import Image

from retro.host.desktop.system import system_languages
from tests.support.driver import ROOT, write

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


@pytest.fixture
def user(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    return write(tmp_path / "user/Applications/mine.txt", "mine").parent.parent


def files_in(folder):
    return {
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*")
        if path.is_file()
    }


def test_a_macs_bundle_starts_the_game_and_is_removed_whole(
    cli, user, monkeypatch, tmp_path
):
    python = write(tmp_path / "a 'b' \"c\" 100%" / "python", '#!/bin/sh\necho "$@"')
    python.chmod(0o755)
    with monkeypatch.context() as mac:
        mac.setattr(
            "retro.cli.shortcut.sys",
            SimpleNamespace(platform="darwin", executable=str(python)),
        )
        assert cli("shortcut").status == cli("shortcut").status == 0
        contents = user / "Applications/retropegs.app/Contents"
        info = plistlib.loads((contents / "Info.plist").read_bytes())
        assert (
            subprocess.check_output(contents / "MacOS" / info["CFBundleExecutable"])
            == b"-P -m retro --alerts\n"
        )
        assert info["LSArchitecturePriority"][0] == "arm64"
        icon = Image.open(
            io.BytesIO((contents / "Resources" / info["CFBundleIconFile"]).read_bytes())
        )
        assert icon.format == "ICNS"
        assert icon.size == (256, 256)
        assert cli("shortcut", "--remove").status == 0
    assert [path.name for path in (user / "Applications").iterdir()] == ["mine.txt"]


def mac_script(cli, user, monkeypatch, python):
    """Make the shortcut as on a Mac with this Python, and return its script."""
    mac = SimpleNamespace(platform="darwin", executable=str(python))
    monkeypatch.setattr("retro.cli.shortcut.sys", mac)
    cli("shortcut")
    return user / "Applications/retropegs.app/Contents/MacOS/retropegs"


@pytest.mark.parametrize(
    ("given", "first"), [({}, "pl-PL"), ({"LANG": "de_DE.UTF-8"}, "de_DE.UTF-8")]
)
def test_on_a_mac_it_follows_the_systems_languages(
    cli, user, monkeypatch, tmp_path, given, first
):
    listing = '(\n    "pl-PL",\n    en\n)'
    write(tmp_path / "bin/defaults", f"#!/bin/sh\necho '{listing}'").chmod(0o755)
    python = write(tmp_path / "bin/python", "#!/bin/sh\nenv")
    python.chmod(0o755)
    script = mac_script(cli, user, monkeypatch, python)
    finders = {"PATH": f"{python.parent}:{os.defpath}", **given}
    lines = subprocess.check_output(script, env=finders, text=True).splitlines()
    with monkeypatch.context() as game:
        game.setattr(os, "environ", dict(line.split("=", 1) for line in lines))
        assert system_languages()[0] == first


@pytest.mark.thorough
def test_it_runs_no_file_of_the_folder_that_it_starts_in(
    cli, user, monkeypatch, tmp_path
):
    for module in ("yaml", "argparse", "retro"):
        write(user / f"{module}.py", "print('the wrong file')")
    # In place of a window, the game shows its version.
    asks_version = f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@" --version'
    python = write(tmp_path / "python", asks_version)
    python.chmod(0o755)
    script = mac_script(cli, user, monkeypatch, python)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    assert subprocess.check_output(script, cwd=user).startswith(b"retropegs ")


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_an_entry_that_it_did_not_make_is_neither_replaced_nor_removed(cli, user):
    write(user / ".local/share/applications/retropegs.desktop", "[Desktop Entry]")
    before = files_in(user)
    assert cli("shortcut").status == 2
    assert cli("shortcut", "--remove").status == 0
    assert files_in(user) == before
