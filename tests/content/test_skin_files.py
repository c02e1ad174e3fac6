"""Skins as people, and strangers, write them."""

import re

import pytest
from PIL import Image

from tests.support.driver import SKINS, Driver, colours, link, write
from tests.support.marks import mostly_thorough, thorough

HEAD = "format: 1\nextends: win31\n"
ONE_SIZE = f"{HEAD}profiles: null\n"  # each profile would be read and tried


def desktop():
    return "{:02X}{:02X}{:02X}".format(
        *Driver("--skin mine").picture().getpixel((0, 0))
    )


def test_the_shipped_skins_pass(cli):
    result = cli("skins", "check")
    assert result.status == 0
    assert [line.split(":")[0] for line in result.out.splitlines()] == list(SKINS)


@pytest.mark.parametrize(
    ("written", "colour"),
    [
        ("004721", "004721"),
        ('"#0C0"', "00CC00"),
        ("0x00cc00", "00CC00"),
        ("$0C0", "00CC00"),
        ("1e5000", "1E5000"),
    ],
)
def test_spellings_of_a_colour(skin, written, colour):
    skin(f"{HEAD}palette:\n  desktop: {written}  # mine")
    assert desktop() == colour


@pytest.mark.parametrize(
    "text", ["No", "on", "1:30", "007", "1e3", "2001-01-01", "None", "Café € & E&xit"]
)
@pytest.mark.thorough
def test_text_stays_as_written(skin, text):
    skin(f"{ONE_SIZE}windows:\n  main:\n    title: {text}\n")
    assert Driver("--skin mine").parts["window.main.caption"]["label"] == text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\r\n", thorough("\r"), thorough(" \t\n")])
def test_encodings_and_line_ends(skin, encoding, end):
    text = f"---\n{ONE_SIZE}windows:\n\t# tabbed\n  main:\n    title:\tÉté €\n\x1a"
    skin(text.replace("\n", end), encoding=encoding)
    assert Driver("--skin mine").parts["window.main.caption"]["label"] == "Été €"


def test_text_pasted_from_a_web_page_or_saved_on_a_mac(skin):
    skin(
        f"{HEAD}windows:\n  main:\n    title: E\u0301te\u0301 pegs".replace(" ", "\xa0")
    )
    assert Driver("--skin mine").parts["window.main.caption"]["label"] == "Été pegs"


WIDGET = "windows:\n  main:\n    widgets:\n      "


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("palette:\n  desktop: #00cc00", r'4:\d+: .*quotes: "#00cc00"'),
        ("palette: {desktop: #00cc00}\ntitle: x", r"3:\d+: .*quotes"),
        ("title: &Game", "3:8: .*quotes"),
        ("title: &Game Over", "3:8: .*quotes"),
        ("title: *Game", "3:8: .*quotes"),
        ("title: !!python/object/apply:os.system [ls]", "3:8: .*tag"),
        ("title: Game #1", "3:8: .*quotes"),
        ("title: {title}", "3:8: .*quotes"),
        ("phrases:\n  won:", "4:7: .*found nothing"),
        ("palette:\n\tdesktop: red", "4:1: a tab"),
        ("title: a\ntitle: b", "4:1: 'title' is given twice; the first is on line 3"),
        ("pallete: {}", "3:1: unknown key 'pallete'; did you mean 'palette'"),
        (
            "palette: {desktop: gren}",
            "3:20: unknown colour 'gren'; did you mean 'green'",
        ),
        ("palette: {a: b, b: a}", "circle: a -> b -> a"),
        ("play: {drag: maybe}", "3:14: expected true or false"),
        (
            "keys: {f13: new, f3: nwe}",
            r"3:8: unknown key 'f13'(.|\n)*3:22: unknown action 'nwe'",
        ),
        ("keys: {f3: open nothing}", "unknown window 'nothing'"),
        ("phrases: {won: '{gueses}'}", "did you mean 'guesses'"),
        ("topics: {keys: {text: '[x](nowhere)'}}", "unknown topic 'nowhere'"),
        ("fonts: {extra: {file: gone.bdf}}", "3:23: 'gone.bdf' is missing"),
        ("fonts: {extra: {file: skin.yaml}}", "skin.yaml: not a BDF font"),
        ("sprites: {extra: {file: skin.yaml}}", "skin.yaml: not a PNG file"),
        (
            "sprites: {extra: {rows: [ab, a], inks: {a: red, b: red}}}",
            "row 2 is 1 wide",
        ),
        (
            "sprites: {extra: {rows: [az], inks: {a: red}}}",
            "'z' in row 1 is not in 'inks'",
        ),
        (WIDGET + "hint: {rect: [900, 0, 50, 20]}", r"6:\d+: 'hint' .* is off screen"),
        (WIDGET + "extra: {type: lable}", "did you mean 'label'"),
        (WIDGET + "tray: null", "has a usable tray"),
        (
            "profiles: {800x600: {windows: {main: {size: [900, 530]}}}}",
            r"off the 800x600 screen \(in profile 800x600",
        ),
        (
            "rulesets: {big: {holes: 5}}\nrules: big",
            "'board' cannot show rules 'big': 'keys' needs 5 places",
        ),
        ("rulesets: {big: {colours: 9}}\nrules: big", "'colours' needs 9 frames"),
        (WIDGET + "check: null", "no button has the action 'check'"),
        ("rulesets: {unused: {holes: 6}}", "cannot show rules 'unused'"),
        ("keys: {w: skin /some/notes.yaml}", "3:11: .*only to a listed skin"),
        (
            "sounds: {win: nope.wav, lose: fanfair}",
            r"3:15: nope.wav is not in(.|\n)*3:31: .*'fanfare'",
        ),
        ("hardware: {colours: 4}", "3:11: too many colours"),
        ("hardware: {bits: 4}", 'for #c0c0c0 use "#bbbbbb"'),
        ("styles: {many: [" + "raised, " * 20 + "]}", "limit of 32 layers"),
        ("game: {size: [99999, 480]}", "from 1 to 2048"),
        ("a: " + "[" * 100_000, "limit of 24 levels"),
        (
            "a0: &a0 [x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
            "limit of 50000",
        ),
        ("#" * 300_000, "limit of 256 KB"),
        ("title: a\0b", "3:1: holds a character"),
    ],
    ids=lambda value: value[:30],
)
@pytest.mark.thorough
def test_a_mistake_is_located_and_explained(problems, text, expected):
    assert re.search(expected, problems(HEAD + text))


def test_every_problem_comes_in_one_run(problems):
    report = problems(
        HEAD
        + "pallete: 1\nplay: {wait: 7}\nicon: nope\ntitle: a\ntitle: b\n"
        + WIDGET
        + "hint: {rect: [900, 0, 5, 5]}"
    )
    assert {line.split(":")[0] for line in report.splitlines()} == {
        "3",
        "4",
        "5",
        "7",
        "11",
    }


def test_a_child_is_held_to_its_parents_hardware(problems):
    text = (
        "format: 1\n"
        "extends: wohle\n"
        'palette: {sky: "#123456"}\n'
        "theme: {focus: {gradient: [black]}}"
    )
    report = problems(text)
    assert all(
        cause in report
        for cause in ("4 bits a channel", "a screen has 33", "2 gradients")
    )


def test_formats_and_circles(problems, skin):
    assert "skin 'mine' has format 3" in problems("format: 3\nnew_key: 1")
    assert "new_key" not in problems("format: 3\nnew_key: 1")
    assert "'format' is missing" in problems("extends: win31")
    skin("format: 1\nextends: mine", "other")
    assert "circle: mine -> other -> mine" in problems("format: 1\nextends: other")


@pytest.mark.parametrize(
    "key", ["icon: {{file: {}}}", "include: {}", "fonts: {{a: {{file: {}}}}}"]
)
@pytest.mark.parametrize(
    "path", ["../../far.png", "..\\..\\far.png", "{home}/far.png", "link.png"]
)
def test_a_skin_reads_nothing_outside_its_folder(problems, skin, home, key, path):
    Image.new("RGB", (4, 4)).save(home / "far.png")
    if path == "link.png":
        link(skin(HEAD).with_name(path), home / "far.png")
    assert "outside the skin's folder" in problems(
        HEAD + key.format(path.format(home=home))
    )


def test_maps_merge_lists_replace_and_null_deletes(skin):
    skin(
        HEAD
        + WIDGET
        + "hint: null\n      check: {label: Go}\n"
        + "    menus: {game: {items: [{label: Only}]}}\nprofiles: {800x600: null}"
    )
    game = Driver("--skin mine")
    assert "hint" not in game.parts
    assert game.parts["check"]["label"] == "Go"
    game.do('click "Game"')
    assert "Only" in game.labels
    assert "New" not in game.labels
    assert game.skin.profiles == ("640x480", "1024x768", "1280x1024")


@pytest.mark.thorough
def test_a_childs_deletions_and_replacements_hold_in_the_parents_profiles(cli, skin):
    art = 'sprites: {marker: {rows: [xx], inks: {x: "#123456"}}}\n'
    skin(HEAD + art + WIDGET + "hint: null\n      logo: {type: label, text: Hello}")
    game = Driver("--skin mine --profile 800x600")
    assert cli("skins", "check").status == 0
    assert "hint" not in game.parts
    assert "Hello" in game.labels
    assert "123456" in colours(game.picture())


@pytest.mark.parametrize(
    "change", ["on_close: close", thorough("popup: true"), thorough("modal: true")]
)
def test_the_games_own_window_cannot_be_lost(skin, change):
    skin(f"{HEAD}windows: {{main: {{{change}}}}}")
    game = Driver("--skin mine")
    game.do("key f4", "key esc", "key esc", "click colour.1", "key alt+f4")
    assert game.state["current"] == "1..."
    assert game.finished


def test_a_skin_file_that_links_out_is_refused(cli, home):
    (home / "skins/mine").mkdir(parents=True)
    link(home / "skins/mine/skin.yaml", write(home / "private.yaml", "password: x"))
    result = cli("skins", "check", "mine")
    assert "outside the skin's folder" in result.err
    assert "password" not in result.err


def test_own_rules_and_text_sprites(skin):
    tiny = "{colours: 3, holes: 3, rows: 2, feedback: position_counted}"
    skin(
        HEAD + f"rulesets: {{tiny: {tiny}}}\nrules: tiny\n"
        'pegs: {hole: {rows: [xx, xx], inks: {x: "#123456"}}}'
    )
    game = Driver("--skin mine --code 123")
    assert "123456" in colours(game.picture("hole.1"))
    assert "colour.4" not in game.parts
    game.do("guess 311", "guess 111")
    assert [row["keys"] for row in game.state["rows"]] == ["WWX", "BXX"]
    assert game.state["phase"] == "lost"


@pytest.mark.parametrize("parent", mostly_thorough(SKINS, quick=["wohle"]))
def test_a_new_skin_runs_and_overwrites_nothing(cli, home, parent):
    assert cli("skins", "new", "fresh", "--from", parent).status == 0
    file = home / "skins/fresh/skin.yaml"
    text = file.read_text().replace("\n  # ", "\n  ")  # with every colour uncommented
    write(file, text)
    assert cli("skins", "check", "fresh").status == 0
    assert Driver("--skin fresh").win()[-2]["event"] == "win"
    assert cli("skins", "new", "Fresh").status == 2
    assert cli("skins", "new", "../up").status == 2
    assert file.read_text() == text


def test_watch_reloads_and_shows_errors_without_quitting(skin):
    skin(HEAD)
    game = Driver("--skin mine --watch")
    game.do("type 12")
    skin(HEAD + "pallete: {}")
    game.do("wait 20")
    assert "skin.yaml:3:1: unknown key" in game.parts["banner"]["label"]
    skin(HEAD + "palette: {desktop: red}")
    game.do("wait 1")
    assert game.picture().getpixel((0, 0)) == (255, 0, 0)
    assert game.state["current"] == "12.."
    assert "banner" not in game.parts


def test_a_question_mark_is_text_inside_braces_too(skin):
    skin("format: 1\nextends: wohle\nwindows: {main: {widgets: {hint: {label: Eh?}}}}")
    assert Driver("--skin mine").parts["hint"]["label"] == "Eh?"
