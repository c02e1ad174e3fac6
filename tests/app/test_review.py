"""What the review says of a game, and how its sheet fits."""

import pytest

from retro.ui.scene import Blit
from tests.support.driver import Driver, write
from tests.support.marks import mostly_thorough

SOUND = "No guess was wasted."


def reviewed(code, guesses, options=""):
    game = Driver(f"--code {code} {options}").begin()
    game.do(*(f"guess {guess}" for guess in guesses.split()), "key f7")
    return game


def sheet(game):
    """Return the labels of the sheet's lines that are in view."""
    parts = game.layout.parts
    return [part.label for part in parts if part.id.removeprefix("sheet.").isdigit()]


def verdict(game):
    return game.parts["text"]["label"]


@pytest.mark.parametrize(
    ("code", "guesses", "sentence"),
    [
        ("1111", "1122 1111", SOUND),
        ("1111", "1111", SOUND),  # a poor opening, but it won
        ("5233", "1122 3344 4451 5233", SOUND),
        ("2211", "1122" + " 6666" * 9, "Row 2 missed the only code left."),
        ("5233", "1122 3344 4451 5666 5233", "Row 4 was the weakest guess."),
        ("3456", "1123 1123 3456", "Row 2 was the weakest guess."),
        ("3456", "1111 3456", "Row 1 was the weakest guess."),
    ],
)
def test_one_sentence_sums_the_rows_up(code, guesses, sentence):
    assert verdict(reviewed(code, guesses)) == sentence


def test_each_row_has_the_codes_that_it_left_and_the_weakest_a_better_guess():
    game = reviewed("5233", "1122 3344 4451 5666 5233")
    assert sheet(game) == [
        "Codes left: 1296",
        "1: 256",
        "2: 24",
        "3: 2",
        "4: 1",
        "2533 was better",
        "5:",
    ]


def test_each_row_that_missed_the_only_code_is_marked():
    game = reviewed("5233", "1122 3344 4451 2533 3253 5323 5233")
    assert sheet(game)[4:] == [
        "4: 1",
        "5: 1 (wasted)",
        "5233 was better",
        "6: 1 (wasted)",
        "7:",
    ]


def test_the_state_has_each_rows_figures():
    *_, missed, won = reviewed("2211", "1122 6666 2211").state["review"]
    common = {"possible": 1, "best": "2211", "best_expected": 0}
    assert missed == common | {"could_win": False, "expected": 1, "weakest": True}
    assert won == common | {"could_win": True, "expected": 0, "weakest": False}


def test_a_game_with_no_rows_has_no_review():
    game = Driver()
    game.choose("give_up", "Give Up")
    assert "review" not in game.parts
    game.do("click ok", "key f7")
    assert "sheet" not in game.parts


@pytest.mark.parametrize("language", mostly_thorough(["en", "de", "pl"], quick=["de"]))
@pytest.mark.parametrize(
    "look",
    mostly_thorough(
        ["wohle", "wohle --profile upright", "win31", "win31 --profile upright"],
        quick=["wohle", "wohle --profile upright"],
    ),
)
def test_a_usual_game_fits_without_scrolling(look, language):
    options = f"--skin {look} --language {language}"
    game = reviewed("5233", "1234 3356 5323 3253 5233", options)
    assert len(sheet(game)) == 7
    assert game.layout.cut_texts == ()


@pytest.mark.parametrize("look", ["wohle", "tabletop"])
def test_upright_the_marks_stand_in_one_line(look):
    game = Driver(f"--skin {look} --profile upright")
    game.miss()
    game.win()
    game.do("key f7")
    keys = game.skin.pegs.keys.frames
    blits = [each for each in game.layout.operations if isinstance(each, Blit)]
    marks = [blit for blit in blits if blit.bitmap in keys]
    winning_marks = marks[-len(game.secret) :]
    assert {mark.rect.y for mark in winning_marks} == {winning_marks[0].rect.y}
    assert winning_marks[0].rect.y >= game.rect("sheet.2").y


@pytest.mark.parametrize(
    "steps", [["key end"], ["wheel 9 sheet"], ["drag 160 140 160 0"] * 2]
)
def test_a_long_review_scrolls_to_its_last_row(steps):
    game = reviewed("3351", "1111 " * 10, "--skin wohle")
    assert not sheet(game)[-1].startswith("10:")
    game.do(*steps)
    assert sheet(game)[-1].startswith("10:")


def test_a_stored_skin_may_name_what_the_review_once_had(home):
    write(
        home / "skins/old/skin.yaml",
        """
format: 2
extends: win31
keys: {f11: explain 2, f12: computers_game}
phrases:
  won: "I need {computer_tries}."
  buttons: {computer: Machine}
  review:
    left: "{count} to go"
    lucky: Lucky you!
    heading: null
    verdicts: {strong_even: Bravo.}
""",
    )
    game = Driver("--skin old --code 1122")
    game.win()
    assert verdict(game) == "I need 1 guess."
    game.do("click ok", "key f11")
    assert sheet(game)[0] == "1296 to go"
