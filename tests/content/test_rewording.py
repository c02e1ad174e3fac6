"""`skins check` lays out little of a skin that has only its own colours and words."""

import pytest

from retro.cli.check import legibility
from retro.cli.check.proofing import proofs
from retro.cli.check.rewording import proofs_of_own_words
from tests.support.driver import Driver
from tests.support.marks import mostly_thorough, thorough

SHIPPED = ["win31", "wohle", "tabletop"]
WOHLE = "format: 2\nextends: wohle\n"
LONG = "Far too many words " * 9


def texts_with(sign, layouts):
    """Return each text of these layouts that has the sign, with its font."""
    return {
        (text, font)
        for layout in layouts
        for text, font in layout.written
        if sign in text
    }


@pytest.fixture
def whole_proofs(monkeypatch):
    """List the profile of each layout that is proved whole."""
    profiles = []

    def noted(skin, *arguments, **keywords):
        profiles.append(skin.profile)
        return proofs(skin, *arguments, **keywords)

    monkeypatch.setattr(legibility, "proofs", noted)
    return profiles


@pytest.mark.parametrize("parent", mostly_thorough(SHIPPED, quick=["wohle"]))
def test_a_new_skin_is_not_proved_whole(cli, whole_proofs, parent):
    cli("skins", "new", "fresh", "--from", parent)
    assert cli("skins", "check", "fresh").status == 0
    assert whole_proofs == []


@pytest.mark.thorough
@pytest.mark.parametrize("parent", SHIPPED)
def test_what_is_inherited_passes_the_whole_proof(cli, skin, whole_proofs, parent):
    skin(f"format: 2\nextends: {parent}\nkeys: {{F9: hint}}")
    assert cli("skins", "check", "mine").err == ""
    assert whole_proofs


@pytest.mark.thorough
@pytest.mark.parametrize(
    "text",
    [
        "phrases: {buttons: {cancel: Back}}",
        "windows: {main: {widgets: {timer: {label: Go}}}}",
    ],
)
def test_any_other_change_is_proved_whole(cli, skin, whole_proofs, text):
    skin(WOHLE + text)
    cli("skins", "check", "mine")
    assert whole_proofs


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        (f"phrases: {{won: {LONG}}}", "does not fit"),
        thorough("title: 円", "has no glyph"),
        thorough("phrases: {tries: 円}", "has no glyph"),
        thorough("phrases: {leave_game: 円}", "has no glyph"),
        thorough("phrases: {invitation: 円}", "has no glyph"),
    ],
)
def test_own_words_that_cannot_be_read_get_a_warning(cli, skin, text, trouble):
    skin(WOHLE + text)
    assert trouble in cli("skins", "check", "mine").err


@pytest.mark.thorough
def test_the_words_of_a_users_parent_are_proved_too(cli, skin):
    skin(WOHLE + "phrases: {won: 円}", "middle")
    skin("format: 2\nextends: middle")
    assert "has no glyph" in cli("skins", "check", "mine").err


@pytest.mark.thorough
@pytest.mark.parametrize("name", SHIPPED)
def test_no_text_with_the_authors_words_is_left_out(name):
    """Each phrase gets a sign of its own, so that one whole proof serves for all."""
    skin = Driver(f"--skin {name}").skin
    texts = skin.phrases._asdict().items()
    plain = [key for key, text in texts if isinstance(text, str)]
    signs = {key: chr(0x4E00 + number) for number, key in enumerate(plain)}
    skin = skin._replace(title="ж", phrases=skin.phrases._replace(**signs))
    whole = list(proofs(skin, is_translated=False))
    assert texts_with("ж", proofs_of_own_words(skin, [])) == texts_with("ж", whole)
    for key, sign in signs.items():
        part = proofs_of_own_words(skin, [key])
        assert texts_with(sign, part) == texts_with(sign, whole), key
