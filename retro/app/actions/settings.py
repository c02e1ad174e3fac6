"""The actions that change a setting, the language, the skin or the screen."""

from itertools import chain

from retro.app.actions.row import ActionRow
from retro.app.events import Event, Quit
from retro.app.owners import Owners
from retro.content.graphics.geometry import Size
from retro.content.problems import InputError
from retro.content.saves.choices import SWITCHES
from retro.content.skin.schema.vocabulary import Role
from retro.ui.dialogs.messages import MESSAGE, Message
from retro.ui.view import Do, Line


def _is_on(owners: Owners, command: Do) -> bool:
    return owners.settings.is_on(command.action.name)


def _toggle(owners: Owners, command: Do) -> list[Event]:
    return owners.settings.choose(**{command.action.name: not _is_on(owners, command)})


def choose_language(owners: Owners, code: str) -> list[Event]:
    """Dialogs stay, in the new language. A message has been put into words already, and so goes."""
    message = owners.shell.message
    for name in filter(None, (MESSAGE, owners.skin.window_for(Role.LANGUAGE))):
        owners.shell.close_dialog(name)
    owners.use_language(owners.languages.offered[code])
    if message and message.kind == "placard":
        _about_machine(owners)
    owners.log.add("language", language=code)
    return owners.settings.choose(
        language=code, configured_language=owners.languages.configured
    )


def _profile(owners: Owners, command: Do) -> list[Event]:
    skin = owners.load_skin(owners.skin.name, command.argument)
    return owners.screen.switch(skin, desktop=owners.shell.on_desktop)


def _may_choose_profile(owners: Owners, command: Do) -> bool:
    is_fixed = owners.policy.unattended or owners.skin.is_upright
    return not is_fixed and owners.skins.fits(command.argument)


def _is_from_desktop(owners: Owners, command: Do) -> bool:
    return owners.shell.on_desktop or (
        command.window is not None and command.window.program == "desktop"
    )


def choose_skin(owners: Owners, command: Do) -> list[Event]:
    if _is_from_desktop(owners, command):
        owners.shell.close_dialog()
        return launch(owners, command.argument)
    return owners.screen.switch(owners.load_skin(command.argument))


def launch(owners: Owners, name: str) -> list[Event]:
    return owners.screen.launch(
        owners.load_skin(name), minimises=owners.settings.is_on("minimise_on_use")
    )


def _show_machine(owners: Owners, command: Do) -> list[Event]:
    """Its board comes at once, and nothing lies over it."""
    skin = owners.load_skin(command.argument)
    owners.shell.close_dialogs()
    owners.shell.close_dialog(owners.skin.window_for(Role.HELP) or MESSAGE)
    return owners.screen.switch(skin)


def _about_machine(owners: Owners, _command: Do | None = None) -> None:
    first, *others = owners.placards(owners.skin.name, owners.languages.language.code)
    title, text = first if any(first) else ("", owners.skin.description)
    lines = tuple(Line(each) for each in (text, *chain(*others)) if each)
    owners.shell.show_message(
        Message(title or owners.skin.title, "placard", lines=lines)
    )


def _next_skin(owners: Owners, _command: Do) -> list[Event]:
    """A broken skin is reported and passed over."""
    for name in owners.skins.names_after(owners.skin.name):
        try:
            return owners.screen.switch(
                owners.load_skin(name), desktop=owners.shell.on_desktop
            )
        except InputError as error:
            owners.log.warn(str(error))
    return []


def _quit(owners: Owners, command: Do) -> list[Event]:
    """Leave the game for its desktop, or else end the program."""
    screen, skin = owners.screen, owners.skin
    if _is_from_desktop(owners, command) or not owners.has_desktop:
        return [Quit(ends_program=True)]
    if not skin.desktop and screen.last_desktop:
        skin = owners.load_skin(screen.last_desktop)
    owners.play.stop_making()
    shown, game = screen.fade_to_desktop(skin), owners.play.game
    starts_afresh = game.timed or owners.policy.unattended or not skin.desktop
    is_done_with = game.over or (
        starts_afresh and not (game.has_moves or game.is_chosen)
    )
    return [
        Quit(ends_program=False),
        *(owners.play.discard() if is_done_with else []),
        *shown,
    ]


SETTING_ACTIONS = {
    **{switch: ActionRow(_toggle, checked=_is_on) for switch in SWITCHES},
    "sound": ActionRow(_toggle, lambda owners, _: owners.policy.may_unmute, _is_on),
    "language": ActionRow(
        lambda owners, command: choose_language(owners, command.argument),
        enabled=lambda owners, command: command.argument in owners.languages.offered,
        checked=lambda owners, command: (
            command.argument == owners.languages.language.code
        ),
    ),
    "profile": ActionRow(
        _profile,
        enabled=_may_choose_profile,
        checked=lambda owners, command: command.argument == owners.skin.profile,
    ),
    "skin": ActionRow(
        choose_skin,
        enabled=lambda owners, command: (
            command.argument in (*owners.skins.titles(), owners.skin.name)
        ),
        checked=lambda owners, command: command.argument == owners.skin.name,
    ),
    "machine": ActionRow(
        _show_machine,
        checked=lambda owners, command: command.argument == owners.skin.name,
    ),
    "about_machine": ActionRow(_about_machine),
    "next_skin": ActionRow(_next_skin),
    "quit": ActionRow(
        _quit,
        lambda owners, command: (
            owners.policy.may_quit or not _is_from_desktop(owners, command)
        ),
    ),
}


def fit_monitor(owners: Owners, size: Size) -> list[Event]:
    """Follow a change of the monitor's size or shape with another profile."""
    owners.skins.use_monitor(size)
    if not owners.policy.turns_with_screen:
        return []
    if owners.policy.fills_monitor:
        owners.settings.forget_profiles()
    name = owners.skin.name
    try:
        skin = owners.skins.load(
            name, liked=[owners.settings.choices.profiles.get(name)]
        )
    except InputError as error:  # its files have changed
        owners.log.warn(str(error))
        return []
    return [] if skin.profile == owners.skin.profile else owners.screen.lay_out_as(skin)
