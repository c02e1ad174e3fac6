"""BDF fonts: how they are drawn, which oddities pass, and the shipped ones."""

import string

import pytest

from retro.content.skin.schema.looks import Pen
from retro.content.skin.survey import every
from tests.support.driver import Driver, write

SKIN = """format: 1
extends: win31
profiles: null
fonts: {own: {file: own.bdf, %s}}
windows:
  main:
    widgets:
      logo: {type: label, text: "%s", pen: {font: own, colour: red}}
"""
FONT = """STARTFONT 2.1
COMMENT Caf\xe9
FONTBOUNDINGBOX 3 4 0 -1
STARTCHAR L
ENCODING 76
DWIDTH 4 0
BBX 3 3 0 0
BITMAP
80
80
E0
ENDCHAR
STARTCHAR comma
ENCODING 44
DWIDTH 3 0
BBX 1 2 1 -1
BITMAP
80
80
ENDCHAR
ENDFONT
"""


def with_properties(lines):
    """Return the font with more lines in its header."""
    return FONT.replace("COMMENT", f"{lines}\nCOMMENT")


def drawn(skin, text, options="", font=FONT):
    """Return a text's pixels as # and dots, with a space between the rows."""
    write(skin(SKIN % (options, text)).with_name("own.bdf"), font, "latin-1")
    picture = Driver("--skin mine").picture("logo")
    rows = (
        "".join(
            "#" if picture.getpixel((x, y)) == (255, 0, 0) else "." for x in range(12)
        )
        for y in range(8)
    )
    return " ".join(row.rstrip(".") for row in rows).rstrip()


@pytest.mark.parametrize(
    ("text", "options", "pixels"),
    [
        ("L,L", "", "#......# #......# ###..#.### .....#"),
        ("LL", "bold: true", "##...## ##...## ####.####"),
        ("L", "stretch: [2, 2]", "## ## ## ## ###### ######"),
        ("?L", "", "#####.# #...#.# #####.###"),
    ],
)
def test_glyphs_stand_where_their_metrics_say(skin, text, options, pixels):
    assert drawn(skin, text, options) == pixels


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("ENDFONT\n", ""),
        ("BOX 3 4 0 -1", "BOX 3 400 0 -1"),
        ("COMMENT", "FONT_ASCENT 5\nFONT_DESCENT -1\nCOMMENT"),
        ("E0\n", "E0\n00\n"),
        ("DWIDTH 4 0\n", ""),
    ],
)
def test_a_font_with_a_harmless_oddity_loads(skin, old, new):
    assert drawn(skin, "L", font=FONT.replace(old, new)) == "# # ###"


def test_ink_outside_the_cell_is_drawn(skin):
    font = with_properties("FONT_ASCENT 1\nFONT_DESCENT 0")
    font = font.replace("DWIDTH 4", "DWIDTH 1")
    write(skin(SKIN % ("", "L")).with_name("own.bdf"), font)
    game = Driver("--skin mine")
    x, y = game.rect("logo").corner
    picture = game.picture()
    assert picture.getpixel((x, y - 2)) == (255, 0, 0)
    assert picture.getpixel((x + 2, y)) == (255, 0, 0)


@pytest.mark.parametrize(
    ("declared", "code", "char"),
    [
        ('CHARSET_REGISTRY "KOI8"\nCHARSET_ENCODING "R"', 0xF0, "П"),
        ('CHARSET_REGISTRY "ISO8859"\nCHARSET_ENCODING "2"', 0xB3, "ł"),
        ('CHARSET_REGISTRY "IBM"\nCHARSET_ENCODING "437"', 0x81, "ü"),
        ("FONT -a-b-c-r-d--4-40-75-75-c-40-microsoft-cp1251", 0xCF, "П"),
        ('CHARSET_REGISTRY "JISX0208.1983"\nCHARSET_ENCODING "0"', 0x2422, "あ"),
    ],
)
def test_a_font_is_read_in_its_charset(skin, declared, code, char):
    font = with_properties(declared).replace("ENCODING 76", f"ENCODING {code}")
    assert drawn(skin, char, font=font) == "# # ###"


def test_an_unknown_charset_is_named(cli, skin):
    font = with_properties("CHARSET_REGISTRY Elvish\nCHARSET_ENCODING 3")
    assert drawn(skin, "L", font=font)
    result = cli("skins", "check", "mine")
    assert result.status == 0
    assert "skin.yaml:4:" in result.err
    assert "charset Elvish-3" in result.err


def test_a_missing_character_gets_the_fonts_default(skin):
    assert drawn(skin, "?", font=with_properties("DEFAULT_CHAR 76")) == "# # ###"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("E0\n", "", "glyph 'L' is damaged"),
        ("DWIDTH 4", "DWIDTH 400", "past the limit of 64 pixels"),
        (
            FONT,
            "\0\1\0\0\0\x0f",
            "it is a TrueType (TTF) font, not a BDF font; save it as BDF",
        ),
    ],
)
def test_a_damaged_font_is_refused_with_its_cause(skin, problems, old, new, cause):
    write(skin("").with_name("own.bdf"), FONT.replace(old, new))
    assert cause in problems(SKIN % ("", "L"))


def test_fonts_have_the_measured_advances_and_all_letters():
    small = Driver("--profile 640x480").skin.theme
    large = Driver("--profile 1024x768").skin.theme
    system = small.menu.pen.font
    bold = small.pen.font
    assert system.width(string.ascii_letters) == 429
    assert system.width("File") == 24
    assert system.width("Dr. WATCOM") == 84
    assert [bold.width(char) for char in "i fs0ADMW"] == [3, 4, 4, 6, 7, 8, 9, 10, 12]
    fonts = (system, bold, large.menu.pen.font, large.pen.font)
    assert [font.height for font in fonts] == [16, 13, 20, 16]
    assert [font.ascent for font in fonts] == [13, 11, 16, 13]
    for font in fonts:
        stand_in = font.render("漢", 0).rows
        assert any(map(any, stand_in))
        assert all(
            font.render(chr(code), 0).rows != stand_in
            for code in (*range(32, 127), *range(192, 256))
        )


@pytest.mark.parametrize("skin", ["win31", "wohle", "tabletop"])
def test_the_fonts_for_words_have_the_usual_punctuation(skin):
    pens = (
        pen
        for more in ("", "--profile upright")
        for pen in every(Pen, Driver(f"--skin {skin} {more}").skin)
    )
    fonts = {
        pen.font
        for pen in pens
        if not (pen.font.lacks("a") or "slogan" in pen.font.name)
    }
    assert [font.lacks("‘’‚“”„‹›«»–—…€") for font in fonts] == [set()] * len(fonts)  # noqa: RUF001
