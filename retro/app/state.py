"""The `state` event: everything that a player can see."""

from retro.app.journal import LogEvent
from retro.app.session import Session
from retro.game.rules import spell


def state_of(session: Session) -> LogEvent:
    shell, game = session.shell, session.table.game
    left = game.time_left(session.journal.now)
    focused = shell.gamepad.focused(shell.layout) if shell.gamepad.in_use else None
    return {
        "event": "state",
        "skin": session.skin.name,
        "profile": session.skin.profile,
        "size": list(shell.screen.size),
        "phase": "attract" if session.table.on_show else "desktop" if session.on_desktop else game.phase,
        "rules": game.rules.name,
        "number": game.number,
        "rows": [{"pegs": spell(row.pegs), "keys": row.keys} for row in game.rows],
        "current": spell(game.draft),
        "seconds_left": None if left is None else left / 1000,
        "code": spell(game.code) if game.over else None,
        "focus": focused.id if focused else None,
        "parts": [
            {"id": p.id, "label": p.label, "rect": list(p.rect), "selected": p.selected, "enabled": p.enabled}
            for p in shell.layout.visible()
        ],
    }
