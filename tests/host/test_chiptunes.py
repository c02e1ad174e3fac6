import itertools
import math

import pytest

from tests.support.driver import ROOT, Driver, tone, wav_bytes, write
from tests.support.listening import RATE, envelope, loudness, samples_of, strength
from tests.support.marks import thorough

SHIPPED = sorted(path.stem for path in (ROOT / "retro/sounds").glob("*.yaml"))


@pytest.fixture
def render(cli):
    def samples(name):
        assert cli("sounds", "render", name, "out.wav").status == 0
        return samples_of("out.wav")

    return samples


def loudest(samples):
    return 20 * math.log10(max(envelope(samples, 50)))


def at_depth(samples, bits):
    if bits == 8:
        return bytes(top ^ 128 for top in samples[1::2])
    return b"".join(
        samples[at : at + 2].rjust(bits // 8, b"\0") for at in range(0, len(samples), 2)
    )


@pytest.mark.parametrize("name", SHIPPED)
def test_no_tune_clips_and_all_are_about_as_loud(render, name):
    samples = render(name)
    assert 0.05 < len(samples) / RATE < 4
    # Half of full scale, so that any two can play together.
    assert 0.05 < max(map(abs, samples)) / 32768 < 0.5
    assert -28 < loudest(samples) < -19


@pytest.mark.parametrize("height", [600, 8000, 32767])
def test_wav_files_are_brought_to_the_same_loudness(render, home, height):
    write(home / "tone.wav", wav_bytes(tone(11025, height=height)))
    assert -26 < loudest(render("tone.wav")) < -23


@pytest.mark.parametrize("bits", [8, 16, 24])
def test_a_long_quiet_recording_is_made_louder_too(render, home, bits):
    write(
        home / "long.wav",
        wav_bytes(at_depth(tone(8000, height=1500) * 28, bits), rate=8000, bits=bits),
    )
    assert -26 < loudest(render("long.wav")) < -23


@pytest.mark.parametrize("bits", [thorough(8), 16, thorough(24)])
@pytest.mark.parametrize("height", [32767, -32768])
def test_one_bang_in_a_long_quiet_recording_does_not_clip(render, home, bits, height):
    quiet = tone(8000, height=1500)
    bang = height.to_bytes(2, "little", signed=True) * 40
    write(
        home / "long.wav",
        wav_bytes(at_depth(quiet * 6 + bang + quiet * 22, bits), rate=8000, bits=bits),
    )
    assert 0.55 < max(map(abs, render("long.wav"))) / 32768 < 0.7


def test_applause_is_a_swell_of_noise_around_the_pitch_of_hands(render):
    samples = render("applause")
    levels = envelope(samples, 100)
    assert 2.5 < len(samples) / RATE < 3.5
    assert max(levels[0], levels[-1]) < min(levels[5:18])
    pieces = [samples[at : at + 220] for at in range(RATE // 2, 2 * RATE, 1100)]
    energy = {
        pitch: sum(strength(piece, pitch) ** 2 for piece in pieces)
        for pitch in range(100, 8000, 100)
    }
    running = dict(zip(energy, itertools.accumulate(energy.values()), strict=True))
    low, middle, high = (
        min(p for p in running if running[p] > share * running[7900])
        for share in (0.1, 0.5, 0.9)
    )
    assert 600 <= low <= 1200 <= middle <= 1900 <= high <= 3200


def test_the_laugh_has_five_fading_notes_at_a_human_rate(render):
    levels = envelope(render("hahaha"), 10)
    loud = [level > max(levels) / 4 for level in levels]
    starts = [
        n for n in range(1, len(loud)) if loud[n] and not any(loud[max(0, n - 4) : n])
    ]
    peaks = [max(levels[start : start + 12]) for start in starts]
    assert len(starts) == 5
    assert peaks == sorted(peaks, reverse=True)
    assert 4.4 < 100 * 4 / (starts[-1] - starts[0]) < 5


def test_volume_is_a_setting(render, home):
    full = loudness(render("sad"))
    write(home / "skins.yaml", "volume: 25")
    assert loudness(render("sad")) == pytest.approx(full / 4, rel=0.02)


@pytest.mark.parametrize("place", ["sounds/beep.yaml", "Beep.YAML"])
def test_users_add_their_own(render, home, place):
    write(home / place, "voices: [{tone: square, mml: T120 O4 A4}]")
    assert strength(render("beep")[:2000], 440) > 0.1
    game = Driver("--sound win=beep")
    game.win()
    assert game.sounds[-1].lower() == "beep"


@pytest.mark.parametrize(
    ("voice", "cause"),
    [
        ("{tone: sqare, mml: C}", "did you mean 'square'"),
        ("{mml: '[C]'}", "a repeat needs a count"),
        ("{mml: '[[C]99]99'}", "not nested"),
        ("{mml: 'T1 [C1]99'}", "between 0 and 30 seconds"),
        ("{mml: 'O77 C'}", "bad.yaml:1:10: cannot read the MML at 'O77 C': the octave"),
        ("{mml: C0}", "a length is from 1 to 192"),
        ("{mml: ''}", "no note"),
        ("{mml: 'O9 > C'}", "cannot be played"),
        ("{mml: '@99 C'}", "its key 'tone'"),
    ],
)
def test_a_bad_chiptune_is_refused_with_its_cause(cli, home, voice, cause):
    write(home / "sounds/bad.yaml", f"voices: [{voice}]")
    result = cli("sounds", "render", "bad", "out.wav")
    assert result.status == 2
    assert cause in result.err
    assert "bad" in result.err
