"""The commands `replay` and `screenshot`, which play the game from a script."""

import sys
from contextlib import ExitStack
from pathlib import Path

from retro.app.app import App
from retro.app.host_interface import Report
from retro.app.output import Output
from retro.app.replay.player import Replay
from retro.app.replay.script import MAX_BYTES, Step, parse_script
from retro.cli.arguments import Arguments, with_script_options
from retro.cli.common import app_of, config_of, opened
from retro.content.files import with_plain_line_ends
from retro.content.problems import InputError, as_input_error
from retro.game.game import Game
from retro.host.desktop import launcher
from retro.host.desktop.monitor import Monitor
from retro.host.desktop.renewal import Handover
from retro.host.desktop.signals import stop_signals
from retro.host.desktop.window import WindowOptions
from retro.host.painter import Painter

_STDIN = "-"


def replay(arguments: Arguments) -> None:
    """Run a script, and print its events. With `--show`, it plays in a window."""
    arguments, steps = _load_script(arguments)
    monitor = Monitor() if arguments.show else None
    config = config_of(arguments)
    app = app_of(arguments, config, saves=bool(arguments.persist))
    with ExitStack() as files:
        output = Output([sys.stdout, *opened(files, arguments.log)])
        if monitor is None:
            _run_unseen(app, output, steps)
            return
        monitor.require()
        waits = Replay(app, output.write, Painter().shoot).waits(steps)
        with stop_signals() as signals:
            window = WindowOptions(
                monitor=monitor,
                signals=signals,
                handover=Handover(),
                scale=arguments.scale,
                fullscreen=bool(arguments.fullscreen),
                follows_monitor=False,
            )
            launcher.play(app, config, output, window, launcher.Renewal(), waits)


def screenshot(arguments: Arguments) -> None:
    """Save a picture of the game, after any script and guesses."""
    steps: list[Step] = []
    if arguments.script:
        arguments, steps = _load_script(arguments)
    app = app_of(arguments, config_of(arguments), saves=False)
    with ExitStack() as files:
        steps += _steps_for_guesses(app.observe().game, arguments.guesses)
        _run_unseen(app, Output(opened(files, arguments.log)), steps)
    Painter().shoot(app.scene()._replace(pointer=()), Path(arguments.out))


def _run_unseen(app: App, output: Output, steps: list[Step]) -> None:
    """Run the steps at once, with no window and no sound."""

    def write(report: Report) -> None:
        app.take_cues()
        saved = app.save()
        output.write(report)
        output.write(saved)

    try:
        Replay(app, write, Painter().shoot).run(steps)
    finally:
        output.write(app.save(last_chance=True))


def _load_script(arguments: Arguments) -> tuple[Arguments, list[Step]]:
    """Return the arguments with the script's `options` added, and its steps."""
    name = arguments.script
    steps = parse_script(_read_script(name), "<stdin>" if name == _STDIN else name)
    if steps and steps[0].name == "options":
        with as_input_error(steps[0].place, InputError):
            arguments = with_script_options(arguments, steps[0].words)
    return arguments, steps


def _read_script(name: str) -> str:
    """Return the text of a file, or of standard input. Raise InputError."""
    is_stdin = name == _STDIN
    with as_input_error(f"{name} cannot be read", OSError):
        source = sys.stdin.fileno() if is_stdin else name
        with open(source, "rb", closefd=not is_stdin) as file:
            data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(f"{name} is larger than the limit of {MAX_BYTES >> 20} MB")
    try:
        return with_plain_line_ends(data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise InputError(f"{name} is not UTF-8 text; save it as UTF-8") from error


def _steps_for_guesses(game: Game, guesses: str | None) -> list[Step]:
    """Return the steps that play `--guesses`. The last row may be unfinished."""
    if not guesses:
        return []
    *rows, last = guesses.replace(",", " ").split() or [""]
    lines = ["click play"] if game.phase == "ready" else []
    lines += [f"guess {row}" for row in rows]
    if len(last) < game.rules.holes:
        lines += [f"click colour.{digit}" for digit in last]
    else:
        lines.append(f"guess {last}")
    lines.append("wait 1")
    steps = parse_script("\n".join(lines), "--guesses")
    return [step._replace(place="--guesses") for step in steps]
