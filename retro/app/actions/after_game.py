"""The actions that look back at a game, or pass it on."""

from contextlib import suppress
from functools import partial

from retro.app.actions.play import is_over
from retro.app.actions.row import ActionRow
from retro.app.log import Request
from retro.app.owners import Owners
from retro.app.text import review
from retro.app.text.messages import challenge_text, share_lines, share_text
from retro.app.text.values import NO_INITIALS, fill_in, picked_score
from retro.content.skin.schema.vocabulary import ActionName, Role
from retro.game.game import Game, deal
from retro.ui.dialogs.messages import MESSAGE, Message
from retro.ui.view import Do, Line


def _reviewed(owners: Owners, command: Do) -> Game | None:
    """The game under review; or one of the best, while their list is open; or the one on the board."""
    message = owners.shell.message
    if message and message.game and command.window and command.window.name == MESSAGE:
        return message.game
    if not owners.shell.with_role(Role.PLAYERS):
        return owners.play.game if owners.play.game.over else None
    score = picked_score(owners)
    with suppress(ValueError):  # the file has been edited
        game = score and deal(owners.play.rules, score.number or 0).begin(0).replay(
            score.rows, 0
        )
        return game if game and game.over else None
    return None


def _can_review(owners: Owners, command: Do) -> bool:
    return not owners.shell.on_desktop and _reviewed(owners, command) is not None


def _can_explain(owners: Owners, command: Do) -> bool:
    game = _reviewed(owners, command)
    return game is not None and 1 <= int(command.argument) <= len(game.rows)


def _review(owners: Owners, command: Do) -> None:
    game = _reviewed(owners, command) or owners.play.game
    fill = partial(fill_in, owners, game=game)
    if command.action.name == ActionName.EXPLAIN:
        message = review.row_message(owners.view, game, fill, int(command.argument))
    elif command.action.name == ActionName.COMPUTERS_GAME:
        message = review.computers_message(owners.view, game, fill)
    else:
        heading = (
            fill("{best_game}").replace("\n", ", ")
            if owners.shell.with_role(Role.PLAYERS)
            else ""
        )
        score = (
            picked_score(owners)
            if heading and game.identity != owners.play.game.identity
            else None
        )
        player = score and (score.initials or NO_INITIALS * owners.policy.public_scores)
        message = review.review_message(owners.view, game, fill, heading, player or "")
    owners.shell.show_message(message._replace(game=game))


def _share(owners: Owners, _command: Do) -> None:
    owners.log.ask(Request("share", share_text(owners)))
    owners.shell.show_message(Message("", "shared", lines=share_lines(owners)))


def _challenge(owners: Owners, _command: Do) -> None:
    text = challenge_text(owners) or ""
    owners.log.ask(Request("share", text))
    owners.shell.close_dialogs()
    owners.shell.show_message(
        Message("", "shared", lines=tuple(map(Line, text.split("\n"))))
    )


def confirm_copy(owners: Owners) -> None:
    """The host has put the text on the clipboard. If it is still in view, say so above it."""
    message = owners.shell.message
    if message and message.kind == "shared":
        owners.shell.show_message(
            message._replace(text=owners.view.text(owners.skin.phrases.share.copied))
        )


AFTER_GAME_ACTIONS = {
    **dict.fromkeys(("review", "computers_game"), ActionRow(_review, _can_review)),
    "explain": ActionRow(_review, _can_explain),
    "share": ActionRow(
        _share,
        lambda owners, command: owners.policy.may_share and is_over(owners, command),
    ),
    "challenge": ActionRow(
        _challenge,
        lambda owners, _: not owners.shell.on_desktop and bool(challenge_text(owners)),
    ),
}
