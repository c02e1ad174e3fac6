"""The command `solve`, which shows how the computer breaks codes."""

import json
import time
from contextlib import suppress

from retro.app.output import complain
from retro.cli.arguments import Arguments
from retro.cli.common import config_of, skin_of
from retro.content.problems import InputError, as_input_error
from retro.content.skin.names import rules_among
from retro.game.days import equivalent_numbers
from retro.game.rules import BUILT_IN, Rules, spell
from retro.game.solver import solver_for

PROGRESS_SECONDS = 2


def solve(arguments: Arguments) -> None:
    """Print the computer's guesses for one code, or its totals over all of them."""
    rules = _rules(arguments)
    given = [arguments.code, arguments.seed, arguments.all]
    if sum(option is not None for option in given) != 1:
        raise InputError("give one of --code, --seed and --all")
    if arguments.all:
        _solve_all(rules)
        return
    if arguments.code is None:
        code = rules.code_of_game(equivalent_numbers(rules, arguments.seed)[0])
    else:
        with as_input_error("--code", ValueError):
            code = rules.parse_secret(arguments.code)
    for guess, keys in solver_for(rules).solve(code):
        print(spell(guess), keys)


def _solve_all(rules: Rules) -> None:
    codes = total = worst = 0
    reported_at = time.monotonic()
    for needed in solver_for(rules).guesses_needed():
        codes += 1
        total += needed
        worst = max(worst, needed)
        if time.monotonic() > reported_at + PROGRESS_SECONDS:
            complain(f"{codes} of {rules.secret_count} codes solved")
            reported_at = time.monotonic()
    print(json.dumps({"codes": codes, "total": total, "worst": worst}))


def _rules(arguments: Arguments) -> Rules:
    """Return the rules that --rules names, or else the skin's default rules.

    Without --skin, the name is sought among the built-in rules and then in every skin.
    """
    name = arguments.rules
    may_be_any_skins = name and not arguments.skin
    if may_be_any_skins and name.lower() in BUILT_IN:
        return BUILT_IN[name.lower()]
    config = config_of(arguments)
    skin = skin_of(config, arguments.skin)
    known = skin.all_rules
    if may_be_any_skins:
        for entry in config.catalogue.entries:
            with suppress(InputError):
                known = skin_of(config, entry.name).all_rules | known
    return rules_among(known, name or skin.rules)
