"""The message boxes about a game, and the text that tells a friend of it."""

from retro.app.owners import Owners
from retro.app.text.values import fill_in
from retro.content.skin.schema.actions import Action
from retro.game.review import review
from retro.game.rules import BLACK, CROSS, NO_KEY, WHITE
from retro.ui.dialogs.messages import Button, Message
from retro.ui.view import Do, View

_PICTURES = str.maketrans({BLACK: "⚫", WHITE: "⚪", CROSS: "\u2716\ufe0f", NO_KEY: "\u2796"})


def result_message(view: View, text: str, *, offers_share: bool = False) -> Message:
    """OK is in the middle, where it is in a box that has no other."""
    buttons = (*_new_and_ok(view), _offer("review", view.skin.phrases.buttons.review))
    return Message(text, "result", (*buttons, *_share(view)) if offers_share else buttons)


def review_message(view: View) -> Message:
    game, phrases = view.game, view.skin.phrases
    is_any_marked = not all(row.could_win for row in review(game.rules, game.rows))
    lines = [phrases.review.no_blame, phrases.review.computer] if is_any_marked else [phrases.review.computer]
    return Message(view.text("\n".join(lines)), "review", (*_new_and_ok(view), *_share(view)))


def leave_game_question(view: View) -> Message:
    phrases = view.skin.phrases
    buttons = Button("ok", phrases.buttons.yes, "today"), Button("cancel", phrases.buttons.no, "close")
    return Message(view.text(f"{phrases.leave_game}\n{phrases.will_wait}"), "warning", buttons)


def _new_and_ok(view: View) -> tuple[Button, Button]:
    skin = view.skin
    return Button("new_game", skin.phrases.buttons.new, "new"), Button("ok", skin.theme.message.ok, "close")


def _share(view: View) -> list[Button]:
    return [_offer("share", view.skin.phrases.buttons.share)] if view.enabled(Do(Action("share"))) else []


def _offer(action: str, label: str) -> Button:
    return Button(action, label, action)


def share_text(owners: Owners, *, in_letters: bool = False) -> str:
    """`in_letters` spells the key pegs as the log does, for a skin's font."""
    game, skin = owners.play.game, owners.skin
    names = ", ".join(dict.fromkeys((skin.title, fill_in(owners, "{rules}"))))
    lines = [f"{names}, #{game.number}", fill_in(owners, _outcome(owners))]
    if game.no_record == "second_try":
        lines.append(fill_in(owners, skin.phrases.share.second_try))
    lines += (row.keys if in_letters else row.keys.translate(_PICTURES) for row in game.rows)
    if owners.address:
        from urllib.parse import urlencode  # seldom needed

        query = urlencode({"seed": game.number, "skin": skin.name, "rules": game.rules.name})
        lines.append(f"{owners.address}?{query}")
    return "\n".join(lines)


def _outcome(owners: Owners) -> str:
    game, words = owners.play.game, owners.skin.phrases.share
    if game.phase == "lost":
        return words.lost
    if game.demo:
        return words.demo
    return words.helped if game.helped else words.won
