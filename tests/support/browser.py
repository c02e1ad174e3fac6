"""An exported site in Chromium, with the real Pyodide.

No request leaves the machine.
"""

import io
import json
import shutil
import socket
import subprocess
import tarfile
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from retro.content.graphics.bitmap import Bitmap
from retro.content.graphics.png import encode_png
from tests.support.driver import ROOT, write
from tests.support.x11 import wait_for

PYODIDE_VERSION = "314.0.4"  # the one that pyxel 2.9.9 loads
STAND_INS = Path(__file__).with_name("web")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def pyodide_folder():
    folder = ROOT / ".pytest_cache" / f"pyodide-{PYODIDE_VERSION}"
    if not (folder / "package/pyodide.js").exists():
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(
            ["npm", "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"],
            cwd=folder,
            check=True,
        )
        with tarfile.open(next(folder.glob("*.tgz"))) as archive:
            for member in filter(tarfile.TarInfo.isfile, archive):
                (folder / "package").mkdir(exist_ok=True)
                (folder / "package" / Path(member.name).name).write_bytes(
                    archive.extractfile(member).read()
                )
    return folder / "package"


@contextmanager
def chromium(*more_flags):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[*FLAGS, *more_flags]
        )
        yield browser
        browser.close()


@contextmanager
def chromium_window(browser, x_server, profile):
    """Yield a tab of a second Chromium, which has a window and a lasting profile.

    Only such a browser has a Back button, and installs pages.
    """
    with browser.browser_type.launch_persistent_context(
        profile,
        executable_path=shutil.which("chromium"),
        args=FLAGS,
        headless=False,
        env=x_server.env,
    ) as context:
        context.set_default_timeout(60_000)
        yield context.pages[0]


def stand_in_runtime(folder):
    """What `export --runtime` takes."""
    shutil.copytree(
        STAND_INS,
        folder / "wasm",
        ignore=shutil.ignore_patterns("__pycache__", "release-*"),
    )
    write(folder / "wasm/images/logo.png", encode_png(Bitmap([b"\0"], ())))
    shutil.copytree(pyodide_folder(), folder / "pyodide")
    return folder


class _Files(SimpleHTTPRequestHandler):
    extensions_map = {".mjs": "text/javascript", ".wasm": "application/wasm"}

    def guess_type(self, path):
        if path.endswith(".mjs") and not self.server.knows_mjs:  # as stock nginx
            return "application/octet-stream"
        return super().guess_type(path)

    def end_headers(self):
        # As a content delivery network does.
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def send_head(self):
        self.server.asked.append(self.path)
        if self.server.is_down:
            return self.connection.shutdown(socket.SHUT_RDWR)
        self.server.may_answer.wait()
        if self.server.status:
            self.send_response(self.server.status)
            self.send_header("Location", self.server.moved_to + self.path[1:])
            self.send_header("Content-Length", "0")
            return self.end_headers()
        del self.headers["If-Modified-Since"]  # two exports may be of one second
        if any(name in self.path for name in self.server.missing):
            return self.send_error(404)
        return super().send_head()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, knows_mjs=False):
    """Serve a folder, and yield the server, which has a `url`.

    It withholds the files whose paths hold a name in `missing`, and lists the paths
    that were `asked` for. While it `is_down`, it drops each connection. While
    `may_answer` is cleared, it keeps each one waiting. With a `status`, it answers only
    that, and names the same path at `moved_to`.
    """
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(_Files, directory=folder)
    ) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/"
        server.knows_mjs = knows_mjs
        server.missing = set()
        server.asked = []
        server.is_down = False
        server.status = None
        server.moved_to = ""
        server.may_answer = threading.Event()
        server.may_answer.set()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.may_answer.set()
        server.shutdown()


class Visit:
    def __init__(self, browser, url, size=(1000, 750), touch=False, **options):
        self.url = url
        self._touch = touch
        self.events = []
        self.requests = []
        options = {"service_workers": "block"} | options
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(
            viewport=viewport, has_touch=touch, is_mobile=touch, **options
        )
        self.context.set_default_timeout(40_000)
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("console", self._note_event)
        return page

    def _note_event(self, line):
        if line.text.startswith('{"'):
            self.events.append(json.loads(line.text))

    def open(self, address=""):
        self.page.goto(self.url + address)
        return self.wait_for_game()

    def wait_for_game(self):
        self.page.locator("#view").wait_for()
        return self

    def until(self, condition):
        """Playwright takes in events only while it is called."""
        return wait_for(lambda: self.page.wait_for_timeout(20) or condition())

    def logged(self, name, count=1):
        self.until(
            lambda: sum(event["event"] == name for event in self.events) >= count
        )
        return [event for event in self.events if event["event"] == name]

    @property
    def view(self):
        return self.page.locator("#view").bounding_box()

    @property
    def note(self):
        self.page.locator("#notice").wait_for()
        return self.page.locator("#note").inner_text()

    @property
    def spoken(self):
        return self.page.locator("#spoken").text_content()

    def point(self, twin, id_):
        """`twin` is the same game replayed, which knows where everything is."""
        view = self.view
        centre = twin.rect(id_).centre
        width, height = twin.state["size"]
        x = view["x"] + centre.x * view["width"] / width
        y = view["y"] + centre.y * view["height"] / height
        return x, y

    def click(self, twin, *ids):
        for id_ in ids:
            if self._touch:
                self.page.touchscreen.tap(*self.point(twin, id_))
                twin.do(f"tap {id_}")
            else:
                self.page.mouse.click(*self.point(twin, id_))
                twin.do(f"click {id_}")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def picture(self, selector="#view"):
        clip = self.page.locator(selector).bounding_box()
        return Image.open(io.BytesIO(self.page.screenshot(clip=clip))).convert("RGB")

    def stored(self, key):
        return json.loads(
            self.page.evaluate("key => localStorage.getItem(key)", key) or "null"
        )
