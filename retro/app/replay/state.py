"""Describes what is on the screen, for a replay script's targets and `state` step."""

from retro.app.features.extras.sharing import Sharing
from retro.app.log import LogEvent
from retro.app.owners import Owners
from retro.game.game import Game
from retro.game.review import review, weakest_row
from retro.game.rules import spell
from retro.ui.parts import Part


class Observation:
    """The screen and the game, as they are at one moment."""

    def __init__(self, owners: Owners) -> None:
        shell = owners.screen.shell
        self._owners = owners
        self.skin = owners.screen.skin
        self.game = owners.play.game
        self.size = shell.size
        self.layout = shell.layout
        self.focus = shell.focus
        self.phase = _phase(owners)

    def state_event(self) -> LogEvent:
        """Return the event that the step `state` logs."""
        owners = self._owners
        game = self.game
        time_left = game.time_left(owners.clock.now)
        # A code that is being set is a secret.
        current = game.erase().draft if game.phase == "making" else game.draft
        sharing = Sharing(
            play=owners.play,
            screen=owners.screen,
            words=owners.words,
            policy=owners.policy,
            clock=owners.clock,
            log=owners.log,
        )
        return {
            "event": "state",
            "skin": self.skin.name,
            "profile": self.skin.profile,
            "size": list(self.size),
            "phase": self.phase,
            "rules": game.rules.name,
            "number": game.number,
            "rows": [{"pegs": spell(row.pegs), "keys": row.keys} for row in game.rows],
            "current": spell(current),
            "crossed": spell(game.crossed),
            "held": spell(game.new_row),
            "match": list(game.standing.points) if game.standing else None,
            "seconds_left": None if time_left is None else time_left / 1000,
            "code": spell(game.code) if game.over else None,
            "focus": self.focus.id if self.focus else None,
            "review": _described_review(game) if game.over else None,
            "share": sharing.share_text(),
            "challenge": sharing.challenge_text(),
            "parts": [_described_part(part) for part in self.layout.visible()],
        }


def _phase(owners: Owners) -> str:
    """Return the game's phase, unless the attract mode or a desktop is in view."""
    if owners.kiosk.attracting:
        return "attract"
    if owners.screen.shell.on_desktop:
        return "desktop"
    return owners.play.game.phase


def _described_part(part: Part) -> dict[str, object]:
    return {
        "id": part.id,
        "label": part.label,
        "rect": list(part.rect),
        "selected": part.selected,
        "enabled": part.enabled,
    }


def _described_review(game: Game) -> list[dict[str, object]]:
    reviews = review(game.rules, game.rows)
    weakest = weakest_row(reviews)
    return [
        {
            "possible": row.left or 1,  # the code itself fits the winning row
            "could_win": row.could_win,
            "expected": row.expected,
            "best": spell(row.best),
            "best_expected": row.best_expected,
            "weakest": number == weakest,
        }
        for number, row in enumerate(reviews, 1)
    ]
