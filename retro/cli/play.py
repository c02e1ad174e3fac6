"""The `play` command. To start sooner, it opens the display during the imports."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from retro.cli.arguments import Arguments
from retro.host.desktop.monitor import Monitor
from retro.host.desktop.signals import stop_signals


def play(arguments: Arguments) -> None:
    """Play the game in a window."""
    with stop_signals() as signals:
        monitor = Monitor(keeps_awake=bool(arguments.kiosk))
        # The game is imported while the display opens.
        with _no_garbage_collection():
            from retro.cli.start import start

        start(arguments, monitor, signals)


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Pause the garbage collector, and then exempt all existing objects from it.

    Imported objects are never freed, so scanning them only delays the start.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_enabled:
            gc.enable()
