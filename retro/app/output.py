"""Writes a run's reports: the event log, warnings and the recording."""

import json
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TextIO

from retro.app.host_interface import Report
from retro.content.problems import cause_of


def complain(text: object) -> None:
    """Print a line on standard error, and ignore any failure to write it."""
    with suppress(OSError):
        print(text, file=sys.stderr, flush=True)


class Output:
    """Writes each part of a report to its file.

    Every line is flushed, since pyxel can end the process without warning.
    """

    def __init__(
        self,
        logs: Sequence[TextIO] = (),
        recording: TextIO | None = None,
        warn: Callable[[str], None] = complain,
    ) -> None:
        self._logs = list(logs)
        self._recording = recording
        self._warn = warn
        self._failing: set[TextIO] = set()  # those that were complained of

    def write(self, report: Report) -> None:
        """Write a report's recording and events, and pass on its warnings."""
        if self._recording:
            for line in report.recording:
                self._write_line(self._recording, line)
        for event in report.events:
            for log in self._logs:
                self._write_line(log, json.dumps(event))
        for warning in report.warnings:
            self._warn(warning)

    def _write_line(self, file: TextIO, line: str) -> None:
        """Write a line. If that fails, warn once for each file and carry on.

        A full disk must not end the game. Only a failure on standard output is raised.
        """
        try:
            print(line, file=file, flush=True)
        except OSError as error:
            if file is sys.stdout:
                raise
            if file not in self._failing:
                self._failing.add(file)
                complain(f"{file.name} cannot be written: {cause_of(error)}")
