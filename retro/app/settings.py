"""Holds the player's current choices. The record `Choices` lists them."""

from collections.abc import Callable

from retro.app.events import Chosen, Event
from retro.app.feature import ActionRow, always
from retro.content.problems import InputError
from retro.content.saves.choices import Choices
from retro.content.skin.names import rules_named
from retro.content.skin.schema.model import Skin
from retro.game.rules import Rules
from retro.ui.view import Do


class Settings:
    """Holds the choices, and reports each change so that it can be saved."""

    def __init__(self, first: Choices, configured_skin: str) -> None:
        self._first = first
        self._configured_skin = configured_skin
        self.choices = first
        # By skin: the rules of a link's game or a resumed one, for that game only.
        self.passing_rules: dict[str, str] = {}

    def reset(
        self,
        choices: Choices | None = None,
        passing_rules: dict[str, str] | None = None,
    ) -> None:
        """Replace the choices with `choices`, or with those that the run began with."""
        self.choices = choices or self._first
        self.passing_rules = passing_rules or {}

    def change(self, change: Callable[[Choices], Choices]) -> list[Event]:
        """Apply the function `change` to the choices, and return a `Chosen` event.

        The event carries the function, so that it is also applied to the saved choices.
        """
        self.choices = change(self.choices)
        return [Chosen(change)]

    def switch(
        self,
        is_on: Callable[[Choices], bool],
        turned: Callable[[Choices, bool], Choices],
        *,
        enabled: Callable[[Do], bool] = always,
    ) -> ActionRow:
        """Make an action that toggles a choice, and shows a tick while it is on.

        `is_on` reads the choice, and `turned` returns the choices with a new value for
        it.
        """

        def toggle(_command: object) -> list[Event]:
            wanted = not is_on(self.choices)
            return self.change(lambda choices: turned(choices, wanted))

        return ActionRow(toggle, enabled=enabled, checked=lambda _: is_on(self.choices))

    def undo_switches(self, before: Choices) -> list[Event]:
        """Restore every on/off choice to its value in `before`."""
        if self.choices.with_switches_of(before) == self.choices:
            return []
        return self.change(lambda choices: choices.with_switches_of(before))

    def choose_skin(self, skin: Skin) -> list[Event]:
        configured = self._configured_skin
        return self.change(
            lambda choices: choices._replace(skin=skin.name, configured_skin=configured)
        )

    def choose_profile(self, skin: Skin) -> list[Event]:
        return self.change(lambda choices: _with_profile(choices, skin))

    def note_profile(self, skin: Skin) -> None:
        """Remember a skin's profile for the rest of the run, without saving it."""
        self.choices = _with_profile(self.choices, skin)

    def forget_profiles(self) -> None:
        self.choices = self.choices._replace(profiles={})

    def choose_rules(self, skin: Skin, name: str) -> list[Event]:
        """Record the named rules as the player's choice for this skin.

        The choice is shared by all skins that have the same default rules.
        """
        self.pass_through(skin, None)
        chosen: dict[str, str] = {skin.rules: name}
        return self.change(
            lambda choices: choices._replace(rules=choices.rules | chosen)
        )

    def pass_through(self, skin: Skin, rules: Rules | None) -> None:
        """Set temporary rules for one game in this skin. None clears them."""
        self.passing_rules[skin.name] = rules.name if rules else ""

    def usual_rules(self, skin: Skin) -> Rules:
        """Return the rules that the player has chosen for a skin."""
        return _shown(skin, self.choices.rules.get(skin.rules, skin.rules))

    def rules_for(self, skin: Skin) -> Rules:
        """Return a skin's temporary rules, if any, or else the player's own rules."""
        passing = self.passing_rules.get(skin.name)
        return _shown(skin, passing) if passing else self.usual_rules(skin)


def _shown(skin: Skin, name: str) -> Rules:
    """Return the rules with this name, or the skin's default if it cannot show them."""
    try:
        return rules_named(skin, name)
    except InputError:
        return skin.all_rules[skin.rules]


def _with_profile(choices: Choices, skin: Skin) -> Choices:
    if skin.is_upright:  # the screen's shape chose that, and not the player
        return choices
    return choices._replace(profiles=choices.profiles | {skin.name: skin.profile})
