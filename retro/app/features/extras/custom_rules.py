"""Custom Rules: the dialog in which a player makes up rules of their own."""

from contextlib import suppress
from typing import Any, NamedTuple

from retro.app.choosers import RulesChooser, SkinChooser
from retro.app.events import Event, Moment, Switched
from retro.app.feature import (
    ActionRow,
    Actions,
    Dialog,
    Dialogs,
    Feature,
    Outcome,
    Values,
)
from retro.app.options import Policy
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.app.screen.skins import Skins
from retro.app.words import Words
from retro.content.problems import InputError
from retro.content.skin.names import can_show
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import ActionName, Role, ValueName
from retro.game.game import Game
from retro.game.own_rules import LIMITS, named, own_rules, why_impossible
from retro.game.rules import Rules
from retro.ui.view import Do

CLOCKS = (0, 30, 60, 120, 300)  # in seconds


class _Detour(NamedTuple):
    """A change of skin that was needed to show custom rules.

    `home` names the skin that the player was using, and `to` the skin that can show the
    rules.
    """

    home: str = ""
    to: str = ""


class CustomRules(Feature):
    """Lets the player edit rules, and play them in a skin that can show them."""

    def __init__(
        self,
        play: Play,
        screen: Screen,
        words: Words,
        rules: RulesChooser,
        chooser: SkinChooser,
        skins: Skins,
        policy: Policy,
    ) -> None:
        self._play = play
        self._screen = screen
        self._words = words
        self._rules = rules
        self._chooser = chooser
        self._skins = skins
        self._policy = policy
        self._dialog: Dialog[Rules] = Dialog(begin=lambda: play.rules)
        self._detour = _Detour()

    def dialogs(self) -> Dialogs:
        return {Role.CUSTOM: self._dialog}

    def actions(self) -> Actions:
        return {
            ActionName.ADJUST: ActionRow(
                self._adjust, enabled=self._can_adjust, checked=self._is_on
            ),
            ActionName.PLAY_CUSTOM: ActionRow(
                self._play_draft, enabled=lambda _: self._is_offered, needs_board=True
            ),
            ActionName.USUAL_RULES: ActionRow(
                self._go_back, enabled=self._can_go_back, needs_board=True
            ),
        }

    def values(self) -> Values:
        return {
            ValueName.CUSTOM_HOLES: lambda _: self._draft.holes,
            ValueName.CUSTOM_COLOURS: lambda _: self._draft.colours,
            ValueName.CUSTOM_ROWS: lambda _: self._draft.rows,
            ValueName.CUSTOM_SECONDS: lambda _: self._draft.seconds or "-",
            ValueName.CUSTOM_CODES: lambda _: self._draft.secret_count,
            ValueName.CUSTOM_SKIN: self._title_of_skin,
        }

    def react(self, event: Event) -> None:
        if event is Moment.BEGUN and not self._screen.shell.on_desktop:
            self._introduce_rules()
        elif isinstance(event, Switched) and event.skin.name != self._detour.to:
            self._detour = _Detour()

    def _introduce_rules(self) -> None:
        """Explain the rules of a game opened from a link, if they are custom rules.

        Rules count as custom if the skin has no name for them.
        """
        play, phrases = self._play, self._words.phrases
        has_unknown_rules = play.rules.name not in phrases.rules
        if play.numbers.seed_is_chosen and has_unknown_rules and not play.game.rows:
            self._words.tell(phrases.custom.introduction)

    @property
    def _draft(self) -> Rules:
        return self._dialog.draft or self._play.rules

    @property
    def _is_offered(self) -> bool:
        return not self._policy.unattended

    def _can_go_back(self, _command: Do) -> bool:
        skin = self._screen.skin
        usual = skin.all_rules[skin.rules].key
        is_usual = self._draft.key == self._play.rules.key == usual
        return self._is_offered and (not is_usual or bool(self._detour.home))

    def _go_back(self, _command: Do) -> Outcome:
        """Return to the skin's default rules.

        If the custom rules needed a change of skin, return to the earlier skin too.
        """
        skin = self._screen.skin
        if not self._detour.home:
            return self._rules.choose(skin.rules)
        home = self._chooser.load(self._detour.home)
        events = self._rules.keep(skin.rules) + self._rules.keep(home.rules, home)
        return events + self._screen.switch(home)

    def _adjust(self, command: Do) -> None:
        self._dialog.draft = named(_adjusted(self._draft, command.argument))

    def _can_adjust(self, command: Do) -> bool:
        adjusted = _adjusted(self._draft, command.argument)
        # Too few colours for the holes is left for OK to explain.
        lenient = adjusted._replace(repeats=True)
        # A typed number may be the same, on the way to a longer one.
        is_idle = adjusted == self._draft and "=" not in command.argument
        if is_idle or why_impossible(lenient):
            return False
        return bool(self._skins_that_claim(lenient))

    def _is_on(self, command: Do) -> bool:
        rules = self._draft
        opposites = {"repeats": rules.repeats, "counted": rules.feedback == "counted"}
        return (rules.switches | opposites).get(command.argument, False)

    def _play_draft(self, command: Do) -> Outcome:
        """Play the rules set in the dialog. Ask first if they need another skin."""
        # A question may have closed the dialog, so its answer names the rules.
        rules = own_rules(command.argument) or self._draft
        phrases = self._words.phrases.custom
        if not rules.secret_count:
            self._words.warn(self._words.fill(phrases.too_few_colours))
            return None
        skin = self._skin_that_shows(rules)
        if skin is None:
            self._words.warn(self._words.fill(phrases.no_room))
        elif skin is self._screen.skin:
            return self._rules.choose(rules.name)
        elif command.is_confirmed:
            home = self._detour.home or self._screen.skin.name
            self._detour = _Detour() if skin.name == home else _Detour(home, skin.name)
            return self._rules.keep(rules.name, skin) + self._screen.switch(skin)
        else:
            action = command.action._replace(argument=rules.spelling)
            self._words.ask(phrases.switch, action, skin=skin.title)
        return None

    def _title_of_skin(self, _game: Game) -> str:
        """Return the title of the skin in which the dialog's rules would be played."""
        names = self._skins_that_claim(self._draft)
        title = self._skins.titles().get(names[0]) if names else None
        return title or self._screen.skin.title

    def _skins_that_claim(self, rules: Rules) -> list[str]:
        """Return the names of the skins that might be able to show these rules.

        If the current skin can show them, only its name is returned. Otherwise the
        other skins are judged by the `offers` that they declare, without being loaded.
        """
        in_use = self._screen.skin
        if can_show(in_use, rules):
            return [in_use.name]
        return [
            name
            for name, outline in self._skins.outlines().items()
            if name != in_use.name and outline.offers and outline.offers.covers(rules)
        ]

    def _skin_that_shows(self, rules: Rules) -> Skin | None:
        """Load the candidate skins, and return the first that can show these rules."""
        in_use = self._screen.skin
        for name in self._skins_that_claim(rules):
            with suppress(InputError):
                skin = in_use if name == in_use.name else self._chooser.load(name)
                if can_show(skin, rules):
                    return skin
        return None


def _adjusted(rules: Rules, how: str) -> Rules:
    """Return the rules with one setting changed. The result may be unplayable.

    `how` is the argument of an `adjust` action, such as `holes+` or `repeats`. A number
    that the player has typed arrives as `rows=12`.
    """
    setting, _, typed = how.partition("=")
    if typed:
        changes: dict[str, Any] = {setting: int(typed)} if setting in LIMITS else {}
        return rules._replace(**changes)
    step = -1 if how.endswith("-") else 1
    match how.rstrip("+-"):
        case "holes":
            return rules._replace(holes=rules.holes + step)
        case "colours":
            return rules._replace(colours=rules.colours + step)
        case "rows":
            return rules._replace(rows=rules.rows + step)
        case "seconds":
            return rules._replace(seconds=_next_clock(rules.seconds, step))
        case "repeats":
            return rules._replace(repeats=not rules.repeats)
        case "vacant":
            return rules._replace(vacant=not rules.vacant)
        case "marks" | "counted":
            is_counted = rules.feedback == "counted"
            return rules._replace(feedback="position" if is_counted else "counted")
        case _:  # large
            return Rules(rules.name, colours=8, holes=5, rows=12)


def _next_clock(seconds: int, step: int) -> int:
    """Return the next longer time limit in `CLOCKS`, or shorter if `step` < 0.

    If there is no such limit, return `seconds` unchanged.
    """
    if step > 0:
        return min((each for each in CLOCKS if each > seconds), default=seconds)
    return max((each for each in CLOCKS if each < seconds), default=seconds)
