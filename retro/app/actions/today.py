"""Turns to today's game: starts it, goes on with it, or shows how it ended."""

from retro.app.events import Event
from retro.app.owners import Owners
from retro.app.text.messages import leave_game_question, result_message
from retro.app.text.values import fill_in, result_text
from retro.game.daily import DailyResult
from retro.ui.dialogs.messages import Message


def turn_to_today(owners: Owners, *, may_leave_game: bool = False) -> list[Event]:
    play, number = owners.play, owners.clock.todays_number()
    play.stop_making()
    result = owners.saves.fresh_records().statistics(play.rules).daily.result(number)
    has_moves = play.is_playing and play.game.has_moves
    if result and not owners.policy.public_scores:
        return _show(owners, result, keeps_board=has_moves)
    if play.is_playing and play.game.number == number:
        return []
    if has_moves and not may_leave_game:
        owners.screen.say(leave_game_question(owners.view))
        return []
    return play.start_or_resume(number)


def _show(owners: Owners, result: DailyResult, *, keeps_board: bool) -> list[Event]:
    game = result.game(owners.play.rules, owners.clock.now)
    text = f"{fill_in(owners, owners.skin.phrases.played_today, game)}\n{result_text(owners, game)}"
    if keeps_board:
        owners.screen.say(Message(text))
        return []
    events = owners.play.bring_back(game)
    owners.screen.say(result_message(owners.view, text))
    return events
