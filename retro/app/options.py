"""How a run starts, and what it therefore allows."""

import os
from typing import NamedTuple

from retro.content.graphics.geometry import Size
from retro.content.sound.mapping import SoundMap
from retro.game.rules import SHORT_NUMBERS


class Options(NamedTuple):
    seed: int  # the first game's number
    skin: str | None = None
    profile: str | None = None
    usual_profile: str | None = None  # taken if the skin has it, and no other was chosen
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
    resumes: bool = False  # it starts with the saved game, and not with that of the seed
    chooses_seed: bool = False  # a player has asked for that game, so nothing swaps it unasked
    is_link: bool = False  # to that game, which is the same whatever the player chose last
    recalls: bool = False  # it starts with the saved choices
    daily: bool = False  # it starts with today's game
    address: str = ""  # of the web page, for links to it
    today: str | None = None  # in place of the local date
    system_languages: tuple[str, ...] = ()  # the most liked first
    records: bool = False  # it reports its input as a replay script


def random_number() -> int:
    """A game number that is short enough to tell someone."""
    return 1 + int.from_bytes(os.urandom(8), "big") % SHORT_NUMBERS


class Policy(NamedTuple):
    may_quit: bool  # a player can end the program
    has_exit_keys: bool  # an operator can
    has_desktop: bool  # quitting a game goes there
    only_touch: bool  # every press counts as a finger's
    in_browser: bool
    unattended: bool  # it resets, and offers only the kiosk's skins
    locks_window: bool  # it covers the monitor, and stays there
    survives_crashes: bool
    fills_monitor: bool  # with the largest profile that fits
    limits_profiles: bool  # to those that fit the monitor
    turns_with_screen: bool  # a tall screen gets a skin's upright layout
    narrates: bool  # there may be a screen reader
    has_folder: bool  # a game directory, that people put files into
    may_show_paths: bool
    may_change_sounds: bool  # or add files of any kind
    may_unmute: bool
    may_share: bool
    saves_choices: bool
    saves_games: bool
    shares_games: bool  # with earlier runs and other copies of the program
    saves_results: bool
    counts_results: bool
    # Strangers compete, so scores get initials, numbers stay hidden, and an entered number does not rank.
    public_scores: bool


def policy_for(options: Options) -> Policy:
    kiosk, counts_results = options.kiosk, options.code is None
    return Policy(
        may_quit=not (kiosk or options.browser),
        has_exit_keys=kiosk and not options.browser,
        has_desktop=options.desktop or kiosk or options.browser,
        only_touch=kiosk,
        in_browser=options.browser,
        unattended=kiosk,
        locks_window=kiosk,
        survives_crashes=kiosk,
        fills_monitor=kiosk and not options.browser,
        limits_profiles=not options.browser,
        turns_with_screen=(kiosk or options.browser) and options.profile is None,
        narrates=options.browser,
        has_folder=not options.browser,
        may_show_paths=not kiosk,
        may_change_sounds=not kiosk,
        may_unmute=not (kiosk and options.mute),
        may_share=not kiosk,
        saves_choices=options.saves and not kiosk,
        saves_games=options.saves and counts_results and not kiosk,
        shares_games=options.saves and counts_results and not (kiosk or options.records),
        saves_results=options.saves and counts_results,
        counts_results=counts_results,
        public_scores=kiosk,
    )
