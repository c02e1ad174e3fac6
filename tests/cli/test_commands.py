import json
import os
import subprocess
import sys

import pytest
from PIL import Image

from retro import __version__
from tests.conftest import install, needs
from tests.support.driver import ROOT, write


def test_version(cli):
    assert cli("--version").out == f"retropegs {__version__}\n"


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("screenshot a.png --skin amiga", "win31, wohle"),
        ("screenshot a.png --profile 900x700", "640x480, 800x600"),
        ("screenshot a.png --rules game3", "game1, game2, wohle"),
        ("screenshot a.png --code 1290", "4 digits, each from 1 to 6"),
        ("screenshot a.png --seed -1", "from 0 to 4294967295"),
        ("screenshot a.png --guesses 12345", "4 digits"),
        ("screenshot a.png --config gone.yaml", "gone.yaml"),
        ("screenshot home/skins.yaml/a.png", "cannot be written"),
        ("skins new con", "Windows keeps it"),
        ("export site --name LPT1.x", "Windows keeps it"),
        ("replay gone.txt", "gone.txt cannot be read"),
        ("solve", "--all"),
        ("skin list", "did you mean"),
        ("skins lst", "did you mean 'skins list'"),
        ("help exprot", "did you mean 'export'"),
        ("--colour", "--help"),
    ],
)
def test_wrong_usage_gets_one_line_with_the_choices(cli, home, words, advice):
    write(home / "skins.yaml", "")
    result = cli(*words.split())
    assert result.status == 2
    assert result.out == ""
    assert result.err.count("\n") == 1
    assert advice in result.err


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("clik check", "did you mean 'click'"),
        ("click", "click TARGET"),
        ("click timer", "not on screen"),
        ('click "Timer"', "Check"),
        ("wait soon", "wait SECONDS"),
        ("wait -1", "wait SECONDS"),
        ("key hyper+a", "ctrl, alt, shift"),
        ("pad z", "start"),
        ("guess 99", "4 digits"),
        ("skin wohle 640x480", "320x256"),
        ("options --seed 1", "first step"),
    ],
)
def test_a_bad_script_line_is_named(cli, tmp_path, line, advice):
    result = cli("replay", write(tmp_path / "s.txt", f"# a comment\nkey 1\n{line}\n"))
    assert result.status == 2
    assert "s.txt:3: " in result.err
    assert advice in result.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_scripts_as_people_save_them_and_options_that_override(cli, tmp_path, encoding):
    text = (
        "options --skin wohle --seed 7 # start\r\n"
        "\r\n"
        "\tCLICK “PLAY”  # go\r\n"
        "guess 7838\r\n"
        "state"
    )
    script = write(tmp_path / "s.txt", text, encoding)
    phases = [
        json.loads(cli("replay", script, *more).out.splitlines()[-1])["phase"]
        for more in ([], ["--seed", 8])
    ]
    assert phases == ["won", "playing"]


def test_a_slip_does_not_turn_another_file_into_a_picture(cli, tmp_path):
    file = write(tmp_path / "skin.yaml", "mine")
    assert cli("screenshot", file).status == 2
    assert cli("sounds", "render", "sad", file).status == 2
    assert file.read_text() == "mine"


def test_the_log_is_appended(cli, tmp_path):
    script = write(tmp_path / "s.txt", "key 1")
    outputs = [cli("replay", script, "--log", "log").out for _ in range(2)]
    assert (tmp_path / "log").read_text() == "".join(outputs) != ""


def test_a_screenshot_can_show_a_game_in_progress(cli):
    options = ("--skin", "wohle", "--seed", 1)
    cli("screenshot", "first.png", *options)
    cli("screenshot", "later.png", *options, "--guesses", "1234,56")
    first = Image.open("first.png").convert("RGB")
    later = Image.open("later.png").convert("RGB")
    assert first.size == (320, 256)
    assert first.getpixel((51, 238))[0] < 150
    assert later.getpixel((51, 238))[0] > 150


def without_devices(*command, **options):
    env = {
        k: v
        for k, v in os.environ.items()
        if "DISPLAY" not in k and not k.startswith(("SDL", "XDG"))
    }
    return subprocess.run(
        command,
        env=env | {"SDL_AUDIODRIVER": "none"},
        capture_output=True,
        text=True,
        timeout=60,
        **options,
    )


@pytest.mark.thorough
@pytest.mark.skipif(
    sys.platform != "linux", reason="other systems always have a display"
)
def test_no_display_is_one_message(installed):
    result = without_devices(installed)
    assert result.returncode == 1
    assert result.stdout == ""
    assert result.stderr.startswith("retropegs: there is no display")
    assert result.stderr.count("\n") == 1


@pytest.mark.thorough
def test_a_sound_with_no_audio_device_ends(installed):
    result = without_devices(installed, "sounds", "play", "click")
    assert result.returncode == 0
    assert result.stdout == ""


def test_python_m_reads_standard_input():
    result = without_devices(
        sys.executable,
        "-m",
        "retro",
        "replay",
        "-",
        "--code",
        "1111",
        input="guess 1111",
    )
    assert json.loads(result.stdout.splitlines()[-2]) == {
        "event": "win",
        "code": "1111",
        "guesses": 1,
    }


@pytest.mark.thorough
@pytest.mark.parametrize("words", ["skins words", "skins list", "replay script.txt"])
def test_a_closed_pipe_is_met_with_silence(installed, words, tmp_path):
    write(tmp_path / "script.txt", "state\n" * 50)
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        result = subprocess.run(
            [installed, *words.split()], stdout=pipe, stderr=subprocess.PIPE, timeout=60
        )
    assert result.returncode == 1
    assert result.stderr == b""


@pytest.mark.thorough
def test_an_install_from_a_git_url_plays(tmp_path):
    needs("git")
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    command = install(tmp_path / "env", f"git+file://{ROOT}")
    result = without_devices(
        command, "replay", "-", "--skin", "wohle", input="click play"
    )
    assert json.loads(result.stdout.splitlines()[0])["event"] == "start"
