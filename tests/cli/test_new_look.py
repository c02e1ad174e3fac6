"""A look that extends nothing, from `skins new --from none` to the tutorial's end."""

import shutil

import pytest

from tests.support.driver import Driver, colours, write
from tests.support.manual import EXAMPLES, PICTURES, write_example
from tests.support.marks import thorough

RED_GEM = "E02040"


@pytest.fixture
def file(cli, home):
    cli("skins", "new", "mine", "--from", "none")
    shutil.copy(PICTURES / "gems.png", home / "skins/mine")
    return home / "skins/mine/skin.yaml"


def line_of(file, words):
    """Return how a message starts that points at the last line with these words."""
    before, _, _ = file.read_text().rpartition(words)
    number = before.count("\n") + 1
    return f"{file}:{number}:"


@pytest.mark.parametrize("options", ["", thorough("--profile upright")])
def test_the_sprite_called_pegs_gives_it_pegs(file, options):
    write(file, file.read_text() + "sprites: {pegs: {file: gems.png, frames: 6}}")
    assert RED_GEM in colours(Driver(f"--skin mine {options}").picture("colour.1"))


@pytest.mark.thorough
def test_a_stored_skin_whose_sprite_does_not_fit_plays_and_is_told_why(cli, file):
    sprites = "sprites: {pegs: {file: gems.png, frames: 6, stretch: [2, 2]}}"
    write(file, file.read_text() + sprites)
    result = cli("skins", "check", "mine")
    assert result.status == 0
    assert result.err.startswith(line_of(file, "sprites:"))
    assert "at most 26x26 fits" in result.err
    assert RED_GEM not in colours(Driver("--skin mine").picture())


@pytest.mark.parametrize(
    ("old", "new", "blamed"),
    [
        ("rules: game1", "rules: game2", "rules: game2"),
        thorough("rules: game1", "rulesets: {x: {colours: 9}}\nrules: x", "rules: x"),
        thorough("hole_step: [26, 0]", "hole_step: [16, 0]", "type: board"),
    ],
)
def test_what_the_plain_pegs_cannot_do_is_told_at_the_authors_line(
    cli, file, old, new, blamed
):
    write(file, file.read_text().replace(old, new))
    result = cli("skins", "check", "mine")
    assert result.status == 2
    assert result.err.startswith(line_of(file, blamed))


@pytest.mark.thorough
def test_the_tutorials_machine_has_nothing_plain_left(home):
    *_, last = (example for example in EXAMPLES if "/lunar/" in example[0])
    write_example(home, *last)
    game = Driver("--skin lunar")
    seen = set()
    for button in ("statistics", "custom", "help", "about"):
        game.do("click more", f"click {button}")
        seen |= colours(game.picture(pointer=True))
        game.do("key escape")
    game.win()
    seen |= colours(game.picture())
    assert "Contact, after 1 guess!" in game.labels
    assert seen & {"FFFFFF", "CCCCCC"} == set()
