"""Plays the sound of each event, and provides the action that mutes the game."""

from retro.app import events as on
from retro.app.events import Event
from retro.app.feature import Actions, Feature, Outcome
from retro.app.host_interface import CueRefused, Input
from retro.app.kiosk.kiosk import Kiosk
from retro.app.options import Policy
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.app.settings import Settings
from retro.app.sound.player import Sounds
from retro.content.skin.schema.vocabulary import ActionName
from retro.game.game import Game


class SoundEffects(Feature):
    """Tells `Sounds` what to play and when to stop."""

    def __init__(
        self,
        sounds: Sounds,
        play: Play,
        screen: Screen,
        settings: Settings,
        kiosk: Kiosk,
        policy: Policy,
    ) -> None:
        self._sounds = sounds
        self._play = play
        self._screen = screen
        self._settings = settings
        self._kiosk = kiosk
        self._policy = policy

    def actions(self) -> Actions:
        switch = self._settings.switch(
            lambda choices: choices.sound,
            lambda choices, is_on: choices._replace(sound=is_on),
            enabled=lambda _: self._policy.may_unmute,
        )
        return {ActionName.SOUND: switch}

    def react(self, event: Event) -> Outcome:
        sounds = self._sounds
        match event:
            case on.Moved(name, game) if self._is_in_view(game):
                if name == "start":
                    sounds.stop()
                return sounds.play(name)
            case on.Ticked(game) if self._is_in_view(game):
                return sounds.play("tick")
            case on.Moment.LOADING if not self._kiosk.attracting:
                return sounds.play("load")
            case on.Refused():
                return sounds.play("refuse")
            case on.Moment.BLOCKED:
                return sounds.beep(self._screen.skin)
            case on.Shown(skin):
                sounds.use(skin)
            case on.Quit() | on.Moment.VISITOR_LEFT:
                sounds.stop()
            case on.Chosen() if not self._settings.choices.sound:
                sounds.stop()
        return None

    def receive(self, input_: Input) -> None:
        if isinstance(input_, CueRefused):
            self._sounds.replace_refused(input_.cue, input_.cause)

    def _is_in_view(self, game: Game) -> bool:
        return self._play.is_on_board(game) and not self._screen.shell.on_desktop
