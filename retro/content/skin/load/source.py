"""Lays a skin's files over one another: defaults, parent, child, then the profile."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from retro.content.graphics.geometry import parse_size
from retro.content.problems import Problems, Where
from retro.content.skin.catalogue import DEFAULTS, PLAIN, STANDARD
from retro.content.skin.load.family import Family
from retro.content.skin.load.format_1 import Upgrade
from retro.content.skin.load.inheritance import upright_suits
from retro.content.skin.load.standard import with_plain_looks, with_standard_dialogs
from retro.content.skin.names import UPRIGHT
from retro.content.yaml import nodes
from retro.content.yaml.nodes import Map, Node, Scalar, is_null, merge, node_at
from retro.content.yaml.schema import Reader

MAX_PROFILES = 8


class ProfileLayer(NamedTuple):
    """What one skin of the family says of a profile."""

    keys: Map
    children: Sequence[Map]  # the skins after that one


def screen_size(root: Map) -> str:
    size = node_at(root, "game", "size")
    sides = size.items if isinstance(size, nodes.Items) else ()
    return str(
        parse_size("x".join(side.text for side in sides if isinstance(side, Scalar)))
        or "default"
    )


class Source:
    """Other `generations` than the family's own tell what the skin would be if it were written so."""

    def __init__(
        self, family: Family, generations: Sequence[Map] | None = None
    ) -> None:
        self.family, self.problems = family, Problems(family.problems)
        self._reader, self._nothing = (
            Reader(self.problems),
            nodes.empty(family.entry.file),
        )
        self._profiles: dict[str, list[ProfileLayer]] = {}
        self._upright: list[ProfileLayer] = []
        self.upgrade = Upgrade(
            family.old_files, family.generations if generations is None else generations
        )
        generations, root = self.upgrade.generations, self._nothing
        for number, own in enumerate(generations):
            root = merge(
                root.without("title", "description"), own.without("profiles", UPRIGHT)
            )
            self._add_layouts(own, generations[number + 1 :])
        self.root = merge(family.read(DEFAULTS, self.problems), root)._replace(
            where=self._nothing.where
        )

    @property
    def profiles(self) -> tuple[str, ...]:
        """Without any, a skin has one profile, named after its screen."""
        return tuple(self._profiles) or (screen_size(self.root),)

    def heirs_of(self, layout: str) -> Sequence[Map]:
        """The skins after the last one that has written of this profile, or of the upright layout."""
        layers = self._layers(layout)
        return layers[-1].children if layers else ()

    @property
    def has_upright(self) -> bool:
        return bool(self._upright)

    def upright_suits_heirs(self) -> bool:
        """Whether a parent's upright layout leaves the work of the skins after it as it is."""
        layout = reduce(
            merge,
            (self.family.with_includes(keys, Problems()) for keys, _ in self._upright),
        )
        return upright_suits(layout, self.heirs_of(UPRIGHT))

    def in_profile(
        self, name: str, problems: Problems, keeping: Sequence[str] = ()
    ) -> Map:
        """All its keys in one layout. `keeping` is the path of a key that the profile may not change."""
        root = self.root
        for keys, children in self._layers(name):
            layer = reduce(
                nodes.without_deleted,
                children,
                self.family.with_includes(keys, problems),
            )
            root = merge(
                root, nodes.without_path(layer, *keeping) if keeping else layer
            )
        root = with_plain_looks(root, lambda: self.family.read(PLAIN, problems))
        standard = self.family.read(STANDARD, problems)
        root = self.upgrade.layout(with_standard_dialogs(root, standard), standard)
        return root._replace(where=Where(self.family.entry.file))

    def text(self, key: str) -> str:
        node = self.root.values.get(key)
        return (
            " ".join(node.text.split())
            if isinstance(node, Scalar) and not is_null(node)
            else ""
        )

    def _layers(self, layout: str) -> list[ProfileLayer]:
        return self._upright if layout == UPRIGHT else self._profiles.get(layout, [])

    def _add_layouts(self, own: Map, children: Sequence[Map]) -> None:
        if upright := own.values.get(UPRIGHT):
            added = (
                None
                if is_null(upright)
                else ProfileLayer(self._as_map(upright), children)
            )
            self._upright = [*self._upright, added] if added else []
        node = own.values.get("profiles")
        if node is None or is_null(node):
            self._profiles = {} if node else self._profiles
            return
        written = self._as_map(node)
        for name, layer in written.values.items():
            size = parse_size(name)
            if size is None:
                self.problems.add(
                    written.keys[name],
                    "a profile is named after its size, such as 800x600",
                )
            elif is_null(layer):
                self._profiles.pop(str(size), None)
            else:
                self._profiles.setdefault(str(size), []).append(
                    ProfileLayer(self._as_map(layer), children)
                )
        if len(self._profiles) > MAX_PROFILES:
            raise self.problems.stop(
                node.where, f"more than the limit of {MAX_PROFILES} profiles"
            )

    def _as_map(self, node: Node) -> Map:
        return (
            node
            if isinstance(node, Map)
            else self._reader.attempt(Map, node, self._nothing)
        )
