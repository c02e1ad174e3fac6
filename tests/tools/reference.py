"""Fills in the types and defaults of docs/skin-reference.md from the schema.

Run it with: python -m tests.tools.reference

A comment such as <!-- Pen --> names the record that the table after it describes.
"""

import re
from enum import EnumType
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from retro.content.skin.load.assets import FontSource, SpriteSource
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.looks import Layer, Style
from retro.content.skin.schema.model import RuleSet, Skin
from retro.content.skin.schema.widgets import Place, Widget
from retro.content.yaml.schema import fields_of
from tests.support.driver import ROOT

PAGE = ROOT / "docs/skin-reference.md"
WORKED_OUT = {
    "where",
    "name",
    "profile",
    "profiles",
    "all_rules",
    "shown_rules",
    "is_upright",
    "places",
}
# defaults.yaml shows the keys of the phrases, and a radio button has those of a check
# box.
SHOWN_ELSEWHERE = ("Words", "Spoken", "RadioWidget")
# The kinds of value that a file does not spell out as keys, and what the page calls
# them.
VALUES = {
    **{
        name: name.lower()
        for name in ("Area", "Point", "Size", "Margins", "Sprite", "Action", "Style")
    },
    "Colour": "colour",
    "Font": "font",
    "Factor": "size",
    "Rows": "lines",
    Path.__name__: "file",
    "str": "text",
    "RichText": "text",
    "Template": "text with values",
    "bool": "true or false",
    "WindowName": "window name",
    "RulesName": "rules name",
    "Condition": "condition",
    "SoundName": "sound name",
}
# Defaults that the loader supplies, and the schema does not.
FROM_FILES = ("plain", "shipped", "its name")
RECORDS = {
    "ScreenSpec": "screen",
    "WindowSpec": "window",
    "PlaySpec": "play",
    "Spoken": "spoken words",
}


def records(*roots):
    found = []
    pending = list(roots)
    for kind in pending:
        if (
            hasattr(kind, "_fields")
            and isinstance(kind, type)
            and kind not in found
            and kind.__name__ not in VALUES
        ):
            found.append(kind)
            pending += (
                value for key, value in fields_of(kind).items() if key not in WORKED_OUT
            )
        pending += get_args(kind)
    return found


SKIN_RECORDS = {
    kind.__name__: kind
    for kind in records(Skin, Place, Layer, SpriteSource, FontSource, RuleSet)
}


def type_of(kind):
    origin = get_origin(kind)
    arguments = get_args(kind)
    if kind == Widget:
        return "widget"
    if origin is Annotated:
        return f"{arguments[1].low} to {arguments[1].high}"
    if origin is Literal or isinstance(kind, EnumType):
        return ", ".join(f"`{choice}`" for choice in arguments or kind)
    if origin in (Union, UnionType):
        return type_of(next(option for option in arguments if option is not NoneType))
    if origin is tuple:
        return f"list: {type_of(arguments[0])}"
    if origin is dict:
        return f"map: {type_of(arguments[1])}"
    name = kind.__name__
    return (
        VALUES.get(name)
        or RECORDS.get(name)
        or re.sub(r"(?<=.)(?=[A-Z])", " ", name).lower()
    )


def default_of(record, key):
    if key not in record._field_defaults:
        return "required"
    value = record._field_defaults[key]
    if isinstance(value, Action):
        return f"`{value.name}`"
    if isinstance(value, bool):
        return f"`{str(value).lower()}`"
    if value in (None, "", (), {}, Style()):
        return "none"
    if isinstance(value, tuple):
        return f"`{list(value)}`" if type(value).__name__ in VALUES else "its defaults"
    return f"`{value}`"


def rows_of(page):
    """Each line, with the record and key that it is the row of, if any."""
    record = None
    for line in page.split("\n"):
        if heading := re.match(r"<!-- (\w+) -->", line):
            record = SKIN_RECORDS.get(heading[1])
        row = re.match(r"\| `(\w+)` \|", line)
        is_key = row and record and row[1] in fields_of(record).keys() - WORKED_OUT
        yield line, record, row[1] if is_key else None


def filled_in(page):
    lines = []
    for line, record, key in rows_of(page):
        if key:
            *_, default, meaning = (cell.strip() for cell in line.split("|", 4))
            default = default if default in FROM_FILES else default_of(record, key)
            line = (
                f"| `{key}` | {type_of(fields_of(record)[key])} | {default} | {meaning}"
            )
        lines.append(line)
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(filled_in(PAGE.read_text("utf-8")), "utf-8")
