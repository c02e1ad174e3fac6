"""`play`."""

import gc
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from retro.cli.arguments import Arguments
from retro.host.desktop.monitor import Monitor
from retro.host.desktop.signals import stop_signals


def play(arguments: Arguments) -> None:
    with ExitStack() as afterwards:
        signals = afterwards.enter_context(stop_signals())
        monitor = Monitor(keeps_awake=bool(arguments.kiosk))
        with _no_garbage_collection():
            from retro.cli.start import (
                start,  # the game is imported while the display opens
            )

        start(arguments, monitor, signals)


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """What imports make lasts for good, so looking through it for garbage only delays the start."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_enabled:
            gc.enable()
