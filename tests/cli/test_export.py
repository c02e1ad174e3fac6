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

LOADER = """const PYODIDE_URL = "https://example.invalid/pyodide/v1.2.3/full/pyodide.js";
const PYXEL_WHEEL_PATH = "pyxel-2.9.9-abi3.whl";
const PYXEL_LOGO_PATH = "images/logo.png";"""
PYODIDE = (
    "pyodide.js",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)


def in_page(folder):
    (packed,) = re.findall('base64: "([^"]+)"', Path(folder, "index.html").read_text())
    return contents(io.BytesIO(base64.b64decode(packed)))


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return {
            name.removeprefix("retropegs/"): archive.read(name)
            for name in archive.namelist()
        }


def test_the_installed_command_makes_a_small_site(installed):
    subprocess.run([installed, "export", "site"], check=True)
    assert Path("site/index.html").stat().st_size < 1_000_000
    files = contents("site/retropegs.pyxapp")
    assert {
        *(f"retro/skins/{skin}/skin.yaml" for skin in SKINS),
        "yaml/LICENSE",
        "retro/LICENSE",
    } <= files.keys()


def test_it_carries_the_users_skins_and_sounds_and_nothing_private(cli, home, tmp_path):
    write(
        tmp_path / "far/mine.yaml",
        'format: 1\nextends: win31\ntitle: "</title><script>&"\nsounds: {peg: pop.wav}',
    )
    write(home / "skins/broken/skin.yaml", "format: 9")
    for path in (
        tmp_path / "far/pop.wav",
        home / "TADA.WAV",
        tmp_path / "far/diary.wav",
    ):
        write(path, wav_bytes())
    write(
        home / "skins.yaml",
        f"# {home}\nsounds: {{lose: sad}}\nskins: {{mine: {{path: {tmp_path}/far/mine.yaml}}}}",
    )
    write(home / "MMIND.INI", f"; {home}\n[Sounds]\nWin={home}/tada.wav")
    Driver("--persist").win()
    result = cli("export", "site", "--skin", "mine", "--zip")
    files = contents("site/retropegs.pyxapp")
    assert result.status == 0 and "'broken' is left out" in result.err
    carried = {
        name.removeprefix("home/"): data
        for name, data in files.items()
        if name.startswith("home/")
    }
    assert set(carried) == {
        "MMIND.INI",
        "TADA.WAV",
        "skins.yaml",
        "skins/mine/skin.yaml",
        "skins/mine/pop.wav",
    }
    places = [
        str(place).encode()
        for place in (tmp_path, ROOT, f"{tempfile.gettempdir()}/tmp", "/site-packages")
    ]
    assert not any(
        place in data
        for place in places
        for data in (*files.values(), *in_page("site").values())
    )
    assert "home/tada.wav" not in in_page("site")
    assert {"home/TADA.WAV", "home/MMIND.INI", "home/skins/mine/pop.wav"} < in_page(
        "site"
    ).keys()
    assert (
        "<title>&lt;/title&gt;&lt;script&gt;&amp;</title>"
        in Path("site/index.html").read_text()
    )
    assert (
        contents("site/retropegs.zip")["index.html"]
        == Path("site/index.html").read_bytes()
    )
    for name, data in carried.items():
        write(tmp_path / "unpacked" / name, data)
    game = Driver("--game-dir unpacked")
    game.win()
    assert (game.state["skin"], game.sounds[-2:], game.warnings) == (
        "mine",
        ["pop.wav", "TADA.WAV"],
        [],
    )


def test_namesakes_and_dot_folders_arrive_and_a_skin_with_a_local_path_does_not(
    cli, home
):
    write(home / "skins.yaml", "sounds: {win: one/a.wav, lose: two/a.wav}")
    sounds = [
        write(home / f"{name}/a.wav", wav_bytes(rate=rate))
        for name, rate in (("one", 8000), ("two", 9000))
    ]
    write(
        home / "skins/dot/skin.yaml",
        "format: 1\nextends: tabletop\ninclude: .more/a.yaml",
    )
    write(home / "skins/dot/.more/a.yaml", "title: Dot")
    write(
        home / "skins/leaky/skin.yaml",
        "format: 1\nextends: tabletop\nsounds: {win: /home/someone/a.wav}",
    )
    assert (
        "would publish a local path"
        in cli("export", "site", "--only", "dot", "leaky").err
    )
    files = contents("site/retropegs.pyxapp")
    mapped = json.loads(files["home/skins.yaml"])["sounds"]
    assert [files[f"home/{mapped[event]}"] for event in ("win", "lose")] == [
        path.read_bytes() for path in sounds
    ]
    assert (
        "home/skins/dot/.more/a.yaml" in files
        and "home/skins/leaky/skin.yaml" not in files
    )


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
    assert (result.status, cause in result.err, Path("site").exists()) == (
        2,
        True,
        False,
    )


def test_it_overwrites_only_what_it_wrote(cli, tmp_path):
    def export(*options, skin="tabletop"):
        return cli("export", "site", "--only", skin, *options)

    notes, page = (
        write(tmp_path / "site/CNAME", "mine"),
        write(tmp_path / "site/index.html", "mine"),
    )
    result = export()
    assert (
        result.status == 2
        and "index.html" in result.err
        and len(list(page.parent.iterdir())) == 2
    )
    page.unlink()
    assert export("--zip").status == export(skin="wohle").status == 0
    assert (
        "<title>Wohle" in page.read_text()
        and not (tmp_path / "site/retropegs.zip").exists()
    )
    write(page, "edited")
    assert export().status == 2 and (page.read_text(), notes.read_text()) == (
        "edited",
        "mine",
    )


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({}, ""),
        ({"wasm/pyxel.js": None}, "no pyxel.js"),
        ({"wasm/pyxel-2.9.9-abi3.whl": None}, "pyxel-2.9.9-abi3.whl"),
        (
            {"wasm/pyxel.js": LOADER.replace("2.9.9", "2.6.2")},
            "too old; the game needs pyxel 2.9.9",
        ),
        ({"full/pyodide.asm.wasm": None}, "pyodide.asm.wasm"),
        ({"full/pyodide.js": "9.9.9"}, "needs Pyodide 1.2.3"),
    ],
)
def test_a_runtime_folder_is_checked_and_copied(cli, tmp_path, fault, cause):
    files = {
        "wasm/pyxel.js": LOADER,
        "wasm/pyxel.css": "",
        "wasm/images/logo.png": "",
        "wasm/pyxel-2.9.9-abi3.whl": "",
    }
    for name, text in (
        files | {f"full/{name}": "1.2.3" for name in PYODIDE} | fault
    ).items():
        if text is not None:
            write(tmp_path / "runtime" / name, text)
    result = cli("export", "site", "--runtime", "runtime", "--only", "wohle")
    assert (
        cause in result.err
        and result.status == (2 if fault else 0)
        and Path("site").exists() != bool(fault)
    )
    if not fault:
        assert (
            "https:"
            not in Path("site/index.html").read_text()
            + Path("site/runtime/pyxel.js").read_text()
        )
        assert Path("site/runtime/pyodide/v1.2.3/pyodide.asm.wasm").exists()


def test_a_link_has_a_preview_and_the_page_can_go_on_a_home_screen(cli):
    cli(
        "export",
        "site",
        "--zip",
        "--only",
        "wohle",
        "--language",
        "de",
        "--url",
        "https://example.org/a&b",
    )
    page, manifest = (
        Path("site/index.html").read_text(),
        json.loads(Path("site/manifest.json").read_text()),
    )
    assert (
        '<html lang="de">' in page
        and 'content="https://example.org/a&amp;b/preview.png"' in page
    )
    sizes = [Image.open(f"site/{icon['src']}").size for icon in manifest["icons"]]
    assert sizes == [(192, 192), (512, 512)] and Image.open(
        "site/preview.png"
    ).size == (1200, 630)
    with zipfile.ZipFile("site/retropegs.zip") as archive:
        assert {entry.external_attr >> 16 & 0o777 for entry in archive.infolist()} == {
            0o644
        }
    assert cli("export", "site", "--url", "example.org").status == 2
