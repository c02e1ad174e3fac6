"""Saved data of formats 1 and 2 opens whole, and merges with any other."""

import itertools
import json
import shutil

import pytest

from tests.support.driver import ROOT, Driver, statistics, write

SAMPLES = ROOT / "tests/samples"
FORMAT_2 = SAMPLES / "saved-by-e92c5ba"


def figures(cli, *options):
    return json.loads(cli("stats", "--json", *options).out)


def restore(cli, file, *options):
    result = cli("stats", "restore", file, *options)
    assert result.status == 0, result.err
    return result.out


def format_1(file, played, chart, **more):
    game1 = {"played": played, "won": sum(chart), "wins_by_guesses": chart} | more
    return write(file, json.dumps({"format": 1, "rules": {"game1": game1}}))


def format_2(file, origin, results):
    """Each result is a win in two guesses."""
    count = len(results)
    tally = {"played": count, "won": count, "wins_by_guesses": [0, count]}
    text = "".join(f";{number}:1122 3344" for number in results)
    game1 = {"tallies": {origin: tally}, "results": text}
    return write(file, json.dumps({"format": 2, "rules": {"game1": game1}}))


@pytest.mark.parametrize("sample", ["upgraded", "merged", "kiosk"])
def test_format_2_shows_the_same_figures(cli, home, sample):
    shutil.copytree(FORMAT_2 / sample, home, dirs_exist_ok=True)
    printed = json.loads((home / "printed-by-stats.json").read_text())
    assert figures(cli) == printed
    cli("stats", "remove", "nobody")  # this writes the file
    assert json.loads((home / "statistics.json").read_text())["format"] == 3
    assert figures(cli) == printed
    assert restore(cli, FORMAT_2 / sample / "statistics.json") == "New games: 0\n"
    assert figures(cli) == printed


def test_format_2_goes_on_with_its_games_and_its_streak(home):
    shutil.copytree(FORMAT_2 / "upgraded", home, dirs_exist_ok=True)
    game = Driver("--persist --daily --today 2027-03-06")
    assert len(game.state["rows"]) == 2
    game.win()
    assert game.warnings == []
    assert statistics()["streak"] == 2
    assert Driver("--persist --seed 11").state["phase"] == "lost"


@pytest.mark.parametrize("how", ["--daily --today 2027-03-05", "--seed 20270305"])
def test_a_day_that_was_played_under_its_date_keeps_its_result(home, how):
    shutil.copytree(FORMAT_2 / "upgraded", home, dirs_exist_ok=True)
    state = Driver(f"--persist --skin tabletop {how}").state
    assert state["phase"] == "won"
    assert len(state["rows"]) == 3


def test_a_game_that_format_2_had_not_yet_counted_is_counted(home):
    ended = {"rules": "game1", "number": 7, "guesses": ["5614"], "date": "2027-03-04"}
    write(home / "games.json", json.dumps({"format": 2, "ended": [ended]}))
    assert [each["date"] for each in statistics()["best_players"]] == ["2027-03-04"]


@pytest.mark.parametrize(
    ("release", "wins", "run"),
    [("e0c3cbf", 3, 0), ("b2799d9", 3, 2), ("cd01c5d", 4, 3)],
)
def test_what_each_release_of_format_1_saved_opens_whole(home, release, wins, run):
    """The last had won a third day under 4x6x10, which is Game No. 1."""
    shutil.copytree(SAMPLES / f"saved-by-{release}", home, dirs_exist_ok=True)
    for _ in ("as it was", "in today's format"):
        game = Driver("--persist --today 2027-03-03")
        state = game.state
        assert (state["number"], len(state["rows"]), state["current"]) == (
            77,
            1,
            "3...",
        )
        assert statistics()["won"] == wins
        assert statistics("wohle")["best_times"] == [12300]
        assert statistics()["best_players"][0]["initials"] == "ABC"
        game.do("key f4")
        assert f": {run} (" in game.parts["days"]["label"]
        assert game.warnings == []
        Driver("--persist --rules game2").win()
    if run:  # its number has changed, but the day stays won
        game = Driver("--persist --skin tabletop --daily --today 2027-03-02")
        assert game.state["phase"] == "won"


def test_a_reset_of_format_1_leaves_nothing(cli, home):
    shutil.copytree(SAMPLES / "saved-by-cd01c5d", home, dirs_exist_ok=True)
    cli("stats", "reset")
    Driver("--persist").exit()
    assert statistics(None) == {}


def test_two_histories_of_format_1_are_added(cli, home, tmp_path):
    format_1(home / "statistics.json", 20, [0, 0, 0, 20], best_streak=20)
    phone = format_1(tmp_path / "phone.json", 21, [0, 0, 0, 2])
    said = restore(cli, phone)
    assert said.startswith("New games: 21\n")
    assert "so they were added" in said
    assert restore(cli, phone) == "New games: 0\n"
    assert (statistics()["played"], statistics()["won"]) == (41, 22)
    assert statistics()["wins_by_guesses"] == [0, 0, 0, 22]


def test_a_best_time_tells_two_histories_of_format_1_apart(cli, home, tmp_path):
    format_1(home / "statistics.json", 1, [1], best_times=[2000])
    restore(cli, format_1(tmp_path / "phone.json", 2, [2], best_times=[9000, 9000]))
    assert statistics()["best_times"] == [2000, 9000, 9000]


def test_losses_tell_two_histories_of_format_1_apart(cli, home, tmp_path):
    format_1(home / "statistics.json", 20, [20])
    restore(cli, format_1(tmp_path / "phone.json", 10, [2]))
    assert statistics()["played"] == 30


@pytest.mark.parametrize("order", list(itertools.permutations((5, 7, 9))))
def test_of_copies_of_format_1_the_latest_counts(cli, tmp_path, order):
    for played in order:
        said = restore(cli, format_1(tmp_path / "old.json", played, [played - 2]))
    assert "so the larger was kept" in said
    Driver("--persist").win()
    assert statistics()["played"] == 10


def test_one_total_is_not_taken_for_a_copy_of_two_histories(cli, tmp_path):
    for played, chart in ((20, [20]), (21, [2]), (40, [21])):
        restore(cli, format_1(tmp_path / "old.json", played, chart))
    assert statistics()["played"] == 60


def test_equal_totals_of_format_1_count_at_least_their_known_games(cli, tmp_path):
    for number, code in [(20270301, "3155"), (20270302, "2265")] * 2:
        daily = {"results": [{"number": number, "guesses": [code]}]}
        restore(cli, format_1(tmp_path / "old.json", 1, [1], daily=daily))
    assert (statistics()["played"], statistics()["won"]) == (2, 2)


def test_format_1_is_known_again_inside_format_2(cli, home):
    shutil.copytree(FORMAT_2 / "upgraded", home, dirs_exist_ok=True)
    before = figures(cli)
    restore(cli, SAMPLES / "saved-by-cd01c5d/statistics.json")
    assert figures(cli) == before


@pytest.mark.parametrize("other_origin", ["laptop", "phone"])
def test_a_game_in_two_files_of_format_2_counts_once(cli, home, tmp_path, other_origin):
    format_2(home / "statistics.json", "laptop", [1, 2, 3])
    restore(cli, format_2(tmp_path / "other.json", other_origin, [1, 4]))
    assert statistics()["wins_by_guesses"] == [0, 4]


def test_backups_of_all_three_formats_merge_in_any_order(cli, tmp_path):
    Driver(f"--persist --game-dir {tmp_path / 'new'}").win()
    sources = [SAMPLES / "release-1.0", FORMAT_2 / "kiosk", tmp_path / "new"]
    for number, order in enumerate(itertools.permutations(sources)):
        options = "--game-dir", tmp_path / str(number)
        for source in order:
            restore(cli, source / "statistics.json", *options)
        found = statistics("game1", *options)
        assert (found["played"], found["won"]) == (3 + 5 + 1, 3 + 3 + 1)
        assert len(found["best_players"]) == 7
