import pytest

from retro.app.app import App
from retro.app.options import Options
from retro.content.config import load_config
from retro.content.graphics.geometry import Rect
from retro.content.saves.store import FolderStore
from retro.host.desktop.system import system_languages
from tests.support.driver import SKINS, Driver, write
from tests.support.marks import mostly_thorough, thorough

KIOSK = """language: de
kiosk:
  languages: [de, en, pl]
  placard: {title: Hallo}
  placards: {pl: {title: Witamy}}
"""


def erase(game):
    return game.parts["erase"]["label"]


@pytest.mark.parametrize("profile", ["", thorough("--profile upright")])
@pytest.mark.parametrize("skin", mostly_thorough(SKINS, quick=["win31", "wohle"]))
def test_a_choice_keeps_the_game_and_is_remembered(skin, profile):
    game = Driver(f"--skin {skin} {profile} --persist")
    game.miss()
    game.do(
        "click menu.option" if "menu.option" in game.parts else "click more",
        'click "Language"',
        'click "Polski"',
        "click ok",
    )
    assert erase(game) == "Usuń"
    assert len(game.state["rows"]) == 1
    game.do("renew")
    assert erase(game) == erase(Driver("--persist")) == "Usuń"
    assert erase(Driver()) == erase(Driver("--persist --language en")) == "Erase"


def test_a_later_change_in_the_settings_wins_and_a_recording_notes_the_language(home):
    Driver("--persist").do("key alt+o", "key l", 'double-click "Polski"')
    assert "--language pl" in Driver("--persist", records=True).recording[0]
    write(home / "skins.yaml", "language: de")
    assert erase(Driver("--persist")) == "Leeren"


@pytest.mark.parametrize(
    ("wanted", "installed", "expected"),
    [
        ("zh_HK.UTF-8", "zh_CN zh_TW", "zh-tw"),
        ("zh-Hant-TW", "zh zh-Hant", "zh-hant"),
        ("nb_NO", "nn no", "no"),
        thorough("zh_SG", "zh-HK zh-Hans", "zh-hans"),
        thorough("zh-Hans-HK", "zh_CN zh_HK", "zh-cn"),
        thorough("zh-Hant-TW", "zh_HK zh_TW", "zh-tw"),
        thorough("zh_TW", "zh", "zh"),
        thorough("no", "nb nn", "nb"),
        thorough("nn_NO", "nn no", "nn"),
        thorough("sr_RS.UTF-8@latin", "sr sr-Latn", "sr-latn"),
        thorough("sr_RS", "sr sr-Latn", "sr"),
        thorough("pt_PT", "pt pt-BR", "pt"),
    ],
)
def test_the_nearest_language_is_taken(home, wanted, installed, expected):
    for code in installed.split():
        write(home / f"languages/{code}.yaml", f"Erase: {code.replace('_', '-')}")
    assert erase(Driver(f"--language {wanted}")).lower() == expected


@pytest.mark.parametrize(
    ("system", "settings", "expected"),
    [
        ("de_DE.UTF-8", "", "de"),
        ("fi_FI", "", "en"),
        ("C", "", "en"),
        ("de_DE.UTF-8", "language: pl", "pl"),
    ],
)
def test_play_takes_the_systems_language_and_a_replay_never(
    home, monkeypatch, system, settings, expected
):
    monkeypatch.setenv("LC_ALL", system)
    write(home / "skins.yaml", settings)
    app = App(
        load_config(),
        Options(1, system_languages=system_languages()),
        FolderStore(home),
    )
    assert app.step().status.language == expected
    assert erase(Driver()) == ("Usuń" if settings else "Erase")


def test_a_region_falls_back_to_its_language():
    assert erase(Driver("--language de-AT")) == "Leeren"


@pytest.mark.parametrize(
    "monitor", ["640x480", thorough("1024x768"), thorough("390x720")]
)
@pytest.mark.parametrize("skin", SKINS)
def test_a_visitor_chooses_by_one_tap_which_covers_no_control(home, skin, monitor):
    plain = Driver(f"--kiosk --skin {skin} --monitor {monitor}")
    write(home / "skins.yaml", KIOSK)
    game = Driver(f"--kiosk --skin {skin} --monitor {monitor}")
    game.tap("language.pl")
    assert erase(game) == "Usuń"
    buttons = [game.rect(f"language.{code}") for code in ("de", "en", "pl")]
    controls = [part.rect for part in plain.layout.of("main") if part.choose]
    assert not any(button.touches(rect) for button in buttons for rect in controls)
    if skin == "wohle":
        assert not any(button.touches(Rect(0, 0, 320, 38)) for button in buttons), (
            "they cover the logo"
        )
    game.miss()
    assert game.rect("language.de") == buttons[0]
    game.do("wait 61")
    assert game.parts["placard"]["label"] == "Hallo"
    game.tap("language.pl")
    assert game.parts["placard"]["label"] == "Witamy"
    game.do("key 1")
    assert game.state["phase"] == "playing"
    assert erase(game) == "Usuń"


def test_a_language_that_is_chosen_and_left_goes_back(home):
    write(home / "skins.yaml", KIOSK)
    game = Driver("--kiosk")
    game.do("wait 61", "click language.pl", "wait 150")
    assert game.parts["placard"]["label"] == "Hallo"


@pytest.mark.thorough
def test_a_kiosk_offers_only_what_is_listed(cli, home):
    game = Driver("--kiosk --skin wohle")
    game.do("click more")
    assert not [id_ for id_ in game.parts if id_.startswith("language")]
    write(home / "skins.yaml", "kiosk: {languages: [en, dee]}")
    assert "skins.yaml:1:25: unknown language 'dee'" in cli("skins", "check").err
