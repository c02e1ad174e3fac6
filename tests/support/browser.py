"""An exported site in Chromium, with the real Pyodide. No request leaves the machine."""

import io
import json
import mimetypes
import shutil
import subprocess
import tarfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.driver import ROOT

PYODIDE_VERSION = "314.0.4"  # the one that pyxel 2.9.9 loads
SITE = "http://127.0.0.1/game/"
STAND_INS = Path(__file__).with_name("web")


def pyodide_folder():
    folder = ROOT / ".pytest_cache" / f"pyodide-{PYODIDE_VERSION}"
    if not (folder / "package/pyodide.js").exists():
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"], cwd=folder, check=True)
        with tarfile.open(next(folder.glob("*.tgz"))) as archive:
            for member in filter(tarfile.TarInfo.isfile, archive):
                (folder / "package").mkdir(exist_ok=True)
                (folder / "package" / Path(member.name).name).write_bytes(archive.extractfile(member).read())
    return folder / "package"


@contextmanager
def chromium():
    flags = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
    ]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        yield browser
        browser.close()


class Visit:
    def __init__(self, browser, site, size=(1000, 750), online=True, touch=False):
        self._site, self._online, self._touch, self._pyodide = site, online, touch, pyodide_folder()
        self.events, self.aborted = [], []
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]}, has_touch=touch)
        self.context.set_default_timeout(120_000)
        self.context.route("**/*", self._answer)
        self.page = self.context.new_page()
        self.page.on(
            "console", lambda line: line.text[:1] == "{" and self.events.append(json.loads(line.text))
        )

    def _answer(self, route):
        url, name = route.request.url, Path(urlsplit(route.request.url).path).name
        files = {"pyxel.js": STAND_INS / "loader.js", "stand_in.py": STAND_INS / name}
        file = (
            self._site / (name if "." in name else "index.html") if url.startswith(SITE) else files.get(name)
        )
        file = self._pyodide / name if "/pyodide/" in url else file
        if not (file and file.is_file() and (self._online or url.startswith(SITE))):
            self.aborted.append(url)
            return route.abort()
        kind = {".mjs": "text/javascript", ".wasm": "application/wasm"}.get(
            file.suffix
        ) or mimetypes.guess_type(file)[0]
        return route.fulfill(path=file, content_type=kind, headers={"Access-Control-Allow-Origin": "*"})

    def open(self, query=""):
        self.page.goto(SITE + query)
        self.page.wait_for_function("document.querySelector('#note').textContent.includes('to start')")
        self.frame = self.page.frames[1]
        self.page.locator("#view").click()
        self.frame.wait_for_function("standIn.times.game")
        self.settle()
        return self

    def settle(self):
        self.frame.wait_for_function(f"standIn.frames > {self.frame.evaluate('standIn.frames') + 3}")

    @property
    def view(self):
        return self.page.locator("#view").bounding_box()

    def click(self, twin, *ids):
        """`twin` is the same game replayed, which knows where everything is."""
        for id_ in ids:
            view, centre, (width, height) = self.view, twin.rect(id_).centre, twin.state["size"]
            x, y = (
                view["x"] + centre.x * view["width"] / width,
                view["y"] + centre.y * view["height"] / height,
            )
            (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(x, y)
            self.settle()
            twin.do(f"click {id_}")

    def picture(self):
        return Image.open(io.BytesIO(self.page.screenshot(clip=self.view))).convert("RGB")

    def stored(self, name):
        return json.loads(self.page.evaluate("name => localStorage.getItem('retropegs/' + name)", name))
