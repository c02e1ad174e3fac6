"""Reads and checks language files."""

import re
from contextlib import suppress
from pathlib import Path

from retro.content.files import (
    PACKAGE,
    find,
    is_absolute,
    is_inside,
    is_printable,
    read_limited,
)
from retro.content.graphics.bdf import MAX_FONT_BYTES, parse_bdf, subset_of
from retro.content.graphics.font import Face
from retro.content.language import ANY_SKIN, ENGLISH, Language
from retro.content.problems import InputError, Problems, brief, cause_of, unknown
from retro.content.renamed_texts import with_renamed
from retro.content.skin.schema.model import LINK
from retro.content.templates import (
    PLACEHOLDER,
    USUAL_PLURAL,
    forms_of,
    plural_rule,
    with_forms,
)
from retro.content.yaml.files import read_yaml
from retro.content.yaml.nodes import Items, Map, Node, Scalar, is_empty_section, is_null
from retro.content.yaml.schema import Invalid, Reader

HEADING, HEADING_KEYS = "language", ("name", "plural", "font")
MOST_GROWTH = 4  # times the English text's length, with some more for very short ones
LONGEST_NAME, LONGEST_RULE, MOST_FORMS, MOST_FONTS = 24, 1000, 6, 4


def read_language(
    code: str, general: Path | None, own: dict[str, Path], also_shown: str = ""
) -> Language:
    """`own` are the files of skins. A broken one of those is passed over, and `skins check` tells of it."""
    language = Language(code, Language().name if code == ENGLISH else "")
    if general:
        language = with_file(language, general, ANY_SKIN, also_shown)
    for skin, file in own.items():
        with suppress(InputError):
            language = with_file(language, file, skin.lower(), also_shown)
    return language._replace(name=language.name or code)


def with_file(
    language: Language, file: Path, skin: str = ANY_SKIN, also_shown: str = ""
) -> Language:
    """Raise InputError with every problem."""
    problems = Problems()
    root, reader = read_yaml(file, problems), _LanguageReader(problems, language, skin)
    if root:
        reader.read_all(root, file, also_shown)
    problems.raise_any()
    return reader.language


class _LanguageReader(Reader):
    def __init__(self, problems: Problems, under: Language, skin: str) -> None:
        super().__init__(problems)
        copies = {name: dict(texts) for name, texts in under.by_skin.items()}
        self.language = under._replace(
            by_skin=copies, faces=dict(under.faces), places=dict(under.places)
        )
        self._skin, self._rule, self._count, self._stated = skin, under.plural, 0, 0

    def read_all(self, root: Map, file: Path, also_shown: str) -> None:
        heading = root.values.get(HEADING)
        keys = self._heading(heading) if isinstance(heading, Map) else {}
        name = self.language.name or self._short(keys.get("name"), LONGEST_NAME)
        self._read_rule(keys.get("plural"))
        for english, node in (
            root.without(HEADING) if isinstance(heading, Map) else root
        ).values.items():
            for skin, written in self._by_skin(node).items():
                with suppress(Invalid):
                    self.language.by_skin.setdefault(skin, {})[english] = (
                        self._translation(english, written)
                    )
        for skin, texts in (
            self.language.by_skin.items() if not file.is_relative_to(PACKAGE) else ()
        ):
            self.language.by_skin[skin] = with_renamed(texts)
        rule = self._rule if self._skin == ANY_SKIN else self.language.plural
        self.language = self.language._replace(
            name=name, plural=rule, files=(*self.language.files, file)
        )
        fonts = self._by_skin(keys["font"]) if "font" in keys else {}
        if len(fonts) > MOST_FONTS:
            self.refuse(keys["font"], f"more than the limit of {MOST_FONTS} fonts")
        for skin, node in fonts.items() if not self.problems else ():
            with suppress(Invalid):
                self.language.faces[skin] = self._face(node, name + also_shown)

    def _heading(self, heading: Map) -> dict[str, Node]:
        for key in heading.values.keys() - HEADING_KEYS:
            self.problems.add(heading.keys[key], unknown("key", key, HEADING_KEYS))
        return {key: node for key, node in heading.values.items() if not _is_open(node)}

    def _short(self, node: Node | None, limit: int) -> str:
        text = " ".join(self.attempt(str, node, "").split())
        if node and len(text) > limit:
            self.refuse(node, f"longer than the limit of {limit} characters")
            return ""
        return text

    def _read_rule(self, node: Node | None) -> None:
        """A whole `Plural-Forms` line of gettext's will do too."""
        line = self._short(node, LONGEST_RULE)
        self._rule = (
            re.split(r"plural *=", line)[-1].partition(";")[0].strip() or self._rule
        )
        stated = re.search(
            r"nplurals *= *([1-6])\b", line
        )  # it may count a form for fractions
        try:
            self._count = 1 + max(
                map(plural_rule(self._rule), (*range(201), 1000, 1_000_000))
            )
            self._stated = int(stated[1]) if stated else 0
            if not 1 <= self._count <= MOST_FORMS:
                raise ValueError(f"it must give 0 to {MOST_FORMS - 1}")
        except (ValueError, ArithmeticError, SyntaxError) as error:
            assert node
            self.refuse(
                node,
                f"not a plural rule as gettext writes them, such as '{USUAL_PLURAL}': {error}",
            )
            self._rule, self._count = USUAL_PLURAL, 0

    def _by_skin(self, node: Node) -> dict[str, Node]:
        written = node.values if isinstance(node, Map) else {ANY_SKIN: node}
        return {
            self._skin if skin.lower() == ANY_SKIN else skin.lower(): each
            for skin, each in written.items()
            if not _is_open(each)
            and self._skin in (ANY_SKIN, skin.lower().replace(ANY_SKIN, self._skin))
        }

    def _translation(self, english: str, node: Node) -> str:
        if not (isinstance(node, Items) and PLACEHOLDER.search(english)):
            return self._form(english, node)
        if self._count and not self._count <= len(node.items) <= max(
            self._count, self._stated
        ):
            cause = f"the plural rule '{brief(self._rule)}' needs {self._count} forms, not {len(node.items)}"
            raise self.refuse(node, f"{cause}; the rule is 'plural', under '{HEADING}'")
        return with_forms(
            english, self._rule, [self._form(english, item) for item in node.items]
        )

    def _form(self, english: str, node: Node) -> str:
        if isinstance(node, Map) and any(map(is_empty_section, node.values.values())):
            raise self.refuse(node, "text with { needs quotes")
        text = self.text(node).rstrip("\n")
        if fault := _fault(english, text):
            raise self.refuse(node, fault)
        self.language.places.setdefault(text, node.where)
        return text

    def _face(self, node: Node, also_shown: str) -> Face:
        name, folder = self.text(node), node.where.file.parent
        if (
            is_absolute(name)
            or not is_printable(name)
            or not is_inside(path := find(folder, name), [folder])
        ):
            raise self.refuse(
                node, f"'{brief(name)}' is outside the folder of this file; copy it in"
            )
        shown = set(also_shown).union(*self.language.places)
        try:
            face = parse_bdf(subset_of(read_limited(path, MAX_FONT_BYTES), shown))
        except (OSError, ValueError) as error:
            raise self.refuse(node, f"{brief(name)}: {cause_of(error)}") from error
        self.language = self.language._replace(files=(*self.language.files, path))
        return face


def written_form(text: str) -> str | list[str]:
    """As a language file has it."""
    return text if forms_of(text) == [text] else forms_of(text)


def _is_open(node: Node) -> bool:
    """Not filled in yet."""
    is_in_empty_quotes = isinstance(node, Scalar) and not (node.text or node.bare)
    return is_null(node) or is_empty_section(node) or is_in_empty_quotes


def _fault(english: str, text: str) -> str | None:
    if strange := set(PLACEHOLDER.findall(text)) - set(PLACEHOLDER.findall(english)):
        return f"the English text has no {{{min(strange)}}}; leave the names in braces as they are"
    if strange := {topic for _, topic in LINK.findall(text)} - {
        topic for _, topic in LINK.findall(english)
    }:
        advice = "translate only the words in [square brackets]"
        return f"the English text has no link to '{min(strange)}'; {advice}"
    if len(text) > (limit := MOST_GROWTH * len(english) + 100):
        return f"longer than the limit of {limit} characters for this text"
    return "it holds a control character" if re.search("[\x01-\x03]", text) else None
