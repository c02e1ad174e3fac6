"""Statistics merge, and no result gives way to another."""

import json
import os
import shutil

import pytest

from retro.content.saves import document
from tests.support.driver import ROOT, Driver, link, statistics, write

SAMPLES = ROOT / "tests/samples"


def win(home, options=""):
    game = Driver(f"--persist --game-dir {home} {options}")
    game.win()
    return game


def restore(cli, source, target):
    assert (
        cli("stats", "restore", source / "statistics.json", "--game-dir", target).status
        == 0
    )


def run_of_days(home, today, options=""):
    game = Driver(f"--persist --game-dir {home} --today {today} {options}")
    game.do("key f4")
    return game.parts["days"]["label"].partition(": ")[2]


def test_two_devices_make_one_run_of_days(cli, home, tmp_path):
    first = win(tmp_path / "b", "--daily --today 2027-03-01")
    win(home, "--daily --today 2027-03-02")
    for source, target in [(tmp_path / "b", home), (home, tmp_path / "b")] * 2:
        restore(cli, source, target)
    assert statistics("game1", "--game-dir", tmp_path / "b")["won"] == 2
    assert (statistics()["won"], run_of_days(home, "2027-03-02")) == (
        2,
        "2 (longest: 2)",
    )
    assert Driver("--persist --seed 20270301").state["rows"] == first.state["rows"]


def test_a_copy_of_a_game_directory_counts_apart(cli, home, tmp_path):
    win(home)
    shutil.copytree(home, tmp_path / "copy")
    win(home), win(tmp_path / "copy")
    restore(cli, tmp_path / "copy", home)
    assert statistics()["played"] == 3


def test_a_new_device_goes_on_with_the_streak(cli, home, tmp_path):
    win(tmp_path / "old"), win(tmp_path / "old")
    restore(cli, tmp_path / "old", home)
    win(home)
    assert (statistics()["streak"], statistics()["best_streak"]) == (3, 3)


def test_of_two_files_of_format_1_the_larger_stays(cli, home, tmp_path):
    for played in (5, 9, 7):
        old = {
            "format": 1,
            "rules": {"game1": {"played": played}},
            "days": {"2027-01-01": {"visits": played}},
        }
        restore(
            cli, write(tmp_path / "old/statistics.json", json.dumps(old)).parent, home
        )
    win(home)
    found = json.loads(cli("stats", "--json").out)
    assert (
        found["rules"]["game1"]["played"],
        found["days"]["2027-01-01"]["visits"],
    ) == (10, 9)


def test_two_files_of_format_1_with_other_results_are_two_histories(
    cli, home, tmp_path
):
    for number, code in [(20270301, "3155"), (20270302, "2265")] * 2:
        game1 = {
            "played": 1,
            "won": 1,
            "daily": {"results": [{"number": number, "guesses": [code]}]},
        }
        old = json.dumps({"format": 1, "rules": {"game1": game1}})
        restore(cli, write(tmp_path / "old/statistics.json", old).parent, home)
    assert (statistics()["played"], statistics()["won"]) == (2, 2)


def test_a_file_that_was_copied_back_by_hand_loses_no_game(cli, home, tmp_path):
    win(home)
    early = (home / "statistics.json").read_bytes()
    win(home), win(home)
    shutil.copytree(home, tmp_path / "late")
    write(home / "statistics.json", early)
    win(home, "--seed 99")
    restore(cli, tmp_path / "late", home)
    assert statistics()["won"] == 4


@pytest.mark.parametrize(
    ("release", "wins", "run"),
    [("e0c3cbf", 3, 0), ("b2799d9", 3, 2), ("cd01c5d", 4, 3)],
)
def test_what_each_release_saved_opens_whole(home, release, wins, run):
    """The last had won a third day under 4x6x10, which is Game No. 1."""
    shutil.copytree(SAMPLES / f"saved-by-{release}", home, dirs_exist_ok=True)
    for _ in ("as it was", "in today's format"):
        game = Driver("--persist")
        assert (
            game.state["number"],
            len(game.state["rows"]),
            game.state["current"],
        ) == (77, 1, "3...")
        assert (statistics()["won"], statistics("wohle")["best_times"]) == (
            wins,
            [12300],
        )
        assert (
            statistics()["best_players"][0]["initials"] == "ABC" and game.warnings == []
        )
        assert run_of_days(home, "2027-03-03").startswith(f"{run} ")
        win(home, "--rules game2")
    if run:  # its number has changed, but the day stays won
        assert (
            Driver("--persist --skin tabletop --daily --today 2027-03-02").state[
                "phase"
            ]
            == "won"
        )


def test_no_rules_and_no_day_give_way(home):
    first = win(home, "--daily --today 2027-03-04")
    for day in range(1, 41):
        win(home, f"--seed {20260000 + 100 * (1 + day // 28) + 1 + day % 28}")
        win(home, f"--rules 3x{3 + day % 5}x{2 + day // 5}")
    assert len(statistics(None)) == 41
    assert (
        Driver("--persist --daily --today 2027-03-04").state["rows"]
        == first.state["rows"]
    )


def test_at_the_limit_it_says_so_and_keeps_what_is_there(cli, home, monkeypatch):
    win(home)
    before = (home / "statistics.json").read_bytes()
    with monkeypatch.context() as patched:
        patched.setattr(document, "MAX_BYTES", len(before) + 1)
        game = win(home)
        assert (
            "has reached the limit" in game.parts["banner"]["label"]
            and game.app.next_change() == 7000
        )
        assert (home / "statistics.json").read_bytes() == before and cli(
            "stats"
        ).status == 0
    Driver("--persist")
    assert statistics()["won"] == 2


def test_a_reset_keeps_a_link(cli, home, tmp_path):
    win(tmp_path / "elsewhere")
    link(home / "statistics.json", tmp_path / "elsewhere/statistics.json")
    assert cli("stats", "reset").status == 0
    assert (home / "statistics.json").is_symlink() and statistics(None) == {}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        ('{"format": "1", "rules": {}}', "its format is not a number"),
        ('{"format": 2, "rules": {"game1"', "it is cut short"),
        (
            '{"format": 2, "rules": {}, "kiosk": {"a/b": "x"}}',
            "one of its values is wrong",
        ),
        ('{"format": 1, "sound": true}', "it holds no statistics"),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(cli, tmp_path, text, cause):
    assert (
        f"bad.json was not restored: {cause}"
        in cli("stats", "restore", write(tmp_path / "bad.json", text)).err
    )


def test_a_failed_write_is_told_in_the_players_language(monkeypatch):
    def refuse(_):
        raise OSError(28, "No space left on device")

    game = Driver("--persist --language de")
    monkeypatch.setattr(os, "fsync", refuse)
    game.miss()
    assert game.parts["banner"]["label"].endswith(
        "bleibt unverändert: der Datenträger ist voll"
    )
    assert "games.json" in game.parts["banner"]["label"]
