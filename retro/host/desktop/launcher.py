"""Plays the game in a window, renews its process, and brings a kiosk back after a crash."""

import atexit
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from retro.app.app import App
from retro.app.output import Output, complain
from retro.content.config import Config
from retro.host.audio import Audio
from retro.host.desktop import renewal
from retro.host.desktop.crash_log import CRASH_LOG, log_failure
from retro.host.desktop.window import DesktopWindow, WindowOptions
from retro.host.runner import Runner


class Renewal(NamedTuple):
    """How the process is replaced."""

    argv: Sequence[str] | None = None  # if another program called the game with these
    settings: Callable[[], str | None] = lambda: None  # for `Handover`


def play(
    app: App,
    config: Config,
    output: Output,
    options: WindowOptions,
    how: Renewal,
    script: Iterator[int] | None = None,
) -> None:
    began = time.monotonic()
    try:
        handover = _run(
            Runner(app, output, Audio(config.merged.volume), script), config, options
        )
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # pyxel's panics too
        if not app.policy.survives_crashes or script:
            raise
        healthy = time.monotonic() - began > renewal.HEALTHY_AFTER
        handover = _after_crash(
            config, options, 1 if healthy else options.handover.crashes + 1
        )
    if handover is None or options.signals.received:
        return
    if options.watchdog:
        options.watchdog.close()
    if not renewal.keeps_process(how.argv):
        options.monitor.close_window()
    renewal.replace_process(
        handover._replace(settings=how.settings()), how.argv, options.signals
    )


def _run(
    runner: Runner, config: Config, options: WindowOptions
) -> renewal.Handover | None:
    atexit.register(runner.save_for_exit)  # pyxel's own quit skips `finally`
    try:
        return DesktopWindow(runner, options, config.merged.kiosk.renew_hours).run()
    finally:
        atexit.unregister(runner.save_for_exit)
        runner.save_for_exit()


def _after_crash(
    config: Config, options: WindowOptions, crashes: int
) -> renewal.Handover:
    import traceback  # slow to import

    log_failure(config.game_directory, traceback.format_exc())
    pause = renewal.pause_after(crashes)
    complain(f"the kiosk failed, and restarts in {pause} s; see {CRASH_LOG}")
    for _ in range(pause):
        if options.watchdog:
            options.watchdog.feed()
        options.signals.wait(1)
    return renewal.Handover(crashes=crashes)
