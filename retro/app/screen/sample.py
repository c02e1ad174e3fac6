"""A stand-in for a running game, used to lay out a skin when checking it."""

from collections.abc import Sequence

from retro import __version__
from retro.content.graphics.bitmap import Sprite
from retro.content.saves.choices import Choices
from retro.content.skin.load.loader import LONGEST_TITLE
from retro.content.skin.schema.conditions import conditions_of
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import (
    ActionName,
    ConditionName,
    ListSource,
    ValueName,
)
from retro.content.templates import filled
from retro.game.game import Game, deal
from retro.game.rules import Rules, spell
from retro.ui.messages import Line
from retro.ui.view import Do, ListRows
from retro.ui.windows.window import Window

_BLANKS: dict[str, object] = dict.fromkeys(ValueName, "")
_NEED_A_GAME_UNDER_WAY = (ActionName.CHECK, ActionName.ERASE, ActionName.HINT)


class SampleView:
    """A `View` of a sample game, whose values are about the longest that can occur."""

    now = 0
    choices = Choices()
    confines_windows = False
    monitor = None

    def __init__(self, skin: Skin) -> None:
        rules = skin.all_rules[skin.rules]
        self.skin = skin
        self.game = deal(rules, 0)
        self.conditions = frozenset((ConditionName.TOUCH, *conditions_of(rules)))
        self.status = str(skin.phrases.ready)
        self.values = _sample_values(skin, rules)

    def text(self, template: str, **own: object) -> str:
        values = _BLANKS | self.values | own
        values[ValueName.STATUS] = filled(self.status, values)
        return filled(template, values)

    def enabled(self, command: Do) -> bool:
        return not (self.game.over and command.action.name in _NEED_A_GAME_UNDER_WAY)

    def checked(self, command: Do) -> bool:
        return False

    def list_rows(self, source: ListSource, _window: Window) -> ListRows:
        return ListRows(sample_rows(self.skin, source))

    def review_lines(self) -> tuple[Line, ...]:
        return ()

    def skin_titles(self) -> dict[str, str]:
        return {self.skin.name: self.skin.title[:LONGEST_TITLE]}

    def skin_lineage(self, name: str) -> Sequence[str]:
        return (name,)

    def skin_icon(self, name: str) -> Sprite | None:
        return None

    def wins_by_guesses(self) -> Sequence[int]:
        return ()

    def notice(self) -> str:
        return ""

    def label(self) -> None:
        return None


def lost_game(rules: Rules) -> Game:
    """Return a game that is lost by making the same wrong guess in every row.

    This gives a full board, and a review that has remarks to show.
    """
    game = deal(rules, 0)
    wrong = rules.code_at(0)
    if wrong == game.code:
        wrong = rules.code_at(1)
    return game.begin(0).replay([spell(wrong)] * rules.rows, 0)


def _sample_values(skin: Skin, rules: Rules) -> dict[str, str]:
    """Return a sample for each `{name}` in texts, about as long as real ones get."""
    phrases = skin.phrases
    rows = str(rules.rows)
    tries = filled(phrases.tries, {ValueName.GUESSES: 10})
    rules_name = phrases.rules.get(rules.name, rules.name)
    every_clause = ", ".join(phrases.in_words.values())
    in_words = filled(every_clause, dict.fromkeys(ValueName, 10))
    return {
        ValueName.GUESS: rows,
        ValueName.GUESSES: rows,
        ValueName.ROWS: rows,
        ValueName.HOLES: rows,
        ValueName.COLOURS: rows,
        ValueName.LIMIT: rows,
        ValueName.PLAYED: "100",
        ValueName.WON: "100",
        ValueName.PERCENT: "100",
        ValueName.STREAK: "100",
        ValueName.BEST_STREAK: "100",
        ValueName.DAYS: "100",
        ValueName.BEST_DAYS: "100",
        ValueName.TRIES: tries,
        ValueName.COMPUTER_TRIES: tries,
        ValueName.RULES: rules_name,
        ValueName.SHORT_RULES: rules_name,
        ValueName.RULES_IN_WORDS: in_words,
        ValueName.NUMBER: "999999",
        ValueName.MEMORY: "999999",
        ValueName.AVERAGE: "10.0",
        ValueName.COMPUTER_AVERAGE: "10.0",
        ValueName.CUSTOM_HOLES: "300",
        ValueName.CUSTOM_COLOURS: "300",
        ValueName.CUSTOM_ROWS: "300",
        ValueName.CUSTOM_SECONDS: "300",
        ValueName.CUSTOM_CODES: "1000000",
        ValueName.CODES: "1000000",
        ValueName.CUSTOM_SKIN: skin.title,
        ValueName.ICON: skin.title,
        ValueName.TITLE: skin.title,
        ValueName.BEST_GAME: "2027-03-04\n#4294967295",
        ValueName.CODE: "8" * rules.holes,
        ValueName.POSSIBLE: str(rules.secret_count),
        ValueName.CODEMAKER: "1",
        ValueName.CODEBREAKER: "2",
        ValueName.SECONDS: "5",
        ValueName.BEST_TIMES: phrases.no_time,
        ValueName.TIMES_HEADING: phrases.times_heading,
        ValueName.VERSION: __version__,
    }


def sample_rows(skin: Skin, source: ListSource) -> list[str]:
    """Return sample rows for a list, about as long as its real rows get."""
    phrases = skin.phrases
    topics = skin.topics.values()
    match source:
        case ListSource.LANGUAGES:
            return ["English"]
        case ListSource.GAMES:
            return [f"{name}\t10/10" for name in (*phrases.waiting, "#999999")]
        case ListSource.PLAYERS:
            return [f"8. {phrases.player}\t10\t99.9"]
        case ListSource.EVENTS:
            return [phrases.win_event, phrases.lose_event]
        case ListSource.SOUNDS:
            return [phrases.no_sound]
        case ListSource.HISTORY | ListSource.FOUND:
            return [topic.title for topic in topics]
        case ListSource.KEYWORDS:
            return [word for topic in topics for word in topic.keywords]
        case _:
            return [skin.title]
