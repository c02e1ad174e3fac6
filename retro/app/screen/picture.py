"""The whole picture: the screen, with its pointer and its palette effects."""

from retro.app.clock import earliest
from retro.app.kiosk import attract_pointer
from retro.app.owners import Owners
from retro.content.graphics.bitmap import Colour
from retro.ui.scene import Scene


def scene_of(owners: Owners) -> Scene:
    play, shell, at = owners.play, owners.shell, owners.shell.pointer_at
    if owners.kiosk.attracting and (play.demo or shell.on_desktop):
        at, _ = attract_pointer.pointer_at(owners)
        if any(sign.rect.has(at) for sign in shell.layout.banners):
            at = None  # it passes behind them
    return owners.screen.scene(at, _victory_colours(owners))


def next_frame(owners: Owners) -> int | None:
    """When an animation next changes the picture."""
    now = owners.clock.now
    cycling = now + owners.skin.cycle.step_time if _victory_colours(owners) else None
    pointing = (
        attract_pointer.pointer_at(owners)[1] if owners.kiosk.attracting else None
    )
    return earliest(owners.screen.next_frame(), cycling, pointing)


def _victory_colours(owners: Owners) -> tuple[tuple[Colour, Colour], ...]:
    game, cycle = owners.play.game, owners.skin.cycle
    if game.phase != "won" or owners.shell.on_desktop:
        return ()
    since_win = owners.clock.now - (game.ended_at or 0)
    if not cycle.colours or since_win >= cycle.total_time:
        return ()
    turn = (since_win // cycle.step_time + 1) % len(cycle.colours)
    return tuple(
        zip(cycle.colours, cycle.colours[turn:] + cycle.colours[:turn], strict=True)
    )
