"""WAV files of every kind, sound and damaged."""

import random
import struct

import pytest

from tests.support.driver import Driver, link, tone, wav_bytes, write
from tests.support.listening import samples_of, strength

PLAIN = wav_bytes()
VALUES = struct.unpack("<5512h", tone(11025))
SQUARE = [value > 0 for value in VALUES]
GUID = bytes.fromhex("0100000000001000800000aa00389b71")
MS_TABLE = struct.pack(
    "<HHH14h", 32, 2, 7, 256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208, 392, -232
)

PLAYABLE = {
    "16 bits": PLAIN,
    "8 bits": wav_bytes(bytes(128 + value // 256 for value in VALUES), bits=8),
    "12 bits": wav_bytes(bits=12, block=2),
    "two minutes": wav_bytes(tone(11025, seconds=1) * 120),
    "24 bits": wav_bytes(
        b"".join(struct.pack("<xh", value) for value in VALUES), bits=24
    ),
    "stereo float": wav_bytes(
        b"".join(struct.pack("<2f", v / 4e4, v / 4e4) for v in VALUES),
        3,
        bits=32,
        channels=2,
    ),
    "extensible": wav_bytes(kind=0xFFFE, extra=struct.pack("<HHI", 22, 16, 4) + GUID),
    "mu-law": wav_bytes(bytes(0x90 if high else 0x10 for high in SQUARE), 7, bits=8),
    "a-law": wav_bytes(bytes(0xA5 if high else 0x25 for high in SQUARE), 6, bits=8),
    # Blocks that are nearly all header carry the tone without an encoder.
    "ms adpcm": wav_bytes(
        b"".join(
            struct.pack("<B3hB", 0, 16, VALUES[n + 1], VALUES[n], 0)
            for n in range(0, 5500, 4)
        ),
        2,
        bits=4,
        block=8,
        extra=MS_TABLE[:2] + struct.pack("<H", 4) + MS_TABLE[4:],
    ),
    "ima adpcm": wav_bytes(
        b"".join(struct.pack("<h6x", value) for value in VALUES[::9]),
        0x11,
        bits=4,
        block=8,
        extra=b"\2\0\x09\0",
    ),
    "rf64": b"RF64" + PLAIN[4:40] + b"\xff" * 4 + PLAIN[44:],
    "extensible ima adpcm": wav_bytes(
        b"".join(struct.pack("<h6x", value) for value in VALUES[::9]),
        0xFFFE,
        bits=4,
        block=8,
        extra=struct.pack("<HHIH", 22, 4, 4, 0x11) + GUID[2:],
    ),
    "cut short": PLAIN[:-1],
    "riff size too small": PLAIN[:4] + struct.pack("<I", 20) + PLAIN[8:],
    "streamed": PLAIN[:4] + b"\xff" * 4 + PLAIN[8:40] + b"\xff" * 4 + PLAIN[44:],
    "sizes never written": PLAIN[:4] + bytes(4) + PLAIN[8:40] + bytes(4) + PLAIN[44:],
    "odd chunk, unpadded": wav_bytes(before_data=b"LIST\5\0\0\0hello"),
    "odd chunk, padded": wav_bytes(before_data=b"LIST\5\0\0\0hello\0"),
}
UNPLAYABLE = {
    "GSM": wav_bytes(kind=0x31, bits=0, block=65),
    "sample rate is 0": wav_bytes(rate=0),
    "not a WAV file": b"RIFLE practice on Tuesday",
    "it is an AIFF sound": b"FORM\0\0\0\0AIFF",
    "empty": b"",
    "no sound": PLAIN[:44],
    "header is missing": PLAIN[:20],
    "limit of 180 seconds": wav_bytes(bytes(400_000), rate=1000),
}


def after_a_win(home, name):
    write(home / "MMIND.INI", f"[Sounds]\nWin={name}")
    game = Driver()
    for _ in range(2):
        game.win()
        game.do("key enter", "key f2")
    return game


@pytest.mark.parametrize("kind", PLAYABLE)
@pytest.mark.thorough
def test_files_that_a_media_player_plays(cli, home, kind):
    write(home / "a.wav", PLAYABLE[kind])
    assert cli("sounds", "render", "a.wav", "out.wav").err == ""
    assert strength(samples_of("out.wav")[:4000], 440) > 0.05


@pytest.mark.parametrize("cause", UNPLAYABLE)
def test_an_unplayable_file_gives_one_message_and_the_built_in_sound(home, cause):
    write(home / "bad.wav", UNPLAYABLE[cause])
    game = after_a_win(home, "bad.wav")
    (message,) = game.warnings
    assert "bad.wav" in message
    assert cause in message
    assert message in game.labels
    assert game.sounds.count("applause") == 2


def test_missing_and_oversized_files(home):
    assert "gone.wav is not in" in after_a_win(home, "gone.wav").warnings[0]
    with (home / "huge.wav").open("wb") as file:
        file.truncate(33 << 20)
    assert "limit of 32 MB" in after_a_win(home, "huge.wav").warnings[0]


@pytest.mark.parametrize("name", ["../far.wav", "..\\far.wav", "{far}", "link.wav"])
def test_a_file_names_no_sound_outside_the_game_directory(home, name):
    far = write(home.parent / "far.wav", PLAIN)
    if name == "link.wav":
        link(home / name, far)
    game = after_a_win(home, name.format(far=far))
    assert game.sounds[-1] == "applause"
    assert len(game.warnings) == 1


@pytest.mark.thorough
def test_no_damaged_header_gets_past_as_a_crash(cli, home):
    chance = random.Random(5)
    statuses = set()
    for _ in range(150):
        data = bytearray(chance.choice(list(PLAYABLE.values()))[:3000])
        for _ in range(2):
            byte = chance.choice([0, 1, 255, chance.randrange(256)])
            data[chance.randrange(12, 64)] = byte
        write(home / "a.wav", bytes(data))
        statuses.add(cli("sounds", "render", "a.wav", "out.wav").status)
    assert statuses == {0, 2}


@pytest.mark.parametrize("name", ["ta\xa0da.wav", " tada.wav", "ta, da.wav"])
def test_odd_names_can_be_chosen_in_every_way(cli, home, name):
    write(home / name, PLAIN)
    assert cli("sounds", "set", "lose", name).status == 0
    game = Driver()
    game.do("key alt+o", "key c", f'click "{name}"', "click save")
    game.win()
    game.do("key f2", "key alt+p", "key g")
    assert game.sounds[-2:] == [name, name]
    assert game.warnings == []
