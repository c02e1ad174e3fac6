"""What a skin's author is told, and what they get for nothing."""

import re

import pytest
from PIL import Image

from tests.support.driver import Driver, colours, write
from tests.support.marks import thorough

WIN31 = "format: 1\nextends: win31\n"
WOHLE = "format: 1\nextends: wohle\n"
SMALL = WIN31 + "profiles: {800x600: null, 1024x768: null, 1280x1024: null}\n"
MAIN = "windows: {main: {widgets: {%s}}}"


def with_gems(skin, size, frames=6):
    file = skin(WIN31 + f"sprites: {{pegs: {{file: gems.png, frames: {frames}}}}}")
    Image.new("RGB", (frames * size, size), "#123456").save(file.with_name("gems.png"))
    return file


def test_pegs_that_are_too_large_give_one_error_with_both_sizes(cli, skin):
    file = with_gems(skin, 64)
    (line,) = cli("skins", "check", "mine").err.splitlines()
    assert line.startswith(f"{file}:3:")
    assert all(size in line for size in ("64x64", "26x26", "34x29"))


@pytest.mark.parametrize(
    ("size", "frames", "profile"),
    [(26, 6, "640x480"), thorough(26, 8, "640x480"), thorough(44, 6, "1024x768")],
)
def test_one_picture_of_pegs_is_enough(cli, skin, size, frames, profile):
    with_gems(skin, size, frames)
    result = cli("skins", "check", "mine")
    assert result.status == 0
    assert result.err == ""
    assert "800x600 is left out: it needs pegs of 34x34" in result.out
    game = Driver("--skin mine --kiosk --monitor 1920x1080")
    assert game.skin.profiles == (profile,)
    assert "123456" in colours(game.picture("colour.1"))


def test_a_childs_pegs_show_in_a_tray_that_had_pictures_of_its_own(skin):
    skin(
        WOHLE + "pegs: {colours: {rows: [xxxxxxxx], inks: {x: alarm}, stretch: [8, 8]}}"
    )
    tray = Driver("--skin mine").picture("colour.4")
    assert tray.getpixel((tray.width // 2, tray.height // 2)) == (255, 34, 34)


def test_a_profile_that_is_left_out_still_loads_by_name(skin):
    with_gems(skin, 26, 8)
    assert Driver("--skin mine --profile 800x600").state["size"] == [800, 600]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            WOHLE.replace("format: 1", "format: 2")
            + "palette:\n  sky: white\n  amber: null",
            "5:3: 'palette.amber'.*unknown colour 'amber'",
        ),
        (WIN31 + "windows:\n  main:\n    size: [300, 300]", "5:5: .*300x300"),
        (
            WIN31
            + (
                "pegs: {keys: {rows: [xxxx], inks: {x: red}, frames: 4, "
                "stretch: [8, 8]}, hole: nope}"
            ),
            "unknown sprite",
        ),
        (
            WIN31 + "palette:\n  baize: teal\n  panel: teal",
            r"4:10: unknown colour 'teal'.*also on line 5",
        ),
    ],
)
@pytest.mark.thorough
def test_one_cause_gives_one_message_at_the_authors_line(problems, text, expected):
    (line,) = problems(text).splitlines()
    assert line[0].isdigit()
    assert re.search(expected, line)


def test_watch_shows_the_message_whole_with_a_short_path(cli, skin):
    skin(WOHLE)
    game = Driver("--skin mine --watch")
    file = skin(WOHLE + "keys: {x: hnit}")
    game.do("wait 1")
    said = cli("skins", "check", "mine").err.strip()
    message = said.removeprefix(str(file.parents[1]))[1:]
    assert game.parts["banner"]["label"] == message
    assert game.layout.cut_texts == ()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            WOHLE + MAIN % "timer: {label: Zeitspiel}",
            "3:43: .*'Zeitspiel' does not fit.* 72 pixels, and has 47",
        ),
        thorough(
            SMALL + 'phrases: {playing: "Próba {guess}: жlam"}',
            r"4:20: .*no glyph for ж.*'bold' \(sans96.bdf",
        ),
        thorough(
            SMALL + "palette: {buton_text: red}",
            "4:11: .*never used; did you mean 'button_text'",
        ),
        (SMALL + "keys: {Alt+G: hint}", "4:8: .*never fire: it opens a menu"),
        thorough(SMALL + "pad: {a: hint}", "4:7: .*never fire"),
        thorough(
            WOHLE + "windows: {lost: {size: [9, 9], widgets: {}}}",
            "3:17: .*'lost' is never opened",
        ),
        thorough(
            WOHLE + MAIN % "play: null, timer: null, more: null", "1:1: .*touch screen"
        ),
        thorough(
            WOHLE
            + (
                "windows: {main: {on_close: rules game2, "
                "widgets: {tray: {columns: 4}}}}\n"
                "pegs: {vacant: null}"
            ),
            "cannot show",
        ),
    ],
)
def test_what_a_player_would_meet_is_a_warning(cli, skin, text, expected):
    skin(text)
    result = cli("skins", "check", "mine")
    assert result.status == 0
    assert re.search(
        f"skin.yaml:{expected}" if expected[0].isdigit() else expected, result.err
    )
    game = Driver("--skin mine --kiosk")
    game.do("key f2", "key 1", "key alt+f4")
    assert [event["colour"] for event in game.events("peg")] == [1]
    assert game.warnings == []


@pytest.mark.thorough
def test_the_line_at_fault_is_found_among_hundreds(problems):
    harmless = "".join(f"  shade{number}: white\n" for number in range(150))
    assert problems(
        f"format: 2\nextends: wohle\npalette:\n{harmless}  amber: null"
    ).startswith("154:3: 'palette.amber'")


BEVELS = ", ".join(
    f"b{n}: {{type: panel, rect: [0, 0, 200, 200], style: deep}}" for n in range(200)
)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        thorough(
            f"title: {'x' * 20_000}\nphrases: {{playing: '{'{title}' * 2000}'}}",
            "the limit is 20000",
        ),
        (
            "fonts: {vast: {file: vast.bdf, stretch: [8, 8]}}\n"
            + MAIN
            % (
                f"status: {{text: {'A' * 400}, focuses: hint, "
                "pen: {font: vast, colour: red}}"
            ),
            "pixels of text",
        ),
        thorough(
            "styles: {deep: {light: red, dark: navy, width: 64}}\n" + MAIN % BEVELS,
            "strokes",
        ),
    ],
    ids=["title", "font", "bevels"],
)
def test_too_much_work_for_a_frame_is_refused(problems, skin, text, limit):
    font = (
        "STARTFONT 2.1\nSTARTCHAR A\nENCODING 65\nDWIDTH 64 0\nBBX 64 64 0 0\nBITMAP\n"
        + "FFFFFFFFFFFFFFFF\n" * 64
    )
    write(skin("").with_name("vast.bdf"), font)
    assert limit in problems(SMALL + text)


def test_black_counts_among_the_colours(cli, problems, skin):
    def with_colours(count):
        bands = ", ".join(f'"#0100{blue:02X}"' for blue in range(count))
        style = f"{{gradient: [{bands}]}}"
        panel = f"g: {{type: panel, rect: [0, 0, 4, 300], style: {style}}}"
        return "format: 1\nextends: tabletop\n" + MAIN % panel

    report = problems(with_colours(250))
    counted = int(re.search(r"too many colours: (\d+)", report)[1])
    skins_own = counted - 250
    skin(with_colours(255 - skins_own))
    assert len(colours(Driver("--skin mine").picture())) > 200


def test_spellings_that_can_mean_only_one_thing(cli, skin, home):
    skin(
        SMALL
        + (
            "title:\n"
            "description:\n"
            "rules: GAME2\n"
            "keys: {é: HINT}\n"
            "palette: {type: red, baize: type}"
        )
    )
    write(
        home / "skins/child/skin.yaml",
        "format: 1\nextends: mine\npalette: {type: yellow}",
    )
    write(home / "sounds/beep.yaml", "description:\nvoices: [{tone: SQUARE, mml: C}]")
    game = Driver("--skin child --sound peg=beep")
    game.do("key 1", "key É")
    assert game.events("hint")
    assert game.sounds == ["beep"]
    assert "FFFF00" in colours(game.picture("window.main"))


@pytest.mark.parametrize("head", [SMALL, WOHLE])
def test_closing_can_minimise(skin, head):
    skin(head + "windows: {main: {on_close: minimise}}")
    game = Driver("--skin mine")
    game.do("key alt+f4")
    assert "code" not in game.parts
    game.do("key enter")
    assert "code" in game.parts


def test_initials_take_the_letters_of_their_keypad(skin):
    skin(SMALL + "windows: {initials: {widgets: {key: {characters: ÅÄÖß-}}}}")
    game = Driver("--skin mine --kiosk")
    game.win()
    game.do('click "Å"', "key ö", 'click "-"', "click rub_out", 'click "ß"')
    assert game.parts["initials"]["label"] == "ÅÖß"


def test_a_child_keeps_its_parents_icon(skin):
    skin(WOHLE)
    game = Driver("--desktop")
    own, parents, other = (
        game.picture(f"icon.{name}").crop((0, 0, 80, 32))
        for name in ("mine", "wohle", "hotdog")
    )
    assert own == parents != other


def test_a_new_look_is_short_and_plays(cli, home):
    assert cli("skins", "new", "mine", "--from", "none").status == 0
    assert len((home / "skins/mine/skin.yaml").read_text().splitlines()) <= 60
    assert cli("skins", "check", "mine").err == ""
    game = Driver("--skin mine --kiosk")
    game.do("click more", "click hint", "click ok", "click erase")
    game.win()
    game.do("click review")
    assert "sheet.1" in game.parts
    assert game.layout.cut_texts == ()
    game.do("wait 62")
    assert "banner" in game.parts


def test_a_part_of_the_theme_can_be_changed_alone(cli, home):
    cli("skins", "new", "mine", "--from", "none")
    file = home / "skins/mine/skin.yaml"
    write(file, file.read_text() + 'theme: {button: {up: {fill: "#123456"}}}')
    assert "123456" in colours(Driver("--skin mine").picture("erase"))
