"""A kiosk as an exhibit: its placards, and what its curator learns."""

import csv
import json
import random
from collections import Counter

import pytest

from retro.content.config import load_config
from retro.ui.input.events import Move, Press, Release
from tests.support.driver import Driver, statistics, write
from tests.support.marks import thorough

SETTINGS = "kiosk: {skins: [win31, wohle], languages: [en, de]}"
MONITORS = ["1920x1080", "1024x768", "1080x1920"]


def kiosk(home, options="", settings=SETTINGS):
    write(home / "skins.yaml", settings)
    return Driver(f"--kiosk --persist --today 2027-03-04 {options}")


def fumble(game, chance):
    """A tap, a double tap, a drag or a finger that stays, and perhaps a pause."""
    at, to = (chance.choice(game.layout.visible()).rect.centre for _ in range(2))
    touch = Press(at, by_finger=True)
    tap = [touch, Release(at)]
    drag = [touch, Move(to), Release(to)]
    game.send(*chance.choice([tap, tap * 2, drag, [touch]]), elapsed=700)
    game.send(elapsed=chance.choice([0, 0, 900, 66_000]))


@pytest.mark.thorough
@pytest.mark.parametrize("monitor", MONITORS)
def test_after_any_step_one_tap_on_the_label_brings_a_board(home, monitor, rounds):
    game = kiosk(home, f"--monitor {monitor}")
    chance = random.Random(monitor)
    seen = set()
    for _ in range(rounds(120)):
        if chance.random() < 0.5:
            game.quit()
            game.do("wait 1")
        for _ in range(chance.randint(1, 5)):
            seen.add((game.skin.name, game.state["phase"] == "desktop"))
            fumble(game, chance)
        name = chance.choice(["win31", "wohle"])
        game.tap(f"machine.{name}")
        assert game.skin.name == name
        assert game.state["phase"] in ("playing", "making")
        assert all(
            game.layout.at(game.rect(id_).centre).id == id_
            for id_ in ("code", "colour.1", "erase")
        )
    assert len(seen) == 4


def test_the_label_overrules_a_game_that_is_still_opening(home):
    game = kiosk(home)
    game.quit()
    game.do("tap icon.wohle", "tap machine.win31", "wait 3")
    assert game.skin.name == "win31"
    assert game.state["phase"] == "playing"


def test_each_machine_has_its_placard_in_each_language(home):
    game = kiosk(home)
    assert game.parts["placard"]["label"] == "Windows 3.1, 1995"
    assert "Tony Gallo" in game.parts["placard.text"]["label"]
    game.tap("machine.wohle")
    game.tap("language.de")
    assert game.parts["placard"]["label"] == "Amiga, 1991"
    assert "Nachbau" in game.parts["placard.text"]["label"]


@pytest.mark.parametrize(
    ("own", "language", "titles"),
    [
        ("{}", "en", ["Museum", "Amiga, 1991"]),
        ("{placard: {title: A500}}", "en", ["A500", "Museum"]),
        ("{placard: {title: A500}}", "de", ["Haus", "A500"]),
        ("{placards: {DE: {title: Freundin}}}", "de", ["Freundin", "Haus"]),
    ],
)
def test_a_skins_placard_wins_over_the_kiosks_in_the_same_language(
    home, own, language, titles
):
    settings = (
        f"skins: {{wohle: {own}}}\n"
        "kiosk: {placard: {title: Museum}, placards: {de: {title: Haus}}}"
    )
    game = kiosk(home, f"--skin wohle --language {language}", settings)
    game.do("wait 61")
    assert game.parts["placard"]["label"] == titles[0]
    assert game.parts["placard.other"]["label"] == titles[1]


def test_the_attract_mode_shows_each_desktop_and_opens_its_game(home):
    game = kiosk(home)
    shown = []
    pointers = []
    game.do("wait 60")
    while len(shown) < 5:
        game.do("wait 0.5")
        icon = game.layout.named(f"icon.{game.skin.name}")
        view = (game.skin.name, "board" if "code" in game.parts else "desktop")
        if shown[-1:] != [view]:
            shown.append(view)
        if icon:
            pointers += [icon.rect.touches(op.rect) for op in game.app.scene().pointer]
    assert [" ".join(each) for each in shown[:4]] == [
        "win31 desktop",
        "win31 board",
        "wohle desktop",
        "wohle board",
    ]
    assert set(pointers) == {False, True}
    assert game.sounds == []
    assert statistics(None) == {}


def test_icons_that_fit_cannot_be_scrolled_away_and_a_slow_press_opens_one(home):
    game = kiosk(home, "--skin wohle --desktop")
    before = game.rect("icon.wohle")
    game.do(*["click icons.down", "click icons.right", "wheel 3 icons"] * 2)
    assert game.rect("icon.wohle") == before
    game.do("touch icon.wohle", "wait 1.5", "release icon.wohle", "wait 2")
    assert game.state["phase"] == "ready"


def test_a_second_place_is_chosen_and_a_strangers_game_is_named(home):
    game = kiosk(home)
    game.win()
    game.do("type AB", "click ok", "click ok", "key f2")
    game.miss()
    game.win()
    game.do("type CD", "click ok", "click review")
    assert game.parts["sheet.2"]["label"].startswith("2:")
    game.do("key esc", "click table.1", "click review")
    assert "AB needed 1 guess." in game.parts["text"]["label"]


@pytest.mark.parametrize(
    "then",
    ["click cancel", "click ok\nclick ok\nkey f2", "click machine.wohle", "wait 61"],
)
def test_a_ranking_score_is_kept_without_initials(home, then):
    game = kiosk(home)
    game.win()
    game.do(then)
    assert [score["initials"] for score in statistics()["best_players"]] == [""]


def test_todays_game_says_before_and_after_why_it_sets_no_record(home):
    game = kiosk(home)
    for _ in range(2):
        game.do("key f9")
        assert "Today: no record" in game.parts["status"]["label"]
        game.win()
        assert game.parts["text"]["label"].endswith("Today's Game sets no record here.")


def test_the_curator_gets_figures_by_skin_language_and_month(cli, home):
    write(
        home / "statistics.json",
        '{"format": 1, "days": {"2027-02-28": {"visits": 3, "games": 2}}}',
    )
    write(home / "skins/=1+é/skin.yaml", "format: 2\nextends: wohle")
    game = kiosk(home, settings='kiosk: {skins: [win31, "=1+é"], languages: [en, de]}')
    game.do(
        "key 1",
        "wait 25",
        "click language.de",
        "wait 5",
        "click machine.=1+é",
        "wait 7",
    )
    game.win()
    game.do("wait 70", "tap machine.win31", "wait 70")
    printed = cli("stats", "--csv").out
    assert list(csv.reader(printed.removeprefix("\ufeff").splitlines())) == [
        ["date", "skin", "language", "visits", "games", "won", "seconds"],
        ["2027-02-28", "", "", "3", "2", "0", "0"],
        ["2027-03-04", "'=1+é", "de", "0", "1", "1", "7"],
        ["2027-03-04", "win31", "de", "0", "0", "0", "5"],
        ["2027-03-04", "win31", "en", "2", "0", "0", "25"],
    ]
    found = json.loads(cli("stats", "--json").out)
    assert found["months"]["2027-03"] == {
        "visits": 2,
        "games": 1,
        "won": 1,
        "seconds": 37,
    }
    assert printed[0] == "\ufeff"
    table = [line.split() for line in cli("stats").out.splitlines()]
    assert ["2027-03", "2", "1", "1", "18"] in table


@pytest.mark.thorough
def test_the_plain_check_covers_the_kiosks_languages_and_placards(cli, home):
    write(home / "languages/fr.yaml", '"Check": "Vérifier"')
    write(
        home / "skins.yaml", "kiosk: {languages: [en, fr], placards: {mac: {title: x}}}"
    )
    result = cli("skins", "check", "tabletop")
    assert result.status == 2
    assert "unknown language 'mac'" in result.err
    assert "fr.yaml: warning: texts without a translation" in result.err
    assert Driver("--kiosk").state["phase"] == "playing"


@pytest.mark.parametrize("skin", ["win31", "wohle", "tabletop"])
def test_another_language_keeps_the_placard_and_the_initials_in_view(home, skin):
    placards = {"en": {"text": "Too long. " * 20}, "de": {"text": "Zu lang. " * 20}}
    settings = {"kiosk": {"languages": ["en", "de"], "placards": placards}}
    write(home / "skins.yaml", json.dumps(settings))
    game = Driver(f"--kiosk --skin {skin} --monitor 800x480")
    game.win()
    game.do("type A", "tap about_machine")
    english = game.parts["sheet.0"]["label"]
    game.do("tap language.de")
    assert game.parts["sheet.0"]["label"] != english
    game.do("tap ok", "type B", "tap language.en", "type C", "tap ok")
    assert game.parts["table.1"]["label"].startswith("1. ABC")


def visits(cli):
    rows = csv.DictReader(cli("stats", "--csv").out.splitlines())
    return {(it["skin"], it["language"]): int(it["visits"]) for it in rows}


@pytest.mark.parametrize("end", ["wait 61", "stop", "renew\nkey 1\nwait 61"])
def test_a_visit_counts_once_where_most_of_it_was_spent(cli, home, end):
    game = kiosk(home)
    game.do("wait 61", "click placard", "wait 2", "click language.de", "wait 2")
    game.do("click machine.wohle", "wait 20", "key 1", "click machine.win31", end)
    assert +Counter(visits(cli)) == {("wohle", "de"): 1}


def test_a_move_alone_is_no_visit(cli, home):
    kiosk(home).do("wait 61", "move 100 100", "wait 2", "move 200 200", "wait 61")
    assert visits(cli) == {}


def test_a_language_that_is_chosen_in_the_attract_mode_goes_back_on_time(home):
    game = kiosk(home)
    game.do("wait 61", "tap language.de", "wait 59")
    assert game.parts["language.de"]["selected"]
    game.do("wait 1")
    assert game.parts["language.en"]["selected"]


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ("placard: {title: M, text: Two, from 1991.}", "put it in quotes"),
        ("renew_hours: soon", "expected a number"),
        ("languages: [en, xx]", "unknown language"),
        ("placard: {title: M", "skins.yaml:"),
        ("placard: Note: this", "skins.yaml:"),
        ("label: {ink: red, font: gone.bdf}", "expected a colour"),
    ],
)
def test_one_bad_key_drops_only_that_key(home, slip, cause):
    lines = ("kiosk:", "idle_seconds: 9", slip, "exit_keys: null")
    write(home / "skins.yaml", "\n  ".join(lines))
    config = load_config(drop_mistakes=True)
    assert cause in config.dropped
    assert config.merged.kiosk.idle_seconds == 9
    assert config.merged.kiosk.exit_keys is None


def test_bad_exit_keys_give_way_to_the_shipped_ones(home):
    write(home / "skins.yaml", "kiosk: {exit_keys: ctrl+nothing}")
    assert load_config(drop_mistakes=True).merged.kiosk.exit_keys == "ctrl+shift+q"


@pytest.mark.parametrize(
    ("text", "trouble"),
    [("Музей", "has no glyph"), thorough("|" + "\n      A line" * 40, "does not fit")],
)
def test_a_warning_about_a_placard_points_at_its_line(cli, home, text, trouble):
    write(home / "skins.yaml", f"kiosk:\n  placard:\n    text: {text}")
    warning = cli("skins", "check", "tabletop").err
    assert "skins.yaml:3:11: warning" in warning
    assert trouble in warning
