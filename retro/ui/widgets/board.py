"""The rows, the hidden code, and the tray of colours."""

from functools import partial

from retro.content.graphics.geometry import Point, Rect
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.looks import Style
from retro.content.skin.schema.widgets import BoardWidget, CodeWidget, TrayWidget, grid_cell
from retro.game.game import Row
from retro.game.rules import NO_KEY, VACANT, spell
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.view import ChooseHole, Put, Swap
from retro.ui.widgets.pegs import draggable, paint_key, paint_peg

ANIMATION_STEP = 20  # one PAL frame


def board(context: LayoutContext, _id: str, spec: BoardWidget, first: Rect) -> None:
    game, canvas = context.view.game, context.canvas
    for number in range(game.rules.rows):
        lane = first.moved(spec.step, number)
        row = game.rows[number] if number < len(game.rows) else None
        current = number == len(game.rows) and game.phase in ("ready", "playing")
        marked = current and game.phase == "playing" and spec.marker
        canvas.style(spec.style, lane)
        context.board_places.append(lane)
        if marked:
            canvas.blit(marked.frames[0], lane.corner.plus(spec.marker_at))
        if spec.numbers and not marked:
            canvas.line_of_text(str(number + 1), spec.number_area.of(lane), spec.numbers, "centre")
        if current:
            for hole in range(game.rules.holes):
                _paint_key(context, spec, lane, hole, NO_KEY)
                _open_hole(context, spec.chosen, hole, _hole(context, spec, lane, hole))
        else:
            state = row, game.rules.holes, context.view.choices.symbols
            canvas.remembered(partial(_paint_row, context, row), spec, lane, state)
        if row:
            context.add(Part(f"row.{number + 1}", lane))
            for hole, peg in enumerate(row.pegs):
                part = Part(f"row.{number + 1}.{hole + 1}", _hole(context, spec, lane, hole))
                _scored_peg(context, part, hole, peg)


def _paint_row(context: LayoutContext, row: Row | None, spec: BoardWidget, lane: Rect) -> None:
    for hole in range(context.view.game.rules.holes):
        _paint_key(context, spec, lane, hole, row.keys[hole] if row else NO_KEY)
        paint_peg(context, row.pegs[hole] if row else None, _hole(context, spec, lane, hole))


def _paint_key(context: LayoutContext, spec: BoardWidget, lane: Rect, hole: int, key: str) -> None:
    paint_key(context, key, Rect(*lane.corner.plus(spec.keys[hole]), *context.skin.pegs.keys.size))


def code(context: LayoutContext, _id: str, spec: CodeWidget, rect: Rect) -> None:
    game = context.view.game
    context.add(Part("code", rect, spell(game.code) if game.over else ""))
    with context.canvas.clipped(rect):
        for hole, peg in enumerate(game.code):
            if game.over:
                paint_peg(context, peg, _hole(context, spec, rect, hole))
            elif game.phase == "making":
                _open_hole(context, None, hole, _hole(context, spec, rect, hole))
        percent = _opening(context, spec)
        if percent < 100 or spec.slide != Point():
            context.canvas.style(spec.shield, rect.moved(spec.slide.scaled(percent)))


def _opening(context: LayoutContext, spec: CodeWidget) -> int:
    """How far the shield is open, in percent."""
    game, now = context.view.game, context.view.now
    if game.ended_at is None:
        return 100 if game.phase == "making" else 0
    if now >= game.ended_at + spec.slide_time:
        return 100
    context.wake_at(now + ANIMATION_STEP)
    return 100 * (now - game.ended_at) // spec.slide_time


def tray(context: LayoutContext, _id: str, spec: TrayWidget, first: Rect) -> None:
    pegs = sorted(context.view.game.rules.pegs, key=lambda peg: peg == VACANT)
    for index, peg in enumerate(pegs):
        rect, id_ = grid_cell(first, spec.step, spec.columns, index), f"colour.{peg}"
        context.canvas.style(spec.style, rect)
        paint_peg(context, peg, rect, spec.colours, spec.vacant)
        if context.is_pushed(id_):
            context.canvas.style(spec.pressed, rect)
        choose = context.doing(Action("colour", str(peg)))
        context.add(
            draggable(context, Part(id_, rect, click=choose, choose=choose), peg, partial(_put, context, peg))
        )


def _hole(context: LayoutContext, spec: BoardWidget | CodeWidget, rect: Rect, hole: int) -> Rect:
    return Rect(*rect.corner.plus(spec.holes).plus(spec.hole_step, hole), *context.skin.pegs.colours.size)


def _scored_peg(context: LayoutContext, part: Part, hole: int, peg: int) -> None:
    if context.can_arrange:
        copy = partial(context.send, Put(hole, peg))
        part = part._replace(click=copy, choose=copy, minor=True)
    context.add(draggable(context, part, peg, partial(_put, context, peg)))


def _open_hole(context: LayoutContext, chosen: Style | None, hole: int, rect: Rect) -> None:
    game, pointer = context.view.game, context.pointer
    peg = game.draft[hole]
    part = Part(f"hole.{hole + 1}", rect, hole=hole, selected=hole == game.chosen_hole)
    lifted = pointer.dragging and pointer.is_holding(context.window.name, part.id)
    paint_peg(context, None if lifted else peg, rect)
    if part.selected:
        context.canvas.style(chosen or context.theme.focus, rect)
    if context.can_arrange and peg is None:
        choose = partial(context.send, ChooseHole(hole))
        part = part._replace(click=choose, choose=choose, minor=True)
    elif context.can_arrange and peg is not None:
        take_out = partial(context.send, Put(hole, None))
        part = part._replace(click=take_out, right=take_out, choose=take_out)
        part = draggable(context, part, peg, partial(_move, context, hole))
    elif game.next_hole is None and context.skin.play.submit == "last_peg":
        part = part._replace(click=context.doing(Action("check")))  # only a hint leaves such a row standing
    context.add(part)


def _move(context: LayoutContext, source: int, target: int | None) -> None:
    context.send(Put(source, None) if target is None else Swap(source, target))


def _put(context: LayoutContext, peg: int, hole: int | None) -> None:
    if hole is not None:
        context.send(Put(hole, peg))
