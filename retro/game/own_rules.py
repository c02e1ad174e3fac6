"""Rules of the player's own, whose name says all about them: 4x8x12-unique-vacant-marks-30s."""

import re

from retro.game.rules import BUILT_IN, Feedback, Rules

LIMITS = {
    "holes": range(2, 7),
    "colours": range(2, 10),
    "rows": range(1, 21),
    "seconds": range(1000),
}
_NAME = r"([0-9]{1,4})x([0-9]{1,4})x([0-9]{1,4})(-unique)?(-vacant)?(-marks(?:-once)?)?(?:-([0-9]{1,6})s)?"
_FEEDBACK: dict[str, Feedback] = {
    "": "counted",
    "-marks": "position",
    "-marks-once": "position_counted",
}


def own_rules(name: str) -> Rules | None:
    """None for a name of another form. The rules may be impossible."""
    found = re.fullmatch(_NAME, name.strip().lower())
    if found is None:
        return None
    holes, colours, rows, unique, vacant, marks, seconds = found.groups()
    rules = Rules(
        "", int(colours), int(holes), int(rows), bool(vacant), _FEEDBACK[marks or ""]
    )
    return named(rules._replace(seconds=int(seconds or 0), repeats=not unique))


def named(rules: Rules) -> Rules:
    return rules._replace(name=rules.spelling)


def why_impossible(rules: Rules) -> str | None:
    for what, limits in LIMITS.items():
        if getattr(rules, what) not in limits:
            return f"there can be from {limits[0]} to {limits[-1]} {what}, not {getattr(rules, what)}"
    if not rules.secret_count:
        return f"without repeats, {rules.holes} holes need as many colours; there are {len(rules.pegs)}"
    return None


def rules_of_key(key: str) -> Rules:
    """Raise ValueError if that is no key of possible rules."""
    rules = BUILT_IN.get(key) or own_rules(key)
    if rules is None or why_impossible(rules):
        raise ValueError(f"there are no rules '{key}'")
    return rules
