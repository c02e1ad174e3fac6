"""Reads the values that are particular to skins, and resolves every name to the thing itself."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from retro.content.graphics.bitmap import Bitmap, Colour, Glyph, Sprite
from retro.content.graphics.font import Face, Font
from retro.content.graphics.geometry import Area, Margins, Point, Size, parse_size
from retro.content.graphics.png import MAX_PIXELS, Undecodable
from retro.content.problems import Problem, Problems, Where, brief, spelt_as, unknown
from retro.content.skin.load import assets
from retro.content.skin.load.source import Source
from retro.content.skin.schema import actions
from retro.content.skin.schema.actions import Action, KeyName, Template
from retro.content.skin.schema.conditions import Condition, parse_condition
from retro.content.skin.schema.looks import (
    MAX_SCREEN,
    ButtonLook,
    Frame,
    Layer,
    Pen,
    Style,
)
from retro.content.skin.schema.model import (
    LIBRARIES,
    LINK,
    RuleSet,
    RulesName,
    WindowName,
    WindowSpec,
)
from retro.content.skin.schema.vocabulary import ARGUMENT_KINDS, ActionName, ValueName
from retro.content.skin.schema.widgets import Place, RichText
from retro.content.sound.names import SoundName, read_sound_name
from retro.content.templates import PLACEHOLDER, USUAL_PLURAL, with_forms
from retro.content.yaml.nodes import (
    Items,
    Map,
    Node,
    Scalar,
    empty,
    entries_of,
    node_at,
)
from retro.content.yaml.schema import Between, Convert, Invalid, Reader
from retro.game.own_rules import why_impossible
from retro.game.rules import BUILT_IN, Rules

MAX_LAYERS = 32
MAX_SKIN_PIXELS = 4_000_000
MAX_REFERENCE_DEPTH = 24

_HEX = re.compile(r"(?:#|\$|0x)?([0-9a-f]{6})|(?:#|\$|0x)([0-9a-f]{3})", re.IGNORECASE)
_ANYWHERE = Between(-MAX_SCREEN, MAX_SCREEN)

# What stands in for a broken value, so that the rest of the skin is still checked.
_NO_FONT = Font(Face({}, Glyph(1, 0, 0, ()), 1, 1), False, Size(1, 1))
_STAND_INS: dict[str, Any] = {
    "palette": Colour(0),
    "fonts": _NO_FONT,
    "sprites": Sprite((Bitmap((b"\0",), ()),) * 64),
    "styles": Style(),
    "pens": Pen(_NO_FONT, Colour(0)),
    "buttons": ButtonLook(Pen(_NO_FONT, Colour(0)), Style(), Style()),
    "frames": Frame(Style(), Margins(), Area(), Pen(_NO_FONT, Colour(0))),
}


class _Costly(Invalid):
    """A picture was refused after much work, which counts against the skin's limit as a good one would."""


class SkinReader(Reader):
    shared_keys = Place._fields

    def __init__(self, source: Source, root: Map, problems: Problems) -> None:
        super().__init__(problems)
        self.used_names: set[tuple[str, str]] = set()
        self.colour_places: dict[Colour, Where] = {}  # where each colour first appears
        self.warnings: list[Problem] = []
        self.notes: list[str] = []
        self._family = source.family
        self._resolved: dict[tuple[str, str], Any] = {}
        self._resolving: list[tuple[str, str]] = []
        self._pixels = 0
        self._makers: dict[str, Convert] = {
            "palette": self._colour,
            "fonts": self._font,
        }
        self._makers |= {"sprites": self._sprite, "styles": self._style}
        self.converters |= {
            kind: partial(self._named, section)
            for section, (kind, _) in LIBRARIES.items()
        }
        self.converters |= {
            Path: self._file,
            Point: lambda node: self.numbers(Point, node, _ANYWHERE),
            Area: lambda node: self.numbers(Area, node, _ANYWHERE),
            Size: lambda node: self.numbers(Size, node, Between(1, MAX_SCREEN)),
            Margins: lambda node: self.numbers(Margins, node, Between(0, MAX_SCREEN)),
            assets.Factor: lambda node: self.numbers(
                Size, node, Between(1, assets.MAX_STRETCH)
            ),
            assets.Rows: self._rows,
            Action: self._action,
            KeyName: lambda node: self.parsed(actions.parse_key, node),
            Condition: lambda node: self.parsed(parse_condition, node),
            Template: self._template,
            RichText: lambda node: self._text_with(node, LINK, 2, "topic"),
            WindowSpec: self._window,
            WindowName: lambda node: self._named_in_any_case(
                "window", self.text(node), node
            ),
            RulesName: lambda node: self._named_in_any_case(
                "rules", self.text(node), node
            ),
            SoundName: lambda node: read_sound_name(self, node),
        }
        nothing, root = empty(source.family.entry.file), self.mapping(root)
        sections = (*LIBRARIES, "windows", "topics", "rulesets")
        self._sections = {
            name: self.attempt(Map, root.values.get(name), nothing) for name in sections
        }
        sets: dict[str, RuleSet] = self.read(
            dict[str, RuleSet], self._sections["rulesets"]
        )
        self.rules = BUILT_IN | {
            name: Rules(name, *values) for name, values in sets.items()
        }
        for name in sets:
            if cause := why_impossible(self.rules[name]):
                self.problems.add(self._sections["rulesets"].values[name].where, cause)
        self._names: dict[str, Iterable[str]] = {
            "digit": tuple("0123456789"),
            "row": tuple(map(str, range(1, 21))),
            "setting": actions.ADJUSTMENTS,
            "rules": [*BUILT_IN, *self._sections["rulesets"].values],
            "profile": source.profiles,
            "window": self._sections["windows"].values,
            "topic": self._sections["topics"].values,
            "value": tuple(ValueName),
        }

    def read_libraries(self) -> None:
        """Entries that nothing uses are checked as well."""
        for section in LIBRARIES:
            for name, node in self._sections[section].values.items():
                self._entry(section, name, node)

    def _named(self, section: str, node: Node) -> Any:
        """A library's entry by its name, or a value written on the spot."""
        try:
            if isinstance(node, Scalar) and not node.is_blank:
                return self._reference(section, node)
            if section in self._makers:
                return self._makers[section](node)
            return self.record(LIBRARIES[section][0], node)
        except Invalid:
            return _STAND_INS[section]

    def _reference(self, section: str, node: Scalar) -> Any:
        name, _, frame = (
            node.text.partition("/") if section == "sprites" else (node.text, "", "")
        )
        entries = self._sections[section].values
        if name not in entries:
            if section == "palette":
                return self._colour(node)
            shipped = assets.shipped_fonts() if section == "fonts" else {}
            if name in shipped:
                return assets.make_font(assets.FontSource(shipped[name]))
            raise self.refuse(
                node, unknown(LIBRARIES[section][1], name, [*entries, *shipped])
            )
        value = self._entry(section, name, node)
        self.used_names.add((section, name))
        if not frame:
            return value
        if frame not in map(str, range(1, len(value.frames) + 1)):
            raise self.refuse(
                node,
                f"'{name}' has frames 1 to {len(value.frames)}, not '{brief(frame)}'",
            )
        return Sprite((value.frames[int(frame) - 1],), value.hotspot)

    def _entry(self, section: str, name: str, user: Node) -> Any:
        key = section, name
        if key in self._resolving or len(self._resolving) > MAX_REFERENCE_DEPTH:
            chain = " -> ".join(name for _, name in (*self._resolving, key))
            fault = (
                "go in a circle"
                if key in self._resolving
                else "are chained past the limit"
            )
            raise self.refuse(user, f"these names {fault}: {chain}")
        if key not in self._resolved:
            node = self._sections[section].values[name]
            self._resolving.append(key)
            value = self._named(section, node)
            self._resolving.pop()
            is_new_font = section == "fonts" and isinstance(node, Map)
            self._resolved[key] = value.called(name) if is_new_font else value
        return self._resolved[key]

    def _colour(self, node: Node) -> Colour:
        text = self.scalar(node, "a colour").strip()
        found = _HEX.fullmatch(text)
        if not found:
            names = self._sections["palette"].values
            raise self.refuse(
                node, unknown("colour", text, names) + '; or write "#RRGGBB"'
            )
        colour = Colour(int(found[1] or "".join(digit * 2 for digit in found[2]), 16))
        self.colour_places.setdefault(colour, node.where)
        return colour

    def _file(self, node: Node) -> Path:
        """A shipped font's name will do too."""
        shipped = assets.shipped_fonts().get(name := self.text(node))
        if shipped and not (node.where.file.parent / name).exists():
            return shipped
        return self._family.locate(self, node)

    def _asset(self, make: Callable[[Any], Any], kind: type, node: Node) -> Any:
        source: Any = self.record(kind, node)
        file = node.values.get("file") if isinstance(node, Map) else None
        if file and source.file is None and not getattr(source, "rows", None):
            raise Invalid  # its fault has been reported
        try:
            return make(source)
        except ValueError as error:
            refusal = self.refuse(file or node, str(error))
            raise (
                _Costly if isinstance(error.__cause__, Undecodable) else refusal
            ) from error

    def _font(self, node: Node) -> Font:
        font: Font = self._asset(assets.make_font, assets.FontSource, node)
        if font.unknown_charset:
            cause = f"the font {font.name} has the unknown charset {font.unknown_charset}; Unicode stands in"
            self.warnings.append(((node_at(node, "file") or node).where, cause))
        return font

    def _one_picture(self, node: Node) -> Node:
        """A child's `rows` replace its parent's `file`, and the other way round."""
        written = self.mapping(node)
        if not {"file", "rows"} <= written.values.keys():
            return written
        file, rows = (
            self._family.generation(written.keys[key]) for key in ("file", "rows")
        )
        return (
            written
            if file == rows
            else written.without("file" if file > rows else "rows")
        )

    def _sprite(self, node: Node) -> Sprite:
        if self._pixels > MAX_SKIN_PIXELS:
            raise Invalid
        make = partial(assets.make_sprite, notes=self.notes)
        try:
            sprite: Sprite = self._asset(
                make, assets.SpriteSource, self._one_picture(node)
            )
        except _Costly:
            self._pixels += MAX_PIXELS
            raise
        self._pixels += sprite.size.width * sprite.size.height * len(sprite.frames)
        if self._pixels > MAX_SKIN_PIXELS:
            cause = f"the sprites have more than the limit of {MAX_SKIN_PIXELS} pixels in all"
            raise self.refuse(node, cause)
        for colour in sprite.frames[0].colours:
            self.colour_places.setdefault(colour, node.where)
        return sprite

    def _style(self, node: Node) -> Style:
        """A list of layers, in which a name brings in all the layers of another style."""
        layers: list[Layer] = []
        for item in node.items if isinstance(node, Items) else (node,):
            is_name = isinstance(item, Scalar) and not item.is_blank
            layers += (
                self.read(Style, item).layers
                if is_name
                else (self.attempt(Layer, item, Layer()),)
            )
            if len(layers) > MAX_LAYERS:
                raise self.refuse(node, f"more than the limit of {MAX_LAYERS} layers")
        return Style(tuple(layers))

    def _window(self, node: Node) -> WindowSpec:
        widgets = entries_of(node_at(node, "widgets")).items()
        keys = (
            (id_, widget.only(*Place._fields))
            for id_, widget in widgets
            if isinstance(widget, Map)
        )
        return self.record(
            WindowSpec,
            node,
            places={id_: self.record(Place, each) for id_, each in keys},
        )

    def _template(self, node: Node) -> str:
        """A text, or a list of its singular and its plural."""
        if not (isinstance(node, Items) and len(node.items) == 2):
            return self._text_with(node, PLACEHOLDER, 1, "value")
        forms = [self._text_with(item, PLACEHOLDER, 1, "value") for item in node.items]
        return with_forms(forms[1], USUAL_PLURAL, forms)

    def _rows(self, node: Node) -> str:
        return (
            "\n".join(self.read(tuple[str, ...], node))
            if isinstance(node, Items)
            else self.text(node)
        )

    def _action(self, node: Node) -> Action:
        name, _, argument = " ".join(self.scalar(node, "an action").split()).partition(
            " "
        )
        try:
            name = ActionName(name.lower())
        except ValueError:
            raise self.refuse(node, unknown("action", name, ActionName)) from None
        kind = ARGUMENT_KINDS.get(name, "")
        if bool(kind) != bool(argument):
            raise self.refuse(
                node,
                f"write '{name} {kind.upper()}'" if kind else f"write '{name}' alone",
            )
        if kind == "skin" and not re.fullmatch(r"\w[\w .-]*", argument):
            raise self.refuse(
                node, "a skin can switch only to a listed skin, by its name"
            )
        if kind == "language":
            argument = argument.lower()
        if kind == "profile":
            argument = str(parse_size(argument) or argument)
        if kind in ("topic", "window") and self._is_left_over(kind, argument, node):
            return Action(ActionName.NOTHING)
        argument = (
            self._named_in_any_case(kind, argument, node)
            if kind in self._names
            else argument
        )
        return Action(name, argument)

    def _is_left_over(self, kind: str, name: str, node: Node) -> bool:
        """A child may do without a topic or a window. A parent's way to it then does nothing."""
        is_gone = spelt_as(name, self._names[kind]) not in self._names[kind]
        return is_gone and bool(self._family.generation(node.where))

    def _text_with(
        self, node: Node, pattern: re.Pattern[str], group: int, kind: str
    ) -> str:
        text = self.text(node)
        for found in pattern.finditer(text):
            if kind != "topic" or not self._is_left_over(kind, found[group], node):
                self._among(kind, found[group], node)
        return text.rstrip("\n")

    def _named_in_any_case(self, kind: str, name: str, node: Node) -> str:
        return self._among(kind, spelt_as(name, self._names[kind]), node)

    def _among(self, kind: str, name: str, node: Node) -> str:
        if name not in self._names[kind]:
            raise self.refuse(node, unknown(kind, name, self._names[kind]))
        return name
