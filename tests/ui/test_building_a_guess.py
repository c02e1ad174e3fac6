import pytest

from tests.support.driver import Driver


@pytest.mark.parametrize("skin", ["win31", "tabletop"])
def test_a_click_chooses_an_empty_hole_for_the_next_colour(skin):
    game = Driver(f"--skin {skin}")
    plain = game.picture("hole.3")
    game.do("click hole.3")
    assert game.parts["hole.3"]["selected"]
    assert game.picture("hole.3") != plain
    game.do(
        "click colour.5",
        "click colour.1",
        "click hole.4",
        "click erase",
        "click colour.2",
    )
    assert [(event["hole"], event["colour"]) for event in game.events("peg")] == [
        (3, 5),
        (1, 1),
        (1, 2),
    ]


def test_a_click_copies_a_peg_of_an_earlier_row():
    game = Driver("--code 6666")
    game.do("guess 1234", "type 55", "click row.1.2", "click row.1.4")
    assert game.state["current"] == "52.4"


def test_a_pad_does_both():
    game = Driver("--code 6666")
    game.do("guess 1234")
    for id_ in ("row.1.4", "hole.2", "colour.5"):
        while game.state["focus"] != id_:
            game.do("pad r")
        game.do("pad a")
    assert game.state["current"] == ".5.4"


def test_wohle_keeps_its_strict_order():
    game = Driver("--skin wohle --code 6666").begin()
    game.do("guess 1234", "click hole.3", "click row.1.4", "click colour.5")
    assert game.state["current"] == "5..."


def test_the_touch_panel_leaves_the_keys_with_the_game():
    game = Driver()
    game.do("tap colour.2", "tap new", "key 1", "key alt+g")
    assert game.state["current"] == "1..."
    assert game.parts["window.main.caption"]["selected"]
