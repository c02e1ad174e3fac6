"""Lays out all the words of a skin, to find the texts that a player could not read.

A "proof" is one such trial layout. It records which texts were drawn or cut off.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import partial

from retro.app.features.extras.match import match_in_words
from retro.app.features.extras.review_words import review_message
from retro.app.screen.sample import SampleView, lost_game
from retro.app.screen.walker import Walker
from retro.content.skin.schema.conditions import conditions_of
from retro.content.skin.schema.model import ScreenSpec, Skin, WindowSpec
from retro.content.skin.schema.phrases import Phrases
from retro.content.skin.schema.vocabulary import BoxKind, ConditionName
from retro.content.skin.survey import every, windows_of
from retro.game.game import Match
from retro.game.rules import Rules
from retro.ui.canvas import BlankCanvas
from retro.ui.messages import Line, Message
from retro.ui.parts import Layout


class ProofView(SampleView):
    """A view of a sample game, which caches each text that it has filled in."""

    def __init__(self, skin: Skin) -> None:
        super().__init__(skin)
        self._filled: dict[tuple[str, str], str] = {}

    def text(self, template: str, **own: object) -> str:
        if own:
            return super().text(template, **own)
        key = template, self.status
        if key not in self._filled:
            self._filled[key] = super().text(template)
        return self._filled[key]

    def statuses(self) -> list[str]:
        """Return each text that the game can show as its status."""
        return [*_match_statuses(self.skin), *_statuses(self.skin.phrases)]

    def end_game(self) -> None:
        """Replace the game with a lost one, and show the last of `statuses`."""
        self.game = lost_game(self.game.rules)
        self.status = self.statuses()[-1]

    def messages(self) -> list[Message]:
        """Return a message of each kind. The game must have ended."""
        return list(_messages(self))


def proofs(skin: Skin, *, is_translated: bool) -> Iterator[Layout]:
    """Yield layouts that together show every window, menu, help topic and phrase."""
    view = ProofView(skin)
    yield from window_proofs(view, skin.windows, is_translated=is_translated)
    yield from status_proofs(view, view.statuses())
    view.game = view.game.open_shield(Match())  # for the button that says Cancel
    yield from status_proofs(view, [skin.phrases.making])
    view.end_game()
    yield from ending_proofs(view, view.messages())


def _walker(view: SampleView, screen: ScreenSpec) -> Walker:
    return Walker(view, screen, partial(BlankCanvas, screen.rect))


def _situations(rules: Rules) -> list[set[str]]:
    """Return sets of `when` conditions that together show every widget and text."""
    unusual = rules._replace(rows=1, vacant=True, seconds=1, feedback="position")
    on_touch_desktop = {ConditionName.TOUCH, ConditionName.DESKTOP}
    return [
        {ConditionName.KEYBOARD, *conditions_of(rules)},
        {ConditionName.WEB, *on_touch_desktop, *conditions_of(unusual)},
        {ConditionName.KIOSK, *on_touch_desktop, *conditions_of(rules)},
    ]


def window_proofs(
    view: SampleView, names: Collection[str], *, is_translated: bool
) -> Iterator[Layout]:
    """Yield layouts of these windows and of the screens' title messages.

    Each is laid out under every set of conditions from `_situations`.
    """
    skin = view.skin
    topics = [name for name, topic in skin.topics.items() if not topic.popup]
    screens = [(screen, _named_windows(skin, screen, names)) for screen in skin.screens]
    for conditions in _situations(view.game.rules):
        if is_translated:
            conditions.add(ConditionName.TRANSLATED)
        view.conditions = frozenset(conditions)
        for screen, windows in screens:
            walker = _walker(view, screen)
            yield from walker.every_window(topics, is_thorough=True, windows=windows)
            walker = _walker(view, screen)
            for title_message in screen.messages.values():
                yield walker.main_windows(title_message)


def _named_windows(
    skin: Skin, screen: ScreenSpec, names: Collection[str]
) -> dict[str, WindowSpec]:
    """Return those of a screen's windows that have one of these names."""
    windows = windows_of(skin, screen)
    return {name: spec for name, spec in windows.items() if name in names}


def status_proofs(view: SampleView, statuses: Iterable[str]) -> Iterator[Layout]:
    """Yield a layout of the game's screen with each of these status texts."""
    walker = _walker(view, view.skin.game)
    for status in statuses:
        view.status = status
        yield walker.main_windows()


def ending_proofs(view: SampleView, messages: Iterable[Message]) -> Iterator[Layout]:
    """Yield a layout of the finished game, and then of each message's box."""
    walker = _walker(view, view.skin.game)
    yield walker.main_windows()
    for message in messages:
        yield walker.message_box(message)


def _statuses(phrases: Phrases) -> list[str]:
    kinds_of_game = (phrases.today, *phrases.kinds)
    return [
        phrases.making,
        phrases.handed_over,
        phrases.over,
        phrases.hinted,
        phrases.demo,
        *(f"{phrases.playing}\n{kind}" for kind in kinds_of_game),
        f"{phrases.won}\n{phrases.run_of_days}",
        *_endings(phrases),
    ]


def _match_statuses(skin: Skin) -> list[str]:
    """Return sample status texts of a match: during a round, and after each round."""
    phrases = skin.phrases
    lost = lost_game(skin.all_rules[skin.rules])
    playing = lost._replace(phase="playing", match=Match())
    results = [
        match_in_words(phrases, lost._replace(match=match)) or ""
        for match in (Match(), Match((10, 0), rounds=1))
    ]
    if skin.play.announce:  # a box has all but the last line
        results = [result.split("\n")[-1] for result in results]
    return [f"{phrases.playing}\n{match_in_words(phrases, playing)}", *results]


def _endings(phrases: Phrases) -> list[str]:
    """Return every text that can announce the end of a game."""
    reasons = [
        getattr(phrases, key) for key in phrases._fields if key.startswith("no_record_")
    ]
    return [
        phrases.solved,
        phrases.lost_guesses,
        phrases.lost_time,
        phrases.lost_gave_up,
        *(f"{phrases.won}\n{reason}" for reason in reasons),
    ]


def _messages(view: SampleView) -> Iterator[Message]:
    """Yield a message of each kind, about the view's finished game."""
    phrases = view.skin.phrases
    for phrase in (phrases.possible, *phrases.share):
        yield Message(view.text(phrase))
    results: list[str] = [phrases.played_today, phrases.played_before]
    for result in results + _endings(phrases):
        yield Message(view.text(result), BoxKind.EARLIER_RESULT)
    for text in (*phrases.custom, *phrases.match):
        yield Message(view.text(text))
    yield review_message(phrases.review, view.game, view.text)
    for question in (phrases.leave_game, phrases.leave_chosen_game, phrases.spend_day):
        yield Message(view.text(f"{question}\n{phrases.will_wait}"), BoxKind.QUESTION)
    sentences = tuple(Line(view.text(text)) for text in every(str, phrases.review))
    yield Message("", BoxKind.INFORMATION, lines=sentences)
