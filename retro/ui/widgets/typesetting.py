"""Breaks the text of a help topic into lines of words, links and pictures."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from retro.content.graphics.font import Font
from retro.content.graphics.line_breaks import may_break, pieces_of
from retro.content.skin.schema.model import LINK, PICTURES

# The groups are the space before it, a link's label and topic, and a plain word.
_WORD = rf"([ \t]*)(?:{LINK.pattern}|([^ \t\[]+|\[))"


class Run(NamedTuple):
    """A piece of a line: plain words, a link, or the picture of a peg or a key."""

    x: int
    text: str
    topic: str = ""  # that it links to
    picture: str = ""  # a colour's digit, or a key's name


class Page(NamedTuple):
    """The width, fonts and other settings that control how a help text is wrapped."""

    width: int
    font: Font
    link_font: Font
    columns: bool  # a meaning goes beside its term, and not below it
    peg_width: int
    key_width: int


class _Paragraph(NamedTuple):
    """A paragraph of help, split into its leading pictures and term, and its body."""

    head: list[Run]  # its pictures and its term
    head_width: int
    has_term: bool
    body: str


class _Word(NamedTuple):
    """A word or a link, which is never split between lines."""

    text: str
    topic: str  # that it links to
    follows_space: bool
    may_begin_line: bool
    width: int


@lru_cache(maxsize=8)
def typeset(source: str, page: Page) -> list[list[Run]]:
    """Break a text into lines. Each line of the source is a paragraph.

    A paragraph may begin with pictures. In `term | meaning`, the meaning is indented.
    """
    paragraphs = [_parse(paragraph, page) for paragraph in source.split("\n")]
    gap = page.font.width("nn")
    term_widths = (each.head_width for each in paragraphs if each.has_term)
    column = min(page.width // 2, max(term_widths, default=0) + gap)
    lines: list[list[Run]] = []
    for paragraph in paragraphs:
        if not paragraph.has_term:
            starts_below = paragraph.head_width > page.width // 2
            indent = 0 if starts_below else paragraph.head_width
        elif page.columns:
            starts_below = paragraph.head_width > column
            indent = column
        else:
            starts_below = True
            indent = gap
        lines.append(paragraph.head)
        if starts_below:
            lines.append([])
        _flow(lines, paragraph.body, indent, page)
    return lines


def _parse(paragraph: str, page: Page) -> _Paragraph:
    """Split a paragraph into its head (leading pictures and term) and its body."""
    words = PICTURES.sub("", paragraph)
    head = []
    x = 0
    for name in re.findall(r"\w+", paragraph.removesuffix(words)):
        head.append(Run(x, "", picture=name))
        x += page.peg_width if name.isdigit() else page.key_width
        x += page.font.width(" ")
    term, _, body = words.rpartition(" | ")
    if term:
        head.append(Run(x, term))
        x += page.font.width(term)
    return _Paragraph(head, head_width=x, has_term=bool(term), body=body)


def _flow(lines: list[list[Run]], body: str, indent: int, page: Page) -> None:
    """Append the words of `body` to `lines`, starting new lines as they fill up."""
    x = indent
    space_width = page.font.width(" ")
    words = list(_words(body, page.width - indent, page))
    for word, needed in zip(words, _widths_to_next_break(words), strict=True):
        space = " " if word.follows_space else ""
        gap = space_width if space else 0
        if x + gap + needed > page.width and x > indent and word.may_begin_line:
            lines.append([])
            x = indent
            gap = 0
        line = lines[-1]
        joins_last_run = x > indent and not word.topic and not line[-1].topic
        if joins_last_run:
            line[-1] = Run(line[-1].x, line[-1].text + space + word.text)
        else:
            line.append(Run(x + gap, word.text, word.topic))
        x += gap + word.width


def _widths_to_next_break(words: list[_Word]) -> list[int]:
    """Return the width from each word's start to the next allowed line break."""
    widths = [word.width for word in words]
    for index in range(len(words) - 1, 0, -1):
        if not words[index].may_begin_line:
            widths[index - 1] += widths[index]
    return widths


def _words(body: str, room: int, page: Page) -> Iterator[_Word]:
    """Yield words and links. A word wider than a line is split into letters."""
    before = " "
    for space, label, topic, word in re.findall(_WORD, body):
        follows_space = bool(space)
        font = page.link_font if topic else page.font
        for text in (label,) if topic else pieces_of(word):
            width = font.width(text)
            if topic or width <= room:
                may_begin_line = follows_space or may_break(before, text[0])
                yield _Word(text, topic, follows_space, may_begin_line, width)
            else:
                for letter in text:
                    yield _Word(letter, "", follows_space, True, font.width(letter))
                    follows_space = False
            follows_space = False
            before = text[-1]
