"""Rules of the player's own, whose name says all about them: 4x8x12-unique-vacant-marks-30s."""

import re

from retro.game.rules import Rules

LIMITS = {"holes": range(2, 7), "colours": range(2, 10), "rows": range(1, 21), "seconds": range(1000)}
_NAME = r"([0-9]{1,4})x([0-9]{1,4})x([0-9]{1,4})(-unique)?(-vacant)?(-marks)?(?:-([0-9]{1,6})s)?"


def own_rules(name: str) -> Rules | None:
    """None for a name of another form. The rules may be impossible."""
    found = re.fullmatch(_NAME, name.strip().lower())
    if found is None:
        return None
    holes, colours, rows, unique, vacant, marks, seconds = found.groups()
    rules = Rules("", int(colours), int(holes), int(rows), bool(vacant), "position" if marks else "counted")
    return named(rules._replace(seconds=int(seconds or 0), repeats=not unique))


def named(rules: Rules) -> Rules:
    endings = {
        "-unique": not rules.repeats,
        "-vacant": rules.vacant,
        "-marks": rules.feedback != "counted",
        f"-{rules.seconds}s": rules.seconds,
    }
    name = f"{rules.holes}x{rules.colours}x{rules.rows}" + "".join(end for end, has in endings.items() if has)
    return rules._replace(name=name, feedback="counted" if rules.feedback == "counted" else "position")


def why_impossible(rules: Rules) -> str | None:
    for what, limits in LIMITS.items():
        if getattr(rules, what) not in limits:
            return f"there can be from {limits[0]} to {limits[-1]} {what}, not {getattr(rules, what)}"
    if not rules.secret_count:
        return f"without repeats, {rules.holes} holes need as many colours; there are {len(rules.pegs)}"
    return None
