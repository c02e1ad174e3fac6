"""`skins add`, a dropped zip, and what lies in `skins/` unused."""

import zipfile
from pathlib import Path

import pytest

from tests.support.driver import Driver, write
from tests.support.marks import thorough

SKIN = "format: 1\nextends: win31\ninclude: more/colours.yaml"
FILES = {"skin.yaml": SKIN, "more/colours.yaml": "palette: {desktop: red}"}


def zipped(files, inside="", name="reef.zip"):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in files.items():
            archive.writestr(inside + path, text)
    return Path(name)


def written(folder):
    return sorted(
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*")
        if path.is_file()
    )


@pytest.mark.parametrize(
    "inside",
    [thorough(""), thorough("reef/"), "download-main/skins/reef/", thorough("reef\\")],
)
def test_a_zip_however_it_is_nested(cli, home, inside):
    zipped(FILES | {"__MACOSX/._skin.yaml": "x", ".DS_Store": "x"}, inside)
    assert cli("skins", "add", "reef.zip").status == 0
    assert written(home) == ["skins/reef/more/colours.yaml", "skins/reef/skin.yaml"]
    assert Driver("--skin reef").picture().getpixel((0, 0)) == (255, 0, 0)


def test_a_macs_litter_does_not_count_towards_the_limit_of_files(cli, home):
    notes = {f"notes/{n}.txt": "" for n in range(600)}
    litter = {f"__MACOSX/notes/._{n}.txt": "x" for n in range(600)}
    zipped(FILES | notes | litter, "")
    assert cli("skins", "add", "reef.zip").status == 0
    assert len(written(home)) == len(FILES | notes)


def test_a_folder_is_copied_and_nothing_is_replaced(cli, home):
    for path, text in FILES.items():
        write(Path("outer/reef", path), text)
    assert cli("skins", "add", "outer").status == 0
    file = write(home / "skins/reef/skin.yaml", "mine")
    for source in (
        "outer",
        zipped(FILES, "REEF/"),
        zipped(FILES, "wohle/", "other.zip"),
    ):
        assert "already" in cli("skins", "add", source).err
    assert file.read_text() == "mine"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (FILES | {"../out.txt": "x"}, "outside"),
        (FILES | {"/out.txt": "x"}, "outside"),
        (FILES | {"aux.txt": "x"}, "Windows"),
        (FILES | {"big": bytes(65 << 20)}, "limit of 64 MB"),
        (FILES | {str(n): "" for n in range(1000)}, "limit of 1000 files"),
        ({"readme.txt": "x"}, "no skin.yaml"),
        ({"a/skin.yaml": SKIN, "b/skin.yaml": SKIN}, "several skins (a, b)"),
        ({"skin.yaml": SKIN}, "skin.yaml:3:10: 'more/colours.yaml' is missing"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_and_leaves_nothing(cli, home, files, cause):
    result = cli("skins", "add", zipped(files))
    assert result.status == 2
    assert "reef.zip" in result.err
    assert cause in result.err
    assert written(home.parent) == ["reef.zip"]


def test_a_zip_that_is_cut_short_or_is_none(cli):
    for data, cause in (
        (zipped(FILES).read_bytes()[:99], "zip file"),
        (b"Rar!....", "RAR archive"),
    ):
        assert cause in cli("skins", "add", write(Path("a.zip"), data)).err


def test_dropping_a_zip_adds_it_but_not_in_a_kiosk(home):
    Driver("--kiosk").do(f"drop {zipped(FILES)}")
    assert written(home) == []
    game = Driver()
    game.do("drop reef.zip", "key alt+o", "key o", 'click "reef"', "click ok")
    assert game.state["skin"] == "reef"


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("skins/reef/reef/skin.yaml", "too deep"),
        ("skins/reef.zip", "skins add"),
        ("skins/reef/skin.yaml.txt", "rename it to skin.yaml"),
        ("skins/reef.yaml", "a folder of its own"),
        ("skins.yml", "rename it to skins.yaml"),
    ],
)
def test_nothing_is_ignored_in_silence(cli, home, name, advice):
    file = write(home / name, SKIN)
    commands = (
        ("skins", "list"),
        ("skins", "check", "wohle"),
        ("screenshot", "a.png", "--skin", "reef"),
    )
    for said in (*(cli(*command).err for command in commands), *Driver().warnings):
        assert str(file) in said
        assert advice in said


def test_a_folder_with_any_name_can_be_the_default(cli, tmp_path):
    write(tmp_path / "Skin #2/skin.yaml", "format: 1\nextends: wohle")
    assert cli("skins", "use", tmp_path / "Skin #2").status == 0
    assert Driver().state["skin"] == "Skin #2"
