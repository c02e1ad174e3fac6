"""Lets older skins load although they use keys or actions that have been removed.

No other code knows of these keys and actions. `skins check` shows the author a note
about each such key.
"""

from retro.content.skin.schema.actions import Action
from retro.content.skin.schema.vocabulary import ActionName
from retro.content.yaml.nodes import Map, node_at, without_path

# The path of each key that is passed over, and what its author should know.
RETIRED_KEYS: dict[str, str] = {
    # The review
    "phrases.buttons.computer": "the review no longer shows the computer's game",
    **{
        f"phrases.review.{key}": "the review says less, in phrases of other names"
        for key in (
            *("won", "lost", "computer", "heading", "start", "row", "narrowed"),
            *("known", "ruled_out", "repeats", "no_blame", "average", "lucky"),
            *("unlucky", "was_best", "best", "too_large", "few", "weakest", "hint"),
            "verdicts",
        )
    },
    # A match
    "phrases.kinds.own_code": "see phrases.match.turn",
    "phrases.match.score": "see phrases.match.needed",
    "phrases.match.short": "see phrases.match.turn",
    "phrases.match.lead": "see phrases.match.wins",
    "phrases.match.level": "see phrases.match.draw",
    # The exhibit
    **dict.fromkeys(
        ("theme.invitation", "game.theme.invitation", "desktop.theme.invitation"),
        "a kiosk's words are on its label; style that with kiosk.label in skins.yaml",
    ),
}

# Each action that is gone, and the one that is done in its place.
RETIRED_ACTIONS: dict[str, Action] = {
    "explain": Action(ActionName.REVIEW),
    "computers_game": Action(ActionName.REVIEW),
}


def without_retired_keys(root: Map) -> tuple[Map, list[str]]:
    """Return a skin's keys without `RETIRED_KEYS`, and a note for each one removed."""
    notes = []
    for key, advice in RETIRED_KEYS.items():
        path = key.split(".")
        if node := node_at(root, *path):
            notes.append(f"{node.where}: '{key}' is no longer used: {advice}")
            root = without_path(root, *path)
    return root, notes
