"""Writes the event log, which `replay` prints and `--log` appends to a file."""

from retro.app import events as on
from retro.app.events import Event
from retro.app.feature import Feature
from retro.app.host_interface import Input, Signal
from retro.app.log import Log
from retro.game.rules import spell


class EventLog(Feature):
    """Turns events into log entries, in the form that docs/commands.md describes."""

    def __init__(self, log: Log) -> None:
        self._log = log

    def react(self, event: Event) -> None:
        log = self._log
        match event:
            case on.Moved(name, game, details) if game.phase != "making":  # a secret
                log.add(name, **details)
            case on.Resumed(game):
                log.add("start", rules=game.rules.name, timed=False, resumed=True)
            case on.Hinted(game, possible):
                log.add("hint", pegs=spell(game.draft), possible=possible)
            case on.Sounded(cause, sound):
                log.add("sound", **{"for": cause, "sound": sound})
            case on.Switched(skin) | on.Refitted(skin) | on.Edited(skin):
                log.add("skin", skin=skin.name, profile=skin.profile)
            case on.Translated(code):
                log.add("language", language=code)
            case on.Quit():
                log.add("quit")
            case on.Moment.VISITOR_LEFT:
                log.add("reset")

    def receive(self, input_: Input) -> None:
        if input_ is Signal.RENEW:
            self._log.add("renew")
