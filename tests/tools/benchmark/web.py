"""Measures the page's start and its idle cost in a browser, on a real engine."""

import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from tests.support.browser import Visit, chromium, serving
from tests.tools.benchmark import COMMAND, IDLE_SECONDS, ratios

STARTS = 21
LONG_VISITS = 3
REST_SECONDS = 2  # for the browser to clear away the last visit
PAGES = {"win31": "?skin=win31", "wohle": "?skin=wohle", "empty": "empty.html"}
HEADING = """\
| Page | Until playable, ms | Idle CPU, % | Again, ms | Engine files fetched again |
|---|---|---|---|---|"""
EMPTY_PAGE = """
import js, pyxel
pyxel.init(640, 480, fps=60, capture_sec=0)
def draw():
    pyxel.cls(1)
    if pyxel.frame_count == 1:
        js.document.body.dataset.playable = js.performance.now()
pyxel.run(lambda: None, draw)
"""
# The empty page is spared its click. The game is playable in the frame after its
# first picture.
NOTE_PLAYABLE = """
const waiting = setInterval(() => {
  if (location.pathname.includes("empty")) return window.pyxelContext?.resolveInput?.();
  if (document.getElementById("view")?.hidden !== false) return;
  clearInterval(waiting);
  requestAnimationFrame(() => (document.body.dataset.playable = performance.now()));
}, 10);
"""


class Figures(NamedTuple):
    """What a first and a second visit to one page cost."""

    start: float  # milliseconds until it can be played
    idle: float  # per cent of a core, while it then waits
    second_start: float
    fetched_again: float  # the engine's files; only the game has a service worker


def web(runtime=None):
    """Print the web's table. `runtime` is an engine, as `export --runtime` takes it."""
    if runtime is None:
        print("For the web's figures, give a real engine: benchmark web FOLDER")
        return
    with tempfile.TemporaryDirectory() as folder:
        make_site(Path(folder), runtime)
        size = Path(folder, "index.html").stat().st_size
        print(f"index.html is {size // 1000} KB.\n")
        figures = measure_site(folder)
    empty = figures.pop("empty")
    print(HEADING)
    for skin, ours in figures.items():
        first = ratios([ours.start, ours.idle], [empty.start, empty.idle])
        second = ratios([ours.second_start], [ours.start])
        print(f"| `{skin}` / empty | {first} | {second} | {ours.fetched_again:.0f} |")


def make_site(folder, runtime):
    """Export the game, and put an empty pyxel page beside it."""
    options = ["--game-dir", folder / "home", "--runtime", runtime]
    subprocess.run([COMMAND, "export", folder, *options], check=True)
    (loader,) = folder.glob("runtime/*/pyxel.js")
    (folder / "empty.html").write_text(empty_page(loader.relative_to(folder)))


def empty_page(loader):
    """Return `app2html`'s page for an empty program, using the site's own engine."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "empty").mkdir()
        Path(folder, "empty/main.py").write_text(EMPTY_PAGE)
        run_pyxel(folder, "package", "empty", "empty/main.py")
        run_pyxel(folder, "app2html", "empty.pyxapp")
        page = Path(folder, "empty.html").read_text()
    return re.sub('src="[^"]+"', f'src="{loader.as_posix()}"', page)


def run_pyxel(folder, *arguments):
    command = [sys.executable, "-m", "pyxel", *arguments]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def measure_site(folder):
    """Visit the pages in turn, several times. Return each one's median figures."""
    starts = {name: [] for name in PAGES}
    stays = {name: [] for name in PAGES}
    with serving(folder) as server, chromium() as browser:
        for _ in range(STARTS):
            for name, page in PAGES.items():
                starts[name].append(measure_start(browser, server, page))
        for _ in range(LONG_VISITS):
            for name, page in PAGES.items():
                stays[name].append(measure_stay(browser, server, page))
    return {
        name: Figures(statistics.median(starts[name]), *medians(stays[name]))
        for name in PAGES
    }


def medians(visits):
    columns = zip(*visits, strict=True)
    return [statistics.median(column) for column in columns]


def fresh_visit(browser, server, page):
    time.sleep(REST_SECONDS)
    visit = Visit(browser, server.url + page, service_workers="allow")
    visit.context.add_init_script(NOTE_PLAYABLE)
    return visit


def measure_start(browser, server, page):
    """Return the milliseconds until a page can be played, in a fresh profile."""
    visit = fresh_visit(browser, server, page)
    start = time_to_playable(visit)
    visit.context.close()
    return start


def measure_stay(browser, server, page):
    """Wait on a page, and then come back. Return its `Figures` after `start`."""
    visit = fresh_visit(browser, server, page)
    time_to_playable(visit)

    visit.keys("p", "1")  # with which sound begins
    visit.page.wait_for_timeout(5000)
    used_before = browser_seconds(browser)
    visit.page.wait_for_timeout(1000 * IDLE_SECONDS)
    idle = 100 * (browser_seconds(browser) - used_before) / IDLE_SECONDS

    visit.page.goto("about:blank")
    server.asked.clear()
    second_start = time_to_playable(visit)
    visit.context.close()
    fetched_again = sum("runtime" in path for path in server.asked)
    return idle, second_start, fetched_again


def time_to_playable(visit):
    """Load the page, and return the milliseconds until it can be played."""
    visit.page.goto(visit.url)
    noted = visit.page.wait_for_function("document.body?.dataset.playable", polling=200)
    return float(noted.json_value())


def browser_seconds(browser):
    """Return the processor time that all of the browser's processes have used."""
    info = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return sum(process["cpuTime"] for process in info["processInfo"])
