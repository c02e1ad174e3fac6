"""A game's review in words and pegs: all its rows, one row explained, and the computer's game."""

from collections.abc import Callable, Iterator

from retro.app.text.messages import ok_and_new, share_button
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.phrases import ReviewWords
from retro.game.game import Game, Row
from retro.game.review import Lesson, game_of_computer, lesson, review
from retro.ui.dialogs.messages import Button, Message
from retro.ui.view import Line, View

Fill = Callable[..., str]  # a text's values, as of the game under review, and any of its own by name
LUCK = 1.5  # the factor between a guess's average and what it left, from which on that is called luck


def review_message(view: View, game: Game, fill: Fill, heading: str = "") -> Message:
    words = view.skin.phrases.review
    summary = words.lost if game.phase == "lost" else words.computer if game.demo else words.won
    lines = tuple(_rows(words, game, game.rows, fill, can_explain=True))
    computer = Button("computer", view.skin.phrases.buttons.computer, "computers_game")
    ok, new = ok_and_new(view)
    is_on_the_board = game == view.game
    buttons = (ok, new, *share_button(view), computer) if is_on_the_board else (ok, computer)
    text = f"{heading}\n{fill(summary)}\n{fill(words.heading)}".strip()
    return Message(text, "review", buttons, lines, words.title)


def computers_message(view: View, game: Game, fill: Fill) -> Message:
    words = view.skin.phrases.review
    lines = _rows(words, game, game_of_computer(game.rules, game.code), fill, can_explain=False)
    return Message(fill(words.computer), "review", (_back(view),), tuple(lines), words.title)


def row_message(view: View, game: Game, fill: Fill, number: int) -> Message:
    words, row = view.skin.phrases.review, game.rows[number - 1]
    lines = (Line("", *row), *_explanation(words, game, fill, number))
    before = Button("previous", "<<", f"explain {number - 1}")
    after = Button("next", ">>", f"explain {number + 1}")
    return Message(fill(words.row, row=number), "page", (_back(view), before, after), lines, words.title)


def _back(view: View) -> Button:
    return Button("ok", view.skin.theme.message.ok, "review")


def _rows(
    words: ReviewWords, game: Game, rows: tuple[Row, ...], fill: Fill, *, can_explain: bool
) -> Iterator[Line]:
    yield Line(f"{fill(words.start)}: {fill(words.left, count=game.rules.secret_count)}")
    for number, (row, found) in enumerate(zip(rows, review(game.rules, rows), strict=True), 1):
        left = "" if row.pegs == game.code else fill(words.left, count=found.possible)
        yield Line(left, *row, number, Action("explain", str(number)) if can_explain else None)


def _explanation(words: ReviewWords, game: Game, fill: Fill, number: int) -> Iterator[Line]:
    found, taught = review(game.rules, game.rows)[number - 1], lesson(game.rules, game.rows[:number])
    yield Line(fill(words.narrowed, before=taught.before, after=found.possible))
    if taught.before == 1:
        yield Line(fill(words.known))
    if not found.could_win:
        why = fill(words.ruled_out, row=found.ruled_out_by) if found.ruled_out_by else fill(words.repeats)
        tells_something = taught.expected < taught.before
        yield Line(f"{why} {fill(words.no_blame)}" if tells_something else why)
    if taught.before > 1:
        yield from _skill_and_luck(words, taught, found.possible, fill)
    if taught.few:
        yield Line(fill(words.few))
        yield from (Line(pegs=code) for code in taught.few)


def _skill_and_luck(words: ReviewWords, taught: Lesson, left: int, fill: Fill) -> Iterator[Line]:
    average = fill(words.average, mean=f"{taught.expected:.1f}")
    if left * LUCK <= taught.expected or left >= taught.expected * LUCK:
        average += " " + fill(words.lucky if left < taught.expected else words.unlucky)
    yield Line(average)
    if taught.best is None or taught.best_expected is None:
        yield Line(fill(words.too_large))
    elif taught.expected <= taught.best_expected:
        yield Line(fill(words.was_best))
    else:
        yield Line(fill(words.best, mean=f"{taught.best_expected:.1f}"))
        yield Line(pegs=taught.best)
