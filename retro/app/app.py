"""The running game, as the host sees it: input and time go in; reports, a picture and sounds come out."""

import os
from collections.abc import Iterable
from pathlib import Path

from retro.app import host_interface as host
from retro.app.actions.after_game import confirm_copy
from retro.app.actions.dialogs import restore_backup
from retro.app.actions.settings import fit_monitor
from retro.app.actions.table import perform
from retro.app.clock import earliest
from retro.app.double_input import DoubleInputFilter
from retro.app.events import Event, Quit
from retro.app.host_interface import Input, Report, Status
from retro.app.options import Options
from retro.app.owners import Owners
from retro.app.reactions import react
from retro.app.replay.recorder import Recorder
from retro.app.replay.state import Observation
from retro.app.screen import picture
from retro.app.screen.view import OwnersView
from retro.app.snapshot import Snapshot, is_idle_moment, restore_snapshot, take_snapshot
from retro.app.sound.player import Cue
from retro.app.text.narration import Narrator
from retro.content.cache import thaw_text
from retro.content.config import Config
from retro.content.graphics.geometry import Size
from retro.content.problems import BrokenFiles, InputError
from retro.content.saves.codec import Json, from_json, to_json
from retro.content.saves.store import Store
from retro.content.skin.schema.vocabulary import FieldSource, Role
from retro.ui.dialogs.messages import Message
from retro.ui.input.events import Key, PlayerInput
from retro.ui.scene import Scene
from retro.ui.view import Command, Do


class App:
    def __init__(
        self,
        config: Config,
        options: Options,
        store: Store,
        snapshot: Json | None = None,
    ) -> None:
        """Start afresh, or from a snapshot. Raise InputError for options that cannot be met."""
        last_good = {}
        if snapshot is not None:
            try:
                last_good = thaw_text(from_json(Snapshot, snapshot).skins)
            except (
                ValueError
            ):  # it is another release's, and the saved game will do instead
                snapshot = None
        owners = self._owners = Owners(config, options, store, OwnersView, last_good)
        self.policy = owners.policy
        self._finished, self._double_input = False, DoubleInputFilter(owners)
        self._narrator = Narrator(owners) if owners.policy.narrates else None
        self._recorder = (
            Recorder(owners, self._double_input) if options.records else None
        )
        if snapshot is not None:
            self.restore(snapshot)
            return
        self._react(owners.screen.show(owners.skin, desktop=options.desktop))
        is_strange = owners.play.rules.name not in owners.skin.phrases.rules
        if (
            options.chooses_seed
            and is_strange
            and not (options.desktop or owners.play.game.rows)
        ):
            owners.shell.show_message(
                Message(owners.view.text(owners.skin.phrases.custom.introduction))
            )
        if self._recorder:
            self._recorder.begin(options, owners.languages.language.code)

    def step(self, inputs: Iterable[Input] = (), elapsed: int = 0) -> Report:
        """Let `elapsed` milliseconds pass, then take the inputs in order."""
        self._let_pass(elapsed)
        for input_ in inputs:
            if self._finished and not isinstance(input_, host.WindowChanged):
                break
            if isinstance(input_, Key):
                input_ = self._owners.shell.as_meant(input_)
            if isinstance(input_, PlayerInput) and self._double_input.is_double(input_):
                continue
            if self._recorder:
                self._recorder.record(input_)
            if isinstance(input_, PlayerInput):
                self._double_input.note(input_)
            self._take(input_)
        return self._report()

    def scene(self) -> Scene:
        return picture.scene_of(self._owners)

    def next_change(self) -> int | None:
        """Milliseconds until something happens without input; None while the screen is still."""
        time = earliest(self._next_wake(), picture.next_frame(self._owners))
        return None if time is None else max(0, time - self._owners.clock.now)

    def take_cues(self, *, prepare: bool = False) -> list[Cue]:
        """The sounds to play. With `prepare`, the host has time to get one more ready for later."""
        cues = self._owners.sounds.take_cues(prepare=prepare)
        if any(cue.silent for cue in cues):
            self._owners.shell.invalidate()  # loading it may have brought a notice
        return cues

    def save(self, *, last_chance: bool = False) -> Report:
        """Write what has changed. This is apart from `step`, so that a slow disk delays no picture."""
        if last_chance:
            for game in self._owners.play.games:
                self._owners.saves.keep_time(game)
        self._owners.saves.save(last_chance=last_chance)
        if last_chance and self._recorder:
            self._recorder.catch_up()
        return self._report()

    def snapshot(self) -> Json:
        return dict(to_json(take_snapshot(self._owners)))

    def restore(self, snapshot: Json) -> None:
        """Raise ValueError if it is not one of this release's."""
        self._react(restore_snapshot(self._owners, from_json(Snapshot, snapshot)))
        if self._recorder:
            self._recorder.go_on()

    def observe(self) -> Observation:
        """What is on the screen, for replays."""
        return Observation(self._owners)

    def _next_wake(self) -> int | None:
        return earliest(*(owner.next_wake() for owner in self._owners.timed))

    def _let_pass(self, elapsed: int) -> None:
        clock = self._owners.clock
        until = clock.now + elapsed
        while (
            not self._finished
            and (due := self._next_wake()) is not None
            and due <= until
        ):
            clock.advance_to(due)
            for owner in self._owners.timed:
                if clock.has_reached(owner.next_wake()):
                    self._react(owner.wake())
            self._perform(self._owners.shell.take_commands())  # of a long press
        clock.advance_to(until)

    def _take(self, input_: Input) -> None:
        owners = self._owners
        match input_:
            case host.Signal.STOP:
                self._react([Quit(ends_program=True)])
            case host.Signal.RENEW:
                owners.log.add("renew")
            case host.Signal.CAME_INTO_VIEW:
                self._react(owners.play.catch_up(is_a_move=False))
            case host.Signal.ALT_RELEASED:
                owners.shell.end_switching()
            case host.Signal.DELIBERATE:
                self._double_input.forget()
            case host.CueRefused(cue, cause):
                owners.sounds.replace_refused(cue, cause)
            case host.SwitchSkin(name, profile):
                self._switch_skin(name, profile)
            case host.Complaint(text):
                owners.log.warn(text)
            case host.Signal.COPIED:
                confirm_copy(owners)
            case host.FileChosen(name, data):
                restore_backup(owners, name, data)
            case host.Signal.LINK_LEFT:
                self._react(owners.settings.choose_skin(owners.skin))
            case host.MonitorChanged(size):
                self._react(fit_monitor(owners, size))
            case host.WindowChanged(place):
                self._react(owners.settings.choose(window=place))
            case host.Signal.CLOSE:
                self._react([Quit(ends_program=True)] if owners.policy.may_quit else [])
            case host.Drop(file):
                self._take_file(file)
            case _:
                self._take_player_input(input_)

    def _take_player_input(self, input_: PlayerInput) -> None:
        owners = self._owners
        if owners.policy.unattended and owners.shell.is_on_the_strip(input_):
            self._take_strip_input(input_)
            return
        events, is_for_game = owners.kiosk.admit(input_)
        if events:
            self._react(events)
        if is_for_game:
            self._perform(owners.screen.handle(input_))
        if window := owners.shell.with_role(Role.INITIALS):
            owners.kiosk.note_initials(window.entry(FieldSource.INITIALS).text)

    def _take_strip_input(self, input_: PlayerInput) -> None:
        """The time so far counts for the machine that is left, and a new visit for the one that is chosen."""
        owners, commands = self._owners, self._owners.screen.handle(input_)
        names = {command.action.name for command in commands if isinstance(command, Do)}
        if names or not owners.kiosk.attracting:
            owners.clock.note_input()
        self._react(owners.kiosk.take_time_spent())
        if "about_machine" not in names:
            self._perform(commands)
        if names - (
            {"language"} if owners.kiosk.attracting else set()
        ):  # the show goes on in that language
            self._react(owners.kiosk.admit(input_)[0])
        if "about_machine" in names:
            self._perform(commands)

    def _perform(self, commands: list[Command]) -> None:
        owners = self._owners
        if commands:
            self._react(owners.play.catch_up(is_a_move=True))
        for command in commands:
            try:
                self._react(perform(owners, command))
            except InputError as error:
                owners.log.warn(str(error))

    def _switch_skin(self, name: str, profile: str | None) -> None:
        """Raise InputError for a name that does not exist. A broken skin is refused as in live play."""
        try:
            self._react(
                self._owners.screen.switch(self._owners.load_skin(name, profile))
            )
        except BrokenFiles as error:
            self._owners.log.warn(str(error))

    def _take_file(self, file: Path) -> None:
        owners = self._owners
        if not owners.policy.may_change_sounds:
            return
        is_skin = file.suffix.lower() == ".zip" or os.path.isdir(file)
        try:
            name = (
                owners.skins.add_from(file)
                if is_skin
                else owners.sounds.take_in(file, owners.skin)
            )
        except InputError as error:
            owners.log.warn(str(error))
        else:
            owners.log.tell(f"{name}: {owners.view.text(owners.skin.phrases.copied)}")
            owners.shell.invalidate()

    def _react(self, events: list[Event]) -> None:
        owners = self._owners
        for event in events:
            for happened in react(owners, event):
                self._finished |= isinstance(happened, Quit) and happened.ends_program
                if self._narrator and not owners.kiosk.attracting:
                    self._narrator.hear(happened)
        if self._finished and (spent := owners.kiosk.take_time_spent()):
            self._react(spent)
        # However the initials went out of view, the score is kept.
        if owners.kiosk.awaits_initials and (
            self._finished or not owners.shell.with_role(Role.INITIALS)
        ):
            self._react(owners.kiosk.sign())
        # However Configure Sounds was closed, its choices and its test sound end with it.
        if owners.sounds.draft and not owners.shell.with_role(Role.SOUNDS):
            owners.sounds.close_draft()
        owners.shell.invalidate()

    def _report(self) -> Report:
        events, warnings, requests = self._owners.log.take()
        if warnings:
            self._owners.shell.invalidate()
        if events and self._recorder:
            self._recorder.catch_up()  # so that a replay lasts until these have happened
        recording = self._recorder.take_lines() if self._recorder else []
        spoken = self._narrator.take() if self._narrator else ""
        return Report(events, warnings, recording, spoken, requests, self._status())

    def _status(self) -> Status:
        owners, skin, game = self._owners, self._owners.skin, self._owners.play.game
        has_desktop = owners.policy.has_desktop or owners.screen.last_desktop
        desktop = skin.desktop if skin.desktop and has_desktop else skin.game
        room = Size(
            *map(
                max,
                *(owners.shell.with_strip(each.size) for each in (skin.game, desktop)),
            )
        )
        return Status(
            self._finished,
            is_idle_moment(owners),
            owners.kiosk.attracting,
            owners.shell.has_open_menu,
            owners.shell.has_open_menu
            or not (owners.shell.active is None or owners.shell.active.is_main),
            skin.title,
            skin.icon,
            owners.shell.size,
            room,
            owners.settings.choices.window,
            (skin.name, game.rules.name, game.number),
            (game.has_moves or game.is_chosen or game.over)
            and not (owners.play.making or owners.policy.unattended),
            owners.languages.language.code,
        )
