"""The rows, the hidden code, and the tray of colours."""

from functools import partial

from retro.content.actions import Action
from retro.content.geometry import Point, Rect
from retro.content.skin.widgets import Board, Code, Tray, grid_cell
from retro.game.rules import BLACK, CROSS, NO_KEY, VACANT, WHITE, spell
from retro.ui.parts import Part
from retro.ui.stage import Stage
from retro.ui.view import Put, Swap
from retro.ui.widgets.pegs import draggable, paint_peg

KEY_FRAMES = (NO_KEY, BLACK, WHITE, CROSS)
ANIMATION_STEP = 20  # one PAL frame


def board(stage: Stage, _id: str, spec: Board, first: Rect) -> None:
    game, canvas, keys = stage.view.game, stage.canvas, stage.skin.pegs.keys
    for number in range(game.rules.rows):
        lane = first.moved(spec.step, number)
        row = game.rows[number] if number < len(game.rows) else None
        current = number == len(game.rows) and not game.over
        marked = current and game.phase == "playing" and spec.marker
        canvas.style(spec.style, lane)
        if marked:
            canvas.blit(marked.frames[0], lane.corner.plus(spec.marker_at))
        if spec.numbers and not marked:
            canvas.line_of_text(str(number + 1), spec.number_area.of(lane), spec.numbers, "centre")
        if row:
            stage.add(Part(f"row.{number + 1}", lane))
        for hole in range(game.rules.holes):
            rect = _hole(stage, spec, lane, hole)
            key = KEY_FRAMES.index(row.keys[hole] if row else NO_KEY)
            canvas.centre(keys.frame(key), Rect(*lane.corner.plus(spec.keys[hole]), *keys.size))
            if current:
                _open_hole(stage, hole, rect)
                continue
            paint_peg(stage, row.pegs[hole] if row else None, rect)
            if row:
                part = Part(f"row.{number + 1}.{hole + 1}", rect)
                stage.add(draggable(stage, part, row.pegs[hole], partial(_put, stage, row.pegs[hole])))


def code(stage: Stage, _id: str, spec: Code, rect: Rect) -> None:
    game, now = stage.view.game, stage.view.now
    shield = rect
    with stage.canvas.clipped(rect):
        if game.ended_at is not None:
            for hole, peg in enumerate(game.code):
                paint_peg(stage, peg, _hole(stage, spec, rect, hole))
            percent = 100
            if now < game.ended_at + spec.slide_time:
                percent = 100 * (now - game.ended_at) // spec.slide_time
                stage.wake_at(now + ANIMATION_STEP)
            shield = rect.moved(spec.slide.scaled(percent))
            if percent == 100 and spec.slide == Point():
                shield = rect._replace(width=0)
        stage.canvas.style(spec.shield, shield)
    stage.add(Part("code", rect, spell(game.code) if game.over else ""))


def tray(stage: Stage, _id: str, spec: Tray, first: Rect) -> None:
    pegs = sorted(stage.view.game.rules.pegs, key=lambda peg: peg == VACANT)
    for index, peg in enumerate(pegs):
        rect, id_ = grid_cell(first, spec.step, spec.columns, index), f"colour.{peg}"
        stage.canvas.style(spec.style, rect)
        paint_peg(stage, peg, rect, spec.colours, spec.vacant)
        if stage.is_pushed(id_):
            stage.canvas.style(spec.pressed, rect)
        choose = stage.doing(Action("colour", str(peg)))
        stage.add(
            draggable(stage, Part(id_, rect, click=choose, choose=choose), peg, partial(_put, stage, peg))
        )


def _hole(stage: Stage, spec: Board | Code, rect: Rect, hole: int) -> Rect:
    return Rect(*rect.corner.plus(spec.holes).plus(spec.hole_step, hole), *stage.skin.pegs.colours.size)


def _open_hole(stage: Stage, hole: int, rect: Rect) -> None:
    peg, hand = stage.view.game.draft[hole], stage.hand
    part = Part(f"hole.{hole + 1}", rect, hole=hole)
    lifted = hand.dragging and hand.held is not None and hand.held.id == part.id
    paint_peg(stage, None if lifted else peg, rect)
    if peg is not None and stage.skin.play.drag:
        take_out = partial(stage.send, Put(hole, None))
        part = part._replace(click=take_out, right=take_out, choose=take_out)
        part = draggable(
            stage, part, peg, lambda to: take_out() if to is None else stage.send(Swap(hole, to))
        )
    elif stage.view.game.next_hole is None and stage.skin.play.submit == "last_peg":
        part = part._replace(click=stage.doing(Action("check")))  # only a hint leaves such a row standing
    stage.add(part)


def _put(stage: Stage, peg: int, hole: int | None) -> None:
    if hole is not None:
        stage.send(Put(hole, peg))
