"""Children that were written before their parent gained something."""

import itertools

import pytest

from tests.support.driver import Driver, write


def child(home, parent, text):
    write(home / "skins/mine/skin.yaml", f"format: 1\nextends: {parent}\n{text}")
    return Driver("--skin mine")


@pytest.mark.parametrize(
    ("parent", "text", "suits"),
    [
        ("win31", "palette: {baize: navy}", True),
        ("hotdog", "windows: {main: {widgets: {hint: null}}}", True),
        ("win31", "windows: {number: {size: [262, 400]}}", False),
        ("win31", "profiles: {800x600: {windows: {number: {widgets: {ok: {label: Go}}}}}}", False),
        ("wohle", "windows: {number: {widgets: {key: {rect: [4, 66, 28, 28]}}}}", False),
        (
            "tabletop",
            "windows: {number: {widgets: {today: {type: label, rect: [0, 0, 9, 9], text: x}}}}",
            False,
        ),
    ],
)
def test_what_does_not_suit_is_noted_and_can_still_be_reached(cli, home, parent, text, suits):
    game = child(home, parent, text)
    result = cli("skins", "check", "mine")
    assert result.status == 0 and ("the addition 'select_game' is left out" in result.out) != suits
    game.choose("select", "Select Game...")
    buttons = [part.rect for part in game.layout.of("number") if part.click]
    assert not any(one.touches(other) for one, other in itertools.combinations(buttons, 2))
    assert game.layout.cut_texts == () or "text: x" in text
    game.do("click set_code")
    assert game.state["phase"] == "making"


@pytest.mark.parametrize("profile", ["640x480", "1280x1024"])
def test_the_buttons_of_a_lost_addition_move_no_control(home, profile):
    write(home / "skins/mine/skin.yaml", "format: 1\nextends: win31\nwindows: {number: {title: Pick One}}")
    mine, parents = (
        Driver(f"--skin {skin} --profile {profile} --today 2027-03-04") for skin in ("mine", "win31")
    )
    for game in (mine, parents):
        game.choose("select", "Select Game...")
    assert all(mine.rect(id_) == parents.rect(id_) for id_ in ("ok", "cancel", "number", "key.0"))
    mine.do("click today")
    assert mine.state["number"] == 20270304


def test_a_button_that_a_child_deletes_stays_away(home):
    game = child(home, "win31", "windows: {number: {widgets: {set_code: null}}}")
    game.choose("select", "Select Game...")
    assert "today" in game.parts and "set_code" not in game.parts


def test_a_child_keeps_its_own_buttons_and_keys(home):
    game = child(home, "wohle", "styles: {key: {fill: alarm}}\nkeys: {F3: new, S: hint}")
    assert game.picture("play").getpixel((2, 2)) == game.picture("more").getpixel((2, 2)) == (255, 34, 34)
    game.do("key f3", "key s")
    assert game.events("hint")


def test_a_button_that_is_too_small_for_review_stays_as_it_is(home):
    game = child(
        home, "tabletop", "windows: {main: {widgets: {erase: {rect: [100, 266, 20, 28], label: X}}}}"
    )
    game.win()
    assert (game.parts["erase"]["label"], game.parts["hint"]["label"]) == ("X", "Share")


@pytest.mark.parametrize(("parent", "name"), [("wohle", "info"), ("wohle", "request"), ("win31", "run")])
def test_a_childs_own_window_owes_nothing_to_a_later_one_of_that_name(home, parent, name):
    own = "{size: [60, 30], widgets: {hello: {type: label, rect: [0, 0, 60, 30], text: Hi}}}"
    write(
        home / "skins/mine/skin.yaml",
        f"format: 1\nextends: {parent}\nkeys: {{i: open {name}}}\nwindows: {{{name}: {own}}}",
    )
    game = Driver("--skin mine")
    game.do("key i")
    assert [part.id for part in game.layout.of(name)] == [f"window.{name}", "hello"]
