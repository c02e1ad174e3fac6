"""Reads a YAML file into nodes."""

from pathlib import Path

from retro.content.cache import cached, entry_for_file
from retro.content.files import PACKAGE, read_limited
from retro.content.problems import Problems, Where, cause_of
from retro.content.yaml.nodes import Map

MAX_BYTES = 256 * 1024


def read_yaml(file: Path, problems: Problems) -> Map | None:
    """Return a YAML file's top-level map, or None if it cannot be read.

    Any problems are added to `problems`. Only skins.yaml and the shipped files are
    cached.
    """
    try:
        data = read_limited(file, MAX_BYTES)
    except (OSError, ValueError) as error:
        problems.add(Where(file), f"cannot be read: {cause_of(error)}")
        return None
    is_settings = file.name == "skins.yaml"
    is_users_settings = is_settings and not file.is_relative_to(PACKAGE.parent)
    name = "user" if is_users_settings else entry_for_file(file)
    root, found = cached(
        f"{name}.parsed",
        lambda: _parse(data, file),
        files=set(),
        key=(file, data),
        keep=is_settings or file.is_relative_to(PACKAGE),
    )
    problems.add_all(found)
    return root


def _parse(data: bytes, file: Path) -> tuple[Map | None, Problems]:
    # Importing PyYAML takes longer than parsing.
    from retro.content.yaml.parser import parse_bytes

    found = Problems()
    return parse_bytes(data, file, found), found
