"""Opens settings.json, games.json and statistics.json, in any format version."""

from retro.content.saves.checks import check_form
from retro.content.saves.choices import Choices
from retro.content.saves.codec import Json, from_json
from retro.content.saves.document import Document, Warn
from retro.content.saves.file_format import FORMAT
from retro.content.saves.games import SavedGames
from retro.content.saves.store import Store
from retro.content.saves.trouble import OTHER_FILE, Damage
from retro.game.history import History
from retro.game.own_rules import rules_of_key


def choices_in(store: Store, warn: Warn) -> Document[Choices]:
    """Open settings.json, which has the player's settings and needs no migration."""
    return Document(store, "settings.json", lambda it: from_json(Choices, it), warn)


def games_in(store: Store, warn: Warn) -> Document[SavedGames]:
    """Open games.json, which has the unfinished and the newly finished games."""
    return Document(store, "games.json", _decode_games, warn)


def history_in(store: Store, warn: Warn) -> Document[History]:
    """Open the history of finished games."""
    return Document(store, "statistics.json", _decode_history, warn)


def _decode_games(data: Json) -> SavedGames:
    if data["format"] == FORMAT:
        saved = from_json(SavedGames, data)
    else:
        from retro.content.saves.migration import upgraded_games

        saved = upgraded_games(data)
    for game in saved.games:
        game.resumed(0)  # raises ValueError for impossible moves
        if game.match and len(game.match.points) != 2:
            raise ValueError("a match has two players")
    for key in saved.finished:
        rules_of_key(key)
    return saved


def _decode_history(data: Json) -> History:
    if data["format"] == FORMAT:
        history = from_json(History, data)
    else:
        from retro.content.saves.migration import upgraded_history

        history = upgraded_history(data)
    check_form(history)
    in_order = {
        key: facts._replace(games=tuple(sorted(facts.games)))
        for key, facts in history.rules.items()
    }
    return history._replace(rules=in_order)


def decode_backup(data: Json) -> History:
    """Read a history from a backup. Raise Damage if it is another kind of file."""
    is_settings = "skin" in data  # these have `rules` too
    if is_settings or data.keys().isdisjoint(("rules", "days")):
        raise Damage(OTHER_FILE)
    return _decode_history(data)
