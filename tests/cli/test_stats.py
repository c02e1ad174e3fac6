import json
from datetime import date

import pytest

from tests.support.driver import Driver, statistics, write


def sign(game, initials):
    game.win()
    game.do(f"type {initials}", "click ok", "click ok", "click new")


def days(cli):
    found = json.loads(cli("stats", "--json").out)["days"]
    return {
        date: {key: day[key] for key in ("visits", "games", "won")}
        for date, day in found.items()
    }


def test_visits_games_and_wins_by_day(cli, home):
    write(home / "skins.yaml", "kiosk: {skins: [win31]}")
    game = Driver("--kiosk --persist --today 2027-03-04")
    game.do(
        "move 5 5", "wait 200"
    )  # the pointer's first report, and the attract mode's own games
    assert days(cli) == {}
    game.do("key 1", "renew")
    sign(game, "AB")
    game.do("click give_up", "wait 70", "move 99 99")
    sign(Driver("--kiosk --persist --today 2027-03-05"), "CD")
    Driver("--persist --today 2027-03-05").win()  # not in a kiosk
    assert days(cli) == {
        "2027-03-04": {"visits": 2, "games": 2, "won": 1},
        "2027-03-05": {"visits": 1, "games": 1, "won": 1},
    }
    lines = [line.split()[:4] for line in cli("stats").out.splitlines()]
    assert (
        ["2027-03-04", "2", "2", "1"] in lines
        and ["All", "3", "3", "2"] in lines
        and ["AB", "1", "0.0"] in lines
    )


def test_no_day_gives_way(cli, home):
    earlier = {str(date.fromordinal(730_000 + n)): {"visits": 1} for n in range(4000)}
    write(home / "statistics.json", json.dumps({"format": 1, "days": earlier}))
    Driver("--kiosk --persist --today 1970-01-01").do("key 1")
    assert days(cli).keys() == {*earlier, "1970-01-01"}


def test_removed_initials_leave_a_running_kiosk(cli):
    game = Driver("--kiosk --persist")
    for initials in ("BAD", "OK", "BAD"):
        sign(game, initials)
    assert cli("stats", "remove", "bad").out.endswith(": 2\n")
    game.do("click players")
    assert [
        label
        for id_, part in game.parts.items()
        if id_.startswith("table.") and (label := part["label"])
    ] == ["1. OK 1 0.0"]


def test_a_reset_keeps_a_backup_each_time(cli, home):
    for number in (1, 2):
        sign(Driver("--kiosk --persist"), "AB")
        before = (home / "statistics.json").read_bytes()
        assert cli("stats", "reset").status == 0
        assert (home / f"statistics.json.backup-{number}").read_bytes() == before
        assert not any(json.loads(cli("stats", "--json").out).values())


def test_a_damaged_file_is_named_and_left(cli, home):
    file = write(home / "statistics.json", "{")
    for words in ([], ["remove", "AB"]):
        result = cli("stats", *words)
        assert (result.status, str(file) in result.err, file.read_text()) == (
            2,
            True,
            "{",
        )


def test_a_backup_is_restored_and_the_old_statistics_are_kept(cli, home):
    Driver("--persist").win()
    assert (
        cli("stats", "backup", "mine.json").status == 0
        and cli("stats", "backup", "mine.json").status == 2
    )
    Driver("--persist").win()
    assert (
        "backup-1" in cli("stats", "restore", "mine.json", "--replace").out
        and "1 played" in cli("stats").out
    )
    Driver("--persist").win()
    assert cli("stats", "restore", home / "statistics.json.backup-1").status == 0
    assert statistics()["played"] == 3


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{}",
        '{"format": 1, "games": []}',
        '{"format": 1, "rules": {"game1": "game2"}}',
        '{"format": 9}',
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(cli, home, tmp_path, text):
    Driver("--persist").win()
    before = (home / "statistics.json").read_bytes()
    result = cli("stats", "restore", write(tmp_path / "bad.json", text))
    assert result.status == 2 and "bad.json was not restored: " in result.err
    assert (home / "statistics.json").read_bytes() == before
