"""Runs the game in a web page.

It runs only when the page's scripts call it, so waiting costs nothing.
"""

import json
import sys
from functools import partial
from pathlib import Path

import js
from pyodide.ffi import create_proxy

from retro.app.app import App
from retro.app.host_interface import Report, Signal
from retro.app.kiosk.report import as_csv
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
BACKUP_FILE = "retropegs-statistics.json"
FIGURES_FILE = "retropegs-figures.csv"
QUIET_TIME = 150  # milliseconds without input before a sound is got ready


def main(folder: Path) -> None:
    """Start the exported game in this folder, and give `game.js` its callbacks."""
    cache.use_prepared(folder)
    page = Page(cache.prepared(cache.CONFIG), defaults_in(folder))
    js.page.begin(
        create_proxy(page.take), create_proxy(page.rest), create_proxy(page.leave)
    )


class PageOutput(Output):
    """Writes the log to the console, and text for screen readers to the page."""

    def __init__(self) -> None:
        super().__init__([sys.stdout])
        self.event_count = 0

    def write(self, report: Report) -> None:
        super().write(report)
        self.event_count += len(report.events)
        if any(event["event"] in ("win", "lose") for event in report.events):
            # Ask for lasting storage only now, since some browsers prompt the player.
            js.page.keepStorage()
        if report.spoken:
            js.page.speak(report.spoken)


class Page:
    """The running game, with the three methods that the page's scripts call."""

    def __init__(self, config: Config, defaults: Defaults) -> None:
        size = Size(*js.page.size())
        query = json.loads(js.page.query())
        store = open_storage(defaults.storage_prefix)
        options = defaults.options()._replace(
            browser=True,
            monitor=size,
            address=js.page.address(),
            fingers=bool(js.matchMedia("(pointer: coarse)").matches),
            system_languages=tuple(js.page.languages().split()),
        )
        app, notes = app_for_query(config, options, query, partial(App, store=store))
        if "stats" in query:
            js.page.saveFile(FIGURES_FILE, as_csv(history_in(store, print).peek()))
        if notes:
            js.page.note("\n".join(notes))
        self._speaker = PageSpeaker(config.merged.volume, defaults.wav_levels)
        self._display = PageDisplay()
        self._input = DomInput(size)
        self._output = PageOutput()
        self._runner = Runner(app, self._output, lambda: self._speaker)
        is_linked = bool(query.keys() & LINK_KEYS) and not app.policy.unattended
        # The game that the address names, until the player goes on to another.
        self._linked_game = self._runner.status.shown if is_linked else None
        self._last_told: tuple[object, ...] | None = None

    def take(self, text: str) -> bool:
        """Advance the game and give it one event. Return whether it used the event.

        `text` is the event as JSON. With `null`, only time passes.
        """
        event = json.loads(text)
        count_before = self._output.event_count
        inputs = self._input.read(event) if event else []
        self._runner.advance(inputs, self._display)
        if event and event["type"] == "back" and self._runner.status.has_open_menu:
            # Esc leaves the menu's title lit, but Back has only one step for a menu.
            self._runner.advance(inputs, self._display)
        for request in self._runner.take_requests():
            _carry_out(request)
        self._drop_link_if_left()
        self._tell_page_of_changes()
        has_painted = self._paint()
        has_logged = self._output.event_count > count_before
        return has_painted or has_logged or self._runner.status.has_open_menu

    def rest(self, is_quiet: bool) -> int:
        """Play the queued sounds and save, after the picture has been shown.

        Return the milliseconds until `take` must be called again, or -1 for never.
        `is_quiet` means that the last `take` had no event. The spare time is then used
        to prepare one sound.
        """
        self._runner.after_picture()
        wait = self._runner.next_change()
        if self._speaker.is_started:
            may_have_more = self._runner.prepare_a_sound() if is_quiet else True
            if may_have_more and (wait is None or wait > QUIET_TIME):
                wait = QUIET_TIME
        self._paint()  # there may be a new notice
        return -1 if wait is None else wait

    def leave(self) -> None:
        """Save everything, because the player is leaving the page."""
        self._runner.save_for_exit()

    def _paint(self) -> bool:
        return self._runner.paint(self._display, by_finger=self._input.by_finger)

    def _drop_link_if_left(self) -> None:
        """Remove the game's parameters from the URL, once a different game is shown."""
        if self._linked_game and self._linked_game != self._runner.status.shown:
            self._linked_game = None
            self._runner.tell(Signal.LINK_LEFT)
            js.page.leaveLink()

    def _tell_page_of_changes(self) -> None:
        """Tell the page's scripts when the language, dialog count or game changes.

        They need it for the browser's history.
        """
        status = self._runner.status
        game = map(str, status.shown) if status.is_worth_a_reload else ()
        state = (status.language, status.dialog_count, *game)
        if state != self._last_told:
            self._last_told = state
            js.page.follow(*state)


def _carry_out(request: Request) -> None:
    match request.kind:
        case "share":
            js.page.share(request.text)
        case "save_file":
            js.page.saveFile(BACKUP_FILE, request.text)
        case "choose_file":
            js.page.chooseFile(MAX_BYTES)
