"""A skin from its making to its removal, and the files that people really bring."""

import io
import random
import re
import sys
import unicodedata
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from tests.cli.test_commands import without_devices
from tests.support.driver import ROOT, Driver, block_font, colours, write
from tests.support.marks import thorough

CHILD = "format: 1\nextends: win31\nprofiles: null\n"
KEYPAD = (
    "{type: keypad, rect: [5, 5, 24, 24], step: [22, 22], columns: 3, characters: abc}"
)


def png(size=(32, 32), colour="red"):
    Image.new("RGB", size, colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def zip_without_flags(files, encoding="utf-8"):
    """As Debian's zip writes names, or in `cp437` as Windows does."""
    stand_ins = {
        f"{number}".ljust(len(name.encode(encoding)), "~"): name
        for number, name in enumerate(files)
    }
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for stand_in, name in stand_ins.items():
            archive.writestr(stand_in, files[name])
    raw = data.getvalue()
    for stand_in, name in stand_ins.items():
        raw = raw.replace(stand_in.encode(), name.encode(encoding))
    return write(Path("given.zip"), raw)


@pytest.fixture
def mine(home):
    return lambda text, name="mine": write(home / f"skins/{name}/skin.yaml", text)


@pytest.fixture
def starter(cli, home):
    cli("skins", "new", "mine", "--from", "none")
    return home / "skins/mine/skin.yaml"


@pytest.mark.thorough
def test_made_translated_packed_added_updated_and_removed(cli, starter, tmp_path):
    write(starter.parent / "languages/ru.bdf", block_font("Да"))
    write(starter.parent / "languages/ru.yaml", "language: {font: ru.bdf}\nCheck: Да")
    friend = ("--game-dir", tmp_path / "friend")
    assert cli("skins", "pack", "mine").status == 0
    assert cli("skins", "add", "mine.zip", *friend).status == 0
    game = Driver(f"--skin mine --language ru --game-dir {friend[1]}")
    assert game.parts["check"]["label"] == "Да"
    assert not any(font.lacks(text) for text, font in game.layout.written)
    first = starter.read_text()
    write(starter, first.replace('title: "mine"', "title: Second"))
    cli("skins", "pack", "mine", "out/two.zip")
    assert "--replace" in cli("skins", "add", "out/two.zip", *friend).err
    assert cli("skins", "add", "out/two.zip", "--replace", *friend).status == 0
    assert "Second" in cli("skins", "list", *friend).out
    assert cli("skins", "remove", "mine", *friend).status == 0
    listed = cli("skins", "list", *friend)
    assert "mine" not in listed.out
    assert listed.err == ""
    assert (friend[1] / "backups/1/mine/skin.yaml").read_text() == first
    assert cli("skins", "add", friend[1] / "backups/2/mine", *friend).status == 0


def test_a_broken_skin_is_not_packed_and_replaces_nothing(cli, mine):
    file = mine(CHILD)
    write(Path("new/mine/skin.yaml"), CHILD + "nonsense: 1")
    assert cli("skins", "add", "new/mine", "--replace").status == 2
    assert file.read_text() == CHILD
    assert cli("skins", "pack", "new/mine").status == 2
    assert not Path("mine.zip").exists()


def test_what_is_shipped_or_extended_is_not_removed(cli, mine):
    file = mine(CHILD)
    mine("format: 1\nextends: mine", "heir")
    assert "extend it: heir" in cli("skins", "remove", "mine").err
    assert file.exists()
    assert "shipped" in cli("skins", "remove", "wohle").err


def test_a_language_is_added_with_its_font(cli, home):
    write(Path("ru.bdf"), block_font("Да"))
    file = write(Path("ru.yaml"), "language: {font: ru.bdf}\nCheck: Да")
    assert cli("skins", "add", file).status == 0
    assert Driver("--language ru").parts["check"]["label"] == "Да"
    assert "--replace" in cli("skins", "add", write(file, "Check: Da")).err
    assert cli("skins", "add", write(file, "Check: '{x}'"), "--replace").status == 2
    assert cli("skins", "add", write(file, "Check: Da"), "--replace").status == 0
    assert "Да" in (home / "backups/1/ru.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("form", "encoding"), [("NFC", "utf-8"), ("NFD", "utf-8"), ("NFC", "cp437")]
)
def test_names_in_a_zip(cli, home, form, encoding):
    files = {
        "Océan/skin.yaml": CHILD + "sprites: {logo: {file: grün.png}}",
        "Océan/grün.png": png(),
        "Océan/Icon\r": "",
        "Océan/skin.yaml:Zone.Identifier": "x",
        "Océan/._skin.yaml": "x",
    }
    given = zip_without_flags(
        {unicodedata.normalize(form, name): data for name, data in files.items()},
        encoding,
    )
    assert cli("skins", "add", given).status == 0
    assert sorted(path.name for path in (home / "skins/Océan").iterdir()) == [
        "grün.png",
        "skin.yaml",
    ]


def test_a_deep_zip_is_refused(cli):
    deep = zip_without_flags({"a/" * 30_000 + "skin.yaml": CHILD})
    assert "limit of 16" in cli("skins", "add", deep).err


@pytest.mark.thorough
def test_a_picture_of_many_colours_is_reduced(cli, mine):
    picture = Image.new("RGB", (120, 56))
    picture.putdata([(2 * x, 4 * y, x + y) for y in range(56) for x in range(120)])
    picture.save(
        mine(CHILD + "sprites: {logo: {file: logo.png}}").with_name("logo.png")
    )
    assert (
        "note: logo.png has too many colours, so they are reduced to 64"
        in cli("skins", "check", "mine").out
    )
    shown = colours(Driver("--skin mine").picture())
    usual = colours(Driver("--profile 640x480").picture())
    assert len(shown - usual) > 50


def test_a_picture_that_is_cut_short_is_refused(cli, mine):
    noise = Image.frombytes("L", (400, 400), random.Random(1).randbytes(160_000))
    data = io.BytesIO()
    noise.save(data, "PNG")
    file = mine(CHILD + "sprites: {logo: {file: a.png}}")
    write(file.with_name("a.png"), data.getvalue()[:-2000])
    said = cli("skins", "check", "mine").err
    assert "a.png: the PNG file is damaged: it is cut short" in said


def test_values_are_filled_in_once(mine):
    mine('format: 1\nextends: wohle\nphrases: {lost_time: "{sta{status}tus}"}')
    game = Driver("--skin mine")
    game.do("click timer", "wait 31")
    assert game.parts["status"]["label"] == "{status}"


def test_a_window_may_be_called_menu(mine):
    button = "{type: button, rect: [0, 0, 0, 0], label: Go, action: hint}"
    window = f"{{at: [0, 0], size: [60, 30], widgets: {{go: {button}}}}}"
    mine(CHILD + f"game: {{windows: [menu, main]}}\nwindows: {{menu: {window}}}")
    game = Driver("--skin mine")
    assert game.do("click menu.game", "move go", "click go")[0]["event"] == "hint"


def test_hardware_that_cannot_show_the_plain_look_is_one_error(cli, starter):
    text = (
        re.sub('"#.{6}"', '"#FFFFFF"', starter.read_text())
        + "hardware: {colours: 2, bits: 1}\n"
    )
    (error,) = cli("skins", "check", write(starter, text).parent).err.splitlines()
    assert error.startswith(f"{starter}:{text.count(chr(10))}:")
    assert "pegs.colours" in error


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[12, 36, 168, 26]", "[12, 36, 168, 28]", "its rows overlap"),
        thorough(
            "      more: {type",
            f"      k: {KEYPAD}\n      more: {{type",
            "keys of 'k' overlap",
        ),
        ("# See it", "```yaml\n# See it", "Markdown fence"),
        thorough(
            "[3, 363, 55, 35]",
            "[3, 363, 55, 14]",
            "'check' is 55x14 in the upright layout, too small for a finger",
        ),
    ],
)
def test_the_check_names_the_cause(cli, starter, old, new, cause):
    write(starter, starter.read_text().replace(old, new, 1))
    assert cause in cli("skins", "check", "mine").err


def test_an_empty_skin(cli, mine):
    assert f"{mine('')}:1:1: it is empty" in cli("skins", "check", "mine").err


def test_the_starter_stands_upright_and_quits_to_the_desktop_that_opened_it(starter):
    assert Driver("--skin mine --kiosk --monitor 390x720").skin.is_upright
    game = Driver("--desktop")
    game.do("double-click icon.mine", "wait 5", "click more", "click quit", "wait 5")
    assert game.state["skin"] == "win31"
    assert game.state["phase"] == "desktop"


def test_a_shipped_font_by_name(cli, starter):
    def heights():
        written = Driver("--skin mine").layout.written
        return [font.height for text, font in written if text == "Guess 1 of 10"]

    write(starter, starter.read_text().replace("font: plain", "font: topaz"))
    assert 8 in heights()
    stretched = "fonts: {topaz: {file: topaz, stretch: [1, 2]}}"
    write(starter, starter.read_text() + stretched)
    assert 16 in heights()


@pytest.mark.parametrize("desktop", ["win31", "wohle"])
def test_a_skins_own_icon_is_on_both_desktops_in_their_colours(starter, desktop):
    before = Driver(f"--skin {desktop} --desktop")
    usual = before.picture("icon.mine")
    palette = colours(before.picture())
    write(starter.with_name("icon.png"), png((64, 64), "#FE8001"))
    write(starter, starter.read_text() + "icon: {file: icon.png}")
    after = Driver(f"--skin {desktop} --desktop")
    assert after.picture("icon.mine") != usual
    assert colours(after.picture()) <= palette


@pytest.mark.thorough
def test_a_chiptune_inside_a_skin(cli, mine):
    write(
        mine(CHILD).parent / "sounds/jingle.yaml",
        (ROOT / "retro/sounds/fanfare.yaml").read_bytes(),
    )
    assert "unknown sound" in cli("sounds", "render", "jingle", "a.wav").err
    assert cli("sounds", "render", "jingle", "a.wav", "--skin", "mine").status == 0
    assert Path("a.wav").stat().st_size > 10_000
    assert cli("sounds", "play", "jingle").status == 2
    played = without_devices(
        sys.executable, "-m", "retro", "sounds", "play", "jingle", "--skin", "mine"
    )
    assert played.returncode == 0
    assert played.stdout == ""
