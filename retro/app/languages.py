"""Holds the current language, and the languages that a player can choose."""

from collections.abc import Callable
from functools import cached_property

from retro.app.options import Options, Policy
from retro.content.config import Config
from retro.content.language import Language
from retro.content.problems import InputError
from retro.content.saves.choices import Choices


class Languages:
    """Knows which language is in use, and loads the others."""

    def __init__(
        self,
        config: Config,
        options: Options,
        policy: Policy,
        saved: Choices,
        warn: Callable[[str], None],
    ) -> None:
        self._config = config
        self._policy = policy
        self._warn = warn
        # The code that skins.yaml gives, if any.
        self.configured = config.merged.language.name if config.merged.language else ""
        self.usual = self._first_language(options, saved)
        self.language = self.usual

    @property
    def has_choice(self) -> bool:
        """Whether there is another language to change to."""
        listed = self._config.merged.kiosk.languages
        return len(listed) > 1 or not self._policy.unattended

    @cached_property
    def offered(self) -> dict[str, Language]:
        """The languages to choose from, by code.

        In a kiosk, these are only the languages that its settings list.
        """
        if self._policy.unattended:
            codes = [name for name, _ in self._config.merged.kiosk.languages]
        else:
            codes = list(self._config.languages.codes())
        loaded = filter(None, map(self.load, codes))
        return {language.code: language for language in loaded}

    def use(self, language: Language) -> None:
        self.language = language

    def load(self, code: str) -> Language | None:
        """Load a language. If it is broken, warn and return None."""
        if code == self._config.language.code:
            return self._config.language
        try:
            return self._config.languages.load(code)
        except InputError as error:
            self._warn(str(error))
            return None

    def _first_language(self, options: Options, saved: Choices) -> Language:
        """Choose the language to start in.

        In order of priority, it comes from the command line, the player's saved choice,
        skins.yaml, or the operating system.
        """
        config = self._config
        wanted: list[str] = []
        if saved.language and saved.configured_language == self.configured:
            wanted.append(saved.language)
        if not self.configured:
            wanted += options.system_languages
        if config.is_language_given or not wanted:
            return config.language
        code = config.languages.code_for(wanted)
        language = self.load(code) if code else None
        return language or config.language
