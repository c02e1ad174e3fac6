"""What other languages do differently: figures, spaces, line breaks, marks and keys."""

import io
import json
import struct
import zipfile
import zlib
from pathlib import Path

import pytest
from PIL import Image

from retro.content.problems import Problems
from retro.content.skin.load.assets import FontSource, make_font
from retro.content.sound.chiptune import Voice
from retro.content.sound.synthesis import score
from retro.content.templates import filled, with_forms
from retro.content.yaml.parser import parse_yaml
from retro.host.keys import Keyboard, character_key
from retro.ui.widgets.typesetting import Page, typeset
from tests.support.driver import Driver, block_font, write
from tests.support.marks import thorough

CZECH = (
    "n == 1 && n % 1 == 0 ? 0 : n >= 2 && n <= 4 && n % 1 == 0 ? 1 : n%1 != 0 ? 2 : 3"
)
CHINESE = "请选择「红色」\uff0c再按 OK 键检查。你还有 10 次机会\uff01「开始」吧。"
CELL = 9  # the width of each letter of a `block_font`


@pytest.fixture
def font_with(home):
    def make(characters, **options):
        file = write(home / "a.bdf", block_font(set(characters)))
        return make_font(FontSource(file, **options))

    return make


def in_a_box(font, text, width):
    return font.wrap(text, width)


def in_help(font, text, width):
    lines = typeset(text, Page(width, font, font, True, 0, 0))
    return ["".join(run.text for run in line) for line in lines]


@pytest.mark.parametrize(
    ("options", "mark"),
    [
        ("--language de", ","),
        thorough("--language pl --skin wohle", ","),
        thorough("--language en", "."),
    ],
)
def test_averages_have_the_languages_decimal_mark(options, mark):
    game = Driver(options)
    game.win()
    game.do("key esc", "key f4")
    assert game.parts["average"]["label"].endswith(f"1{mark}0")
    assert game.parts["computer_average"]["label"][-2] == mark


def test_a_time_has_the_mark_on_the_screen_and_a_point_in_stats(cli, home):
    write(home / "skins.yaml", "language: de")
    game = Driver("--persist")
    game.miss()
    game.do("wait 2.5")
    game.win()
    game.do("key esc", "key f4", 'click "Rangliste..."')
    game.exit()
    assert any(label.endswith("2,5") for label in game.labels)
    assert " 2.5\n" in cli("stats").out


def test_a_strange_decimal_mark_is_refused(cli, home):
    write(home / "languages/xx.yaml", "language: {decimal: comma}")
    result = cli("screenshot", "a.png", "--language", "xx")
    assert 'xx.yaml:1:21: expected "." or ","' in result.err


@pytest.mark.parametrize(
    ("rule", "value", "form"),
    [
        (CZECH, "1,5", "c"),
        (CZECH, "3.0", "c"),
        (CZECH, 3, "b"),
        (CZECH, 5, "d"),
        (CZECH, "-", "d"),
        ("n % 10 == 1 ? 0 : n % 100 < 5 ? 1 : 2", "1,5", "d"),
    ],
)
def test_a_fraction_takes_the_form_that_the_rule_gives_it(rule, value, form):
    assert filled(with_forms("{x}", rule, "abcd"), {"x": value}) == form


def test_the_form_for_fractions_shows_in_the_game(home):
    write(
        home / "skins/mine/skin.yaml",
        "format: 2\nextends: win31\nphrases: {playing: '{computer_average} goes'}",
    )
    write(
        home / "languages/xx.yaml",
        'language: {decimal: ",", plural: "n % 1 != 0 ? 1 : n == 1 ? 0 : 2"}\n'
        '"{computer_average} goes": [one, "{computer_average} part", many]',
    )
    game = Driver("--skin mine --language xx").begin()
    assert game.parts["status"]["label"].endswith(" part")


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ('a b: "essai~?"', "essai~?"),
        ("a b: votre essai~?", "votre essai~?"),
        ("a b: |-\n  votre essai~?", "votre essai~?"),
        ('"a~b"~: essai~?~', "essai~?"),
        ("a~b:~all~pasted", "all pasted"),
        ("a b:\n~ ~ two~ spaces", "two  spaces"),
        ("a b: term~|~meaning", "term | meaning"),
    ],
)
def test_a_no_break_space_is_kept_only_inside_a_value(written, value):
    root = parse_yaml(written.replace("~", "\xa0"), Path("a.yaml"), Problems())
    assert root.values["a b"].text == value.replace("~", "\xa0")


def test_a_translation_keeps_its_no_break_space(home):
    write(home / "languages/fr.yaml", '"Guess {guess} of {rows}": "Votre essai\xa0?"')
    assert Driver("--language fr").parts["status"]["label"] == "Votre essai\xa0?"


def test_a_chiptune_loses_its_no_break_space():
    voice = Voice._make(None for _ in Voice._fields)._replace(mml="T90 C\xa0D")
    assert score(voice, 1) == "T90 C D"


def test_a_skins_text_with_a_no_break_space_is_translated(home):
    change = "windows: {main: {title: My\xa0game}}"
    write(home / "skins/mine/skin.yaml", f"format: 2\nextends: win31\n{change}")
    write(home / "languages/xx.yaml", "My\xa0game: Mon jeu")
    assert "Mon jeu" in Driver("--skin mine --language xx").labels


@pytest.mark.parametrize("wrapped", [in_a_box, in_help])
def test_no_line_breaks_at_a_no_break_space(font_with, wrapped):
    text = "votre essai\xa0?"
    assert wrapped(font_with(text), text, 12 * CELL) == ["votre", "essai\xa0?"]


@pytest.mark.parametrize("wrapped", [in_a_box, in_help])
def test_punctuation_stays_with_its_letter(font_with, wrapped):
    font = font_with(CHINESE)
    for letters in range(4, len(CHINESE)):
        lines = wrapped(font, CHINESE, letters * CELL)
        assert "".join(lines).replace(" ", "") == CHINESE.replace(" ", "")
        assert not {line[0] for line in lines} & set("。」\uff0c\uff01")
        assert "「" not in {line[-1] for line in lines}
        assert max(map(len, lines)) <= letters
        assert min(map(len, lines[:-1])) >= letters - 3


def test_brackets_stay_with_their_link(font_with):
    text = "请看这个「[规则](rules)」。"
    assert in_help(font_with(text), text, 7 * CELL) == ["请看这个", "「规则」。"]


@pytest.mark.parametrize("wrapped", [in_a_box, in_help])
def test_korean_wraps_at_its_spaces(font_with, wrapped):
    text = "암호를 맞히세요"
    assert wrapped(font_with(text), text, 6 * CELL) == text.split()


@pytest.mark.parametrize("bold", [False, True])
def test_a_thai_mark_stands_over_its_letter(font_with, bold):
    font = font_with("ครั้งที่", bold=bold)
    assert font.width("ครั้งที่") == font.width("ครงท")
    marked = font.render("รั", 0).rows
    plain = font.render("ร", 0).rows
    assert marked[0] == plain[0]  # a row in which both have ink
    assert marked != plain


def press_alt_with(game, letter, position):
    name = character_key(letter, position)
    held = {"ctrl": False, "alt": True, "shift": False, "meta": False}
    game.send(*Keyboard().key(name, typed=letter, **held))


@pytest.mark.parametrize(
    ("label", "letter", "position"),
    [
        (
            "&Iş\N{LATIN SMALL LETTER DOTLESS I}k",
            "\N{LATIN SMALL LETTER DOTLESS I}",
            "i",
        ),
        ("&Έξοδος", "ε", "e"),
        thorough("&Łamigłówka", "l", "l"),
        thorough("&Ändern", "ä", ""),
        thorough("&Ändern", "a", "a"),
    ],
)
def test_a_menus_letter_works_without_its_accent(home, label, letter, position):
    write(home / "languages/xx.yaml", f'"&Game": "{label}"')
    game = Driver("--language xx")
    press_alt_with(game, letter, position)
    assert "menu.game.new" in game.parts


def test_so_does_an_items_and_a_buttons_but_the_very_letter_comes_first(home):
    texts = {"&Game": "&Öffnen", "&Give Up": "&Έξοδος", "&Play": "&Zug", "&No": "&Όχι"}
    write(home / "languages/xx.yaml", json.dumps(texts))
    game = Driver("--language xx")
    game.do("key alt+o")
    assert "menu.game.new" not in game.parts
    game.do("key alt", "guess 1122", "key f9")
    press_alt_with(game, "\N{GREEK SMALL LETTER OMICRON}", "o")
    assert "Όχι" not in game.labels
    game.do("key alt+z", "key ε")
    assert game.state["phase"] == "lost"


def test_a_skin_with_any_in_its_name_keeps_its_own_forms(home):
    write(home / "skins/company/skin.yaml", "format: 2\nextends: tabletop")
    write(home / "skins/company/languages/xx.yaml", "Erase: {company: Weg}")
    assert Driver("--skin company --language xx").parts["erase"]["label"] == "Weg"


def polish_zip(*, unicode_path_of=None):
    """Write a zip with a name in code page 852, and perhaps a Unicode Path field."""
    old_name = "mine/kołki.png".encode("cp852")
    stand_in = b"~" * len(old_name)
    info = zipfile.ZipInfo(stand_in.decode())
    if unicode_path_of:
        checksum = zlib.crc32(unicode_path_of.encode("cp852"))
        field = struct.pack("<BI", 1, checksum) + "mine/kołki.png".encode()
        info.extra = struct.pack("<HH", 0x7075, len(field)) + field
    Image.new("RGB", (8, 8)).save(picture := io.BytesIO(), "PNG")
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        skin = "format: 2\nextends: tabletop\nsprites: {own: {file: kołki.png}}"
        archive.writestr("mine/skin.yaml", skin)
        archive.writestr(info, picture.getvalue())
    return write(Path("given.zip"), data.getvalue().replace(stand_in, old_name))


def test_a_zips_unicode_path_is_used(cli, home):
    cli("skins", "add", polish_zip(unicode_path_of="mine/kołki.png"))
    assert (home / "skins/mine/kołki.png").exists()


@pytest.mark.parametrize("stated", [None, thorough("mine/since renamed.png")])
def test_without_one_the_message_names_the_cause(cli, stated):
    result = cli("skins", "add", polish_zip(unicode_path_of=stated))
    assert "its names are in an old code page" in result.err
