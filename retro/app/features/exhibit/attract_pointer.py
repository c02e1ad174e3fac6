"""The attract mode's pointer, which travels to the game's icon and to each button."""

from retro.app.kiosk.kiosk import Kiosk
from retro.app.play.demo import MOVE_TIME, next_peg
from retro.app.play.games import Play
from retro.app.screen.screen import Screen
from retro.content.graphics.geometry import Point
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui import part_ids
from retro.ui.parts import Layout, Part

TRAVEL_TIME = 440  # the pointer then stays on its target until the move is made
ICON_TIME = 1000
FRAME_TIME = 50  # frames are few, since each draws the whole monitor


def pointer_at(
    screen: Screen, play: Play, kiosk: Kiosk, now: int
) -> tuple[Point, int | None]:
    """Return the attract mode's pointer position, and the time of its next move.

    The time is None once the pointer has reached its target.
    """
    layout = screen.shell.layout
    if demo := play.demo:
        origin = (
            _control(layout, demo.last_peg)
            if demo.moves
            else layout.named(part_ids.CODE)
        )
        target = _control(layout, next_peg(play.game))
        sets_out = demo.due - MOVE_TIME
        travel_time = TRAVEL_TIME
    else:
        origin = None
        target = layout.named(part_ids.skin_icon(screen.skin.name))
        sets_out = (kiosk.opens_game_at or 0) - 2 * ICON_TIME
        travel_time = ICON_TIME
    middle = screen.shell.screen.rect.centre
    start = origin.rect.centre if origin else middle
    end = target.rect.centre if target else middle
    done = max(0.0, min(1.0, (now - sets_out) / travel_time))
    eased = done * done * (3 - 2 * done)
    x = round(start.x + (end.x - start.x) * eased)
    y = round(start.y + (end.y - start.y) * eased)
    return Point(x, y), max(sets_out, now + FRAME_TIME) if done < 1 else None


def _control(layout: Layout, peg: int | None) -> Part | None:
    """Return the control for a peg's colour, or the Check button if `peg` is None."""
    if peg is None:
        return layout.with_action(ActionName.CHECK)
    return layout.named(part_ids.colour(peg))
