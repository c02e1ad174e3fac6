"""`App`, through which the host (a desktop window or a web page) runs the game.

The host passes in input and elapsed time, and gets reports, a picture and sounds back.
"""

from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile
from typing import TYPE_CHECKING

from retro.app import picture
from retro.app.clock import earliest
from retro.app.double_input import DoubleInputFilter
from retro.app.events import Event, Moment, PlayEvent, Quit
from retro.app.features.listed import features_of
from retro.app.host_interface import (
    Complaint,
    Input,
    Report,
    Signal,
    Status,
    WindowChanged,
)
from retro.app.kiosk.visit import Place
from retro.app.options import Options
from retro.app.owners import Owners
from retro.app.snapshot import Snapshot, is_idle_moment, restore_snapshot, take_snapshot
from retro.app.sound.player import Cue
from retro.app.view import OwnersView
from retro.content.cache import thaw_text
from retro.content.config import Config
from retro.content.graphics.geometry import Size
from retro.content.problems import InputError
from retro.content.saves.codec import Json, from_json, to_json
from retro.content.saves.store import Store
from retro.content.skin.schema.model import Skin
from retro.content.skin.schema.vocabulary import ActionName
from retro.ui.input.events import Key, PlayerInput, Press
from retro.ui.scene import Scene
from retro.ui.view import Command, Do

if TYPE_CHECKING:
    from retro.app.replay.recorder import Recorder
    from retro.app.replay.state import Observation


class App:
    """One run of the game. It never waits, and it knows nothing of pyxel."""

    def __init__(
        self,
        config: Config,
        options: Options,
        store: Store,
        snapshot: Json | None = None,
    ) -> None:
        """Start afresh, or from a snapshot. Raise InputError for impossible options."""
        earlier, last_good = _read_snapshot(snapshot)
        owners = Owners(config, options, store, OwnersView, last_good)
        self.policy = owners.policy
        self._owners = owners
        self._finished = False
        self._double_input = DoubleInputFilter(owners.screen, owners.play, owners.clock)
        self._features = features_of(owners)
        for feature in self._features:
            owners.commands.add(feature)
            owners.dialogs.add(feature)
            owners.words.add(feature)
        self._recorder: Recorder | None = None
        if options.records:
            from retro.app.replay import recorder

            self._recorder = recorder.Recorder(
                owners.screen, owners.kiosk, owners.clock, self._double_input
            )
        if earlier:
            self._restore(earlier)
        else:
            self._begin(options)

    def step(self, inputs: Iterable[Input] = (), elapsed: int = 0) -> Report:
        """Let `elapsed` milliseconds pass, take the inputs, and return a report."""
        self._let_pass(elapsed)
        for input_ in inputs:
            if self._finished and not isinstance(input_, WindowChanged):
                break
            if isinstance(input_, PlayerInput):
                self._take_player_input(input_)
            else:
                self._take_host_input(input_)
        return self._report()

    def scene(self) -> Scene:
        """Return the picture as it is now."""
        return picture.scene_of(self._owners)

    def next_change(self) -> int | None:
        """Return the milliseconds until the next timer or animation frame, or None."""
        time = earliest(self._next_wake(), picture.next_frame(self._owners))
        return None if time is None else max(0, time - self._owners.clock.now)

    def take_cues(self, *, prepare: bool = False) -> list[Cue]:
        """Return the sounds that are queued for the host, and empty the queue.

        With `prepare`, the list may also hold a silent cue, which asks the host to
        preload a sound.
        """
        cues = self._owners.sounds.take_cues(prepare=prepare)
        if any(cue.silent for cue in cues):
            self._owners.screen.shell.invalidate()  # loading may bring a notice
        return cues

    def save(self, *, last_chance: bool = False) -> Report:
        """Write what has changed to the saved files, and return a report.

        This is separate from `step`, so that drawing never waits for the disk.
        `last_chance` means that the process may end: play times and the kiosk's current
        visit are then saved too.
        """
        saves = self._owners.saves
        if last_chance:
            self._react(self._owners.kiosk.settle(self._place()))
            for game in self._owners.play.games:
                saves.keep_time(game)
            if self._recorder:
                self._recorder.catch_up()
        saves.save(last_chance=last_chance)
        return self._report()

    def snapshot(self) -> Json:
        """Return the run's state as JSON, so that a new process can continue it."""
        return dict(to_json(take_snapshot(self._owners)))

    def restore(self, snapshot: Json) -> None:
        """Continue the run from a snapshot.

        Raise ValueError if the snapshot comes from another release of the program.
        """
        self._restore(from_json(Snapshot, snapshot))

    def observe(self) -> "Observation":
        """Return what is on the screen, for a replay."""
        from retro.app.replay.state import Observation

        return Observation(self._owners)

    def _begin(self, options: Options) -> None:
        screen = self._owners.screen
        self._react(screen.show(screen.skin, desktop=options.desktop))
        self._react([Moment.BEGUN])
        if self._recorder:
            self._recorder.begin(self._owners)

    def _restore(self, snapshot: Snapshot) -> None:
        self._react(restore_snapshot(self._owners, snapshot))
        if self._recorder:
            self._recorder.go_on()

    # Time

    def _next_wake(self) -> int | None:
        return earliest(*(owner.next_wake() for owner in self._owners.timed))

    def _let_pass(self, elapsed: int) -> None:
        """Advance the clock by `elapsed` ms, and fire each timer at its due time."""
        clock = self._owners.clock
        until = clock.now + elapsed
        while not self._finished:
            due = self._next_wake()
            if due is None or due > until:
                break
            clock.advance_to(due)
            for owner in self._owners.timed:
                if clock.has_reached(owner.next_wake()):
                    self._react(owner.wake())
            # A long press may have ended, and asked for something.
            self._perform(self._owners.screen.shell.input.take_commands())
        clock.advance_to(until)

    # Input

    def _take_host_input(self, input_: Input) -> None:
        if self._recorder:
            self._recorder.record(input_)
        match input_:
            case Signal.DELIBERATE:
                self._double_input.forget()
            case Signal.ALT_RELEASED:
                self._owners.screen.shell.input.end_switching()
            case Complaint(text):
                self._owners.log.warn(text)
            case _:
                answers = (it.receive(input_) or [] for it in self._features)
                self._react([event for answer in answers for event in answer])

    def _take_player_input(self, input_: PlayerInput) -> None:
        owners = self._owners
        shell = owners.screen.shell
        if isinstance(input_, Key):
            input_ = shell.input.as_meant(input_)
        if self._double_input.is_double(input_):
            return
        if self._recorder:
            self._recorder.record(input_)
        self._double_input.note(input_)
        if owners.policy.unattended and shell.input.is_on_the_label(input_):
            self._take_label_input(input_)
        elif self._admit(input_):
            self._take_game_input(input_)

    def _take_game_input(self, input_: PlayerInput) -> None:
        if self._owners.ending.uses_up(input_):
            self._react([])  # the input has opened the delayed window
        else:
            self._perform(self._owners.screen.handle(input_))

    def _admit(self, input_: PlayerInput) -> bool:
        """Pass an input to the kiosk. Return whether the game should get it too."""
        events, is_for_game = self._owners.kiosk.admit(input_, self._place())
        if events:  # or else a bare move would cost a layout
            self._react(events)
        return is_for_game

    def _take_label_input(self, input_: PlayerInput) -> None:
        """Handle pointer input on the kiosk's side panel (its "label").

        The panel's buttons work even during the attract mode. Moving over the panel
        does not end that mode, and nor does choosing a language there.
        """
        kiosk = self._owners.kiosk
        commands = self._owners.screen.handle(input_)
        names = {each.action.name for each in commands if isinstance(each, Do)}
        if not kiosk.attracting:
            self._admit(input_)
            self._perform(commands)
        elif ActionName.LANGUAGE in names:
            self._react(kiosk.note_person(input_, self._place()))
            self._perform(commands)
        elif ActionName.MACHINE in names:
            self._perform(commands)  # first, so that the fresh game is that machine's
            self._admit(input_)
        elif isinstance(input_, Press):
            self._admit(input_)
            if ActionName.NEW_GAME not in names:  # `_admit` has started one
                self._perform(commands)

    def _place(self) -> Place:
        return self._owners.languages.language.code, self._owners.screen.skin.name

    def _perform(self, commands: list[Command]) -> None:
        owners = self._owners
        if not commands:
            return
        self._react(owners.play.catch_up(is_a_move=True))
        for command in commands:
            try:
                events = owners.commands.perform(command)
            except InputError as error:
                owners.log.warn(str(error))
                events = []
            self._react(events)

    # What follows

    def _react(self, events: list[Event]) -> None:
        """Tell the features of these events, and then clean up after closed dialogs."""
        for event in events:
            self._announce(event)
        for event in self._owners.dialogs.follow_windows(is_ending=self._finished):
            self._announce(event)
        self._owners.screen.shell.invalidate()

    def _announce(self, event: Event) -> None:
        """Pass an event to each feature.

        Any events that a feature returns are passed on in the same way, before the next
        feature gets this one.
        """
        kiosk = self._owners.kiosk
        if kiosk.attracting and isinstance(event, PlayEvent):
            kiosk.watch_show(event)  # its games are not logged, heard or kept
            return
        if isinstance(event, Quit) and event.ends_program:
            self._finished = True
        for feature in self._features:
            for further in feature.react(event) or ():
                self._announce(further)

    def _report(self) -> Report:
        """Collect the events, warnings and other new output, for the host."""
        events, warnings, requests = self._owners.log.take()
        if warnings:
            self._owners.screen.shell.invalidate()
        recording = []
        if self._recorder:
            if events:
                self._recorder.catch_up()  # so that a replay lasts until these happen
            recording = self._recorder.take_lines()
        return Report(
            events=events,
            warnings=warnings,
            recording=recording,
            spoken="".join(feature.take_speech() for feature in self._features),
            requests=requests,
            status=self._status(),
        )

    def _status(self) -> Status:
        """Gather the facts about the game's current state that the host needs."""
        owners = self._owners
        skin = owners.screen.skin
        shell = owners.screen.shell
        game = owners.play.game
        dialogs = takewhile(lambda window: not window.is_main, reversed(shell.windows))
        is_begun = game.has_moves or game.is_chosen or game.over
        is_private = owners.play.code_being_set is not None or owners.policy.unattended
        return Status(
            finished=self._finished,
            idle=is_idle_moment(owners),
            attracting=owners.kiosk.attracting,
            has_open_menu=shell.has_open_menu,
            dialog_count=len(list(dialogs)) + shell.has_open_menu,
            title=skin.title,
            icon=skin.icon,
            screen=shell.size,
            room=self._room(),
            window=owners.settings.choices.window,
            shown=(skin.name, game.rules.name, game.number),
            is_worth_a_reload=is_begun and not is_private,
            language=owners.languages.language.code,
        )

    def _room(self) -> Size:
        """Return a size large enough for any screen that the skin may show."""
        screen = self._owners.screen
        if mount := screen.shell.mount:
            return mount.size
        screens = [screen.skin.game]
        if screen.skin.desktop and (self.policy.has_desktop or screen.last_desktop):
            screens.append(screen.skin.desktop)
        sizes = [each.size for each in screens]
        return Size(max(it.width for it in sizes), max(it.height for it in sizes))


def _read_snapshot(data: Json | None) -> tuple[Snapshot | None, dict[str, Skin]]:
    """Parse a snapshot's JSON, and return the snapshot and the skins stored in it.

    Return (None, {}) if the data is missing or unusable.
    """
    if data is not None:
        with suppress(ValueError):
            snapshot = from_json(Snapshot, data)
            return snapshot, thaw_text(snapshot.skins)
    return None, {}
