import pytest

from retro.ui.windows.menus import LAYER
from tests.support.driver import PROFILES, Driver, write


@pytest.fixture
def game():
    return Driver("--code 1234 --seed 1")


def choose(game, menu, item):
    return game.do(f'click "{menu}"', f'click "{item}"')


def drag_by(game, id_, x, y):
    at = game.rect(id_).centre
    game.do(f"drag {id_} {at.x + x} {at.y + y}")


def topic(title):
    return lambda game: game.parts["text.title"]["label"] == title


def stays_open(menu):
    """A greyed item leaves its menu open."""
    return lambda game: f"menu.{menu}.box" in game.parts


def shows(window):
    return lambda game: f"window.{window}" in game.parts


MENU_ITEMS = {
    ("Game", "New"): lambda game: (
        game.state["number"] != 1 and game.state["current"] == "...."
    ),
    ("Game", "Select Game..."): shows("number"),
    ("Game", "Today's Game"): lambda game: (
        game.state["number"] != 1 or "window.message" in game.parts
    ),
    ("Game", "Resume..."): stays_open("game"),  # no game waits
    ("Game", "Game No. 1"): lambda game: (
        (game.state["rules"], game.state["current"]) == ("game1", "5...")
    ),
    ("Game", "Game No. 2"): lambda game: "colour.0" in game.parts,
    ("Game", "Custom Rules..."): shows("custom"),
    ("Game", "Statistics..."): shows("statistics"),
    ("Game", "Best Players..."): shows("players"),
    ("Game", "Exit"): lambda game: game.finished,
    ("Play", "Hint"): lambda game: game.state["current"] == "1122",
    ("Play", "Count Codes"): lambda game: (
        "Codes that are still possible: 1296" in game.labels
    ),
    ("Play", "Demo"): lambda game: "The computer is playing." in game.labels,
    ("Play", "Give Up"): lambda game: (
        game.state["code"] == "1234" and "window.message" in game.parts
    ),
    ("Play", "Review..."): stays_open("play"),  # until the game is over
    ("Play", "Share..."): stays_open("play"),
    ("Play", "Set a Code"): lambda game: game.state["phase"] == "making",
    ("Play", "Challenge a Friend..."): stays_open("play"),  # under --code
    ("Option", "Configure Sounds..."): shows("sounds"),
    ("Option", "Sound"): lambda game: (
        [e["event"] for e in game.do("click colour.1")] == ["peg"]
    ),
    ("Option", "Symbols"): lambda game: (
        game.picture("colour.1") != Driver().picture("colour.1")
    ),
    **{
        ("Option", p): lambda game, p=p: (
            (game.state["profile"], game.state["current"]) == (p, "5...")
        )
        for p in PROFILES
    },
    ("Option", "Other Games..."): shows("skins"),
    ("Option", "Language..."): shows("language"),
    ("Help", "Contents"): topic("Master Mind Help Contents"),
    ("Help", "Search for Help on..."): shows("search"),
    ("Help", "How to Play"): topic("Playing the Game"),
    ("Help", "Keys"): topic("Using the Keyboard"),
    ("Help", "About Master Mind..."): shows("about"),
}


@pytest.mark.parametrize(("menu", "item"), MENU_ITEMS)
@pytest.mark.thorough
def test_every_menu_item_does_its_job(game, menu, item):
    game.do("click colour.5")
    choose(game, menu, item)
    assert MENU_ITEMS[menu, item](game)


def test_the_table_above_has_every_menu_item(game):
    for menu in ("Game", "Play", "Option", "Help"):
        game.do(f'click "{menu}"')
        items = [
            p["label"]
            for id_, p in game.parts.items()
            if id_.startswith(f"menu.{menu.lower()}.") and p["label"]
        ]
        assert items == [item for title, item in MENU_ITEMS if title == menu]
        assert len(items) <= 10


@pytest.mark.parametrize(
    "steps",
    [
        ['press "Game"', 'move "Game No. 2"', 'release "Game No. 2"'],
        ['press "Help"', 'move "Game"', 'release "Game No. 2"'],
        ["key alt+g", "key 2"],
        ["key f10", *["key down"] * 6, "key enter"],
        ["key alt", "key g", "key 2"],
        ["key alt+p", "key left", "key 2"],
        ["key alt+g", *["key up"] * 5, "key enter"],
    ],
)
def test_ways_through_a_menu(game, steps):
    game.do(*steps)
    assert game.state["rules"] == "game2"
    assert "menu.game.box" not in game.parts
    game.do('click "Game"')
    assert [game.labelled(f"Game No. {n}")["selected"] for n in (1, 2)] == [False, True]


@pytest.mark.parametrize(
    "close", ["key esc\nkey esc", "key alt", "click colour.1", 'click "Game"']
)
def test_ways_out_of_a_menu(game, close):
    before = game.picture()
    game.do('click "Game"', close)
    assert game.picture() == before


def test_a_greyed_item_does_nothing(game):
    game.do("click window.main.control", 'click "Restore"', "key r")
    assert [game.labelled(item)["enabled"] for item in ("Restore", "Move")] == [
        False,
        True,
    ]


def test_a_window_moves_by_outline(game):
    before = game.rect("window.main")
    grip = game.rect("window.main.caption").centre
    board = game.picture()
    game.do("press window.main.caption", f"move {grip.x - 50} {grip.y + 7}")
    assert game.rect("window.main") == before
    assert game.picture() != board
    game.do(f"release {grip.x - 50} {grip.y + 7}")
    assert game.rect("window.main").corner == (before.x - 50, before.y + 7)


def test_a_window_cannot_be_lost_off_the_screen(game):
    game.do(
        "drag window.main.caption 5000 5000", "drag window.main.caption -5000 -5000"
    )
    assert game.rect("window.main.caption").width > 20


def test_sizing_keeps_the_board_centred_and_whole(game):
    before = game.rect("window.main")
    hole = game.rect("hole.1")
    drag_by(game, "window.main.right", 60, 0)
    assert game.rect("window.main").width == before.width + 60
    assert game.rect("hole.1").x == hole.x + 30
    game.do(f"drag {before.x + 1} {before.bottom - 2} 639 0")
    assert game.rect("window.main").size == before.size


def test_the_keyboard_moves_and_sizes(game):
    before = game.rect("window.main")
    game.do("key alt+space", "key m", "key left", "key left", "key enter")
    game.do(
        "key alt+space",
        "key s",
        "key right",
        "key right",
        "key enter",
        "key alt+space",
        "key m",
        "key up",
        "key esc",
    )
    assert game.rect("window.main") == before._replace(
        x=before.x - 18, width=before.width + 9
    )


@pytest.mark.parametrize(
    ("there", "back"),
    [
        ("click window.main.maximise", "click window.main.maximise"),
        ("double-click window.main.caption", "double-click window.main.caption"),
        ("key alt+space\nkey x", "key alt+space\nkey r"),
    ],
)
def test_maximise_and_restore(game, there, back):
    before = game.rect("window.main")
    game.do(there)
    assert game.rect("window.main") == (0, 0, 640, 480)
    assert game.rect("window.main.control").corner == (0, 0)
    game.do(back)
    assert game.rect("window.main") == before


def test_minimise_to_an_icon_and_back(game):
    game.do("click colour.2", "click window.main.minimise", "key 3")
    icon = game.rect("window.main.control")
    assert "colour.1" not in game.parts
    assert (icon.x, icon.y) == (75, 408)
    drag_by(game, "window.main.control", 100, -50)
    game.do("click window.main.control", 'click "Restore"', "key alt+space", "key n")
    assert game.rect("window.main.control").corner == (175, 358)
    game.do("double-click window.main.control")
    assert game.state["current"] == "2..."
    assert "colour.1" in game.parts


@pytest.mark.parametrize(
    "close",
    ["double-click window.main.control", "key alt+f4", "key alt+space\nkey c", "close"],
)
def test_closing_ends_the_program(game, close):
    assert game.do(close) == [{"event": "quit"}]
    assert game.finished


@pytest.mark.parametrize(
    "before", ["click menu.game\npress menu.game", "double-click colour.1\nkey alt+g"]
)
def test_a_double_click_elsewhere_does_not_close_the_window(game, before):
    game.do(before, "move window.main.control", "release window.main.control")
    assert not game.finished


def test_the_game_has_the_keys_after_a_stray_alt_and_after_help_is_minimised(game):
    game.do("key alt", "key 1", "key f1", "click window.help.minimise", "key 2")
    assert game.state["current"] == "12.."


def test_sizing_by_keyboard_picks_the_side(game):
    before = game.rect("window.main")
    game.do(
        "key alt+space",
        "key s",
        "key left",
        "key left",
        "key left",
        "key right",
        "key enter",
    )
    assert game.rect("window.main") == before._replace(
        x=before.x - 9, width=before.width + 9
    )


def test_a_dialog_is_modal_and_takes_the_active_caption(game):
    choose(game, "Help", "About Master Mind...")
    events = game.do("click colour.1", "key 1", "key f2", 'click "Game"')
    assert [event.get("sound") for event in events] == ["buzz", "buzz"]
    assert [
        game.parts[f"window.{name}.caption"]["selected"] for name in ("main", "about")
    ] == [False, True]
    assert game.picture("window.main.caption").getpixel((1, 1)) == (255, 255, 255)


@pytest.mark.parametrize(
    "close", ["key enter", "key esc", "key space", "click ok", "key alt+f4"]
)
def test_ways_to_close_a_message(game, close):
    game.do("guess 1234", close)
    assert "window.message" not in game.parts
    assert game.state["phase"] == "won"
    assert not game.finished


def test_tab_goes_round_a_dialog_and_enter_presses_the_focused_button(game, home):
    choose(game, "Option", "Configure Sounds...")
    game.do(*["key tab"] * 5, "key shift+tab", "key space")
    assert game.sounds == ["applause"]
    game.do("key up", "key enter")
    assert "window.sounds" not in game.parts
    assert not (home / "MMIND.INI").exists()


@pytest.mark.parametrize(
    ("steps", "first"),
    [
        ("click files.down", "buzz"),
        ("press files.down\nwait 1", "floppy"),
        ("click files.pagedown", "floppy"),
        ("wheel 1 files\nclick files.up", "click"),
        ("drag files.thumb 420 470", "floppy"),
        ("key alt+f\nkey end", "floppy"),
        ("key tab\nkey t", "fanfare"),
        ("key tab\nkey end\nkey pageup\nkey up", "fanfare"),
    ],
)
def test_a_list_scrolls(game, steps, first):
    choose(game, "Option", "Configure Sounds...")
    game.do(steps)
    files = [part for id_, part in game.parts.items() if id_.startswith("files.")]
    assert files[0]["label"] == first


def test_help_follows_links_and_buttons(game):
    def title(*steps):
        game.do(*steps)
        return game.parts["text.title"]["label"]

    assert title("key f1") == "Master Mind Help Contents"
    assert not game.parts["back"]["enabled"]
    assert not game.parts["previous"]["enabled"]
    assert title('click "Rules of the game"') == "Rules of the Game"
    assert title('click ">>"') == "Playing with Vacant Holes"
    assert title('click "<<"', 'click "<<"') == "Playing the Game"
    assert title('click "Back"') == "Rules of the Game"
    assert title("key end", 'click "vacant holes"') == "Playing with Vacant Holes"
    assert title("key c") == "Master Mind Help Contents"
    assert title("key alt+h", "key h") == "Using This Window"
    game.do("click window.main.caption", "click colour.1")  # Help is not modal
    game.do("key f1", 'click "File"', 'click "Exit"', "key f1", "click done")
    assert game.state["current"] == "1..."
    assert "window.help" not in game.parts


@pytest.mark.parametrize(
    ("steps", "current"),
    [
        ("drag colour.6 hole.4", "12.6"),
        ("drag colour.6 hole.1", "62.."),
        ("drag hole.1 hole.3", ".21."),
        ("drag hole.1 hole.2", "21.."),
        ("drag row.1.2 hole.4", "12.5"),
        ("drag hole.1 5 5", ".2.."),
        ("drag colour.6 5 5", "12.."),
        ("click hole.1\nclick colour.4", "42.."),
        ("right-click hole.2", "1..."),
        ("key backspace", "1..."),
        ("click erase", "...."),
    ],
)
def test_arranging_pegs(game, steps, current):
    game.do("guess 6543", "type 12", steps)
    assert game.state["current"] == current


def test_check_is_greyed_until_the_row_is_full(game):
    game.do("type 123", "click check", "key enter")
    assert not game.parts["check"]["enabled"]
    assert game.state["rows"] == []
    game.do("type 45")
    assert game.parts["check"]["enabled"]
    assert game.state["current"] == "1234"
    game.do("key enter")
    assert game.state["phase"] == "won"


@pytest.mark.parametrize(
    "vacant", ["click colour.0", "drag colour.0 hole.2", "key 0", "key space", ""]
)
def test_vacant_holes_in_game_two(vacant):
    game = Driver("--rules game2 --code 1020")
    assert game.parts["check"]["enabled"]
    game.do("click colour.1", vacant, "drag colour.2 hole.3", "click check")
    assert game.events("guess") == [{"event": "guess", "pegs": "1020", "keys": "BBBB"}]


@pytest.mark.parametrize(
    "open_", ["double-click icon.win31", "key enter", "key alt+f\nkey o"]
)
def test_program_manager_starts_the_game_and_exit_returns_there(open_):
    game = Driver("--desktop")
    game.do(open_, "wait 1", "type 12", "key alt+g", "key x")
    assert game.state["phase"] == "desktop"
    game.do("double-click icon.win31", "wait 1")
    assert game.state["current"] == "12.."
    game.do("key alt+f4", 'click "File"', 'click "Exit Windows"', "click ok")
    assert game.finished


def test_the_player_can_silence_the_beep_of_a_blocked_window(home):
    write(home / "skins.yaml", "sounds: {refuse: none}")
    assert Driver().do("key f4", "click window.main.caption") == []


def test_tab_stops_once_in_a_group_of_radio_buttons(game):
    choose(game, "Game", "Custom Rules...")
    game.do("click vacant", "key tab", "key tab", "key space")
    assert game.state["rules"] == "game2"  # Space has pressed OK


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("ctrl+c end ctrl+v", "123123"),
        ("ctrl+x", ""),
        ("ctrl+x 9 ctrl+v", "9123"),
        ("ctrl+x ctrl+z", "123"),
        ("ctrl+v", "123"),
        ("ctrl+c end ctrl+c ctrl+v ctrl+v ctrl+v", "1231231231"),
    ],
)
def test_an_edit_box_cuts_copies_and_pastes(game, keys, text):
    choose(game, "Game", "Select Game...")
    game.do("type 123", "key shift+home", *(f"key {key}" for key in keys.split()))
    assert game.parts["number"]["label"] == text


def test_a_paste_from_another_dialog_keeps_only_what_the_box_accepts(game):
    game.do("key alt+h", "key s", "type a4b2", "key shift+home", "key ctrl+c")
    game.do("key esc", "key esc")
    choose(game, "Game", "Select Game...")
    game.do("key ctrl+v")
    assert game.parts["number"]["label"] == "42"


def test_a_question_has_no_close_in_its_control_menu(game):
    game.do("guess 5555", "key f9", "key alt+space")
    items = [part.label for part in game.layout.of(LAYER) if part.label]
    assert items == ["Move", "Switch To..."]


@pytest.mark.parametrize("step", ["key alt+f4", "double-click window.message.control"])
def test_a_question_must_be_answered(game, step):
    game.do("guess 5555", "key f9", step)
    assert "window.message" in game.parts


def test_shift_and_esc_open_the_control_menu(game):
    game.do("key shift+esc")
    assert "menu.control.box" in game.parts


@pytest.mark.parametrize(("clicks", "is_open"), [(1, True), (2, False)])
def test_a_click_on_the_title_that_was_moved_to_keeps_its_menu(game, clicks, is_open):
    game.do("click menu.game", "move menu.play", *["click menu.play"] * clicks)
    assert ("menu.play.box" in game.parts) == is_open


def test_enter_presses_new_on_a_finished_board(game):
    game.win()
    game.do("key esc", "key enter")
    assert game.state["phase"] == "playing"


def test_a_finished_board_does_not_ask_for_a_row():
    game = Driver("--profile 1280x1024")
    game.win()
    assert not any("marked row" in label for label in game.labels)


@pytest.mark.parametrize("skin", ["win31", "tabletop"])
def test_swap_takes_the_large_button_after_a_round(skin):
    game = Driver(f"--skin {skin}")
    large = game.rect("check")
    game.do("key f3")
    game.miss()  # which sets the code
    assert "swap" not in game.parts
    game.win()
    game.do("key esc")
    assert game.rect("swap") == large
    assert "check" not in game.parts
    game.do("click swap")
    assert game.state["phase"] == "making"


def test_best_players_has_no_names_outside_a_kiosk():
    game = Driver()
    game.win()
    game.do("key esc")
    choose(game, "Game", "Best Players...")
    assert game.parts["table.1"]["label"].startswith("1. 1 ")
    assert "Player" not in dict(game.layout.written)


def test_how_to_play_begins_with_the_aim(game):
    assert "find the hidden code" in game.skin.topics["playing"].text.split(".")[0]
