"""Builds a game's review: a one-sentence verdict, and a table of the guesses."""

from collections.abc import Callable, Iterator, Sequence

from retro.content.skin.schema.phrases import ReviewWords
from retro.content.skin.schema.vocabulary import BoxKind
from retro.game.game import Game
from retro.game.review import RowReview, review, weakest_row
from retro.ui.messages import Line, Message

# Fills in a text about the game under review, given the text's own values by name.
Fill = Callable[..., str]


def review_message(words: ReviewWords, game: Game, fill: Fill) -> Message:
    """Return the message that shows the review of a finished game."""
    reviews = review(game.rules, game.rows)
    verdict = _verdict(words, reviews, fill)
    lines = tuple(_lines(words, game, reviews, fill))
    return Message(verdict, BoxKind.REVIEW, lines, words.title)


def _verdict(words: ReviewWords, reviews: Sequence[RowReview], fill: Fill) -> str:
    """Return a sentence that names the weakest guess, or says that all were sound."""
    weakest = weakest_row(reviews)
    if weakest is None:
        return fill(words.sound)
    was_certain = reviews[weakest - 1].before == 1
    return fill(words.one_code if was_certain else words.weak_row, row=weakest)


def _lines(
    words: ReviewWords, game: Game, reviews: Sequence[RowReview], fill: Fill
) -> Iterator[Line]:
    """Yield a heading, and then each guess with the number of codes still possible.

    After the weakest guess comes an extra line that suggests a better guess.
    """
    yield Line(fill(words.left, count=game.rules.secret_count), is_heading=True)
    weakest = weakest_row(reviews)
    for number, (row, judged) in enumerate(zip(game.rows, reviews, strict=True), 1):
        yield Line(
            words=fill(words.wasted) if judged.is_wasted else "",
            pegs=row.pegs,
            keys=row.keys,
            number=number,
            figure=str(judged.left) if judged.left else "",
        )
        if number == weakest:
            yield Line(fill(words.better), pegs=judged.best)
