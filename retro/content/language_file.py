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
    form_for_fractions,
    forms_of,
    plural_rule,
    with_forms,
)
from retro.content.yaml.files import read_yaml
from retro.content.yaml.nodes import Items, Map, Node, Scalar, is_empty_section, is_null
from retro.content.yaml.schema import Invalid, Reader

HEADING = "language"
HEADING_KEYS = ("name", "plural", "decimal", "font")
DECIMAL_MARKS = (".", ",")
MOST_GROWTH = 4  # times the English text's length, with some more for very short ones
LONGEST_NAME = 24
LONGEST_RULE = 1000
MOST_FORMS = 6
MOST_FONTS = 4
# A plural rule is tried on these, to find how many forms it needs.
_SAMPLE_NUMBERS = (*range(201), 1000, 1_000_000)


def read_language(
    code: str, general: Path | None, own: dict[str, Path], also_shown: str = ""
) -> Language:
    """Read a language from its general file and from the skins' own language files.

    `own` maps skin names to their files. A skin's broken file is skipped here, and
    `skins check` reports it.
    """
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
    """Return a language with the contents of one more language file merged in.

    The file applies to the named skin, or by default to all skins. Raise InputError
    with every problem.
    """
    problems = Problems()
    root = read_yaml(file, problems)
    reader = _LanguageReader(problems, language, skin)
    if root:
        reader.read_all(root, file, also_shown)
    problems.raise_any()
    return reader.language


class _LanguageReader(Reader):
    """Reads one language file, and merges it into a copy of a `Language`."""

    def __init__(self, problems: Problems, under: Language, skin: str) -> None:
        super().__init__(problems)
        self.language = under._replace(
            by_skin={name: dict(texts) for name, texts in under.by_skin.items()},
            faces=dict(under.faces),
            places=dict(under.places),
        )
        self._skin = skin
        self._rule = under.plural
        self._forms_needed = 0  # it stays 0 if the rule is broken
        self._most_forms = 0  # the rule or `nplurals` may add one for fractions

    def read_all(self, root: Map, file: Path, also_shown: str) -> None:
        """Read the file's `language` section, its translations and its fonts.

        The fonts come last, since they keep only the glyphs that the translations use.
        """
        heading = root.values.get(HEADING)
        keys: dict[str, Node] = {}
        # If it is not a map, the key is just the word "language" to be translated.
        if isinstance(heading, Map):
            keys = self._heading_keys(heading)
            root = root.without(HEADING)
        name = self.language.name or self._short(keys.get("name"), LONGEST_NAME)
        self._read_rule(keys.get("plural"))
        if "decimal" in keys:
            self._read_decimal_mark(keys["decimal"])
        self._read_translations(root)
        if not file.is_relative_to(PACKAGE):
            for skin, texts in self.language.by_skin.items():
                self.language.by_skin[skin] = with_renamed(texts)
        rule = self._rule if self._skin == ANY_SKIN else self.language.plural
        self.language = self.language._replace(
            name=name, plural=rule, files=(*self.language.files, file)
        )
        if "font" in keys:
            self._read_fonts(keys["font"], name + also_shown)

    def _heading_keys(self, heading: Map) -> dict[str, Node]:
        """Return the non-empty keys of the `language` section. Report unknown keys."""
        for key in heading.values.keys() - HEADING_KEYS:
            self.problems.add(heading.keys[key], unknown("key", key, HEADING_KEYS))
        return {
            key: node for key, node in heading.values.items() if not _is_unfilled(node)
        }

    def _short(self, node: Node | None, limit: int) -> str:
        """Return a node's text as one line, or "" if it is missing or too long."""
        text = " ".join(self.attempt(str, node, "").split())
        if node and len(text) > limit:
            self.refuse(node, f"longer than the limit of {limit} characters")
            return ""
        return text

    def _read_rule(self, node: Node | None) -> None:
        """Read the plural rule, given alone or as a gettext `Plural-Forms` line."""
        line = self._short(node, LONGEST_RULE)
        expression, _, _ = re.split(r"plural *=", line)[-1].partition(";")
        self._rule = expression.strip() or self._rule
        stated = re.search(r"nplurals *= *([1-6])\b", line)
        try:
            self._forms_needed = _count_forms(self._rule)
            self._most_forms = max(
                self._forms_needed,
                form_for_fractions(self._rule) + 1,
                int(stated[1]) if stated else 0,
            )
        except (ValueError, ArithmeticError, SyntaxError) as error:
            assert node
            self.refuse(
                node,
                "not a plural rule as gettext writes them, "
                f"such as '{USUAL_PLURAL}': {error}",
            )
            self._rule = USUAL_PLURAL

    def _read_decimal_mark(self, node: Node) -> None:
        """Read the decimal mark. Of several files, the first one sets it."""
        mark = self.attempt(str, node, ".")
        if mark not in DECIMAL_MARKS:
            self.refuse(node, 'expected "." or ","')
        elif not self.language.files:
            self.language = self.language._replace(decimal=mark)

    def _read_translations(self, lines: Map) -> None:
        for english, node in lines.values.items():
            for skin, written in self._by_skin(node).items():
                with suppress(Invalid):
                    text = self._translation(english, written)
                    self.language.by_skin.setdefault(skin, {})[english] = text

    def _read_fonts(self, node: Node, also_shown: str) -> None:
        fonts = self._by_skin(node)
        if len(fonts) > MOST_FONTS:
            self.refuse(node, f"more than the limit of {MOST_FONTS} fonts")
        if self.problems:
            return
        for skin, name in fonts.items():
            with suppress(Invalid):
                self.language.faces[skin] = self._face(name, also_shown)

    def _by_skin(self, node: Node) -> dict[str, Node]:
        """Map skins' names to the value that a node gives for each.

        In a skin's own language file, values for other skins are ignored.
        """
        written = node.values if isinstance(node, Map) else {ANY_SKIN: node}
        forms = {}
        for name, form in written.items():
            skin = name.lower()
            is_allowed = self._skin == ANY_SKIN or skin in (ANY_SKIN, self._skin)
            if is_allowed and not _is_unfilled(form):
                forms[self._skin if skin == ANY_SKIN else skin] = form
        return forms

    def _translation(self, english: str, node: Node) -> str:
        """Read one text, or a list of its plural forms."""
        if not (isinstance(node, Items) and PLACEHOLDER.search(english)):
            return self._form(english, node)
        needed = self._forms_needed
        given = len(node.items)
        if needed and not needed <= given <= self._most_forms:
            raise self.refuse(
                node,
                f"the plural rule '{brief(self._rule)}' needs {needed} forms, "
                f"not {given}; the rule is 'plural', under '{HEADING}'",
            )
        forms = [self._form(english, item) for item in node.items]
        return with_forms(english, self._rule, forms)

    def _form(self, english: str, node: Node) -> str:
        """Read and check one translated text, and record its position in the file."""
        if isinstance(node, Map) and any(map(is_empty_section, node.values.values())):
            raise self.refuse(node, "text with { needs quotes")
        text = self.text(node).rstrip("\n")
        if fault := _fault(english, text):
            raise self.refuse(node, fault)
        self.language.places.setdefault(text, node.where)
        return text

    def _face(self, node: Node, also_shown: str) -> Face:
        """Read a font, with only the glyphs of the translations and `also_shown`."""
        path = self._font_path(node)
        shown = set(also_shown).union(*self.language.places)
        try:
            face = parse_bdf(subset_of(read_limited(path, MAX_FONT_BYTES), shown))
        except (OSError, ValueError) as error:
            name = brief(self.text(node))
            raise self.refuse(node, f"{name}: {cause_of(error)}") from error
        self.language = self.language._replace(files=(*self.language.files, path))
        return face

    def _font_path(self, node: Node) -> Path:
        name = self.text(node)
        folder = node.where.file.parent
        if is_printable(name) and not is_absolute(name):
            path = find(folder, name)
            if is_inside(path, [folder]):
                return path
        raise self.refuse(
            node, f"'{brief(name)}' is outside the folder of this file; copy it in"
        )


def written_form(text: str) -> str | list[str]:
    """Return a translation as it appears in YAML: a string, or a list of plurals."""
    forms = forms_of(text)
    return text if forms == [text] else forms


def _count_forms(rule: str) -> int:
    """Return how many forms a plural rule needs. Raise ValueError for too many."""
    count = 1 + max(map(plural_rule(rule), _SAMPLE_NUMBERS))
    if not 1 <= count <= MOST_FORMS:
        raise ValueError(f"it must give 0 to {MOST_FORMS - 1}")
    return count


def _is_unfilled(node: Node) -> bool:
    is_in_empty_quotes = isinstance(node, Scalar) and not (node.text or node.bare)
    return is_null(node) or is_empty_section(node) or is_in_empty_quotes


def _fault(english: str, text: str) -> str | None:
    """Say what is wrong with a translation, if anything."""
    strange_names = set(PLACEHOLDER.findall(text)) - set(PLACEHOLDER.findall(english))
    if strange_names:
        advice = "leave the names in braces as they are"
        return f"the English text has no {{{min(strange_names)}}}; {advice}"
    strange_topics = _linked_topics(text) - _linked_topics(english)
    if strange_topics:
        advice = "translate only the words in [square brackets]"
        return f"the English text has no link to '{min(strange_topics)}'; {advice}"
    limit = MOST_GROWTH * len(english) + 100
    if len(text) > limit:
        return f"longer than the limit of {limit} characters for this text"
    if re.search("[\x01-\x03]", text):
        return "it holds a control character"
    return None


def _linked_topics(text: str) -> set[str]:
    return {topic for _, topic in LINK.findall(text)}
