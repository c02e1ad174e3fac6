"""Windows 3.1 under the hand.

The figures are those of recordings of the real system.
"""

import pytest

from retro.content.problems import InputError
from tests.support.driver import EVERY_LOOK, Driver, write

GAME = "--profile 640x480 --seed 7"
DESKTOP = "--profile 640x480 --seed 7 --desktop"
every_size = pytest.mark.parametrize(
    "look", [*EVERY_LOOK[:5], "--profile 640x480 --language de"]
)


def after(options, *steps):
    game = Driver(options)
    game.do(*steps)
    return game


def active(game):
    captions = (
        part
        for part in game.layout.parts
        if part.id.endswith(".caption") and part.selected
    )
    return next((part.window for part in captions), None)


def rows(game, id_):
    return [
        part.label
        for part in game.layout.parts
        if part.id.removeprefix(f"{id_}.").isdigit()
    ]


@every_size
def test_the_group_is_a_window_inside_program_manager(look):
    game = after(f"{look} --desktop", "click window.group.maximise")
    first = game.rect("window.group")
    assert game.rect("window.manager").holds(first)
    assert "[" not in game.parts["window.manager.caption"]["label"]
    x, y = game.rect("window.group.caption").centre
    game.do(f"drag {x} {y} {x + 10} {y + 8}")
    x, y = game.rect("window.group.right").centre
    game.do(f"drag {x} {y} {x - 150} {y}", "renew")
    assert game.rect("window.group") == (
        first.x + 10,
        first.y + 8,
        first.width - 150,
        first.height,
    )
    game.do("key ctrl+f4")
    assert "icon.win31" not in game.parts
    game.do(
        "double-click window.group.control",
        "key alt+-",
        "key down",
        "key down",
        "key down",
        "key down",
        "key enter",
    )
    assert "[" in game.parts["window.manager.caption"]["label"]
    assert "window.group" not in game.parts
    game.do("key shift+f4")
    assert game.rect("window.group").width == game.rect("window.manager").width - 8


def test_a_pad_and_the_keys_reach_a_minimised_group_and_the_menus():
    game = after(
        DESKTOP, "key ctrl+f4", "key enter", "key right", "key alt+f", "key o", "wait 1"
    )
    assert game.state["skin"] == "wohle"
    game = after(
        DESKTOP,
        "pad start",
        "pad right",
        "pad down",
        "pad a",
        "pad start",
        "pad right",
        "pad down",
    )
    assert game.labelled("Auto Arrange")["selected"]


def test_items_are_dragged_and_arranged():
    game = Driver(DESKTOP)
    first = game.rect("icon.win31")
    second = game.rect("icon.wohle")
    game.do(f"drag icon.win31 {first.centre.x + 100} {first.centre.y + 90}")
    assert game.rect("icon.win31") == (first.x + 100, first.y + 90, *first.size)
    game.do("key alt+w", "key a")
    assert game.rect("icon.wohle") == first
    assert game.rect("icon.win31").y == first.y
    game.do("key alt+o", "key a", f"drag icon.win31 {first.x + 8} {first.centre.y}")
    assert game.rect("icon.win31") == first
    assert game.rect("icon.wohle") == second


def test_an_item_can_be_dropped_where_the_game_lay_until_the_press():
    game = after(
        DESKTOP, "double-click icon.win31", "wait 1", "drag window.main.caption 440 60"
    )
    first = game.rect("icon.win31")
    target = first._replace(x=first.x + 250, y=first.y + 90)
    assert game.rect("window.main").holds(target)
    game.do(f"drag icon.win31 {target.centre.x} {target.centre.y}")
    assert game.rect("icon.win31") == target


def test_the_skins_have_one_order_on_every_desktop():
    def icons(skin):
        parts = Driver(f"--desktop --skin {skin}").parts
        return [id_ for id_ in parts if id_.startswith("icon.")]

    for skin in ("hotdog", "wohle", "tabletop"):
        assert icons(skin) == icons("win31")


@pytest.mark.parametrize("typed", ["wohle", "WOHLE.EXE"])
def test_run_takes_a_skins_name(typed):
    game = after(DESKTOP, "key alt+f", "key r", "type nothing", "key enter")
    assert "no game called nothing" in game.parts["text"]["label"]
    assert game.parts["window.message.caption"]["label"] == "Run"
    game.do("key enter", "double-click command", f"type {typed}", "key enter", "wait 1")
    assert game.state["skin"] == "wohle"


def test_run_can_browse():
    game = after(DESKTOP, "key alt+f", "key r")
    game.do("click browse", "double-click skins.4", "wait 1")
    assert game.skin.name == "tabletop"


def test_minimise_on_use_and_a_running_games_item():
    game = after(
        DESKTOP, "key alt+o", "key m", "double-click icon.win31", "wait 1", "type 12"
    )
    assert "window.manager" not in game.parts
    game.do("double-click window.manager.control", "double-click icon.win31")
    assert active(game) == "main"
    assert game.state["current"] == "12.."


def test_exit_windows_asks_and_saves_the_settings():
    game = after(
        f"{DESKTOP} --persist",
        "drag window.manager.caption 300 60",
        "key alt+f4",
        "click cancel",
    )
    place = game.rect("window.manager")
    game.do("click menu.file", 'click "Exit Windows"', "key ctrl+esc")
    assert not game.finished
    assert "window.tasks" not in game.parts
    game.do("key enter")
    assert game.finished
    assert Driver(f"{DESKTOP} --persist").rect("window.manager") == place
    assert after(DESKTOP, "close").finished


def test_run_knows_master_mind_by_the_name_in_its_manual():
    game = after(
        DESKTOP + " --skin hotdog",
        "key alt+f",
        "key r",
        "type mmind.exe",
        "key enter",
        "wait 1",
    )
    assert game.skin.name == "win31"
    assert game.state["phase"] == "playing"


def test_exit_is_last_and_an_id_by_position_stops_a_script():
    game = after(DESKTOP, "click menu.file")
    assert game.labels[-1] == "Exit Windows..."
    with pytest.raises(
        InputError, match=r"test:1: not on screen: unknown part 'menu\.file\.2'"
    ):
        game.do("click menu.file.2")


def test_task_list_opens_where_it_did():
    assert after(GAME, "key ctrl+esc").rect("window.tasks") == (175, 138, 290, 203)
    assert after(GAME, "double-click 630 10").rect("window.tasks").corner == (350, 0)
    assert after(GAME, "double-click 100 100").rect("window.tasks").corner == (0, 60)
    game = after(GAME, "key f1", "key alt+space", "key w")
    assert rows(game, "tasks") == [
        "Master Mind Help",
        "Master Mind for Windows",
        "Program Manager - [Games]",
    ]
    assert (
        "window.tasks"
        not in after(GAME, "key ctrl+esc", "click window.main.caption").parts
    )


@pytest.mark.parametrize("language", ["en", "de", "pl"])
def test_task_list_has_two_rows_of_three_buttons(language):
    game = after(f"{GAME} --language {language}", "key ctrl+esc")
    for row in (("switch_to", "end_task", "cancel"), ("cascade", "tile", "arrange")):
        left, middle, right = map(game.rect, row)
        assert left.y == middle.y == right.y
        assert left.right < middle.x
        assert middle.right < right.x
    assert game.layout.cut_texts == ()


@every_size
def test_task_list_switches_and_ends(look):
    game = after(look, "key f1", "key ctrl+esc", "click end_task")
    assert "window.help" not in game.parts
    assert active(game) == "main"
    game.do("key ctrl+esc", "double-click tasks.2")
    assert active(game) == "manager"
    assert "window.tasks" not in game.parts
    game.do("key ctrl+esc", "pad down", "pad a")
    assert game.layout.cut_texts == ()


def test_task_list_arranges():
    game = after(
        GAME, "double-click window.manager.control", "key ctrl+esc", "click cascade"
    )
    places = {part.id: part.rect for part in game.layout.parts}
    assert places["window.main"] == (0, 0, 486, 460)
    assert places["window.manager"] == (22, 22, 486, 326)
    game.do("key ctrl+esc", "click tile")
    assert game.rect("window.manager") == (0, 0, 236, 480)
    assert game.rect("window.main") == (236, 0, 404, 480)
    game.win()
    assert game.events("win")

    game = after(
        GAME, "drag window.manager.control 60 100", "key ctrl+esc", "click arrange"
    )
    assert game.rect("window.manager.control").corner == (0, 408)


def test_alt_tab_offers_each_program_until_alt_is_let_go():
    game = after(GAME, "key f1", "hold alt+tab")
    assert game.rect("switcher") == (120, 200, 400, 80)
    assert game.parts["switcher"]["label"] == "Master Mind for Windows"
    game.do("hold alt+tab", "hold alt+shift+tab", "hold alt+tab", "let-go")
    assert active(game) == "manager"
    assert "switcher" not in game.parts
    game.do("hold alt+tab", "hold alt+esc", "let-go")
    assert active(game) == "manager"
    assert active(after(GAME, "key f1", "key alt+tab")) == "main"
    assert active(after(GAME, "key f1", "key alt+esc")) == "main"


def test_a_dialog_holds_up_only_its_own_program():
    game = after(GAME, "key f4", "key alt+tab")
    assert active(game) == "manager"
    game.do("click window.main.caption")
    assert active(game) == "statistics"
    assert (
        active(after("--kiosk", "key f4", "click window.manager.control"))
        == "statistics"
    )


@pytest.mark.parametrize(
    ("steps", "text"),
    [
        (["type 123", "key left", "type 8", "key home", "type 9"], "91283"),
        (["click number", "type 5"], "75"),
        (["type 123", "double-click LEFT", "type 9"], "9"),
        (["type 1", "key tab", "type 2"], "1"),
        (
            [
                "type 1234",
                "key home",
                "key delete",
                "key end",
                "key shift+left",
                "key shift+left",
                "type 0",
            ],
            "20",
        ),
        (["type 1234", "drag LEFT THIRD", "key backspace"], "34"),
        (
            ["type 1234", "key home", "shift-press number", "release number", "type 5"],
            "5",
        ),
        (["type 12", "key ctrl+z"], "7"),
        (["type 12", "key ctrl+z", "key alt+backspace"], "12"),
        (["type 12", "key left", "type 34", "key backspace", "key ctrl+z"], "12"),
    ],
)
def test_an_edit_box(steps, text):
    game = after(GAME, "key alt+g", "key l")
    x, y = game.rect("number").x + 5, game.rect("number").centre.y
    game.do(
        *(
            step.replace("LEFT", f"{x} {y}").replace("THIRD", f"{x + 14} {y}")
            for step in steps
        )
    )
    assert game.parts["number"]["label"] == text
    assert "key.1" not in game.parts


def test_the_caret_blinks_and_wakes_the_game_only_while_it_shows():
    game = after(GAME, "key alt+g", "key l", "type 1")
    pictures = []
    for _ in range(3):
        pictures.append(game.picture("number"))
        assert game.app.next_change() == 530
        game.do("wait 0.53")
    assert pictures[0] == pictures[2] != pictures[1]
    game.do("key tab")
    assert game.app.next_change() is None


def test_menus_open_where_and_how_they_did():
    game = after(GAME, "key alt+space")
    assert game.rect("menu.control.box")[:3] == (122, 32, 167)
    assert game.picture("window.main.control").getpixel((0, 0)) == (128, 128, 128)
    game = after(GAME, "click window.manager.control")
    assert game.rect("menu.control.box").corner == (22, 266)
    assert game.labelled("Move")["enabled"]
    game.do("key m", "key right", "key right", "key up", "key enter")
    assert game.rect("window.manager.control").corner == (18, 399)
    assert len(after(GAME, "click menu.game", "key enter").events("start")) == 2
    game = after(GAME, "key f1", "key alt+f", "click 200 22")
    assert "menu.file.box" not in game.parts
    assert active(game) == "main"


def test_the_first_arrow_on_each_axis_only_picks_an_edge():
    game = after(GAME, "key f1", "drag 400 70 300 40")
    before = game.rect("window.help")
    game.do(
        "key alt+space", "key s", *["key right"] * 3, *["key down"] * 2, "key enter"
    )
    assert game.rect("window.help").size == (before.width + 18, before.height + 9)


def test_a_scroll_bar_repeats_after_200_ms_and_its_thumb_goes_back():
    game = after(GAME, "key alt+o", "key c")
    first = rows(game, "files")
    game.do("press files.thumb", "move 418 260")
    assert rows(game, "files") != first
    game.do("move 200 260", "release 200 260", "press files.down", "wait 0.19")
    assert rows(game, "files")[0] == first[1]
    game.do("wait 0.02")
    assert rows(game, "files")[0] == first[2]


@every_size
def test_help_has_search_history_definitions_and_pictures(look):
    game = after(
        look,
        "key f1",
        "click search",
        "type " + ("regeln" if "de" in look.split() else "rules"),
        "key enter",
    )
    assert len(rows(game, "found")) == 2
    assert game.parts["go_to"]["enabled"]
    game.do("key enter")
    assert game.parts["text.title"]["label"] == game.skin.topics["rules"].title
    assert game.skin.pegs.keys.frames[1] in {
        getattr(op, "bitmap", None) for op in game.layout.operations[-150:]
    }
    game.do("click " + next(id_ for id_ in game.parts if id_.startswith("text.code.")))
    assert game.skin.topics["code"].text in game.parts["definition"]["label"]
    game.do("click back", "click history")
    assert "definition" not in game.parts
    assert len(rows(game, "topics")) == 2
    game.do("double-click topics.2")
    assert game.parts["text.title"]["label"] == game.skin.topics["contents"].title
    game.do("click done")
    assert "window.history" not in game.parts


def test_the_key_pegs_are_explained_at_640x480_unless_that_hides_something(home):
    assert {"Right colour and hole", "Right colour only"} <= set(Driver(GAME).labels)
    write(
        home / "skins/mine/skin.yaml",
        (
            "format: 1\n"
            "extends: win31\n"
            "windows: {main: {widgets: {check: {rect: [256, 200, 120, 70]}}}}"
        ),
    )
    assert "black_means" not in Driver(f"{GAME} --skin mine").parts


def test_a_kiosks_visitor_cannot_leave_and_a_reset_mends_the_rest():
    game = after(
        "--kiosk",
        "click window.manager.control",
        "key ctrl+f4",
        "key alt+f4",
        "key ctrl+esc",
        "click end_task",
    )
    assert not game.finished
    assert "window.exit" not in game.parts
    game.do("key ctrl+esc", "click tile", "wait 61", "key 1")
    assert game.rect("window.main") == Driver("--kiosk").rect("window.main")


def test_a_definition_pops_up_under_the_link_that_was_clicked(home):
    text = "[Code](code) here.\\n\\nA line between.\\n\\n[Code](code) again."
    write(
        home / "skins/twice/skin.yaml",
        f'format: 2\nextends: win31\ntopics: {{contents: {{text: "{text}"}}}}\n',
    )
    game = after(f"{GAME} --skin twice", "key f1")
    _, second = (part for part in game.layout.parts if part.label == "Code")
    game.do(f"click {second.id}")
    assert game.layout.named("definition").rect.y >= second.rect.bottom
