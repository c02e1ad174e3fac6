import pytest

from tests.conftest import needs
from tests.support import wine
from tests.support.driver import write
from tests.support.live import Live
from tests.support.x11 import XServer


@pytest.fixture(scope="session")
def windows_python(wheel):
    needs(*wine.PROGRAMS, "Xvfb", "xdotool", "xwininfo", "openbox", "wmctrl")
    with wine.session():
        wine.install("--no-deps", wheel)
    return wine.PYTHON / "python.exe"


@pytest.fixture
def desktop(windows_python, home):
    """A monitor of 1920x1080, for Windows programs."""
    with XServer(1920, 1080, window_manager=True) as server, wine.session():
        server.env |= wine.ENV | {"RETROPEGS_HOME": wine.windows_path(home)}
        yield server


@pytest.fixture
def live(desktop, windows_python, tmp_path):
    def start(options, python="python.exe", before="", **more):
        """`before` is Python that runs ahead of the game."""
        program = ["-m", "retro"]
        if before:
            text = (
                f"{before}\n"
                "import sys\n"
                "from retro.cli.main import main\n"
                "sys.exit(main())"
            )
            program = [wine.windows_path(write(tmp_path / "with a space.py", text))]
        return Live(
            desktop,
            ["wine", windows_python.with_name(python), *program],
            tmp_path,
            options,
            **more,
        )

    return start
