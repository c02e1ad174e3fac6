"""`shortcut`, as files. The tests of real windows launch it."""

import io
import plistlib
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PIL import Image

from tests.support.driver import write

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
            == b"-m retro --alerts\n"
        )
        icon = Image.open(
            io.BytesIO((contents / "Resources" / info["CFBundleIconFile"]).read_bytes())
        )
        assert icon.format == "ICNS"
        assert icon.size == (256, 256)
        assert cli("shortcut", "--remove").status == 0
    assert [path.name for path in (user / "Applications").iterdir()] == ["mine.txt"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_an_entry_that_it_did_not_make_is_neither_replaced_nor_removed(cli, user):
    write(user / ".local/share/applications/retropegs.desktop", "[Desktop Entry]")
    before = files_in(user)
    assert cli("shortcut").status == 2
    assert cli("shortcut", "--remove").status == 0
    assert files_in(user) == before
