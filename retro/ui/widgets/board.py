"""The rows, the hidden code, and the tray of colours."""

from collections.abc import Callable
from functools import partial

from retro.content.graphics.geometry import Margins, Point, Rect, around
from retro.content.skin.check.room import rows_in_view, tray_cells
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.looks import Style
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import BoardWidget, CodeWidget, TrayWidget
from retro.game.game import Row
from retro.game.rules import NO_KEY, VACANT, spell
from retro.ui.context import LayoutContext
from retro.ui.parts import Part
from retro.ui.view import ChooseHole, Note, Put, Swap
from retro.ui.widgets.pegs import (
    draggable,
    paint_cross,
    paint_hold,
    paint_key,
    paint_peg,
)
from retro.ui.widgets.scrolling import Scroller

ANIMATION_STEP = 20  # one PAL frame
SCROLLED_BOARD = "board.rows"  # the part that it has while it scrolls


def board(context: LayoutContext, id_: str, spec: BoardWidget, first: Rect) -> None:
    game, canvas = context.view.game, context.canvas
    numbers, scrolling = _rows_in_view(context, id_, spec, first)
    for place, number in enumerate(numbers):
        lane = first.moved(spec.step, place)
        row = game.rows[number] if number < len(game.rows) else None
        current = number == len(game.rows) and game.phase in ("ready", "playing")
        marked = current and game.phase == "playing" and spec.marker
        canvas.style(spec.style, lane)
        context.board_places.append(lane)
        if marked:
            canvas.blit(marked.frames[0], lane.corner.plus(spec.marker_at))
        if spec.numbers and not marked:
            canvas.line_of_text(
                str(number + 1), spec.number_area.of(lane), spec.numbers, "centre"
            )
        if current:
            for hole in range(game.rules.holes):
                _paint_key(context, spec, lane, hole, NO_KEY)
                _open_hole(context, spec.chosen, hole, _hole(context, spec, lane, hole))
        else:
            state = row, game.rules.holes, context.view.choices.symbols
            canvas.remembered(partial(_paint_row, context, row), spec, lane, state)
        if row:
            context.add(scrolling(Part(f"row.{number + 1}", lane)))
            for hole, peg in enumerate(row.pegs):
                part = Part(
                    f"row.{number + 1}.{hole + 1}", _hole(context, spec, lane, hole)
                )
                _scored_peg(context, scrolling(part), hole, peg)


def _rows_in_view(
    context: LayoutContext, id_: str, spec: BoardWidget, first: Rect
) -> tuple[list[int], Callable[[Part], Part]]:
    """Their numbers, and what lets a part scroll them. The row in hand keeps the last place."""
    game, axis = context.view.game, int(abs(spec.step.y) >= abs(spec.step.x))
    shown, last = (
        rows_in_view(context.window.spec, id_, spec, game.rules.rows),
        len(game.rows) - game.over,
    )
    if last < shown:
        return list(range(shown)), lambda part: part
    scroller = Scroller(
        context, id_, last + 1, shown, spec.step[axis], f"{game.number} {last}", last
    )
    scroller.axis, numbers = axis, list(range(scroller.first, scroller.first + shown))
    whole = around([first, first.moved(spec.step, shown - 1)])
    pages = {"pageup": -scroller.page, "pagedown": scroller.page}

    def turn_page(key: str) -> bool:
        scroller.go(
            scroller.first + pages.get(key, 0) * (1 if spec.step[axis] > 0 else -1)
        )
        return key in pages

    context.add(scroller.scrolling(Part(SCROLLED_BOARD, whole, key=turn_page)))
    start, length = (
        whole[axis + 2] * scroller.first // (last + 1),
        whole[axis + 2] * shown // (last + 1),
    )
    start = whole[axis] + (
        start if spec.step[axis] > 0 else whole[axis + 2] - start - length
    )
    thumb = (
        Rect(whole.right + 1, start, 2, length)
        if axis
        else Rect(start, whole.bottom + 1, length, 2)
    )
    context.canvas.fill(thumb.inset(-1), context.skin.pegs.symbol_edge)
    context.canvas.fill(thumb, context.skin.pegs.symbol_pen.colour)
    return numbers if game.over else [*numbers[:-1], last], scroller.scrolling


def _paint_row(
    context: LayoutContext, row: Row | None, spec: BoardWidget, lane: Rect
) -> None:
    for hole in range(context.view.game.rules.holes):
        _paint_key(context, spec, lane, hole, row.keys[hole] if row else NO_KEY)
        paint_peg(
            context, row.pegs[hole] if row else None, _hole(context, spec, lane, hole)
        )


def _paint_key(
    context: LayoutContext, spec: BoardWidget, lane: Rect, hole: int, key: str
) -> None:
    paint_key(
        context,
        key,
        Rect(*lane.corner.plus(spec.keys[hole]), *context.skin.pegs.keys.size),
    )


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
            _paint_shield(context, spec, rect.moved(spec.slide.scaled(percent)))


def _paint_shield(context: LayoutContext, spec: CodeWidget, rect: Rect) -> None:
    """With fewer holes than it has cells, those after the first are cut out, and its two ends meet."""
    spare = Point().plus(
        spec.hole_step, max(0, spec.cells - context.view.game.rules.holes)
    )
    with context.canvas.clipped(rect.within(Margins(0, 0, *spare))):
        context.canvas.style(spec.shield, rect.moved(spare, -1))
    if any(spare):
        seam = _hole(context, spec, rect, 0).centre.plus(spec.hole_step.scaled(50))
        start = (
            rect._replace(width=seam.x - rect.x)
            if spare.x
            else rect._replace(height=seam.y - rect.y)
        )
        with context.canvas.clipped(start):
            context.canvas.style(spec.shield, rect)


def _opening(context: LayoutContext, spec: CodeWidget) -> int:
    """How far the shield is open, in percent."""
    game, now = context.view.game, context.view.now
    if game.ended_at is None:
        return 100 if game.phase == "making" else 0
    if now >= game.ended_at + spec.slide_time:
        return 100
    context.wake_at(now + ANIMATION_STEP)
    return 100 * (now - game.ended_at) // spec.slide_time


def tray(context: LayoutContext, id_: str, spec: TrayWidget, first: Rect) -> None:
    game, window = context.view.game, context.window.spec
    pegs = sorted(game.rules.pegs, key=lambda peg: peg == VACANT)
    shift = first.corner.plus(window.rect_of(id_).corner, -1)
    for peg, cell in zip(pegs, tray_cells(window, id_, spec, len(pegs)), strict=True):
        choose = context.doing(Action(ActionName.COLOUR, str(peg)))
        part = Part(f"colour.{peg}", cell.moved(shift), click=choose, choose=choose)
        context.canvas.style(spec.style, part.rect)
        paint_peg(context, peg, part.rect, spec.colours, spec.vacant)
        if peg in game.crossed:
            paint_cross(
                context,
                part.rect.centred((spec.colours or context.skin.pegs.colours).size),
            )
        if context.is_pushed(part.id):
            context.canvas.style(spec.pressed, part.rect)
        part = _with_note(context, part, Note(peg))
        context.add(draggable(context, part, peg, partial(_put, context, peg)))


def _with_note(context: LayoutContext, part: Part, note: Note) -> Part:
    """The right button makes it too, unless the skin has another use for that."""
    if context.view.game.phase != "playing":
        return part
    send = partial(context.send, note)
    return part._replace(
        note=send,
        right=send if context.skin.play.right_button.name == "nothing" else None,
    )


def _hole(
    context: LayoutContext, spec: BoardWidget | CodeWidget, rect: Rect, hole: int
) -> Rect:
    return Rect(
        *rect.corner.plus(spec.holes).plus(spec.hole_step, hole),
        *context.skin.pegs.colours.size,
    )


def _scored_peg(context: LayoutContext, part: Part, hole: int, peg: int) -> None:
    if context.can_arrange:
        copy = partial(context.send, Put(hole, peg))
        part = _with_note(
            context, part._replace(click=copy, choose=copy, minor=True), Note(peg, hole)
        )
    context.add(draggable(context, part, peg, partial(_put, context, peg)))


def _open_hole(
    context: LayoutContext, chosen: Style | None, hole: int, rect: Rect
) -> None:
    game, pointer = context.view.game, context.pointer
    peg = game.draft[hole]
    part = Part(f"hole.{hole + 1}", rect, hole=hole, selected=hole == game.chosen_hole)
    lifted = pointer.dragging and pointer.is_holding(context.window.name, part.id)
    paint_peg(context, None if lifted else peg, rect)
    if peg is not None and peg == game.new_row[hole] and not lifted:
        paint_hold(context, rect)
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
        part = part._replace(
            click=context.doing(Action(ActionName.CHECK))
        )  # only a hint leaves such a row standing
    context.add(part)


def _move(context: LayoutContext, source: int, target: int | None) -> None:
    context.send(Put(source, None) if target is None else Swap(source, target))


def _put(context: LayoutContext, peg: int, hole: int | None) -> None:
    if hole is not None:
        context.send(Put(hole, peg))
