"""Lays out every window, menu, topic and phrase of a skin, to find the texts that a player could not read."""

from collections.abc import Iterator, Sequence
from itertools import product

from retro.app.screen.sample import SampleView, lost_game
from retro.app.text.messages import leave_game_question, result_message
from retro.app.text.review import review_message, row_message
from retro.content.config import Placard
from retro.content.graphics.geometry import Rect
from retro.content.skin.schema.actions import Action, KeyName
from retro.content.skin.schema.model import Skin
from retro.content.skin.survey import windows_of
from retro.ui.canvas import BlankCanvas, Canvas
from retro.ui.dialogs.messages import Message
from retro.ui.input.events import Key, Press
from retro.ui.parts import Layout
from retro.ui.shell import Arrangement, Shell
from retro.ui.view import Banners, Line, View
from retro.ui.windows.window import Window


class _ProofShell(Shell):
    def _canvas(self) -> Canvas:
        return BlankCanvas(self._state.manager.screen.rect)

    def _result_places(self) -> list[Rect]:
        """A text fits the same, wherever its dialog lies."""
        return []

    def _back_to_front(self) -> Sequence[Window]:
        """What lies behind a dialog has been read already."""
        front = self.active
        return [front] if front and not front.is_main else super()._back_to_front()


def proofs(skin: Skin, titles: dict[str, str], placard: Placard) -> Iterator[Layout]:
    view = SampleView(skin, titles)
    for shell, names in _shells(view):
        for name in names:
            yield from _window(shell, name, [name for name, topic in skin.topics.items() if not topic.popup])
        screen = skin.desktop if skin.desktop and shell.on_desktop else skin.game
        for name, window in product(screen.messages, shell.windows[:1]):
            shell.perform(Action("tell", name), window)
            yield _fresh(shell)
    phrases, (shell, _) = skin.phrases, next(_shells(view))
    reasons = (
        phrases.no_record_helped,
        phrases.no_record_second_try,
        phrases.no_record_entered_number,
        phrases.no_record_own_code,
    )
    endings: list[str] = [phrases.solved, phrases.lost_guesses, phrases.lost_time, phrases.lost_gave_up]
    endings += (f"{phrases.won}\n{reason}" for reason in reasons)
    for status in (
        phrases.making,
        phrases.handed_over,
        phrases.over,
        f"{phrases.playing}\n{phrases.today}",
        f"{phrases.won}\n{phrases.run_of_days}",
        phrases.hinted,
        phrases.demo,
        *endings,
    ):
        view.status = status
        yield _fresh(shell)
    view.game = lost_game(view.game.rules)
    yield _fresh(shell)
    messages = [Message(view.text(text)) for text in (phrases.possible, *phrases.share)]
    messages += (
        result_message(view, view.text(text), offers_share=True) for text in (phrases.played_today, *endings)
    )
    messages += (Message(view.text(text)) for text in phrases.custom)
    fill = view.text
    messages += (review_message(view, view.game, fill), row_message(view, view.game, fill, 1))
    messages.append(Message("", "review", lines=tuple(Line(fill(text)) for text in phrases.review)))
    for message in (*messages, leave_game_question(view)):
        shell.show_message(message)
        yield _fresh(shell)
    shell.close_dialog()
    attract = Banners(invitation=view.text(phrases.invitation), placard=placard)
    for shown in (attract, Banners(countdown=view.text(phrases.countdown))):
        view.shown = shown
        yield _fresh(shell)


def _window(shell: Shell, name: str, topics: list[str]) -> Iterator[Layout]:
    shell.open(name)
    yield shell.layout
    if any(part.id.endswith(".title") for part in shell.layout.of(name)):
        for topic in topics:
            shell.help.go(topic)
            yield from _pages(shell)
    titles = [
        part for part in shell.layout.of(name) if part.id.startswith("menu.") or part.id.endswith(".control")
    ]
    for title in titles:
        shell.open(name)  # which closes the last menu, since that may cover this title
        shell.handle(Press(title.rect.centre))
        yield shell.layout
    for key in ("alt+-", "f10", *["right"] * 4) if shell.active and shell.active.program == "desktop" else ():
        shell.handle(Key(KeyName(key)))
        yield shell.layout
    shell.open(name)
    shell.close_dialog(name)


def _pages(shell: Shell) -> Iterator[Layout]:
    before = None
    while (layout := _fresh(shell)).scrolls != before:
        yield layout
        before = layout.scrolls
        shell.handle(Key(KeyName("pagedown")))


def _fresh(shell: Shell) -> Layout:
    shell.invalidate()
    return shell.layout


def _shells(view: View) -> Iterator[tuple[Shell, list[str]]]:
    """A new shell for the game, and one for the desktop, each with the windows that can open there."""
    skin = view.skin
    for screen in skin.screens:
        shell = _ProofShell(view, Arrangement())
        if screen is skin.game:
            shell.open_game()
        else:
            shell.close_game()
        yield shell, list(windows_of(skin, screen))
