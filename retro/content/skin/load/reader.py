"""Converts a skin's YAML to typed values, and resolves references by name."""

import re
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any

from retro.content.graphics.bitmap import Bitmap, Colour, Glyph, Sprite
from retro.content.graphics.font import Face, Font
from retro.content.graphics.geometry import Area, Margins, Point, Size, parse_size
from retro.content.graphics.png import MAX_PIXELS, Undecodable
from retro.content.problems import Problem, Problems, Where, brief, spelt_as, unknown
from retro.content.skin.load import assets
from retro.content.skin.load.retired import RETIRED_ACTIONS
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
from retro.content.skin.schema.vocabulary import (
    ARGUMENT_KINDS,
    ActionName,
    ArgumentKind,
    ValueName,
)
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

# Six digits, or three after a prefix.
_HEX = re.compile(r"(?:#|\$|0x)?([0-9a-f]{6})|(?:#|\$|0x)([0-9a-f]{3})", re.IGNORECASE)
_ANYWHERE = Between(-MAX_SCREEN, MAX_SCREEN)
_VALUE_NAMES = tuple(ValueName)

# What stands in for a broken value, so that the rest of the skin is still checked.
_NO_FONT = Font(Face({}, Glyph(1, 0, 0, ()), 1, 1), False, Size(1, 1))
_NO_PEN = Pen(_NO_FONT, Colour(0))
_STAND_INS: dict[str, Any] = {
    "palette": Colour(0),
    "fonts": _NO_FONT,
    "sprites": Sprite((Bitmap((b"\0",), ()),) * 64),
    "styles": Style(),
    "pens": _NO_PEN,
    "buttons": ButtonLook(_NO_PEN, Style(), Style()),
    "frames": Frame(Style(), Margins(), Area(), _NO_PEN),
}


class _Costly(Invalid):
    """The error for a picture that failed after slow decoding.

    Such a picture still counts against the skin's limit of pixels.
    """


class SkinReader(Reader):
    """Reads the YAML of one layout into typed values.

    It also records what later checks need, such as which names are used and where each
    colour first appears.
    """

    shared_keys = Place._fields

    def __init__(self, source: Source, root: Map, problems: Problems) -> None:
        super().__init__(problems)
        self.used_names: set[tuple[str, str]] = set()  # as (section, name)
        self.colour_places: dict[Colour, Where] = {}  # where each colour first appears
        self.warnings: list[Problem] = []
        self.notes: list[str] = []
        self._family = source.family
        self._resolved: dict[tuple[str, str], Any] = {}
        self._resolving: list[tuple[str, str]] = []
        self._pixels = 0
        # The entries of the other libraries are plain records.
        self._makers: dict[str, Convert] = {
            "palette": self._colour,
            "fonts": self._font,
            "sprites": self._sprite,
            "styles": self._style,
        }
        self.converters.update(self._skin_converters())
        root = self.mapping(root)
        nothing = empty(source.family.entry.file)
        self._sections = {
            name: self.attempt(Map, root.values.get(name), nothing)
            for name in (*LIBRARIES, "windows", "topics", "rulesets")
        }
        self.rules = self._all_rules()
        # An argument of any other kind is not known until the game runs.
        self._choices: dict[ArgumentKind, Collection[str]] = {
            ArgumentKind.DIGIT: tuple("0123456789"),
            ArgumentKind.SETTING: actions.ADJUSTMENTS,
            ArgumentKind.RULES: [*BUILT_IN, *self._sections["rulesets"].values],
            ArgumentKind.PROFILE: source.profiles,
            ArgumentKind.WINDOW: self._sections["windows"].values,
            ArgumentKind.TOPIC: self._sections["topics"].values,
        }

    def read_libraries(self) -> None:
        """Read every named colour, font, sprite and so on, to check unused ones too."""
        for section in LIBRARIES:
            for name, node in self._sections[section].values.items():
                self._entry(section, name, node)

    def _skin_converters(self) -> dict[object, Convert]:
        """Map each skin-specific type to the function that reads it from a node."""
        from_libraries: dict[object, Convert] = {
            library.kind: partial(self._named_or_written, section)
            for section, library in LIBRARIES.items()
        }
        stretch = Between(1, assets.MAX_STRETCH)
        return {
            **from_libraries,
            Path: self._file,
            Point: partial(self.numbers, Point, limits=_ANYWHERE),
            Area: partial(self.numbers, Area, limits=_ANYWHERE),
            Size: partial(self.numbers, Size, limits=Between(1, MAX_SCREEN)),
            Margins: partial(self.numbers, Margins, limits=Between(0, MAX_SCREEN)),
            assets.Factor: partial(self.numbers, Size, limits=stretch),
            assets.Rows: self._rows,
            Action: self._action,
            KeyName: partial(self.parsed, actions.parse_key),
            Condition: partial(self.parsed, parse_condition),
            Template: self._template,
            RichText: self._text_with_links,
            WindowSpec: self._window,
            WindowName: partial(self._name, ArgumentKind.WINDOW),
            RulesName: partial(self._name, ArgumentKind.RULES),
            SoundName: partial(read_sound_name, self),
        }

    def _all_rules(self) -> dict[str, Rules]:
        """Return the built-in rules, and those that the skin writes."""
        section = self._sections["rulesets"]
        written: dict[str, RuleSet] = self.read(dict[str, RuleSet], section)
        own = {name: Rules(name, *values) for name, values in written.items()}
        for name, rules in own.items():
            if cause := why_impossible(rules):
                self.problems.add(section.values[name].where, cause)
        return BUILT_IN | own

    # The libraries

    def _named_or_written(self, section: str, node: Node) -> Any:
        """Read a value that is given inline, or by its name in the skin's `section`."""
        try:
            if isinstance(node, Scalar) and not node.is_blank:
                return self._reference(section, node)
            if section in self._makers:
                return self._makers[section](node)
            return self.record(LIBRARIES[section].kind, node)
        except Invalid:
            return _STAND_INS[section]

    def _reference(self, section: str, node: Scalar) -> Any:
        """Return what a name refers to. `pegs/2` is one frame of a sprite."""
        name, frame = node.text, ""
        if section == "sprites":
            name, _, frame = node.text.partition("/")
        if name not in self._sections[section].values:
            return self._outside_library(section, name, node)
        value = self._entry(section, name, node)
        self.used_names.add((section, name))
        return self._one_frame(value, name, frame, node) if frame else value

    def _outside_library(self, section: str, name: str, node: Node) -> Colour | Font:
        """Resolve a name that the skin lacks, as a hex colour or a shipped font."""
        if section == "palette":
            return self._colour(node)
        shipped = assets.shipped_fonts() if section == "fonts" else {}
        if name in shipped:
            return assets.make_font(assets.FontSource(shipped[name]))
        choices = [*self._sections[section].values, *shipped]
        raise self.refuse(node, unknown(LIBRARIES[section].noun, name, choices))

    def _one_frame(self, sprite: Sprite, name: str, frame: str, node: Node) -> Sprite:
        count = len(sprite.frames)
        if frame not in (str(number) for number in range(1, count + 1)):
            cause = f"'{name}' has frames 1 to {count}, not '{brief(frame)}'"
            raise self.refuse(node, cause)
        return Sprite((sprite.frames[int(frame) - 1],), sprite.hotspot)

    def _entry(self, section: str, name: str, user: Node) -> Any:
        """Return the value that `section` defines under `name`, with caching.

        `user` is the YAML node that refers to it, where a circular reference is
        reported.
        """
        key = section, name
        is_circle = key in self._resolving
        if is_circle or len(self._resolving) > MAX_REFERENCE_DEPTH:
            chain = " -> ".join(each for _, each in (*self._resolving, key))
            fault = "go in a circle" if is_circle else "are chained past the limit"
            raise self.refuse(user, f"these names {fault}: {chain}")
        if key not in self._resolved:
            node = self._sections[section].values[name]
            self._resolving.append(key)
            value = self._named_or_written(section, node)
            self._resolving.pop()
            is_new_font = section == "fonts" and isinstance(node, Map)
            self._resolved[key] = value.called(name) if is_new_font else value
        return self._resolved[key]

    # Colours, fonts, sprites and styles

    def _colour(self, node: Node) -> Colour:
        text = self.scalar(node, "a colour").strip()
        found = _HEX.fullmatch(text)
        if not found:
            cause = unknown("colour", text, self._sections["palette"].values)
            raise self.refuse(node, f'{cause}; or write "#RRGGBB"')
        long, short = found.groups()
        digits = long or "".join(digit * 2 for digit in short)
        colour = Colour(int(digits, 16))
        self.colour_places.setdefault(colour, node.where)
        return colour

    def _file(self, node: Node) -> Path:
        """Return the path for a node that names a file or a shipped font."""
        name = self.text(node)
        shipped = assets.shipped_fonts().get(name)
        if shipped and not (node.where.file.parent / name).exists():
            return shipped
        return self._family.locate(self, node)

    def _asset(self, make: Callable[[Any], Any], kind: type, node: Node) -> Any:
        """Read a font's or sprite's definition as `kind`, and build it with `make`."""
        source: Any = self.record(kind, node)
        file = node_at(node, "file")
        if file and source.file is None and not getattr(source, "rows", None):
            raise Invalid  # its fault has been reported
        try:
            return make(source)
        except ValueError as error:
            refusal = self.refuse(file or node, str(error))
            if isinstance(error.__cause__, Undecodable):
                raise _Costly from error
            raise refusal from error

    def _font(self, node: Node) -> Font:
        font: Font = self._asset(assets.make_font, assets.FontSource, node)
        if font.unknown_charset:
            where = (node_at(node, "file") or node).where
            cause = (
                f"the font {font.name} has the unknown charset {font.unknown_charset}"
            )
            self.warnings.append((where, f"{cause}; Unicode stands in"))
        return font

    def _one_picture(self, node: Node) -> Map:
        """Return a sprite's keys, with a clash between `file` and `rows` resolved.

        If the two come from different skins, the one from the ancestor is dropped.
        """
        written = self.mapping(node)
        if not {"file", "rows"} <= written.values.keys():
            return written
        age_of_file = self._family.generation(written.keys["file"])
        age_of_rows = self._family.generation(written.keys["rows"])
        if age_of_file == age_of_rows:
            return written
        return written.without("file" if age_of_file > age_of_rows else "rows")

    def _sprite(self, node: Node) -> Sprite:
        if self._pixels > MAX_SKIN_PIXELS:
            raise Invalid
        make = partial(assets.make_sprite, notes=self.notes)
        written = self._one_picture(node)
        try:
            sprite: Sprite = self._asset(make, assets.SpriteSource, written)
        except _Costly:
            self._pixels += MAX_PIXELS
            raise
        self._pixels += sprite.size.width * sprite.size.height * len(sprite.frames)
        if self._pixels > MAX_SKIN_PIXELS:
            limit = f"the limit of {MAX_SKIN_PIXELS} pixels"
            raise self.refuse(node, f"the sprites have more than {limit} in all")
        for colour in sprite.frames[0].colours:
            self.colour_places.setdefault(colour, node.where)
        return sprite

    def _rows(self, node: Node) -> str:
        """Read the rows of a drawn sprite, from a list or from one text."""
        if isinstance(node, Items):
            return "\n".join(self.read(tuple[str, ...], node))
        return self.text(node)

    def _style(self, node: Node) -> Style:
        """Read a style: a list of layers, or of names of other styles to include."""
        layers: list[Layer] = []
        items = node.items if isinstance(node, Items) else (node,)
        for item in items:
            if isinstance(item, Scalar) and not item.is_blank:
                layers += self.read(Style, item).layers
            else:
                layers.append(self.attempt(Layer, item, Layer()))
            if len(layers) > MAX_LAYERS:
                raise self.refuse(node, f"more than the limit of {MAX_LAYERS} layers")
        return Style(tuple(layers))

    # Windows, texts and actions

    def _window(self, node: Node) -> WindowSpec:
        places = {
            id_: self.record(Place, widget.only(*Place._fields))
            for id_, widget in entries_of(node_at(node, "widgets")).items()
            if isinstance(widget, Map)
        }
        return self.record(WindowSpec, node, places=places)

    def _template(self, node: Node) -> str:
        """Read a text, or a list of its singular and its plural."""
        if not (isinstance(node, Items) and len(node.items) == 2):
            return self._text_with_values(node)
        singular, plural = (self._text_with_values(item) for item in node.items)
        return with_forms(plural, USUAL_PLURAL, [singular, plural])

    def _text_with_values(self, node: Node) -> str:
        """Read a text, and check that each {placeholder} in it is a `ValueName`."""
        text = self.text(node)
        for name in PLACEHOLDER.findall(text):
            if name not in _VALUE_NAMES:
                raise self.refuse(node, unknown("value", name, _VALUE_NAMES))
        return text.rstrip("\n")

    def _text_with_links(self, node: Node) -> str:
        """Read a text of help, each of whose links must lead to a topic."""
        text = self.text(node)
        for _words, topic in LINK.findall(text):
            if not self._is_left_over(ArgumentKind.TOPIC, topic, node):
                self._require_known(ArgumentKind.TOPIC, topic, node)
        return text.rstrip("\n")

    def _action(self, node: Node) -> Action:
        text = " ".join(self.scalar(node, "an action").split())
        word, _, argument = text.partition(" ")
        if word.lower() in RETIRED_ACTIONS:
            return RETIRED_ACTIONS[word.lower()]
        try:
            name = ActionName(word.lower())
        except ValueError:
            raise self.refuse(node, unknown("action", word, ActionName)) from None
        kind = ARGUMENT_KINDS.get(name)
        if kind is None:
            if argument:
                raise self.refuse(node, f"write '{name}' alone")
            return Action(name)
        if not argument:
            raise self.refuse(node, f"write '{name} {kind.upper()}'")
        can_be_deleted = kind in (ArgumentKind.TOPIC, ArgumentKind.WINDOW)
        if can_be_deleted and self._is_left_over(kind, argument, node):
            return Action(ActionName.NOTHING)
        return Action(name, self._argument(kind, argument, node))

    def _argument(self, kind: ArgumentKind, text: str, node: Node) -> str:
        """Check an action's argument, and return it in its standard spelling."""
        if kind == ArgumentKind.SKIN and not re.fullmatch(r"\w[\w .-]*", text):
            cause = "a skin can switch only to a listed skin, by its name"
            raise self.refuse(node, cause)
        if kind == ArgumentKind.LANGUAGE:
            return text.lower()
        if kind == ArgumentKind.PROFILE:
            text = str(parse_size(text) or text)
        if kind in self._choices:
            text = spelt_as(text, self._choices[kind])
            self._require_known(kind, text, node)
        return text

    def _name(self, kind: ArgumentKind, node: Node) -> str:
        """Read the name of a window or of rules, in any letter case."""
        return self._argument(kind, self.text(node), node)

    def _is_left_over(self, kind: ArgumentKind, name: str, node: Node) -> bool:
        """Return whether an inherited node refers to a deleted help topic or window."""
        choices = self._choices[kind]
        is_gone = spelt_as(name, choices) not in choices
        return is_gone and self._family.is_inherited(node.where)

    def _require_known(self, kind: ArgumentKind, name: str, node: Node) -> None:
        if name not in self._choices[kind]:
            raise self.refuse(node, unknown(kind, name, self._choices[kind]))
