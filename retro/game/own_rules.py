"""Custom rules, and the names that spell out all their settings.

An example is 4x8x12-unique-vacant-marks-30s. `Rules.spelling` writes such a name.
"""

import re

from retro.game.rules import BUILT_IN, Feedback, Rules

LIMITS = {
    "holes": range(2, 7),
    "colours": range(2, 10),
    "rows": range(1, 21),
    "seconds": range(1000),
}
_NAME = (
    r"(?P<holes>[0-9]{1,4})x(?P<colours>[0-9]{1,4})x(?P<rows>[0-9]{1,4})"
    r"(?P<unique>-unique)?"
    r"(?P<vacant>-vacant)?"
    r"(?P<marks>-marks(?:-once)?)?"
    r"(?:-(?P<seconds>[0-9]{1,6})s)?"
)
_FEEDBACK: dict[str | None, Feedback] = {
    None: "counted",
    "-marks": "position",
    "-marks-once": "position_counted",
}


def own_rules(name: str) -> Rules | None:
    """Parse a name such as `4x8x12-unique` into rules. Return None if it is malformed.

    The rules may be unplayable: `why_impossible` checks that.
    """
    found = re.fullmatch(_NAME, name.strip().lower())
    if found is None:
        return None
    rules = Rules(
        name="",
        colours=int(found["colours"]),
        holes=int(found["holes"]),
        rows=int(found["rows"]),
        vacant=bool(found["vacant"]),
        feedback=_FEEDBACK[found["marks"]],
        seconds=int(found["seconds"] or 0),
        repeats=not found["unique"],
    )
    return named(rules)


def named(rules: Rules) -> Rules:
    """Return the same rules, renamed to their `spelling`, such as `4x8x12-unique`."""
    return rules._replace(name=rules.spelling)


def why_impossible(rules: Rules) -> str | None:
    """Return why these rules cannot be played, or None if they can."""
    for what, limits in LIMITS.items():
        value = getattr(rules, what)
        if value not in limits:
            return f"there can be from {limits[0]} to {limits[-1]} {what}, not {value}"
    if not rules.secret_count:
        return (
            f"without repeats, {rules.holes} holes need as many colours; "
            f"there are {len(rules.pegs)}"
        )
    return None


def rules_of_key(key: str) -> Rules:
    """Return the rules for a `Rules.key`. Raise ValueError if the key is invalid."""
    rules = BUILT_IN.get(key) or own_rules(key)
    if rules is None or why_impossible(rules):
        raise ValueError(f"there are no rules '{key}'")
    return rules
