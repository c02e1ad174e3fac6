from pathlib import Path

import pytest

from tests.support.driver import Driver, wav_bytes, write
from tests.support.marks import thorough


def test_master_mind_has_only_the_manuals_three_sounds():
    game = Driver("--code 1234")
    game.do(
        "type 11111",
        "key backspace",
        "key enter",
        "guess 1234",
        "key enter",
        "key f2",
        "key alt+p",
        "key g",
    )
    assert {(e["for"], e["sound"]) for e in game.events("sound")} == {
        ("peg", "click"),
        ("win", "applause"),
        ("lose", "hahaha"),
    }


def test_every_event_can_be_mapped():
    events = ("start", "peg", "erase", "guess", "win", "lose", "tick", "refuse")
    game = Driver(
        "--skin wohle --code 1234 "
        + " ".join(f"--sound {event}=sad" for event in events)
    )
    game.do(
        "click timer",
        "key 1",
        "key enter",
        "click erase",
        "guess 1234",
        "click timer",
        "wait 30",
    )
    assert {event["for"] for event in game.events("sound")} == set(events)
    assert set(game.sounds) == {"sad"}


@pytest.mark.thorough
def test_each_source_wins_over_those_before_it(cli, home):
    def chosen(*options):
        listed = cli("sounds", "list", "--skin", "mine", *options).out
        event, sound, source = listed.splitlines()[4].split(maxsplit=2)
        game = Driver(" ".join(("--skin mine", *options)))
        game.win()
        assert event == "win"
        assert sound == game.sounds[-1]
        return sound, Path(source).name

    skin = write(home / "skins/mine/skin.yaml", "format: 1\nextends: win31\n")
    assert chosen() == ("applause", "skins.yaml")
    write(skin, skin.read_text() + "sounds: {win: tick}")
    assert chosen() == ("tick", "skin.yaml")
    write(home / "skins.yaml", "sounds: {win: buzz}")
    assert chosen() == ("buzz", "skins.yaml")
    write(
        home / "skins.yaml", "skins: {mine: {sounds: {win: sad}}}\nsounds: {win: buzz}"
    )
    assert chosen() == ("sad", "skins.yaml")
    write(home / "MMIND.INI", "[Sounds]\nWin=fanfare")
    assert chosen() == ("fanfare", "MMIND.INI")
    assert chosen("--sound", "win=keys") == ("keys", "--sound")
    # Wohle has no Configure Sounds.
    assert "buzz" in cli("sounds", "list", "--skin", "wohle").out.splitlines()[4]


@pytest.mark.parametrize("options", ["--mute", "--sound peg=none --sound win=NONE"])
def test_silence(options):
    game = Driver(options)
    game.win()
    assert game.sounds == []


def test_set_keeps_the_rest_of_the_users_files(cli, home):
    write(home / "skins.yaml", "# mine\nsounds:\n  win: sad  # for now\nvolume: 50\n")
    ini = "; für mich\r\n[Sounds]\r\nLose=buzz\r\nlose=tick\r\n[Other]\r\nLose=1\r\n"
    write(home / "MMIND.INI", ini, "cp1252")
    assert cli("sounds", "set", "win", "fanfare").err == ""
    assert cli("sounds", "set", "lose", "sad").err == ""
    cli("sounds", "set", "peg", "none", "--skin", "wohle")
    assert (home / "skins.yaml").read_text() == (
        "# mine\nsounds:\n  win: fanfare  # for now\n  lose: sad\nvolume: 50\n"
        "skins:\n  wohle:\n    sounds:\n      peg: none\n"
    )
    left = "; für mich\r\n[Sounds]\r\n[Other]\r\nLose=1\r\n"
    assert (home / "MMIND.INI").read_bytes() == left.encode("cp1252")


def winning_sound(skin="win31"):
    game = Driver(f"--skin {skin}")
    game.win()
    return game.sounds[-1]


def save_in_the_dialog(sound):
    Driver().do("key alt+o", "key c", f'click "{sound}"', "click save")


def test_the_latest_choice_plays(cli):
    cli("sounds", "set", "win", "keys", "--skin", "win31")
    save_in_the_dialog("buzz")
    assert winning_sound() == "buzz"
    cli("sounds", "set", "win", "sad")
    assert winning_sound() == "sad"
    save_in_the_dialog("click")
    assert winning_sound() == "click"
    cli("sounds", "set", "win", "default")
    assert winning_sound() == "applause"


@pytest.mark.parametrize(
    ("skin", "name", "sounds"),
    [
        ("win31", "sad", ["sad", "buzz", "applause"]),
        thorough("win31", "default", ["applause", "buzz", "applause"]),
        thorough("wohle", "sad", ["buzz", "buzz", "sad"]),
    ],
)
def test_a_choice_for_one_skin_leaves_the_others_as_they_were(cli, skin, name, sounds):
    save_in_the_dialog("buzz")
    cli("sounds", "set", "win", name, "--skin", skin)
    assert [winning_sound(each) for each in ("win31", "hotdog", "wohle")] == sounds


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("sounds:\n  win: sad  # why\n  lose: sad\n", "sounds:\n  lose: sad\n"),
        ("sounds:\n  # peg: x\n  win: sad\nvolume: 5\n", "  # peg: x\nvolume: 5\n"),
        ("sounds: {win: sad, lose: sad}\n", "sounds: {lose: sad}\n"),
        ("sounds: {lose: sad, Win: 'sad'}  # so\n", "sounds: {lose: sad}  # so\n"),
        ("{sounds: {win: sad}}\n", "{}\n"),
        ("skins:\n  wohle:\n    sounds: {win: sad}\n", ""),
        (
            "skins: {hotdog: null, wohle: {sounds: {win: sad}}}\n",
            "skins: {hotdog: null}\n",
        ),
        ("volume: 5", "volume: 5"),
    ],
)
def test_default_takes_out_only_the_choice(cli, home, before, after):
    file = write(home / "skins.yaml", before)
    assert cli("sounds", "set", "win", "default").status == 0
    assert file.read_text() == after


def test_forgetting_nothing_writes_nothing(cli, home):
    assert cli("sounds", "set", "win", "default").status == 0
    assert list(home.iterdir()) == []


def test_the_command_line_takes_any_path(cli, home, tmp_path):
    far = write(tmp_path / "far/yay.wav", wav_bytes())
    game = Driver(f"--sound win={far}")
    game.win()
    assert game.sounds[-1] == "yay.wav"
    assert cli("sounds", "set", "win", far).status == 0
    assert (home / "yay.wav").read_bytes() == far.read_bytes()
    assert str(tmp_path) not in (home / "skins.yaml").read_text()


@pytest.mark.parametrize(
    ("words", "choice"),
    [
        ("sounds set winn sad", "refuse"),
        ("sounds set win sadd", "fanfare"),
        ("sounds play nothing.wav", "applause"),
        ("screenshot a.png --sound win", "EVENT=SOUND"),
    ],
)
def test_an_unknown_event_or_sound_lists_the_choices(cli, home, words, choice):
    result = cli(*words.split())
    assert result.status == 2
    assert choice in result.err
    assert not list(home.iterdir())
