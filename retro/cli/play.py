"""`play`."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager


def play(words: Sequence[str], argv: Sequence[str] | None) -> None:
    """`argv` is given if another program has called, and then only that may be run again."""
    with ExitStack() as afterwards:
        with _no_garbage_collection():
            from retro.host.desktop.monitor import Monitor
            from retro.host.desktop.signals import stop_signals

            signals = afterwards.enter_context(stop_signals())
            monitor = Monitor()  # the rest is imported while the display opens
            from retro.cli.arguments import parse

            arguments = parse(words)
            from retro.cli.start import start

        arguments.argv = argv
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
