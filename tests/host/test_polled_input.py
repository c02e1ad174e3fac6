"""What polling makes of frames that real input hits only by chance."""

import pytest
import pyxel

from retro.host.desktop.polled.input import PolledInput
from retro.ui.input.events import Press, Release, RightPress, RightRelease

LEFT = pyxel.MOUSE_BUTTON_LEFT


@pytest.fixture
def frame(monkeypatch):
    """Give a function that polls one frame, and returns the kinds of its events."""
    state = {"mouse_x": 0, "mouse_y": 0, "mouse_wheel": 0, "input_keys": []}
    for name, value in state.items():
        monkeypatch.setitem(vars(pyxel), name, value)
    monkeypatch.setattr(pyxel, "btnv", lambda _: 0)
    monkeypatch.setattr(pyxel, "set_btn", lambda *_: None)
    source = PolledInput(system=None)

    def poll(*, held, pressed, released=()):
        monkeypatch.setattr(pyxel, "btn", lambda key: key in held)
        monkeypatch.setattr(pyxel, "btnp", lambda key, **_: key in pressed)
        monkeypatch.setattr(pyxel, "btnr", lambda key: key in released)
        return [type(event) for event in source.poll()]

    return poll


@pytest.mark.parametrize(
    ("keys", "press", "release"),
    [([], Press, Release), ([pyxel.KEY_CTRL], RightPress, RightRelease)],
)
def test_a_click_ends_as_it_began_when_the_next_begins_in_the_same_frame(
    frame, keys, press, release
):
    assert frame(held=[LEFT, *keys], pressed=[LEFT]) == [press]
    assert frame(held=[LEFT], pressed=[LEFT], released=[LEFT]) == [release, Press]
