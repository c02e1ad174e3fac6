"""Letters, fonts and plurals beyond English."""

import re
import zipfile

import pytest

from retro.content.skin.load.assets import FontSource, make_font, shipped_fonts
from tests.support.driver import Driver, block_font, write

POLISH_RULE = "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
JAPANESE = "ピンは四本あって、どれもふたの下にかくれています。" * 4
INTRODUCTION = (
    "The computer has hidden four coloured pegs behind the shield. "
    "You have ten guesses to find their colours and their order."
)


@pytest.mark.parametrize("name", sorted(shipped_fonts().keys() - {"figures", "slogan"}))
def test_each_shipped_font_has_latin_extended_a(name):
    font = make_font(FontSource(shipped_fonts()[name]))
    assert font.lacks("".join(map(chr, range(0xC0, 0x180))) + "º\u202f") == set()
    letters = "aącćeęlłnńoósśzźżAĄCĆEĘLŁNŃOÓSŚZŹŻœčšžřě"
    assert len({font.render(letter, 0).rows for letter in letters}) == len(letters)


def test_an_accented_label_is_drawn_and_passes_the_check(cli, home):
    write(home / "languages/xx.yaml", 'Erase: "Usuń"\nHint: "œ\u202fº"')
    write(home / "languages/yy.yaml", 'Erase: "Usun"')
    accented = Driver("--skin wohle --language xx").picture("erase")
    plain = Driver("--skin wohle --language yy").picture("erase")
    assert accented != plain
    assert "glyph" not in cli("skins", "check", "wohle", "--language", "xx").err


@pytest.mark.parametrize(
    ("misses", "expected"), [(0, "1 ruch"), (1, "2 ruchy"), (4, "5 ruchów")]
)
def test_plurals(home, misses, expected):
    forms = '["{guesses} ruch", "{guesses} ruchy", "{guesses} ruchów"]'
    write(
        home / "languages/xx.yaml",
        f'language: {{plural: "{POLISH_RULE}"}}\n"{{guesses}} guesses": {forms}',
    )
    game = Driver("--language xx")
    for _ in range(misses):
        game.miss()
    game.win()
    assert f"You broke the code in {expected}!" in game.labels
    assert expected in game.state["share"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('"{guesses} guesses": [a, b, c]', "needs 2 forms, not 3"),
        ('language: {plural: "__import__(1)"}', "not a plural rule"),
        ('language: {plural: "1/n"}', "not a plural rule"),
        ('language: {plural: "n"}', "0 to 5"),
        ("language: {font: ../x.bdf}", "outside the folder"),
        ("language: {font: xx.yaml}", "BDF"),
        ("language: {nam: x}", "did you mean 'name'"),
    ],
)
def test_a_mistake_is_named(cli, home, text, cause):
    write(home / "languages/xx.yaml", text)
    result = cli("screenshot", "a.png", "--language", "xx")
    assert result.status == 2
    assert "xx.yaml:1:" in result.err
    assert cause in result.err


def test_a_form_for_one_skin_holds_for_its_children(home):
    write(home / "languages/xx.yaml", "Erase: {any: Long, win31: Short}")
    labels = [
        Driver(f"--skin {skin} --language xx").parts["erase"]["label"]
        for skin in ("wohle", "hotdog")
    ]
    assert labels == ["Long", "Short"]


def test_a_languages_font_fills_in_and_text_without_spaces_wraps(cli, home):
    write(home / "languages/ja.bdf", block_font(set(JAPANESE + "日本語"), 11))
    write(
        home / "languages/ja.yaml",
        f'language: {{name: 日本語, font: ja.bdf}}\n"{INTRODUCTION}": {JAPANESE}',
    )
    game = Driver("--language ja --profile 640x480")
    game.do("key f1")
    lines = [(text, font) for text, font in game.layout.written if not text.isascii()]
    assert len(lines) > 2
    assert "".join(text for text, _ in lines) == JAPANESE
    assert not game.layout.cut_texts
    assert not any(font.lacks(text) for text, font in lines)
    assert not any(text[0] in "、。" for text, _ in lines)
    english = Driver()
    english.do("key alt+o", "key l")
    (font,) = (font for text, font in english.layout.written if text == "日本語")
    assert font.lacks("日本語") == set()


@pytest.mark.thorough
def test_a_font_of_9_mb_loads_and_an_export_takes_only_the_glyphs_in_use(
    cli, home, tmp_path
):
    font = block_font(map(chr, range(0x3400, 0xD000)), 56)
    assert len(font) > 9_000_000
    write(home / "languages/big.bdf", font)
    write(home / "languages/zh.yaml", "language: {font: big.bdf}\nErase: 清")
    written = Driver("--language zh").layout.written
    assert not any(font.lacks(text) for text, font in written)
    assert cli("export", "site", "--only", "tabletop").status == 0
    sizes = [path.stat().st_size for path in (tmp_path / "site").iterdir()]
    assert max(sizes) < 1_500_000
    packed = zipfile.ZipFile(tmp_path / "site/retropegs.pyxapp")
    (name,) = (name for name in packed.namelist() if name.endswith("big.bdf"))
    subset = packed.read(name)
    assert subset.count(b"STARTCHAR") == 2
    assert b"ENCODING %d" % ord("清") in subset


def test_a_comment_in_a_font_is_ignored(home):
    file = write(
        home / "a.bdf",
        block_font("a").replace("FONT_ASCENT", "COMMENT FONT_ASCENT 3\nFONT_ASCENT"),
    )
    assert make_font(FontSource(file)).ascent == 8


def test_a_later_label_that_is_too_long_is_cut_and_the_check_warns(cli, home):
    file = write(home / "languages/xx.yaml", "Review: Zestawienie")
    game = Driver("--skin wohle --language xx")
    game.win()
    assert game.parts["erase"]["label"] == "Zestawienie"
    assert any(re.fullmatch(r"Zes\w*\.", text) for text, _ in game.layout.written)
    warnings = cli("skins", "check", "wohle", "--language", "xx").err
    assert f"{file}:1:9: warning: 'Zestawienie' does not fit" in warnings


@pytest.mark.thorough
def test_a_long_word_for_cancel_is_cut_and_the_check_warns(cli, home):
    write(home / "languages/xx.yaml", "Cancel: Peruuttaminen")
    game = Driver("--skin wohle --language xx")
    game.do("key f3")
    assert game.parts["hint"]["label"] == "Peruuttaminen"
    warnings = cli("skins", "check", "wohle", "--language", "xx").err
    assert "'Peruuttaminen' does not fit" in warnings


@pytest.mark.thorough
def test_the_check_finds_what_a_menu_cannot_show(cli, home):
    file = write(
        home / "languages/xx.yaml",
        '"&Game": "&Azioni"\n"&Help": "&Aiuto"\n"&Give Up": "&Сдаться"',
    )
    warnings = cli("skins", "check", "win31", "--language", "xx").err
    assert f"{file}:2:10: warning: '&Aiuto' shares its letter" in warnings
    assert f"{file}:3:13: warning: 'Сдаться' has no glyph" in warnings
    game = Driver("--language xx")
    game.do("key alt+a", "key a", "key down")
    assert "menu.help.topic.contents" in game.parts
    game.do("key alt+a", "key enter")
    assert "menu.game.new" in game.parts


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        ("Erase: Стереть".encode("cp1251"), "save it as UTF-8"),
        ("Erase: מחק".encode(), "right-to-left text is not supported"),
    ],
)
@pytest.mark.thorough
def test_the_check_tells_of_what_is_read_or_drawn_wrongly(cli, home, data, warning):
    write(home / "languages/xx.yaml", data)
    result = cli("skins", "check", "tabletop", "--language", "xx")
    assert result.status == 0
    assert warning in result.err


@pytest.mark.parametrize(
    ("skin", "words"), [("win31", "dla Windows"), ("wohle", "ZŁAM KOD")]
)
def test_painted_words_are_translated_but_not_over_a_childs_picture(home, skin, words):
    assert words in dict(Driver(f"--skin {skin} --language pl").layout.written)
    own = "{rows: [k], inks: {k: black}}"
    if skin == "win31":
        change = "sprites: {logo: " + own + "}"
    else:
        change = "windows: {main: {widgets: {backdrop: {sprite: " + own + "}}}}"
    write(
        home / "skins/mine/skin.yaml",
        f"format: 1\nextends: {skin}\nprofiles: null\n{change}",
    )
    assert words not in dict(Driver("--skin mine --language pl").layout.written)
