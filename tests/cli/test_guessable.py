"""Command lines do what one would guess, and the help explains them."""

import re

import pytest

from retro.cli.arguments import COMMANDS, GROUPS, parser_of
from retro.cli.common import app_of, config_of
from retro.content.sound.names import SOUND_EVENTS
from tests.support.driver import write

CHILD = "format: 2\nextends: wohle"


@pytest.fixture
def played(monkeypatch):
    """The skins in which `play` has started. It opens no window."""
    skins = []

    def play(arguments):
        app = app_of(arguments, config_of(arguments), saves=False)
        skins.append(app.observe().skin.name)

    monkeypatch.setattr("retro.cli.play.play", play)
    return skins


@pytest.mark.parametrize(
    ("words", "skin"),
    [
        ("", "win31"),
        ("wohle", "wohle"),
        ("WOHLE --mute", "wohle"),
        ("--mute wohle", "wohle"),
        ("play wohle", "wohle"),
        ("--skin wohle", "wohle"),
        ("mine --game-dir far", "mine"),
        ("far/skins/mine", "mine"),
    ],
)
def test_a_skins_name_plays_it(cli, played, tmp_path, words, skin):
    write(tmp_path / "far/skins/mine/skin.yaml", CHILD)
    assert cli(*words.split()).status == 0
    assert played == [skin]


def test_a_command_wins_over_a_skin_of_its_name(cli, played, home):
    write(home / "skins/stats/skin.yaml", CHILD)
    cli("stats")
    assert played == []
    cli("play", "stats")
    assert played == ["stats"]


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("wohel", "did you mean 'wohle'"),
        ("exprot site", "did you mean 'export'"),
        ("amiga", "The skins are win31, wohle"),
        ("wohle --rules game9", "unknown rules"),
        ("wohle --colour", "--colour"),
    ],
)
def test_a_slip_is_named(cli, played, words, advice):
    result = cli(*words.split())
    assert result.status == 2
    assert advice in result.err


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("skins", "skins list"),
        ("sounds --skin wohle", "sounds list --skin wohle"),
        ("help", "--help"),
        ("help sounds", "sounds -h"),
        ("help sounds set", "sounds set --help"),
    ],
)
def test_two_spellings_do_the_same(cli, short, long):
    result = cli(*short.split())
    assert result.status == 0
    assert result.out == cli(*long.split()).out != ""


def test_the_overview_says_what_it_is_and_leaves_out_the_options_for_scripts(cli):
    overview = cli("--help").out
    assert "Mastermind" in overview.splitlines()[0]
    assert overview.index("examples:") < overview.index("--fullscreen")
    assert [name for name in COMMANDS if f"\n  {name} " not in overview] == []
    assert "--record" not in overview
    assert "--record" in cli("play", "--help").out


@pytest.mark.parametrize("group", GROUPS)
def test_a_groups_help_lists_its_commands(cli, group):
    listed = re.findall(rf"^  ({group}(?: [a-z]+)?) ", cli("help", group).out, re.M)
    assert set(listed) == {name for name in COMMANDS if name.startswith(group)}


def test_every_argument_of_every_command_is_explained():
    unexplained = [
        (name, action.dest)
        for name in COMMANDS
        for action in parser_of(name)._actions
        if not action.help
    ]
    assert unexplained == []


def test_the_help_fits_a_terminal(cli):
    pages = [cli("help", *name.split()).out for name in ("", *GROUPS, *COMMANDS)]
    assert [line for line in "".join(pages).splitlines() if len(line) > 80] == []


def test_the_help_of_set_names_every_event(cli):
    words = re.findall(r"\w+", cli("sounds", "set", "--help").out)
    assert {*SOUND_EVENTS, "none", "default"} <= set(words)
