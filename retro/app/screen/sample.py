"""A stand-in for a running game, with which a skin can be laid out before it is used."""

from collections.abc import Sequence

from retro import __version__
from retro.content.graphics.bitmap import Sprite
from retro.content.saves.choices import Choices
from retro.content.skin.load.loader import LONGEST_TITLE
from retro.content.skin.schema.conditions import conditions_of
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import ListSource, ValueName
from retro.content.templates import filled
from retro.game.game import Game, deal
from retro.game.rules import Rules, spell
from retro.ui.messages import Line
from retro.ui.view import Banners, Do, ListRows, StripButton
from retro.ui.windows.window import Window

_BLANKS: dict[str, object] = dict.fromkeys(ValueName, "")


class SampleView:
    """A game in which every figure is about as long as it gets."""

    now, choices, confines_windows, monitor = 0, Choices(), False, None

    def __init__(self, skin: Skin) -> None:
        rules = skin.all_rules[skin.rules]
        self.skin, self.game = skin, deal(rules, 0)
        self.conditions = frozenset(("touch", *conditions_of(rules)))
        self.status, self.shown = str(skin.phrases.ready), Banners()
        self.values = {
            **dict.fromkeys(
                ("guess", "guesses", "rows", "holes", "colours", "limit"),
                str(rules.rows),
            ),
            **dict.fromkeys(
                (
                    "played",
                    "won",
                    "percent",
                    "streak",
                    "best_streak",
                    "days",
                    "best_days",
                ),
                "100",
            ),
            **dict.fromkeys(
                ("tries", "computer_tries"), filled(skin.phrases.tries, {"guesses": 10})
            ),
            **dict.fromkeys(
                ("rules", "short_rules"), skin.phrases.rules.get(rules.name, rules.name)
            ),
            **dict.fromkeys(("number", "memory"), "999999"),
            **dict.fromkeys(("average", "computer_average"), "10.0"),
            **dict.fromkeys(
                ("custom_holes", "custom_colours", "custom_rows", "custom_seconds"),
                "300",
            ),
            **dict.fromkeys(("custom_codes", "codes"), "1000000"),
            **dict.fromkeys(("custom_skin", "icon", "title"), skin.title),
            "rules_in_words": filled(
                ", ".join(skin.phrases.in_words.values()), dict.fromkeys(ValueName, 10)
            ),
            "best_game": "2027-03-04\n#4294967295",
            "code": "8" * rules.holes,
            "possible": str(rules.secret_count),
            "seconds": "5",
            "codemaker": "1",
            "codebreaker": "2",
            "best_times": skin.phrases.no_time,
            "times_heading": skin.phrases.times_heading,
            "version": __version__,
        }

    def text(self, template: str, **own: object) -> str:
        values = _BLANKS | self.values | own
        return filled(template, values | {"status": filled(self.status, values)})

    def enabled(self, command: Do) -> bool:
        return not (
            self.game.over and command.action.name in ("check", "erase", "hint")
        )

    def checked(self, command: Do) -> bool:
        return False

    def list_rows(self, source: ListSource, _window: Window) -> ListRows:
        return ListRows(_sample_rows(self.skin, source))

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

    def banners(self) -> Banners:
        return self.shown

    def strip_buttons(self) -> tuple[StripButton, ...]:
        return ()


def lost_game(rules: Rules) -> Game:
    """Lost by making one wrong guess in every row, so that its board is full and its review has notes."""
    game = deal(rules, 0)
    wrong = rules.code_at(int(game.code == rules.code_at(0)))
    return game.begin(0).replay([spell(wrong)] * rules.rows, 0)


def _sample_rows(skin: Skin, source: ListSource) -> list[str]:
    """Return rows for a list that are about as long as its real ones get."""
    phrases, topics = skin.phrases, skin.topics.values()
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
