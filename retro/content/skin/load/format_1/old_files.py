"""Tells which keys of a skin were written in a file of format 1."""

from pathlib import Path

from retro.content.yaml.nodes import Map, Node, entries_of, is_null


class OldFiles:
    """The set of format 1 files among those of a skin and its ancestors."""

    def __init__(self, files: set[Path]) -> None:
        self._files = files

    def __bool__(self) -> bool:
        return bool(self._files)

    def hold(self, node: Node) -> bool:
        """Return whether a node is in a file of format 1."""
        return node.where.file in self._files

    def wrote(self, node: Node | None, key: str) -> bool:
        """Return whether a file of format 1 wrote this key of a map, even as null."""
        return (
            isinstance(node, Map)
            and key in node.values
            and node.keys[key].file in self._files
        )

    def wrote_any(self, node: Node | None, *keys: str) -> bool:
        """Return whether a file of format 1 wrote at least one of these keys."""
        return any(self.wrote(node, key) for key in keys)

    def gave(self, node: Node | None, key: str) -> bool:
        """Return whether a skin file in old format 1 set this key, and not to null."""
        return self.wrote(node, key) and not is_null(entries_of(node)[key])

    def drop(self, node: Map, *keys: str) -> Map:
        """Return a map without the given keys, where a format 1 file wrote them."""
        return node.without(*(key for key in keys if self.wrote(node, key)))
