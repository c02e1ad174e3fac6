"""The whole picture: the screen, with its pointer and its palette effects."""

from retro.app.clock import earliest
from retro.app.owners import Owners
from retro.content.graphics.bitmap import Colour
from retro.content.graphics.geometry import Point, Rect
from retro.ui.scene import Scene


def scene_of(owners: Owners) -> Scene:
    """Return the picture as it is now."""
    shell = owners.screen.shell
    at = shell.pointer_at
    if owners.kiosk.attracting and (owners.play.demo or shell.on_desktop):
        at, _ = _attract_pointer(owners)
    scene = owners.screen.scene(at, _victory_colours(owners))
    mount = scene.mount
    if mount and at and not Rect(0, 0, *mount.screen).has(at) and not shell.focus:
        from retro.ui.label.mounting import paint_pointer

        pointer = paint_pointer(mount, at)
        return scene._replace(pointer=pointer, mount=mount._replace(has_pointer=True))
    return scene


def next_frame(owners: Owners) -> int | None:
    """Return when an animation next changes the picture, if one is running."""
    times = [owners.screen.next_frame()]
    if _victory_colours(owners):
        times.append(owners.clock.now + owners.screen.skin.cycle.step_time)
    if owners.kiosk.attracting:
        _, next_move = _attract_pointer(owners)
        times.append(next_move)
    return earliest(*times)


def _attract_pointer(owners: Owners) -> tuple[Point, int | None]:
    from retro.app.features.exhibit.attract_pointer import pointer_at

    return pointer_at(owners.screen, owners.play, owners.kiosk, owners.clock.now)


def _victory_colours(owners: Owners) -> tuple[tuple[Colour, Colour], ...]:
    """Return the colour swaps for this frame of the palette cycling after a win.

    Each swap is a pair of an original colour and its replacement.
    """
    game, cycle = owners.play.game, owners.screen.skin.cycle
    if game.phase != "won" or owners.screen.shell.on_desktop:
        return ()
    since_win = owners.clock.now - (game.ended_at or 0)
    if not cycle.colours or since_win >= cycle.total_time:
        return ()
    turn = (since_win // cycle.step_time + 1) % len(cycle.colours)
    turned = cycle.colours[turn:] + cycle.colours[:turn]
    return tuple(zip(cycle.colours, turned, strict=True))
