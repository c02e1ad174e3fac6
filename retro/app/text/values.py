"""Fills in the {values} of a skin's texts."""

from collections.abc import Callable
from datetime import date

from retro import __version__
from retro.app.owners import Owners
from retro.app.play.demo import codes_that_fit
from retro.content.skin.names import can_show
from retro.content.skin.schema.vocabulary import Role
from retro.content.templates import PLACEHOLDER, filled
from retro.game.game import Game
from retro.game.history import Score
from retro.game.review import average_of_computer, game_of_computer
from retro.game.rules import Rules, spell

NO_INITIALS = "---"


def fill_in(
    owners: Owners, template: str, game: Game | None = None, **own: object
) -> str:
    """Of the game in view, unless another is given. A line with a value that does not apply is left blank."""

    if "{" not in template:
        return template
    names = set(PLACEHOLDER.findall(template)) & _VALUES.keys() - own.keys()
    values = own | {
        name: _VALUES[name](owners, game or owners.play.game) for name in names
    }
    return filled(template, values)


def result_text(owners: Owners, game: Game) -> str:
    phrase = _result_phrase(owners, game)
    if has_run(owners, game):
        phrase += f"\n{owners.skin.phrases.run_of_days}"
    if match := owners.play.match:
        words = owners.skin.phrases.match
        lead = (
            ""
            if match.rounds % 2
            else words.level
            if match.points[0] == match.points[1]
            else words.lead
        )
        phrase += _score(owners, f"\n{words.score}\n{lead}".rstrip())
    return _as_status(owners, game, phrase)


def is_todays(owners: Owners, game: Game) -> bool:
    return game.day == owners.clock.day().toordinal()


def custom_rules(owners: Owners) -> Rules:
    """Those in Custom Rules, which starts from the rules in play."""
    return owners.settings.custom_draft or owners.play.rules


def skins_for(owners: Owners, rules: Rules) -> list[str]:
    """The skin in use, if it can show these rules; or else the others that claim to."""
    if can_show(owners.skin, rules):
        return [owners.skin.name]
    others = (
        each for each in owners.skins.outlines().items() if each[0] != owners.skin.name
    )
    return [
        name
        for name, outline in others
        if outline.offers and outline.offers.covers(rules)
    ]


def _custom_skin(owners: Owners, _game: Game) -> str:
    name = next(iter(skins_for(owners, custom_rules(owners))), "")
    return owners.skins.titles().get(name, owners.skin.title)


def _rules(owners: Owners, game: Game, other: str = "") -> str:
    """What the skin calls them. If it has never heard of them, `other` may stand in for their long name."""
    name = game.rules.name
    return owners.skin.phrases.rules.get(
        name, name if name in owners.skin.all_rules else other or name
    )


def _rules_in_words(owners: Owners, game: Game) -> str:
    words = owners.skin.phrases.in_words
    keys = (
        "holes",
        "colours",
        "rows",
        *(name for name, is_on in game.rules.switches.items() if is_on),
    )
    return fill_in(
        owners, ", ".join(words.get(key, "") for key in keys), game, rules_in_words=""
    )


def _score(owners: Owners, phrase: str) -> str:
    first, second = owners.play.match.points if owners.play.match else (0, 0)
    return filled(
        phrase, {"first": first, "second": second, "leader": 1 + (second > first)}
    )


def picked_score(owners: Owners) -> Score | None:
    """The one that is lit in the list of best players, if it can be reviewed."""
    window = owners.shell.with_role(Role.PLAYERS)
    row = window.picked.get("players", 0) if window else 0
    return next(
        (
            score
            for score in owners.statistics.best_players[row : row + 1]
            if score.rows
        ),
        None,
    )


def has_run(owners: Owners, game: Game) -> bool:
    return (
        bool(game.day)
        and owners.policy.counts_results
        and not owners.policy.public_scores
    )


def _to_a_tenth(number: float | None) -> str | None:
    return None if number is None else f"{number:.1f}"


def seconds(milliseconds: int) -> str:
    return f"{milliseconds // 100 / 10:.1f}"


def _as_status(owners: Owners, game: Game, phrase: str) -> str:
    return fill_in(owners, phrase, game, status="")  # which would hold itself


def _status(owners: Owners, game: Game) -> str:
    phrases, message = owners.skin.phrases, owners.shell.message
    phrase: str
    if game.over:
        phrase = (
            phrases.over
            if message and message.kind == "result"
            else _result_phrase(owners, game)
        )
        if owners.play.match:
            phrase = f"{phrases.over}\n{_kind(owners, game)}"
        elif has_run(owners, game) and not (
            owners.skin.play.announce or game.no_record or game.loss
        ):
            phrase += f"\n{phrases.run_of_days}"
    elif game.phase == "making":
        phrase = phrases.making
    elif game.awaits_start and game.no_record == "own_code":
        phrase = phrases.handed_over
    elif game.phase == "ready" or (
        game.awaits_start and owners.skin.play.wait and game.row_is_empty
    ):
        phrase = f"{_kind(owners, game)}\n{phrases.ready}".strip()
    elif game.demo:
        phrase = phrases.demo
    elif owners.play.shows_hint:
        phrase = phrases.hinted
    else:
        phrase = f"{phrases.playing}\n{_kind(owners, game)}".strip()
    return _as_status(owners, game, phrase)


def _kind(owners: Owners, game: Game) -> str:
    """Which kind of game it is, unless chance drew it."""
    words = owners.skin.phrases.kinds
    if owners.play.match:
        return _score(owners, owners.skin.phrases.match.short)
    if game.no_record in ("own_code", "second_try"):
        return words.own_code if game.no_record == "own_code" else words.second_try
    if is_todays(owners, game) and game.no_record == "entered_number":
        return words.today_in_kiosk
    if game.day:
        return (
            owners.skin.phrases.today
            if is_todays(owners, game)
            else str(date.fromordinal(game.day))
        )
    return words.chosen if game.is_chosen else ""


def _result_phrase(owners: Owners, game: Game) -> str:
    phrases = owners.skin.phrases
    if game.phase == "lost":
        losses = {
            "guesses": phrases.lost_guesses,
            "time": phrases.lost_time,
            "gave_up": phrases.lost_gave_up,
        }
        return losses[game.loss or "gave_up"]
    if game.demo:
        return phrases.solved
    if game.no_record and owners.policy.counts_results:
        reason = (
            "today"
            if game.no_record == "entered_number" and is_todays(owners, game)
            else game.no_record
        )
        return f"{phrases.won}\n{getattr(phrases, f'no_record_{reason}')}"
    return phrases.won


def _number(owners: Owners, game: Game) -> object:
    is_withheld = (
        owners.policy.public_scores and not game.over
    )  # any other copy would tell its code
    if is_withheld or game.phase == "making":
        return owners.skin.phrases.hidden_number
    return game.number


def tries(owners: Owners, count: int) -> str:
    return filled(owners.skin.phrases.tries, {"guesses": count})


def _computer_tries(owners: Owners, game: Game) -> str:
    return (
        tries(owners, len(game_of_computer(game.rules, game.code))) if game.over else ""
    )


def _percent(owners: Owners, _game: Game) -> int:
    played = max(1, owners.statistics.total.played)
    return (100 * owners.statistics.total.won + played // 2) // played


def _best_times(owners: Owners, game: Game) -> str | None:
    times = (
        "  ".join(map(seconds, owners.statistics.total.best_times))
        or owners.skin.phrases.no_time
    )
    return times if game.rules.seconds else None


def _days(owners: Owners, _game: Game) -> int | None:
    return (
        None
        if owners.policy.public_scores
        else owners.statistics.days.run(owners.clock.day().toordinal())
    )


_VALUES: dict[str, Callable[[Owners, Game], object]] = {
    "status": _status,
    "rules": _rules,
    "short_rules": lambda owners, game: _rules(
        owners, game, owners.skin.phrases.custom.name
    ),
    "number": _number,
    "guess": lambda _, game: min(len(game.rows) + 1, game.rules.rows),
    "guesses": lambda _, game: len(game.rows),
    "tries": lambda owners, game: tries(owners, len(game.rows)),
    "computer_tries": _computer_tries,
    "rows": lambda _, game: game.rules.rows,
    "holes": lambda _, game: game.rules.holes,
    "colours": lambda _, game: game.rules.colours,
    "limit": lambda _, game: game.rules.seconds,
    "codes": lambda _, game: game.rules.secret_count,
    "rules_in_words": _rules_in_words,
    "custom_skin": _custom_skin,
    "code": lambda _, game: spell(game.code) if game.over else "",
    "possible": lambda _, game: codes_that_fit(game),
    "seconds": lambda owners, _: owners.kiosk.countdown,
    "played": lambda owners, _: owners.statistics.total.played,
    "won": lambda owners, _: owners.statistics.total.won,
    "percent": _percent,
    "streak": lambda owners, _: owners.statistics.total.streak,
    "best_streak": lambda owners, _: owners.statistics.total.best_streak,
    "best_times": _best_times,
    "times_heading": lambda owners, game: (
        owners.skin.phrases.times_heading if game.rules.seconds else None
    ),
    "days": _days,
    "best_days": lambda owners, _: (
        None if owners.policy.public_scores else owners.statistics.days.best_run
    ),
    "icon": lambda owners, _: (
        icon.label if (icon := owners.shell.selected_icon) else ""
    ),
    "icon_info": lambda owners, _: (
        icon.info if (icon := owners.shell.selected_icon) else ""
    ),
    "average": lambda owners, _: _to_a_tenth(owners.statistics.total.average) or "-",
    "computer_average": lambda _, game: _to_a_tenth(average_of_computer(game.rules)),
    "best_game": lambda owners, _: (
        f"{it.date}\n#{it.number}" if (it := picked_score(owners)) else "\n"
    ),
    "custom_holes": lambda owners, _: custom_rules(owners).holes,
    "custom_colours": lambda owners, _: custom_rules(owners).colours,
    "custom_rows": lambda owners, _: custom_rules(owners).rows,
    "custom_seconds": lambda owners, _: custom_rules(owners).seconds or "-",
    "custom_codes": lambda owners, _: custom_rules(owners).secret_count,
    "memory": lambda owners, _: owners.screen.free_memory,
    "title": lambda owners, _: owners.skin.title,
    "version": lambda _owners, _game: __version__,
    "folder": lambda owners, _: (
        owners.sounds.folder if owners.policy.may_show_paths else ""
    ),
}
