"""What each action does, when it can be done, and when it shows a check mark."""

from retro.app.autoplayer import Autoplayer
from retro.app.session import Session
from retro.app.sound_chooser import SoundChooser
from retro.content.actions import Action
from retro.content.problems import InputError, cause_of
from retro.content.skin.widgets import List
from retro.content.sound.ini import INI_FILE
from retro.content.sound.library import is_silence
from retro.game.rules import LARGEST_NUMBER
from retro.game.solver import solver_for
from retro.ui.view import Command, Pick, Put, Swap

FLASH_TIME = 300
PLAYERS_WINDOW = "players"
_STARTS = ("new", "timer", "rules", "demo", "play_number")
_MOVES = ("colour", "check", "erase", "take_back", "hint", "count", "give_up")


def enabled(session: Session, action: Action) -> bool:
    game, options, chooser = session.table.game, session.options, session.chooser
    if session.on_desktop and action.name in (*_STARTS, *_MOVES):
        return False
    match action.name:
        case "check":
            return game.can_submit
        case "colour":
            return game.phase == "playing" and int(action.argument) in game.rules.pegs
        case name if name in _MOVES:
            return game.phase == "playing"
        case "timer":
            return game.rules.seconds > 0
        case "play_number":
            return action.argument.isdigit() and int(action.argument) <= LARGEST_NUMBER
        case "sign":
            return bool(action.argument and session.unsigned)
        case "quit":
            return not (session.on_desktop and (options.kiosk or options.browser))
        case "sound":
            return not (options.kiosk and options.mute)
        case "profile":
            return session.services.wardrobe.fits(action.argument)
        case "skin":
            return not options.kiosk or action.argument in (*session.view.skin_titles(), session.skin.name)
        case "open":
            return not (options.kiosk and _configures_sounds(session, action.argument))
        case "test_sound":
            return bool(chooser and not is_silence(chooser.sound.name))
        case "save_sounds":
            return chooser is not None
    return action.name not in ("nothing", "control")


def checked(session: Session, action: Action) -> bool:
    match action.name:
        case "new":
            return session.journal.now < session.flash_until
        case "rules":
            return action.argument == session.table.rules.name
        case "profile":
            return action.argument == session.skin.profile
        case "skin":
            return action.argument == session.skin.name
        case "demo":
            return session.autoplayer is not None
    return {"sound": session.choices.sound, "symbols": session.choices.symbols}.get(action.name, False)


def perform(session: Session, command: Command) -> None:
    """As the player, whose own move ends a demonstration."""
    if isinstance(command, Pick):
        _pick(session, command)
    elif not isinstance(command, Action):
        session.autoplayer = None
        _arrange(session, command)
    elif not enabled(session, command):
        _refuse(session, command)
    elif command.name in _STARTS:
        _start(session, command)
    elif command.name in _MOVES:
        session.autoplayer = None
        move(session, command)
    else:
        try:
            _other(session, command)
        except InputError as error:
            session.journal.warn(str(error))
    session.shell.invalidate()


def move(session: Session, action: Action) -> None:
    table, game = session.table, session.table.game
    at_once = session.skin.play.submit == "last_peg"
    match action.name:
        case "colour" if game.next_hole is None and not at_once:
            session.sound("refuse")
        case "colour":
            if game.next_hole is None:
                table.erase()
            _arrange(session, Put(table.game.next_hole or 0, int(action.argument)))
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
    table.replace(table.game._replace(demo=True))
    table.erase()
    session.autoplayer = Autoplayer(session.journal.now)


def tidy(session: Session) -> None:
    """However Configure Sounds was closed, its choices and its test sound end with it."""
    names = (window.name for window in session.shell.desk.windows)
    if session.chooser and not any(_configures_sounds(session, name) for name in names):
        session.chooser = None
        session.jukebox.stop()


def _refuse(session: Session, action: Action) -> None:
    phase = session.table.game.phase
    if action.name == "colour" and phase != "playing":
        session.flash_until = session.journal.now + FLASH_TIME
    elif action.name in ("colour", "check") and phase == "playing":
        session.sound("refuse")


def _arrange(session: Session, command: Put | Swap) -> None:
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


def _start(session: Session, action: Action) -> None:
    table, was_showing = session.table, session.autoplayer is not None
    session.autoplayer = None
    session.shell.close_dialog()
    if action.name == "demo":
        if not was_showing:
            start_demo(session)
        return
    if action.name == "rules":
        table.clear()
        default = session.skin.rules
        session.choose(lambda old: old._replace(rules=old.rules | {default: action.argument}))
        table.rules = session.skin.all_rules[action.argument]
    number = int(action.argument) if action.name == "play_number" else None
    table.start(timed=action.name == "timer", number=number)
    if number is not None and session.options.kiosk:
        table.replace(table.game._replace(helped=True))  # or one visitor could fill the table with one game


def _other(session: Session, action: Action) -> None:
    match action.name:
        case "quit":
            session.quit()
        case "sound":
            sound = not session.choices.sound
            session.choose(lambda old: old._replace(sound=sound))
            session.jukebox.stop()
        case "symbols":
            symbols = not session.choices.symbols
            session.choose(lambda old: old._replace(symbols=symbols))
        case "profile":
            session.switch(session.load(session.skin.name, action.argument), desktop=session.on_desktop)
        case "skin" if session.on_desktop:
            session.begin_launch(session.load(action.argument))
        case "skin":
            session.switch(session.load(action.argument))
        case "next_skin":
            _next_skin(session)
        case "open":
            if _configures_sounds(session, action.argument) and not session.shell.desk.named(action.argument):
                session.jukebox.use(session.skin)
                session.chooser = SoundChooser(session.jukebox)
            session.shell.open(action.argument)
        case "test_sound" | "save_sounds" if session.chooser:
            _sound_dialog(session, session.chooser, action.name)
        case "sign" if session.unsigned:
            rules, score = session.unsigned
            session.unsigned = None
            session.services.memory.count(
                rules, lambda old: old.with_player(score._replace(initials=action.argument))
            )
            session.shell.close_dialog()
            if PLAYERS_WINDOW in session.skin.windows:
                session.shell.open(PLAYERS_WINDOW)


def _next_skin(session: Session) -> None:
    """A broken skin is reported and passed over."""
    for name in session.services.wardrobe.names_after(session.skin.name):
        try:
            return session.switch(session.load(name), desktop=session.on_desktop)
        except InputError as error:
            session.journal.warn(str(error))
    return None


def _pick(session: Session, pick: Pick) -> None:
    chooser = session.chooser
    if pick.source == "skins":
        perform(session, Action("skin", [*session.view.skin_titles(), session.skin.name][pick.row]))
    elif chooser and pick.source == "events":
        chooser.pick_event(pick.row)
    elif chooser and pick.source == "sounds":
        chooser.pick_sound(pick.row)


def _sound_dialog(session: Session, chooser: SoundChooser, action: str) -> None:
    try:
        if action == "test_sound":
            session.jukebox.test(chooser.sound)
            return
        chooser.save()
    except InputError as error:
        session.say(str(error), warning=True)
    except OSError as error:
        phrase = session.skin.phrases.cannot_save.replace("{problem}", f"{INI_FILE}: {cause_of(error)}")
        session.say(session.view.text(phrase), warning=True)
    else:
        session.jukebox.use(session.skin)
        session.shell.close_dialog()


def _configures_sounds(session: Session, window: str) -> bool:
    spec = session.skin.windows.get(window)
    widgets = spec.widgets.values() if spec else ()
    return any(isinstance(widget, List) and widget.source in ("events", "sounds") for widget in widgets)
