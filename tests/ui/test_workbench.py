"""Workbench 1.3 under the hand."""

import pytest

from tests.support.driver import Driver, colours, in_browser

BENCH = "--skin wohle --desktop"
PHONE = f"{BENCH} --kiosk --monitor 390x720"
TITLES = {"workbench": 40, "disk": 160, "special": 230}
WHITE = (255, 255, 255)
BLUE = (0, 85, 170)
DARK = (0, 0, 34)


def after(options, *steps):
    game = Driver(options)
    game.do(*steps)
    return game


def choose(menu, label):
    return f"right-press {TITLES[menu]} 8", f'right-release "{label}"'


def enabled_items(game):
    found = []
    for menu, x in TITLES.items():
        game.do(f"right-press {x} 8")
        found += (
            part.label
            for part in game.layout.parts
            if part.id.startswith(f"menu.{menu}.") and part.enabled
        )
        game.do("right-release 400 400")
    return set(filter(None, found))


def test_the_menus_show_while_the_right_button_is_held():
    game = after(BENCH, "right-press 400 400")
    assert game.labels[-3:] == ["Workbench", "Disk", "Special"]
    game.do("move menu.special", "move 400 400", 'move "Last Error"')
    title = game.rect("menu.special")
    box = game.rect("menu.special.box")
    item = game.rect("menu.special.tell_again")
    assert box.corner == (title.x, 20)
    assert item.corner == (box.x + 4, 44)
    assert item.height == 20
    picture = game.picture()
    assert [picture.getpixel((item.x, y)) for y in (0, 20, 22, 44, 64)] == [
        DARK,
        BLUE,
        WHITE,
        DARK,
        WHITE,
    ]
    assert len(colours(picture)) == 4
    game.do("right-release 400 400")
    assert game.picture() == Driver(BENCH).picture()


def test_the_menu_titles_are_where_a_real_workbench_has_them():
    """Measured on a screenshot.

    Our letters are look-alikes, so an end may differ a little.
    """
    game = after(BENCH, "right-press 400 400")
    for menu, (left, right) in {
        "workbench": (31, 119),
        "disk": (149, 187),
        "special": (218, 283),
    }.items():
        title = (
            game.picture(f"menu.{menu}").getchannel("R").point(lambda red: 255 - red)
        )
        start, _, end, _ = (
            game.rect(f"menu.{menu}").x + side for side in title.getbbox()
        )
        assert start == left
        assert abs(end - right) <= 2


def test_labels_stay_on_one_line():
    game = Driver(BENCH)
    under_the_label = game.picture("icon.hotdog").crop((0, 72, 112, 88))
    assert colours(under_the_label) == {"0055AA"}
    assert game.layout.cut_texts == ()


def test_items_are_ghosted_where_they_do_not_apply():
    always = {"Last Error", "Redraw", "Version"}
    any_icon = {"Open", "Duplicate", "Rename", "Info", "Snapshot"}
    assert enabled_items(Driver(BENCH)) == always
    assert enabled_items(after(BENCH, "click disk", "click 300 450")) == always
    for icon, own in {
        "icon.wohle": {"Discard"},
        "trashcan": {"Empty Trash"},
        "disk": {"Close", "Clean Up", "Initialize"},
    }.items():
        assert enabled_items(after(BENCH, f"click {icon}")) == always | any_icon | own


def test_open_close_info_and_redraw():
    game = after(BENCH, "click disk", *choose("workbench", "Close"))
    assert "window.drawer" not in game.parts
    game.do(
        *choose("workbench", "Open"), "click icon.wohle", *choose("workbench", "Info")
    )
    assert game.parts["name"]["label"].endswith("Wohle")
    assert "Tool" in game.parts["facts"]["label"]
    assert game.rect("window.info") == (0, 20, 604, 380)
    game.do("click quit", *choose("special", "Redraw"))
    assert "icon.wohle" not in game.parts
    game.do("wait 0.2", *choose("workbench", "Open"), "wait 2")
    assert game.state["phase"] == "ready"


@pytest.mark.parametrize(
    "steps",
    [
        *(
            ["click icon.wohle", *choose("workbench", label)]
            for label in ("Duplicate", "Rename", "Discard")
        ),
        ["click trashcan", *choose("disk", "Empty Trash")],
        ["click disk", *choose("disk", "Initialize")],
        ["drag icon.wohle trashcan"],
    ],
)
def test_the_disk_is_write_protected(steps):
    game = after(BENCH, *steps, "click retry")
    assert game.rect("window.request").corner == (0, 0)
    assert "write protected" in game.parts["text"]["label"]
    game.do("click cancel")
    assert "window.request" not in game.parts
    assert game.parts["bar"]["label"].endswith("214")


def test_a_message_replaces_the_title_with_a_flash():
    game = after(BENCH, *choose("special", "Version"))
    assert game.parts["bar"]["label"].startswith("Kickstart")
    assert game.picture().getpixel((5, 400)) == (255, 170, 85)
    game.do("wait 0.1", "click 300 450")
    assert game.picture().getpixel((5, 400)) == BLUE
    assert "free memory" in game.parts["bar"]["label"]
    game.do(*choose("special", "Last Error"))
    assert game.parts["bar"]["label"].startswith("Kickstart")
    assert game.picture().getpixel((5, 400)) == BLUE
    assert game.app.next_change() is None


def test_a_finger_a_key_and_a_pad_reach_the_menus():
    finger = in_browser(f"{BENCH} --monitor 390x720", fingers=True)
    finger.do("touch icon.wohle", "wait 0.6", "release 200 500", 'click "Info"')
    keys = after(
        BENCH, "key right", "key right", "key f10", *["key down"] * 5, "key enter"
    )
    pad = after(BENCH, "pad right", "pad start", *["pad down"] * 5, "pad a")
    assert all("window.info" in game.parts for game in (finger, keys, pad))


def test_icons_are_selected_dragged_cleaned_up_and_kept():
    game = Driver(f"{BENCH} --persist")
    first = {
        id_: game.rect(id_) for id_ in ("icon.wohle", "icon.hotdog", "icon.tabletop")
    }
    x, y = first["icon.wohle"].centre
    game.do(
        "click icon.hotdog",
        "shift-press icon.wohle",
        "release icon.wohle",
        "wait 1",
        f"drag {x} {y} {x + 9} {y + 80}",
    )
    assert [game.rect(id_).y - rect.y for id_, rect in first.items()] == [80, 80, 0]
    game.do("drag window.drawer.caption 300 140", *choose("special", "Snapshot"))
    again = Driver(f"{BENCH} --persist")
    assert all(again.rect(id_) == game.rect(id_) for id_ in (*first, "window.drawer"))
    assert (
        Driver(f"{BENCH} --persist --kiosk").rect("icon.wohle") == first["icon.wohle"]
    )
    game.do("click disk", *choose("special", "Clean Up"))
    assert len({game.rect(id_).y for id_ in ("icon.win31", "icon.tabletop")}) == 1
    assert (game.rect("icon.wohle").x - game.rect("icon.win31").x) % 112 == 0
    game.do("drag icon.win31 300 480")
    assert game.parts["bar"]["label"] == "Icons cannot be moved into this window"


def test_a_drawer_shrinks_and_then_scrolls():
    game = after(BENCH, "drag window.drawer.size 300 200")
    left = game.rect("icon.wohle").x
    knob = game.rect("icons.knob")
    assert "icon.tabletop" not in game.parts
    assert knob.width < game.rect("window.drawer").width * 0.55
    game.do("click icons.right")
    assert (
        left - game.rect("icon.wohle").x == (game.rect("window.drawer").width - 32) // 8
    )
    game.do("drag icons.knob 600 200")
    assert "icon.tabletop" in game.parts
    assert "trashcan" not in game.parts
    game.do("click icons.pageleft", "click icons.pagedown")
    assert "trashcan" in game.parts


def test_only_the_depth_gadgets_raise_a_window():
    def front(game):
        return game.layout.parts[-1].window

    game = after(BENCH, "double-click trashcan", "click window.drawer.caption")
    assert front(game) == "trash"
    assert game.parts["window.drawer.caption"]["selected"]
    assert game.do("click window.drawer.front") == []
    assert front(game) == "drawer"
    assert game.do("click window.drawer.behind") == []
    assert front(game) == "trash"


def test_the_screen_is_pulled_down_and_sent_behind_the_game():
    game = after(BENCH, "drag 300 10 340 111")
    assert game.rect("window.drawer").corner == (48, 184)
    assert game.picture().getpixel((5, 50)) == BLUE
    game.do(
        "drag bar 300 0",
        "double-click icon.wohle",
        "wait 2",
        "click play",
        "key 1",
        "key alt+a",
    )
    assert game.rect("window.drawer").corner == (48, 84)
    game.do("key 2", "click behind")
    assert game.state["current"] == "1..."
    assert "colour.1" in game.parts


def test_loading_takes_memory_and_sounds_like_a_floppy():
    def free(game):
        return int(game.parts["bar"]["label"].split()[-3])

    game = Driver(BENCH)
    at_first = free(game)
    game.do("double-click trashcan")
    with_window = free(game)
    game.do("double-click icon.wohle")
    assert at_first > with_window > free(game)
    assert game.sounds == ["floppy"]
    assert after(f"{BENCH} --sound load=none", "double-click icon.wohle").sounds == []


def test_the_drawers_arrows_are_large_enough_for_a_finger():
    game = Driver(PHONE)
    assert all(
        min(game.rect(f"icons.{arrow}").size) >= 32
        for arrow in ("up", "down", "left", "right")
    )


@pytest.mark.parametrize("options", ["", "--profile upright"])
def test_the_disks_gauge_agrees_with_info(options):
    game = Driver(f"--skin wohle --desktop {options}")
    window = game.rect("window.drawer")
    border = game.skin.windows["drawer"].frame.border
    column = [
        game.picture().getpixel((window.x + 3, y))
        for y in range(window.y + border.top, window.bottom - border.bottom)
    ]
    assert abs(column.count((255, 136, 0)) / len(column) - 1291 / 1758) < 0.015
