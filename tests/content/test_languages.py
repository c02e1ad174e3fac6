"""Language files: writing one, choosing it, and the mistakes in it."""

import re

import pytest
import yaml

from tests.support.driver import ROOT, SKINS, Driver, write


def in_capitals(text):
    """Return a text in capitals, but for its {values} and the topics of its links."""
    return re.sub(
        r"(?P<kept>{\w+}|\]\(\w+\))|[a-z]",
        lambda found: found["kept"] or found[0].upper(),
        text,
    )


@pytest.mark.thorough
def test_the_printed_file_translates_every_word_of_every_skin(cli, home):
    words = yaml.safe_load(cli("skins", "words").out)
    del words["language"]
    capitals = {english: in_capitals(english) for english in words}
    write(home / "languages/up.yaml", yaml.safe_dump(capitals))
    write(home / "skins.yaml", "kiosk: {placard: {title: UP}}")
    for skin in SKINS:
        game = Driver(f"--skin {skin} --kiosk --language up").begin()
        for steps in (
            "",
            "key h",
            "key f1",
            "key esc\nkey f4",
            "key esc\nkey m\nkey alt+g",
            "wait 56",
            "wait 9",
        ):
            game.do(steps)
            shown = [text for text, _ in game.layout.written]
            assert [text for text in shown if re.search("[a-z]", text)] == []


@pytest.mark.parametrize("code", ["de", "pl"])
@pytest.mark.thorough
def test_a_shipped_language_is_complete_and_fits(cli, code):
    result = cli("skins", "check", "--language", code)
    assert result.status == 0
    assert result.err == ""
    printed = cli("skins", "words", "--language", code).out
    texts = yaml.safe_load(printed)
    del texts["language"]
    shipped = yaml.safe_load((ROOT / f"retro/languages/{code}.yaml").read_text("utf-8"))
    assert {key: shipped[key] for key in texts} == texts
    comment = r'wohle: button .erase. of window .main., about 6 letters.*\n"Erase"'
    assert re.search(comment, printed)


@pytest.mark.parametrize("skin", SKINS)
def test_a_game_in_german(home, skin):
    write(home / "skins.yaml", "language: DE")
    game = Driver(f"--skin {skin}").begin()
    assert "Versuch" in game.parts["status"]["label"]
    english = Driver(f"--skin {skin} --language en").begin()
    assert "Guess" in english.parts["status"]["label"]
    game.win()
    assert game.state["phase"] == "won"


def test_what_is_missing_stays_english_and_the_check_warns(cli, home):
    file = write(
        home / "languages/xx.yaml",
        'Timer: Zeitspiel\nErase: "Wyжз"\nHint:\nRules: ""\nPlay: No\n',
        "utf-16",
    )
    game = Driver("--skin wohle --language xx")
    labels = [game.parts[id_]["label"] for id_ in ("timer", "hint", "rules", "play")]
    assert labels == ["Zeitspiel", "Hint", "Rules", "No"]
    result = cli("skins", "check", "wohle", "--language", "xx")
    assert result.status == 0
    assert result.err.count("without a translation") == 1
    assert result.err.count("\n") < 6
    assert (
        f"{file}:1:8: warning: 'Zeitspiel' does not fit in skin 'wohle' at 320x256"
        in result.err
    )
    assert f"{file}:2:8: warning: 'Wyжз' has no glyph for ж з" in result.err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            '"Guess {guess} of {rows}": "{Versuch}"',
            "1:28: the English text has no {Versuch}",
        ),
        ('"[Rules of the game](rules)": "[Regeln](regeln)"', "no link to 'regeln'"),
        ("OK: " + "x" * 200, "longer than the limit"),
        ("OK: [a]", "1:5: expected text"),
    ],
)
def test_a_mistake_is_located(cli, home, text, cause):
    write(home / "languages/xx.yaml", text)
    result = cli("screenshot", "a.png", "--language", "xx")
    assert result.status == 2
    assert "xx.yaml:1:" in result.err
    assert cause in result.err


def test_an_unknown_language_lists_the_choices(cli, home):
    assert "en, de" in cli("screenshot", "a.png", "--language", "../xx").err
    write(home / "skins.yaml", "\nlanguage: dee")
    message = cli("skins", "check").err
    assert "skins.yaml:2:11: unknown language 'dee'; did you mean 'de'" in message


@pytest.mark.parametrize(
    ("skin", "steps", "shown"),
    [
        ("win31", "key f4", {"Gespielt: 0", "Ihr Schnitt: -", "Rangliste..."}),
        ("win31", "key 1; key f9", {"Ja", "Nein"}),
        (
            "win31",
            "click menu.game; click menu.game.open.custom",
            {"Löcher: 4", "Doppelte", "Standard"},
        ),
        ("win31", "guess 1234", {"Code geknackt in 1 Versuch!"}),
        ("wohle", "key f4", {"Spiele 0", "Beste Serie 0", "Schnitt -"}),
        ("wohle", "key p; key m", {"Zählen", "Aufgeben", "Statistik"}),
    ],
)
def test_a_stored_translation_of_a_renamed_label_goes_on_showing(
    home, skin, steps, shown
):
    stored = (ROOT / "tests/samples/german-of-1.1.yaml").read_bytes()
    write(home / "languages/xx.yaml", stored)
    game = Driver(f"--skin {skin} --language xx --code 1234")
    game.do(*steps.split("; "))
    assert shown <= set(game.labels)
