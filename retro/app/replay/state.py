"""What a player can see: for a replay to aim at, and for its `state` event."""

from typing import NamedTuple

from retro.app.log import LogEvent
from retro.app.owners import Owners
from retro.app.text.messages import challenge_text, share_text
from retro.content.graphics.geometry import Size
from retro.content.skin.schema.model import Skin
from retro.game.game import Game, Match
from retro.game.review import review, weakest_row
from retro.game.rules import spell
from retro.ui.parts import Layout, Part


class Observation(NamedTuple):
    skin: Skin
    size: Size
    phase: str
    game: Game
    time_left: int | None
    layout: Layout
    focus: Part | None
    share: str | None
    challenge: str | None
    match: Match | None


def observe(owners: Owners) -> Observation:
    shell, game = owners.shell, owners.play.game
    phase: str = game.phase
    if owners.kiosk.attracting:
        phase = "attract"
    elif owners.shell.on_desktop:
        phase = "desktop"
    time_left = game.time_left(owners.clock.now)
    share = share_text(owners) if game.over and owners.policy.may_share else None
    return Observation(
        owners.skin,
        shell.size,
        phase,
        game,
        time_left,
        shell.layout,
        shell.focus,
        share,
        challenge_text(owners),
        owners.play.match,
    )


def state_event(seen: Observation) -> LogEvent:
    game = seen.game
    return {
        "event": "state",
        "skin": seen.skin.name,
        "profile": seen.skin.profile,
        "size": list(seen.size),
        "phase": seen.phase,
        "rules": game.rules.name,
        "number": game.number,
        "rows": [{"pegs": spell(row.pegs), "keys": row.keys} for row in game.rows],
        "current": spell(game.erase().draft if game.phase == "making" else game.draft),
        "crossed": spell(game.crossed),
        "held": spell(game.new_row),
        "match": seen.match and list(seen.match.points),
        "seconds_left": None if seen.time_left is None else seen.time_left / 1000,
        "code": spell(game.code) if game.over else None,
        "focus": seen.focus.id if seen.focus else None,
        "review": _review(game) if game.over else None,
        "share": seen.share,
        "challenge": seen.challenge,
        "parts": [
            {"id": p.id, "label": p.label, "rect": list(p.rect), "selected": p.selected, "enabled": p.enabled}
            for p in seen.layout.visible()
        ],
    }


def _review(game: Game) -> list[dict[str, object]]:
    rows: list[dict[str, object]] = []
    for number, row in enumerate(review(game.rules, game.rows), 1):
        rows.append({"possible": row.possible, "could_win": row.could_win, "expected": row.expected})
        rows[-1] |= {"best": spell(row.best), "best_expected": row.best_expected}
        rows[-1] |= {"weakest": number == weakest_row(game.rules, game.rows)}
    return rows
