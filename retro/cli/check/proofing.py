"""Lays out every window, menu, topic and phrase of a skin, to find the texts that a player could not read."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from retro.app.screen.sample import SampleView, lost_game
from retro.app.screen.walker import Walker
from retro.app.text.messages import leave_game_question, result_message
from retro.app.text.review import review_message, row_message
from retro.content.config import Placard
from retro.content.skin.schema.conditions import conditions_of
from retro.content.skin.schema.model import ScreenSpec, Skin
from retro.content.skin.survey import every
from retro.ui.canvas import BlankCanvas
from retro.ui.dialogs.messages import Message
from retro.ui.parts import Layout
from retro.ui.view import Banners, Line

# Between them, these bring up every widget and every paragraph of help.
_SITUATIONS = ("keyboard", "touch web desktop", "touch kiosk desktop")


def proofs(skin: Skin, placard: Placard, *, is_translated: bool) -> Iterator[Layout]:
    view, topics = (
        SampleView(skin),
        [name for name, topic in skin.topics.items() if not topic.popup],
    )

    def walker(screen: ScreenSpec) -> Walker:
        return Walker(view, screen, partial(BlankCanvas, screen.rect))

    usual = view.game.rules
    other = usual._replace(rows=1, vacant=True, seconds=1, feedback="position")
    situations = zip(_SITUATIONS, (usual, other, usual), strict=True)
    for (tags, rules), screen in product(situations, skin.screens):
        view.conditions = frozenset(
            (*tags.split(), *conditions_of(rules), *["translated"] * is_translated)
        )
        yield from walker(screen).every_window(topics, is_thorough=True)
        yield from map(walker(screen).main_windows, screen.messages.values())
    yield from _phrases(view, walker(skin.game))
    attract = Banners(invitation=view.text(skin.phrases.invitation), placard=placard)
    countdown = Banners(countdown=view.text(skin.phrases.countdown))
    for banners, screen in product((attract, countdown), skin.screens):
        view.shown = banners
        yield walker(screen).main_windows()


def _phrases(view: SampleView, walker: Walker) -> Iterator[Layout]:
    phrases = view.skin.phrases
    reasons = (
        getattr(phrases, key) for key in phrases._fields if key.startswith("no_record_")
    )
    endings: list[str] = [
        phrases.solved,
        phrases.lost_guesses,
        phrases.lost_time,
        phrases.lost_gave_up,
    ]
    endings += (f"{phrases.won}\n{reason}" for reason in reasons)
    statuses: list[str] = [
        phrases.making,
        phrases.handed_over,
        phrases.over,
        phrases.hinted,
        phrases.demo,
    ]
    statuses += (
        f"{phrases.playing}\n{kind}" for kind in (phrases.today, *phrases.kinds)
    )
    for status in (*statuses, f"{phrases.won}\n{phrases.run_of_days}", *endings):
        view.status = status
        yield walker.main_windows()
    view.game = lost_game(view.game.rules)
    yield walker.main_windows()
    messages = [Message(view.text(text)) for text in (phrases.possible, *phrases.share)]
    results = (phrases.played_today, phrases.played_before, *endings)
    messages += (
        result_message(view, view.text(text), offers_share=True) for text in results
    )
    messages += (Message(view.text(text)) for text in (*phrases.custom, *phrases.match))
    fill = view.text
    messages += (
        review_message(view, view.game, fill),
        row_message(view, view.game, fill, 1),
    )
    sentences = tuple(Line(fill(text)) for text in every(str, phrases.review))
    messages += (leave_game_question(view, "today"), leave_game_question(view, "new"))
    yield from map(
        walker.message_box, (*messages, Message("", "review", lines=sentences))
    )
