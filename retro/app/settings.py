"""The owner of the player's choices. `Choices` declares them."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from retro.app.events import Chosen, Event
from retro.content.problems import InputError
from retro.content.saves.choices import Choices
from retro.content.skin.names import rules_named
from retro.content.skin.schema.model import Skin
from retro.game.rules import Rules


class Settings:
    def __init__(self, first: Choices, configured_skin: str) -> None:
        self.choices = self._first = first
        self._configured_skin = configured_skin
        self.passing: dict[
            str, str
        ] = {}  # by skin: the rules of a link's game or a resumed one
        self.custom_draft: Rules | None = None  # in Custom Rules, until OK

    def reset(
        self, choices: Choices | None = None, passing: dict[str, str] | None = None
    ) -> None:
        self.choices, self.passing = choices or self._first, passing or {}

    def draft_rules(self, rules: Rules | None) -> None:
        self.custom_draft = rules

    def is_on(self, switch: str) -> bool:
        return bool(getattr(self.choices, switch))

    def choose(self, **values: Any) -> list[Event]:
        return self._change(lambda old: old._replace(**values))

    def choose_skin(self, skin: Skin) -> list[Event]:
        return self.choose(skin=skin.name, configured_skin=self._configured_skin)

    def choose_profile(self, skin: Skin) -> list[Event]:
        return self._change(lambda old: _with_profile(old, skin))

    def note_profile(self, skin: Skin) -> None:
        """Return to this profile for the rest of the run, without saving it as a choice."""
        self.choices = _with_profile(self.choices, skin)

    def forget_profiles(self) -> None:
        self.choices = self.choices._replace(profiles={})

    def choose_rules(self, skin: Skin, name: str) -> list[Event]:
        self.pass_through(skin, None)
        return self._change(
            lambda old: old._replace(rules=old.rules | {skin.rules: name})
        )

    def pass_through(self, skin: Skin, rules: Rules | None) -> None:
        """Use these rules in this skin for one game."""
        self.passing[skin.name] = rules.name if rules else ""

    def rules_for(self, skin: Skin, *, in_passing: bool = True) -> Rules:
        usual = self.choices.rules.get(skin.rules, skin.rules)
        chosen = (in_passing and self.passing.get(skin.name)) or usual
        with suppress(InputError):
            return rules_named(skin, chosen)
        return skin.all_rules[skin.rules]

    def _change(self, change: Callable[[Choices], Choices]) -> list[Event]:
        self.choices = change(self.choices)
        return [Chosen(change)]


def _with_profile(choices: Choices, skin: Skin) -> Choices:
    if skin.is_upright:  # the screen's shape chose that, and not the player
        return choices
    return choices._replace(profiles=choices.profiles | {skin.name: skin.profile})
