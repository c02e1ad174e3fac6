"""Start and idle in a browser, on a real engine."""

import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.browser import Visit, chromium, serving
from tests.tools.benchmark import COMMAND, IDLE_SECONDS, ratios

WEB_VISITS = 5
EMPTY_PAGE = """
import js, pyxel
pyxel.init(640, 480, fps=60, capture_sec=0)
def draw():
    pyxel.cls(1)
    if pyxel.frame_count == 1:
        js.document.body.dataset.playable = js.performance.now()
pyxel.run(lambda: None, draw)
"""
# The empty page is spared its click, and the game is playable in the frame after its first picture.
NOTE_PLAYABLE = """
const waiting = setInterval(() => {
  if (location.pathname.includes("empty")) return window.pyxelContext?.resolveInput?.();
  if (document.getElementById("view")?.hidden !== false) return;
  clearInterval(waiting);
  requestAnimationFrame(() => (document.body.dataset.playable = performance.now()));
}, 10);
"""


def empty_page():
    """As `app2html` writes it, with the engine beside it."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "empty").mkdir()
        Path(folder, "empty/main.py").write_text(EMPTY_PAGE)
        for words in (
            ["package", "empty", "empty/main.py"],
            ["app2html", "empty.pyxapp"],
        ):
            subprocess.run(
                [sys.executable, "-m", "pyxel", *words],
                cwd=folder,
                check=True,
                capture_output=True,
            )
        return re.sub(
            'src="[^"]+"',
            'src="runtime/pyxel.js"',
            Path(folder, "empty.html").read_text(),
        )


def browser_seconds(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")[
        "processInfo"
    ]
    return sum(process["cpuTime"] for process in processes)


def time_page(browser, server, page):
    """Milliseconds until it can be played, the browser's share of a core while it then waits, and
    the milliseconds and requests for the engine of a second visit. Only the game has a service worker.
    """
    visit = Visit(browser, server.url + page, service_workers="allow")
    visit.context.add_init_script(NOTE_PLAYABLE)
    start = time_to_playable(visit)
    visit.keys("p", "1")  # with which sound begins
    visit.page.wait_for_timeout(5000)
    used = browser_seconds(browser)
    visit.page.wait_for_timeout(1000 * IDLE_SECONDS)
    idle = 100 * (browser_seconds(browser) - used) / IDLE_SECONDS
    visit.page.goto("about:blank")
    server.asked.clear()
    again = time_to_playable(visit)
    visit.context.close()
    return start, idle, again, sum("runtime" in path for path in server.asked)


def time_to_playable(visit):
    visit.page.goto(visit.url)
    return float(
        visit.page.wait_for_function(
            "document.body?.dataset.playable", polling=200
        ).json_value()
    )


def web(runtime=None):
    """`runtime` is a real engine, as `export --runtime` takes it."""
    if runtime is None:
        print("For the web's figures, give a real engine: benchmark web FOLDER")
        return
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(folder) as server,
        chromium() as browser,
    ):
        subprocess.run(
            [
                COMMAND,
                "export",
                folder,
                "--game-dir",
                f"{folder}/home",
                "--runtime",
                runtime,
            ],
            check=True,
        )
        Path(folder, "empty.html").write_text(empty_page())
        print(
            f"index.html is {Path(folder, 'index.html').stat().st_size // 1000} KB.\n"
        )
        pages = {
            "`win31`": "?skin=win31",
            "`wohle`": "?skin=wohle",
            "empty": "empty.html",
        }
        rounds = [
            [time_page(browser, server, page) for page in pages.values()]
            for _ in range(WEB_VISITS)
        ]
        *ours, empty = (
            [statistics.median(figure) for figure in zip(*visits, strict=True)]
            for visits in zip(*rounds, strict=True)
        )
        print(
            "| Page | Until playable, ms | Idle CPU, % | Again, ms | Engine files fetched again |"
        )
        print("|---" * 5 + "|")
        for name, figures in zip(pages, ours, strict=False):
            first, _, again, fetched = figures
            cells = (
                ratios(figures[:2], empty[:2]),
                ratios([again], [first]),
                f"{fetched:.0f}",
            )
            print(f"| {name} / empty | {' | '.join(cells)} |")
