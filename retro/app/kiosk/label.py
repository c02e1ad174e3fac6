"""Gathers the texts and buttons of a kiosk's side panel (its "label")."""

from contextlib import suppress

from retro.app.languages import Languages
from retro.app.screen.skins import Skins
from retro.content.config import Config, Placard, PlacardText
from retro.content.graphics.bitmap import Bitmap
from retro.content.graphics.font import Font, font_of
from retro.content.graphics.geometry import Size
from retro.content.language import Language
from retro.content.problems import InputError
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui import part_ids
from retro.ui.label.content import Button, Label, Sign, letters_in
from retro.ui.label.plan import USUAL_MONITOR

MOST_MACHINES = 8


class LabelWriter:
    """Builds the contents of a kiosk's side panel.

    The result is cached until the skin, the language or the monitor changes.
    """

    def __init__(self, config: Config, skins: Skins, languages: Languages) -> None:
        self._config = config
        self._skins = skins
        self._languages = languages
        self._icons: dict[str, Bitmap | None] = {}
        self._last: tuple[Skin, Size | None, Label] | None = None

    def label(self, skin: Skin, prompt: str) -> Label:
        """Return the side panel's contents for this skin, with `prompt` added.

        The skin must already be translated into the current language.
        """
        last = self._last
        if not (last and last[0] is skin and last[1] == self._skins.monitor):
            last = self._last = skin, self._skins.monitor, self._written(skin)
        return last[2]._replace(prompt=" ".join(prompt.split("\n")))

    def _written(self, skin: Skin) -> Label:
        """Build the side panel's contents, with its skin and language buttons."""
        config, languages = self._config, self._languages
        offered = languages.offered if languages.has_choice else {}
        titles = dict(list(self._skins.titles().items())[:MOST_MACHINES])
        lineage = self._skins.lineage(skin.name)
        machines = tuple(
            Button(
                f"machine.{name}",
                config.placard_of(name, languages.language.code).title or title,
                Action(ActionName.MACHINE, name),
                is_lit=name == skin.name,
                icon=self._icon(name),
            )
            for name, title in titles.items()
        )
        choices = tuple(
            Button(
                f"language.{code}",
                language.name,
                Action(ActionName.LANGUAGE, code),
                is_lit=code == languages.language.code,
                short=code.upper(),
                font=_font_of(language, lineage),
            )
            for code, language in offered.items()
        )
        label = bare_label(config, skin, languages.language, lineage)
        codes = (languages.usual.code, *offered)
        every_sign = (_signs(config, name, code) for name in titles for code in codes)
        return label._replace(
            monitor=self._skins.monitor or label.monitor,
            longest=max(every_sign, key=letters_in, default=label.signs),
            machines=machines,
            languages=choices,
        )

    def _icon(self, name: str) -> Bitmap | None:
        if name not in self._icons:
            self._icons[name] = None
            with suppress(InputError):
                icon = self._skins.load(name).icon
                self._icons[name] = icon.frames[0] if icon else None
        return self._icons[name]


def bare_label(
    config: Config, skin: Skin, language: Language, lineage: tuple[str, ...]
) -> Label:
    """Return a side panel for a standard monitor, without skin or language buttons."""
    words = skin.phrases.buttons
    signs = _signs(config, skin.name, language.code, skin.description)
    monitor = Size(*sorted(USUAL_MONITOR, reverse=not skin.is_upright))
    fonts = (_font_of(language, lineage), skin.theme.banner.pen.font, skin.exhibit_font)
    return Label(
        monitor=monitor,
        look=config.merged.kiosk.label,
        fonts=tuple(filter(None, fonts)),
        game=skin.title,
        signs=signs,
        longest=signs,
        prompt="",
        actions=(
            _button(ActionName.NEW_GAME, words.new_game),
            _button(ActionName.HOW_TO_PLAY, words.how_to_play),
        ),
        machines=(),
        languages=(),
        about=_button(ActionName.ABOUT_MACHINE, words.about),
    )


def _signs(
    config: Config, skin: str, code: str, description: str = ""
) -> tuple[Sign, ...]:
    """Return the side panel's placards: the skin's first, and then the kiosk's.

    A skin without a placard gets `description` as its text. The placard that
    `Config.placards` ranks highest has the id `placard`.
    """
    ranked = config.placards(skin, code)
    machines = config.placard_of(skin, code)
    others = [placard for placard in ranked if any(placard) and placard != machines]
    if not any(machines):
        machines = Placard(text=PlacardText(description))
    first = ranked[0] if any(ranked[0]) else machines
    return tuple(
        Sign(part_ids.PLACARD if placard == first else part_ids.OTHER_PLACARD, placard)
        for placard in (machines, *others)
    )


def _button(action: ActionName, text: str) -> Button:
    return Button(action.value, text, Action(action))


def _font_of(language: Language, lineage: tuple[str, ...]) -> Font | None:
    face = language.face(lineage)
    return font_of(face, False, Size(1, 1)) if face else None
