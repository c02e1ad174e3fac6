"""The exported .pyxapp in a real window."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pyxel

from retro.content.graphics.geometry import Rect
from tests.conftest import bare_environment, needs
from tests.support.driver import ROOT
from tests.support.x11 import wait_for


def test_the_pyxapp_plays_where_there_is_only_pyxel(cli, x_server, tmp_path):
    (tmp_path / "libraries").mkdir()
    (tmp_path / "libraries/pyxel").symlink_to(Path(pyxel.__file__).parent)
    python = bare_environment(tmp_path / "env", tmp_path / "libraries")
    assert all(
        subprocess.run(
            [python, "-Ic", f"import {name}"], capture_output=True
        ).returncode
        for name in ("yaml", "retro")
    )
    cli("export", "site", "--skin", "wohle")
    with open("out", "w") as out:
        process = x_server.start(
            [python, "-Im", "pyxel", "play", "site/retropegs.pyxapp"], stdout=out
        )
    assert_wins(x_server, process)


def test_the_manuals_recipe_makes_a_program_that_needs_no_python(cli, x_server):
    needs("objdump")
    cli("export", "site", "--skin", "wohle")
    section = (
        (ROOT / "docs/web.md").read_text().partition("## A program for someone")[2]
    )
    lines = [
        line
        for block in re.findall(r"```sh\n(.*?)```", section, re.S)
        for line in block.splitlines()
    ]
    path = {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    recipe = " && ".join(line for line in lines if not line.startswith("pip"))
    subprocess.run(
        recipe, shell=True, check=True, env=os.environ | path, capture_output=True
    )
    with open("out", "w") as out:
        process = x_server.start(["dist/retropegs/retropegs"], stdout=out)
    assert_wins(x_server, process)
    assert (
        "dist/retropegs/_internal/libSDL2"
        in Path(f"/proc/{process.pid}/maps").read_text()
    )


def assert_wins(x_server, process):
    window = x_server.window_of(process)
    wait_for(
        lambda: (
            len(x_server.picture(*Rect(*x_server.geometry(window))).getcolors(2**20))
            > 32
        )
    )
    x_server.xdotool("key", "--delay", 200, "p", *"h" * 10)
    wait_for(lambda: '"win"' in Path("out").read_text())
    events = [
        json.loads(line)["event"]
        for line in Path("out").read_text().splitlines()
        if line[:1] == "{"
    ]
    assert events[0] == "start"
    assert "win" in events
