"""The game's widgets: the rows of guesses, the secret code and the tray of colours."""

from collections.abc import Callable
from functools import partial

from retro.content.graphics.geometry import Margins, Point, Rect, around
from retro.content.skin.check.room import rows_in_view, tray_cells
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.looks import Style
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.skin.schema.widgets import (
    BoardWidget,
    CodeWidget,
    PanelWidget,
    TrayWidget,
)
from retro.game.game import Row
from retro.game.rules import NO_KEY, VACANT, spell
from retro.ui import part_ids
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
SCROLLED_BOARD = "board.rows"  # the part that a board has while it scrolls
SLIM_BAR = 8  # pixels across, where a whole scroll bar has no room


# The rows
_NOTE = Action(ActionName.NOTE)


def lay_out_board(
    context: LayoutContext, id_: str, spec: BoardWidget, first: Rect
) -> None:
    """Lay out the rows of guesses.

    `first` is the first row's rectangle. In this module, a row's rectangle is called a
    lane.
    """
    game = context.view.game
    takes_guesses = game.phase in ("ready", "playing")
    indexes, scrolling = _rows_to_show(context, id_, spec, first)
    for place, index in enumerate(indexes):
        lane = first.moved(spec.step, place)
        is_current = takes_guesses and index == len(game.rows)
        is_marked = is_current and game.phase == "playing"
        _paint_lane(context, spec, lane, index + 1, is_marked=is_marked)
        if is_current:
            _lay_out_current_row(context, spec, lane)
            continue
        row = game.rows[index] if index < len(game.rows) else None
        state = (row, game.rules.holes, context.view.choices.symbols)
        context.canvas.remembered(partial(_paint_row, context, row), spec, lane, state)
        if row:
            context.add(scrolling(Part(part_ids.row(index + 1), lane)))
            for hole, peg in enumerate(row.pegs):
                rect = _hole_rect(context, spec, lane, hole)
                part = Part(f"{part_ids.row(index + 1)}.{hole + 1}", rect)
                _add_scored_peg(context, scrolling(part), hole, peg)


def _rows_to_show(
    context: LayoutContext, id_: str, spec: BoardWidget, first: Rect
) -> tuple[list[int], Callable[[Part], Part]]:
    """Return the visible rows' indexes, and a function that adds scroll handlers.

    The function takes a part, and returns it with handlers that scroll the board. A
    board scrolls once the game has more rows than fit. The current row is then always
    shown, in the last position.
    """
    game = context.view.game
    lanes = rows_in_view(context.window.spec, id_, spec, game.rules.rows)
    newest = len(game.rows) - 1 if game.over else len(game.rows)
    if newest < lanes:
        return list(range(lanes)), lambda part: part
    is_vertical = abs(spec.step.y) >= abs(spec.step.x)
    scroller = Scroller(
        context,
        id_,
        total=newest + 1,
        shown=lanes,
        pitch=spec.step.y if is_vertical else spec.step.x,
        subject=f"{game.number} {len(game.rows)} {game.over}",
        line=newest,
        is_vertical=is_vertical,
    )
    whole = around([first, first.moved(spec.step, lanes - 1)])
    part = Part(SCROLLED_BOARD, whole, key=partial(_turn_page, scroller))
    context.add(scroller.scrolling(part))
    _lay_out_scroll_bar(context, id_, scroller, whole)
    indexes = list(range(scroller.first, scroller.first + lanes))
    if not game.over:
        indexes[-1:] = [newest]
    return indexes, scroller.scrolling


def _turn_page(scroller: Scroller, key: str) -> bool:
    """Scroll the board for Page Up or Page Down. Return False for any other key."""
    if key not in ("pageup", "pagedown"):
        return False
    scroller.key(key)
    return True


def _lay_out_scroll_bar(
    context: LayoutContext, id_: str, scroller: Scroller, board: Rect
) -> None:
    """Lay out a scroll bar beside the board, or a slim one if room is short."""

    def strip(width: int) -> Rect:
        if scroller.is_vertical:
            return board._replace(x=board.right, width=width)
        return board._replace(y=board.bottom, height=width)

    whole = context.theme.scrollbar.size.width
    spec = context.window.spec
    contents = context.manager.contents_of(context.window)
    taken = [
        spec.rect_of(other, contents)
        for other, widget in spec.widgets.items()
        if other != id_ and not isinstance(widget, PanelWidget)
    ]

    def is_free(rect: Rect) -> bool:
        return contents.holds(rect) and not any(map(rect.touches, taken))

    if is_free(strip(whole)):
        scroller.lay_out_bar(strip(whole))
    elif is_free(strip(SLIM_BAR)):
        scroller.paint_slim_bar(strip(SLIM_BAR))
    else:
        scroller.paint_slim_bar(strip(SLIM_BAR // 2))


def _paint_lane(
    context: LayoutContext,
    spec: BoardWidget,
    lane: Rect,
    number: int,
    *,
    is_marked: bool,
) -> None:
    """Paint a row's background, and its number or the current-row marker."""
    canvas = context.canvas
    canvas.style(spec.style, lane)
    if is_marked and spec.marker:
        canvas.blit(spec.marker.frames[0], lane.corner.plus(spec.marker_at))
    elif spec.numbers:
        area = spec.number_area.of(lane)
        canvas.line_of_text(str(number), area, spec.numbers, "centre")


def _paint_row(
    context: LayoutContext, row: Row | None, spec: BoardWidget, lane: Rect
) -> None:
    """Paint a scored row's pegs and key pegs, or empty holes if `row` is None."""
    for hole in range(context.view.game.rules.holes):
        key = row.keys[hole] if row else NO_KEY
        peg = row.pegs[hole] if row else None
        paint_key(context, key, _key_rect(context, spec, lane, hole))
        paint_peg(context, peg, _hole_rect(context, spec, lane, hole))


def _lay_out_current_row(context: LayoutContext, spec: BoardWidget, lane: Rect) -> None:
    for hole in range(context.view.game.rules.holes):
        paint_key(context, NO_KEY, _key_rect(context, spec, lane, hole))
        rect = _hole_rect(context, spec, lane, hole)
        _lay_out_open_hole(context, hole, rect, spec.chosen)


def _key_rect(context: LayoutContext, spec: BoardWidget, lane: Rect, hole: int) -> Rect:
    corner = lane.corner.plus(spec.keys[hole])
    return Rect(*corner, *context.skin.pegs.keys.size)


def _add_scored_peg(context: LayoutContext, part: Part, hole: int, peg: int) -> None:
    """Add the part for a peg in a scored row.

    If the skin allows, a click or a drag copies the peg into the current row.
    """
    if context.can_arrange:
        copy = partial(context.send, Put(hole, peg))
        part = part._replace(click=copy, choose=copy, minor=True)
        part = _with_note(context, part, Note(peg, hole))
    context.add(draggable(context, part, peg, partial(_put, context, peg)))


# The hidden code


def lay_out_code(
    context: LayoutContext, _id: str, spec: CodeWidget, rect: Rect
) -> None:
    """Lay out the secret code, and the shield that hides it during a game."""
    game = context.view.game
    context.add(Part(part_ids.CODE, rect, spell(game.code) if game.over else ""))
    with context.canvas.clipped(rect):
        for hole, peg in enumerate(game.code):
            if game.over:
                paint_peg(context, peg, _hole_rect(context, spec, rect, hole))
            elif game.phase == "making":
                _lay_out_open_hole(context, hole, _hole_rect(context, spec, rect, hole))
        percent = _percent_open(context, spec)
        # A shield that does not slide vanishes once it is open.
        if percent < 100 or spec.slide != Point():
            _paint_shield(context, spec, rect.moved(spec.slide.scaled(percent)))


def _paint_shield(context: LayoutContext, spec: CodeWidget, rect: Rect) -> None:
    """Paint the shield that hides the secret code.

    The shield is drawn for `spec.cells` holes. If the code is shorter, the extra cells
    are cut out after the first cell, so that the shield keeps both of its ends.
    """
    canvas = context.canvas
    spare_cells = max(0, spec.cells - context.view.game.rules.holes)
    cut = Point().plus(spec.hole_step, spare_cells)
    with canvas.clipped(rect.within(Margins(right=cut.x, bottom=cut.y))):
        canvas.style(spec.shield, rect.moved(cut, -1))
    if cut == Point():
        return
    first_hole = _hole_rect(context, spec, rect, 0)
    seam = first_hole.centre.plus(spec.hole_step.scaled(50))
    if cut.x:
        first_cell = rect._replace(width=seam.x - rect.x)
    else:
        first_cell = rect._replace(height=seam.y - rect.y)
    with canvas.clipped(first_cell):
        canvas.style(spec.shield, rect)


def _percent_open(context: LayoutContext, spec: CodeWidget) -> int:
    """Return how far the code's shield is open, from 0 to 100.

    While the shield is sliding, this also requests the next animation frame.
    """
    game = context.view.game
    if game.ended_at is None:
        return 100 if game.phase == "making" else 0
    now = context.view.now
    if now >= game.ended_at + spec.slide_time:
        return 100
    context.wake_at(now + ANIMATION_STEP)
    return 100 * (now - game.ended_at) // spec.slide_time


# The tray


def lay_out_tray(
    context: LayoutContext, id_: str, spec: TrayWidget, first: Rect
) -> None:
    """Lay out the colours to choose from, with the blank (`VACANT`) last."""
    window = context.window.spec
    pegs = sorted(context.view.game.rules.pegs, key=lambda peg: peg == VACANT)
    cells = tray_cells(window, id_, spec, len(pegs))
    to_screen = first.corner.plus(window.rect_of(id_).corner, -1)
    for peg, cell in zip(pegs, cells, strict=True):
        _lay_out_colour(context, spec, peg, cell.moved(to_screen))


def _lay_out_colour(
    context: LayoutContext, spec: TrayWidget, peg: int, rect: Rect
) -> None:
    choose = context.doing(Action(ActionName.COLOUR, str(peg)))
    part = Part(part_ids.colour(peg), rect, click=choose, choose=choose)
    context.canvas.style(spec.style, rect)
    paint_peg(context, peg, rect, spec.colours, spec.vacant)
    if peg in context.view.game.crossed:
        sprite = spec.colours or context.skin.pegs.colours
        paint_cross(context, rect.centred(sprite.size))
    if context.is_pushed(part.id):
        context.canvas.style(spec.pressed, rect)
    part = _with_note(context, part, Note(peg))
    context.add(draggable(context, part, peg, partial(_put, context, peg)))


# Holes and pegs, wherever they are


def _hole_rect(
    context: LayoutContext, spec: BoardWidget | CodeWidget, row: Rect, hole: int
) -> Rect:
    corner = row.corner.plus(spec.holes).plus(spec.hole_step, hole)
    return Rect(*corner, *context.skin.pegs.colours.size)


def _lay_out_open_hole(
    context: LayoutContext, hole: int, rect: Rect, chosen_style: Style | None = None
) -> None:
    """Lay out a hole of the row that the player is filling."""
    game = context.view.game
    pointer = context.pointer
    peg = game.draft[hole]
    part = Part(f"hole.{hole + 1}", rect, hole=hole, selected=hole == game.chosen_hole)
    is_lifted = pointer.dragging and pointer.is_holding(context.window.name, part.id)
    shown_peg = None if is_lifted else peg
    paint_peg(context, shown_peg, rect)
    if shown_peg is not None and shown_peg == game.new_row[hole]:
        paint_hold(context, rect)
    if part.selected:
        context.canvas.style(chosen_style or context.theme.focus, rect)
    if context.can_arrange:
        part = _arrangeable(context, part, hole, peg)
    elif game.next_hole is None and context.skin.play.submit == "last_peg":
        # Only a hint leaves such a row full and unchecked.
        part = part._replace(click=context.doing(Action(ActionName.CHECK)))
    context.add(part)


def _arrangeable(
    context: LayoutContext, part: Part, hole: int, peg: int | None
) -> Part:
    """Return the part for a hole in the current row, with editing handlers added.

    A click selects an empty hole, or removes the peg from a full one. The peg can also
    be dragged.
    """
    if peg is None:
        choose = partial(context.send, ChooseHole(hole))
        return part._replace(click=choose, choose=choose, minor=True)
    take_out = partial(context.send, Put(hole, None))
    part = part._replace(click=take_out, right=take_out, choose=take_out)
    return draggable(context, part, peg, partial(_move, context, hole))


def _with_note(context: LayoutContext, part: Part, note: Note) -> Part:
    """Return the part with a long-press handler that sends the command `note`.

    A right click sends it too, unless the skin has another use for that button. The
    part is returned unchanged if notes are not allowed now.
    """
    if context.view.game.phase != "playing" or not context.enabled(_NOTE):
        return part
    send = partial(context.send, note)
    is_right_free = context.skin.play.right_button.name == ActionName.NOTHING
    return part._replace(note=send, right=send if is_right_free else None)


def _move(context: LayoutContext, source: int, target: int | None) -> None:
    """Handle the drop of a peg that was dragged out of the hole `source`.

    The contents of the two holes are swapped. If `target` is None, the peg is removed.
    """
    if target is None:
        context.send(Put(source, None))
    else:
        context.send(Swap(source, target))


def _put(context: LayoutContext, peg: int, hole: int | None) -> None:
    """Put a dragged peg into the hole where it landed, if there is one."""
    if hole is not None:
        context.send(Put(hole, peg))
