"""The actions of a desktop that reach beyond its shell: running a game by name, and keeping its places."""

from retro.app.actions.row import ActionRow
from retro.app.actions.settings import launch
from retro.app.events import Event, Quit
from retro.app.owners import Owners
from retro.app.text.values import fill_in
from retro.content.saves.choices import KeptWindow
from retro.content.skin.schema.vocabulary import FieldSource
from retro.ui.dialogs.messages import Message
from retro.ui.view import Do


def _typed(command: Do) -> str:
    return command.window.entry(FieldSource.TEXT).text.strip() if command.window else ""


def _run(owners: Owners, command: Do) -> list[Event]:
    """Open a game by its name, its title or the name of its program, with or without .exe."""
    typed = _typed(command).casefold().removesuffix(".exe")
    programs = owners.skin.desktop.programs if owners.skin.desktop else {}
    for name, title in owners.skins.titles().items():
        if typed in (name.casefold(), title.casefold()) or programs.get(typed) == name:
            owners.shell.close_dialog()
            return launch(owners, name)
    text = fill_in(owners, owners.skin.phrases.cannot_run, name=_typed(command))
    title = command.window.spec.title if command.window else ""
    owners.shell.show_message(Message(text, "warning", title=title), "desktop")
    return []


def _keep(owners: Owners, windows: dict[str, KeptWindow]) -> list[Event]:
    return owners.settings.choose(kept=owners.settings.choices.kept | windows)


def _end_session(owners: Owners, _command: Do) -> list[Event]:
    kept = (
        _keep(owners, owners.shell.kept_windows())
        if owners.settings.is_on("save_on_exit")
        else []
    )
    return [*kept, Quit(ends_program=True)]


DESKTOP_ACTIONS = {
    "run": ActionRow(_run, lambda _, command: bool(_typed(command))),
    "snapshot": ActionRow(
        lambda owners, _: _keep(owners, owners.shell.kept_windows(only_selected=True)),
        lambda owners, _: owners.shell.selected_icon is not None,
    ),
    "end_session": ActionRow(_end_session, lambda owners, _: owners.policy.may_quit),
}
