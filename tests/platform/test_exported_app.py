"""The exported .pyxapp in a real window."""

import json
import subprocess
from pathlib import Path

import pyxel

from retro.content.graphics.geometry import Rect
from tests.conftest import bare_environment
from tests.support.x11 import wait_for


def test_the_pyxapp_plays_where_there_is_only_pyxel(cli, x_server, tmp_path):
    (tmp_path / "libraries").mkdir()
    (tmp_path / "libraries/pyxel").symlink_to(Path(pyxel.__file__).parent)
    python = bare_environment(tmp_path / "env", tmp_path / "libraries")
    assert all(
        subprocess.run([python, "-Ic", f"import {name}"], capture_output=True).returncode
        for name in ("yaml", "retro")
    )
    cli("export", "site", "--skin", "wohle")
    with open("out", "w") as out:
        process = x_server.start([python, "-Im", "pyxel", "play", "site/retropegs.pyxapp"], stdout=out)
    window = x_server.window_of(process)
    wait_for(lambda: len(x_server.picture(*Rect(*x_server.geometry(window))).getcolors(2**20)) > 32)
    x_server.xdotool("key", "--delay", 200, "p", *"h" * 10)
    wait_for(lambda: '"win"' in Path("out").read_text())
    events = [json.loads(line)["event"] for line in Path("out").read_text().splitlines() if line[:1] == "{"]
    assert events[0] == "start" and "win" in events
