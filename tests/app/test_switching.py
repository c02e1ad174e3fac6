import pytest

from tests.support.driver import SKINS, Driver, write
from tests.support.marks import thorough

MINE = "format: 1\nextends: win31\ndescription: All mine\n"


@pytest.mark.parametrize(
    "options", ["--skin Win31 --profile 800X600", "--profile 800×600"]
)
def test_names_in_any_spelling(options):
    assert Driver(options).state["size"] == [800, 600]


def test_one_key_goes_through_every_skin_and_past_a_broken_one(home):
    write(home / "skins/broken/skin.yaml", "format: 1\nextends: nothing")
    game = Driver()
    game.do(*["key f8"] * 4)
    assert [event["skin"] for event in game.events("skin")] == [*SKINS[1:], "win31"]
    assert "unknown skin 'nothing'" in game.parts["banner"]["label"]


def test_a_failed_switch_keeps_the_old_skin(home):
    write(home / "skins/broken/skin.yaml", MINE + "icon: nothing")
    game = Driver()
    game.do("type 12", "skin broken", "key alt+o", "key o", "double-click skins.5")
    assert game.state["skin"] == "win31"
    assert game.state["current"] == "12.."
    assert len(game.warnings) == 2


def test_the_same_rules_keep_the_game_and_others_make_it_wait():
    game = Driver("--seed 1")
    game.do("key alt+g", "key 2", "guess 0012", "type 3")
    before = game.state
    game.do("skin hotdog 800x600")
    assert game.state["rows"] == before["rows"]
    assert game.state["current"] == before["current"]
    game.do("skin wohle")
    assert game.state["phase"] == "ready"
    assert game.state["rows"] == []
    game.do("click more", "click games", 'click "Master Mind"', "click ok")
    assert game.state["rows"] == before["rows"]
    assert game.state["current"] == before["current"]


def test_a_waiting_games_clock_runs_on():
    game = Driver("--skin wohle")
    game.do("click timer", "skin win31", "wait 10", "skin wohle")
    assert game.state["seconds_left"] == 20
    game.do("skin win31", "wait 25")
    assert "window.message" not in game.parts
    assert "hahaha" not in game.sounds
    game.do("skin wohle")
    assert game.state["phase"] == "lost"
    assert game.events("lose")[0]["reason"] == "time"


@pytest.mark.parametrize("here", SKINS)
@pytest.mark.parametrize("there", SKINS)
def test_each_desktop_opens_each_skin(here, there):
    game = Driver(f"--skin {here} --desktop")
    game.do(f"double-click icon.{there}", "wait 2")
    assert game.state["skin"] == there
    assert "colour.1" in game.parts


def test_the_default_is_the_one_last_chosen(cli, home):
    def default():
        (marked,) = (
            line.split()[1]
            for line in cli("skins", "list").out.splitlines()
            if line[0] == "*"
        )
        assert Driver().state["skin"] == marked
        return marked

    cli("skins", "use", "WOHLE")
    assert default() == "wohle"
    Driver("--persist").do("key f8")
    assert default() == "hotdog"
    cli("skins", "use", "wohle")
    assert default() == "wohle"
    Driver("--persist").do("key f8")
    write(home / "skins.yaml", "skin: tabletop")
    assert default() == "tabletop"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "skin: wohle\n"),
        ("# only a comment", "# only a comment\nskin: wohle\n"),
        (
            "# é\r\nskin:   'win31'  # mine\r\nvolume: 5\r\n",
            "# é\r\nskin:   wohle  # mine\r\nvolume: 5\r\n",
        ),
        ("skin: gone\n", "skin: wohle\n"),
        ("{volume: 5}\n", "{skin: wohle, volume: 5}\n"),
        (
            "---\n  kiosk:\n    skins:\n      - wohle\n# end\n",
            "---\n  kiosk:\n    skins:\n      - wohle\n  skin: wohle\n# end\n",
        ),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", thorough("cp1252")])
def test_use_keeps_the_rest_of_the_file(cli, home, before, after, encoding):
    file = write(home / "skins.yaml", before, encoding)
    assert cli("skins", "use", "wohle").status == 0
    assert file.read_bytes() == after.encode(encoding)


@pytest.mark.thorough
def test_skins_are_found_by_listing_folder_and_path(cli, home, tmp_path):
    write(home / "skins/inside/skin.yaml", MINE)
    write(home / "skins/broken/skin.yaml", "format: [")
    loose = write(tmp_path / "far/loose.yaml", MINE)
    write(
        home / "skins.yaml", "skins: {listed: {path: ../far/loose.yaml}, hotdog: null}"
    )
    lines = {
        line[2:].split()[0]: line for line in cli("skins", "list").out.splitlines()
    }
    assert list(lines) == ["win31", "wohle", "tabletop", "listed", "broken", "inside"]
    assert (
        "All mine [profiles: 640x480 800x600 1024x768 1280x1024; rules: game1; "
        in lines["inside"]
    )
    assert "broken: " in lines["broken"]
    assert "shipped" in lines["wohle"]
    assert str(loose.parent) in lines["listed"]
    assert Driver(f"--skin {loose}").state["skin"] == "loose"
    assert Driver(f"--skin {home / 'skins/inside'}").state["skin"] == "inside"
    cli("skins", "use", loose)
    assert Driver().state["skin"] == "loose"


def test_a_remembered_skin_that_broke_does_not_stop_the_game(home):
    write(home / "skins/mine/skin.yaml", MINE + "icon: nothing")
    write(home / "skins.yaml", "skin: mine")
    game = Driver()
    assert game.state["skin"] == "win31"
    assert "nothing" in game.warnings[0]


def test_the_users_file_is_checked_with_the_same_care(cli, home):
    file = write(
        home / "skins.yaml",
        (
            "skin: wohl\n"
            "volme: 3\n"
            "sounds: {winn: sad}\n"
            "kiosk: {idle_seconds: soon, exit_keys: ctl+q}\n"
        ),
    )
    result = cli("skins", "check")
    places = [
        line.removeprefix(f"{file}:").split(": ")[0] for line in result.err.splitlines()
    ]
    assert result.status == 2
    assert places == ["1:7", "2:1", "3:10", "4:23", "4:40"]
    assert "win31: ok" in result.out
    assert cli("skins", "use", "wohle").status == 2
    assert file.read_text().startswith("skin: wohl\n")
