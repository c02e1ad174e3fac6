"""Distinguishes the keys of the shipped skins from those that a user wrote."""

from retro.content.problems import Where
from retro.content.skin.catalogue import SHIPPED
from retro.content.yaml.nodes import Map, Node


def is_shipped(where: Where) -> bool:
    """Return whether a place is in a file that comes with the game."""
    return where.file.is_relative_to(SHIPPED)


def without_shipped(node: Map) -> Map:
    """Return a map with only the keys that users wrote, at every depth."""
    own: dict[str, Node] = {}
    for key, value in node.values.items():
        if not is_shipped(node.keys[key]):
            own[key] = without_shipped(value) if isinstance(value, Map) else value
    return node._replace(values=own)
