"""One row of the action table."""

from collections.abc import Callable
from typing import NamedTuple

from retro.app.events import Event
from retro.app.owners import Owners
from retro.ui.view import Do

Effect = Callable[[Owners, Do], list[Event] | None]
Test = Callable[[Owners, Do], bool]


def always(_owners: Owners, _command: Do) -> bool:
    return True


def never(_owners: Owners, _command: Do) -> bool:
    return False


def nothing(_owners: Owners, _command: Do) -> None:
    return None


class ActionRow(NamedTuple):
    do: Effect
    enabled: Test = always
    checked: Test = never
    refuse: Effect = nothing  # what happens instead while it is not enabled
    ends_demo: bool = False
