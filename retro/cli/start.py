"""Starts the game for `play`.

A kiosk, or a process that replaces an earlier one, starts even with broken settings.
"""

from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from retro.app.app import App
from retro.app.host_interface import Complaint
from retro.app.options import Options
from retro.app.output import Output, complain
from retro.cli.arguments import Arguments
from retro.cli.common import RECORDING_START, config_of, opened, options_of
from retro.content.cache import freeze_text, thaw_text, use_cache
from retro.content.config import Config, find_game_directory, load_config
from retro.content.language import ENGLISH
from retro.content.problems import BrokenFiles, InputError
from retro.host.desktop import launcher, renewal
from retro.host.desktop.crash_log import log_failure
from retro.host.desktop.monitor import Monitor
from retro.host.desktop.signals import StopSignals
from retro.host.desktop.system import system_languages
from retro.host.desktop.window import WindowOptions


class _Started(NamedTuple):
    """A started App, its settings, and a warning if they are fallback settings."""

    app: App
    config: Config
    options: Options
    complaint: str  # why these are not the user's settings, or else empty


def start(arguments: Arguments, monitor: Monitor, signals: StopSignals) -> None:
    """Make the game, open its log and recording, and run it in a window."""
    folder = find_game_directory(arguments.game_dir)
    with ExitStack() as afterwards:
        watchdog = None
        if arguments.kiosk:
            from retro.host.desktop.watchdog import Watchdog  # slow to import

            watchdog = afterwards.enter_context(closing(Watchdog(folder)))
        use_cache(folder)
        handover = renewal.read_handover()
        app, config, options, complaint = _start_app(arguments, monitor, handover)
        monitor.require()
        output = _open_output(arguments, folder, handover, afterwards)
        output.write(app.step([Complaint(complaint)] if complaint else []))
        window = WindowOptions(
            monitor=monitor,
            signals=signals,
            handover=handover,
            scale=arguments.scale,
            fullscreen=bool(arguments.fullscreen),
            follows_monitor=arguments.monitor is None,
            watchdog=watchdog,
        )
        how_to_renew = launcher.Renewal(
            arguments.argv, lambda: freeze_text((config, options))
        )
        launcher.play(app, config, output, window, how_to_renew)


def _open_output(
    arguments: Arguments, folder: Path, handover: renewal.Handover, files: ExitStack
) -> Output:
    """Open the event log and the recording, if the arguments ask for them.

    They are closed when the stack `files` exits.
    """

    def warn(text: str) -> None:
        complain(text)
        if arguments.kiosk:  # where nobody reads standard error
            log_failure(folder, text)

    # After a crash the game starts afresh, which no script could follow.
    path = None if handover.crashes else arguments.record
    recordings = opened(files, path, RECORDING_START, "a" if handover.app else "w")
    recording = recordings[0] if recordings else None
    return Output(opened(files, arguments.log), recording, warn)


def _start_app(
    arguments: Arguments, monitor: Monitor, handover: renewal.Handover
) -> _Started:
    """Start the game with the first settings that work.

    It tries the user's files, then the settings that the previous process handed over,
    and then, in a kiosk, the user's settings without their broken parts.
    """

    def start_with(config: Config, options: Options, complaint: str = "") -> _Started:
        size = arguments.monitor or monitor.size
        options = options._replace(monitor=size, system_languages=system_languages())
        app = App(config, options, config.store, handover.app)
        return _Started(app, config, options, complaint)

    try:
        config = config_of(arguments)
        return start_with(config, options_of(arguments, config, saves=True))
    except InputError as error:
        if handover.settings:
            with suppress(ValueError, InputError):
                config, options = thaw_text(handover.settings)
                complaint = f"{error}\nthe game goes on with the settings that it had"
                return start_with(config, options, complaint)
        if not (arguments.kiosk and isinstance(error, BrokenFiles)):
            raise
        config = _kiosks_good_settings(arguments)
        complaint = "\n".join(dict.fromkeys(f"{error}\n{config.dropped}".splitlines()))
        complaint += "\nthe kiosk plays without that, and keeps its other settings"
        options = options_of(arguments, config, saves=True)
        with suppress(BrokenFiles):
            return start_with(config, options, complaint)
        options = options._replace(skin=None, profile=None, rules=None)
        return start_with(config, options, complaint)


def _kiosks_good_settings(arguments: Arguments) -> Config:
    """Load a kiosk's settings, leaving out any keys that have mistakes.

    If the language is broken, use English. As a last resort, ignore the user's
    skins.yaml.
    """
    load = partial(
        load_config, arguments.game_dir, arguments.config, drop_mistakes=True
    )
    for language in (arguments.language, ENGLISH):
        with suppress(BrokenFiles):
            return load(language)
    return load_config(arguments.game_dir, ignore_user_file=True)
