"""An export depends only on the settings and the options, and says what it made."""

import shlex
from pathlib import Path

import pytest

from tests.support.driver import Driver, wav_bytes, write

pytestmark = pytest.mark.thorough


def files_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.mark.parametrize("options", ["", "--only hotdog win31"])
def test_playing_changes_nothing_in_the_next_export(cli, home, options):
    first = cli("export", "before", *options.split())
    game = Driver("--persist")
    game.do("click menu.game", "click menu.game.rules.game2", "skin win31 800x600")
    game.do("key f8", "key f8")
    game.exit()
    assert Driver("--persist").state["skin"] == "hotdog"
    second = cli("export", "after", *options.split())
    assert first.out.startswith("Opens in:    win31 (Master Mind), at 640x480\n")
    assert second.out == first.out.replace("before", "after")
    assert files_in("after") == files_in("before")


def test_it_says_what_went_in_what_to_upload_and_how_to_see_it(cli, home):
    write(home / "skins.yaml", "skin: wohle\nlanguage: de\nsounds: {win: tada.wav}")
    write(home / "tada.wav", wav_bytes())
    write(home / "skins/mine/skin.yaml", "format: 2\nextends: wohle")
    printed = cli("export", "my site", "--kiosk", "--only", "mine", "wohle").out
    contents, files, looking = (part.splitlines() for part in printed.split("\n\n"))
    assert contents == [
        "Opens in:    wohle (Wohle), at 320x256",
        "Other skins: mine",
        "Languages:   en, de, pl; it starts in de",
        "Mode:        kiosk",
        "Your files:  skins/mine/, tada.wav",
    ]
    not_for_a_server = {"retropegs.pyxapp", ".retropegs-export.json"}
    to_upload = set(files[1].strip().split(", "))
    assert to_upload == files_in("my site").keys() - not_for_a_server
    assert shlex.split(looking[-1])[-2:] == ["--directory", "my site"]
