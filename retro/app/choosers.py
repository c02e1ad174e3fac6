"""Changes the skin, the language or the rules in every object that is affected."""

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

        Without `profile`, prefer the profile (screen size) now in use, and then the
        profile in which this skin was last shown.
        """
        last = self._settings.choices.profiles.get(self._skins.entry(name).name)
        return self._skins.load(name, profile, (profile_key(self._screen.skin), last))

    def launch(self, name: str) -> list[Event]:
        """Open a skin's game from the desktop. Raise InputError if it cannot load."""
        minimises = self._settings.choices.minimise_on_use
        return self._screen.launch(self.load(name), minimises=minimises)

    def use_language(self, language: Language) -> None:
        """Change the language, without disturbing the game or its windows.

        Raise InputError if the skin cannot be reloaded.
        """
        if language.code == self._languages.language.code:
            return
        self._languages.use(language)
        self._skins.use_language(language)
        skin = self._screen.skin
        self._screen.reword(self._skins.load(skin.name, profile_key(skin)))


class RulesChooser:
    """Decides which rules are played, from the skin and the player's choices."""

    def __init__(self, play: Play, screen: Screen, settings: Settings) -> None:
        self._play = play
        self._screen = screen
        self._settings = settings

    @property
    def has_passing_rules(self) -> bool:
        """Whether the current rules are temporary, and not the player's own choice.

        Such "passing" rules come with a link or a resumed game, and last for that game
        only.
        """
        usual = self._settings.usual_rules(self._screen.skin)
        return usual.key != self._play.rules.key

    def follow(self, skin: Skin) -> None:
        """Switch `Play` to the rules that the settings give for this skin."""
        last_peg_submits = skin.play.submit == "last_peg"
        rules = self._settings.rules_for(skin)
        self._play.turn_to(rules, last_peg_submits=last_peg_submits)

    def choose(self, name: str) -> list[Event]:
        """Save the named rules as the player's choice, and switch to them.

        An unfinished game under those rules is resumed. Otherwise a new game starts.
        """
        self._screen.shell.close_dialogs()
        events = self.keep(name)
        self.follow(self._screen.skin)
        events += self._play.resume()
        return events if self._play.is_playing else events + self._play.start()

    def keep(self, name: str, skin: Skin | None = None) -> list[Event]:
        """Save the named rules as the player's choice, without changing the board.

        The choice is for `skin`, or by default for the current skin.
        """
        return self._settings.choose_rules(skin or self._screen.skin, name)

    def pass_through(self, rules: Rules) -> list[Event]:
        """Use these rules for one game, without saving them as the player's choice."""
        left = [] if rules.key == self._play.rules.key else self.leave_passing_rules()
        self._settings.pass_through(self._screen.skin, rules)
        self.follow(self._screen.skin)
        return left

    def leave_passing_rules(self) -> list[Event]:
        """Return to the player's own rules.

        If temporary rules were in use, their game is taken off the board.
        """
        left = self._play.discard() if self.has_passing_rules else []
        self._settings.pass_through(self._screen.skin, None)
        self.follow(self._screen.skin)
        return left
