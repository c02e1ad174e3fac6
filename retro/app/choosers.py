"""Choosing a skin, a language or rules, each of which concerns several owners."""

from retro.app.events import Event
from retro.app.languages import Languages
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.app.screen.skins import Skins
from retro.app.settings import Settings
from retro.content.language import Language
from retro.content.skin.names import profile_key
from retro.content.skin.schema.model import Skin
from retro.game.rules import Rules


class SkinChooser:
    """Loads skins in the player's profile and language."""

    def __init__(
        self, skins: Skins, screen: Screen, settings: Settings, languages: Languages
    ) -> None:
        self._skins = skins
        self._screen = screen
        self._settings = settings
        self._languages = languages

    def load(self, name: str, profile: str | None = None) -> Skin:
        """Load a skin, or raise InputError.

        Without `profile`, use the profile in view, or else the skin's last one.
        """
        last = self._settings.choices.profiles.get(self._skins.entry(name).name)
        return self._skins.load(name, profile, (profile_key(self._screen.skin), last))

    def launch(self, name: str) -> list[Event]:
        """Open a skin's game from the desktop. Raise InputError."""
        minimises = self._settings.choices.minimise_on_use
        return self._screen.launch(self.load(name), minimises=minimises)

    def use_language(self, language: Language) -> None:
        """Change the language, and leave all else as it is. Raise InputError."""
        if language.code == self._languages.language.code:
            return
        self._languages.use(language)
        self._skins.use_language(language)
        skin = self._screen.skin
        self._screen.reword(self._skins.load(skin.name, profile_key(skin)))


class RulesChooser:
    """Keeps the rules in play in step with the skin and the player's choices."""

    def __init__(self, play: Play, screen: Screen, settings: Settings) -> None:
        self._play = play
        self._screen = screen
        self._settings = settings

    @property
    def has_passing_rules(self) -> bool:
        """Whether the rules in play are for one game only, and not the player's.

        Such "passing" rules come with a link or a resumed game.
        """
        usual = self._settings.usual_rules(self._screen.skin)
        return usual.key != self._play.rules.key

    def follow(self, skin: Skin) -> None:
        """Put the rules in play that this skin is to show."""
        last_peg_submits = skin.play.submit == "last_peg"
        rules = self._settings.rules_for(skin)
        self._play.turn_to(rules, last_peg_submits=last_peg_submits)

    def choose(self, name: str) -> list[Event]:
        """Make these the player's rules, and go on with their game or start one."""
        self._screen.shell.close_dialogs()
        events = self.keep(name)
        self.follow(self._screen.skin)
        events += self._play.resume()
        return events if self._play.is_playing else events + self._play.start()

    def keep(self, name: str, skin: Skin | None = None) -> list[Event]:
        """Save these as the player's rules for a skin, and leave the board as it is."""
        return self._settings.choose_rules(skin or self._screen.skin, name)

    def pass_through(self, rules: Rules) -> list[Event]:
        """Use these rules for one game, without saving them as the player's choice."""
        left = [] if rules.key == self._play.rules.key else self.leave_passing_rules()
        self._settings.pass_through(self._screen.skin, rules)
        self.follow(self._screen.skin)
        return left

    def leave_passing_rules(self) -> list[Event]:
        """Go back to the player's own rules, and set aside a game under other ones."""
        left = self._play.discard() if self.has_passing_rules else []
        self._settings.pass_through(self._screen.skin, None)
        self.follow(self._screen.skin)
        return left
