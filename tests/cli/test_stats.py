import json
from datetime import date

import pytest

from tests.support.driver import Driver, statistics, write


def sign(game, initials):
    game.win()
    game.do(f"type {initials}", "click ok", "click ok", "key f2")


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
    game.do("key alt+p", "key g", "wait 70", "key 1", "stop")
    game = Driver("--kiosk --persist --today 2027-03-05")
    sign(game, "CD")
    game.exit()
    Driver("--persist --today 2027-03-05").win()  # not in a kiosk
    assert days(cli) == {
        "2027-03-04": {"visits": 2, "games": 2, "won": 1},
        "2027-03-05": {"visits": 1, "games": 1, "won": 1},
    }
    lines = [line.split()[:4] for line in cli("stats").out.splitlines()]
    assert ["2027-03-04", "2", "2", "1"] in lines
    assert ["All", "3", "3", "2"] in lines
    assert ["AB", "1", "0.0"] in lines


def test_no_day_gives_way(cli, home):
    earlier = {str(date.fromordinal(730_000 + n)): {"visits": 1} for n in range(4000)}
    write(home / "statistics.json", json.dumps({"format": 1, "days": earlier}))
    Driver("--kiosk --persist --today 1970-01-01").do("key 1", "stop")
    assert days(cli).keys() == {*earlier, "1970-01-01"}


def test_removed_initials_leave_a_running_kiosk(cli):
    game = Driver("--kiosk --persist")
    for initials in ("BAD", "OK", "BAD"):
        sign(game, initials)
    assert cli("stats", "remove", "bad").out.endswith(": 2\n")
    game.do("key alt+g", "key b")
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
    assert cli("stats", "backup", "mine.json").status == 0
    assert cli("stats", "backup", "mine.json").status == 2
    Driver("--persist").win()
    assert "backup-1" in cli("stats", "restore", "mine.json", "--replace").out
    assert "1 played" in cli("stats").out
    Driver("--persist").win()
    assert cli("stats", "restore", home / "statistics.json.backup-1").status == 0
    assert statistics()["played"] == 3


def backup(format_, **game1):
    return json.dumps({"format": format_, "rules": {"game1": game1}})


SCORE = {"guesses": 1, "milliseconds": 1}
TALLY = {"played": 3, "won": 30}
BAD_BACKUPS = {
    "empty": ("", "it is empty"),
    "no keys": ("{}", "it holds no statistics"),
    "games": ('{"format": 1, "games": []}', "it holds no statistics"),
    "settings": ('{"format": 3, "skin": "", "rules": {}}', "it holds no statistics"),
    "newer": ('{"format": 9}', "it is from a newer release"),
    "no format": ('{"format": "1", "rules": {}}', "its format is not a number"),
    "cut": ('{"format": 2, "rules": {"game1"', "it is cut short"),
    "comma": ('{"format": 3, "rules": {},}', "a comma too many (line 1, column 2"),
    "wrong type": ('{"format": 1, "rules": {"game1": "a"}}', "text where a table"),
    "no rules": ('{"format": 3, "rules": {"chess": {}}}', "there are no rules 'chess'"),
    "kiosk": ('{"format": 2, "rules": {}, "kiosk": {"a/b/c": "x"}}', "four numbers"),
    "wins 1": (backup(1, **TALLY), "impossible (game1: 30 won of 3 played)"),
    "wins 2": (backup(2, tallies={"a": TALLY}), "30 won of 3 played"),
    "wins 3": (backup(3, tallies={"a": "3 30 0 0 0//"}), "30 won of 3 played"),
    "chart": (backup(1, played=1, wins_by_guesses=[4]), "4 in the chart of 0 won"),
    "streak": (backup(3, best_streak=99), "a streak of more wins than there are"),
    "rows": (backup(3, games=["7 1 1 9999"]), "does not allow the rows of game 7"),
    "no win": (backup(3, games=["7 1 1 1111"]), "the last row of game 7 is no win"),
    "run": (backup(1, won=1, daily={"results": [{"run": 30}]}), "runs of days"),
    "line": (backup(3, games=["seven"]), "'seven' is no game"),
    "end": (backup(3, games=[f"7 {10**14 - 1} 1 5614"]), "dates is impossible"),
    "score": (backup(3, scores=[SCORE | {"guesses": 0}]), "a win in 0 guesses"),
    "date": (
        backup(2, best_players=[SCORE | {"date": "04.03.2027"}]),
        "'04.03.2027' is not YYYY-MM-DD",
    ),
    "formula": ('{"format": 1, "days": {"=1+1": {}}}', "'=1+1' is not YYYY-MM-DD"),
    "runs": (
        backup(1, daily={"results": [{"number": 20270304, "run": 99999}] * 20_000}),
        "its runs of days are longer than any can be",
    ),
    "lists": ('{"rules": [' + "[]," * 200_000 + "[]]}", "limit of 300,000 entries"),
}


@pytest.mark.parametrize("name", BAD_BACKUPS)
def test_a_bad_backup_is_refused_and_changes_nothing(cli, home, tmp_path, name):
    text, cause = BAD_BACKUPS[name]
    Driver("--persist").win()
    before = {file: file.read_bytes() for file in home.iterdir()}
    result = cli("stats", "restore", write(tmp_path / "bad.json", text))
    assert result.status == 2
    assert "bad.json was not restored: " in result.err
    assert cause in result.err
    assert {file: file.read_bytes() for file in home.iterdir()} == before


def test_a_date_like_a_formula_is_named_and_stays_text(cli, home):
    write(home / "statistics.json", BAD_BACKUPS["formula"][0])
    result = cli("stats", "--csv")
    assert result.out.splitlines()[1].startswith("'=1+1,")
    assert "statistics.json: one of its dates is impossible" in result.err
