"""What goes wrong in a language file that is typed by hand."""

import pytest

from tests.support.driver import Driver, write

UKRAINIAN = (
    "nplurals=4; plural=(n % 1 == 0 && n % 10 == 1 && n % 100 != 11 ? 0 : "
    "n % 1 == 0 && n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14) ? 1 : "
    "n % 1 == 0 ? 2 : 3);"
)
BRETON = (
    "nplurals=5; plural=(n%10 == 1 && "
    + " && ".join(f"n%100 != {n}" for n in range(11, 41))
    + " ? 0 : n == 2 ? 1 : 4);"
)


@pytest.fixture
def add(cli, tmp_path):
    """Write a language file, and run `skins add` on it."""

    def run(text, name="xx"):
        return cli("skins", "add", write(tmp_path / f"{name}.yaml", text))

    return run


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (
            '"hint": "Tuyau"',
            'letter case, spaces and signs count; did you mean "Hint"?',
        ),
        ('"Erase ": "Effacer"', 'did you mean "Erase"?'),
        (
            "\u201cCheck\u201d: \u201cVoir\u201d",
            'its quotes are curly, and must be straight; did you mean "Check"?',
        ),
        ('"You gave upp.": "Fini"', 'did you mean "You gave up."?'),
        ('"Quantum soup": "Soupe"', "no skin has this text"),
        ('"Erase": {wohel: "Vider"}', "unknown skin 'wohel'; did you mean 'wohle'?"),
        ('"Statistics…": x', 'did you mean "Statistics'),
        ('"Today\u2019s Game": x', 'did you mean "Today\'s Game"?'),
        ('"Task List": {wohle: x}', "skin 'wohle' has no 'Task List'"),
        ('"[Rules of the game](rules)": "[Pravidla] (rules)"', "a link is lost"),
    ],
)
def test_a_line_that_translates_nothing_is_named(add, line, cause):
    result = add(f'"Review": "Bilan"\n{line}')
    (warning,) = result.err.splitlines()
    assert result.status == 0
    assert "xx.yaml:2:" in warning
    assert cause in warning


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (
            b'"Guess {guess} of {rows}": "Essai {guess sur (rows)"',
            "xx.yaml:1:28: a brace is left open",
        ),
        (b"\n", "xx.yaml:1:1: it is empty"),
        ('"Erase": "Usuń"'.encode("cp1250"), "save it as UTF-8"),
    ],
)
def test_a_broken_file_is_refused_but_one_in_use_still_loads(add, home, data, cause):
    result = add(data)
    assert result.status == 2
    assert cause in result.err
    assert not (home / "languages").exists()
    write(home / "languages/xx.yaml", data)
    assert Driver("--language xx").warnings == []


@pytest.mark.parametrize(
    ("rule", "forms", "shown"),
    [(UKRAINIAN, 4, "B"), (UKRAINIAN, 3, "B"), (BRETON, 5, "B")],
)
def test_the_header_of_a_real_catalogue_works(add, rule, forms, shown):
    items = ", ".join(f'"{{guesses}} {letter}"' for letter in "ABCDE"[:forms])
    result = add(f'language: {{plural: "{rule}"}}\n"{{guesses}} guesses": [{items}]')
    assert result.status == 0
    game = Driver("--language xx")
    game.miss()
    game.win()
    assert game.parts["text"]["label"].endswith(f"2 {shown}!")


def test_a_dotted_capital_opens_its_menu(add):
    add('"&Game": "&İşlem"')
    game = Driver("--language xx")
    game.do("key alt+i")
    assert "menu.game.new" in game.parts


@pytest.mark.thorough
def test_stacked_accents_and_a_soft_hyphen_are_drawn(add, cli):
    add('"Hint": "Gợi ý"\n"Erase": "Xó\u00ada ể"')
    warnings = cli("skins", "check", "win31", "wohle", "--language", "xx").err
    assert "glyph" not in warnings


@pytest.mark.thorough
def test_two_items_that_share_a_letter_are_named(add, cli):
    add('"E&xit": "&Non"')
    warnings = cli("skins", "check", "win31", "--language", "xx").err
    assert "'&Non' shares its letter" in warnings


def test_a_screens_menus_are_proofread(cli, home):
    write(
        home / "skins/mine/skin.yaml",
        "format: 2\nextends: wohle\ndesktop: {menus: {disk: {label: 円盤}}}",
    )
    assert "no glyph for 円 盤" in cli("skins", "check", "mine").err


def test_another_region_of_the_language_is_nearer_than_english(add):
    add('"Check": "Verificar"', "pt_BR")
    assert Driver("--language pt_PT").parts["check"]["label"] == "Verificar"


def test_a_language_that_the_kiosk_lists_already_can_be_added(add, home):
    write(home / "skins.yaml", "kiosk: {languages: [en, fr]}")
    assert add('"Check": "Voir"', "fr").status == 0
    assert "language.fr" in Driver("--kiosk").parts
