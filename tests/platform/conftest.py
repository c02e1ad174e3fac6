import pytest

from tests.conftest import needs
from tests.support.live import Live
from tests.support.x11 import XServer


@pytest.fixture
def live(x_server, installed, tmp_path):
    return lambda options, **more: Live(
        x_server, [installed], tmp_path, options, **more
    )


@pytest.fixture
def x_server(home):
    needs("Xvfb", "xdotool", "xwininfo", "openbox", "wmctrl")
    with XServer(window_manager=True) as server:
        yield server
