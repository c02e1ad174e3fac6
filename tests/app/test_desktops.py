"""Each skin is one computer: its desktop lasts while games come and go."""

import random

import pytest

from retro.app.app import App
from retro.cli.arguments import parse
from retro.cli.common import config_of, options_of
from retro.content.graphics.geometry import Point
from retro.ui.input.events import Key, Move, Press, Release
from retro.ui.windows.menus import LAYER
from tests.support.driver import Driver, colours, write
from tests.support.marks import mostly_thorough, thorough
from tests.tools.soak import soak


def drag_by(game, id_, across, down):
    x, y = game.rect(id_).centre
    game.do(f"drag {x} {y} {x + across} {y + down}")


def launch(game, skin):
    game.do(f"double-click icon.{skin}", "wait 2")


def test_program_manager_stays_where_it_was_put_while_a_game_runs():
    game = Driver("--desktop")
    drag_by(game, "window.manager.caption", -90, -100)
    put = game.rect("window.manager")
    launch(game, "win31")
    assert game.state["phase"] == "playing"
    assert game.rect("window.manager") == put
    game.do("key alt+f4")
    assert game.state["phase"] == "desktop"
    assert game.rect("window.manager") == put
    assert not game.finished


def test_a_direct_start_has_program_manager_as_an_icon_and_ends_with_the_game():
    game = Driver()
    assert game.rect("window.manager.control").corner == (0, 408)
    assert "window.manager" not in game.parts
    assert {"Program", "Manager"} <= {text for text, _ in game.layout.written}
    game.do("key alt+f4")
    assert game.finished


def test_keys_go_to_the_program_of_the_active_window():
    game = Driver()
    game.do("key 1", "double-click window.manager.control", "key 2", "key f2")
    assert game.state["current"] == "1..."
    assert len(game.events("start")) == 1
    game.do("key enter", "key 3")  # the running game's icon brings it forward
    assert game.state["current"] == "13.."
    assert len(game.events("start")) == 1
    game.do("key alt+f4")
    assert game.state["phase"] == "desktop"
    assert not game.finished


def test_closing_program_manager_ends_the_program_but_not_a_kiosk():
    for options, ends in (("", True), ("--kiosk", False)):
        game = Driver(options)
        game.do(
            "double-click window.manager.control",
            "key alt+f4",
            "key enter" if ends else "",
        )
        assert game.finished == ends
        assert game.state["phase"] == "playing"


def test_a_game_that_is_opened_from_a_desktop_quits_to_its_own():
    game = Driver()
    game.do("double-click window.manager.control")
    launch(game, "wohle")
    game.do("click quit", "wait 1")
    assert game.state["skin"] == "wohle"
    assert game.state["phase"] == "desktop"
    assert not game.finished


def test_workbench_keeps_its_state_behind_wohle_and_while_another_skin_runs():
    game = Driver("--skin wohle --desktop")
    drag_by(game, "window.drawer.caption", 30, 120)
    put = game.rect("window.drawer")
    launch(game, "wohle")
    assert game.state["size"] == [320, 256]
    assert "window.drawer" not in game.parts
    game.do("click quit", "wait 1")
    assert game.rect("window.drawer") == put
    assert game.parts["icon.wohle"]["selected"]
    launch(game, "win31")
    game.do("key alt+f4")
    launch(game, "wohle")
    game.do("click quit", "wait 1")
    assert game.rect("window.drawer") == put


def test_workbench_has_a_theme_of_its_own_in_its_four_colours(home):
    for number in range(8):
        write(home / f"skins/s{number}/skin.yaml", "format: 1\nextends: wohle")
    game = Driver("--skin wohle --desktop")
    game.do("drop nothing.wav", "pad left")
    assert {"banner", "icons.thumb"} <= game.parts.keys()
    assert colours(game.picture()) == {"0055AA", "FFFFFF", "000022", "FF8800"}


def test_a_child_with_a_desktop_of_its_own_loads_without_the_parents_theme_for_it(
    cli, home
):
    own = "desktop: {windows: [bare]}\n"
    own += "windows: {workbench: null, drawer: null, bare: {size: [9, 9], widgets: {}}}"
    gone = (
        "frames: {drawer: null}\n"
        "fonts: {tall: null}\n"
        "palette: {orange: null}\n"
        "upright: null"
    )
    write(home / "skins/mine/skin.yaml", f"format: 1\nextends: wohle\n{own}\n{gone}")
    assert cli("skins", "check", "mine").status == 0


def test_a_screen_with_too_many_colours_is_a_warning(cli, home):
    write(
        home / "skins/mine/skin.yaml",
        "format: 1\nextends: wohle\nstyles: {upright: {fill: alarm}}",
    )
    result = cli("skins", "check", "mine")
    assert result.status == 0
    assert "screen has 5 colours, and its hardware 4" in result.err


def test_help_outlives_a_change_of_resolution():
    game = Driver()
    game.do(
        "key f1",
        'click "Rules of the game"',
        "click window.main.caption",
        'click "Option"',
        'click "1024x768"',
    )
    assert game.state["size"] == [1024, 768]
    assert game.parts["window.main.caption"]["selected"]
    game.do("click window.help.right")
    assert game.parts["text.title"]["label"] == "Rules of the Game"
    game.do("click back")
    assert game.parts["text.title"]["label"] == "Master Mind Help Contents"


@pytest.mark.parametrize("start", ["", "--desktop", "--skin wohle --desktop"])
def test_a_renewal_keeps_the_desktop_as_it_was(start):
    game = Driver(start)
    if start:
        drag_by(game, f"window.{game.skin.desktop.windows[-1]}.caption", 40, 80)
        launch(game, game.skin.name)
    else:
        drag_by(game, "window.manager.control", 0, -200)
        game.do("click window.main.caption")
    game.do("key f1", "click next", "click next", "key pagedown")
    state = game.state
    picture = game.picture()
    game.do("renew")
    assert game.state == state
    assert game.picture() == picture
    if start:
        game.do("key esc", "key alt+f4", "wait 1")
        assert game.rect(f"window.{game.skin.desktop.windows[-1]}").y > 160


def move_to_new_process(game, options):
    """Renew with a new App. A script's `renew` could still ask the old shell."""
    arguments = parse(["replay", "-", *options.split()])
    config = config_of(arguments)
    game.app = App(
        config,
        options_of(arguments, config, saves=False),
        config.store,
        game.app.snapshot(),
    )


@pytest.mark.parametrize("skin", ["win31", "wohle", "tabletop"])
def test_a_new_process_takes_up_an_open_help(skin):
    game = Driver(f"--skin {skin}")
    game.do("key f1")
    state = game.state
    move_to_new_process(game, f"--skin {skin}")
    assert "window.help" in game.parts
    assert game.state == state


@pytest.mark.parametrize(
    "start",
    [
        thorough("--skin win31 --desktop"),
        "--skin wohle --desktop",
        thorough("--skin tabletop --kiosk"),
    ],
)
def test_a_new_process_shows_what_a_scripts_renewal_does_after_any_play(start, rounds):
    chance = random.Random(4)
    game = Driver(start)
    for _ in range(rounds(24)):
        if soak(game.app, 30, chance, may_close=False)["finished"]:
            game = Driver(start)
        game.do("renew")
        state = game.state
        move_to_new_process(game, start)
        assert game.state == state


def test_a_kiosks_reset_forgets_every_desktop():
    game = Driver("--kiosk --desktop")
    fresh = Driver("--kiosk --desktop")
    drag_by(game, "window.manager.caption", -90, -100)
    game.do("click icon.wohle", "wait 2", "wait 61", "key 1")
    assert game.state["skin"] == "win31"
    assert "window.manager" not in game.parts
    game.quit()
    assert game.rect("window.manager") == fresh.rect("window.manager")


def board_is_whole(game):
    layout = game.layout
    places = [
        part.rect.centre
        for part in layout.of("main")
        if part.id.startswith(("colour.", "hole.", "check"))
    ]
    return bool(places) and all(layout.at(place).window == "main" for place in places)


def random_gesture(game, chance):
    """A click or a drag on a frame of Program Manager or of the help, or else F1."""
    if "window.help" not in game.parts and chance.random() < 0.3:
        return (Key("f1"),)
    names = ("window.manager.", "window.help.")
    ids = [
        id_
        for id_ in game.parts
        if id_.startswith(names) and id_ != "window.help.control"
    ]
    if not ids:
        return (Key("f1"),)
    if "window.manager.maximise" in ids:
        ids.append("window.manager.maximise")  # to make it twice as likely
    at = game.layout.locate(chance.choice(ids))
    if chance.random() < 0.6:
        to = at
    else:
        to = Point(chance.randrange(640), chance.randrange(480))
    return Press(at), Move(to), Release(to)


def tap_shows_the_board(steps, at):
    twin = Driver("--kiosk --seed 1")
    for inputs in (*steps, (Press(at), Release(at))):
        twin.send(*inputs, elapsed=600)
    return board_is_whole(twin)


@pytest.mark.parametrize("seed", mostly_thorough(range(4), quick=[0]))
def test_a_visitor_cannot_hide_the_game_beyond_one_taps_reach(seed, rounds):
    """Windows are opened, moved, sized and maximised at random."""
    game = Driver("--kiosk --seed 1")
    chance = random.Random(seed)
    steps = []
    hidden = 0
    for _ in range(rounds(32)):
        steps.append(random_gesture(game, chance))
        game.send(*steps[-1], elapsed=600)
        has_menu_open = any(part.window == LAYER for part in game.layout.parts)
        if board_is_whole(game) or has_menu_open:
            continue
        hidden += 1
        places = (
            game.layout.locate(id_)
            for id_ in ("window.main", "icon.win31", "done", "machine.win31")
            if id_ in game.parts
        )
        assert any(tap_shows_the_board(steps, at) for at in places), steps
    assert hidden


@pytest.mark.parametrize(
    "options", ["--desktop", "--kiosk --desktop", "--skin wohle --desktop"]
)
def test_a_skin_without_a_desktop_quits_to_the_one_that_opened_it(cli, options):
    cli("skins", "new", "mine", "--from", "none")
    game = Driver(options)
    opener = game.skin.name
    launch(game, "mine")
    game.do("renew", "click more", "click quit", "wait 1")
    assert game.state["skin"] == opener
    assert game.state["phase"] == "desktop"
    assert not game.finished


def test_a_child_whose_desktop_looks_different_keeps_it_apart(home):
    write(
        home / "skins/mine/skin.yaml",
        "format: 1\nextends: win31\ndesktop: {style: {fill: navy}}",
    )
    game = Driver("--skin mine --desktop")
    assert game.picture().getpixel((0, 0)) == (0, 0, 128)
    launch(game, "mine")
    assert game.picture().getpixel((0, 0)) == (192, 192, 192)
    assert "window.manager" not in game.parts
