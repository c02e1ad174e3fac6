"""Runs the game in a window, and restarts it in a new process when necessary.

Any game is restarted after it has run for many hours. Only a kiosk is restarted after a
crash.
"""

import atexit
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from retro.app.app import App
from retro.app.output import Output, complain
from retro.content.config import Config
from retro.host.desktop import renewal
from retro.host.desktop.crash_log import CRASH_LOG, log_failure
from retro.host.desktop.window import DesktopWindow, WindowOptions
from retro.host.runner import Runner, Speaker


class Renewal(NamedTuple):
    """What is needed to start the process that replaces this one."""

    argv: Sequence[str] | None = None  # if another program called the game with these
    settings: Callable[[], str | None] = lambda: None  # gives `Handover.settings`


def play(
    app: App,
    config: Config,
    output: Output,
    options: WindowOptions,
    how: Renewal,
    script: Iterator[int] | None = None,
) -> None:
    """Play until the game ends. If a new process takes over, this does not return.

    A `script` plays in place of the player, and yields the milliseconds to wait
    between its steps.
    """
    began = time.monotonic()
    try:
        runner = Runner(app, output, lambda: _open_speaker(config), script)
        handover = _run_window(runner, config, options)
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # pyxel's panics too
        if not app.policy.survives_crashes or script:
            raise
        was_healthy = time.monotonic() - began > renewal.HEALTHY_AFTER
        crashes = 1 if was_healthy else options.handover.crashes + 1
        _log_crash_and_pause(config, options, crashes)
        handover = renewal.Handover(crashes=crashes)
    if handover is None or options.signals.received:
        return
    if options.watchdog:
        options.watchdog.close()
    if not renewal.keeps_process(how.argv):
        options.monitor.close_window()
    handover = handover._replace(settings=how.settings())
    renewal.replace_process(handover, how.argv, options.signals)


def _open_speaker(config: Config) -> Speaker:
    from retro.host.audio import Audio  # the first picture does not wait for this

    return Audio(config.merged.volume)


def _run_window(
    runner: Runner, config: Config, options: WindowOptions
) -> renewal.Handover | None:
    """Run the window's loop, and save the game however the loop ends.

    Return the handover for the next process, or None if the game has ended.
    """
    atexit.register(runner.save_for_exit)  # pyxel's own quit skips `finally`
    try:
        return DesktopWindow(runner, options, config.merged.kiosk.renew_hours).run()
    finally:
        atexit.unregister(runner.save_for_exit)
        runner.save_for_exit()


def _log_crash_and_pause(config: Config, options: WindowOptions, crashes: int) -> None:
    """Log the exception that is being handled, and wait until the restart is due."""
    import traceback  # slow to import

    log_failure(config.game_directory, traceback.format_exc())
    pause = renewal.pause_after(crashes)
    complain(f"the kiosk failed, and restarts in {pause} s; see {CRASH_LOG}")
    for _ in range(pause):
        if options.watchdog:
            options.watchdog.feed()
        options.signals.wait(1)
