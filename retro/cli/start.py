"""Starts the game for `play`. Neither a renewal nor a kiosk is stopped by a bad file."""

from contextlib import ExitStack, closing, suppress

from retro.app.app import App
from retro.app.host_interface import Complaint
from retro.app.options import Options
from retro.app.output import Output, complain
from retro.cli.arguments import Arguments
from retro.cli.common import RECORDING, config_of, opened, options_of
from retro.content.cache import freeze_text, thaw_text, use_cache
from retro.content.config import Config, find_game_directory, load_config
from retro.content.problems import BrokenFiles, InputError
from retro.host.desktop import launcher, renewal
from retro.host.desktop.crash_log import log_failure
from retro.host.desktop.monitor import Monitor
from retro.host.desktop.signals import StopSignals
from retro.host.desktop.system import system_languages
from retro.host.desktop.window import WindowOptions


def start(arguments: Arguments, monitor: Monitor, signals: StopSignals) -> None:
    folder, watchdog = find_game_directory(arguments.game_dir), None

    def warn(text: str) -> None:
        complain(text)
        if arguments.kiosk:  # where nobody reads standard error
            log_failure(folder, text)

    with ExitStack() as afterwards:
        if arguments.kiosk:
            from retro.host.desktop.watchdog import Watchdog  # slow to import

            watchdog = afterwards.enter_context(closing(Watchdog(folder)))
        use_cache(folder)
        handover = renewal.read_handover()
        app, config, options, complaint = _first_that_works(
            arguments, monitor, handover
        )
        monitor.require()
        # After a crash the game starts afresh, which no script could follow.
        recording = None if handover.crashes else arguments.record
        recordings = opened(
            afterwards, recording, RECORDING, "a" if handover.app else "w"
        )
        output = Output(
            opened(afterwards, arguments.log), next(iter(recordings), None), warn
        )
        output.write(app.step([Complaint(complaint)] if complaint else []))
        fullscreen, follows = bool(arguments.fullscreen), arguments.monitor is None
        window = WindowOptions(
            monitor, signals, handover, arguments.scale, fullscreen, follows, watchdog
        )
        how = launcher.Renewal(arguments.argv, lambda: freeze_text((config, options)))
        launcher.play(app, config, output, window, how)


def _first_that_works(
    arguments: Arguments, monitor: Monitor, handover: renewal.Handover
) -> tuple[App, Config, Options, str]:
    """With the user's files; or else as the last process had them; or else, in a kiosk, as shipped."""

    def started(
        config: Config, options: Options, complaint: str = ""
    ) -> tuple[App, Config, Options, str]:
        size = arguments.monitor or monitor.size
        options = options._replace(monitor=size, system_languages=system_languages())
        return (
            App(config, options, config.store, handover.app),
            config,
            options,
            complaint,
        )

    try:
        config = config_of(arguments)
        return started(config, options_of(arguments, config, saves=True))
    except InputError as error:
        with suppress(ValueError, InputError):
            if handover.settings:
                config, options = thaw_text(handover.settings)
                return started(
                    config,
                    options,
                    f"{error}\nthe game goes on with the settings that it had",
                )
        if not (arguments.kiosk and isinstance(error, BrokenFiles)):
            raise
        config = load_config(arguments.game_dir, ignore_user_file=True)
        options = options_of(arguments, config, saves=True)._replace(
            skin=None, profile=None, rules=None
        )
        return started(
            config, options, f"{error}\nthe kiosk plays with the shipped settings"
        )
