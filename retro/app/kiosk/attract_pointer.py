"""The pointer of the attract mode, which travels to the game's icon, and then to each button."""

from retro.app.owners import Owners
from retro.app.play.demo import MOVE_TIME, next_peg
from retro.content.graphics.geometry import Point, Rect, Size
from retro.ui.parts import Layout, Part

TRAVEL_TIME = 440  # the pointer rests on its target for the rest of a move
ICON_TIME, FRAME_TIME = 1000, 40


def pointer_at(owners: Owners) -> tuple[Point, int | None]:
    """Where it is, and when it next moves."""
    demo, layout, now = owners.play.demo, owners.shell.layout, owners.clock.now
    if demo:
        ids = (
            _button(demo.last_peg) if demo.moves else "code",
            _button(next_peg(owners.play.game)),
        )
        sets_out, time = demo.due - MOVE_TIME, TRAVEL_TIME
    else:
        ids = "", f"icon.{owners.skin.name}"
        sets_out, time = (owners.kiosk.opens_game_at or 0) - 2 * ICON_TIME, ICON_TIME
    start, end = (_place(layout, id_, owners.shell.size) for id_ in ids)
    done = max(0.0, min(1.0, (now - sets_out) / time))
    eased = done * done * (3 - 2 * done)
    at = Point(
        round(start.x + (end.x - start.x) * eased),
        round(start.y + (end.y - start.y) * eased),
    )
    return at, max(sets_out, now + FRAME_TIME) if done < 1 else None


def _button(peg: int | None) -> str:
    return "check" if peg is None else f"colour.{peg}"


def _place(layout: Layout, id_: str, screen: Size) -> Point:
    return (layout.named(id_) or Part(id_, Rect(0, 0, *screen))).rect.centre
