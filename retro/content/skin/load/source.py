"""Merges a skin's YAML in order: defaults, parent, child, then the profile."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import NamedTuple

from retro.content.graphics.geometry import parse_size
from retro.content.problems import Problems, Where
from retro.content.skin.catalogue import DEFAULTS, PLAIN, STANDARD
from retro.content.skin.load.family import Family
from retro.content.skin.load.format_1.upgrade import Upgrade
from retro.content.skin.load.former_places import with_former_places
from retro.content.skin.load.inheritance import upright_suits
from retro.content.skin.load.large_buttons import OLD_PANEL, with_old_panel
from retro.content.skin.load.retired import without_retired_keys
from retro.content.skin.load.stand_ins import with_whole_stand_ins
from retro.content.skin.load.standard import with_plain_looks, with_standard_dialogs
from retro.content.skin.names import UPRIGHT
from retro.content.yaml import nodes
from retro.content.yaml.nodes import Map, Node, Scalar, is_null, merge, node_at
from retro.content.yaml.schema import Reader

MAX_PROFILES = 8


class ProfileLayer(NamedTuple):
    """The keys that one skin in an `extends` chain defines for a profile."""

    keys: Map
    children: Sequence[Map]  # the skins after that one


def screen_size(root: Map) -> str:
    """Return the size of the game's screen as a profile's name, such as 640x480."""
    size = node_at(root, "game", "size")
    items = size.items if isinstance(size, nodes.Items) else ()
    sides = [side.text for side in items if isinstance(side, Scalar)]
    return str(parse_size("x".join(sides)) or "default")


class Source:
    """All the keys of a skin, with those that it inherits, as untyped YAML nodes.

    `generations`, if given, replaces `family.generations`. This is how a skin is read
    again with some of its keys removed.
    """

    def __init__(
        self, family: Family, generations: Sequence[Map] | None = None
    ) -> None:
        self.family = family
        self.problems = Problems(family.problems)
        self._reader = Reader(self.problems)
        self._nothing = nodes.empty(family.entry.file)
        self._profiles: dict[str, list[ProfileLayer]] = {}
        self._upright: list[ProfileLayer] = []
        self.retired_notes: dict[str, None] = {}  # each once, in order
        if generations is None:
            generations = family.generations
        self.upgrade = Upgrade(family.old_files, generations)
        self.root = self._merged(self.upgrade.generations)  # in no layout yet

    @property
    def profiles(self) -> tuple[str, ...]:
        """The profiles' names. A skin without any has one, named after its screen."""
        return tuple(self._profiles) or (screen_size(self.root),)

    @property
    def has_upright(self) -> bool:
        """Whether the skin writes or inherits an upright layout."""
        return bool(self._upright)

    def heirs_of(self, layout: str) -> Sequence[Map]:
        """Return the keys of each skin that inherits this layout unchanged."""
        layers = self._layers(layout)
        return layers[-1].children if layers else ()

    def upright_suits_heirs(self) -> bool:
        """Return whether the skins that inherit the upright layout can use it."""
        layers = [
            self.family.with_includes(layer.keys, Problems()) for layer in self._upright
        ]
        return upright_suits(reduce(merge, layers), self.heirs_of(UPRIGHT))

    def in_profile(
        self, name: str, problems: Problems, keeping: Sequence[str] = ()
    ) -> Map:
        """Return all the keys of one layout.

        `keeping` is the path of a key that the profile may not change.
        """
        root = self.root
        for keys, children in self._layers(name):
            layer = self.family.with_includes(keys, problems)
            for child in children:
                layer = nodes.without_deleted(layer, child)
            if keeping:
                layer = nodes.without_path(layer, *keeping)
            root = merge(root, layer)
        read_old_panel = partial(self.family.read, OLD_PANEL, problems)
        root, panel_notes = with_old_panel(root, read_old_panel)
        root, place_notes = with_former_places(root)
        root = with_whole_stand_ins(root)
        root = with_plain_looks(root, lambda: self.family.read(PLAIN, problems))
        standard = self.family.read(STANDARD, problems)
        root = self.upgrade.layout(with_standard_dialogs(root, standard), standard)
        root, key_notes = without_retired_keys(root)
        self.retired_notes.update(dict.fromkeys(panel_notes + place_notes + key_notes))
        return root._replace(where=Where(self.family.entry.file))

    def text(self, key: str) -> str:
        """Return the value of a top-level key as one line of text, or "" if none."""
        node = self.root.values.get(key)
        if not isinstance(node, Scalar) or is_null(node):
            return ""
        return " ".join(node.text.split())

    def _layers(self, layout: str) -> list[ProfileLayer]:
        return self._upright if layout == UPRIGHT else self._profiles.get(layout, [])

    def _merged(self, generations: Sequence[Map]) -> Map:
        """Merge the skins over the defaults. Their layouts are stored separately."""
        root = self._nothing
        for number, own in enumerate(generations):
            inherited = root.without("title", "description")
            root = merge(inherited, own.without("profiles", UPRIGHT))
            children = generations[number + 1 :]
            if upright := own.values.get(UPRIGHT):
                self._add_upright(upright, children)
            if profiles := own.values.get("profiles"):
                self._add_profiles(profiles, children)
        defaults = self.family.read(DEFAULTS, self.problems)
        return merge(defaults, root)._replace(where=self._nothing.where)

    def _add_upright(self, node: Node, children: Sequence[Map]) -> None:
        if is_null(node):
            self._upright.clear()
        else:
            self._upright.append(ProfileLayer(self._as_map(node), children))

    def _add_profiles(self, node: Node, children: Sequence[Map]) -> None:
        if is_null(node):
            self._profiles.clear()
            return
        written = self._as_map(node)
        for name, keys in written.values.items():
            size = parse_size(name)
            if size is None:
                cause = "a profile is named after its size, such as 800x600"
                self.problems.add(written.keys[name], cause)
            elif is_null(keys):
                self._profiles.pop(str(size), None)
            else:
                layer = ProfileLayer(self._as_map(keys), children)
                self._profiles.setdefault(str(size), []).append(layer)
        if len(self._profiles) > MAX_PROFILES:
            cause = f"more than the limit of {MAX_PROFILES} profiles"
            raise self.problems.stop(node.where, cause)

    def _as_map(self, node: Node) -> Map:
        """Return a node as a map, keeping the keys whose value is null.

        A node that is not a map is reported as a problem, and gives an empty map.
        """
        if isinstance(node, Map):
            return node
        return self._reader.attempt(Map, node, self._nothing)
