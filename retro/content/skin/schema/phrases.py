"""The sentences that the game says. defaults.yaml has each of them."""

from typing import NamedTuple

from retro.content.saves.trouble import TROUBLES
from retro.content.skin.schema.actions import Template


class Spoken(NamedTuple):
    """The phrases for a screen reader.

    They have {placeholders} of their own, in place of those in `ValueName`.
    """

    start: str
    peg: str
    erase: str
    take_out: str
    guess: str
    counted: str
    marks: tuple[str, ...]
    hint: str
    code: str
    hole: str
    vacant: str
    secret: str
    notes: dict[str, str]
    colours: tuple[str, ...] = ()


class ButtonWords(NamedTuple):
    """The labels of the buttons in the engine's message boxes."""

    new: str
    review: str
    share: str
    yes: str
    no: str
    cancel: str
    play_again: str
    swap: str
    about: str
    new_game: str
    how_to_play: str


class KindWords(NamedTuple):
    """The phrases that name the kind of game, when it was not picked at random."""

    chosen: Template
    second_try: Template
    today_in_kiosk: Template


class MatchWords(NamedTuple):
    """The phrases of a two-player match.

    Some of the fields of type `str` have a {player} placeholder.
    """

    turn: str
    needed: Template
    failed: Template
    both: str  # joins what is said of the {first} player and the {second}
    next: str
    wins: str
    draw: str
    leave: Template


class WaitingWords(NamedTuple):
    """What the list of unfinished games shows in place of a game's number."""

    today: str
    own_code: str


class ReviewWords(NamedTuple):
    """The phrases of a game's review.

    The fields of type `str` have {placeholders} of their own, in place of those in
    `ValueName`.
    """

    title: Template
    theirs: str
    left: str
    sound: Template
    weak_row: str
    one_code: str
    wasted: Template
    better: Template


class BackupWords(NamedTuple):
    """What a web page says after it has saved or loaded a backup."""

    saved: Template
    new_games: str  # has a value of its own, {count}
    added: Template
    copies: Template
    kept: str  # has a value of its own, {file}


class CustomWords(NamedTuple):
    """The phrases about custom rules."""

    too_few_colours: Template
    no_room: Template
    name: str
    no_repeats: Template
    introduction: Template
    switch: str  # has a value of its own, {skin}


class ShareWords(NamedTuple):
    """The phrases for sharing a game's result, or a challenge to play it."""

    won: Template
    helped: Template
    demo: Template
    lost: Template
    second_try: Template
    challenge: Template
    copied: Template


class PageWords(NamedTuple):
    """The texts on the web page around the game.

    The page's own script fills in their {placeholders}.
    """

    how: str
    loading: str
    fullscreen: str
    reload: str
    copy: str
    slow: str
    upright: str
    failed: str
    not_loaded: str
    missing: str
    retry: str
    needs_server: str
    fleeting: str
    own_tab: str


class Phrases(NamedTuple):
    """All the sentences that the engine says, which a skin can replace."""

    ready: Template
    making: Template
    handed_over: Template
    playing: Template
    hinted: Template
    demo: Template
    won: Template
    no_record_helped: Template
    no_record_second_try: Template
    no_record_entered_number: Template
    no_record_today: Template
    no_record_own_code: Template
    solved: Template
    lost_guesses: Template
    lost_time: Template
    lost_gave_up: Template
    over: Template
    tries: Template
    leave_game: Template
    leave_chosen_game: Template
    will_wait: Template
    spend_day: Template
    too_large: Template
    played_today: Template
    played_before: Template
    today: Template
    run_of_days: Template
    possible: Template
    hidden_number: Template
    times_heading: Template
    no_time: Template
    player: Template
    win_event: Template
    lose_event: Template
    no_sound: Template
    cannot_save: Template
    cannot_run: str  # has a value of its own, {name}
    copied: Template
    restored: Template
    countdown: Template
    invitation: Template
    rules: dict[str, str]
    buttons: ButtonWords
    in_words: dict[str, Template]
    kinds: KindWords
    match: MatchWords
    waiting: WaitingWords
    review: ReviewWords
    share: ShareWords
    custom: CustomWords
    backup: BackupWords
    spoken: Spoken
    page: PageWords
    troubles: dict[str, str] = TROUBLES
