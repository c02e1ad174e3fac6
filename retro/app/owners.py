"""Creates the "owners": the objects that each hold one part of a run's state."""

from collections.abc import Callable

from retro.app.choosers import RulesChooser, SkinChooser
from retro.app.clock import Clock, Timed
from retro.app.commands import Commands
from retro.app.dialogs import OpenDialogs
from retro.app.ending import Ending
from retro.app.kiosk.kiosk import Kiosk
from retro.app.languages import Languages
from retro.app.log import Log
from retro.app.options import Options, Policy
from retro.app.play.games import Play
from retro.app.play.numbers import Numbers
from retro.app.saves import Saves, default_skin
from retro.app.screen.screen import Device, Screen
from retro.app.screen.skins import Skins, Watcher
from retro.app.settings import Settings
from retro.app.sound.player import Sounds
from retro.app.words import Words
from retro.content.config import Config
from retro.content.problems import as_input_error
from retro.content.saves.choices import Choices, WindowPlace
from retro.content.saves.files import choices_in
from retro.content.saves.store import Store
from retro.content.skin.names import rules_named
from retro.content.skin.schema.model import Skin
from retro.game.rules import BUILT_IN
from retro.ui.view import View


class Owners:
    """All the objects that hold a run's state, for code that needs all of them.

    A feature is given only the objects that it uses. `Visits` is the only feature that
    gets this container.
    """

    def __init__(
        self,
        config: Config,
        options: Options,
        store: Store,
        view_of: "Callable[[Owners], View]",
        last_good: dict[str, Skin],
    ) -> None:
        """Make the owners. Raise InputError for a bad skin, profile, rules or code."""
        policy = Policy(options)
        clock = Clock(options.today)
        log = Log(clock, shows_notices=policy.may_show_paths)
        self.config = config
        self.options = options
        self.policy = policy
        self.clock = clock
        self.log = log
        self.saves = Saves(store, policy, clock, log.warn)

        stored = Choices()
        if options.saves or options.recalls:
            stored = choices_in(store, log.warn).peek()
        players_own = Choices() if policy.unattended else stored
        self.languages = Languages(config, options, policy, players_own, log.warn)
        language = self.languages.language
        self.skins = Skins(config, options, policy, log, last_good, language)

        recalled = _recalled(stored, options, policy)
        # A link is the same game for everyone, whatever they chose last.
        usual = config.default_skin if options.is_link else default_skin(config, store)
        # Another skin stands in for a broken one, which `--watch` loads once mended.
        skin, self._awaited_skin = self.skins.first(usual, recalled.profiles)
        self.first_skin = skin
        self.settings = _first_settings(recalled, config, options, skin)

        self.sounds = Sounds(config, store, options.sounds, self._is_muted, log.warn)
        self.play = self._first_play(skin)
        device: Device = "finger" if options.fingers else "mouse"
        self.screen = Screen(skin, view_of(self), clock, policy, device)
        self.kiosk = Kiosk(config.merged.kiosk, policy, clock)

        screen, play, settings = self.screen, self.play, self.settings
        self.skin_chooser = SkinChooser(self.skins, screen, settings, self.languages)
        self.rules_chooser = RulesChooser(play, screen, settings)
        self.ending = Ending(screen, clock)
        self.words = Words(screen, play, self.languages)
        self.dialogs = OpenDialogs(screen, settings, self.saves)
        self.commands = Commands(screen, play, self.dialogs)

        self.timed: list[Timed] = [
            play,
            screen,
            self.ending,
            log,
            self.saves,
            self.kiosk,
        ]
        if options.watch:
            self.timed.append(Watcher(self.skins, self._reload, log, clock))

    def _first_play(self, skin: Skin) -> Play:
        """Create `Play`. Raise InputError if `--code` does not suit the rules."""
        options = self.options
        rules = self.settings.rules_for(skin)
        if options.code is not None:
            with as_input_error("--code", ValueError):
                rules.parse_secret(options.code)
        numbers = Numbers(
            seed=options.seed,
            code=options.code,
            seed_is_given=not options.resumes,
            seed_is_chosen=options.chooses_seed,
        )
        play = Play(rules, numbers, self.saves, self.policy, self.clock)
        if options.daily:
            play.begin_with(self.clock.day)
        return play

    def _is_muted(self) -> bool:
        return not self.settings.choices.sound

    def _reload(self) -> Skin:
        skin = self.skin_chooser.load(self._awaited_skin or self.screen.skin.name)
        self._awaited_skin = None
        return skin


def _recalled(stored: Choices, options: Options, policy: Policy) -> Choices:
    """Return the saved choices, without those that do not apply to this run."""
    if not options.recalls:
        return Choices()
    if not policy.has_extras:  # custom rules wait for the next run that has them
        rules = {key: name for key, name in stored.rules.items() if name in BUILT_IN}
        stored = stored._replace(rules=rules)
    if policy.unattended:
        return stored._replace(profiles={}, window=WindowPlace(), kept={})
    return stored


def _first_settings(
    recalled: Choices, config: Config, options: Options, skin: Skin
) -> Settings:
    """Return the starting settings: the saved choices, overridden by the options."""
    rules = dict(recalled.rules)
    if options.rules and not options.is_link:
        rules[skin.rules] = rules_named(skin, options.rules).name
    choices = recalled._replace(
        sound=recalled.sound and not options.mute,
        symbols=recalled.symbols or options.symbols,
        rules=rules,
    )
    settings = Settings(choices, config.default_skin)
    if options.is_link:
        settings.pass_through(skin, rules_named(skin, options.rules or skin.rules))
    return settings
