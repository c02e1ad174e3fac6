"""The owner of the language in use, and of those that a player can choose."""

from collections.abc import Callable
from functools import cached_property

from retro.app.options import Options, Policy
from retro.content.config import Config
from retro.content.language import Language
from retro.content.problems import InputError
from retro.content.saves.choices import Choices


class LanguageState:
    def __init__(
        self,
        config: Config,
        options: Options,
        policy: Policy,
        saved: Choices,
        warn: Callable[[str], None],
    ) -> None:
        """The command line decides; or else the player; or else skins.yaml; or else the system."""
        self._config, self._policy, self._warn = config, policy, warn
        self.configured = config.merged.language.name if config.merged.language else ""
        wanted = (
            [saved.language]
            if saved.language and saved.configured_language == self.configured
            else []
        )
        wanted += () if self.configured else options.system_languages
        code = (
            config.languages.code_for(wanted)
            if wanted and not config.is_language_given
            else None
        )
        self.usual = self.language = (code and self.loaded(code)) or config.language
        self.has_choice = (
            len(config.merged.kiosk.languages) > 1 or not policy.unattended
        )

    @cached_property
    def offered(self) -> dict[str, Language]:
        """By code. A kiosk has only those that its operator lists."""
        languages, listed = self._config.languages, self._config.merged.kiosk.languages
        codes = (
            [name for name, _ in listed]
            if self._policy.unattended
            else languages.codes()
        )
        return {
            language.code: language for language in map(self.loaded, codes) if language
        }

    def use(self, language: Language) -> None:
        self.language = language

    def loaded(self, code: str) -> Language | None:
        if code == self._config.language.code:
            return self._config.language
        try:
            return self._config.languages.load(code)
        except InputError as error:
            self._warn(str(error))
            return None
