"""How a run starts, and what it therefore allows."""

import os
from typing import NamedTuple

from retro.content.graphics.geometry import Size
from retro.content.sound.mapping import SoundMap
from retro.game.rules import SHORT_NUMBERS

FLAGS = (
    "mute",
    "symbols",
    "desktop",
    "kiosk",
    "daily",
)  # each is an option of the command line too


class Options(NamedTuple):
    seed: int  # the first game's number
    skin: str | None = None
    profile: str | None = None
    usual_profile: str | None = (
        None  # taken if the skin has it, and no other was chosen
    )
    rules: str | None = None
    code: str | None = None
    sounds: SoundMap = {}
    mute: bool = False
    symbols: bool = False
    desktop: bool = False
    kiosk: bool = False
    watch: bool = False
    browser: bool = False  # the program cannot end, and may have only taps
    fingers: bool = False  # the browser says that the player will begin with one
    monitor: Size | None = None
    saves: bool = False  # choices, games and statistics outlast the run
    resumes: bool = (
        False  # it starts with the saved game, and not with that of the seed
    )
    chooses_seed: bool = (
        False  # a player has asked for that game, so nothing swaps it unasked
    )
    is_link: bool = (
        False  # to that game, which is the same whatever the player chose last
    )
    recalls: bool = False  # it starts with the saved choices
    daily: bool = False  # it starts with today's game
    address: str = ""  # of the web page, for links to it
    today: str | None = None  # in place of the local date
    system_languages: tuple[str, ...] = ()  # the most liked first
    records: bool = False  # it reports its input as a replay script


def random_number() -> int:
    """A game number that is short enough to tell someone."""
    return 1 + int.from_bytes(os.urandom(8), "big") % SHORT_NUMBERS


class Policy:
    """Each is named for what it decides, so that only this knows what a kiosk or a browser means."""

    def __init__(self, options: Options) -> None:
        kiosk, browser = options.kiosk, options.browser
        self.in_browser = self.narrates = browser  # there may be a screen reader
        self.unattended = kiosk  # it resets, and offers only the kiosk's skins
        self.only_touch = kiosk  # every press counts as a finger's
        self.locks_window = self.survives_crashes = kiosk
        self.may_quit = not (kiosk or browser)  # a player can end the program
        self.has_exit_keys = kiosk and not browser  # an operator can
        self.has_desktop = (
            options.desktop or kiosk or browser
        )  # quitting a game goes there
        self.fills_monitor = kiosk and not browser  # with the largest profile that fits
        self.limits_profiles = not browser  # to those that fit the monitor
        self.turns_with_screen = (
            kiosk or browser
        ) and options.profile is None  # to the upright layout
        self.has_folder = not browser  # a game directory, that people put files into
        self.may_show_paths = self.may_share = not kiosk
        self.may_change_sounds = not kiosk  # or add files of any kind
        self.may_unmute = not (kiosk and options.mute)
        self.counts_results = options.code is None
        self.saves_choices = options.saves and not kiosk
        self.saves_results = options.saves and self.counts_results
        self.saves_games = self.saves_results and not kiosk
        self.shares_games = (
            self.saves_games and not options.records
        )  # with other runs of the program
        # Strangers compete, so scores get initials, numbers stay hidden, and an entered number does not rank.
        self.public_scores = kiosk
