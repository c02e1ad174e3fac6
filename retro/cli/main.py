"""The `retropegs` command. Each command's module is imported only when it runs, to start quickly."""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from retro.cli.arguments import parse
from retro.content.problems import BrokenFiles, InputError, cause_of

DONE, FAILED, BAD_INPUT = 0, 1, 2


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(AttributeError):
            stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        _run(argv)
        print(end="", flush=True)  # under pythonw there is no stream to flush
    except SystemExit as leave:  # whatever went wrong has been said
        return leave.code if isinstance(leave.code, int) else FAILED
    except KeyboardInterrupt:
        return FAILED
    except BaseException as error:  # pyxel's panics too
        if "--alerts" in (sys.argv if argv is None else argv):
            import_module("retro.host.desktop.alert").alert(
                str(error) or type(error).__name__
            )
        return _report(error)
    return DONE


def command() -> NoReturn:
    """Be the whole program."""
    status = main()
    if "retro.host.desktop.win32.api" in sys.modules:
        from retro.host.desktop.win32.process import end_at_once

        end_at_once(status)
    sys.exit(status)


def _run(argv: Sequence[str] | None) -> None:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or words[0].startswith("-"):
        words.insert(0, "play")
    arguments = parse(words)
    arguments.argv = (
        argv  # given if another program has called, and then only that may be run again
    )
    module, function = arguments.run.split(".")
    getattr(import_module(f"retro.cli.{module}"), function)(arguments)


def _report(error: BaseException) -> int:
    if isinstance(error, InputError):
        print(
            error if isinstance(error, BrokenFiles) else f"retropegs: {error}",
            file=sys.stderr,
        )
        return BAD_INPUT
    if _is_closed_pipe(error):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    if os.environ.get("RETROPEGS_DEBUG"):
        raise error
    place = (
        f"{error.filename}: " if isinstance(error, OSError) and error.filename else ""
    )
    print(
        f"retropegs: {place}{cause_of(error) or type(error).__name__}", file=sys.stderr
    )
    return FAILED


def _is_closed_pipe(error: BaseException) -> bool:
    if (
        sys.platform == "win32"
        and isinstance(error, OSError)
        and error.filename is None
    ):
        return error.errno in (errno.EINVAL, errno.EPIPE) and sys.stdout is not None
    return isinstance(error, BrokenPipeError)
