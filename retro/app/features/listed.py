"""Creates all the features, and gives each the state objects that it needs."""

from retro.app.feature import Feature
from retro.app.features.extras.computer_help import ComputerHelp
from retro.app.features.extras.custom_rules import CustomRules
from retro.app.features.extras.match import Matches
from retro.app.features.extras.notes import Notes
from retro.app.features.extras.resume import Resume
from retro.app.features.extras.review import Review
from retro.app.features.extras.select_game import SelectGame
from retro.app.features.extras.sharing import Sharing
from retro.app.features.extras.statistics import StatisticsDialogs
from retro.app.features.extras.today import TodaysGame
from retro.app.features.recreation.board import Board
from retro.app.features.recreation.configure_sounds import ConfigureSounds
from retro.app.features.recreation.desktop import Desktop
from retro.app.features.recreation.help import Help
from retro.app.features.recreation.language import LanguageChoice
from retro.app.features.recreation.looks import Looks
from retro.app.features.recreation.result import Result
from retro.app.features.recreation.sound_effects import SoundEffects
from retro.app.features.reporting.event_log import EventLog
from retro.app.features.reporting.saving import Saving
from retro.app.owners import Owners


def features_of(owners: Owners) -> list[Feature]:
    """Create the features of one run, in the order in which they receive events."""
    features = [
        EventLog(owners.log),
        Saving(owners.saves, owners.settings, owners.policy),
    ]
    if owners.policy.narrates:
        features += _narration(owners)
    features += _recreation(owners)
    if owners.policy.has_extras:
        features += _extras(owners)
    if owners.policy.unattended:
        features += _exhibit(owners)
    return features


def _recreation(o: Owners) -> list[Feature]:
    return [
        SoundEffects(o.sounds, o.play, o.screen, o.settings, o.kiosk, o.policy),
        Result(o.play, o.screen, o.ending, o.words, o.policy, o.clock),
        Looks(o.skin_chooser, o.skins, o.screen, o.settings, o.words, o.policy, o.log),
        Board(o.play, o.screen, o.rules_chooser, o.words, o.saves, o.kiosk, o.policy),
        ConfigureSounds(o.sounds, o.screen, o.words, o.policy, o.log),
        Desktop(
            o.screen, o.skin_chooser, o.skins, o.settings, o.play, o.words, o.policy
        ),
        Help(o.screen),
        LanguageChoice(o.languages, o.skin_chooser, o.skins, o.screen, o.settings),
    ]


def _extras(o: Owners) -> list[Feature]:
    """Create the features that the original games did not have."""
    features: list[Feature] = [
        ComputerHelp(o.play, o.screen, o.words, o.policy),
        CustomRules(
            o.play,
            o.screen,
            o.words,
            o.rules_chooser,
            o.skin_chooser,
            o.skins,
            o.policy,
        ),
        Matches(o.play, o.screen, o.words),
        Notes(o.play, o.screen),
        Resume(o.play, o.screen, o.rules_chooser, o.policy, o.clock),
        Review(o.play, o.screen, o.words, o.saves, o.policy),
        SelectGame(o.play, o.screen, o.policy),
        Sharing(o.play, o.screen, o.words, o.policy, o.clock, o.log),
        StatisticsDialogs(o.play, o.screen, o.saves, o.policy, o.clock, o.words),
        TodaysGame(o.play, o.screen, o.rules_chooser, o.words, o.clock),
    ]
    if o.policy.offers_backups:
        from retro.app.features.extras.backups import Backups

        features.append(Backups(o.saves, o.screen, o.words, o.log))
    return features


def _exhibit(o: Owners) -> list[Feature]:
    """Create the features that only a kiosk has."""
    from retro.app.features.exhibit.figures import VisitorFigures
    from retro.app.features.exhibit.initials import Initials
    from retro.app.features.exhibit.label import LabelButtons
    from retro.app.features.exhibit.visits import Visits

    features: list[Feature] = [
        VisitorFigures(o.saves, o.kiosk, o.screen, o.languages, o.clock, o.policy),
        LabelButtons(
            o.screen, o.play, o.skin_chooser, o.rules_chooser, o.languages, o.config
        ),
        Visits(o),
    ]
    if o.policy.has_extras:
        features.append(
            Initials(o.saves, o.play, o.screen, o.ending, o.clock, o.policy)
        )
    return features


def _narration(o: Owners) -> list[Feature]:
    from retro.app.features.reporting.narration import Narration

    return [Narration(o.play, o.screen, o.words, o.kiosk)]
