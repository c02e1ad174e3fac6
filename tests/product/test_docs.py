"""The manual's examples run, and its reference is complete."""

import re

import pytest

from retro.app.replay.script import USAGE
from retro.cli.arguments import COMMANDS, OPTIONS
from retro.content.config import ConfigFile, KioskSettings, ListedSkin, Placard
from retro.content.skin.load.reading import SECTIONS
from retro.content.skin.schema.vocabulary import ActionName, ValueName
from retro.content.sound.chiptune import Chiptune
from retro.content.yaml.schema import fields_of
from tests.support.driver import ROOT, Driver, colours
from tests.support.manual import EXAMPLES, PAGES, write_example
from tests.support.marks import thorough
from tests.tools.reference import (
    SHOWN_ELSEWHERE,
    SKIN_RECORDS,
    WORKED_OUT,
    filled_in,
    records,
    rows_of,
)


def quoted(text):
    return {
        word
        for code in re.findall(r"`([^`\n]+)`", text)
        for word in re.findall(r"[\w-]+", code)
    }


def test_the_reference_has_a_row_for_every_key_with_its_true_type_and_default():
    page = PAGES["skin-reference"]
    listed = {(record, key) for _, record, key in rows_of(page) if key}
    keys = {
        (record, key)
        for record in SKIN_RECORDS.values()
        for key in fields_of(record).keys() - WORKED_OUT
    }
    assert {
        key for key in keys - listed if not key[0].__name__.endswith(SHOWN_ELSEWHERE)
    } == set()
    assert filled_in(page) == page, "run: python -m tests.tools.reference"


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("skin-reference", [*ActionName, *ValueName, *SECTIONS]),
        (
            "sounds",
            [
                key
                for record in records(Chiptune)
                for key in fields_of(record)
                if key not in WORKED_OUT
            ],
        ),
        ("kiosk", [*fields_of(KioskSettings), *fields_of(Placard)]),
        (
            "commands",
            [
                *(f"--{name}" for name in OPTIONS),
                *" ".join(COMMANDS).split(),
                *USAGE,
                *fields_of(ConfigFile),
                *fields_of(ListedSkin),
            ],
        ),
    ],
)
def test_nothing_is_left_out(page, names):
    assert set(names) - quoted(PAGES[page]) == set()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        # Checking a whole skin is slow.
        thorough(name, text) if name.startswith("skins") else (name, text)
        for name, text in EXAMPLES
    ],
    ids=[name for name, _ in EXAMPLES],
)
def test_the_example_works(cli, home, name, text):
    file = write_example(home, name, text)
    skin = file.parent.name if name.startswith("skins/") else "wohle"
    assert cli("skins", "check", skin).err == ""
    options = {
        "skins": f"--skin {file.parent.name}",
        "sounds": f"--sound win={file.stem}",
        "languages": f"--language {file.stem}",
    }.get(name.split("/")[0], "")
    game = Driver(options)
    game.win()
    assert game.state["phase"] == "won"
    assert game.warnings == []
    assert len(colours(game.picture())) > 3
    assert cli("sounds", "render", game.sounds[-1], "out.wav").status == 0


def test_every_link_to_a_heading_finds_it():
    def anchors(page):
        headings = re.findall(r"^#+ (.+)", page, re.MULTILINE)
        return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}

    broken = [
        (name, target, anchor)
        for name, page in PAGES.items()
        for target, anchor in re.findall(
            r"\]\([\w./]*?(?:([\w-]+)\.md)?#([\w-]+)\)", page
        )
        if anchor not in anchors(PAGES[target or name])
    ]
    assert broken == []


def test_every_link_leads_somewhere():
    links = [
        (name, link)
        for name, page in PAGES.items()
        for link in re.findall(r'(?:\]\(|src=")([\w./-]+\.\w+)', page)
    ]
    assert len(links) > 15
    assert len(EXAMPLES) > 5
    assert [
        link
        for name, link in links
        if not (ROOT / ("" if name == "README" else "docs") / link).exists()
    ] == []


def test_the_rows_of_each_table_have_as_many_cells_as_its_heading():
    tables = [
        table
        for page in PAGES.values()
        for table in re.findall(r"(?:^\|.*\n)+", page, re.MULTILINE)
    ]
    uneven = [
        table
        for table in tables
        if len({len(re.findall(r"(?<!\\)\|", row)) for row in table.splitlines()}) > 1
    ]
    assert len(tables) > 50
    assert uneven == []
