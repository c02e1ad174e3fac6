"""What a player can see: for a replay to aim at, and for its `state` event."""

from retro.app.features.extras.sharing import Sharing
from retro.app.log import LogEvent
from retro.app.owners import Owners
from retro.game.game import Game
from retro.game.review import review, weakest_row
from retro.game.rules import spell


class Observation:
    def __init__(self, owners: Owners) -> None:
        self._owners, self.skin, self.game, shell = (
            owners,
            owners.screen.skin,
            owners.play.game,
            owners.screen.shell,
        )
        self.size, self.layout, self.focus = shell.size, shell.layout, shell.focus
        self.phase = (
            "attract"
            if owners.kiosk.attracting
            else "desktop"
            if shell.on_desktop
            else self.game.phase
        )

    def state_event(self) -> LogEvent:
        owners, game = self._owners, self.game
        sharing = Sharing(
            owners.play,
            owners.screen,
            owners.words,
            owners.policy,
            owners.clock,
            owners.log,
        )
        time_left = game.time_left(owners.clock.now)
        return {
            "event": "state",
            "skin": self.skin.name,
            "profile": self.skin.profile,
            "size": list(self.size),
            "phase": self.phase,
            "rules": game.rules.name,
            "number": game.number,
            "rows": [{"pegs": spell(row.pegs), "keys": row.keys} for row in game.rows],
            "current": spell(
                game.erase().draft if game.phase == "making" else game.draft
            ),
            "crossed": spell(game.crossed),
            "held": spell(game.new_row),
            "match": list(game.standing.points) if game.standing else None,
            "seconds_left": None if time_left is None else time_left / 1000,
            "code": spell(game.code) if game.over else None,
            "focus": self.focus.id if self.focus else None,
            "review": _review(game) if game.over else None,
            "share": sharing.share_text(),
            "challenge": sharing.challenge_text(),
            "parts": [
                {
                    "id": p.id,
                    "label": p.label,
                    "rect": list(p.rect),
                    "selected": p.selected,
                    "enabled": p.enabled,
                }
                for p in self.layout.visible()
            ],
        }


def _review(game: Game) -> list[dict[str, object]]:
    rows: list[dict[str, object]] = []
    reviews = review(game.rules, game.rows)
    weakest = weakest_row(reviews)
    for number, row in enumerate(reviews, 1):
        rows.append(
            {
                "possible": row.left or 1,  # the code itself fits the winning row
                "could_win": row.could_win,
                "expected": row.expected,
            }
        )
        rows[-1] |= {
            "best": spell(row.best),
            "best_expected": row.best_expected,
            "weakest": number == weakest,
        }
    return rows
