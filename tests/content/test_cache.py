"""The cache of loaded records: it changes nothing, and can run no code."""

import os
import pickle
import random
import subprocess
import sys

import pytest

from retro.content import cache
from retro.content.cache import thaw
from retro.content.saves.store import FolderStore
from tests.support.driver import Driver, write


@pytest.fixture(autouse=True)
def in_use(home, shared_cache):
    cache.use_cache(home)


@pytest.mark.thorough
def test_a_damaged_cache_changes_nothing(home):
    chance = random.Random(1)
    picture = Driver("--seed 1").picture()
    assert Driver("--seed 1").picture() == picture
    entries = sorted((home / ".cache").iterdir())
    stale = write(home / ".cache/.skins.parsed.4242.tmp", "")
    for _ in range(12):
        for entry in entries:
            data = bytearray(entry.read_bytes())
            data[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
            entry.write_bytes(data)
        assert Driver("--seed 1").picture() == picture
    assert len(entries) > 5
    assert not stale.exists()


@pytest.mark.thorough
def test_a_shipped_skin_follows_a_parent_that_the_user_replaces_and_edits(home):
    Driver("--skin hotdog")
    for title in ("Mine", "Ours"):
        text = f"format: 1\nextends: win31\nwindows: {{main: {{title: {title}}}}}"
        write(home / "skins/win31/skin.yaml", text)
        assert Driver("--skin hotdog").parts["window.main.caption"]["label"] == title


FIRST_PICTURE = """
import sys
from retro.cli import arguments, common, start
from retro.content import cache, config
cache.use_cache(config.find_game_directory(None))
given = arguments.parse(["play"])
common.app_of(given, common.config_of(given), saves=True).scene()
print(*sys.modules)
"""


def modules_of_a_start():
    command = [sys.executable, "-c", FIRST_PICTURE]
    return set(subprocess.check_output(command, text=True).split())


@pytest.mark.thorough
def test_a_warm_start_loads_no_reader():
    cold = modules_of_a_start()
    warm = modules_of_a_start()
    readers = {"yaml", "retro.content.skin.load.loader", "retro.content.graphics.png"}
    assert readers <= cold
    assert not warm & readers


@pytest.mark.thorough
def test_a_start_in_english_loads_nothing_for_languages_or_exports():
    modules_of_a_start()
    assert not modules_of_a_start() & {"retro.content.language_file", "bz2", "wave"}


def test_an_entry_can_name_no_function():
    with pytest.raises(pickle.UnpicklingError, match="not a record"):
        thaw(pickle.dumps(os.getcwd))


def test_a_folder_whose_name_begins_as_a_root_does_stays_in_place(tmp_path):
    root = tmp_path / "retro"
    moved = tmp_path / "moved"
    neighbour = tmp_path / "retro-tmp"
    frozen = cache.freeze((root, root / "a", neighbour), {"package": root})
    assert thaw(frozen, {"package": moved}) == (moved, moved / "a", neighbour)


def test_an_entry_can_hold_no_class_that_works_on_files(tmp_path):
    with pytest.raises(pickle.UnpicklingError, match="not a record"):
        thaw(pickle.dumps(FolderStore(tmp_path)))
