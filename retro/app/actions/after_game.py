"""The actions for a finished game."""

from retro.app.actions.row import ActionRow
from retro.app.log import Request
from retro.app.owners import Owners
from retro.app.text.messages import review_message, share_text
from retro.ui.dialogs.messages import Message
from retro.ui.view import Do


def _is_over(owners: Owners, _command: Do) -> bool:
    return owners.play.game.over and not owners.screen.on_desktop


def _review(owners: Owners, _command: Do) -> None:
    owners.screen.say(review_message(owners.view))


def _share(owners: Owners, _command: Do) -> None:
    owners.log.ask(Request("share", share_text(owners)))
    owners.screen.say(Message(share_text(owners, in_letters=True)))


def confirm_copy(owners: Owners) -> None:
    """The host has put the text on the clipboard. If it is still in view, say so under it."""
    text = share_text(owners, in_letters=True)
    if owners.shell.message == Message(text):
        owners.screen.say(Message(f"{text}\n\n{owners.view.text(owners.skin.phrases.share.copied)}"))


AFTER_GAME_ACTIONS = {
    "review": ActionRow(_review, _is_over),
    "share": ActionRow(_share, lambda owners, command: owners.policy.may_share and _is_over(owners, command)),
}
