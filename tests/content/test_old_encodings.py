"""Stored files go on opening in the encodings that earlier releases read."""

import pytest

from retro.content.graphics.bdf import parse_bdf
from tests.support.driver import Driver, block_font, write

OLD_FORMS = {
    "windows-1252": lambda text: text.encode("cp1252"),
    "end-of-file mark": lambda text: f"{text}\x1aleft: [over".encode(),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
}
every_old_form = pytest.mark.parametrize("stored", OLD_FORMS.values(), ids=OLD_FORMS)


@every_old_form
def test_a_language_opens(home, stored):
    write(home / "languages/xx.yaml", stored("Erase: Ôté €\r\n"))
    assert Driver("--language xx").parts["erase"]["label"] == "Ôté €"


@every_old_form
def test_a_chiptune_opens(cli, home, stored):
    tune = "description: Pièce\r\nvoices: [{mml: C16}]\r\n"
    write(home / "coin.yaml", stored(tune))
    assert cli("sounds", "render", "coin", "out.wav").status == 0


@every_old_form
def test_a_font_opens(stored):
    font = block_font("a").replace("FONT_ASCENT", "COMMENT Café\nFONT_ASCENT")
    assert parse_bdf(stored(font)) == parse_bdf(font.encode())


@every_old_form
def test_an_edit_of_the_settings_keeps_their_form(cli, home, stored):
    settings = "# café €\r\nskin: {}\r\nsounds: {{win: {}}}\r\n"
    file = write(home / "skins.yaml", stored(settings.format("win31", "sad")))
    cli("skins", "use", "wohle")
    cli("sounds", "set", "win", "buzz", "--config", file)
    assert file.read_bytes() == stored(settings.format("wohle", "buzz"))


def test_a_script_must_be_utf_8(cli, tmp_path):
    result = cli("replay", write(tmp_path / "s.txt", "state", "utf-16"))
    assert result.status == 2
    assert "s.txt is not UTF-8 text; save it as UTF-8" in result.err
