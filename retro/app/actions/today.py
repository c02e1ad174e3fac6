"""Turns to today's game: starts it, goes on with it, or shows how it ended."""

from retro.app.events import Event
from retro.app.owners import Owners
from retro.app.text.messages import leave_game_question, result_message
from retro.app.text.values import fill_in, result_text
from retro.game.daily import DailyResult


def turn_to_today(owners: Owners, *, may_leave_game: bool = False) -> list[Event]:
    play, number = owners.play, owners.clock.todays_number()
    play.stop_making()
    result = owners.saves.fresh_records().statistics(play.rules).daily.result(number)
    if owners.policy.public_scores:  # each visitor can play it
        result = None
    if play.is_playing and play.game.number == number and not result:
        return []
    if play.is_playing and play.game.has_moves and not may_leave_game:
        owners.screen.say(leave_game_question(owners.view))
        return []
    return _show(owners, result) if result else play.turn_to_number(number)


def _show(owners: Owners, result: DailyResult) -> list[Event]:
    game = result.game(owners.play.rules, owners.clock.now)
    events = owners.play.bring_back(game)
    text = f"{fill_in(owners, owners.skin.phrases.played_today)}\n{result_text(owners, game)}"
    owners.screen.say(result_message(owners.view, text, offers_share=True))
    return events
