"""The actions of Custom Rules."""

from contextlib import suppress

from retro.app.actions.play import turn_to_rules
from retro.app.actions.row import ActionRow
from retro.app.events import Event
from retro.app.owners import Owners
from retro.app.text.values import custom_rules, fill_in, skins_for
from retro.content.problems import InputError
from retro.content.skin.names import can_show
from retro.content.skin.schema.model import Skin
from retro.game.own_rules import LIMITS, named
from retro.game.rules import Rules
from retro.ui.dialogs.messages import MESSAGE, Button, Message
from retro.ui.view import Do

CLOCKS = (0, 30, 60, 120, 300)  # seconds


def _adjusted(rules: Rules, how: str) -> Rules:
    match how:
        case "large":
            return Rules(rules.name, colours=8, holes=5, rows=12)
        case "repeats":
            return rules._replace(repeats=not rules.repeats)
        case "vacant":
            return rules._replace(vacant=not rules.vacant)
        case "marks" | "counted":
            return rules._replace(
                feedback="position" if rules.feedback == "counted" else "counted"
            )
        case "seconds+":
            longer = [each for each in CLOCKS if each > rules.seconds]
            return rules._replace(seconds=min(longer, default=rules.seconds))
        case "seconds-":
            return rules._replace(
                seconds=max(each for each in CLOCKS if each < rules.seconds or not each)
            )
    count = getattr(rules, how[:-1]) + (1 if how.endswith("+") else -1)
    return rules._replace(**{how[:-1]: count}) if count in LIMITS[how[:-1]] else rules


def _adjust(owners: Owners, command: Do) -> None:
    owners.settings.draft_rules(
        named(_adjusted(custom_rules(owners), command.argument))
    )


def _can_adjust(owners: Owners, command: Do) -> bool:
    adjusted = _adjusted(custom_rules(owners), command.argument)
    return adjusted != custom_rules(owners) and bool(
        skins_for(owners, adjusted._replace(repeats=True))
    )


def _is_on(owners: Owners, command: Do) -> bool:
    rules = custom_rules(owners)
    opposites = {"repeats": rules.repeats, "counted": rules.feedback == "counted"}
    return (rules.switches | opposites).get(command.argument, False)


def _play(owners: Owners, command: Do) -> list[Event]:
    """Play the drafted rules. From the question whether to switch skins, this is the answer Yes."""
    rules, words, buttons = (
        custom_rules(owners),
        owners.skin.phrases.custom,
        owners.skin.phrases.buttons,
    )
    skin = _skin_for(owners, rules) if rules.secret_count else None
    if skin is None:
        text = words.no_room if rules.secret_count else words.too_few_colours
        owners.shell.show_message(Message(fill_in(owners, text), "warning"))
    elif skin is owners.skin:
        return turn_to_rules(owners, rules.name)
    elif command.window and command.window.name == MESSAGE:
        return owners.settings.choose_rules(skin, rules.name) + owners.screen.switch(
            skin
        )
    else:
        answers = (
            Button("ok", buttons.yes, "play_custom"),
            Button("cancel", buttons.no, "close"),
        )
        question = fill_in(owners, words.switch, skin=skin.title)
        owners.shell.show_message(Message(question, "question", answers))
    return []


def _skin_for(owners: Owners, rules: Rules) -> Skin | None:
    """The first that does show them, whatever it claims."""
    for name in skins_for(owners, rules):
        with suppress(InputError):
            if can_show(
                skin := owners.skin
                if name == owners.skin.name
                else owners.load_skin(name),
                rules,
            ):
                return skin
    return None


def _is_offered(owners: Owners, _command: Do) -> bool:
    return not (owners.policy.unattended or owners.shell.on_desktop)


CUSTOM_ACTIONS = {
    "adjust": ActionRow(_adjust, _can_adjust, _is_on),
    "play_custom": ActionRow(_play, _is_offered),
    "usual_rules": ActionRow(
        lambda owners, _: turn_to_rules(owners, owners.skin.rules),
        lambda owners, command: (
            _is_offered(owners, command) and owners.play.rules.name != owners.skin.rules
        ),
    ),
}
