"""MP3, Ogg Vorbis and FLAC, as their usual encoders write them."""

import subprocess

import pytest

from tests.conftest import needs
from tests.support.driver import Driver, tone, wav_bytes, write
from tests.support.listening import samples_of, strength

ENCODERS = {
    "mp3": ["lame", "--quiet", "--tt", "A title", "--add-id3v2", "in.wav"],
    "ogg": ["oggenc", "--quiet", "in.wav", "-o"],
    "flac": ["flac", "--silent", "in.wav", "-o"],
}
every_kind = pytest.mark.parametrize("kind", ENCODERS)


def encoded(home, kind, samples):
    needs(ENCODERS[kind][0])
    write(home / "in.wav", wav_bytes(samples))
    subprocess.run([*ENCODERS[kind], f"a.{kind}"], cwd=home, check=True)
    return home / f"a.{kind}"


@every_kind
def test_it_plays_wherever_a_wav_does(cli, home, tmp_path, kind):
    file = encoded(home, kind, tone(11025))
    levels = []
    for name in ("in.wav", file.name):
        assert cli("sounds", "render", name, "out.wav").err == ""
        levels.append(strength(samples_of("out.wav")[3000:7000], 440))
    assert levels[1] == pytest.approx(levels[0], rel=0.15)
    outside = file.rename(tmp_path / file.name)
    game = Driver()
    game.do(
        f'drop "{outside}"',
        "key alt+o",
        "key c",
        f'click "{file.name}"',
        "click save",
    )
    game.win()
    assert game.sounds[-1] == file.name
    assert game.warnings == []


@every_kind
def test_one_that_is_too_long_is_refused_before_it_is_decoded(cli, home, kind):
    file = encoded(home, kind, bytes(2 * 11025 * 200))
    assert "limit of 180 seconds" in cli("sounds", "play", file).err
    write(home / "MMIND.INI", f"[Sounds]\nWin={file.name}")
    game = Driver()
    game.win()
    assert game.sounds[-1] == "applause"


def test_an_mp3_inside_a_wav_plays(cli, home):
    mp3 = encoded(home, "mp3", tone(11025)).read_bytes()
    write(home / "b.wav", wav_bytes(mp3, kind=0x55, bits=0, block=1))
    assert cli("sounds", "render", "b.wav", "out.wav").err == ""
