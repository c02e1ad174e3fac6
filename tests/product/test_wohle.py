import pytest

from tests.support.driver import Driver, colours
from tests.support.marks import thorough
from tests.support.views import top_window

WORKBENCH = {"0055AA", "FFFFFF", "000022", "FF8800"}
every_layout = pytest.mark.parametrize("layout", ["", "--profile upright"])


def wohle(options=""):
    return Driver(f"--skin wohle --code 1234 {options}")


def test_before_play_a_colour_only_flashes_play_once():
    game = wohle()
    still = game.picture()
    assert game.do("click colour.1") == []
    assert game.parts["play"]["selected"]
    assert game.picture() != still
    game.do("wait 0.5")
    assert game.picture() == still
    assert game.app.next_change() is None


def test_the_fourth_peg_submits_and_colours_may_repeat():
    game = wohle().begin()
    game.do(*["click colour.8"] * 4)
    assert game.state["rows"] == [{"pegs": "8888", "keys": "XXXX"}]
    assert game.state["current"] == "...."


@pytest.mark.parametrize(
    "erase", ["right-click 300 20", "right-click colour.1", "click erase", "key esc"]
)
def test_erasing_the_unfinished_row(erase):
    game = wohle().begin()
    game.do("guess 5555", "click colour.1", "click colour.2", erase)
    assert game.state["current"] == "...."
    assert len(game.state["rows"]) == 1
    assert len(game.events("erase")) == 1


def test_marks_lie_two_left_and_two_right_under_a_shield_at_the_top():
    game = wohle().begin()
    game.do("guess 1584")
    row = game.rect("row.1")
    first = game.rect("row.1.1")
    last = game.rect("row.1.4")
    picture = game.picture().convert("L")
    xs = (first.x - 24, first.x - 12, last.right + 12, last.right + 24)
    assert game.state["rows"][0]["keys"] == "BXXB"
    is_black = [picture.getpixel((x, row.centre.y + 1)) < 40 for x in xs]
    assert is_black == [True, False, False, True]
    # The ground beside a black peg.
    assert picture.getpixel((first.x - 18, row.centre.y)) > 100
    assert game.rect("code").bottom < row.y - 9 * 20


@pytest.mark.parametrize(
    "before",
    [
        "",
        "click play",
        "click timer\nguess 5555",
        "click play\nguess 1234",
        "click rules",
        "click play\nkey m\nclick count",
    ],
)
@pytest.mark.parametrize("button", ["play", "timer", "quit"])
def test_play_timer_and_quit_work_at_any_time(before, button):
    game = wohle()
    game.do(before)
    first = game.do(f"click {button}")[0]
    if button == "quit":
        assert first == {"event": "quit"}
        assert game.finished
    else:
        assert first == {"event": "start", "rules": "wohle", "timed": button == "timer"}
        assert game.state["rows"] == []
        assert "window.help" not in game.parts


@pytest.mark.parametrize(
    ("seconds", "phase"),
    [("29.9", "won"), ("29.999", "won"), ("30", "lost"), ("500", "lost")],
)
def test_the_time_limit(seconds, phase):
    game = wohle()
    game.do("wait 7", "click timer", "type 123", f"wait {seconds}", "click colour.4")
    assert game.state["phase"] == phase
    if phase == "lost":
        assert game.events("lose") == [
            {"event": "lose", "code": "1234", "reason": "time"}
        ]
        assert game.sounds[-1] == "hahaha"
        assert game.state["seconds_left"] == 0


def test_a_stall_costs_its_real_time():
    game = wohle()
    game.do("click timer")
    game.app.step((), 10_000)
    assert game.state["seconds_left"] == 20
    assert game.parts["clock"]["label"] == "20"


def test_an_untimed_game_has_no_limit():
    game = wohle().begin()
    game.do("wait 100000")
    assert game.state["phase"] == "playing"
    assert game.state["seconds_left"] is None


def test_the_last_seconds_are_red_and_tick():
    game = wohle()
    game.do("click timer", "wait 24")
    assert "FF2222" not in colours(game.picture("clock"))
    assert "tick" not in game.sounds
    game.do("wait 5.5")
    assert "FF2222" in colours(game.picture("clock"))
    assert game.sounds.count("tick") == 5


def test_a_win_slides_the_shield_and_cycles_colours_then_rests():
    game = wohle()
    game.win()
    shields = set()
    logos = set()
    for _ in range(4):
        game.do("wait 0.08")
        shields.add(game.picture("code").tobytes())
        logos.add(game.picture().crop((168, 0, 320, 40)).tobytes())
    assert len(shields) == len(logos) == 4
    game.do("wait 6")
    assert game.app.next_change() is None


def test_rules_and_credits_can_be_read():
    game = wohle()
    game.do("click rules", 'click "key pegs"')
    assert game.parts["text.title"]["label"] == "The key pegs"
    game.do('click "Credits"')
    assert game.parts["text.title"]["label"] == "Credits"


def test_keys_play_a_whole_game():
    game = wohle()
    game.do("key t", "type 125", "key backspace", "type 34")
    assert game.state["phase"] == "won"


@pytest.mark.parametrize(
    "steps",
    [
        "",
        "click timer\nguess 5618\nwait 27",
        "click play\nguess 1234\nwait 0.3",
        "click more",
        "pad left",
    ],
)
def test_real_frames_keep_to_the_hardware(steps):
    game = wohle("--symbols")
    game.do("move 200 100", steps)
    picture = game.picture(pointer=True)
    lines = [colours(picture.crop((0, y, 320, y + 1))) for y in range(256)]
    assert picture.size == (320, 256)
    assert all(colour[::2] == colour[1::2] for colour in colours(picture))
    # The copper shows at the left edge, and is one colour a line.
    copper = [colours(picture.crop((0, y, 1, y + 1))) for y in range(256)]
    others = [line - band for line, band in zip(lines, copper, strict=True)]
    assert len(set().union(*others)) <= 32
    assert len(set().union(*copper)) > 32


def test_workbench_has_four_colours_doubled_lines_and_the_measured_gadgets():
    game = wohle("--desktop")
    game.do("click icon.wohle", "drag window.drawer.caption 301 151")
    picture = game.picture()
    window = game.rect("window.drawer")
    assert picture.size == (640, 512)
    assert colours(picture) == WORKBENCH
    assert all(
        picture.crop((0, y, 640, y + 1)) == picture.crop((0, y + 1, 640, y + 2))
        for y in range(0, 512, 2)
    )
    assert [picture.getpixel((2, y)) for y in (21, 22)] == [
        (255, 255, 255),
        (0, 0x55, 0xAA),
    ]
    blue = [
        x
        for x in range(window.width)
        if picture.getpixel((window.x + x, window.y)) == (0, 0x55, 0xAA)
    ]
    assert blue == [4, 5, 26, 27, *(window.width - n for n in (53, 52, 29, 28, 5, 4))]


def test_the_drawer_drags_sizes_closes_and_opens_again():
    game = wohle("--desktop")
    before = game.rect("window.drawer")
    grip = game.rect("window.drawer.caption")
    corner = game.rect("window.drawer.size")
    game.do(f"drag window.drawer.size {corner.centre.x + 20} {corner.centre.y + 30}")
    game.do(f"drag {grip.x} {grip.y} {grip.x + 10} {grip.y + 40}")
    assert game.rect("window.drawer") == (
        before.x + 10,
        before.y + 40,
        before.width + 20,
        before.height + 30,
    )
    game.do(
        "click window.drawer.behind",
        "click window.drawer.front",
        "click window.drawer.close",
    )
    assert "icon.wohle" not in game.parts
    game.do("double-click disk")
    assert "icon.wohle" in game.parts


def test_the_icon_loads_the_game_and_quit_returns_to_workbench():
    game = wohle("--desktop")
    game.do("move icon.wohle", "click icon.wohle", "wait 2")
    arrow = game.picture(pointer=True)
    assert game.state["phase"] == "desktop"
    assert "DD2222" in colours(arrow)
    game.do("double-click icon.wohle", "wait 0.3")
    assert game.state["phase"] == "desktop"
    assert game.picture(pointer=True) != arrow
    game.do("wait 0.6")
    dim = max(game.picture().convert("L").tobytes())
    game.do("click play")  # in the middle of the fade
    assert game.state["phase"] == "playing"
    game.do("wait 1")
    assert 0 < dim < max(game.picture().convert("L").tobytes()) == 255
    game.do("click quit", "wait 0.1")
    assert game.state["phase"] == "desktop"
    assert game.picture().size == (320, 256)
    game.do("wait 1")
    assert colours(game.picture()) == WORKBENCH
    assert not game.finished


def test_count_codes_speaks_in_the_display_until_the_next_move():
    game = wohle().begin()
    game.do("click more", "click count")
    assert top_window(game) == "main"
    assert game.parts["status"]["label"].endswith("possible:\n4096")
    game.do("click colour.1")
    assert game.parts["status"]["label"] == "Guess 1 of 10"


def test_todays_timed_game_takes_two_lines_of_the_display():
    game = wohle()
    game.do("key f9", "click timer")
    assert game.parts["status"]["label"] == "Guess 1 of 10\nToday's Game"


def test_more_offers_neither_hint_nor_anything_grey():
    game = wohle()
    for step in ("", "click play", "guess 1234"):
        game.do(step, "click more")
        offered = game.layout.of("more")
        assert "hint" not in {part.id for part in offered}
        assert all(part.enabled for part in offered)
        game.do("click ok")


def test_a_number_can_be_entered_with_the_mouse_alone():
    game = Driver("--skin wohle")
    game.do("click more", "click select", "click key.4", "click key.2", "click ok")
    assert game.state["number"] == 42


@every_layout
def test_swap_takes_the_place_of_hint_after_a_round(layout):
    game = wohle(layout)
    game.do("key f3", "guess 5678", "click play")
    assert "swap" not in {part.id for part in game.layout.of("main")}
    place = game.rect("hint")
    game.do("guess 5678", "key esc")
    assert game.rect("swap") == place
    assert "hint" not in game.parts
    game.do("click swap")
    assert game.state["phase"] == "making"


@pytest.mark.parametrize("language", ["en", thorough("de"), thorough("pl")])
@every_layout
def test_panels_have_margins_and_one_width_of_ok(layout, language):
    game = Driver(f"--skin wohle {layout} --language {language}")
    game.miss()
    widths = set()
    for button in ("", "statistics", "players", "custom", "select", "games"):
        game.do("click more", button and f"click {button}")
        name = top_window(game)
        inside = game.rect(f"window.{name}").inset(9)
        parts = [p for p in game.layout.of(name) if not p.id.startswith("window.")]
        assert [part.id for part in parts if not inside.holds(part.rect)] == [], name
        widths.add(game.rect("ok").width)
        game.do("key esc")
    assert len(widths) == 1


def test_a_panel_is_as_large_as_its_contents_and_leaves_no_sliver_of_the_logo():
    game = wohle()
    game.do("click more")
    tall = game.rect("window.more")
    assert len(colours(game.picture().crop((0, 0, 320, tall.y)))) == 1
    game.do("click language")
    assert game.rect("window.language").area < tall.area / 2


@every_layout
def test_statistics_of_twenty_rows_name_the_rules_and_cut_no_label(layout):
    game = wohle(f"{layout} --rules 4x8x20-marks")
    game.do("key f4")
    assert game.parts["in_words"]["label"].startswith("4 holes, 8 colours, 20 rows")
    assert not any("4x8x20" in label for label in game.labels)
    assert game.layout.cut_texts == ()
