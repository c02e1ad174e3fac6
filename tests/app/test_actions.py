from retro.app.actions.table import ACTION_TABLE
from retro.content.skin.schema.vocabulary import ActionName
from tests.support.driver import Driver, write


def test_the_table_has_a_row_for_each_action_that_a_skin_can_name():
    assert ACTION_TABLE.keys() == set(ActionName)


def test_closing_a_window_can_be_any_action(home):
    write(
        home / "skins/mine/skin.yaml",
        "format: 1\nextends: win31\nwindows: {main: {on_close: minimise}}",
    )
    game = Driver("--skin mine")
    game.do("key alt+f4")
    assert not game.finished and "colour.1" not in game.parts
