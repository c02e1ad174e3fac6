"""The message boxes about a game, and the text that tells a friend of it."""

from shlex import join
from urllib.parse import urlencode

from retro.app.owners import Owners
from retro.app.text.values import fill_in, is_todays, result_text
from retro.content.skin.schema.actions import Action, Template
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import ActionName
from retro.game.game import Game
from retro.game.rules import BLACK, CROSS, NO_KEY, WHITE
from retro.ui.dialogs.messages import Button, Message
from retro.ui.view import Do, Line, View

_PICTURES = str.maketrans(
    {BLACK: "⚫", WHITE: "⚪", CROSS: "\u2716\ufe0f", NO_KEY: "\u2796"}
)


def result_message(view: View, text: str, *, offers_share: bool = False) -> Message:
    buttons: tuple[Button, ...] = (
        *ok_and_new(view),
        _offer("review", view.skin.phrases.buttons.review),
    )
    if view.game.no_record == "own_code":
        buttons += (Button("swap", view.skin.phrases.buttons.swap, "set_code"),)
    return Message(
        text, "result", (*buttons, *share_button(view)) if offers_share else buttons
    )


def earlier_result_message(owners: Owners, game: Game) -> Message:
    phrases = owners.skin.phrases
    heading = fill_in(
        owners,
        phrases.played_today if is_todays(owners, game) else phrases.played_before,
    )
    message = result_message(
        owners.view, f"{heading}\n{result_text(owners, game)}", offers_share=True
    )
    return message._replace(
        buttons=(*message.buttons, _offer("play_again", phrases.buttons.play_again))
    )


def leave_game_question(view: View, action: str) -> Message:
    """Whether to leave the game on the board for today's, or else for a new one."""
    phrases = view.skin.phrases
    question = phrases.leave_game if action == "today" else phrases.leave_chosen_game
    buttons = (
        Button("ok", phrases.buttons.yes, action),
        Button("cancel", phrases.buttons.no, "close"),
    )
    promise = phrases.will_wait if view.game.is_worth_keeping else ""
    return Message(view.text(f"{question}\n{promise}".strip()), "question", buttons)


def ok_and_new(view: View) -> tuple[Button, Button]:
    skin = view.skin
    return Button("ok", skin.theme.message.ok, "close"), Button(
        "new_game", skin.phrases.buttons.new, "new"
    )


def share_button(view: View) -> list[Button]:
    return (
        [_offer("share", view.skin.phrases.buttons.share)]
        if view.enabled(Do(Action(ActionName.SHARE)))
        else []
    )


def _offer(action: str, label: str) -> Button:
    return Button(action, label, action)


def share_text(owners: Owners) -> str:
    return "\n".join(
        line.words or line.keys.translate(_PICTURES) for line in share_lines(owners)
    )


def share_lines(owners: Owners) -> tuple[Line, ...]:
    game, skin = owners.play.game, owners.skin
    above = [*_heading(owners), fill_in(owners, outcome(skin, game))]
    if game.no_record == "second_try":
        above.append(fill_in(owners, skin.phrases.share.second_try))
    below = [Line(link)] if (link := _link(owners)) else []
    return (*map(Line, above), *(Line(keys=row.keys) for row in game.rows), *below)


def challenge_text(owners: Owners) -> str | None:
    """It invites a friend to the game on the board, and gives nothing away. None if that cannot be."""
    game, skin = owners.play.game, owners.skin
    is_allowed = owners.policy.may_share and owners.policy.counts_results
    if not is_allowed or game.phase == "making":
        return None
    options = (
        "--skin",
        skin.name,
        "--rules",
        game.rules.name,
        "--seed",
        str(game.number),
        "--chosen",
    )
    way_there = _link(owners) or join(("retropegs", *options))
    return "\n".join(
        (fill_in(owners, skin.phrases.share.challenge), *_heading(owners), way_there)
    )


def _heading(owners: Owners) -> list[str]:
    game, skin = owners.play.game, owners.skin
    names = ", ".join(dict.fromkeys((skin.title, fill_in(owners, "{rules}"))))
    words = "" if game.rules.name in skin.phrases.rules else "{rules_in_words}"
    more = filter(None, (words, skin.phrases.today if is_todays(owners, game) else ""))
    return [f"{names}, #{game.number}", *(fill_in(owners, line) for line in more)]


def _link(owners: Owners) -> str:
    game = owners.play.game
    query = urlencode(
        {"seed": game.number, "skin": owners.skin.name, "rules": game.rules.name}
    )
    return owners.address and f"{owners.address}?{query}"


def outcome(skin: Skin, game: Game) -> Template:
    words = skin.phrases.share
    if game.phase == "lost":
        return words.lost
    if game.demo:
        return words.demo
    return words.helped if game.helped else words.won
