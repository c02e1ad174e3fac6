"""Runs a `retropegs` command line, and turns its errors into messages.

Each command's module is imported only when it runs, to start quickly.
"""

import errno
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from retro.cli.arguments import names_a_skin, parse
from retro.content.problems import BrokenFiles, InputError, cause_of

DONE = 0
FAILED = 1
BAD_INPUT = 2


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(AttributeError):
            stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        _run(argv)
        print(end="", flush=True)  # under pythonw there is no stream to flush
    except SystemExit as leave:  # any error has been printed already
        return leave.code if isinstance(leave.code, int) else FAILED
    except KeyboardInterrupt:
        return FAILED
    except BaseException as error:  # pyxel's panics too
        words = sys.argv if argv is None else argv
        if "--alerts" in words:
            alerts = import_module("retro.host.desktop.alert")
            alerts.alert(str(error) or type(error).__name__)
        return _report(error)
    return DONE


def command() -> NoReturn:
    """Run the process's own command line, and exit with its status."""
    status = main()
    if "retro.host.desktop.win32.api" in sys.modules:
        from retro.host.desktop.win32.process import end_at_once

        end_at_once(status)
    gc.freeze()  # or else Python would look through every record as it exits
    sys.exit(status)


def _run(argv: Sequence[str] | None) -> None:
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        _run_command(words, argv)
    except InputError:
        # Looking the word up only now keeps the start of a game quick.
        if names_a_skin(words):
            import_module("retro.cli.help").check_first_word(words)
        raise


def _run_command(words: list[str], argv: Sequence[str] | None) -> None:
    arguments = parse(words)
    # Kept so that restarting the process runs the game, and not the caller of `main`.
    arguments.argv = argv
    module, function = arguments.run.split(".")
    run = getattr(import_module(f"retro.cli.{module}"), function)
    run(arguments)


def _report(error: BaseException) -> int:
    """Tell the user of an error, and return the exit status for it."""
    if isinstance(error, InputError):
        # Each line about a broken file starts with its place instead.
        prefix = "" if isinstance(error, BrokenFiles) else "retropegs: "
        print(f"{prefix}{error}", file=sys.stderr)
        return BAD_INPUT
    if _is_closed_pipe(error):
        # Python would fail again when it flushes the stream at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    if os.environ.get("RETROPEGS_DEBUG"):
        raise error
    message = cause_of(error) or type(error).__name__
    if isinstance(error, OSError) and error.filename:
        message = f"{error.filename}: {message}"
    print(f"retropegs: {message}", file=sys.stderr)
    return FAILED


def _is_closed_pipe(error: BaseException) -> bool:
    """Return whether an error means that the output's pipe was closed, as by `head`."""
    if not isinstance(error, OSError):
        return False
    if sys.platform == "win32" and error.filename is None:
        return error.errno in (errno.EINVAL, errno.EPIPE) and sys.stdout is not None
    return isinstance(error, BrokenPipeError)
