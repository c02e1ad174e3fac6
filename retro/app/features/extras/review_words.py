"""A game's review in words and pegs: all its rows, one row explained, and the computer's game."""

from collections.abc import Callable, Iterator
from math import prod

from retro.app.features.extras.sharing import outcome_phrase
from retro.app.play.demo import best_guess
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.phrases import Phrases, ReviewWords
from retro.content.skin.schema.vocabulary import ActionName, BoxKind
from retro.game.game import Game, Row
from retro.game.review import RowReview, game_of_computer, review, weakest_row
from retro.game.solver import ALWAYS_EXACT, solver_for
from retro.ui.messages import Line, Message

Fill = Callable[
    ..., str
]  # a text's values, as of the game under review, and any of its own by name
LUCK = 1.5  # the factor between a guess's average and what it left, from which on that is called luck
SLIP = 0.1  # a shortfall from which on a game is not called strong


def review_message(
    phrases: Phrases, game: Game, fill: Fill, heading: str = "", player: str = ""
) -> Message:
    """`player` names a stranger whose game it is."""
    words = phrases.review
    summary: str = (
        words.lost
        if game.phase == "lost"
        else words.computer
        if game.demo
        else words.won
    )
    if (
        game.rules.code_count > ALWAYS_EXACT
    ):  # the computer's game takes long, so it waits for its button
        summary = outcome_phrase(phrases, game)
    lines = tuple(_rows(words, game, game.rows, fill, is_own=True))
    verdict, *remarks = map(fill, [""] if player else _verdict(words, game))
    lines += (Line(" ".join((*remarks, fill(words.heading)))),)
    said = fill(words.theirs if player else summary, player=player)
    text = f"{heading}\n{said}\n{verdict}".strip()
    return Message(text, BoxKind.REVIEW, lines, words.title)


def computers_message(phrases: Phrases, game: Game, fill: Fill) -> Message:
    words = phrases.review
    lines = _rows(
        words, game, game_of_computer(game.rules, game.code), fill, is_own=False
    )
    return Message(fill(words.computer), BoxKind.COMPUTER, tuple(lines), words.title)


def row_message(phrases: Phrases, game: Game, fill: Fill, number: int) -> Message:
    words, row = phrases.review, game.rows[number - 1]
    lines = (Line("", *row), *_explanation(words, game, fill, number))
    return Message(
        fill(words.row, row=number), BoxKind.PAGE, lines, words.title, row=number
    )


def _rows(
    words: ReviewWords, game: Game, rows: tuple[Row, ...], fill: Fill, *, is_own: bool
) -> Iterator[Line]:
    """The player's own rows can be chosen, and the weakest is marked."""
    solver, weakest = (
        solver_for(game.rules),
        weakest_row(game.rules, rows) if is_own else None,
    )
    yield Line(
        f"{fill(words.start)}: {fill(words.left, count=game.rules.secret_count)}"
    )
    for number, row in enumerate(rows, 1):
        count = solver.possible(rows[:number]).bit_count()
        left = "" if row.pegs == game.code else fill(words.left, count=count)
        left = fill(words.weakest, left=left).strip(", ") if number == weakest else left
        yield Line(
            left,
            *row,
            number,
            Action(ActionName.EXPLAIN, str(number)) if is_own else None,
        )


def _verdict(words: ReviewWords, game: Game) -> list[str]:
    """Skill and luck in one sentence, and then what must be said with it."""
    rows = review(game.rules, game.rows)
    luck = prod(row.expected / row.possible for row in rows)
    skill = "strong" if all(row.shortfall < SLIP for row in rows) else "weak"
    key = f"{skill}_{'lucky' if luck >= LUCK**2 else 'unlucky' if luck * LUCK <= 1 else 'even'}"
    sentences = [words.verdicts.get(key, "") if rows and not game.demo else ""]
    sentences += (
        [words.hint] if game.helped and weakest_row(game.rules, game.rows) else []
    )
    return sentences + [words.too_large] * any(row.is_estimate for row in rows)


def _explanation(
    words: ReviewWords, game: Game, fill: Fill, number: int
) -> Iterator[Line]:
    row = review(game.rules, game.rows)[number - 1]
    yield Line(fill(words.narrowed, before=row.before, after=row.possible))
    if row.before == 1:
        yield Line(fill(words.known))
    if not row.could_win:
        why = (
            fill(words.ruled_out, row=row.ruled_out_by)
            if row.ruled_out_by
            else fill(words.repeats)
        )
        yield Line(
            f"{why} {fill(words.no_blame)}" if row.expected < row.before else why
        )
    if row.before > 1:
        yield from _skill_and_luck(words, row, fill)
    *before, (pegs, _) = game.rows[:number]
    if row.shortfall and game.helped and pegs == best_guess(game.rules, tuple(before)):
        yield Line(fill(words.hint))
    if row.few:
        yield Line(fill(words.few))
        yield from (Line(pegs=code) for code in row.few)


def _skill_and_luck(words: ReviewWords, row: RowReview, fill: Fill) -> Iterator[Line]:
    average = fill(words.average, mean=f"{row.expected:.1f}")
    if row.possible * LUCK <= row.expected or row.possible >= row.expected * LUCK:
        average += " " + fill(
            words.lucky if row.possible < row.expected else words.unlucky
        )
    yield Line(average)
    if row.shortfall:
        yield from (
            Line(fill(words.best, mean=f"{row.best_expected:.1f}")),
            Line(pegs=row.best),
        )
    else:
        yield Line(fill(words.was_best))
    if row.is_estimate:
        yield Line(fill(words.too_large))
