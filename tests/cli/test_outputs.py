"""No command overwrites a file that it did not write, or leaves half of one."""

import os

import pytest

from tests.support.driver import write

COMMANDS = {
    "photo.png": "screenshot photo.png",
    "voice.wav": "sounds render tick voice.wav",
    "photos.zip": "skins pack mine photos.zip",
    "notes.txt": "screenshot other.png --script script --log notes.txt",
}


@pytest.fixture(autouse=True)
def inputs(cli, tmp_path):
    write(tmp_path / "script", "key 1")
    cli("skins", "new", "mine", "--from", "none")


@pytest.mark.parametrize("name", COMMANDS)
def test_only_its_own_file_is_replaced(cli, tmp_path, name):
    file = write(tmp_path / name, "somebody's")
    result = cli(*COMMANDS[name].split())
    assert result.status == 2
    assert file.read_text() == "somebody's"
    assert f"{name} is there already" in result.err
    file.unlink()
    assert [cli(*COMMANDS[name].split()).status for _ in range(2)] == [0, 0]


def test_a_pack_replaces_another_skins_only_when_told_to(cli):
    cli("skins", "new", "other", "--from", "none")
    cli("skins", "pack", "other", "a.zip")
    assert cli("skins", "pack", "mine", "a.zip").status == 2
    assert cli("skins", "pack", "mine", "a.zip", "--replace").status == 0


@pytest.mark.parametrize("name", list(COMMANDS)[:3])
def test_a_full_disk_leaves_the_old_file_whole(cli, tmp_path, monkeypatch, name):
    def refuse(_):
        raise OSError(28, "No space left on device")

    def contents():
        files = [path for path in tmp_path.iterdir() if path.is_file()]
        return {path.name: path.read_bytes() for path in files}

    command = COMMANDS[name].split()
    cli(*command)
    before = contents()
    monkeypatch.setattr(os, "fsync", refuse)
    assert f"{name} cannot be written: no space left" in cli(*command).err
    assert contents() == before
