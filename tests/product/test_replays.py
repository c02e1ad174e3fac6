"""Each script in replays/ must give the log and the last picture beside it.

`--renew` writes those again.
"""

import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from tests.support.driver import ROOT

SCRIPTS = sorted((ROOT / "tests/replays").glob("*.txt"))


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_events_and_pixels(cli, request, script):
    Path("script.txt").write_text(script.read_text() + "shot last.png\n")
    result = cli("replay", "script.txt")
    if request.config.getoption("--renew"):
        script.with_suffix(".log").write_text(result.out)
        shutil.copy("last.png", script.with_suffix(".png"))
    assert result.status == 0
    assert result.err == ""
    assert result.out == script.with_suffix(".log").read_text()
    pictures = [
        Image.open(path).convert("RGB")
        for path in ("last.png", script.with_suffix(".png"))
    ]
    assert pictures[0].size == pictures[1].size
    assert ImageChops.difference(*pictures).getbbox() is None
