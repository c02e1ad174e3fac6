"""Reads the files of a skin and of the skins that it extends.

It reads nothing outside their folders.
"""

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
# Each file's keys, or None if it cannot be parsed, and its problems.
ParsedFiles = dict[Path, tuple[Map | None, Problems]]


class Family:
    """The YAML files of a skin and of the skins that it extends.

    With `outline`, included files are not read. That is much quicker, and enough to get
    the title. Every file that is read or looked for is added to `files`, even if the
    skin turns out to be broken. `parsed` is a cache of parsed files, which several
    families can share so that a common parent is parsed only once.
    """

    def __init__(
        self,
        entry: Entry,
        catalogue: Catalogue,
        *,
        outline: bool = False,
        files: set[Path] | None = None,
        parsed: ParsedFiles | None = None,
    ) -> None:
        self.entry = entry
        self.problems = Problems()
        self.chain: list[Entry] = []  # the skin, its parent, and so on
        self.old_files: set[Path] = set()  # those in format 1
        self._catalogue = catalogue
        self._outline = outline
        self._files = set() if files is None else files
        self._parsed = {} if parsed is None else parsed
        self._located: dict[tuple[Path, str], Path] = {}
        self._generation_of: dict[Path, int] = {}
        # What each skin writes, the oldest first.
        self.generations = self._read_generations(entry)

    @property
    def lineage(self) -> tuple[str, ...]:
        """The skin's name, its parent's, and so on."""
        return tuple(entry.name for entry in self.chain)

    def read(self, file: Path, problems: Problems) -> Map:
        """Return a file's keys, and add its problems to `problems`.

        Raise InputError if it cannot be parsed.
        """
        self._files.add(file)
        if file not in self._parsed:
            found = Problems()
            self._parsed[file] = read_yaml(file, found), found
        root, found = self._parsed[file]
        problems.add_all(found)
        if root is None:
            raise problems.error()
        return root

    def locate(self, reader: Reader, node: Node) -> Path:
        """Return the path of the file whose name is the text of a YAML node.

        The name is relative to the YAML file that contains the node.
        """
        name = reader.text(node)
        key = node.where.file, name
        if key not in self._located:  # each layout asks again
            self._located[key] = self._find_file(name, reader, node)
        return self._located[key]

    def generation(self, where: Where) -> int:
        """Return which skin a file position is in: 0 for this one, 1 for its parent.

        The numbers go on in the same way for older ancestors.
        """
        file = where.file
        if file not in self._generation_of:
            owners = (
                number
                for number, entry in enumerate(self.chain)
                if file.is_relative_to(entry.file.parent)
            )
            self._generation_of[file] = min(owners, default=len(self.chain))
        return self._generation_of[file]

    def is_inherited(self, where: Where) -> bool:
        """Return whether a file position is outside the skin's own files."""
        return self.generation(where) > 0

    def with_includes(self, root: Map, problems: Problems) -> Map:
        """Return `root` merged over the files that its `include` key names."""
        include = root.values.get("include")
        if include is None or is_null(include) or self._outline:
            return root.without("include")
        names = include.items if isinstance(include, Items) else (include,)
        if len(names) > MAX_INCLUDES:
            cause = f"more than the limit of {MAX_INCLUDES} included files"
            raise problems.stop(include.where, cause)
        reader = Reader(problems)
        reader.converters[Path] = partial(self.locate, reader)
        included = empty(root.where.file)
        for name in names:
            path: Path | None = reader.attempt(Path, name, None)
            if path is None:
                raise problems.error()
            if include.where.file in self.old_files:
                self.old_files.add(path)
            included = merge(included, self.read(path, problems))
        return merge(included, root.without("include"))

    def _find_file(self, name: str, reader: Reader, node: Node) -> Path:
        """Return the named file, if it exists and is in a folder of the family."""
        outside = f"'{brief(name)}' is outside the skin's folder; copy it in"
        if not is_printable(name) or is_absolute(name):
            raise reader.refuse(node, outside)
        if node.where.file == PLAIN:
            folders = [PLAIN.parent]
        else:
            folders = [entry.file.parent for entry in self.chain]
        path = find(node.where.file.parent, name)
        if not is_inside(path, folders):
            raise reader.refuse(node, outside)
        self._files.add(path)
        if not os.path.exists(path):
            neighbours = [other.name for other in entries(path.parent)]
            cause = f"'{brief(name)}' is missing from the folder of this file"
            raise reader.refuse(node, cause + suggestion(path.name, neighbours))
        return path

    def _read_generations(self, entry: Entry) -> list[Map]:
        """Read a skin and its ancestors, and return each one's keys, oldest first.

        Each of the skins is also appended to `chain`.
        """
        self.chain.append(entry)
        if not is_inside(entry.file, [entry.file.parent]):
            cause = "is a link to a file outside the skin's folder; copy it in"
            raise self.problems.stop(Where(entry.file), cause)
        own = self.read(entry.file, self.problems)
        if not own.values:
            cause = "it is empty; 'retropegs skins new' writes a skin to start from"
            raise self.problems.stop(Where(entry.file), cause)
        self._check_format(own, entry)
        ancestors = []
        extends = own.values.get("extends")
        if extends and not is_null(extends):
            ancestors = self._read_generations(self._parent(extends))
        own = self.with_includes(own.without("format", "extends"), self.problems)
        return [*ancestors, own]

    def _check_format(self, root: Map, entry: Entry) -> None:
        """Report a missing or unknown `format`. Add a format 1 file to `old_files`."""
        node = root.values.get("format")
        if node is None:
            cause = f"'format' is missing; add 'format: {FORMAT}'"
            self.problems.add(root.where, cause)
            return
        text = node.text.strip().removesuffix(".0") if isinstance(node, Scalar) else ""
        if re.fullmatch("[0-9]{1,9}", text) and int(text) > FORMAT:
            raise self.problems.stop(
                node.where,
                f"skin '{entry.name}' has format {text}, and this release reads up to "
                f"format {FORMAT}; it needs a newer retropegs",
            )
        if text == "1":
            self.old_files.add(entry.file)
        elif text != str(FORMAT):
            self.problems.add(node.where, f"expected 'format: {FORMAT}'")

    def _parent(self, extends: Node) -> Entry:
        """Return the skin that the last one in the chain extends."""
        stop = partial(self.problems.stop, extends.where)
        name = Reader(self.problems).attempt(str, extends, "")
        parent = self._catalogue.parent_of(self.chain[-1], name) if name else None
        if parent is None:
            known = [entry.name for entry in self._catalogue.entries]
            raise stop(unknown("skin", name, known))
        names = " -> ".join((*self.lineage, parent.name))
        if parent.file in (entry.file for entry in self.chain):
            raise stop(f"'extends' goes in a circle: {names}")
        if len(self.chain) == MAX_CHAIN:
            raise stop(f"more than the limit of {MAX_CHAIN} skins in a chain: {names}")
        return parent
