"""The table of list sources: what each lists, what picking a row does, and its rows in a sample game."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from retro.app.actions.play import resume_waiting, waiting_games
from retro.app.actions.settings import choose_language, choose_skin
from retro.app.events import Event
from retro.app.owners import Owners
from retro.app.text.values import NO_INITIALS, seconds
from retro.content.saves.games import SavedGame
from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import ActionName, ListSource
from retro.content.sound.ini import INI_EVENTS
from retro.game.days import day_of
from retro.game.rules import Rules
from retro.ui.view import Do, ListRows, StripButton
from retro.ui.windows.window import Window

Rows = Callable[[Owners, Window], ListRows]


class Source(NamedTuple):
    rows: Rows
    sample: Callable[[Skin], Sequence[str]]
    pick: Callable[[Owners, int], object] = lambda _owners, _row: (
        None
    )  # when a row is selected
    choose: Callable[[Owners, Window, int], list[Event]] | None = (
        None  # the action `choose`
    )


def language_buttons(owners: Owners) -> list[StripButton]:
    lineage = owners.skins.lineage(owners.skin.name)
    offered = owners.languages.offered.items()
    return [
        StripButton(
            f"language.{code}",
            each.name,
            Action(ActionName.LANGUAGE, code),
            each.face(lineage),
        )
        for code, each in offered
    ]


def _picked(
    window: Window, source: str, labels: Sequence[str], first: int = 0
) -> ListRows:
    return ListRows(
        labels,
        min(window.picked.get(source, first), len(labels) - 1) if labels else None,
    )


def _skins(owners: Owners, window: Window) -> ListRows:
    titles, name = owners.skins.titles(), owners.skin.name
    return _picked(
        window,
        "skins",
        list(titles.values()),
        list(titles).index(name) if name in titles else 0,
    )


def _languages(owners: Owners, window: Window) -> ListRows:
    buttons, codes = language_buttons(owners), list(owners.languages.offered)
    first = (
        codes.index(code) if (code := owners.languages.language.code) in codes else 0
    )
    rows = _picked(window, "languages", [each.label for each in buttons], first)
    return rows._replace(faces=[each.face for each in buttons])


def _games(owners: Owners, window: Window) -> ListRows:
    return _picked(
        window, "games", [_game_row(owners, *each) for each in waiting_games(owners)]
    )


def _game_row(owners: Owners, game: SavedGame, rules: Rules) -> str:
    phrases = owners.skin.phrases
    if game.no_record == "own_code":
        name = phrases.waiting.own_code
    elif day := day_of(rules, game.number):
        name = (
            phrases.waiting.today
            if day == owners.clock.day().toordinal()
            else str(date.fromordinal(day))
        )
    else:
        name = (
            f"#{phrases.hidden_number if owners.policy.public_scores else game.number}"
        )
    if rules.key != owners.play.rules.key:
        name += f", {phrases.rules.get(rules.name, rules.name)}"
    return f"{name}\t{len(game.guesses)}/{rules.rows}"


def _players(owners: Owners, window: Window) -> ListRows:
    nameless = (
        NO_INITIALS if owners.policy.public_scores else owners.skin.phrases.player
    )
    labels = [
        f"{place}. {score.initials or nameless}\t{score.guesses}\t{seconds(score.milliseconds)}"
        for place, score in enumerate(owners.statistics.best_players, 1)
    ]
    return _picked(window, "players", labels)


def _event_names(skin: Skin) -> Sequence[str]:
    return skin.phrases.win_event, skin.phrases.lose_event


def _events(owners: Owners, _window: Window) -> ListRows:
    draft = owners.sounds.draft
    rows = (
        ListRows(_event_names(owners.skin), INI_EVENTS.index(draft.event))
        if draft
        else ListRows(())
    )
    return rows._replace(preview=Action(ActionName.TEST_SOUND))


def _sounds(owners: Owners, _window: Window) -> ListRows:
    draft = owners.sounds.draft
    rows = (
        ListRows((*draft.names, owners.skin.phrases.no_sound), draft.row)
        if draft
        else ListRows(())
    )
    return rows._replace(preview=Action(ActionName.TEST_SOUND))


def _pick_event(owners: Owners, row: int) -> None:
    if owners.sounds.draft:
        owners.sounds.draft.pick_event(row)


def _pick_sound(owners: Owners, row: int) -> None:
    if owners.sounds.draft:
        owners.sounds.draft.pick_sound(row)


def _of_shell(source: str) -> Rows:
    return lambda owners, window: owners.shell.list_rows(source, window)


def _topic_titles(skin: Skin) -> Sequence[str]:
    return [topic.title for topic in skin.topics.values()]


LIST_SOURCES: dict[ListSource, Source] = {
    ListSource.SKINS: Source(
        _skins,
        lambda skin: [skin.title],
        choose=lambda owners, window, row: choose_skin(
            owners,
            Do(Action(ActionName.SKIN, list(owners.skins.titles())[row]), window),
        ),
    ),
    ListSource.LANGUAGES: Source(
        _languages,
        lambda _: ["English"],
        choose=lambda owners, _, row: choose_language(
            owners, list(owners.languages.offered)[row]
        ),
    ),
    ListSource.GAMES: Source(
        _games,
        lambda skin: [f"{name}\t10/10" for name in (*skin.phrases.waiting, "#999999")],
        choose=lambda owners, _, row: (
            [] if owners.shell.on_desktop else resume_waiting(owners, row)
        ),
    ),
    ListSource.PLAYERS: Source(
        _players, lambda skin: [f"8. {skin.phrases.player}\t10\t99.9"]
    ),
    ListSource.EVENTS: Source(_events, _event_names, _pick_event),
    ListSource.SOUNDS: Source(
        _sounds, lambda skin: [skin.phrases.no_sound], _pick_sound
    ),
    ListSource.TASKS: Source(_of_shell("tasks"), lambda skin: [skin.title]),
    ListSource.HISTORY: Source(_of_shell("history"), _topic_titles),
    ListSource.FOUND: Source(_of_shell("found"), _topic_titles),
    ListSource.KEYWORDS: Source(
        _of_shell("keywords"),
        lambda skin: [
            word for topic in skin.topics.values() for word in topic.keywords
        ],
    ),
}
