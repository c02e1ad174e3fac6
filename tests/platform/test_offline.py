"""After one visit the page starts without a network.

The server really drops each connection.
"""

import re
import shutil

import pytest

from retro.cli.main import main
from tests.conftest import needs
from tests.support.browser import Visit, chromium, serving, stand_in_runtime

pytestmark = pytest.mark.xdist_group("offline")
CACHES = "caches.keys()"


@pytest.fixture(scope="module")
def exports(tmp_path_factory):
    needs("chromium", "npm")
    folder = tmp_path_factory.mktemp("exports")
    runtime = stand_in_runtime(tmp_path_factory.mktemp("runtime"))
    for name in ("old", "new", "online"):
        skin = "tabletop" if name == "new" else "wohle"
        command = [
            "export",
            folder / name,
            "--game-dir",
            folder / "home",
            "--only",
            skin,
        ]
        if name != "online":
            command += ["--runtime", runtime]
        assert main(list(map(str, command))) == 0
    return folder


@pytest.fixture
def site(exports, tmp_path):
    shutil.copytree(exports / "old", tmp_path / "site")
    with serving(tmp_path / "site") as server, chromium() as browser:
        server.folder = tmp_path / "site"
        server.visit = Visit(browser, server.url, service_workers="allow")
        yield server


def kept(page, address=""):
    """Open the page, and wait until its worker has it."""
    page.open(address).until(lambda: state_of_worker(page) == "activated")
    return page


def state_of_worker(page):
    return page.page.evaluate(
        """async () => {
        const found = await navigator.serviceWorker.getRegistration();
        if (found?.scope !== location.origin + location.pathname) return null;
        return (found.installing ?? found.waiting ?? found.active)?.state;
        }"""
    )


def plays(page):
    before = len(page.logged("peg", 0))
    page.keys("F2", "1")
    return page.logged("peg", before + 1)


def test_a_repeat_visit_fetches_no_engine_and_one_without_a_network_plays(site):
    page = kept(site.visit)
    site.asked.clear()
    assert plays(page.open())
    assert not any("runtime" in path for path in site.asked)
    site.is_down = True
    assert plays(page.open("index.html?kiosk=1"))
    assert plays(page.open("?skin=wohle"))


def test_an_engine_from_another_origin_is_kept_too(site, exports):
    with serving(exports / "old") as network:
        loader = exports / "old/runtime/pyxel.js"
        shutil.copytree(exports / "online", site.folder / "online")
        for file in (
            site.folder / "online" / name for name in ("index.html", "worker.js")
        ):
            text = re.sub(
                r'https://[^"]+/pyxel\.js',
                f"{network.url}runtime/cdn.js",
                file.read_text("utf-8"),
            )
            file.write_text(
                text.replace("pyodide.asm.mjs", "pyodide.asm.module.js"), "utf-8"
            )
        script = loader.read_text().replace(
            '"runtime/pyodide', f'"{network.url}runtime/pyodide'
        )
        loader.with_name("cdn.js").write_text(
            re.sub(r"here \+ PYODIDE_URL[^ ]+ ..\)", "PYODIDE_URL", script)
        )
        page = kept(site.visit, "online/")
        site.is_down = network.is_down = True
        page.context.new_cdp_session(page.page).send("Network.clearBrowserCache")
        assert plays(page.open("online/"))


def test_a_new_export_comes_with_the_next_start_but_one_and_leaves_its_neighbour_alone(
    site, exports
):
    shutil.copytree(exports / "old", site.folder / "beside")
    page = kept(kept(site.visit, "beside/"))
    before = set(page.page.evaluate(CACHES))
    shutil.copytree(exports / "new", site.folder, dirs_exist_ok=True)
    assert page.open().page.title() == "Wohle"
    page.until(lambda: len(before - set(page.page.evaluate(CACHES))) == 1)
    assert page.page.title() == "Wohle"
    assert plays(page)
    site.is_down = True
    assert page.open().page.title() == "Tabletop"
    assert page.open("beside/").page.title() == "Wohle"


@pytest.mark.parametrize("fault", ["half a page", "half an engine"])
def test_a_partial_download_is_not_kept(site, fault):
    page = site.visit
    page.context.add_init_script("navigator.serviceWorker.register = null")
    page.open()
    file = next(site.folder.rglob("index.html" if fault == "half a page" else "*.wasm"))
    file.write_bytes(file.read_bytes()[:-100])
    state = page.page.evaluate(
        """async () => {
        const { register } = ServiceWorkerContainer.prototype;
        const { installing } = await register.call(
            navigator.serviceWorker, "worker.js");
        await new Promise((done) => (installing.onstatechange = done));
        return installing.state;
        }"""
    )
    assert state == "redundant"
    assert not any(" page " in name for name in page.page.evaluate(CACHES))


def test_an_index_that_is_replaced_alone_still_arrives(site, exports):
    page = kept(site.visit)
    shutil.copy(exports / "new/index.html", site.folder)
    (site.folder / "worker.js").unlink()
    page.open().until(lambda: state_of_worker(page) is None)
    assert page.open().page.title() == "Tabletop"
    assert plays(page)
