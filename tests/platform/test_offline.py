"""The service worker: the page starts without a network, and hides nothing newer.

The servers really drop each connection.
"""

import re
import shutil
import threading

import pytest

from retro.cli.main import main
from retro.cli.web.runtime import PUBLIC_LOADER
from tests.conftest import needs
from tests.support.browser import STAND_INS, Visit, chromium, serving, stand_in_runtime
from tests.support.driver import ROOT, write

pytestmark = pytest.mark.xdist_group("offline")
CACHES = "caches.keys()"
NOTICE = "<title>Closed</title>"
ANOTHER_MARK = "<!-- 0000000000000000 -->"


@pytest.fixture(scope="module")
def exports(tmp_path_factory):
    """`old` and `new` share an engine, and `broken` has one that fails."""
    needs("chromium", "npm")
    folder = tmp_path_factory.mktemp("exports")

    def export(name, *options):
        command = ["export", folder / name, "--game-dir", folder / "home", *options]
        assert main(list(map(str, command))) == 0

    runtime = stand_in_runtime(folder / "runtime")
    export("online", "--only", "wohle")
    export("old", "--only", "wohle", "--runtime", runtime)
    export("new", "--only", "tabletop", "--runtime", runtime)
    write(runtime / "wasm/stand_in.py", "1 / 0")
    export("broken", "--only", "wohle", "--runtime", runtime)
    return folder


@pytest.fixture
def site(exports, tmp_path):
    shutil.copytree(exports / "old", tmp_path / "site")
    with serving(tmp_path / "site") as server, chromium() as browser:
        server.folder = tmp_path / "site"
        server.visit = Visit(browser, server.url, service_workers="allow")
        yield server


@pytest.fixture
def network(site, exports, tmp_path):
    """A second origin, from which the site's page now takes its engine."""
    shutil.copytree(exports / "runtime/pyodide", tmp_path / "network/pyodide")
    (engine,) = (exports / "old/runtime").iterdir()
    shutil.copytree(engine, tmp_path / "network/wasm")
    with serving(tmp_path / "network", knows_mjs=True) as server:
        pyodide = f'PYODIDE_URL = "{server.url}pyodide/pyodide.js"'
        rewrite(tmp_path / "network/wasm/pyxel.js", 'PYODIDE_URL = "[^"]+"', pyodide)
        publish(site, exports / "online")
        for name in ("index.html", "worker.js"):
            loader = f"{server.url}wasm/pyxel.js"
            rewrite(site.folder / name, re.escape(PUBLIC_LOADER), loader)
        yield server


def publish(site, export):
    shutil.rmtree(site.folder)
    shutil.copytree(export, site.folder)


def rewrite(file, pattern, new):
    text, count = re.subn(pattern, lambda _: new, file.read_text("utf-8"), flags=re.S)
    assert count
    file.write_text(text, "utf-8")


def make_it_release_2(site):
    """Give the site the service worker of release 2.0.0, and its page's part in it."""
    release = STAND_INS / "release-2.0.0"
    worker = site.folder / "worker.js"
    settings = re.search("const settings = (.*);", worker.read_text())[1]
    write(worker, (release / "worker.js").read_text().replace("@@settings@@", settings))
    function = r"async function keepForOffline.*?\n}\n"
    old = re.search(function, (release / "offline.js").read_text(), re.S)[0]
    rewrite(site.folder / "index.html", function, old)


def kept(page, address=""):
    """Open the page, and wait until its worker has it."""
    page.open(address).until(lambda: state_of_worker(page) == "activated")
    return page


def has_kept(page, name):
    return page.page.evaluate("name => caches.match(name).then(Boolean)", name)


def load(page, address=""):
    """Go to the site, which need not have a game, and return the title there."""
    page.page.goto(page.url + address)
    return page.page.title()


def until_another_worker_takes_over(page, action):
    page.context.add_init_script(
        "navigator.serviceWorker.oncontrollerchange = () => (window.isTaken = true)"
    )
    action()
    page.until(lambda: page.page.evaluate("window.isTaken"))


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


def test_an_engine_from_another_origin_plays_and_is_kept_too(site, network):
    page = kept(site.visit)
    assert plays(page)
    assert not any("pyodide" in path for path in site.asked)
    page.context.new_cdp_session(page.page).send("Network.clearBrowserCache")
    network.is_down = True
    assert plays(page.open())
    site.is_down = True
    assert plays(page.open())


def test_a_kiosk_waits_for_an_engine_from_another_origin(site, network):
    page = site.visit
    network.missing.add("pyodide.asm.wasm")
    load(page, "?kiosk=1")
    assert "pyodide.asm.wasm did not arrive" in page.note
    network.missing.clear()
    assert plays(page.wait_for_game())


def test_a_new_export_comes_with_the_next_start_and_leaves_its_neighbour_alone(
    site, exports
):
    shutil.copytree(exports / "old", site.folder / "beside")
    page = kept(kept(site.visit, "beside/"))
    before = page.page.evaluate(CACHES)
    shutil.copytree(exports / "new", site.folder, dirs_exist_ok=True)
    until_another_worker_takes_over(page, page.open)
    assert page.page.title() == "Tabletop"
    site.is_down = True
    assert page.open().page.title() == "Tabletop"
    assert len(page.page.evaluate(CACHES)) == len(before)
    assert page.open("beside/").page.title() == "Wohle"


def test_a_kiosk_whose_export_fails_at_its_start_gets_the_repair(site, exports):
    page = kept(site.visit)
    publish(site, exports / "broken")
    until_another_worker_takes_over(page, lambda: load(page))
    load(page, "?kiosk=1")
    assert "ZeroDivisionError" in page.note
    site.is_down = True
    publish(site, exports / "new")
    site.is_down = False
    assert page.wait_for_game().page.title() == "Tabletop"


def test_an_export_leaves_no_folder_of_the_engine_before_it(exports, tmp_path):
    site = shutil.copytree(exports / "old", tmp_path / "site")
    (before,) = (site / "runtime").iterdir()
    options = ["--game-dir", exports / "home", "--runtime", exports / "runtime"]
    assert main(list(map(str, ["export", site, "--only", "wohle", *options]))) == 0
    assert not before.exists()


def test_a_notice_takes_the_games_place_until_the_game_is_back(site):
    page = kept(site.visit)
    game = (site.folder / "index.html").read_bytes()
    write(site.folder / "index.html", NOTICE)
    assert load(page, "?skin=wohle") == "Closed"
    page.until(lambda: page.page.evaluate(CACHES) == [])
    assert load(page) == "Closed"
    write(site.folder / "index.html", game)
    page.open().until(lambda: has_kept(page, "index.html"))
    site.is_down = True
    assert plays(page.open())


def test_a_redirect_is_followed_and_a_removed_site_is_gone(site, tmp_path):
    page = kept(site.visit)
    write(tmp_path / "elsewhere/index.html", NOTICE)
    with serving(tmp_path / "elsewhere") as elsewhere:
        site.status = 302
        site.moved_to = elsewhere.url
        load(page, "?seed=7")
        assert page.page.url == f"{elsewhere.url}?seed=7"
    site.status = None
    site.missing.add("/")
    assert page.page.goto(page.url).status == 404


def test_a_site_in_trouble_is_played_without_and_its_late_news_comes_next(site):
    page = kept(site.visit)
    site.status = 502
    assert load(page) == "Wohle"
    site.status = None
    rewrite(site.folder / "index.html", "<!-- [0-9a-f]{16} -->", ANOTHER_MARK)
    site.may_answer.clear()
    assert plays(page.open())
    site.may_answer.set()
    page.until(lambda: has_kept(page, "page-is-outdated"))
    site.may_answer.clear()
    threading.Timer(5, site.may_answer.set).start()  # past the worker's patience
    assert ANOTHER_MARK in page.page.goto(page.url).text()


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
    assert page.open().page.title() == "Tabletop"
    assert plays(page)


@pytest.mark.parametrize("fails", [False, True])
def test_a_visitor_of_release_2_gets_a_new_export_with_the_second_load(
    site, exports, fails
):
    make_it_release_2(site)
    if fails:
        rewrite(site.folder / "index.html", r"=> launchPyxel\(", "=> noSuchFunction(")
    page = site.visit
    load(page)
    page.page.evaluate("navigator.serviceWorker.register('worker.js').then(() => {})")
    page.until(lambda: state_of_worker(page) == "activated")
    publish(site, exports / "new")
    until_another_worker_takes_over(page, lambda: load(page))
    assert page.open().page.title() == "Tabletop"


def test_the_manuals_worker_brings_a_notice_to_a_visitor_of_release_2(site):
    make_it_release_2(site)
    page = kept(site.visit)
    manual = (ROOT / "docs/web.md").read_text()
    write(site.folder / "worker.js", re.search("```js\n(.*?)```", manual, re.S)[1])
    write(site.folder / "index.html", NOTICE)
    until_another_worker_takes_over(page, lambda: load(page))
    assert load(page) == "Closed"
