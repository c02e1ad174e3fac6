"""The exported page in Chromium, on the real Pyodide with a stand-in for pyxel."""

import json
import re

import pytest
from PIL import ImageChops, ImageStat

from retro.cli.main import main
from retro.content.saves.file_format import file_of
from tests.conftest import needs
from tests.support.browser import (
    Visit,
    chromium,
    chromium_window,
    serving,
    stand_in_runtime,
)
from tests.support.driver import ROOT, in_browser, write
from tests.support.x11 import wait_for
from tests.tools.benchmark.saves import history_of

pytestmark = pytest.mark.xdist_group("browser")
DESKTOP = (1000, 750)
PHONE = (390, 720)
STATISTICS = "retropegs/statistics.json"
EXPORTS = {
    "": [],
    "wohle": ["--skin", "wohle", "--url", "https://example.org/pegs"],
    "classic": ["--classic"],
    "own": ["--name", "own", "--only", "tabletop", "hotdog"],
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    needs("chromium", "npm")
    site = tmp_path_factory.mktemp("site")
    home = tmp_path_factory.mktemp("home")
    runtime = stand_in_runtime(tmp_path_factory.mktemp("runtime"))
    for folder, options in EXPORTS.items():
        command = [
            "export",
            site / folder,
            "--game-dir",
            home,
            "--runtime",
            runtime,
            *options,
        ]
        assert main(list(map(str, command))) == 0
    assert main(["export", str(site / "online"), "--game-dir", str(home)]) == 0
    with serving(site) as running:
        running.folder = site
        yield running


@pytest.fixture(scope="module")
def browser(server):
    with chromium() as running:
        yield running


@pytest.fixture
def visit(server, browser):
    yield lambda size=DESKTOP: Visit(browser, server.url, size, touch=size == PHONE)
    server.missing.clear()
    for context in browser.contexts:
        context.close()


def twin_of(options, size=DESKTOP):
    if size == PHONE:
        options += " --monitor 390x720"
    is_phone = size != DESKTOP
    return in_browser(options, fingers=is_phone, chooses_seed="--seed" in options)


def played(page):
    return len(page.stored(STATISTICS)["rules"]["game1"]["games"])


def win(page, twin):
    before = len(page.logged("win", 0))
    if twin.state["phase"] == "ready":
        page.click(twin, "play")
    has_check = "check" in twin.parts
    page.click(twin, *(f"colour.{digit}" for digit in twin.secret))
    if has_check:
        page.click(twin, "check")
    return page.logged("win", before + 1)


def looks_like(picture, twin):
    small = [each.resize((40, 30)) for each in (picture, twin.picture())]
    return max(ImageStat.Stat(ImageChops.difference(*small)).mean) < 6


def assert_fits(page, twin, size):
    page.until(lambda: looks_like(page.picture(), twin))
    view = page.view
    width, height = twin.state["size"]
    assert view["width"] / view["height"] == pytest.approx(width / height, rel=0.01)
    assert max(view["width"] / size[0], view["height"] / size[1]) == pytest.approx(
        0.97, abs=0.031
    )
    assert (
        2 * view["x"] + view["width"],
        2 * view["y"] + view["height"],
    ) == pytest.approx(size, abs=1)


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_the_picture_comes_first_and_the_game_then_starts_and_plays_by_itself(
    visit, size
):
    page = visit(size)
    twin = twin_of("--skin wohle --seed 8", size)
    held = []
    page.page.route("**/pyxel.js", lambda route: held.append(route))
    page.page.goto(page.url + "?skin=wohle&seed=8", wait_until="commit")
    page.until(lambda: held)
    assert looks_like(page.picture("#poster"), twin)
    assert (
        page.page.locator("#progress div").evaluate(
            "e => getComputedStyle(e).backgroundColor"
        )
        == "rgb(238, 170, 0)"
    )
    held[0].continue_()
    page.wait_for_game()
    assert_fits(page, twin, size)
    assert page.page.title() == "Wohle"
    assert page.page.evaluate("standIn.gamepad") == "disabled"
    assert page.page.evaluate("standIn.sounds") == 0
    assert win(page, twin)
    page.until(lambda: page.page.evaluate("standIn.sounds"))
    assert "in place, in place, in place, in place" in page.spoken
    assert "WELL DONE!" in page.spoken
    assert all(url.startswith((page.url, "data:")) for url in page.requests)


def test_an_edit_box_takes_cut_paste_and_undo(visit):
    page = visit().open()
    page.keys("Alt+g", "l", "1", "2")  # into Select Game
    page.keys("Shift+Home", "Control+x", *["Control+v"] * 3, "Control+z")
    page.keys("Enter", "1")
    saved = page.until(lambda: page.stored("retropegs/games.json"))
    assert [game["number"] for game in saved["games"]] == [1212]


def test_input_is_exact_and_the_browser_keeps_its_keys(visit):
    page = visit().open("?seed=7")
    page.page.evaluate(
        """() => {
        window.press = (key, code, more) => !element("game").dispatchEvent(
            new KeyboardEvent(
                "keydown", { key, code, bubbles: true, cancelable: true, ...more }));
        for (const key of "6543") press(key, `Digit${key}`);
        press("Enter", "Enter");
        for (const key of "&&éé") press(key, key === "&" ? "Digit1" : "Digit2");
        press("Enter", "Enter");
        }"""
    )
    assert [event["pegs"] for event in page.logged("guess", 2)] == ["6543", "1122"]
    assert "Guess 2: 1 red, 1 red, 2 yellow, 2 yellow. " in page.spoken
    assert "black: right colour" in page.spoken
    page.until(lambda: page.page.evaluate("standIn.sounds"))

    def is_taken(key, code="", **held):
        return page.page.evaluate("args => press(...args)", [key, code, held])

    assert not any(is_taken(key) for key in ("F5", "F11", "F12", "Tab"))
    assert not is_taken("BrowserBack")
    assert not any(
        is_taken(key, ctrlKey=True) or is_taken(key, metaKey=True) for key in "rl+-01"
    )
    assert not is_taken("d", "KeyD", altKey=True)
    assert len(page.logged("peg")) == 8
    assert is_taken("п", "KeyG", altKey=True)
    assert is_taken("l", "KeyL")
    assert is_taken("Tab")
    assert "Select Game" in page.spoken
    page.keys("Escape", "Tab")
    assert page.page.evaluate("document.activeElement.id") == "fullscreen"
    page.keys("Enter")
    page.until(lambda: page.page.evaluate("Boolean(document.fullscreenElement)"))
    page.keys("Alt+Enter")
    page.until(lambda: page.page.evaluate("!document.fullscreenElement"))


def test_waiting_runs_no_code_and_the_clock_is_right_after_a_pause(visit):
    page = visit()
    page.context.add_init_script(
        """window.skipped = window.timers = 0;
        const now = performance.now.bind(performance);
        performance.now = () => now() + skipped;
        for (const name of ["setTimeout", "requestAnimationFrame"]) {
          const plain = window[name];
          window[name] = (...args) => (timers++, plain(...args));
        }"""
    )
    page.open("?skin=wohle").keys("p", "1")
    page.until(lambda: page.page.evaluate("audioContext()?.state") == "running")
    page.until(lambda: page.page.evaluate("audioContext().state") == "suspended")

    def is_still():
        before = page.page.evaluate("timers")
        page.page.wait_for_timeout(1000)
        return page.page.evaluate("timers") == before

    page.until(is_still)
    page.keys("t")
    page.page.evaluate("skipped = 30000")
    assert page.logged("lose")[0]["reason"] == "time"


def test_a_phone_is_turned_and_taps_lead_to_another_skin(visit):
    page = visit(PHONE).open("?seed=1")
    twin = twin_of("--seed 1", PHONE)
    touch = page.context.new_cdp_session(page.page)

    def fingers(step, *ids):
        points = [
            dict(zip("xy", page.point(twin, id_), strict=True), id=int(id_[-1]))
            for id_ in ids
        ]
        touch.send("Input.dispatchTouchEvent", {"type": step, "touchPoints": points})

    fingers("touchStart", "colour.1")
    fingers("touchStart", "colour.1", "colour.2")
    fingers("touchEnd", "colour.1")
    fingers("touchEnd")
    assert [event["colour"] for event in page.logged("peg", 2)] == [1, 2]
    page.page.set_viewport_size({"width": 720, "height": 390})
    twin = twin_of("--seed 1", PHONE[::-1])
    twin.do("type 12")
    assert_fits(page, twin, (720, 390))
    page.page.set_viewport_size({"width": 390, "height": 720})
    twin = twin_of("--seed 1", PHONE)
    twin.do("type 12")
    assert_fits(page, twin, PHONE)
    page.click(twin, "quit", "icon.wohle")
    twin.do("wait 2")
    assert_fits(page, twin, PHONE)
    assert win(page, twin)


def test_a_link_is_one_game_for_everyone_and_a_reload_resumes_it(visit):
    page = visit().open()
    page.keys("Alt+g", "2", "5", "F8")
    page.logged("skin")
    page.open("?seed=7").keys("1", "2")
    assert page.logged("start", 3)[-1] == {
        "event": "start",
        "rules": "game1",
        "timed": False,
    }
    page.page.reload()
    twin = twin_of("--seed 7")
    page.wait_for_game().keys("3")
    assert page.logged("peg", 4)[-1] == {"event": "peg", "hole": 3, "colour": 3}
    page.keys("Delete")
    other = page.new_tab()
    other.goto(page.url + "?seed=7")
    other.locator("#view").wait_for()
    win(page, twin)
    page.until(lambda: other.evaluate("localStorage['retropegs/statistics.json']"))
    other.keyboard.press("1")
    page.keys("Escape", "F2")
    page.until(lambda: "seed" not in page.page.url)
    assert played(page) == 1


def test_exports_on_one_origin(visit):
    page = visit().open()
    page.keys("F8", "F8")
    page.until(
        lambda: (page.stored("retropegs/settings.json") or {}).get("skin") == "hotdog"
    )
    assert page.open("wohle/?language=de").page.title() == "Wohle"
    page.keys("p", "1")
    page.until(lambda: "1 rot" in page.spoken)
    assert page.page.locator("html").get_attribute("lang") == "de"
    assert page.open("own/?skin=wohle").page.title() == "Tabletop"
    assert "tabletop, hotdog" in page.note
    page.keys("F8", "F8")
    page.until(
        lambda: (
            (page.stored("retropegs-own/settings.json") or {}).get("skin") == "tabletop"
        )
    )
    assert page.stored("retropegs/settings.json")["skin"] == "hotdog"


def test_bad_values_get_a_note_and_neither_blocked_storage_nor_a_frame_stops_the_game(
    visit, server
):
    query = "?skin=<b>x</b>&profile=1x1&rules=game2&seed=5&kiosk=maybe"
    write(
        server.folder / "outer.html",
        f'<input autofocus><iframe src="./{query}" width=700 height=500></iframe>',
    )
    page = visit()
    page.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw Error('no') }})"
    )
    page.page.goto(page.url + "outer.html")
    frame = page.page.frame_locator("iframe")
    frame.locator("#view").wait_for()
    note = frame.locator("#note").inner_text()
    assert all(word in note for word in ("<b>x</b>", "1x1", "maybe"))
    assert "game2" not in note
    assert page.page.evaluate("document.activeElement.tagName") == "INPUT"
    frame.locator("#view").click(position={"x": 5, "y": 5})
    page.keys(*twin_of("--rules game2 --seed 5").secret, "Enter")
    assert page.logged("win")
    page.keys("Escape", "Alt+h", "k", "Escape", "Alt+o", "c")
    spoken = frame.locator("#spoken").text_content()
    assert "Using the Keyboard" in spoken
    assert "Configure Sounds" in spoken
    assert not any(words in spoken for words in ("Alt+F4", "localStorage", "directory"))


@pytest.mark.parametrize(
    "file", ["pyxel.js", "logo.png", "pyodide.js", "pyodide.asm.wasm", "stand_in.py"]
)
def test_a_file_that_does_not_load_is_named(visit, server, file):
    server.missing.add(file)
    page = visit()
    page.page.goto(page.url)
    assert f"{file} did not arrive" in page.note
    assert page.page.locator("#reload").is_visible()


def test_other_failures_are_said_in_words(visit, server):
    page = visit()
    page.page.goto((server.folder / "index.html").as_uri())
    assert "needs a web server" in page.note
    page.page.route("https://**", lambda route: route.abort())
    page.page.goto(page.url + "online/")
    assert "pyxel.js did not arrive" in page.note
    page.context.add_init_script(
        """const plain = HTMLCanvasElement.prototype.getContext;
        HTMLCanvasElement.prototype.getContext = function (kind, ...more) {
          return kind === "2d" ? plain.call(this, kind, ...more) : null;
        };"""
    )
    assert win(page.open("?seed=7"), twin_of("--seed 7"))
    page.until(lambda: page.page.evaluate("standIn.sounds"))
    page.page.route(
        "**/stand_in.py", lambda route: route.fulfill(body="1 / 0"), times=1
    )
    page.page.reload()
    assert page.note.endswith("ZeroDivisionError: division by zero")
    page.page.locator("#reload").click()
    page.wait_for_game().until(lambda: "You have played this game." in page.spoken)


def test_the_failures_of_other_scripts_do_not_end_the_game(visit):
    page = visit()
    page.context.add_init_script(
        """setInterval(() => {
          Promise.reject(Error("not allowed"));
          fetch("/no-counter").catch(() => {});
          const script = document.createElement("script");
          document.head?.append(Object.assign(script, { src: "/no-counter.js" }));
          throw Error("another script");
        }, 500);
        AudioContext.prototype.resume = () => Promise.reject(Error("not allowed"));"""
    )
    assert win(page.open("?seed=7"), twin_of("--seed 7"))
    assert page.page.locator("#pyxel-error-overlay").count()
    assert page.page.locator("#notice").is_hidden()


def test_a_kiosk_tries_again_with_a_growing_pause_and_cannot_be_pinched(visit, server):
    server.missing.add("pyxel.js")
    page = visit(PHONE)
    page.page.goto(page.url + "?kiosk=1&profile=640x480")
    for seconds in (2, 4):
        page.page.get_by_text(f"again in {seconds} seconds").wait_for()
    server.missing.clear()
    page.wait_for_game()
    touch = page.context.new_cdp_session(page.page)
    touch.send("Input.synthesizePinchGesture", {"x": 195, "y": 100, "scaleFactor": 2.5})
    touch.send(
        "Input.synthesizeScrollGesture",
        {"x": 195, "y": 100, "yDistance": -80, "gestureSourceType": "touch"},
    )
    assert page.page.evaluate("visualViewport.scale") == 1
    assert page.page.evaluate("visualViewport.pageTop") == 0
    assert not page.page.evaluate(
        "document.body.dispatchEvent(new Event('contextmenu', {bubbles: true, "
        "cancelable: true}))"
    )


def test_todays_game_is_shared_as_a_link(visit):
    page = visit()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    twin = twin_of("--skin wohle --daily")
    page.open("?daily&skin=wohle").keys(*twin.secret, "s")
    page.until(lambda: "Copied to the clipboard." in page.spoken)
    *_, keys, link = page.page.evaluate("navigator.clipboard.readText()").split("\n")
    assert keys == "⚫⚫⚫⚫"
    assert link == f"{page.url}?seed={twin.state['number']}&skin=wohle&rules=wohle"
    phone = visit(PHONE)
    phone.page.add_init_script(
        "navigator.share = async ({ text }) => { window.shared = text; }"
    )
    phone.open(link.removeprefix(page.url)).keys("p", *twin.secret)
    phone.click(twin_of("--skin wohle", PHONE), "hint")
    assert phone.until(lambda: phone.page.evaluate("window.shared")).endswith(link)


@pytest.mark.parametrize(
    ("folder", "link"), [("", None), ("wohle/", "https://example.org/pegs/?seed=8")]
)
def test_share_copies_from_another_sites_frame(visit, server, folder, link):
    frame = (
        f'<iframe src="{server.url}{folder}?skin=wohle&seed=8" width=700 '
        "height=560></iframe>"
    )
    write(server.folder / "host.html", f"{frame}<textarea></textarea>")
    page = visit()
    with serving(server.folder) as other_site:
        page.page.goto(other_site.url + "host.html")
    frame = page.page.frame_locator("iframe")
    frame.locator("#view").click(position={"x": 5, "y": 5})
    page.keys("p", *twin_of("--skin wohle --seed 8").secret, "s")
    frame.get_by_text("Copied to the clipboard.").wait_for(state="attached")
    page.page.locator("textarea").press("Control+v")
    text = page.page.locator("textarea").input_value()
    assert "⚫⚫⚫⚫" in text
    if link:
        assert link in text
    else:
        assert "http" not in text
    frame.locator("#game").evaluate(
        "stage => { document.execCommand = () => false; stage.focus(); }"
    )
    page.keys("Escape", "s")
    frame.locator("#by-hand").wait_for()
    assert frame.locator("textarea").input_value() == text


@pytest.mark.parametrize(
    ("address", "keys", "title"),
    [
        ("?skin=wohle&rules=wohle", ["F8", "F8"], "Tabletop"),
        ("?daily&skin=tabletop", ["F2", "Enter"], "Tabletop"),
    ],
)
def test_a_reload_shows_the_game_in_hand_and_not_the_links(visit, address, keys, title):
    page = visit().open(address)
    page.keys(*keys, "1", "2")
    page.until(
        lambda: (
            "12" in str(page.stored("retropegs/games.json"))
            and "?" not in page.page.url
        )
    )
    page.page.reload()
    page.wait_for_game().keys("3")
    assert page.logged("peg", 3)[-1]["hole"] == 3
    assert page.page.title() == title


def test_statistics_move_to_another_device_by_a_file(visit, tmp_path):
    def open_backups(page):
        page.keys("F4", "Shift+Tab", "Space")
        page.until(lambda: "A browser may forget" in page.spoken)

    def load(file):
        with other.page.expect_file_chooser() as choosing:
            other.keys("Enter")
        choosing.value.set_files(file)

    page = visit()
    file = tmp_path / "backup.json"
    page.context.add_init_script(
        "navigator.storage.persist = async () => (window.asked = true)"
    )
    win(page.open("?seed=7"), twin_of("--seed 7"))
    assert page.page.evaluate("asked")
    page.keys("Escape")
    open_backups(page)
    with page.page.expect_download() as download:
        page.keys("Enter")
    download.value.save_as(file)
    other = visit().open("?seed=8")
    win(other, twin_of("--seed 8"))
    other.keys("Escape")
    before = other.until(lambda: other.stored(STATISTICS))
    # The browser takes a moment to begin reporting these.
    other.page.on("filechooser", lambda _: None)
    open_backups(other)
    other.keys("Tab")
    load(write(tmp_path / "other.json", '{"format": 1, "games": []}'))
    other.until(lambda: "other.json was not restored" in other.spoken)
    other.keys("Escape")
    with other.page.expect_download() as download:
        load(file)
    other.until(lambda: "New games: 1" in other.spoken)
    assert download.value.suggested_filename in other.spoken
    assert json.loads(download.value.path().read_bytes()) == before
    assert played(other) == 2


def test_a_phone_that_is_held_sideways_is_told_once(visit):
    page = visit(PHONE).open()
    page.page.set_viewport_size({"width": 720, "height": 390})
    assert "upright" in page.note
    page.page.set_viewport_size({"width": 390, "height": 720})
    page.page.locator("#notice").wait_for(state="hidden", timeout=5000)
    page.page.set_viewport_size({"width": 720, "height": 390})
    assert page.open().page.locator("#notice").is_hidden()


def test_a_german_browser_gets_german_and_the_right_button_holds_a_menu(
    server, browser
):
    page = Visit(browser, server.url, DESKTOP, locale="de-AT").open("?skin=wohle")
    assert page.page.get_attribute("#fullscreen", "title") == "Vollbild (Alt+Eingabe)"
    page.until(lambda: "Klicken Sie" in page.spoken)
    twin = twin_of("--skin wohle --language de")
    page.keys("q")
    twin.do("key q", "wait 2")
    page.logged("quit")
    page.click(twin, "icon.wohle")
    page.page.mouse.down(button="right")
    twin.do("right-press icon.wohle")
    for id_ in ("menu.workbench", "menu.workbench.open_icon"):
        page.page.mouse.move(*page.point(twin, id_))
        twin.do(f"move {id_}")
    page.page.mouse.up(button="right")
    page.until(lambda: "load" in [event["for"] for event in page.logged("sound", 0)])
    page.context.close()


def test_a_reload_shows_the_result_of_any_game(visit):
    page = visit().open()
    page.keys("Alt+p", "g")
    page.logged("lose")
    page.page.reload()
    page.wait_for_game().until(
        lambda: "You have played this game. You gave up." in page.spoken
    )
    assert played(page) == 1


def test_the_storage_of_each_release_opens_whole(visit):
    for sample in sorted(ROOT.glob("tests/samples/saved-by-*/local-storage.json")):
        page = visit()
        page.context.add_init_script(
            f"localStorage.length || Object.assign(localStorage, {sample.read_text()})"
        )
        page.open().keys("4", "F4")
        assert page.logged("peg") == [{"event": "peg", "hole": 2, "colour": 4}]
        page.until(lambda page=page: re.search("Games played: [34]", page.spoken))


@pytest.mark.parametrize("name", ["kiosk", "merged", "upgraded"])
def test_storage_of_format_2_keeps_its_figures_through_a_win(
    visit, cli, tmp_path, name
):
    sample = ROOT / "tests/samples/saved-by-e92c5ba" / name
    printed = json.loads((sample / "printed-by-stats.json").read_text())
    page = visit()
    storage = (sample / "local-storage.json").read_text()
    page.context.add_init_script(
        f"localStorage.length || Object.assign(localStorage, {storage})"
    )
    win(page.open("?seed=900"), twin_of("--seed 900"))
    page.until(lambda: page.stored(STATISTICS)["format"] == 3)
    write(tmp_path / "moved/statistics.json", json.dumps(page.stored(STATISTICS)))
    now = json.loads(cli("stats", "--json", "--game-dir", tmp_path / "moved").out)
    expected = {rules: each["played"] for rules, each in printed["rules"].items()}
    expected["game1"] += 1
    assert {rules: each["played"] for rules, each in now["rules"].items()} == expected
    assert now["days"] == printed["days"]


def test_ten_years_of_games_fit_the_storage_and_take_another_win(visit):
    history = history_of(3653)
    page = visit()
    page.page.goto(page.url + "manifest.json")
    page.page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)",
        [STATISTICS, file_of(history).decode("latin-1")],
    )
    win(page.open("?seed=1000001"), twin_of("--seed 1000001"))
    page.page.reload()
    page.wait_for_game().keys("Escape", "F4")
    count = len(history.rules["game1"].games) + 1
    page.until(lambda: f"Games played: {count}" in page.spoken)


def test_the_browsers_own_back_button_closes_one_dialog_at_a_time(
    server, browser, x_server, tmp_path
):
    with chromium_window(browser, x_server, tmp_path / "profile") as tab:
        tab.goto(server.url + "manifest.json")
        tab.goto(server.url)
        tab.locator("#view").wait_for()
        session = tab.context.new_cdp_session(tab)

        def value_of(expression):
            # Playwright's own `evaluate` counts as a touch, which Back would heed.
            answer = session.send("Runtime.evaluate", {"expression": expression})
            return answer["result"].get("value")

        def wait_for_dialogs(count):
            wait_for(
                lambda: (
                    value_of("[wantedSteps, entry.step].join()") == f"{count},{count}"
                )
            )
            tab.wait_for_timeout(500)  # the browser drops a Back that comes in mid-step

        for keys in (["F1", "Alt+s"], ["Alt+g"]):
            for count, key in enumerate(keys, 1):
                tab.keyboard.press(key)
                wait_for_dialogs(count)
            for count in reversed(range(len(keys))):
                x_server.xdotool("key", "XF86Back")
                wait_for_dialogs(count)
        x_server.xdotool("key", "XF86Back")
        tab.wait_for_url("**/manifest.json")


def test_a_reload_in_a_dialog_leaves_no_step_for_back(visit):
    page = visit().open()
    page.keys("F1", "Alt+s")
    page.until(lambda: page.page.evaluate("history.state.step") == 2)
    page.page.reload()
    page.wait_for_game().until(lambda: page.page.evaluate("history.state.step") == 0)


def test_back_closes_the_help_and_a_chosen_language_outlasts_the_address(visit):
    page = visit(PHONE).open("?language=de")
    page.keys("F1")
    page.until(lambda: page.page.evaluate("history.state.step"))
    page.page.evaluate("history.back()")
    page.until(lambda: page.page.evaluate("!wantedSteps"))
    page.keys("1")
    assert page.logged("peg")
    twin = twin_of("--language de", PHONE)
    page.click(twin, "menu.option", "menu.option.open.language", "languages.3", "ok")
    page.until(lambda: page.page.evaluate("!isStepping && !location.search"))
    page.page.reload()
    assert page.wait_for_game().page.get_attribute("html", "lang") == "pl"


def test_option_on_a_mac_opens_a_menu_and_alt_gr_types(visit):
    page = visit().open()
    press = """([key, code, more]) => element("game").dispatchEvent(
        new KeyboardEvent("keydown", { key, code, bubbles: true, ...more }))"""
    page.keys("Alt+h", "s")
    page.page.evaluate(
        press,
        ["ł", "KeyL", {"ctrlKey": True, "altKey": True, "modifierAltGraph": True}],
    )
    page.until(lambda: page.spoken.endswith("ł"))
    page.keys("Escape", "Escape")
    page.page.evaluate(
        "Object.defineProperty(navigator, 'platform', { value: 'MacIntel' })"
    )
    page.page.evaluate(press, ["©", "KeyG", {"altKey": True, "keyCode": 71}])
    page.until(lambda: page.spoken.endswith("New"))


@pytest.mark.parametrize(("address", "asks"), [("", False), ("?kiosk=1", True)])
def test_only_a_kiosk_keeps_the_screen_awake(visit, address, asks):
    page = visit()
    page.context.add_init_script(
        "navigator.wakeLock.request = async (kind) => (window.awake = kind)"
    )
    assert (page.open(address).page.evaluate("window.awake") == "screen") == asks


def test_in_safaris_frame_the_page_says_once_that_storage_will_not_last(visit, server):
    write(
        server.folder / "safari.html",
        f'<iframe src="{server.url}" width=700 height=560></iframe>',
    )
    page = visit()
    page.context.add_init_script(
        "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"
    )
    with serving(server.folder) as other_site:
        page.page.goto(other_site.url + "safari.html")
    frame = page.page.frame_locator("iframe")
    frame.locator("#view").click(position={"x": 5, "y": 5})
    page.keys("Alt+p", "g")
    frame.get_by_text("will not keep your games").wait_for()
    assert frame.locator("#own-tab").get_attribute("href") == server.url
    frame.locator("#notice").evaluate("notice => (notice.hidden = true)")
    page.keys("Escape", "F2", "Alt+p", "g")
    assert page.logged("lose", 2)
    assert frame.locator("#notice").is_hidden()


def test_itch_io_gets_no_link(visit):
    page = visit().open()
    assert (
        page.page.evaluate(
            "(settings.url = 'https://name.itch.io/pegs/', page.address())"
        )
        == ""
    )


def test_chromium_would_install_the_page(server, browser, x_server, tmp_path):
    with chromium_window(browser, x_server, tmp_path / "profile") as tab:
        tab.goto(server.url + "wohle/?seed=7")
        session = tab.context.new_cdp_session(tab)
        found = session.send("Page.getInstallabilityErrors")
    assert found["installabilityErrors"] == []


@pytest.mark.parametrize(
    ("address", "is_classic"),
    [
        ("classic/?seed=7", True),
        ("classic/?seed=7&classic=0", False),
        ("?seed=7&classic", True),
    ],
)
def test_classic_mode_shows_from_the_first_picture(visit, address, is_classic):
    classic = twin_of("--seed 7 --classic").picture()
    usual = twin_of("--seed 7").picture()

    def looks_classic(picture):
        to_classic, to_usual = (
            sum(ImageStat.Stat(ImageChops.difference(picture, each)).sum)
            for each in (classic, usual)
        )
        return to_classic < to_usual

    page = visit(classic.size)
    held = []
    page.page.route("**/pyxel.js", lambda route: held.append(route))
    page.page.goto(page.url + address, wait_until="commit")
    page.until(lambda: held)
    poster = page.picture("#poster")
    assert poster.getpixel((0, 0)) == usual.getpixel((0, 0))
    assert looks_classic(poster) == is_classic
    held[0].continue_()
    assert looks_classic(page.wait_for_game().picture()) == is_classic


def test_a_kiosks_operator_gets_its_figures(visit):
    page = visit().open("?kiosk=1")
    page.keys("1")
    page.logged("peg", 1)
    with page.page.expect_download() as download:
        page.open("?kiosk=1&stats")
    assert (
        download.value.path().read_text().splitlines()[1].endswith(",win31,en,1,0,0,0")
    )
