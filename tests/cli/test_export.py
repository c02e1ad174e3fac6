"""What `export` writes. The page itself is played in tests/platform."""

import base64
import io
import json
import re
import subprocess
import tempfile
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from tests.support.driver import ROOT, SKINS, Driver, wav_bytes, write

PAGE = Path("site/index.html")
APP = Path("site/retropegs.pyxapp")
ZIP = Path("site/retropegs.zip")
LOADER = """\
const PYODIDE_URL = "https://example.invalid/pyodide/v1.2.3/full/pyodide.js";
const PYXEL_WHEEL_PATH = "pyxel-2.9.9-abi3.whl";
const PYXEL_LOGO_PATH = "images/logo.png";"""
RUNTIME = {
    "wasm/pyxel.js": LOADER,
    "wasm/pyxel.css": "",
    "wasm/images/logo.png": "",
    "wasm/pyxel-2.9.9-abi3.whl": "",
    "full/pyodide.js": "1.2.3",
    "full/pyodide.asm.mjs": "",
    "full/pyodide.asm.wasm": "",
    "full/python_stdlib.zip": "",
    "full/pyodide-lock.json": "",
}
OWN_SKIN = """\
format: 1
extends: win31
title: "</title><script>&"
sounds: {peg: pop.wav}
"""


def contents(path):
    """Return the files in an archive, by name."""
    with zipfile.ZipFile(path) as archive:
        return {
            name.removeprefix("retropegs/"): archive.read(name)
            for name in archive.namelist()
        }


def files_in_page():
    """Return the files of the app that the page holds, by name."""
    (packed,) = re.findall('base64: "([^"]+)"', PAGE.read_text())
    return contents(io.BytesIO(base64.b64decode(packed)))


def export_with_runtime(cli, folder, files):
    """Export with an engine of these files. One whose text is None is left out."""
    for name, text in files.items():
        if text is not None:
            write(folder / "runtime" / name, text)
    return cli("export", "site", "--runtime", "runtime", "--only", "wohle")


@pytest.mark.thorough
def test_the_installed_command_makes_a_small_site(installed):
    subprocess.run([installed, "export", "site"], check=True)
    assert PAGE.stat().st_size < 1_000_000
    names = contents(APP).keys()
    assert {f"retro/skins/{skin}/skin.yaml" for skin in SKINS} <= names
    assert {"yaml/LICENSE", "retro/LICENSE"} <= names


@pytest.mark.thorough
def test_it_carries_the_users_skins_and_sounds_and_nothing_private(cli, home, tmp_path):
    skin = write(tmp_path / "far/mine.yaml", OWN_SKIN)
    write(tmp_path / "far/pop.wav", wav_bytes())
    write(tmp_path / "far/diary.wav", wav_bytes())
    write(home / "TADA.WAV", wav_bytes())
    write(home / "skins/broken/skin.yaml", "format: 9")
    settings = f"# {home}\nsounds: {{lose: sad}}\nskins: {{mine: {{path: {skin}}}}}"
    write(home / "skins.yaml", settings)
    write(home / "MMIND.INI", f"; {home}\n[Sounds]\nWin={home}/tada.wav")
    Driver("--persist").win()

    result = cli("export", "site", "--skin", "mine", "--zip")
    assert result.status == 0
    assert "'broken' is left out" in result.err
    assert "<title>&lt;/title&gt;&lt;script&gt;&amp;</title>" in PAGE.read_text()
    assert contents(ZIP)["index.html"] == PAGE.read_bytes()

    in_app = contents(APP)
    carried = {name: data for name, data in in_app.items() if name.startswith("home/")}
    assert set(carried) == {
        "home/MMIND.INI",
        "home/TADA.WAV",
        "home/skins.yaml",
        "home/skins/mine/skin.yaml",
        "home/skins/mine/pop.wav",
    }
    in_page = files_in_page()
    assert "home/tada.wav" not in in_page
    assert {"home/TADA.WAV", "home/MMIND.INI", "home/skins/mine/pop.wav"} < set(in_page)

    for place in (tmp_path, ROOT, f"{tempfile.gettempdir()}/tmp", "/site-packages"):
        for name, data in (*in_app.items(), *in_page.items()):
            assert str(place).encode() not in data, name

    for name, data in carried.items():
        write(tmp_path / "unpacked" / name, data)
    game = Driver("--game-dir unpacked/home")
    game.win()
    assert game.state["skin"] == "mine"
    assert game.sounds[-2:] == ["pop.wav", "TADA.WAV"]
    assert game.warnings == []


@pytest.mark.thorough
def test_namesakes_and_dot_folders_arrive_and_a_skin_with_a_local_path_does_not(
    cli, home
):
    write(home / "skins.yaml", "sounds: {win: one/a.wav, lose: two/a.wav}")
    win = write(home / "one/a.wav", wav_bytes(rate=8000))
    lose = write(home / "two/a.wav", wav_bytes(rate=9000))
    child = "format: 1\nextends: tabletop\n"
    write(home / "skins/dot/skin.yaml", child + "include: .more/a.yaml")
    write(home / "skins/dot/.more/a.yaml", "title: Dot")
    write(home / "skins/leaky/skin.yaml", child + "sounds: {win: /home/someone/a.wav}")

    result = cli("export", "site", "--only", "dot", "leaky")
    assert "would publish a local path" in result.err
    files = contents(APP)
    mapped = json.loads(files["home/skins.yaml"])["sounds"]
    assert files[f"home/{mapped['win']}"] == win.read_bytes()
    assert files[f"home/{mapped['lose']}"] == lose.read_bytes()
    assert "home/skins/dot/.more/a.yaml" in files
    assert "home/skins/leaky/skin.yaml" not in files


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--only wohle --skin win31", "not among"),
        ("--only amiga", "unknown skin"),
        ("--name a/b", "will not do"),
    ],
)
def test_wrong_options_write_nothing(cli, options, cause):
    result = cli("export", "site", *options.split())
    assert result.status == 2
    assert cause in result.err
    assert not Path("site").exists()


@pytest.mark.thorough
def test_it_overwrites_only_what_it_wrote(cli, tmp_path):
    def export(*options, skin="tabletop"):
        return cli("export", "site", "--only", skin, *options)

    notes = write(tmp_path / "site/CNAME", "mine")
    page = write(tmp_path / "site/index.html", "mine")
    result = export()
    assert result.status == 2
    assert "index.html" in result.err
    assert set(page.parent.iterdir()) == {notes, page}

    page.unlink()
    assert export("--zip").status == 0
    assert export(skin="wohle").status == 0
    assert "<title>Wohle" in page.read_text()
    assert not ZIP.exists()

    write(page, "edited")
    assert export().status == 2
    assert page.read_text() == "edited"
    assert notes.read_text() == "mine"


@pytest.mark.thorough
def test_a_runtime_folder_is_copied(cli, tmp_path):
    assert export_with_runtime(cli, tmp_path, RUNTIME).status == 0
    assert "https:" not in PAGE.read_text()
    (engine,) = Path("site/runtime").iterdir()
    assert "https:" not in (engine / "pyxel.js").read_text()
    assert (engine / "pyodide/v1.2.3/pyodide.asm.wasm").exists()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"wasm/pyxel.js": None}, "no pyxel.js"),
        ({"wasm/pyxel-2.9.9-abi3.whl": None}, "pyxel-2.9.9-abi3.whl"),
        (
            {"wasm/pyxel.js": LOADER.replace("2.9.9", "2.9.10")},
            "another version; the game needs pyxel 2.9.9",
        ),
        ({"full/pyodide.asm.wasm": None}, "pyodide.asm.wasm"),
        ({"full/pyodide.js": "9.9.9"}, "needs Pyodide 1.2.3"),
    ],
)
@pytest.mark.thorough
def test_a_faulty_runtime_folder_is_refused(cli, tmp_path, fault, cause):
    result = export_with_runtime(cli, tmp_path, RUNTIME | fault)
    assert result.status == 2
    assert cause in result.err
    assert not Path("site").exists()


@pytest.mark.thorough
def test_a_link_has_a_preview_and_the_page_can_go_on_a_home_screen(cli):
    options = "--zip --only wohle --language de --url https://example.org/a&b"
    cli("export", "site", *options.split())
    page = PAGE.read_text()
    assert '<html lang="de">' in page
    assert 'content="https://example.org/a&amp;b/preview.png"' in page
    assert Image.open("site/preview.png").size == (1200, 630)

    manifest = json.loads(Path("site/manifest.json").read_text())
    sizes = [Image.open(f"site/{icon['src']}").size for icon in manifest["icons"]]
    assert sizes == [(192, 192), (512, 512)]

    with zipfile.ZipFile(ZIP) as archive:
        modes = {(entry.external_attr >> 16) & 0o777 for entry in archive.infolist()}
    assert modes == {0o644}


def test_an_address_without_a_scheme_is_refused(cli):
    assert cli("export", "site", "--url", "example.org").status == 2
