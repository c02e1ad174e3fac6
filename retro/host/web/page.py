"""The game in a web page. It runs only when the page's scripts call it, so waiting costs nothing."""

import json
import sys
from functools import partial
from pathlib import Path

import js
from pyodide.ffi import create_proxy

from retro.app.app import App
from retro.app.host_interface import Report, Signal
from retro.app.kiosk.figures import as_csv
from retro.app.log import Request
from retro.app.output import Output
from retro.content import cache
from retro.content.config import Config
from retro.content.graphics.geometry import Size
from retro.content.saves.file_format import MAX_BYTES
from retro.content.saves.files import history_in
from retro.host.defaults import Defaults, defaults_in
from retro.host.runner import Runner
from retro.host.web.browser import PageDisplay, PageSpeaker, open_storage
from retro.host.web.dom_input import DomInput
from retro.host.web.query import app_for_query

LINK_KEYS = {"seed", "daily", "skin", "rules"}
BACKUP_FILE, FIGURES_FILE = "retropegs-statistics.json", "retropegs-figures.csv"
QUIET_TIME = 150  # milliseconds without input before a sound is got ready


def main(folder: Path) -> None:
    cache.use_prepared(folder)
    page = Page(cache.prepared(cache.CONFIG), defaults_in(folder))
    js.page.begin(
        create_proxy(page.take), create_proxy(page.rest), create_proxy(page.leave)
    )


class PageOutput(Output):
    """The log goes to the console, and the words to the live region."""

    def __init__(self) -> None:
        super().__init__([sys.stdout])
        self.events = 0

    def write(self, report: Report) -> None:
        super().write(report)
        self.events += len(report.events)
        if any(event["event"] in ("win", "lose") for event in report.events):
            js.page.keepStorage()  # some browsers ask the player, who now has something to keep
        if report.spoken:
            js.page.speak(report.spoken)


class Page:
    def __init__(self, config: Config, defaults: Defaults) -> None:
        size, query = Size(*js.page.size()), json.loads(js.page.query())
        store = open_storage(defaults.storage_prefix)
        options = defaults.options()._replace(
            browser=True, monitor=size, address=js.page.address()
        )
        options = options._replace(
            fingers=bool(js.matchMedia("(pointer: coarse)").matches)
        )
        options = options._replace(system_languages=tuple(js.page.languages().split()))
        app, notes = app_for_query(config, options, query, partial(App, store=store))
        if "stats" in query:
            js.page.saveFile(FIGURES_FILE, as_csv(history_in(store, print).peek()))
        if notes:
            js.page.note("\n".join(notes))
        self._speaker = PageSpeaker(config.merged.volume, defaults.wav_levels)
        self._display, self._input, self._output = (
            PageDisplay(),
            DomInput(size),
            PageOutput(),
        )
        self._runner = Runner(app, self._output, self._speaker)
        is_linked = bool(query.keys() & LINK_KEYS) and not app.policy.unattended
        self._linked = self._runner.status.shown if is_linked else None
        self._followed: object = None

    def take(self, text: str) -> bool:
        """Take one event, or with `null` only the time. Return whether the game made use of it."""
        event, runner, events_before = (
            json.loads(text),
            self._runner,
            self._output.events,
        )
        runner.advance(self._input.read(event) if event else [], self._display)
        for request in runner.take_requests():
            _carry_out(request)
        if self._linked and self._linked != runner.status.shown:
            self._linked = None
            runner.tell(Signal.LINK_LEFT)
            js.page.leaveLink()
        status = runner.status
        game = map(str, status.shown) if status.is_worth_a_reload else ()
        if self._followed != (followed := (status.language, status.has_dialog, *game)):
            self._followed = followed
            js.page.follow(*followed)
        painted = runner.paint(self._display, by_finger=self._input.by_finger)
        return (
            painted
            or self._output.events > events_before
            or runner.status.has_open_menu
        )

    def rest(self, is_quiet: bool) -> int:
        """Do what could wait for the picture. Return the milliseconds until the next call, or -1 for none."""
        self._runner.after_picture()
        wait = self._runner.next_change()
        if self._speaker.is_started and (
            not is_quiet or self._runner.prepare_a_sound()
        ):
            wait = QUIET_TIME if wait is None else min(wait, QUIET_TIME)
        self._runner.paint(
            self._display, by_finger=self._input.by_finger
        )  # there may be a new notice
        return -1 if wait is None else wait

    def leave(self) -> None:
        self._runner.save_for_exit()


def _carry_out(request: Request) -> None:
    match request.kind:
        case "share":
            js.page.share(request.text)
        case "save_file":
            js.page.saveFile(BACKUP_FILE, request.text)
        case "choose_file":
            js.page.chooseFile(MAX_BYTES)
