"""The options that a run starts with, and the permissions that follow from them."""

import os
from typing import NamedTuple

from retro.content.graphics.geometry import Size
from retro.content.sound.mapping import SoundMap
from retro.game.rules import SHORT_NUMBERS

# These fields of `Options` are also options of the command line, which take no value.
FLAGS = "mute", "symbols", "desktop", "kiosk", "daily", "classic"


class Options(NamedTuple):
    """What the command line, or a page's address, has asked of a run."""

    seed: int  # the first game's number
    skin: str | None = None
    profile: str | None = None
    # Taken if the skin has it, and no other was chosen.
    usual_profile: str | None = None
    rules: str | None = None
    code: str | None = None
    sounds: SoundMap = {}
    mute: bool = False
    symbols: bool = False
    desktop: bool = False
    kiosk: bool = False
    classic: bool = False  # only what the originals had
    watch: bool = False
    browser: bool = False  # the program cannot end, and may have only taps
    fingers: bool = False  # the browser says that the player will begin by touch
    monitor: Size | None = None
    saves: bool = False  # choices, games and statistics outlast the run
    # It starts with the saved game, and not with that of the seed.
    resumes: bool = False
    # A player has asked for the seed's game, so nothing swaps it unasked.
    chooses_seed: bool = False
    # The run was opened by a link to a game, so the last skin and rules do not apply.
    is_link: bool = False
    recalls: bool = False  # it starts with the saved choices
    daily: bool = False  # it starts with today's game
    address: str = ""  # of the web page, for links to it
    today: str | None = None  # in place of the local date
    system_languages: tuple[str, ...] = ()  # the most liked first
    records: bool = False  # it reports its input as a replay script


def random_number() -> int:
    """Return a random game number that is short enough to tell someone."""
    return 1 + int.from_bytes(os.urandom(8), "big") % SHORT_NUMBERS


class Policy:
    """Flags for what this run allows, such as quitting, derived from its options."""

    def __init__(self, options: Options) -> None:
        kiosk, browser = options.kiosk, options.browser

        # Where it runs
        self.unattended = kiosk  # it resets, and offers only the kiosk's skins
        self.in_browser = browser
        self.address = options.address  # of the web page, for links to it
        self.narrates = browser  # there may be a screen reader
        self.survives_crashes = kiosk

        # The window
        self.locks_window = kiosk
        self.only_touch = kiosk  # every press counts as a finger's
        self.fills_monitor = kiosk and not browser  # with the largest profile that fits
        self.limits_profiles = not browser  # to those that fit the monitor
        # A tall screen gets the upright layout.
        self.turns_with_screen = (kiosk or browser) and options.profile is None

        # What a player may do
        self.has_extras = not options.classic
        self.may_quit = not (kiosk or browser)  # end the program
        self.has_exit_keys = kiosk and not browser  # for an operator to do so
        self.has_desktop = options.desktop or kiosk or browser  # for quitting a game to
        self.may_show_paths = not kiosk
        self.may_share = not kiosk
        self.may_add_files = not kiosk  # or change the sounds
        self.may_unmute = not (kiosk and options.mute)
        self.offers_backups = browser and not kiosk  # in place of the `stats` commands

        # What counts, and what is saved
        self.counts_results = options.code is None
        # Strangers compete: scores get initials, and numbers stay hidden.
        self.public_scores = kiosk
        self.keeps_history = self.counts_results and not kiosk  # of each game
        self.saves_choices = options.saves and not kiosk
        self.saves_results = options.saves and self.counts_results
        self.saves_games = self.saves_results and not kiosk
        # It sees the games of other runs of the program.
        self.shares_games = self.saves_games and not options.records
