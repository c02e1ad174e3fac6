import errno
import os

import pytest

from tests.support.driver import Driver, wav_bytes, write


@pytest.fixture
def game(home):
    for name in ("TADA.WAV", "chord.wav"):
        write(home / name, wav_bytes())
    game = Driver()
    game.do('click "Option"', 'click "Configure Sounds..."')
    return game


def rows(game, list_, selected=False):
    parts = (
        part
        for id_, part in game.parts.items()
        if id_.startswith(f"{list_}.") and part["label"]
    )
    return [part["label"] for part in parts if part["selected"] or not selected]


def test_the_lists(game, home):
    assert rows(game, "events") == ["Win", "Lose"]
    assert rows(game, "files")[:3] == ["chord.wav", "TADA.WAV", "applause"]
    game.do("wheel 9 files")
    assert rows(game, "files")[-1] == "<none>"
    assert str(home) in game.labels


def test_a_choice_holds(game, home):
    game.do('click "TADA.WAV"', 'click "Lose"')
    assert rows(game, "files", selected=True) == ["hahaha"]
    game.do("wheel 9 files", 'click "<none>"')
    assert not game.parts["test"]["enabled"]
    game.do('click "Win"')
    assert rows(game, "files", selected=True) == ["TADA.WAV"]
    assert not (home / "MMIND.INI").exists()
    game.do('click "Save"')
    saved = (home / "MMIND.INI").read_bytes()
    assert saved == b"[Sounds]\r\nWin=TADA.WAV\r\nLose=none\r\n"
    for run in (game, Driver()):
        run.win()
        assert run.sounds[-1] == "TADA.WAV"


def test_a_skins_own_sound_is_shown_and_can_be_given_to_the_other_event(home):
    write(
        home / "skins/mine/skin.yaml",
        "format: 1\nextends: win31\nsounds: {lose: own.wav}",
    )
    write(home / "skins/mine/own.wav", wav_bytes())
    game = Driver("--skin mine")
    game.do("key alt+o", "key c", 'click "Lose"')
    assert rows(game, "files", selected=True) == ["own.wav"]
    game.do('click "Win"', "wheel 9 files", 'click "own.wav"', "click save")
    game.win()
    assert game.sounds[-1] == "own.wav"


def test_test_and_double_click_play_and_cancel_changes_nothing(game, home):
    game.do(
        'click "Test"',
        'double-click "chord.wav"',
        'double-click "Lose"',
        'click "Cancel"',
    )
    assert game.sounds == ["applause", "chord.wav", "hahaha"]
    assert game.cues[-1].sound is None
    game.win()
    assert game.sounds[-1] == "applause"
    assert not (home / "MMIND.INI").exists()


@pytest.mark.parametrize("number", [errno.EROFS, errno.ENOSPC])
def test_a_failed_save_gives_a_message_box_and_loses_nothing(
    game, home, monkeypatch, number
):
    def refuse(_):
        raise OSError(number, os.strerror(number))

    file = write(home / "MMIND.INI", "[Sounds]\nWin=sad")
    monkeypatch.setattr(os, "fsync", refuse)
    game.do('click "TADA.WAV"', 'click "Save"')
    assert f"Cannot save MMIND.INI: {os.strerror(number).lower()}." in game.labels
    assert file.read_text() == "[Sounds]\nWin=sad"
    assert not list(home.glob(".*.tmp"))
    game.do("key enter")
    assert rows(game, "files", selected=True) == ["TADA.WAV"]


def test_a_dropped_file_is_copied_and_replaces_nothing(game, home, tmp_path):
    before = (home / "TADA.WAV").read_bytes()
    dropped = write(tmp_path / "tada.wav", wav_bytes(rate=8000))
    game.do(
        f"drop {dropped}",
        f"drop {dropped}",
        f"drop {write(tmp_path / 'notes.wav', 'text')}",
    )
    assert rows(game, "files")[:4] == [
        "chord.wav",
        "tada-2.wav",
        "TADA.WAV",
        "applause",
    ]
    assert (home / "TADA.WAV").read_bytes() == before
    assert (home / "tada-2.wav").read_bytes() == dropped.read_bytes()
    assert game.warnings == [
        (
            "notes.wav cannot be played: not a WAV file; save it as WAV, MP3, "
            "Ogg Vorbis or FLAC"
        )
    ]
