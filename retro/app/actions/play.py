"""The actions that start a game, and the moves."""

from retro.app.actions.row import ActionRow, Effect, Test, nothing
from retro.app.events import Event, Refused
from retro.app.owners import Owners
from retro.app.text.messages import leave_game_question
from retro.app.text.values import has_run, is_todays
from retro.content.saves.games import SavedGame
from retro.content.skin.names import shown_rules
from retro.content.skin.schema.vocabulary import ActionName, FieldSource
from retro.game.days import date_number
from retro.game.rules import Rules
from retro.ui.dialogs.messages import MESSAGE, Button, Message
from retro.ui.view import Do


def _at_the_board(owners: Owners, _command: Do) -> bool:
    return not owners.shell.on_desktop


def _is_playing(owners: Owners, command: Do) -> bool:
    return _at_the_board(owners, command) and owners.play.is_playing


def is_over(owners: Owners, command: Do) -> bool:
    return _at_the_board(owners, command) and owners.play.game.over


def _takes_pegs(owners: Owners, command: Do) -> bool:
    return _at_the_board(owners, command) and owners.play.game.takes_pegs


def _is_making(owners: Owners, _command: Do) -> bool:
    return owners.play.making is not None


def _has_clock(owners: Owners, command: Do) -> bool:
    return _at_the_board(owners, command) and owners.play.rules.seconds > 0


def _has_number(owners: Owners, command: Do) -> bool:
    window = command.window
    if window is None or not _at_the_board(owners, command):
        return False
    entry = window.entry(FieldSource.NUMBER)
    return entry.is_untouched or (
        entry.text.isdigit() and not window.has_too_large_number
    )


def _has_colour(owners: Owners, command: Do) -> bool:
    return (
        _takes_pegs(owners, command) and int(command.argument) in owners.play.rules.pegs
    )


def _can_check(owners: Owners, command: Do) -> bool:
    return _at_the_board(owners, command) and owners.play.game.can_submit


def _new(owners: Owners, command: Do) -> list[Event]:
    """Where a game waits for Play, the first Play starts a chosen one. To swap that takes a Yes."""
    owners.shell.close_dialog()
    play, timed = owners.play, command.action.name == ActionName.TIMER
    play.stop_making()
    game = play.game
    if play.is_playing and game.is_chosen and not game.rows and not _is_answer(command):
        if owners.skin.play.wait and (game.awaits_start or game.timed != timed):
            return play.begin_again(timed=timed)
        owners.shell.show_message(leave_game_question(owners.view, command.action.name))
        return []
    left = [] if game.phase == "ready" else owners.leave_passing_rules()
    return left + play.start(timed=timed)


def _is_answer(command: Do) -> bool:
    return command.window is not None and command.window.name == MESSAGE


def _play_again(owners: Owners, _command: Do) -> list[Event]:
    return owners.play.play_number(
        owners.play.numbers.game(owners.play.rules, owners.play.game.number)
    )


def _play_number(owners: Owners, command: Do) -> list[Event]:
    owners.shell.close_dialog()
    play, window, timed = (
        owners.play,
        command.window,
        command.action.name == ActionName.TIME_NUMBER,
    )
    if window and not window.entry(FieldSource.NUMBER).is_untouched:
        return play.turn_to_number(
            int(window.entry(FieldSource.NUMBER).text), timed=timed
        )
    # The player has only looked at this game's number, and has chosen none.
    if play.making:
        return []
    if play.game.phase == "ready":
        return play.start(timed=timed)
    return play.turn_to_number(play.game.number, timed=timed)


def waiting_games(owners: Owners) -> list[tuple[SavedGame, Rules]]:
    """Those that this skin can show, each with its rules."""
    games = owners.play.waiting()
    rules = {
        key: shown_rules(owners.skin, key) for key in {game.rules for game in games}
    }
    return [(game, shown) for game in games if (shown := rules[game.rules])]


def resume_waiting(owners: Owners, row: int) -> list[Event]:
    """Its rules last for that game only."""
    (game, rules), play = waiting_games(owners)[row], owners.play
    owners.shell.close_dialogs()
    left = [] if rules.key == play.rules.key else owners.leave_passing_rules()
    owners.settings.pass_through(owners.skin, rules)
    owners.turn_play_to(owners.skin)
    return left + play.resume_saved(game) + play.catch_up(is_a_move=False)


def _set_code(owners: Owners, _command: Do) -> None:
    owners.shell.close_dialog()
    if owners.play.making:
        owners.play.stop_making()
    else:
        owners.play.start_making()


def _today(owners: Owners, command: Do) -> list[Event]:
    owners.shell.close_dialog()
    play = owners.play
    play.stop_making()
    is_at_stake = play.is_playing and (play.game.has_moves or play.game.is_chosen)
    is_usual = (
        play.rules.key == owners.settings.rules_for(owners.skin, in_passing=False).key
    )
    if is_at_stake and not (
        _is_answer(command) or (is_usual and is_todays(owners, play.game))
    ):
        owners.shell.show_message(leave_game_question(owners.view, "today"))
        return []
    return owners.leave_passing_rules() + turn_to_today(owners)


def turn_to_today(owners: Owners) -> list[Event]:
    """Start today's game, go on with it, or show how it ended."""
    return owners.play.turn_to_number(date_number(owners.clock.day()))


def _rules(owners: Owners, command: Do) -> list[Event]:
    if _is_in_play(owners, command) and owners.play.game.takes_pegs:
        return owners.settings.choose_rules(owners.skin, command.argument)
    return turn_to_rules(owners, command.argument)


def turn_to_rules(owners: Owners, name: str) -> list[Event]:
    play = owners.play
    owners.shell.close_dialogs()
    events = owners.settings.choose_rules(owners.skin, name)
    owners.turn_play_to(owners.skin)
    events += play.resume()
    return events if play.is_playing else events + play.start()


def _can_show(owners: Owners, command: Do) -> bool:
    return (
        _at_the_board(owners, command) and command.argument in owners.skin.shown_rules
    )


def _is_in_play(owners: Owners, command: Do) -> bool:
    return command.argument == owners.play.rules.name


def _demo(owners: Owners, command: Do) -> list[Event]:
    owners.shell.close_dialog()
    if owners.play.demo:
        owners.play.stop_demo()
        return []
    return [] if _asks_to_spend_the_day(owners, command) else owners.play.start_demo()


def _give_up(owners: Owners, command: Do) -> list[Event]:
    if _asks_to_spend_the_day(owners, command):
        return []
    if _is_answer(command):
        owners.shell.close_dialog()
    return owners.play.give_up()


def _asks_to_spend_the_day(owners: Owners, command: Do) -> bool:
    game, phrases = owners.play.game, owners.skin.phrases
    if _is_answer(command) or game.over or game.no_record or not has_run(owners, game):
        return False
    buttons = (
        Button("ok", phrases.buttons.yes, command.action.name),
        Button("cancel", phrases.buttons.no, "close"),
    )
    owners.shell.show_message(
        Message(owners.view.text(phrases.spend_day), "question", buttons)
    )
    return True


def _check(owners: Owners, command: Do) -> list[Event]:
    # Where a row may be empty, the second half of a double click would be a guess of its own.
    return (
        []
        if command.repeated and owners.play.game.row_is_empty
        else owners.play.submit()
    )


def _count(owners: Owners, _command: Do) -> list[Event]:
    events = owners.play.take_help()
    owners.shell.show_message(Message(owners.view.text(owners.skin.phrases.possible)))
    return events


def _buzz(owners: Owners, _command: Do) -> list[Event]:
    return [Refused()] if owners.play.game.takes_pegs else []


def _point_to_start(owners: Owners, command: Do) -> list[Event]:
    if not owners.play.game.takes_pegs:
        owners.screen.flash()
    return _buzz(owners, command)


def _move(
    do: Effect, enabled: Test = _is_playing, refuse: Effect = nothing
) -> ActionRow:
    return ActionRow(do, enabled, refuse=refuse, ends_demo=True)


PLAY_ACTIONS = {
    "new": ActionRow(_new, _at_the_board, lambda owners, _: owners.screen.is_flashing),
    "timer": ActionRow(_new, _has_clock),
    "play_number": ActionRow(_play_number, _has_number),
    "time_number": ActionRow(
        _play_number,
        lambda owners, command: (
            _has_number(owners, command) and _has_clock(owners, command)
        ),
    ),
    "set_code": ActionRow(_set_code, _at_the_board, _is_making),
    "play_again": ActionRow(_play_again, is_over),
    "today": ActionRow(_today, _at_the_board),
    "rules": ActionRow(_rules, _can_show, _is_in_play),
    "demo": ActionRow(
        _demo,
        lambda owners, command: (
            _at_the_board(owners, command) and not _is_making(owners, command)
        ),
        lambda owners, _: owners.play.demo is not None,
    ),
    "colour": _move(
        lambda owners, command: owners.play.choose_colour(int(command.argument)),
        _has_colour,
        _point_to_start,
    ),
    "check": _move(_check, _can_check, _buzz),
    "erase": _move(lambda owners, _: owners.play.erase(), _takes_pegs),
    "take_back": _move(lambda owners, _: owners.play.take_back(), _takes_pegs),
    "hint": _move(lambda owners, _: owners.play.hint()),
    "count": _move(_count),
    "give_up": _move(_give_up),
}
