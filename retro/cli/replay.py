"""`replay` and `screenshot`."""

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


def replay(arguments: Arguments) -> None:
    arguments, steps = _script(arguments)
    monitor = Monitor() if arguments.show else None
    config = config_of(arguments)
    app = app_of(arguments, config, saves=bool(arguments.persist))
    with ExitStack() as files:
        output = Output([sys.stdout, *opened(files, arguments.log)])
        if monitor:
            monitor.require()
            fullscreen = bool(arguments.fullscreen)
            waits = Replay(app, output.write, Painter().shoot).waits(steps)
            with stop_signals() as signals:
                window = WindowOptions(
                    monitor, signals, Handover(), arguments.scale, fullscreen, False
                )
                launcher.play(app, config, output, window, launcher.Renewal(), waits)
        else:
            _run_unseen(app, output, steps)


def screenshot(arguments: Arguments) -> None:
    arguments, steps = _script(arguments) if arguments.script else (arguments, [])
    app = app_of(arguments, config_of(arguments), saves=False)
    with ExitStack() as files:
        steps += _guesses(app.observe().game, arguments.guesses)
        _run_unseen(app, Output(opened(files, arguments.log)), steps)
    Painter().shoot(app.scene()._replace(pointer=()), Path(arguments.out))


def _run_unseen(app: App, output: Output, steps: list[Step]) -> None:
    def write(report: Report) -> None:
        app.take_cues()
        saved = app.save()
        output.write(report)
        output.write(saved)

    try:
        Replay(app, write, Painter().shoot).run(steps)
    finally:
        output.write(app.save(last_chance=True))


def _script(arguments: Arguments) -> tuple[Arguments, list[Step]]:
    name = arguments.script
    with (
        as_input_error(f"{name} cannot be read", OSError),
        open(
            sys.stdin.fileno() if name == "-" else name, "rb", closefd=name != "-"
        ) as file,
    ):
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(f"{name} is larger than the limit of {MAX_BYTES >> 20} MB")
    try:
        text = with_plain_line_ends(data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise InputError(f"{name} is not UTF-8 text; save it as UTF-8") from error
    steps = parse_script(text, "<stdin>" if name == "-" else name)
    if steps and steps[0].name == "options":
        with as_input_error(steps[0].place, InputError):
            arguments = with_script_options(arguments, steps[0].words)
    return arguments, steps


def _guesses(game: Game, text: str | None) -> list[Step]:
    if not text:
        return []
    *rows, last = text.replace(",", " ").split() or [""]
    lines = ["click play"] * (game.phase == "ready") + [f"guess {row}" for row in rows]
    lines += (
        [f"click colour.{digit}" for digit in last]
        if len(last) < game.rules.holes
        else [f"guess {last}"]
    )
    steps = parse_script("\n".join([*lines, "wait 1"]), "--guesses")
    return [step._replace(place="--guesses") for step in steps]
