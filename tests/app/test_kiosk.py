import json
import random
import re

import pytest

from retro.content.graphics.geometry import Size
from tests.support.driver import SKINS, Driver, wav_bytes, write
from tests.support.marks import mostly_thorough, thorough
from tests.tools.soak import soak


@pytest.fixture(autouse=True)
def settings(home):
    return write(home / "skins.yaml", "kiosk: {idle_seconds: 20}")


def kiosk(options="", **more):
    return Driver(f"--kiosk --persist {options}", **more)


@pytest.mark.parametrize(
    ("monitor", "profile"),
    [
        (Size(1920, 1080), "1280x1024"),
        (Size(1366, 768), "1024x768"),
        (Size(320, 200), "640x480"),
    ],
)
def test_the_largest_profile_that_fits(monitor, profile):
    assert kiosk(monitor=monitor).state["profile"] == profile


@pytest.mark.parametrize("skin", SKINS)
def test_single_taps_lead_to_every_other_game(skin):
    game = kiosk(f"--skin {skin}")
    for other in SKINS:
        game.quit()
        game.do("wait 1")
        height = game.skin.desktop.size.height
        assert game.state["phase"] == "desktop"
        assert min(game.rect(f"icon.{other}").size) > height / 10
        game.do(f"click icon.{other}", "wait 2")
        assert game.state["skin"] == other
        # A seventeenth of the height is 13 mm on a 15-inch screen.
        buttons = [
            part
            for part in game.layout.parts
            if part.choose and not part.minor and "menu." not in part.id
        ]
        assert all(
            min(part.rect.size) >= game.skin.game.size.height / 17.2 for part in buttons
        )


@pytest.mark.parametrize("skin", SKINS)
def test_only_the_exit_keys_end_it(skin, home, tmp_path):
    game = kiosk(f"--skin {skin}")
    game.do(
        "key esc",
        "close",
        f"drop {write(tmp_path / 'a.wav', wav_bytes())}",
        *["key alt+f4"] * 4,
        "close",
    )
    assert not game.finished
    assert not (home / "a.wav").exists()
    assert game.do("key ctrl+shift+q") == [{"event": "quit"}]
    assert game.finished


def test_no_path_is_shown_and_no_setting_is_saved(home):
    write(home / "MMIND.INI", "[Sounds]\nWin=gone.wav")
    game = kiosk()
    game.do(
        "key alt+o",
        "key y",
        "key alt+g",
        "key 2",
        'click "Option"',
        'click "Configure Sounds..."',
        'click "800x600"',
    )
    game.do("key f10")
    game.win()
    assert game.warnings
    assert not any(str(home) in label for label in game.labels)
    assert "window.sounds" not in game.parts
    game.do("key f8")
    assert {path.name for path in home.iterdir()} == {
        ".lock",
        "MMIND.INI",
        "skins.yaml",
        "statistics.json",
    }


@pytest.mark.parametrize("stir", ["move 3 3", "key shift+z", "pad left", "wheel 1 3 3"])
def test_any_input_stops_the_countdown(stir):
    game = kiosk()
    game.do("wait 14.9")
    assert "banner" not in game.parts
    game.do("wait 2.2")
    assert game.parts["banner"]["label"].endswith(" 3")
    game.do(stir, "wait 14")
    assert "banner" not in game.parts
    assert game.events("reset") == []


def test_a_reset_undoes_all_that_the_visitor_did():
    game = kiosk("--seed 1")
    place = game.rect("window.main")
    peg = game.picture("colour.1")
    game.do(
        "key alt+o",
        "key y",
        "key alt+g",
        "key 2",
        "type 12",
        "drag window.main.caption 99 99",
        "skin hotdog 800x600",
        "key f1",
    )
    assert game.do("wait 19.999") == []
    assert game.do("wait 0.001") == [{"event": "reset"}]
    game.do("key 1")
    state = game.state
    assert state["skin"] == "win31"
    assert state["rules"] == "game1"
    assert state["current"] == "...."
    assert state["phase"] == "playing"
    assert game.rect("window.main") == place
    assert game.picture("colour.1") == peg
    assert "window.help" not in game.parts


def test_the_attract_mode_plays_the_listed_skins_in_turn_in_silence(settings, home):
    write(settings, "kiosk: {idle_seconds: 20, skins: [wohle, tabletop]}")
    game = kiosk()
    skins = []
    pointers = set()
    wins = 0
    assert game.state["skin"] == "wohle"
    game.do("wait 20")
    for _ in range(400):
        assert game.do("wait 0.25") == []
        if skins[-1:] != [game.skin.name]:
            skins.append(game.skin.name)
        pointers |= {op.rect for op in game.app.scene().pointer}
        wins += game.app.observe().game.phase == "won"
    assert skins[:3] == ["wohle", "tabletop", "wohle"]
    assert len(pointers) > 50
    assert wins
    assert game.state["phase"] == "attract"
    assert "to play" in game.parts["banner"]["label"]
    assert not (home / "statistics.json").exists()
    assert not any(cue.sound for cue in game.cues)


@pytest.mark.parametrize("skin", ["win31", "wohle"])
@pytest.mark.parametrize(
    "first", ["click colour.1", "move colour.1\nclick colour.1", "key 1", "pad a"]
)
def test_the_first_input_starts_a_fresh_game_and_places_no_peg(skin, first):
    game = kiosk(f"--skin {skin}")
    game.do("wait 25", first)
    assert game.state["phase"] == "playing"
    assert game.state["rows"] == []
    assert game.state["current"] == "...."
    game.do("click colour.2")
    assert game.state["current"] == "2..."


@pytest.mark.parametrize("skin", mostly_thorough(SKINS, quick=["win31", "wohle"]))
def test_initials_by_pointer_and_pad_survive_a_restart(skin):
    game = kiosk(f"--skin {skin}")
    game.miss()
    game.win()
    game.do(
        "wait 5",
        "click key.z",
        "click key.o",
        "click key.x",
        "click rub_out",
        "click key.e",
        "click key.y",
        "click ok",
    )
    game = kiosk(f"--skin {skin}").begin()
    game.do("wait 1.5")
    game.win()
    game.do("wait 5")
    for _ in range(30):
        game.do("pad r")
        if game.state["focus"] == "key.b":
            break
    game.do("pad a", "pad right", "pad a")
    for _ in range(30):
        game.do("pad l")
        if game.state["focus"] == "ok":
            break
    game.do("pad a")
    assert {"1. BC 1 1.5", "2. ZOE 2 0.0"} <= set(game.labels)


@pytest.mark.parametrize("skin", SKINS)
def test_the_pad_stays_on_its_letter_and_a_stray_tap_loses_no_score(skin):
    game = kiosk(f"--skin {skin}")
    game.win()
    game.do("wait 5", "pad a", "pad a", "pad a", "click 2 2", "click ok")
    assert "1. AAA 1 0.0" in game.labels


def test_an_entered_number_neither_ranks_nor_steers_the_next_game():
    plain = kiosk("--seed 1")
    game = kiosk("--seed 1")
    plain.do("key f2")
    game.do("key alt+g", "key l", "type 77", "key enter")
    game.win()
    assert "window.initials" not in game.parts
    game.do("key enter", "key f2")
    assert game.state["number"] == plain.state["number"]


def test_a_hinted_win_asks_for_no_initials():
    game = kiosk()
    game.do("click hint")
    game.win()
    assert "window.initials" not in game.parts
    assert "window.message" in game.parts


@pytest.mark.thorough
def test_random_visitors_find_no_exception_and_no_way_out(home, rounds):
    game = kiosk("--seed 1")
    seen = soak(game.app, rounds(8000), random.Random(1))
    assert not seen["finished"]
    assert all(seen[name] for name in (*SKINS, "win", "lose", "reset", "hint"))
    assert {path.name for path in home.iterdir()} == {
        ".lock",
        "skins.yaml",
        "statistics.json",
    }


@pytest.mark.thorough
def test_random_input_finds_no_exception_outside_a_kiosk_either(rounds):
    chance = random.Random(2)
    sent = 0
    while sent < rounds(3000):
        game = Driver(f"--skin {chance.choice(SKINS)} --desktop --persist")
        seen = soak(game.app, 1000, chance, may_close=False)
        sent += sum(seen[skin] for skin in SKINS)
        assert not seen["warnings"]


@pytest.mark.thorough
def test_jitter_and_a_stuck_key_neither_hold_off_the_reset_nor_end_the_attract_mode():
    for noise in (("move 100 100", "move 101 100"), ("key left", "key left")):
        game = kiosk()
        game.do(*(f"{noise[n % 2]}\nwait 0.1" for n in range(300)))
        assert game.state["phase"] == "attract"
        assert len(game.events("reset")) == 1


@pytest.mark.parametrize("skin", SKINS)
def test_a_double_tap_that_ends_the_attract_mode_does_nothing_else(skin):
    game = kiosk(f"--skin {skin}")
    x, y = game.rect("colour.1").centre
    game.do("wait 25", f"click {x} {y}", "wait 0.25", f"click {x + 6} {y - 5}")
    assert game.events("peg") == []
    game.do("wait 1", f"click {x} {y}")
    assert len(game.events("peg")) == 1


def test_no_window_can_be_hidden_or_lost_and_the_resolution_stays():
    game = kiosk()
    game.do(
        "click window.main.minimise", "key alt+space", "key n", "key esc", "key esc"
    )
    game.do('click "Option"', 'click "800x600"', "key f10")
    assert game.state["profile"] == "640x480"
    assert "colour.1" in game.parts
    game.do("key f4")
    size = game.rect("window.statistics").size
    for corner in ("639 479", "0 0"):
        game.do(f"drag window.statistics.caption {corner}")
        assert game.rect("window.statistics").size == size


@pytest.mark.parametrize(
    ("skin", "then", "initials"),
    [
        *(
            (skin, then, ["AB"])
            for skin in ("win31", "wohle")
            for then in ("wait 30", "key f8", "stop")
        ),
        ("wohle", "click play", ["AB"]),
        ("wohle", "click quit", ["AB"]),
        ("wohle", "click cancel", [""]),
    ],
)
def test_a_score_is_kept_with_the_initials_that_were_not_cancelled(
    home, skin, then, initials
):
    game = kiosk(f"--skin {skin}")
    game.win()
    game.do("type AB", then)
    (statistics,) = json.loads((home / "statistics.json").read_text())["rules"].values()
    assert [score["initials"] for score in statistics["scores"]] == initials


@pytest.mark.parametrize(
    ("skin", "name"),
    [("win31", "Game No. 1"), ("wohle", "Wohle"), ("tabletop", "Five holes")],
)
def test_the_table_of_best_players_names_its_game(skin, name):
    game = kiosk(f"--skin {skin}")
    game.win()
    game.do("type A", "click ok")
    assert game.parts["window.players.caption"]["label"].endswith(name)


def words_of_help(options):
    game = Driver(options).begin()
    words = []
    game.do("key f1")
    while True:
        for key in ("home", *["pagedown"] * 4):
            game.do(f"key {key}")
            words += (text for text, _ in game.layout.written)
        if not game.parts["next"]["enabled"]:
            return " ".join(words)
        game.do("click next")


@pytest.mark.parametrize("language", ["en", thorough("de")])
@pytest.mark.parametrize("skin", ["win31", "wohle", thorough("tabletop")])
def test_its_help_is_for_fingers(skin, language):
    untrue = re.compile(
        r"right button|rechte|\bF\d\b|Share|Teilen|press 0"
        r"|(?i:\b[ck]lick(en)?\b|doppelklick)"
    )
    options = f"--skin {skin} --language {language}"
    by_touch = words_of_help(f"{options} --kiosk")
    assert untrue.search(words_of_help(options))
    assert not untrue.search(by_touch)
    assert re.search("Tap|Tippen", by_touch)
