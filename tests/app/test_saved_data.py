import errno
import functools
import json
import operator
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.driver import ROOT, Driver, statistics, write

FILES = ("settings.json", "games.json", "statistics.json")


def saved(home):
    return {path.name: path.read_bytes() for path in home.iterdir()}


def refuse(_):
    raise OSError(errno.ENOSPC, "No space left")


def play_a_little():
    game = Driver("--persist --seed 1")
    game.win()
    game.do(
        "key enter",
        "key alt+o",
        "key y",
        "key alt+g",
        "key 2",
        "guess 0012",
        "type 5",
        "skin hotdog 800x600",
    )
    return game


def test_statistics_for_each_set_of_rules(home):
    game = Driver("--persist --skin wohle")
    game.do("click timer", "wait 12.34")
    game.miss()
    game.win()
    game.do("click timer", "wait 5")
    game.win()
    game.do("click timer", "wait 30", "click timer", "click hint", "click erase")
    game.win()  # quickest of all, but with a hint
    game.do("key f4")
    assert {
        "Played 4",
        "Won 3 (75%)",
        "Streak 0",
        "Best streak 2",
        "Best times: 5.0  12.3",
    } <= set(game.labels)
    assert [id_ for id_ in game.parts if id_.startswith("chart.")] == [
        "chart.1",
        "chart.2",
    ]
    game.do("skin win31", "key f4")
    assert "Games played: 0" in game.labels
    assert statistics("wohle")["wins_by_guesses"] == [1, 1]


def test_the_game_and_the_choices_are_resumed():
    before = play_a_little()
    after = Driver("--persist")
    assert after.state == before.state
    assert after.picture() == before.picture()
    assert after.secret == before.secret


@pytest.mark.parametrize("ending", ["click timer", "guess {}"])
def test_timed_and_finished_games_are_not_resumed(ending):
    game = Driver("--persist --skin wohle").begin()
    game.do("key 1", ending.format(game.secret))
    assert Driver("--persist --skin wohle").state["phase"] == "ready"


def test_the_time_played_is_resumed_too(home):
    Driver("--persist").do("wait 300", "key 1")
    Driver("--persist").win()
    assert statistics()["best_players"][0]["milliseconds"] == 300_000


def test_time_spent_thinking_counts_when_the_game_is_left():
    game = Driver("--persist")
    game.miss()
    game.do("wait 600", "key f2")
    game.choose("waiting", "Resume...")
    game.do("click ok", "wait 1")
    game.win()
    assert statistics()["best_players"][0]["milliseconds"] == 601_000


def test_time_spent_thinking_counts_when_the_program_ends():
    game = Driver("--persist")
    game.miss()
    game.do("wait 600")
    game.exit()
    Driver("--persist").win()
    assert statistics()["best_players"][0]["milliseconds"] == 600_000


def test_a_hint_is_not_forgotten_by_a_restart(home):
    Driver("--persist").do("click hint")
    Driver("--persist").win()
    assert (statistics()["won"], statistics()["streak"]) == (1, 0)


@pytest.mark.parametrize("options", ["", "--persist --code 1234"])
def test_other_runs_neither_resume_nor_touch(cli, home, options):
    play_a_little()
    before, game = saved(home), Driver(options)
    assert game.state["rows"] == []
    game.win()
    assert cli("screenshot", "a.png", "--guesses", "1234").status == 0
    assert saved(home) == before


def test_a_numbered_game_leaves_the_saved_one_waiting():
    Driver("--persist").do("type 12")
    Driver("--persist --seed 5").win()
    assert Driver("--persist").state["current"] == "12.."


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    "damage",
    [
        "",
        "{",
        "[]",
        '{"format": "x"}',
        "[" * 9999,
        '{"format": 1, "games": 5, "rules": 5}',
    ],
)
def test_a_damaged_file_is_set_aside(home, name, damage):
    write(home / name, damage)
    write(home / f"{name}.damaged-1", "older")
    game = play_a_little()
    assert (home / f"{name}.damaged-2").read_text() == damage
    assert (home / f"{name}.damaged-1").read_text() == "older"
    assert len(game.warnings) == 1
    assert f"{name} is damaged" in game.warnings[0]
    assert json.loads((home / name).read_text())["format"] == 3


@pytest.mark.parametrize("name", FILES)
def test_a_newer_file_is_left_alone(home, name):
    write(home / name, '{"format": 4}')
    (warning,) = play_a_little().warnings
    assert (home / name).read_text() == '{"format": 4}'
    assert "newer release" in warning


def test_a_full_disk_loses_nothing_and_the_results_follow_later(home, monkeypatch):
    game = Driver("--persist --skin wohle")
    game.win()
    before = saved(home)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", refuse)
        game.do("click play")
        game.win()
    assert saved(home) == before
    assert "no space left" in game.parts["banner"]["label"]
    game.do("click play")
    game.win()
    assert statistics("wohle")["won"] == 3


def test_two_copies_keep_each_others_games():
    one, other = Driver("--persist --seed 1"), Driver("--persist --seed 2")
    one.do("type 11")
    other.do("type 22")
    other.win()
    assert Driver("--persist").state["current"] == "11.."


@pytest.mark.thorough
def test_two_processes_count_every_game(home):
    script = write(home.parent / "script", "key f2\nkey alt+p\nkey g\nkey enter\n" * 25)
    command = [sys.executable, "-m", "retro", "replay", script, "--persist"]
    copies = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert statistics()["played"] == 50


def test_the_samples_of_format_1_open_whole(home):
    shutil.copytree(ROOT / "tests/samples" / "format-1", home, dirs_exist_ok=True)
    game = Driver("--persist")
    state = game.state
    assert (state["skin"], state["profile"], state["rules"], state["number"]) == (
        "teal",
        "800x600",
        "game2",
        2,
    )
    assert (state["rows"][0]["pegs"], state["current"]) == ("0012", "5...")
    assert game.picture("colour.1") == Driver(
        "--skin teal --profile 800x600 --symbols"
    ).picture("colour.1")
    assert game.picture().getpixel((0, 0)) == (0, 128, 128)
    game.win()
    assert game.sounds[-2:] == ["tick", "fanfare"]
    game.do("skin wohle", "key f4")
    assert "Best times: 12.3" in game.labels
    game.do("click more", "click players")
    assert "1. ABC 2 12.3" in game.labels
    assert game.warnings == []


def test_what_release_1_0_saved_opens_whole(home):
    """It had won 1 to 3 March. A set code, a game of Wohle and 4 March were left."""
    shutil.copytree(ROOT / "tests/samples/release-1.0", home, dirs_exist_ok=True)
    game = Driver("--persist --daily --skin win31 --today 2027-03-04")
    assert len(game.state["rows"]) == 2
    game.win()
    game.do("key esc", "key f4")
    assert game.parts["days"]["label"].endswith(": 4 (longest: 4)")
    game.do("key esc")
    game.choose("waiting", "Resume...")
    game.do('double-click "A set code 1/10"')
    assert (game.secret, len(game.state["rows"])) == ("3351", 1)
    game.do("skin wohle")
    assert (game.state["number"], len(game.state["rows"]), game.warnings) == (77, 1, [])
    assert (
        Driver("--persist --daily --skin win31 --today 2027-03-03").state["phase"]
        == "won"
    )


def keys_in(data, path=()):
    items = (
        data.items()
        if isinstance(data, dict)
        else enumerate(data)
        if isinstance(data, list)
        else ()
    )
    for key, value in items:
        yield from [(*path, key)] if isinstance(data, dict) else []
        yield from keys_in(value, (*path, key))


def sample(name):
    return json.loads((ROOT / "tests/samples/format-1" / name).read_text())


def at(data, path):
    return functools.reduce(operator.getitem, path, data)


# Without these, an entry would not say what it is of.
REQUIRED = {("games", 0, "rules"), ("games", 0, "number")}
REQUIRED |= {
    ("rules", "wohle", "best_players", 0, key) for key in ("guesses", "milliseconds")
}


@pytest.mark.parametrize("name", FILES)
def test_a_missing_key_takes_its_default(home, name):
    for path in set(keys_in(sample(name))) - REQUIRED:
        data = sample(name)
        del at(data, path[:-1])[path[-1]]
        write(home / name, json.dumps(data))
        assert Driver("--persist --skin win31 --rules game2").warnings == [], path


@pytest.mark.parametrize("then", [Driver.exit, lambda game: game.do("wait 6")])
def test_a_failed_write_is_tried_again(home, monkeypatch, then):
    game = Driver("--persist")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", refuse)
        game.win()
    assert not (home / "statistics.json").exists()
    then(game)
    assert statistics()["won"] == 1
    assert len(game.warnings) == 2


def test_statistics_are_read_when_they_are_shown():
    game = Driver("--persist --skin wohle")
    Driver("--persist --skin wohle").win()
    game.do("key f4")
    assert "Won 1 (100%)" in game.labels


def test_the_temporary_files_of_a_killed_copy_are_cleared(home):
    stale, own = (
        write(home / ".statistics.json.4242.tmp", "{"),
        write(home / ".notes.tmp", "mine"),
    )
    Driver("--persist")
    assert not stale.exists()
    assert own.exists()


def test_a_lock_that_cannot_be_had_is_named(home):
    (home / ".lock").mkdir()
    game = Driver("--persist")
    game.miss()
    (warning,) = game.warnings
    assert f"the lock {home / '.lock'} cannot be had" in warning
