"""The pointer of the attract mode, which travels to each button that the computer uses."""

from retro.app.play.demo import MOVE_TIME, Demo, next_peg
from retro.content.graphics.geometry import Point
from retro.game.game import Game
from retro.ui.parts import Layout

TRAVEL_TIME = 440  # the pointer rests on its target for the rest of a move
FRAME_TIME = 40


def pointer_at(demo: Demo, game: Game, layout: Layout, now: int) -> Point:
    start = _place(layout, _button(demo.last_peg) if demo.moves else "code")
    end = _place(layout, _button(next_peg(game)))
    done = min(1.0, (now - demo.due + MOVE_TIME) / TRAVEL_TIME)
    eased = done * done * (3 - 2 * done)
    return Point(round(start.x + (end.x - start.x) * eased), round(start.y + (end.y - start.y) * eased))


def next_frame(demo: Demo, now: int) -> int:
    arrival = demo.due - MOVE_TIME + TRAVEL_TIME
    return now + FRAME_TIME if now < arrival else demo.due


def _button(peg: int | None) -> str:
    return "check" if peg is None else f"colour.{peg}"


def _place(layout: Layout, id_: str) -> Point:
    return (layout.named(id_) or layout.parts[0]).rect.centre
