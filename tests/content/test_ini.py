"""MMIND.INI, in all the ways that people write it."""

import pytest

from tests.support.driver import Driver, wav_bytes, write

CLEAN = "[Sounds]\r\nWin=Olé.WAV\r\nLose=boo hoo.wav\r\n"
ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
# Text is saved as UTF-8.
SAVED_AS = {
    "clean": CLEAN,
    **{name: CLEAN.encode(name) for name in ENCODINGS},
    "unix": CLEAN.replace("\r", ""),
    "old mac": CLEAN.replace("\n", ""),
    "ctrl-z": CLEAN.rstrip() + "\x1a\x1a",
    "upper": CLEAN.upper(),
    "spaces": " [ sounds ] ; mine\n\tWIN =  olé.wav  \n lose\t= boo hoo.wav",
    "quotes": "[Sounds]\nWin=\"olé.wav\"\nLose='boo hoo.wav' ; sad",
    "comments": (
        "; Win=no\n[Sounds]\n;Win=no\n# Win=no\nWin=olé.wav ;yay\nLose=boo hoo.wav;aw"
    ),
    "hashes": "[Sounds]\nWin=olé.wav #yay\nLose=boo hoo.wav # aw",
    "dos paths": b"[Sounds]\nWin=C:\\GAMES\\OL\xc9.WAV\nLose=.\\boo hoo.wav",
    "win.ini": '[Sounds]\nWin=olé.wav, You won\nLose="boo hoo.wav",You lost, sadly',
    "first wins": f"[Other]\nWin=no\n{CLEAN}Win=no\n[More]\nLose=no",
}


@pytest.fixture(autouse=True)
def wavs(home):
    for name in ("olé.wav", "Boo Hoo.wav"):
        write(home / name, wav_bytes())


def heard():
    """Win one game and give up the next, and return the two sounds."""
    game = Driver()
    game.win()
    game.do("key enter", "key f2", "key alt+p", "key g")
    assert game.warnings == []
    return game.sounds[-2:]


def save_lose(sound):
    Driver().do(
        "key alt+o",
        "key c",
        'click "Lose"',
        "wheel -9 files",
        f'click "{sound}"',
        "click save",
    )


@pytest.mark.parametrize("kind", SAVED_AS)
@pytest.mark.thorough
def test_every_way_of_saving_means_the_same(home, kind):
    write(home / "mmind.Ini", SAVED_AS[kind])
    assert heard() == ["olé.wav", "Boo Hoo.wav"]
    save_lose("buzz")
    assert heard() == ["olé.wav", "buzz"]
    assert [path.name for path in home.glob("*.[iI]*")] == ["mmind.Ini"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_saving_changes_one_value_and_no_other_byte(home, encoding):
    text = (
        "; café\r\n[Window]\r\nX=10\r\n\r\n"
        "[sounds]\r\nLOSE = {} ; aw\r\nVolume=3\r\nWin=gone.wav\r\n\x1a"
    )
    file = write(home / "MMIND.INI", text.format("sad"), encoding)
    save_lose("buzz")
    assert file.read_bytes() == text.format("buzz").encode(encoding)


def test_a_missing_section_goes_at_the_end(home):
    file = write(home / "MMIND.INI", "[Window]\r\nX=10")
    save_lose("buzz")
    assert file.read_bytes() == b"[Window]\r\nX=10\r\n\r\n[Sounds]\r\nLose=buzz\r\n"


def test_the_peg_sound_is_not_the_inis_to_change(home):
    write(home / "MMIND.INI", "[Sounds]\nPeg=buzz\nWin=")
    game = Driver()
    game.win()
    assert game.sounds == ["click"] * 4


@pytest.mark.parametrize("damage", [bytes(3), bytes(512), b"\0;\0", b"a\0b"])
def test_a_choice_can_be_saved_into_a_file_of_zeros(home, damage):
    write(home / "MMIND.INI", damage)
    save_lose("buzz")
    assert heard() == ["applause", "buzz"]
