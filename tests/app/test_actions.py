"""What holds for every action, dialog and message box."""

import pytest

from tests.support.driver import Driver, write

DIALOG = """
format: 2
extends: {parent}
keys: {{f5: open comfort}}
windows:
  comfort:
    title: Comfort
    widgets:
      symbols: {{type: check, label: Symbols, action: symbols}}
      ok: {{type: button, label: OK, action: accept, default: true}}
      cancel: {{type: button, label: Cancel, action: close}}
"""


def has_symbols(options):
    game = Driver(f"--persist {options}")
    game.do("key f5")
    return game.parts["symbols"]["selected"]


@pytest.mark.parametrize("parent", ["win31", "wohle"])
@pytest.mark.parametrize(
    ("end", "is_kept"),
    [("click ok", True), ("click cancel", False), ("key esc", False), ("stop", False)],
)
@pytest.mark.thorough
def test_only_accept_keeps_what_a_dialog_switched(home, parent, end, is_kept):
    write(home / "skins/mine/skin.yaml", DIALOG.format(parent=parent))
    Driver("--persist --skin mine").do("key f5", "click symbols", end)
    assert has_symbols("--skin mine") == is_kept


def test_a_skin_changes_the_buttons_of_the_result_box(home):
    buttons = "{review: null, figures: {label: Figures, action: open statistics}}"
    write(
        home / "skins/mine/skin.yaml",
        f"format: 2\nextends: win31\nboxes: {{result: {buttons}}}",
    )
    game = Driver("--skin mine")
    game.win()
    in_box = [part.id for part in game.layout.of("message") if part.action]
    assert in_box == ["ok", "new_game", "figures"]
    game.do('click "Figures"')
    assert "Games won: 1 (100%)" in game.labels


def test_a_box_without_buttons_still_has_ok(home):
    write(
        home / "skins/mine/skin.yaml",
        "format: 2\nextends: win31\nboxes: {result: null}",
    )
    game = Driver("--skin mine")
    game.win()
    game.do("click ok")
    assert "window.message" not in game.parts


def test_a_script_guesses_on_a_board_whose_buttons_are_renamed(home):
    go = "{type: button, label: Go, action: check, rect: [0, 0, 60, 24]}"
    widgets = f"{{check: null, go: {go}}}"
    skin = f"format: 2\nextends: win31\nwindows: {{main: {{widgets: {widgets}}}}}"
    write(home / "skins/mine/skin.yaml", skin)
    game = Driver("--skin mine")
    game.win()
    assert game.state["phase"] == "won"
