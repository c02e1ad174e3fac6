"""Makes the owners of a run's state, and holds them together for the actions and the reactions."""

from collections.abc import Callable

from retro.app.clock import Clock, Timed
from retro.app.events import Event
from retro.app.kiosk.kiosk import Kiosk
from retro.app.log import Log
from retro.app.options import Options, Policy
from retro.app.play.games import Play
from retro.app.play.numbers import Numbers
from retro.app.saves import Saves, default_skin
from retro.app.screen.screen import Screen
from retro.app.screen.skins import Skins, Watcher
from retro.app.settings import Settings
from retro.app.sound.player import Sounds
from retro.app.text.language import LanguageState
from retro.content.config import Config
from retro.content.language import Language
from retro.content.problems import as_input_error
from retro.content.saves.choices import Choices, WindowPlace
from retro.content.saves.files import choices_in
from retro.content.saves.store import Store
from retro.content.skin.names import profile_key, rules_named
from retro.content.skin.schema.model import Skin
from retro.game.statistics import Statistics
from retro.ui.shell import Shell
from retro.ui.view import View


class Owners:
    def __init__(
        self,
        config: Config,
        options: Options,
        store: Store,
        view_of: "Callable[[Owners], View]",
        last_good: dict[str, Skin],
    ) -> None:
        """Raise InputError for a skin, profile, rules or code that cannot be had."""
        policy = self.policy = Policy(options)
        clock = self.clock = Clock(options.today)
        log = self.log = Log(clock, shows_notices=policy.may_show_paths)
        self.view = view_of(self)
        self.saves = Saves(store, policy, clock, log.warn)
        stored = (
            choices_in(store, log.warn).peek()
            if options.saves or options.recalls
            else Choices()
        )
        players_own = Choices() if policy.unattended else stored
        self.languages = LanguageState(config, options, policy, players_own, log.warn)
        self.skins = Skins(
            config, options, policy, log, last_good, self.languages.language
        )
        saved = stored if options.recalls else Choices()
        if policy.unattended:
            saved = saved._replace(profiles={}, window=WindowPlace(), kept={})
        # A link is the same game for everyone, whichever skin and rules they chose last.
        usual_skin = (
            config.default_skin if options.is_link else default_skin(config, store)
        )
        skin, self._awaited_skin = self.skins.first(usual_skin, saved.profiles)
        self.first_skin, self.address, self.placards = (
            skin,
            options.address,
            config.placards,
        )
        self.settings = Settings(
            _with_options(saved, options, skin), config.default_skin
        )
        if options.is_link:
            self.settings.pass_through(
                skin, rules_named(skin, options.rules or skin.rules)
            )
        self.sounds = Sounds(
            config,
            store,
            options.sounds,
            lambda: not self.settings.choices.sound,
            log.warn,
        )
        numbers = Numbers(
            options.seed, options.code, not options.resumes, options.chooses_seed
        )
        self.play = Play(
            self.settings.rules_for(skin),
            numbers,
            self.saves,
            policy,
            clock,
            options.daily,
        )
        self.screen = Screen(
            skin, self.view, clock, "finger" if options.fingers else "mouse"
        )
        self.kiosk = Kiosk(config.merged.kiosk, policy, clock)
        self.timed: list[Timed] = [self.play, self.screen, log, self.saves, self.kiosk]
        if options.watch:
            self.timed.append(Watcher(self.skins, self._reload, log, clock))
        if options.code is not None:
            with as_input_error("--code", ValueError):
                self.play.rules.parse_secret(options.code)

    @property
    def skin(self) -> Skin:
        return self.screen.skin

    @property
    def shell(self) -> Shell:
        return self.screen.shell

    @property
    def statistics(self) -> Statistics:
        """Of the rules in play."""
        return self.saves.statistics(self.play.rules)

    @property
    def has_desktop(self) -> bool:
        """Whether quitting a game leads to a desktop. One that was started directly ends the program."""
        return bool(
            self.policy.has_desktop
            or self.screen.last_desktop
            or self.shell.shows_desktop
        )

    def load_skin(self, name: str, profile: str | None = None) -> Skin:
        """Without a profile, keep the one in view, or else take the skin's last. Raise InputError."""
        last = self.settings.choices.profiles.get(self.skins.entry(name).name)
        return self.skins.load(name, profile, (profile_key(self.skin), last))

    def use_language(self, language: Language) -> None:
        """Change the language. All else stays as it is. Raise InputError."""
        if language.code != self.languages.language.code:
            self.languages.use(language)
            self.skins.use_language(language)
            self.screen.reword(self.skins.load(self.skin.name, profile_key(self.skin)))

    def turn_play_to(self, skin: Skin) -> None:
        self.play.turn_to(
            self.settings.rules_for(skin),
            last_peg_submits=skin.play.submit == "last_peg",
        )

    def leave_passing_rules(self) -> list[Event]:
        """Go back to the player's own rules, after a link's game or a resumed one. That game waits."""
        usual = self.settings.rules_for(self.skin, in_passing=False)
        left = [] if usual.key == self.play.rules.key else self.play.discard()
        self.settings.pass_through(self.skin, None)
        self.turn_play_to(self.skin)
        return left

    def _reload(self) -> Skin:
        skin = self.load_skin(self._awaited_skin or self.skin.name)
        self._awaited_skin = None
        return skin


def _with_options(saved: Choices, options: Options, skin: Skin) -> Choices:
    is_for_the_run = options.rules and not options.is_link
    rules = (
        {str(skin.rules): rules_named(skin, str(options.rules)).name}
        if is_for_the_run
        else {}
    )
    sound, symbols = saved.sound and not options.mute, saved.symbols or options.symbols
    return saved._replace(sound=sound, symbols=symbols, rules=saved.rules | rules)
