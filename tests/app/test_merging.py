"""Every game counts once, whatever is copied, upgraded or merged."""

import json
import os
import random
import shutil
from collections import Counter
from typing import NamedTuple

import pytest

from retro.app.host_interface import FileChosen
from retro.content.saves import file_format
from tests.support.driver import Driver, in_browser, link, statistics, write

TODAY = "--daily --today 2027-03-04"


def start(home, options=""):
    return Driver(f"--persist --game-dir {home} {options}")


def win(home, options=""):
    game = start(home, options)
    game.win()
    return game


def lose(game):
    while game.state["phase"] == "playing":
        game.miss()


def merge(cli, source, target):
    result = cli("stats", "restore", source / "statistics.json", "--game-dir", target)
    assert result.status == 0, result.err
    return result.out


def figures(cli, home):
    return json.loads(cli("stats", "--json", "--game-dir", home).out)


def run_of_days(home, today):
    game = start(home, f"--today {today}")
    game.do("key f4")
    return game.parts["days"]["label"].partition(": ")[2]


def visit(home):
    game = start(home, "--kiosk --today 2027-03-04")
    game.win()
    return game


class Ending(NamedTuple):
    order: int
    number: int
    guesses: int  # 0 for a game that was given up


def plain_figures(endings):
    """What a person would work out from a list of the distinct games."""
    first = {each.number: each for each in sorted(endings, reverse=True)}
    games = sorted(first.values())
    wins = [game for game in games if game.guesses]
    streaks = "".join("w" if game.guesses else " " for game in games).split(" ")
    best = sorted(wins, key=lambda game: (game.guesses, game.order))[:8]
    return {
        "played": len(games),
        "won": len(wins),
        "streak": len(streaks[-1]),
        "best_streak": max(map(len, streaks)),
        "chart": Counter(game.guesses for game in wins),
        "best": [game.number for game in best],
    }


def shown_figures(cli, home):
    found = figures(cli, home)["rules"].get("game1")
    if found is None:
        return plain_figures([])
    return {key: found[key] for key in ("played", "won", "streak", "best_streak")} | {
        "chart": +Counter(dict(enumerate(found["wins_by_guesses"], 1))),
        "best": [score["number"] for score in found["best_players"]],
    }


class Directory(NamedTuple):
    """What a game directory should hold. A longest streak outlasts a merge."""

    endings: frozenset = frozenset()
    record: int = 0

    def figures(self):
        plain = plain_figures(self.endings)
        return plain | {"best_streak": max(plain["best_streak"], self.record)}

    def merged(self, other):
        record = max(each.figures()["best_streak"] for each in (self, other))
        return Directory(self.endings | other.endings, record)


@pytest.mark.parametrize("seed", range(3))
def test_figures_are_those_of_a_plain_list_of_games(cli, tmp_path, rounds, seed):
    chance = random.Random(seed)
    homes = {tmp_path / name: Directory() for name in "abc"}
    copies = {}  # of directories, as they once were
    for home in homes:
        home.mkdir()
    for step in range(rounds(240)):
        home, other = chance.sample(list(homes), 2)
        what = chance.choices(
            ["play", "merge", "copy", "roll back", "reset"], [24, 8, 3, 3, 1]
        )[0]
        if what == "play":
            number, guesses = chance.randrange(1, 60), chance.randrange(4)
            if number not in {each.number for each in homes[home].endings}:
                game = start(home, f"--seed {number}")
                for _ in range(guesses - 1):
                    game.miss()
                game.win() if guesses else game.choose("give_up", "Give Up")
                endings = homes[home].endings | {Ending(step, number, guesses)}
                homes[home] = homes[home]._replace(endings=endings)
        elif what == "merge":
            source = chance.choice([other, *list(copies)[-1:]])
            file = tmp_path / f"{step}.json"
            cli("stats", "backup", file, "--game-dir", source)
            assert cli("stats", "restore", file, "--game-dir", home).status == 0
            homes[home] = homes[home].merged((homes | copies)[source])
        elif what == "copy":
            copies[shutil.copytree(home, tmp_path / str(step))] = homes[home]
        elif what == "roll back":
            source = chance.choice([other, *copies])
            shutil.rmtree(home)
            shutil.copytree(source, home)
            homes[home] = (homes | copies)[source]
        else:
            cli("stats", "reset", "--game-dir", home)
            homes[home] = Directory()
        assert shown_figures(cli, home) == homes[home].figures(), (step, what)


def test_two_devices_make_one_run_of_days(cli, home, tmp_path):
    phone = tmp_path / "phone"
    first = win(phone, "--daily --today 2027-03-01")
    win(home, "--daily --today 2027-03-02")
    for source, target in [(phone, home), (home, phone)] * 2:
        merge(cli, source, target)
    assert figures(cli, phone) == figures(cli, home)
    assert run_of_days(home, "2027-03-02") == "2 (longest: 2)"
    assert start(home, "--seed 20270301").state["rows"] == first.state["rows"]


def test_a_game_that_was_finished_on_two_devices_counts_once(cli, home, tmp_path):
    start(home, "--seed 7").miss()
    shutil.copytree(home, tmp_path / "copy")
    win(home)
    win(tmp_path / "copy")
    assert merge(cli, tmp_path / "copy", home).startswith("New games: 0\n")
    assert statistics()["played"] == 1
    assert len(statistics()["best_players"]) == 1


def test_a_code_that_was_learnt_on_another_device_sets_no_record(cli, home, tmp_path):
    lose(start(home, TODAY))
    win(tmp_path / "phone", TODAY)
    merge(cli, tmp_path / "phone", home)
    assert statistics()["played"] == 1
    assert statistics()["best_players"] == []
    assert run_of_days(home, "2027-03-04") == "1 (longest: 1)"


def test_a_demo_on_another_device_takes_no_win_away(cli, home, tmp_path):
    demo = start(tmp_path / "phone", "--seed 7")
    demo.choose("demo", "Demo")
    demo.do("wait 60")
    win(home, "--seed 7")
    merge(cli, tmp_path / "phone", home)
    assert statistics()["won"] == 1


def test_a_loss_on_another_device_takes_no_record_away(cli, home, tmp_path):
    win(home)
    lose(start(tmp_path / "phone"))
    win(home)
    merge(cli, tmp_path / "phone", home)
    assert statistics()["streak"] == 1
    assert statistics()["best_streak"] == 2


def test_kiosks_that_were_cloned_keep_each_others_visitors(cli, home, tmp_path):
    visit(home).exit()
    clone = shutil.copytree(home, tmp_path / "clone")
    for kiosk in (home, home, home, clone, clone):
        visit(kiosk).exit()
    for _ in range(2):
        merge(cli, clone, home)
    assert figures(cli, home)["days"]["2027-03-04"]["visits"] == 6
    assert statistics()["won"] == 6
    assert len(statistics()["best_players"]) == 6


def test_a_kiosk_that_is_reset_while_it_runs_loses_nothing(cli, home):
    game = visit(home)
    cli("stats", "reset")
    game.do("click cancel", "key f2")
    game.win()
    assert statistics()["won"] == 1
    cli("stats", "restore", home / "statistics.json.backup-1")
    assert statistics()["won"] == 2


def test_a_score_is_kept_while_its_initials_are_asked_for(home):
    assert "window.initials" in visit(home).parts
    assert [score["initials"] for score in statistics()["best_players"]] == [""]


@pytest.mark.parametrize("how", [[], ["--replace"]])
def test_initials_that_were_taken_out_stay_out(cli, home, how):
    visit(home).do("type ABC", "click ok")
    cli("stats", "backup", "early.json")
    cli("stats", "remove", "abc")
    assert cli("stats", "restore", "early.json", *how).status == 0
    assert statistics()["best_players"] == []


def test_a_later_visitor_may_have_initials_that_were_taken_out(cli, home):
    visit(home).do("type ABC", "click ok")
    cli("stats", "remove", "abc")
    visit(home).do("type ABC", "click ok")
    assert [score["initials"] for score in statistics()["best_players"]] == ["ABC"]


def test_a_merge_counts_the_new_games_and_keeps_a_backup(cli, home, tmp_path):
    win(home)
    before = (home / "statistics.json").read_bytes()
    for _ in range(2):
        win(tmp_path / "phone")
    backup = home / "statistics.json.backup-1"
    assert merge(cli, tmp_path / "phone", home) == (
        f"New games: 2\nThe statistics as they were are in {backup}\n"
    )
    assert backup.read_bytes() == before
    assert merge(cli, tmp_path / "phone", home) == "New games: 0\n"


def test_a_page_says_what_it_saved_and_how_many_games_were_new(home):
    win(home)
    backup = FileChosen("mine.json", (home / "statistics.json").read_bytes())
    page = in_browser()
    page.do("key f4", "click backup", "click save")
    assert page.parts["text"]["label"] == "Your statistics have been saved to a file."
    page.send(backup)
    assert page.parts["text"]["label"].endswith("statistics.\nNew games: 1")
    page.send(backup)
    assert page.parts["text"]["label"] == "New games: 0"


@pytest.mark.thorough
def test_no_rules_and_no_day_give_way(home):
    first = win(home, TODAY)
    for day in range(1, 22):
        win(home, f"--seed {20260100 + day}")
        win(home, f"--rules 3x{3 + day % 5}x{2 + day // 5}")
    assert len(statistics(None)) == 22
    assert start(home, TODAY).state["rows"] == first.state["rows"]


@pytest.fixture
def long_history(home):
    lines = [
        f"{10**6 + each} {10**12 + each} 9000 1234 gave_up" for each in range(2500)
    ]
    history = {"format": 3, "rules": {"game1": {"games": lines}}}
    return write(home / "statistics.json", json.dumps(history))


def test_a_long_history_is_written_only_now_and_then(home, long_history):
    before = long_history.read_bytes()
    for _ in range(2):
        win(home)
    assert long_history.read_bytes() == before
    assert statistics()["won"] == 2
    win(home)
    (home / "games.json").unlink()
    assert statistics()["won"] == 3


def test_a_long_history_is_written_at_the_end(home, long_history):
    win(home).exit()
    (home / "games.json").unlink()
    assert statistics()["won"] == 1


def test_a_backup_and_a_reset_include_the_latest_games(cli, home, long_history):
    game = win(home)
    cli("stats", "backup", "all.json")
    cli("stats", "reset")
    game.exit()
    assert statistics(None) == {}
    assert cli("stats", "restore", "all.json").out.startswith("New games: 2501\n")


def test_at_the_limit_it_says_so_and_keeps_what_is_there(cli, home, monkeypatch):
    for _ in range(9):
        win(home)
    before = (home / "statistics.json").read_bytes()
    monkeypatch.setattr(file_format, "MAX_BYTES", len(before) + 1)
    game = win(home)
    assert "has reached the limit" in game.parts["banner"]["label"]
    assert game.app.next_change() == 7000  # the notice goes, and nothing is tried again
    assert (home / "statistics.json").read_bytes() == before
    assert statistics()["won"] == 10


def test_a_reset_keeps_a_link(cli, home, tmp_path):
    win(tmp_path / "elsewhere")
    link(home / "statistics.json", tmp_path / "elsewhere/statistics.json")
    assert cli("stats", "reset").status == 0
    assert (home / "statistics.json").is_symlink()
    assert statistics(None) == {}


def test_a_failed_write_is_told_in_the_players_language(monkeypatch):
    def refuse(_):
        raise OSError(28, "No space left on device")

    game = Driver("--persist --language de")
    monkeypatch.setattr(os, "fsync", refuse)
    game.miss()
    notice = game.parts["banner"]["label"]
    assert notice.endswith("bleibt unverändert: der Datenträger ist voll")
    assert "games.json" in notice
