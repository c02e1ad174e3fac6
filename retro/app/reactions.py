"""What follows from the owners' events. Each function has one concern, and may report further events."""

from retro.app import events as on
from retro.app.actions.play import turn_to_today
from retro.app.events import Event, PlayEvent
from retro.app.kiosk.visits import change_visit
from retro.app.owners import Owners
from retro.app.text.messages import earlier_result_message, result_message
from retro.app.text.values import result_text
from retro.content.skin.schema.vocabulary import Role
from retro.game.game import Game
from retro.game.history import Occasion
from retro.game.rules import spell
from retro.ui.dialogs.messages import MESSAGE, Message


def react(owners: Owners, event: Event) -> list[Event]:
    """Return the event and all that followed from it, unless the attract mode keeps it to itself."""
    if owners.kiosk.attracting and isinstance(
        event, PlayEvent
    ):  # nothing is logged, heard or kept
        if isinstance(event, on.Finished):
            owners.kiosk.end_show_soon()
        return []
    is_secret = isinstance(event, on.Moved) and event.game.phase == "making"
    if not is_secret:
        _log(owners, event)
        _save(owners, event)
    happened = [event]
    for concern in (_sound, _dialogs, _follow_screen, change_visit):
        for further in concern(owners, event):
            happened += react(owners, further)
    return happened


def _log(owners: Owners, event: Event) -> None:
    log = owners.log
    match event:
        case on.Moved(name, _, details):
            log.add(name, **details)
        case on.Resumed(game):
            log.add("start", rules=game.rules.name, timed=False, resumed=True)
        case on.Hinted(game, possible):
            log.add("hint", pegs=spell(game.draft), possible=possible)
        case on.Sounded(cause, sound):
            log.add("sound", **{"for": cause, "sound": sound})
        case on.Switched(skin) | on.Refitted(skin) | on.Edited(skin):
            log.add("skin", skin=skin.name, profile=skin.profile)
        case on.Quit():
            log.add("quit")
        case on.Moment.VISITOR_LEFT:
            log.add("reset")


def _save(owners: Owners, event: Event) -> None:
    saves, policy = owners.saves, owners.policy
    match event:
        case (
            on.Moved(_, game) | on.Hinted(game) | on.Helped(game) | on.Resumed(game)
        ) if not game.over:
            saves.keep(game)
        case on.Noted(game):
            saves.keep(game)
        case on.Left(game):
            saves.leave(game)
        case on.Finished(game) if policy.counts_results and not policy.public_scores:
            saves.finish(game)
        case on.Finished(game):
            saves.forget(game)
            if policy.counts_results and not game.demo:
                saves.count_visitors_game(game, _occasion(owners))
        case on.Visited(figures):
            saves.count_visits(figures, _occasion(owners))
        case on.Signed(rules, score):
            saves.add_score(rules, score)
        case on.Chosen(change):
            saves.change_choices(change)


def _occasion(owners: Owners) -> Occasion:
    return Occasion(
        owners.clock.today(), owners.languages.language.code, owners.skin.name
    )


def _sound(owners: Owners, event: Event) -> list[Event]:
    sounds = owners.sounds
    match event:
        case on.Moved(name, game) if _is_in_view(owners, game):
            if name == "start":
                sounds.stop()
            return sounds.play(name)
        case on.Ticked(game) if _is_in_view(owners, game):
            return sounds.play("tick")
        case on.Moment.LOADING if not owners.kiosk.attracting:
            return sounds.play("load")
        case on.Refused():
            return sounds.play("refuse")
        case on.Shown(skin):
            sounds.use(skin)
        case on.Quit() | on.Moment.VISITOR_LEFT:
            sounds.stop()
        case on.Chosen() if not owners.settings.is_on("sound"):
            sounds.stop()
    return []


def _dialogs(owners: Owners, event: Event) -> list[Event]:
    shell, active, initials = (
        owners.shell,
        owners.shell.active,
        owners.skin.window_for(Role.INITIALS),
    )
    match event:
        case on.Moved("start", game) | on.Resumed(game) if _is_in_view(owners, game):
            shell.close_dialog(MESSAGE)
            shell.close_dialog(initials or MESSAGE)
            if game.no_record == "own_code":  # the focus would stand on its last colour
                shell.forget_focus()
        case on.Refused(is_a_repeat=True):
            shell.show_message(
                Message(
                    owners.view.text(owners.skin.phrases.custom.no_repeats), "warning"
                )
            )
        case on.Signed(_, score) if table := shell.with_role(Role.PLAYERS):
            if score in owners.statistics.best_players:
                table.picked["players"] = owners.statistics.best_players.index(score)
        case on.Recalled(game):
            shell.show_message(earlier_result_message(owners, game))
        case on.Finished(game, ranks=ranks) if _is_in_view(owners, game):
            if ranks and owners.policy.public_scores and initials:
                shell.open(initials)
                return owners.kiosk.await_initials(game)
            if owners.skin.play.announce or owners.play.match:
                text = result_text(owners, game)
                shell.show_message(
                    result_message(owners.view, text, offers_share=bool(game.day))
                )
            elif active and active.is_popup:
                shell.close_dialog()
    return []


def _follow_screen(owners: Owners, event: Event) -> list[Event]:
    """Keep the choices and the game in step with the skin in view."""
    settings, play = owners.settings, owners.play
    match event:
        case on.Switched(skin, is_other_skin):
            return settings.choose_profile(skin) + (
                settings.choose_skin(skin) if is_other_skin else []
            )
        case on.Edited(skin):
            return owners.screen.show_afresh(skin)
        case on.Shown(skin, on_desktop):
            settings.note_profile(skin)
            owners.saves.refresh()
            owners.turn_play_to(skin)
            if on_desktop:
                play.stop_demo()
                return []
            if owners.kiosk.attracting:
                return play.start_demo()
            if play.take_wish_for_today():
                return turn_to_today(owners)
            resumed = play.resume() + play.catch_up(is_a_move=False)
            return (
                play.start()
                if play.game.phase == "ready" and not skin.play.wait
                else resumed
            )
    return []


def _is_in_view(owners: Owners, game: Game) -> bool:
    is_covered = owners.play.making is not None and game.phase != "making"
    return game.rules.key == owners.play.rules.key and not (
        is_covered or owners.shell.on_desktop
    )
