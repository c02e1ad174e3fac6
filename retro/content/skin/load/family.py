"""Reads the files of a skin and of the skins that it extends. It reads nothing outside their folders."""

import os
import re
from functools import partial
from pathlib import Path

from retro.content.files import entries, find, is_absolute, is_inside, is_printable
from retro.content.problems import Problems, Where, brief, suggestion, unknown
from retro.content.skin.catalogue import PLAIN, Catalogue, Entry
from retro.content.skin.schema.model import FORMAT
from retro.content.yaml.files import read_yaml
from retro.content.yaml.nodes import Items, Map, Node, Scalar, empty, is_null, merge
from retro.content.yaml.schema import Reader

MAX_CHAIN = 8
MAX_INCLUDES = 8


class Family:
    """With `outline`, included files stay unread: enough to list a skin, and much quicker.

    `files` receives every file that is read or looked for, even if the skin turns out to be broken.
    """

    def __init__(
        self,
        entry: Entry,
        catalogue: Catalogue,
        *,
        outline: bool = False,
        files: set[Path] | None = None,
    ) -> None:
        self.entry, self.problems = entry, Problems()
        self.chain: list[Entry] = []  # the skin, its parent, and so on
        self.old_files: set[Path] = set()  # those in format 1
        self._files = set() if files is None else files
        self._catalogue, self._outline = catalogue, outline
        self._parsed: dict[Path, tuple[Map | None, Problems]] = {}
        self._located: dict[tuple[Path, str], Path] = {}
        self._generation_of: dict[Path, int] = {}
        self.generations = self._generations(
            entry
        )  # what each skin writes, the oldest first

    @property
    def lineage(self) -> tuple[str, ...]:
        return tuple(entry.name for entry in self.chain)

    def read(self, file: Path, problems: Problems) -> Map:
        if file not in self._parsed:
            self._files.add(file)
            self._parsed[file] = read_yaml(file, found := Problems()), found
        root, found = self._parsed[file]
        problems.add_all(found)
        if root is None:
            raise problems.error()
        return root

    def locate(self, reader: Reader, node: Node) -> Path:
        """The file that a node names, relative to the file that holds the node."""
        name = reader.text(node)
        if found := self._located.get(
            (node.where.file, name)
        ):  # each layout asks again
            return found
        folders = (
            [PLAIN.parent]
            if node.where.file == PLAIN
            else [entry.file.parent for entry in self.chain]
        )
        absolute = not is_printable(name) or is_absolute(name)
        if absolute or not is_inside(
            path := find(node.where.file.parent, name), folders
        ):
            raise reader.refuse(
                node, f"'{brief(name)}' is outside the skin's folder; copy it in"
            )
        self._files.add(path)
        if not os.path.exists(path):
            guess = suggestion(
                path.name, [other.name for other in entries(path.parent)]
            )
            raise reader.refuse(
                node, f"'{brief(name)}' is missing from the folder of this file{guess}"
            )
        self._located[node.where.file, name] = path
        return path

    def generation(self, where: Where) -> int:
        """Whose file this is: 0 for the skin's own, 1 for its parent's, and so on."""
        if where.file not in self._generation_of:
            holds = [
                where.file.is_relative_to(entry.file.parent) for entry in self.chain
            ]
            self._generation_of[where.file] = [*holds, True].index(True)
        return self._generation_of[where.file]

    def with_includes(self, root: Map, problems: Problems) -> Map:
        include = root.values.get("include")
        if include is None or is_null(include) or self._outline:
            return root.without("include")
        names = include.items if isinstance(include, Items) else (include,)
        if len(names) > MAX_INCLUDES:
            raise problems.stop(
                include.where, f"more than the limit of {MAX_INCLUDES} included files"
            )
        under, reader = empty(root.where.file), Reader(problems)
        reader.converters[Path] = partial(self.locate, reader)
        for name in names:
            path: Path | None = reader.attempt(Path, name, None)
            if path is None:
                raise problems.error()
            if include.where.file in self.old_files:
                self.old_files.add(path)
            under = merge(under, self.read(path, problems))
        return merge(under, root.without("include"))

    def _generations(self, entry: Entry) -> list[Map]:
        self.chain.append(entry)
        stop = self.problems.stop
        if not is_inside(entry.file, [entry.file.parent]):
            raise stop(
                Where(entry.file),
                "is a link to a file outside the skin's folder; copy it in",
            )
        own = self.read(entry.file, self.problems)
        if not own.values:
            raise stop(
                Where(entry.file),
                "it is empty; 'retropegs skins new' writes a skin to start from",
            )
        self._check_format(own, entry)
        extends = own.values.get("extends")
        ancestors = (
            self._generations(self._parent(extends))
            if extends and not is_null(extends)
            else []
        )
        return [
            *ancestors,
            self.with_includes(own.without("format", "extends"), self.problems),
        ]

    def _check_format(self, root: Map, entry: Entry) -> None:
        node = root.values.get("format")
        text = node.text.strip().removesuffix(".0") if isinstance(node, Scalar) else ""
        if node is None:
            self.problems.add(
                root.where, f"'format' is missing; add 'format: {FORMAT}'"
            )
        elif re.fullmatch("[0-9]{1,9}", text) and int(text) > FORMAT:
            cause = f"skin '{entry.name}' has format {text}, and this release reads up to format {FORMAT}"
            raise self.problems.stop(node.where, f"{cause}; it needs a newer retropegs")
        elif text == "1":
            self.old_files.add(entry.file)
        elif text != str(FORMAT):
            self.problems.add(node.where, f"expected 'format: {FORMAT}'")

    def _parent(self, node: Node) -> Entry:
        name, stop = (
            Reader(self.problems).attempt(str, node, ""),
            partial(self.problems.stop, node.where),
        )
        parent = self._catalogue.parent_of(self.chain[-1], name) if name else None
        if parent is None:
            raise stop(
                unknown("skin", name, (entry.name for entry in self._catalogue.entries))
            )
        names = " -> ".join((*self.lineage, parent.name))
        if parent.file in (entry.file for entry in self.chain):
            raise stop(f"'extends' goes in a circle: {names}")
        if len(self.chain) == MAX_CHAIN:
            raise stop(f"more than the limit of {MAX_CHAIN} skins in a chain: {names}")
        return parent
