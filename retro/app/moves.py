"""Moves at the board, by the player or by the computer."""

from retro.app.autoplayer import Autoplayer
from retro.app.session import Session
from retro.content.actions import Action
from retro.game.solver import solver_for
from retro.ui.view import Put, Swap


def move(session: Session, action: Action) -> None:
    table, game = session.table, session.table.game
    at_once = session.skin.play.submit == "last_peg"
    match action.name:
        case "colour" if game.next_hole is None and not at_once:
            session.sound("refuse")
        case "colour":
            if game.next_hole is None:
                table.erase()
            arrange(session, Put(table.game.next_hole or 0, int(action.argument)))
        case "check":
            table.submit()
        case "erase":
            table.erase()
        case "take_back":
            table.take_out(max((hole for hole, peg in enumerate(game.draft) if peg is not None), default=0))
        case "hint" if table.hint and at_once:
            table.submit()
        case "hint":
            solver = solver_for(game.rules)
            table.suggest(solver.next_guess(game.rows), solver.possible(game.rows).bit_count())
        case "count":
            table.replace(game._replace(helped=True))
            session.say(session.view.text(session.skin.phrases.possible))
        case "give_up":
            table.give_up()


def start_demo(session: Session) -> None:
    table = session.table
    if table.game.phase != "playing":
        table.start()
    table.replace(table.game._replace(demo=True, helped=True))
    table.erase()
    session.autoplayer = Autoplayer(session.journal.now)


def arrange(session: Session, command: Put | Swap) -> None:
    table, game = session.table, session.table.game
    holes = command if isinstance(command, Swap) else [command.hole]
    # The game may have changed under a peg that was being dragged.
    if game.phase != "playing" or max(holes) >= game.rules.holes:
        return
    puts = [command] if isinstance(command, Put) else []
    if isinstance(command, Swap) and command.source != command.target:
        puts = [
            Put(command.target, game.draft[command.source]),
            Put(command.source, game.draft[command.target]),
        ]
    for hole, peg in puts:
        if peg is None:
            table.take_out(hole)
        elif peg in game.rules.pegs:
            table.put(hole, peg)
    if session.skin.play.submit == "last_peg" and table.game.next_hole is None:
        table.submit()
