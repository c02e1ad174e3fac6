"""The tests of paths, files, saving and commands, run again on a Windows Python."""

import re

import pytest

from tests.support import wine
from tests.support.driver import ROOT

pytestmark = pytest.mark.xdist_group("wine")
PARTS = (
    "cli",
    "content",
    "app/test_saved_data.py",
    "app/test_recording.py",
    "app/test_sound_dialog.py",
    "app/test_sound_map.py",
)
# These are slow, and what they add does not depend on the system.
LEFT_OUT = (
    "mutated",
    "located_and_explained",
    "damaged_header",
    "authoring",
    "additions",
    "shipped_language",
    "scripts",
    "overwrites_only",
)


def test_they_pass_on_windows(windows_python):
    pytest_ = [windows_python, "-m", "pytest"]
    options = ["--all", "-q", "--tb=short", "-p", "no:cacheprovider"]
    chosen = ["-k", f"not ({' or '.join(LEFT_OUT)})"]
    paths = [f"tests/{part}" for part in PARTS]
    with wine.session():
        result = wine.run(*pytest_, *options, *chosen, *paths, cwd=ROOT, timeout=900)
    assert result.returncode == 0, result.stdout + result.stderr
    assert int(re.search(r"(\d+) passed", result.stdout)[1]) > 200
